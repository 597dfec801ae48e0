"""The rules of Sleeping Jacks. Every card is face up."""

from collections.abc import Sequence
from typing import Any

from service.engine.cards import FULL_PACK, RANK, SUITS
from service.engine.moves import Move
from service.engine.table import Position, Table
from service.games.sleeping_jacks.layout import (
    COLUMNS,
    JACKS,
    LAYOUT,
    is_bed,
    is_pillow,
    stack_size,
)
from service.games.sleeping_jacks.messages import MESSAGES


class JacksTable(Table):
    layout = LAYOUT
    messages = MESSAGES
    pack = tuple(card for card in FULL_PACK if RANK[card] <= 8)
    dealt_to = (*COLUMNS * 6, "column1", "column5")

    def __init__(self, hard: bool) -> None:
        super().__init__()
        self.hard = hard

    def deal(self, position: Position[Any], deck: Sequence[str]) -> None:
        self.cards["hand"] += sorted(JACKS)
        for column, card in zip(self.dealt_to, deck, strict=True):
            self.cards[column].append(card)
        self._make_pillows(position, *COLUMNS)

    def transfers(self) -> list[Move]:
        return [
            Move(source, target, size)
            for source, pile in self.cards.items()
            if pile
            for target in COLUMNS
            if target != source and not self._misfit(pile[-1], self.cards[target])
            for size in range(stack_size(pile), 0, -1)
        ]

    def check_transfer(self, source: str, target: str, size: int) -> None:
        taken, landing = self.cards[source], self.cards[target]
        if target == "hand":
            raise MESSAGES.refusal("wrong_target")
        if not taken:
            raise MESSAGES.refusal("empty_pile", pile=source)
        card = taken[-1]
        if size != 1 and not 0 < size <= stack_size(taken):
            if card in JACKS or is_pillow(card):
                raise MESSAGES.refusal("one_card_only", card=card)
            raise MESSAGES.refusal("not_a_stack", pile=source, number=stack_size(taken))
        if reason := self._misfit(card, landing):
            raise MESSAGES.refusal(reason, card=card, pile=target, top=landing[-1])

    def _misfit(self, card: str, landing: list[str]) -> str:
        """The rule that keeps a card off a column; empty if it fits."""
        if not landing:
            return ""
        top = landing[-1]
        if top in JACKS:
            return "jack_on_jack" if card in JACKS else ""
        if card in JACKS:
            may_share = is_pillow(top) and not self.hard
            return "" if may_share or JACKS.isdisjoint(landing) else "column_has_jack"
        if is_pillow(card):
            return "pillow_needs_jack"
        if is_pillow(top):
            return "card_on_pillow"
        return "" if top[0] == card[0] else "wrong_rank"

    def make(self, position: Position[Any], source: str, target: str, size: int) -> None:
        position.shift(source, target, size)
        self._make_pillows(position, target, source)

    def _make_pillows(self, position: Position[Any], *piles: str) -> None:
        for pile in piles:
            cards = self.cards[pile]
            if len(cards) > 3 and cards[-4][0] == cards[-3][0] == cards[-2][0] == cards[-1][0]:
                position.replace(pile, 4, cards[-1][0] + "P", "pillow")

    def is_won(self) -> bool:
        cards = self.cards
        # The cheap test comes first, since every replayed move asks.
        return sum(map(len, cards.values())) == 12 and sum(map(is_bed, cards.values())) == 4

    def done_cards(self) -> Sequence[str]:
        pillows = (card for pile in self.cards.values() for card in pile if is_pillow(card))
        return [pillow[0] + suit for pillow in pillows for suit in SUITS]

    def plain_moves(self) -> list[Move]:
        """A whole stack to its own rank, and the next card of a bed that spoils no better one."""

        def is_plain(move: Move) -> bool:
            taken, landing = self.cards[move.source], self.cards[move.target]
            if _starts_a_bed([*landing, taken[-1]]):
                return not _starts_a_bed(taken) or len(taken) <= len(landing)
            is_whole = move.size == stack_size(taken)
            return is_whole and bool(landing) and landing[-1][0] == taken[-1][0]

        return list(filter(is_plain, self.transfers()))

    def natural_size(self, source: str, target: str) -> int:
        return stack_size(self.cards[source])

    def appeal(self, move: Move) -> tuple[int, ...]:
        card, landing = self.cards[move.source][-1], self.cards[move.target]
        makes_bed = [is_pillow(each) for each in (*landing, card)] in (
            [True, False],
            [True, False, True],
        )
        own_rank = stack_size(landing) if landing and landing[-1][0] == card[0] else 0
        # A lone pillow starts a bed. Anything else should leave an empty column free.
        suits_place = bool(landing) != is_pillow(card)
        return move.size, makes_bed, own_rank, suits_place


def _starts_a_bed(cards: list[str]) -> bool:
    shape = "".join("P" if is_pillow(card) else card[0] for card in cards)
    return "PJP".startswith(shape)
