"""Says why a move is worth making. It reads only the visible table, so it names no unseen card."""

from collections.abc import Sequence

from service.engine.cards import RANK
from service.engine.messages import Message
from service.engine.moves import Move
from service.games.klondike.layout import CHILDREN, COLUMNS, HOME, KIND
from service.games.klondike.messages import MESSAGES
from service.games.klondike.rules import KlondikeTable

_VERBS = {"column": "move", "waste": "play", "foundation": "lower"}


def explain(table: KlondikeTable, line: Sequence[Move]) -> list[Message]:
    """Explain the first move of `line`; the moves after it show what it prepares."""
    if not line:
        return [MESSAGES.say("nothing_left"), MESSAGES.say("undo_or_deal")]
    source, target, size = line[0]
    if "stock" in (source, target):
        purpose, card = _purpose_of_drawing(table, line)
        action = "draw" if source == "stock" else "redeal"
        return [MESSAGES.say(f"{action}_to_{purpose}", card=card)]

    card, landing = table.cards[source][-size], table.cards[target]
    action = _VERBS[KIND[source]]
    if KIND[target] == "foundation":
        action += "_up"
    elif not landing:
        action += "_king"
    purpose, other = _purpose(table, line)
    message = MESSAGES.say(
        f"{action}_to_{purpose}",
        card=card,
        suit=card[1],
        onto=landing[-1] if landing else None,
        pile=source,
        target=target,
        other=other,
    )
    return [message]


def _purpose_of_drawing(table: KlondikeTable, line: Sequence[Move]) -> tuple[str, str | None]:
    order = table.cards["waste"] + table.cards["stock"][::-1]
    drawn = len(table.cards["waste"])
    for source, target, size in line:
        if source == "stock":
            drawn += size
        elif target == "stock":
            drawn = 0
        elif source == "waste":
            return ("reach", order[drawn - 1]) if drawn <= len(order) else ("play", None)
        else:
            break
    return "see" if table.unseen["stock"] else "play", None


def _purpose(table: KlondikeTable, line: Sequence[Move]) -> tuple[str, str | None]:
    """The end of the sentence's key, and the other card that it names."""
    source, target, size = line[0]
    left = table.cards[source][:-size]
    if KIND[source] == "column" and not left:
        if table.unseen[source]:
            return "turn_up", None
        if KIND[target] == "column":
            return "empty", None
    if KIND[target] == "foundation":
        if KIND[source] == "column" and left and len(line) > 1 and line[1].target == source:
            return "free", left[-1]
        return "build" if table.cards[target] else "start", None
    if KIND[source] == "column":
        goes_up = len(table.cards[HOME[left[-1]]]) + 1 == RANK[left[-1]]
        return "free_for_foundation" if goes_up else "free", left[-1]

    takes = CHILDREN[table.cards[source][-1]]
    for later in line[1:]:
        if later.target == target:
            waiting = table.cards[later.source][-later.size :]
            if waiting and waiting[0] in takes:
                return "make_place", waiting[0]
            return "take_card", None
    for column in COLUMNS:
        if table.unseen[column] and table.cards[column][0] in takes:
            return "make_place", table.cards[column][0]
    if source == "waste" and left:
        return "uncover", left[-1]
    return "use", None
