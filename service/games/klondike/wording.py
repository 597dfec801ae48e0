"""Says why a move is worth making. It reads only the visible table, so it names no unseen card."""

from collections.abc import Sequence

from service.engine.cards import RANK, card_name
from service.engine.moves import Move, pile_name
from service.games.klondike.layout import CHILDREN, COLUMNS, HOME, KIND
from service.games.klondike.table import KlondikeTable

NOTHING_LEFT = "No useful move is left. Undo some moves, or start a new game."


def explain(table: KlondikeTable, line: Sequence[Move]) -> str:
    """Explain the first move of `line`; the moves after it show what it prepares."""
    if not line:
        return NOTHING_LEFT
    source, target, size = line[0]
    if source == "stock":
        return f"Draw from the stock {_reason_to_draw(table, line)}."
    if target == "stock":
        return f"Turn the waste over {_reason_to_draw(table, line)}."

    card, landing = table.cards[source][-size], table.cards[target]
    what = f"the {card_name(card)}"
    if KIND[source] == "foundation":
        what += " down from its foundation"
    elif source == "waste":
        what += " from the waste"
    if KIND[target] == "foundation":
        where = "up to its foundation"
    else:
        where = (
            f"onto the {card_name(landing[-1])}" if landing else f"to the empty {pile_name(target)}"
        )
    return f"Move {what} {where} {_purpose(table, line)}."


def _reason_to_draw(table: KlondikeTable, line: Sequence[Move]) -> str:
    order = table.cards["waste"] + table.cards["stock"][::-1]
    drawn = len(table.cards["waste"])
    for source, target, size in line:
        if source == "stock":
            drawn += size
        elif target == "stock":
            drawn = 0
        elif source == "waste" and drawn <= len(order):
            return f"to reach the {card_name(order[drawn - 1])}"
        elif source == "waste":
            return "to reach a card that can be played"
        else:
            break
    if table.unseen["stock"]:
        return "to see new cards"
    return "to reach a card that can be played"


def _purpose(table: KlondikeTable, line: Sequence[Move]) -> str:
    source, target, size = line[0]
    left = table.cards[source][:-size]
    if KIND[source] == "column" and not left:
        if table.unseen[source]:
            return f"to turn up a card in {pile_name(source)}"
        if KIND[target] == "column":
            return f"to empty {pile_name(source)} for a King"
    if KIND[target] == "foundation":
        if KIND[source] == "column" and left and len(line) > 1 and line[1].target == source:
            return f"to free the {card_name(left[-1])} for another card"
        return f"to build up the {target}" if table.cards[target] else f"to start the {target}"
    if KIND[source] == "column":
        goes_up = len(table.cards[HOME[left[-1]]]) + 1 == RANK[left[-1]]
        return f"to free the {card_name(left[-1])}" + (" for its foundation" if goes_up else "")

    takes = CHILDREN[table.cards[source][-1]]
    for later in line[1:]:
        if later.target == target:
            waiting = table.cards[later.source][-later.size :]
            if waiting and waiting[0] in takes:
                return f"to make a place for the {card_name(waiting[0])}"
            return "to make a place for another card"
    for column in COLUMNS:
        if table.unseen[column] and table.cards[column][0] in takes:
            return f"to make a place for the {card_name(table.cards[column][0])}"
    if source == "waste":
        return f"to uncover the {card_name(left[-1])}" if left else "to bring it into play"
    return "to build on it"
