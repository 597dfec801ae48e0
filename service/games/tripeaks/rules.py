"""TriPeaks' rules."""

from collections.abc import Iterable
from typing import Any

from service.engine.cards import RANK
from service.engine.messages import Catalog
from service.engine.moves import AUTO, Move, MoveRequest, Slot
from service.engine.places import PlacesTable, covered_in_pairs, overlapping
from service.engine.table import Position
from service.games.tripeaks.messages import SENTENCES

PEAK_POINTS = 15


class TriPeaksTable(PlacesTable):
    covers = covered_in_pairs("peak", 28, [4, 6, 8, 10, 11, 13, 14, 16, 17, *range(19, 28)])
    layout = (
        Slot("stock", "stock", "stock", 2.8, 4),
        Slot("waste", "waste", "waste", 2.8, 5),
        *overlapping(covers),
    )
    messages = Catalog("tripeaks", SENTENCES, layout)
    hides_covered = True
    passes = 1
    score: int = 0
    streak = 0  # Cards taken since the last draw.

    def takes(self, card: str) -> bool:
        return (RANK[card] - RANK[self.cards["waste"][-1]]) % 13 in (1, 12)

    def transfers(self) -> list[Move]:
        free = self.free_cards().items()
        return [Move(place, "waste", 1) for place, card in free if self.takes(card)]

    def check_transfer(self, source: str, target: str, size: int) -> None:
        if source == "waste":
            raise self.messages.refusal("wrong_source", pile=source)
        if target != "waste":
            raise self.messages.refusal("wrong_target", "to_waste_only")
        card, top = self.check_free(source), self.cards["waste"][-1]
        if size != 1:
            raise self.messages.refusal("one_card_only")
        if not self.takes(card):
            raise self.messages.refusal("wrong_rank", "not_a_neighbour", card=card, top=top)

    def check_redeal(self, source: str, size: int) -> None:
        if source == "waste":
            raise self.messages.refusal("no_passes_left", "one_pass")
        raise self.messages.refusal("wrong_target", "to_waste_only")

    def make(self, position: Position[Any], source: str, target: str, size: int) -> None:
        if source == "stock":
            position.draw(target, size)
            self.streak = 0
            return
        position.shift(source, target, size)
        self.streak += 1
        self.score += self.streak + (0 if self.beneath[source] else PEAK_POINTS)
        for place in self.freed_by(source):
            position.turn_up(place)

    def tapped(self, source: str, size: int | None) -> Move:
        """A card can go to only one pile, so its refusal says what is wrong with that."""
        if source == "stock":
            return super().tapped(source, size)
        self.check_transfer(source, "waste", 1 if size is None else size)
        return Move(source, "waste", 1)

    def piles_that_decide(self, request: MoveRequest) -> Iterable[str]:
        source, target, size = request
        return super().piles_that_decide(
            MoveRequest(source, "waste" if target == AUTO else target, size)
        )
