"""Finds what is wrong with a stored game. It checks more than a request does: undone moves too."""

from collections.abc import Sequence
from typing import NamedTuple

from service.engine.cards import read_deck, shuffle
from service.engine.game import Deal
from service.engine.history import History, parse_event
from service.play.saved import SIGNS_OF_DAMAGE, replay, stored_deal, with_copies
from service.storage.games import LISTED_COPIES, EventRow, GameRow


class Damage(NamedTuple):
    cause: str
    sound_until: int | None  # The last version that replays, if even the deal does.


def damage_to_deal(row: GameRow) -> Damage | None:
    try:
        deal = stored_deal(row)
        variant = deal.variant
        if read_deck(deal.deck, variant.cards) != deal.deck:
            raise ValueError("its cards are misspelt.")
        if not isinstance(deal.options, dict) or variant.read_options(deal.options) != deal.options:
            raise ValueError("its options are incomplete.")
        if row.seed is not None and shuffle(variant.cards, row.seed) != deal.deck:
            raise ValueError("its deck is not its seed's.")
    except SIGNS_OF_DAMAGE as error:
        return Damage(f"The deal is damaged: {error}", None)
    return None


def damage_to(row: GameRow, events: Sequence[EventRow]) -> Damage | None:
    return damage_to_deal(row) or _damage_to_history(stored_deal(row), events)


def fault_in(row: GameRow, events: Sequence[EventRow]) -> str | None:
    """Why the game no longer replays, or how it disagrees with what lists say of it."""
    if damage := damage_to(row, events):
        return damage.cause
    true = with_copies(row, replay(row, [event.action for event in events]), row.updated_at)
    differences = [
        f"Its {name} is listed as {listed!r} but replays as {getattr(true, name)!r}."
        for name in LISTED_COPIES
        if (listed := getattr(row, name)) != getattr(true, name)
    ]
    return " ".join(differences) or None


def _damage_to_history(deal: Deal, events: Sequence[EventRow]) -> Damage | None:
    history, position, is_current = History(), deal.after(), True
    for version, stored in enumerate(events, 1):
        if stored.version != version:
            return Damage(f"Event {version} is missing.", version - 1)
        try:
            event = parse_event(stored.action)
            if history.resigned or position.table.is_won():
                raise ValueError("the game was already over.")
            if event.move:
                position = position if is_current else deal.after(history.moves)
                position.play(event.move)
            is_current = event.move is not None
            history.extend([event])
        except SIGNS_OF_DAMAGE as error:
            cause = f"Event {version}, {stored.action!r}, does not replay: {error}"
            return Damage(cause, version - 1)
    return None
