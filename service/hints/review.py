"""Grades the moves of a game, a budget's worth at a time.

No search in it is stopped by the clock, so a review is the same however busy the machine was.
"""

from collections.abc import Callable, Container, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import accumulate
from typing import Any, NamedTuple

from service.engine.coach import Coach
from service.engine.game import Deal
from service.engine.judge import HOPELESS, Judge, Judgement, Turn, advice_name, find_turn
from service.engine.losses import seen_effects, to_the_card
from service.engine.messages import SHARED, Message
from service.engine.moves import Effect, Move
from service.engine.table import Peeked, Table
from service.hints.analysis import Budget
from service.hints.queue import solver_is_busy

MAX_MOVES = 1000
_GRADES = {"blunder": 0.20, "mistake": 0.10}
_KEY_MOMENTS = 3
_MOST_NOTES = 1000  # Far more than the judge makes on one move.
_MOVES_TO_A_POINT = 8  # Those that may pass with no progress, draws aside.
# Weights in the accuracy, in good choices.
_WHOLE_CHANCE = 20
_ENOUGH_TO_JUDGE = 12
_FULL_STAKE = 0.2  # With a lower chance a move weighs less, so a hopeless game pads nothing.


class Remark(NamedTuple):
    """On one move. The first three are as in its `Judgement`."""

    before: float | None
    win_chance: float | None
    cost: float = 0
    choice: str | None = None  # `useful` or `idle`, if it was the player's own and mattered.
    better: Sequence[Move] = ()
    messages: Sequence[Message] = ()
    effects: Sequence[Effect] = ()  # Of `better`.

    @property
    def grade(self) -> str:
        grades = (grade for grade, least in _GRADES.items() if self.cost >= least)
        return next(grades, "inaccuracy") if self.better else "good"

    @property
    def best_chance(self) -> float | None:
        """`win_chance` with a fault's cost given back. That makes no estimate a certainty."""
        if not self.better or self.before is None or self.win_chance is None:
            return self.win_chance
        return min(round(self.win_chance + self.cost, 2), max(self.before, self.win_chance, 0.99))


@dataclass(frozen=True)
class Review:
    """As far as it has got."""

    verdicts: Mapping[int, str] = field(default_factory=dict)  # On the real deal, by moves made.
    turn: Turn | None = None  # Once those have found it.
    winning_line: Sequence[Move] = ()  # From where the game was last winnable, if it was then lost.
    remarks: tuple[Remark, ...] = ()
    notes: Mapping[str, Any] = field(default_factory=dict)  # The judge's, on the next move.

    @property
    def progress(self) -> int:
        notes = _MOST_NOTES * len(self.remarks) + len(self.notes)
        return len(self.verdicts) + (self.turn is not None) + notes

    def is_complete(self, move_count: int) -> bool:
        """Whether a game of that many moves has nothing left to find."""
        return self.turn is not None and len(self.remarks) == min(move_count, MAX_MOVES)

    @property
    def deal_verdict(self) -> str:
        is_winnable = "winnable" in self.verdicts.values()
        return "winnable" if is_winnable else self.verdicts.get(0, "unknown")

    @property
    def losing_move(self) -> int | None:
        """The index of the move that is known to have lost the real deal."""
        return self.turn.last_winnable if self.turn and self.winning_line else None

    @property
    def key_moments(self) -> list[int]:
        """The indexes of the costliest faults that were made while the game could be won."""
        remarks = self.remarks[: self.turn.last_winnable + 1] if self.turn else ()
        faults = [index for index, remark in enumerate(remarks) if remark.better]
        return sorted(faults, key=lambda index: -remarks[index].cost)[:_KEY_MOMENTS]

    @property
    def accuracy(self) -> int | None:
        """The useful choices, against the idle ones and the shares of the chance given up."""
        useful = total = 0.0
        for remark in self.remarks:
            if chance := remark.before:
                stake = min(chance / _FULL_STAKE, 1)
                useful += stake * (remark.choice == "useful")
                total += stake * (bool(remark.choice) + _WHOLE_CHANCE * remark.cost / chance)
        return round(100 * useful / total) if total >= _ENOUGH_TO_JUDGE else None

    @property
    def messages(self) -> list[Message]:
        """Why there is no accuracy, or what lowered it apart from the faults."""
        if self.accuracy is None:
            return [SHARED.say("too_little_to_judge")]
        counts = {
            "doubtful_moves": sum(bool(each.cost) and not each.better for each in self.remarks),
            "idle_moves": sum(each.choice == "idle" for each in self.remarks),
        }
        return [SHARED.say(name, number=number) for name, number in counts.items() if number]


class _OutOfTime(Exception):
    pass


