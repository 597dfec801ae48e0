"""Each claim that a hint makes is checked against the moves that the hints go on to make."""

from typing import NamedTuple

import pytest

from service.engine.cards import RANK
from service.engine.moves import Move
from service.engine.piles import HOME
from service.games import VARIANTS, new_game
from service.games.klondike import Klondike
from service.games.klondike.layout import CHILDREN, KIND
from service.games.sleeping_jacks.layout import JACKS, is_bed, is_pillow, stack_size


class Turn(NamedTuple):
    move: Move
    cards: tuple
    before: dict
    after: dict
    turned_up: bool
    is_stock_seen: bool
    in_reach: set


def make(game, move):
    table = game.table
    before = {pile: list(cards) for pile, cards in table.cards.items()}
    is_klondike = "stock" in before
    is_stock_seen = is_klondike and not table.unseen["stock"]
    in_reach = table.reachable_cards() if is_klondike else set()
    game.move(*move)
    after = {pile: list(cards) for pile, cards in game.table.cards.items()}
    last = game.played[-1]
    return Turn(move, last.cards, before, after, bool(last.turned_up), is_stock_seen, in_reach)


def perfect(game):
    """Each message with the turns from its own onwards, as do the other players."""
    variant, messages, turns = game.deal.variant, [], []
    line = variant.solver.solve(game.position, lambda: False).moves
    for index, move in enumerate(line):
        messages += variant.coach.reasons(game.table, line[index:])
        turns.append(make(game, move))
    return [(message, turns[index:]) for index, message in enumerate(messages)]


def advised(game, advise):
    messages, turns = [], []
    while not game.is_over and (hint := advise(game.tables())).move:
        messages.append(hint.messages[-1])
        turns.append(make(game, hint.move))
    return [(message, turns[index:]) for index, message in enumerate(messages)]


def fair(game):
    return advised(game, game.deal.variant.coach.advise_fairly)


def rule_of_thumb(game):
    return advised(game, game.deal.variant.coach.advise)


def next_at(pile, turns):
    return next(turn for turn in turns if pile in turn.move[:2] and "stock" not in turn.move[:2])


def next_play(turns):
    return next(turn for turn in turns if "stock" not in turn.move[:2])


def is_built_on(now, later, card=None):
    turn = next_at(now.move.target, later)
    return turn.move.target == now.move.target and card in (None, turn.cards[0])


def is_taken_next(card, pile, turns):
    turn = next_at(pile, turns)
    return (turn.move.source, turn.cards[0]) == (pile, card)


def is_left_showing(card, now):
    return now.after[now.move.source][-1] == card


def klondike_claim(key, said, now, later):
    source, target, _ = now.move
    other = said.get("other")
    if "ace" in said and not (now.before["waste"][-1] == said["ace"] and RANK[said["ace"]] == 1):
        return False
    match key.partition("_to_")[::2]:
        case "draw_past_ace", "":
            return source == "stock"
        case _, "see":
            return not now.is_stock_seen
        case _, "play":
            return next_play(later).move.source == "waste"
        case (("draw" | "redeal" | "draw_past_ace"), "reach"):
            turn = next_play(later)
            return (turn.move.source, turn.cards) == ("waste", (said["card"],))
        case _, "reach":
            return other not in now.in_reach and is_taken_next(other, "waste", later)
        case _, "turn_up":
            return now.turned_up and said["pile"] == source
        case _, "empty":
            return not now.after[source] and RANK[next_at(source, later).cards[0]] == 13
        case _, "clear":
            return not now.after[source]
        case "move_up", "free":
            return is_left_showing(other, now) and next_play(later).move.target == source
        case "move", "free":
            return is_left_showing(other, now)
        case _, "free" | "uncover":
            return is_left_showing(other, now) and is_taken_next(other, source, later)
        case _, "free_for_foundation":
            turn = next_at(source, later)
            return (turn.cards, turn.move.target) == ((other,), HOME[other])
        case _, ("start" | "build") as purpose:
            return target == HOME[said["card"]] and (purpose == "build") == bool(now.before[target])
        case _, "make_place" | "take_card":
            return is_built_on(now, later, other)
        case _, "offer":
            return other in CHILDREN[said["card"]] and other not in now.after[HOME[other]]
        case _, "use" | "return":
            return KIND[target] == "column"
    raise AssertionError(f"{key} has no check")


def jacks_claim(key, said, now, later):
    source, target, _ = now.move
    pile = now.after[target]
    stays = all(turn.after[target][: len(pile)] == pile for turn in later)
    match key.partition("_to_")[2]:
        case "tuck_in":
            return is_bed(pile)
        case "make_pillow":
            return pile[-1] == now.cards[0][0] + "P" and not is_pillow(now.cards[0])
        case "gather":
            return pile[-1][0] == said["rank"] and stack_size(pile) > stack_size(now.before[source])
        case "put_to_bed":
            return len(pile) == 2 and is_pillow(pile[0]) and pile[1] in JACKS and stays
        case "start_bed":
            return len(pile) == 1 and is_pillow(pile[0]) and stays
        case "make_place":
            return is_built_on(now, later)
        case "leave_hand":
            return source == "hand"
        case "uncover":
            return is_left_showing(said["other"], now)
        case "empty":
            return said["pile"] == source and not now.after[source]
    raise AssertionError(f"{key} has no check")


def purposes_checked(claim, hints):
    purposes = set()
    for message, (now, *later) in hints:
        key = message.key.partition(".")[2]
        assert claim(key, message.params, now, later), (message.text, now.move)
        purposes.add(key.partition("_to_")[2] or key)
    return purposes


