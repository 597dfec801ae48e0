"""A game: a deal, and the events replayed on it."""

import operator
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from service.engine.coach import Coach
from service.engine.errors import IllegalMove, InvalidInput, Problem
from service.engine.goals import AlreadyMet, GivenGoal, Goal, GoalTable, Progress, aim_at
from service.engine.history import MAX_EVENTS, Event, History
from service.engine.messages import SHARED
from service.engine.moves import Move, MoveRequest, Pile, PlayedMove
from service.engine.options import Options
from service.engine.solver import Solver
from service.engine.table import Position, Table
from service.engine.variant import Variant

STATUSES = ("playing", "won", "lost", "resigned")
FINAL_STATUSES = ("won", "resigned")
MAX_SETUP = 500  # Moves. Every request replays them.
_MOVES_BETWEEN_COPIES = 8


@dataclass(frozen=True)
class Deal:
    """All that decides a game before its first move."""

    variant: Variant[Any]
    deck: tuple[str, ...]
    options: Options
    goal: Goal | None = None
    setup: tuple[Move, ...] = ()  # Made before play. They count for no move and no point.

    def __hash__(self) -> int:
        return hash((self.variant, self.deck))

    @property
    def solver(self) -> Solver[Any]:
        return self.variant.solver_for(self.goal)

    @property
    def coach(self) -> Coach[Any]:
        return self.variant.coach_for(self.goal)

    def played_for(self, goal: GivenGoal, setup: Sequence[Move | MoveRequest] = ()) -> "Deal":
        """The same cards with this goal and setup, which are checked. Raises InvalidInput."""
        read = self.variant.read_goal(goal, self.options, is_from_the_deal=not setup)
        deal = replace(self, goal=read, setup=self._read_setup(setup) if setup else ())
        if read and deal.after().table.is_won():
            raise AlreadyMet
        return deal

    def _read_setup(self, requests: Sequence[Move | MoveRequest]) -> tuple[Move, ...]:
        if len(requests) > MAX_SETUP:
            raise InvalidInput(("setup", f"Must have at most {MAX_SETUP} moves."))
        position, moves = self.variant.deal(self.deck, self.options), []
        for index, given in enumerate(requests):
            request = MoveRequest(*given)
            self.variant.check_piles(position.table, request, f"setup.{index}.")
            try:
                moves.append(position.play(position.table.resolve(request)).move)
            except IllegalMove as refusal:
                raise InvalidInput((f"setup.{index}", refusal.detail)) from None
        if position.table.is_won():
            raise InvalidInput(("setup", "These moves win the game, and leave nothing to play."))
        return tuple(moves)

    def after(self, moves: Iterable[Move] = ()) -> Position[Any]:
        """A new position after these moves. Raises IllegalMove if the rules forbid one."""
        position = self.variant.deal(self.deck, self.options)
        if self.setup:
            score = position.table.score
            position.play_all(self.setup)
            position.table.score = score
            position.table.forget_moves()
            position.hide_stock()
        if self.goal:
            aim_at(self.goal, position)
        position.play_all(moves)
        return position

    def tables(self, moves: Iterable[Move]) -> Iterator[Table]:
        """The table at the deal and after each move: one object, changing as it goes."""
        position = self.after()
        yield position.table
        for move in moves:
            position.play(move)
            yield position.table


