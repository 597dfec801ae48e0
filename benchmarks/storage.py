"""Measures the bytes that a game takes, and the migration that packs old histories."""

import re
import subprocess
import sys
import uuid
from itertools import count
from random import Random
from unittest.mock import patch

import click

from benchmarks.databases import database_option, migrated_app, scratch
from benchmarks.report import print_machine, print_table, timed
from service import clock
from service.games import new_game
from service.hints import dealing
from service.hints.analysis import Budget, solve
from service.settings import Settings
from service.storage.database import Database
from service.storage.migrate import upgrade
from tests.support.processes import environment

MOVES, PLAYERS = 103, 10
MIGRATE = """
from service.cli import main
main(["migrate"], standalone_mode=False)
print(open("/proc/self/status").read())
"""
COUNTING = (
    "WITH RECURSIVE counter(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM counter WHERE n < {})"
)
SCHEMA_0011_ROWS = (
    "INSERT INTO players (id, created_at) VALUES ('p', 0)",
    "{games} INSERT INTO games (number, id, player_id, variant, rules_version, options, deck, "
    "chosen_by, created_at, updated_at, status, version, move_count) "
    "SELECT n, 'g' || n, 'p', 'klondike', 1, '', '', 'player', n, n, 'playing', {moves}, {moves} "
    "FROM counter",
    "{events} INSERT INTO events SELECT number, n, 'stock>waste*3', number + n * 3000000, false "
    "FROM games CROSS JOIN counter",
    "INSERT INTO receipts SELECT 'g' || game, 'key ' || version, game, 'f', version - 1, version "
    "FROM events",
)


def a_win():
    """A seed as long as the server's, and a win of it in MOVES moves."""
    for seed in (f"{number:032x}" for number in count()):
        line = solve(new_game("klondike", seed=seed).deal, [], Budget(0.3)).moves
        if len(line) == MOVES:
            return seed, [{"from": move[0], "to": move[1], "count": move[2]} for move in line]
    return None


def size_of(database):
    """With indexes, and with the space that autovacuum leaves unused inside pages."""
    with database.read() as connection:
        ask = connection.exec_driver_sql
        if database.is_sqlite:
            pages = ask("PRAGMA page_count").scalar() - ask("PRAGMA freelist_count").scalar()
            return pages * ask("PRAGMA page_size").scalar()
        ask("VACUUM")
        return int(
            ask("SELECT sum(pg_total_relation_size(relid)) FROM pg_stat_user_tables").scalar()
        )


def bytes_for_a_game(kind, games, seed, moves):
    """Players take turns, with a key on every request and a few seconds for each move."""
    chance, now = Random(1), [clock.now()]

    def post(client, path, body):
        now[0] += chance.randrange(6 * clock.SECOND // PLAYERS)
        reply = client.post(path, json=body, headers={"Idempotency-Key": str(uuid.uuid4())})
        assert reply.status_code < 300, reply.text
        return reply.location

    def play(rounds):
        for _ in range(rounds):
            paths = [post(client, "/v2/games", {"variant": "klondike"}) for client in clients]
            for move in moves:
                for client, path in zip(clients, paths, strict=True):
                    post(client, f"{path}/moves", move)
        return size_of(database)

    with (
        scratch(kind) as (_, url),
        patch.object(clock, "now", lambda: now[0]),
        patch.object(dealing, "random_seed", lambda: seed),
    ):
        app = migrated_app(url)
        database = app.extensions["solitaire"].database
        clients = [app.test_client() for _ in range(PLAYERS)]
        for client in clients:
            token = client.post("/v2/players").json["token"]
            client.environ_base["HTTP_AUTHORIZATION"] = f"Bearer {token}"
        before = play(2)  # So that no table's first page is counted.
        after = play(games // PLAYERS)
        database.close()
    return f"{(after - before) / games / 1000:.2f} kB"


def migration_row(kind, games, moves):
    counters = {"games": COUNTING.format(games), "events": COUNTING.format(moves)}
    with scratch(kind) as (_, url):
        env = environment(database_url=url)
        database = Database(Settings.from_environment(env).database_url)
        upgrade(database, "0011")
        with database.write() as connection:
            for statement in SCHEMA_0011_ROWS:
                connection.exec_driver_sql(statement.format(moves=moves, **counters))
        database.close()
        command = [sys.executable, "-c", MIGRATE]
        status, seconds = timed(lambda: subprocess.check_output(command, env=env, text=True))
    megabytes = int(re.search(r"VmHWM:\s*(\d+)", status)[1]) // 1024
    title = f"Migrating {games:,} games of {moves} moves with keys, from schema 0011"
    return title, f"{seconds:.0f} s, peak {megabytes} MB"


def measure(kind, games, migrations):
    if games:
        seed, moves = a_win()
        yield f"A win of {MOVES} moves", bytes_for_a_game(kind, games, seed, moves)
        yield "The same without its last move", bytes_for_a_game(kind, games, seed, moves[:-1])
    for size, moves in migrations:
        yield migration_row(kind, size, moves)


@click.command(help=__doc__)
@click.option("--games", default=100, help="How many to play; 0 for none.")
@click.option("--migrate", type=(int, int), multiple=True, help="So many games, of so many moves.")
@database_option
def main(games, migrate, kinds):
    print_machine()
    for kind in kinds:
        print_table((kind, "Result"), measure(kind, games, migrate))


if __name__ == "__main__":
    main()
