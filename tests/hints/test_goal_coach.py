"""Hints and reviews in games that are played for a goal."""

from random import Random

import pytest

from service.engine.goal_coach import GoalCoach
from service.engine.goal_solver import GoalSolver
from service.engine.goals import Goal
from service.engine.table import Position
from service.games import new_game
from tests.support.player import DRAW, deal, ok, play

GOALS = [
    ("klondike", {"score": 60}),
    ("spider", {"cards": 13, "max_moves": 25}),
    ("freecell", {"cards": 2, "rank": "2"}),
    ("pyramid", {"cards": 3, "rank": "K"}),
    ("tripeaks", {"cards": 9, "score": 20}),
    ("sleeping-jacks", {"cards": 8}),
    ("golf", {"cards": 2, "rank": "7", "max_moves": 20}),
]
ONE_ACE = {"cards": 1, "rank": "A", "max_moves": 2}  # In Klondike's seed 1 it lies ready.


def new_coach(game):
    variant = game.deal.variant
    return GoalCoach(variant.coach, GoalSolver(variant.solver, variant.aimer), care=1 / 12)


@pytest.mark.parametrize(("name", "goal"), GOALS)
def test_fair_hints_end_and_say_what_is_true_of_the_goal(name, goal):
    game = new_game(name, seed=2, goal=goal)
    game.move(Random(0).choice(game.legal_moves()))
    coach, promised = new_coach(game), None
    while not game.is_over and (hint := coach.advise_fairly(game.tables())).move:
        assert len(game.history.moves) < 150, "The hints circle"
        assert (hint.verdict == "unknown") == (0 < hint.win_chance < 1)
        promised = promised or hint.verdict == "winnable"
        game.move(hint.move)
        said = {each.key.removesuffix("_one"): each.params for each in hint.messages}
        assert not said.keys() & {"game.wins", "game.cards_left"}
        if hint.move.source != "stock":
            assert ("game.meets_goal" in said) == (game.status == "won")
        if "game.goal_cards_left" in said:
            left = goal["cards"] - Goal(**goal).count(game.table)
            assert int(said["game.goal_cards_left"].get("number", 1)) == left
    assert game.status == "won" or (goal.get("max_moves") and not promised)


@pytest.mark.parametrize(("name", "goal"), [GOALS[0], GOALS[4]])
def test_another_worker_gives_the_same_hint_whatever_the_unseen_cards(name, goal):
    game = new_game(name, seed=3, goal=goal)
    twin = Position.imagined(game.table, Random(5))
    assert twin.unseen_cards != game.position.unseen_cards
    assert new_coach(game).advise_fairly([twin.table]) == new_coach(game).advise_fairly(
        game.tables()
    )


def keys(hint):
    return [message["key"] for message in hint["messages"]]


def test_perfect_hints_meet_the_goal_within_its_moves(player):
    path = deal(player, seed=1, goal={"cards": 2, "rank": "2", "max_moves": 40})
    hint = ok(player.get(f"{path}/hint"))
    for left in range(hint["moves_to_win"], 0, -1):
        hint = ok(player.get(f"{path}/hint"))
        assert hint["moves_to_win"] == left
        game = ok(player.post(f"{path}/moves", json=hint["move"]))
    assert (game["status"], keys(hint)[-1]) == ("won", "game.meets_goal")


def test_the_way_back_and_the_review_name_the_move_that_cost_the_goal(player):
    path = deal(player, seed=1, goal=ONE_ACE)
    play(player, path, [DRAW, DRAW])
    hint = ok(player.get(f"{path}/hint"))
    assert (hint["verdict"], hint["move"], hint["undos_to_winnable"]) == ("unwinnable", None, 1)
    ok(player.post(f"{path}/resign"))
    review = ok(player.get(f"{path}/review"))
    assert (review["deal_verdict"], review["lost_at_version"]) == ("winnable", 2)
    assert [move["grade"] for move in review["moves"]] == ["good", "blunder"]
    assert keys(review["moves"][1])[-1] == "game.meets_goal"


def test_a_hint_says_when_no_play_meets_the_goal(player):
    hint = ok(player.get(f"{deal(player, seed=1, goal=ONE_ACE | {'cards': 2})}/hint"))
    assert (hint["verdict"], keys(hint)[0]) == ("unwinnable", "game.goal_out_of_reach")
