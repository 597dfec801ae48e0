"""Tells a dead end in a game of columns. It needs no unseen card, and is run on every request."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from service.engine.moves import Move
from service.engine.search import is_shut_in

if TYPE_CHECKING:
    from service.engine.tableau import Tableau

MAX_POSITIONS = 64
# Each is a mark and then its cards, such as "column2 9S 8S": text is quickest to sort and hash.
# Piles whose order does not matter have the same mark.
_Piles = tuple[str, ...]
_CARD = len(" 9S")


def is_boxed_in(table: "Tableau") -> bool:
    """Whether few tables can be reached, and no move among them makes progress.

    Progress is a card shown for the first time, or more on the foundations than there are now.
    """
    stock_move = table.stock_move()
    if (stock_move and table.is_progress(stock_move)) or _can_dig_to_progress(table):
        return False
    scratch, founded = table.copy(), table.founded
    names = [*table.rules.sources, "stock"] if "waste" in table.kinds else table.rules.sources
    places = {name: place for place, name in enumerate(names)}

    def written(each: "Tableau") -> _Piles:
        marks = {name: f"{each.kinds[name]}{each.unseen[name]}" for name in names}
        if each.passes:
            marks["stock"] = f"stock{each.redeals}"
        return tuple(" ".join([marks[name], *each.cards[name]]) for name in names)

    def neighbours(piles: _Piles) -> Iterator[_Piles | None]:
        scratch.cards.update(zip(names, [pile.split()[1:] for pile in piles], strict=True))
        if table.passes:
            scratch.redeals = int(piles[-1].split()[0].removeprefix("stock"))
        moves = scratch.legal_moves()
        if table.definition.reversible and scratch.founded < founded:
            # A card has come down, so sending one up gains nothing.
            makes_progress = any(map(scratch.shows_card, moves))
        else:
            makes_progress = any(map(scratch.is_progress, moves)) or _can_dig_to_progress(scratch)
        if makes_progress:
            yield None
        for move in moves:
            if "stock" in move or table.definition.refill:
                yield written(scratch.after(move))
            elif shifted := _shifted(piles, places, move):
                yield shifted

    return is_shut_in(written(table), neighbours, MAX_POSITIONS, lambda piles: (*sorted(piles),))


def _shifted(piles: _Piles, places: dict[str, int], move: Move) -> _Piles | None:
    """None if the same move to an earlier pile gives the same table."""
    taken, landing, size = places[move.source], places[move.target], _CARD * move.size
    is_column = piles[landing].startswith(("column", "cell"))
    if is_column and piles.index(piles[landing]) != landing and piles[landing] != piles[taken]:
        return None
    changed = list(piles)
    changed[landing] += piles[taken][-size:]
    changed[taken] = piles[taken][:-size]
    return tuple(changed)


def _can_dig_to_progress(table: "Tableau") -> bool:
    """Whether putting a card on each empty pile would show a new card, or let one go up."""
    cards, rules = table.cards, table.rules
    spaces = rules.cells + rules.columns if table.definition.empty == "any" else rules.cells
    room = sum(not cards[name] for name in spaces)
    wanted = set[str]()
    if table.definition.foundations != "runs":
        wanted.update(*map(table.takes, rules.foundations))
    for name in rules.in_play:
        within_reach = cards[name][-room - 1 :]
        if not wanted.isdisjoint(within_reach):
            return True
        if table.unseen[name] and len(within_reach) <= room:
            return True
    return False
