"""Measures records, streaks, the migration that made them, and play beside another build's."""

import json
import re
import subprocess
import sys
import time
from contextlib import ExitStack
from datetime import timedelta
from itertools import cycle

import click
from sqlalchemy import insert, select

from benchmarks.admin import fill
from benchmarks.databases import database_option, migrated_app, scratch
from benchmarks.load import FIRST, LAST, LONG_GAMES
from benchmarks.report import print_machine, print_table, ratio_row, timed
from benchmarks.wire import Wire
from service import clock
from service.games import VARIANTS
from service.rows import MarkRow, RecordKey, ResultRow
from service.storage import records, streaks, tables
from service.storage.migrate import downgrade
from service.usecases.records import recounted
from tests.support.processes import SOLITAIRE, Server, environment

OPTIONS = '{"draw":3,"passes":null,"scoring":"standard"}'
DRAW = {"from": "stock", "to": "waste"}
UNMET_LIMITS = {"rate_limit": "on", "requests_per_minute": 10**9, "work_per_minute": 10**12}
MIGRATE = """
from service.cli import main
main(["migrate"], standalone_mode=False)
print(open("/proc/self/status").read())
"""


def veteran(app, games):
    """A client whose player has that many results, a third of them wins."""
    client = app.test_client()
    player = client.post("/v2/players").json
    client.environ_base["HTTP_AUTHORIZATION"] = f"Bearer {player['token']}"
    key = RecordKey(player["id"], "klondike", OPTIONS)
    results = [
        ResultRow(*key, number, f"{number:024x}", "resigned" if number % 3 else "won")._asdict()
        for number in range(games)
    ]
    with app.extensions["solitaire"].database.write() as connection:
        connection.execute(insert(tables.results), results)
        records.store(connection, recounted(connection, key))
    return client


def record_rows(kind):
    def reading(client):
        reply, seconds = timed(client.get, "/v2/players/me/records")
        assert reply.json["items"][0]["played"] >= 100
        return seconds

    def first_move(client):
        path = client.post("/v2/games", json={"variant": "klondike"}).location
        return timed(lambda: client.post(f"{path}/moves", json=DRAW))[1]

    with scratch(kind) as (_, url):
        app = migrated_app(url)
        clients = veteran(app, 10_000), veteran(app, 100)
        for title, action in (
            ("Reading records", reading),
            ("A move that counts a game", first_move),
        ):
            turns = [list(map(action, clients)) for _ in range(101)]
            yield ratio_row(f"{title}, after 10,000 games ÷ after 100", turns)
        app.extensions["solitaire"].database.close()


def regular(app):
    """A client whose player has won every game's daily on each of the last 365 days."""
    client = veteran(app, 100)
    player_id = client.get("/v2/players/me").json["id"]
    client.get("/v2/challenges/daily?variant=sleeping-jacks")
    today = clock.day_of(clock.now())
    with app.extensions["solitaire"].database.write() as connection:
        daily = connection.execute(select(tables.challenges)).mappings().one()
        days = [
            {
                **daily,
                "id": f"{variant}{ago}",
                "variant": variant,
                "date": str(today - timedelta(ago)),
            }
            for ago in range(1, 366)
            for variant in VARIANTS
        ]
        connection.execute(insert(tables.challenges), days)
        marks = [MarkRow(player_id, day["id"], day["id"], "won")._asdict() for day in days]
        connection.execute(insert(tables.marks), marks)
        streaks.recount(connection, player_id)
    assert client.get("/v2/players/me").json["daily_streak"] == 365
    return client


def daily_rows(kind):
    with scratch(kind) as (_, url):
        app = migrated_app(url)
        clients = regular(app), veteran(app, 100)
        for title, path in (
            ("Reading the player", "/v2/players/me"),
            ("Reading a month", "/v2/challenges/calendar?variant=klondike"),
        ):
            turns = [[timed(each.get, path)[1] for each in clients] for _ in range(101)]
            yield ratio_row(f"{title}, after a year of every daily ÷ after none", turns)
        app.extensions["solitaire"].database.close()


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

    def play(self, body):
        """The cost of a move late in this game, and of a read."""
        path = self.wire.deal({**body, "moves": body["moves"][:FIRST]})
        moves = [(f"{path}/moves", move) for move in body["moves"][FIRST:LAST]]
        return self.cost(moves), self.cost([(path,)] * len(moves))


def play_rows(kind, other):
    with ExitStack() as stack:
        builds = []
        for command in (SOLITAIRE, (other,)):
            folder, url = stack.enter_context(scratch(kind))
            server = Server(folder, 1, command, database_url=url, **UNMET_LIMITS)
            builds.append(Build(stack.enter_context(server)))
        costs = {build: [] for build in builds}
        for turn, body in zip(range(200), cycle(LONG_GAMES)):
            for build in builds[:: 1 if turn % 2 else -1]:
                costs[build].append(build.play(body))
    for index, what in enumerate(("move", "read")):
        turns = [(own[index], its[index]) for own, its in zip(*costs.values(), strict=True)]
        yield ratio_row(f"CPU time of a {what} ÷ the other build's", turns)


def migration_row(kind, games):
    with scratch(kind) as (_, url):
        database = migrated_app(url).extensions["solitaire"].database
        fill(database, games, 0)
        downgrade(database, "0003")
        database.close()
        command, env = [sys.executable, "-c", MIGRATE], environment(database_url=url)
        status, seconds = timed(lambda: subprocess.check_output(command, env=env, text=True))
    megabytes = int(re.search(r"VmHWM:\s*(\d+)", status)[1]) // 1024
    return f"Migrating {games:,} games from schema 0003", f"{seconds:.0f} s", f"peak {megabytes} MB"


def measure(kind, games, other):
    yield from record_rows(kind)
    yield from daily_rows(kind)
    if other:
        yield from play_rows(kind, other)
    for size in filter(None, games):
        yield migration_row(kind, size)


@click.command(help=__doc__)
@click.option("--games", multiple=True, default=(10_000, 1_000_000), help="Sizes; 0 for none.")
@click.option("--other", type=click.Path(exists=True), help="Another build's `solitaire` command.")
@database_option
def main(games, other, kinds):
    print_machine()
    for kind in kinds:
        print_table((kind, "Result", "From"), measure(kind, games, other))


if __name__ == "__main__":
    main()
