"""The recipe in docs/feed.md, run as it is written, against each way to be paid wrongly."""

import sqlite3
from contextlib import closing

import httpx
import pytest

from tests.support import levels
from tests.support.offline import READ_TOKEN
from tests.support.player import DRAW, connect, deal, follow_hints, ok, play, sign_in, winning_moves
from tests.support.reference import ROOT

JACKS, ME, DAY = "sleeping-jacks", "/v2/players/me", 86_400
RECIPE = (ROOT / "docs" / "feed.md").read_text().split("```python\n")[1].split("```")[0]


@pytest.fixture
def app(make_app):
    return make_app(read_token=READ_TOKEN, rate_limit="off", search_seconds=20)


@pytest.fixture
def coins(app, tmp_path, monkeypatch):
    """Runs the recipe, and gives these players' balances. Nobody else may have one."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("SOLITAIRE_READ_TOKEN", READ_TOKEN)
    monkeypatch.setattr(httpx, "get", connect(app).get)

    def run(*clients):
        exec(RECIPE, names := {})
        names["db"].close()
        with closing(sqlite3.connect("coins.db")) as db:
            balances = dict(db.execute("SELECT player, coins FROM balances"))
        found = [balances.pop(id_of(client), 0) for client in clients]
        assert not balances
        return found

    return run


@pytest.fixture
def told(app):
    """Gives a game's items."""

    def items(game):
        page = ok(sign_in(app, READ_TOKEN).get("/v2/feed?limit=200"))
        return [item for item in page["items"] if item.get("game_id") == game[-24:]]

    return items


@pytest.fixture
def daily(player, wait):
    return ok(player.get("/v2/challenges/daily", params={"variant": JACKS}))


def id_of(client):
    return ok(client.get(ME))["id"]


def enter(client, challenge, how="games"):
    return client.post(f"/v2/challenges/{challenge['id']}/{how}").headers["Location"]


def merge(guest, account):
    code = ok(account.post(f"{ME}/link-codes"))["code"]
    ok(guest.post("/v2/tokens", json={"link_code": code, "merge_guest": True}))


def strike(admin, challenge, client, struck=True):
    entry = f"/v2/admin/challenges/{challenge['id']}/entries/{id_of(client)}"
    assert admin.patch(entry, json={"struck": struck}).is_success


def test_a_self_made_challenge_pays_nothing_and_an_event_pays(player, admin, coins, told):
    body = {"variant": "klondike", "goal": {"cards": 1}, "allow": {"hints": "all"}}
    own = enter(player, ok(player.post("/v2/challenges", json=body)))
    assert follow_hints(player, own)["status"] == "won"
    assert (told(own)[-1]["kind"], told(own)[-1]["ranked"]) == ("challenge", True)
    assert coins(player) == [0]
    event = ok(admin.post("/v2/admin/challenges", json={"title": "Cup", **levels.ONE_UP}))
    play(player, enter(player, event), [levels.UP])
    play(player, enter(player, event, "practice"), [levels.UP])
    assert coins(player) == [100]


def test_a_daily_pays_for_the_win_that_is_on_its_board(
    app, player, admin, daily, coins, told, wait
):
    late, retrying, banned = (sign_in(app) for _ in range(3))
    game, overdue = enter(player, daily), enter(late, daily)
    win = winning_moves(admin, game)
    wait(7)
    play(player, game, win[:1])
    ok(player.post(f"{game}/undo"))
    play(player, game, win)
    ok(retrying.post(f"{enter(retrying, daily)}/resign"))
    play(retrying, retry := enter(retrying, daily, "practice"), win)
    ok(admin.patch(f"/v2/admin/players/{id_of(banned)}", json={"banned": True}))
    play(banned, enter(banned, daily), win)
    wait(3 * DAY)
    play(late, overdue, win)
    assert coins(player, late, retrying, banned) == [100, 0, 0, 0]

    [place] = ok(player.get(f"/v2/challenges/{daily['id']}/leaderboard"))["items"]
    started, won = told(game)
    assert (started["type"], started["kind"]) == ("game_started", "daily")
    assert (won["daily"], won["difficulty"]) == (daily["date"], daily["difficulty"])
    assert (won["ranked_moves"], won["ranked_seconds"]) == (place["moves"], place["seconds"])
    assert (won["moves"], place["moves"], place["seconds"]) == (len(win), len(win) + 1, 7)
    for path, kind in ((overdue, "daily"), (retry, "practice")):
        unranked = {"kind": kind, "daily": daily["date"], "ranked": False, "ranked_moves": None}
        assert unranked.items() <= told(path)[-1].items()
    for struck, balance in ((True, 0), (False, 100)):
        strike(admin, daily, player, struck)
        assert coins(player) == [balance]


@pytest.mark.both_databases
def test_a_merge_leaves_only_the_first_attempt_paid(app, player, admin, daily, coins):
    guest, scout, informed = (sign_in(app) for _ in range(3))
    win = winning_moves(admin, scouted := enter(scout, daily))
    ok(scout.post(f"{scouted}/resign"))
    for client in (guest, player, informed):
        play(client, enter(client, daily), win)
    assert coins(guest, player, informed) == [100, 100, 100]
    merge(guest, player)
    merge(scout, informed)
    assert coins(player, informed) == [100, 0]
    strike(admin, daily, player)
    assert coins(player) == [0]


def test_a_level_pays_once_for_each_star(app, player, admin, coins, told):
    pack, guest = levels.publish(admin), sign_in(app)
    hinted = levels.win(player, pack, hint=True)
    level = {"kind": "level", "pack_id": pack[-24:], "level": 1, "stars": 1}
    assert level.items() <= told(hinted["id"])[-1].items()
    for _ in range(2):
        levels.win(guest, pack)
    assert coins(player, guest) == [10, 30]
    merge(guest, player)
    assert coins(player) == [30]
    player.delete(ME)
    assert coins() == []


def test_only_an_unaided_online_private_game_pays(player, admin, coins, told, fixed_deal):
    win = winning_moves(admin, hinted := deal(player, JACKS))
    ok(player.get(f"{hinted}/hint"))
    for game in (hinted, deal(player, JACKS, offline=True)):
        play(player, game, win)
    own = deal(player, JACKS, seed="1", moves=win)
    assert [(each["type"], each["kind"]) for each in told(own)] == [
        ("game_started", "own_deal"),
        ("game_won", "own_deal"),
    ]
    assert coins(player) == [0]
    for _ in range(2):
        play(player, game := deal(player, JACKS), win)
    assert (told(game)[-1]["kind"], coins(player)) == ("private", [5])


def test_a_game_starts_once(player, told):
    game = deal(player)
    assert told(game) == []
    for step, body in (("moves", DRAW), ("restart", {}), ("moves", DRAW)):
        ok(player.post(f"{game}/{step}", json=body))
    assert [item["type"] for item in told(game)] == ["game_started"]


def test_a_stand_in_names_its_day_and_pays_nothing(player, admin, daily, coins, told):
    game = deal(player, JACKS, offline=True, daily=daily["date"])
    play(player, game, winning_moves(admin, game))
    won = told(game)[-1]
    assert (won["type"], won["kind"], won["daily"]) == ("game_won", "private", daily["date"])
    assert (won["ranked"], coins(player)) == (False, [0])
