"""Where a game has been, which keeps fair hints from circling or changing their mind."""

from collections import defaultdict
from typing import NamedTuple

from service.engine.piles import KINGS
from service.games.klondike.layout import COLUMNS
from service.games.klondike.rules import KlondikeTable
from service.games.klondike.solver import founded_mask, redeals_of
from service.native.masks import safe_cards


class Stock(NamedTuple):
    drawn: int
    redeals: int


class Trail:
    """The tables so far.

    Turning a card, playing one off the waste and emptying a column cannot be taken back. Between
    such steps only the foundations can go up and down, and the advice never repeats a state of
    theirs.
    """

    def __init__(self) -> None:
        self._founded: defaultdict[int, set[int]] = defaultdict(set)  # By the stage of the game.
        self._scene = (0, 0, 0)
        self._draws: list[Stock] = []  # Each state of the stock in this scene.

    def add(self, table: KlondikeTable) -> None:
        stage, founded, _ = scene = _scene(table)
        if self._scene[1] & ~founded & safe_cards(founded):
            # No hint takes a safe card down. It must be free to go back up, or every playout fails.
            self._founded[stage].clear()
        self._founded[stage].add(founded)
        if scene != self._scene:
            self._scene, self._draws = scene, []
        if self._draws[-1:] != [_stock(table)]:
            self._draws.append(_stock(table))

    def before_drawing(self, table: KlondikeTable) -> tuple[Stock, int]:
        """The stock before the draws that led to the table, and how many those were."""
        if (self._scene, self._draws[-1:]) != (_scene(table), [_stock(table)]):
            return _stock(table), 0
        return self._draws[0], len(self._draws) - 1

    def to_avoid(self, table: KlondikeTable) -> tuple[int, ...]:
        """The sets of founded cards that the game has had at this stage."""
        return tuple(sorted(self._founded[stage_of(table)]))


def stage_of(table: KlondikeTable) -> int:
    """How many cards are in the stock or where they were dealt. It never rises."""
    stage = table.stock_size + len(table.cards["waste"])
    for name in COLUMNS:
        run, hidden = table.cards[name], table.unseen[name]
        if run and (hidden or run[0] not in KINGS):
            stage += hidden + 1
    return stage


def _scene(table: KlondikeTable) -> tuple[int, int, int]:
    """Changes with every step, and with every card that is seen for the first time."""
    return stage_of(table), founded_mask(table), table.unseen["stock"]


def _stock(table: KlondikeTable) -> Stock:
    return Stock(len(table.cards["waste"]), redeals_of(table))
