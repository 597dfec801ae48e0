"""What long games may cost, and what is said of one that is nearly full."""

import time

import pytest

from service.engine.game import Game
from service.engine.history import MAX_EVENTS
from service.rows import GameFilter
from service.storage import archive
from service.usecases import work
from tests.support.player import DRAW, deal, ok, problem, sign_in

ONE_PASS = [DRAW] * 8 + [{"from": "waste", "to": "stock"}]
LIMITED = (429, "rate_limited")


def passes(events):
    return (ONE_PASS * events)[:events]


def long_game(events=9990, **more):
    return {"variant": "klondike", "seed": 1, "moves": passes(events), **more}


def test_work_is_charged_before_it_is_done(make_app, monkeypatch):
    app = make_app(work_per_minute=1)
    player, other = sign_in(app), sign_in(app)
    key = {"Idempotency-Key": "once"}
    path = player.post("/v2/games", json=long_game(), headers=key).headers["Location"]
    short = deal(player, seed=1)
    assert ok(player.post(f"{short}/moves/batch", json={"moves": ONE_PASS}))["version"] == 9
    assert ok(other.post("/v2/games", json=long_game()))["version"] == 9990

    monkeypatch.delattr(Game, "__init__")  # Any replay would now be a 500.
    for reply in (
        player.post("/v2/games", json=long_game()),
        player.post("/v2/games", json=long_game(), headers=key),
        player.post(f"{short}/moves/batch", json={"moves": [*passes(900), {"from": "x"}]}),
        player.get(path),
    ):
        assert problem(reply) == LIMITED


def test_new_players_do_not_multiply_an_addresss_work(make_app):
    app = make_app(work_per_minute=1)
    replies = [sign_in(app).post("/v2/games", json=long_game(900)) for _ in range(5)]
    assert [reply.status_code for reply in replies] == [201] * 4 + [429]


@pytest.mark.both_databases
def test_a_player_stores_only_so_much(make_app):
    app = make_app(events_per_player=1000)
    player = sign_in(app)
    large, small = deal(player, **long_game(900)), deal(player, seed=1)
    for refused in (
        player.post("/v2/games", json=long_game(90)),
        player.post(f"{small}/moves/batch", json={"moves": passes(900)}),
    ):
        assert problem(refused) == (409, "history_full")
        assert "1,000 events" in refused.json()["detail"]
    assert deal(sign_in(app), **long_game(2000)), "a player's only game may be of any length"
    player.delete(large)
    assert ok(player.post(f"{small}/moves/batch", json={"moves": passes(900)}))["version"] == 900


@pytest.mark.both_databases
def test_games_are_removed_in_batches_of_a_bounded_size(player, database):
    for events in (9990, 9990, 9990, 9990, 9, 9):
        deal(player, **long_game(events))
    assert list(archive.remove_in_batches(database, GameFilter())) == [3, 3]


@pytest.mark.parametrize("mode", ["perfect", "fair"])
def test_a_hint_promises_no_win_that_does_not_fit(make_app, mode):
    player = sign_in(make_app(search_seconds=20))
    path = deal(player, **long_game(MAX_EVENTS - 10))
    hint = ok(player.get(f"{path}/hint", params={"mode": mode}))
    assert (hint["verdict"], hint["moves_to_win"], hint["win_chance"]) == ("unknown", None, None)
    assert ok(player.get(f"{path}/solution")) == {"verdict": "unknown", "moves": []}
    assert ok(player.get(f"{path}/solution?version=0"))["verdict"] == "winnable"
    ok(player.post(f"{path}/moves", json=hint["move"]))


def test_a_full_game_offers_nothing_but_resigning(player):
    path = deal(player, **long_game(MAX_EVENTS - 1))
    game = ok(player.post(f"{path}/undo"))
    assert (game["can_undo"], game["can_redo"], game["legal_moves"]) == (False, False, [])
    hint = ok(player.get(f"{path}/hint"))
    assert (hint["move"], hint["messages"][0]["key"]) == (None, "game.full")
    assert ok(player.post(f"{path}/resign"))["status"] == "resigned"


@pytest.fixture
def back_and_forth(player):
    """A short history whose events cover 240,000 moves."""
    path = deal(player, seed=1, offline=True)
    events = [{"type": "move", "move": move} for move in passes(400)]
    events += [{"type": "restart"}, {"type": "redo", "steps": 400}] * 299
    ok(player.post(f"{path}/events", json={"from_version": 0, "events": events}))
    return path


def test_a_page_of_history_stays_near_a_megabyte(player, back_and_forth):
    page, versions = {"next_cursor": ""}, []
    for _ in range(3):
        query = {"limit": 500, "cursor": page["next_cursor"]}
        reply = player.get(f"{back_and_forth}/history", params=query)
        assert 300_000 < len(reply.content) < 1_200_000
        page = ok(reply)
        versions += [event["version"] for event in page["items"]]
    assert versions == list(range(1, len(versions) + 1))
    assert len(page["items"][-1]["played"] + page["items"][-1]["undone"]) == 400


def test_effects_are_paid_for_before_they_are_made(make_app, player, back_and_forth, monkeypatch):
    limited = sign_in(make_app(work_per_minute=1), player.token)
    ok(limited.get(f"{back_and_forth}/history?limit=500"))
    ok(limited.get(back_and_forth))
    monkeypatch.delattr(Game, "apply")
    assert problem(limited.get(f"{back_and_forth}/history?limit=500")) == LIMITED
    assert problem(limited.post(f"{back_and_forth}/restart")) == LIMITED


@pytest.mark.both_databases
def test_reading_many_games_is_paid_for_first(make_app, player, monkeypatch):
    limited = sign_in(make_app(work_per_minute=1), player.token)
    monkeypatch.setattr(work, "_FREE_ROWS", 2)
    monkeypatch.setattr(work, "_ROW_READ", 1000)
    asked = ("games?order=last_played", "games?status=won", "stats", "challenges")
    for _ in range(3):
        assert {limited.get(f"/v2/{path}").status_code for path in asked} == {200}
        made = ok(player.post("/v2/challenges", json={"variant": "tripeaks"}))
        ok(player.post(f"/v2/challenges/{made['id']}/games"))
    ok(limited.get("/v2/stats"))
    for path in (*asked, "players/me/export"):
        assert problem(limited.get(f"/v2/{path}")) == LIMITED
    assert problem(limited.post("/v2/games", json={"variant": "tripeaks"})) == LIMITED
    ok(limited.get("/v2/games"))


def test_requests_that_cost_more_than_a_minutes_work_are_limited_by_the_hour(make_app, monkeypatch):
    player = sign_in(make_app(work_per_minute=150))
    path, now = deal(sign_in(make_app(), player.token), **long_game(5000)), time.monotonic()
    replies = []
    for minutes in (0, 2, 4, 6, 61):
        monkeypatch.setattr(time, "monotonic", lambda minutes=minutes: now + 60 * minutes)
        replies.append(player.get(path).status_code)
    assert replies == [200, 200, 429, 429, 200]
