"""Says why a move is worth making. It claims nothing that the rest of the line goes back on."""

from collections.abc import Sequence

from service.engine.messages import Message
from service.engine.moves import Move
from service.games.sleeping_jacks.layout import JACKS, is_bed, is_pillow, stack_size
from service.games.sleeping_jacks.messages import MESSAGES
from service.games.sleeping_jacks.rules import JacksTable

_SUBJECTS = {1: "card", 2: "two", 3: "three"}


def explain(table: JacksTable, line: Sequence[Move]) -> list[Message]:
    """Explain the first move of `line`; the moves after it show what it prepares."""
    if not line:
        return [MESSAGES.say("nothing_left"), MESSAGES.say("undo_or_deal")]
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
