"""How people and other programs write cards and piles. `pasted.py` decides what a text means."""

import json
import re
from collections.abc import Sequence
from typing import Any
from unicodedata import normalize

from service.engine.cards import RANKS, SUITS, read_card
from service.engine.errors import quote
from service.engine.given import GivenPile, invalid
from service.engine.shape import UNKNOWN, Piles, Shape, cards_of, stacked

Lines = Sequence[tuple[int, str]]  # Each with its number.

_CARD = r"(?:(?:1[0-3]|[0-9ATJQK])[ \t]*[CDHS♣♦♥♠♧♢♡♤][\ufe0e\ufe0f]?|[1-8A]P|\?\?)"
_BETWEEN_CARDS = r"""\s,;.|\[\](){}<>"'`\u2018\u2019\u201c\u201d"""
# Cards may touch, but `the` and `4 suits` only start like one.
_WORD = re.compile(rf"({_CARD})(?={_CARD}|[^a-z]|$)|[^{_BETWEEN_CARDS}]+", re.IGNORECASE)
# Markdown's fences, and the rules that Freecell Solver prints between its boards.
_DECORATION = re.compile(r"```\w{0,10}|[-=]{4,}")
_KINDS_BY_LABEL = {
    "talon": "stock",
    "foundations": "foundation",
    "founds": "foundation",
    "hole": "foundation",
    "freecells": "cell",
    "fc": "cell",
    "cells": "cell",
    "reserves": "reserve",
}


def numbered_lines(text: str) -> list[tuple[int, str]]:
    """The lines that say something, without the marks that copying and Markdown add."""
    cleaned = re.sub("[\ufeff\u200b]", "", normalize("NFKC", text))
    lines = enumerate(map(str.strip, cleaned.splitlines()), 1)
    return [(number, line) for number, line in lines if line and not _DECORATION.fullmatch(line)]


def is_title(line: str, shape: Shape) -> bool:
    """Whether the line has words but no card, and starts no pile or JSON object."""
    label, colon, _ = line.partition(":")
    if line.startswith("{") or (colon and (label.strip() == "0" or kind_named(label, shape))):
        return False
    words = list(_WORD.finditer(line.replace(UNKNOWN, " ").replace(":", " ")))
    return bool(words) and not any(word[1] for word in words)


def count_cards(text: str) -> int:
    """How many cards the text holds, whatever else it has."""
    return sum(bool(word[1]) for word in _WORD.finditer(text))


def cards_in(line: str, number: int) -> list[str]:
    """The cards on one line. Raises InvalidInput at anything else."""
    words = list(_WORD.finditer(line))
    if strange := next((word[0] for word in words if not word[1]), None):
        raise invalid(f"Line {number} has {quote(strange)}, which is not a card.")
    return [read_card(word[0]) for word in words]


def pile_in(line: str, number: int) -> GivenPile:
    """Bottom first, with `<>` around the cards that are face down."""
    return stacked(cards_in(line, number), count_cards(line.rpartition(">")[0]))


def kind_named(label: str, shape: Shape) -> str | None:
    """The kind of pile that a label such as `Talon` or `Column 3` names, if the game has it."""
    label = "".join(label.lower().split())
    if label in shape.columns:
        return "column"
    kind = _KINDS_BY_LABEL.get(label, label)
    return kind if kind not in ("column", "place") and shape.piles_of(kind) else None


def labelled_piles(kind: str, text: str, number: int, shape: Shape) -> Piles:
    """The piles of a line such as `Talon: …` or `Freecells: …`."""
    names = shape.piles_of(kind)
    if kind == "stock":
        # Klondike-Solver writes `waste ==> stock <==`, each with its top card first.
        before, _, after = text.removesuffix("<==").rpartition("==>")
        waste, stock = cards_in(before, number)[::-1], cards_in(after, number)[::-1]
        drawn = _of_kind("waste", waste, shape) if waste else {}
        return drawn | _of_kind("stock", stock, shape)
    if kind == "foundation":
        return shape.founded(_up_to_tops(text, number) if "-" in text else cards_in(text, number))
    if kind != "cell" and len(names) == 1:
        return _of_kind(kind, cards_in(text, number), shape)
    # An empty cell is `-`, or four spaces where Freecell Solver prints each cell in four.
    if re.fullmatch(r"( {4}|  \w\w| 10\w)*", text):
        text = text.replace("    ", "-")
    cards = [card for part in text.split("-") for card in (*cards_in(part, number), "")]
    if any(cards[len(names) :]):
        raise invalid(f"Line {number} has more than {len(names)} {kind}s.")
    return _of_kind(kind, cards[: len(names)], shape)


def _up_to_tops(text: str, number: int) -> list[str]:
    """The cards of `H-0 C-A D-3 S-T`, where 0 is an empty foundation."""
    cards = []
    for word in text.upper().replace("10", "T").replace(",", " ").split():
        if not (found := re.fullmatch(f"([{SUITS}])-([0{RANKS}])", word)):
            raise invalid(
                f"Line {number} has {quote(word)}, which is not a foundation such as H-3."
            )
        cards += [rank + found[1] for rank in RANKS[: f"0{RANKS}".index(found[2])]]
    return cards


