import pytest

from service.engine.history import MAX_EVENTS
from tests.support.player import DRAW, all_pages, deal, ok, problem
from tests.support.reference import create_body, json_moves, row_about


@pytest.mark.parametrize("variant", ["klondike", "sleeping-jacks"])
@pytest.mark.both_databases
def test_a_game_is_played_to_a_win_which_is_final(player, variant):
    row = row_about("a win", variant)
    path = deal(player, **create_body(row, moves=0))
    for move in json_moves(row["moves"]):
        game = ok(player.post(f"{path}/moves", json=move))
    assert (game["status"], game["score"], game["legal_moves"]) == ("won", row["score"], [])
    assert not (game["can_undo"] or game["can_redo"] or game["can_finish"])
    for action in ("undo", "redo", "restart", "resign", "finish"):
        assert problem(player.post(f"{path}/{action}")) == (409, "game_over")
    assert problem(player.post(f"{path}/moves", json=move)) == (409, "game_over")
    assert ok(player.get(f"{path}/hint"))["move"] is None


@pytest.mark.both_databases
def test_undo_redo_and_restart_each_add_one_version(player):
    path = deal(player, seed=1, moves=[DRAW] * 3)

    def send(action, **body):
        game = ok(player.post(f"{path}/{action}", json=body))
        return game["version"], game["move_count"], game["can_undo"], game["can_redo"]

    assert send("undo", steps=2) == (4, 1, True, True)
    assert problem(player.post(f"{path}/undo", json={"steps": 10**30})) == (409, "nothing_to_undo")
    assert problem(player.post(f"{path}/redo", json={"steps": 3})) == (409, "nothing_to_redo")
    assert send("restart") == (5, 0, False, True)
    assert send("restart") == (6, 0, False, True)
    assert send("redo", steps=3) == (7, 3, True, False)
    assert send("undo") == (8, 2, True, True)
    assert send("moves", **DRAW) == (9, 3, True, False)
    assert send("resign") == (10, 3, False, False)
    history = list(all_pages(player, f"{path}/history", limit=3))
    assert [event["version"] for event in history] == list(range(1, 11))
    assert [(event["type"], event["steps"]) for event in history[2:8]] == [
        ("move", None), ("undo", 2), ("restart", 1), ("restart", 0), ("redo", 3), ("undo", 1)
    ]  # fmt: skip
    assert history[0]["move"] == {**DRAW, "count": 3}


def test_a_lost_game_still_takes_moves_and_undo(player):
    path = deal(player, **create_body(row_about("a dead end")))
    game = ok(player.get(path))
    assert game["status"] == ok(player.get("/v2/games"))["items"][0]["status"] == "lost"
    assert ok(player.post(f"{path}/moves", json=game["legal_moves"][0]))["status"] == "lost"
    assert ok(player.post(f"{path}/undo", json={"steps": 2}))["status"] == "playing"


def test_an_illegal_move_names_its_rule_and_changes_nothing(player):
    path = deal(player, seed=1)
    reply = player.post(f"{path}/moves", json={**DRAW, "count": 10**30})
    assert (*problem(reply), reply.json()["reason"]) == (409, "illegal_move", "wrong_count")
    assert ok(player.get(path))["version"] == 0


def test_a_move_is_read_as_people_send_it(player):
    typed = '{"From": " Column 7 ", "to": "FOUNDATION", "count": 1.0}'
    for encoding in ("utf-8", "utf-8-sig", "utf-16"):
        form = {"Content-Type": "application/x-www-form-urlencoded"}
        reply = player.post(
            f"{deal(player, seed=1)}/moves", content=typed.encode(encoding), headers=form
        )
        assert ok(reply)["played"][0]["cards"] == ["AS"]


def test_etags_guard_reads_and_changes(player):
    path = deal(player)
    assert player.get(path, headers={"If-None-Match": 'W/"0"'}).status_code == 304
    for version, tag in enumerate(['"0"', 'W/"1"', '"9", "2"', "*", "4"], 1):
        reply = player.post(f"{path}/moves", json=DRAW, headers={"If-Match": tag})
        assert reply.headers["ETag"] == f'"{version}"'
    for tag in ('"4"', 'W/"4"', "nonsense"):
        stale = player.post(f"{path}/undo", headers={"If-Match": tag})
        assert (*problem(stale), stale.json()["version"]) == (412, "stale_version", 5)
    fresh = player.get(path, headers={"If-None-Match": '"0"'})
    assert (ok(fresh)["version"], fresh.headers["Cache-Control"]) == (5, "private, no-cache")


@pytest.mark.both_databases
def test_a_full_game_can_only_be_resigned(player):
    one_pass = [DRAW] * 8 + [{"from": "waste", "to": "stock"}]
    path = deal(player, seed=1, moves=(one_pass * MAX_EVENTS)[: MAX_EVENTS - 1])
    assert problem(player.post(f"{path}/moves/batch", json={"moves": [DRAW] * 2})) == (
        409,
        "history_full",
    )
    ok(player.post(f"{path}/moves", json=DRAW))
    assert problem(player.post(f"{path}/undo")) == (409, "history_full")
    assert ok(player.post(f"{path}/resign"))["version"] == MAX_EVENTS + 1
