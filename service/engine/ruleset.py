"""What a definition implies, worked out once: its piles, their places, and what each takes."""

from dataclasses import replace
from functools import cache, cached_property, lru_cache

from service.engine.cards import FULL_PACK, RANKS, SUIT_NAMES, SUITS
from service.engine.definition import MAX_COLUMNS, Definition
from service.engine.moves import Slot
from service.engine.piles import (
    FOUNDATIONS,
    SUITS_FIT,
    AnyOneCard,
    Building,
    Down,
    Neighbours,
    UpInSuit,
    heights_from,
    numbered,
)

_SUITS = {1: "S", 2: "HS", 4: SUITS}
_WIDEST_TOP_ROW = 10  # Unless there are more columns than that.
_RESERVES_IN_A_ROW = 8
# There are only a few hundred rules in all, and each takes a millisecond to tabulate.
_down, _up, _neighbours, _cell = map(cache, (Down, UpInSuit, Neighbours, AnyOneCard))


class Ruleset:
    """For a definition whose options are chosen, and the rank that its foundations start with."""

    def __init__(self, game: Definition, first_rank: str) -> None:
        self.definition, self.first_rank = game, first_rank
        self.height = heights_from(first_rank)
        self.layout = _layout(game)
        self.kinds = {slot.id: slot.kind for slot in self.layout}
        self.columns, self.cells = self._piles("column"), self._piles("cell")
        self.reserves, self.foundations = self._piles("reserve"), self._piles("foundation")
        suits = _SUITS[game.suits]
        self.pack = tuple(rank + suit for suit in suits for rank in RANKS)
        self.pack *= 4 * game.packs // len(suits)
        # By suit, where cards build up.
        self.homes = {
            suit: tuple(pile for pile in self.foundations if pile.startswith(name))
            for suit, name in SUIT_NAMES.items()
        }

        # These two are in the order of `legal_moves`: the piles that cards leave, and those that
        # take them.
        self.in_play = (*self._piles("waste"), *self.reserves, *self.cells, *self.columns)
        self.sources = (*self.in_play, *self.foundations) if game.reversible else self.in_play
        self.builds: dict[str, Building] = {}
        for pile in self.foundations:
            if game.foundations == "up":
                self.builds[pile] = _up(pile[0].upper(), first_rank)
            elif game.foundations == "neighbours":
                self.builds[pile] = _neighbours(game.wraps)
        self.builds |= dict.fromkeys(self.columns, _down(game.build, game.empty, first_rank))
        self.builds |= dict.fromkeys(self.cells, _cell())
        # By source: the piles that take any one card from it that fits.
        self.targets = dict.fromkeys(self.kinds, frozenset[str]())
        self.targets |= {pile: frozenset(self.builds) - {pile} for pile in self.in_play}
        self.runs: Building = _down("none" if game.moves == "card" else game.run, "any", first_rank)

        rows = range(max(game.sizes))
        sizes = dict(zip(self.columns, game.sizes, strict=True))
        self.dealt_to = [name for row in rows for name in self.columns if row < sizes[name]]
        self.dealt_to += self.cells[: game.filled]
        self.dealt_to += self.reserves * game.reserve if game.stacked else self.reserves
        if game.start == "dealt":
            self.dealt_to.append("foundation")
        # Where each pile's cards are in the deck, and how many of them lie face down.
        self.places: dict[str, list[int]] = {}
        for place, pile in enumerate(self.dealt_to):
            self.places.setdefault(pile, []).append(place)
        self.face_down = dict(zip(self.columns, game.face_down, strict=True))
        if "reserve" in self.kinds:
            self.face_down["reserve"] = game.reserve - 1

    @cached_property
    def waits_for(self) -> dict[str, list[str]]:
        """By card: those that must be on the foundations, every copy, before it is safe there."""
        return {card: self._waits_for(card) for card in FULL_PACK}

    def _waits_for(self, card: str) -> list[str]:
        game, height, fit = self.definition, self.height[card], SUITS_FIT[self.definition.build]
        suits, wanted = card[1], {(card[1], height - 1)}  # So that its twin can follow it.
        # What could lie on the second card can go straight up, unless it may carry others.
        if height != 2 or game.moves == "group":
            # A card that comes back down could take a lower one in its turn.
            for lower in (height - 1, height - 2) if game.reversible else (height - 1,):
                suits = "".join(s for s in SUITS if any(fit(f"A{s}", f"A{top}") for top in suits))
                wanted |= {(suit, lower) for suit in suits}
        return [other for other in FULL_PACK if (other[1], self.height[other]) in wanted]

    def _piles(self, kind: str) -> tuple[str, ...]:
        return tuple(pile for pile, its_kind in self.kinds.items() if its_kind == kind)


@lru_cache(maxsize=1024)
def ruleset(game: Definition, first_rank: str = "A") -> Ruleset:
    return Ruleset(game, first_rank)


def every_slot() -> list[Slot]:
    """Each pile that any definition can have, so that a new game adds no name to translate."""
    game = Definition("", "", (1,) * MAX_COLUMNS, (), "", "", packs=2, cells=10, reserve=20)
    other = replace(game, stock_to="waste", stacked=True, foundations="runs")
    return [*_layout(other), *_layout(game)]


def _layout(game: Definition) -> tuple[Slot, ...]:
    """The top row holds what fits, with the foundations at its right. The columns come last.

    Room is kept for the most cells that a player may choose, so that no option moves a pile.
    """
    left = [Slot("stock", "stock", "stock", 0, 0)] if game.stock_to else []
    if game.stock_to == "waste":
        left.append(Slot("waste", "waste", "waste", 0, 1, "right"))
    x = 3 if game.stock_to == "waste" else len(left)  # The waste fans out over a second place.
    if game.stacked and game.reserve:
        left.append(Slot("reserve", "reserve", "reserve", 0, x))
        x += 1

    foundations = [Slot("foundation", "foundation", "foundation", 0, 0)]
    if game.foundations == "up":
        foundations = [Slot(id, "foundation", f"{id} foundation", 0, 0) for id in FOUNDATIONS]
        if game.packs == 2:
            foundations += [
                s._replace(id=f"{s.id}2", label=f"second {s.label}") for s in foundations
            ]

    row, width = 1, len(game.sizes)
    cells = numbered("cell", game.cells, row=0)
    most_cells = max(dict(game.options).get("cells", [game.cells]))
    if most_cells and x + most_cells + len(foundations) > max(width, _WIDEST_TOP_ROW):
        cells, row = numbered("cell", game.cells, row), row + 1
    else:
        cells, x = tuple(s._replace(column=s.column + x) for s in cells), x + most_cells

    across = max(width, _RESERVES_IN_A_ROW)
    spread = numbered("reserve", 0 if game.stacked else game.reserve, row)
    reserves = [s._replace(row=row + n // across, column=n % across) for n, s in enumerate(spread)]
    if reserves:
        row = int(reserves[-1].row) + 1

    # A foundation of neighbours takes every card, so it lies in the middle.
    first = width // 2 if game.foundations == "neighbours" else width - len(foundations)
    placed = [slot._replace(column=n) for n, slot in enumerate(foundations, max(first, x))]
    return (*left, *reserves, *cells, *placed, *numbered("column", width, row, "down"))
