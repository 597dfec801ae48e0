"""TriPeaks' coach: why a move is worth making, and what a fault gave up."""

from collections.abc import Sequence
from itertools import groupby, takewhile

from service.engine.cards import FULL_PACK, RANK
from service.engine.messages import Message
from service.engine.moves import Move
from service.engine.places_coach import PlacesCoach
from service.games.tripeaks.rules import PEAK_POINTS, TriPeaksTable


class TriPeaksCoach(PlacesCoach[TriPeaksTable]):
    positions, batch = 120_000, 128
    caution = 8
    slope_and_offset = (1.12, 0.3)

    def explain(self, table: TriPeaksTable, line: Sequence[Move]) -> list[Message]:
        say, cards, place = table.messages.say, table.cards, line[0].source
        if place == "stock":
            return [_for_a_draw(table, line)]
        card, free = cards[place][0], table.free_cards()
        run = [free[move.source] for move in takewhile(lambda move: move.source in free, line)]
        if table.places_left() == 1:
            return [say("take_to_win", card=card)]
        if len(run) > 1:
            return [say("take_for_run", card=card, number=len(run), other=run[-1])]
        if not table.beneath[place]:
            return [say("take_peak", card=card, number=PEAK_POINTS)]
        if turned := table.freed_by(place):
            return [say("take_to_turn", card=card, number=len(turned))]
        return [say("take_to_dig", card=card, pile=table.beneath[place][0])]

    def what_was_lost(self, table: TriPeaksTable, move: Move, better: Sequence[Move]) -> Message:
        say, cards = table.messages.say, table.cards
        if better[0].source == "stock":
            return say("lost_link", card=cards[move.source][0])
        return say("lost_top", top=cards["waste"][-1], card=cards[better[0].source][0])


def _for_a_draw(table: TriPeaksTable, line: Sequence[Move]) -> Message:
    """If a card could be taken instead, what it is kept for."""
    say, waste = table.messages.say, table.cards["waste"]
    kept = {move.source: table.cards[move.source][0] for move in table.transfers()}
    if not kept:
        return say("draw", top=waste[-1])
    for _, moves in groupby(line, lambda move: move.source == "stock"):
        run = [move.source for move in moves]
        if len(run) > 1 and (place := next((each for each in run if each in kept), None)):
            return say("draw_for_run", card=kept[place], number=len(run))
    to_come = [RANK[card] for card in FULL_PACK if card not in waste]
    for card in kept.values():
        if (fitting := sum((rank - RANK[card]) % 13 in (1, 12) for rank in to_come)) > 1:
            return say("draw_for_link", card=card, number=fitting)
    return say("draw_to_see")
