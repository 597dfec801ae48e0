"""Aims at a goal. Here a King costs a move and may count, so none leaves unless it is chosen."""

from service.games.pyramid.kernel.model import PASS, PyramidModel
from service.native.aiming import MOVE, NEVER, Aim
from service.native.aiming_places import PlacesAiming
from service.native.places import IN_PLACES, PLACES, PlacesModel
from service.native.primitives import i64, lowest, native


@native
class PyramidAiming(PlacesAiming):
    pyramid: PyramidModel

    def __init__(self, pyramid: PyramidModel, aim: Aim) -> None:
        PlacesModel.start(pyramid)  # With the talon's Kings.
        pyramid.fill_hand()
        PlacesAiming.__init__(self, pyramid, aim)
        self.pyramid = pyramid

    @native
    def draws_for(self, first: i64, second: i64) -> i64:
        """A King may leave from the waste, as the partner of a card in the pyramid may."""
        return self.pyramid.draws_for(0 if first == second else first, second)

    @native
    def list_steps(self) -> i64:
        self.pyramid.step_count = 0
        cards = self.pyramid.uncovered | self.pyramid.left & ~IN_PLACES
        while cards:
            first, rank = lowest(cards), self.pyramid.ranks[lowest(cards)]
            partners = cards & -cards
            cards &= cards - 1
            if rank != 13:
                within_reach: i64 = cards if first < PLACES else cards & -cards
                partners = self.pyramid.ranked[13 - rank] & within_reach
            while partners:
                if self.draws_for(first, lowest(partners)) >= 0:
                    self.pyramid.offer(first + 64 * lowest(partners), 0)
                partners &= partners - 1
        return self.pyramid.step_count

    @native
    def make(self, step: i64) -> i64:
        first, second = step & 63, step >> 6
        left, draws = self.pyramid.left, self.draws_for(first, second)
        if draws:
            hand = self.pyramid.clock % PASS
            self.pyramid.clock += second - hand + (PASS if second < hand else 0)
        self.pyramid.remove(first)
        self.pyramid.remove(second)
        self.pyramid.fill_hand()
        self.count_taken(left)
        self.moves += draws + 1
        return 1

    @native
    def fewest_moves(self) -> i64:
        """A move takes at most two cards, which are never of one rank."""
        cards = self.cards_to_take(True)
        if cards == NEVER or (self.aim.clears and self.pyramid.is_dead()):
            return NEVER
        return max((cards + 1) // 2, self.missing if self.aim.rank >= 0 else 0)

    @native
    def distance(self) -> i64:
        return MOVE * self.cards_to_take(False)
