"""A Table is what the player has seen, and the rules. A Position adds the cards that it hides."""

import copy
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from itertools import chain, islice
from random import Random
from typing import TYPE_CHECKING, Any, ClassVar, Generic, Self, TypeVar

from service.engine.cards import FULL_PACK
from service.engine.messages import SHARED, Catalog
from service.engine.moves import AUTO, Effect, Move, MoveRequest, Pile, PlayedMove, Slot
from service.engine.search import sure_path

if TYPE_CHECKING:
    from service.engine.goals import Goal

_ENDINGS = 64  # The most positions that a finish may have. Every read of a game asks for one.


class Table(ABC):
    """It has no room for an unseen card, so nothing that is worked out from it can leak one."""

    layout: tuple[Slot, ...]  # In drawing order.
    kinds: Mapping[str, str]  # From the layout, by each pile's id.
    messages: ClassVar[Catalog]
    pack: Sequence[str] = FULL_PACK  # A card may be there more than once.
    # The pile that `deal` gives each card to, from the columns or places on, up to the stock.
    # Any foundation is `foundation`. Cards that every deal starts with are left out.
    dealt_to: Sequence[str]
    score: int | None = None
    goal: "Goal | None" = None  # Only a GoalTable has one.

    # For a game with a stock: where its cards go, how many at a time, and how often it is used.
    draws_to = "waste"
    draw = 1
    passes: int | None = None
    redeals = 0

    def __init_subclass__(cls) -> None:
        cls.kinds = {slot.id: slot.kind for slot in getattr(cls, "layout", ())}

    def __init__(self) -> None:
        # `cards["stock"]` is empty until the waste is turned over: only then is its order known.
        self.cards: dict[str, list[str]] = {pile: [] for pile in self.kinds}
        self.unseen = dict.fromkeys(self.kinds, 0)  # How many cards in each pile were never shown.

    @abstractmethod
    def deal(self, position: "Position[Any]", deck: Sequence[str]) -> None:
        """Lay the deck out on this table, which is empty."""

    @abstractmethod
    def transfers(self) -> list[Move]:
        """The legal moves that do not use the stock, in a game that is not won."""

    @abstractmethod
    def check_transfer(self, source: str, target: str, size: int) -> None:
        """Raise IllegalMove unless this is one of `transfers`."""

    @abstractmethod
    def make(self, position: "Position[Any]", source: str, target: str, size: int) -> None:
        """Make a legal move, by having the position move and turn the cards."""

    @abstractmethod
    def is_won(self) -> bool:
        """Whether the game is won. It then has no legal move."""

    def is_lost(self) -> bool:
        """Whether this is a dead end: by default, not won and with no legal move."""
        return not self.is_won() and not self.legal_moves()

    def done_cards(self) -> Sequence[str]:
        """Those that a goal counts."""
        piles = (pile for pile, kind in self.kinds.items() if kind == "foundation")
        return [card for pile in piles for card in self.cards[pile]]

    @property
    def most_done(self) -> int:
        """How many cards can be done with."""
        return len(self.pack)

    def fewest_moves(self, cards: int | None, rank: str | None) -> int:
        """At the deal: no deal is done with so many cards, or with None is won, in fewer."""
        return 1

    def top_score(self, moves: int) -> int | None:
        """At the deal: no deal scores more in so many moves. None if no limit is known."""
        return None

    def forget_moves(self) -> None:
        """Let the moves so far count for nothing later, as those of a setup."""
        return

    def plain(self) -> Self:
        """The table without its goal. Change it only if it had one."""
        return self

    def copy(self) -> Self:
        twin = copy.copy(self)
        twin.cards = {pile: list(cards) for pile, cards in self.cards.items()}
        twin.unseen = dict(self.unseen)
        return twin

    def after(self, move: Move) -> Self:
        """A new table with a legal move made. The move must show no new card."""
        table = self.copy()
        table.make(Position(table), *move)
        return table

    def pile(self, pile_id: str) -> Pile:
        """The pile as it lies now."""
        if pile_id == "stock":
            return Pile(pile_id, "stock", self.stock_size, ())
        return Pile(pile_id, self.kinds[pile_id], self.unseen[pile_id], tuple(self.cards[pile_id]))

    @property
    def stock_size(self) -> int:
        return self.unseen["stock"] or len(self.cards["stock"])

    @property
    def redeals_left(self) -> int | None:
        """None with no limit, or no stock."""
        return None if self.passes is None else self.passes - 1 - self.redeals

    def stock_move(self) -> Move | None:
        """The draw or the redeal, whichever is legal."""
        if "stock" not in self.kinds:
            return None
        if self.stock_size:
            return Move("stock", self.draws_to, min(self.draw, self.stock_size))
        if self.cards.get("waste") and self.redeals_left != 0:
            return Move("waste", "stock", len(self.cards["waste"]))
        return None

    def legal_moves(self) -> list[Move]:
        """Exactly the moves that `check` accepts. Clients rely on their order."""
        if self.is_won():
            return []
        stock_move = self.stock_move()
        return [stock_move, *self.transfers()] if stock_move else self.transfers()

    def check(self, move: Move) -> None:
        """Raise IllegalMove unless the move is legal."""
        source, target, size = move
        if self.is_won():
            raise self.messages.refusal("game_won")
        if source == "stock":
            self.check_draw(target, size)
        elif target == "stock":
            self.check_redeal(source, size)
        elif source == target:
            raise self.messages.refusal("same_pile")
        else:
            self.check_transfer(source, target, size)

    def check_draw(self, target: str, size: int) -> None:
        in_stock = self.stock_size
        if target != self.draws_to:
            raise self.messages.refusal(f"stock_to_{self.draws_to}_only")
        if not in_stock:
            raise self.messages.refusal("empty_pile", "empty_stock")
        due = self.draw if self.draw < in_stock else in_stock
        if size != due:
            raise self.messages.refusal("wrong_count", "draw_count", number=due)

    def check_redeal(self, source: str, size: int) -> None:
        if "waste" not in self.kinds:
            raise self.messages.refusal("wrong_target", pile="stock")
        if source != "waste":
            raise self.messages.refusal("wrong_target", "stock_takes_waste_only")
        if self.stock_size:
            raise self.messages.refusal("stock_not_empty")
        if not (in_waste := len(self.cards["waste"])):
            raise self.messages.refusal("empty_pile", "empty_waste")
        if self.redeals_left == 0:
            raise self.messages.refusal("no_passes_left")
        if size != in_waste:
            raise self.messages.refusal("wrong_count", "redeal_count", number=in_waste)

    def check_set_up(self) -> None:
        """Raise InvalidInput for given piles that could not arise, and derive what they imply."""
        return

    def resolve(self, request: MoveRequest) -> Move:
        """As `complete`, but the target may also be AUTO."""
        source, target, size = request
        return self.tapped(source, size) if target == AUTO else self.complete(request)

    def complete(self, request: MoveRequest) -> Move:
        """Fill in what the request leaves out. The result may still be illegal."""
        source, target, size = request
        if size is not None:
            return Move(source, target, size)
        if source == "stock":
            return Move(source, target, min(self.draw, self.stock_size))
        if target == "stock":
            return Move(source, target, len(self.cards[source]))
        return Move(source, target, self.natural_size(source, target))

    def natural_size(self, source: str, target: str) -> int:
        """How many cards a player means who names only the piles."""
        return 1

    def tapped(self, source: str, size: int | None) -> Move:
        """Where a player expects a tap to send these cards. Raises IllegalMove if nowhere."""
        if source == "stock":
            is_turned = not self.stock_size and "waste" in self.kinds
            piles = ("waste", "stock") if is_turned else ("stock", self.draws_to)
            return self.complete(MoveRequest(*piles))
        own = (m for m in self.transfers() if m.source == source and size in (None, m.size))
        if appeals := {move: appeal for move in own if (appeal := self.appeal(move))}:
            return max(appeals, key=appeals.__getitem__)
        raise SHARED.refusal("no_place")

    def appeal(self, move: Move) -> tuple[int, ...] | None:
        """A tap makes the transfer with the greatest. None if a tap never means this one."""
        return (move.size,)

    def piles_that_decide(self, request: MoveRequest) -> Iterable[str]:
        """Those whose cards could change what the request means, or whether it is legal."""
        source, target, _ = request
        if "stock" in (source, target):
            return ()
        return self.kinds if target == AUTO else self.kinds.keys() & {source, target}

    def safe_moves(self) -> list[Move]:
        """Moves that can never cost the win, in order."""
        return []

    def plain_moves(self) -> list[Move]:
        """The legal moves that visibly bring the win nearer, and that a player makes unasked."""
        return self.transfers()

    def finishing_moves(self) -> list[Move]:
        """The moves that win a game in which no decision is left, or none.

        None is left if plain moves win in any order, with no look at a new card.
        """
        if (unseen := sum(self.unseen.values())) > self.unseen.get("stock", 0):
            return []

        def moves_from(start: Position[Self]) -> Iterator[tuple[Move, Position[Self]]]:
            if start.table.unseen == self.unseen:
                turn = None if unseen else start.table.stock_move()
                for move in start.table.plain_moves() or filter(None, [turn]):
                    end = start.copy()
                    end.table.make(end, *move)
                    yield move, end

        def identity(position: Position[Self]) -> Hashable:
            table = position.table
            tops = (c[-1:] if self.kinds[p] == "foundation" else c for p, c in table.cards.items())
            return table.redeals_left, *map(tuple, tops)

        start = Position.imagined(self)
        path = sure_path(start, moves_from, lambda end: end.table.is_won(), identity, _ENDINGS)
        return path or []

    def can_finish(self, room: int) -> bool:
        """Whether `finish` is certain to win, within so many moves."""
        return 0 < len(self.finishing_moves()) <= room

    def finish(self, position: "Position[Any]") -> list[Move]:
        """As `finishing_moves`, for a game whose finish may go through unseen cards."""
        return self.finishing_moves()


