"""Says what a move gave up, in the player's terms. Each sentence is a fact about seen cards."""

from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple

from service.engine.messages import Message
from service.engine.moves import Effect, Move
from service.engine.table import Position, Table


class Play(NamedTuple):
    card: str  # The first of those that move.
    source: str
    target: str
    onto: str | None
    number: int  # In its line, from 1.


def plays(table: Table, line: Sequence[Move]) -> Iterator[Play]:
    """The line without its draws and redeals. Only its last move may show a card."""
    position = Position.imagined(table)
    for number, move in enumerate(line, 1):
        source, target, size = move
        if "stock" not in (source, target):
            cards = position.table.cards
            onto = cards[target][-1] if cards[target] else None
            yield Play(cards[source][-size], source, target, onto, number)
        position.play_all([move])


def to_the_card(table: Table, line: Sequence[Move], lost: Message) -> Sequence[Move]:
    """The line as far as the move that a sentence of `what_was_lost` is about, or else whole."""
    card, other = lost.params.get("card"), lost.params.get("other")
    for play in plays(table, line):
        if (play.card, play.onto) == (other, card) if other else play.card == card:
            return line[: play.number]
    return line


def seen_effects(table: Table, line: Sequence[Move]) -> list[Effect]:
    """What the line does, until its last move would show a new card."""
    position, effects = Position.imagined(table), list[Effect]()
    for move in line:
        made = position.play(move).effects
        is_known = position.table.unseen == table.unseen
        effects += takewhile(_shows_no_card, made) if not is_known else made
    return effects


def _shows_no_card(effect: Effect) -> bool:
    return effect.type != "turn_up" and effect.source != "stock"


def what_was_lost(table: Table, move: Move, better: Sequence[Move]) -> Message | None:
    """Of what the move changed, the thing that the better line makes use of, if there is one."""
    say, wanted = table.messages.say, list(plays(table, better))
    if move.target == "stock":
        return say("lost_pass") if table.passes else None
    if move.source == "stock":
        top = table.cards.get("waste", [])[-1:]
        is_wanted = any([play.card] == top or [play.onto] == top for play in wanted)
        return say("lost_by_burying", card=top[0]) if is_wanted else None
    (made,) = plays(table, [move])
    kind = table.kinds[made.target]
    if kind == "foundation":
        child = next((play.card for play in wanted if play.onto == made.card), None)
        return say("lost_parent", card=made.card, other=child) if child else None
    others = [play for play in wanted if play.card != made.card]
    if made.onto is None:
        spaces = [pile for pile in table.kinds if table.kinds[pile] == kind]
        spaces = [pile for pile in spaces if not (table.cards[pile] or table.unseen[pile])]
        if rival := next((play.card for play in others if play.target in spaces), None):
            return say("lost_space_for", pile=made.target, other=rival)
        return say("lost_last_space" if len(spaces) == 1 else "lost_space", pile=made.target)
    same_place = (play for play in others if (play.target, play.onto) == (made.target, made.onto))
    if rival := next((play.card for play in same_place), None):
        return say("lost_place", card=made.onto, other=rival)
    return say("lost_by_burying", card=made.onto)
