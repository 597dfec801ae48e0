"""Says why a move is worth making.

It reads only the visible table, so it names no unseen card. It says that something will follow
only if the line shows it.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from service.engine.cards import RANK
from service.engine.messages import Message
from service.engine.moves import Move
from service.engine.piles import HOME
from service.games.klondike.layout import CHILDREN, COLUMNS, KIND
from service.games.klondike.messages import MESSAGES
from service.games.klondike.rules import KlondikeTable

_VERBS = {"column": "move", "waste": "play", "foundation": "lower"}
_UNSEEN = ""


def explain(table: KlondikeTable, line: Sequence[Move]) -> list[Message]:
    """Explain the first move of `line`; the moves after it show what it prepares."""
    source, target, size = line[0]
    if "stock" in (source, target):
        return [_explain_drawing(table, line)]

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


class _Play(NamedTuple):
    source: str
    target: str
    card: str  # The first of those that move.


def _plays(table: KlondikeTable, line: Sequence[Move]) -> Iterator[_Play]:
    """The line without its draws and redeals."""
    piles = {name: [_UNSEEN] * table.unseen[name] + cards for name, cards in table.cards.items()}
    for source, target, size in line:
        moved = piles[source][-size:]
        del piles[source][-size:]
        if "stock" in (source, target):
            piles[target] += reversed(moved)
        else:
            piles[target] += moved
            yield _Play(source, target, moved[0])


def _next_at(pile: str, plays: Sequence[_Play]) -> _Play | None:
    return next((play for play in plays if pile in (play.source, play.target)), None)


def _explain_drawing(table: KlondikeTable, line: Sequence[Move]) -> Message:
    play = next(_plays(table, line), None)
    is_for_a_card = play is not None and play.source == "waste"
    wanted = play.card if play and is_for_a_card else _UNSEEN
    if line[0].target == "stock":
        return MESSAGES.say("redeal_to_reach" if wanted else "redeal_to_play", card=wanted)
    waste = table.cards["waste"]
    if waste and RANK[waste[-1]] == 1 and table.draw > 1 and table.redeals_left != 0:
        name = "draw_past_ace_to_reach" if wanted else "draw_past_ace"
        return MESSAGES.say(name, card=wanted, ace=waste[-1])
    if wanted:
        return MESSAGES.say("draw_to_reach", card=wanted)
    is_a_look = table.unseen["stock"] and not is_for_a_card
    return MESSAGES.say("draw_to_see" if is_a_look else "draw_to_play")


def _purpose(table: KlondikeTable, line: Sequence[Move]) -> tuple[str, str | None]:
    """The end of the sentence's key, and the other card that it names."""
    source, target, size = line[0]
    left = table.cards[source][:-size]
    first, *later = _plays(table, line)
    at_source = _next_at(source, later)
    if KIND[source] == "column" and not left and table.unseen[source]:
        return "turn_up", None
    if KIND[target] == "foundation":
        if KIND[source] == "column" and left and later and later[0].target == source:
            return "free", left[-1]
        return "build" if table.cards[target] else "start", None
    if KIND[source] != "column":
        return _purpose_of_joining_a_column(table, first, later)
    if not left:
        return "empty" if at_source else "clear", None
    goes_up = at_source == (source, HOME[left[-1]], left[-1])
    return "free_for_foundation" if goes_up else "free", left[-1]


def _purpose_of_joining_a_column(
    table: KlondikeTable, play: _Play, later: Sequence[_Play]
) -> tuple[str, str | None]:
    at_target = _next_at(play.target, later)
    if at_target and at_target.target == play.target:
        return ("make_place", at_target.card) if at_target.card else ("take_card", None)

    waiting = [table.cards[name][0] for name in COLUMNS if table.unseen[name]]
    at_source = _next_at(play.source, later)
    taken_next = at_source.card if at_source and at_source.source == play.source else _UNSEEN
    if play.source != "waste":
        if taken_next:
            return "free", taken_next
        waiting += sorted(table.reachable_cards())
        waiting += [card for name in COLUMNS for card in table.cards[name]]
    elif taken_next and table.cards["waste"][-2:-1] == [taken_next]:
        return "uncover", taken_next
    elif taken_next and not table.unseen["stock"] and taken_next not in table.reachable_cards():
        return "reach", taken_next
    if fitting := [card for card in waiting if card in CHILDREN[play.card]]:
        return "offer", fitting[0]
    return "use" if play.source == "waste" else "return", None
