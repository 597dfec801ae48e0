"""Syncs an offline game: checks the events that a client played alone, and stores the new ones."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import NamedTuple

from sqlalchemy import Connection

from service import clock
from service.caller import Credential
from service.engine.errors import InvalidInput, Problem, count_of
from service.engine.game import Game, QuickGame
from service.engine.history import Event
from service.engine.moves import MoveRequest
from service.rows import EventRow, GameRow
from service.storage.database import Database
from service.usecases.moves import (
    QUOTA_STRIDE,
    TIME_TOLERANCE,
    UNDO_IN_EVENTS,
    Draft,
    advanced,
    commit,
    is_quota_due,
    require_quota,
    require_undo,
    untimed,
)
from service.usecases.replay import SavedGame, load, replay


class SentEvent(NamedTuple):
    """As a client tells it. Without `at`, it happened now."""

    type: str
    move: MoveRequest | None = None
    steps: int | None = None
    at: int | None = None
    hinted: bool = False


def sync(
    database: Database,
    player: Credential,
    game_id: str,
    from_version: int,
    sent: Sequence[SentEvent],
    quota: int,
) -> SavedGame:
    """The game with these events after `from_version`. It passes over those that it has."""
    player.allowance.spend_work(UNDO_IN_EVENTS * sum(each.move is None for each in sent))

    def draft(connection: Connection, lock: bool) -> Draft:
        before, actions = load(connection, player, game_id, lock=lock)
        if not before.is_offline:
            raise Problem("not_offline", "Only a game dealt with `offline` takes events.")
        if from_version > len(actions):
            detail = f"The game has only got to version {len(actions)}. Send the events from there."
            raise Problem("stale_version", detail, version=len(actions))
        game = replay(before, actions[:from_version], QuickGame)
        for index, (each, action) in enumerate(zip(sent, actions[from_version:], strict=False)):
            with _blaming(index):
                _pass_over(game, each, index, action, len(actions))
        known = len(actions) - from_version
        if known >= len(sent):
            return Draft(SavedGame(before, replay(before, actions)))
        had_begun = game.history.has_begun
        for index, each in enumerate(sent[known:], known):
            with _blaming(index):
                if each.type in ("undo", "restart"):
                    require_undo(before)
                game.apply(_resolved(game, each, index))
        events = list(_timed(before, game, sent[known:]))
        after = advanced(before, game, events)
        if not _has_true_times(sent[known:], events):
            after = untimed(after, events[0].version)
        # A full player may still end a game, but a resignation must not let any length in.
        if is_quota_due(before, after) and (not game.is_over or len(events) > QUOTA_STRIDE):
            require_quota(connection, player, before.player_id, len(events), quota)
        return Draft(SavedGame(after, game), before, events, game.is_over or not had_begun)

    return commit(database, player, draft, None)


@contextmanager
def _blaming(index: int) -> Iterator[None]:
    try:
        yield
    except Problem as problem:
        problem.extra["index"] = index
        raise


def _pass_over(game: Game, sent: SentEvent, index: int, stored: str, latest: int) -> None:
    """Apply an event that is stored already. Raises `stale_version` if another one is."""
    with suppress(Problem):
        event = _resolved(game, sent, index)
        if str(event) == stored:
            return game.apply(event)
    detail = f"Version {game.history.version + 1} is stored as {stored}, which is another event."
    raise Problem("stale_version", f"{detail} Read the game again.", version=latest)


def _resolved(game: Game, sent: SentEvent, index: int) -> Event:
    """With all that the client left out. It may still be illegal."""
    if sent.move:
        game.deal.variant.check_piles(game.table, sent.move, f"events.{index}.move.")
        return Event("move", game.table.resolve(sent.move))
    if sent.type == "resign":
        return Event("resign")
    if sent.type != "restart":
        return Event(sent.type, steps=sent.steps or 1)
    in_effect = len(game.history.moves)
    if sent.steps not in (None, in_effect):
        message = f"A restart here takes back {count_of(in_effect, 'move')}."
        raise InvalidInput((f"events.{index}.steps", message))
    return Event("restart", steps=in_effect)


def _has_true_times(sent: Sequence[SentEvent], events: Sequence[EventRow]) -> bool:
    """False if a wrong clock had to be corrected, or if events that piled up have no `at`."""
    return all(
        len(sent) == 1 if each.at is None else abs(each.at - event.at) <= TIME_TOLERANCE
        for each, event in zip(sent, events, strict=True)
    )


def _timed(before: GameRow, game: Game, sent: Sequence[SentEvent]) -> Iterator[EventRow]:
    """The rows of the game's last events, in order of time and between the deal and now."""
    now, at, is_hinted = clock.now(), before.updated_at, before.is_hinted
    for version, each in enumerate(sent, before.version + 1):
        at = max(at, now if each.at is None else min(each.at, now))
        yield EventRow(version, str(game.events[version - 1]), at, is_hinted or each.hinted)
        is_hinted = False
