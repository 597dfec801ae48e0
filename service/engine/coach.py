"""Advice from what the player has seen. A coach is handed tables, never a position."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import cached_property
from typing import Generic, NamedTuple

from service.engine.losses import what_was_lost
from service.engine.messages import SHARED, Message, in_english
from service.engine.moves import Move
from service.engine.search import TooManyPositions, shortest_path
from service.engine.solver import TimeIsUp
from service.engine.table import Position, TableT

# The modes of hint that each setting allows.
HINT_MODES = {"all": ("perfect", "fair"), "fair": ("fair",), "none": ()}


class Hint(NamedTuple):
    """A move, or None if nothing useful is left, and the reason for it."""

    move: Move | None
    messages: Sequence[Message]
    verdict: str = "unknown"
    moves_to_win: int | None = None
    undos_to_winnable: int | None = None
    win_chance: float | None = None

    @property
    def explanation(self) -> str:
        """The messages in English."""
        return in_english(self.messages)

    def as_win(self, moves_to_win: int) -> "Hint":
        return Hint(self.move, self.messages, "winnable", moves_to_win, win_chance=1.0)

    def as_loss(self) -> "Hint":
        said = [SHARED.say("unwinnable"), *self.messages]
        return Hint(self.move, said, "unwinnable", win_chance=0.0)


def as_estimate(chance: float) -> float:
    """A chance as it is shown. 0 and 1 are kept for verdicts."""
    return min(max(round(chance, 2), 0.01), 0.99)


def to_next_card(
    start: Position[TableT], line: Sequence[Move], stop: Callable[[TableT], bool] = lambda _: False
) -> list[Move]:
    """The line as far as the first move that shows a card, or leads to a table to `stop` at."""
    position = start.copy()
    for count, move in enumerate(line, 1):
        position.play_all([move])
        if position.table.unseen != start.table.unseen or stop(position.table):
            return list(line[:count])
    return list(line)


class Coach(ABC, Generic[TableT]):
    """`tables` are those at the deal and after each move in effect. Following advice must end."""

    # The keys of sentences that would mislead a player who has another goal.
    for_the_whole_win: tuple[str, ...] = ("game.wins", "game.cards_left", "game.cards_left_one")

    @abstractmethod
    def explain(self, table: TableT, line: Sequence[Move]) -> list[Message]:
        """Why the line's first move is worth making. It claims only what the rest bears out."""

    @abstractmethod
    def work_left(self, table: TableT) -> int:
        """How far the table is from a win, as a person would reckon it."""

    @abstractmethod
    def rule_of_thumb(self, tables: Iterable[TableT]) -> tuple[TableT, list[Move]]:
        """The latest table, and a sensible move with any that it prepares."""

    def reasons(self, table: TableT, line: Sequence[Move]) -> list[Message]:
        """As `explain`, for an empty line too."""
        if line:
            return self.explain(table, line)
        return [table.messages.say("nothing_left"), table.messages.say("undo_or_deal")]

    def hint(self, table: TableT, line: Sequence[Move]) -> Hint:
        """The line's first move, with no verdict."""
        return Hint(line[0] if line else None, self.reasons(table, line))

    def advise(self, tables: Iterable[TableT]) -> Hint:
        """A move for when the solver has no win to offer."""
        return self.hint(*self.rule_of_thumb(tables))

    def advise_fairly(self, tables: Iterable[TableT]) -> Hint:
        """In a game that hides cards, the strongest advice that the tables allow."""
        return self.advise(tables)

    def fair_line(self, table: TableT, time_is_up: TimeIsUp) -> tuple[Hint, Sequence[Move]]:
        """Advice on a table with no history, and the moves to make before asking again."""
        _, line = self.rule_of_thumb([table])
        return self.hint(table, line), line

    @cached_property
    def hasty(self) -> "Coach[TableT]":
        """A coach for the many tables that a review imagines. It should take a few milliseconds."""
        return self

    def what_was_lost(self, table: TableT, move: Move, better: Sequence[Move]) -> Message | None:
        """What a fault gave up, if that can be said."""
        return what_was_lost(table, move, better)

    def to_its_point(self, table: TableT, win: Sequence[Move]) -> list[Move]:
        """A win as far as its first progress, or the first card that it shows."""
        work = self.work_left(table)
        return to_next_card(Position.imagined(table), win, lambda end: self.work_left(end) < work)


class OpenCoach(Coach[TableT]):
    """For a game that hides nothing. It heads for the nearest table with less work than ever.

    Each move shortens that way, and the work cannot fall for ever, so following it ends.
    """

    max_positions = 1500

    @abstractmethod
    def identity(self, table: TableT) -> Hashable:
        """Equal for tables that differ in nothing that matters."""

    def worth_trying(self, table: TableT) -> Iterable[Move]:
        return table.legal_moves()

    def rule_of_thumb(self, tables: Iterable[TableT]) -> tuple[TableT, list[Move]]:
        work = []
        for table in tables:
            work.append(self.work_left(table))
        least_work = min(work)

        def moves_from(start: TableT) -> Iterator[tuple[Move, TableT]]:
            return ((move, start.after(move)) for move in self.worth_trying(start))

        def is_better(end: TableT) -> bool:
            return end.is_won() or (self.work_left(end) < least_work and not end.is_lost())

        with suppress(TooManyPositions):
            path = shortest_path(table, moves_from, is_better, self.identity, self.max_positions)
            return table, path or []
        return table, []
