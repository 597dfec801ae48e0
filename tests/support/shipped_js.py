"""The module's copy of the shipped definitions: `python -m tests.support.shipped_js` writes it."""

import json

from service.games.defined import shipped
from tests.support.rules import MODULE

FILE = MODULE / "shipped.js"


def source():
    lines = "".join(f"  {json.dumps(game.definition.written)},\n" for game in shipped())
    return (
        "// @ts-check\n"
        "// Generated from games/defined/shipped/ by `python -m tests.support.shipped_js`.\n\n"
        '/** @type {import("./index.js").Definition[]} */\n'
        f"export const SHIPPED = [\n{lines}];\n"
    )


if __name__ == "__main__":
    FILE.write_text(source())
