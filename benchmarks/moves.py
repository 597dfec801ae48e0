"""Measures the CPU time of a move and of a read, beside another build's."""

import json
import time
import uuid
from contextlib import ExitStack
from itertools import cycle, islice

import click

from benchmarks.databases import database_option, scratch
from benchmarks.report import print_machine, print_table, ratio_row
from benchmarks.wire import Wire
from service.games import new_game
from service.hints.analysis import Budget, solve
from tests.support.processes import SOLITAIRE, Server

UNMET_LIMITS = {"rate_limit": "on", "requests_per_minute": 10**9, "work_per_minute": 10**12}
REQUESTS = ("a move with a key", "a move with none", "a read")
IN_A_ROW = 5


class Build:
    """A server with one worker, whose CPU time is read around each request."""

    def __init__(self, server):
        token = json.loads(Wire(server.port).ok("/v2/players", {}).body)["token"]
        self.wire = Wire(server.port, token)
        (worker,) = server.worker_ids()
        self.clock = ~worker << 3 | 2  # What clock_getcpuclockid(3) gives on Linux.

    def cost(self, requests):
        """The mean CPU seconds of these requests."""
        start = time.clock_gettime(self.clock)
        for request in requests:
            self.wire.ok(*request)
        return (time.clock_gettime(self.clock) - start) / len(requests)

    def play(self, body, first):
        """The cost of each of REQUESTS, from this move of a game on."""
        path = self.wire.deal({**body, "moves": body["moves"][:first]})
        moves = [(f"{path}/moves", move) for move in body["moves"][first : first + 2 * IN_A_ROW]]
        keyed = [(*request, uuid.uuid4()) for request in moves[:IN_A_ROW]]
        return self.cost(keyed), self.cost(moves[IN_A_ROW:]), self.cost([(path,)] * IN_A_ROW)


def stretches(variant):
    """Won games, each with a place to start measuring at. Those are spread over the whole game."""
    found = []
    for seed in range(1, 9):
        line = solve(new_game(variant, seed=seed).deal, [], Budget(1)).moves
        moves = [{"from": source, "to": target, "count": size} for source, target, size in line]
        body = {"variant": variant, "seed": seed, "moves": moves}
        found += [(body, first) for first in range(seed, len(moves) - 2 * IN_A_ROW, 10)]
    return found


def measure(kind, other, variants, turns):
    with ExitStack() as stack:
        builds = []
        for command in (SOLITAIRE, (other,)):
            folder, url = stack.enter_context(scratch(kind))
            server = Server(folder, 1, command, database_url=url, **UNMET_LIMITS)
            builds.append(Build(stack.enter_context(server)))
        for variant in variants:
            costs = {build: [] for build in builds}
            for turn, stretch in enumerate(islice(cycle(stretches(variant)), turns)):
                for build in builds[:: 1 if turn % 2 else -1]:
                    costs[build].append(build.play(*stretch))
            for index, what in enumerate(REQUESTS):
                pairs = [(own[index], its[index]) for own, its in zip(*costs.values(), strict=True)]
                yield ratio_row(f"{variant}, {what}", pairs)


@click.command(help=__doc__)
@click.argument("other", type=click.Path(exists=True))
@click.option("--variant", "variants", multiple=True, default=("klondike", "freecell", "spider"))
@click.option("--turns", default=100, help="Stretches of each game that each build plays.")
@database_option
def main(other, variants, turns, kinds):
    print_machine()
    for kind in kinds:
        print_table((kind, "÷ the other build's", "From"), measure(kind, other, variants, turns))


if __name__ == "__main__":
    main()
