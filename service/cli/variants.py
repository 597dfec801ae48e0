"""`solitaire variants check`."""

import statistics
from collections import Counter
from typing import IO

import click
from tqdm import tqdm

from service.api.parsing import read_json
from service.cli.solve import MAX_FILE_BYTES, warn_if_uncompiled
from service.engine.definition import read_definition
from service.engine.errors import count_of
from service.engine.plans import Plan
from service.engine.solver import never
from service.games import new_game
from service.games.defined import DefinedVariant
from service.games.defined.planning import Planning
from service.games.defined.ratings import HARDLY_WON, sample_of
from service.hints.analysis import Budget, solve

_SELDOM = 0.05  # Of the deals.


@click.group()
def variants() -> None:
    """Try a game's definition before you add it."""


@variants.command()
@click.argument("file", type=click.File("rb"))
@click.option("--deals", default=100, show_default=True, type=click.IntRange(1, 100_000))
@click.option(
    "--seconds",
    default=1.0,
    show_default=True,
    type=click.FloatRange(0, 3600, min_open=True),
    help="The budget for each deal.",
)
def check(file: IO[bytes], deals: int, seconds: float) -> None:
    """Say how often the game in FILE can be won, with its default options. No database is used.

    Casual play looks a few moves ahead, and neither peeks nor undoes.
    """
    game = read_definition(read_json(file.read(MAX_FILE_BYTES), "The definition"))
    variant, verdicts, lengths, casual = DefinedVariant(game), Counter[str](), [], []
    warn_if_uncompiled()
    for seed in tqdm(range(1, deals + 1), unit="deal", leave=False, disable=None):
        deal = new_game(variant, seed=seed).deal
        verdict, moves = solve(deal, [], Budget(seconds))
        verdicts[verdict] += 1
        lengths += [len(moves)] if verdict == "winnable" else []
        casual.append(Planning(variant.solver, deal.after().table).share_won(Plan(()), care=0.05))
    click.echo(
        f"{game.name}, {count_of(deals, 'deal')}: {verdicts['winnable']} winnable, "
        f"{verdicts['unwinnable']} lost, {verdicts['unknown']} unknown.\n"
        f"Casual play wins {statistics.fmean(casual):.0%}."
    )
    if lengths:
        median = count_of(statistics.median_low(lengths), "move")
        click.echo(f"A win takes about {median} ({min(lengths)} to {max(lengths)}).")
    if sample_of(variant.solver, game).is_hardly_won(never):
        click.echo(f"Warning: {HARDLY_WON}", err=True)
    elif len(lengths) < _SELDOM * deals:
        click.echo("Warning: Few deals were won, so asking for a winnable one may fail.", err=True)
