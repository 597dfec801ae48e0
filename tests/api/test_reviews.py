import random

import pytest

from service.engine.cards import card_name
from service.engine.moves import format_moves
from service.games import new_game
from tests.support.player import DRAW, deal, follow_hints, ok, play, problem, sign_in
from tests.support.reference import create_body, json_moves, rows
from tests.support.twins import reshuffled


@pytest.fixture
def app(make_app):
    return make_app(search_seconds=20, rate_limit="off")


def review_of(client, path):
    client.post(f"{path}/resign")
    while not (review := ok(client.get(f"{path}/review")))["complete"]:
        pass
    return review


def lost_game(variant, seed):
    wanted = (variant, "lost", seed)
    return next(r for r in rows("games") if (r["variant"], r["status"], r["seed"]) == wanted)


def at_random(seed, length):
    game, chooser = new_game("klondike", seed=seed), random.Random(seed)
    for _ in range(length):
        game.move(chooser.choice(game.legal_moves()))
    return game, json_moves(format_moves(game.history.moves))


def test_only_an_admin_reviews_a_game_that_is_not_over(player, admin):
    path = deal(player, seed=1, moves=[DRAW])
    assert problem(player.get(f"{path}/review")) == (409, "game_not_over")
    assert len(ok(admin.get(f"/v2/admin/games/{path[-24:]}/review"))["moves"]) == 1
    for action, body in (
        ("undo", {}),
        ("moves", DRAW),
        ("moves", DRAW),
        ("undo", {}),
        ("redo", {}),
    ):
        player.post(f"{path}/{action}", json=body)
    review = review_of(player, path)
    assert [each["version"] for each in review["moves"]] == [3, 4]
    assert (review["accuracy"], review["deal_verdict"]) == (None, "winnable"), "draws pad nothing"


@pytest.mark.parametrize(("variant", "mode"), [("klondike", "fair"), ("sleeping-jacks", "perfect")])
def test_following_the_hints_is_never_a_fault(player, variant, mode):
    path = deal(player, variant, seed=1)
    game, review = follow_hints(player, path, mode), review_of(player, path)
    assert (review["accuracy"], len(review["moves"])) == (100, game["move_count"])
    assert {(each["grade"], each["better"]) for each in review["moves"]} == {("good", None)}


def test_grades_follow_the_chance_given_away_and_name_a_legal_better_move(player):
    graded = []
    for seed in (1, 3, 4):
        path = deal(player, seed=seed, moves=at_random(seed, 80)[1])
        for each in review_of(player, path)["moves"]:
            lost = round(each["best_chance"] - each["win_chance"], 2)
            least = {"blunder": 0.2, "mistake": 0.1, "inaccuracy": 0.05, "good": 0}
            assert each["grade"] == next(grade for grade in least if lost >= least[grade])
            if each["better"]:
                before = ok(player.get(path, params={"version": each["version"] - 1}))
                assert each["move"] != each["better"] in before["legal_moves"]
                assert f"to {round(100 * each['win_chance'])}%" in each["explanation"]
                graded.append(each["grade"])
    assert len(set(graded)) > 1


def test_decks_that_differ_only_in_unseen_cards_get_the_same_moves(player):
    game, moves = at_random(3, 60)
    other, unseen = reshuffled(game, random.Random(0))
    first, second = (
        review_of(player, deal(player, deck=deck, moves=moves)) for deck in (game.deal.deck, other)
    )
    assert (first["moves"], first["accuracy"]) == (second["moves"], second["accuracy"])
    said = " ".join(each["explanation"] for each in first["moves"])
    assert said.strip() and not [card for card in unseen if card_name(card) in said]


@pytest.mark.parametrize(("variant", "seed"), [("klondike", "4"), ("sleeping-jacks", "2")])
def test_it_finds_where_the_game_was_really_lost(player, admin, variant, seed):
    path = deal(player, **create_body(lost_game(variant, seed)))
    review = review_of(player, path)
    at = review["lost_at_version"]
    verdicts = [ok(player.get(f"{path}/solution?version={v}"))["verdict"] for v in (at - 1, at)]
    assert verdicts == ["winnable", "unwinnable"]
    assert ok(admin.get(f"/v2/admin/games/{path[-24:]}/analysis"))["first_lost_version"] == at
    if variant == "sleeping-jacks":
        (blunder,) = [each for each in review["moves"] if each["grade"] == "blunder"]
        assert (blunder["version"], blunder["win_chance"], blunder["best_chance"]) == (at, 0, 1)
        retried = deal(player, **create_body(lost_game(variant, seed), at - 1))
        play(player, retried, [blunder["better"]])
        assert follow_hints(player, retried)["status"] == "won"


@pytest.mark.both_databases
def test_any_replica_goes_on_where_another_stopped(make_app, player, monkeypatch):
    body = {"seed": 1, "moves": at_random(1, 30)[1]}
    whole, path = review_of(player, deal(player, **body)), deal(player, **body)
    player.post(f"{path}/resign")
    replicas = [sign_in(make_app(search_seconds=0.001), player.token) for _ in range(2)]
    lengths = []
    while not (review := ok(replicas[len(lengths) % 2].get(f"{path}/review")))["complete"]:
        assert review["accuracy"] is None
        lengths.append(len(review["moves"]))
    assert len(lengths) > 1 and lengths == sorted(set(lengths))
    assert review["moves"] == whole["moves"]
    monkeypatch.delattr("service.usecases.reviews.replay")
    assert ok(player.get(f"{path}/review")) == review


def test_only_the_first_thousand_moves_are_graded(player):
    one_pass = [DRAW] * 8 + [{"from": "waste", "to": "stock"}]
    assert len(review_of(player, deal(player, seed=1, moves=one_pass * 112))["moves"]) == 1000
