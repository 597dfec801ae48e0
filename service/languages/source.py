"""All that there is to translate, in English, under the keys of a language's file."""

import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from service.engine.cards import SUIT_NAMES
from service.engine.definition import CHOOSABLE
from service.engine.messages import SHARED, Template
from service.engine.rulebook import RULES
from service.engine.ruleset import every_slot
from service.engine.variant import Variant
from service.games import VARIANTS
from service.languages import icu

_CATALOGS = [SHARED, *(variant.messages for variant in VARIANTS.values()), RULES]
TEMPLATES = {key: each for catalog in _CATALOGS for key, each in catalog.templates.items()}
_SLOTS = [*every_slot(), *(slot for variant in VARIANTS.values() for slot in variant.layout)]
LABELS = {slot.id: slot.label for slot in _SLOTS}

# One pattern makes every term of a kind from its parts. English has the engine's words instead.
PATTERNS = {
    "term.rank": Template(
        "{value, select, A {Ace} T {10} J {Jack} Q {Queen} K {King} other {{value}}}",
        {"value": "text"},
    ),
    "term.suit": Template(
        "{value, select, C {clubs} D {diamonds} H {hearts} other {spades}}", {"value": "text"}
    ),
    "term.card": Template("{rank} of {suit}", {"rank": "rank", "suit": "suit"}),
    "term.pillow": Template("pillow of {rank}s", {"rank": "rank"}),
    "term.pile": Template(
        "{type, select, stock {stock} waste {waste} hand {hand} reserve {reserve} "
        "foundation {foundation} suit {{suit} foundation} second {second {suit} foundation} "
        "cell {cell {number}} spare {reserve {number}} place {row {row}, place {number}} "
        "other {column {number}}}",
        {"type": "text", "suit": "suit", "row": "text", "number": "text"},
    ),
}


def family_name(family: str) -> str:
    return "FreeCell" if family == "freecell" else family.replace("-", " ").title()


def option_title(name: str) -> str:
    return "Sleep Harder" if name == "hard" else name.capitalize()


def help_id(variant: Variant[Any], option: str) -> str:
    """The defined games share the descriptions of their options."""
    return option if variant.definition else f"{variant.id}.{option}"


def _names() -> Iterator[tuple[tuple[str, str], str]]:
    for name, setting in CHOOSABLE.items():
        yield ("option", name), option_title(name)
        yield ("help", name), setting.description
    for variant in VARIANTS.values():
        yield ("variant", variant.id), variant.name
        for option in variant.options:
            yield ("option", option.name), option_title(option.name)
            yield ("help", help_id(variant, option.name)), option.description
            choices = [value for value in option.values if isinstance(value, str)]
            yield from ((("choice", value), value.capitalize()) for value in choices)
    for variant in VARIANTS.values():
        yield ("family", variant.family), family_name(variant.family)


# By kind and value. A name's key is the two with a dot between.
NAMES = dict(_names())
TERMS = {
    (kind, value): text
    for catalog in _CATALOGS
    for kind, texts in catalog.terms.items()
    for value, text in texts.items()
} | NAMES

KEYS = {
    **PATTERNS,
    **{".".join(name): Template(text, {}) for name, text in NAMES.items()},
    **TEMPLATES,
}
# Keys that say the same in English are translated once, under the first of them.
FIRST_KEYS = {english.text: key for key, english in reversed(KEYS.items())}


class Parts(NamedTuple):
    pattern: str
    values: dict[str, str]


def parts_of(kind: str, value: str) -> Parts:
    """How a rank, a suit, a card or a pile is put together."""
    if kind == "card":
        rank, suit = value[0], value[1]
        if suit == "P":
            return Parts("term.pillow", {"rank": rank})
        return Parts("term.card", {"rank": rank, "suit": suit})
    if kind != "pile":
        return Parts(f"term.{kind}", {"value": value})
    name, numbers = value.rstrip("0123456789"), re.findall(r"\d+", LABELS[value])
    values = {"type": name} | dict(zip(("number", "row"), reversed(numbers), strict=False))
    if suits := [suit for suit, suit_name in SUIT_NAMES.items() if suit_name == name]:
        values |= {"type": "suit" if value == name else "second", "suit": suits[0]}
    elif len(numbers) == 2:
        values["type"] = "place"
    elif name == "reserve" and numbers:
        values["type"] = "spare"
    return Parts("term.pile", values)


_STATIC = Path(__file__).parents[1] / "web" / "static"
_IN_SCRIPT = re.compile(r'\bt\(\s*"([^"]+)"')
_IN_HTML = re.compile(
    r'>\s*([A-Z][^<>]*?)\s*</(?!noscript)|>([A-Z][^<>]*?) <|(?:aria-label|title)="(.+?)"'
)
_PAGE_KINDS = {"card": "card", "other": "card", "pile": "pile", "rank": "rank"}
_PAGE_KINDS |= dict.fromkeys(("count", "total", "number"), "number")


@cache
def page_keys() -> dict[str, Template]:
    """The play page's words are their own keys. One may start with a note, as `verb|Deal` does."""
    keys = list(map("".join, _IN_HTML.findall((_STATIC / "play/index.html").read_text("utf-8"))))
    for script in sorted([*_STATIC.glob("play/*.js"), *_STATIC.glob("table/*.js")]):
        keys += _IN_SCRIPT.findall(script.read_text("utf-8"))
    return {key: _page_template(key.rpartition("|")[2]) for key in keys}


def _page_template(text: str) -> Template:
    kinds = {}
    for argument in icu.arguments(icu.parse(text)):
        name = argument["name"].partition("_")[0]
        kinds[name] = _PAGE_KINDS.get(name, "number" if "type" in argument else "text")
    return Template(text, kinds)


def english_file() -> dict[str, str]:
    """What a translator starts from."""
    first = {key: each for key, each in KEYS.items() if FIRST_KEYS[each.text] == key}
    return {key: each.text for key, each in (first | page_keys()).items()}
