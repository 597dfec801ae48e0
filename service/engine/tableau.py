"""The table of a game that is played by building columns. The game names its rules for building."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any, ClassVar

from service.engine.cards import FULL_PACK, RANK, RANKS
from service.engine.moves import AUTO, Move, MoveRequest
from service.engine.piles import FOUNDATIONS, HOME, Building
from service.engine.search import is_shut_in
from service.engine.table import Position, Table

BOXED_IN_POSITIONS = 64
_TWIN = {"clubs": "spades", "spades": "clubs", "diamonds": "hearts", "hearts": "diamonds"}
_OPPOSITE = {name: sorted({*FOUNDATIONS} - {name, twin}) for name, twin in _TWIN.items()}

Heights = Mapping[str, int]
_Piles = tuple[str, ...]  # Text, such as "column2 9S 8S", is quickest to sort and hash.
_CARD = len(" 9S")


class Tableau(Table):
    # Both are in the order of `legal_moves`.
    sources: ClassVar[Sequence[str]]  # The piles that cards leave.
    builds: ClassVar[Mapping[str, Building]]  # The piles that take cards, each with its rule.
    runs: ClassVar[Building]  # How cards must lie to leave a column together.

    def run_length(self, column: str) -> int:
        """How many of its cards may move together."""
        cards, takes = self.cards[column], self.runs.takes
        size = min(len(cards), 1)
        while size < len(cards) and cards[-size] in takes[cards[-size - 1]]:
            size += 1
        return size

    def room_for(self, column: str) -> int:
        """The most cards that may come to it in one move. A game with a limit says `no_room`."""
        return len(RANKS)

    def takes(self, pile: str) -> tuple[str, ...]:
        """The cards that the pile would take now."""
        cards = self.cards[pile]
        return self.builds[pile].takes[cards[-1] if cards else ""]

    def transfers(self) -> list[Move]:
        cards, kinds, moves = self.cards, self.kinds, []
        takers: dict[str, list[str]] = defaultdict(list)
        for target, building in self.builds.items():
            for card in building.takes[cards[target][-1] if cards[target] else ""]:
                takers[card].append(target)
        for source in self.sources:
            if not (pile := cards[source]):
                continue
            if pile[-1] in takers:
                moves += [Move(source, target, 1) for target in takers[pile[-1]]]
            if len(pile) > 1 and kinds[source] == "column":
                for size in range(2, self.run_length(source) + 1):
                    for target in takers.get(pile[-size], ()):
                        if kinds[target] == "column" and size <= self.room_for(target):
                            moves.append(Move(source, target, size))
        return moves

    def check_transfer(self, source: str, target: str, size: int) -> None:
        taken = self.cards[source]
        if target not in self.builds:
            raise self.messages.refusal("wrong_target", pile=target)
        if not taken:
            raise self.messages.refusal("empty_pile", pile=source)
        if source not in self.sources:
            raise self.messages.refusal("wrong_source", pile=source)
        if size != 1:
            self._check_run(source, target, size)
        card, landing, building = taken[-size], self.cards[target], self.builds[target]
        if card not in building.takes[top := landing[-1] if landing else ""]:
            above = RANKS[RANK[card] % len(RANKS)]
            raise self.messages.refusal(
                *building.misfit(card, top), card=card, pile=target, top=top, rank=above
            )
        if size != 1 and size > (room := self.room_for(target)):
            raise self.messages.refusal("no_room", pile=target, number=room)

    def _check_run(self, source: str, target: str, size: int) -> None:
        if self.kinds[source] != "column" or self.kinds[target] != "column":
            raise self.messages.refusal("one_card_only")
        face_up = len(self.cards[source])
        if not 0 < size <= face_up:
            raise self.messages.refusal("not_enough_cards", pile=source, number=face_up)
        if size > (run := self.run_length(source)):
            raise self.messages.refusal("not_a_run", pile=source, number=run)

    def make(self, position: Position[Any], source: str, target: str, size: int) -> None:
        position.shift(source, target, size)

    def complete(self, request: MoveRequest) -> Move:
        source, target, size = request
        if target == "foundation" and target not in self.kinds:
            showing = self.pile(source).cards
            # With no card any other foundation will do, as the move is refused all the same.
            target = HOME[showing[-1]] if showing else FOUNDATIONS[source == FOUNDATIONS[0]]
        return super().complete(MoveRequest(source, target, size))

    def natural_size(self, source: str, target: str) -> int:
        """The run that fits. Where several do, the longest that there is room for."""
        if not self.kinds[source] == self.kinds.get(target) == "column":
            return 1
        taken, takes, room = self.cards[source], self.takes(target), self.room_for(target)
        fitting = [size for size in range(1, self.run_length(source) + 1) if taken[-size] in takes]
        return max(fitting, key=lambda size: size * (size <= room), default=1)

    def appeal(self, move: Move) -> tuple[int, ...] | None:
        if self.kinds[move.target] == "foundation":
            return (1,)
        # The next pile to the right, so that tapping again goes on to another.
        piles = [pile for pile in self.builds if self.kinds[pile] != "foundation"]
        start = piles.index(move.source) if move.source in piles else -1
        return 0, move.size, -((piles.index(move.target) - start - 1) % len(piles))

    def piles_that_decide(self, request: MoveRequest) -> Iterable[str]:
        source, target, size = request
        if target != AUTO or source == "stock":
            return super().piles_that_decide(request)
        card = "".join(self.cards[source][-1:])
        goes_up = HOME.get(card) in self.builds and card in self.takes(HOME[card])
        return (source,) if goes_up and size in (None, 1) else (source, *self.builds)

    def sent_up(self, sources: Iterable[str], may_go: Callable[[str, Heights], bool]) -> list[Move]:
        """Moves to the foundations for as long as a card `may_go`, or until one turns up."""
        cards, moves = self.cards, list[Move]()
        heights = {name: len(cards[name]) for name in FOUNDATIONS}
        left = {name: len(cards[name]) for name in sources}
        while True:
            for source, count in left.items():
                card = cards[source][count - 1] if count else ""
                if card and heights[HOME[card]] + 1 == RANK[card] and may_go(card, heights):
                    break
            else:
                return moves
            left[source] -= 1
            heights[HOME[card]] += 1
            moves.append(Move(source, HOME[card], 1))
            if self.unseen[source] and count == 1:
                return moves

    def is_boxed_in(self) -> bool:
        """Whether few tables can be reached, and no move among them makes progress."""
        if self.is_won() or self._can_dig_to_progress():
            return False
        scratch, places = self.copy(), {name: n for n, name in enumerate(self.sources)}

        def neighbours(piles: _Piles) -> Iterator[_Piles | None]:
            scratch.cards.update(zip(places, [pile.split()[1:] for pile in piles], strict=True))
            moves = scratch.legal_moves()
            if any(map(scratch.is_progress, moves)) or scratch._can_dig_to_progress():
                yield None
            for source, target, size in moves:
                changed, taken, landing = list(piles), places[source], places[target]
                if piles.index(piles[landing]) == landing or piles[landing] == piles[taken]:
                    changed[landing] += piles[taken][-_CARD * size :]
                    changed[taken] = piles[taken][: -_CARD * size]
                    yield tuple(changed)

        # Each pile starts with a mark, which is the same for those whose order does not matter.
        start = tuple(
            " ".join([f"{self.kinds[n]}{self.unseen[n]}", *self.cards[n]]) for n in places
        )
        return is_shut_in(start, neighbours, BOXED_IN_POSITIONS, lambda piles: (*sorted(piles),))

    def _can_dig_to_progress(self) -> bool:
        """Whether putting a card on each empty pile would show a new card, or let one go up."""
        cards, wanted, spaces = self.cards, set[str](), 0
        for name, building in self.builds.items():
            if name in FOUNDATIONS:
                wanted.update(building.takes[cards[name][-1] if cards[name] else ""])
            elif not cards[name] and len(building.takes[""]) == len(FULL_PACK):
                spaces += 1
        for name in self.sources:
            within_reach = cards[name][-spaces - 1 :]
            if not wanted.isdisjoint(within_reach):
                return True
            if self.unseen[name] and len(within_reach) <= spaces:
                return True
        return False

    def is_progress(self, move: Move) -> bool:
        """Whether a legal move sends a card up, or shows a new one."""
        source, target, size = move
        turns_up = self.unseen[source] > 0 and size >= len(self.cards[source])
        return turns_up or self.kinds.get(target) == "foundation"


def is_safe(card: str, heights: Heights) -> bool:
    """Whatever could lie on it has gone up, or could, and so could whatever could lie on those."""
    rank, home = RANK[card], HOME[card]
    opposite = min(heights[name] for name in _OPPOSITE[home])
    return (
        rank <= 2
        or opposite >= rank - 1
        or (opposite >= rank - 2 and heights[_TWIN[home]] >= rank - 3)
    )
