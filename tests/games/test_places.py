"""The rules of Pyramid and TriPeaks, on tables that are laid out for each."""

import random
from itertools import combinations

import pytest

from service.engine.moves import Move, MoveRequest
from service.engine.unseen import mark_never_seen, require_seen
from service.games import VARIANTS, IllegalMove, new_game
from tests.support.places import GAMES, after, can_win, endgame, laid_out
from tests.support.reference import ROOT

COVERED = "The card in row 1, place 1 is still covered."
TOP = {"pyramid1": "6C", "pyramid2": "7D", "pyramid3": "KS"}
TABLES = {
    "pyramid": {**TOP, "hand": "6H", "waste": "7S 2C", "stock": "JD"},
    "tripeaks": {"peak1": "3C", "peak4": "AD", "peak5": "9H", "waste": "KS", "stock": "2D"},
}


def play(position, source, target="auto", count=None):
    return position.play(position.table.resolve(MoveRequest(source, target, count)))


@pytest.mark.parametrize(
    ("variant", "request_", "reason", "words"),
    [
        ("pyramid", ("pyramid1", "pyramid2"), "covered", COVERED),
        ("pyramid", ("pyramid2", "pyramid1"), "covered", COVERED),
        ("pyramid", ("pyramid1", "auto"), "covered", COVERED),
        ("pyramid", ("pyramid4", "hand"), "empty_pile", "There is no card in row 3, place 1."),
        ("pyramid", ("hand", "pyramid4"), "empty_pile", "There is no card in row 3, place 1."),
        ("pyramid", ("hand", "waste"), "wrong_rank", "The 6♥ and the 2♣ add up to 8, not 13."),
        ("pyramid", ("hand", "pyramid3"), "wrong_rank", "A King has no partner"),
        ("pyramid", ("hand", "foundation"), "wrong_rank", "the 6♥ pairs with any 7."),
        ("pyramid", ("waste", "auto"), "no_place", "The 2♣ pairs with any Jack, but none is free."),
        ("pyramid", ("hand", "pyramid2", 2), "one_card_only", "exactly 1 card"),
        ("pyramid", ("foundation", "hand"), "wrong_source", "No card leaves the foundation."),
        ("pyramid", ("foundation", "auto"), "wrong_source", "No card leaves the foundation."),
        ("pyramid", ("stock", "waste"), "stock_to_hand_only", "only to the hand"),
        ("pyramid", ("stock", "hand", 2), "wrong_count", "exactly 1 card"),
        ("pyramid", ("waste", "stock"), "stock_not_empty", "Draw the whole stock"),
        ("pyramid", ("hand", "stock"), "wrong_target", "Only the waste"),
        ("tripeaks", ("peak1", "waste"), "covered", COVERED),
        ("tripeaks", ("peak2", "auto"), "empty_pile", "There is no card in row 1, place 2."),
        ("tripeaks", ("peak5", "auto"), "wrong_rank", "9♥ is not one rank above or below the K♠."),
        ("tripeaks", ("peak4", "peak5"), "wrong_target", "go only to the waste"),
        ("tripeaks", ("peak4", "stock"), "wrong_target", "go only to the waste"),
        ("tripeaks", ("peak4", "waste", 2), "one_card_only", "exactly 1 card"),
        ("tripeaks", ("waste", "auto"), "wrong_source", "No card leaves the waste."),
        ("tripeaks", ("waste", "stock"), "no_passes_left", "never turned over"),
        ("tripeaks", ("stock", "peak2"), "stock_to_waste_only", "only to the waste"),
    ],
    ids=str,
)
def test_a_refusal_names_a_documented_rule(variant, request_, reason, words):
    with pytest.raises(IllegalMove) as refusal:
        play(laid_out(variant, **TABLES[variant]), *request_)
    assert refusal.value.reason == reason
    assert words in refusal.value.detail
    assert f"`{reason}`" in (ROOT / "docs" / "rules.md").read_text()


@pytest.mark.parametrize(
    ("variant", "source", "target"),
    [
        ("pyramid", "pyramid3", "foundation"),
        ("pyramid", "hand", "pyramid2"),
        ("pyramid", "pyramid2", "hand"),
        ("pyramid", "stock", "hand"),
        ("tripeaks", "peak4", "waste"),
        ("tripeaks", "stock", "waste"),
    ],
)
def test_a_tap_goes_where_a_player_expects(variant, source, target):
    assert play(laid_out(variant, **TABLES[variant]), source).move == (source, target, 1)


def test_a_tap_prefers_a_partner_in_the_pyramid():
    position = laid_out(
        "pyramid", pyramid1="KC", pyramid2="6C", pyramid3="7D", hand="7H", waste="6S"
    )
    assert play(position, "pyramid2").move.target == "pyramid3"


def test_a_pair_leaves_target_first_and_the_hand_refills():
    effects = play(laid_out("pyramid", **TABLES["pyramid"]), "hand", "pyramid2").effects
    assert [(effect.source, effect.target, *effect.cards) for effect in effects] == [
        ("pyramid2", "foundation", "7D"),
        ("hand", "foundation", "6H"),
        ("stock", "hand", "JD"),
    ]


