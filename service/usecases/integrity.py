"""Checks stored games, and games that are being imported. It checks undone moves too."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import Connection

from service.caller import ADMIN, Player
from service.engine.cards import read_deck, shuffle
from service.engine.errors import InvalidInput, Problem
from service.engine.game import Deal
from service.engine.history import History, parse_event
from service.storage import archive, games, idempotency, players
from service.storage.archive import GameRecord
from service.storage.database import Database
from service.storage.games import LISTED_COPIES, EventRow, GameRow
from service.storage.players import PlayerRow
from service.usecases.replay import SIGNS_OF_DAMAGE, replay, stored_deal, updated_row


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


def fault_in(row: GameRow, events: Sequence[EventRow]) -> str | None:
    """Why the game no longer replays, or how it disagrees with what lists say of it."""
    if damage := damage_to(row, events):
        return damage.cause
    true = updated_row(row, replay(row, [event.action for event in events]), row.updated_at)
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


def require_sound(record: GameRecord) -> None:
    """Raise InvalidInput for a game that `fault_in` would report."""
    if fault := fault_in(record.row, record.events):
        raise InvalidInput((f"game {record.row.id}", f"{fault} --keep-damaged stores it as it is."))


def restore(
    database: Database, lines: Sequence[tuple[PlayerRow, GameRecord | None]]
) -> list[bool | Problem]:
    """Store exported lines in one transaction. For each: whether it was new, or its refusal."""
    outcomes: list[bool | Problem] = []
    with database.write() as connection:
        for owner, record in lines:
            try:
                outcomes.append(_restore(connection, owner, record))
            except Problem as problem:
                outcomes.append(problem)
    return outcomes


def _restore(connection: Connection, owner: PlayerRow, record: GameRecord | None) -> bool:
    """Whether anything was new. What is stored already is never changed."""
    holder = players.find(connection, Player(owner.token_hash))
    if holder != owner.id and (holder or players.exists(connection, owner.id)):
        raise InvalidInput((f"player {owner.id}", "Its id or token belongs to another player."))
    is_new_game = record is not None and _is_new(connection, record)
    if holder is None:
        players.add(connection, owner)
    if record and is_new_game:
        archive.add(connection, record)
    return holder is None or is_new_game


def _is_new(connection: Connection, record: GameRecord) -> bool:
    row = record.row
    if found := games.load(connection, ADMIN, row.id):
        stored, actions = found
        is_same_deal = all(
            getattr(stored, name) == getattr(row, name) for name in ("player_id", "deck", "options")
        )
        if is_same_deal and actions[: len(record.events)] == [e.action for e in record.events]:
            return False
        raise InvalidInput((f"game {row.id}", "It is stored already, with a different history."))
    # A game's own keys cannot clash, but its owner's key for creating it can.
    for kept in record.receipts:
        if kept.scope != row.id and idempotency.find(connection, kept.scope, [kept.key]):
            raise InvalidInput((f"game {row.id}", "Its Idempotency-Key made another game here."))
    return True
