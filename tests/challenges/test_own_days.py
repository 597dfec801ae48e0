"""A day is the player's own: time zones, the kind streak, stand-ins and mending."""

from datetime import UTC
from zoneinfo import ZoneInfo

import pytest

from service.usecases.operators_zone import follow_zone
from tests.support.commands import games
from tests.support.dailies import JACKS, calendar, daily, states, streak
from tests.support.player import ok, play, problem, sign_in

ME, RULES = "/v2/players/me", f"/v2/admin/dailies/{JACKS}"
EAST, WEST, LA = "Pacific/Kiritimati", "Pacific/Pago_Pago", "America/Los_Angeles"

pytestmark = pytest.mark.usefixtures("quick_deals")


@pytest.fixture
def living_in(app):
    return lambda zone: travel(sign_in(app), zone)


def travel(client, zone):
    ok(client.patch(ME, json={"time_zone": zone}))
    return client


@pytest.fixture
def win(line_of):
    def win(client, how="games", **query):
        path = daily(client, **query)["path"]
        return play(client, f"/v2/games/{ok(client.post(f'{path}/{how}'))['id']}", line_of(path))

    return win


def rank(client, path):
    return (ok(client.get(f"{path}/leaderboard"))["me"] or {}).get("rank")


def merge(guest, account):
    code = ok(account.post(f"{ME}/link-codes"))["code"]
    ok(guest.post("/v2/tokens", json={"link_code": code, "merge_guest": True}))


def stand_in(client, day, **body):
    return client.post("/v2/games", json={"variant": JACKS, "offline": True, "daily": day, **body})


def sync_win(client, game, at):
    copy = client.post("/v2/games", json={"variant": JACKS, "deck": game["deck"]})
    moves = ok(client.get(f"{copy.headers['Location']}/solution"))["moves"]
    events = [{"type": "move", "move": move, "at": f"{at}:00Z"} for move in moves]
    ok(client.post(f"/v2/games/{game['id']}/events", json={"from_version": 0, "events": events}))


def test_a_zone_is_read_as_typed_and_null_clears_it(app, player):
    made = ok(player.post("/v2/players", json={"time_zone": " america/los angeles"}))
    assert ok(sign_in(app, made["token"]).get(ME))["time_zone"] == made["time_zone"] == LA
    for wrong in ("Mars/Olympus", "+02:00", "localtime", "", 2):
        assert player.patch(ME, json={"time_zone": wrong}).status_code == 422
    assert ok(travel(player, LA).patch(ME, json={"name": "Owl"}))["time_zone"] == LA
    assert ok(player.patch(ME, json={"time_zone": None}))["time_zone"] is None


def test_both_ends_of_the_date_line_share_a_deal_a_board_and_a_secret(living_in, go_to, win):
    east, west = living_in(EAST), living_in(WEST)
    go_to("2027-05-01T10:00")
    first, game = daily(east), f"/v2/games/{win(east)['id']}"
    path, times = first["path"], ("2027-05-02", "2027-05-02T10:00:00Z", "2027-05-03T12:00:00Z")
    assert (first["date"], first["closes_at"], first["final_at"]) == times
    assert daily(west)["date"] == "2027-04-30"
    assert [west.post(f"{path}/{how}").status_code for how in ("games", "practice")] == [404, 409]
    go_to("2027-05-03T10:59")
    assert (daily(west)["id"], daily(west)["closes_at"]) == (first["id"], "2027-05-03T11:00:00Z")
    win(west)
    assert (rank(east, path), rank(west, path)) == (1, 2)
    seen = ok(east.get(path))
    assert (seen["closed"], seen["seed"], ok(east.get(game))["seed"]) == (True, None, None)
    assert problem(east.post(f"{path}/practice", json={"offline": True}))[1] == "deal_is_secret"
    go_to("2027-05-03T12:00")
    assert ok(east.get(path))["seed"] == ok(east.get(game))["seed"] is not None


