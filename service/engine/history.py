"""A game's events, and the moves that they leave in effect."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from service.engine.errors import InvalidInput, Problem, count_of
from service.engine.messages import SHARED
from service.engine.moves import Move, parse_move

MAX_EVENTS = 10_000
EVENT_TYPES = ("move", "undo", "redo", "restart", "resign")


class Event(NamedTuple):
    """`move` is set for a move; `steps` counts the moves that an undo, redo or restart covers."""

    type: str
    move: Move | None = None
    steps: int | None = None

    def __str__(self) -> str:
        if self.move:
            return str(self.move)
        return self.type if self.steps is None else f"{self.type}*{self.steps}"


@lru_cache(maxsize=4096)
def parse_event(text: str) -> Event:
    """Read the stored form: `waste>clubs*1`, `undo*2`, `redo*1`, `restart*40` or `resign`."""
    if ">" in text:
        return Event("move", parse_move(text))
    if text == "resign":
        return Event(text)
    name, _, steps = text.partition("*")
    if name not in ("undo", "redo", "restart") or not steps.isdecimal():
        raise ValueError(f"{text!r} is not an event")
    return Event(name, steps=int(steps))


class History:
    """The moves in effect after some events, and those that could be redone.

    Undo only shortens `moves`. Replaying what is left cannot get a card or a score wrong.
    """

    def __init__(self, events: Iterable[Event] = ()) -> None:
        self.moves: list[Move] = []
        self.redoable: list[Move] = []  # The next one to redo is last.
        self.version = 0
        self.undos = 0  # Undo and restart events that took a move back.
        self.taken_back = 0  # The moves that those covered.
        self.resigned = False
        self.extend(events)

    @property
    def has_begun(self) -> bool:
        """Whether a move was ever made, even one that is now undone."""
        return bool(self.moves or self.redoable)

    def extend(self, events: Iterable[Event]) -> None:
        """Add events. Raises a Problem at an undo or redo of more moves than there are."""
        moves, redoable = self.moves, self.redoable
        for event in events:
            if (move := event.move) is not None:
                moves.append(move)
                if redoable:
                    redoable.clear()
            elif event.steps is None:
                self.resigned = True
            elif event.type == "redo":
                _shift(event.steps, redoable, moves, "redo")
            else:
                _shift(event.steps, moves, redoable, "undo")
                if event.steps:
                    self.undos += 1
                self.taken_back += event.steps
            self.version += 1


def versions_in_effect(events: Iterable[Event]) -> list[int]:
    """For each move in effect, the version at which it was first made."""
    history = History()
    made_at: list[int] = []
    for event in events:
        if event.move:
            made_at[len(history.moves) :] = [history.version + 1]
        history.extend([event])
    return made_at[: len(history.moves)]


def _shift(steps: int, source: list[Move], target: list[Move], verb: str) -> None:
    if steps < 0:
        raise InvalidInput(("steps", "Must not be negative."))
    if steps > len(source):
        left = f"Only {count_of(len(source), 'move')}" if source else "No move"
        said = [SHARED.say(f"too_few_to_{verb}", number=len(source))] if source else []
        raise Problem(f"nothing_to_{verb}", f"{left} can be {verb}ne.", said)
    target += source[: -steps - 1 : -1]
    del source[len(source) - steps :]
