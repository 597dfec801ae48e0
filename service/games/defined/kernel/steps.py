"""The steps from a position. For a proof, only those are left out that no win needs."""

from service.games.defined.kernel.board import (
    CELL,
    HOME,
    RESERVE,
    STOCK_STEP,
    STRETCH,
    WASTE,
    Board,
    step_of,
)
from service.games.defined.kernel.rules import NO_CARD, RUNS, TO_COLUMNS, TO_WASTE
from service.native.masks import ALL_CARDS
from service.native.model import MAX_STEPS
from service.native.primitives import bit, highest, i64, lowest, native


@native
class Stepper(Board):
    is_for_proof: bool

    # Of the position whose steps are being found.
    count: i64
    wanted: i64  # The cards that some card would take.
    for_home: i64
    spaces: i64
    free_cells: i64

    @native
    def allows(self, step: i64) -> bool:
        return True

    @native
    def find_steps(self) -> i64:
        self.count = 0
        if self.store.count == self.store.capacity:
            return 0
        if self.safe_step():
            self.add(self.safe_step())
            return 1
        self.survey()
        if self.may_use_stock():
            self.add(STOCK_STEP)
            if self.is_staged and self.since_stock >= STRETCH - 1:
                return 1
        for source in range(self.column_count):
            if self.columns[source]:
                self.list_column(source)
        rest = self.cells
        while rest:
            self.list_card(CELL, (rest & 63) - 1, (rest & 63) - 1)
            rest >>= 6
        rest = self.open_reserve()
        while rest:
            self.list_card(RESERVE, lowest(rest), self.reserve_cards[lowest(rest)])
            rest &= rest - 1
        if self.rules.stock_to == TO_WASTE:
            self.list_waste()
        if self.rules.reversible:
            self.list_coming_down()
        return self.count

    @native
    def add(self, step: i64) -> None:
        if self.count == MAX_STEPS:
            self.is_exhaustive = False
            return
        self.steps[self.count] = step
        self.count += 1

    @native
    def survey(self) -> None:
        self.wanted, self.spaces, self.for_home = 0, 0, self.next_up()
        for index in range(self.column_count):
            if self.columns[index]:
                self.wanted |= self.store.takes[self.store.top[self.columns[index]]]
            else:
                self.spaces += 1
        self.free_cells = self.rules.cells - (highest(self.cells) // 6 + 1 if self.cells else 0)

    @native
    def may_use_stock(self) -> bool:
        if self.rules.stock_to == TO_WASTE:
            is_left: bool = self.talon.in_stock() > 0
            is_turned: bool = self.talon.drawn > 0 and self.talon.redeals_left != 0
            return self.draws_singly and (is_left or is_turned)
        if self.rules.stock_to == TO_COLUMNS and self.rules.needs_full_columns and self.spaces:
            in_columns: i64 = 0
            for index in range(self.column_count):
                in_columns += self.store.size[self.columns[index]]
            if in_columns >= self.column_count:
                return False
        return self.talon.size() > 0

    @native
    def list_card(self, source: i64, index: i64, card: i64) -> None:
        """Every move of a card that lies alone."""
        if self.for_home >> card & 1:
            self.add(step_of(source, index, HOME))
        self.list_onto_cards(source, index, card)
        self.list_to_spaces(source, index, card)
        # A cell offers a card no more often than a reserve's own pile does.
        if self.free_cells and (source == WASTE or (source == RESERVE and self.rules.stacked)):
            self.add(step_of(source, index, CELL))

    @native
    def list_onto_cards(self, source: i64, index: i64, card: i64) -> None:
        for target in range(self.column_count if self.wanted >> card & 1 else 0):
            if target != source and self.store.fits(card, self.columns[target]):
                self.add(step_of(source, index, target))

    @native
    def list_to_spaces(self, source: i64, index: i64, card: i64) -> None:
        """Empty columns are all alike once the last row is dealt."""
        if not (self.spaces and self.store.takes[NO_CARD] >> card & 1):
            return
        for target in range(self.column_count):
            if not self.columns[target]:
                self.add(step_of(source, index, target))
                if not self.has_rows():
                    return

    @native
    def room(self, spaces: i64) -> i64:
        """The most cards that move at once, with so many empty columns to help."""
        if not self.rules.supermoves:
            return 104
        return self.free_cells + 1 << (spaces if self.store.takes[NO_CARD] == ALL_CARDS else 0)

    @native
    def list_column(self, source: i64) -> None:
        column = self.columns[source]
        run = self.store.run[column]
        if run and self.for_home >> self.store.top[column] & 1:
            self.add(step_of(source, 0, HOME))
        if run and self.free_cells:
            self.add(step_of(source, 0, CELL))
        for_space: i64 = self.store.takes[NO_CARD] if self.spaces else 0
        most: i64 = min(run, self.room(self.spaces - 1)) if self.spaces else 0
        for index in range(min(run, self.room(self.spaces))):
            if not self.store.movable[column] & (self.wanted | for_space):
                return
            if index == 64:  # A step has no room for more.
                self.is_exhaustive = False
                return
            card, under = self.store.top[column], self.store.under[column]
            is_useful: bool = self.is_for_proof or self.is_worth_moving(card, under, index, run)
            if is_useful or not self.rules.moves_runs:
                self.list_onto_cards(source, index, card)
            elif self.rules.foundations == RUNS:
                self.list_longer_runs(source, index, column)
            is_usual: bool = index == most - 1 or not (index or self.rules.moves_runs)
            # A whole column would only change places.
            if index < most and (is_useful or is_usual) and (under or self.has_rows()):
                self.list_to_spaces(source, index, card)
            column = under

    @native
    def is_worth_moving(self, card: i64, under: i64, index: i64, run: i64) -> bool:
        """Short of a proof, a card leaves one that it fits only to let that one go up."""
        if index == run - 1 or not self.store.fits(card, under):
            return True
        is_mixed: bool = self.rules.foundations == RUNS and self.store.top[under] != card + 4
        return is_mixed or self.for_home >> self.store.top[under] & 1 != 0

    @native
    def list_longer_runs(self, source: i64, index: i64, column: i64) -> None:
        for target in range(self.column_count):
            other = self.columns[target]
            is_next: bool = self.store.top[other] == self.store.top[column] + 4
            is_longer: bool = self.store.suited[other] >= self.store.suited[column]
            if is_next and is_longer and target != source:
                self.add(step_of(source, index, target))

    @native
    def list_waste(self) -> None:
        """A draw changes no other pile, so it can always wait until a card is played from it."""
        if self.draws_singly:
            if self.talon.drawn:
                self.list_card(WASTE, self.talon.drawn - 1, self.talon.cards[self.talon.drawn - 1])
            return
        playable: i64 = ALL_CARDS if self.free_cells else self.wanted | self.for_home
        playable |= self.store.takes[NO_CARD] if self.spaces else 0
        place = self.talon.first_from(0)
        while place >= 0:
            if playable >> self.talon.cards[place] & 1 and self.talon.turns_to(place) >= 0:
                self.list_card(WASTE, place, self.talon.cards[place])
            place = self.talon.first_from(place + 1)

    @native
    def list_coming_down(self) -> None:
        tops = self.home & ~(self.home >> 4) | self.all_home & ~(self.all_home >> 4)
        while tops:
            card = lowest(tops)
            tops ^= bit(card)
            self.list_onto_cards(HOME, card, card)
            self.list_to_spaces(HOME, card, card)
