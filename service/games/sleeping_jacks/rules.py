"""The rules of Sleeping Jacks. Every card is face up."""

from collections.abc import Sequence
from typing import Self

from service.engine.moves import Merge, Move, MoveRequest, Pile, PlayedMove
from service.engine.rules import Position, Table
from service.games.sleeping_jacks.layout import COLUMNS, JACKS, KIND, is_bed, is_pillow, stack_size
from service.games.sleeping_jacks.messages import MESSAGES


class JacksTable(Table):
    def __init__(self, cards: dict[str, list[str]], hard: bool) -> None:
        self.cards = cards
        self.hard = hard

    def pile(self, pile_id: str) -> Pile:
        return Pile(pile_id, KIND[pile_id], 0, tuple(self.cards[pile_id]))

    def is_won(self) -> bool:
        return not self.cards["hand"] and sum(map(is_bed, self.cards.values())) == 4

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

    def appeal(self, move: Move) -> tuple[int, ...]:
        card, landing = self.cards[move.source][-1], self.cards[move.target]
        makes_bed = [is_pillow(each) for each in (*landing, card)] in (
            [True, False],
            [True, False, True],
        )
        joins_own_rank = bool(landing) and landing[-1][0] == card[0]
        # A lone pillow starts a bed. Anything else should leave an empty column free.
        suits_place = bool(landing) != is_pillow(card)
        return move.size, makes_bed, joins_own_rank * stack_size(landing), suits_place

    def check(self, move: Move) -> None:
        """Raise IllegalMove unless the move is legal."""
        source, target, size = move
        taken, landing = self.cards[source], self.cards[target]
        # In a won game only a move from a bed to the empty column would otherwise pass.
        if len(taken) == 3 and not landing and self.is_won():
            raise MESSAGES.refusal("game_won")
        if source == target:
            raise MESSAGES.refusal("same_pile")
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

    def shift(self, move: Move) -> tuple[Merge, ...]:
        """Make a legal move, and return the pillows that it made."""
        source, target, size = move
        taken = self.cards[source]
        self.cards[target] += taken[-size:]
        del taken[-size:]
        return self.make_pillow(target) + self.make_pillow(source)

    def make_pillow(self, pile: str) -> tuple[Merge, ...]:
        """Turn four of a rank on top of the pile into a pillow. Returns that one, or none."""
        cards = self.cards[pile]
        if len(cards) < 4 or not cards[-4][0] == cards[-3][0] == cards[-2][0] == cards[-1][0]:
            return ()
        pillow = Merge(pile, cards[-1][0] + "P", tuple(cards[-4:]))
        cards[-4:] = [pillow.card]
        return (pillow,)

    def after(self, move: Move) -> Self:
        """A new table with a legal move made."""
        table = type(self)({pile: list(cards) for pile, cards in self.cards.items()}, self.hard)
        table.shift(move)
        return table


class JacksPosition(Position[JacksTable]):
    def __init__(self, deck: Sequence[str], hard: bool) -> None:
        columns = {column: list(deck[index:30:5]) for index, column in enumerate(COLUMNS)}
        columns["column1"].append(deck[30])
        columns["column5"].append(deck[31])
        self.table = JacksTable({"hand": sorted(JACKS), **columns}, hard)
        for column in COLUMNS:
            self.table.make_pillow(column)

    @classmethod
    def at(cls, table: JacksTable) -> Self:
        """The position that shows this table."""
        position = cls.__new__(cls)
        position.table = table
        return position

    def play(self, move: Move) -> PlayedMove:
        self.table.check(move)
        cards = tuple(self.table.cards[move.source][-move.size :])
        return PlayedMove(move, cards, merges=self.table.shift(move))
