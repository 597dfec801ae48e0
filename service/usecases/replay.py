"""Loads a stored game for a caller, and replays it. Every use case on a game starts here."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import pairwise
from typing import Any

from sqlalchemy import Connection

from service import clock, metrics
from service.caller import Admin, Caller, Credential
from service.engine.errors import InvalidInput, Problem, quote
from service.engine.game import FINAL_STATUSES, Deal, Game
from service.engine.goals import Goal
from service.engine.history import parse_event
from service.engine.messages import SHARED
from service.engine.moves import Move
from service.engine.options import Options
from service.engine.variant import Variant
from service.games import VARIANTS
from service.games.defined import added_variant
from service.rows import Dealt, EventRow, GameRow, RecordRow, ResultRow, RulesRow
from service.storage import games, history
from service.storage.options import parse_options, stored_goal, stored_setup
from service.usecases.players import require_player

ID_PATTERN = re.compile(r"[0-9a-f]{24}")
SIGNS_OF_DAMAGE = (Problem, ValueError, LookupError, TypeError)
_LONGEST_THOUGHT = 120 * clock.SECOND
_LONG_HISTORY = 1000
_STEPS_PER_EVENT = 250


class DamagedGame(Exception):
    """What is stored for a game no longer replays."""


class UnknownRules(DamagedGame, Problem):
    """A later release dealt it, unless it is damaged. A player's retry may reach that release."""

    def __init__(self, cause: object) -> None:
        unknown = "These rules are not known here, and may be a later release's"
        Problem.__init__(self, "unavailable", f"{unknown}: {str(cause).rstrip('.')}.")


@dataclass(frozen=True)
class SavedGame:
    """A game, and the row that lists it as it stands."""

    row: GameRow
    game: Game

    @cached_property
    def is_secret(self) -> bool:
        """Asked once, so that a reply and its tag agree even as a challenge closes."""
        return deal_is_secret(self.row)


def clean_id(typed: str) -> str:
    """An id without regard to letter case and spaces around it. Empty if it is no id."""
    cleaned = typed.strip().lower()
    return cleaned if ID_PATTERN.fullmatch(cleaned) else ""


def load(
    connection: Connection, caller: Caller, game_id: str, *, lock: bool = False
) -> tuple[GameRow, list[str]]:
    """A game's row and stored events, in one round trip.

    Raises `unauthorized` for an unknown token, and `not_found` for another player's game. A
    player pays here for the replay that follows.
    """
    if found := games.load(connection, caller, clean_id(game_id), lock=lock):
        if isinstance(caller, Credential) and not lock:
            caller.allowance.spend_work(_work_to_replay(found[1]))
        return found
    if isinstance(caller, Admin):
        raise Problem("not_found", f"No game has the id {quote(game_id)}.")
    require_player(connection, caller)
    raise Problem("not_found", "There is no such game. Check the id, and that it is this token's.")


def _work_to_replay(actions: Sequence[str]) -> int:
    """Undos and redos are quick, but a long history can make them cover millions of moves."""
    if len(actions) < _LONG_HISTORY:
        return len(actions)
    steps = re.findall(r"(?:undo|redo|restart)\*([0-9]{1,5})", " ".join(actions))
    return len(actions) + sum(map(int, steps)) // _STEPS_PER_EVENT


def replay(row: GameRow, actions: Sequence[str], kind: type[Game] = Game) -> Game:
    """The game after these stored events. Raises DamagedGame if the rules refuse them."""
    metrics.record(metrics.REPLAY_EVENTS, len(actions), row.variant)
    try:
        return kind(stored_deal(row), map(parse_event, actions))
    except UnknownRules:
        raise
    except SIGNS_OF_DAMAGE as error:
        raise DamagedGame(f"Game {row.id} does not replay: {error}") from error


def stored_deal(row: Dealt) -> Deal:
    """The deal, under the rules of its day. An option that was added since has its default.

    Raises UnknownRules for a variant, a version of its rules or an option that is not known here.
    """
    variant, options = _rules(rules_of(row.variant, row.definition), row.rules_version, row.options)
    deck, goal, setup = tuple(row.deck.split()), stored_goal(row.goal), stored_setup(row.setup)
    return Deal(variant, deck, dict(options), goal, setup)


