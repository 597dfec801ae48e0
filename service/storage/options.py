"""A deal's options as they are stored. Records are keyed on this text, so it has one spelling.

An option at its default is left out. So a game from before an option existed has the same text as
one dealt after it with the default, and an earlier release can play both. A default never changes.
"""

from typing import Any

import orjson

from service.engine.game import Deal
from service.engine.options import OptionValue
from service.engine.variant import Variant
from service.games.defined import stored_definition

# The first release wrote these whatever their values, in this order. Nothing is added here.
_ALWAYS_WRITTEN = {"klondike": ("draw", "passes", "scoring"), "sleeping-jacks": ("hard",)}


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
