"""Plans by the seen cards alone. The model has blanks for the others.

A plan ends by showing a card, with more cards up, or with as many up and a lower estimate. None of
those can go on for ever.
"""

from service.games.defined.kernel.board import STOCK_STEP
from service.games.defined.kernel.model import DefinedModel
from service.games.defined.kernel.rules import BLANK
from service.native.containers import Heaps
from service.native.primitives import bit, highest, i64, native, nogil
from service.native.trees import ORIGIN_BITS, Tree

PERSISTENCE: i64 = 16  # While it has no plan, it searches so many times as far.
STOCK_COST: i64 = 1000  # The stock can wait until nothing else helps.
WAITING: i64 = 0
ENDS: i64 = 1


@native
class Planner(Tree):
    """Searches best first, for the end that looks nearest to a win."""

    board: DefinedModel
    effort: i64  # In positions, for each plan.
    work: i64  # The steps that it has tried.
    must_draw_singly: bool
    to_beat: i64  # The `standing` where the plan starts.

    def __init__(self, board: DefinedModel, effort: i64) -> None:
        Tree.__init__(self, board, PERSISTENCE * effort)
        self.board, self.effort, self.must_draw_singly = board, effort, board.draws_singly
        self.queues, self.work = Heaps(2, 4 * self.node_limit), 0

    def plans(self, most: i64) -> list[list[int]]:
        """The steps of the best few that begin differently."""
        with nogil:
            self.find_plan()
        lines: dict[int, list[int]] = {}
        while self.queues.size(ENDS) and len(lines) < most:
            self.best_origin = self.queues.pop(ENDS) & (bit(ORIGIN_BITS) - 1)
            line = self.line()
            lines.setdefault(line[0], line)
        return list(lines.values())

    @native
    def find_plan(self) -> bool:
        """Steps that seldom help are tried only if the others lead nowhere."""
        self.board.draws_singly = self.must_draw_singly or self.is_stock_unseen()
        self.board.save(self.nodes, 0)
        self.to_beat = self.standing(self.board.estimate())
        return self.search(False) or self.search(True)

    @native
    def search(self, tries_all: bool) -> bool:
        self.board.is_for_proof, self.node_count = tries_all, 0
        self.seen.clear()
        self.queues.clear(WAITING)
        self.queues.clear(ENDS)
        self.expand(self.board.key())
        while self.queues.size(WAITING) and self.node_count < (
            self.effort if self.queues.size(ENDS) else self.node_limit
        ):
            self.build(self.queues.pop(WAITING))
            key = self.free_key()
            if key:
                self.expand(key)
        self.board.restore(self.nodes, 0)
        return self.queues.size(ENDS) > 0

    @native
    def expand(self, key: i64) -> None:
        self.keep(key)
        for index in range(self.board.find_steps()):
            step = self.board.steps[index]
            self.work += 1
            if step == STOCK_STEP and self.is_stock_unseen():
                # What it brings is luck, so the table is judged as it was left.
                self.queue(ENDS, self.board.estimate() + self.cost_of_moves() + STOCK_COST, step)
                continue
            draws = self.board.take(step) - 1
            estimate: i64 = 0 if self.board.is_won() else self.board.estimate()
            worth = estimate + self.cost_of_moves() + draws
            is_last: bool = self.board.is_won() or self.shows_blank()
            if not is_last and self.standing(estimate) < self.to_beat:
                self.queue(ENDS, worth, step)
            self.queue(ENDS if is_last else WAITING, worth, step)
        self.node_count += 1

    @native
    def cost_of_moves(self) -> i64:
        return self.board.moves * max(self.board.w.move, 1)

    @native
    def standing(self, estimate: i64) -> i64:
        return self.board.cards_left << 32 | estimate

    @native
    def is_stock_unseen(self) -> bool:
        place = self.board.talon.first_from(self.board.talon.drawn)
        return place >= 0 and self.board.talon.cards[place] == BLANK

    @native
    def is_reserve_blank(self) -> bool:
        reserve = self.board.reserve
        return reserve != 0 and self.board.reserve_cards[highest(reserve)] == BLANK

    @native
    def shows_blank(self) -> bool:
        is_shown: bool = self.is_reserve_blank()
        for index in range(self.board.column_count):
            is_shown = is_shown or self.board.store.top[self.board.columns[index]] == BLANK
        return is_shown
