"""FreeCell's coach: what a table has left to do, and why a move is worth making."""

from collections.abc import Iterator, Sequence

from service.engine.cards import RANK
from service.engine.coach import OpenCoach
from service.engine.messages import Message
from service.engine.moves import Move
from service.engine.piles import FOUNDATIONS
from service.games.freecell.rules import CELLS, COLUMNS, FreeCellTable

_MOVES_AHEAD = 8  # What happens later is hardly the point of this move.


class FreeCellCoach(OpenCoach[FreeCellTable]):
    max_positions = 400

    def work_left(self, table: FreeCellTable) -> int:
        """Cards not yet home. Those in a cell or above a lower card count more."""
        work = 4 * sum(len(table.cards[name]) for name in CELLS)
        for name in COLUMNS:
            lowest = 13
            for card in table.cards[name]:
                work += 4 if RANK[card] > lowest else 2
                lowest = min(lowest, RANK[card])
        return work

    def identity(self, table: FreeCellTable) -> tuple[frozenset[tuple[str, ...]], ...]:
        return tuple(
            frozenset(tuple(table.cards[name]) for name in piles) for piles in (CELLS, COLUMNS)
        )

    def worth_trying(self, table: FreeCellTable) -> Iterator[Move]:
        """One empty cell is as good as another, and so is one empty column."""
        spare = [[name for name in row if not table.cards[name]][1:] for row in (CELLS, COLUMNS)]
        skipped = {*spare[0], *spare[1]}
        return (move for move in table.legal_moves() if move.target not in skipped)

    def explain(self, table: FreeCellTable, line: Sequence[Move]) -> list[Message]:
        source, target, size = line[0]
        card, onto, say = table.cards[source][-size], _top(table, target), table.messages.say
        place = ("run" if size > 1 else "card") + ("_onto" if onto else "_to_space")
        name = {"foundation": "send_up", "cell": "to_cell"}.get(table.kinds[target], place)
        if name == "send_up" and table.is_safe(card, {f: len(table.cards[f]) for f in FOUNDATIONS}):
            point = say("is_safe")
        else:
            after = table.after(line[0])
            point = _aim(after, line) or _effect(after, source)
        return [say(name, card=card, onto=onto, pile=target), point]


def _top(table: FreeCellTable, pile: str) -> str:
    return "".join(table.cards[pile][-1:])


def _aim(table: FreeCellTable, line: Sequence[Move]) -> Message | None:
    """The first gain in the rest of the line that its first move, already made, prepares."""
    pile, say = line[0].source, table.messages.say
    left, moved, lesser_aim = table.cards[pile], _top(table, line[0].target), None
    for move in line[1 : _MOVES_AHEAD + 1]:
        source, target, size = move
        card, onto = table.cards[source][-size], _top(table, target)
        if (
            target in COLUMNS
            and onto
            and (target == pile or (target, onto) == (line[0].target, moved))
        ):
            return say("builds", card=card, onto=onto)
        if target == pile:
            return say("empties_for", pile=pile, card=card) if pile in COLUMNS else None
        if not left and size > 1:
            crowded = table.copy()
            crowded.cards[pile].append(moved)
            if size > crowded.room_for(target):
                return say("makes_room", card=card, number=size)
        table = table.after(move)
        if source == pile and target in FOUNDATIONS:
            return say("lets_up" if card == left[-1] else "digs", card=card)
        if source == pile and not table.cards[pile]:
            return say("clears", pile=pile)
        if source == pile and onto:
            lesser_aim = lesser_aim or say("builds", card=card, onto=onto)
    return lesser_aim


def _effect(after: FreeCellTable, source: str) -> Message:
    if card := _top(after, source):
        return after.messages.say("uncovers", card=card)
    return after.messages.say("frees_cell" if source in CELLS else "empties", pile=source)
