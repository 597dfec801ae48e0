"""Batches, finishing, exports and the player's record."""

import pytest

from service.games import new_game
from tests.support.player import DRAW, deal, follow_hints, ok, problem, sign_in
from tests.support.reference import create_body, json_moves, row_about

ILLEGAL = {"from": "waste", "to": "waste"}


@pytest.mark.both_databases
def test_a_batch_is_all_or_none(player):
    path = deal(player)
    for bad, status in ((ILLEGAL, 409), ({"from": "hand", "to": "waste"}, 422)):
        reply = player.post(f"{path}/moves/batch", json={"moves": [DRAW, DRAW, bad]})
        assert (reply.status_code, reply.json()["index"]) == (status, 2)
    assert problem(player.post(f"{path}/moves/batch", json={"moves": []}))[0] == 422
    assert ok(player.post(f"{path}/moves/batch", json={"moves": [DRAW] * 3}))["version"] == 3


def test_finish_wins_as_soon_as_it_is_offered(player):
    row = row_about("a win")
    path = deal(player, **create_body(row, moves=0))
    for move in json_moves(row["moves"]):
        assert problem(player.post(f"{path}/finish")) == (409, "cannot_finish")
        if (before := ok(player.post(f"{path}/moves", json=move)))["can_finish"]:
            break
    left = sum(len(pile["cards"]) for pile in before["piles"] if pile["kind"] == "column")
    won = ok(player.post(f"{path}/finish"))
    assert (won["status"], len(won["played"])) == ("won", left)
    assert won["version"] == before["version"] + left


@pytest.mark.parametrize(
    "body",
    [
        create_body(row_about("a Vegas win on the last pass"), moves=40),
        create_body(row_about("a win", "sleeping-jacks"), moves=30),
        {"variant": "klondike", "deck": new_game("klondike", seed=7).deal.deck, "moves": [DRAW]},
        {"variant": "klondike", "seed": 7, "moves": [DRAW] * 2,
         "options": {"scoring": "vegas", "passes": None}},
    ],
)  # fmt: skip
def test_an_export_gives_the_same_table_on_another_server(make_app, player, tmp_path, body):
    path = deal(player, **body)
    here = ok(player.post(f"{path}/undo"))
    elsewhere = sign_in(make_app(database_url=f"sqlite:///{tmp_path}/other.db"))
    there = ok(elsewhere.post("/v2/games", content=player.get(f"{path}/export").content))
    for field in ("piles", "options", "seed", "score", "move_count", "redeals_left", "legal_moves"):
        assert there[field] == here[field]


def test_a_secret_deal_is_exported_once_it_is_over(player):
    path = deal(player)
    assert problem(player.get(f"{path}/export")) == (409, "deal_is_secret")
    resigned = ok(player.post(f"{path}/resign"))
    assert ok(player.get(f"{path}/export"))["seed"] == resigned["seed"]


@pytest.mark.both_databases
def test_an_illegal_import_gives_its_index_and_stores_nothing(stranger, database):
    body = {"variant": "klondike", "seed": 1, "moves": [DRAW, ILLEGAL]}
    reply = stranger.post("/v2/games", json=body)
    assert (*problem(reply), reply.json()["index"]) == (409, "illegal_move", 1)
    with database.read() as connection:
        assert connection.exec_driver_sql("SELECT * FROM players").all() == []


@pytest.mark.both_databases
def test_the_record_counts_only_deals_that_the_server_chose(app, player):
    deal(player, **create_body(row_about("a win")))
    deal(sign_in(app))
    deal(player)
    won = follow_hints(player, deal(player, winnable=True))
    klondike, jacks, *_ = ok(player.get("/v2/stats"))["items"]
    assert klondike == {
        "variant": "klondike",
        "played": 2,
        "won": 1,
        "best_score": won["score"],
        "fewest_moves": won["move_count"],
    }
    assert (jacks["played"], jacks["fewest_moves"]) == (0, None)
