"""Lines are compared by a stored hash. The released values are checked by `games verify`."""

from service.engine.moves import parse_moves
from service.games import new_game
from service.usecases.boards import line_hash


def hashes(*lines):
    return {line_hash(new_game("klondike", seed=1).deal, parse_moves(line)) for line in lines}


def test_a_move_to_several_piles_counts_as_one_to_a_column():
    start = "column1>column2*1 "
    assert len(hashes(start, start + "column1>spades*1")) == 1
    assert len(hashes(start, start + "stock>several*7")) == 2


def test_a_line_with_no_move_to_a_column_counts_whole():
    assert len(hashes("waste>spades*1 waste>clubs*1", "waste>spades*1 waste>hearts*1")) == 2
