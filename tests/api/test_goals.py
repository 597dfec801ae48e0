import json

import pytest

from service.games import new_game
from tests.support.admin import signed_in, submit
from tests.support.commands import games, invoke
from tests.support.offline import DRAWN, sync, take
from tests.support.player import DRAW, deal, ok, play, problem

ACE_UP = {"from": "column7", "to": "spades", "count": 1}  # In Klondike's seed 1.
TAKE_ONE = {"variant": "tripeaks", "goal": {"cards": 1}}


def take_a_card(player, path):
    game = ok(player.get(path))
    while game["status"] == "playing":
        game = ok(player.post(f"{path}/moves", json=game["legal_moves"][-1]))
    return game


def test_a_game_shows_its_goal_and_its_progress(player):
    goal = {"cards": 1, "rank": "A", "max_moves": 2}
    path = deal(player, seed=1, goal=goal | {"rank": "ace", "score": None})
    game = play(player, path, [DRAW, DRAW])
    assert (game["goal"], game["progress"]) == (goal, {"cards": 0, "moves_left": 0})
    assert (game["status"], game["legal_moves"]) == ("lost", [])
    assert player.post(f"{path}/moves", json=ACE_UP).json()["reason"] == "goal_missed"
    ok(player.post(f"{path}/undo"))
    assert ok(player.post(f"{path}/moves", json=ACE_UP))["status"] == "won"
    assert ok(player.get("/v2/games"))["items"][0]["goal"] == goal


def test_a_setup_is_part_of_the_deal_and_of_its_export(player):
    path = deal(player, seed=1, setup=[ACE_UP | {"to": "auto"}], goal={"cards": 9}, moves=[DRAW])
    export, game = ok(player.get(f"{path}/export")), ok(player.get(path))
    assert (export["setup"], export["goal"]) == ([ACE_UP], {"cards": 9})
    assert ok(player.post("/v2/games", json=export))["piles"] == game["piles"]
    game = ok(player.post(f"{path}/restart"))
    assert (game["progress"]["cards"], game["score"], game["can_undo"]) == (1, 0, False)


@pytest.mark.parametrize(
    ("body", "field"),
    [
        ({"goal": {"score": 0}}, "goal"),
        ({"goal": {"score": 0}, "winnable": True}, "goal"),
        ({"goal": {"cards": 53}, "difficulty": "easy"}, "goal.cards"),
        ({"variant": "spider", "goal": {"max_moves": 50}}, "goal.max_moves"),
        ({"variant": "spider", "goal": {"cards": 13, "max_moves": 1}}, "goal.max_moves"),
        ({"setup": [DRAW]}, "setup"),
        ({"seed": 1, "setup": [ACE_UP, ACE_UP]}, "setup.1"),
    ],
)
def test_a_bad_goal_or_setup_is_named(player, body, field):
    reply = player.post("/v2/games", json={"variant": "klondike", **body})
    assert (reply.status_code, reply.json()["errors"][0]["field"]) == (422, field)


def test_the_server_passes_over_a_deal_that_meets_the_goal_as_it_lies(player, monkeypatch):
    def first_card(path):
        piles = ok(player.get(path))["piles"]
        return next(pile["cards"][0] for pile in piles if pile["kind"] == "foundation")

    rank = first_card(deal(player, "golf", seed=1))[0]
    monkeypatch.setattr("service.hints.dealing.random_seed", iter("1123").__next__)
    assert first_card(deal(player, "golf", goal={"cards": 1, "rank": rank}))[0] != rank


@pytest.mark.both_databases
def test_a_game_with_a_goal_counts_for_no_record(player):
    assert take_a_card(player, deal(player, **TAKE_ONE))["status"] == "won"
    assert ok(player.get("/v2/players/me/records"))["items"] == []
    assert not any(each["played"] for each in ok(player.get("/v2/stats"))["items"])


def test_an_offline_game_ends_by_its_goal(player):
    path = take(player, goal={"cards": 1, "max_moves": 1})
    assert sync(player, path, [DRAWN, DRAWN]).json()["index"] == 1
    assert ok(sync(player, path, [DRAWN]))["status"] == "lost"


def test_a_batch_does_not_tell_whether_an_unseen_card_meets_the_goal(player):
    draws = {"moves": [{"from": "stock", "to": "foundation"}] * 16}
    for _ in range(3):
        path = deal(player, "golf", goal={"cards": 2, "rank": "7"})
        refusal = player.post(f"{path}/moves/batch", json=draws).json()
        assert (refusal["reason"], refusal["index"]) == ("unseen_card", 1)


def test_goals_and_setups_are_exported_imported_and_verified(
    player, admin, database_url, run_sql, tmp_path
):
    deal(player, seed=1, setup=[ACE_UP], goal={"cards": 9}, moves=[DRAW])
    rules = ok(admin.put("/v2/admin/dailies/golf", json={"goal": {"cards": 20}}))
    assert ok(admin.put("/v2/admin/dailies/golf", json=rules))["goal"] == {"cards": 20}
    exported, other_url = games(database_url, "export").stdout, f"sqlite:///{tmp_path}/other.db"
    assert exported.count('"goal"') == 2
    assert games(other_url, "import", "-", stdin=exported).exit_code == 0
    assert games(other_url, "export").stdout == exported
    assert games(database_url, "verify").exit_code == 0
    run_sql("""UPDATE games SET goal = '{"cards":1}'""")
    assert "met before the first move" in games(database_url, "verify").output


def test_an_analysis_counts_from_the_game_so_far(player):
    game = ok(player.get(deal(player, seed=1, moves=[ACE_UP])))
    body = {name: game[name] for name in ("variant", "piles", "score", "move_count")}
    met = ok(player.post("/v2/analysis", json=body | {"goal": {"score": game["score"]}}))
    assert (met["verdict"], met["moves"]) == ("winnable", [])
    late = player.post("/v2/analysis", json=body | {"goal": {"max_moves": 5}, "move_count": 6})
    assert problem(late) == (422, "invalid_request")


def test_solve_takes_a_goal_and_a_setup():
    result = invoke("solve", "--seed", 1, "--goal", '{"cards": 1}', "--setup", json.dumps([ACE_UP]))
    assert (result.exit_code, "met before the first move" in result.stderr) == (1, True)


def test_a_daily_and_its_games_have_the_goal_from_the_admin_s_form(app, player):
    browser, page = signed_in(app), "/admin/dailies/tripeaks"
    refused = submit(browser, page, **{"goal.cards": "29"})
    assert (refused.status_code, 'value="29"' in refused.text) == (422, True)
    submit(browser, page, **{"goal.cards": " 1", "goal.rank": "", "difficulty": "easy"})
    daily = ok(player.get("/v2/challenges/daily", params={"variant": "tripeaks"}))
    game = ok(player.post(f"/v2/challenges/{daily['id']}/games"))
    assert daily["goal"] == game["goal"] == {"cards": 1}
    take_a_card(player, f"/v2/games/{game['id']}")
    (entry,) = ok(player.get(f"/v2/challenges/{daily['id']}/leaderboard"))["items"]
    assert entry["moves"] <= daily["par"]
    assert "Goal: Clear 1 card." in browser.get(f"/admin/games/{game['id']}").text


def test_the_table_does_not_know_a_stock_that_the_setup_turned_over():
    setup = [("stock", "waste", 3)] * 8 + [("waste", "stock", 24)]
    game, plain = new_game("klondike", seed=1, setup=setup), new_game("klondike", seed=1)
    assert (game.table.cards, game.table.unseen) == (plain.table.cards, plain.table.unseen)
    assert game.position.hidden_cards() == plain.position.hidden_cards()
