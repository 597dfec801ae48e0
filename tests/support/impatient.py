"""`solitaire` with shorter waits for its database, for tests that would wait them out."""

import sys

from service.storage import database


def command(wait_seconds, answer_seconds):
    return sys.executable, __file__, str(wait_seconds), str(answer_seconds)


if __name__ == "__main__":
    from service.cli import main

    database.WAIT_SECONDS, database.ANSWER_SECONDS = map(float, sys.argv[1:3])
    main(sys.argv[3:])
