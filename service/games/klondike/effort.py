"""How far away each step is for a person, who has to draw a card before playing it."""

from collections.abc import Iterator
from typing import NamedTuple

from service.games.klondike.kernel.playouts import DRAW
from service.games.klondike.kernel.state import CARD, UP
from service.games.klondike.solver import Cards
from service.native.masks import ACES, safe_cards

# In draws. A step that only prepares another looks idle, and drawing past an Ace looks careless.
_LOWERING = 12
_EMPTYING = 3
_NOT_GOING_UP = 1
_TAKING_AN_ACE = -2


class Stop(NamedTuple):
    """A card on top of the waste."""

    card: int
    turns: int  # The draws and redeals that bring it there.
    is_spacer: bool  # Whether taking it changes which cards a later pass reaches.


def stops(cards: Cards) -> Iterator[Stop]:
    """The tops of the waste, in this pass and the next."""
    order, draw, turns = cards.order, cards.draw, 0
    passes = [(cards.drawn, cards.redeals)]
    if cards.redeals:
        passes.append((0, cards.redeals - 1))
    for start, left in passes:
        for count in (*range(start, len(order), draw), len(order)):
            if count:
                yield Stop(order[count - 1], turns, draw > 1 and left != 0 and count < len(order))
            turns += 1


def turns_before(step: int, cards: Cards) -> int:
    """The draws and redeals that the step needs."""
    if step >= DRAW:
        return 0
    return next((stop.turns for stop in stops(cards) if stop.card == step & CARD), 0)


def effort(step: int, cards: Cards) -> int:
    """The step's draws, with an allowance for how natural it looks."""
    if step >= DRAW:
        return 2 * _NOT_GOING_UP
    card, turns = step & CARD, turns_before(step, cards)
    if step & UP:
        return turns + (_TAKING_AN_ACE if ACES >> card & 1 else 0)
    if cards.on_foundations >> card & 1:
        return _LOWERING
    if (card,) in cards.columns:
        return _EMPTYING
    return turns + (_NOT_GOING_UP if card in cards.order else 0)


def is_safe(step: int, cards: Cards) -> bool:
    """Whether the step sends up a card that is next in its suit, and that no other can need."""
    founded = cards.on_foundations
    ready = safe_cards(founded) & (founded << 4 | ACES)
    return UP <= step < DRAW and bool(ready >> (step & CARD) & 1)


def free_step(cards: Cards, turns: int) -> int | None:
    """The first safe card within so many turns that can go up without putting any out of reach."""
    near = (stop for stop in stops(cards) if stop.turns <= turns and not stop.is_spacer)
    return next((stop.card | UP for stop in near if is_safe(stop.card | UP, cards)), None)
