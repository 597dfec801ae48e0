"""Starts the `solitaire` command."""

import gc


def run() -> None:
    # Imports leave little garbage, and looking for it would take a sixth of the start-up.
    gc.disable()
    from service.cli import main

    gc.freeze()
    gc.enable()
    main(prog_name="solitaire")


if __name__ == "__main__":
    run()
