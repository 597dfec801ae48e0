"""Which cards a player has ever seen, counting those of moves that were undone.

A batch may use no other: a refused one stores nothing, so whether it gets past a new card would
give that card away.
"""

from collections.abc import Iterator, Mapping
from typing import Any

from service.engine.game import Game
from service.engine.history import History
from service.engine.messages import SHARED
from service.engine.moves import MoveRequest
from service.engine.table import Peeked, Position, Table


class _NeverSeen(str):
    """A card like any other to the rules. Its type tells it from a twin that has been seen."""


def mark_never_seen(game: Game) -> None:
    """Mark the cards that no move has shown, not even one that was undone."""
    hidden = game.position.unseen_cards
    fewest = _fewest_unseen(game)[-1] if game.history.taken_back else game.table.unseen
    if sum(fewest.values()) > 1:  # A single unseen card is as good as seen.
        for pile, cards in hidden.items():
            cards[: fewest[pile]] = map(_NeverSeen, cards[: fewest[pile]])


def peeked_before_each_move(game: Game) -> Iterator[Peeked]:
    """What the player knew beyond the table, when they first made each move in effect."""
    position = game.deal.after()
    for move, fewest in zip(game.history.moves, _fewest_unseen(game), strict=False):
        hidden = position.unseen_cards.items()
        yield {pile: known for pile, cards in hidden if (known := cards[fewest[pile] :])}
        position.play_all([move])


def require_seen(table: Table, request: MoveRequest) -> None:
    """Raise IllegalMove if a marked card could decide the move, whichever card that is."""
    for pile in table.piles_that_decide(request):
        if any(isinstance(card, _NeverSeen) for card in table.pile(pile).cards):
            raise SHARED.refusal("unseen_card")


def _fewest_unseen(game: Game) -> list[Mapping[str, int]]:
    """By pile: over the lines given up before each move of the latest line, and last over all."""
    history, made = History(), []
    for event in game.events:
        if event.move:
            made.append((len(history.moves), event.move, bool(history.redoable)))
        history.extend([event])
    forks = {depth for depth, _, is_fork in made if is_fork}
    position, saved = game.deal.after(), dict[int, Position[Any]]()
    fewest, by_move = dict(position.table.unseen), list[Mapping[str, int]]()

    def with_this_line() -> dict[str, int]:
        return {pile: min(count, position.table.unseen[pile]) for pile, count in fewest.items()}

    for depth, move, is_fork in made:
        if is_fork:
            fewest, position = with_this_line(), saved[depth]
        by_move[depth:] = [fewest]
        if depth in forks:
            saved[depth] = position.copy()
        position.play_all([move])
    return [*by_move, with_this_line()]
