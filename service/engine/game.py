"""A game: a deal, and the events replayed on it."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from service.engine.errors import Problem
from service.engine.history import MAX_EVENTS, Event, History
from service.engine.moves import Move, MoveRequest, Pile
from service.engine.narration import PlayedMove, play_and_narrate
from service.engine.options import Options
from service.engine.rules import Position, Table, Variant

STATUSES = ("playing", "won", "lost", "resigned")
FINAL_STATUSES = ("won", "resigned")


@dataclass(frozen=True)
class Deal:
    variant: Variant[Any]
    deck: tuple[str, ...]
    options: Options

    def after(self, moves: Iterable[Move] = ()) -> Position[Any]:
        """The position after these moves, each checked against the rules."""
        position = self.variant.deal(self.deck, self.options)
        position.play_all(moves)
        return position


class Game:
    """`new_events`, `played` and `undone` collect what has happened since it was replayed."""

    def __init__(self, deal: Deal, events: Iterable[Event] = ()) -> None:
        self.deal = deal
        self.history = History(events)
        self.position = deal.after(self.history.moves)
        self.new_events: list[Event] = []
        self.played: list[PlayedMove] = []
        self.undone: list[PlayedMove] = []
        self._status: str | None = None

    @property
    def table(self) -> Table:
        table: Table = self.position.table
        return table

    @property
    def is_over(self) -> bool:
        return self.history.resigned or self.table.is_won()

    @property
    def status(self) -> str:
        # Kept until the next event, since telling a dead end can take a search.
        if self._status is None:
            if self.is_over:
                self._status = "resigned" if self.history.resigned else "won"
            else:
                self._status = "lost" if self.table.is_lost() else "playing"
        return self._status

    def piles(self) -> list[Pile]:
        return list(map(self.table.pile, self.deal.variant.piles))

    def legal_moves(self) -> list[Move]:
        return [] if self.is_over else self.table.legal_moves()

    def tables(self) -> Iterator[Table]:
        """The table at the deal and after each move in effect: one object, changing as it goes."""
        position = self.deal.after()
        yield position.table
        for move in self.history.moves:
            position.play(move)
            yield position.table

    def move(self, source: str, target: str, count: int | None = None) -> None:
        request = MoveRequest(source, target, count)
        self.deal.variant.check_piles(request)
        self.apply(Event("move", self.table.complete(request)))

    def undo(self, steps: int = 1) -> None:
        self.apply(Event("undo", steps=steps))

    def redo(self, steps: int = 1) -> None:
        self.apply(Event("redo", steps=steps))

    def restart(self) -> None:
        self.apply(Event("restart", steps=len(self.history.moves)))

    def resign(self) -> None:
        self.apply(Event("resign"))

    def finish(self) -> None:
        self._require_open()
        moves = self.table.finishing_moves()
        if not moves:
            detail = "Only Klondike can finish itself, once the stock and waste are empty "
            raise Problem("cannot_finish", detail + "and every card is face up.")
        for move in moves:
            self.apply(Event("move", move))

    def apply(self, event: Event) -> None:
        """Add one event, or raise a Problem and change nothing."""
        self._require_open()
        if self.history.version >= MAX_EVENTS and event.type != "resign":
            detail = f"A game holds at most {MAX_EVENTS:,} events. Resign, or start another."
            raise Problem("history_full", detail)
        if event.move:
            self.played.append(play_and_narrate(self.position, event.move))
        self.history.extend([event])
        if event.steps:
            self._follow_history(event.steps, forwards=event.type == "redo")
        self.new_events.append(event)
        self._status = None

    def _follow_history(self, steps: int, *, forwards: bool) -> None:
        moves = self.history.moves
        if forwards:
            self.played += [play_and_narrate(self.position, move) for move in moves[-steps:]]
            return
        scratch = self.deal.after(moves)
        taken_back = reversed(self.history.redoable[-steps:])
        self.undone += reversed([play_and_narrate(scratch, move) for move in taken_back])
        self.position = self.deal.after(moves)

    def _require_open(self) -> None:
        if self.is_over:
            raise Problem("game_over", f"This game is {self.status}. Start another.")
