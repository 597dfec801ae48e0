"""Plays Klondike by fair hints with no undo, beside the rule of thumb, and checks win_chance."""

import math
import multiprocessing
import statistics
from collections import defaultdict
from functools import partial
from typing import NamedTuple

import click

from benchmarks.report import percentile, print_machine, print_table, share_with_interval, timed
from service.games import new_game
from service.games.klondike import monte_carlo
from service.games.klondike.monte_carlo import Trail
from service.usecases.hints import fair_hint


class Outcome(NamedTuple):
    won: bool
    seconds: list[float]
    estimates: list  # For each hint with no verdict: its win_chance, or when fitting, its source.


def follow(adviser, options, seed):
    game, seconds, estimates = new_game("klondike", seed=seed, options=options), [], []
    while not game.is_over:
        hint, taken = timed(adviser, game)
        seconds.append(taken)
        if hint.move is None:
            break
        if hint.verdict == "unknown":
            estimates.append(hint.win_chance)
        game.move(*hint.move)
        assert len(seconds) < 2000, f"The hints circle on seed {seed}"
    return Outcome(game.status == "won", seconds, estimates)


def rule_of_thumb(game):
    return game.deal.variant.advise(game.tables())


def raw_shares(options, seed):
    position, trail, shares = new_game("klondike", seed=seed, options=options).position, Trail(), []
    table = position.table
    while not (table.is_lost() or table.is_won()):
        trail.add(table)
        moves, share = monte_carlo.choose(table, trail)
        if not moves:
            break
        if sum(table.unseen.values()) > 1:
            shares.append((monte_carlo.kind_of(table), monte_carlo.log_odds(share)))
        position.play(moves[0])
    return Outcome(table.is_won(), [], shares)


def fitted_line(points):
    """Logistic regression, by Newton's method."""
    slope = offset = 0.0
    for _ in range(12):
        chances = [(x, won, 1 / (1 + math.exp(-slope * x - offset))) for x, won in points]
        by_offset, by_slope = (sum(x**n * (won - p) for x, won, p in chances) for n in (0, 1))
        a, b, c = (sum(x**n * p * (1 - p) for x, _, p in chances) for n in (0, 1, 2))
        offset += (c * by_offset - b * by_slope) / (a * c - b * b)
        slope += (a * by_slope - b * by_offset) / (a * c - b * b)
    return round(slope, 2), round(offset, 2)


def print_fit(outcomes):
    points = defaultdict(list)
    for outcome in outcomes:
        for kind, log_odds in outcome.estimates:
            points[kind].append((log_odds, outcome.won))
    print("Won:", share_with_interval(sum(outcome.won for outcome in outcomes), len(outcomes)))
    print({kind: fitted_line(each) for kind, each in points.items()})


def result_row(name, outcomes):
    times = [1000 * seconds for outcome in outcomes for seconds in outcome.seconds]
    won = share_with_interval(sum(outcome.won for outcome in outcomes), len(outcomes))
    return name, won, f"{statistics.mean(times):.1f} ms", f"{percentile(times, 99):.1f} ms"


def calibration_rows(outcomes):
    bands = defaultdict(list)
    for outcome in outcomes:
        for estimate in outcome.estimates:
            bands[int(estimate * 5)].append((estimate, outcome.won))
    for band, hints in sorted(bands.items()):
        said, won = map(statistics.mean, zip(*hints, strict=True))
        yield (
            f"{band / 5:.1f} to {(band + 1) / 5:.1f}",
            f"{len(hints):,}",
            f"{said:.2f}",
            f"{won:.2f}",
        )


@click.command(help=__doc__)
@click.option("--deals", default=1000, type=click.IntRange(20), help="Seeds, from 1.")
@click.option("--draw", default=3, type=click.Choice((3, 1)))
@click.option("--passes", type=click.IntRange(1, 99))
@click.option("--fit", is_flag=True, help="Fit the corrections to win_chance, on other seeds.")
def main(deals, draw, passes, fit):
    print_machine()
    options, seeds = {"draw": draw, "passes": passes}, range(1, deals + 1)
    with multiprocessing.Pool() as pool:
        if fit:
            print_fit(pool.map(partial(raw_shares, options), [f"fit {n}" for n in seeds], 4))
            return
        fair, plain = (
            pool.map(partial(follow, adviser, options), seeds, 4)
            for adviser in (fair_hint, rule_of_thumb)
        )
    results = [result_row("Fair", fair), result_row("Rule of thumb", plain)]
    print_table(("Hint", "Won", "Mean time", "p99"), results)
    print_table(("`win_chance`", "Hints", "Mean given", "Share won"), calibration_rows(fair))


if __name__ == "__main__":
    main()
