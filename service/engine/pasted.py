"""Cards and positions as people bring them from elsewhere, before a game has checked them."""

import re
from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import NamedTuple
from unicodedata import normalize

from service.engine.cards import RANK, read_card
from service.engine.errors import InvalidInput, blaming, quote
from service.engine.piles import FOUNDATIONS, HOME
from service.engine.table import Position, TableT

MAX_TEXT_LENGTH = 20_000

_CARD = re.compile(r"(?:1[0-3]|[0-9ATJQK])[ \t]*[CDHS♣♦♥♠♧♢♡♤][\ufe0e\ufe0f]?", re.IGNORECASE)
_BETWEEN_CARDS = r"""\s,;.|\[\](){}<>"'`\u2018\u2019\u201c\u201d"""
_WORD = re.compile(rf"({_CARD.pattern})|[^{_BETWEEN_CARDS}]+", re.IGNORECASE)


class GivenPile(NamedTuple):
    """Both lists are bottom first. `hidden_cards` is empty if they are not known."""

    cards: Sequence[str] = ()
    face_down: int = 0
    hidden_cards: Sequence[str] = ()


GivenPiles = Mapping[str, GivenPile]


class Pasted(NamedTuple):
    """A deal, or else a game in progress."""

    notation: str
    deck: Sequence[str] = ()
    piles: GivenPiles | None = None

    @property
    def context(self) -> str:
        """A sentence to put before an error."""
        return seems_to_be(self.notation)


def seems_to_be(notation: str) -> str:
    """A sentence to put before an error."""
    return f"This looks like {notation}."


def fault(message: str) -> InvalidInput:
    """The error for something pasted. Its caller names the field."""
    return InvalidInput(("piles", message))


def numbered_lines(text: str) -> Iterator[tuple[int, str]]:
    """The lines that say something, without the marks that copying and Markdown add."""
    cleaned = re.sub("[\ufeff\u200b]", "", normalize("NFKC", text))
    for number, line in enumerate(cleaned.splitlines(), 1):
        if line.strip() and not re.fullmatch(r"\s*```\w{0,10}\s*", line):
            yield number, line.strip()


def cards_in(line: str, number: int) -> list[str]:
    """The cards on one line. Raises InvalidInput at anything else."""
    words = list(_WORD.finditer(line))
    if strange := next((word[0] for word in words if not word[1]), None):
        raise fault(f"Line {number} has {quote(strange)}, which is not a card.")
    return [read_card(word[0]) for word in words]


def read_list(text: str) -> Pasted:
    """A deck in dealing order."""
    if not any(numbered_lines(text)):
        raise InvalidInput(("deal_text", "This is empty. Give a deal, such as a list of cards."))
    notation = "a list of cards"
    with blaming("deal_text", seems_to_be(notation)):
        return Pasted(
            notation, [card for n, line in numbered_lines(text) for card in cards_in(line, n)]
        )


def checked_piles(
    piles: GivenPiles, kinds: Mapping[str, str], cards: Collection[str]
) -> dict[str, GivenPile]:
    """Every pile of a game, with its cards in their usual form and none of them too often."""
    if strange := piles.keys() - kinds.keys():
        raise fault(f"There is no pile {quote(min(strange))}; use {', '.join(kinds)}.")
    checked = {}
    for name in kinds:
        shown, face_down, hidden = piles.get(name, GivenPile())
        if hidden and len(hidden) != face_down:
            raise fault(f"{name} has {face_down} face down, but {len(hidden)} hidden_cards.")
        for typed in (*shown, *hidden):
            if read_card(typed) not in cards:
                raise fault(f"{name} has {quote(typed)}, which is not a card of this game.")
        checked[name] = GivenPile(
            list(map(read_card, shown)), face_down, list(map(read_card, hidden))
        )
    counts = Counter(
        card for pile in checked.values() for card in (*pile.cards, *pile.hidden_cards)
    )
    if surplus := counts - Counter(cards):
        what = "Too often" if len(set(cards)) < len(cards) else "More than once"
        raise fault(f"{what}: {', '.join(surplus)}.")
    return checked


def set_up(
    table: TableT, given: GivenPiles, most_face_down: Mapping[str, int], redeals_left: int | None
) -> tuple[Position[TableT], bool]:
    """The position with these piles on an empty table, and whether its every card is known."""
    piles, position = checked_piles(given, table.kinds, table.pack), Position(table)
    if redeals_left is not None:
        if table.passes is not None and redeals_left >= table.passes:
            message = f"Must be less than passes, which is {table.passes}."
            raise InvalidInput(("redeals_left", message))
        table.passes = redeals_left + 1
    for name, pile in piles.items():
        _check_pile(name, table.kinds[name], pile, most_face_down[name])
    named = Counter(card for pile in piles.values() for card in (*pile.cards, *pile.hidden_cards))
    unknown = list((Counter(table.pack) - named).elements())
    places = sum(pile.face_down for pile in piles.values() if not pile.hidden_cards)
    if places != len(unknown):
        missing = f" Missing: {', '.join(unknown)}." if unknown and not places else ""
        raise fault(f"It has {named.total() + places} cards, not {len(table.pack)}.{missing}")
    for name, (shown, face_down, hidden) in piles.items():
        if name == "stock" and hidden:  # It has been seen.
            shown, face_down, hidden = hidden, 0, ()
        hidden = hidden or [unknown.pop() for _ in range(face_down)]
        position.lay(name, [*hidden, *shown], len(shown))
    table.check_set_up()
    return position, places < 2  # A single unknown card is as good as known.


def _check_pile(name: str, kind: str, pile: GivenPile, most_face_down: int) -> None:
    shown, face_down, _ = pile
    if face_down > most_face_down:
        raise fault(f"{name} has {face_down} face down, but can have at most {most_face_down}.")
    if name == "stock" and shown:
        raise fault("The stock has no face-up cards. Give those that are known as hidden_cards.")
    if kind == "column" and face_down and not shown:
        raise fault(f"{name} ends in a face-down card, which would have turned up.")
    for rank, card in enumerate(shown if name in FOUNDATIONS else (), 1):
        if (HOME[card], RANK[card]) != (name, rank):
            raise fault(f"{name} must run from its Ace upwards, but card {rank} is {card}.")
