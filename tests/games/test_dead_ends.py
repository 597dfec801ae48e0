"""The dead-end search against the definition, tried move by move."""

import random

import pytest

from service.games import new_game
from service.games.klondike import dead_ends
from tests.support.reference import played, row_about


def can_progress(start):
    def identity(table):
        columns = sorted(
            (table.unseen[f"column{n}"], table.cards[f"column{n}"]) for n in range(1, 8)
        )
        return repr((columns, len(table.cards["waste"]), table.redeals_left))

    seen, waiting = {identity(start.table)}, [start]
    for position in waiting:
        for move in position.table.legal_moves():
            following = position.copy()
            following.play(move)
            table = following.table
            if (
                (move.source == "waste" and move.target != "stock")
                or table.unseen != start.table.unseen
                or table.founded > start.table.most_founded
            ):
                return True
            if identity(table) not in seen:
                seen.add(identity(table))
                waiting.append(following)
    return False


@pytest.mark.parametrize("options", [{}, {"passes": 2}, {"draw": 1, "passes": 1}], ids=str)
def test_lost_means_that_no_sequence_of_moves_makes_progress(options):
    verdicts = set()
    for seed in range(8):
        game, chooser = (
            new_game("klondike", seed=f"end {seed}", options=options),
            random.Random(seed),
        )
        while len(game.history.moves) < 120 and game.status == "playing":
            game.move(*chooser.choice(game.legal_moves()))
            if game.table.unseen["stock"]:
                assert game.status == "playing"
            elif game.status == "lost" or len(game.history.moves) % 10 == 0:
                verdicts.add(game.status)
                assert can_progress(game.position) == (game.status == "playing")
    assert verdicts == {"playing", "lost"}


@pytest.mark.parametrize("options", [{}, {"draw": 1}, {"passes": 2}], ids=str)
def test_the_quick_proof_agrees_with_a_search_of_real_arrangements(options):
    verdicts = []
    for seed in range(40):
        position = new_game("klondike", seed=f"proof {seed}", options=options).position
        table, chooser = position.table, random.Random(seed)
        for turn in range(300):
            if not (moves := table.legal_moves()):
                break
            position.play(chooser.choice(moves))
            if turn % 15 == 0:
                # With no stock card in reach, many more positions are dead ends or nearly so.
                for reachable in (table.reachable_cards(), set()):
                    question = (table.arrangement(), reachable, table.most_founded)
                    verdicts.append(dead_ends.is_dead_end(*question))
                    assert verdicts[-1] == (dead_ends.path_to_progress(*question) is None)
    assert min(verdicts.count(True), verdicts.count(False)) > 100


def test_a_search_that_meets_its_limit_does_not_say_lost(monkeypatch):
    monkeypatch.setattr(dead_ends, "MAX_POSITIONS", 0)
    assert played(row_about("a dead end")).status == "playing"
