"""The Sleeping Jacks table and its rules. Every card is face up."""

from collections.abc import Sequence
from typing import Self

from service.engine.cards import card_name
from service.engine.errors import IllegalMove
from service.engine.moves import Move, MoveRequest, Pile, count_of, pile_name
from service.engine.rules import Table

COLUMNS = tuple(f"column{number}" for number in range(1, 6))
KIND = {"hand": "hand", **dict.fromkeys(COLUMNS, "column")}
JACKS = frozenset(("JC", "JD", "JH", "JS"))

_REFUSALS = {
    "same_pile": "A move must go to a different pile.",
    "wrong_target": "Nothing goes back to the hand.",
    "empty_pile": "There is no card in {source}.",
    "one_card_only": "The {card} moves alone.",
    "not_a_stack": "Only cards of one rank move together; the stack on {source} has {stack}.",
    "wrong_rank": "The {card} needs its own rank, a Jack or an empty column; "
    "{target} ends in the {top}.",
    "card_on_pillow": "Only a Jack may lie on a pillow; {target} ends in the {top}.",
    "pillow_needs_jack": "A pillow needs a Jack or an empty column; {target} ends in the {top}.",
    "jack_on_jack": "A Jack cannot lie on a Jack; {target} ends in the {top}.",
    "column_has_jack": "The {card} cannot join {target}, which already holds a Jack.",
}


def is_pillow(card: str) -> bool:
    return card[1] == "P"


def stack_size(pile: Sequence[str]) -> int:
    """How many cards at the top of the pile may move together."""
    if not pile or pile[-1] in JACKS:
        return min(len(pile), 1)
    rank, size = pile[-1][0], 1
    while size < len(pile) and pile[-size - 1][0] == rank:
        size += 1
    return size


def is_bed(column: Sequence[str]) -> bool:
    """Whether the column is exactly pillow, Jack, pillow."""
    return len(column) == 3 and column[1] in JACKS and column[0][1] == column[2][1] == "P"


def make_pillow(column: list[str]) -> None:
    if len(column) >= 4 and column[-4][0] == column[-3][0] == column[-2][0] == column[-1][0]:
        column[-4:] = [column[-1][0] + "P"]


class JacksTable(Table):
    def __init__(self, cards: dict[str, list[str]], hard: bool) -> None:
        self.cards = cards
        self.hard = hard

    def after(self, move: Move) -> Self:
        """A new table with a legal move made."""
        table = type(self)({pile: list(cards) for pile, cards in self.cards.items()}, self.hard)
        table.shift(move)
        return table

    def shift(self, move: Move) -> None:
        """Make a legal move."""
        source, target, size = move
        taken, landing = self.cards[source], self.cards[target]
        landing += taken[-size:]
        del taken[-size:]
        make_pillow(landing)
        make_pillow(taken)

    def pile(self, pile_id: str) -> Pile:
        return Pile(pile_id, KIND[pile_id], 0, tuple(self.cards[pile_id]))

    def is_won(self) -> bool:
        return not self.cards["hand"] and sum(map(is_bed, self.cards.values())) == 4

    def is_lost(self) -> bool:
        return not self.is_won() and not self.legal_moves()

    def complete(self, request: MoveRequest) -> Move:
        source, target, size = request
        return Move(source, target, stack_size(self.cards[source]) if size is None else size)

    def legal_moves(self) -> list[Move]:
        if self.is_won():
            return []
        return [
            Move(source, target, size)
            for source, pile in self.cards.items()
            if pile
            for target in COLUMNS
            if target != source and not self._misfit(pile[-1], self.cards[target])
            for size in range(stack_size(pile), 0, -1)
        ]

    def check(self, move: Move) -> None:
        source, target, size = move
        taken, landing = self.cards[source], self.cards[target]
        if len(taken) == 3 and not landing and self.is_won():
            raise IllegalMove("game_won", "The game is won, so no move is left.")
        if source == target:
            reason = "same_pile"
        elif target == "hand":
            reason = "wrong_target"
        elif not taken:
            reason = "empty_pile"
        elif size != 1 and not 0 < size <= stack_size(taken):
            reason = (
                "one_card_only" if taken[-1] in JACKS or is_pillow(taken[-1]) else "not_a_stack"
            )
        elif not (reason := self._misfit(taken[-1], landing)):
            return
        detail = _REFUSALS[reason].format(
            source=pile_name(source),
            target=pile_name(target),
            card=taken and card_name(taken[-1]),
            top=landing and card_name(landing[-1]),
            stack=count_of(stack_size(taken), "card"),
        )
        raise IllegalMove(reason, detail)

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
