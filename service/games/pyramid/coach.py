"""Pyramid's coach: why a move is worth making, and what a fault gave up."""

from collections.abc import Iterator, Sequence
from functools import cache

from service.engine.cards import FULL_PACK, RANK
from service.engine.messages import Message
from service.engine.moves import Move
from service.engine.places_coach import PlacesCoach
from service.engine.table import Position
from service.games.pyramid.rules import PyramidTable


class PyramidCoach(PlacesCoach[PyramidTable]):
    for_the_whole_win = ("pyramid.draw_not_to_strand", "pyramid.lost_last_partner")
    positions, batch = 100_000, 32
    slope_and_offset = (0.97, 0.64)

    def explain(self, table: PyramidTable, line: Sequence[Move]) -> list[Message]:
        if "stock" in line[0][:2]:
            return [_for_the_stock(table, line)]
        say, cards, (source, target, _) = table.messages.say, table.cards, line[0]
        kind = "king" if target == "foundation" else "pair"
        names = {"card": cards[source][-1], "partner": "".join(cards[target][-1:])}
        if "pyramid1" in (source, target):
            return [say(f"{kind}_to_win", **names)]
        freed = [cards[place][0] for place in table.freed_by(source, target)]
        if "waste" in (source, target):
            freed += cards["waste"][-2:-1]
        if kind == "pair" and len(pairs := list(_pairs(table, line))) > 1:
            for other, partner in (pairs[1], pairs[1][::-1]):
                if other in freed:
                    return [say("pair_to_use", **names, other=other, next=partner)]
        if freed:
            return [say(f"{kind}_to_free", **names, other=freed[0])]
        if kind == "pair" and (under := [*table.beneath[source], *table.beneath[target]]):
            return [say("pair_to_dig", **names, other=cards[under[0]][0])]
        return [say("king" if kind == "king" else "pair_to_thin", **names)]

    def what_was_lost(
        self, table: PyramidTable, move: Move, better: Sequence[Move]
    ) -> Message | None:
        say, cards = table.messages.say, table.cards
        if move.target == "stock":
            return say("lost_pass")
        if move.source == "stock":  # The hand's card is still free on the waste.
            return say("lost_by_burying", card=cards["waste"][-1]) if cards["waste"] else None
        if stranded := _stranded_by(table, move):
            return say("lost_last_partner", card=stranded)
        used = [cards[pile][-1] for pile in move[:2] if pile != "foundation"]
        rivals = [*_pairs(table, better)]
        rivals += [(card, other) for card in used for other in _partners_in_pyramid(table, card)]
        for pair in rivals:
            for card, other in (pair, pair[::-1]):
                if card in used and other not in used:
                    return say("lost_partner", card=card, other=other)
        return None


def _for_the_stock(table: PyramidTable, line: Sequence[Move]) -> Message:
    say, kind = table.messages.say, "draw" if line[0].source == "stock" else "redeal"
    if pair := next(_pairs(table, line), None):
        return say(f"{kind}_to_pair", card=pair[0], partner=pair[1])
    moves = [move for move in table.transfers() if move.target != "foundation"]
    if kind == "redeal" or not moves:
        return say(kind)
    move = max(moves, key=table.appeal)
    card, partner = (table.cards[pile][-1] for pile in move[:2])
    if other := _stranded_by(table, move):
        return say("draw_not_to_strand", card=card, partner=partner, other=other)
    for kept in (card, partner):
        if rivals := sorted({*_partners_in_pyramid(table, kept)} - {card, partner}):
            return say("draw_and_save", card=kept, other=rivals[0])
    known = table.cards["stock"]
    return say("draw_to_reach", card=known[-1]) if known else say("draw_to_see")


def _pairs(table: PyramidTable, line: Sequence[Move]) -> Iterator[tuple[str, str]]:
    """Those that the line makes before it shows a new card."""
    position = Position.imagined(table)
    for move in line:
        if position.table.unseen != table.unseen:
            return
        if not {"stock", "foundation"} & {*move[:2]}:
            yield position.table.cards[move.source][-1], position.table.cards[move.target][-1]
        position.play_all([move])


@cache
def _is_over(place: str, other: str) -> bool:
    return any(under == other or _is_over(under, other) for under in PyramidTable.beneath[place])


def _partners_in_pyramid(table: PyramidTable, card: str) -> list[str]:
    """Those that lie neither over the card nor under it."""
    places = {table.cards[place][0]: place for place in table.covers if table.cards[place]}
    own = places.get(card, "hand")
    return [
        other
        for other, place in places.items()
        if RANK[card] + RANK[other] == 13 and not (_is_over(own, place) or _is_over(place, own))
    ]


def _stranded_by(table: PyramidTable, move: Move) -> str | None:
    """A card of the pyramid whose last possible partner the move removes."""
    used = {table.cards[pile][-1] for pile in move[:2] if pile != "foundation"}
    in_pyramid = [card for place in table.covers for card in table.cards[place]]
    talon = set(FULL_PACK) - {*in_pyramid, *table.cards["foundation"]}
    for card in in_pyramid:
        partners = {other for other in talon if RANK[card] + RANK[other] == 13}
        partners.update(_partners_in_pyramid(table, card))
        if card not in used and partners and partners <= used:
            return card
    return None
