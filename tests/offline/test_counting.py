"""What offline games count for, and what they never reach."""

import pytest

from service import clock
from service.usecases import pruning
from tests.support.commands import games
from tests.support.offline import DRAWN, READ_TOKEN, RESIGN, RESTART, as_events, sync, take, timed
from tests.support.player import DRAW, all_pages, deal, ok, problem, sign_in, winning_moves

ME, JACKS, DAY = "/v2/players/me", "sleeping-jacks", 86_400
COUNTS = ("played", "won", "played_offline", "won_offline", "streak", "best_streak")


@pytest.fixture(autouse=True)
def one_deal(fixed_deal, monkeypatch):
    monkeypatch.setattr("service.hints.dealing._distance", lambda *_: 0)  # Any rating will do.


@pytest.fixture
def win(app, admin):
    """The events that win a game of Sleeping Jacks."""
    return as_events(winning_moves(admin, deal(sign_in(app), JACKS)))


def counts(player):
    (record,) = all_pages(player, f"{ME}/records")
    return tuple(record[name] for name in COUNTS)


def ids(player, **query):
    return {f"/v2/games/{game['id']}" for game in all_pages(player, "/v2/games", **query)}


@pytest.mark.both_databases
def test_a_game_takes_its_place_by_its_first_move(
    app, make_app, player, win, wait, database_url, tmp_path
):
    guest = sign_in(app)
    # Dealt in this order, and played in the order: first, second, online, lost, last.
    last, second, first = (take(player, JACKS) for _ in range(3))
    lost = take(guest, JACKS)
    wait(1000)
    online = deal(player, JACKS)
    ok(player.post(f"{online}/moves/batch", json={"moves": [each["move"] for each in win]}))
    wait(1000)
    ok(sync(player, last, timed([RESTART], 1990) + timed(win[:1], 300)))
    assert counts(player) == (2, 1, 1, 0, 1, 1)
    ok(sync(player, last, timed(win[1:], 298, gap=2), 2))
    ok(sync(player, first, timed(win, 1900)))
    for _ in range(2):
        ok(sync(player, second, timed(win, 1500, gap=3)))
    assert counts(player) == (4, 4, 3, 3, 4, 4)

    ok(sync(guest, lost, timed([win[0], RESIGN], 500)))
    code = ok(player.post(f"{ME}/link-codes"))["code"]
    ok(guest.post("/v2/tokens", json={"link_code": code, "merge_guest": True}))
    player.delete(first)
    assert counts(player) == (5, 4, 4, 3, 1, 3)
    held = ok(player.get(f"{ME}/export"))
    assert held["records"][0]["best_seconds"] == len(win) - 1
    assert [game["offline"] for game in held["deleted_games"]] == [True]
    assert [game["offline"] for game in held["games"]] == [True, True, True, False]

    export, other = games(database_url, "export").stdout, f"sqlite:///{tmp_path}/other.db"
    for url in (other, other, database_url):
        assert games(url, "import", stdin=export).exit_code == 0
        assert games(url, "verify").exit_code == 0
    moved = sign_in(make_app(database_url=other), player.token)
    assert counts(moved) == counts(player) == (5, 4, 4, 3, 1, 3)
    assert ok(moved.get(last)) == ok(player.get(last))


@pytest.mark.both_databases
def test_an_import_does_not_bring_back_a_deal_that_was_played_and_deleted(
    player, wait, database_url, make_app, tmp_path
):
    path, other = take(player), f"sqlite:///{tmp_path}/other.db"
    in_hand = games(database_url, "export").stdout
    games(other, "import", stdin=in_hand)
    elsewhere = sign_in(make_app(database_url=other), player.token)
    wait(100)
    ok(sync(player, path, timed([DRAWN], 50)))
    ok(sync(elsewhere, path, timed([DRAWN, RESIGN], 20)))
    player.delete(path)
    played_otherwise = games(other, "export").stdout
    elsewhere.delete(path)
    for export in (in_hand, played_otherwise, games(other, "export").stdout):
        assert "left out" in games(database_url, "import", stdin=export).output
    assert (ids(player), counts(player)[0]) == (set(), 1)


