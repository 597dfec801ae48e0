"""Keeps a batch of moves from trying out cards that its player has never seen.

A refused batch stores nothing, so whether it gets past a new card would give that card away.
"""

from collections.abc import Iterator
from typing import Any

from service.engine.game import Game
from service.engine.history import History
from service.engine.messages import SHARED
from service.engine.moves import MoveRequest
from service.engine.table import Position, Table


class _NeverSeen(str):
    """A card like any other to the rules. Its type tells it from a twin that has been seen."""


def mark_never_seen(game: Game) -> None:
    """Mark the cards that no move has shown, not even one that was undone."""
    hidden = game.position.unseen_cards
    fewest = {pile: len(cards) for pile, cards in hidden.items()}
    for position in _ends_of_lines(game) if game.history.taken_back else ():
        fewest = {pile: min(fewest[pile], len(position.unseen_cards[pile])) for pile in hidden}
    if sum(fewest.values()) > 1:  # A single unseen card is as good as seen.
        for pile, count in fewest.items():
            hidden[pile][:count] = map(_NeverSeen, hidden[pile][:count])


def require_seen(table: Table, request: MoveRequest) -> None:
    """Raise IllegalMove if a marked card could decide the move, whichever card that is."""
    for pile in table.piles_that_decide(request):
        if any(isinstance(card, _NeverSeen) for card in table.pile(pile).cards):
            raise SHARED.refusal("unseen_card")


def _ends_of_lines(game: Game) -> Iterator[Position[Any]]:
    """The furthest position of each line that was ever played."""
    history, made = History(), []
    for event in game.events:
        if event.move:
            made.append((len(history.moves), event.move, bool(history.redoable)))
        history.extend([event])
    forks = {depth for depth, _, is_fork in made if is_fork}
    position, saved = game.deal.after(), dict[int, Position[Any]]()
    for depth, move, is_fork in made:
        if is_fork:
            yield position
            position = saved[depth]
        if depth in forks:
            saved[depth] = position.copy()
        position.play_all([move])
    yield position
