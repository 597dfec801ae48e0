"""Priority queues of words."""

from service.native.words import Memory, Words, i64, native


@native
class Heaps:
    """Several binary min-heaps of one capacity. Each starts with its size."""

    memory: Memory
    cells: Words
    capacity: i64

    def __init__(self, count: i64, capacity: i64) -> None:
        self.memory = Memory()
        self.cells = self.memory.zeros(count * (capacity + 1))
        self.capacity = capacity

    @native
    def size(self, heap: i64) -> i64:
        return self.cells[heap * (self.capacity + 1)]

    @native
    def clear(self, heap: i64) -> None:
        self.cells[heap * (self.capacity + 1)] = 0

    @native
    def push(self, heap: i64, item: i64) -> None:
        """In a full heap the item takes the place of the last, which is among the larger ones."""
        base = heap * (self.capacity + 1)
        if self.cells[base] < self.capacity:
            self.cells[base] += 1
        elif item >= self.cells[base + self.capacity]:
            return
        place = self.cells[base]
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
