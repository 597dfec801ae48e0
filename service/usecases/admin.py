"""An admin's sessions, finding things by id, and their questions about one game."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from service import clock
from service.caller import ADMIN, Admin, Allowance, hash_token
from service.engine.errors import InvalidInput
from service.engine.history import History, parse_event, versions_in_effect
from service.hints.analysis import post_mortem
from service.hints.queue import SearchQueue
from service.rows import EntryRow, EventRow, GameRow, Listed
from service.storage import admin_sessions, boards, challenges, games, players
from service.storage.database import Database
from service.storage.history import read_events
from service.usecases.hints import load_findings, search
from service.usecases.integrity import Damage, damage_to
from service.usecases.replay import ID_PATTERN, load, replay

SESSION_HOURS = 12


class Step(NamedTuple):
    """An event. After an undo, a move's number is no longer its version."""

    event: EventRow
    move_number: int | None = None
    is_undone: bool = False


class StoredGame(NamedTuple):
    """All that is stored for a game, even if it no longer replays."""

    row: GameRow
    events: list[EventRow]
    damage: Damage | None

    @property
    def last_version(self) -> int | None:
        """The latest that can be shown."""
        return self.damage.sound_until if self.damage else len(self.events)

    def steps(self) -> Iterator[Step]:
        """Every event. Moves are numbered as far as the history is sound."""
        sound = [parse_event(event.action) for event in self.events[: self.last_version or 0]]
        in_effect, history = set(versions_in_effect(sound)), History()
        for stored, event in zip(self.events, sound, strict=False):
            history.extend([event])
            if event.move:
                yield Step(stored, len(history.moves), stored.version not in in_effect)
            else:
                yield Step(stored)
        yield from map(Step, self.events[len(sound) :])


class Analysis(NamedTuple):
    deal_verdict: str
    verdict: str
    last_winnable_move: int | None
    first_lost_move: int | None
    first_lost_version: int | None

    @property
    def explanation(self) -> str:
        """The same in English."""
        if self.deal_verdict == "unwinnable":
            return "This deal cannot be won by any play."
        deal = (
            "The deal can be won." if self.deal_verdict == "winnable" else "The deal is undecided."
        )
        winnable, lost = self.last_winnable_move, self.first_lost_move
        if self.verdict == "winnable":
            return f"{deal} No move in effect has spoilt it."
        if lost is None:
            return f"{deal} The solver ran out of time on the latest position."
        if winnable is None:
            return f"{deal} The game could not be won after move {lost}."
        if winnable + 1 == lost:
            return f"{deal} The game stopped being winnable at move {lost}."
        return f"{deal} The game stopped being winnable between moves {winnable + 1} and {lost}."


def start_session(database: Database, key: str) -> None:
    """Let this key open the pages for SESSION_HOURS."""
    with database.write() as connection:
        lifetime = SESSION_HOURS * 3600 * clock.SECOND
        admin_sessions.add(connection, hash_token(key), clock.now(), lifetime)


def has_session(database: Database, key: str) -> bool:
    """Whether the key still opens the pages."""
    with database.read() as connection:
        return admin_sessions.is_open(connection, hash_token(key), clock.now())


def end_session(database: Database, key: str) -> None:
    """End it on every replica."""
    with database.write() as connection:
        admin_sessions.remove(connection, hash_token(key))


def id_within(pasted: str) -> str:
    """The id in a URL, in quotes or in a sentence, as well as alone."""
    if found := re.search(rf"\b{ID_PATTERN.pattern}\b", pasted.lower()):
        return found[0]
    raise InvalidInput(("id", "Must hold an id, which is 24 hexadecimal digits."))


def kind_of(database: Database, wanted_id: str) -> str | None:
    """Whether this is the id of a `game`, a `player` or a `challenge`."""
    with database.read() as connection:
        if games.load(connection, ADMIN, wanted_id):
            return "game"
        if players.load(connection, wanted_id):
            return "player"
        return "challenge" if challenges.find(connection, id=wanted_id) else None


def ranks_of(database: Database, challenge_id: str, listed: Sequence[Listed]) -> dict[str, int]:
    """The rank of each of these entries that is on the board, by player."""
    places = [each.entry.place for each in listed if each.entry.is_ranked]
    with database.snapshot() as connection:
        ranks = boards.ranks_of(connection, challenge_id, places)
    return {place[2]: rank for place, rank in zip(places, ranks, strict=True)}


def entry_of(database: Database, row: GameRow) -> tuple[EntryRow, int | None] | None:
    """The entry that this game is, if any, and its rank."""
    with database.snapshot() as connection:
        entry = boards.find(connection, row.challenge_id or "", row.player_id)
        if not entry or entry.game_id != row.id:
            return None
        return entry, boards.rank_of(connection, entry) if entry.is_ranked else None


def inspect_game(database: Database, game_id: str) -> StoredGame:
    """Any game, with what is wrong with it."""
    with database.snapshot() as connection:
        row, _ = load(connection, ADMIN, game_id)
        events = read_events(connection, row)
    return StoredGame(row, events, damage_to(row, events))


def analyse_game(
    database: Database, searches: SearchQueue, admin: Admin, allowance: Allowance, game_id: str
) -> Analysis:
    """The solver's view of any game. It stores nothing, so the player's hints stay as they are."""
    with database.read() as connection:
        row, actions = load(connection, admin, game_id)
        known = load_findings(connection, row.number)
    game = replay(row, actions)
    moves = game.history.moves
    outcome = search(searches, admin, allowance, post_mortem, game.deal, moves, known)
    lost = outcome.first_lost_move
    versions = [0, *versions_in_effect(map(parse_event, actions))]
    return Analysis(*outcome, None if lost is None else versions[lost])
