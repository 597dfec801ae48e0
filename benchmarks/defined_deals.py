"""Deals each defined game at each difficulty, in a second of CPU time, for a greedy player."""

import statistics
import time
from collections import defaultdict
from itertools import count
from types import SimpleNamespace

import click

from benchmarks.report import percentile, print_machine, print_table
from service.engine.errors import Problem
from service.engine.solver import DIFFICULTIES
from service.games import new_game
from service.games.defined import shipped
from service.hints import analysis, dealing
from tests.support.greedy import play_greedily

TRIES = 8  # Of the greedy player, which breaks ties at random.


def request(variant, level, results):
    start = time.process_time()
    try:
        seed, _, rating = dealing.winnable_seed(variant, {}, analysis.Budget(1), level)
    except Problem:
        results["refused"].append(level)
        return
    finally:
        results["seconds" if level else "any"].append(time.process_time() - start)
    if rating != level:
        results["missed"].append(level)
    for luck in range(TRIES if rating else 0):
        table = play_greedily(new_game(variant, seed=seed).position, luck)
        results[rating].append((table.is_won(), table.founded / len(table.pack)))


def row(name, results):
    def played(level):
        won, up = map(statistics.fmean, zip(*results[level] or [(0, 0)], strict=True))
        return f"{won:.0%}, {up:.0%}"

    times = (f"{percentile(results[kind], 95):.2f}" for kind in ("any", "seconds"))
    counts = (len(results[kind]) for kind in ("missed", "refused"))
    return name, *map(played, DIFFICULTIES), *times, *counts


def rows(deals):
    total = defaultdict(list)
    for variant in shipped():
        results = defaultdict(list)
        for level in (*DIFFICULTIES, None) * deals:  # The first request finds the worker cold.
            request(variant, level, results)
        yield row(variant.name, results)
        for kind, found in results.items():
            total[kind] += found
    yield row("All", total)


@click.command(help=__doc__)
@click.option("--deals", default=20, type=click.IntRange(2), help="Of each game at each level.")
def main(deals):
    print_machine()
    analysis.time = SimpleNamespace(monotonic=time.process_time, perf_counter=time.perf_counter)
    dealing.random_seed = (f"level {number}" for number in count()).__next__
    levels = (f"{level.capitalize()}: won, cards up" for level in DIFFICULTIES)
    times = "Any winnable, p95 s", "A level, p95 s"
    print_table(("Game", *levels, *times, "Of another level", "Refused"), rows(deals))


if __name__ == "__main__":
    main()