class Game:
    """A game being played. A method that raises a Problem has changed nothing.

    `new_events`, `played` and `undone` collect what has happened since the game was replayed.
    """

    def __init__(self, deal: Deal, events: Iterable[Event] = ()) -> None:
        self.deal = deal
        self.events = list(events)
        self.history = History(self.events)
        self.position = deal.after(self.history.moves)
        self.new_events: list[Event] = []
        self.played: list[PlayedMove] = []
        self.undone: list[PlayedMove] = []
        self._status: str | None = None

    @property
    def table(self) -> Table:
        """What the player has seen."""
        table: Table = self.position.table
        return table

    @property
    def is_over(self) -> bool:
        """Whether it is won or resigned. A lost game is not over: moves can be taken back."""
        return self.history.resigned or self.table.is_won()

    @property
    def room(self) -> int:
        """How many more events it takes, a resignation aside. 0 once it is over."""
        return 0 if self.is_over else max(MAX_EVENTS - self.history.version, 0)

    @property
    def status(self) -> str:
        """`playing`, `won`, `lost` or `resigned`."""
        # Kept until the next event, since telling a dead end can take a search.
        if self._status is None:
            if self.is_over:
                self._status = "resigned" if self.history.resigned else "won"
            else:
                self._status = "lost" if self.table.is_lost() else "playing"
        return self._status

    @property
    def progress(self) -> Progress | None:
        """Towards the goal, if it has one."""
        return self.table.progress if isinstance(self.table, GoalTable) else None

    def piles(self) -> list[Pile]:
        """Every pile as the player sees it, in drawing order."""
        return [self.table.pile(pile_id) for pile_id in self.table.kinds]

    def legal_moves(self) -> list[Move]:
        """Exactly the moves that `move` accepts."""
        return self.table.legal_moves() if self.room else []

    def tables(self) -> Iterator[Table]:
        """The table at the deal and after each move in effect: one object, changing as it goes."""
        return self.deal.tables(self.history.moves)

    def move(
        self, source: str | Move | MoveRequest, target: str | None = None, count: int | None = None
    ) -> None:
        """Make one of `legal_moves`, or move `count` cards from one named pile to another.

        Without `count`, it is the number that a player would mean. Raises IllegalMove if the rules
        forbid the move, and another Problem for an unknown pile or a game that is over.
        """
        if isinstance(source, tuple):
            source, target, count = source
        if target is None:
            raise InvalidInput(("to", "Give a move, or two piles."))
        size = None if count is None else _whole_number("count", count)
        request = MoveRequest(source, target, size)
        self.deal.variant.check_piles(self.table, request)
        self.apply(Event("move", self.table.resolve(request)))

    def undo(self, steps: int = 1) -> None:
        """Take back that many moves. Raises a Problem if fewer are in effect."""
        self.apply(Event("undo", steps=_whole_number("steps", steps)))

    def redo(self, steps: int = 1) -> None:
        """Make that many undone moves again. Raises a Problem if fewer were undone."""
        self.apply(Event("redo", steps=_whole_number("steps", steps)))

    def restart(self) -> None:
        """Take back every move. They can be redone."""
        self.apply(Event("restart", steps=len(self.history.moves)))

    def resign(self) -> None:
        """End the game for good."""
        self.apply(Event("resign"))

    def finish(self) -> None:
        """Win a game that is as good as won. Raises a Problem in any other."""
        self._require_room(0)
        if not self.table.can_finish(MAX_EVENTS):
            raise Problem("cannot_finish", "A game finishes itself only once no decision is left.")
        # Asked of the table, since the length of the real finish depends on unseen cards.
        if not self.table.can_finish(self.room):
            raise _history_full()
        for move in self.position.finishing_moves():
            self.apply(Event("move", move))

    def apply(self, event: Event) -> None:
        """Add one event to the history, and bring the position up to date."""
        self._require_room(0 if event.type == "resign" else 1)
        self._follow(event)
        self.events.append(event)
        self.new_events.append(event)
        self._status = None

    def _follow(self, event: Event) -> None:
        if event.move:
            self.played.append(self.position.play(event.move))
        self.history.extend([event])
        if event.steps and event.type == "redo":
            self.played += map(self.position.play, self.history.moves[-event.steps :])
        elif event.steps:
            self._take_back(event.steps)

    def _take_back(self, steps: int) -> None:
        """No rule is ever run backwards: the moves still in effect are replayed."""
        self.position = self.deal.after(self.history.moves)
        scratch = self.position.copy()
        effects = [scratch.play(move) for move in reversed(self.history.redoable[-steps:])]
        self.undone += reversed(effects)

    def _require_room(self, events: int) -> None:
        if self.is_over:
            said = [SHARED.say(self.status), SHARED.say("deal_again")]
            raise Problem("game_over", f"This game is {self.status}. Start another.", said)
        if self.history.version + events > MAX_EVENTS:
            raise _history_full()


class QuickGame(Game):
    """For many events in a row. It notes no effects, and an undo replays only a few moves."""

    def __init__(self, deal: Deal, events: Iterable[Event] = ()) -> None:
        super().__init__(deal, events)
        self._copies = [deal.after()]  # At even steps along the moves in effect, and redoable.

    def _follow(self, event: Event) -> None:
        moves, copies, gap = self.history.moves, self._copies, _MOVES_BETWEEN_COPIES
        if event.move:
            self.position.play_all([event.move])
            del copies[len(moves) // gap + 1 :]
        self.history.extend([event])
        if event.steps:
            last = len(moves) // gap
            for index in range(len(copies), last + 1):
                copies.append(_played_on(copies[-1], moves[(index - 1) * gap : index * gap]))
            self.position = _played_on(copies[last], moves[last * gap :])


def _played_on(start: Position[Any], moves: Iterable[Move]) -> Position[Any]:
    position = start.copy()
    position.play_all(moves)
    return position


def _history_full() -> Problem:
    detail = f"A game holds at most {MAX_EVENTS:,} events. Resign, or start another."
    return Problem("history_full", detail, [SHARED.say("full")])


def _whole_number(field: str, given: int) -> int:
    with suppress(TypeError):
        return int(operator.index(given))
    raise InvalidInput((field, "Must be a whole number."))
