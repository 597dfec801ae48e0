"""The interface that a game implements: a Variant deals a Position, which shows a Table."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any, Generic, NamedTuple, TypeVar

from service.engine.errors import InvalidInput, quote
from service.engine.messages import SHARED, Catalog, Message, in_english
from service.engine.moves import Move, MoveRequest, Pile, PlayedMove, Slot
from service.engine.options import Option, Options, OptionValue

VERDICTS = ("winnable", "unwinnable", "unknown")
DIFFICULTIES = ("easy", "medium", "hard")
# The modes of hint that each setting allows.
HINT_MODES = {"all": ("perfect", "fair"), "fair": ("fair",), "none": ()}

TimeIsUp = Callable[[], bool]


class Solution(NamedTuple):
    """A solver's answer. `winnable` comes with the moves that win, and `unwinnable` is a proof."""

    verdict: str
    moves: Sequence[Move] = ()


UNWINNABLE = Solution("unwinnable")
UNKNOWN = Solution("unknown")


class Decision(NamedTuple):
    """A verdict, and a way to get its winning moves. Most of a solver's time goes into those."""

    verdict: str
    find_moves: Callable[[], Sequence[Move]] = tuple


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


class Judgement(NamedTuple):
    """A move beside the one that a fair hint gives, by the chance of winning after each."""

    win_chance: float
    best_chance: float
    better: Sequence[Move] = ()  # The hint's move, and any that it prepares.
    is_choice: bool = False  # False for a draw, a forced move, and one that can be taken back.


class Table(ABC):
    """All that the player has seen. It has no room for an unseen card, so it cannot leak one."""

    score: int | None = None

    @property
    def redeals_left(self) -> int | None:
        """None with no limit, or no stock."""
        return None

    @abstractmethod
    def pile(self, pile_id: str) -> Pile:
        """The pile as it lies now."""

    @abstractmethod
    def legal_moves(self) -> list[Move]:
        """Exactly the moves that `Position.play` accepts. Clients rely on their order."""

    @abstractmethod
    def complete(self, request: MoveRequest) -> Move:
        """Fill in what the request leaves out. The result may still be illegal."""

    @abstractmethod
    def is_won(self) -> bool:
        """Whether the game is won. It then has no legal move."""

    def is_lost(self) -> bool:
        """Whether this is a dead end: by default, not won and with no legal move."""
        return not self.is_won() and not self.legal_moves()

    def finishing_moves(self) -> list[Move]:
        """The moves that win a game in which no decision is left, or none."""
        return []


TableT = TypeVar("TableT", bound=Table)


class Position(ABC, Generic[TableT]):
    """The table together with the cards that it hides."""

    table: TableT

    @abstractmethod
    def play(self, move: Move) -> PlayedMove:
        """Make the move and return its effects, or raise IllegalMove and change nothing."""

    def play_all(self, moves: Iterable[Move]) -> None:
        """Play each move. Every request runs this, so a game may skip working out the effects."""
        for move in moves:
            self.play(move)

    def hidden_cards(self) -> dict[str, list[str]]:
        """The face-down cards of each pile that may have some, bottom first."""
        return {}


