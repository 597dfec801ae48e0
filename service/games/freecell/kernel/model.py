"""The position as the searches see it: eight columns, the cards in cells, and those at home.

A column is the set of cards in the run on its top, so its lowest bit is the top card and its
highest the run's head. With DEALT set, the head still lies on the cards that it was given on.
Those never change, so what they cost is worked out once.

A step is a card, plus 64 times its place: a card to lie on, or one of the three below. Safe cards
then go home as part of it, which no win can be the worse for.
"""

from dataclasses import dataclass

from service.native.masks import (
    ACES,
    ALL_CARDS,
    KINGS,
    both_of,
    fitting_on,
    from_here_up,
    one_of,
    other_colour,
    parents,
    safe_cards,
    whole_pairs,
)
from service.native.model import Model, hashed, hashed_piles, sort_piles
from service.native.primitives import Words, bit, highest, i64, lowest, native, popcount

TO_CELL: i64 = 52
TO_SPACE: i64 = 53
TO_HOME: i64 = 54
DEALT: i64 = 0x10000000000000


@dataclass
class Weights:
    """What each thing adds to the estimate."""

    run: i64  # That still lies on other cards.
    blocking_run: i64  # Over a lower card of the same suit.
    higher_run: i64  # Over any lower card.
    king_in_cell: i64
    blocking_card: i64
    higher_card: i64
    over_next: i64  # A card that lies over the next to go home.
    over_next_but_one: i64
    card_left: i64
    cell_used: i64
    cells_used_squared: i64
    empty_column: i64
    no_room: i64
    bottom_rank: i64  # Of a column that is one run.
    cell_soon_home: i64
    cell_with_place: i64
    run_with_place: i64
    unsafe_at_home: i64


