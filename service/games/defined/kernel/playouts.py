"""Plays random deals of the unseen cards out by plans. A blank gets its card only when it shows."""

from service.games.defined.kernel.columns import FACES
from service.games.defined.kernel.model import DefinedModel
from service.games.defined.kernel.planner import ENDS, Planner
from service.games.defined.kernel.rules import BLANK
from service.native.primitives import Words, bit, highest, i64, native, popcount
from service.native.sampling import Sampler


@native
class Playouts(Sampler):
    """A loss pays 1 for each card that went up, and each that was shown."""

    board: DefinedModel
    planner: Planner
    win: i64  # Its payoff.
    starts: Words  # The position after each of the lines to compare.
    first_cards: Words  # The talon's and the reserve's, with their blanks.
    talon_size: i64
    reserve_size: i64
    first_columns: i64
    shown: i64

    def __init__(
        self, board: DefinedModel, effort: i64, lines: list[list[int]], unseen: list[int], win: i64
    ) -> None:
        Sampler.__init__(self, unseen, 0)
        self.board, self.planner, self.win = board, Planner(board, effort), win
        self.talon_size, self.reserve_size = board.talon.size(), popcount(board.reserve)
        self.first_cards = self.memory.zeros(self.talon_size + self.reserve_size)
        for place in range(self.talon_size):
            self.first_cards[place] = board.talon.cards[place]
        for place in range(self.reserve_size):
            self.first_cards[self.talon_size + place] = board.reserve_cards[place]
        self.starts = self.memory.zeros(len(lines) * board.words)
        for number, line in enumerate(lines):
            board.restore(self.planner.nodes, 0)
            for step in line:
                board.play(step)
            board.save(self.starts, number * board.words)
        self.first_columns = board.store.count

    @native
    def play_out(self, step: i64) -> i64:
        """The step is a line's number."""
        self.start_again()
        self.board.restore(self.starts, step * self.board.words)
        self.fill_blanks()
        while not self.board.is_won() and self.planner.find_plan():
            self.planner.build(self.planner.queues.least(ENDS))
            self.fill_blanks()
        self.positions += self.planner.work + self.size // 8 + 8  # A start costs about that.
        return self.win if self.board.is_won() else self.board.gain() + self.shown

    @native
    def start_again(self) -> None:
        """Put the blanks back, and take the last playout's columns out of the store."""
        self.shown = self.planner.work = 0
        for place in range(self.talon_size):
            self.board.talon.cards[place] = self.first_cards[place]
        for place in range(self.reserve_size):
            self.board.reserve_cards[place] = self.first_cards[self.talon_size + place]
        while self.board.store.count > self.first_columns:
            self.board.store.count -= 1
            column = self.board.store.count
            under = self.board.store.under[column]
            slot: i64 = FACES + under if under else self.board.store.top[column]
            self.board.store.first_on[slot] = self.board.store.sibling[column]

    @native
    def next_unseen(self) -> i64:
        self.shown += 1
        return self.shuffled[self.shown - 1]

    @native
    def fill_blanks(self) -> None:
        """Those that are face up. A new card may end a run, which shows another."""
        for place in range(self.board.talon.drawn):
            if self.board.talon.cards[place] == BLANK:
                self.board.talon.cards[place] = self.next_unseen()
        if self.board.home == bit(BLANK):
            self.board.add_to_home(self.next_unseen())
        while self.planner.shows_blank():
            if self.planner.is_reserve_blank():
                self.board.reserve_cards[highest(self.board.reserve)] = self.next_unseen()
            for index in range(self.board.column_count):
                column = self.board.columns[index]
                if self.board.store.top[column] == BLANK:
                    under = self.board.store.under[column]
                    self.board.columns[index] = self.board.store.laid(under, self.next_unseen())
            self.board.settle_all()
