"""The registry of games. Importing it needs neither Flask nor a database."""

from collections.abc import Mapping, Sequence
from typing import Any

from service.engine.cards import read_deck, shuffle
from service.engine.errors import IllegalMove, InvalidInput, Problem, quote
from service.engine.game import Deal, Game
from service.engine.rules import Variant
from service.games.klondike.variant import Klondike
from service.games.sleeping_jacks.variant import SleepingJacks

__all__ = ["VARIANTS", "IllegalMove", "Problem", "new_game"]

_REGISTERED: tuple[Variant[Any], ...] = (Klondike(), SleepingJacks())
VARIANTS = {variant.id: variant for variant in _REGISTERED}


def find_variant(name: str) -> Variant[Any]:
    variant = VARIANTS.get("-".join(name.lower().replace("_", " ").split()))
    if variant is None:
        raise InvalidInput(
            ("variant", f"No game is called {quote(name)}; use {' or '.join(VARIANTS)}.")
        )
    return variant


def new_game(
    variant: str,
    *,
    seed: str | int | None = None,
    deck: Sequence[str] | None = None,
    options: Mapping[str, object] | None = None,
) -> Game:
    """Deal a game from either a seed or a deck."""
    rules = find_variant(variant)
    if (seed is None) == (deck is None):
        raise InvalidInput(("seed", "Give either a seed or a deck."))
    cards = shuffle(rules.cards, str(seed)) if deck is None else read_deck(deck, rules.cards)
    return Game(Deal(rules, cards, rules.read_options(options or {})))
