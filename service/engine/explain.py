"""Says why a move is worth making, in any game of columns: the move, and then its point.

It reads only the table, so it names no unseen card. An aim is something that the line goes on to
do, with a card or a place that this move provides.
"""

from collections.abc import Iterator, Sequence
from itertools import islice

from service.engine.messages import SHARED, Message
from service.engine.moves import Move
from service.engine.table import Position
from service.engine.tableau import Tableau

_UNSEEN = "??"
_PLAYS_AHEAD = 8  # What happens later is hardly the point of this move.
say = SHARED.say


def explain(table: Tableau, line: Sequence[Move]) -> list[Message]:
    """Why the line's first move is worth making. The line may go on through unseen cards."""
    source, target, size = line[0]
    if "stock" in (source, target):
        return _for_the_stock(table, line)
    name, onto = "card_to", _top(table, target)
    if table.kinds[target] == "column":
        name = ("cards" if size > 1 else "card") + ("_onto" if onto else "_to_space")
    move = say(name, card=table.cards[source][-size], pile=source, onto=onto, target=target)
    after = _after(table, line[0])
    point = _gain(table, line[0], after) or _aim(table, line, after)
    return [move, point or _effect(table, line[0], after)]


def _top(table: Tableau, pile: str) -> str:
    return "".join(table.cards[pile][-1:])


def _blind(table: Tableau) -> Position[Tableau]:
    """A position whose unseen cards stay nameless when they turn up."""
    return Position(table.copy(), {pile: [_UNSEEN] * n for pile, n in table.unseen.items()})


def _after(table: Tableau, move: Move) -> Tableau:
    position = _blind(table)
    position.table.make(position, *move)
    return position.table


def _plays(start: Tableau, line: Sequence[Move]) -> Iterator[tuple[Move, Tableau]]:
    """The moves that do not use the stock, each with the table before it, up to the next deal."""
    position = _blind(start)
    table = position.table
    for move in line:
        if move.source == "stock" and move.target != "waste":
            return
        if is_play := "stock" not in move:
            yield move, table
        table.make(position, *move)
        # A run that leaves by itself may do so unnoticed, once it can have a nameless card.
        is_blind = table.unseen != start.unseen or table.founded != start.founded
        if is_play and is_blind and start.definition.foundations == "runs":
            return


def _for_the_stock(table: Tableau, line: Sequence[Move]) -> list[Message]:
    target = line[0].target
    if target == "columns":
        return [say("deal_row")]
    if target == "foundation" and all(move.target != target for move in table.transfers()):
        return [say("draw_as_stuck", top=_top(table, target))]
    action = "redeal" if target == "stock" else "draw"
    taken = (_top(now, "waste") for move, now in _plays(table, line) if move.source == "waste")
    if card := next(taken, ""):
        purpose = "play" if card == _UNSEEN else "reach"
    elif target == "stock" or table.unseen["stock"]:
        purpose = "see"
    else:
        purpose, card = "reach", table.cards["stock"][-line[0].size]
    said, top = [say(f"{action}_to_{purpose}", card=card)], _top(table, target)
    is_regrouped = target == "waste" and table.draw > 1 and table.redeals_left != 0
    if is_regrouped and top and table.rules.height[top] == 1 and _can_go_up(table, top):
        said.append(say("would_regroup", card=top))
    return said


def _can_go_up(table: Tableau, card: str) -> bool:
    rules = table.rules
    return any(card in table.takes(pile) for pile in rules.foundations if pile in rules.builds)


