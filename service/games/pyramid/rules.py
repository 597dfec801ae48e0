"""Pyramid's rules."""

from collections import Counter
from collections.abc import Iterable
from itertools import permutations
from typing import Any

from service.engine.cards import RANK, RANKS, rank_name
from service.engine.given import invalid
from service.engine.messages import Catalog
from service.engine.moves import AUTO, Move, MoveRequest, Slot
from service.engine.piles import KINGS
from service.engine.places import PlacesTable, covered_in_pairs, overlapping
from service.engine.table import Position
from service.games.pyramid.messages import SENTENCES

_ROWS = [row for row in range(1, 7) for _ in range(row)]
_PARTNERS = dict(zip(RANKS[:12], RANKS[11::-1], strict=True))


class PyramidTable(PlacesTable):
    covers = covered_in_pairs("pyramid", 28, [place + row for place, row in enumerate(_ROWS, 1)])
    layout = (
        Slot("stock", "stock", "stock", 4.2, 1),
        Slot("hand", "hand", "hand", 4.2, 2),
        Slot("waste", "waste", "waste", 4.2, 3, "right"),
        Slot("foundation", "foundation", "foundation", 4.2, 6),
        *overlapping(covers),
    )
    messages = Catalog("pyramid", SENTENCES, layout)
    draws_to = "hand"
    passes = 3

    def transfers(self) -> list[Move]:
        free = {pile: RANK[card] for pile, card in self.free_cards("hand", "waste").items()}
        kings = [Move(pile, "foundation", 1) for pile, rank in free.items() if rank == 13]
        return kings + [Move(a, b, 1) for a, b in permutations(free, 2) if free[a] + free[b] == 13]

    def check_transfer(self, source: str, target: str, size: int) -> None:
        if source == "foundation":
            raise self.messages.refusal("wrong_source", pile=source)
        card = self.check_free(source)
        if size != 1:
            raise self.messages.refusal("one_card_only")
        if target == "foundation":
            if card not in KINGS:
                rank = _PARTNERS[card[0]]
                raise self.messages.refusal("wrong_rank", "needs_partner", card=card, rank=rank)
        elif (total := RANK[card] + RANK[other := self.check_free(target)]) != 13:
            name = "king_alone" if card in KINGS or other in KINGS else "not_thirteen"
            raise self.messages.refusal("wrong_rank", name, card=card, other=other, number=total)

    def make(self, position: Position[Any], source: str, target: str, size: int) -> None:
        if "stock" not in (source, target):
            for pile in (source,) if target == "foundation" else (target, source):
                position.shift(pile, "foundation", 1)
        elif self.cards["hand"]:
            position.shift("hand", "waste", 1)
        if target == "stock":
            position.redeal()
        if self.stock_size and not self.cards["hand"]:
            position.draw("hand", 1)

    def fewest_moves(self, cards: int | None, rank: str | None) -> int:
        return ((cards or len(self.covers)) + 1) // 2

    def is_lost(self) -> bool:
        if self.unseen["stock"] or self.is_won() or self.transfers():
            return False
        position = Position(table := self.copy())
        while not table.transfers() and (move := table.stock_move()):
            table.make(position, *move)
        return not table.transfers()

    def safe_moves(self) -> list[Move]:
        """The free Kings, and those that they free, until a new card is shown."""
        moves, position = list[Move](), Position.imagined(self)
        while position.table.unseen == self.unseen and not position.table.is_won():
            free = position.table.free_cards("hand", "waste")
            if not (king := next((pile for pile in free if free[pile] in KINGS), None)):
                break
            moves.append(position.play(Move(king, "foundation", 1)).move)
        return moves

    def plain_moves(self) -> list[Move]:
        """Each pair once, and only those that win if any does."""
        moves = [m for m in self.transfers() if m.source < m.target or m.target == "foundation"]
        return [move for move in moves if "pyramid1" in move] or moves

    def tapped(self, source: str, size: int | None) -> Move:
        if source == "stock" or any(move.source == source for move in self.transfers()):
            return super().tapped(source, size)
        if source == "foundation":
            raise self.messages.refusal("wrong_source", pile=source)
        card = self.check_free(source)
        raise self.messages.refusal("no_place", "no_partner", card=card, rank=_PARTNERS[card[0]])

    def piles_that_decide(self, request: MoveRequest) -> Iterable[str]:
        source, target, _ = request
        goes_alone = target == AUTO and "".join(self.cards[source][-1:]) in KINGS
        return (source,) if goes_alone else super().piles_that_decide(request)

    def check_set_up(self) -> None:
        super().check_set_up()
        self.check_single(["hand"])
        if self.stock_size and not self.cards["hand"]:
            raise invalid("The hand is empty, but it would have taken the stock's next card.")
        if (count := self.stock_size + len(self.cards["hand"] + self.cards["waste"])) > 24:
            raise invalid(f"The stock, hand and waste have {count} cards, but can have at most 24.")
        gone = Counter(card[0] for card in self.cards["foundation"])
        for rank, partner in _PARTNERS.items():
            if gone[rank] > gone[partner]:
                names = f"{rank_name(rank)}s than {rank_name(partner)}s"
                raise invalid(f"The foundation has more {names}, but they leave in pairs.")
