"""Checks stored games, undone moves too, and the records and boards that they count for."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from sqlalchemy import Connection

from service.caller import ADMIN
from service.engine.cards import read_deck, shuffle
from service.engine.game import Deal
from service.engine.history import History, parse_event
from service.engine.moves import parse_moves
from service.storage import archive, boards, challenges, games, records, tables
from service.storage.archive import WholeGame
from service.storage.boards import EntryRow
from service.storage.challenges import ChallengeRow
from service.storage.database import Database
from service.storage.games import LISTED_COPIES, EventRow, GameRow
from service.storage.records import RecordRow, ResultRow
from service.usecases.boards import is_won_in_time, won_entry
from service.usecases.records import recounted, result_of
from service.usecases.replay import (
    SIGNS_OF_DAMAGE,
    DamagedGame,
    replay,
    stored_deal,
    updated_row,
    with_totals,
)


class Damage(NamedTuple):
    cause: str
    sound_until: int | None  # The last version that replays, if even the deal does.


def damage_to_deal(row: GameRow | ChallengeRow) -> Damage | None:
    """What is wrong with the deck, options or seed. It reads no event."""
    try:
        deal = stored_deal(row)
        variant = deal.variant
        if read_deck(deal.deck, pack := variant.pack(deal.options)) != deal.deck:
            raise ValueError("its cards are misspelt.")
        if variant.read_options(deal.options) != deal.options:
            raise ValueError("its options are misspelt.")
        if row.seed is not None and shuffle(pack, row.seed) != deal.deck:
            raise ValueError("its deck is not its seed's.")
    except SIGNS_OF_DAMAGE as error:
        return Damage(f"The deal is damaged: {error}", None)
    return None


def damage_to(row: GameRow, events: Sequence[EventRow]) -> Damage | None:
    """Why the game no longer replays, or how it disagrees with what lists say of it."""
    return (
        damage_to_deal(row)
        or _damage_to_history(stored_deal(row), events)
        or _damage_to_listing(row, events)
    )


def fault_in(game: WholeGame) -> str | None:
    """The game's damage, or how it disagrees with its player's record."""
    if damage := damage_to(game.row, game.events):
        return damage.cause
    if game.result != due_result(game):
        return "Its player's record has another result for it."
    return None


def due_result(game: WholeGame) -> ResultRow | None:
    """What its player's record should hold for the game. It needs no replay."""
    return result_of(game.row, has_begun=any(">" in event.action for event in game.events))


def faults_beyond_games(database: Database, player_id: str | None) -> Iterator[str]:
    """One line for each record, entry or challenge that does not add up."""
    checks = {tables.records: _fault_in_record, tables.entries: _fault_in_entry}
    if not player_id:
        checks[tables.challenges] = _fault_in_challenge
    for table, check in checks.items():
        yield from filter(None, archive.check_each(database, table, player_id, check))
    for row in archive.games_without_entries(database, player_id):
        whose = f"Challenge {row.challenge_id}, player {row.player_id}"
        yield f"{whose}: game {row.id} was played in it, but is not their entry."


def _fault_in_record(connection: Connection, stored: Sequence[Any]) -> str | None:
    record = records.find(connection, RecordRow._make(stored).key)
    whose = f"Player {record.player_id}, {record.variant} {record.options}"
    return _differences(whose, record, recounted(connection, record.key))


def _fault_in_entry(connection: Connection, stored: Sequence[Any]) -> str | None:
    entry = EntryRow._make(stored)
    whose = f"Challenge {entry.challenge_id}, player {entry.player_id}"
    if not (challenge := challenges.find(connection, id=entry.challenge_id)):
        return f"{whose}: the challenge is missing."
    if not (found := games.load(connection, ADMIN, entry.game_id)):
        return (
            None
            if not entry.has_won or wins(challenge, entry.line)
            else f"{whose}: its line does not win."
        )
    row, actions = found
    true = EntryRow(*entry[:3], row.created_at, row.created_at, is_struck=entry.is_struck)
    # The game that a challenge was made from is no challenge's game, and was won before it.
    if is_won_in_time(row) or not row.challenge_id:
        try:
            true = won_entry(true, challenge.rank_by, row, replay(row, actions))
        except DamagedGame:
            return None  # It is reported as a game.
        if entry.undos_used in _counts_of_undos(actions):
            true = true._replace(undos_used=entry.undos_used)
    return _differences(whose, entry._replace(line=None), true._replace(line=None))


def _fault_in_challenge(connection: Connection, stored: Sequence[Any]) -> str | None:
    row = ChallengeRow._make(stored)
    if fault := fault_in_deal(row):
        return f"Challenge {row.id}: {fault}"
    entered, ranked, in_blocks = boards.counts(connection, row.id)
    if (row.entrants, in_blocks) == (entered, ranked):
        return None
    counted = f"{row.entrants} entrants and {in_blocks} ranks"
    return f"Challenge {row.id}: it counts {counted}, but has {entered} and {ranked}."


def fault_in_deal(challenge: ChallengeRow) -> str | None:
    """What is wrong with a challenge's deal, or with the win that gives its par."""
    if damage := damage_to_deal(challenge):
        return damage.cause
    return None if wins(challenge, challenge.line) else "Its line does not win."


def wins(challenge: ChallengeRow, line: str | None) -> bool:
    """Whether these stored moves win the challenge's deal."""
    with suppress(*SIGNS_OF_DAMAGE):
        return bool(stored_deal(challenge).after(parse_moves(line or "")).table.is_won())
    return False


def _differences(whose: str, stored: Any, true: Any) -> str | None:
    differences = [
        f"{name} is {value} but adds up to {due}"
        for name, value, due in zip(stored._fields, stored, true, strict=True)
        if value != due
    ]
    return f"{whose}: {'; '.join(differences)}." if differences else None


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


def _damage_to_listing(row: GameRow, events: Sequence[EventRow]) -> Damage | None:
    last = len(events)
    if last < row.version:
        return Damage(f"Its history ends at event {last} of {row.version}.", last)
    actions = [event.action for event in events]
    true = updated_row(with_totals(row, events), replay(row, actions))
    if row.undos_used in _counts_of_undos(actions):
        true = true._replace(undos_used=row.undos_used)
    differences = [
        f"Its {name} is listed as {listed!r} but replays as {getattr(true, name)!r}."
        for name in LISTED_COPIES
        if (listed := getattr(row, name)) != getattr(true, name)
    ]
    return Damage(" ".join(differences), row.version) if differences else None


def _counts_of_undos(actions: Sequence[str]) -> tuple[int, int]:
    """The true count, and that of schema 0007's release, to which an empty restart is an undo.

    That release may still be running, and its exports hold its counts.
    """
    undos = History(map(parse_event, actions)).undos
    return undos, undos + actions.count("restart*0")
