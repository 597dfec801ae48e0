"""`solitaire vectors`."""

import json
from itertools import chain, islice
from typing import BinaryIO

import click
import orjson
from tqdm import tqdm

from service.cli.vector_cases import fixed_cases, random_cases
from service.engine.definition import read_definition
from service.games import VARIANTS, find_variant
from service.games.defined import DefinedVariant


@click.command()
@click.argument("file", type=click.File("wb"), default="-")
@click.option("--variant", help=f"Only this game: {' or '.join(VARIANTS)}.")
@click.option("--definition", type=click.File("rb"), help="Only the game that this file defines.")
@click.option(
    "--games",
    default=10,
    show_default=True,
    type=click.IntRange(0, 1_000_000),
    help="How many random games of each variant follow the fixed cases.",
)
@click.option("--seed", default="1", show_default=True, help="Any text. It picks the random games.")
def vectors(
    file: BinaryIO, variant: str | None, definition: BinaryIO | None, games: int, seed: str
) -> None:
    """Write conformance cases, for a client that has the rules itself. No database is used.

    Each line of FILE, or of standard output, is a game in JSON: its deck, and a list of calls with
    what this engine answers to each. The same flags give the same lines.
    """
    chosen = list(VARIANTS.values()) if variant is None else [find_variant(variant)]
    if definition and variant is not None:
        raise click.UsageError("Give either --variant or --definition.")
    if definition:
        try:
            written = json.load(definition)
        except (ValueError, RecursionError) as error:
            raise click.ClickException(f"{definition.name} is not JSON: {error}") from error
        chosen = [DefinedVariant(read_definition(written))]
    cases = chain(
        *map(fixed_cases, chosen), *(islice(random_cases(each, seed), games) for each in chosen)
    )
    # disable=None shows the bar only on a terminal.
    for case in tqdm(cases, unit=" cases", leave=False, disable=None):
        file.write(orjson.dumps(case.json, option=orjson.OPT_APPEND_NEWLINE))
    file.flush()