class Variant(ABC, Generic[TableT]):
    """A kind of game. It describes itself, and the shared code asks it."""

    id: str
    name: str
    rules: tuple[str, ...]  # In words, a paragraph each.
    cards: tuple[str, ...]  # A card may be there more than once.
    layout: tuple[Slot, ...]  # In drawing order.
    messages: Catalog
    hides_cards: bool
    options: tuple[Option, ...] = ()
    target_aliases: tuple[str, ...] = ()  # Further names for `to`, which `Table.complete` reads.
    cannot_finish = "This game cannot finish itself."
    has_solver = False
    solver_is_compiled = True

    # When a rule changes, raise the version and keep the old rules as `previous`. Without those,
    # older games replay under the new rules, which suits a change that only allows more.
    rules_version = 1
    previous: "Variant[Any] | None" = None

    @cached_property
    def piles(self) -> Mapping[str, str]:
        """Each pile's kind by its id, in drawing order."""
        return {slot.id: slot.kind for slot in self.layout}

    @abstractmethod
    def deal(self, deck: Sequence[str], options: Options) -> Position[TableT]:
        """The first position. The deck and the options have been checked."""

    def advise(self, tables: Iterable[TableT]) -> Hint:
        """A sensible move, from the table at the deal and after each move in effect.

        Following this advice must always come to an end.
        """
        return Hint(None, [SHARED.say("no_advice")])

    def advise_fairly(self, tables: Iterable[TableT]) -> Hint:
        """In a game that hides cards, the strongest advice that the same tables allow."""
        return self.advise(tables)

    def decide(self, position: Any, time_is_up: TimeIsUp) -> Decision:
        """Search a position made by `deal`, unseen cards included, and leave it unchanged."""
        return Decision("unknown")

    def solve(self, position: Any, time_is_up: TimeIsUp) -> Solution:
        """As `decide`, with the winning moves."""
        decision = self.decide(position, time_is_up)
        return Solution(decision.verdict, decision.find_moves())

    def judge(
        self, tables: Iterable[TableT], moves: Sequence[Move], first: int
    ) -> Iterator[Judgement]:
        """Judge the moves from index `first` on, each by the tables up to it.

        It stops where nothing is hidden any longer, since the solver can judge those.
        """
        return iter(())

    def pays_without_a_win(self, options: Options) -> bool:
        """Whether a game that cannot be won is still played for its score, by `best_line`."""
        return False

    def best_line(self, position: Any, time_is_up: TimeIsUp) -> Sequence[Move] | None:
        """In a game that cannot be won, the moves that score most. None if only a win matters."""
        return None

    def rate(self, position: Any, time_is_up: TimeIsUp) -> str | None:
        """Which of DIFFICULTIES a deal has, if it can be won. None if it fits none clearly."""
        return None

    def reasons(self, table: TableT, line: Sequence[Move]) -> Sequence[Message]:
        """Why the first move of a line from `solve` is worth making."""
        return ()

    def explain(self, table: TableT, line: Sequence[Move]) -> str:
        """The reasons in English."""
        return in_english(self.reasons(table, line))

    def at_version(self, rules_version: int) -> "Variant[Any]":
        """The rules that a stored game was dealt under. Raises ValueError for later ones."""
        if not 1 <= rules_version <= self.rules_version:
            raise ValueError(f"rules version {rules_version} is not known")
        if self.previous and rules_version <= self.previous.rules_version:
            return self.previous.at_version(rules_version)
        return self

    def read_options(self, given: Mapping[str, object]) -> dict[str, OptionValue]:
        """Check the given options and add the defaults. Raises InvalidInput."""
        known = {option.name: option for option in self.options}
        for name in given:
            if name not in known:
                offered = ", ".join(known) or "none"
                message = f"{self.name} has no option {quote(name)}; it has {offered}."
                raise InvalidInput((f"options.{name}", message))
        return {
            name: option.read(given.get(name, option.default)) for name, option in known.items()
        }

    def check_piles(self, request: MoveRequest, field_prefix: str = "") -> None:
        """Raise InvalidInput unless this game has the request's piles."""
        if request.source not in self.piles:
            raise self._no_such_pile(f"{field_prefix}from", request.source, ())
        if request.target not in self.piles and request.target not in self.target_aliases:
            raise self._no_such_pile(f"{field_prefix}to", request.target, self.target_aliases)

    def _no_such_pile(self, field: str, pile: str, aliases: Sequence[str]) -> InvalidInput:
        known = ", ".join((*self.piles, *aliases))
        message = f"{self.name} has no pile {quote(str(pile))}; use one of {known}."
        return InvalidInput((field, message))