def test_the_feed_tells_of_them_and_a_chosen_deal_counts_for_nothing(app, player, win, wait):
    paths = take(player, JACKS), take(player, JACKS, seed="1")
    wait(1000)
    for path in paths:
        ok(sync(player, path, timed([win[0] | {"hinted": True}, RESTART, *win], 900, gap=2)))
    told = ok(sign_in(app, READ_TOKEN).get("/v2/feed"))["items"]
    names = ("offline", "counts_for_record", "seconds", "hints_used", "undos_used")
    assert [[item[name] for name in names] for item in told if item["type"] == "game_won"] == [
        [True, counted, 2 * (len(win) + 1), 1, 1] for counted in (True, False)
    ]
    assert counts(player) == (1, 1, 1, 1, 1, 1)
    assert [each["won"] for each in ok(player.get("/v2/stats"))["items"] if each["played"]] == [1]
    for path in paths:
        refused = player.post("/v2/challenges", json={"from_game": path[-24:]})
        assert (refused.status_code, "offline" in refused.json()["detail"]) == (422, True)


@pytest.mark.both_databases
def test_deals_in_hand_count_for_nothing_and_can_be_pruned(player, admin, database_url, wait):
    in_hand = {take(player), take(player, seed="1"), take(player, "spider")}
    begun, fresh = take(player), deal(player)
    ok(player.post(f"{begun}/moves", json=DRAW))
    ok(sync(player, begun, [RESTART], 1))
    assert (ids(player, started=True), ids(player, started=False)) == ({begun}, {fresh, *in_hand})
    for order in ("newest", "last_played"):
        assert ids(player, unfinished=True, order=order) == {begun, fresh}

    assert counts(player) == (1, 0, 1, 0, 0, 0)
    stats = {each["variant"]: each for each in ok(player.get("/v2/stats"))["items"]}
    assert (stats["klondike"]["played"], stats["spider"]["best_score"]) == (2, None)
    for query in ({}, {"player_id": ok(player.get(ME))["id"]}):
        overview = ok(admin.get("/v2/admin/stats", params=query))
        assert [sum(each["games"] for each in overview[n]) for n in ("items", "days")] == [2, 2]
    for flags, listed in (([], 2), (["--include-unplayed"], 5)):
        query = {"include_unplayed": True} if flags else {}
        assert len(list(all_pages(admin, "/v2/admin/games", **query))) == listed
        assert len(games(database_url, "list", "--json", *flags).stdout.splitlines()) == listed
    assert "Checked 5 games" in games(database_url, "verify").stdout

    wait(10 * DAY)
    newer = take(player)
    assert "3 games" in games(database_url, "prune", "--unplayed", "--idle-days=5", "--yes").stdout
    assert ids(player) == {begun, fresh, newer}


def test_a_plain_prune_spares_offline_games_whose_moves_may_be_unsent(player, database_url, wait):
    unplayed, begun, over = take(player, seed="1"), take(player), take(player)
    ok(player.post(f"{begun}/moves", json=DRAW))
    ok(player.post(f"{over}/resign"))
    deal(player)
    wait(10 * DAY)
    prune = (database_url, "prune", "--idle-days=5", "--yes")
    assert "Removed 2 games" in games(*prune).stdout
    assert ids(player) == {unplayed, begun}
    online = deal(player)
    wait(10 * DAY)
    assert "Removed 2 games" in games(*prune, "--unsynced").stdout
    assert ids(player) == {online}


