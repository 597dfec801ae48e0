"""A position of any defined game, and what a step does to it.

A step is a source, an index in it, and a target. One from the waste includes the draws that bring
its card up. Safe cards then go home as part of it, which no win can be the worse for.
"""

from service.games.defined.kernel.columns import COLUMN_BITS, FACE_DOWN, Columns
from service.games.defined.kernel.rules import (
    BLANK,
    NEIGHBOURS,
    RUNS,
    TO_COLUMNS,
    TO_FOUNDATION,
    TO_WASTE,
    UP,
    Rules,
    Weights,
)
from service.games.defined.kernel.talon import Talon
from service.native.masks import ACES, ALL_CARDS
from service.native.model import Model, hashed
from service.native.primitives import Words, bit, highest, i64, lowest, native

# The piles after the columns. A card's index is its place in the reserve or the talon; in a cell
# or at home, the card itself; and in a column, how many lie on it.
CELL: i64 = 20
RESERVE: i64 = 21
HOME: i64 = 22
STOCK: i64 = 23
WASTE: i64 = 24  # Its indexes run on into the next number's.
STOCK_STEP: i64 = STOCK << 11 | STOCK
STRETCH: i64 = 32  # In a staged beam, the most steps between two uses of the stock.
MOST_MADE: i64 = 512  # Moves in one step.


@native
def step_of(source: i64, index: i64, target: i64) -> i64:
    return (source << 6) + index << 5 | target


