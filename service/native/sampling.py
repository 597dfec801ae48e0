"""Deals the unseen cards at random, so that a game can play each deal out."""

from service.native.primitives import Memory, Words, i64, native, nogil

LOW_BITS: i64 = 0xFFFFFFFF


@native
def scrambled(number: i64) -> i64:
    """32 bits that look random. No product passes 63 bits, so C and Python agree."""
    number &= LOW_BITS
    number = (number ^ number >> 16) * 0x21F0AAAD & LOW_BITS
    number = (number ^ number >> 15) * 0x735A2D97 & LOW_BITS
    return number ^ number >> 15


@native
class Sampler:
    """A game overrides `play_out`. A deal's number decides it, so every step gets the same ones."""

    memory: Memory
    unseen: Words
    shuffled: Words
    size: i64
    seed: i64
    positions: i64  # What the playouts have cost so far.

    def __init__(self, unseen: list[int], seed: i64) -> None:
        self.memory = Memory()
        self.size, self.seed, self.positions = len(unseen), seed, 0
        self.unseen, self.shuffled = self.memory.copy_of(unseen), self.memory.zeros(self.size)

    def work_done(self) -> int:
        return self.positions

    def payoffs(self, step: i64, first: i64, count: i64) -> list[int]:
        """How each of these deals ends after the step."""
        memory: Memory = Memory()
        results: Words = memory.zeros(count)
        with nogil:
            for index in range(count):
                self.shuffle(first + index)
                results[index] = self.play_out(step)
        return [results[index] for index in range(count)]

    @native
    def play_out(self, step: i64) -> i64:
        """Put `shuffled` in the unseen places, make the step, play on and return the payoff."""
        return 0

    @native
    def shuffle(self, number: i64) -> None:
        first = self.seed + max(self.size, 64) * number
        for index in range(self.size):
            other = scrambled(first + index) * (index + 1) >> 32
            self.shuffled[index] = self.shuffled[other]
            self.shuffled[other] = self.unseen[index]
