"""Aims at a goal in a game of overlapping places."""

from service.native.aiming import NEVER, Aim, Aiming, take_least
from service.native.places import IN_PLACES, PLACES, PlacesModel
from service.native.primitives import Words, bit, i64, lowest, native, popcount


@native
class PlacesAiming(Aiming):
    places: PlacesModel
    counted: i64  # The slots whose cards count.
    over: Words  # By slot: itself, and the places that must be cleared before it.
    sizes: Words
    choices: Words

    def __init__(self, places: PlacesModel, aim: Aim) -> None:
        Aiming.__init__(self, places, aim, 52)
        self.places, self.longest_line = places, min(120, aim.moves + 1)
        self.counted = places.left if aim.rank < 0 else places.left & places.ranked[aim.rank]
        self.over = self.memory.copy_of([bit(slot) for slot in range(52)])
        self.sizes, self.choices = self.memory.zeros(4), self.memory.zeros(4)
        for place in range(PLACES):
            for under in range(PLACES):
                if places.buried[place] >> under & 1:
                    self.over[under] |= bit(place)

    @native
    def count_taken(self, left_before: i64) -> None:
        self.missing -= popcount((left_before ^ self.places.left) & self.counted)

    @native
    def cards_to_take(self, is_sure: bool) -> i64:
        """How many must go, at the least if it `is_sure`. NEVER if too few count."""
        left = self.places.left
        if self.missing > popcount(left & self.counted):
            return NEVER
        if self.aim.clears:
            return popcount(left & IN_PLACES)
        if self.aim.rank < 0 or self.missing <= 0:
            return max(self.missing, 0)
        count: i64 = 0
        rest = left & self.counted
        while rest:
            self.choices[count] = self.over[lowest(rest)] & left
            self.sizes[count] = popcount(self.choices[count])
            count += 1
            rest &= rest - 1
        taken: i64 = 0
        for _ in range(self.missing):
            taken = self.choices[take_least(self.sizes, count)] | (0 if is_sure else taken)
        return max(popcount(taken), self.missing)
