"""The position as the searches see it: ten columns, and the rows that are left to deal.

A step is a move, or else a deal with the moves that fill the empty columns for it. A deal counts as
all the moves that are left of a stretch of STRETCH. So a beam compares only positions with the same
rows left, and the best that it has dealt on, early or late, start the next stretch together.

A model that is given blanks for the unseen cards plans for a player. It looks past a card that
turns up, as if that were of no use, but not past a deal.
"""

from service.games.spider.kernel.columns import (
    BLANK,
    COST_AT,
    KING,
    RUN,
    Columns,
    Weights,
    head_rank,
    hidden_in,
    is_same_suit,
    load_of,
    run_size,
    suit_of,
    top_rank,
)
from service.native.model import Model, hashed, hashed_piles
from service.native.primitives import Words, bit, i64, native, popcount

# What a model is for.
TO_WIN: i64 = 0
TO_PROVE: i64 = 1
TO_TURN_UP: i64 = 2  # A plan to turn up a card or complete a run, with no deal.
TO_DEAL: i64 = 3  # A plan for when there is no such thing.

STRETCH: i64 = 48
DEAL_STEP: i64 = 0  # Any other is a size, a source and a target, in four bits each.
PLACES: i64 = 1024
TAKERS: i64 = 0x3FFC  # A bit for each rank that a card can go on.
PAR: i64 = 0x100000  # What keeps an estimate, and a gain, above 0.


