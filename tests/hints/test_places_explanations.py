"""Each sentence that Pyramid and TriPeaks say of a move, checked by playing the moves."""

import random
from itertools import chain, combinations

import pytest

from service.engine.cards import FULL_PACK, RANK
from service.engine.solver import never
from service.games import VARIANTS, new_game
from tests.support.places import GAMES, after

PYRAMID = [f"pyramid{n}" for n in range(1, 29)]
# Each place's row, and its number in that row.
SEATS = dict(zip(PYRAMID, ((row, n) for row in range(7) for n in range(row + 1)), strict=True))


def lies_under(place, other):
    (row, seat), (other_row, other_seat) = SEATS[place], SEATS[other]
    return row < other_row and 0 <= other_seat - seat <= other_row - row


def pile_of(table, card):
    return next((pile for pile, cards in table.cards.items() if card in cards), "stock")


def free(table):
    left = [place for place in PYRAMID if table.cards[place]]
    piles = [place for place in left if not any(lies_under(place, other) for other in left)]
    return {card for pile in (*piles, "hand", "waste") for card in table.cards[pile][-1:]}


def partners(table, card):
    """The cards that it could ever pair with."""
    own, found = pile_of(table, card), set()
    for other in (other for other in FULL_PACK if RANK[other] + RANK[card] == 13):
        pile = pile_of(table, other)
        overlaps = {own, pile} <= {*PYRAMID} and (lies_under(own, pile) or lies_under(pile, own))
        found |= set() if overlaps or pile == "foundation" else {other}
    return found


def removals(position, line):
    """The cards that each move takes out of play."""
    position = position.copy()
    for move in line:
        effects = position.play(move).effects
        is_removal = "stock" not in move[:2]
        yield {effect.cards[0] for effect in effects if is_removal and effect.source != "stock"}


def pyramid_claim(name, said, position, line):
    table, end = position.table, after(position, line[0]).table
    gone, *later = removals(position, line)
    named, other = {said.get("card"), said.get("partner")} - {None}, said.get("other")
    pairs = [{*two} for two in combinations(free(table), 2) if sum(map(RANK.get, two)) == 13]
    if name.startswith(("king", "pair")) and gone != named:
        return False
    if name.startswith(("draw", "redeal")) and (line[0].target == "stock") != ("redeal" in name):
        return False
    match name.removeprefix("king_").removeprefix("pair_"):
        case "king":
            return said["card"][0] == "K"
        case "to_win":
            return end.is_won()
        case "to_free":
            return other in free(end) - free(table)
        case "to_use":
            return other in free(end) - free(table) and {other, said["next"]} in later
        case "to_dig":
            covers = {pile_of(table, card) for card in gone} & {*PYRAMID}
            is_under = any(lies_under(pile_of(table, other), cover) for cover in covers)
            return is_under and other not in free(end)
        case "to_thin":
            return {pile_of(table, card) for card in gone} == {"hand", "waste"}
        case "draw_to_pair" | "redeal_to_pair":
            return named == next(cards for cards in later if len(cards) == 2)
        case "draw_not_to_strand":
            return named in pairs and other not in named and set() < partners(table, other) <= named
        case "draw_and_save":
            could_go = any(said["card"] in pair and other not in pair for pair in pairs)
            is_waiting = pile_of(table, other) in PYRAMID
            return could_go and is_waiting and other in partners(table, said["card"])
        case "draw_to_see":
            return end.unseen != table.unseen
        case "draw_to_reach":
            return end.cards["hand"] == [said["card"]]
        case "draw":
            return not pairs
        case "redeal":
            return True
        case "lost_last_partner":
            return partners(table, said["card"]) and not partners(end, said["card"])
        case "lost_partner":
            return said["card"] in gone and other in partners(table, said["card"]) - gone
        case "lost_by_burying":
            return said["card"] in free(table) - free(end)
        case "lost_pass":
            return end.redeals_left < table.redeals_left


def tripeaks_claim(name, said, position, line):
    table, end = position.table, after(position, line[0]).table
    taken = next(removals(position, line)) & {*table.cards[line[0].source]}
    top, card, number = table.cards["waste"][-1], said.get("card"), int(said.get("number", 0))
    showing = [cards[0] for pile, cards in table.cards.items() if "peak" in pile and cards]
    fitting = [each for each in showing if abs(RANK[each] - RANK[top]) in (1, 12)]
    if name.startswith("take") and taken != {card}:
        return False
    match name.removesuffix("_one"):
        case "take_to_win":
            return end.is_won()
        case "take_for_run":
            waste = after(position, *line[:number]).table.cards["waste"]
            return {*waste[-number:]} <= {*showing} and waste[-1] == said["other"]
        case "take_peak":
            return end.score - table.score == end.streak + number
        case "take_to_turn":
            return sum(table.unseen.values()) - sum(end.unseen.values()) == (number or 1)
        case "take_to_dig":
            is_cover = line[0].source in VARIANTS["tripeaks"].covers[said["pile"]]
            return is_cover and end.unseen[said["pile"]]
        case "draw":
            return not taken and not fitting and said["top"] == top
        case "draw_for_run":
            for move in line:
                position = after(position, move)
                if position.table.streak and card in position.table.cards["waste"]:
                    longest = position.table.streak
                elif card in position.table.cards["waste"]:
                    break
            return not taken and card in fitting and longest == number
        case "draw_for_link":
            to_come = [*showing, *chain(*position.unseen_cards.values())]
            links = [each for each in to_come if abs(RANK[each] - RANK[card]) in (1, 12)]
            return not taken and card in fitting and len(links) == number
        case "draw_to_see":
            return not taken
        case "lost_top":
            return said["top"] == top and card in fitting and card not in taken
        case "lost_link":
            return taken == {card}


def sayings(variant, seed):
    """Along a win: its lines, every other move alone, and what each of those would give up."""
    rules, position = VARIANTS[variant], new_game(variant, seed=seed).position
    _, steps = rules.solver.search(position, never, attempts=2)
    win, chooser = rules.solver.real_moves(position, steps), random.Random(seed)
    for index, move in enumerate(win):
        table = position.table
        yield *rules.coach.reasons(table, win[index:]), position, win[index:]
        other = chooser.choice(table.legal_moves())
        yield *rules.coach.reasons(table, [other]), position, [other]
        better = rules.coach.to_its_point(table, win[index:])
        if {*other[:2]} != {*move[:2]} and (
            lost := rules.coach.what_was_lost(table, other, better)
        ):
            yield lost, position, [other]
        position.play(move)


@pytest.mark.parametrize("variant", GAMES)
def test_every_claim_is_true_and_names_no_unseen_card(variant):
    claim, keys = {"pyramid": pyramid_claim, "tripeaks": tripeaks_claim}[variant], set()
    for seed in range(25):
        for (key, said, text), position, line in sayings(variant, seed):
            assert claim(key.partition(".")[2], said, position, line), (seed, text)
            unseen = {card for cards in position.unseen_cards.values() for card in cards}
            assert not unseen & {*said.values()}, (seed, text)
            keys.add(key)
    kinds = ("king", "pair", "take", "draw", "redeal", "lost")
    written = {
        key for key in VARIANTS[variant].messages.templates if key.split(".")[1].startswith(kinds)
    }
    assert written - keys <= {"pyramid.king_alone"}  # A refusal.