def rules_of(variant_id: str, definition: str | None) -> Variant[Any]:
    """The game that a stored id and definition stand for. Raises UnknownRules."""
    try:
        variant = added_variant(definition) if definition else VARIANTS.get(variant_id)
    except InvalidInput as error:
        raise UnknownRules(error) from None
    if variant is None or variant.id != variant_id:
        raise UnknownRules(f"no game is called {variant_id!r}")
    return variant


def known_rules(row: Dealt) -> Variant[Any] | None:
    """The row's game, if its rules are known here."""
    try:
        return rules_of(row.variant, row.definition)
    except UnknownRules:
        return None


@lru_cache(maxsize=256)
def _rules(latest: Variant[Any], version: int, stored: str) -> tuple[Variant[Any], Options]:
    try:
        variant = latest.at_version(version)
    except ValueError as error:
        raise UnknownRules(error) from None
    options = parse_options(variant, stored)
    try:
        variant.read_options(options)
    except InvalidInput as error:
        raise UnknownRules(error) from None
    return variant, options


def listed_options(row: Dealt | RecordRow | ResultRow | RulesRow) -> Options:
    """Every option of the row's game, unchecked. None at all if they are damaged."""
    built_in = None if getattr(row, "definition", None) else VARIANTS.get(row.variant)
    with suppress(ValueError, TypeError):
        return parse_options(built_in, row.options)
    return {}  # One damaged game must not stop a list.


def listed_goal(row: Dealt | RulesRow) -> Goal | None:
    """None also if it is damaged."""
    if row.goal:
        with suppress(*SIGNS_OF_DAMAGE):
            return stored_goal(row.goal)
    return None


def listed_setup(row: Dealt) -> Sequence[Move] | None:
    """As `listed_goal`."""
    if row.setup:
        with suppress(*SIGNS_OF_DAMAGE):
            return stored_setup(row.setup)
    return None


def updated_row(row: GameRow, game: Game) -> GameRow:
    """The row with the columns that lists show taken from the replayed game."""
    return row._replace(
        status=game.status,
        version=game.history.version,
        move_count=len(game.history.moves),
        score=game.table.score,
        redeals_left=game.table.redeals_left,
        undos_used=game.history.undos,
    )


def row_at(connection: Connection, row: GameRow, version: int) -> GameRow:
    """The row with the times and the count of hints that it had at this version."""
    require_version(row, version)
    if version == row.version:
        return row
    events = history.read_events(connection, row, 0, version)
    return with_totals(row, events)._replace(updated_at=events[-1].at if events else row.created_at)


def with_totals(row: GameRow, events: Sequence[EventRow]) -> GameRow:
    """The row with the hints and the time of play that these events add up to."""
    return row._replace(
        hints_used=None if row.hints_used is None else sum(event.after_hint for event in events),
        play_time=sum(time_played(a.at, b.at) for a, b in pairwise(events)),
    )


def time_played(earlier: int, later: int) -> int:
    """How much of the gap between two events counts. The rest is taken to be a break."""
    return min(max(later - earlier, 0), _LONGEST_THOUGHT)


def require_version(row: GameRow, version: int) -> None:
    """Raise InvalidInput if the game has not got that far."""
    if version > row.version:
        raise InvalidInput(("version", f"This game's latest version is {row.version}."))


def deal_is_secret(row: GameRow) -> bool:
    """Whether its challenge is open, or else its player did not choose it and it still hides cards.

    An offline game's deal never is.
    """
    if row.is_offline:
        return False
    if row.secret_until is not None:
        return clock.now() < row.secret_until
    if row.chosen_by == "player" or row.status in FINAL_STATUSES:
        return False
    variant = known_rules(row)
    return variant is None or variant.hides_cards


def require_open_deal(row: GameRow) -> None:
    """Raise `deal_is_secret` if it is."""
    if deal_is_secret(row):
        when = "its challenge closes" if row.challenge_id else "the game is won or resigned"
        detail = f"This would give the deal away. Ask again once {when}."
        said = SHARED.say("secret_until_closed" if row.challenge_id else "secret_until_over")
        raise Problem("deal_is_secret", detail, [said])
