"""Says why a move is worth making."""

from collections.abc import Sequence

from service.engine.cards import card_name, rank_name
from service.engine.moves import Move, pile_name
from service.games.sleeping_jacks.table import JACKS, JacksTable, is_bed, is_pillow

NOTHING_LEFT = "No useful move is in sight. Undo some moves, or start a new game."


def explain(table: JacksTable, line: Sequence[Move]) -> str:
    """Explain the first move of `line`; the moves after it show what it prepares."""
    if not line:
        return NOTHING_LEFT
    source, target, size = line[0]
    card, landing = table.cards[source][-1], table.cards[target]
    if size == 1:
        what = card_name(card)
    else:
        what = f"{'two' if size == 2 else 'three'} {rank_name(card[0])}s"
    where = f"onto the {card_name(landing[-1])}" if landing else f"to the empty {pile_name(target)}"
    return f"Move the {what} {where} {_purpose(table, line)}."


def _purpose(table: JacksTable, line: Sequence[Move]) -> str:
    source, target, _ = line[0]
    card, landing = table.cards[source][-1], table.cards[target]
    after = table.after(line[0]).cards
    if is_bed(after[target]):
        return "to tuck a Jack in"
    if is_pillow(after[target][-1]) and not is_pillow(card):
        return "to make a pillow"
    if landing and landing[-1][0] == card[0]:
        return f"to gather the {rank_name(card[0])}s"
    if card in JACKS and len(landing) == 1 and is_pillow(landing[0]):
        return "to put him to bed"
    is_built_on = len(line) > 1 and line[1].target == target
    if source == "hand" or (card in JACKS and is_built_on):
        return "to make a place for other cards"
    if is_pillow(card) and not landing:
        return "to start a bed"
    if after[source]:
        return f"to uncover the {card_name(after[source][-1])}"
    return f"to empty {pile_name(source)}"
