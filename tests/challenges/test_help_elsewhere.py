"""An attempt's rules on help hold for its deal, wherever that turns up."""

import random

import pytest

from service.engine.likeness import resembles
from service.games import new_game
from tests.support.every_game import CODED
from tests.support.player import DRAW, deal, ok, play, problem, sign_in
from tests.support.twins import reshuffled

REFUSED = (403, "hints_disabled")


@pytest.fixture
def app(make_app):
    return make_app(rate_limit="off", search_seconds=2)


@pytest.fixture
def attempt(player, admin, make):
    """Enters a new challenge. Returns the game's path, and the body that deals a copy."""

    def attempt(variant, **body):
        path = make(variant, **body)
        seen = ok(admin.get(path.replace("/v2", "/v2/admin")))
        copy = {name: seen[name] for name in ("variant", "options", "seed")}
        return player.post(f"{path}/games").headers["Location"], copy

    return attempt


def analyse(client, game):
    body = {name: game[name] for name in ("variant", "options", "piles")}
    return client.post("/v2/analysis", json=body)


def wander(game, chooser, moves):
    for _ in range(moves):
        if legal := game.legal_moves():
            game.move(chooser.choice(legal))
    return game


@pytest.mark.parametrize("variant", ["freecell", "klondike", "tripeaks"])
def test_no_table_of_the_attempt_is_analysed_until_it_is_over(app, player, attempt, variant):
    path, _ = attempt(variant)
    tables = [ok(player.get(path))]
    for _ in range(4):
        tables += [ok(player.post(f"{path}/moves", json=m)) for m in tables[-1]["legal_moves"][-1:]]
    ok(player.post(f"{path}/restart"))
    assert {problem(analyse(player, table)) for table in tables} == {REFUSED}
    ok(analyse(sign_in(app), tables[0]))
    ok(analyse(player, ok(player.get(deal(player, variant, seed="another")))))
    ok(player.post(f"{path}/resign"))
    ok(analyse(player, tables[0]))


@pytest.mark.both_databases
def test_a_copy_gives_no_hint_solution_or_review_while_a_win_counts(player, attempt, wait):
    _, body = attempt("freecell")
    copy = deal(player, **body)
    for route in ("hint", "hint?mode=fair", "solution"):
        assert problem(player.get(f"{copy}/{route}")) == REFUSED
    ok(player.post(f"{copy}/resign"))
    assert problem(player.get(f"{copy}/review")) == REFUSED
    ok(player.get(f"{deal(player, 'freecell', seed='another')}/hint"))
    wait(7 * 86400 + 3600)
    assert problem(player.get(f"{copy}/review")) == REFUSED
    wait(3600)
    ok(player.get(f"{copy}/review"))


def test_practice_is_not_reviewed_while_the_attempt_can_still_keep_a_streak(player, attempt, wait):
    path, _ = attempt("sleeping-jacks")
    wait(7 * 86400)
    challenge = ok(player.get(path))["challenge_id"]
    practice = player.post(f"/v2/challenges/{challenge}/practice").headers["Location"]
    ok(player.post(f"{practice}/resign"))
    assert problem(player.get(f"{practice}/review")) == REFUSED


def test_the_refusal_tells_nothing_of_unseen_cards(player, attempt):
    path, body = attempt("klondike")
    play(player, path, [DRAW])
    game = new_game(**body)
    game.move("stock", "waste")
    twins = [reshuffled(game, random.Random(seed))[0] for seed in range(3)]
    copies = [deal(player, deck=list(deck)) for deck in (game.deal.deck, *twins)]
    replies = [player.get(f"{copy}/hint") for copy in copies]
    assert {(*problem(reply), reply.json()["detail"]) for reply in replies} == {
        (*REFUSED, replies[0].json()["detail"])
    }
    # With the cards that show swapped about, a deck that has every unseen card right is not known.
    shown = [pile.cards[-1] for pile in game.piles() if pile.kind == "column"]
    swapped = dict(zip(shown, shown[1:] + shown[:1], strict=True))
    other = deal(player, deck=[swapped.get(card, card) for card in game.deal.deck])
    ok(player.get(f"{other}/hint?mode=fair"))


@pytest.mark.both_databases
def test_help_that_the_attempt_allows_is_counted_for_it(player, attempt):
    path, body = attempt("klondike", allow={"hints": "fair"})
    copy = deal(player, **body)
    assert problem(player.get(f"{copy}/hint")) == REFUSED
    assert play(player, path, [DRAW])["hints_used"] == 0
    ok(player.get(f"{copy}/hint?mode=fair"))
    game = play(player, path, [DRAW])
    assert game["hints_used"] == 1
    ok(analyse(player, game))
    assert play(player, path, [DRAW])["hints_used"] == 2


@pytest.mark.parametrize("variant", CODED)
def test_a_table_is_known_two_moves_ahead_and_in_any_order_and_no_other_deal_is(variant):
    chooser = random.Random(1)
    for seed in range(0, 30, 2):
        game = wander(new_game(variant, seed=seed), chooser, 2 * seed)
        seen = [table.copy() for table in game.tables()]
        ahead = wander(game, chooser, 2).table.copy()
        for kind in ("column", "cell"):
            piles = [pile for pile in ahead.kinds if ahead.kinds[pile] == kind]
            for part in (ahead.cards, ahead.unseen):
                part.update(zip(piles, [part[pile] for pile in reversed(piles)], strict=True))
        assert resembles(ahead, seen)
        other = wander(new_game(variant, seed=f"other{seed}"), chooser, chooser.randrange(30))
        assert not resembles(other.table, seen)


def test_an_open_deal_is_known_far_ahead():
    game = new_game("freecell", seed=1)
    dealt = game.table.copy()
    for move in game.deal.variant.solver.solve(game.position, lambda: False).moves[:15]:
        game.move(move)
        assert resembles(game.table, [dealt])
