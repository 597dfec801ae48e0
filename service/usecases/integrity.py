"""Checks stored games, undone moves too, and the records that they count for."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from sqlalchemy import Connection

from service.engine.cards import read_deck, shuffle
from service.engine.game import Deal
from service.engine.history import History, parse_event
from service.storage import archive
from service.storage.archive import WholeGame
from service.storage.database import Database
from service.storage.games import LISTED_COPIES, EventRow, GameRow
from service.storage.records import RecordRow, ResultRow
from service.usecases.records import recounted, result_of
from service.usecases.replay import SIGNS_OF_DAMAGE, replay, stored_deal, updated_row, with_totals


class Damage(NamedTuple):
    cause: str
    sound_until: int | None  # The last version that replays, if even the deal does.


def damage_to_deal(row: GameRow) -> Damage | None:
    """What is wrong with the deck, options or seed. It reads no event."""
    try:
        deal = stored_deal(row)
        variant = deal.variant
        if read_deck(deal.deck, variant.cards) != deal.deck:
            raise ValueError("its cards are misspelt.")
        if variant.read_options(deal.options) != deal.options:
            raise ValueError("its options are misspelt.")
        if row.seed is not None and shuffle(variant.cards, row.seed) != deal.deck:
            raise ValueError("its deck is not its seed's.")
    except SIGNS_OF_DAMAGE as error:
        return Damage(f"The deal is damaged: {error}", None)
    return None


def damage_to(row: GameRow, events: Sequence[EventRow]) -> Damage | None:
    """The first thing that keeps the game from replaying."""
    return damage_to_deal(row) or _damage_to_history(stored_deal(row), events)


def fault_in(game: WholeGame) -> str | None:
    """Why the game no longer replays, or how it disagrees with what lists say of it."""
    row, events = game.row, game.events
    if damage := damage_to(row, events):
        return damage.cause
    true = updated_row(with_totals(row, events), replay(row, [event.action for event in events]))
    differences = [
        f"Its {name} is listed as {listed!r} but replays as {getattr(true, name)!r}."
        for name in LISTED_COPIES
        if (listed := getattr(row, name)) != getattr(true, name)
    ]
    if not differences and game.result != due_result(game):
        return "Its player's record has another result for it."
    return " ".join(differences) or None


def due_result(game: WholeGame) -> ResultRow | None:
    """What its player's record should hold for the game. It needs no replay."""
    return result_of(game.row, has_begun=any(">" in event.action for event in game.events))


def faults_in_records(database: Database, player_id: str | None) -> Iterator[str]:
    """One line for each record that its results do not add up to."""

    def fault(connection: Connection, record: RecordRow) -> str | None:
        true = recounted(connection, record.key)
        differences = [
            f"{name} is {stored} but adds up to {due}"
            for name, stored, due in zip(RecordRow._fields, record, true, strict=True)
            if stored != due
        ]
        whose = f"Player {record.player_id}, {record.variant} {record.options}"
        return f"{whose}: {'; '.join(differences)}." if differences else None

    return filter(None, archive.check_records(database, player_id, fault))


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
