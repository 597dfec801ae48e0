import doctest
import pickle
from concurrent.futures import ProcessPoolExecutor

import pytest

import service.games
from service.engine.history import MAX_EVENTS
from service.games import IllegalMove, Problem, new_game
from tests.support.reference import played, row_about


def test_the_docstrings_example():
    assert doctest.testmod(service.games) == (0, 3)


@pytest.mark.parametrize("steps", [-1, None, 1.5, "1", 9])
@pytest.mark.parametrize("method", ["undo", "redo"])
def test_bad_steps_are_refused_and_change_nothing(method, steps):
    game = new_game("klondike", seed=1)
    for _ in range(3):
        game.move(game.legal_moves()[0])
    game.undo()
    before = game.piles(), list(game.new_events), game.history.version, game.status
    with pytest.raises(Problem):
        getattr(game, method)(steps)
    assert (game.piles(), game.new_events, game.history.version, game.status) == before


@pytest.mark.parametrize("arguments", [("stock",), ("stock", "waste", 3.0), (None, "waste")])
def test_a_malformed_move_is_a_problem(arguments):
    with pytest.raises(Problem) as refusal:
        new_game("klondike", seed=1).move(*arguments)
    assert refusal.value.code == "invalid_request"


def test_a_finish_that_does_not_fit_makes_no_move():
    game = played(row_about("a win"))
    game = type(game)(game.deal, game.new_events[:-2])
    game.history.version = MAX_EVENTS - 1
    with pytest.raises(Problem, match="at most"):
        game.finish()
    assert game.new_events == []


def test_games_and_refusals_cross_a_process_pool():
    game = new_game("klondike", seed=1)
    with ProcessPoolExecutor(1) as pool:
        refusal = pool.submit(game.move, "column1", "column2").exception()
    assert isinstance(refusal, IllegalMove)
    assert (refusal.reason, str(refusal)) == ("wrong_rank", refusal.messages[0].text)


@pytest.mark.parametrize("act", [lambda game: game.undo(), lambda game: game.move("a", "b")])
def test_every_problem_survives_pickling(act):
    with pytest.raises(Problem) as caught:
        act(new_game("klondike", seed=1))
    error, copy = caught.value, pickle.loads(pickle.dumps(caught.value))
    assert (type(copy), copy.args, vars(copy)) == (type(error), error.args, vars(error))