TableT = TypeVar("TableT", bound=Table)
# By pile, the top face-down cards, bottom first, that were shown by moves which are now undone.
Peeked = Mapping[str, Sequence[str]]


class Position(Generic[TableT]):
    """The table together with the cards that it hides. It moves cards, and notes each effect."""

    def __init__(self, table: TableT, unseen_cards: dict[str, list[str]] | None = None) -> None:
        self.table = table
        self.unseen_cards = unseen_cards or {}  # By pile, bottom first.
        self._effects: list[Effect] | None = None

    @classmethod
    def imagined(
        cls, table: TableT, chance: Random | None = None, peeked: Peeked | None = None
    ) -> Self:
        """A position that looks like the table, with its unseen cards at random or in order."""
        rest, known = list[str](), peeked or {}
        if any(table.unseen.values()):
            seen = Counter(chain(*table.cards.values(), *known.values()))
            rest += (Counter(table.pack) - seen).elements()
        if chance:
            chance.shuffle(rest)
        cards = iter(rest)
        unseen = {pile: list(known.get(pile, ())) for pile in table.unseen}
        for pile, count in table.unseen.items():
            unseen[pile][:0] = islice(cards, count - len(unseen[pile]))
        return cls(table.copy(), unseen)

    def copy(self) -> Self:
        """A position that can be played on apart from this one."""
        unseen = {pile: list(cards) for pile, cards in self.unseen_cards.items()}
        return type(self)(self.table.copy(), unseen)

    def hidden_cards(self) -> dict[str, list[str]]:
        """The face-down cards of each pile that may have some, bottom first."""
        hidden = {pile: list(cards) for pile, cards in self.unseen_cards.items()}
        if "stock" in self.table.kinds:
            hidden["stock"] = hidden.get("stock", []) + self.table.cards["stock"]
        return hidden

    def play(self, move: Move) -> PlayedMove:
        """Make the move and return its effects, or raise IllegalMove and change nothing."""
        self.table.check(move)
        effects = self._effects = list[Effect]()
        self.table.make(self, *move)
        self._effects = None
        return PlayedMove(move, tuple(effects))

    def play_all(self, moves: Iterable[Move]) -> None:
        """Play each move. Every request runs this, so it skips the effects."""
        check, make = self.table.check, self.table.make
        for move in moves:
            check(move)
            source, target, size = move
            make(self, source, target, size)

    def finishing_moves(self) -> list[Move]:
        """The moves that win. Ask only if the table `can_finish`."""
        return self.table.finish(self)

    def lay(self, pile: str, cards: Sequence[str], face_up: int) -> None:
        """Deal cards to an empty pile, bottom first, with so many of the last face up."""
        hidden = len(cards) - face_up
        self.unseen_cards[pile], self.table.unseen[pile] = list(cards[:hidden]), hidden
        self.table.cards[pile] += cards[hidden:]

    def shift(self, source: str, target: str, size: int) -> None:
        """Move face-up cards, in their order."""
        taken = self.table.cards[source]
        self.table.cards[target] += taken[-size:]
        if self._effects is not None:
            self._effects.append(Effect("move", source, target, tuple(taken[-size:])))
        del taken[-size:]

    def turn_up(self, pile: str) -> None:
        """Show the pile's top card, which is face down."""
        self.table.cards[pile].append(card := self.unseen_cards[pile].pop())
        self.table.unseen[pile] -= 1
        if self._effects is not None:
            self._effects.append(Effect("turn_up", pile, pile, (card,)))

    def draw(self, target: str, size: int) -> None:
        """Turn cards from the stock onto a pile, one at a time."""
        table = self.table
        stock = table.cards["stock"]
        if table.unseen["stock"]:
            stock = self.unseen_cards["stock"]
            table.unseen["stock"] -= size
        table.cards[target] += stock[: -size - 1 : -1]
        del stock[-size:]
        if self._effects is not None:
            self._effects.append(Effect("move", "stock", target, (*table.cards[target][-size:],)))

    def redeal(self) -> None:
        """Turn the waste over onto the stock."""
        self.shift("waste", "stock", len(self.table.cards["waste"]))
        self.table.cards["stock"].reverse()
        self.table.redeals += 1

    def hide_stock(self) -> None:
        """Make a stock that was turned over unseen again, for a player who was not watching."""
        if stock := self.table.cards.get("stock"):
            self.table.cards["stock"] = []
            self.lay("stock", stock, face_up=0)

    def replace(self, pile: str, size: int, card: str, effect: str) -> None:
        """Put one card in the place of the pile's top ones. The game names this `effect`."""
        cards = self.table.cards[pile]
        if self._effects is not None:
            self._effects.append(Effect(effect, pile, pile, (card,), tuple(cards[-size:])))
        cards[-size:] = [card]
