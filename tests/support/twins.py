"""Deals that look the same."""

from dataclasses import replace

from service.engine.game import Game


class _Placed(str):
    """A card that knows its place in the deck, which tells it from its twins."""

    def __new__(cls, card, place):
        placed = super().__new__(cls, card)
        placed.place = place
        return placed


def reshuffled(game, chooser):
    """The game's deck with the cards that it has never shown mixed up, and those cards."""
    deck = game.deal.deck
    again = Game(replace(game.deal, deck=tuple(map(_Placed, deck, range(len(deck))))))
    unseen = set(range(len(deck)))
    for event in (None, *game.events):
        if event:
            again.apply(event)
        unseen -= {getattr(card, "place", None) for pile in again.piles() for card in pile.cards}
    places = sorted(unseen)
    swapped = dict(zip(places, chooser.sample(places, len(places)), strict=True))
    return [deck[swapped.get(n, n)] for n in range(len(deck))], [deck[n] for n in places]
