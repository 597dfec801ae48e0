"""Says why a move is worth making."""

from collections.abc import Sequence

from service.engine.messages import Message
from service.engine.moves import Move
from service.games.sleeping_jacks.layout import JACKS, is_bed, is_pillow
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
    if landing and landing[-1][0] == card[0]:
        return "gather"
    if card in JACKS and len(landing) == 1 and is_pillow(landing[0]):
        return "put_to_bed"
    is_built_on = len(line) > 1 and line[1].target == target
    if source == "hand" or (card in JACKS and is_built_on):
        return "make_place"
    if is_pillow(card) and not landing:
        return "start_bed"
    return "uncover" if after.cards[source] else "empty"
