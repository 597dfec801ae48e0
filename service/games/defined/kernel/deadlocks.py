"""Proves a position lost by an easier game, in which no card ever covers another afresh.

There a card that has once been on top stays free to take others, and an empty column stays empty.
Whatever the real game can do, that one can, so a card that it cannot place is stuck for good.
"""

from service.games.defined.kernel.columns import one_of_rank
from service.games.defined.kernel.rules import BLANK, NEIGHBOURS, NO_CARD, UP
from service.games.defined.kernel.steps import Stepper
from service.native.masks import ACES, ALL_CARDS, CLUBS, KINGS
from service.native.primitives import bit, i64, lowest, native

FEW_CARDS: i64 = 12  # With more in the stock, the easier game is seldom lost.


@native
class DeadlockFinder(Stepper):
    # In the easier game. A card stands for all of its copies.
    freed: i64  # The cards that can be on top.
    placeable: i64  # Those that some column could take.
    done: i64  # Those that can go up, or come to lie on the next card of their run.

    @native
    def is_dead(self) -> bool:
        if self.rules.foundations == NEIGHBOURS:
            return self.lacks_neighbours()
        if self.rules.cells or self.talon.size() > FEW_CARDS:
            return False
        outside = self.cards_outside()
        self.freed = self.placeable = 0
        self.done = self.home if self.rules.foundations == UP else outside | KINGS
        self.free(outside | (self.home if self.rules.reversible else 0))
        left: i64 = 0
        for index in range(self.column_count):
            left |= self.store.cards[self.columns[index]]
        while left & ~self.done and self.placeable != ALL_CARDS:
            freed, placeable, done = self.freed, self.placeable, self.done
            for index in range(self.column_count):
                self.go_down(self.columns[index])
            if freed == self.freed and placeable == self.placeable and done == self.done:
                return True
        return False

    @native
    def lacks_neighbours(self) -> bool:
        """Each card needs one of its own to go up on, even if all could be played in any order."""
        if self.cells or self.reserve:
            return False
        needs: i64 = 0
        for index in range(self.column_count):
            needs += self.store.ranks[self.columns[index]]
        offers, place = needs + self.home, self.talon.first_from(0)
        while place >= 0:
            offers += one_of_rank(self.talon.cards[place])
            place = self.talon.first_from(place + 1)
        # Every other rank in turn, round the corner. Each uses up the lower neighbours first.
        spare = offers >> 48
        for turn in range(13):
            rank = 2 * turn % 13
            higher = (rank + 1) % 13
            takes = self.goes_up_on[4 * rank]
            short = (needs >> 4 * rank & 15) - (spare if takes >> 4 * ((rank + 12) % 13) & 1 else 0)
            spare = offers >> 4 * higher & 15
            if short > (spare if takes >> 4 * higher & 1 else 0):
                return True
            spare -= max(short, 0)
        return False

    @native
    def cards_outside(self) -> i64:
        cards: i64 = 0
        place, rest = self.talon.first_from(0), self.reserve
        while place >= 0:
            cards |= bit(self.talon.cards[place])
            place = self.talon.first_from(place + 1)
        while rest:
            cards |= bit(self.reserve_cards[lowest(rest)])
            rest &= rest - 1
        return cards

    @native
    def free(self, cards: i64) -> None:
        cards &= ~self.freed
        self.freed |= cards
        while cards:
            self.placeable |= self.store.takes[lowest(cards)]
            cards &= cards - 1
        while self.rules.foundations == UP and self.freed & (self.done << 4 | ACES) & ~self.done:
            self.done |= self.freed & (self.done << 4 | ACES)

    @native
    def go_down(self, column: i64) -> None:
        is_on_top: bool = True
        can_lift: bool = True
        while column:
            card, under = self.store.top[column] & 63, self.store.under[column]
            if is_on_top and not self.freed >> card & 1:
                self.free(bit(card))
            can_leave: bool = can_lift and self.placeable >> card & 1 != 0
            if self.rules.foundations == UP:
                can_leave = can_leave or (is_on_top and self.done >> card & 1 != 0)
            else:
                if can_leave or (self.store.top[under] == card + 4 < BLANK):
                    self.done |= bit(card)
                is_whole: bool = not CLUBS << (card & 3) & ~self.done
                can_leave = can_leave or (is_whole and card >> 2 == 12)
            below = self.store.top[under]
            is_carried: bool = below < BLANK and self.store.carries[below] >> card & 1 != 0
            is_on_top, can_lift = can_leave, can_leave or (can_lift and is_carried)
            column = under
        if is_on_top:
            self.placeable |= self.store.takes[NO_CARD]
