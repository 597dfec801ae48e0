import pytest

from service.games import IllegalMove, new_game
from tests.support.reference import ROOT, played, row_about

ALL_DRAWN = "stock>waste*3 " * 8
KLONDIKE = {"variant": "klondike", "seed": "1", "options": {"passes": 1}}
JACKS = {"variant": "sleeping-jacks", "seed": "1026", "options": {}}
HARD_JACKS = {**JACKS, "options": {"hard": True}}
REFUSALS = [
    (KLONDIKE, "", ("column1", "column1"), "same_pile"),
    (KLONDIKE, "", ("stock", "foundation"), "stock_to_waste_only"),
    (KLONDIKE, "", ("stock", "waste", 1), "wrong_count"),
    (KLONDIKE, "", ("waste", "foundation"), "empty_pile"),
    (KLONDIKE, "", ("clubs", "foundation"), "empty_pile"),
    (KLONDIKE, "", ("waste", "stock"), "stock_not_empty"),
    (KLONDIKE, ALL_DRAWN, ("waste", "stock"), "no_passes_left"),
    (KLONDIKE, ALL_DRAWN, ("waste", "column1", 2), "one_card_only"),
    (KLONDIKE, "", ("column1", "waste"), "wrong_target"),
    (KLONDIKE, "", ("column2", "column1", 10**30), "not_enough_cards"),
    (KLONDIKE, "", ("column7", "hearts"), "wrong_suit"),
    (KLONDIKE, "", ("column1", "foundation"), "wrong_rank"),
    (JACKS, "", ("column1", "hand"), "wrong_target"),
    (JACKS, "", ("hand", "column1", 2), "one_card_only"),
    (JACKS, "", ("column1", "column2", 2), "not_a_stack"),
    (JACKS, "", ("column1", "column2"), "wrong_rank"),
    (JACKS, "", ("column1", "column3"), "card_on_pillow"),
    (JACKS, "", ("column3", "column1"), "pillow_needs_jack"),
    (JACKS, "hand>column1*1", ("hand", "column1"), "jack_on_jack"),
    (JACKS, "hand>column1*1 column2>column1*1", ("hand", "column1"), "column_has_jack"),
    (HARD_JACKS, "hand>column1*1 column3>column1*1", ("hand", "column1"), "column_has_jack"),
]


@pytest.mark.parametrize(("deal", "moves", "request_", "reason"), REFUSALS)
def test_a_refusal_names_a_documented_rule(deal, moves, request_, reason):
    with pytest.raises(IllegalMove) as refusal:
        played({**deal, "moves": moves}).move(*request_)
    assert refusal.value.reason == reason
    assert f"`{reason}`" in (ROOT / "docs" / "rules.md").read_text()


def test_refusals_between_columns_say_what_the_card_needs():
    deck = list(new_game("klondike", seed=1).deal.deck)
    for place, card in ((0, "7H"), (7, "8D"), (13, "8S")):
        other = deck.index(card)
        deck[place], deck[other] = card, deck[place]
    game = new_game("klondike", deck=deck)
    with pytest.raises(
        IllegalMove, match="The 7♥ needs a black 8; column 2 ends in the 8♦"
    ) as refusal:
        game.move("column1", "column2")
    assert refusal.value.reason == "wrong_colour"
    game.move("column1", "column3")
    with pytest.raises(IllegalMove) as refusal:
        game.move("column2", "column1")
    assert refusal.value.reason == "king_required"


@pytest.mark.parametrize("variant", ["klondike", "sleeping-jacks"])
def test_a_left_out_count_is_the_one_that_a_player_means(variant):
    won = played(row_about("a win", variant))
    game = new_game(variant, seed=1)
    for source, target, _ in won.history.moves:
        game.move(source, "foundation" if game.table.pile(target).kind == "foundation" else target)
    assert game.history.moves == won.history.moves
