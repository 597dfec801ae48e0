"""Where a game deals its cards, which is all that a reader of pasted text knows of the game."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import groupby

from service.engine.cards import SUIT_NAMES
from service.engine.given import GivenPile, GivenPiles, invalid
from service.engine.table import Table

Piles = dict[str, GivenPile]

UNKNOWN = "??"


def cards_of(*piles: GivenPile) -> list[str]:
    """Every card that the piles name, each from its bottom."""
    return [card for pile in piles for card in (*pile.hidden_cards, *pile.cards)]


def stacked(cards: Sequence[str], face_down: int) -> GivenPile:
    """A pile of these cards, with so many of the first face down."""
    return GivenPile(cards[face_down:], len(cards[:face_down]), cards[:face_down])


def without(cards: Sequence[str], unwanted: Iterable[str]) -> list[str]:
    """The cards in their order, less the first copy of each that is unwanted."""
    left = list(cards)
    for card in unwanted:
        if card in left:
            left.remove(card)
    return left


class Shape:
    """Read from any table that has just been dealt."""

    def __init__(self, table: Table) -> None:
        self.kinds, self.pack, self.face_down = table.kinds, table.pack, table.unseen
        self.dealt_to = [*table.dealt_to, *["stock"] * table.unseen.get("stock", 0)]
        self.columns = {name: self.dealt_to.count(name) for name in self.piles_of("column")}
        if sizes := self.columns.values():
            self.rows = [sum(size > row for size in sizes) for row in range(max(sizes))]
        else:
            heights = (slot.row for slot in table.layout if slot.kind == "place")
            self.rows = [len(list(row)) for _, row in groupby(heights)]
        # What every deal starts with, such as the Aces on the foundations.
        self.fixed = {
            name: GivenPile(cards)
            for name, cards in table.cards.items()
            if cards and self.dealt_as(name) not in self.dealt_to
        }
        self.fixed_cards = cards_of(*self.fixed.values())
        self.taken_out = [card for card in self.fixed_cards if card in self.pack]

    def piles_of(self, kind: str) -> list[str]:
        return [name for name in self.kinds if self.kinds[name] == kind]

    def dealt_as(self, pile: str) -> str:
        """The pile's name in `dealt_to`."""
        return "foundation" if self.kinds[pile] == "foundation" else pile

    def founded(self, cards: Sequence[str]) -> Piles:
        """Each card goes by its suit, as programs put the foundations in different orders."""
        piles: dict[str, list[str]] = {name: [] for name in self.piles_of("foundation")}
        for card in cards:
            suit = SUIT_NAMES.get(card[-1], "")
            homes = [name for name in piles if name.startswith((suit, "foundation"))]
            if not homes:
                raise invalid("This game has no foundation.")
            piles[next((name for name in homes if card not in piles[name]), homes[0])].append(card)
        return {name: GivenPile(held) for name, held in piles.items()}

    def deal(self, dealt_to: Sequence[str], cards: Sequence[str]) -> Piles:
        """The piles that a part of the deal makes."""
        dealt: dict[str, list[str]] = {name: [] for name in dealt_to}
        for name, card in zip(dealt_to, cards, strict=True):
            dealt[name].append(card)
        dealt.get("stock", []).reverse()
        piles = self.founded(dealt.pop("foundation")) if "foundation" in dealt else {}
        return piles | {name: stacked(held, self.face_down[name]) for name, held in dealt.items()}

    def deck(self, piles: GivenPiles) -> list[str] | None:
        """The deck, if the piles lie as dealt. They need not mark what is face down."""
        held: dict[str, list[str]] = {name: [] for name in self.dealt_to}
        for name, pile in piles.items():
            if name not in self.fixed:
                held.setdefault(self.dealt_as(name), []).extend(cards_of(pile))
            elif pile.cards and sorted(pile.cards) != sorted(self.fixed[name].cards):
                return None
        stock = held.pop("stock", [])  # If only its size is wrong, a card is missing or doubled.
        dealt_to = [name for name in self.dealt_to if name != "stock"]
        sizes = Counter({name: len(cards) for name, cards in held.items()})
        marks = {name: piles[name].face_down for name in self.columns}
        has_turned = any(marks.values()) and any(marks[n] < self.face_down[n] for n in marks)
        if has_turned or sizes != Counter(dealt_to):
            return None
        return [*self.taken_out, *(held[name].pop(0) for name in dealt_to), *reversed(stock)]

    def position(self, piles: GivenPiles) -> Piles:
        """The piles as a game sets them up: with what never left its place, and with no `??`."""
        whole, written = dict(piles), cards_of(*piles.values())
        unwritten = without([*self.pack, *without(self.fixed_cards, self.taken_out)], written)
        for name, pile in self.fixed.items():
            if name not in piles:
                whole[name] = GivenPile([card for card in pile.cards if card in unwritten])
        written = cards_of(*whole.values())
        missing, surplus = without(self.pack, written), without(written, self.pack)
        for name, pile in whole.items():
            if UNKNOWN not in (cards := cards_of(pile)):
                continue
            depth = len(cards) - cards[::-1].index(UNKNOWN)
            face_down = max(pile.face_down, min(depth, self.face_down[name]))
            if written.count(UNKNOWN) == len(missing) == 1:
                cards[depth - 1] = missing[0]
                whole[name] = stacked(cards, face_down)
            elif depth > face_down:
                raise invalid(f"{name} has {UNKNOWN} for a card that lies face up.")
            elif doubled := [card for card in cards if card != UNKNOWN and card in surplus]:
                raise invalid(f"Too often, or not a card of this game: {', '.join(doubled)}.")
            else:  # A pile's face-down cards are given all or not at all.
                whole[name] = GivenPile(cards[face_down:], face_down)
        return whole
