"""A game of columns, stated as JSON. What a definition means is storage format."""

import json
import re
import unicodedata
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from service.engine.errors import InvalidInput, count_of, quote

MAX_NAME_LENGTH = 40
MAX_COLUMNS = 20
MAX_PASSES = 10_000  # A game holds no more events than that.
MAX_CHOICES = 100  # Of one option.
_BUILDS = ("any", "same_suit", "other_suit", "same_colour", "other_colour", "none")
_FLAG = (False, True)
_NOT_VISIBLE = {"Cc", "Cf", "Cs", "Zl", "Zp"}


class Setting(NamedTuple):
    """A field of the JSON that has one of a few values, and the attribute that holds it."""

    path: str
    attribute: str
    values: tuple[Any, ...] | range
    description: str


SETTINGS = (
    Setting("packs", "packs", (1, 2), "52 or 104 cards."),
    Setting("suits", "suits", (4, 2, 1), "How many suits the cards are of."),
    Setting("columns.build", "build", _BUILDS, "Which suits go on a card one rank higher."),
    Setting("columns.moves", "moves", ("card", "supermove", "run", "group"), "What moves at once."),
    Setting("columns.run", "run", _BUILDS, "How the cards of a run lie. Left out: as `build`."),
    Setting("columns.empty", "empty", ("any", "king", "none"), "What an empty column takes."),
    Setting("columns.refill", "refill", _FLAG, "Whether the reserve fills an empty column."),
    Setting("columns.kings_under", "kings_under", _FLAG, "Whether dealt Kings go to the bottom."),
    Setting("cells.count", "cells", range(11), "How many cells there are."),
    Setting("cells.filled", "filled", range(11), "How many cells are dealt a card."),
    Setting("reserve.size", "reserve", range(21), "How many cards the reserve is dealt."),
    Setting("reserve.stacked", "stacked", _FLAG, "Whether it is one pile, with one card face up."),
    Setting("stock.to", "stock_to", ("waste", "columns", "foundation"), "Where the stock deals."),
    Setting("stock.draw", "draw", (1, 2, 3), "How many cards each draw turns over."),
    Setting("stock.passes", "passes", range(1, MAX_PASSES + 1), "Times through the stock."),
    Setting("stock.needs_full_columns", "needs_full_columns", _FLAG, "No deal to an empty column."),
    Setting("foundations.build", "foundations", ("up", "runs", "neighbours"), "What they take."),
    Setting("foundations.start", "start", ("empty", "aces", "dealt"), "What they begin with."),
    Setting("foundations.reversible", "reversible", _FLAG, "Whether a card may come back down."),
    Setting("foundations.wraps", "wraps", _FLAG, "Whether King and Ace are neighbours."),
)  # fmt: skip
# Those that a player may be given a choice of, by the option's name.
CHOOSABLE = {
    each.attribute: each
    for each in SETTINGS
    if each.attribute in ("suits", "draw", "passes", "cells", "wraps")
}
_PATHS = [
    *("id", "name", "columns.sizes", "columns.face_down"),
    *(setting.path for setting in SETTINGS),
    *(f"options.{name}" for name in CHOOSABLE),
]


@dataclass(frozen=True)
class Definition:
    """Two are equal if they mean the same, whichever defaults each wrote out."""

    id: str
    name: str
    sizes: tuple[int, ...]
    face_down: tuple[int, ...]
    build: str
    run: str
    moves: str = "card"
    empty: str = "any"
    refill: bool = False
    kings_under: bool = False
    packs: int = 1
    suits: int = 4
    cells: int = 0
    filled: int = 0
    reserve: int = 0
    stacked: bool = False
    stock_to: str | None = None
    draw: int = 1
    passes: int | None = None
    needs_full_columns: bool = False
    foundations: str = "up"
    start: str = "empty"
    reversible: bool = False
    wraps: bool = False
    options: tuple[tuple[str, tuple[Any, ...]], ...] = ()
    written: Mapping[str, Any] = field(default_factory=dict, compare=False, repr=False)  # As JSON.

    @property
    def starting_aces(self) -> int:
        if self.start != "aces":
            return 0
        return 4 * self.packs if self.foundations == "up" else 1

    @property
    def stock_size(self) -> int:
        """The cards that the deal leaves. It is negative if they run out."""
        on_foundations = 1 if self.start == "dealt" else self.starting_aces
        return 52 * self.packs - sum(self.sizes) - self.filled - self.reserve - on_foundations


