"""The stock and the waste as one row of cards, whose order no draw or redeal changes."""

from service.native.primitives import Memory, Words, bit, highest, i64, lowest, native, popcount

HALF: i64 = 52  # A word holds the places of so many cards.


@native
class Talon:
    """A card is known by its place in the row as it was given: the waste, then the stock."""

    memory: Memory
    cards: Words
    early: i64  # The places that still have their card.
    late: i64
    drawn: i64  # The place after the waste's top card.
    redeals_left: i64
    draw: i64

    def __init__(self, cards: list[int], drawn: i64, draw: i64, redeals_left: i64) -> None:
        self.memory = Memory()
        self.cards = self.memory.copy_of(cards)
        self.early = bit(min(len(cards), HALF)) - 1
        self.late = bit(max(len(cards) - HALF, 0)) - 1
        self.drawn, self.draw, self.redeals_left = drawn, draw, redeals_left

    @native
    def size(self) -> i64:
        return popcount(self.early) + popcount(self.late)

    @native
    def before(self, place: i64) -> i64:
        """How many cards lie before the place."""
        if place <= HALF:
            return popcount(self.early & (bit(place) - 1))
        return popcount(self.early) + popcount(self.late & (bit(place - HALF) - 1))

    @native
    def in_stock(self) -> i64:
        return self.size() - self.before(self.drawn)

    @native
    def first_from(self, place: i64) -> i64:
        """The first place with a card, from this one on. -1 if there is none."""
        if place < HALF and self.early >> place:
            return lowest(self.early & -bit(place))
        rest = self.late & -bit(max(place - HALF, 0))
        return HALF + lowest(rest) if rest else -1

    @native
    def remove(self, place: i64) -> i64:
        """Take out the waste's top card, or with no waste the stock's, and return it."""
        if place < HALF:
            self.early ^= bit(place)
        else:
            self.late ^= bit(place - HALF)
        late: i64 = self.late & (bit(max(place - HALF, 0)) - 1)
        early: i64 = self.early & (bit(min(place, HALF)) - 1)
        self.drawn = HALF + highest(late) + 1 if late else highest(early) + 1 if early else 0
        return self.cards[place]

    @native
    def deal(self) -> i64:
        return self.remove(self.first_from(0))

    @native
    def turn(self) -> None:
        """Draw, or else turn the waste over."""
        if not self.in_stock():
            self.drawn = 0
            self.use_pass()
            return
        for _ in range(self.draw):
            self.drawn = max(self.drawn, self.first_from(self.drawn) + 1)

    @native
    def use_pass(self) -> None:
        if self.redeals_left > 0:
            self.redeals_left -= 1

    @native
    def turns_to(self, place: i64) -> i64:
        """The fewest turns that bring its card to the top of the waste. -1 if none do."""
        wanted, waste, size = self.before(place) + 1, self.before(self.drawn), self.size()
        if self.comes_up(wanted, waste):
            return self.draws_for(wanted - waste)
        if self.redeals_left and self.comes_up(wanted, 0):
            return self.draws_for(size - waste) + 1 + self.draws_for(wanted)
        return -1

    @native
    def turn_to(self, place: i64) -> None:
        if not self.comes_up(self.before(place) + 1, self.before(self.drawn)):
            self.use_pass()
        self.drawn = place + 1

    @native
    def comes_up(self, wanted: i64, waste: i64) -> bool:
        """Whether draws take a waste of one size to the other."""
        return wanted >= waste and ((wanted - waste) % self.draw == 0 or wanted == self.size())

    @native
    def draws_for(self, cards: i64) -> i64:
        return (cards + self.draw - 1) // self.draw
