"""Klondike's rules. The table lists and checks moves, and the position deals and makes them."""

import copy
from collections.abc import Iterable, Sequence
from itertools import islice
from typing import Self

from service.engine.cards import FULL_PACK, RANK, RANKS, is_red
from service.engine.errors import IllegalMove
from service.engine.moves import Move, MoveRequest, Pile, PlayedMove
from service.engine.rules import AUTO, Position, Table
from service.games.klondike import shortcuts
from service.games.klondike.dead_ends import Arrangement, is_dead_end
from service.games.klondike.layout import CHILDREN, COLUMNS, FOUNDATIONS, HOME, KIND, KINGS
from service.games.klondike.messages import MESSAGES
from service.games.klondike.scoring import SCORING, Scoring


class KlondikeTable(Table):
    score: int

    def __init__(self, draw: int, passes: int | None, scoring: Scoring) -> None:
        self.draw = draw
        self.passes = passes
        self.score = scoring.start
        self.is_for_money = scoring.is_money
        # `cards["stock"]` is empty until the waste is turned over: only then is its order known.
        self.cards: dict[str, list[str]] = {pile: [] for pile in KIND}
        self.unseen = dict.fromkeys(KIND, 0)  # How many cards in each pile were never shown.
        self.redeals = 0
        self.founded = 0  # Cards on the foundations.
        self.most_founded = 0  # The most that they have held.

    def copy(self) -> Self:
        twin = copy.copy(self)
        twin.cards = {pile: list(cards) for pile, cards in self.cards.items()}
        twin.unseen = dict(self.unseen)
        return twin

    @property
    def redeals_left(self) -> int | None:
        return None if self.passes is None else self.passes - 1 - self.redeals

    @property
    def stock_size(self) -> int:
        return self.unseen["stock"] or len(self.cards["stock"])

    def pile(self, pile_id: str) -> Pile:
        if pile_id == "stock":
            return Pile(pile_id, "stock", self.stock_size, ())
        return Pile(pile_id, KIND[pile_id], self.unseen[pile_id], tuple(self.cards[pile_id]))

    def is_won(self) -> bool:
        return self.founded == 52

    def is_lost(self) -> bool:
        if self.unseen["stock"] or self.is_won():
            return False
        return is_dead_end(self.arrangement(), self.reachable_cards(), self.most_founded)

    def stock_move(self) -> Move | None:
        """The draw or the redeal, whichever is legal."""
        if self.stock_size:
            return Move("stock", "waste", min(self.draw, self.stock_size))
        if self.cards["waste"] and self.redeals_left != 0:
            return Move("waste", "stock", len(self.cards["waste"]))
        return None

    def legal_moves(self) -> list[Move]:
        if self.is_won():
            return []
        cards = self.cards
        takers: dict[str, list[str]] = {}
        for column in COLUMNS:
            for card in CHILDREN[cards[column][-1]] if cards[column] else KINGS:
                takers.setdefault(card, []).append(column)

        stock_move = self.stock_move()
        moves = [stock_move] if stock_move else []
        for source in ("waste", *COLUMNS, *FOUNDATIONS):
            pile = cards[source]
            if not pile:
                continue
            top = pile[-1]
            if len(cards[HOME[top]]) + 1 == RANK[top]:
                moves.append(Move(source, HOME[top], 1))
            for size, card in enumerate(pile[::-1] if KIND[source] == "column" else (top,), 1):
                if card in takers:
                    moves += [Move(source, target, size) for target in takers[card]]
        return moves

    def check(self, move: Move) -> None:
        """Raise IllegalMove unless the move is legal. No refusal depends on an unseen card."""
        source, target, size = move
        if source == "stock":
            self._check_draw(target, size)
        elif target == "stock":
            self._check_redeal(source, size)
        else:
            self._check_transfer(source, target, size)

    def _check_draw(self, target: str, size: int) -> None:
        in_stock = self.stock_size
        if target != "waste":
            raise MESSAGES.refusal("stock_to_waste_only")
        if not in_stock:
            raise MESSAGES.refusal("empty_pile", "empty_stock")
        due = self.draw if self.draw < in_stock else in_stock
        if size != due:
            raise MESSAGES.refusal("wrong_count", "draw_count", number=due)

    def _check_redeal(self, source: str, size: int) -> None:
        in_waste = len(self.cards["waste"])
        if source != "waste":
            raise MESSAGES.refusal("wrong_target", "stock_takes_waste_only")
        if self.stock_size:
            raise MESSAGES.refusal("stock_not_empty")
        if not in_waste:
            raise MESSAGES.refusal("empty_pile", "empty_waste")
        if self.redeals_left == 0:
            raise MESSAGES.refusal("no_passes_left")
        if size != in_waste:
            raise MESSAGES.refusal("wrong_count", "redeal_count", number=in_waste)

    def _check_transfer(self, source: str, target: str, size: int) -> None:
        taken, landing = self.cards[source], self.cards[target]
        if self.founded == 52:
            raise MESSAGES.refusal("game_won")
        if source == target:
            raise MESSAGES.refusal("same_pile")
        if target == "waste":
            raise MESSAGES.refusal("wrong_target", "waste_takes_draws_only")
        if not taken:
            raise MESSAGES.refusal("empty_pile", pile=source)
        if size != 1:
            if KIND[source] != "column" or KIND[target] != "column":
                raise MESSAGES.refusal("one_card_only")
            if not 0 < size <= len(taken):
                raise MESSAGES.refusal("not_enough_cards", pile=source, number=len(taken))

        card = taken[-size]
        if KIND[target] == "foundation":
            if HOME[card] != target or RANK[card] != len(landing) + 1:
                raise _foundation_refusal(card, target, landing)
        elif card not in (CHILDREN[landing[-1]] if landing else KINGS):
            raise _column_refusal(card, target, landing)

    def complete(self, request: MoveRequest) -> Move:
        source, target, size = request
        if target == "foundation":
            if showing := self.pile(source).cards:
                target = HOME[showing[-1]]
            else:
                # Any other foundation will do: the move is refused before its target matters.
                target = next(name for name in FOUNDATIONS if name != source)
        if size is None:
            size = self._natural_size(source, target)
        return Move(source, target, size)

    def _natural_size(self, source: str, target: str) -> int:
        """The only size that can be legal between the two piles."""
        taken, landing = self.cards[source], self.cards[target]
        if source == "stock":
            return min(self.draw, self.stock_size)
        if target == "stock":
            return len(taken)
        if KIND[source] == KIND[target] == "column":
            fitting = CHILDREN[landing[-1]] if landing else KINGS
            for size, card in enumerate(reversed(taken), 1):
                if card in fitting:
                    return size
        return 1

    def finishing_moves(self) -> list[Move]:
        if self.cards["waste"] or self.cards["stock"] or any(self.unseen.values()):
            return []
        # Columns descend, so the lowest card left is always on top of one.
        left = sorted(
            (RANK[card], card, column) for column in COLUMNS for card in self.cards[column]
        )
        return [Move(column, HOME[card], 1) for _, card, column in left]

    def can_finish(self, room: int) -> bool:
        if self.is_won() or sum(self.unseen.values()) > self.unseen["stock"]:
            return False
        # In draw 1 each pass brings at least one card home, however the stock lies.
        waiting = self.stock_size + len(self.cards["waste"])
        is_certain = self.draw == 1 and (self.redeals_left is None or self.redeals_left >= waiting)
        if room >= 52 + waiting * (waiting + 1):
            if is_certain:
                return True
            if not self.unseen["stock"]:
                return self.order_of_finishing(self.cards["stock"]) is not None
        # A single unseen card is as good as seen.
        return (
            self.unseen["stock"] < 2
            and 0 < len(KlondikePosition.imagined(self).finishing_moves()) <= room
        )

    def order_of_finishing(self, stock: Sequence[str]) -> list[str] | None:
        """The cards in an order in which drawing and sending up wins, if the stock lies so."""
        redeals = 52 if self.redeals_left is None else self.redeals_left
        return shortcuts.order_of_finishing(self.cards, stock, self.draw, redeals)

    def safe_moves(self) -> list[Move]:
        # In draw 3, taking a card off the waste changes which ones a later pass offers.
        shifts_draws = self.draw == 3 and self.stock_size > 0 and self.redeals_left != 0
        return shortcuts.safe_moves(self.cards, self.unseen, with_waste=not shifts_draws)

    def tapped(self, source: str, size: int | None) -> Move:
        if source == "stock":
            return self.stock_move() or Move("waste", "stock", len(self.cards["waste"]))
        return super().tapped(source, size)

    def piles_that_decide(self, request: MoveRequest) -> Iterable[str]:
        source, target, size = request
        if "stock" in (source, target):
            return ()
        if target != AUTO:
            return (source,) if target == "foundation" else (source, target)
        top = self.cards[source][-1:]
        goes_up = top and size in (None, 1) and RANK[top[0]] == len(self.cards[HOME[top[0]]]) + 1
        return (source,) if goes_up else (source, *COLUMNS)

    def appeal(self, move: Move) -> tuple[int, ...] | None:
        source, target, size = move
        if target == "stock":
            return None
        if KIND[target] == "foundation":
            return (1,)
        # The next column to the right, so that tapping again goes on to the other parent.
        start = COLUMNS.index(source) if source in COLUMNS else -1
        return 0, size, -((COLUMNS.index(target) - start - 1) % len(COLUMNS))

    def arrangement(self) -> Arrangement:
        """The columns and foundations, as the searches for progress take them."""
        return Arrangement(
            tuple([(self.unseen[column] > 0, tuple(self.cards[column])) for column in COLUMNS]),
            tuple([len(self.cards[foundation]) for foundation in FOUNDATIONS]),
        )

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


