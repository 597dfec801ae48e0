"""Aims at a goal in any game of columns, Klondike, FreeCell and Spider too."""

from dataclasses import dataclass

from service.games.defined.kernel.board import CELL, HOME, RESERVE, STOCK_STEP, WASTE
from service.games.defined.kernel.model import DefinedModel
from service.games.defined.kernel.rules import RUNS, TO_FOUNDATION, TO_WASTE, UP
from service.games.defined.kernel.wants import Wants
from service.native.aiming import MOVE, NEVER, Aim, Aiming
from service.native.primitives import i64, native


@dataclass
class Points:
    """What a game scores."""

    move: i64
    run: i64
    waste_to_column: i64
    to_foundation: i64
    from_foundation: i64
    turn_up: i64
    redeal: i64
    free_redeals: i64  # That are left.
    floored: i64


def hold_cards_back(board: DefinedModel) -> None:
    """Let none go up by itself: that costs a move, and a goal may not need it."""
    for card in range(52):
        board.waits_for[card] = -1


@native
class ColumnsAiming(Aiming):
    board: DefinedModel
    points: Points
    wants: Wants

    def __init__(self, board: DefinedModel, aim: Aim, points: Points) -> None:
        Aiming.__init__(self, board, aim, board.longest_step)
        self.board, self.points, self.wants = board, points, Wants(board, aim.rank)
        self.move_points, self.free_redeals = points.move, points.free_redeals
        hold_cards_back(board)
        # A penalty takes less from a score that is near its floor, so a draw cannot always wait.
        if aim.proves and aim.score != -NEVER and points.floored and points.redeal:
            board.draws_singly = True

    @native
    def list_steps(self) -> i64:
        count = self.board.find_steps()
        is_full: bool = self.board.store.count == self.board.store.capacity
        self.is_exhaustive = self.is_exhaustive and self.board.is_exhaustive and not is_full
        return count

    @native
    def claim_place(self, layer: i64, width: i64) -> bool:
        return self.aim.proves != 0 or self.board.claim_place(layer, width)

    @native
    def make(self, step: i64) -> i64:
        source: i64 = min(step >> 11, WASTE)
        index: i64 = (step >> 5) - (source << 6)
        if self.turns_waste_over(step, source, index):
            self.add_points(0 if self.free_redeals else self.points.redeal)
            self.free_redeals = max(self.free_redeals - 1, 0)
        card, cards_left = self.card_of(step, source, index), self.board.cards_left
        face_down: i64 = self.face_down_in(source) if source < CELL else 0
        counted = self.board.take(step)
        moves: i64 = 1 if step == STOCK_STEP else counted
        self.moves += moves
        gone = cards_left - self.board.cards_left
        points = moves * self.points.move
        if self.board.rules.foundations == RUNS:
            self.missing -= gone if self.aim.rank < 0 else gone // 13
            points += gone // 13 * self.points.run
        elif self.aim.rank < 0 or card >> 2 == self.aim.rank:
            is_dealt_up: bool = step == STOCK_STEP and self.board.rules.stock_to == TO_FOUNDATION
            self.missing -= gone + is_dealt_up
        if step & 31 == HOME:
            points += self.points.to_foundation
        elif source == HOME:
            points += self.points.from_foundation
        elif source == WASTE:
            points += self.points.waste_to_column
        if face_down and self.face_down_in(source) < face_down:
            points += self.points.turn_up
        self.add_points(points)
        return counted

    @native
    def add_points(self, points: i64) -> None:
        self.score = max(self.score + points, 0) if self.points.floored else self.score + points

    @native
    def turns_waste_over(self, step: i64, source: i64, index: i64) -> bool:
        if step == STOCK_STEP:
            return self.board.rules.stock_to == TO_WASTE and not self.board.talon.in_stock()
        return source == WASTE and not self.board.talon.comes_up(
            self.board.talon.before(index) + 1, self.board.talon.before(self.board.talon.drawn)
        )

    @native
    def card_of(self, step: i64, source: i64, index: i64) -> i64:
        """The one that the step would take to a foundation, or from it."""
        if step == STOCK_STEP:
            return self.board.talon.cards[max(self.board.talon.first_from(0), 0)]
        if source < CELL:
            return self.board.store.top[self.board.columns[source]]
        if source == WASTE:
            return self.board.talon.cards[index]
        return self.board.reserve_cards[index] if source == RESERVE else index

    @native
    def face_down_in(self, index: i64) -> i64:
        return self.board.store.size[self.board.store.face_down[self.board.columns[index]]]

    @native
    def runs_wanted(self) -> i64:
        runs: i64 = max(self.missing, 0) if self.aim.rank >= 0 else (self.cards_wanted() + 12) // 13
        if self.points.run:
            runs = max(runs, (self.points_short() + self.points.run - 1) // self.points.run)
        return runs

    @native
    def cards_wanted(self) -> i64:
        return self.board.cards_left if self.aim.clears else max(self.missing, 0)

    @native
    def moves_for_points(self) -> i64:
        most = max(self.points.to_foundation + self.points.turn_up, 1)
        return (self.points_short() + most - 1) // most

    @native
    def most_points(self) -> i64:
        """Taking a card down and up again gains nothing, unless the floor takes the penalty."""
        score = self.score + self.points.to_foundation * self.board.cards_left
        if self.points.floored:
            score = max(score, self.points.to_foundation * 52 * self.board.rules.packs)
        for index in range(self.board.column_count):
            score += self.points.turn_up * self.face_down_in(index)
        score += self.points.run * (self.board.cards_left // 13)
        return score + self.points.waste_to_column * self.board.talon.size()

    @native
    def fewest_moves(self) -> i64:
        if self.points_short() and self.most_points() < self.aim.score:
            return NEVER
        if self.aim.clears and self.aim.proves and self.board.is_dead():
            return NEVER
        if self.board.rules.foundations == RUNS:
            return self.wants.fewest_for_runs(self.runs_wanted())
        if self.board.rules.foundations == UP:
            return max(self.wants.fewest_to_build(self.cards_wanted()), self.moves_for_points())
        return self.cards_wanted()

    @native
    def distance(self) -> i64:
        if self.board.rules.foundations == RUNS:
            return self.wants.distance_to_runs(self.runs_wanted())
        cards = self.cards_wanted()
        if self.aim.rank < 0 and not self.points.turn_up:
            cards = max(cards, self.moves_for_points())
        return self.wants.distance_to(cards) + MOVE * self.points_short() // 8