def test_a_streak_goes_by_the_players_clock_through_daylight_saving(living_in, go_to, win):
    player, closes = living_in(LA), []
    for utc in ("13T23:00", "15T00:00", "15T07:00"):  # 15:00, 17:00 and midnight there.
        go_to(f"2027-03-{utc}")
        closes.append(daily(player)["closes_at"][8:13])
        win(player)
    assert (closes, streak(player)) == (["14T08", "15T07", "16T07"], 3)
    go_to("2027-03-17T06:59")
    assert streak(player) == 3
    go_to("2027-03-17T07:00")
    assert (streak(player), ok(player.get(ME))["best_daily_streak"]) == (0, 3)


def test_travelling_west_keeps_a_won_day_and_gives_no_second_attempt(living_in, go_to, win):
    go_to("2027-05-01T12:00")
    player = living_in(EAST)
    won, path = win(player), daily(player)["path"]
    assert daily(travel(player, WEST))["date"] == "2027-05-01"
    assert (states(player), streak(player)) == (["none", "won"], 1)
    win(player)
    go_to("2027-05-02T12:00")
    assert (ok(player.post(f"{path}/games"))["id"], streak(player)) == (won["id"], 2)


@pytest.mark.both_databases
def test_a_new_zone_moves_the_close_of_an_attempt_unless_it_was_practised(
    living_in, go_to, line_of, database_url
):
    go_to("2027-05-02T09:00")
    westward, eastward, peeker, skipper = map(living_in, (EAST, "UTC", EAST, EAST))
    path, entrants = daily(westward)["path"], (westward, eastward, peeker)
    attempts = [each.post(f"{path}/games").headers["Location"] for each in entrants]
    go_to("2027-05-02T13:00")
    for each in (peeker, skipper):
        ok(each.post(f"{path}/practice"))
    for each, zone in ((westward, LA), (eastward, EAST), (peeker, LA), (skipper, LA)):
        travel(each, zone)
    assert problem(skipper.post(f"{path}/games")) == (409, "already_entered")
    ok(skipper.post(f"{path}/practice"))
    line = line_of(path)
    for each, attempt in zip(entrants, attempts, strict=True):
        play(each, attempt, line)
    found = [(rank(each, path), states(each)[1]) for each in entrants]
    assert found == [(1, "won"), (None, "won_late"), (None, "won_late")]
    assert games(database_url, "verify").exit_code == 0


def test_a_merge_takes_the_accounts_zone_and_gives_no_attempt_back(living_in, go_to, line_of):
    go_to("2027-05-02T09:00")
    entrant, skipper, first, second = map(living_in, (EAST, EAST, LA, LA))
    path = daily(entrant)["path"]
    attempt = entrant.post(f"{path}/games").headers["Location"]
    go_to("2027-05-02T13:00")
    ok(skipper.post(f"{path}/practice"))
    merge(entrant, first)
    merge(skipper, second)
    play(first, attempt, line_of(path))
    assert (rank(first, path), problem(second.post(f"{path}/games"))[1]) == (1, "already_entered")


def test_a_merge_reopens_no_attempt_that_the_account_has_practised(living_in, go_to, line_of):
    go_to("2027-05-02T09:00")
    guest, account = living_in(EAST), living_in(EAST)
    path = daily(guest)["path"]
    attempt = guest.post(f"{path}/games").headers["Location"]
    go_to("2027-05-02T13:00")
    ok(account.post(f"{path}/practice"))
    merge(guest, travel(account, LA))
    play(account, attempt, line_of(path))
    assert rank(account, path) is None


def test_a_retry_wins_the_day_but_no_rank(living_in, go_to, win):
    go_to("2027-05-01T20:00")
    players = [living_in(LA) for _ in range(3)]
    path, found = daily(players[0])["path"], []
    for each in players:
        ok(each.post(f"{each.post(f'{path}/games').headers['Location']}/resign"))
    for each, utc in zip(players, ("01T20:01", "02T08:59", "02T09:00"), strict=True):
        go_to(f"2027-05-{utc}")
        win(each, "practice", date="2027-05-01")
        found.append((states(each)[0], streak(each), rank(each, path)))
    assert found == [("won", 1, None), ("won", 1, None), ("won_late", 0, None)]


