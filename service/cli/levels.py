"""`solitaire levels`."""

import json
from typing import IO

import click
from tqdm import tqdm

from service.admin.generating import GeneratingSchema
from service.api.parsing import load, read_json
from service.cli.solve import MAX_FILE_BYTES
from service.engine.definition import read_definition
from service.games import find_variant
from service.games.defined import DefinedVariant
from service.hints.dealing import random_seed
from service.hints.levels import USUAL_GAMES, make_level
from service.usecases.publishing import MAX_LEVELS


@click.command(context_settings={"show_default": True})
@click.option(
    "--variant",
    "names",
    multiple=True,
    metavar="ID",
    help=f"A built-in game. Several take turns.  [default: {', '.join(USUAL_GAMES)}]",
)
@click.option(
    "--definition",
    "files",
    multiple=True,
    type=click.File("rb"),
    help="The JSON of a game that you have added. It may be repeated too.",
)
@click.option("--count", default=30, type=click.IntRange(1, MAX_LEVELS), help="How many levels.")
@click.option("--seed", help="The same seed gives the same pack.  [default: a random one]")
@click.option("--title", default="Levels", help="What players see it as.")
def levels(
    names: tuple[str, ...], files: tuple[IO[bytes], ...], count: int, seed: str | None, title: str
) -> None:
    """Print a pack of levels from easy to hard, for POST /v2/admin/packs. No database is used."""
    given = {"title": title, "count": count, "seed": random_seed() if seed is None else seed}
    asked = load(GeneratingSchema(), given)
    variants = list(map(find_variant, names or (() if files else USUAL_GAMES)))
    for file in files:
        definition = read_json(file.read(MAX_FILE_BYTES), "The definition")
        variants.append(DefinedVariant(read_definition(definition)))
    if seed is None:
        click.echo(f"Its seed is {asked['seed']}.", err=True)
    indexes = tqdm(range(count), unit="level", leave=False, disable=None)
    made = (make_level(variants, count, asked["seed"], index).written for index in indexes)
    lines = ",\n".join(json.dumps(level, separators=(",", ":")) for level in made)
    click.echo(f'{{"title": {json.dumps(asked["title"])}, "levels": [\n{lines}\n]}}')
