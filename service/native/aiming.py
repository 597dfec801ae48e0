"""A game's model, made to aim at a goal: it counts real moves, and ends when the goal is met.

A game's own model prunes for the whole win, which would give false proofs here. So a subclass
lists the steps itself, and none of the game's tests for a lost position is used.
"""

from dataclasses import dataclass

from service.native.model import Model, hashed
from service.native.primitives import Words, bit, i64, native

NEVER: i64 = 100_000  # More moves than any game has, and more points.
MOVE: i64 = 64  # What a move that is still to be made adds to a `distance`.
HOPELESS: i64 = 0x1FFFFFF  # The greatest estimate.


@dataclass
class Aim:
    """What is left of a goal, and how to search for it."""

    cards: i64  # How many more. Fewer than none, if some could be given back.
    rank: i64  # As the game's model numbers it. -1 if all count.
    first_score: i64
    score: i64  # -NEVER if any will do.
    moves: i64  # NEVER if there is no limit.
    clears: i64  # Whether it takes the whole win.
    pull: i64  # The weight of `distance` beside the game's own estimate, in quarters.
    proves: i64
    keeps_moves: i64  # Whether they tell positions apart. A beam meets the fewest first anyway.
    is_staged: i64  # Whether a beam's layers are the game's own, and not counts of moves.


@native
class Aiming(Model):
    """A game overrides the first four methods."""

    game: Model
    aim: Aim
    move_points: i64  # What every move scores, so that only the rest tells positions apart.
    scratch: Words

    missing: i64  # Cards.
    score: i64
    free_redeals: i64
    moves: i64

    def __init__(self, game: Model, aim: Aim, longest_step: i64) -> None:
        longest_line: i64 = game.longest_line
        if not aim.is_staged:
            longest_step = max(min(longest_step, aim.moves), 1)
            longest_line = min(longest_line, aim.moves + 1)
        # A model that compares no words saves its key first.
        Model.__init__(self, game.words + 4, max(game.compared, 1) + 1, longest_step, longest_line)
        self.game, self.aim, self.scratch = game, aim, self.memory.zeros(self.words)
        self.is_exhaustive, self.has_stretches = aim.proves != 0, game.has_stretches
        self.missing, self.score = aim.cards, aim.first_score
        self.moves = self.move_points = self.free_redeals = 0

    @native
    def list_steps(self) -> i64:
        """Fill the game's `steps`, and return how many. A proof needs all that could help."""
        return self.game.find_steps()

    @native
    def make(self, step: i64) -> i64:
        """Take the step, and count its cards, points and moves. Return the game's own count."""
        return 1

    @native
    def fewest_moves(self) -> i64:
        """Until the goal, which is not met yet. Proofs rest on it, so it is never too high."""
        return 1

    @native
    def distance(self) -> i64:
        """How far the goal looks. It orders a search, and rules nothing out."""
        return 0

    @native
    def standing(self) -> i64:
        """What the goal depends on, besides the position."""
        moves: i64 = self.moves if self.aim.keeps_moves else 0
        if self.aim.score == -NEVER:
            return moves
        points = self.score - self.move_points * self.moves
        return (points * 256 + self.free_redeals) * bit(20) + moves

    @native
    def save(self, cells: Words, at: i64) -> None:
        self.game.save(cells, at + 1)
        cells[at] = self.standing()
        at += self.game.words
        cells[at + 1], cells[at + 2] = self.missing, self.score
        cells[at + 3] = self.moves << 8 | self.free_redeals

    @native
    def restore(self, cells: Words, at: i64) -> None:
        self.game.restore(cells, at + 1)
        at += self.game.words
        self.missing, self.score = cells[at + 1], cells[at + 2]
        self.moves, self.free_redeals = cells[at + 3] >> 8, cells[at + 3] & 255

    @native
    def key(self) -> i64:
        return hashed(self.game.key() & (bit(62) - 1), self.standing())

    @native
    def find_steps(self) -> i64:
        if self.game.is_won():
            return 0
        found = self.list_steps()
        # A step that is queued takes room, even if it is dead, and a proof may drop none.
        sifts: bool = self.is_exhaustive and self.aim.moves != NEVER
        if sifts:
            self.save(self.scratch, 0)
        count: i64 = 0
        for index in range(found):
            self.steps[count] = self.game.steps[index]
            if sifts:
                self.make(self.steps[count])
                count -= self.is_dead()
                self.restore(self.scratch, 0)
            count += 1
        return count

    @native
    def take(self, step: i64) -> i64:
        before = self.moves
        counted = self.make(step)
        # A step that is any longer is past the limit.
        return min(counted if self.aim.is_staged else self.moves - before, self.longest_step)

    @native
    def is_won(self) -> bool:
        if self.missing > 0 or self.score < self.aim.score or self.moves > self.aim.moves:
            return False
        return not self.aim.clears or self.game.is_won()

    @native
    def is_dead(self) -> bool:
        if self.is_won():
            return False
        needed: i64 = max(self.fewest_moves(), 1)
        return needed >= NEVER or self.moves + needed > self.aim.moves or self.game.is_won()

    @native
    def estimate(self) -> i64:
        if self.is_won():
            return 1
        if self.moves >= self.aim.moves:
            return HOPELESS
        return min(self.game.estimate() + (self.aim.pull * self.distance() >> 2), HOPELESS)

    @native
    def gain(self) -> i64:
        return HOPELESS - self.estimate()

    @native
    def points_short(self) -> i64:
        return max(self.aim.score - self.score, 0)


@native
def take_least(numbers: Words, count: i64) -> i64:
    """The index of the least, which is then out of the running."""
    least: i64 = 0
    for index in range(1, count):
        if numbers[index] < numbers[least]:
            least = index
    numbers[least] += bit(40)
    return least


@native
def sum_of_least(numbers: Words, count: i64, wanted: i64) -> i64:
    """NEVER if there are too few. It spoils the numbers."""
    if wanted > count:
        return NEVER
    total: i64 = 0
    for _ in range(wanted):
        total += numbers[take_least(numbers, count)] - bit(40)
    return total
