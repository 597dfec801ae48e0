"""Pyramid and TriPeaks positions from elsewhere."""

import json
import random
from collections import Counter
from importlib import import_module

import pytest

from service.engine.errors import InvalidInput
from service.engine.given import GivenPile
from service.games import VARIANTS, new_game
from service.hints.analysis import Budget
from service.hints.positions import advise, read_puzzle
from tests.support.commands import invoke
from tests.support.places import GAMES, after, laid_out
from tests.support.player import deal, ok

each_game = pytest.mark.parametrize("variant", GAMES)


@each_game
def test_a_pasted_list_is_dealt_and_solved(player, variant):
    game = new_game(variant, seed=1)
    text = ",\n".join(game.deal.deck).replace("T", "10").lower()
    reply = ok(player.get(deal(player, variant, deal_text=text)))
    assert [tuple(pile["cards"]) for pile in reply["piles"]] == [p.cards for p in game.piles()]

    advice = ok(player.post("/v2/analysis", json={"variant": variant, "piles": reply["piles"]}))
    assert (advice["verdict"], advice["moves"][0] in reply["legal_moves"]) == ("unknown", True)

    solved = invoke("solve", "--variant", variant, "--json", "--seconds", 60, "-", stdin=text)
    for move in json.loads(solved.stdout)["moves"]:
        game.move(move["from"], move["to"], move["count"])
    assert game.status == "won"


def test_a_tripeaks_challenge_ranks_by_score(player):
    body = {"variant": "tripeaks", "rank_by": "score"}
    assert ok(player.post("/v2/challenges", json=body))["rank_by"] == "score"


@pytest.mark.parametrize(
    ("piles", "cause"),
    [
        ({"pyramid2": "KC"}, "pyramid1 is empty, but a card still lies on it"),
        ({"pyramid1": "6C 7C"}, "pyramid1 has 2 cards"),
        ({"pyramid1": "KC", "hand": "6C 7C"}, "hand has 2 cards"),
        ({"pyramid1": "KC", "stock": "KD"}, "The hand is empty"),
        ({"pyramid1": "6C"}, "more 7s than 6s"),
        ({"waste": " ".join(rank + suit for rank in "A2367JQ" for suit in "CDHS")}, "at most 24"),
    ],
)
def test_a_position_that_could_not_arise_is_refused(piles, cause):
    with pytest.raises(InvalidInput, match=cause):
        laid_out("pyramid", **piles)


def tampered(variant, chooser):
    """The piles of a game in progress, with a few cards moved, swapped or turned over."""
    game = new_game(variant, seed=chooser.random())
    for _ in range(chooser.randrange(70)):
        if moves := game.legal_moves():
            game.move(chooser.choice(moves[1:] or moves))
    hidden = game.position.hidden_cards()
    halves = {pile.id: (list(pile.cards), hidden.get(pile.id, [])) for pile in game.piles()}
    for _ in range(chooser.randrange(3)):
        lists = [cards for both in halves.values() for cards in both]
        source, target = chooser.choices([cards for cards in lists if cards], k=2)
        if chooser.random() < 0.5:
            source[0], target[-1] = target[-1], source[0]
        else:
            chooser.choice([target, chooser.choice(lists)]).append(source.pop())
    knows = chooser.choice([0, 0.8, 1, 1])
    return {
        pile: GivenPile(up, len(down), down if chooser.random() < knows else ())
        for pile, (up, down) in halves.items()
    }


@each_game
def test_any_position_is_refused_or_gets_legal_advice(monkeypatch, variant):
    rules, chooser, outcomes = VARIANTS[variant], random.Random(0), Counter()
    # As Python, a kernel raises where C would read or write out of bounds.
    monkeypatch.setattr(rules.solver, "kernel", import_module(f"service.games.{variant}.kernel"))
    small = {"shortening_width": 2, "widths": (2, 2), "patience": 20, "attempts_per_hint": 0}
    for name in small.keys() & dir(rules.solver):
        monkeypatch.setattr(rules.solver, name, small[name])
    monkeypatch.setattr(rules.coach, "positions", 1)
    monkeypatch.setattr(rules.coach, "batch", 1)
    for _ in range(150):
        try:
            puzzle = read_puzzle(
                rules, {}, tampered(variant, chooser), chooser.choice([None, 0, 1])
            )
        except InvalidInput:
            outcomes["refused"] += 1
            continue
        hint, line = advise(puzzle, Budget(0.02))
        end = after(puzzle.position, *line)
        assert hint.verdict != "winnable" or end.table.is_won()
        outcomes[puzzle.is_known] += 1
    assert min(outcomes[each] for each in ("refused", True, False)) > 10
