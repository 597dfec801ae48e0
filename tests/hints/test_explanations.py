"""Each claim that a hint makes is checked against the moves that the hints go on to make."""

from contextlib import suppress
from random import Random

import pytest

from service.engine.errors import InvalidInput
from service.engine.explain import explain
from service.engine.messages import _HINTS
from service.engine.solver import never
from service.games import VARIANTS, new_game
from service.games.sleeping_jacks.layout import JACKS, is_bed, is_pillow, stack_size
from tests.support.claims import check_hint, turn
from tests.support.definitions import endgame, random_game, random_variant


def along(position, line, reasons):
    """Each hint's messages with the turns from its own onwards, as the players below give."""
    position = position.copy()
    turns = [turn(position, move) for move in line]
    return [(reasons(each.before, line[n:]), turns[n:]) for n, each in enumerate(turns)]


def perfect(game):
    variant = game.deal.variant
    line = variant.solver.solve(game.position, never).moves
    return along(game.position, line, variant.coach.reasons)


def fair(game):
    hints, turns = [], []
    while not game.is_over and (hint := game.deal.variant.coach.advise_fairly(game.tables())).move:
        hints.append([said for said in hint.messages if said.key != "game.unwinnable"])
        turns.append(turn(game.position.copy(), hint.move))
        game.move(hint.move)
    return [(messages, turns[n:]) for n, messages in enumerate(hints)]


def rule_of_thumb(game):
    """The adviser sees only a few moves ahead, so each claim is held to those."""
    coach, hints = game.deal.variant.coach, []
    while not game.is_over and (line := coach.rule_of_thumb(game.tables())[1]):
        hints += along(game.position, line, coach.reasons)[:1]
        game.move(line[0])
    return hints


def at_random(position, chance):
    """It likes progress, and the piles that it has just used, so that its moves have aims."""
    end, line = position.copy(), []
    while len(line) < 30 and (moves := end.table.legal_moves()):
        near = [move for move in moves if line and {*move[:2]} & {*line[-1][:2]}]
        onward = [move for move in moves if end.table.is_progress(move)]
        line.append(chance.choice(chance.choice([moves, near, onward]) or moves))
        end.play(line[-1])
    return along(position, line, explain)


def checked(hints):
    return {name for hint in hints for name in check_hint(*hint)}


ALWAYS = {"turns_up_card", "is_safe", "cards_left", "draw_to_see", "draw_to_reach"}
PLANNED = {"aims_to_build", "space_for", "lets_up"}


@pytest.mark.parametrize(
    ("player", "expected"),
    [
        (perfect, ALWAYS - {"draw_to_see"} | PLANNED | {"draw_to_play", "makes_place"}),
        (fair, ALWAYS | PLANNED | {"brings_in_reach"}),
        (rule_of_thumb, ALWAYS | {"offers_place"}),
    ],
)
def test_klondike_claims_come_true(player, expected, monkeypatch):
    coach = VARIANTS["klondike"].coach
    monkeypatch.setattr(coach, "positions", 3000)
    setups = [{}, {"draw": 1}, {"passes": 3}, {"scoring": "vegas"}]
    games = [new_game("klondike", seed=seed, options=each) for each in setups for seed in (1, 2, 5)]
    hints = [hint for game in games for hint in player(game)]
    coach.estimates.cache_clear()
    assert checked(hints) >= expected


def test_freecell_claims_come_true():
    games = [new_game("freecell", seed=seed) for seed in ("c0", *range(6))]
    hints = [hint for game in games for hint in perfect(game)]
    hints += rule_of_thumb(new_game("freecell", seed=0))
    assert checked(hints) >= {"lets_up", "digs", "makes_room", "aims_to_empty", "wins"}


def test_every_sentence_is_true_in_any_game_of_columns():
    spider = new_game("spider", seed=1)
    win = spider.deal.variant.solver.solve(spider.position, never).moves
    names = checked(along(spider.position, win, explain))
    for seed in (*range(100), 152, 219, 314, 441):  # The last four have rare sentences.
        chance = Random(seed)
        names |= checked(at_random(random_game(seed).position, chance))
        with suppress(InvalidInput):
            end = endgame(random_variant(seed), chance, chance.choice((3, 8)))
            names |= checked(at_random(end, chance))
    assert names == _HINTS.keys()


def jacks_claim(key, said, now, later):
    source, target, card = now.source, now.target, now.cards[0]
    pile, left = now.after.cards[target], now.after.cards[source]
    stays = all(each.after.cards[target][: len(pile)] == pile for each in later)
    match key.partition("_to_")[2]:
        case "tuck_in":
            return is_bed(pile)
        case "make_pillow":
            return pile[-1] == card[0] + "P" and not is_pillow(card)
        case "gather":
            is_more = stack_size(pile) > stack_size(now.before.cards[source])
            return pile[-1][0] == said["rank"] and is_more
        case "put_to_bed":
            return len(pile) == 2 and is_pillow(pile[0]) and pile[1] in JACKS and stays
        case "start_bed":
            return len(pile) == 1 and is_pillow(pile[0]) and stays
        case "make_place":
            return next(t for t in later if target in (t.source, t.target)).target == target
        case "leave_hand":
            return source == "hand"
        case "uncover":
            return left[-1] == said["other"]
        case "empty":
            return said["pile"] == source and not left
    raise AssertionError(f"{key} has no check")


@pytest.mark.parametrize("player", [perfect, rule_of_thumb])
def test_sleeping_jacks_claims_come_true(player):
    games = [new_game("sleeping-jacks", seed=n, options={"hard": n > 3}) for n in (1, 2, 5)]
    purposes = set()
    for (message,), (now, *later) in (hint for game in games for hint in player(game)):
        assert jacks_claim(message.key, message.params, now, later), message.text
        purposes.add(message.key.partition("_to_")[2])
    assert purposes >= {"gather", "make_pillow", "make_place", "uncover", "empty", "start_bed"}
