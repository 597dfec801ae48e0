"""Measures whether records, profiles and calendars slow with a player's age."""

from datetime import timedelta

import click
from sqlalchemy import insert, select

from benchmarks.databases import database_option, migrated_app, scratch
from benchmarks.report import print_machine, print_table, ratio_row, timed
from service import clock
from service.games import VARIANTS
from service.rows import MarkRow, RecordKey, ResultRow
from service.storage import records, streaks, tables
from service.usecases.records import recounted

OPTIONS = '{"draw":3,"passes":null,"scoring":"standard"}'
DRAW = {"from": "stock", "to": "waste"}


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


@click.command(help=__doc__)
@database_option
def main(kinds):
    print_machine()
    for kind in kinds:
        print_table((kind, "Result", "From"), [*record_rows(kind), *daily_rows(kind)])


if __name__ == "__main__":
    main()
