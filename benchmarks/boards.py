"""Measures a leaderboard of 1,000,000 entries beside one of 1,000."""

import random

import click
from sqlalchemy import insert

from benchmarks.databases import database_option, migrated_app, scratch
from benchmarks.report import print_machine, print_table, ratio_row, timed
from service.storage import tables
from service.storage.boards import BLOCK_SIZE
from tests.support.player import ADMIN_TOKEN

SMALL = 1000
ROUNDS = 41
FULLEST = 2 * BLOCK_SIZE - 2 * ROUNDS  # The worst case, with room for the wins that are timed.


def new_client(app, token=None):
    client = app.test_client()
    client.environ_base["HTTP_AUTHORIZATION"] = (
        f"Bearer {token or client.post('/v2/players').json['token']}"
    )
    return client


def play(client, game, moves):
    """A secret deal refuses a move on a card that its own batch shows, so the batch is split."""
    while moves:
        reply = client.post(f"{game}/moves/batch", json={"moves": moves})
        played = reply.json.get("index", len(moves))
        if played < len(moves):
            reply = client.post(f"{game}/moves/batch", json={"moves": moves[:played]})
        assert reply.status_code == 200, reply.text
        moves = moves[played:]


class Board:
    """A Klondike challenge whose entries nearly all tie, so that its real players rank last."""

    def __init__(self, app, size):
        self.app, self.reader = app, new_client(app)
        self.path = self.reader.post("/v2/challenges", json={"variant": "klondike"}).location
        seed = new_client(app, ADMIN_TOKEN).get(self.path.replace("/v2", "/v2/admin")).json["seed"]
        copy = self.reader.post("/v2/games", json={"variant": "klondike", "seed": seed}).location
        self.line = self.reader.get(f"{copy}/solution").json["moves"]
        chooser = random.Random(size)
        self.places = [
            (50 + n * 3 // size, n + 1, chooser.randbytes(12).hex()) for n in range(size)
        ]
        self.fill(app.extensions["solitaire"].database)

    def fill(self, database):
        board = {"challenge_id": self.path[-24:]}
        result = {"entered_at": 0, "is_struck": False, "hints_used": 0, "undos_used": 0, **board}
        for low in range(0, len(self.places), FULLEST):
            block = self.places[low : low + FULLEST]
            entries = [
                {
                    "player_id": id,
                    "game_id": id,
                    "line_hash": id,
                    "cost": cost,
                    "moves": cost,
                    "at": at,
                    **result,
                }
                for cost, at, id in block
            ]
            start = {"cost": block[0][0], "at": block[0][1], "size": len(block), **board}
            with database.write() as connection:
                connection.execute(
                    insert(tables.players), [{"id": id, "created_at": 0} for *_, id in block]
                )
                connection.execute(insert(tables.entries), entries)
                connection.execute(insert(tables.board_blocks), start)
        if not database.is_sqlite:
            with database.read() as connection:
                connection.exec_driver_sql("VACUUM ANALYZE")  # As autovacuum would have by now.

    def page(self, share):
        """The seconds taken by the page that starts this far down, at the end of its block."""
        above = int(share * len(self.places))
        above = min(above - above % FULLEST + FULLEST - 1, len(self.places) - 50) if share else 0
        cursor = "_".join(map(str, self.places[above - 1])) if above else ""
        reply, seconds = timed(self.reader.get, f"{self.path}/leaderboard?cursor={cursor}")
        assert reply.json["items"][0]["rank"] == above + 1
        return seconds

    def finish(self):
        """The seconds taken by an ordinary move, the winning one, a read and the own rank."""
        client = new_client(self.app)
        game = client.post(f"{self.path}/games").location
        play(client, game, self.line[:-2])
        moves = [
            timed(lambda m=move: client.post(f"{game}/moves", json=m))[1] for move in self.line[-2:]
        ]
        client.get(game)  # So that no read pays for the write before it.
        read, (reply, ranking) = (
            timed(client.get, game)[1],
            timed(client.get, f"{self.path}/leaderboard?around=me"),
        )
        assert reply.json["me"]["rank"] > len(self.places)
        return *moves, read, ranking


def measure(kind, size):
    with scratch(kind) as (_, large_url), scratch(kind) as (_, small_url):
        apps = [migrated_app(url, admin_token=ADMIN_TOKEN) for url in (large_url, small_url)]
        large, small = Board(apps[0], size), Board(apps[1], SMALL)
        for share in (0, 0.5, 0.97):
            pairs = [(large.page(share), small.page(share)) for _ in range(ROUNDS)]
            yield ratio_row(f"A page {share:.0%} down ÷ the same of {SMALL:,}", pairs)
        times = [large.finish() for _ in range(ROUNDS)]
        yield ratio_row(
            "The page around one's own rank ÷ a game read", [each[:1:-1] for each in times]
        )
        yield ratio_row("The winning move ÷ the one before it", [each[1::-1] for each in times])
        for app in apps:
            app.extensions["solitaire"].database.close()


@click.command(help=__doc__)
@click.option("--entries", default=1_000_000, type=click.IntRange(SMALL))
@database_option
def main(entries, kinds):
    print_machine()
    for kind in kinds:
        print_table((kind, "Ratio", "From"), measure(kind, entries))


if __name__ == "__main__":
    main()
