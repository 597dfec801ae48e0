"""FreeCell positions for tests."""

from service.engine.cards import RANKS, SUIT_NAMES
from service.engine.given import GivenPile
from service.games import VARIANTS
from service.games.freecell.rules import CELLS, COLUMNS

FREECELL = VARIANTS["freecell"]


def set_up(piles):
    given = {name: GivenPile(cards) for name, cards in piles.items()}
    return FREECELL.set_up(given, {}, None)[0]


def microsoft_deal(number):
    return FREECELL.deal(FREECELL.numbered_deal("microsoft", str(number)), {})


def scattered(chooser, heights, cells, columns=8, tidiness=0):
    """The low cards are up, and the rest lie at random. With `tidiness`, some lie in runs."""
    piles, left = {name: [] for name in COLUMNS}, []
    for suit, foundation in SUIT_NAMES.items():
        cards, height = [rank + suit for rank in RANKS], chooser.randint(*heights)
        piles[foundation] = cards[:height]
        left += cards[height:]
    chooser.shuffle(left)
    piles |= {name: [left.pop()] for name in CELLS[: min(cells, len(left))]}
    takes = FREECELL.empty_table({}).rules.runs.takes
    while left:
        column = piles[chooser.choice(COLUMNS[:columns])]
        fitting = [card for card in left if column and card in takes[column[-1]]]
        column.append(fitting[0] if fitting and chooser.random() < tidiness else left[0])
        left.remove(column[-1])
    return set_up(piles)


def without_order(table):
    """The same for tables that differ only in the order of their cells or their columns."""
    return tuple(tuple(sorted(tuple(table.cards[n]) for n in row)) for row in (CELLS, COLUMNS))
