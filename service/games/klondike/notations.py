"""Reads Klondike deals and positions as other programs write them."""

import json
import re
from collections.abc import Callable
from typing import Any

from service.engine.cards import RANKS, SUITS, read_card
from service.engine.errors import blaming, quote
from service.engine.given import GivenPile, fault
from service.engine.pasted import (
    Lines,
    Pasted,
    Piles,
    cards_in,
    foundations_by_top,
    named_columns,
    numbered_lines,
    read_list,
    seems_to_be,
)
from service.engine.piles import FOUNDATIONS, HOME
from service.games.klondike.layout import COLUMNS


def read_text(text: str) -> Pasted:
    """Whichever notation the text is in. Raises InvalidInput, which names it and the fault."""
    lines = list(numbered_lines(text))
    joined = "\n".join(line for _, line in lines)
    if re.fullmatch(r"[0-9\s\"'`]*[0-9][\s\"'`]*", joined):
        return _read("Klondike-Solver's 156 digits", _from_digits, joined)
    if re.match(r'\{\s*"[^"]*"\s*:', joined):
        return _read("Solvitaire or lonelybot JSON", _from_json, joined)
    if re.search(r"^[0-9]+\s*:", joined, re.MULTILINE):
        return _read("Klondike-Solver's diagram", _from_diagram, lines)
    if re.search(r"^(talon|stock)\s*:", joined, re.IGNORECASE | re.MULTILINE):
        notation = "Klondike-Solver's board" if "==" in joined else "a PySol board"
        return _read(notation, _from_board, lines)
    return read_list(text)


def _read(notation: str, reader: Callable[[Any], Piles | list[str]], given: Any) -> Pasted:
    with blaming("deal_text", seems_to_be(notation)):
        found = reader(given)
    if isinstance(found, list):
        return Pasted(notation, found)
    return (
        Pasted(notation, _as_deck(found)) if _is_unplayed(found) else Pasted(notation, piles=found)
    )


def _from_digits(text: str) -> list[str]:
    digits = re.sub(r"\D", "", text)
    if len(digits) != 156:
        raise fault(
            f"It has {len(digits)}. A deal's number is given as deal_number, with its source."
        )
    deck = []
    for place, (rank, suit) in enumerate(re.findall("(..)(.)", digits), 1):
        if not (1 <= int(rank) <= 13 and 1 <= int(suit) <= 4):
            raise fault(
                f"Card {place} is {rank}{suit}: not a rank from 01 to 13 and a suit from 1 to 4."
            )
        deck.append(RANKS[int(rank) - 1] + SUITS[int(suit) - 1])
    return deck


def _from_board(lines: Lines) -> Piles:
    piles: Piles = {}
    columns = []
    for number, line in lines:
        label, _, rest = (part.strip() for part in line.rpartition(":"))
        if label.lower() in ("talon", "stock"):
            # Klondike-Solver writes `waste ==> stock <==`, each with its top card first.
            waste, arrow, stock = rest.removesuffix("<==").rpartition("==>")
            piles["stock"] = _all_face_down(cards_in(stock, number)[::-1])
            if arrow:
                piles["waste"] = GivenPile(cards_in(waste, number)[::-1])
        elif label.lower() == "waste":
            piles["waste"] = GivenPile(cards_in(rest, number))
        elif label.lower() == "foundations":
            piles |= foundations_by_top(rest, number)
        elif label:
            raise fault(
                f"Line {number} starts with {quote(label)}, not Talon, Waste or Foundations."
            )
        else:
            hidden, _, shown = rest.rpartition(">")
            columns.append(_column(cards_in(hidden, number), cards_in(shown, number)))
    return piles | named_columns(columns, COLUMNS)


def _from_diagram(lines: Lines) -> Piles:
    """A numbered pile a line, top card first, with `-` before each card that is face down."""
    names = dict(enumerate(("waste", *COLUMNS, "stock")))
    piles: Piles = {}
    home: list[str] = []
    due = iter(range(13))
    for number, line in lines:
        label, _, rest = (part.strip() for part in line.partition(":"))
        if label.lower() == "minimum moves needed":
            continue
        if (place := next(due, None)) is None or label != str(place):
            raise fault(f"Line {number} starts with {quote(label)}. Piles run from 0 to 12.")
        up, _, down = rest.partition("-")
        shown, hidden = (cards_in(part.replace("-", " "), number)[::-1] for part in (up, down))
        if place not in names:
            home += hidden + shown
        elif names[place] == "stock":
            piles["stock"] = _all_face_down(hidden + shown)
        else:
            piles[names[place]] = _column(hidden, shown)
    if len(piles) < len(names):
        raise fault(f"It ends before pile {len(piles)}. Piles run from 0 to 12.")
    return piles | _foundations(home)


def _foundations(cards: list[str]) -> Piles:
    """Each card goes by its suit, as programs put the suits in different orders."""
    return {name: GivenPile([card for card in cards if HOME[card] == name]) for name in FOUNDATIONS}


def _from_json(text: str) -> Piles:
    try:
        given = {name.lower(): value for name, value in json.loads(text).items()}
    except (ValueError, RecursionError) as error:
        raise fault(f"It is not valid JSON: {error}.") from None
    if not isinstance(tableau := given.get("tableau piles"), list):
        raise fault('It has no list of "tableau piles".')
    columns = []
    for column in tableau:
        cards = _json_cards(column, "tableau piles")
        face_down = sum(typed.strip()[-1].islower() for typed in column)
        columns.append(_column(cards[:face_down], cards[face_down:]))
        if any(typed.strip()[-1].islower() for typed in column[face_down:]):
            raise fault(f"Column {len(columns)} has a face-down card on a face-up one.")
    founded = given.get("foundations", given.get("foundation")) or []
    if isinstance(founded, list) and all(isinstance(each, list) for each in founded):
        founded = [card for each in founded for card in each]
    return {
        "stock": _all_face_down(_json_cards(given.get("stock") or [], "stock")),
        "waste": GivenPile(_json_cards(given.get("waste") or [], "waste")),
        **_foundations(_json_cards(founded, "foundations")),
        **named_columns(columns, COLUMNS),
    }


def _json_cards(given: Any, name: str) -> list[str]:
    if not isinstance(given, list):
        raise fault(f'"{name}" must hold lists of cards.')
    for typed in given:
        if not (isinstance(typed, str) and read_card(typed) in HOME):
            raise fault(f'"{name}" has {quote(str(typed))}, which is not a card.')
    return list(map(read_card, given))


def _all_face_down(cards: list[str]) -> GivenPile:
    return GivenPile((), len(cards), cards)


def _column(hidden: list[str], shown: list[str]) -> GivenPile:
    return GivenPile(shown, len(hidden), hidden)


def _is_unplayed(piles: Piles) -> bool:
    """Whether the cards lie as dealt. A fresh deal need not mark those that are face down."""
    columns = [piles[name] for name in COLUMNS]
    return (
        not any(piles[name].cards for name in piles.keys() - COLUMNS)
        and [pile.face_down + len(pile.cards) for pile in columns] == [1, 2, 3, 4, 5, 6, 7]
        and (
            all(len(pile.cards) <= 1 for pile in columns)
            or not any(pile.face_down for pile in columns)
        )
    )


def _as_deck(piles: Piles) -> list[str]:
    columns = [[*piles[name].hidden_cards, *piles[name].cards] for name in COLUMNS]
    dealt = [column[row] for row in range(7) for column in columns[row:]]
    return [*dealt, *reversed(piles.get("stock", GivenPile()).hidden_cards)]
