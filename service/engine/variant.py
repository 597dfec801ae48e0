"""A kind of game: it describes itself, and names the parts that play it."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property
from types import MappingProxyType
from typing import Any, Generic

from service.engine.cards import RANK, read_card
from service.engine.coach import Coach
from service.engine.definition import Definition
from service.engine.errors import InvalidInput, quote
from service.engine.given import GivenPiles, set_up
from service.engine.goal_coach import goal_coach
from service.engine.goal_solver import Aimer, GoalSolver
from service.engine.goals import GivenGoal, Goal, check_possible, parse_goal
from service.engine.messages import Catalog, in_english
from service.engine.moves import AUTO, MoveRequest, Slot
from service.engine.options import Option, Options, OptionValue
from service.engine.pasted import Pasted, read_text
from service.engine.rulebook import Paragraph
from service.engine.shape import Shape
from service.engine.solver import Solver
from service.engine.table import Position, TableT


class Variant(ABC, Generic[TableT]):
    id: str
    name: str
    family: str  # To group a menu by.
    definition: Definition | None = None  # Of a game that is nothing more.
    rulebook: tuple[Paragraph, ...]
    options: tuple[Option, ...] = ()
    solver: Solver[TableT]
    coach: Coach[TableT]
    aimer: Aimer[TableT]  # For goals.
    effect_types: tuple[str, ...] = ("move", "turn_up")  # What its moves can do.
    target_aliases: tuple[str, ...] = ()  # Further names for `to`, which the table reads.
    covers: Mapping[str, tuple[str, ...]] = MappingProxyType({})  # The piles that lie on each.
    # For each program that numbers this game's deals, the deck of a number as it was typed.
    deal_numbers: Mapping[str, Callable[[str], Sequence[str]]] = MappingProxyType({})

    # When a rule changes, raise the version and keep the old rules as `previous`. Without those,
    # older games replay under the new rules, which suits a change that only allows more.
    rules_version = 1
    previous: "Variant[Any] | None" = None

    @abstractmethod
    def empty_table(self, options: Options) -> TableT:
        """A table with no cards on it. The options have been checked."""

    def deal(self, deck: Sequence[str], options: Options) -> Position[TableT]:
        """The first position. The deck and the options have been checked."""
        position = Position(self.empty_table(options))
        position.table.deal(position, deck)
        return position

    def pack(self, options: Options) -> Sequence[str]:
        """The cards that are dealt."""
        return self.empty_table(options).pack

    @cached_property
    def _sample(self) -> TableT:
        options = self.read_options({})
        return self.deal(self.pack(options), options).table

    @property
    def rules(self) -> tuple[str, ...]:
        """In English, a paragraph each."""
        return tuple(map(in_english, self.rulebook))

    @property
    def cards(self) -> tuple[str, ...]:
        """The pack, with the default options."""
        return tuple(self._sample.pack)

    @property
    def layout(self) -> tuple[Slot, ...]:
        return self._sample.layout

    @property
    def piles(self) -> Mapping[str, str]:
        """Each pile's kind by its id, in drawing order. An option may add or remove cells."""
        return self._sample.kinds

    @property
    def messages(self) -> Catalog:
        return self._sample.messages

    @cached_property
    def hides_cards(self) -> bool:
        return any(self._sample.unseen.values())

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

    def read_goal(
        self, given: GivenGoal, options: Options, is_from_the_deal: bool = True
    ) -> Goal | None:
        """Raises InvalidInput for a goal that is ill formed, or that no deal could meet."""
        if goal := parse_goal(given):
            check_possible(goal, self.deal(self.pack(options), options).table, is_from_the_deal)
        return goal

    def solver_for(self, goal: Goal | None) -> Solver[Any]:
        return GoalSolver(self.solver, self.aimer) if goal else self.solver

    def coach_for(self, goal: Goal | None) -> Coach[Any]:
        return goal_coach(self.coach, self.solver, self.aimer) if goal else self.coach

    def check_piles(self, table: TableT, request: MoveRequest, field_prefix: str = "") -> None:
        """Raise InvalidInput unless the table has the request's piles."""
        if request.source not in table.kinds:
            raise self._no_such_pile(table, f"{field_prefix}from", request.source, ())
        if request.target not in table.kinds and request.target not in (
            aliases := (*self.target_aliases, AUTO)
        ):
            raise self._no_such_pile(table, f"{field_prefix}to", request.target, aliases)

    def _no_such_pile(
        self, table: TableT, field: str, pile: str, aliases: Sequence[str]
    ) -> InvalidInput:
        known = ", ".join((*table.kinds, *aliases))
        message = f"{self.name} has no pile {quote(str(pile))}; use one of {known}."
        return InvalidInput((field, message))

    def read_text(self, text: str, options: Options | None = None) -> Pasted:
        """A pasted deal or position, in any notation. Raises InvalidInput."""
        options = options or self.read_options({})
        return read_text(text, Shape(self.deal(self.pack(options), options).table))

    def check_pack(self, typed: Iterable[str], options: Options, field: str) -> None:
        """Raise InvalidInput if the cards belong to the pack of other options, and name those."""
        cards = Counter(card for card in map(read_card, typed) if card in RANK)
        if cards <= Counter(self.pack(options)):
            return
        for option in self.options:
            for value in option.values:
                if cards <= Counter(self.pack({**options, option.name: value})):
                    message = f"These cards are of another pack. Set {option.name} to {value}."
                    raise InvalidInput((field, message))

    def numbered_deal(self, source: str, number: str) -> Sequence[str]:
        """The deck that another program gives this number. Raises InvalidInput."""
        if not self.deal_numbers:
            message = f"No other program numbers the deals of {self.name}."
            raise InvalidInput(("deal_number", message))
        if source not in self.deal_numbers:
            raise InvalidInput(("deal_number.source", f"Must be {' or '.join(self.deal_numbers)}."))
        return self.deal_numbers[source](number)

    def set_up(
        self, piles: GivenPiles, options: Options, redeals_left: int | None
    ) -> tuple[Position[TableT], bool]:
        """The position with these piles, and whether its every card is known.

        Raises InvalidInput for one that could not arise. A solver may rely on that.
        """
        dealt = self.deal(self.pack(options), options).table
        return set_up(self.empty_table(options), piles, dealt.unseen, redeals_left)
