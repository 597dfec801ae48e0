"""What a review claims, against reference cases and the plain rules."""

import random

import pytest

from service.engine.judge import Judge, find_turn
from service.engine.moves import Move, parse_moves
from service.engine.solver import never
from service.games import VARIANTS, new_game
from service.hints.analysis import Budget
from service.hints.review import Remark, Review, continued
from tests.support.reference import played, rows
from tests.support.twins import reshuffled

KLONDIKE = VARIANTS["klondike"]
FAULTS = [row for row in rows("review-cases") if row["expect"] == "fault"]
JUDGE = Judge(KLONDIKE.solver, KLONDIKE.coach, never)
pytestmark = pytest.mark.skipif(not KLONDIKE.solver.is_compiled, reason="needs a C compiler")


def case(row, leave_out=0):
    moves = row["moves"].split()
    moves = " ".join(moves[: len(moves) - leave_out])
    return played({**row, "variant": "klondike", "options": {}, "moves": moves})


def review(game):
    return continued(game.deal, game.history.moves, (), Review(), Budget(600))


@pytest.mark.parametrize("row", rows("review-cases"), ids=lambda row: row["seed"])
def test_a_reference_move_is_judged_as_expected(row):
    moves = parse_moves(row["moves"])
    (judged,) = JUDGE.judge(case(row).tables(), moves, len(moves) - 1)
    assert bool(judged.better) == (row["expect"] == "fault")


def test_one_omission_is_charged_once():
    (row,) = (row for row in FAULTS if row["seed"] == "r1")
    remarks = review(case(row)).remarks
    assert [number for number, each in enumerate(remarks, 1) if each.better] == [26]
    assert remarks[-1].messages[1].text == "It put the 6♠ out of reach of the draws."
    assert remarks[-1].better == [Move("waste", "column5", 1)]


def test_a_move_that_can_be_taken_back_changes_no_chance():
    found = 0
    for row in FAULTS[:4]:
        game = case(row, leave_out=1)
        for move in game.legal_moves():
            back = Move(move.target, move.source, move.size)
            game.move(move)
            if "stock" not in move[:2] and back in game.legal_moves():
                moves = [*game.history.moves, back]
                out, home = JUDGE.judge(game.deal.tables(moves), moves, len(moves) - 2)
                assert (out.win_chance, out.best_chance) == (home.win_chance,) * 2
                found += 1
            game.undo()
    assert found >= 3


@pytest.mark.parametrize("row", FAULTS, ids=lambda row: row["seed"])
def test_each_fault_has_a_witness_and_says_truly_what_was_lost(row):
    game, chooser = case(row), random.Random(0)
    for index, remark in enumerate(review(game).remarks):
        if not remark.better:
            continue
        before, move = type(game)(game.deal, game.events[:index]), game.history.moves[index]

        def is_witness(deck, before=before, move=move, line=remark.better):
            deal = new_game("klondike", deck=deck).deal
            ends = (deal.after([*before.history.moves, *end]) for end in (line, [move]))
            return [KLONDIKE.solver.decide(end, never).verdict for end in ends] == [
                "winnable",
                "unwinnable",
            ]

        assert any(is_witness(reshuffled(before, chooser)[0]) for _ in range(80))
        check_loss(before, move, remark)


def check_loss(before, move, remark):
    _, lost, *_ = remark.messages
    name, card = lost.key.removeprefix("game."), lost.params.get("card")
    start, instead, made = (
        before.deal.after([*before.history.moves, *moves]) for moves in ([], remark.better, [move])
    )
    if name == "lost_reach":
        assert card in by_drawing(start) - by_drawing(made)
    elif name == "lost_parent":
        assert made.table.cards[move.target][-1] == card
    elif name.endswith(("space", "space_for")):
        assert (start.table.cards[move.target], lost.params["pile"]) == ([], move.target)
    else:
        assert name in ("lost_place", "lost_by_burying")
        assert start.table.cards[move.target][-1] == card != made.table.cards[move.target][-1]
    if other := lost.params.get("other"):
        (pile,) = (cards for cards in instead.table.cards.values() if other in cards)
        assert pile[: pile.index(other)][-1:] == ([card] if card else [])


def by_drawing(position):
    tops = set()
    for _ in range(60):
        tops.update(position.table.cards["waste"][-1:])
        position.play_all(filter(None, [position.table.stock_move()]))
    return tops


@pytest.mark.parametrize("variant", ["sleeping-jacks", "freecell"])
def test_a_later_loss_scores_higher_than_an_early_one(variant):
    def lost_after(length):
        """The solver's win for so many moves, then moves at random."""
        game, chooser = new_game(variant, seed=1), random.Random(1)
        for move in game.deal.variant.solver.solve(game.position, never).moves[:length]:
            game.move(move)
        for _ in range(400):
            if game.status == "lost":
                return review(game)
            if game.is_over or len(game.history.moves) > length + 40:
                game = type(game)(game.deal, game.events[:length])
            game.move(chooser.choice(game.legal_moves()))
        pytest.fail("the game could not be lost")

    early, late = lost_after(0), lost_after(12)
    assert [sum(bool(each.better) for each in one.remarks) for one in (early, late)] == [1, 1]
    assert early.accuracy < late.accuracy < 100


@pytest.mark.parametrize("verdicts", ["w", "l", "u", "wwl", "wul", "uwl", "wwwwlllll", "wwu", "ul"])
def test_the_turn_claims_only_what_was_found(verdicts):
    names = {"w": "winnable", "l": "unwinnable", "u": "unknown"}
    turn = find_turn(len(verdicts) - 1, lambda count: names[verdicts[count]])
    assert turn == (verdicts.rfind("w"), (verdicts + "l").index("l"))


def test_a_faults_grade_follows_the_chance_given_away():
    line = [Move("stock", "waste", 3)]
    grades = [Remark(0.5, best, better=line).grade for best in (0.55, 0.59, 0.6, 0.69, 0.7)]
    assert grades == ["inaccuracy", "inaccuracy", "mistake", "mistake", "blunder"]


@pytest.mark.parametrize("variant", ["sleeping-jacks", "freecell"])
def test_the_better_line_shows_the_card_that_its_sentence_names(variant):
    named = 0
    for seed in range(20, 55):
        game, chooser = new_game(variant, seed=seed), random.Random(seed)
        while game.status == "playing" and len(game.history.moves) < 30:
            game.move(chooser.choice(game.legal_moves()))
        for index, remark in enumerate(review(game).remarks):
            if remark.better and "other" in remark.messages[1].params:
                before = type(game)(game.deal, game.events[:index])
                check_loss(before, game.history.moves[index], remark)
                named += 1
    assert named >= 4
