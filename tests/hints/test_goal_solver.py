"""The solver of goals, against a search of every move."""

import pickle
from collections import Counter
from copy import copy
from importlib import import_module
from random import Random

import pytest

from service.engine.definition import read_definition
from service.engine.goal_solver import GoalSolver
from service.engine.goals import Goal, aim_at, plain_position
from service.engine.solver import never
from service.games import VARIANTS, new_game
from service.games.defined import DefinedVariant
from tests.support.definitions import random_definition
from tests.support.short_goals import played_on, short_goals

GAMES = [
    ("klondike", {"draw": 1}),
    ("klondike", {"scoring": "vegas"}),
    ("freecell", {}),
    ("spider", {"suits": 1}),
    ("pyramid", {}),
    ("tripeaks", {}),
    ("sleeping-jacks", {}),
]


def check_short_goals(variant, options, seed):
    """Early in a game or late in a win. It counts the verdicts."""
    chance, position = Random(seed), new_game(variant, seed=seed, options=options).position
    if seed % 2 and (steps := variant.solver.search(position, never, 2)[1]):
        position.play_all(variant.solver.real_moves(position, steps)[:-seed])
    else:
        position = played_on(position, chance, 3 * seed)
    verdicts = Counter()
    for aimed, fewest in short_goals(position, chance, 8, 400):
        verdict, line = variant.solver_for(aimed.table.goal).solve(aimed, never)
        expected = ("winnable", fewest) if fewest else ("unwinnable", 0)
        assert (verdict, len(line)) == expected, (variant.id, seed, aimed.table.goal)
        aimed.play_all(line)
        assert aimed.table.is_won() == bool(fewest)
        verdicts[verdict] += 1
    return verdicts


@pytest.mark.parametrize(("name", "options"), GAMES)
def test_a_short_goal_gets_the_verdict_and_the_length_of_an_exhaustive_search(name, options):
    verdicts = sum((check_short_goals(VARIANTS[name], options, n) for n in range(4)), Counter())
    assert verdicts["winnable"] and verdicts["unwinnable"]


def test_so_does_one_in_any_definition():
    variants = (DefinedVariant(read_definition(random_definition(seed))) for seed in range(16))
    verdicts = sum((check_short_goals(v, {}, n) for n, v in enumerate(variants)), Counter())
    assert min(verdicts["winnable"], verdicts["unwinnable"]) > 10


def test_a_deal_that_cannot_be_won_may_meet_a_goal():
    deals = (new_game("klondike", seed=seed, goal={"score": 60}).deal for seed in range(60))
    lost = (
        d
        for d in deals
        if d.solver.own.search(plain_position(d.after()), never, 1)[0] == "unwinnable"
    )
    assert any(deal.solver.search(deal.after(), never, 2)[0] == "winnable" for deal in lost)


def test_four_that_were_dealt_in_a_row_count_only_once_they_are_uncovered():
    jacks = VARIANTS["sleeping-jacks"]
    position = new_game(jacks, seed=1).position
    cards, fives = position.table.cards, ["5C", "5D", "5H", "5S"]
    for pile in cards.values():
        pile[:] = [card for card in pile if card not in [*fives, "2C"]]
    cards["column2"] += [*fives, "2C"]
    cards["column3"].append(cards["hand"].pop())
    aim_at(Goal(cards=4, rank="5", max_moves=1), position)
    verdict, (move,) = jacks.solver_for(position.table.goal).solve(position, never)
    assert (verdict, move.source) == ("winnable", "column2")


@pytest.mark.parametrize(
    ("name", "goal"),
    [
        ("klondike", {"score": 400}),
        ("klondike", {"max_moves": 130}),
        ("spider", {"cards": 26, "score": 600}),
        ("canfield", {"cards": 2, "rank": "7"}),
    ],
)
def test_a_long_goal_is_met_by_the_last_move_of_its_line(name, goal):
    deal = new_game(name, seed=1, goal=goal).deal
    verdict, steps = pickle.loads(pickle.dumps(deal.solver)).search(deal.after(), never, 3)
    line = deal.solver.shortened(deal.after(), steps, lambda: True)
    assert verdict == "winnable"
    assert len(line) <= len(steps)
    assert deal.after(line).table.is_won()


@pytest.mark.parametrize("name", ["klondike", "pyramid", "tripeaks", "sleeping-jacks"])
def test_the_plain_python_build_finds_the_same_line(name):
    deal = new_game(name, seed=4, goal={"cards": 4, "max_moves": 20}).deal
    slow = GoalSolver(deal.variant.solver, aimer := copy(deal.variant.aimer))
    slow.kernel = aimer.kernel = import_module(aimer.kernel.__name__.removesuffix("._compiled"))
    if hasattr(aimer, "_solver"):
        aimer._solver = copy(aimer._solver)
        aimer._solver.kernel = aimer.kernel
    line = deal.solver.best_try(deal.after(), 2, 20)
    assert line and slow.best_try(deal.after(), 2, 20) == line
