"""The coach of Sleeping Jacks: what a table has left to do, and why a move is worth making."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from service.engine.coach import OpenCoach
from service.engine.messages import Message
from service.engine.moves import Move
from service.games.sleeping_jacks.layout import COLUMNS, JACKS, is_bed, is_pillow, stack_size
from service.games.sleeping_jacks.messages import MESSAGES
from service.games.sleeping_jacks.rules import JacksTable

_SUBJECTS = {1: "card", 2: "two", 3: "three"}


class JacksCoach(OpenCoach[JacksTable]):
    def work_left(self, table: JacksTable) -> int:
        """Runs still to join, and pillows and Jacks not yet in bed."""
        work = len(table.cards["hand"])
        for name in COLUMNS:
            column = table.cards[name]
            for card, due in zip(column, "PJP", strict=False):
                if _rank(card) != due:
                    break
                work -= 1
            ranks = groupby(card[0] for card in column)
            work += sum(1 if rank == "J" else 4 for rank, _ in ranks)
        return work

    def identity(self, table: JacksTable) -> tuple[str, ...]:
        return tuple(sorted("".join(map(_rank, table.cards[name])) for name in COLUMNS))

    def worth_trying(self, table: JacksTable) -> Iterator[Move]:
        return (m for m in table.legal_moves() if m.size == stack_size(table.cards[m.source]))

    def explain(self, table: JacksTable, line: Sequence[Move]) -> list[Message]:
        source, target, size = line[0]
        card, landing = table.cards[source][-1], table.cards[target]
        after = table.after(line[0])
        action = _SUBJECTS[size] if landing else f"{_SUBJECTS[size]}_out"
        message = MESSAGES.say(
            f"{action}_to_{_purpose(table, after, line)}",
            card=card,
            rank=card[0],
            onto=landing[-1] if landing else None,
            pile=source,
            target=target,
            other=after.cards[source][-1] if after.cards[source] else None,
        )
        return [message]


def _rank(card: str) -> str:
    return "P" if is_pillow(card) else card[0]


def _purpose(table: JacksTable, after: JacksTable, line: Sequence[Move]) -> str:
    source, target, _ = line[0]
    card, landing = table.cards[source][-1], table.cards[target]
    if is_bed(after.cards[target]):
        return "tuck_in"
    if is_pillow(after.cards[target][-1]) and not is_pillow(card):
        return "make_pillow"
    if stack_size(after.cards[target]) > stack_size(table.cards[source]):
        return "gather"
    if card in JACKS and len(landing) == 1 and is_pillow(landing[0]) and _stays(after, line):
        return "put_to_bed"
    if source == "hand":
        use = next((move for move in line[1:] if target in (move.source, move.target)), None)
        return "make_place" if use and use.target == target else "leave_hand"
    if card in JACKS and len(line) > 1 and line[1].target == target:
        return "make_place"
    if is_pillow(card) and not landing and _stays(after, line):
        return "start_bed"
    return "uncover" if after.cards[source] else "empty"


def _stays(after: JacksTable, line: Sequence[Move]) -> bool:
    """Whether the rest of the line leaves the card where the first move put it."""
    target = line[0].target
    height = len(after.cards[target])
    for move in line[1:]:
        after = after.after(move)
        if len(after.cards[target]) < height:
            return False
    return True
