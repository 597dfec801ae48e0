"""Grades the moves of a game, a budget's worth at a time.

No search in it is stopped by the clock, so a review is the same however busy the machine was.
"""

from collections.abc import Container, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import islice
from typing import NamedTuple

from service.engine.game import Deal
from service.engine.judge import BLUNDER, LEAST_LOSS, Judgement, Turn, find_turn, is_choice
from service.engine.losses import seen_effects, to_the_card
from service.engine.messages import SHARED, Message
from service.engine.moves import Effect, Move
from service.engine.table import Peeked, Table
from service.hints.analysis import Budget
from service.hints.queue import solver_is_busy

MAX_MOVES = 1000
_LOSSES = {"blunder": BLUNDER, "mistake": 0.10, "inaccuracy": LEAST_LOSS}
_LOSS_IN_CHOICES = 8  # What giving away the whole chance weighs, in good choices.
_IDLE_IN_CHOICES = 0.25
_MOVES_TO_A_POINT = 8  # Those that may pass with no progress, before one counts as idle.
_KEY_MOMENTS = 3


class Remark(NamedTuple):
    """On one move. The chances are None where the solver has no verdict."""

    win_chance: float | None
    best_chance: float | None
    credit: float = 0  # These two make the game's accuracy.
    debit: float = 0
    better: Sequence[Move] = ()
    messages: Sequence[Message] = ()
    effects: Sequence[Effect] = ()  # Of `better`.

    @property
    def loss(self) -> float:
        return round((self.best_chance or 0) - (self.win_chance or 0), 2) if self.better else 0

    @property
    def grade(self) -> str:
        return next((grade for grade, least in _LOSSES.items() if self.loss >= least), "good")


@dataclass(frozen=True)
class Review:
    """As far as it has got."""

    verdicts: Mapping[int, str] = field(default_factory=dict)  # On the real deal, by moves made.
    turn: Turn | None = None  # Once those have found it.
    winning_line: Sequence[Move] = ()  # From where the game was last winnable, if it was then lost.
    remarks: tuple[Remark, ...] = ()

    @property
    def progress(self) -> int:
        return len(self.verdicts) + (self.turn is not None) + len(self.remarks)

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
        return sorted(faults, key=lambda index: -remarks[index].loss)[:_KEY_MOMENTS]

    @property
    def accuracy(self) -> int | None:
        """From 0 to 100. None if no move counts for or against."""
        credit = sum(remark.credit for remark in self.remarks)
        total = credit + sum(remark.debit for remark in self.remarks)
        return round(100 * credit / total) if total else None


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
    review = start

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

    solver = deal.variant.solver
    with suppress(_OutOfTime):
        if review.turn is None:
            turn, line = find_turn(len(moves), verdict_after), list[Move]()
            if turn.is_exact and turn.last_winnable in range(len(moves)):
                position = deal.after(moves[: turn.last_winnable])
                line = solver.shortened(position, solver.search(position, pause)[1], lambda: True)
            review = replace(review, turn=turn, winning_line=line)
        judge = deal.variant.judge_class(solver, deal.variant.coach, pause)
        graded = moves[:MAX_MOVES]
        judged = judge.judge(deal.tables(graded), graded, len(review.remarks), peeked)
        for remark in _remarks(deal, graded, hinted, review, judged):
            review = replace(review, remarks=(*review.remarks, remark))
    if review is start:
        raise solver_is_busy()
    return review


def _remarks(
    deal: Deal,
    moves: Sequence[Move],
    hinted: Container[int],
    review: Review,
    judged: Iterator[Judgement],
) -> Iterator[Remark]:
    """Those that the review still lacks."""
    coach, done = deal.variant.coach, len(review.remarks)
    steps = zip(deal.tables(moves), moves, _idle_counts(deal, moves), strict=False)
    for index, (table, move, idle) in islice(enumerate(steps), done, None):
        after, best, better, is_real = next(judged, None) or _openly(
            deal, review, index, table, move
        )
        if index in hinted or after is None or best is None:
            yield Remark(after, after)
        elif better:
            percentages = {"before": round(100 * best), "after": round(100 * after)}
            cost = SHARED.say("cut_chance" if after else "threw_win_away", **percentages)
            lost = coach.what_was_lost(table, move, better)
            better = to_the_card(table, better, lost) if lost else better
            said = [cost, *([lost] if lost else []), *coach.reasons(table, better)]
            debit = _LOSS_IN_CHOICES * (best - after)
            yield Remark(after, best, 0, debit, better, said, seen_effects(table, better))
        else:
            # A choice counts by how much there was to lose, so a hopeless game pads nothing.
            stake = after if is_real and after > LEAST_LOSS else 0
            credit = stake if idle == 0 else 0
            debit = stake * _IDLE_IN_CHOICES if idle > _MOVES_TO_A_POINT else 0
            yield Remark(after, best, credit, debit)


def _idle_counts(deal: Deal, moves: Sequence[Move]) -> Iterator[int]:
    """After each move: how many, draws aside, have been made since the least work was left."""
    least, *work = map(deal.variant.coach.work_left, deal.tables(moves))
    idle = 0
    for move, left in zip(moves, work, strict=True):
        if left < least:
            least, idle = left, 0
        elif "stock" not in move[:2]:
            idle += 1
        yield idle


def _openly(deal: Deal, review: Review, index: int, table: Table, move: Move) -> Judgement:
    """With nothing hidden, the real deal is the only layout."""
    assert review.turn
    if index == review.losing_move:
        return Judgement(0.0, 1.0, deal.variant.coach.to_its_point(table, review.winning_line))
    chance = None
    if index < review.turn.last_winnable:
        chance = 1.0
    elif index + 1 >= review.turn.first_lost:
        chance = 0.0
    return Judgement(chance, chance, (), is_choice(table, move))
