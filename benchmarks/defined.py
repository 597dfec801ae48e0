"""The solver for any definition, with one second of CPU time for each deal."""

import statistics
from collections import Counter

import click

from benchmarks.report import cpu_timed, peak_megabytes, print_machine, print_table
from benchmarks.solver import cpu_budget
from service.games import VARIANTS, new_game
from service.games.defined import DefinedVariant, shipped
from tests.support.definitions import random_game
from tests.support.reference import rows

SOLVER = DefinedVariant.solver


def verdict_of(position):
    """With its time. A win is replayed through the rules."""
    (verdict, steps), seconds = cpu_timed(SOLVER.search, position, cpu_budget())
    position.play_all(SOLVER.real_moves(position, steps))
    assert position.table.is_won() == (verdict == "winnable")
    return verdict, seconds


def verdict_row(title, positions, total=None):
    verdicts, times = zip(*map(verdict_of, positions), strict=True)
    counts = Counter(verdicts)
    if total is not None:
        total += counts
    shown = (counts[each] for each in ("winnable", "unwinnable", "unknown"))
    return title, *shown, f"{1000 * statistics.median(times):.0f}"


def verdict_rows(deals, seeds, random_games):
    total = Counter()
    for variant in shipped() if deals else ():
        positions = (new_game(variant, seed=f"{seeds} {n}").position for n in range(deals))
        yield verdict_row(variant.name, positions, total)
    yield "All", total["winnable"], total["unwinnable"], total["unknown"], ""
    if random_games:
        positions = (random_game(10_000 + n).position for n in range(random_games))
        yield verdict_row("Random definitions", positions)


def reference_rows(step):
    ratios, wrong, compared = [], 0, 0
    for row in [row for row in rows("defined-deals") if row["winnable"] is not None][::step]:
        position = new_game(row["variant"], seed=row["seed"]).position
        verdict, moves = SOLVER.solve(position, cpu_budget())
        compared += verdict != "unknown"
        wrong += verdict != "unknown" and (verdict == "winnable") != row["winnable"]
        if moves and "known_moves" in row:
            ratios.append(len(moves) / row["known_moves"])
    yield "Verdicts that contradict the reference", f"{wrong} of {compared}"
    yield "Moves in a win ÷ `known_moves`, mean", f"{statistics.fmean(ratios):.2f}"


def freecell_row(deals):
    solvers, seconds = (SOLVER, VARIANTS["freecell"].solver), [0, 0]
    for number in range(deals):
        position = new_game("freecell", seed=f"defined {number}").position
        for index, solver in enumerate(solvers):
            seconds[index] += cpu_timed(solver.search, position, cpu_budget())[1]
    return "FreeCell, time to a verdict ÷ its own kernel's", f"{seconds[0] / seconds[1]:.1f}"


@click.command(help=__doc__)
@click.option("--deals", default=40, help="Of each shipped game.")
@click.option("--seeds", default="fresh", help="What their seeds begin with.")
@click.option("--random-games", default=100, help="Deals of definitions that were never tuned on.")
@click.option("--every", default=1, help="Check every so many rows of the reference results.")
@click.option("--freecell", default=1000, help="Deals.")
def main(deals, seeds, random_games, every, freecell):
    print_machine()
    header = "Game", "Won", "Lost", "Unknown", "Median ms"
    print_table(header, verdict_rows(deals, seeds, random_games))
    print_table(("Measurement", "Result"), [*reference_rows(every), freecell_row(freecell)])
    print(f"\nPeak memory: {peak_megabytes()} MB")


if __name__ == "__main__":
    main()
