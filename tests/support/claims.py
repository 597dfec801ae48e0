"""Checks what a hint says in a game of columns, against what the real cards go on to do."""

from itertools import chain
from typing import NamedTuple

from service.engine.errors import IllegalMove
from service.engine.moves import Move


class Turn(NamedTuple):
    source: str
    target: str
    cards: tuple  # Those that moved.
    onto: str
    before: object  # Tables.
    after: object


def turn(position, move):
    """Makes the move."""
    before, onto = position.table.copy(), top(position.table, move.target)
    cards = position.play(move).cards
    return Turn(move.source, move.target, cards, onto, before, position.table.copy())


def top(table, pile):
    return "".join(table.cards.get(pile, [])[-1:])


def goes_up(turn):
    return turn.before.kinds.get(turn.target) == "foundation"


def height(table, pile):
    return len(table.cards[pile]) + table.unseen[pile]


def founded(table):
    return sum(len(cards) for pile, cards in table.cards.items() if pile in table.rules.foundations)


def can_go_up(table, card):
    moves = [m for m in table.legal_moves() if table.kinds.get(m.target) == "foundation"]
    return card in [top(table, move.source) for move in moves if move.source != "stock"]


def is_spare(table, card):
    """Each copy of it is up or could go up, and so for whatever could lie on one that is not."""
    rules = table.rules
    homes = [table.cards[pile] for pile in rules.homes[card[1]]]
    if all(card in home for home in homes):
        return True
    is_due = all(len(home) >= rules.height[card] - 1 for home in homes)
    return is_due and all(is_spare(table, c) for c in rules.builds["column1"].takes[card])


def drawn_cards(table):
    """Those that turning the stock, and nothing else, puts on top of the waste."""
    found = {top(table, "waste")}
    for _ in range(2 * (table.stock_size + len(table.cards["waste"])) + 2):
        if move := table.stock_move():
            found.add(top(table := table.after(move), "waste"))
    return found


def is_refused(table, move):
    try:
        table.check(move)
    except IllegalMove:
        return True
    return False


def move_is_true(name, said, now):
    landing = "onto" if now.onto else "to_space"
    if now.before.kinds[now.target] != "column":
        landing = "to"
    facts = {"card": now.cards[0], "pile": now.source, "target": now.target, "onto": now.onto}
    is_its_name = name == f"{'cards' if now.cards[1:] else 'card'}_{landing}"
    return is_its_name and said.items() <= facts.items()


def stock_is_true(name, said, now, later):
    before, after = now.before, now.after
    taken = next((t.cards[0] for t in later if t.source == "waste" and t.target != "stock"), None)
    if name.startswith("redeal") != (now.target == "stock"):
        return False
    match name:
        case "deal_row":
            return now.target == "columns"
        case "draw_as_stuck":
            tops = [top(before, pile) for pile in before.rules.in_play]
            return said["top"] == now.onto and not any(can_go_up(before, c) for c in tops if c)
        case "draw_to_see":
            return after.unseen["stock"] < before.unseen["stock"]
        case "draw_to_play":
            return taken is not None
        case "draw_to_reach" | "redeal_to_reach":
            return said["card"] in (taken, top(after, now.target))
        case "redeal_to_see":
            return True
        case "would_regroup":
            is_regrouped = before.draw > 1 and before.redeals_left != 0
            return said["card"] == now.onto and can_go_up(before, now.onto) and is_regrouped
    raise AssertionError(f"{name} has no check")


def point_is_true(name, said, now, later):
    before, after, source = now.before, now.after, now.source
    card, pile, left = said.get("card"), said.get("pile"), after.cards[source]
    number = int(said.get("number", 1))
    plays = [each for each in later if "stock" not in (each.source, each.target)]
    at_source = [each for each in plays if source in (each.source, each.target)]
    if pile not in (None, source):
        return False
    match name.removesuffix("_one"):
        case "wins":
            return after.is_won()
        case "run_leaves":
            return founded(after) - founded(before) >= 13
        case "turns_up_card":
            return after.unseen[pile] == before.unseen[pile] - 1
        case "refills":
            return left == [card] == before.cards["reserve"][-1:]
        case "is_safe":
            children = before.rules.builds["column1"].takes[now.cards[0]]
            return goes_up(now) and all(is_spare(after, child) for child in children)
        case "lets_up":
            return can_go_up(after, card) and any(t.cards == (card,) and goes_up(t) for t in plays)
        case "digs":
            return card in left and any(t.cards == (card,) and goes_up(t) for t in at_source)
        case "aims_to_build":
            # One of the two was under the card, or else it is the card, and new to the columns.
            brought = () if before.kinds[source] == "column" else now.cards
            is_provided = card in left or said["onto"] in (*left, *brought)
            return is_provided and any((t.cards[0], t.onto) == (card, said["onto"]) for t in plays)
        case "aims_to_turn_up":
            return any(t.after.unseen[pile] < before.unseen[pile] for t in at_source)
        case "aims_to_empty":
            return left and any(not height(t.after, pile) for t in at_source)
        case "makes_place":
            return any((t.target, t.onto) == (now.target, now.cards[-1]) for t in plays)
        case "makes_room":
            use = next(t for t in plays if t.cards[0] == card and len(t.cards) == number)
            (crowded := use.before.copy()).cards[source].append(now.cards[0])
            move = Move(use.source, use.target, len(use.cards))
            return not left and not use.before.cards[source] and is_refused(crowded, move)
        case "space_for":
            return not left and (at_source[0].target, at_source[0].cards[0]) == (pile, card)
        case "brings_in_reach":
            is_new = card in drawn_cards(after) - drawn_cards(before)
            return is_new and any(t.cards == (card,) for t in at_source)
        case "empties_pile":
            return not height(after, pile)
        case "cards_left":
            spare = ("stock",) if before.definition.stock_to == "foundation" else ()
            piles = after.kinds.keys() - {*after.rules.foundations, *spare}
            return sum(height(after, each) for each in piles) == number
        case "lets_deal":
            deals = [any(m.source == "stock" for m in t.legal_moves()) for t in (before, after)]
            return not now.onto and deals == [False, True]
        case "uncovers_card":
            return card == top(after, source) == before.cards[source][-len(now.cards) - 1]
        case "offers_place":
            is_out = card in chain(*(after.cards[each] for each in after.rules.in_play))
            return is_out and (now.cards[-1], card) in after.rules.builds[now.target].pairs
        case "into_play":
            return (card,) == now.cards and before.kinds[source] not in ("column", "cell")
    raise AssertionError(f"{name} has no check")


def check_hint(messages, turns):
    """The hint is for the first turn. Returns the names of its sentences."""
    now, *later = turns
    names = [message.key.removeprefix("game.") for message in messages]
    told = [(name, message.params) for name, message in zip(names, messages, strict=True)]
    words = " ".join(message.text for message in messages)
    if "stock" in (now.source, now.target):
        assert all(stock_is_true(*each, now, later) for each in told), words
    else:
        move, point = told
        assert move_is_true(*move, now), words
        assert point_is_true(*point, now, later), words
    named = {said.get(param) for _, said in told for param in ("card", "onto", "top")}
    assert named - {None} <= {*chain(*now.before.cards.values())}, words
    return names
