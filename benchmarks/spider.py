"""Spider's solver, fair hints and deals, on seeds that no weight was tuned on, in CPU time."""

import random
import statistics
import time
from functools import partial
from itertools import islice

import click

from benchmarks.databases import migrated_app, scratch
from benchmarks.report import (
    cpu_timed,
    peak_megabytes,
    percentile,
    print_machine,
    print_table,
    ratio_row,
    share_with_interval,
)
from benchmarks.solver import cpu_budget
from service.api.game_view import MoveSchema
from service.engine.solver import DIFFICULTIES
from service.games import VARIANTS, new_game
from service.games.spider.coach import FULL_EFFORT
from service.games.spider.plans import outlook
from service.hints.analysis import Budget
from service.hints.dealing import winnable_seed
from service.usecases.hints import fair_hint
from tests.support.players import at_random, played_out

SPIDER = VARIANTS["spider"]
SUITS = (1, 2, 4)


def games(name, suits, count):
    return (new_game("spider", seed=f"{name} {n}", options={"suits": suits}) for n in range(count))


def solver_figures(suits, count):
    lengths, times = [], []
    for game in games("fresh", suits, count):
        solution, seconds = cpu_timed(SPIDER.solver.solve, game.position, cpu_budget())
        times.append(seconds)
        if solution.moves:
            assert game.deal.after(solution.moves).table.is_won()
            lengths.append(len(solution.moves))
    return {
        "Won by the solver within 1 s": f"{len(lengths)} of {count}",
        "Mean moves in such a win": f"{statistics.mean(lengths):.1f}",
        "Mean time, with shortening": f"{1000 * statistics.mean(times):.0f} ms",
    }


def follow(position):
    """Makes each plan whole, as hints do move by move. Returns each plan's `win_chance`."""
    chances = []
    while not position.table.is_won():
        hint, line = SPIDER.coach.fair_line(position.table, bool)
        if not line:
            break
        chances.append(hint.win_chance)
        position.play_all(line)
    return chances


def fair_figures(suits, count):
    played = [(follow(game.position), game.table.is_won()) for game in games("hint", suits, count)]
    said = [(chance, won) for chances, won in played for chance in chances]
    figures = {"Won by fair hints": share_with_interval(sum(won for _, won in played), count)}
    for low, high in ((0, 0.33), (0.33, 0.67), (0.67, 1)):
        band = [pair for pair in said if low < pair[0] <= high]
        means = (f"{statistics.mean(each):.2f}" for each in zip(*band, strict=True))
        figures[f"`win_chance` up to {high}, and the share won"] = ", ".join(means)
    return figures


def hint_figures(suits, count):
    times = []
    for game in games("timed", suits, count):
        while not game.is_over:
            hint, seconds = cpu_timed(fair_hint, game)
            times.append(1000 * seconds)
            if not hint.move:
                break
            game.move(hint.move)
    mean, p99 = statistics.mean(times), percentile(times, 99)
    return {"A fair hint, mean and p99": f"{mean:.0f} ms, {p99:.0f} ms"}


def deal_figures(suits, count):
    """The budget is by the clock, so this needs an idle machine. A refusal stops it."""
    times, hits = [], 0
    for level in [None, *DIFFICULTIES] * (count // 4):
        start = time.perf_counter()
        hits += winnable_seed("spider", {"suits": suits}, Budget(1), level).difficulty == level
        times.append(time.perf_counter() - start)
    return {
        "A winnable deal or a difficulty, p95": f"{percentile(times, 95):.2f} s",
        "Dealt at the level asked for": f"{hits} of {len(times)}",
    }


def read_ratio():
    """Games of random moves, which fill the table and end near a dead end."""

    def stored(variant, moves, number):
        game = played_out(new_game(variant, seed=number), at_random, random.Random(number))
        made = list(map(MoveSchema.show, game.history.moves[:moves]))
        body = {"variant": variant, "seed": str(number), "moves": made}
        return client.post("/v2/games", json=body).location if len(made) == moves else None

    with scratch("sqlite") as (_, url):
        client = migrated_app(url).test_client()
        token = client.post("/v2/players").json["token"]
        client.environ_base["HTTP_AUTHORIZATION"] = f"Bearer {token}"
        paths = [
            list(islice(filter(None, map(partial(stored, *kind), range(2000))), 12))
            for kind in (("spider", 300), ("klondike", 100))
        ]
        pairs = list(zip(*paths, strict=True)) * 15
        turns = [[cpu_timed(client.get, path)[1] for path in pair] for pair in pairs]
    print_table(("Reads", "Ratio", "Medians"), [ratio_row("300 moves ÷ 100 of Klondike", turns)])


def fitted(suits, count):
    """Logistic regression of winning on the coach's signs, by Newton's method."""
    import numpy as np  # Only tuning needs it.

    rows, outcomes = [], []
    for game in games("fit", suits, count):
        table = game.table
        while not table.is_won():
            signs, line = outlook(SPIDER.solver, table, FULL_EFFORT)
            if not line:
                break
            rows.append(signs)
            game.position.play_all(line)
        outcomes += [table.is_won()] * (len(rows) - len(outcomes))
    x, weights = np.array(rows, float), np.zeros(len(rows[0]))
    for _ in range(15):
        p = 1 / (1 + np.exp(-x @ weights))
        weights += np.linalg.solve(x.T * (p * (1 - p)) @ x, x.T @ (np.array(outcomes) - p))
    return tuple(weights.round(2).tolist())


@click.command(help=__doc__)
@click.option("--solved", default=500, help="Deals for the solver. Here and below, 0 for none.")
@click.option("--fair", default=500, help="Games of fair play.")
@click.option("--timed", default=4, help="Games in which whole hints are timed.")
@click.option("--dealt", default=40, help="Winnable deals, a quarter each at each level and none.")
@click.option("--reads/--no-reads", default=True)
@click.option("--fit", is_flag=True, help="Only fit `win_chance`, on that many other fair games.")
def main(solved, fair, timed, dealt, reads, fit):
    print_machine()
    if fit:
        print({suits: fitted(suits, fair) for suits in SUITS})
        return
    parts = {solver_figures: solved, fair_figures: fair, hint_figures: timed, deal_figures: dealt}
    before = peak_megabytes()
    for measure, count in parts.items():
        if count:
            columns = [measure(suits, count) for suits in SUITS]
            rows = ((name, *(column[name] for column in columns)) for name in columns[0])
            print_table(("", "1 suit", "2 suits", "4 suits"), rows)
    print(f"\nMost memory added: {peak_megabytes() - before} MB")
    if reads:
        read_ratio()


if __name__ == "__main__":
    main()
