"""This release, on a database that a later one has migrated and written to."""

import pytest

from service.storage.database import UnusableDatabase
from service.storage.migrate import upgrade
from service.storage.tables import metadata
from tests.support.admin import signed_in
from tests.support.commands import games
from tests.support.player import (
    DRAW,
    all_pages,
    deal,
    new_device,
    ok,
    play,
    problem,
    winning_moves,
)

LATER_SCHEMA = "UPDATE alembic_version SET version_num = '9999'"


@pytest.fixture
def app(make_app):
    return make_app(search_seconds=20)


def enter_a_challenge(player):
    challenge = player.post("/v2/challenges", json={"variant": "sleeping-jacks"})
    path = challenge.headers["Location"]
    return path, player.post(f"{path}/games").headers["Location"]


def test_it_starts_and_serves_on_a_compatible_schema_with_more_columns(
    app, database, database_url, player, admin, run_sql
):
    for table in metadata.tables:
        run_sql(f"ALTER TABLE {table} ADD COLUMN later TEXT NOT NULL DEFAULT 'later'")
    run_sql("INSERT INTO compatibility SELECT '9999', version_num, '' FROM alembic_version")
    run_sql(LATER_SCHEMA)
    upgrade(database)
    ok(player.get("/readyz"))

    phone, (challenge, entered) = new_device(player, app), enter_a_challenge(player)
    for path in (entered, deal(phone, "sleeping-jacks")):
        moves = winning_moves(admin, path)
        ok(phone.post(f"{path}/moves", json=moves[0], headers={"Idempotency-Key": "first"}))
        assert play(phone, path, moves[1:])["status"] == "won"
    assert ok(player.get(f"{challenge}/leaderboard"))["me"]["rank"] == 1
    assert ok(player.get("/v2/players/me/export"))["records"][0]["won"] == 1
    assert games(database_url, "verify").exit_code == 0
    assert player.delete("/v2/players/me").status_code == 204
    assert run_sql("SELECT version_num FROM alembic_version") == [("9999",)]


@pytest.mark.parametrize("declared", ["('9999', '9998')", "('9998', '0007')"])
def test_it_refuses_a_schema_that_does_not_declare_it(database, stranger, run_sql, declared):
    run_sql(f"INSERT INTO compatibility VALUES {declared}")
    run_sql(LATER_SCHEMA)
    with pytest.raises(UnusableDatabase, match="later release"):
        upgrade(database)
    assert problem(stranger.get("/readyz")) == (503, "unavailable")


@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
@pytest.mark.parametrize(
    "change",
    [
        "variant = 'later-game'",
        "rules_version = 99",
        """options = '{"later": true}'""",
        """variant = 'klondike', options = '{"draw": 2}'""",
    ],
)
def test_rules_that_it_does_not_know_are_listed_but_not_played(app, player, admin, run_sql, change):
    (challenge, entered), path = enter_a_challenge(player), deal(player)
    play(player, path, [DRAW])
    for table in ("games", "challenges", *(() if "rules" in change else ("results", "records"))):
        run_sql(f"UPDATE {table} SET {change}")
    player.event_hooks = admin.event_hooks = {}  # Only the later release's spec has these values.

    refused = [
        *(player.get(path + part) for part in ("", "/history", "/export", "/hint")),
        *(player.post(f"{path}/{action}") for action in ("undo", "restart", "resign", "finish")),
        player.post(f"{path}/moves", json=DRAW),
        player.post(f"{challenge}/games"),
    ]
    assert [problem(reply) for reply in refused] == [(503, "unavailable")] * len(refused)
    assert "later release" in refused[0].json()["detail"]

    listed = {f"/v2/games/{game['id']}": game for game in all_pages(player, "/v2/games", limit=1)}
    assert (listed.keys(), listed[path]["version"]) == ({path, entered}, 1)
    assert [game["seed"] for game in listed.values()] == [None, None]
    for name in ("stats", "challenges", "players/me/records", "players/me/export"):
        ok(player.get(f"/v2/{name}"))
    for read in (challenge, f"{challenge}/leaderboard"):
        ok(player.get(read))
    browser, owner = signed_in(app), f"/v2/players/{ok(player.get('/v2/players/me'))['id']}"
    for read in ("/v2/games", "/v2/challenges", owner):
        ok(admin.get(read.replace("/v2", "/v2/admin")))
    for page in ("/v2/overview", "/v2/games", "/v2/challenges", owner, challenge, path):
        browser.get(page.replace("/v2", "/admin")).raise_for_status()
    assert player.delete("/v2/players/me").status_code == 204
