"""What a review claims, against reference cases and the plain rules."""

import random
from itertools import pairwise

import pytest

from service.engine.game import Game
from service.engine.judge import Turn, find_turn
from service.engine.moves import Move
from service.engine.solver import never
from service.games import VARIANTS, new_game
from service.hints.analysis import Budget
from service.hints.review import Remark, Review, continued
from service.usecases.hints import fair_hint
from tests.support.players import at_random, casual, following_hints, played_out
from tests.support.reference import played, rows
from tests.support.twins import reshuffled

KLONDIKE = VARIANTS["klondike"]
FAULTS = [row for row in rows("review-cases") if row["expect"] == "fault"]
pytestmark = pytest.mark.skipif(not KLONDIKE.solver.is_compiled, reason="needs a C compiler")


def case(row, leave_out=0):
    moves = row["moves"].split()
    moves = " ".join(moves[: len(moves) - leave_out])
    return played({**row, "variant": "klondike", "options": {}, "moves": moves})


def review(game):
    return continued(game.deal, game.history.moves, (), Review(), Budget(600))


def last_remark(game):
    """Without the work on the moves before it, or on the real deal."""
    moves = game.history.moves
    start = Review(turn=Turn(-1, len(moves) + 1), remarks=(Remark(None, None),) * len(moves[1:]))
    return continued(game.deal, moves, (), start, Budget(600)).remarks[-1]


def carelessly(variant, seed, length, **options):
    def choose(game, chooser):
        return at_random(game, chooser) if len(game.history.moves) < length else None

    return played_out(new_game(variant, seed=seed, options=options), choose, random.Random(seed))


def only_dealing(variant, seed, **options):
    game = new_game(variant, seed=seed, options=options)
    return played_out(game, lambda *_: game.table.stock_move())


def check_one_chance(game):
    """The review's figures against the hints that the player would have been given."""
    remarks = review(game).remarks
    hints = [fair_hint(Game(game.deal, game.events[:count])) for count in range(len(remarks) + 1)]
    for remark, (before, after) in zip(remarks, pairwise(hints), strict=True):
        assert (remark.before, remark.win_chance) == (before.win_chance, after.win_chance)
        if remark.better:
            assert remark.better[0] == before.move
            points = [round(100 * each) for each in (remark.before, remark.win_chance, remark.cost)]
            key, params, _ = remark.messages[0]
            said = {"game.cut_chance": points[:2], "game.cost_chance": points[2:]}
            assert list(map(int, params.values())) == said.get(key, [])
            assert key == "game.cost_chance" or points[0] - points[1] == points[2]
            assert key != "game.threw_win_away" or points == [100, 0, 100]
    return remarks


def test_a_table_has_one_chance_in_the_hint_the_graph_and_the_sentence():
    assert check_one_chance(case(next(row for row in FAULTS if row["seed"] == "r1")))[-1].better
    assert check_one_chance(carelessly("pyramid", 2, 60))[-1].grade == "blunder"
    assert all(each.before for each in check_one_chance(carelessly("yukon", 2, 3)))


def test_taking_an_ace_down_does_not_end_the_chance():
    game = carelessly("klondike", 6, 7)
    assert game.history.moves[-1] == Move("clubs", "column1", 1)
    before, after, *_ = last_remark(game)
    assert after > before / 2


def test_only_drawing_in_tripeaks_throws_the_chance_away():
    remarks = check_one_chance(only_dealing("tripeaks", 1))
    assert remarks[0].before > 0.5 > 0.02 > remarks[-1].win_chance
    assert sum(remark.grade != "good" for remark in remarks) >= 3


def test_dealing_every_row_at_once_in_spider_is_a_fault_and_a_lost_game_ends_at_nothing():
    for seed in (2, 3):
        remarks = check_one_chance(game := only_dealing("spider", seed, suits=4))
        assert "spider.dealt_early" in [said.key for each in remarks for said in each.messages]
    assert (game.status, remarks[-1].win_chance) == ("lost", 0)


def test_the_card_that_a_move_shows_changes_its_chance_but_not_its_grade():
    game, chooser = only_dealing("tripeaks", 1), random.Random(0)
    index = next(index for index, each in enumerate(review(game).remarks) if each.better)
    before, remarks = Game(game.deal, game.events[:index]), []
    for _ in range(3):
        deal = new_game("tripeaks", deck=reshuffled(before, chooser)[0]).deal
        remarks.append(last_remark(Game(deal, game.events[: index + 1])))
    assert len({each.win_chance for each in remarks}) > 1
    assert len({(each.grade, each.cost, *each.better) for each in remarks}) == 1


@pytest.mark.parametrize("variant", ["tripeaks", "sleeping-jacks"])
def test_accuracy_orders_players(variant):
    def mean_accuracy(choose):
        games = (played_out(new_game(variant, seed=n), choose, random.Random(n)) for n in (1, 2))
        return sum(review(game).accuracy for game in games) / 2

    assert mean_accuracy(at_random) < mean_accuracy(casual) < mean_accuracy(following_hints) == 100


def test_one_move_is_too_little_to_judge():
    game = new_game("klondike", seed=1)
    game.move("column7", "foundation")
    found = review(game)
    assert (found.accuracy, found.messages[0].key) == (None, "game.too_little_to_judge")


def test_a_low_accuracy_with_no_fault_is_explained():
    game = new_game("freecell", seed=1)
    for source, target in [("column1", "cell1"), *[("cell1", "cell2"), ("cell2", "cell1")] * 7]:
        game.move(source, target)
    found = review(game)
    assert (found.accuracy, {each.grade for each in found.remarks}) == (0, {"good"})
    assert [each[:2] for each in found.messages] == [("game.idle_moves", {"number": "14"})]


@pytest.mark.parametrize("row", rows("review-cases"), ids=lambda row: row["seed"])
def test_a_reference_move_is_judged_as_expected(row):
    assert bool(last_remark(case(row)).better) == (row["expect"] == "fault")


def test_one_omission_is_charged_once():
    (row,) = (row for row in FAULTS if row["seed"] == "r1")
    remarks = review(case(row)).remarks
    assert [number for number, each in enumerate(remarks[3:], 4) if each.better] == [26]
    assert remarks[-1].messages[1].text == "It put the 6♠ out of reach of the draws."
    assert [move.source for move in remarks[-1].better] == ["waste"]


def test_a_move_that_can_be_taken_back_is_no_fault():
    found = 0
    for row in FAULTS[:4]:
        game = case(row, leave_out=1)
        for move in game.legal_moves():
            back = Move(move.target, move.source, move.size)
            game.move(move)
            if "stock" not in move[:2] and back in game.legal_moves():
                assert not last_remark(game).better
                found += 1
            game.undo()
    assert found >= 3


@pytest.mark.parametrize("row", FAULTS, ids=lambda row: row["seed"])
def test_each_fault_has_a_witness_and_says_truly_what_was_lost(row):
    game, before, chooser = case(row), case(row, leave_out=1), random.Random(0)
    move, remark = game.history.moves[-1], last_remark(game)

    def verdicts(deck):
        deal = new_game("klondike", deck=deck).deal
        ends = (deal.after([*before.history.moves, *end]) for end in (remark.better, [move]))
        return [KLONDIKE.solver.decide(end, never).verdict for end in ends]

    decks = (reshuffled(before, chooser)[0] for _ in range(80))
    assert ["winnable", "unwinnable"] in map(verdicts, decks)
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
    grades = [Remark(0.9, 0.5, cost, better=line).grade for cost in (0.05, 0.09, 0.1, 0.19, 0.2)]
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
