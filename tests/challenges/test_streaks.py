"""A day that is won stays won: through a merge, a migration and an import."""

import pytest
from sqlalchemy import event

from service import clock
from service.caller import Allowance
from service.engine.errors import rate_limited
from service.storage.migrate import downgrade, upgrade
from service.usecases.merging import ROW_IN_EVENTS
from tests.support.commands import games
from tests.support.player import ok, play, sign_in

ME, JACKS, HOUR = "/v2/players/me", "sleeping-jacks", 3600


@pytest.fixture(autouse=True)
def noon(monkeypatch, wait):
    monkeypatch.setattr("service.hints.dealing._distance", lambda *_: 0)  # Any rating will do.
    wait(36 * HOUR - clock.now() % clock.DAY // clock.SECOND)


def enter_daily(*clients):
    """Today's path, and the game of each."""
    path = f"/v2/challenges/{ok(clients[0].get(f'/v2/challenges/daily?variant={JACKS}'))['id']}"
    return path, *(each.post(f"{path}/games").headers["Location"] for each in clients)


def merge(guest, account):
    code = ok(account.post(f"{ME}/link-codes"))["code"]
    return guest.post("/v2/tokens", json={"link_code": code, "merge_guest": True})


def streak(client):
    return ok(client.get(ME))["daily_streak"]


def state(client, path):
    day = ok(client.get(path))["date"]
    query = {"variant": JACKS, "month": day[:7]}
    return ok(client.get("/v2/challenges/calendar", params=query))["items"][int(day[8:]) - 1][
        "state"
    ]


def strike(admin, path, client, is_struck=True):
    entry = f"{path.replace('/v2', '/v2/admin')}/entries/{ok(client.get(ME))['id']}"
    assert admin.patch(entry, json={"struck": is_struck}).status_code == 204


@pytest.mark.both_databases
def test_a_merge_joins_streaks_and_a_strike_splits_one(
    app, player, admin, line_of, wait, database_url
):
    guest, paths = sign_in(app), []
    for winner in (player, guest, player, guest):
        wait(24 * HOUR)
        path, *entered = enter_daily(player, guest)
        play(winner, entered[winner is guest], line_of(path))
        paths.append(path)
    assert (streak(player), streak(guest)) == (1, 1)
    ok(merge(guest, player))
    assert streak(player) == 4
    for is_struck, due in ((True, 1), (False, 4)):
        strike(admin, paths[2], player, is_struck)
        assert (streak(player), games(database_url, "verify").exit_code) == (due, 0)


@pytest.mark.both_databases
def test_what_a_second_attempt_makes_of_its_day(app, admin, line_of, wait, database_url):
    cases = {
        "deleted": "won",
        "won after the merge": "won",
        "in the grace": "won",
        "the first is struck": "won",
        "struck": "played",
        "struck in the grace": "played",
        "after the grace": "won_late",
    }
    pairs = {case: (sign_in(app), sign_in(app)) for case in cases}
    entered = {case: enter_daily(*pair) for case, pair in pairs.items()}
    path = entered["deleted"][0]
    line, found = line_of(path), {}
    for hours, due_now in (
        (0, ("deleted", "won after the merge", "struck")),
        (13, ("in the grace", "the first is struck", "struck in the grace")),
        (2, ("after the grace",)),
    ):
        wait(hours * HOUR)
        for case in due_now:
            (account, guest), (_, first, second) = pairs[case], entered[case]
            if case != "won after the merge":
                play(guest, second, line)
            if case == "deleted":
                guest.delete(second)
            if case == "the first is struck":
                play(account, first, line)
                strike(admin, path, account)
            if case.startswith("struck"):
                strike(admin, path, guest)
            ok(merge(guest, account))
            if case == "won after the merge":
                play(account, second, line)
            found[case] = state(account, path)
            assert streak(account) == (found[case] == "won"), case
    assert found == cases
    assert games(database_url, "verify").exit_code == 0


@pytest.mark.both_databases
@pytest.mark.parametrize("by", ["migration", "import"])
def test_days_that_earlier_releases_lost_are_mended(
    app, player, line_of, wait, run_sql, database, database_url, by
):
    guest, slow, practiser = (sign_in(app) for _ in range(3))
    path, _, merged, in_grace, resigned = enter_daily(player, guest, slow, practiser)
    line = line_of(path)
    play(guest, merged, line)
    ok(merge(guest, player))
    ok(practiser.post(f"{resigned}/resign"))
    play(practiser, practiser.post(f"{path}/practice").headers["Location"], line)
    wait(13 * HOUR)
    play(slow, in_grace, line)
    # As the releases of schemas 0011 and 0007 left them.
    run_sql("UPDATE games SET secret_until = day_ends_at, day_ends_at = NULL WHERE day_ends_at > 0")
    run_sql("UPDATE challenges SET closes_at = closes_at - 43200000000")
    run_sql("UPDATE marks SET state = 'won_late'")
    run_sql(f"DELETE FROM marks WHERE game_id = '{in_grace[-24:]}'")
    if by == "migration":
        downgrade(database, "0011")
        upgrade(database)
    else:
        exported = games(database_url, "export").stdout
        downgrade(database, "base")
        assert games(database_url, "import", stdin=exported).exit_code == 0
    database.close()  # PostgreSQL's prepared statements are for the tables as they were.
    found = [(state(each, path), streak(each)) for each in (player, slow, practiser)]
    assert found == [("won", 1), ("won", 1), ("won_late", 0)]
    assert games(database_url, "verify").exit_code == 0
    run_sql("DELETE FROM streaks")
    assert "daily streaks" in games(database_url, "verify").stdout


def test_a_merge_is_paid_for_first_and_takes_no_more_statements_for_more_days(
    app, database, wait, monkeypatch
):
    def refuse(_, work):
        if work >= 3 * ROW_IN_EVENTS:
            charged.append(work)
            raise rate_limited("work", 1)

    statements, charged, counts = [], [], []
    event.listen(database.engine, "before_cursor_execute", lambda *it: statements.append(it[2]))
    for days in (1, 4):
        account, guest = sign_in(app), sign_in(app)
        for _ in range(days):
            wait(24 * HOUR)
            enter_daily(account, guest)
        statements.clear()
        with monkeypatch.context() as patch:
            patch.setattr(Allowance, "spend_work", refuse)
            assert merge(guest, account).status_code == 429
        assert not [each for each in statements if each.startswith("UPDATE games")]
        statements.clear()
        ok(merge(guest, account))
        counts.append(len(statements))
    assert counts[0] == counts[1]
    assert charged == [3 * ROW_IN_EVENTS, 12 * ROW_IN_EVENTS]
