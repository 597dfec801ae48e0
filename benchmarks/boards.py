"""Measures a leaderboard of 1,000,000 entries beside one of 1,000."""

import random
from functools import partial

import click
from sqlalchemy import insert, text

from benchmarks.databases import database_option, migrated_app, scratch
from benchmarks.report import print_machine, print_table, ratio_row, timed
from service.storage import tables
from service.storage.boards import BLOCK_SIZE
from service.storage.database import Database
from tests.support.player import ADMIN_TOKEN

SMALL = 1000
ROUNDS = 41
FULLEST = 2 * BLOCK_SIZE - 2 * ROUNDS  # The worst case, with room for the wins that are timed.
# As `Board.place`. The database makes the rows, which is many times as quick as sending them.
PLACES = """
WITH RECURSIVE numbers (n) AS (
    SELECT CAST(0 AS bigint) UNION ALL SELECT n + 1 FROM numbers WHERE n + 1 < {size}
), halves (n, half) AS (
    SELECT n, CAST(100000000000 + n * 618033989 % 100000000000 AS text) FROM numbers
), places (cost, at, id) AS (SELECT 50 + n * 3 / {size}, n + 1, half || half FROM halves)
"""
ADD_PLAYERS = "INSERT INTO players (id, created_at) SELECT id, 0 FROM places ORDER BY id"
ADD_ENTRIES = """
INSERT INTO entries (challenge_id, player_id, game_id, line_hash, cost, moves, at, entered_at,
    is_struck, hints_used, undos_used)
SELECT :challenge_id, id, id, id, cost, cost, at, 0, false, 0, 0 FROM places ORDER BY id
"""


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
        self.seed = seed
        copy = self.reader.post("/v2/games", json={"variant": "klondike", "seed": seed}).location
        self.line = self.reader.get(f"{copy}/solution").json["moves"]
        self.size = size
        # The application's own connections give up on a statement that takes this long.
        self.fill(Database(app.extensions["solitaire"].database.url))

    def place(self, n):
        """That of the entry with n above it. Ids are in no order, as real ones are."""
        return 50 + n * 3 // self.size, n + 1, str(10**11 + n * 618_033_989 % 10**11) * 2

    def fill(self, database):
        board = {"challenge_id": self.path[-24:]}
        blocks = [
            {"cost": self.place(n)[0], "at": n + 1, "size": min(FULLEST, self.size - n), **board}
            for n in range(0, self.size, FULLEST)
        ]
        places = PLACES.format(size=self.size)
        with database.write() as connection:
            # Only to fill it sooner: SQLite gets room in memory, and PostgreSQL checks no keys.
            connection.exec_driver_sql(
                "PRAGMA cache_size = -1000000"
                if database.is_sqlite
                else "SET LOCAL session_replication_role = replica"
            )
            connection.execute(text(f"{places} {ADD_PLAYERS}"))
            connection.execute(text(f"{places} {ADD_ENTRIES}"), board)
            connection.execute(insert(tables.board_blocks), blocks)
        if not database.is_sqlite:
            with database.read() as connection:
                connection.exec_driver_sql("VACUUM ANALYZE")  # As autovacuum would have by now.
        database.close()

    def page(self, share):
        """The seconds taken by the page that starts this far down, at the end of its block."""
        above = int(share * self.size)
        above = min(above - above % FULLEST + FULLEST - 1, self.size - 50) if share else 0
        cursor = "_".join(map(str, self.place(above - 1))) if above else ""
        reply, seconds = timed(self.reader.get, f"{self.path}/leaderboard?cursor={cursor}")
        assert reply.json["items"][0]["rank"] == above + 1
        return seconds

    def friends(self, chooser):
        """The seconds taken by a page of 200 friends from all over the board."""
        above = sorted(chooser.sample(range(self.size), 200))
        ids = ",".join(self.place(n)[2] for n in above)
        reply, seconds = timed(self.reader.get, f"{self.path}/leaderboard?limit=200&players={ids}")
        assert [each["rank"] - 1 for each in reply.json["items"]] == above
        return seconds

    def move_with_feed(self, number, is_ranked):
        """The seconds taken by the move at this index, with the feed and without."""
        database, times = self.app.extensions["solitaire"].database, []
        for database.keeps_feed in (True, False):
            client = new_client(self.app)
            if is_ranked:
                game = client.post(f"{self.path}/games").location
            else:
                body = {"variant": "klondike", "seed": self.seed}
                game = client.post("/v2/games", json=body).location
            play(client, game, self.line[:number])
            move = partial(client.post, f"{game}/moves", json=self.line[number])
            times.append(timed(move)[1])
        return times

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
        assert reply.json["me"]["rank"] > self.size
        return *moves, read, ranking


def feed_rows(board):
    for name, number in (("first", 0), ("winning", -1)):
        for game, is_ranked in (("a seeded game", False), ("an attempt", True)):
            pairs = [board.move_with_feed(number, is_ranked) for _ in range(2 * ROUNDS)]
            yield ratio_row(f"The {name} move of {game} with the feed ÷ without", pairs)


def measure(kind, size):
    with scratch(kind) as (_, large_url), scratch(kind) as (_, small_url):
        apps = [migrated_app(url, admin_token=ADMIN_TOKEN) for url in (large_url, small_url)]
        large, small = Board(apps[0], size), Board(apps[1], SMALL)
        for share in (0, 0.5, 0.97):
            pairs = [(large.page(share), small.page(share)) for _ in range(ROUNDS)]
            yield ratio_row(f"A page {share:.0%} down ÷ the same of {SMALL:,}", pairs)
        chooser = random.Random(size)
        pairs = [(large.friends(chooser), large.page(0)) for _ in range(ROUNDS)]
        yield ratio_row("A page of 200 friends ÷ the top page of 50", pairs)
        yield from feed_rows(small)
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