@native
class Board(Model):
    rules: Rules
    w: Weights
    store: Columns
    talon: Talon
    column_count: i64
    reserve_cards: Words  # Bottom first.
    goes_up_on: Words  # By the top of a foundation of neighbours.
    waits_for: Words  # By card: those that must be home before it is safe there.
    is_staged: bool  # See `take`.
    draws_singly: bool  # If not, the waste's steps include their draws.

    columns: Words
    cells: i64  # Each card plus 1 in six bits, the highest first.
    reserve: i64  # The places that still have their card.
    home: i64  # The cards with a copy there. Of neighbours, one card of the top's rank.
    all_home: i64  # Those with every copy there.
    cards_left: i64  # Until the game is won.
    moves: i64
    since_stock: i64

    names: Words  # Which of the table's columns each is, for as long as nothing is restored.
    made: Words  # The moves of the last step, after their count.

    def lay_out(
        self, columns: list[list[int]], cells: list[int], reserve: list[int], tops: list[int]
    ) -> None:
        """Face-down cards have FACE_DOWN added. `tops` are those of the foundations."""
        self.column_count = len(columns)
        self.columns, self.made = self.memory.zeros(len(columns) + 2), self.memory.zeros(MOST_MADE)
        self.names = self.memory.copy_of(list(range(len(columns))))
        self.reserve_cards, self.reserve = self.memory.copy_of(reserve), bit(len(reserve)) - 1
        self.cells = self.home = self.all_home = self.moves = self.since_stock = 0
        self.cards_left = sum(map(len, columns)) + len(cells) + len(reserve)
        if self.rules.stock_to != TO_FOUNDATION:
            self.cards_left += self.talon.size()
        for index, faces in enumerate(columns):
            for face in faces:
                self.columns[index] = self.store.laid(self.columns[index], face)
            # A run that was dealt whole leaves with any move, even one that changes nothing else.
            if self.rules.foundations == RUNS and self.store.suited[self.columns[index]] == 13:
                self.draws_singly, self.is_exhaustive = True, False
        for card in cells:
            self.add_to_cells(card)
        for top in tops:
            for card in range(top & 3, top + 1, 4):
                self.add_to_home(card)
        self.sort_columns()

    def play(self, step: i64) -> list[tuple[int, int, int]]:
        """Take the step. Each of its moves is a source, a target, and a size or else a card."""
        self.take(step)
        made = [self.made[index + 1] for index in range(self.made[0])]
        self.sort_columns()
        return [(move >> 16, move >> 8 & 255, move & 255) for move in made]

    @native
    def has_rows(self) -> bool:
        """Until they are dealt, it matters which column is which."""
        return self.rules.stock_to == TO_COLUMNS and self.talon.early | self.talon.late != 0

    @native
    def sort_columns(self) -> None:
        if self.has_rows():
            return
        for unsorted in range(1, self.column_count):
            column, name, place = self.columns[unsorted], self.names[unsorted], unsorted
            while place and self.store.digest[self.columns[place - 1]] < self.store.digest[column]:
                self.columns[place] = self.columns[place - 1]
                self.names[place] = self.names[place - 1]
                place -= 1
            self.columns[place], self.names[place] = column, name

    @native
    def save(self, cells: Words, at: i64) -> None:
        self.sort_columns()
        for index in range(0, self.column_count, 3):
            word = self.columns[index + 2] << COLUMN_BITS | self.columns[index + 1]
            cells[at] = word << COLUMN_BITS | self.columns[index]
            at += 1
        cells[at], cells[at + 1] = self.talon.early << 7 | self.talon.drawn, self.talon.late
        cells[at + 2], cells[at + 3], cells[at + 4] = self.cells, self.home, self.all_home
        cells[at + 5] = (self.talon.redeals_left + 1 << 20 | self.reserve) << 7 | self.cards_left
        cells[at + 6] = self.moves << 24 | self.since_stock

    @native
    def restore(self, cells: Words, at: i64) -> None:
        for index in range(0, self.column_count, 3):
            self.columns[index] = cells[at] & (bit(COLUMN_BITS) - 1)
            self.columns[index + 1] = cells[at] >> COLUMN_BITS & (bit(COLUMN_BITS) - 1)
            self.columns[index + 2] = cells[at] >> 2 * COLUMN_BITS
            at += 1
        self.talon.early, self.talon.drawn = cells[at] >> 7, cells[at] & 127
        self.talon.late, self.talon.redeals_left = cells[at + 1], (cells[at + 5] >> 27) - 1
        self.cells, self.home, self.all_home = cells[at + 2], cells[at + 3], cells[at + 4]
        self.reserve, self.cards_left = cells[at + 5] >> 7 & (bit(20) - 1), cells[at + 5] & 127
        self.moves, self.since_stock = cells[at + 6] >> 24, cells[at + 6] & (bit(24) - 1)

    @native
    def kind(self) -> i64:
        """A digest of where the cards are that are in no column or cell."""
        digest = hashed(hashed(self.home, self.all_home), self.talon.early)
        return hashed(hashed(digest, self.talon.late), self.reserve << 7 | self.cards_left)

    @native
    def key(self) -> i64:
        digest = hashed(hashed(self.kind(), self.cells), self.talon.drawn)
        digest = hashed(digest, self.talon.redeals_left + 1)
        for index in range(self.column_count):
            digest = hashed(digest, self.columns[index])
        return digest

    @native
    def is_won(self) -> bool:
        return self.cards_left == 0

    @native
    def next_up(self) -> i64:
        """The cards that a foundation would take."""
        if self.rules.foundations == UP:
            firsts = (self.home << 4 | ACES) & ~self.home
            return (firsts | (self.all_home << 4 | ACES) & ~self.all_home) & ALL_CARDS
        return self.goes_up_on[lowest(self.home)] if self.rules.foundations == NEIGHBOURS else 0

    @native
    def add_to_home(self, card: i64) -> None:
        if self.rules.foundations == NEIGHBOURS:
            self.home = bit(card & ~3)
            return
        if self.rules.packs == 1 or self.home >> card & 1:
            self.all_home |= bit(card)
        self.home |= bit(card)

    @native
    def add_to_cells(self, card: i64) -> None:
        shift: i64 = 0
        while self.cells >> shift & 63 > card:
            shift += 6
        self.cells = (self.cells >> shift << 6 | card + 1) << shift | self.cells & (bit(shift) - 1)

    @native
    def lift(self, source: i64, index: i64) -> i64:
        """Take one card from a pile that is no column, and return it."""
        if source == WASTE:
            return self.talon.remove(index)
        if source == RESERVE:
            self.reserve ^= bit(index)
            return self.reserve_cards[index]
        if source == CELL:
            shift: i64 = 0
            while self.cells >> shift & 63 != index + 1:
                shift += 6
            self.cells = self.cells >> shift + 6 << shift | self.cells & (bit(shift) - 1)
            return index
        if self.rules.packs == 1 or not self.all_home >> index & 1:
            self.home ^= bit(index)
        self.all_home &= ~bit(index)
        self.cards_left += 1
        return index

    @native
    def take(self, step: i64) -> i64:
        """In a staged beam, a use of the stock counts as all that is left of a stretch.

        So the beam compares only positions that have used as much of it.
        """
        self.made[0] = 0
        counted: i64 = 1
        if step == STOCK_STEP:
            counted = max(STRETCH - self.since_stock, 1) if self.is_staged else 1
            self.use_stock()
        else:
            source: i64 = min(step >> 11, WASTE)
            index: i64 = (step >> 5) - (source << 6)
            if source == WASTE and index + 1 != self.talon.drawn:
                counted += self.talon.turns_to(index)
                self.note(STOCK, STOCK, counted - 1)
                self.talon.turn_to(index)
            self.move(source, index, step & 31)
            self.since_stock += 1
        self.moves += 1
        safe = self.safe_step()
        while safe:
            source = min(safe >> 11, WASTE)
            self.move(source, (safe >> 5) - (source << 6), HOME)
            safe = self.safe_step()
        if self.store.count == self.store.capacity:
            self.is_exhaustive = False
        return counted

    @native
    def note(self, source: i64, target: i64, what: i64) -> None:
        source = self.names[source] if source < CELL else source
        target = self.names[target] if target < CELL else target
        self.made[0] += 1
        self.made[self.made[0]] = source << 16 | target << 8 | what

    @native
    def use_stock(self) -> None:
        self.note(STOCK, STOCK, 1)
        self.since_stock = 0
        if self.rules.stock_to == TO_WASTE:
            self.talon.turn()
        elif self.rules.stock_to == TO_FOUNDATION:
            self.add_to_home(self.talon.deal())
        else:
            for index in range(min(self.column_count, self.talon.size())):
                self.columns[index] = self.store.laid(self.columns[index], self.talon.deal())
        self.settle_all()

    @native
    def move(self, source: i64, index: i64, target: i64) -> None:
        column: i64 = self.columns[source] if source < CELL else 0
        card: i64 = self.store.top[column] if column else self.lift(source, index)
        self.note(source, target, index + 1 if column else card)
        if target == HOME:
            self.add_to_home(card)
            self.cards_left -= 1
        elif target == CELL:
            self.add_to_cells(card)
        elif column:
            self.columns[target] = self.store.with_cards(self.columns[target], column, index + 1)
        else:
            self.columns[target] = self.store.laid(self.columns[target], card)
        if column:
            self.columns[source] = self.store.without(column, index + 1)
        if self.rules.foundations == RUNS:
            self.settle_all()
        elif column:
            self.settle(source)

    @native
    def settle_all(self) -> None:
        for index in range(self.column_count):
            while self.rules.foundations == RUNS and self.store.suited[self.columns[index]] == 13:
                self.columns[index] = self.store.without(self.columns[index], 13)
                self.cards_left -= 13
            if self.store.top[self.columns[index]] >= FACE_DOWN:
                self.settle(index)
        # Which empty column gets which card goes by their order on the table.
        for name in range(self.column_count if self.rules.refill and self.reserve else 0):
            for index in range(self.column_count):
                if name == (index if self.has_rows() else self.names[index]):
                    self.settle(index)

    @native
    def settle(self, index: i64) -> None:
        column = self.columns[index]
        top = self.store.top[column]
        if top >= FACE_DOWN:
            self.columns[index] = self.store.laid(self.store.under[column], top - FACE_DOWN)
        elif not column and self.rules.refill and self.reserve:
            self.columns[index] = self.store.laid(0, self.lift(RESERVE, highest(self.reserve)))

    @native
    def open_reserve(self) -> i64:
        """The places whose cards may move."""
        return bit(highest(self.reserve)) if self.rules.stacked and self.reserve else self.reserve

    @native
    def safe_cards_now(self) -> i64:
        """As the table's `is_safe`, of the cards that a foundation would take."""
        if self.rules.foundations != UP or self.has_rows() or (self.rules.refill and self.reserve):
            return 0
        safe = rest = (self.all_home << 4 | ACES) & ~self.all_home & ALL_CARDS
        while rest:
            if self.waits_for[lowest(rest)] & ~self.all_home:
                safe ^= rest & -rest
            rest &= rest - 1
        return safe

    @native
    def safe_step(self) -> i64:
        """One of the table's `safe_moves`, or 0."""
        safe = self.safe_cards_now()
        if not safe:
            return 0
        for index in range(self.column_count):
            if safe >> self.store.top[self.columns[index]] & 1:
                return step_of(index, 0, HOME)
        rest = self.cells
        while rest:
            if safe >> (rest & 63) - 1 & 1:
                return step_of(CELL, (rest & 63) - 1, HOME)
            rest >>= 6
        rest = self.open_reserve()
        while rest:
            if safe >> self.reserve_cards[lowest(rest)] & 1:
                return step_of(RESERVE, lowest(rest), HOME)
            rest &= rest - 1
        top: i64 = self.talon.cards[self.talon.drawn - 1] if self.talon.drawn else BLANK
        if safe >> top & 1 and not (
            self.talon.draw > 1 and self.talon.redeals_left and self.talon.in_stock()
        ):
            return step_of(WASTE, self.talon.drawn - 1, HOME)
        return 0
