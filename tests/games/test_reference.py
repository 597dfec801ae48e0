import pytest

from service.engine.cards import shuffle
from service.games import VARIANTS
from tests.support.reference import played, rows


def name(row):
    return f"{row['variant']}-{row['seed']}-{len(row['moves'].split())}"


@pytest.mark.parametrize(
    ("variant", "start"), [("klondike", "4D 8S TC AC JH"), ("sleeping-jacks", "4D 8S AC AH 6C")]
)
def test_a_seed_keeps_its_meaning(variant, start):
    assert " ".join(shuffle(VARIANTS[variant].cards, "1")[:5]) == start


@pytest.mark.parametrize("row", rows("games"), ids=name)
def test_a_game_ends_where_the_reference_does(row):
    game = played(row)
    assert (game.status, game.table.score) == (row["status"], row["score"])
    assert {pile.id: [pile.face_down, " ".join(pile.cards)] for pile in game.piles()} == row[
        "piles"
    ]
    assert sorted(map(str, game.legal_moves())) == sorted(row["legal_moves"].split())


@pytest.mark.parametrize("row", rows("perft"), ids=name)
def test_move_sequences_are_counted_as_in_the_reference(row):
    counts = [0] * len(row["counts"])

    def walk(position, depth):
        moves = position.table.legal_moves()
        counts[depth] += len(moves)
        for move in moves if depth + 1 < len(counts) else ():
            following = position.copy()
            following.play(move)
            walk(following, depth + 1)

    walk(played(row).position, 0)
    assert counts == row["counts"]
