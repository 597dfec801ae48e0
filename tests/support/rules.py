"""Runs the JavaScript rules module in Node."""

import json
import re
import shutil
import subprocess
import tempfile
from contextlib import suppress
from functools import cache

import orjson
import pytest

from service.cli.vector_cases import fixed_cases
from tests.support.commands import invoke
from tests.support.definitions import random_variant
from tests.support.reference import ROOT

MODULE = ROOT / "service" / "web" / "static" / "rules"
needs_node = pytest.mark.skipif(not shutil.which("node"), reason="Node.js is not installed")
needs_quickjs = pytest.mark.skipif(not shutil.which("qjs"), reason="QuickJS is not installed")


class Difference(Exception):
    """The module and a case disagree."""


@cache
def fixed_vectors(variant):
    """As the command writes them. They are shared, so change only a copy."""
    written = invoke("vectors", "--variant", variant, "--games", 0).stdout
    return list(map(orjson.loads, written.splitlines()))


@cache
def random_definition_vectors():
    """A case for each of some seeded definitions, with its default options."""
    return [next(fixed_cases(random_variant(seed))).json for seed in range(90)]


def conform(cases, *flags):
    """The counts of what conform.mjs compared. With `--positions`, the cases may be endless."""
    # Helper threads would only take the CPU from the engine, which is writing the cases.
    command = [
        "node",
        "--single-threaded",
        ROOT / "tests" / "rules" / "conform.mjs",
        *map(str, flags),
    ]
    with tempfile.TemporaryFile("w+") as printed:
        node = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=printed, stderr=printed)
        with suppress(BrokenPipeError), node:
            node.stdin.writelines(orjson.dumps(case) + b"\n" for case in cases)
        printed.seek(0)
        if node.wait():
            raise Difference(printed.read())
        return json.load(printed)


def evaluate(body, given=None):
    """What a JavaScript function returns. It has the module as `rules`, and `given`."""
    script = f"""
        import * as rules from "{(MODULE / "index.js").as_uri()}";
        const given = {json.dumps(given)};
        console.log(JSON.stringify(await (async () => {{ {body} }})()));
    """
    return json.loads(
        subprocess.check_output(["node", "--input-type=module"], input=script.encode())
    )


def bundle():
    """The module as one script, which defines `Rules`, made as the docs say."""
    page = (ROOT / "docs" / "client-rules.md").read_text()
    (command,) = re.findall(r"^(npx .*esbuild.*) > rules.js$", page, re.MULTILINE)
    return subprocess.check_output(command.split(), cwd=MODULE.parent)


def install_packed(folder):
    """Install the module in this folder from what `npm pack` makes of it."""
    packed = subprocess.check_output(["npm", "pack", "--silent", MODULE], cwd=folder, text=True)
    quietly = ["--no-audit", "--no-fund", "--loglevel=error", "--prefer-offline"]
    install = ["npm", "install", "--prefix", folder, *quietly, folder / packed.strip()]
    subprocess.run(install, check=True)


def follow_hints(games, positions=None):
    """For each of the engine's games: the module's `hints` to the end, its `status`, `events`."""
    limit = {"positions": positions} if positions else {}
    cases = b"\n".join(orjson.dumps(as_offline(game) | limit) for game in games)
    command = ["node", "--single-threaded-gc", ROOT / "tests" / "rules" / "follow.mjs"]
    return list(map(orjson.loads, subprocess.check_output(command, input=cases).splitlines()))


def as_offline(game):
    """The arguments of the module's `deal`, for the moves in effect."""
    deal = game.deal
    definition = deal.variant.definition
    dealt = {
        "variant": deal.variant.id,
        "options": dict(deal.options),
        "deck": deal.deck,
        "definition": definition and definition.written,
        "goal": deal.goal and deal.goal.written,
    }
    moves = [dict(zip(("from", "to", "count"), move, strict=True)) for move in game.history.moves]
    return {"game": dealt, "events": [{"type": "move", "move": move} for move in moves]}
