"""The table of any game of columns. It plays by a definition."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import pairwise
from math import ceil
from typing import Any

from service.engine.boxed_in import is_boxed_in
from service.engine.cards import RANKS, SUITS
from service.engine.definition import Definition
from service.engine.errors import count_of
from service.engine.finishing import going_up, is_all_laid_out, is_certain
from service.engine.given import invalid
from service.engine.messages import SHARED
from service.engine.moves import AUTO, Move, MoveRequest
from service.engine.piles import KINGS
from service.engine.ruleset import ruleset
from service.engine.table import Position, Table

Heights = Mapping[str, int]  # Of the foundations.
_WHOLE_RUNS = {f"A{suit}": [rank + suit for rank in reversed(RANKS)] for suit in SUITS}
_TAKES_NO_CARD = {
    "waste": "waste_takes_draws_only",
    "foundation": "leaves_by_itself",
    "columns": "only_the_stock_deals",
}


class Tableau(Table):
    messages = SHARED

    def __init__(self, definition: Definition) -> None:
        self.definition = definition  # With the options that were chosen.
        self.rules = rules = ruleset(definition)
        self.layout, self.kinds, self.pack = rules.layout, rules.kinds, rules.pack
        self.dealt_to = rules.dealt_to
        self.draws_to, self.passes = definition.stock_to or "", definition.passes
        self.draw = len(rules.columns) if self.draws_to == "columns" else definition.draw
        super().__init__()
        self._is_settled = True  # Between moves, False only for a whole run that was dealt.

    def deal(self, position: Position[Any], deck: Sequence[str]) -> None:
        game, rest = self.definition, list(deck)
        if game.start == "aces":
            for pile in self.rules.foundations:
                ace = "AS" if pile == "foundation" else self.takes(pile)[0]
                self.cards[pile].append(rest.pop(rest.index(ace)))
        if game.stock_to:
            position.lay("stock", rest[len(self.dealt_to) :][::-1], face_up=0)
        for pile, places in self.rules.places.items():
            cards = [rest[place] for place in places]
            if pile not in self.kinds:  # The foundations' first card, which sets their first rank.
                self.rules = ruleset(game, cards[0][0])
                pile = self.rules.homes[cards[0][1]][0]
            elif game.kings_under and self.kinds[pile] == "column":
                cards.sort(key=lambda card: card not in KINGS)
            position.lay(pile, cards, len(cards) - self.rules.face_down.get(pile, 0))
        if game.foundations == "runs":
            self._is_settled = not any(map(ends_in_a_whole_run, self.cards.values()))

    @property
    def founded(self) -> int:
        """How many cards are on the foundations."""
        return sum([len(self.cards[pile]) for pile in self.rules.foundations])

    def fewest_moves(self, cards: int | None, rank: str | None) -> int:
        game = self.definition
        if game.foundations == "runs":
            runs = cards if cards and rank else ceil((cards or len(self.pack)) / len(RANKS))
            return self._fewest_to_join(runs * (len(RANKS) - 1))
        if cards is None:
            cards = len(self.pack if game.foundations == "up" else self.dealt_to)
        elif rank and game.foundations == "up" and game.start != "dealt":
            cards *= RANKS.index(rank) + 1
        return cards - self.founded

    def _fewest_to_join(self, joins: int) -> int:
        """A move lays one card on the next in its run, and a deal may on every column."""
        face_up = (len(self.cards[name]) for name in self.rules.columns)
        joins -= sum(size - 1 for size in face_up if size)
        if self.draws_to != "columns":
            return joins
        dealt = min(joins, self.stock_size)
        return ceil(dealt / self.draw) + joins - dealt

    def empty_columns(self) -> list[str]:
        return [name for name in self.rules.columns if not self.cards[name]]

    def takes(self, pile: str) -> tuple[str, ...]:
        """The cards that the pile would take now."""
        cards = self.cards[pile]
        return self.rules.builds[pile].takes[cards[-1] if cards else ""]

    def run_length(self, column: str) -> int:
        """How many of its cards may move together."""
        cards, takes = self.cards[column], self.rules.runs.takes
        if self.definition.moves == "group":
            return len(cards)
        size = min(len(cards), 1)
        while size < len(cards) and cards[-size] in takes[cards[-size - 1]]:
            size += 1
        return size

    def room_for(self, column: str) -> int:
        """The most cards that may come to it in one move."""
        if self.definition.moves != "supermove":
            return len(self.pack)
        cells = sum([not self.cards[name] for name in self.rules.cells])
        spaces = sum([not self.cards[name] for name in self.rules.columns if name != column])
        return (cells + 1) * 2**spaces if self.definition.empty == "any" else cells + 1

    def reachable_cards(self) -> set[str]:
        """The seen cards that are on top of the waste, or that drawing alone can bring there."""
        waste = self.cards["waste"]
        if self.unseen["stock"]:
            return set(waste[-1:])
        order = waste + self.cards["stock"][::-1]
        reachable = {*waste[-1:], *order[len(waste) + self.draw - 1 :: self.draw], *order[-1:]}
        if self.redeals_left != 0:
            reachable.update(order[self.draw - 1 :: self.draw])
        return reachable

    def _column_to_fill(self) -> str | None:
        """One that stops the stock's deal. With too few cards to fill them all, none does."""
        columns = self.rules.columns
        if not (self.definition.needs_full_columns and self.stock_size):
            return None
        if not (empty := self.empty_columns()):
            return None
        in_columns = sum(len(self.cards[name]) + self.unseen[name] for name in columns)
        return empty[0] if in_columns >= len(columns) else None

    def stock_move(self) -> Move | None:
        return None if self._column_to_fill() else super().stock_move()

    def transfers(self) -> list[Move]:
        cards, kinds, moves = self.cards, self.kinds, []
        takers: dict[str, list[str]] = defaultdict(list)
        for target, building in self.rules.builds.items():
            for card in building.takes[cards[target][-1] if cards[target] else ""]:
                takers[card].append(target)
        for source in self.rules.sources:
            if not (pile := cards[source]):
                continue
            for target in takers.get(pile[-1], ()):
                if kinds[source] != "foundation" or kinds[target] == "column":
                    moves.append(Move(source, target, 1))
            if len(pile) > 1 and kinds[source] == "column":
                for size in range(2, self.run_length(source) + 1):
                    for target in takers.get(pile[-size], ()):
                        is_other_column = kinds[target] == "column" and target != source
                        if is_other_column and size <= self.room_for(target):
                            moves.append(Move(source, target, size))
        return moves

    def check(self, move: Move) -> None:
        """Replays are long, so a plain move passes at once. The full check names the rule."""
        source, target, size = move
        rules = self.rules
        if target in rules.targets[source]:
            taken, landing = self.cards[source], self.cards[target]
            takes = rules.builds[target].takes[landing[-1] if landing else ""]
            if 0 < size <= len(taken) and taken[-size] in takes:
                if size == 1:
                    return
                if (
                    rules.runs.pairs.issuperset(pairwise(taken[-size:]))
                    and self.kinds[source] == self.kinds[target] == "column"
                    and (self.definition.moves == "run" or size <= self.room_for(target))
                ):
                    return
        elif (
            source == "stock"
            and target == self.draws_to == "waste"
            and size == self.draw <= self.stock_size
        ):
            return
        super().check(move)

    def check_draw(self, target: str, size: int) -> None:
        super().check_draw(target, size)
        if target == "columns" and (column := self._column_to_fill()):
            raise self.messages.refusal("empty_column", pile=column)

    def check_transfer(self, source: str, target: str, size: int) -> None:
        refusal, taken = self.messages.refusal, self.cards[source]
        if target not in self.rules.builds:
            raise refusal("wrong_target", _TAKES_NO_CARD.get(target), pile=target)
        if not taken and source != "foundation":
            raise refusal("empty_pile", pile=source)
        if source not in self.rules.sources:
            raise refusal("wrong_source", pile=source)
        if size != 1:
            self._check_run(source, target, size)
        card, top = taken[-size], "".join(self.cards[target][-1:])
        if card not in self.takes(target):
            reason, sentence, rank = self.rules.builds[target].misfit(card, top)
            raise refusal(reason, sentence, card=card, pile=target, top=top, rank=rank)
        if self.kinds[source] == "foundation" and self.kinds[target] != "column":
            raise refusal("wrong_target", "comes_down_to_a_column")
        if size != 1 and size > (room := self.room_for(target)):
            raise refusal("no_room", pile=target, number=room)

    def _check_run(self, source: str, target: str, size: int) -> None:
        if self.definition.moves == "card":
            raise self.messages.refusal("one_card_only", "one_at_a_time")
        if self.kinds[source] != "column" or self.kinds[target] != "column":
            raise self.messages.refusal("one_card_only")
        face_up = len(self.cards[source])
        if not 0 < size <= face_up:
            raise self.messages.refusal("not_enough_cards", pile=source, number=face_up)
        if size > (run := self.run_length(source)):
            raise self.messages.refusal("not_a_run", pile=source, number=run)

    def make(self, position: Position[Any], source: str, target: str, size: int) -> None:
        if target == "columns":
            for column in self.rules.columns[:size]:
                position.draw(column, 1)
            self._is_settled = False
        elif source == "stock":
            position.draw(target, size)
        elif target == "stock":
            position.redeal()
        else:
            position.shift(source, target, size)
            left, landed = self.cards[source], self.cards[target]
            # Replays are long, so a move is settled in full only if it may end a run or refill.
            if (
                (landed[-1] in _WHOLE_RUNS and ends_in_a_whole_run(landed))
                or (len(left) > 12 and ends_in_a_whole_run(left))
                or (not left and self.definition.refill)
            ):
                self._is_settled = False
            elif not left and self.unseen[source] and self._is_settled:
                position.turn_up(source)
        if not self._is_settled:
            self._settle(position)

    def _settle(self, position: Position[Any]) -> None:
        """What happens by itself after a move."""
        cards, game, self._is_settled = self.cards, self.definition, True
        has_runs = game.foundations == "runs"
        if self.unseen.get("reserve") and not cards["reserve"]:
            position.turn_up("reserve")
        for column in self.rules.columns:
            pile = cards[column]
            while has_runs and len(pile) > 12 and ends_in_a_whole_run(pile):
                position.shift(column, "foundation", len(RANKS))
            if pile:
                continue
            if self.unseen[column]:
                position.turn_up(column)
            elif game.refill and cards["reserve"]:
                position.shift("reserve", column, 1)
                if self.unseen["reserve"]:
                    position.turn_up("reserve")

    def is_won(self) -> bool:
        if any(map(self.cards.__getitem__, self.rules.in_play)):
            return False
        return self.draws_to in ("", "foundation") or not self.stock_size

    def is_lost(self) -> bool:
        return not self.is_won() and is_boxed_in(self)

    def is_progress(self, move: Move) -> bool:
        """Whether a legal move shows a new card, or puts any on the foundations."""
        source, target, size = move
        if self.kinds.get(target) == "foundation" or target == "columns" or self.shows_card(move):
            return True
        if self.definition.foundations != "runs":
            return False
        # A run that was dealt whole leaves with any move that does not break it.
        if not self._is_settled and any(
            ends_in_a_whole_run(self.cards[name]) for name in self.rules.columns if name != source
        ):
            return True
        if "stock" in move:
            return False
        taken = self.cards[source]
        if taken[-1] in _WHOLE_RUNS and ends_in_a_whole_run(self.cards[target] + taken[-size:]):
            return True
        return len(taken) > len(RANKS) and source != "waste" and ends_in_a_whole_run(taken[:-size])

    def shows_card(self, move: Move) -> bool:
        """Whether a legal move takes a new card from the stock, or uncovers one."""
        source, _, size = move
        if source != "stock" and size < len(self.cards[source]):
            return False
        is_refilled = self.definition.refill and self.kinds[source] == "column"
        return self.unseen[source] > 0 or (is_refilled and self.unseen["reserve"] > 0)

    def complete(self, request: MoveRequest) -> Move:
        source, target, size = request
        if target == "foundation" and target not in self.kinds:
            card = "".join(self.pile(source).cards[-1:])
            # With no card any other foundation will do, as the move is refused all the same.
            others = [pile for pile in self.rules.foundations if pile != source]
            homes = self.rules.homes[card[1]] if card else others
            target = next((pile for pile in homes if card in self.takes(pile)), homes[0])
        return super().complete(MoveRequest(source, target, size))

    def natural_size(self, source: str, target: str) -> int:
        """The run that fits. Where several do, the longest that there is room for."""
        if not self.kinds[source] == self.kinds.get(target) == "column":
            return 1
        taken, takes, room = self.cards[source], self.takes(target), self.room_for(target)
        fitting = [size for size in range(1, self.run_length(source) + 1) if taken[-size] in takes]
        return max(fitting, key=lambda size: size if size <= room else 0, default=1)

    def appeal(self, move: Move) -> tuple[int, ...] | None:
        """A foundation, then a card to lie on, then a cell, unless a run can take a space."""
        source, target, size = move
        game, kind = self.definition, self.kinds[target]
        taken, landing = self.cards[source], self.cards[target]
        if kind == "foundation":
            return (1,)
        is_all = size == len(taken) and not self.unseen[source]
        if is_all and not landing and kind == self.kinds[source]:
            return None  # It would change nothing.
        joins = is_whole = False
        if game.run != game.build:  # Then a run is worth joining, and keeping whole.
            joins = bool(landing) and (landing[-1], taken[-size]) in self.rules.runs.pairs
            is_whole = self.kinds[source] == "column" and size == self.run_length(source)
        order = bool(landing), size > 1, kind == "cell", size, -self.distance(source, target)
        return 0, joins, is_whole, *order

    def distance(self, source: str, target: str) -> int:
        """To the right and round again, so that tapping again goes on to another pile."""
        piles = (*self.rules.columns, *self.rules.cells)
        start = piles.index(source) if source in piles else -1
        return (piles.index(target) - start - 1) % len(piles)

    def piles_that_decide(self, request: MoveRequest) -> Iterable[str]:
        source, target, size = request
        if self.definition.foundations == "runs" and self.draws_to == "columns":
            return self.kinds  # A dealt card may have completed a run, in any column.
        if target != AUTO or source == "stock":
            return super().piles_that_decide(request)
        card = "".join(self.cards[source][-1:])
        goes_up = card and any(card in self.takes(pile) for pile in self.rules.homes[card[1]])
        is_certain = goes_up and size in (None, 1) and source in self.rules.in_play
        return (source,) if is_certain else (source, *self.rules.builds)

    def safe_moves(self) -> list[Move]:
        game, sources = self.definition, self.rules.in_play
        # A row that is dealt, or a card from the reserve, would land elsewhere with a card gone.
        if (self.draws_to == "columns" and self.stock_size) or (
            game.refill and self.cards["reserve"]
        ):
            return []
        # Taking a card off the waste changes which ones the draws of a later pass offer.
        if game.draw > 1 and self.stock_size and self.redeals_left != 0:
            sources = tuple(pile for pile in sources if pile != "waste")
        return self.sent_up(sources, self.is_safe)

    def is_safe(self, card: str, heights: Heights) -> bool:
        """Whether no card is left that could need to lie on it, and its twin can follow it."""
        rules = self.rules
        return all(
            heights[home] >= rules.height[other]
            for other in rules.waits_for[card]
            for home in rules.homes[other[1]]
        )

    def plain_moves(self) -> list[Move]:
        """Those to a foundation. Where runs are built, those that join a card to its own suit."""
        if self.definition.foundations != "runs":
            return [move for move in self.transfers() if self.kinds[move.target] == "foundation"]

        def joins(move: Move) -> bool:
            taken, top = self.cards[move.source], "".join(self.cards[move.target][-1:])
            under = taken[: -move.size][-1:] if self.kinds[move.source] == "column" else []
            return top[1:] == taken[-move.size][1] and under != [top]

        return list(filter(joins, self.transfers()))

    def finishing_moves(self) -> list[Move]:
        if self.unseen.get("stock") and self.draws_to != "foundation":
            return []
        if self.definition.foundations != "up":
            return super().finishing_moves()
        return going_up(Position(self)) if is_all_laid_out(self) else []

    def can_finish(self, room: int) -> bool:
        if self.definition.foundations != "up":
            return super().can_finish(room)
        if self.is_won() or not is_all_laid_out(self):
            return False
        # A single unseen card is as good as seen.
        is_known = self.unseen.get("stock", 0) < 2
        return is_certain(self, room) or (
            is_known and 0 < len(self.finish(Position.imagined(self))) <= room
        )

    def finish(self, position: Position[Any]) -> list[Move]:
        return going_up(position) if self.definition.foundations == "up" else self.finishing_moves()

    def sent_up(self, sources: Iterable[str], may_go: Callable[[str, Heights], bool]) -> list[Move]:
        """Moves to the foundations for as long as a card `may_go`, or until one turns up."""
        cards, moves = self.cards, list[Move]()
        if self.definition.foundations != "up":
            return moves
        homes, height = self.rules.homes, self.rules.height
        heights = {name: len(cards[name]) for name in self.rules.foundations}
        left = {name: len(cards[name]) for name in sources}

        def next_move() -> Move | None:
            for source, count in left.items():
                card = cards[source][count - 1] if count else ""
                for home in homes[card[1]] if card else ():
                    if heights[home] + 1 == height[card] and may_go(card, heights):
                        return Move(source, home, 1)
            return None

        while move := next_move():
            left[move.source] -= 1
            heights[move.target] += 1
            moves.append(move)
            if self.unseen[move.source] and not left[move.source]:
                break
        return moves

    def check_set_up(self) -> None:
        game, cards = self.definition, self.cards
        for pile in (*self.rules.cells, *self.rules.reserves):
            if len(cards[pile]) > 1:
                holder = "a cell holds" if self.kinds[pile] == "cell" else "a reserve shows"
                raise invalid(f"{pile} has {len(cards[pile])} cards, but {holder} one.")
        if game.stock_to:
            self._check_stock()
        if game.refill and cards["reserve"] and (empty := self.empty_columns()):
            raise invalid(f"{empty[0]} is empty, but the reserve would have filled it.")
        if game.foundations == "runs":
            self._check_runs()
        elif game.foundations == "up":
            self._check_foundations()
        elif not cards["foundation"]:
            raise invalid("The foundation is never empty. Give its cards.")

    def _check_stock(self) -> None:
        dealt, left = self.definition.stock_size, self.stock_size + len(self.cards.get("waste", ()))
        if left > dealt:
            piles = "The stock and the waste have" if self.draws_to == "waste" else "The stock has"
            raise invalid(f"{piles} {left} cards, but only {dealt} start there.")
        if self.draws_to == "columns" and left and (dealt - left) % self.draw:
            raise invalid(
                f"The stock has {count_of(left, 'card')}, but it deals {self.draw} at a time."
            )

    def _check_runs(self) -> None:
        gone = self.cards["foundation"]
        for start in range(0, len(gone), len(RANKS)):
            if not ends_in_a_whole_run(gone[start : start + len(RANKS)]):
                raise invalid("The foundation takes only whole runs of one suit, each King first.")
        self._is_settled = not any(ends_in_a_whole_run(self.cards[n]) for n in self.rules.columns)

    def _check_foundations(self) -> None:
        started = [self.cards[pile] for pile in self.rules.foundations if self.cards[pile]]
        if self.definition.start == "dealt":
            if not started:
                raise invalid("Give a foundation's first card, whose rank all of them start with.")
            self.rules = ruleset(self.definition, started[0][0][0])
        for pile in self.rules.foundations:
            takes = self.rules.builds[pile].takes
            for number, (top, card) in enumerate(pairwise(["", *self.cards[pile]]), 1):
                if card not in takes[top]:
                    first = "Ace" if self.rules.first_rank == "A" else takes[""][0]
                    raise invalid(
                        f"{pile} must run from its {first} upwards, but card {number} is {card}."
                    )


def ends_in_a_whole_run(cards: list[str]) -> bool:
    """Whether the last thirteen go from King to Ace in one suit."""
    return len(cards) >= len(RANKS) and cards[-len(RANKS) :] == _WHOLE_RUNS.get(cards[-1])
