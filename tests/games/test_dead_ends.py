"""The dead-end search against the definition, tried move by move."""

import copy
import random

import pytest

from service.games import new_game
from service.games.klondike import progress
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
            following = copy.deepcopy(position)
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


def test_a_search_that_meets_its_limit_does_not_say_lost(monkeypatch):
    monkeypatch.setattr(progress, "MAX_POSITIONS", 0)
    assert played(row_about("looks dead, but a rearrangement opens something")).status == "playing"
