"""The position as a beam sees it, which counts real moves: draws and hops too."""

from dataclasses import dataclass

from service.games.klondike.kernel.deadlock import Deadlocks
from service.games.klondike.kernel.state import (
    CARD,
    DEPTHS_SHIFT,
    KEY_BITS,
    STATE_WORDS,
    UNLIMITED,
    UP,
    State,
)
from service.games.klondike.kernel.steps import Steps
from service.native.masks import (
    ALL_CARDS,
    KINGS,
    below_in_suit,
    children,
    from_here_up,
    one_of,
    parents,
    safe_cards,
    twins,
    whole_pairs,
)
from service.native.model import Model
from service.native.primitives import Words, bit, i64, lowest, native, popcount

DEPTH_PATTERNS: i64 = 65536  # The key has 16 bits for the depths of the columns.


@dataclass
class BeamWeights:
    """What each card adds to the estimate. One *in place* lies where it was dealt."""

    card_left: i64
    in_stock: i64
    in_stock_squared: i64
    not_drawn: i64
    stock_waiting: i64  # For a lower card of its suit, which is in place.
    waiting_for_any: i64  # For one that is in place or in the stock.
    in_the_way: i64
    in_place_waiting: i64
    hidden: i64
    locked: i64
    waiting: i64
    dealt_high: i64
    waiting_without_parent: i64
    locked_with_place: i64
    stock_with_place: i64
    unsafe_at_home: i64
    next_up_hidden: i64
    king_not_placed: i64
    # These two count only when passes are limited.
    in_stock_per_pass: i64
    drawn_per_pass: i64


@native
class BeamModel(Model):
    state: State
    covered: i64  # The cards whose child must hop before they can go up.
    deadlocks: Deadlocks
    found: Steps
    in_the_way: i64
    high: i64
    places: Words
    weights: BeamWeights
    must_win: bool

    def __init__(self, state: State, weights: list[int], must_win: bool = True) -> None:
        """Unless it `must_win`, it also goes on from positions that are known to be lost."""
        Model.__init__(self, STATE_WORDS + 1, 0, 63, 220)
        self.is_exhaustive = False
        self.state, self.deadlocks, self.found = state, Deadlocks(state), Steps()
        self.covered, self.must_win = 0, must_win
        self.in_the_way, self.high = cards_in_the_way(state), cards_dealt_high(state)
        self.weights, self.places = BeamWeights(*weights), self.memory.zeros(DEPTH_PATTERNS)

    @native
    def save(self, cells: Words, at: i64) -> None:
        self.state.save(cells, at)
        # A card with a choice of two parents covers neither yet: the line can pick the right one.
        self.covered |= self.state.showing() & ~self.state.exposed()
        cells[at + STATE_WORDS] = self.covered

    @native
    def restore(self, cells: Words, at: i64) -> None:
        self.state.restore(cells, at)
        self.covered = cells[at + STATE_WORDS]

    @native
    def key(self) -> i64:
        # Only the lowest bit of the redeals fits. A rare mix-up costs a short cut, never a verdict.
        return self.state.key | (self.state.drawn * 2 + (self.state.redeals & 1)) << KEY_BITS

    @native
    def find_steps(self) -> i64:
        self.found.find(self.state, self.state.reachable(), 0)
        count: i64 = 0
        while self.found.up:
            self.steps[count] = lowest(self.found.up) | UP
            self.found.up &= self.found.up - 1
            count += 1
        while self.found.across:
            self.steps[count] = lowest(self.found.across)
            self.found.across &= self.found.across - 1
            count += 1
        return count

    @native
    def allows(self, step: i64) -> bool:
        # The guide may have been pruned by other rules, or have had more redeals left.
        return bit(step & CARD) & (self.state.reachable() | ~self.state.stock) != 0

    @native
    def take(self, step: i64) -> i64:
        moved = bit(step & CARD)
        hops: i64 = step & UP != 0 and self.covered & moved != 0
        if hops:
            self.covered ^= moved | twins(moved)
        if step & UP and moved & self.state.showing() & ~self.state.locked:
            self.covered &= ~whole_pairs(one_of(parents(moved)))
        return 1 + hops + self.state.take(step)

    @native
    def is_won(self) -> bool:
        return self.state.on_foundations == ALL_CARDS

    @native
    def estimate(self) -> i64:
        return distance(self.state, self.in_the_way, self.high, self.weights)

    @native
    def is_dead(self) -> bool:
        return self.must_win and self.deadlocks.is_dead()

    @native
    def gain(self) -> i64:
        return popcount(self.state.on_foundations)

    @native
    def claim_place(self, layer: i64, width: i64) -> bool:
        """Without a quota, variations on one promising but lost position crowd out all the others.

        It is for columns of the same depths, and grows as fewer patterns of those are left.
        """
        depths = self.state.key >> DEPTHS_SHIFT & (DEPTH_PATTERNS - 1)
        quota = 2 + width // (1 + 4 * popcount(self.state.hidden))
        # A layer counts on from a base of its own, so the counts need no clearing.
        base = layer * width
        if self.places[depths] == base + quota:
            return False
        self.places[depths] = max(self.places[depths], base) + 1
        return True


@native
def cards_in_the_way(state: State) -> i64:
    """Those dealt above a lower card of their suit. Each must move across before it goes up."""
    found: i64 = 0
    for column in range(7):
        under: i64 = 0
        for place in range(state.depth[column]):
            card = state.dealt[8 * column + place]
            if under & below_in_suit(card):
                found |= bit(card)
            under |= bit(card)
    return found


@native
def cards_dealt_high(state: State) -> i64:
    """Those that lie on three or more others."""
    found: i64 = 0
    for column in range(7):
        for place in range(3, state.depth[column]):
            found |= bit(state.dealt[8 * column + place])
    return found


@native
def distance(state: State, in_the_way: i64, high: i64, weights: BeamWeights) -> i64:
    in_place, in_stock = state.hidden | state.locked, popcount(state.stock)
    home, waiting = state.on_foundations, from_here_up(in_place)
    has_parent = whole_pairs(one_of(children(state.showing() | state.stock))) | KINGS
    has_place = state.with_a_place(state.exposed())
    cost: i64 = (
        bit(20)  # Keeps the total positive.
        + weights.card_left * (52 - popcount(home))
        + weights.in_stock * in_stock
        + weights.in_stock_squared * (in_stock * in_stock // 16)
        + weights.not_drawn * (in_stock - state.drawn)
        + weights.stock_waiting * popcount(state.stock & waiting)
        + weights.waiting_for_any * popcount(from_here_up(in_place | state.stock))
        + weights.in_the_way * popcount(in_place & in_the_way)
        + weights.in_place_waiting * popcount(in_place & waiting << 4)
        + weights.hidden * popcount(state.hidden)
        + weights.locked * popcount(state.locked)
        + weights.waiting * popcount(waiting)
        + weights.dealt_high * popcount(in_place & high)
        + weights.waiting_without_parent * popcount(in_place & waiting << 4 & ~has_parent)
        + weights.locked_with_place * popcount(state.locked & has_place)
        + weights.stock_with_place * popcount(state.stock & has_place)
        + weights.unsafe_at_home * popcount(home & ~safe_cards(home))
        + weights.next_up_hidden * popcount(state.next_up() & state.hidden)
        + weights.king_not_placed * popcount(KINGS & (in_place | state.stock))
    )
    if state.redeals != UNLIMITED:
        # With few passes left, those used and the cards passed over are chances gone.
        chances = weights.in_stock_per_pass * in_stock + weights.drawn_per_pass * state.drawn
        cost += chances // (state.redeals + 1)
    return cost