@pytest.mark.both_databases
def test_idle_guests_are_pruned(app, database, database_url, run_sql, wait):
    names = ("idle", "unplayed", "begun", "account", "visitor", "entrant", "maker")
    clients = {name: sign_in(app) for name in names}
    known = {name: ok(client.get(ME))["id"] for name, client in clients.items()}
    ok(clients["idle"].post(f"{take(clients['idle'])}/resign"))
    take(clients["unplayed"])
    ok(clients["begun"].post(f"{take(clients['begun'])}/moves", json=DRAW))
    run_sql(
        "INSERT INTO identities (issuer, subject, player_id, created_at, is_anonymous) VALUES "
        f"('a', 'b', '{known['account']}', 0, false), ('a', 'c', '{known['idle']}', 0, true)"
    )
    made = clients["maker"].post("/v2/challenges", json={"variant": JACKS}).headers["Location"]
    clients["entrant"].delete(clients["entrant"].post(f"{made}/games").headers["Location"])
    wait(6 * DAY)
    ok(clients["visitor"].get(ME))
    wait(3600)

    def prune(*flags):
        said = games(database_url, "prune", "--guests", "--idle-days=2", *flags).output
        left = {row.id for row in run_sql("SELECT id FROM players")}
        return said, [name for name in names if known[name] not in left]

    said, gone = prune()
    assert ("remove 1 guest " in said, "Sparing 2 guests" in said, gone) == (True, True, [])
    said, gone = prune("--yes", "--variant=klondike")
    assert ("takes no filter" in said, gone) == (True, [])
    idleness = pruning.Idleness(clock.now() - 2 * clock.DAY, None)
    assert not pruning.remove_if_idle(database, known["visitor"], idleness)
    for count, flags in enumerate(([], ["--unplayed"], ["--unsynced"]), 1):
        assert prune("--yes", *flags)[1] == list(names[:count])
    told = ok(sign_in(app, READ_TOKEN).get("/v2/feed"))["items"]
    deleted = [item["player_id"] for item in told if item["type"] == "player_deleted"]
    assert deleted == [known[name] for name in names[:3]]
    assert games(database_url, "verify").exit_code == 0


@pytest.mark.both_databases
def test_offline_practice_is_in_the_calendar_from_its_first_event(player, wait, database_url):
    daily = ok(player.get("/v2/challenges/daily", params={"variant": JACKS}))
    wait(2 * DAY)

    def practise():
        dealt = player.post(f"/v2/challenges/{daily['id']}/practice", json={"offline": True})
        return dealt.headers["Location"]

    def day():
        query = {"variant": JACKS, "month": daily["date"][:7]}
        days = ok(player.get("/v2/challenges/calendar", params=query))["items"]
        return next((it["state"], it["game_id"]) for it in days if it["date"] == daily["date"])

    synced, played_online = practise(), practise()
    assert day() == ("none", None)
    ok(sync(player, synced, [RESTART]))
    practise()
    assert day() == ("played", synced[-24:])
    ok(player.post(f"{played_online}/resign"))
    assert day() == ("played", played_online[-24:])
    assert games(database_url, "verify").exit_code == 0


@pytest.mark.both_databases
def test_offline_practice_needs_a_closed_challenge_and_is_only_ever_won_late(
    player, admin, wait, database_url, run_sql
):
    daily = ok(player.get("/v2/challenges/daily", params={"variant": JACKS}))
    path = f"/v2/challenges/{daily['id']}"
    attempt = player.post(f"{path}/games").headers["Location"]
    assert problem(sync(player, attempt, [RESIGN])) == (409, "not_offline")
    ok(player.post(f"{attempt}/resign"))
    refused = player.post(f"{path}/practice", json={"offline": True})
    assert problem(refused) == (409, "deal_is_secret")
    assert problem(player.post(f"{path}/games", json={"offline": True}))[0] == 422
    key = {"Idempotency-Key": "practice"}
    assert ok(player.post(f"{path}/practice", headers=key))["deck"] is None
    assert problem(player.post(f"{path}/practice", json={"offline": True}, headers=key))[0] == 422

    wait(2 * DAY)
    dealt = player.post(f"{path}/practice", json={"offline": True})
    game = dealt.headers["Location"]
    assert (len(dealt.json()["deck"]), dealt.json()["practice"]) == (32, True)
    # By the client's clock, it is won while the challenge was open.
    assert (
        ok(sync(player, game, timed(as_events(winning_moves(admin, game)), 2 * DAY)))["status"]
        == "won"
    )
    month = ok(
        player.get("/v2/challenges/calendar", params={"variant": JACKS, "month": daily["date"][:7]})
    )
    assert {day["date"]: day["state"] for day in month["items"]}[daily["date"]] == "won_late"
    assert ok(player.get(f"{path}/leaderboard"))["items"] == []
    assert (ok(player.get(ME))["daily_streak"], ok(player.get(f"{ME}/records"))["items"]) == (0, [])
    assert games(database_url, "verify").exit_code == 0

    run_sql("UPDATE games SET is_offline = true")
    assert f"game {attempt[-24:]} is offline" in games(database_url, "verify").stdout