@native
class SpiderModel(Model):
    store: Columns
    w: Weights
    by_load: Words
    stock: Words  # The last to be dealt comes first.
    purpose: i64
    is_plan: bool
    patience: i64

    columns: Words
    rows: i64
    runs_gone: i64
    moves: i64
    since_deal: i64
    at_progress: i64  # In a plan, PAR and what its way to progress costs. 0 until then.

    has_progressed: bool
    start: Words
    made: Words  # The moves of the last step, after their count.
    places: Words  # See `claim_place`.
    layer: i64
    layers_begun: i64
    record: i64
    record_layer: i64

    def __init__(
        self,
        columns: list[list[int]],
        stock: list[int],
        weights: list[int],
        purpose: i64,
        bits: i64,
        patience: i64,
    ) -> None:
        """It has room for about 2**bits different columns."""
        self.is_plan = purpose >= TO_TURN_UP
        Model.__init__(self, 12, 0 if self.is_plan else 11, STRETCH, 130 + 40 * len(stock) // 10)
        self.is_exhaustive, self.has_stretches = purpose == TO_PROVE, True
        self.w = w = Weights(*weights)
        self.store, self.purpose, self.patience = Columns(bits, w), purpose, patience
        self.by_load = self.memory.copy_of([0, w.load_1, w.load_2, w.load_3, w.load_4, 0, 0, 0])
        self.stock = self.memory.copy_of(stock)
        self.columns, self.made = self.memory.zeros(10), self.memory.zeros(16)
        self.places = self.memory.zeros(PLACES)
        self.rows = len(stock) // 10
        self.runs_gone = (104 - len(stock) - sum(map(len, columns))) // KING
        self.moves = self.since_deal = self.at_progress = self.layers_begun = 0
        self.layer, self.record, self.record_layer, self.has_progressed = bit(30), 0, 0, False
        for index, cards in enumerate(columns):
            for card in cards:
                self.columns[index] = self.store.with_run(self.columns[index], card)
        self.start = self.memory.zeros(self.words)
        self.save(self.start, 0)

    def start_again(self) -> None:
        self.restore(self.start, 0)

    def play(self, step: i64) -> list[int]:
        """Take the step, and return its moves, each as a step. A plan has none after progress."""
        if self.at_progress:
            return []
        self.take(step)
        return [self.made[index + 1] for index in range(self.made[0])]

    @native
    def save(self, cells: Words, at: i64) -> None:
        for index in range(10):
            cells[at + index] = self.columns[index]
        cells[at + 10] = self.rows << 4 | self.runs_gone
        cells[at + 11] = self.at_progress << 36 | self.moves << 18 | self.since_deal

    @native
    def restore(self, cells: Words, at: i64) -> None:
        for index in range(10):
            self.columns[index] = cells[at + index]
        self.rows, self.runs_gone = cells[at + 10] >> 4, cells[at + 10] & 15
        line = cells[at + 11]
        self.at_progress, self.moves = line >> 36, line >> 18 & (bit(18) - 1)
        self.since_deal = line & (bit(18) - 1)

    @native
    def key(self) -> i64:
        """A plan cannot see the rows, so the order of the columns is nothing to it."""
        if not self.is_plan:
            return hashed_piles(self.rows, self.columns, 10)
        total: i64 = self.rows + 1
        for index in range(10):
            total += hashed(hashed(0, self.columns[index]), 0) >> 4
        return total

    @native
    def is_won(self) -> bool:
        return self.runs_gone == 8

    @native
    def find_steps(self) -> i64:
        """For a proof, every legal move but those to a second empty column after the last deal."""
        if self.store.stored.room() < 64:
            self.is_exhaustive = False
            return 0
        if self.purpose == TO_DEAL and self.at_progress:
            return 0
        count: i64 = 0
        if self.rows and self.purpose != TO_TURN_UP:
            self.steps[0] = DEAL_STEP
            count = 1
        is_limited: bool = self.is_plan or (self.purpose == TO_WIN and self.rows > 0)
        if is_limited and self.since_deal >= STRETCH - 1:
            return count
        has_had_space: bool = False
        for target in range(10):
            if self.columns[target]:
                count = self.list_onto(count, target)
            elif not has_had_space or (self.purpose == TO_PROVE and self.rows):
                count = self.list_to_space(count, target)
                has_had_space = True
        return count

    @native
    def list_onto(self, count: i64, target: i64) -> i64:
        """Short of a proof, a run is split only to make a longer one."""
        landing = self.columns[target]
        rank = top_rank(landing) - 1
        for source in range(10):
            column = self.columns[source]
            if not column or source == target or not top_rank(column) <= rank <= head_rank(column):
                continue
            if (
                rank == head_rank(column)
                or self.purpose == TO_PROVE
                or (is_same_suit(column, landing) and head_rank(landing) > head_rank(column))
            ):
                self.steps[count] = (rank - top_rank(column) + 1) << 8 | source << 4 | target
                count += 1
        return count

    @native
    def list_to_space(self, count: i64, target: i64) -> i64:
        for source in range(10):
            column = self.columns[source]
            if not column or top_rank(column) == BLANK:
                continue
            if self.purpose == TO_PROVE:
                for size in range(1, run_size(column) + 1):
                    self.steps[count] = size << 8 | source << 4 | target
                    count += 1
            elif self.store.under(column):
                self.steps[count] = run_size(column) << 8 | source << 4 | target
                count += 1
        return count

    @native
    def take(self, step: i64) -> i64:
        counted: i64 = 1
        self.made[0], self.has_progressed = 0, False
        if step == DEAL_STEP:
            counted = max(STRETCH - self.since_deal, 1)
            self.deal()
        else:
            self.move(step)
        if self.is_plan and self.has_progressed and not self.at_progress:
            self.at_progress = PAR + self.w.move_before_progress * self.moves - self.readiness()
        return counted

    @native
    def note(self, step: i64) -> None:
        self.moves += 1
        if not self.is_plan or not self.has_progressed:
            self.made[0] += 1
            self.made[self.made[0]] = step

    @native
    def move(self, step: i64) -> None:
        self.note(step)
        size, source = step >> 8, step >> 4 & 15
        column = self.columns[source]
        self.columns[source] = self.store.without(column, size)
        if hidden_in(self.columns[source]) < hidden_in(column):
            self.has_progressed = True
        self.put(step & 15, column & 0x30F | (top_rank(column) + size - 1) << 4)
        self.since_deal += 1

    @native
    def put(self, target: i64, run: i64) -> None:
        column = self.store.with_run(self.columns[target], run)
        if run_size(column) == KING:
            column = self.store.without(column, KING)
            self.runs_gone += 1
            self.has_progressed = True
        self.columns[target] = column

    @native
    def deal(self) -> None:
        if 104 - KING * self.runs_gone - 10 * self.rows >= 10:
            for target in range(10):
                if not self.columns[target]:
                    self.move(self.filling(target))
        self.rows -= 1
        self.note(DEAL_STEP)
        self.since_deal, self.has_progressed = 0, True
        if not self.is_plan:
            for target in range(10):
                self.put(target, self.stock[10 * self.rows + 9 - target])

    @native
    def filling(self, target: i64) -> i64:
        """The best move to an empty column that leaves no other empty.

        A plan ends at a blank, so it does not matter that this may go on to move one.
        """
        best: i64 = 0
        least: i64 = bit(30)
        for source in range(10):
            column = self.columns[source]
            if not column:
                continue
            size: i64 = run_size(column) - (0 if self.store.under(column) else 1)
            if size:
                run: i64 = column & 0x30F | (top_rank(column) + size - 1) << 4
                cost: i64 = self.store.without(column, size) >> COST_AT
                cost += (self.store.laid(0, run & RUN) >> COST_AT) - (column >> COST_AT)
                if cost < least:
                    best, least = size << 8 | source << 4 | target, cost
        return best

    @native
    def estimate(self) -> i64:
        cost: i64 = (self.at_progress or PAR) + self.w.move * self.moves
        cost -= (self.w.run_gone + 10 * self.w.long_run) * self.runs_gone
        tops: i64 = 0
        heads: i64 = 0
        spaces: i64 = 0
        for index in range(10):
            column = self.columns[index]
            if not column:
                spaces += 1
                continue
            cost += (column >> COST_AT) - self.by_load[load_of(column)]
            tops |= bit(top_rank(column))
            heads |= bit(head_rank(column))
            if self.purpose == TO_WIN and self.rows:
                card = self.stock[10 * self.rows - 1 - index]
                if top_rank(column) == top_rank(card) + 1:
                    cost -= (
                        self.w.row_fits_in_suit if is_same_suit(column, card) else self.w.row_fits
                    )
        if self.is_plan:
            cost += self.cost_of_tops()
        if self.purpose == TO_DEAL:  # The row will cover the tops, and needs the spaces filled.
            return cost
        cost -= self.w.rank_on_top * popcount(tops & TAKERS)
        cost -= self.w.movable_run * popcount(heads << 1 & tops)
        cost -= self.w.first_space * min(spaces, 1) + self.w.second_space * min(spaces, 2)
        return cost - self.w.space_per_row * spaces * self.rows

    @native
    def cost_of_tops(self) -> i64:
        """What only a plan counts of them."""
        cost: i64 = 0
        tops: i64 = 0  # Sixteen bits for each suit.
        heads: i64 = 0
        for index in range(10):
            column = self.columns[index]
            if column and top_rank(column) != BLANK:
                below = self.store.under(column)
                cost += self.w.ace_on_top if top_rank(column) == 1 else 0
                cost += self.w.off_suit_on_top if top_rank(below) == head_rank(column) + 1 else 0
                cost -= self.w.size_on_top * (run_size(column) - 1) >> 2
                tops |= bit(16 * suit_of(column) + top_rank(column))
                heads |= bit(16 * suit_of(column) + head_rank(column))
        movable: i64 = 0 if self.purpose == TO_DEAL else popcount(heads << 1 & tops)
        return cost - self.w.movable_in_suit * movable

    @native
    def readiness(self) -> i64:
        """For a card that turns up now: the spaces and the ranks that could take it."""
        tops: i64 = 0
        spaces: i64 = 0
        for index in range(10):
            tops |= bit(top_rank(self.columns[index]))
            spaces += not self.columns[index]
        return self.w.space_at_progress * spaces + self.w.rank_at_progress * popcount(tops & TAKERS)

    @native
    def gain(self) -> i64:
        return 2 * PAR - self.estimate() if self.at_progress else 0

    @native
    def claim_place(self, layer: i64, width: i64) -> bool:
        """A stretch ends once it has long found nothing better.

        Until then, positions that have turned up the same cards get only a part of the beam.
        """
        if layer != self.layer:  # This is the layer's best.
            is_first: bool = layer < self.layer or self.since_deal == 0
            if is_first or self.estimate() < self.record:
                self.record, self.record_layer = self.estimate(), layer
            self.layer = layer
            self.layers_begun += 1
        if layer - self.record_layer > self.patience * (1 if self.rows else 3):
            return False
        if self.is_plan:
            return True
        kind: i64 = self.runs_gone
        for index in range(10):
            kind = kind << 3 | hidden_in(self.columns[index])
        place = hashed(0, kind) >> 40 & (PLACES - 1)
        self.places[place] = max(self.places[place], self.layers_begun << 20) + 1
        return self.places[place] & (bit(20) - 1) <= 2 + (width * self.w.share_of_kind >> 7)