def read_definition(given: object) -> Definition:
    """From parsed JSON. Raises InvalidInput with the field that makes no sense, and the reason."""
    found = dict(_flattened(given))
    for path in ("id", "name", "columns.sizes", "columns.build"):
        if path not in found:
            raise InvalidInput((path, "Missing data for required field."))
    values = {
        each.attribute: _read(each, found[each.path]) for each in SETTINGS if each.path in found
    }
    values.setdefault("run", values["build"])
    clean = {"id": _read_id(found["id"]), "name": _read_name(found["name"])}
    clean["columns.sizes"] = sizes = _read_sizes(found["columns.sizes"])
    face_down = _read_face_down(found.get("columns.face_down", []), sizes)
    if found.get("columns.face_down"):
        clean["columns.face_down"] = face_down
    clean |= {each.path: values[each.attribute] for each in SETTINGS if each.path in found}
    options = {
        name: _read_choices(setting, found[f"options.{name}"])
        for name, setting in CHOOSABLE.items()
        if f"options.{name}" in found
    }
    clean |= {f"options.{name}": choices for name, choices in options.items()}
    definition = Definition(
        clean["id"], clean["name"], sizes, face_down, options=tuple(options.items()),
        written=_nested(clean), **values,
    )  # fmt: skip
    _check(definition)
    return definition


def _flattened(given: object, prefix: str = "") -> Iterator[tuple[str, Any]]:
    """Each value by its dotted path. Null is the same as left out."""
    if not isinstance(given, dict):
        raise InvalidInput((prefix.rstrip(".") or "definition", "Must be a JSON object."))
    within = [path.removeprefix(prefix) for path in _PATHS if path.startswith(prefix)]
    known = dict.fromkeys(path.split(".")[0] for path in within)
    for name, value in given.items():
        if name not in known:
            message = f"Unknown field {quote(str(name))}; this takes {', '.join(known)}."
            raise InvalidInput((f"{prefix}{name}", message))
        if value is not None and name in within:
            yield prefix + name, value
        elif value is not None:
            yield from _flattened(value, f"{prefix}{name}.")


def _nested(by_path: Mapping[str, Any]) -> dict[str, Any]:
    nested: dict[str, Any] = {}
    for path, value in by_path.items():
        group, _, name = path.rpartition(".")
        holder = nested.setdefault(group, {}) if group else nested
        holder[name] = list(value) if isinstance(value, tuple) else value
    return nested


def _read(setting: Setting, given: object, path: str | None = None) -> Any:
    if isinstance(given, str):
        given = "_".join(given.lower().replace("color", "colour").replace("-", " ").split())
        given = given.replace("neighbors", "neighbours")
    # Python holds True equal to 1, so the type is compared too.
    if type(given) is type(setting.values[0]) and given in setting.values:
        return given
    if isinstance(setting.values, range):
        allowed = f"a whole number from {setting.values[0]} to {setting.values[-1]:,}"
    else:
        allowed = " or ".join(map(json.dumps, setting.values))
    raise InvalidInput((path or setting.path, f"Must be {allowed}."))


def _read_id(given: object) -> Any:
    if isinstance(given, str) and re.fullmatch(f"[a-z0-9-]{{1,{MAX_NAME_LENGTH}}}", given.strip()):
        return given.strip()
    raise InvalidInput(("id", f"Must be 1 to {MAX_NAME_LENGTH} lower-case letters, digits or -."))


def _read_name(given: object) -> str:
    name = " ".join(given.split()) if isinstance(given, str) else ""
    # The joiners are part of how some scripts and emoji are written.
    kinds = {unicodedata.category(each) for each in name if each not in "\u200c\u200d"}
    if not kinds - {"Zs"} or kinds & _NOT_VISIBLE or len(name) > MAX_NAME_LENGTH:
        raise InvalidInput(("name", f"Must be visible text of 1 to {MAX_NAME_LENGTH} characters."))
    return name


def _are_numbers(given: Any, least: int) -> bool:
    return isinstance(given, list) and all(type(n) is int and least <= n <= 104 for n in given)


def _read_sizes(given: Any) -> Any:
    if not (_are_numbers(given, least=1) and 1 <= len(given) <= MAX_COLUMNS):
        message = f"Must list 1 to {MAX_COLUMNS} columns, each as a number of cards from 1 to 104."
        raise InvalidInput(("columns.sizes", message))
    return tuple(given)


