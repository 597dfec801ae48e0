"""Every coded game with each of its options, and a client that knows none of their rules."""

import random
from collections import Counter
from itertools import product

import pytest

from service.games import VARIANTS, new_game


def values_of(option):
    """Of a range, only the first two."""
    values = option.values[:2] if isinstance(option.values, range) else option.values
    return [None] * option.nullable + list(values)


# The games that have code of their own. Definitions are tested as a format, not one by one.
CODED = {name: variant for name, variant in VARIANTS.items() if not variant.definition}
# One for each way that a definition hides cards: a stock to the waste and a reserve, a stock to the
# columns, a stock to the foundation, and columns alone.
DEFINED_HIDING = ("canfield", "scorpion", "golf", "yukon")
MIXES = [
    (variant.id, dict(zip((option.name for option in variant.options), values, strict=True)))
    for variant in CODED.values()
    for values in product(*map(values_of, variant.options))
]
# The defaults, and then one value changed at a time.
SETUPS = [(variant, {}) for variant in CODED] + [
    (variant.id, {option.name: value})
    for variant in CODED.values()
    for option in variant.options
    for value in values_of(option)
    if value != option.default
]
each_mix = pytest.mark.parametrize(("variant", "options"), MIXES, ids=str)
# Scoring changes no move, so what does not look at the score need not try each kind.
each_way_to_play = pytest.mark.parametrize(
    ("variant", "options"), [mix for mix in MIXES if mix[1].get("scoring") != "vegas"], ids=str
)
each_setup = pytest.mark.parametrize(("variant", "options"), SETUPS, ids=str)


def wander(variant, options, games, moves):
    """Yields each game at the deal and after each of its random moves."""
    for seed in range(games):
        game = new_game(variant, seed=f"property {seed}", options=options)
        chooser = random.Random(seed)
        yield game
        while len(game.history.moves) < moves and game.legal_moves():
            game.move(*chooser.choice(game.legal_moves()))
            yield game


def count_cards(piles):
    """A pillow counts as its four cards."""
    cards = [card for pile in piles for card in pile]
    return Counter(c[0] + suit for c in cards for suit in ("CDHS" if c[1] == "P" else c[1]))


def as_lists(piles):
    """A reply's piles by id, bottom first, with None for each face-down card."""
    return {pile["id"]: [None] * pile["face_down"] + list(pile["cards"]) for pile in piles}


class Onlooker:
    """Keeps its `piles` from `effects` alone."""

    def __init__(self, piles):
        self.piles = as_lists(piles)
        self._under_pillows = []  # No effect names them, so an undo needs them remembered.

    def follow(self, change):
        """Takes a reply, or an item of a history."""
        for move in change["undone"]:
            for effect in reversed(move["effects"]):
                self._take_back(effect["type"], effect["from"], effect["to"], effect["cards"])
        for move in change["played"]:
            for effect in move["effects"]:
                self._make(effect["type"], effect["from"], effect["to"], effect["cards"])

    def _make(self, kind, source, target, cards):
        if kind == "move":
            self._carry(source, target, cards)
        elif kind == "turn_up":
            self._replace(source, [None], cards)
        else:
            assert kind == "pillow"
            self._under_pillows.append(self.piles[source][-4:])
            self.piles[source][-4:] = cards

    def _take_back(self, kind, source, target, cards):
        if kind == "move":
            self._carry(target, source, cards)
        else:
            self._replace(source, cards, [None] if kind == "turn_up" else self._under_pillows.pop())

    def _carry(self, source, target, cards):
        backs = [None] * len(cards)
        self._replace(source, backs if source == "stock" else cards, [])
        self.piles[target] += backs if target == "stock" else cards

    def _replace(self, pile, old, new):
        assert self.piles[pile][-len(old) :] == list(old), f"effects misname the top of {pile}"
        self.piles[pile][-len(old) :] = new
