"""Measures the admin pages and the export with 10,000 games stored, and with 1,000,000."""

import random
import re
import statistics
import subprocess
import sys
from contextlib import ExitStack

import click
from sqlalchemy import insert

from benchmarks.databases import database_option, migrated_app, scratch
from benchmarks.report import print_machine, print_table, timed
from service import clock
from service.rows import ChallengeRow
from service.storage import tables
from service.storage.migrate import downgrade, upgrade
from service.storage.options import format_options
from tests.support.admin import signed_in
from tests.support.player import ADMIN_TOKEN, sign_in
from tests.support.processes import environment
from tests.support.reference import played, rows

SMALL = 10_000
DAYS = 30  # Every game falls in the overview's chart, which is its worst case.
BUSY_PLAYER = f"{0:024x}"
# A child's own count: getrusage would include what it inherited from this process.
EXPORT = """
from service.cli import main
main(["games", "export"], standalone_mode=False)
import pathlib, sys
print(pathlib.Path("/proc/self/status").read_text(), file=sys.stderr)
"""


def pattern(reference):
    game = played(reference)
    return {
        "variant": reference["variant"],
        "rules_version": 1,
        "options": format_options(game.deal),
        "deck": " ".join(game.deal.deck),
        "chosen_by": "server",
        "status": game.status,
        "version": 4,
        "move_count": len(game.history.moves),
        "score": game.table.score,
    }


FOUR_DRAWS = {"chunk": 0, "actions": "sw*3 " * 4, "details": bytes(4)}


def fill(database, size, start):
    """Ten games a player, and 4 events a game. The rare ones are as few at either size."""
    chooser, patterns = random.Random(0), list(map(pattern, rows("games")))
    downgrade(database, "0022")  # The next migration counts the games and players.
    for low in range(0, size, SMALL):
        games = []
        for index in range(low, low + SMALL):
            at, is_rare = start + chooser.randrange(DAYS * clock.DAY), index < SMALL // 50
            game = chooser.choice(patterns) | {
                "number": index + 1,
                "id": chooser.randbytes(12).hex(),
                "player_id": BUSY_PLAYER if is_rare else f"{index // 10:024x}",
                "seed": chooser.randbytes(16).hex(),
                "created_at": at,
                "updated_at": at,
            }
            if is_rare or index % 2:
                game["status"] = "resigned" if is_rare else "playing"
            games.append(game)
        players = [
            {"id": f"{number:024x}", "created_at": start}
            for number in range(low // 10, (low + SMALL) // 10)
        ]
        with database.write() as connection:
            connection.execute(insert(tables.players), players)
            connection.execute(
                insert(tables.tokens),
                [
                    {**each, "hash": each["id"].zfill(64), "player_id": each["id"]}
                    for each in players
                ],
            )
            connection.execute(insert(tables.games), games)
            chunks = [{"game": game["number"], **FOUR_DRAWS} for game in games]
            connection.execute(insert(tables.history), chunks)
    upgrade(database)
    add_dailies(database, size // 100, start)
    if not database.is_sqlite:
        with database.read() as connection:
            connection.exec_driver_sql("VACUUM ANALYZE")  # As autovacuum would have by now.


def add_dailies(database, entrants, start):
    """One a day, with the blocks of a board that has so many winners."""
    with database.write() as connection:
        for at in range(start, start + DAYS * clock.DAY, clock.DAY):
            row = ChallengeRow(f"{at:024x}", "klondike", 1, "", "", None, "", "", at, at)
            row = row._replace(date=str(clock.day_of(at)), entrants=entrants)
            connection.execute(insert(tables.challenges), row._asdict())
            blocks = [
                {"challenge_id": row.id, "cost": low, "at": 0, "size": min(1000, entrants - low)}
                for low in range(0, entrants, 1000)
            ]
            connection.execute(insert(tables.board_blocks), blocks)


def lists(start):
    day, deep = clock.day_of(start + 9 * clock.DAY), f"cursor={start + clock.DAY}-{'f' * 24}"
    return {
        "Newest games": "",
        "A page 97% down": deep,
        "The page before that one": deep.replace("cursor", "before"),
        "A variant": "variant=sleeping-jacks",
        "A rare status": "status=resigned",
        "A variant and a rare status": "variant=klondike&status=resigned",
        "A player": f"player_id={BUSY_PLAYER}",
        "A player, variant and status": f"player_id={BUSY_PLAYER}&variant=klondike&status=resigned",
        "One day": f"since={day}&until={day}",
        "A status until a day, 97% down": f"status=playing&until={day}&{deep}",
    }


def export_megabytes(url):
    export = subprocess.run(
        [sys.executable, "-c", EXPORT],
        env=environment(database_url=url),
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        text=True,
        check=True,
    )
    return int(re.search(r"VmHWM:\s*(\d+)", export.stderr)[1]) / 1024


def milliseconds(browsers, path, repeats):
    """The median at each size. The sizes take turns, so that a slow spell hits both alike."""
    turns = [[timed(browser.get, path) for browser in browsers] for _ in range(repeats)]
    assert all("No game matches" not in r.raise_for_status().text for r, _ in turns[0])
    return [1000 * statistics.median(s for _, s in each) for each in zip(*turns, strict=True)]


def measure(kind, sizes):
    start = clock.start_of(clock.day_of(clock.now())) - (DAYS - 1) * clock.DAY
    with ExitStack() as stack:
        urls, browsers = [stack.enter_context(scratch(kind))[1] for _ in sizes], []
        admins = []
        for url, size in zip(urls, sizes, strict=True):
            app = migrated_app(url, admin_token=ADMIN_TOKEN)
            stack.callback(app.extensions["solitaire"].database.close)
            fill(app.extensions["solitaire"].database, size, start)
            browsers.append(signed_in(app))
            admins.append(sign_in(app, ADMIN_TOKEN))
        for name, query in lists(start).items():
            yield f"{name}, ms", *milliseconds(browsers, f"/admin/games?{query}", 41)
        yield "Newest games in the API, ms", *milliseconds(admins, "/v2/admin/games", 41)
        yield "Overview, ms", *milliseconds(browsers, "/admin/overview", 21)
        yield "Overview in the API, ms", *milliseconds(admins, "/v2/admin/stats", 21)
        yield "Export, peak MB", *map(export_megabytes, urls)


@click.command(help=__doc__)
@click.option("--games", default=1_000_000, type=click.IntRange(2 * SMALL), help="The larger size.")
@database_option
def main(games, kinds):
    print_machine()
    for kind in kinds:
        figures = measure(kind, (SMALL, games))
        print_table(
            (kind, f"{SMALL:,} games", f"{games:,} games", "Ratio"),
            ((name, f"{a:.1f}", f"{b:.1f}", f"{b / a:.2f}") for name, a, b in figures),
        )


if __name__ == "__main__":
    main()