def _foundation_refusal(card: str, target: str, landing: list[str]) -> IllegalMove:
    if HOME[card] != target:
        return MESSAGES.refusal("wrong_suit", card=card, pile=target)
    if not landing:
        return MESSAGES.refusal("wrong_rank", "foundation_needs_ace", card=card, pile=target)
    # The card that is needed goes unnamed: the player may not have seen it.
    top = landing[-1]
    return MESSAGES.refusal("wrong_rank", "foundation_not_ready", card=card, pile=target, top=top)


def _column_refusal(card: str, target: str, landing: list[str]) -> IllegalMove:
    if not landing:
        return MESSAGES.refusal("king_required", card=card)
    top = landing[-1]
    if card in KINGS:
        return MESSAGES.refusal("wrong_rank", "needs_empty_column", card=card, pile=target, top=top)
    reason = "wrong_colour" if RANK[top] == RANK[card] + 1 else "wrong_rank"
    name = "needs_black" if is_red(card) else "needs_red"
    return MESSAGES.refusal(reason, name, card=card, rank=RANKS[RANK[card]], pile=target, top=top)


# Where each column's cards are in the deck: row r starts at column r.
_DEALT_TO = [column for row in range(7) for column in COLUMNS[row:]]
_PLACES = {
    column: [place for place, taker in enumerate(_DEALT_TO) if taker == column]
    for column in COLUMNS
}


