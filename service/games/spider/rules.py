"""Spider's rules."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import Any

from service.engine.cards import RANK, RANKS, SUITS
from service.engine.given import invalid
from service.engine.moves import AUTO, Move, MoveRequest, Slot
from service.engine.piles import KINGS, STOCK, Building, numbered
from service.engine.table import Position
from service.engine.tableau import Tableau
from service.games.spider.messages import catalog

LAYOUT = (
    STOCK,
    Slot("foundation", "foundation", "foundation", 0, 9),
    *numbered("column", 10, 1, "down"),
)
COLUMNS = tuple(slot.id for slot in LAYOUT if slot.kind == "column")
DEAL = Move("stock", "columns", len(COLUMNS))
PACKS = {
    len(suits): tuple(rank + suit for suit in suits for rank in RANKS) * (8 // len(suits))
    for suits in ("S", "HS", SUITS)
}
_DOWN_TO = {
    card: [rank + card[1] for rank in reversed(RANKS[RANK[card] - 1 :])] for card in PACKS[4]
}
_WHOLE_RUNS = {card: run for card, run in _DOWN_TO.items() if len(run) == len(RANKS)}


class DownInAnySuit(Building):
    def fits(self, card: str, top: str) -> bool:
        return RANK[card] + 1 == RANK[top]

    def misfit(self, card: str, top: str) -> tuple[str, str]:
        return "wrong_rank", "needs_empty_column" if card in KINGS else "needs_rank"


class DownInSuit(DownInAnySuit):
    def fits(self, card: str, top: str) -> bool:
        return card[1] == top[1] and super().fits(card, top)


class SpiderTable(Tableau):
    layout = LAYOUT
    messages = catalog(LAYOUT)
    dealt_to = (COLUMNS * 6)[:54]
    sources = COLUMNS
    builds = dict.fromkeys(COLUMNS, DownInAnySuit())
    runs = DownInSuit()
    draws_to, draw = DEAL.target, DEAL.size
    score: int

    def __init__(self, suits: int) -> None:
        super().__init__()
        self.suits, self.pack, self.score = suits, PACKS[suits], 500
        # While deals follow each other: how many more are legal, whatever cards they bring.
        self._sure_deals: int | None = None

    def deal(self, position: Position[Any], deck: Sequence[str]) -> None:
        position.lay("stock", deck[:53:-1], face_up=0)
        for index, column in enumerate(COLUMNS):
            position.lay(column, deck[index : 54 : len(COLUMNS)], face_up=1)

    def empty_columns(self) -> list[str]:
        return [name for name in COLUMNS if not self.cards[name]]

    def _column_to_fill(self) -> str | None:
        """One that stops the deal. With too few cards to fill them all, none does."""
        in_columns = len(self.pack) - self.stock_size - len(self.cards["foundation"])
        return next(iter(self.empty_columns()), None) if in_columns >= len(COLUMNS) else None

    def stock_move(self) -> Move | None:
        return DEAL if self.stock_size and not self._column_to_fill() else None

    def check(self, move: Move) -> None:
        """Replays are long, so a run that fits passes at once. The full check names the rule."""
        source, target, size = move
        if source in self.builds and target in self.builds and source != target:
            taken, landing = self.cards[source], self.cards[target]
            is_run = 0 < size <= len(taken) and taken[-size:] == _DOWN_TO[taken[-1]][-size:]
            if is_run and (not landing or RANK[landing[-1]] == RANK[taken[-size]] + 1):
                return
        super().check(move)

    def check_draw(self, target: str, size: int) -> None:
        super().check_draw(target, size)
        if column := self._column_to_fill():
            raise self.messages.refusal("empty_column", pile=column)

    def check_redeal(self, source: str, size: int) -> None:
        raise self.messages.refusal("wrong_target", pile="stock")

    def check_transfer(self, source: str, target: str, size: int) -> None:
        if target not in self.builds:
            name = "leaves_by_itself" if target == "foundation" else "only_the_stock_deals"
            raise self.messages.refusal("wrong_target", name)
        if source == "foundation":
            raise self.messages.refusal("wrong_source", pile=source)
        super().check_transfer(source, target, size)

    def make(self, position: Position[Any], source: str, target: str, size: int) -> None:
        self.score -= 1
        changed: Sequence[str] = COLUMNS
        if source == "stock":
            if self._sure_deals is None:
                self._sure_deals = min(map(self._cards_to_clear, COLUMNS))
            self._sure_deals -= 1
            for column in COLUMNS:
                position.draw(column, 1)
        else:
            self._sure_deals = None
            position.shift(source, target, size)
            turns_up, landing = self.unseen[source] and not self.cards[source], self.cards[target]
            if not (turns_up or (landing[-1] in _WHOLE_RUNS and _ends_in_a_whole_run(landing))):
                return
            changed = sorted((source, target), key=COLUMNS.index)
        for column in changed:
            if _ends_in_a_whole_run(self.cards[column]):
                position.shift(column, "foundation", len(RANKS))
                self.score += 100
            if self.unseen[column] and not self.cards[column]:
                position.turn_up(column)

    def is_won(self) -> bool:
        return len(self.cards["foundation"]) == len(self.pack)

    def is_lost(self) -> bool:
        # Empty columns can always be filled, so a row that is left can always be dealt.
        return not self.stock_size and self.is_boxed_in()

    def is_progress(self, move: Move) -> bool:
        source, target, size = move
        taken = self.cards[source]
        if taken[-1] in _WHOLE_RUNS and _ends_in_a_whole_run(self.cards[target] + taken[-size:]):
            return True
        return self.unseen[source] > 0 and size == len(taken)

    def appeal(self, move: Move) -> tuple[int, ...] | None:
        """Its own suit, then any card to lie on, then an empty column."""
        source, target, size = move
        taken, landing = self.cards[source], self.cards[target]
        if not (landing or self.unseen[source]) and size == len(taken):
            return None  # It would change nothing.
        is_own_suit = bool(landing) and landing[-1][1] == taken[-1][1]
        is_whole = size == self.run_length(source)
        return is_own_suit, is_whole, bool(landing), *(super().appeal(move) or ())

    def piles_that_decide(self, request: MoveRequest) -> Iterable[str]:
        """A dealt card may complete a run, so the foundation stands in for the column it left."""
        source, target, _ = request
        if source == "stock":
            return self.kinds if self._sure_deals is not None and self._sure_deals <= 0 else ()
        columns = COLUMNS if target == AUTO else {source, target}.intersection(COLUMNS)
        return (*columns, "foundation") if columns and target != "stock" else ()

    def _cards_to_clear(self, column: str) -> int:
        """The fewest dealt cards that could empty it, or at least as many as are ever dealt."""
        cards, takes = self.cards[column], self.runs.takes
        if self.unseen[column] or not cards or cards[0] not in KINGS:
            return len(RANKS)
        if all(card in KINGS or card in takes[top] for top, card in pairwise(cards)):
            return len(RANKS) * sum(card in KINGS for card in cards) - len(cards)
        return len(RANKS)

    def check_set_up(self) -> None:
        if self.stock_size % len(COLUMNS):
            raise invalid(f"The stock has {self.stock_size} cards, but it deals ten at a time.")
        gone = self.cards["foundation"]
        for start in range(0, len(gone), len(RANKS)):
            if not _ends_in_a_whole_run(gone[start : start + len(RANKS)]):
                raise invalid("The foundation takes only whole runs of one suit, each King first.")
        for name in COLUMNS:
            cards = self.cards[name]
            if any(_ends_in_a_whole_run(cards[: end + 1]) for end in range(len(cards))):
                raise invalid(f"{name} has a whole run, which would have left.")


def _ends_in_a_whole_run(cards: list[str]) -> bool:
    return len(cards) >= len(RANKS) and cards[-len(RANKS) :] == _WHOLE_RUNS.get(cards[-1])
