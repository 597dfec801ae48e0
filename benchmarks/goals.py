"""Measures the solver and the dealer on goals of every kind, in CPU time."""

import statistics
import time
from collections import defaultdict
from dataclasses import replace
from itertools import count
from random import Random
from types import SimpleNamespace

import click

from benchmarks.report import cpu_timed, percentile, print_machine, print_table
from service.engine.errors import InvalidInput, Problem
from service.engine.goals import Goal
from service.games import new_game
from service.games.defined import shipped
from service.hints import analysis, dealing

GAMES = {
    "Klondike": [("klondike", {}), ("klondike", {"draw": 1}), ("klondike", {"scoring": "vegas"})],
    "FreeCell": [("freecell", {})],
    "Spider": [("spider", {"suits": suits}) for suits in (1, 2, 4)],
    "Pyramid": [("pyramid", {})],
    "TriPeaks": [("tripeaks", {})],
    "Sleeping Jacks": [("sleeping-jacks", {})],
    "Defined games": [(variant.id, {}) for variant in shipped()],
}
SCORES = {"klondike": (60, 550), "vegas": (-30, 100), "spider": (510, 900), "tripeaks": (20, 220)}
SLACK = 1.1  # A limit on moves, over the shortest line that the wide search found.


def random_deal(game, seed):
    """With a goal that has no limit on moves, or None for the whole win."""
    chance = Random(f"{game} {seed}")
    name, options = chance.choice(GAMES[game])
    deal = new_game(name, seed=f"goals {seed}", options=options).deal
    table, scores = deal.after().table, SCORES.get(options.get("scoring", name))
    while True:
        goals = [
            Goal(cards=chance.randint(4, table.most_done * 3 // 4)),
            Goal(cards=chance.randint(1, 4), rank=chance.choice(table.pack)[0]),
            *([Goal(score=chance.randint(*scores))] if scores else []),
        ]
        try:
            return deal.played_for(chance.choice([*goals, *goals, Goal(max_moves=1000)]))
        except InvalidInput:
            continue


def with_limit(deal, line, slack=SLACK):
    return replace(deal, goal=replace(deal.goal, max_moves=round(slack * len(line))))


def measure(game, seed, wide, results):
    """Every other goal, and each whole win, gets a limit."""
    deal = random_deal(game, seed)
    verdict, line = analysis.solve(deal, [], analysis.Budget(wide))
    results[verdict].append(seed)
    if not line:
        return
    if seed % 2 or deal.goal.is_whole_win:
        line = deal.solver.shortest(deal.after(), line, analysis.Budget(wide).is_spent)
        deal = with_limit(deal, line)
    (verdict, _), seconds = cpu_timed(analysis.decide, deal, [], analysis.Budget(1))
    results["met"].append(verdict == "winnable")
    results["solving"].append(seconds)
    start = time.process_time()
    try:
        dealing.winnable_seed(deal.variant, deal.options, analysis.Budget(2), goal=deal.goal)
    except Problem:
        results["refused"].append(seed)
    results["dealing"].append(time.process_time() - start)


def row(name, results):
    counts = (len(results[verdict]) for verdict in ("winnable", "unwinnable", "unknown"))
    times = (f"{percentile(results[kind], 95):.2f}" for kind in ("solving", "dealing"))
    return name, *counts, f"{statistics.fmean(results['met']):.1%}", *times, len(results["refused"])


def rows(goals, first, wide):
    total = defaultdict(list)
    for game in GAMES:
        results = defaultdict(list)
        for seed in range(first, first + goals):
            measure(game, seed, wide, results)
        yield row(game, results)
        for kind, found in results.items():
            total[kind] += found
    yield row("All", total)


@click.command(help=__doc__)
@click.option("--goals", default=40, type=click.IntRange(8), help="For each row.")
@click.option("--first", default=1000, help="The first seed.")
@click.option("--wide", default=4.0, help="The seconds of the wide search.")
def main(goals, first, wide):
    print_machine()
    analysis.time = SimpleNamespace(monotonic=time.process_time, perf_counter=time.perf_counter)
    dealing.random_seed = (f"goal {number}" for number in count()).__next__
    verdicts = "Can be met", "Cannot", "Unknown"
    times = "Verdict, p95 s", "Winnable deal, p95 s"
    print_table(("Game", *verdicts, "Met in 1 s", *times, "Refused"), rows(goals, first, wide))


if __name__ == "__main__":
    main()
