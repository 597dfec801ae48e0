"""Plays Klondike by fair hints with no undo, and checks win_chance."""

import math
import multiprocessing
import statistics
import time
from collections import defaultdict
from functools import partial
from typing import NamedTuple

import click

from benchmarks.report import percentile, print_machine, print_table, share_with_interval
from service.engine.cards import RANK
from service.engine.explain import explain
from service.engine.sampling import log_odds
from service.games import new_game
from service.games.klondike import Klondike
from service.games.klondike.coach import kind_of
from service.games.klondike.heuristic import advised_moves
from service.games.klondike.trail import Trail
from service.usecases.hints import fair_hint


class Outcome(NamedTuple):
    won: bool
    moves: int
    score: int
    passed_an_ace: bool
    broke_a_promise: bool
    estimates: list  # For each hint with no verdict: the kind of game, share won and win_chance.


def follow(options, seed):
    """Asks `choose` for each move, which spares the replay that a whole hint needs."""
    position, trail = new_game("klondike", seed=seed, options=options).position, Trail()
    table, estimates, length, promised = position.table, [], 0, None
    passed_an_ace = broke_a_promise = False
    while not (table.is_lost() or table.is_won()):
        trail.add(table)
        moves, share = Klondike.coach.choose(table, trail)
        if not moves:
            break
        if sum(table.unseen.values()) > 1:
            estimates.append((kind_of(table), share, Klondike.coach.win_chance(table, share)))
        is_drawing, top = "stock" in moves[0][:2], table.cards["waste"][-1:]
        if is_drawing:
            card = explain(table, moves)[0].params.get("card")
            passed_an_ace |= any(RANK[each] == 1 for each in top)
        else:
            card = top[0] if moves[0].source == "waste" else None
        broke_a_promise |= promised not in (None, card)
        promised = card if is_drawing else None
        position.play(moves[0])
        length += 1
        assert length < 2000, f"The hints circle on seed {seed}"
    return Outcome(table.is_won(), length, table.score, passed_an_ace, broke_a_promise, estimates)


def wins_by_rule_of_thumb(options, seed):
    position = new_game("klondike", seed=seed, options=options).position
    while moves := advised_moves(position.table):
        position.play(moves[0])
    return position.table.is_won()


def hint_times(options, seed):
    """The CPU time of each whole hint, in milliseconds."""
    game, times = new_game("klondike", seed=seed, options=options), []
    while not game.is_over:
        start = time.process_time()
        hint = fair_hint(game)
        times.append(1000 * (time.process_time() - start))
        if hint.move is None:
            break
        game.move(*hint.move)
    return times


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
        for kind, share, _ in outcome.estimates:
            points[kind].append((log_odds(share), outcome.won))
    print({kind: fitted_line(each) for kind, each in points.items()})


def result_rows(outcomes):
    wins, mean = [outcome for outcome in outcomes if outcome.won], statistics.fmean
    yield "Won", share_with_interval(len(wins), len(outcomes))
    if wins:
        yield "Moves in a win", f"{mean(win.moves for win in wins):.0f}"
        yield "Score in a win", f"{mean(win.score for win in wins):.0f}"
    yield "Mean score", f"{mean(outcome.score for outcome in outcomes):.1f}"
    yield "Games that draw past an Ace", f"{mean(each.passed_an_ace for each in outcomes):.0%}"
    yield "Games with a broken promise", sum(outcome.broke_a_promise for outcome in outcomes)


def calibration_rows(outcomes):
    bands = defaultdict(list)
    for outcome in outcomes:
        for _, _, estimate in outcome.estimates:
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
@click.option("--vegas", is_flag=True, help="Vegas scoring, and its passes unless they are given.")
@click.option("--fit", is_flag=True, help="Fit the corrections to win_chance, on other seeds.")
@click.option("--times", is_flag=True, help="Time whole hints instead.")
def main(deals, draw, passes, vegas, fit, times):
    print_machine()
    options = {"draw": draw, "scoring": "vegas" if vegas else "standard"}
    options |= {"passes": passes} if passes else {}
    seeds = [f"fit {number}" if fit else number for number in range(1, deals + 1)]
    with multiprocessing.Pool() as pool:
        if times:
            taken = [ms for game in pool.map(partial(hint_times, options), seeds) for ms in game]
            print(f"Mean {statistics.mean(taken):.1f} ms, p99 {percentile(taken, 99):.0f} ms")
            return
        outcomes = pool.map(partial(follow, options), seeds, 4)
        if fit:
            print_fit(outcomes)
            return
        plain = sum(pool.map(partial(wins_by_rule_of_thumb, options), seeds))
    beside = "Won by the rule of thumb", share_with_interval(plain, deals)
    print_table(("Fair hints", "Result"), [*result_rows(outcomes), beside])
    print_table(("`win_chance`", "Hints", "Mean given", "Share won"), calibration_rows(outcomes))


if __name__ == "__main__":
    main()
