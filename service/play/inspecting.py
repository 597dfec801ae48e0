"""An admin's questions about one game."""

import re
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from service.engine.errors import InvalidInput
from service.engine.history import MAX_EVENTS, History, parse_event
from service.hints.research import research, solve_position
from service.hints.searches import Searches
from service.play.advising import load_findings
from service.play.saved import ID_PATTERN, GameRef, fetch, replay
from service.play.verifying import Damage, damage_to
from service.storage import games, players
from service.storage.database import Database
from service.storage.games import EventRow, GameRow


class Dossier(NamedTuple):
    row: GameRow
    events: list[EventRow]
    damage: Damage | None

    @property
    def last_version(self) -> int | None:
        """The latest that can be shown."""
        return self.damage.sound_until if self.damage else len(self.events)

    def versions_in_effect(self) -> list[int]:
        return _versions_in_effect(
            [event.action for event in self.events[: self.last_version or 0]]
        )


class Analysis(NamedTuple):
    deal_verdict: str
    verdict: str
    last_winnable_move: int | None
    first_lost_move: int | None
    first_lost_version: int | None

    @property
    def explanation(self) -> str:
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


def id_within(pasted: str) -> str:
    """The id in a URL, in quotes or in a sentence, as well as alone."""
    if found := re.search(rf"\b{ID_PATTERN.pattern}\b", pasted.lower()):
        return found[0]
    raise InvalidInput(("id", "Must hold an id, which is 24 hexadecimal digits."))


def is_player(database: Database, player_id: str) -> bool:
    with database.read() as connection:
        return players.exists(connection, player_id)


def open_dossier(database: Database, game_id: str) -> Dossier:
    """Everything stored for the game, even if it no longer replays."""
    with database.snapshot() as connection:
        row, _ = fetch(connection, GameRef(game_id, None))
        events = games.read_events(connection, row.number, 0, MAX_EVENTS + 1)
    return Dossier(row, events, damage_to(row, events))


def analyse(database: Database, searches: Searches, game_id: str) -> Analysis:
    """Nothing is stored, so the line that the player's hints follow stays as it is."""
    with database.read() as connection:
        row, actions = fetch(connection, GameRef(game_id, None))
        known = load_findings(connection, row.number)
    game = replay(row, actions)
    moves = game.history.moves
    known = searches.run(partial(research, game.deal, moves, known))
    if known.solution_after([]).verdict == "unknown":
        known = searches.run(partial(solve_position, game.deal, [], known))
    lost = known.first_lost(moves)
    return Analysis(
        known.solution_after([]).verdict,
        known.solution_after(moves).verdict,
        known.last_winnable(moves),
        lost,
        None if lost is None else [0, *_versions_in_effect(actions)][lost],
    )


def _versions_in_effect(actions: Sequence[str]) -> list[int]:
    """For each move in effect, the version at which it was first made."""
    history = History()
    made_at: list[int] = []
    for event in map(parse_event, actions):
        if event.move:
            made_at[len(history.moves) :] = [history.version + 1]
        history.extend([event])
    return made_at[: len(history.moves)]