@native
class FreeCellModel(Model):
    columns: Words
    cells: i64
    home: i64
    w: Weights
    # By the head of a run that lies as it was given.
    uncovered: Words  # Its column without the run.
    beneath: Words  # The cards under it.
    blocked: Words  # The cards that could not go home before one of those.
    higher: Words  # The cards of a higher rank than one of those.
    cost: Words  # Of the runs under it.
    height: Words  # By any card: how many it was given on.

    def __init__(self, columns: list[list[int]], cells: i64, weights: list[int]) -> None:
        Model.__init__(self, 10, 9, 1, 80)
        self.columns, self.w = self.memory.zeros(8), Weights(*weights)
        self.uncovered, self.beneath = self.memory.zeros(52), self.memory.zeros(52)
        self.blocked, self.higher = self.memory.zeros(52), self.memory.zeros(52)
        self.cost, self.height = self.memory.zeros(52), self.memory.zeros(52)
        self.cells, self.home = cells, ALL_CARDS & ~cells
        for index, cards in enumerate(columns):
            for card in cards:
                self.add(index, card)

    @native
    def add(self, index: i64, card: i64) -> None:
        column = self.columns[index]
        self.home ^= bit(card)
        if not column:
            self.columns[index] = bit(card)
            return
        head = highest(column & ALL_CARDS)
        under = column & ALL_CARDS | (self.beneath[head] if column & DEALT else 0)
        self.height[card] = popcount(under)
        if whole_pairs(one_of(parents(bit(card)))) & column & -column:
            self.columns[index] |= bit(card)
            return
        self.uncovered[card], self.beneath[card] = column, under
        self.blocked[card] = from_here_up(under)
        self.higher[card] = ALL_CARDS & -bit((lowest(under) | 3) + 1)
        self.cost[card] = self.run_cost(column, head) if column & DEALT else 0
        self.columns[index] = DEALT | bit(card)

    @native
    def save(self, cells: Words, at: i64) -> None:
        sort_piles(self.columns, 8)
        for index in range(8):
            cells[at + index] = self.columns[index]
        cells[at + 8], cells[at + 9] = self.cells, self.home

    @native
    def restore(self, cells: Words, at: i64) -> None:
        for index in range(8):
            self.columns[index] = cells[at + index]
        self.cells, self.home = cells[at + 8], cells[at + 9]

    @native
    def key(self) -> i64:
        return hashed_piles(hashed(0, self.cells), self.columns, 8)

    @native
    def tops(self) -> i64:
        found: i64 = 0
        for index in range(8):
            found |= self.columns[index] & -self.columns[index]
        return found

    @native
    def next_up(self) -> i64:
        return (self.home << 4 | ACES) & ~self.home & ALL_CARDS

    @native
    def safe_now(self) -> i64:
        """As the table's `safe_moves`, so that the moves of a step can be found again."""
        childless = whole_pairs(other_colour(both_of(self.home))) << 4
        return (self.tops() | self.cells) & self.next_up() & (safe_cards(self.home) | childless)

    @native
    def find_steps(self) -> i64:
        """Every move of one card is among them, and a run's move is made of those."""
        if self.safe_now():
            self.steps[0] = TO_HOME << 6 | lowest(self.safe_now())
            return 1
        tops, next_up = self.tops(), self.next_up()
        spaces, free_cells = 8 - popcount(tops), 4 - popcount(self.cells)
        room = free_cells + 1 << spaces
        to_columns, to_space = self.cells, self.cells
        for index in range(8):
            run = self.columns[index] & ALL_CARDS
            if run:
                to_columns |= within(run, room)
                # One card, as many as may go, or those that lie on a card which could go home.
                part = within(run, room >> 1) | run & -run
                useful = run & -run | bit(highest(part)) | fitting_on(run & next_up)
                # A whole column would gain nothing by moving to an empty one.
                whole: i64 = 0 if self.columns[index] & DEALT else bit(highest(run))
                to_space |= part & useful & ~whole
        count = self.list_steps(0, (tops | self.cells) & next_up, TO_HOME)
        count = self.list_steps(count, tops if free_cells else 0, TO_CELL)
        count = self.list_steps(count, to_space if spaces else 0, TO_SPACE)
        while tops:
            count = self.list_steps(count, to_columns & fitting_on(tops & -tops), lowest(tops))
            tops &= tops - 1
        return count

    @native
    def list_steps(self, count: i64, cards: i64, place: i64) -> i64:
        while cards:
            self.steps[count] = place << 6 | lowest(cards)
            cards &= cards - 1
            count += 1
        return count

    @native
    def take(self, step: i64) -> i64:
        """Every win sends the same cards home, so only other moves count."""
        moved, place = self.lift(bit(step & 63)), step >> 6
        if place == TO_HOME:
            self.home |= moved
        elif place == TO_CELL:
            self.cells |= moved
        else:
            index: i64 = 0
            wanted: i64 = 0 if place == TO_SPACE else bit(place)
            while self.columns[index] & -self.columns[index] != wanted:
                index += 1
            self.columns[index] |= moved
        safe = self.safe_now()
        while safe:
            self.home |= self.lift(safe & -safe)
            safe = self.safe_now()
        return 0 if place == TO_HOME else 1

    @native
    def lift(self, card: i64) -> i64:
        """Take the card with this bit, and return it with those that lie on it."""
        if self.cells & card:
            self.cells ^= card
            return card
        index: i64 = 0
        while not self.columns[index] & card:
            index += 1
        moved = self.columns[index] & (2 * card - 1)
        self.columns[index] ^= moved
        if self.columns[index] == DEALT:
            self.columns[index] = self.uncovered[lowest(card)]
        return moved

    @native
    def is_won(self) -> bool:
        return self.home == ALL_CARDS

    @native
    def run_cost(self, column: i64, head: i64) -> i64:
        """Of a run that lies on other cards, and of those."""
        blocking, higher = column & self.blocked[head], column & self.higher[head]
        cost: i64 = self.cost[head] + self.w.run
        cost += (self.w.blocking_run if blocking else 0) + (self.w.higher_run if higher else 0)
        cards = self.w.blocking_card * popcount(blocking) + self.w.higher_card * popcount(higher)
        return cost + (cards >> 1)

    @native
    def estimate(self) -> i64:
        next_up, used = self.next_up(), popcount(self.cells)
        cost: i64 = bit(16) + self.w.card_left * (52 - popcount(self.home))
        tops: i64 = 0
        heads: i64 = 0
        for index in range(8):
            column = self.columns[index]
            if not column:
                continue
            tops |= column & -column
            head = highest(column & ALL_CARDS)
            if not column & DEALT:
                cost += self.w.bottom_rank * (head >> 2) >> 1
                continue
            heads |= bit(head)
            cost += self.run_cost(column, head)
            size = self.height[head] + popcount(column) - 2
            wanted = self.beneath[head] & (next_up | next_up << 4)
            while wanted:
                weight: i64 = (
                    self.w.over_next if wanted & -wanted & next_up else self.w.over_next_but_one
                )
                cost += weight * (size - self.height[lowest(wanted)]) >> 1
                wanted &= wanted - 1
        with_a_place = fitting_on(tops)
        cost += self.w.cell_used * used + self.w.cells_used_squared * used * used
        cost += self.w.empty_column * (8 - popcount(tops))
        cost += self.w.no_room if used == 4 and popcount(tops) == 8 else 0
        cost += self.w.king_in_cell * popcount(self.cells & KINGS)
        cost += self.w.cell_soon_home * popcount(
            self.cells & (next_up | next_up << 4 | next_up << 8)
        )
        cost += self.w.cell_with_place * popcount(self.cells & with_a_place)
        cost += self.w.run_with_place * popcount(heads & with_a_place)
        return cost + self.w.unsafe_at_home * popcount(self.home & ~safe_cards(self.home))


@native
def within(run: i64, size: i64) -> i64:
    """The run's top cards, so many at most. It has one card of each rank."""
    return run if size > 12 else run & (bit(min((lowest(run) & ~3) + 4 * size, 52)) - 1)
