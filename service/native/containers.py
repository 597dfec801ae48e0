"""A hash, a hash table and priority queues, of machine words."""

from __future__ import annotations

from service.native.primitives import Memory, Words, bit, i64, native, nogil

# Odd, with well-mixed bits: the top of a product with it depends on the whole key.
SCRAMBLE: i64 = 0x61C8864680B583EB


@native
def random_bits(number: i64) -> i64:
    """31 bits that look random, and are the same in both builds."""
    mixed = number * SCRAMBLE & (bit(62) - 1)
    return ((mixed ^ mixed >> 31) * SCRAMBLE & (bit(62) - 1)) >> 31


@native
class WordTable:
    """Open addressing. A key is never 0, and a new key's value is 0."""

    memory: Memory
    cells: Words
    bits: i64
    size: i64

    def __init__(self, bits: i64) -> None:
        self.memory = Memory()
        self.cells = self.memory.zeros(bit(bits + 1))
        self.bits = bits
        self.size = 0

    @native
    def room(self) -> i64:
        """How many more keys may be added."""
        return bit(self.bits) * 3 // 4 - self.size

    @native
    def cell_of(self, key: i64) -> i64:
        """The index in `cells` of the key's value. A new key is added."""
        slot = self.slot_of(key)
        if self.cells[2 * slot] == 0:
            self.cells[2 * slot] = key
            self.size += 1
        return 2 * slot + 1

    @native
    def get(self, key: i64) -> i64:
        """The key's value. A new key is not added."""
        return self.cells[2 * self.slot_of(key) + 1]

    @native
    def slot_of(self, key: i64) -> i64:
        last = bit(self.bits) - 1
        slot = (key * SCRAMBLE >> (64 - self.bits)) & last
        while self.cells[2 * slot] != key and self.cells[2 * slot] != 0:
            slot = (slot + 1) & last
        return slot

    @native
    def clear(self) -> None:
        for cell in range(bit(self.bits + 1)):
            self.cells[cell] = 0
        self.size = 0

    def grown(self, bits: i64) -> WordTable:
        larger: WordTable = WordTable(bits)
        with nogil:
            for slot in range(bit(self.bits)):
                if self.cells[2 * slot]:
                    larger.cells[larger.cell_of(self.cells[2 * slot])] = self.cells[2 * slot + 1]
        return larger


@native
class Heaps:
    """Several binary min-heaps of one capacity. Each starts with its size."""

    memory: Memory
    cells: Words
    capacity: i64
    leaves: i64  # How many of a full heap's last items take turns to give up their place.
    turn: i64

    def __init__(self, count: i64, capacity: i64, leaves: i64 = 1) -> None:
        self.memory = Memory()
        self.cells = self.memory.zeros(count * (capacity + 1))
        self.capacity, self.leaves, self.turn = capacity, leaves, 0

    @native
    def size(self, heap: i64) -> i64:
        return self.cells[heap * (self.capacity + 1)]

    @native
    def least(self, heap: i64) -> i64:
        return self.cells[heap * (self.capacity + 1) + 1]

    @native
    def clear(self, heap: i64) -> None:
        self.cells[heap * (self.capacity + 1)] = 0

    @native
    def push(self, heap: i64, item: i64) -> None:
        """In a full heap the item takes the place of a leaf, which is among the larger ones."""
        base = heap * (self.capacity + 1)
        place: i64 = self.cells[base] + 1
        if place <= self.capacity:
            self.cells[base] = place
        else:
            self.turn = self.turn + 1 if self.turn + 1 < self.leaves else 0
            place = self.capacity - self.turn
            if item >= self.cells[base + place]:
                return
        while place > 1 and self.cells[base + place // 2] > item:
            self.cells[base + place] = self.cells[base + place // 2]
            place //= 2
        self.cells[base + place] = item

    @native
    def pop(self, heap: i64) -> i64:
        base = heap * (self.capacity + 1)
        size = self.cells[base] - 1
        least, item = self.cells[base + 1], self.cells[base + size + 1]
        self.cells[base] = size
        place: i64 = 1
        while 2 * place <= size:
            child: i64 = 2 * place
            child += self.cells[base + child + 1] < self.cells[base + child]
            if self.cells[base + child] >= item:
                break
            self.cells[base + place] = self.cells[base + child]
            place = child
        self.cells[base + place] = item
        return least
