"""Deals by difficulty."""

from itertools import count

import pytest

from service.engine.errors import Problem
from service.engine.solver import DIFFICULTIES, never
from service.games import VARIANTS, new_game
from service.games.klondike import kernel as klondike_kernel
from service.hints import dealing
from service.hints.analysis import Budget
from tests.support.every_game import CODED
from tests.support.player import ok, sign_in
from tests.support.players import WINS

pytestmark = pytest.mark.usefixtures("counted_seeds")
needs_build = pytest.mark.skipif(
    not VARIANTS["klondike"].solver.is_compiled, reason="the solvers are not compiled"
)


@pytest.fixture
def counted_seeds(monkeypatch):
    monkeypatch.setattr(dealing, "random_seed", map(str, count()).__next__)


def deal(variant, options, level, budget=None):
    """The first position of a deal whose line has been seen to win."""
    seed, findings, _ = dealing.winnable_seed(variant, options, budget or Budget(60), level)
    dealt = new_game(variant, seed=seed, options=options).deal
    assert dealt.after(findings.win).table.is_won()
    return dealt.after([])


@needs_build
@pytest.mark.parametrize("level", DIFFICULTIES)
@pytest.mark.parametrize(
    ("variant", "options"),
    [
        ("klondike", {}),
        ("klondike", {"draw": 1}),
        ("klondike", {"passes": 2}),
        ("klondike", {"scoring": "vegas", "passes": 1}),
        ("sleeping-jacks", {}),
        ("sleeping-jacks", {"hard": True}),
        ("freecell", {}),
        ("spider", {}),
        ("spider", {"suits": 2}),
    ],
    ids=str,
)
def test_every_level_is_dealt_and_winnable(variant, options, level):
    assert VARIANTS[variant].solver.rate(deal(variant, options, level), lambda: False) == level


@needs_build
@pytest.mark.parametrize("variant", CODED)
def test_another_player_wins_more_easy_deals_than_hard_ones(variant):
    solver, won = VARIANTS[variant].solver, {"easy": [], "hard": []}
    seeds = count()
    while min(map(len, won.values())) < 10:
        position = new_game(variant, seed=next(seeds)).position
        level = solver.rate(position, never)
        is_wanted = level in won and len(won[level]) < 10
        if is_wanted and solver.search(position, never, attempts=4)[0] == "winnable":
            won[level].append(WINS[variant](position))
    assert sum(won["easy"]) >= sum(won["hard"]) + 3


def test_the_nearest_level_is_dealt_when_time_runs_out(monkeypatch):
    ratings, positions = ["hard", None, "medium", "hard"], []

    def rate(position, _):
        positions.append(position)
        return ratings[len(positions) - 1]

    budget = Budget(600)
    monkeypatch.setattr(dealing, "random_seed", iter("1345").__next__)
    monkeypatch.setattr(VARIANTS["sleeping-jacks"].solver, "rate", rate)
    monkeypatch.setattr(budget, "is_spent", lambda: len(positions) == len(ratings))
    assert deal("sleeping-jacks", {}, "easy", budget).table.cards == positions[2].table.cards


@pytest.mark.parametrize("found", ["hard", None])
def test_the_difficulty_that_is_stored_is_the_deals_own(make_app, monkeypatch, found):
    monkeypatch.setattr(VARIANTS["sleeping-jacks"].solver, "rate", lambda *_: found)
    monkeypatch.setattr(dealing, "_distance", lambda *_: 0)  # Or it would look until time is up.
    player = sign_in(make_app(search_seconds=20))
    for route in ("games", "challenges"):
        body = {"variant": "sleeping-jacks", "difficulty": "easy"}
        assert ok(player.post(f"/v2/{route}", json=body))["difficulty"] == found


def test_no_time_means_no_deal():
    with pytest.raises(Problem, match="No winnable deal") as refusal:
        dealing.winnable_seed("klondike", {}, Budget(0), "easy")
    assert refusal.value.extra == {"reason": "no_winnable_deal"}


@pytest.mark.parametrize("variant", CODED)
def test_no_time_means_no_rating(variant):
    assert VARIANTS[variant].solver.rate(new_game(variant, seed=1).position, lambda: True) is None


def test_the_uncompiled_kernel_rates_alike(monkeypatch):
    def ratings():
        positions = (new_game("klondike", seed=s, options={"draw": 1}).position for s in range(8))
        return [VARIANTS["klondike"].solver.rate(position, lambda: False) for position in positions]

    monkeypatch.setattr(VARIANTS["klondike"].solver, "rating_games", 8)
    expected = ratings()
    monkeypatch.setattr(VARIANTS["klondike"].solver, "kernel", klondike_kernel)
    assert ratings() == expected
    assert len(set(expected)) > 2