def _read_face_down(given: Any, sizes: tuple[int, ...]) -> tuple[int, ...]:
    if given == []:  # Generated clients send that for a list that is unset.
        return (0,) * len(sizes)
    if not (_are_numbers(given, least=0) and len(given) == len(sizes)):
        message = f"Must list a number of cards for each of the {count_of(len(sizes), 'column')}."
        raise InvalidInput(("columns.face_down", message))
    for number, (hidden, size) in enumerate(zip(given, sizes, strict=True), 1):
        if hidden >= size:
            message = f"Column {number} has {count_of(size, 'card')}, and its last lies face up."
            raise InvalidInput(("columns.face_down", message))
    return tuple(given)


def _read_choices(setting: Setting, given: object) -> tuple[Any, ...]:
    path = f"options.{setting.attribute}"
    if not (isinstance(given, list) and 1 <= len(given) <= MAX_CHOICES):
        raise InvalidInput((path, f"Must list 1 to {MAX_CHOICES} values."))
    may_be_null = setting.attribute == "passes"
    read = (None if each is None and may_be_null else _read(setting, each, path) for each in given)
    return tuple(dict.fromkeys(read))


def _check(definition: Definition) -> None:
    """No check involves two options, so trying each choice alone covers every mix."""
    if conflict := next(_conflicts(definition), None):
        raise InvalidInput(conflict)
    for name, choices in definition.options:
        if (own := getattr(definition, name)) not in choices:
            message = (
                f"Must list {json.dumps(own)}, which {CHOOSABLE[name].path} makes the default."
            )
            raise InvalidInput((f"options.{name}", message))
        for choice in choices:
            for path, reason in _conflicts(replace(definition, **{name: choice})):
                message = f"Cannot offer {json.dumps(choice)}. {path}: {reason}"
                raise InvalidInput((f"options.{name}", message))


def _conflicts(game: Definition) -> Iterator[tuple[str, str]]:
    has_waste, foundations = game.stock_to == "waste", game.foundations
    if game.suits < 4 and foundations != "runs":
        yield "suits", "Fewer than 4 suits need foundations that build `runs`."
    if game.run != game.build and game.moves != "run":
        yield "columns.run", "Applies only where `moves` is `run`."
    if game.refill and game.moves == "supermove":
        yield "columns.refill", "Cannot go with `supermove`, which counts on empty columns."
    if game.refill and not (game.stacked and game.reserve):
        yield "columns.refill", "Needs a stacked reserve to take the cards from."
    if game.kings_under and game.start == "dealt":
        yield "columns.kings_under", "Cannot go with foundations whose `start` is `dealt`."
    if game.filled > game.cells:
        yield "cells.filled", f"Is more than the {count_of(game.cells, 'cell')} that there are."
    if game.stock_to == "foundation" and foundations != "neighbours":
        yield "stock.to", "A stock deals only to a foundation that builds `neighbours`."
    if game.draw != 1 and not has_waste:
        yield "stock.draw", "Applies only to a stock that deals to the `waste`."
    if game.passes is not None and not has_waste:
        yield "stock.passes", "Applies only to a stock that deals to the `waste`."
    if game.needs_full_columns and game.stock_to != "columns":
        yield "stock.needs_full_columns", "Applies only to a stock that deals to the `columns`."
    if foundations == "runs" and game.start != "empty":
        yield "foundations.start", "A foundation of `runs` starts empty."
    if foundations == "neighbours" and game.start == "empty":
        yield "foundations.start", "`neighbours` needs a first card: use `aces` or `dealt`."
    if game.reversible and foundations != "up":
        yield "foundations.reversible", "Applies only to foundations that build `up`."
    if game.wraps and foundations != "neighbours":
        yield "foundations.wraps", "Applies only to a foundation that builds `neighbours`."
    cards, left = 52 * game.packs, game.stock_size
    if left < 0:
        yield "columns.sizes", f"The deal needs {cards - left} cards, but there are only {cards}."
    if left > 0 and not game.stock_to:
        yield "stock.to", f"The deal leaves {count_of(left, 'card')}. Deal more, or add a stock."
    if left == 0 and game.stock_to:
        yield "stock.to", "The deal leaves no card for the stock."
