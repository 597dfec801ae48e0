"""What a game allows, and what it counts: hints, undos and time."""

import pytest

from service.usecases import hints
from tests.support.commands import games
from tests.support.player import DRAW, all_pages, deal, ok, problem, sign_in
from tests.support.reference import create_body, row_about


def test_a_game_can_forbid_undo(player):
    path = deal(player, seed=1, moves=[DRAW], allow={"undo": False})
    game = ok(player.get(path))
    assert (game["allow"], game["can_undo"]) == ({"undo": False, "hints": "all"}, False)
    for action in ("undo", "restart"):
        assert problem(player.post(f"{path}/{action}")) == (403, "undo_disabled")
    assert ok(player.get(path)) == game


@pytest.mark.parametrize(
    ("server", "game", "statuses"),
    [
        ("all", None, [200, 200, 200]),
        ("all", " Fair", [403, 200, 403]),
        ("all", "none", [403, 403, 403]),
        ("fair", "all", [403, 200, 403]),
    ],
)
def test_a_game_can_allow_fewer_hints_than_the_server(make_app, server, game, statuses):
    player = sign_in(make_app(hints=server))
    path = deal(player, seed=1, allow={"hints": game})
    asked = [player.get(f"{path}/{route}") for route in ("hint", "hint?mode=fair", "solution")]
    assert [reply.status_code for reply in asked] == statuses
    assert ok(player.post(f"{path}/moves", json=DRAW))["hints_used"] == (200 in statuses)


@pytest.mark.both_databases
def test_counts_are_a_function_of_the_version(player, wait, database_url, tmp_path, make_app):
    path = deal(player, seed=1)
    then = [ok(player.get(path))]
    steps = [
        (["hint", "hint?mode=fair", "solution"], 500, "moves", DRAW),
        ([], 7.5, "moves", DRAW),
        (["solution?version=0"], 3600, "undo", {"steps": 2}),
        ([], 0.5, "redo", {}),
        (["hint"], 1, "restart", {}),
    ]
    replies = []
    for number, (routes, seconds, action, body) in enumerate(steps):
        for route in routes:
            ok(player.get(f"{path}/{route}"))
        assert ok(player.get(path)) == then[-1]
        wait(seconds)
        key = {"Idempotency-Key": str(number)}
        replies.append(ok(player.post(f"{path}/{action}", json=body, headers=key)))
        then.append(ok(player.get(path)))
    counted = [(game["hints_used"], game["undos_used"], game["play_seconds"]) for game in then]
    assert counted == [(0, 0, 0), (1, 0, 0), (1, 0, 7), (2, 1, 127), (2, 1, 128), (3, 2, 129)]

    player.get(f"{path}/hint")
    moved = f"sqlite:///{tmp_path}/moved.db"
    assert games(moved, "import", stdin=games(database_url, "export").stdout).exit_code == 0
    for client in (player, sign_in(make_app(database_url=moved), player.token)):
        assert [ok(client.get(path, params={"version": n})) for n in range(6)] == then
        retried = client.post(f"{path}/moves", json=DRAW, headers={"Idempotency-Key": "1"})
        assert ok(retried) == replies[1]
        assert ok(client.post(f"{path}/resign"))["hints_used"] == 4


def test_a_refused_hint_is_not_counted(make_app):
    player = sign_in(make_app(searches_per_minute=1))
    path = deal(player, winnable=True)
    assert problem(player.get(f"{path}/solution")) == (409, "deal_is_secret")
    other = deal(player, seed=1)
    assert problem(player.get(f"{other}/hint")) == (429, "rate_limited")
    assert [ok(player.post(f"{p}/moves", json=DRAW))["hints_used"] for p in (path, other)] == [0, 0]


@pytest.mark.both_databases
def test_a_hint_that_a_move_overtakes_is_for_the_new_version(player, monkeypatch):
    path, real, overtaking = deal(player, seed=1), hints.fair_hint, []

    def move_meanwhile(*arguments):
        overtaking.append(ok(player.post(f"{path}/moves", json=DRAW)))
        return real(*arguments)

    monkeypatch.setattr(hints, "fair_hint", move_meanwhile)
    assert ok(player.get(f"{path}/hint?mode=fair"))["version"] == 1
    assert [game["hints_used"] for game in overtaking] == [0, 1]
    assert [ok(player.get(f"{path}?version={n}"))["hints_used"] for n in (1, 2)] == [0, 1]


@pytest.mark.both_databases
def test_a_move_that_a_hint_overtakes_counts_it(player, database, monkeypatch):
    path, write = deal(player, seed=1), database.write

    def hint_first():
        monkeypatch.undo()
        ok(player.get(f"{path}/hint"))
        return write()

    monkeypatch.setattr(database, "write", hint_first)
    assert ok(player.post(f"{path}/moves", json=DRAW))["hints_used"] == 1


@pytest.mark.both_databases
def test_the_game_to_resume_is_the_unfinished_one_played_last(player):
    playing, resigned, newest = (deal(player) for _ in range(3))
    lost = deal(player, **create_body(row_about("a dead end")))
    player.post(f"{playing}/moves", json=DRAW)
    player.post(f"{resigned}/resign")

    def listed(**query):
        return [
            f"/v2/games/{game['id']}" for game in all_pages(player, "/v2/games", limit=1, **query)
        ]

    assert listed(unfinished="true", order="last_played") == [playing, lost, newest]
    assert listed(unfinished="True", order="newest") == [lost, newest, playing]
    assert listed(order="Last_Played")[0] == listed(unfinished="false")[0] == resigned
