import random

import pytest

from service.engine.cards import card_name
from service.engine.moves import format_moves
from service.games import new_game
from tests.support.player import DRAW, deal, follow_hints, ok, play, problem, sign_in
from tests.support.reference import create_body, json_moves, played, rows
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
    assert [each["key"] for each in review["messages"]] == ["game.too_little_to_judge"]


@pytest.mark.parametrize("mode", ["fair", "perfect"])
def test_a_move_that_a_hint_gave_is_good_and_has_no_weight(player, mode):
    path = deal(player, "tripeaks", seed=1)
    game, review = follow_hints(player, path, mode), review_of(player, path)
    assert (review["accuracy"], len(review["moves"])) == (None, game["move_count"])
    assert {(m["grade"], m["better"], m["hinted"]) for m in review["moves"]} == {
        ("good", None, True)
    }
    asked = game["move_count"] + (game["status"] == "lost")  # The last said that it was lost.
    assert (review["hints_used"], review["undos_used"]) == (asked, 0)


@pytest.mark.both_databases
def test_only_the_hints_own_move_is_hinted(player, run_sql):
    body = create_body(lost_game("sleeping-jacks", "2"))
    path = deal(player, **body | {"moves": []})
    followed = []
    for move in body["moves"]:
        hints = [ok(player.get(f"{path}/hint?mode={mode}"))["move"] for mode in ("perfect", "fair")]
        followed.append(move in hints)
        ok(player.post(f"{path}/moves", json=move))
    review = review_of(player, path)
    assert [each["hinted"] for each in review["moves"]] == followed
    assert set(followed) == {True, False}
    assert [each["grade"] for each in review["moves"]].count("blunder") == 1
    run_sql("DELETE FROM findings")  # As after an import, which does not carry the hints' moves.
    run_sql("DELETE FROM reviews")
    assert all(each["hinted"] for each in review_of(player, path)["moves"])


def test_a_fault_has_a_line_that_can_be_posted_while_the_deal_is_secret(player, run_sql):
    graded = []
    for row in [row for row in rows("review-cases") if row["expect"] == "fault"][3:6]:
        moves = json_moves(row["moves"])
        review = review_of(player, deal(player, seed=row["seed"], moves=moves))
        for each in review["moves"]:
            lost = round(each["best_chance"] - each["win_chance"], 2)
            least = {"blunder": 0.2, "mistake": 0.1, "inaccuracy": 0.05, "good": 0}
            assert each["grade"] == next(grade for grade in least if lost >= least[grade])
            assert each["better_line"][:1] == [each["better"]] * (each["grade"] != "good")
            if each["better"]:
                retry = deal(player, seed=row["seed"], moves=moves[: each["version"] - 1])
                run_sql("UPDATE games SET chosen_by = 'server'")
                after = ok(player.post(f"{retry}/moves/batch", json={"moves": each["better_line"]}))
                effects = [effect for move in after["played"] for effect in move["effects"]]
                shown, rest = (
                    effects[: len(each["better_effects"])],
                    effects[len(each["better_effects"]) :],
                )
                assert each["better_effects"] == shown
                assert all(e["type"] == "turn_up" or e["from"] == "stock" for e in rest)
                assert each["move"] != each["better"]
                said = each["messages"][0]["params"]
                assert (
                    int(said.get("after", 0)) == round(100 * each["win_chance"]) or "number" in said
                )
                graded.append(each["grade"])
        lost_at = review["lost_at_version"] or len(moves) * (review["deal_verdict"] == "winnable")
        in_time = [m for m in review["moves"][:lost_at] if m["better"]]
        in_time.sort(key=lambda m: round(m["win_chance"] - m["best_chance"], 2))
        assert review["key_moments"] == [each["version"] for each in in_time[:3]]
    assert len(graded) >= 3


