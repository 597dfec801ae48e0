"""Plays real games against gunicorn on loopback, beside a floor on the same stack. Linux only."""

import json
import os
import random
import re
import statistics
import sys
import threading
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from itertools import chain, count, cycle, islice
from pathlib import Path

import click

from benchmarks.databases import database_option, scratch
from benchmarks.report import percentile, print_machine, print_table, timed
from benchmarks.wire import Wire
from service.engine.moves import format_moves
from service.games import new_game
from service.hints.analysis import Budget, decide
from tests.support.processes import Server
from tests.support.reference import ROOT, create_body, json_moves, rows

CLIENTS = 8
FIRST, LAST = 90, 110  # The moves that are measured in each game.
ROUNDS = 31
SCORINGS = ("standard", "vegas")
LONG_GAMES = [
    create_body(row)
    for row in rows("games")
    if row["variant"] == "klondike" and len(row["moves"].split()) > LAST
]


def wandering(length):
    """A game of random legal moves, of which a third draw, as in real games."""
    for seed in count():
        game, chooser = new_game("klondike", seed=f"long {seed}"), random.Random(seed)
        while len(game.history.moves) < length and len(legal := game.legal_moves()) > 0:
            wanted = [move for move in legal if move.source not in ("stock", "waste")]
            game.move(*chooser.choice(wanted if wanted and chooser.random() < 2 / 3 else legal[:1]))
        moves = game.history.moves
        if not game.is_over and sum(move.source == "stock" for move in moves) < length * 0.4:
            played = json_moves(format_moves(moves))
            return {"variant": "klondike", "seed": f"long {seed}", "moves": played}
    raise AssertionError


def hard_seeds(number):
    """Those that keep a search busy for its whole budget."""

    def is_hard(seed):
        return decide(new_game("klondike", seed=seed).deal, [], Budget(1.5)).verdict == "unknown"

    return list(islice(filter(is_hard, (f"hard {each}" for each in count())), number))


