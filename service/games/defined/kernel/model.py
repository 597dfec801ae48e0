"""The model of any defined game: how far a win looks, and which positions a beam keeps."""

from service.games.defined.kernel.board import STRETCH
from service.games.defined.kernel.columns import Columns
from service.games.defined.kernel.deadlocks import DeadlockFinder
from service.games.defined.kernel.rules import BLANK, TO_WASTE, UP, Rules, Weights
from service.games.defined.kernel.talon import Talon
from service.native.masks import CLUBS
from service.native.model import Model, hashed
from service.native.primitives import Words, bit, i64, lowest, native, popcount

# What a model is for.
TO_PROVE: i64 = 0
TO_WIN: i64 = 1
IN_STAGES: i64 = 2

PAR: i64 = 0x400000  # What keeps an estimate above 0.
KINDS: i64 = 1024


@native
class DefinedModel(DeadlockFinder):
    patience: i64
    places: Words  # See `claim_place`.
    layer: i64
    layers_begun: i64
    record: i64
    record_layer: i64

    def __init__(
        self,
        rules: Rules,
        tables: list[list[int]],
        weights: list[int],
        talon: list[int],
        drawn: i64,
        column_count: i64,
        purpose: i64,
        capacity: i64,
        patience: i64,
        longest_line: i64,
    ) -> None:
        """It has room for `capacity` different columns. Call `lay_out` next."""
        words = (column_count + 2) // 3 + 7
        turns = 2 * len(talon) // rules.draw + 4 if rules.stock_to == TO_WASTE else 1
        Model.__init__(self, words, words - 1, max(turns, STRETCH), longest_line)
        takes, carries, goes_up_on, waits_for = tables
        self.rules, self.w, self.patience = rules, Weights(*weights), patience
        self.store = Columns(takes, carries, self.w, capacity)
        self.talon = Talon(talon, drawn, rules.draw, rules.redeals_left)
        self.goes_up_on = self.memory.copy_of(goes_up_on)
        self.waits_for = self.memory.copy_of(waits_for)
        self.is_exhaustive = self.is_for_proof = purpose == TO_PROVE
        self.is_staged = self.has_stretches = self.draws_singly = purpose == IN_STAGES
        self.places = self.memory.zeros(KINDS)
        self.layer, self.layers_begun, self.record, self.record_layer = bit(30), 0, 0, 0

    @native
    def gain(self) -> i64:
        return 104 - self.cards_left

    @native
    def estimate(self) -> i64:
        cost: i64 = PAR + self.w.card_left * self.cards_left + self.cost_of_talon()
        cost += self.w.move * self.moves >> 2 if self.is_staged else 0
        self.survey()
        loose: i64 = 0
        for index in range(self.column_count):
            cost += self.store.cost[self.columns[index]]
            loose |= self.store.loose[self.columns[index]]
        cost -= self.w.first_space * min(self.spaces, 1) + self.w.space * self.spaces
        cost -= self.w.kinds_wanted * popcount(self.wanted) >> 2
        used = self.rules.cells - self.free_cells
        cost += self.w.cell_used * used + (self.w.cells_used_squared * used * used >> 2)
        cost += self.w.no_room if used and not self.free_cells + self.spaces else 0
        cost += self.w.in_reserve * popcount(self.reserve)
        held: i64 = 0
        rest = self.cells
        while rest:
            held |= bit((rest & 63) - 1)
            cost += self.w.held_rank * ((rest & 63) - 1 >> 2) >> 2
            rest >>= 6
        rest = self.open_reserve()
        while rest:
            held |= bit(self.reserve_cards[lowest(rest)])
            cost += self.w.held_rank * (self.reserve_cards[lowest(rest)] >> 2) >> 2
            rest &= rest - 1
        cost -= self.w.with_place * popcount((loose | held) & self.wanted)
        if self.rules.foundations == UP:
            cost += self.w.over_next * self.cards_over(self.for_home & ~held) >> 1
            level = lowest(~self.all_home) >> 2
            cost += self.w.unsafe_at_home * popcount(self.home >> min(4 * level + 8, 52))
        return cost

    @native
    def cards_over(self, wanted: i64) -> i64:
        """How many lie on these cards in the columns."""
        count: i64 = 0
        for index in range(self.column_count):
            column, depth = self.columns[index], 0
            while self.store.cards[column] & wanted:
                count += depth if wanted >> (self.store.top[column] & 63) & 1 else 0
                column, depth = self.store.under[column], depth + 1
        return count

    @native
    def cost_of_talon(self) -> i64:
        size = self.talon.size()
        if not size:
            return 0
        waste = self.talon.before(self.talon.drawn)
        if self.talon.redeals_left < 0 and self.rules.stock_to == TO_WASTE:
            return self.w.in_stock * size
        cost: i64 = self.w.in_stock * (size - waste) + self.w.in_waste * waste
        cost -= self.w.pass_used * size * min(max(self.talon.redeals_left, 0), 3) >> 2
        place = self.talon.first_from(0)
        for index in range(min(self.column_count, size) if self.has_rows() else 0):
            if self.store.fits(self.talon.cards[place + index], self.columns[index]):
                cost -= self.w.row_fits
        beneath: i64 = 0
        for _ in range(waste):
            card = self.talon.cards[place]
            if card != BLANK:
                is_blocking: bool = beneath & CLUBS << (card & 3) & (bit(card) - 1) != 0
                cost += self.w.waste_blocking if is_blocking else 0
                cost += self.w.waste_rank * (12 - (card >> 2)) >> 2
                beneath |= bit(card)
            place = self.talon.first_from(place + 1)
        return cost

    @native
    def claim_place(self, layer: i64, width: i64) -> bool:
        """A beam, or a stretch of one, ends once it has long found nothing better.

        Until then, positions that have made the same progress get only a part of it.
        """
        if layer != self.layer:  # This is the layer's best.
            is_first: bool = layer < self.layer or (self.is_staged and self.since_stock == 0)
            if is_first or self.estimate() < self.record:
                self.record, self.record_layer = self.estimate(), layer
            self.layer = layer
            self.layers_begun += 1
        is_in_stretch: bool = self.is_staged and self.talon.in_stock() > 0
        if layer - self.record_layer > (self.patience if is_in_stretch else self.longest_step):
            return False
        kind = self.kind()
        for index in range(self.column_count):
            kind += self.store.face_down[self.columns[index]]
        place = hashed(0, kind) >> 40 & (KINDS - 1)
        self.places[place] = max(self.places[place], self.layers_begun << 20) + 1
        return self.places[place] & (bit(20) - 1) <= 2 + (width * self.w.share_of_kind >> 7)
