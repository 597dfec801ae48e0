"""A position that is given pile by pile, and the checks that it could arise."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from service.engine.cards import read_card
from service.engine.errors import InvalidInput, quote
from service.engine.table import Position, TableT


class GivenPile(NamedTuple):
    """Both lists are bottom first. `hidden_cards` is empty if they are not known."""

    cards: Sequence[str] = ()
    face_down: int = 0
    hidden_cards: Sequence[str] = ()


GivenPiles = Mapping[str, GivenPile]


def invalid(message: str) -> InvalidInput:
    """The error for something pasted. Its caller names the field."""
    return InvalidInput(("piles", message))


def checked_piles(
    piles: GivenPiles, kinds: Mapping[str, str], cards: Collection[str]
) -> dict[str, GivenPile]:
    """Every pile of a game, with its cards in their usual form and none of them too often."""
    if strange := piles.keys() - kinds.keys():
        raise invalid(f"There is no pile {quote(min(strange))}; use {', '.join(kinds)}.")
    checked = {}
    for name in kinds:
        shown, face_down, hidden = piles.get(name, GivenPile())
        if hidden and len(hidden) != face_down:
            raise invalid(f"{name} has {face_down} face down, but {len(hidden)} hidden_cards.")
        for typed in (*shown, *hidden):
            if read_card(typed) not in cards:
                raise invalid(f"{name} has {quote(typed)}, which is not a card of this game.")
        checked[name] = GivenPile(
            list(map(read_card, shown)), face_down, list(map(read_card, hidden))
        )
    counts = Counter(
        card for pile in checked.values() for card in (*pile.cards, *pile.hidden_cards)
    )
    if surplus := counts - Counter(cards):
        what = "Too often" if len(set(cards)) < len(cards) else "More than once"
        raise invalid(f"{what}: {', '.join(surplus)}.")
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
        raise invalid(f"It has {named.total() + places} cards, not {len(table.pack)}.{missing}")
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
        raise invalid(f"{name} has {face_down} face down, but can have at most {most_face_down}.")
    if name == "stock" and shown:
        raise invalid("The stock has no face-up cards. Give those that are known as hidden_cards.")
    if kind in ("column", "reserve") and face_down and not shown:
        raise invalid(f"{name} ends in a face-down card, which would have turned up.")
