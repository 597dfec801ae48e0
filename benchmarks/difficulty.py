"""Deals at each difficulty, and has them played by players that share no code with the rating."""

import statistics
import time
from itertools import count

import click

from benchmarks.report import print_machine, print_table
from service.engine.errors import Problem
from service.engine.solver import DIFFICULTIES
from service.games import VARIANTS, new_game
from service.hints import dealing
from service.hints.analysis import Budget
from tests.support.players import WINS

KINDS = {
    "Draw 3": ("klondike", {}),
    "Draw 1": ("klondike", {"draw": 1}),
    "Vegas, draw 3, three passes": ("klondike", {"scoring": "vegas"}),
    "Vegas, draw 1, one pass": ("klondike", {"scoring": "vegas", "draw": 1}),
    "Vegas, draw 3, one pass": ("klondike", {"scoring": "vegas", "passes": 1}),
    "Sleeping Jacks": ("sleeping-jacks", {}),
    "Sleeping Jacks, hard": ("sleeping-jacks", {"hard": True}),
    "FreeCell": ("freecell", {}),
    "Spider": ("spider", {}),
    "Spider, two suits": ("spider", {"suits": 2}),
    "Spider, four suits": ("spider", {"suits": 4}),
    "Pyramid": ("pyramid", {}),
    "TriPeaks": ("tripeaks", {}),
}


def measure(variant, options, difficulty, deals):
    """The share won, each deal's CPU time, the deals of another level, and the refusals."""
    seeds = (f"difficulty {number}" for number in count())
    dealing.random_seed = seeds.__next__  # So that a run repeats.
    won, missed, refused, times = 0, 0, 0, []
    for _ in range(deals):
        start = time.process_time()
        try:
            seed, *_ = dealing.winnable_seed(variant, options, Budget(1), difficulty)
        except Problem:
            refused += 1
            continue
        finally:
            times.append(time.process_time() - start)
        position = new_game(variant, seed=seed, options=options).position
        missed += difficulty not in (None, VARIANTS[variant].solver.rate(position, lambda: False))
        won += WINS[variant](position)
    return won / deals, times, missed, refused


def row(kind, deals):
    results = [measure(*KINDS[kind], level, deals) for level in (None, *DIFFICULTIES)]
    shares, times, missed, refused = zip(*results, strict=True)
    return (
        kind,
        *(f"{share:.1%}" for share in shares),
        f"{1000 * max(map(statistics.median, times)):.0f} ms",
        sum(missed),
        sum(refused),
    )


@click.command(help=__doc__)
@click.option("--deals", default=200, help="Deals of each kind at each level.")
@click.option("--kind", "kinds", multiple=True, default=list(KINDS), type=click.Choice(KINDS))
def main(deals, kinds):
    print_machine()
    print("Compiled:", all(variant.solver.is_compiled for variant in VARIANTS.values()))
    levels = ("Any winnable deal", *map(str.capitalize, DIFFICULTIES))
    print_table(
        ("Game", *levels, "Slowest level's median", "Of another level", "Refused"),
        (row(kind, deals) for kind in kinds),
    )


if __name__ == "__main__":
    main()
