"""TriPeaks' rules."""

from collections.abc import Iterable, Sequence
from typing import Any

from service.engine.cards import RANK
from service.engine.messages import Catalog
from service.engine.moves import AUTO, Move, MoveRequest, Slot
from service.engine.places import PlacesTable, covered_in_pairs, overlapping
from service.engine.shape import UNKNOWN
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
    taken: tuple[str, ...] = ()  # From the places. The waste mixes them with those drawn.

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
        self.taken += (self.cards[target][-1],)
        self.streak += 1
        self.score += self.streak + (0 if self.beneath[source] else PEAK_POINTS)
        for place in self.freed_by(source):
            position.turn_up(place)

    def done_cards(self) -> Sequence[str]:
        return self.taken

    @property
    def most_done(self) -> int:
        return len(self.covers)

    def fewest_moves(self, cards: int | None, rank: str | None) -> int:
        return cards or self.most_done

    def top_score(self, moves: int) -> int:
        streak = min(moves, self.most_done)
        return streak * (streak + 1) // 2 + min(moves, 3) * PEAK_POINTS

    def forget_moves(self) -> None:
        self.streak = 0

    def check_set_up(self) -> None:
        """Piles do not say which cards were taken, so those count for no rank."""
        super().check_set_up()
        self.taken = (UNKNOWN,) * (self.most_done - self.places_left())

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