def _gain(table: Tableau, move: Move, after: Tableau) -> Message | None:
    """What the move achieves at once, if that is reason enough."""
    source, target, size = move
    game, card = table.definition, table.cards[source][-size]
    if after.is_won():
        return say("wins")
    if game.foundations == "runs" and after.founded > table.founded:
        return say("run_leaves")
    if after.unseen[source] < table.unseen[source]:
        return say("turns_up_card", pile=source)
    if size == len(table.cards[source]) and after.cards[source]:
        return say("refills", card=_top(after, source), pile=source)
    if game.foundations == "up" and table.kinds[target] == "foundation":
        heights = {pile: len(table.cards[pile]) for pile in table.rules.foundations}
        return say("is_safe") if table.is_safe(card, heights) else None
    return None


def _aim(start: Tableau, line: Sequence[Move], after: Tableau) -> Message | None:
    """The first use that the line makes of what its first move uncovers, empties or brings."""
    pile, landing, size = line[0]
    kinds, moved, lesser_aim = start.kinds, start.cards[pile][-size], None
    # A card that goes from column to column could have been built on where it was.
    is_new_place = kinds[pile] != "column" or kinds[landing] == "foundation"
    uncovered = len(after.cards[pile])  # How many of the cards that it lay on are still there.
    for move, table in islice(_plays(start, line), 1, _PLAYS_AHEAD + 1):
        source, target, size = move
        card, onto = table.cards[source][-size], _top(table, target)
        is_named, goes_up = _UNSEEN not in (card, onto), kinds[target] == "foundation"
        is_ready = goes_up and card == _top(after, source) and card in after.takes(target)
        build = say("aims_to_build", card=card, onto=onto) if is_named and onto else None
        if is_new_place and target == landing and (is_ready or not goes_up):
            return say("lets_up", card=card) if goes_up else build or say("makes_place")
        is_new_place &= landing not in (source, target)
        if target == pile:
            if kinds[pile] != "column" or card == moved or not is_named:
                break
            return build or say("space_for", pile=pile, card=card)
        if not after.cards[pile] and size > 1 and is_named and _needs_room(table, move, pile):
            return say("makes_room", card=card, number=size)
        if source == pile == "waste" and table.cards[pile] != after.cards[pile][:uncovered]:
            uncovered = 0
            is_new = card in after.reachable_cards() - start.reachable_cards()
            if is_new and not start.unseen["stock"]:
                return lesser_aim or say("brings_in_reach", card=card)
        if source != pile or not uncovered:
            continue
        uncovered -= size
        if goes_up:
            return say("lets_up" if is_ready else "digs", card=card)
        lesser_aim = lesser_aim or build
        if not uncovered and kinds[pile] == "column":
            if start.unseen[pile]:
                return say("aims_to_turn_up", pile=pile)
            is_refilled = start.definition.refill and table.cards["reserve"]
            return lesser_aim if is_refilled else say("aims_to_empty", pile=pile)
    return lesser_aim


def _needs_room(table: Tableau, move: Move, empty: str) -> bool:
    crowded = table.copy()
    crowded.cards[empty].append(_UNSEEN)
    return move.size > crowded.room_for(move.target)


def _effect(table: Tableau, move: Move, after: Tableau) -> Message:
    """What can be said of any move, whatever follows it."""
    source, target, size = move
    kinds, card, under = table.kinds, table.cards[source][-size], _top(after, source)
    if kinds[source] in ("cell", "column") and not under:
        return say("empties_pile", pile=source)
    if kinds[target] == "foundation":
        spare = after.stock_size if after.draws_to == "foundation" else 0
        return say("cards_left", number=len(after.pack) - after.founded - spare)
    if table.definition.needs_full_columns and after.stock_move() and not table.stock_move():
        return say("lets_deal")
    if kinds[source] == "column":
        return say("uncovers_card", card=under)
    tops = [_top(after, pile) for pile in after.rules.in_play]
    waiting = [after.cards[pile][0] for pile in after.rules.columns if after.unseen[pile]]
    offers = (each for each in waiting + tops if each in after.takes(target))
    if other := next(offers, ""):
        return say("offers_place", card=other)
    if under and source == "waste":
        return say("uncovers_card", card=under)
    return say("into_play", card=card)
