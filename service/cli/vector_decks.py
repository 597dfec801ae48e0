"""Decks that take a defined game far, since careless play of a shuffled one soon ends."""

from random import Random
from typing import TypeVar

from service.engine.cards import RANKS
from service.engine.tableau import Tableau

Item = TypeVar("Item")


def orderly_deck(table: Tableau, chance: Random) -> tuple[str, ...]:
    """For an empty table. The cards lie much as the foundations want them, with a few swapped."""
    game, rules = table.definition, table.rules
    piles = [places for pile, places in rules.places.items() if pile != "foundation"]
    stock = list(range(len(rules.dealt_to), len(rules.dealt_to) + game.stock_size))
    suits = [list(rules.pack[n : n + len(RANKS)]) for n in range(0, len(rules.pack), len(RANKS))]
    aces = [suit.pop(0) for suit in suits[::-1][: game.starting_aces]]

    if game.foundations == "runs":  # Each column is a stretch of a run.
        cards = [card for suit in suits for card in reversed(suit)]
        places = [place for pile in piles for place in pile] + stock
    else:
        if game.foundations == "up":
            first = chance.choice(range(len(RANKS))) if game.start == "dealt" else 0
            cards = _merged([suit[first:] + suit[:first] for suit in suits], chance)
        else:
            cards = [card for suit in reversed(suits) for card in suit]
        draws = [stock[n : n + game.draw] for n in range(0, len(stock), game.draw)]
        places = rules.places.get("foundation", []) + _merged([p[::-1] for p in piles], chance)
        places += [place for draw in draws for place in reversed(draw)]

    deck = [card for _, card in sorted(zip(places, cards, strict=True))]
    for _ in range(chance.choice((0, 0, 1, 4))):
        one, other = chance.sample(range(len(deck)), 2)
        deck[one], deck[other] = deck[other], deck[one]
    for ace in aces:
        deck.insert(chance.randrange(len(deck)), ace)
    return tuple(deck)


def _merged(lists: list[list[Item]], chance: Random) -> list[Item]:
    """Shuffled together, each in its own order."""
    turns = [items for each in lists for items in [iter(each)] * len(each)]
    chance.shuffle(turns)
    return [next(items) for items in turns]
