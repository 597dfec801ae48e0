"""The interface that a game implements: a Variant deals a Position, which shows a Table."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from copy import deepcopy
from functools import cached_property
from types import MappingProxyType
from typing import Any, Generic, NamedTuple, Self, TypeVar

from service.engine.errors import InvalidInput, quote
from service.engine.messages import SHARED, Catalog, Message, in_english
from service.engine.moves import Move, MoveRequest, Pile, PlayedMove, Slot
from service.engine.options import Option, Options, OptionValue
from service.engine.pasted import GivenPiles, Pasted, read_list

VERDICTS = ("winnable", "unwinnable", "unknown")
DIFFICULTIES = ("easy", "medium", "hard")
# The modes of hint that each setting allows.
HINT_MODES = {"all": ("perfect", "fair"), "fair": ("fair",), "none": ()}

AUTO = "auto"  # As a move's target: wherever a tap would send the cards.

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

    def can_finish(self, room: int) -> bool:
        """Whether `Position.finishing_moves` is certain to win, within so many moves."""
        return 0 < len(self.finishing_moves()) <= room

    def safe_moves(self) -> list[Move]:
        """Moves that can never cost the win, in order."""
        return []

    def resolve(self, request: MoveRequest) -> Move:
        """As `complete`, but the target may also be AUTO."""
        source, target, size = request
        return self.tapped(source, size) if target == AUTO else self.complete(request)

    def tapped(self, source: str, size: int | None) -> Move:
        """Where a player expects a tap to send these cards. Raises IllegalMove if nowhere."""
        own = (
            move
            for move in self.legal_moves()
            if move.source == source and size in (None, move.size)
        )
        if appeals := {move: appeal for move in own if (appeal := self.appeal(move))}:
            return max(appeals, key=appeals.__getitem__)
        raise SHARED.refusal("no_place")

    def piles_that_decide(self, request: MoveRequest) -> Iterable[str]:
        """Those whose cards could change what the request means, or whether it is legal."""
        return ()

    def appeal(self, move: Move) -> tuple[int, ...] | None:
        """A tap makes the legal move with the greatest. None if a tap never means this one."""
        return (move.size,)


TableT = TypeVar("TableT", bound=Table)


class Position(ABC, Generic[TableT]):
    """The table together with the cards that it hides."""

    table: TableT
    unseen_cards: Mapping[str, list[str]] = MappingProxyType({})  # By pile, bottom first.

    def copy(self) -> Self:
        """A position that can be played on apart from this one."""
        return deepcopy(self)

    @abstractmethod
    def play(self, move: Move) -> PlayedMove:
        """Make the move and return its effects, or raise IllegalMove and change nothing."""

    def play_all(self, moves: Iterable[Move]) -> None:
        """Play each move. Every request runs this, so a game may skip working out the effects."""
        for move in moves:
            self.play(move)

    def finishing_moves(self) -> list[Move]:
        """The moves that win. Ask only if the table `can_finish`."""
        return self.table.finishing_moves()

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

    def read_text(self, text: str) -> Pasted:
        """A pasted deal or position, in any notation that the game knows. Raises InvalidInput."""
        return read_list(text)

    def numbered_deal(self, source: str, number: str) -> Sequence[str]:
        """The deck that another program gives this number. Raises InvalidInput."""
        raise InvalidInput(("deal_number", f"No other program numbers the deals of {self.name}."))

    def set_up(
        self, piles: GivenPiles, options: Options, redeals_left: int | None
    ) -> tuple[Position[TableT], bool]:
        """The position with these piles, and whether its every card is known.

        Raises InvalidInput for one that could not arise. A solver may rely on that.
        """
        raise InvalidInput(("piles", f"{self.name} can be analysed only from its deal."))

    def fair_line(self, table: TableT, time_is_up: TimeIsUp) -> tuple[Hint, Sequence[Move]]:
        """Advice on a table with no history, and the moves to make before asking again.

        Following such lines must always come to an end.
        """
        return Hint(None, [SHARED.say("no_advice")]), ()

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
            if name not in known and given[name] is not None:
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
        if request.target not in self.piles and request.target not in (
            aliases := (*self.target_aliases, AUTO)
        ):
            raise self._no_such_pile(f"{field_prefix}to", request.target, aliases)

    def _no_such_pile(self, field: str, pile: str, aliases: Sequence[str]) -> InvalidInput:
        known = ", ".join((*self.piles, *aliases))
        message = f"{self.name} has no pile {quote(str(pile))}; use one of {known}."
        return InvalidInput((field, message))
