"""A deal's options as they are stored. Records are keyed on this text, so it has one spelling.

An option at its default is left out. So a game from before an option existed has the same text as
one dealt after it with the default, and an earlier release can play both. A default never changes.
"""

from typing import Any

import orjson

from service.engine.game import Deal
from service.engine.goals import Goal, parse_goal
from service.engine.moves import Move, format_moves, parse_moves
from service.engine.options import OptionValue
from service.engine.variant import Variant
from service.games.defined import stored_definition

# The first release wrote these whatever their values, in this order. Nothing is added here.
_ALWAYS_WRITTEN = {"klondike": ("draw", "passes", "scoring"), "sleeping-jacks": ("hard",)}


def deal_columns(deal: Deal) -> dict[str, Any]:
    """What a game's or a challenge's row keeps of its deal."""
    return {
        "variant": deal.variant.id,
        "rules_version": deal.variant.rules_version,
        "options": format_options(deal),
        "deck": " ".join(deal.deck),
        "definition": stored_definition(deal.variant),
        "goal": format_goal(deal.goal),
        "setup": format_moves(deal.setup) or None,
    }


def format_goal(goal: Goal | None) -> str | None:
    return orjson.dumps(goal.written).decode() if goal else None


def stored_goal(text: str | None) -> Goal | None:
    """Raises ValueError, TypeError or InvalidInput for damage."""
    return parse_goal(dict(orjson.loads(text))) if text else None


def stored_setup(text: str | None) -> tuple[Move, ...]:
    """Raises ValueError for damage."""
    return tuple(parse_moves(text)) if text else ()


def format_options(deal: Deal) -> str:
    """JSON with no spaces: those that are always written, then the rest by name."""
    first = _ALWAYS_WRITTEN.get(deal.variant.id, ())
    if stored_definition(deal.variant):
        first = tuple(deal.options)  # It never gains one, and a record has no copy of its defaults.
    defaults = _defaults(deal.variant)
    changed = sorted(name for name, value in deal.options.items() if value != defaults[name])
    return orjson.dumps({name: deal.options[name] for name in (*first, *changed)}).decode()


def parse_options(variant: Variant[Any] | None, text: str) -> dict[str, OptionValue]:
    """With the variant's defaults, if it is known. Raises ValueError or TypeError for damage."""
    return {**(_defaults(variant) if variant else {}), **orjson.loads(text)}


def _defaults(variant: Variant[Any]) -> dict[str, OptionValue]:
    return {option.name: option.default for option in variant.options}