ALWAYS = {"play", "turn_up", "start", "build", "use"}
PLANNED = {"reach", "empty", "make_place", "uncover", "free_for_foundation"}


@pytest.mark.parametrize(
    ("player", "expected"),
    [
        (perfect, ALWAYS | PLANNED | {"take_card", "free"}),
        (fair, ALWAYS - {"play"} | PLANNED | {"see"}),
        (rule_of_thumb, ALWAYS | {"see", "offer"}),
    ],
)
def test_klondike_claims_come_true(player, expected, monkeypatch):
    monkeypatch.setattr(Klondike.coach, "positions", 3000)
    setups = [{}, {"draw": 1}, {"passes": 3}, {"scoring": "vegas"}]
    games = [new_game("klondike", seed=seed, options=each) for each in setups for seed in (1, 2, 5)]
    hints = [hint for game in games for hint in player(game)]
    Klondike.coach.estimates.cache_clear()
    assert purposes_checked(klondike_claim, hints) >= expected


def looking_ahead(game):
    """The adviser sees only a few moves ahead, so each claim is held to those."""
    hints = []
    while not game.is_over and (line := game.deal.variant.coach.rule_of_thumb(game.tables())[1]):
        (message,) = game.deal.variant.coach.advise_fairly(game.tables()).messages
        twin = new_game("sleeping-jacks", deck=game.deal.deck, options=game.deal.options)
        for move in game.history.moves:
            twin.move(*move)
        hints.append((message, [make(twin, move) for move in line]))
        game.move(*line[0])
    return hints


@pytest.mark.parametrize("player", [perfect, looking_ahead])
def test_sleeping_jacks_claims_come_true(player):
    games = [new_game("sleeping-jacks", seed=n, options={"hard": n > 3}) for n in range(1, 7)]
    purposes = purposes_checked(jacks_claim, [hint for game in games for hint in player(game)])
    assert purposes >= {"gather", "make_pillow", "make_place", "uncover", "empty", "start_bed"}


def freecell_turns(table, line):
    """The line replayed on plain lists, with no help from the rules."""
    piles, turns = table.cards, []
    for source, target, size in line:
        cards = piles[source][-size:]
        after = piles | {source: piles[source][:-size], target: piles[target] + cards}
        turns.append(Turn(Move(source, target, size), cards, piles, after, False, False, set()))
        piles = after
    return turns


def freecell_move_claim(key, said, now):
    _, target, size = now.move
    kind = {"send_up": HOME[now.cards[0]], "to_cell": "cell"}.get(key, "column")
    return (
        said["card"] == now.cards[0]
        and target.startswith(kind)
        and key.startswith("run") == (size > 1)
        and said.get("pile", target) == target
        and (key == "send_up" or "".join(now.before[target][-1:]) == said.get("onto", ""))
    )


def freecell_point_claim(key, said, now, later):
    source, card = now.move.source, said.get("card")
    left = now.after[source]
    use = next((turn for turn in later if turn.cards[0] == card), None)
    match key:
        case "is_safe":
            # Each card that could lie on it can go up instead, and so on down.
            def is_spare(card):
                is_up_next = len(now.before[HOME[card]]) >= RANK[card] - 1
                is_up = card in now.before[HOME[card]]
                return is_up or (is_up_next and all(map(is_spare, CHILDREN[card])))

            return is_spare(now.cards[0])
        case "lets_up" | "digs":
            depth = len(left) - left.index(card)
            return (depth == 1) == (key == "lets_up") and use.move.target == HOME[card]
        case "clears":
            return said["pile"] == source and left and any(not t.after[source] for t in later)
        case "builds":
            is_prepared = card in left or said["onto"] in (*left, now.cards[-1])
            ends = [(t.cards[0], *t.before[t.move.target][-1:]) for t in later]
            return is_prepared and (card, said["onto"]) in ends
        case "makes_room":
            turn = next(
                t for t in later if (t.cards[0], len(t.cards)) == (card, int(said["number"]))
            )
            empty = {pile for pile, cards in turn.before.items() if not cards} - {turn.move.target}
            cells, columns = (
                sum(kind in p for p in empty - {source}) for kind in ("cell", "column")
            )
            return not left and source in empty and len(turn.cards) > (cells + 1) * 2**columns
        case "empties_for":
            return said["pile"] == source and not left and next_at(source, later).cards[0] == card
        case "empties" | "frees_cell":
            return not left and said.get("pile", "cell") in source
        case "uncovers":
            return is_left_showing(card, now)
    raise AssertionError(f"{key} has no check")


def freecell_lines():
    """Each table of some wins and of some play by rule of thumb, with the line ahead of it."""
    for seed in range(8):
        game = new_game("freecell", seed=seed)
        line = game.deal.variant.solver.solve(game.position, lambda: False).moves
        yield from ((game.deal.after(line[:n]).table, line[n:]) for n in range(len(line)))
        while seed < 3 and (line := game.deal.variant.coach.rule_of_thumb(game.tables())[1]):
            yield game.table, line
            game.move(*line[0])


def test_freecell_claims_come_true():
    variant, keys = VARIANTS["freecell"], set()
    for table, line in freecell_lines():
        (now, *later), messages = freecell_turns(table, line), variant.coach.reasons(table, line)
        move, point = (message.key.removeprefix("freecell.") for message in messages)
        assert freecell_move_claim(move, messages[0].params, now), messages
        assert freecell_point_claim(point, messages[1].params, now, later), messages
        keys |= {message.key for message in messages}
    refusals = {"freecell.cell_taken", "freecell.no_room", "freecell.no_room_one"}
    assert keys == variant.messages.templates.keys() - refusals
