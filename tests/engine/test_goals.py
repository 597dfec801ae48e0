import pickle
from dataclasses import replace
from random import Random

import pytest

from service.engine.errors import InvalidInput
from service.engine.goals import Goal
from service.engine.moves import Move
from service.engine.solver import never
from service.games import IllegalMove, new_game

DRAW = ("stock", "waste")


def winning_line(variant, seed=1, **options):
    deal = new_game(variant, seed=seed, options=options).deal
    return deal.solver.solve(deal.after(), never).moves


@pytest.mark.parametrize(
    "variant", ["klondike", "freecell", "pyramid", "tripeaks", "sleeping-jacks"]
)
def test_the_move_that_meets_the_goal_wins(variant):
    seed, line = next((n, line) for n in range(9) if (line := winning_line(variant, n)))
    game, sevens = new_game(variant, seed=seed, goal={"cards": 1, "rank": "7"}), 0
    for move in line:
        assert (game.status, game.progress) == ("playing", (0, None))
        game.move(move)
        for effect in game.played[-1].effects:
            is_up = game.table.kinds[effect.target] == "foundation"
            if is_up or (effect.source.startswith("peak") and effect.type == "move"):
                sevens += sum(card[0] == "7" for card in effect.cards)
            sevens += sum(card[0] == "7" for card in effect.replaced)
        if sevens:
            break
    assert (game.status, game.progress.cards, game.legal_moves()) == ("won", sevens, [])


@pytest.mark.parametrize("variant", ["klondike", "pyramid", "tripeaks", "golf", "canfield"])
def test_no_goal_is_called_impossible_that_a_game_has_met(variant):
    seed, line = next((n, line) for n in range(99) if (line := winning_line(variant, n)))
    deal = new_game(variant, seed=seed).deal
    for moves, table in enumerate(deal.tables(line)):
        if moves and (done := table.done_cards()):
            rank = done[-1][0]
            for goal in (
                Goal(len(done), None, table.score),
                Goal(Goal(rank=rank).count(table), rank),
            ):
                assert deal.variant.read_goal(replace(goal, max_moves=moves), deal.options)
    assert deal.played_for({"max_moves": len(line)}).after(line).table.is_won()


def test_a_game_whose_moves_are_used_up_is_lost_until_one_is_undone():
    game = new_game("klondike", seed=1, goal={"cards": 2, "max_moves": 2})
    game.move(*DRAW)
    game.move(*DRAW)
    assert (game.status, game.progress.moves_left, game.legal_moves()) == ("lost", 0, [])
    with pytest.raises(IllegalMove) as refusal:
        game.move(*DRAW)
    assert refusal.value.reason == "goal_missed"
    game = pickle.loads(pickle.dumps(game))
    game.undo()
    assert (game.status, game.progress.moves_left) == ("playing", 1)


def test_a_table_that_is_cleared_with_the_goal_unmet_is_lost_and_never_finished():
    game = new_game("klondike", seed=1, goal={"score": 745})
    for move in winning_line("klondike"):
        assert not game.table.can_finish(1000)
        assert game.table.safe_moves() == []
        game.move(move)
    assert (game.status, game.progress.cards, game.legal_moves()) == ("lost", 52, [])


def test_a_finish_stops_at_the_goal_and_is_refused_if_it_does_not_fit():
    setup = winning_line("freecell")[:-5]
    game = new_game("freecell", seed=1, setup=setup, goal={"cards": 50})
    game.finish()
    assert (game.status, len(game.history.moves), game.table.safe_moves()) == ("won", 3, [])
    for moves in (4, 5):
        game = new_game("freecell", seed=1, setup=setup, goal={"max_moves": moves})
        assert game.table.can_finish(1000) == (moves == 5)


def test_safe_moves_stop_at_the_goal_and_never_clear_the_table_short_of_it():
    setup = winning_line("freecell")[:-5]
    assert (
        len(new_game("freecell", seed=1, setup=setup, goal={"cards": 49}).table.safe_moves()) == 2
    )
    table = new_game("pyramid", seed=1, goal={"cards": 52}).table
    for place in table.covers:
        table.cards[place] = ["KS"] if place == "pyramid1" else []
    table.cards["hand"] = ["2S"]
    assert table.plain().safe_moves() == [Move("pyramid1", "foundation", 1)]
    assert table.safe_moves() == []


def test_a_setup_counts_for_no_move_and_no_point():
    plain, chance = new_game("tripeaks", seed=1), Random(1)
    while plain.table.streak < 2:
        plain.move(chance.choice(plain.legal_moves()[1:] or plain.legal_moves()))
    game = new_game("tripeaks", seed=1, setup=plain.history.moves)
    game.move(*DRAW)
    game.restart()
    assert game.piles() == plain.piles()
    assert (game.table.score, game.table.streak, game.history.moves) == (0, 0, [])


@pytest.mark.parametrize("typed", ["T", "10", " t ", 10])
def test_a_rank_is_read_as_it_is_typed(typed):
    assert new_game("freecell", seed=1, goal={"cards": 1, "rank": typed}).deal.goal.rank == "T"


@pytest.mark.parametrize(
    ("variant", "given", "field"),
    [
        ("klondike", {"goal": {}}, "goal"),
        ("klondike", {"goal": {"score": 0}}, "goal"),
        ("klondike", {"goal": {"points": 5}}, "goal.points"),
        ("klondike", {"goal": {"cards": True}}, "goal.cards"),
        ("klondike", {"goal": {"cards": 53}}, "goal.cards"),
        ("klondike", {"goal": {"cards": 5, "rank": "7"}}, "goal.cards"),
        ("klondike", {"goal": {"rank": "7"}}, "goal.rank"),
        ("klondike", {"goal": {"cards": 1, "rank": "78"}}, "goal.rank"),
        ("klondike", {"goal": {"score": 746}}, "goal.score"),
        ("klondike", {"goal": {"cards": 2, "rank": "7", "max_moves": 13}}, "goal.max_moves"),
        ("freecell", {"goal": {"max_moves": 51}}, "goal.max_moves"),
        ("freecell", {"goal": {"score": 10}}, "goal.score"),
        ("tripeaks", {"goal": {"cards": 29}}, "goal.cards"),
        ("sleeping-jacks", {"goal": {"cards": 1, "rank": "Jack"}}, "goal.rank"),
        ("klondike", {"setup": [DRAW, ("column1", "column2")]}, "setup.1"),
        ("klondike", {"setup": [("cell1", "waste")]}, "setup.0.from"),
        ("klondike", {"setup": [DRAW] * 501}, "setup"),
        ("klondike", {"setup": [("column7", "foundation")], "goal": {"cards": 1}}, "goal"),
    ],
)
def test_what_makes_no_sense_is_refused_with_its_field(variant, given, field):
    with pytest.raises(InvalidInput) as refusal:
        new_game(variant, seed=1, **given)
    assert refusal.value.extra["errors"][0]["field"] == field