def continued(
    deal: Deal,
    moves: Sequence[Move],
    hinted: Container[int],
    start: Review,
    budget: Budget,
    peeked: Sequence[Peeked] = (),
) -> Review:
    """The review, taken further. `hinted` has the indexes of the moves that a hint had just given.

    The first search runs to its end however short the budget, unless others need its turn.
    """
    review, solver, coach = start, deal.solver, deal.coach

    def pause() -> bool:
        if budget.must_give_way() if review is start else budget.is_spent():
            raise _OutOfTime
        return False

    def verdict_after(count: int) -> str:
        nonlocal review
        if count not in review.verdicts:
            verdict, _ = solver.search(deal.after(moves[:count]), pause, solver.attempts_per_deal)
            review = replace(review, verdicts={**review.verdicts, count: verdict})
        return review.verdicts[count]

    def recall(name: str, work: Callable[[], Any]) -> Any:
        nonlocal review
        if name not in review.notes:
            pause()
            review = replace(review, notes={**review.notes, name: work()})
        return review.notes[name]

    with suppress(_OutOfTime):
        if review.turn is None:
            turn, line = find_turn(len(moves), verdict_after), list[Move]()
            if turn.is_exact and turn.last_winnable in range(len(moves)):
                position = deal.after(moves[: turn.last_winnable])
                line = solver.shortened(position, solver.search(position, pause)[1], lambda: True)
            review = replace(review, turn=turn, winning_line=line)
        judge, graded = Judge(solver, coach, pause, recall), moves[:MAX_MOVES]
        tables = [table.copy() for table in deal.tables(graded)]
        choices = _choices(coach, tables, graded)
        for index in range(len(review.remarks), len(graded)):
            table, move = tables[index], moves[index]
            if deal.variant.hides_cards:
                judged = judge.judge(tables[: index + 2], move, peeked[index] if peeked else {})
            else:
                judged = _openly(coach, review, index, table)
            remark = Remark(judged.before, judged.after)
            if index not in hinted:
                remark = _remark(coach, table, move, judged, choices[index])
            notes = {key: it for key, it in review.notes.items() if key == advice_name(index + 1)}
            review = replace(review, remarks=(*review.remarks, remark), notes=notes)
    if review is start:
        raise solver_is_busy()
    return review


def _openly(coach: Coach[Any], review: Review, index: int, table: Table) -> Judgement:
    """In a game that hides nothing, a fair hint is the solver's."""
    turn = review.turn
    assert turn
    before, after = (
        1.0 if count <= turn.last_winnable else 0.0 if count >= turn.first_lost else None
        for count in (index, index + 1)
    )
    if index == review.losing_move:
        return Judgement(before, after, False, 1, coach.to_its_point(table, review.winning_line))
    return Judgement(before, after)


def _remark(
    coach: Coach[Any], table: Table, move: Move, judged: Judgement, choice: str | None
) -> Remark:
    before, after, is_advised, cost, better = judged
    if before is None or after is None or before <= HOPELESS:
        return Remark(before, after)
    if not better:
        if is_advised:
            choice = "useful" if _is_choice(table, move) else None
        return Remark(before, after, cost, choice)
    if cost != round(before - after, 2):
        what_it_cost = SHARED.say("cost_chance", number=round(100 * cost))
    else:
        percentages = {"before": round(100 * before), "after": round(100 * after)}
        what_it_cost = SHARED.say(
            "cut_chance" if before < 1 or after else "threw_win_away", **percentages
        )
    lost = coach.what_was_lost(table, move, better)
    better = to_the_card(table, better, lost) if lost else better
    said = [what_it_cost, *([lost] if lost else []), *coach.reasons(table, better)]
    return Remark(before, after, cost, None, better, said, seen_effects(table, better))


def _is_choice(table: Table, move: Move) -> bool:
    return "stock" not in move[:2] and len(table.legal_moves()) > 1


def _choices(coach: Coach[Any], tables: Sequence[Table], moves: Sequence[Move]) -> list[str | None]:
    """A choice is useful if it leaves less work than ever.

    Until the next that does, one is idle if it moves a card again, or comes after too many others.
    """
    least = list(accumulate(map(coach.work_left, tables), min))
    choices, moved = list[str | None](), list[str]()
    for index, (table, move) in enumerate(zip(tables, moves, strict=False)):
        choice = None
        if least[index + 1] < least[index]:
            choice, moved = "useful", []
        elif _is_choice(table, move):
            card = table.cards[move.source][-move.size]
            choice = "idle" if card in moved or len(moved) >= _MOVES_TO_A_POINT else None
            moved.append(card)
        choices.append(choice if _is_choice(table, move) else None)
    return choices
