"""Fair hints, ratings and dealing, in games that are only a definition."""

import json
from itertools import count
from random import Random

import pytest
from click.testing import CliRunner

from service.cli import main
from service.engine.definition import read_definition
from service.engine.errors import InvalidInput
from service.engine.solver import DIFFICULTIES, never
from service.games import VARIANTS, new_game
from service.games.defined import DefinedVariant, kernel
from service.games.defined.coach import DefinedCoach
from service.games.defined.planning import Planning
from service.games.defined.ratings import HARDLY_WON, Sample
from service.games.defined.solver import DefinedSolver
from service.hints import dealing
from service.hints.analysis import Budget
from tests.support.definitions import random_game
from tests.support.every_game import DEFINED_HIDING
from tests.support.greedy import play_greedily

SOLVER = DefinedVariant.solver
HOPELESS = {"id": "wall", "name": "Wall", "columns": {"sizes": [26, 26], "build": "none"}}
pytestmark = pytest.mark.skipif(not SOLVER.is_compiled, reason="the solvers are not compiled")


def hints_to_the_end(game, coach):
    hints = []
    while not game.is_over and (hint := coach.advise_fairly(game.tables())).move:
        assert hint.messages
        assert len(hints) < 1000, "The hints circle"
        hints.append(hint)
        game.move(hint.move)
    return hints


def test_hints_end_in_random_definitions_after_the_players_own_moves(seeds=range(16)):
    outcomes, coach = set(), DefinedCoach(care=0.04)
    for seed in seeds:
        game, chooser = random_game(seed), Random(seed)
        for _ in range(seed % 12):
            if moves := game.legal_moves():
                game.move(chooser.choice(moves))
        hints = hints_to_the_end(game, coach)
        for made, hint in enumerate(hints):
            assert (hint.verdict == "unknown") == (0 < hint.win_chance < 1), seed
            assert hint.verdict != "unwinnable" or not game.table.is_won(), seed
            if hint.verdict == "winnable" and hint.moves_to_win == len(hints) - made:
                assert game.table.is_won(), seed
        outcomes.add(game.table.is_won())
    assert outcomes == {True, False}


@pytest.mark.parametrize("variant", DEFINED_HIDING)
def test_another_worker_gives_the_same_hints(variant):
    game, chooser, coach = new_game(variant, seed=3), Random(1), DefinedCoach(care=0.25)
    for number in range(8):
        hint = coach.advise_fairly(game.tables())
        assert DefinedCoach(care=0.25).advise_fairly(game.tables()) == hint
        if hint.move:
            game.move(chooser.choice(game.legal_moves()) if number % 3 else hint.move)


def test_plans_win_far_more_than_a_greedy_player():
    fair = greedy = 0
    for seed in range(16):
        position = new_game("yukon", seed=seed).position
        greedy += play_greedily(position.copy()).is_won()
        while moves := Planning(SOLVER, position.table).plan(care=0.1).moves:
            position.play_all(moves)
        fair += position.table.is_won()
    assert fair >= greedy + 3


@pytest.mark.parametrize("variant", DEFINED_HIDING)
def test_a_playout_does_not_depend_on_those_before_it_or_on_the_build(variant):
    table, plain = new_game(variant, seed=1).table, DefinedSolver()
    plain.kernel = kernel
    payoffs = Planning(SOLVER, table).playouts([[]]).payoffs(0, 0, 20)
    assert len(set(payoffs)) > 1
    assert Planning(plain, table).playouts([[]]).payoffs(0, 18, 2) == payoffs[18:]


def test_a_promised_win_is_played_to_its_end():
    game = new_game("eight-off", seed=1)
    hints = hints_to_the_end(game, DefinedCoach())
    assert game.table.is_won()
    assert [hint.moves_to_win for hint in hints] == list(range(len(hints), 0, -1))


@pytest.mark.parametrize("variant", ["wasp", "russian"])  # Nearly always won, and seldom.
def test_every_level_is_dealt(variant, monkeypatch):
    monkeypatch.setattr(dealing, "random_seed", map(str, count()).__next__)
    for level in DIFFICULTIES:
        seed, findings, rating = dealing.winnable_seed(variant, {}, Budget(60), level)
        assert rating == level
        assert new_game(variant, seed=seed).deal.after(findings.win).table.is_won()


def test_a_greedy_player_wins_more_easy_deals_than_hard_ones():
    won = {level: [] for level in (*DIFFICULTIES, None)}
    for seed in range(30):
        position = new_game("wasp", seed=seed).position
        tries = (play_greedily(position.copy(), luck).is_won() for luck in range(2))
        won[SOLVER.rate(position, never)] += tries
    easy, hard = (sum(won[level]) / len(won[level]) for level in ("easy", "hard"))
    assert easy > hard + 0.1


def test_a_rating_is_the_same_after_its_sample_was_cut_short():
    position, looks = new_game("wasp", seed=1).position, count()
    sample = Sample(SOLVER, position.table.definition)
    assert sample.share_harder(position, lambda: next(looks) > 60) is None
    assert sample.share_harder(position, never) == SOLVER.share_won(position, never)


def test_a_hopeless_game_is_refused_and_then_with_one_search(monkeypatch):
    variant, searched, search = DefinedVariant(read_definition(HOPELESS)), [], SOLVER.search
    monkeypatch.setattr(SOLVER, "search", lambda *given: searched.append(1) or search(*given))
    for _ in range(2):
        searched.clear()
        with pytest.raises(InvalidInput, match="wins almost no deal"):
            dealing.winnable_seed(variant, {}, Budget(60))
    assert len(searched) == 1


def checked(definition):
    arguments = ["variants", "check", "-", "--deals", "4", "--seconds", "60"]
    return CliRunner().invoke(main, arguments, input=json.dumps(definition))


def test_checking_a_definition():
    result = checked(VARIANTS["westcliff"].definition.written)
    assert (result.exit_code, result.stderr) == (0, "")
    assert result.stdout.startswith("Westcliff, 4 deals: 4 winnable, 0 lost, 0 unknown.\nCasual")
    assert "A win takes about" in result.stdout

    result = checked(HOPELESS)
    assert result.stdout.endswith("0 winnable, 4 lost, 0 unknown.\nCasual play wins 0%.\n")
    assert HARDLY_WON in result.stderr

    result = checked(HOPELESS | {"packs": 3})
    assert result.exit_code == 1
    assert "packs" in result.stderr