def test_a_redeal_counts_the_waste_without_the_hand_and_there_are_two():
    position = laid_out("pyramid", pyramid1="6C", waste="7S 2C", hand="JD")
    for left in (1, 0):
        assert play(position, "stock").move == ("waste", "stock", 2)
        assert (position.table.cards["hand"], position.table.redeals_left) == (["7S"], left)
        position.play_all([Move("stock", "hand", 1)] * 2)
    with pytest.raises(IllegalMove, match="last pass"):
        play(position, "stock")


@pytest.mark.parametrize(
    ("redeals_left", "piles", "is_lost"),
    [
        (1, {"waste": "7S 2C 3C", "hand": "JD", "stock": "TD"}, False),
        (0, {"waste": "7S 2C 3C", "hand": "JD", "stock": "TD"}, True),
        (0, {"waste": "2C", "hand": "3C", "stock": "7S TD JD"}, False),
        (0, {"waste": "7S 2C 3C", "hand": "JD", "stock": "TD KD"}, False),
    ],
)
def test_pyramid_is_not_lost_while_a_draw_or_redeal_can_help(redeals_left, piles, is_lost):
    assert laid_out("pyramid", redeals_left, pyramid1="6C", **piles).table.is_lost() == is_lost


def test_pyramid_is_not_lost_while_a_card_is_unseen():
    position = laid_out("pyramid", 0, pyramid1="6C", waste="7S 2C 3C", hand="JD", stock="TD")
    position.lay("stock", [position.table.cards["stock"].pop()], face_up=0)
    assert not position.table.is_lost()


@pytest.mark.parametrize(
    ("variant", "piles", "last"),
    [
        ("pyramid", {"pyramid1": "6C", "hand": "7S"}, "hand"),
        ("pyramid", {"pyramid1": "KC", "hand": "7S", "waste": "6C"}, "pyramid1"),
        ("tripeaks", {"peak3": "KC", "waste": "AS"}, "peak3"),
    ],
)
def test_the_last_card_wins_with_no_stock_left(variant, piles, last):
    position = laid_out(variant, 0, **piles)
    assert not position.table.is_lost()
    play(position, last)
    table = position.table
    assert (table.is_won(), table.is_lost(), table.legal_moves()) == (True, False, [])
    assert table.safe_moves() == []


def test_tripeaks_is_lost_only_after_the_last_draw():
    position = laid_out("tripeaks", peak1="5C", waste="AS", stock="9D")
    assert not position.table.is_lost()
    play(position, "stock")
    assert position.table.is_lost()


def test_a_run_scores_more_with_each_card_until_a_draw():
    piles = {"peak1": "3C", "peak4": "AD", "peak5": "2H", "peak2": "9C"}
    position, scores = laid_out("tripeaks", waste="KS", stock="8D", **piles), []
    for pile in ("peak4", "peak5", "peak1", "stock", "peak2"):
        play(position, pile)
        scores.append(position.table.score)
    assert scores == [1, 3, 21, 21, 37]


def test_a_card_turns_up_with_its_second_cover_and_down_again_on_undo():
    game = new_game("tripeaks", seed=1)
    for move in game.deal.variant.solver.solve(game.position, lambda: False).moves[:-1]:
        game.move(move)
        for place, over in game.deal.variant.covers.items():
            is_covered = any(game.table.pile(cover)[2:] != (0, ()) for cover in over)
            assert game.table.pile(place).face_down == is_covered
    game.restart()
    assert [pile.face_down for pile in game.piles()[2:]] == [1] * 18 + [0] * 10


def test_safe_kings_never_cost_the_win():
    chooser, tried = random.Random(1), 0
    while tried < 15:
        position = endgame("pyramid", chooser)
        if (moves := position.table.safe_moves()) and can_win(position):
            assert can_win(after(position, *moves))
            tried += 1


def test_safe_moves_and_a_tapped_king_need_no_unseen_card():
    pack = list(VARIANTS["pyramid"].cards)
    deck = [card for card in pack if card[0] != "K"]
    deck[27:27] = ["KC", "KD", "KH", "KS"]  # The last place, the hand, and the stock's first two.
    game = new_game("pyramid", deck=deck)
    assert [move.source for move in game.table.safe_moves()] == ["hand"]
    mark_never_seen(game)
    game.move("hand", "auto")
    require_seen(game.table, MoveRequest("pyramid28", "auto"))
    for source in ("hand", "pyramid27"):
        with pytest.raises(IllegalMove, match="had not seen"):
            require_seen(game.table, MoveRequest(source, "auto"))


@pytest.mark.parametrize("count", [None, 22, 23, 24])
def test_a_redeals_count_gives_no_unseen_card_away(count):
    def outcome(seed):
        game = new_game("pyramid", seed=seed)
        mark_never_seen(game)
        try:
            for request in [("stock", "auto")] * 23 + [("waste", "stock", count)]:
                require_seen(game.table, MoveRequest(*request))
                game.move(*request)
        except IllegalMove as refusal:
            return refusal.reason
        return game.history.moves[-1].size

    assert set(map(outcome, range(8))) == {23 if count in (None, 23) else "wrong_count"}


@pytest.mark.parametrize("variant", GAMES)
def test_only_a_place_and_its_covers_overlap(variant):
    rules = VARIANTS[variant]
    overlapping = {
        (under.id, over.id)
        for under, over in combinations(rules.layout, 2)
        if abs(under.column - over.column) < 1 and abs(under.row - over.row) < 1
    }
    assert overlapping == {(place, over) for place in rules.covers for over in rules.covers[place]}
