"""Aims at a goal. The fewest draws are still best, since a draw also ends the run that scores."""

from service.games.tripeaks.kernel.model import TriPeaksModel
from service.native.aiming import MOVE, NEVER, Aim
from service.native.aiming_places import PlacesAiming
from service.native.primitives import i64, native, popcount

PEAKS: i64 = 0b111


@native
class TriPeaksAiming(PlacesAiming):
    peaks: TriPeaksModel
    peak_points: i64

    def __init__(self, peaks: TriPeaksModel, aim: Aim, peak_points: i64) -> None:
        PlacesAiming.__init__(self, peaks, aim)
        self.peaks, self.peak_points = peaks, peak_points

    @native
    def make(self, step: i64) -> i64:
        left = self.peaks.left
        self.moves += self.peaks.draws_for(step) + 1
        self.peaks.take(step)
        self.count_taken(left)
        self.score += self.peaks.streak + (PEAKS >> step & 1) * self.peak_points
        return 1

    @native
    def fewest_moves(self) -> i64:
        """As if every card went in one run, with the peaks' points first."""
        short = self.points_short() - popcount(self.peaks.left & PEAKS) * self.peak_points
        cards: i64 = 0
        while short > 0:
            cards += 1
            short -= self.peaks.streak + cards
        return NEVER if cards > popcount(self.peaks.left) else max(cards, self.cards_to_take(True))

    @native
    def distance(self) -> i64:
        return MOVE * self.cards_to_take(False) + 8 * self.points_short()