def test_a_review_stored_by_the_last_judge_is_worked_out_again(player, run_sql):
    path = deal(player, **create_body(lost_game("sleeping-jacks", "2")))
    review, version = review_of(player, path), ok(player.get(path))["version"]
    version += 100_000  # As the last judge stored it.
    run_sql(f"UPDATE reviews SET version = {version}, graded = 9999999, review = '[[], [], null]'")
    assert review_of(player, path) == review
    assert run_sql(f"SELECT * FROM reviews WHERE version = {version}") == []


def test_decks_that_differ_only_in_unseen_cards_get_the_same_moves(player):
    row = next(row for row in rows("review-cases") if row["seed"] == "r32")
    game, moves = played({**row, "variant": "klondike", "options": {}}), json_moves(row["moves"])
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
    assert review["last_winnable_version"] == at - 1
    retried = deal(player, **create_body(lost_game(variant, seed), at - 1))
    play(player, retried, [review["winning_move"]])
    assert follow_hints(player, retried)["status"] == "won"
    assert ok(admin.get(f"/v2/admin/games/{path[-24:]}/analysis"))["first_lost_version"] == at
    if variant == "sleeping-jacks":
        (blunder,) = [each for each in review["moves"] if each["grade"] == "blunder"]
        assert (blunder["version"], blunder["win_chance"], blunder["best_chance"]) == (at, 0, 1)
        assert (blunder["better"], review["key_moments"]) == (review["winning_move"], [at])


@pytest.mark.both_databases
def test_any_replica_goes_on_where_another_stopped(make_app, player, monkeypatch):
    body = {"seed": 1, "moves": at_random(1, 12)[1]}
    whole, path = review_of(player, deal(player, **body)), deal(player, **body)
    player.post(f"{path}/resign")
    replicas = [sign_in(make_app(search_seconds=0.001), player.token) for _ in range(2)]
    lengths = []
    while not (review := ok(replicas[len(lengths) % 2].get(f"{path}/review")))["complete"]:
        assert review["accuracy"] is None
        lengths.append(len(review["moves"]))
    assert len(lengths) > 1 and lengths == sorted(lengths)
    assert review == whole, "a short budget changes nothing"
    monkeypatch.delattr("service.usecases.reviews.replay")
    assert ok(player.get(f"{path}/review")) == review


def test_the_graph_shows_the_fair_hints_chances(player):
    path, chances = deal(player, "tripeaks", seed=1), []
    for _ in range(6):
        chances.append(ok(player.get(f"{path}/hint?mode=fair"))["win_chance"])
        play(player, path, [{"from": "stock", "to": "waste"}])
    review = review_of(player, path)
    shown = [review["first_win_chance"], *(each["win_chance"] for each in review["moves"])]
    assert shown[:-1] == chances


def test_only_the_first_thousand_moves_are_graded(player):
    steps = [("column1", "cell1"), *[("cell1", "cell2"), ("cell2", "cell1")] * 502]
    path = deal(player, "freecell", seed=1, moves=[{"from": a, "to": b} for a, b in steps])
    assert len(review_of(player, path)["moves"]) == 1000


def test_cards_seen_before_a_restart_count_as_seen(player):
    line = ok(player.get(f"{deal(player, 'tripeaks', seed=1)}/solution"))["moves"]
    blind = review_of(player, deal(player, "tripeaks", seed=1, moves=line))
    path = deal(player, "tripeaks", seed=1, moves=line[:-1])
    ok(player.post(f"{path}/restart"))
    play(player, path, line)
    assert blind["key_moments"] and not review_of(player, path)["key_moments"]


def test_a_hinted_move_may_be_made_by_redo(player):
    path = deal(player, "sleeping-jacks", seed=1)
    (move,) = ok(player.get(f"{deal(player, 'sleeping-jacks', seed=1)}/solution"))["moves"][:1]
    play(player, path, [move])
    ok(player.post(f"{path}/undo"))
    assert ok(player.get(f"{path}/hint"))["move"] == move
    ok(player.post(f"{path}/redo"))
    assert [each["hinted"] for each in review_of(player, path)["moves"]] == [True]