class Load:
    def __init__(self, server):
        self.server = server
        self.token = json.loads(Wire(server.port).ok("/v2/players", {}).body)["token"]

    def connect(self):
        return Wire(self.server.port, self.token)

    def spread_evenly(self, clients):
        """Connections shared equally by the two workers. Left to chance, one often gets all."""
        by_worker = defaultdict(list)
        while len(by_worker) < 2 or min(map(len, by_worker.values())) < clients // 2:
            wire = self.connect()
            held = by_worker[wire.ok("/worker").body]
            held += [wire][: clients // 2 - len(held)]
        return [wire for held in by_worker.values() for wire in held]

    def play(self, wires, route="games", games=1):
        """Moves a second, and their replies. The games are dealt before the clock starts."""
        bodies, plans = cycle(LONG_GAMES), {wire: [] for wire in wires}
        for wire in wires * games:
            body = next(bodies)
            path = wire.deal({**body, "moves": body["moves"][:FIRST]}).replace("games", route)
            plans[wire] += [(f"{path}/moves", move) for move in body["moves"][FIRST:LAST]]
        with ThreadPoolExecutor(len(wires)) as pool:
            each = pool.map(lambda wire: [wire.ok(*step) for step in plans[wire]], wires)
            replies, seconds = timed(lambda: [reply for done in each for reply in done])
        return len(replies) / seconds, replies

    def throughput_rows(self):
        wires = self.spread_evenly(CLIENTS)
        rounds = [(self.play(wires)[0], self.play(wires, "floor")[0]) for _ in range(ROUNDS)]
        real, floor = map(statistics.median, zip(*rounds, strict=True))
        ratio = statistics.median(real / floor for real, floor in rounds)
        yield (
            "Moves in a 100-move game ÷ the floor's",
            f"{ratio:.2f}",
            f"{real:.0f}/s, {floor:.0f}/s",
        )

    def reading_rows(self, long_games):
        wire = self.connect()
        dead_ends = [
            r for r in rows("games") if (r["variant"], r["about"]) == ("klondike", "a dead end")
        ]
        groups = {
            "health": ["/healthz"],
            100: [wire.deal({**body, "moves": body["moves"][:100]}) for body in LONG_GAMES],
            "dead": [wire.deal(create_body(row)) for row in dead_ends],
            **{length: [wire.deal(body)] for length, body in long_games.items()},
        }
        times = {path: [] for paths in groups.values() for path in paths}
        for _ in range(30):
            for path, taken in times.items():
                taken += [wire.ok(path).seconds * 1000 for _ in range(7)]
        medians = {
            name: [statistics.median(times[p]) for p in paths] for name, paths in groups.items()
        }
        ms = {name: statistics.median(each) for name, each in medians.items()}
        ms["dead"] = max(medians["dead"])
        for title, name, base in (
            ("Reading a 100-move game ÷ `/healthz`", 100, "health"),
            ("Reading a 1,000-move game ÷ that", 1000, 100),
            ("Reading the slowest dead end ÷ that", "dead", 100),
        ):
            yield title, f"{ms[name] / ms[base]:.2f}", f"{ms[name]:.2f} ms, {ms[base]:.2f} ms"
        early, late = (1000 * (ms[b] - ms[a]) / (b - a) for a, b in ((1000, 5000), (5000, 10_000)))
        title = "Cost of an event from 5,000 to 10,000 ÷ 1,000 to 5,000"
        yield title, f"{late / early:.2f}", f"{late:.2f} µs, {early:.2f} µs"

    def saturation_rows(self, seed):
        players, searchers = self.spread_evenly(4), self.spread_evenly(12)
        for wire in searchers:
            wire.token = json.loads(wire.ok("/v2/players", {}).body)["token"]

        def latencies():
            return [1000 * reply.seconds for reply in self.play(players, games=6)[1]]

        def keep_searching(wire, stop):
            statuses = [200]
            while not stop.wait(1 if statuses[-1] == 503 else 0):  # As Retry-After asks.
                # Other options make it another question, which no search has answered.
                options = {"passes": random.randint(25, 99), "scoring": random.choice(SCORINGS)}
                path = wire.deal({"variant": "klondike", "seed": seed, "options": options})
                statuses.append(wire.send(f"{path}/hint").status)
            return statuses

        def latencies_while_searching():
            stop = threading.Event()
            with ThreadPoolExecutor(len(searchers)) as pool:
                running = [pool.submit(keep_searching, wire, stop) for wire in searchers]
                try:
                    measured = latencies()
                finally:
                    stop.set()
            assert {status for each in running for status in each.result()} <= {200, 503}
            return measured

        rounds = [(latencies_while_searching(), latencies()) for _ in range(5)]
        busy, calm = (percentile(list(chain(*each)), 99) for each in zip(*rounds, strict=True))
        title = "p99 of moves with searches saturated ÷ without"
        yield title, f"{busy / calm:.2f}", f"{busy:.1f} ms, {calm:.1f} ms"

    def memory_rows(self, requests):
        def megabytes_after(total):
            def play_and_read(_):
                wire = self.connect()
                for body in islice(cycle(LONG_GAMES), total // CLIENTS // 100):
                    path = wire.deal({**body, "moves": []})
                    for move in body["moves"][:49]:
                        wire.ok(f"{path}/moves", move)
                        wire.ok(path)
                    wire.ok(f"{path}/undo", {})

            with ThreadPoolExecutor(CLIENTS) as pool:
                list(pool.map(play_and_read, range(CLIENTS)))
            (worker,) = self.server.worker_ids()
            return (
                int(re.search(r"VmRSS:\s*(\d+)", Path(f"/proc/{worker}/status").read_text())[1])
                / 1024
            )

        warm, later = megabytes_after(requests // 5), megabytes_after(requests)
        title = f"A worker's memory after {requests:,} more requests ÷ warm"
        yield title, f"{later / warm:.2f}", f"{later:.0f} MB, {warm:.0f} MB"


def measure(kind, long_games, seed, requests, limits):
    with scratch(kind) as (folder, url):
        settings = {"database_url": url, "rate_limit": "on" if limits else "off"}
        settings |= {"requests_per_minute": 10**9, "searches_per_minute": 10**9}
        settings |= {"work_per_minute": 10**12}
        with Server(folder, workers=1, **settings) as server:
            load = Load(server)
            size = statistics.mean(
                len(reply.body) for reply in load.play([load.connect()], games=CLIENTS)[1]
            )
            memory = list(load.memory_rows(requests)) if requests else []
        os.environ.update(FLOOR_REPLY_BYTES=str(round(size)), PYTHONPATH=str(ROOT))
        with Server(
            folder, command=(sys.executable, "-m", "benchmarks.floor"), **settings
        ) as server:
            load = Load(server)
            yield from load.throughput_rows()
            yield from load.reading_rows(long_games)
            yield from load.saturation_rows(seed)
        yield from memory


@click.command(help=__doc__)
@click.option("--requests", default=100_000, help="For the memory figure; 0 leaves it out.")
@click.option("--limits", is_flag=True, help="Count rate limits, set too high to be met.")
@database_option
def main(requests, limits, kinds):
    print_machine()
    long_games, seed = (
        {length: wandering(length) for length in (1000, 5000, 10_000)},
        hard_seeds(1)[0],
    )
    for kind in kinds:
        print_table((kind, "Ratio", "From"), measure(kind, long_games, seed, requests, limits))


if __name__ == "__main__":
    main()
