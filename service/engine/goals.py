"""Goals other than the whole win, for any game.

A goal is laid over a game's own table as a subclass, so a game with no goal pays nothing for them.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any, ClassVar, NamedTuple, cast

from service.engine.cards import RANKS, rank_name, read_card
from service.engine.errors import InvalidInput, count_of, quote
from service.engine.history import MAX_EVENTS
from service.engine.messages import SHARED, Message
from service.engine.moves import Move, MoveRequest
from service.engine.table import Position, Table, TableT


@dataclass(frozen=True)
class Goal:
    """All that it gives must hold at once. `max_moves` alone asks for the whole win."""

    cards: int | None = None
    rank: str | None = None
    score: int | None = None
    max_moves: int | None = None

    @property
    def written(self) -> dict[str, Any]:
        """As the API and the database have it."""
        return {name: value for name, value in vars(self).items() if value is not None}

    @property
    def is_whole_win(self) -> bool:
        return self.cards is None and self.score is None

    @property
    def messages(self) -> list[Message]:
        """The goal in words."""
        said = [SHARED.say("goal_win")] if self.is_whole_win else []
        if self.cards:
            name = "goal_rank" if self.rank else "goal_cards"
            said.append(SHARED.say(name, number=self.cards, rank=self.rank))
        if self.score is not None:
            said.append(SHARED.say("goal_score", score=self.score))
        if self.max_moves:
            said.append(SHARED.say("goal_moves", number=self.max_moves))
        return said

    def count(self, table: Table) -> int:
        """How many of the cards that it counts are done with."""
        done = table.done_cards()
        return sum(card[0] == self.rank for card in done) if self.rank else len(done)


GivenGoal = Goal | Mapping[str, Any] | None


class Progress(NamedTuple):
    cards: int
    moves_left: int | None


def parse_goal(given: GivenGoal) -> Goal | None:
    """A goal that is well formed, for whatever game. Raises InvalidInput."""
    if given is None or isinstance(given, Goal):
        return given
    parts = {name: value for name, value in given.items() if value is not None}
    for name, value in parts.items():
        if name not in Goal.__annotations__:
            raise _invalid(name, f"A goal has only {', '.join(Goal.__annotations__)}.")
        least = -MAX_EVENTS if name == "score" else 1
        if name != "rank" and not (type(value) is int and least <= value <= MAX_EVENTS):
            raise _invalid(name, f"Must be a whole number from {least:,} to {MAX_EVENTS:,}.")
    if "rank" in parts:
        parts["rank"] = _read_rank(str(parts["rank"]))
        if "cards" not in parts:
            raise _invalid("rank", "Give `cards` too: how many of this rank.")
    if not parts:
        raise InvalidInput(("goal", "Give cards, score or max_moves, or leave the goal out."))
    return Goal(**parts)


def _read_rank(typed: str) -> str:
    named = {rank_name(rank).lower(): rank for rank in RANKS}
    rank = named.get(typed.strip().lower()) or read_card(f"{typed}S")[:-1]
    if rank not in named.values():
        raise _invalid("rank", f"{quote(typed)} is no rank; use one of {', '.join(RANKS)}.")
    return rank


def check_possible(goal: Goal, dealt: Table, is_from_the_deal: bool = True) -> None:
    """Raise InvalidInput for a goal that no deal could meet. `dealt` is any deal of the game."""
    most = sum(card[0] == goal.rank for card in dealt.pack) if goal.rank else dealt.most_done
    if goal.rank and not most:
        raise _invalid("rank", f"No {rank_name(goal.rank)} is ever done with in this game.")
    if goal.cards and goal.cards > most:
        raise _invalid("cards", f"This game has only {most} such cards to be done with.")
    if goal.score is not None:
        if dealt.score is None:
            raise _invalid("score", "This game has no score.")
        top = dealt.top_score(goal.max_moves or MAX_EVENTS)
        if top is not None and goal.score > top:
            within = f" in {count_of(goal.max_moves, 'move')}" if goal.max_moves else ""
            raise _invalid("score", f"No deal scores more than {top}{within}.")
    if is_from_the_deal and goal.max_moves and (goal.cards or goal.is_whole_win):
        fewest = dealt.fewest_moves(goal.cards, goal.rank)
        if goal.max_moves < fewest:
            raise _invalid("max_moves", f"Every deal needs at least {fewest} moves for this.")


class AlreadyMet(InvalidInput):
    """Another deal of the same game may do."""

    def __init__(self) -> None:
        super().__init__(("goal", "It is met before the first move. Ask for more."))


def _invalid(name: str, message: str) -> InvalidInput:
    return InvalidInput((f"goal.{name}", message))


class GoalTable(Table):
    """A game's table on which to win is to meet the goal. `aim_at` makes one.

    `is_lost` means the game's own dead end, from which a shuffle of cards that gains the game
    nothing may still meet a goal. So it is no proof.
    """

    plain_class: ClassVar[type[Table]]
    goal: Goal
    moves_made: int

    def __reduce__(self) -> tuple[Any, ...]:
        return _blank, (self.plain_class,), vars(self)  # Pickle cannot find the class by its name.

    def plain(self) -> Any:
        """A copy that is played for the whole win."""
        table = self.copy()
        del table.goal, table.moves_made
        cast(Any, table).__class__ = self.plain_class
        return table

    @property
    def moves_left(self) -> int | None:
        return self.goal.max_moves and self.goal.max_moves - self.moves_made

    @property
    def progress(self) -> Progress:
        return Progress(self.goal.count(self), self.moves_left)

    def is_cleared(self) -> bool:
        """Whether the game would be won if it had no goal."""
        return self.plain_class.is_won(self)

    def is_won(self) -> bool:
        goal = self.goal
        if goal.is_whole_win:
            return self.is_cleared()
        has_score = goal.score is None or (self.score or 0) >= goal.score
        return has_score and (not goal.cards or goal.count(self) >= goal.cards)

    def is_missed(self) -> bool:
        """Whether play has ended with the goal unmet."""
        return (self.moves_left == 0 or self.is_cleared()) and not self.is_won()

    def is_lost(self) -> bool:
        return self.is_missed() or (not self.is_won() and self.plain().is_lost())

    def legal_moves(self) -> list[Move]:
        return [] if self.is_missed() else super().legal_moves()

    def check(self, move: Move) -> None:
        if self.is_won():
            raise self.messages.refusal("game_won")
        if self.is_missed():
            raise SHARED.refusal("goal_missed")
        super().check(move)

    def make(self, position: Position[Any], source: str, target: str, size: int) -> None:
        self.plain_class.make(self, position, source, target, size)
        self.moves_made += 1

    def piles_that_decide(self, request: MoveRequest) -> Iterable[str]:
        """A card from the stock may be done with at once, and so end the game."""
        may_have_ended = self.draws_to in ("foundation", "columns") and not self.goal.is_whole_win
        return self.kinds if may_have_ended else super().piles_that_decide(request)

    def safe_moves(self) -> list[Move]:
        """None where moves or points count: a card may be worth more later, or not be needed."""
        if self.goal.max_moves or self.goal.score is not None:
            return []
        return self._before_a_miss(Position.imagined(self), self.plain().safe_moves())[0]

    def finishing_moves(self) -> list[Move]:
        moves, is_met = self._before_a_miss(Position.imagined(self), self.plain().finishing_moves())
        return moves if is_met else []

    def can_finish(self, room: int) -> bool:
        plain = self.plain()
        if self.is_won() or self.is_missed() or not plain.can_finish(MAX_EVENTS):
            return False
        if self.unseen.get("stock", 0) > 1 and not plain.finishing_moves():
            # Every card will go up, but the moves and the points depend on how the stock lies.
            return self.goal.score is None and plain.can_finish(min(room, self.moves_left or room))
        return 0 < len(self.finish(Position.imagined(self))) <= room

    def finish(self, position: Position[Any]) -> list[Move]:
        line = plain_position(position).finishing_moves()
        moves, is_met = self._before_a_miss(position.copy(), line)
        return moves if is_met else []

    @staticmethod
    def _before_a_miss(position: Position[Any], line: list[Move]) -> tuple[list[Move], bool]:
        """Play the line until the goal is met or missed. Its moves but a miss, and if it is met."""
        if position.table.is_won() or position.table.is_missed():
            return [], False
        for count, move in enumerate(line):
            position.play_all([move])
            if position.table.is_missed():
                return line[:count], False
            if position.table.is_won():
                return line[: count + 1], True
        return line, False


@cache
def _with_goal(plain: type[Table]) -> type[GoalTable]:
    return type(plain.__name__, (GoalTable, plain), {"plain_class": plain})


def _blank(plain: type[Table]) -> GoalTable:
    return object.__new__(_with_goal(plain))


def aim_at(goal: Goal, position: Position[TableT], moves_made: int = 0) -> None:
    """Have the position played for the goal."""
    table: Any = position.table
    plain: type[Table] = type(position.table)
    table.__class__ = _with_goal(plain)
    table.goal, table.moves_made = goal, moves_made


def plain_position(position: Position[TableT]) -> Position[TableT]:
    """A copy that is played for the whole win."""
    twin = position.copy()
    twin.table = twin.table.plain()
    return twin