def _of_kind(kind: str, cards: list[str], shape: Shape) -> Piles:
    """One pile from its bottom, or a card for each of several, where "" is none."""
    names, held = shape.piles_of(kind), [card for card in cards if card]
    if kind == "foundation":
        return shape.founded(held)
    if len(names) == 1:
        all_but_top = len(held[:-1]) if shape.face_down[names[0]] else 0
        return {names[0]: stacked(held, len(held) if kind == "stock" else all_but_top)}
    if any(cards[len(names) :]):
        raise invalid(f"This game has no room for {len(cards)} cards in the {kind}.")
    return {name: GivenPile([card]) for name, card in zip(names, cards, strict=False) if card}


def named_columns(columns: Sequence[GivenPile], shape: Shape) -> Piles:
    """Raises InvalidInput unless there is one for each of the game's."""
    if len(columns) != len(shape.columns):
        raise invalid(f"It has {len(columns)} columns, not {len(shape.columns)}.")
    return dict(zip(shape.columns, columns, strict=True))


def from_digits(text: str) -> list[str]:
    """Klondike-Solver's deck: two digits for each rank, and one for its suit."""
    digits = re.sub(r"\D", "", text)
    if len(digits) != 156:
        raise invalid(
            f"It has {len(digits)}. A deal's number is given as deal_number, with its source."
        )
    deck = []
    for place, (rank, suit) in enumerate(re.findall("(..)(.)", digits), 1):
        if not (1 <= int(rank) <= 13 and 1 <= int(suit) <= 4):
            raise invalid(
                f"Card {place} is {rank}{suit}: not a rank from 01 to 13 and a suit from 1 to 4."
            )
        deck.append(RANKS[int(rank) - 1] + SUITS[int(suit) - 1])
    return deck


def from_diagram(lines: Lines, shape: Shape) -> Piles:
    """A numbered pile a line, top card first, with `-` before each card that is face down."""
    count = len(shape.columns) + 2  # With the waste before them, and the stock after.
    numbering = f"Piles run from 0 to {count + len(shape.piles_of('foundation')) - 1}."
    piles: list[GivenPile] = []
    for number, line in lines:
        label, _, rest = (part.strip() for part in line.partition(":"))
        if label.lower() == "minimum moves needed":
            continue
        if label != str(len(piles)):
            raise invalid(f"Line {number} starts with {quote(label)}. {numbering}")
        cards = cards_in(rest.replace("-", " "), number)[::-1]
        piles.append(stacked(cards, count_cards(rest.partition("-")[2].replace("-", " "))))
    if len(piles) < count:
        raise invalid(f"It ends before pile {len(piles)}. {numbering}")
    return {
        **_of_kind("waste", cards_of(piles[0]), shape),
        **named_columns(piles[1 : count - 1], shape),
        **_of_kind("stock", cards_of(piles[count - 1]), shape),
        **shape.founded(cards_of(*piles[count:])),
    }


def from_solvitaire(text: str, shape: Shape) -> Piles:
    """Every pile is bottom first, and a lower-case suit in a column is face down."""
    try:
        given = {name.lower(): value for name, value in json.loads(text).items()}
    except (ValueError, RecursionError) as error:
        raise invalid(f"It is not valid JSON: {error}.") from None
    if not isinstance(tableau := given.get("tableau piles"), list):
        raise invalid('It has no list of "tableau piles".')
    columns: list[GivenPile] = []
    for column in tableau:
        cards = _json_cards(column, "tableau piles")
        is_down = [typed.strip()[-1].islower() for typed in column if typed != UNKNOWN]
        if is_down != sorted(is_down, reverse=True):
            raise invalid(f"Column {len(columns) + 1} has a face-down card on a face-up one.")
        depths = (n for n, typed in enumerate(column, 1) if typed.strip()[-1].islower())
        columns.append(stacked(cards, max(depths, default=0)))
    piles: Piles = {}
    for name, value in given.items():
        if value and (kind := kind_named(name, shape)):
            parts = value if isinstance(value, list) else [value]
            cards = []
            for part in parts:  # A card, a list of them, or nothing for an empty pile.
                listed = part if isinstance(part, list) else [part]
                cards += _json_cards(listed, name) if part else [""]
            piles |= _of_kind(kind, cards, shape)
    return piles | named_columns(columns, shape)


def _json_cards(given: Any, name: str) -> list[str]:
    if not isinstance(given, list):
        raise invalid(f'"{name}" must hold lists of cards.')
    for typed in given:
        if not (isinstance(typed, str) and re.fullmatch(_CARD, read_card(typed))):
            raise invalid(f"{quote(name)} has {quote(str(typed))}, which is not a card.")
    return list(map(read_card, given))
