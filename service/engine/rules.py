"""The interface that a game implements."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Generic, NamedTuple, TypeVar

from service.engine.errors import InvalidInput, quote
from service.engine.moves import Move, MoveRequest, Pile
from service.engine.options import Option, Options, OptionValue
from service.engine.solving import Solution, TimeIsUp


class Table(ABC):
    """All that the player has seen. It has no room for an unseen card, so it cannot leak one."""

    score: int | None = None

    @property
    def redeals_left(self) -> int | None:
        return None

    @abstractmethod
    def pile(self, pile_id: str) -> Pile: ...

    @abstractmethod
    def legal_moves(self) -> list[Move]: ...

    @abstractmethod
    def complete(self, request: MoveRequest) -> Move:
        """Fill in what the request leaves out. The result may still be illegal."""

    @abstractmethod
    def is_won(self) -> bool: ...

    @abstractmethod
    def is_lost(self) -> bool: ...

    def finishing_moves(self) -> list[Move]:
        """The moves that win a game in which no decision is left, or none."""
        return []


TableT = TypeVar("TableT", bound=Table)


class Position(ABC, Generic[TableT]):
    """The table together with the cards that it hides."""

    table: TableT

    @abstractmethod
    def play(self, move: Move) -> None:
        """Make the move, or raise IllegalMove and change nothing."""

    def play_all(self, moves: Iterable[Move]) -> None:
        for move in moves:
            self.play(move)

    def hidden_cards(self) -> dict[str, list[str]]:
        """The face-down cards of each pile that may have some, bottom first."""
        return {}


class Hint(NamedTuple):
    move: Move | None
    explanation: str
    verdict: str = "unknown"
    moves_to_win: int | None = None
    undos_to_winnable: int | None = None
    win_chance: float | None = None


class Variant(ABC, Generic[TableT]):
    id: str
    name: str
    rules: tuple[str, ...]
    rules_version = 1
    cards: tuple[str, ...]
    piles: Mapping[str, str]  # Id to kind, in drawing order.
    target_aliases: tuple[str, ...] = ()
    options: tuple[Option, ...]
    hides_cards: bool
    solver_is_compiled: bool

    @abstractmethod
    def deal(self, deck: Sequence[str], options: Options) -> Position[TableT]: ...

    @abstractmethod
    def advise(self, tables: Iterable[TableT]) -> Hint:
        """A sensible move, from the table at the deal and after each move in effect.

        Following this advice must always come to an end.
        """

    def advise_fairly(self, tables: Iterable[TableT]) -> Hint:
        """In a game that hides cards, the strongest advice that the same tables allow."""
        return self.advise(tables)

    @abstractmethod
    def solve(self, position: Any, time_is_up: TimeIsUp) -> Solution:
        """Search a position made by `deal`, unseen cards included, and leave it unchanged."""

    @abstractmethod
    def explain(self, table: TableT, line: Sequence[Move]) -> str:
        """Say why the first move of the line is worth making."""

    def read_options(self, given: Mapping[str, object]) -> dict[str, OptionValue]:
        """Check the given options and add the defaults."""
        known = {option.name: option for option in self.options}
        for name in given:
            if name not in known:
                message = f"{self.name} has no option {quote(name)}; it has {', '.join(known)}."
                raise InvalidInput((f"options.{name}", message))
        return {
            name: option.read(given.get(name, option.default)) for name, option in known.items()
        }

    def check_piles(self, request: MoveRequest, field_prefix: str = "") -> None:
        for field, pile, aliases in (
            ("from", request.source, ()),
            ("to", request.target, self.target_aliases),
        ):
            if pile not in self.piles and pile not in aliases:
                known = ", ".join((*self.piles, *aliases))
                message = f"{self.name} has no pile {quote(pile)}; use one of {known}."
                raise InvalidInput((field_prefix + field, message))