class KlondikePosition(Position[KlondikeTable]):
    def __init__(
        self, table: KlondikeTable, unseen: dict[str, list[str]], scoring: Scoring
    ) -> None:
        self.table = table
        self.unseen_cards = unseen
        self._scoring = scoring

    @classmethod
    def dealt(cls, deck: Sequence[str], draw: int, passes: int | None, scoring: Scoring) -> Self:
        """The position at the deal."""
        table = KlondikeTable(draw, passes, scoring)
        unseen = {"stock": list(deck[:27:-1])}
        table.unseen["stock"] = 24
        for column, places in _PLACES.items():
            unseen[column] = cards = [deck[place] for place in places]
            table.cards[column].append(cards.pop())
            table.unseen[column] = len(cards)
        return cls(table, unseen, scoring)

    @classmethod
    def imagined(cls, table: KlondikeTable) -> Self:
        """A position that looks like the table, with the unseen cards in pack order."""
        seen = {card for pile in table.cards.values() for card in pile}
        rest = (card for card in FULL_PACK if card not in seen)
        unseen = {pile: list(islice(rest, table.unseen[pile])) for pile in ("stock", *COLUMNS)}
        return cls(table.copy(), unseen, SCORING["standard", table.draw])

    def copy(self) -> Self:
        unseen = {pile: list(cards) for pile, cards in self.unseen_cards.items()}
        return type(self)(self.table.copy(), unseen, self._scoring)

    def hidden_cards(self) -> dict[str, list[str]]:
        hidden = {pile: list(cards) for pile, cards in self.unseen_cards.items()}
        hidden["stock"] += self.table.cards["stock"]
        return hidden

    def finishing_moves(self) -> list[Move]:
        position, moves = self.copy(), []
        table = position.table
        for card in table.order_of_finishing(self.hidden_cards()["stock"]) or ():
            source = next((name for name in COLUMNS if card in table.cards[name]), "waste")
            while table.cards[source][-1:] != [card] and (turn := table.stock_move()):
                moves.append(position.play(turn).move)
            moves.append(position.play(Move(source, HOME[card], 1)).move)
        return moves

    def play(self, move: Move) -> PlayedMove:
        self.table.check(move)
        source, target, size = move
        moved = self.table.cards[source][-size:]
        turned_up = self._make(source, target, size)
        if source == "stock":
            moved = self.table.cards["waste"][-size:]
        return PlayedMove(move, tuple(moved), turned_up)

    def play_all(self, moves: Iterable[Move]) -> None:
        for move in moves:
            self.table.check(move)
            self._make(*move)

    def _make(self, source: str, target: str, size: int) -> str | None:
        """Make a legal move, and return the card that it turns up."""
        if source == "stock":
            self._draw(size)
            return None
        if target == "stock":
            self._redeal()
            return None

        table, scoring = self.table, self._scoring
        taken = table.cards[source]
        table.cards[target] += taken[-size:]
        del taken[-size:]
        if KIND[target] == "foundation":
            table.founded += 1
            table.most_founded = max(table.most_founded, table.founded)
            table.score += scoring.to_foundation
        elif KIND[source] == "foundation":
            table.founded -= 1
            self._penalise(scoring.from_foundation)
        elif source == "waste":
            table.score += scoring.waste_to_column
        if taken or not table.unseen[source]:
            return None
        taken.append(self.unseen_cards[source].pop())
        table.unseen[source] -= 1
        table.score += scoring.turn_up
        return taken[-1]

    def _draw(self, size: int) -> None:
        table = self.table
        if table.unseen["stock"]:
            stock = self.unseen_cards["stock"]
            table.unseen["stock"] -= size
        else:
            stock = table.cards["stock"]
        table.cards["waste"] += stock[: -size - 1 : -1]
        del stock[-size:]

    def _redeal(self) -> None:
        table = self.table
        table.cards["stock"] += table.cards["waste"][::-1]
        table.cards["waste"].clear()
        table.redeals += 1
        if table.redeals > self._scoring.free_redeals:
            self._penalise(self._scoring.redeal)

    def _penalise(self, points: int) -> None:
        score = self.table.score + points
        self.table.score = 0 if score < 0 and self._scoring.floored else score
