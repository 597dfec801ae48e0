"""Measures hints and moves beside a crowd, a busy loop and a greedy player. Linux only."""

import json
import statistics
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from itertools import count

import click

from benchmarks.databases import database_option, scratch
from benchmarks.load import FIRST, LAST, LONG_GAMES, hard_seeds, wandering
from benchmarks.report import print_machine, print_table
from benchmarks.wire import Wire
from tests.support.processes import SOLITAIRE, Server

# The loop starts in the server's own session, since Linux shares a core between sessions first.
ON_A_BUSY_CORE = (
    "taskset",
    "-c",
    "0",
    "sh",
    "-c",
    'timeout --foreground 60 sh -c "while :; do :; done" & exec "$@"',
    "sh",
)
fresh_seeds = (f"busy {number}" for number in count())


def new_player(server):
    return Wire(server.port, json.loads(Wire(server.port).ok("/v2/players", {}).body)["token"])


def hint_path(wire, seed):
    return wire.deal({"variant": "klondike", "seed": seed}) + "/hint"


@contextmanager
def repeating(wires, action):
    """Each wire does the action again and again, without a pause, for the length of the block."""
    stop = threading.Event()

    def repeat(wire):
        while not stop.is_set():
            action(wire)

    with ThreadPoolExecutor(len(wires)) as pool:
        running = [pool.submit(repeat, wire) for wire in wires]
        try:
            yield
        finally:
            stop.set()
    for each in running:
        each.result()


def crowd_row(server):
    players, served, slowest = [new_player(server) for _ in range(50)], [], 0
    for _ in range(5):
        paths = [hint_path(wire, next(fresh_seeds)) for wire in players]
        with ThreadPoolExecutor(len(players)) as pool:
            replies = list(pool.map(Wire.send, players, paths))
        served.append(sum(reply.status == 200 for reply in replies))
        slowest = max(slowest, *(reply.seconds for reply in replies))
    return "First hints served, of 50 at once", min(served), f"worst of 5; slowest {slowest:.2f} s"


def hard_deal_row(server, seeds):
    token = new_player(server).token
    greedy = [Wire(server.port, token) for _ in seeds]
    paths = {wire: hint_path(wire, seed) for wire, seed in zip(greedy, seeds, strict=True)}
    others = [new_player(server) for _ in range(4)]

    def ask_afresh(wire):
        # A new position each time, so that no answer is remembered.
        wire.send(paths[wire].replace("hint", "moves"), {"from": "stock", "to": "waste"})
        wire.send(paths[wire].replace("hint", "moves"), {"from": "waste", "to": "stock"})
        wire.send(paths[wire])
        time.sleep(0.3)  # Inside the rate limits.

    with repeating(greedy, ask_afresh):
        replies = [wire.send(hint_path(wire, next(fresh_seeds))) for wire in others * 75]
    served = sum(reply.status == 200 for reply in replies) / len(replies)
    decided = sum(b"winnable" in reply.body for reply in replies) / len(replies)
    return (
        "Others' hints served beside a player on hard deals",
        f"{served:.0%}",
        f"{decided:.0%} decided",
    )


def imports_row(server, longest):
    other, token, statuses = new_player(server), new_player(server).token, []
    greedy, text = [Wire(server.port, token) for _ in range(4)], json.dumps(longest)

    def median_move(seconds):
        times, deadline = [], time.monotonic() + seconds
        while time.monotonic() < deadline:
            body = LONG_GAMES[len(times) % len(LONG_GAMES)]
            path = other.deal({**body, "moves": body["moves"][:FIRST]})
            for move in body["moves"][FIRST:LAST]:
                times.append(other.ok(f"{path}/moves", move).seconds)
                time.sleep(0.03)
        return 1000 * statistics.median(times)

    calm = median_move(5)
    with repeating(greedy, lambda wire: statuses.append(wire.send("/v2/games", text).status)):
        busy = median_move(15)
    detail = (
        f"{busy:.1f} ms, {calm:.1f} ms; {statuses.count(201)} of {len(statuses)} imports stored"
    )
    return "Others' median move beside the longest imports ÷ without", f"{busy / calm:.2f}", detail


def busy_core_row(folder, url, seeds):
    with Server(folder, command=(*ON_A_BUSY_CORE, *SOLITAIRE), database_url=url) as server:
        wire = new_player(server)
        easy, hard = (
            [wire.ok(hint_path(wire, seed)).seconds for seed in each]
            for each in ([next(fresh_seeds) for _ in range(21)], seeds)
        )
    title = "Slowest hint on a core shared with a busy loop, in budgets"
    return title, f"{max(easy + hard):.2f}", f"a usual one takes {statistics.median(easy):.2f}"


def measure(kind, seeds, longest):
    with scratch(kind) as (folder, url):
        with Server(folder, database_url=url) as server:
            yield crowd_row(server)
            yield hard_deal_row(server, seeds * 2)
            yield imports_row(server, longest)
        yield busy_core_row(folder, url, seeds)


@click.command(help=__doc__)
@database_option
def main(kinds):
    print_machine()
    seeds, longest = hard_seeds(4), wandering(9990)
    for kind in kinds:
        print_table((kind, "Result", "From"), measure(kind, seeds, longest))


if __name__ == "__main__":
    main()
