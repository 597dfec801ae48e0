"""Which cards a goal wants from a board: how far off they look, and the fewest moves they take."""

from service.games.defined.kernel.model import DefinedModel
from service.games.defined.kernel.rules import BLANK, TO_FOUNDATION, TO_WASTE, UP
from service.native.aiming import MOVE, NEVER, sum_of_least, take_least
from service.native.masks import ALL_CARDS, CLUBS
from service.native.primitives import Memory, Words, bit, i64, lowest, native, popcount

IN_TALON: i64 = 2  # A card there looks as far off as one under so many.


@native
class Wants:
    memory: Memory
    board: DefinedModel
    rank: i64  # The one that counts, or -1.
    homes: i64
    depths: Words  # By card: how many lie on its nearest copy.
    nexts: Words  # By foundation: the card that it needs.
    costs: Words
    links: Words  # The cards with one copy that lies on the next of its suit, with two, and so on.

    def __init__(self, board: DefinedModel, rank: i64) -> None:
        self.memory, self.board, self.rank, self.homes = (
            Memory(),
            board,
            rank,
            4 * board.rules.packs,
        )
        self.depths, self.nexts = self.memory.zeros(56), self.memory.zeros(8)
        self.costs, self.links = self.memory.zeros(32), self.memory.zeros(8)

    @native
    def find_nexts(self) -> None:
        for home in range(self.homes):
            cards: i64 = self.board.home if home < 4 else self.board.all_home
            self.nexts[home] = 4 * popcount(cards & CLUBS << (home & 3)) + (home & 3)

    @native
    def fewest_to_build(self, cards: i64) -> i64:
        """Each card takes a move up, and those that uncover the first of them are further moves."""
        if not cards:
            return 0
        useful = self.board.next_up()
        if self.rank >= 0:
            useful &= bit(4 * self.rank + 4) - 1
            self.find_nexts()
            for home in range(self.homes):
                steps = self.rank + 1 - (self.nexts[home] >> 2)
                self.costs[home] = steps if steps > 0 else NEVER
            cards = sum_of_least(self.costs, self.homes, cards)
        return cards + self.fewest_to_uncover(useful)

    @native
    def fewest_to_uncover(self, cards: i64) -> i64:
        """Any one of them. A move takes at most one run off a column."""
        least: i64 = NEVER
        for index in range(self.board.column_count):
            column, moves, is_carried = self.board.columns[index], 0, 0
            while self.board.store.cards[column] & cards and moves < least:
                if cards >> (self.board.store.top[column] & 63) & 1:
                    least = moves
                moves += 1 - is_carried
                is_carried = 1 if self.board.store.run[column] > 1 else 0
                column = self.board.store.under[column]
        rest = self.board.cells
        while rest:
            least = 0 if cards >> (rest & 63) - 1 & 1 else least
            rest >>= 6
        rest = self.board.reserve
        while rest:
            if cards >> self.board.reserve_cards[lowest(rest)] & 1:
                least = min(least, self.over_in_reserve(lowest(rest)))
            rest &= rest - 1
        place = self.board.talon.first_from(0)
        while place >= 0 and least:
            if cards >> self.board.talon.cards[place] & 1:
                ahead = self.ahead_in_talon(place)
                # One in the waste may also come round again.
                least = min(least, self.turns_for(ahead) if ahead > 0 else min(-ahead, 2))
            place = self.board.talon.first_from(place + 1)
        return least

    @native
    def over_in_reserve(self, place: i64) -> i64:
        return popcount(self.board.reserve >> place + 1) if self.board.rules.stacked else 0

    @native
    def ahead_in_talon(self, place: i64) -> i64:
        """The top of the waste is at 0."""
        return self.board.talon.before(place) + 1 - self.board.talon.before(self.board.talon.drawn)

    @native
    def turns_for(self, cards: i64) -> i64:
        at_once: i64 = self.board.column_count if self.board.has_rows() else self.board.talon.draw
        return (cards + at_once - 1) // at_once

    @native
    def distance_to(self, cards: i64) -> i64:
        """To so many more that count, by those that look easiest."""
        if not cards or (self.rank < 0 and self.board.rules.foundations != UP):
            return MOVE * cards
        self.find_depths()
        wanted: i64 = 0
        if self.board.rules.foundations != UP:
            for suit in range(4):
                self.costs[suit] = self.depths[4 * self.rank + suit]
            for _ in range(min(cards, 4)):
                wanted |= bit(4 * self.rank + take_least(self.costs, 4))
            return MOVE * cards + self.cost_of_covers(wanted)
        self.find_nexts()
        if self.rank < 0:
            for _ in range(cards):
                for home in range(self.homes):
                    self.costs[home] = self.depths[self.nexts[home]] + (self.nexts[home] >> 2)
                home = take_least(self.costs, self.homes)
                wanted |= bit(self.nexts[home])
                self.nexts[home] += 4 if self.nexts[home] < 52 else 0
            return MOVE * cards + self.cost_of_covers(wanted & ALL_CARDS)
        for home in range(self.homes):
            self.costs[home] = 0 if self.nexts[home] >> 2 <= self.rank else NEVER
            for rank in range(self.nexts[home] >> 2, self.rank + 1):
                self.costs[home] += 2 + self.depths[4 * rank + (home & 3)]
        moves: i64 = 0
        for _ in range(min(cards, self.homes)):
            first = self.nexts[take_least(self.costs, self.homes)]
            suit_cards = CLUBS << (first & 3) & -bit(first) & (bit(4 * self.rank + 4) - 1)
            wanted |= suit_cards
            moves += popcount(suit_cards)
        return MOVE * moves + self.cost_of_covers(wanted)

    @native
    def find_depths(self) -> None:
        for card in range(56):
            self.depths[card] = 200
        place = self.board.talon.first_from(0)
        while place >= 0:
            is_spread: bool = self.board.rules.stock_to == TO_WASTE and self.board.talon.draw > 1
            turns: i64 = 0 if is_spread else self.turns_for(max(self.ahead_in_talon(place), 0))
            depth: i64 = IN_TALON + (2 * turns if self.board.has_rows() else turns // 4)
            card = self.board.talon.cards[place]
            self.depths[card] = min(self.depths[card], depth)
            place = self.board.talon.first_from(place + 1)
        rest = self.board.reserve
        while rest:
            card = self.board.reserve_cards[lowest(rest)]
            self.depths[card] = min(self.depths[card], self.over_in_reserve(lowest(rest)))
            rest &= rest - 1
        rest = self.board.cells
        while rest:
            self.depths[(rest & 63) - 1] = 0
            rest >>= 6
        for index in range(self.board.column_count):
            column, depth = self.board.columns[index], 0
            while column:
                card = self.board.store.top[column] & 63
                self.depths[card] = min(self.depths[card], depth)
                column, depth = self.board.store.under[column], depth + 1

    @native
    def cost_of_covers(self, wanted: i64) -> i64:
        """Of what is in the way of their nearest copies."""
        cost: i64 = 0
        for index in range(self.board.column_count):
            column, depth, over = self.board.columns[index], 0, 0
            while self.board.store.cards[column] & wanted:
                card, under = self.board.store.top[column] & 63, self.board.store.under[column]
                is_wanted: bool = wanted >> card & 1 != 0 and self.depths[card] == depth
                if is_wanted:
                    cost, over, wanted = cost + over, 0, wanted ^ bit(card)
                lower = self.board.store.cards[under] & wanted & CLUBS << (card & 3)
                if not is_wanted or lower & (bit(card) - 1):
                    over += MOVE // 4 if self.board.store.run[column] > 1 else MOVE
                column, depth = under, depth + 1
        rest = self.board.reserve
        while rest and not wanted >> self.board.reserve_cards[lowest(rest)] & 1:
            rest &= rest - 1
        cost += MOVE * self.over_in_reserve(lowest(rest)) if rest else 0
        return cost + self.cost_in_talon(wanted)

    @native
    def cost_in_talon(self, wanted: i64) -> i64:
        cost, most_turns, place = 0, 0, self.board.talon.first_from(0)
        while place >= 0 and wanted:
            if wanted >> self.board.talon.cards[place] & 1:
                wanted ^= bit(self.board.talon.cards[place])
                ahead = self.ahead_in_talon(place)
                turns = self.turns_for(max(ahead, 0))
                if self.board.rules.stock_to == TO_WASTE:
                    turns = self.board.talon.turns_to(place)
                    cost += MOVE // 2 if turns >= 0 else 2 * MOVE
                    cost -= 0 if self.board.talon.redeals_left else MOVE * min(ahead, 0)
                elif self.board.rules.stock_to != TO_FOUNDATION:
                    turns *= 6
                most_turns = max(most_turns, turns)
            place = self.board.talon.first_from(place + 1)
        return cost + MOVE * most_turns // 3

    @native
    def find_links(self) -> None:
        for copy in range(8):
            self.links[copy] = 0
        for index in range(self.board.column_count):
            column = self.board.columns[index]
            while self.board.store.under[column]:
                card, column = self.board.store.top[column] & 63, self.board.store.under[column]
                self.add_link(card, self.board.store.top[column] & 63)

    @native
    def add_link(self, card: i64, under: i64) -> None:
        if under == card + 4 < BLANK:
            copy: i64 = 0
            while self.links[copy] >> card & 1:
                copy += 1
            self.links[copy] |= bit(card)

    @native
    def links_missing(self, runs: i64) -> i64:
        """From the runs that lack the fewest of their twelve."""
        for run in range(4 * runs):
            self.costs[run] = 12 - popcount(self.links[run >> 2] & CLUBS << (run & 3))
        return sum_of_least(self.costs, 4 * runs, runs)

    @native
    def fewest_for_runs(self, runs: i64) -> i64:
        """A move makes at most one link.

        A row makes those that fit as the cards lie, and at most one more on each column that has
        changed. A move changes two columns, and a run that leaves changes one.
        """
        if 13 * runs > self.board.cards_left:
            return NEVER
        if runs <= 0:
            return 0
        self.find_links()
        with_no_row = self.links_missing(runs)
        if not self.board.has_rows():
            return with_no_row
        first, across = self.board.talon.first_from(0), self.board.column_count
        for index in range(self.board.talon.size()):
            under = self.board.store.top[self.board.columns[index % across]]
            under = self.board.talon.cards[first + index - across] if index >= across else under
            self.add_link(self.board.talon.cards[first + index], under)
        return min(with_no_row, 1 + max(self.links_missing(runs) - runs + 3, 0) // 3)

    @native
    def distance_to_runs(self, runs: i64) -> i64:
        longest: i64 = 0
        for index in range(self.board.column_count):
            longest = max(longest, self.board.store.suited[self.board.columns[index]])
        self.find_links()
        return MOVE * (26 * max(runs, 1) - longest - 12 + self.links_missing(1)) // 2
