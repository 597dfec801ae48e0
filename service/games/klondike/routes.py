"""All that replay needs to know about a move between two piles, worked out once."""

from collections.abc import Mapping

from service.engine.cards import FULL_PACK, RANK
from service.games.klondike.layout import CHILDREN, COLUMNS, FOUNDATIONS, HOME, KIND, KINGS

# The cards that a pile takes: by its top card, or by its name when it is empty.
Fits = Mapping[str, tuple[str, ...]]
# Its points, the change in founded cards, whether several cards may move, and what fits.
Route = tuple[int, int, bool, Fits]


def _going_up(foundation: str, rank: int) -> tuple[str, ...]:
    return tuple(card for card in FULL_PACK if (HOME[card], RANK[card]) == (foundation, rank))


_FITS: dict[str, Fits] = {
    "column": CHILDREN | dict.fromkeys(COLUMNS, KINGS),
    "foundation": {card: _going_up(HOME[card], RANK[card] + 1) for card in FULL_PACK}
    | {foundation: _going_up(foundation, 1) for foundation in FOUNDATIONS},
}
_CLOSED: Route = (0, 0, False, dict.fromkeys((*FULL_PACK, *KIND), ()))


def routes(points: Mapping[tuple[str, str], int]) -> dict[str, dict[str, Route]]:
    """By source, then target. `points` has an entry for each two kinds that cards move between."""

    def route(source: str, target: str) -> Route:
        kinds = KIND[source], KIND[target]
        if source == target or kinds not in points:
            return _CLOSED
        rise = (target in FOUNDATIONS) - (source in FOUNDATIONS)
        return points[kinds], rise, kinds == ("column", "column"), _FITS[KIND[target]]

    return {source: {target: route(source, target) for target in KIND} for source in KIND}