@pytest.mark.both_databases
def test_stand_ins_count_by_their_own_times_through_a_merge_and_an_import(
    living_in, admin, go_to, win, database_url, run_sql
):
    go_to("2027-05-01T20:00")
    guest, account = living_in(LA), living_in(EAST)
    win(guest)
    win(account)
    held = {day: ok(stand_in(guest, f"2027-05-0{day}")) for day in (3, 4, 5, 6)}
    go_to("2027-05-07T20:00")
    travel(guest, "Asia/Tokyo")  # The zone arrives before the wins do.
    for day, at in ((3, "04T08:59"), (4, "05T06:00"), (5, "03T20:00"), (6, "07T09:00")):
        sync_win(guest, held[day], f"2027-05-{at}")
    mended = f"/v2/admin/players/{ok(guest.get(ME))['id']}/days/2027-05-05"
    assert (states(guest)[4], admin.put(mended).status_code) == ("played", 204)
    guest.delete(f"/v2/games/{held[4]['id']}")
    merge(guest, account)

    def standing():
        profile, days = ok(account.get(ME)), calendar(account)[:6]
        assert games(database_url, "verify").exit_code == 0
        shown = [day["state"] + " offline" * day["offline"] for day in days]
        return profile["time_zone"], profile["best_daily_streak"], shown

    due = EAST, 5, ["won", "won", "won offline", "won offline", "mended", "won_late offline"]
    assert standing() == due
    assert len(ok(account.get(f"{ME}/export"))["days"]) == 5
    exported = games(database_url, "export").stdout
    account.delete(ME)
    assert run_sql("SELECT * FROM days") == []
    assert games(database_url, "import", stdin=exported).exit_code == 0
    assert standing() == due
    run_sql("UPDATE days SET state = 'won' WHERE state = 'won_late'")
    assert "does not bear out" in games(database_url, "verify").stdout


def test_a_stand_in_is_private_and_follows_its_dates_rules(living_in, admin, go_to):
    go_to("2027-05-02T03:00")
    player, other = living_in(LA), living_in(LA)
    rules = {"date": "2027-05-02", "options": {"hard": True}, "allow": {"undo": False}}
    stored = ok(admin.put(RULES, json=rules))
    assert stored == ok(admin.get(f"{RULES}?date=2027-05-02")) != ok(admin.get(RULES))
    game = ok(stand_in(player, "2027-05-02"))
    assert (game["daily"], game["options"], game["allow"]) == tuple(map(stored.get, rules))
    assert ok(stand_in(player, "2027/5/2")) == game
    assert ok(stand_in(other, "2027-05-02"))["deck"] != game["deck"]
    asked = [stand_in(player, f"2027-{day}") for day in ("04-30", "05-01", "05-08", "05-09")]
    asked += [stand_in(player, "2027-05-03", **more) for more in ({"offline": False}, {"seed": 1})]
    assert [reply.status_code for reply in asked] == [422, 201, 201, 422, 422, 422]
    assert [stand_in(player, day).status_code for day in ({}, 20270503, True)] == [422] * 3
    assert daily(player)["options"] == {"hard": False}
    go_to("2027-05-02T08:00")
    today = daily(player)
    attempt = ok(player.post(f"{today['path']}/games"))
    assert (today["options"], attempt["deck"]) == ({"hard": True}, None)
    assert attempt["piles"] != game["piles"]
    assert admin.put(RULES, json=rules).status_code == 422
    ok(admin.put(RULES, json=rules | {"date": "2027-05-03"}))
    assert admin.delete(f"{RULES}?date=2027-05-03").status_code == 204
    assert ok(admin.get(f"{RULES}?date=2027-05-03"))["options"] == {"hard": False}


