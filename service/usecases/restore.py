"""Stores what an export holds. What is stored already is never changed."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import Connection

from service.caller import ADMIN, Player
from service.engine.errors import InvalidInput, Problem
from service.storage import archive, boards, challenges, games, idempotency, players, records
from service.storage.archive import Account, WholeGame
from service.storage.boards import EntryRow
from service.storage.challenges import ChallengeRow
from service.storage.database import Database
from service.storage.records import RecordKey, ResultRow
from service.usecases.integrity import fault_in, fault_in_deal
from service.usecases.records import recounted


class Line(NamedTuple):
    """One line of an export: a challenge, or a player and perhaps some things of theirs."""

    account: Account | None = None
    game: WholeGame | None = None
    results: Sequence[ResultRow] = ()
    entries: Sequence[EntryRow] = ()
    challenge: ChallengeRow | None = None


def require_sound(line: Line) -> None:
    """Raise InvalidInput for a game or a challenge that `games verify` would report."""
    advice = "--keep-damaged stores it as it is."
    if line.game and (fault := fault_in(line.game)):
        raise InvalidInput((f"game {line.game.row.id}", f"{fault} {advice}"))
    if line.challenge and (fault := fault_in_deal(line.challenge)):
        raise InvalidInput((f"challenge {line.challenge.id}", f"{fault} {advice}"))


def restore(database: Database, lines: Sequence[Line]) -> list[bool | Problem]:
    """Store lines in one transaction. For each: whether anything in it was new, or its refusal."""
    outcomes: list[bool | Problem] = []
    changed: set[RecordKey] = set()
    with database.write() as connection:
        for line in lines:
            try:
                outcomes.append(_restore(connection, line, changed))
            except Problem as problem:
                outcomes.append(problem)
        for key in sorted(changed):
            records.store(connection, recounted(connection, key))
    return outcomes


def _restore(connection: Connection, line: Line, changed: set[RecordKey]) -> bool:
    if line.account is None:
        return bool(line.challenge and _restore_challenge(connection, line.challenge))
    is_new_player = _is_new_player(connection, line.account)
    new_entries = [entry for entry in line.entries if _is_new_entry(connection, entry)]
    new_game = line.game if line.game and _is_new_game(connection, line.game) else None
    if is_new_player:
        players.add(connection, line.account.player)
        for token in line.account.tokens:
            players.add_token(connection, token)
    results = line.results
    if new_game:
        archive.add(connection, new_game)
        results = [new_game.result] if new_game.result else []
    new_results = [result for result in results if records.store_result(connection, result)]
    changed.update(result.key for result in new_results)
    for entry in new_entries:
        boards.add(connection, entry)
    return bool(is_new_player or new_game or new_results or new_entries)


def _restore_challenge(connection: Connection, row: ChallengeRow) -> bool:
    if challenges.find(connection, id=row.id):
        return False
    if row.maker_id and not players.load(connection, row.maker_id):
        row = row._replace(maker_id=None, key=None, fingerprint=None)
    if not challenges.add(connection, row):
        raise InvalidInput((f"challenge {row.id}", f"{row.date} has another daily here."))
    return True


def _is_new_entry(connection: Connection, entry: EntryRow) -> bool:
    if not challenges.find(connection, id=entry.challenge_id, lock=True):
        raise InvalidInput(("entries", f"Challenge {entry.challenge_id} is not stored."))
    return not boards.find(connection, entry.challenge_id, entry.player_id)


def _is_new_player(connection: Connection, account: Account) -> bool:
    """A player who is here keeps their tokens as they are, so a revoked one stays revoked."""
    row = account.player
    if stored := players.load(connection, row.id, lock=True):
        clashes = stored.created_at != row.created_at
    else:
        clashes = bool(players.with_identity(connection, row.issuer, row.subject)) or any(
            players.find(connection, Player(token.hash)) for token in account.tokens
        )
    if clashes:
        raise InvalidInput((f"player {row.id}", "Its id, token or identity is another player's."))
    return stored is None


def _is_new_game(connection: Connection, game: WholeGame) -> bool:
    row = game.row
    if found := games.load(connection, ADMIN, row.id):
        stored, actions = found
        is_same_deal = all(
            getattr(stored, name) == getattr(row, name) for name in ("player_id", "deck", "options")
        )
        if is_same_deal and actions[: len(game.events)] == [e.action for e in game.events]:
            return False
        raise InvalidInput((f"game {row.id}", "It is stored already, with a different history."))
    # A game's own keys cannot clash, but its owner's key for creating it can.
    for kept in game.receipts:
        if kept.scope != row.id and idempotency.find(connection, kept.scope, [kept.key]):
            raise InvalidInput((f"game {row.id}", "Its Idempotency-Key made another game here."))
    return True
