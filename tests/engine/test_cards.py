from itertools import pairwise

import pytest

from service.engine.cards import FULL_PACK, read_deck, shuffle
from service.engine.errors import InvalidInput


@pytest.mark.parametrize("typed", ["th", " TH ", "10H", "10♥", "10 ♥\ufe0f", "t♡"])
def test_a_card_is_read_as_people_type_it(typed):
    assert (
        read_deck([typed if card == "TH" else card for card in FULL_PACK], FULL_PACK) == FULL_PACK
    )


def test_a_wrong_deck_names_its_faults():
    with pytest.raises(InvalidInput) as refusal:
        read_deck(["2C", "1X", *FULL_PACK[1:]], FULL_PACK)
    assert "game: '1X'. More than once: 2C. Missing: AC." in refusal.value.detail


def test_a_deck_may_hold_a_card_twice():
    cards = FULL_PACK * 2
    deck = shuffle(cards, "1")
    assert read_deck(deck, cards) == deck
    # Chance puts one pair side by side, on average.
    assert sum(first == second for first, second in pairwise(deck)) < 6
    with pytest.raises(InvalidInput, match=r"Too often: 2C\. Missing: AC\."):
        read_deck(["2C", *cards[1:]], cards)