def test_mending_joins_a_streak_and_takes_no_win_away(player, admin, go_to, win):
    for day in (1, 3):
        go_to(f"2027-05-0{day}T12:00")
        win(player)
    days = f"/v2/admin/players/{ok(player.get(ME))['id']}/days"
    wrong = (f"{days}/2027-05-04", f"{days}/soon", "/v2/admin/players/nobody/days/2027-05-02")
    assert [admin.put(path).status_code for path in wrong] == [422, 422, 404]
    assert admin.delete(f"{days}/0001-01-01").status_code == 204
    for change, between, due in ((admin.put, "mended", 3), (admin.delete, "none", 1)):
        assert {change(f"{days}/2027-05-0{day}").status_code for day in (2, 2, 3)} == {204}
        assert (states(player), streak(player)) == (["won", between, "won"], due)


def test_a_daily_from_before_the_upgrade_is_final_at_its_stored_close(living_in, go_to, run_sql):
    go_to("2027-05-01T20:00")
    player = living_in(LA)
    path = daily(player)["path"]
    run_sql("UPDATE challenges SET closes_at = closes_at - 43200000000")  # Midnight, UTC.
    go_to("2027-05-02T00:00")
    seen = daily(player)
    assert seen["closes_at"] == seen["final_at"] == "2027-05-02T00:00:00Z"
    assert (bool(seen["seed"]), problem(player.post(f"{path}/games"))[1]) == (
        True,
        "challenge_closed",
    )


@pytest.mark.both_databases
@pytest.mark.parametrize("is_guest", [True, False])
def test_an_attempt_that_came_after_a_merged_players_practice_is_practice(
    living_in, go_to, win, database_url, is_guest
):
    go_to("2027-05-02T09:00")
    peeker, relay, early, late = map(living_in, (EAST, EAST, LA, LA))
    path = daily(peeker)["path"]
    win(early)
    go_to("2027-05-02T13:00")
    peeker.delete(peeker.post(f"{path}/practice").headers["Location"])
    attempt = f"/v2/games/{win(late)['id']}"
    for each in (relay, skipper := living_in(EAST)):
        ok(each.post(f"{path}/practice"))
    merge(skipper, early)
    merge(peeker, relay)
    merge(*((relay, late) if is_guest else (late, relay)))
    assert (rank(early, path), rank(late, path), ok(late.get(path))["entrants"]) == (1, None, 1)
    assert (ok(late.get(attempt))["practice"], states(late)[1], streak(late)) == (True, "won", 1)
    assert games(database_url, "verify").exit_code == 0


@pytest.mark.both_databases
def test_the_operators_move_east_mends_the_days_that_it_cuts_short(
    app, make_app, database, database_url, living_in, go_to, win
):
    follow_zone(database, UTC)
    go_to("2027-05-01T20:00")
    keen, idle, settled = sign_in(app), sign_in(app), living_in("UTC")
    win(keen)
    win(settled)
    held = ok(stand_in(keen, "2027-05-04"))
    go_to("2027-05-02T13:00")  # In the new zone, 3:00 on the 3rd.
    follow_zone(database, ZoneInfo(EAST))
    moved = make_app(daily_time_zone=EAST, search_seconds=20)
    keen, idle, settled = (sign_in(moved, each.token) for each in (keen, idle, settled))
    assert (states(keen), streak(idle), streak(settled)) == (["won", "mended", "mended"], 0, 1)
    go_to("2027-05-03T20:00")
    follow_zone(database, ZoneInfo(EAST))
    assert streak(keen) == 3
    sync_win(keen, held, "2027-05-03T20:00")
    assert (streak(keen), games(database_url, "verify").exit_code) == (4, 0)


def test_the_operators_move_west_keeps_an_attempt_open(make_app, database, player, go_to, line_of):
    follow_zone(database, UTC)
    go_to("2027-05-01T20:00")
    path = daily(player)["path"]
    attempt = player.post(f"{path}/games").headers["Location"]
    follow_zone(database, ZoneInfo(LA))
    player = sign_in(make_app(daily_time_zone=LA), player.token)
    assert states(player) == ["played"]
    go_to("2027-05-02T06:00")
    play(player, attempt, line_of(path))
    assert (rank(player, path), streak(player)) == (1, 1)
