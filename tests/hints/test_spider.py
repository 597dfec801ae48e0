"""Spider's solver, hints and review, each against the plain rules."""

import json
import random
from functools import reduce
from itertools import chain, islice, pairwise

import pytest
from click.testing import CliRunner

from service.cli.solve import solve
from service.engine.cards import RANK, card_name
from service.engine.errors import InvalidInput
from service.engine.game import Game
from service.engine.judge import Judge
from service.engine.moves import Move
from service.engine.solver import never
from service.engine.table import Position
from service.games import new_game
from service.games.spider import kernel
from service.games.spider.coach import SpiderCoach
from service.games.spider.plans import Effort, outlook
from service.games.spider.rules import COLUMNS, DEAL
from service.games.spider.weights import TO_PLAN
from service.hints.analysis import Budget, Findings, analyse, post_mortem
from service.hints.dealing import winnable_seed
from service.hints.positions import Puzzle, advise, read_deal
from service.hints.review import Review, continued
from service.usecases.hints import perfect_hint
from tests.support.claims import check_hint, turn
from tests.support.players import PLAYERS, played_out
from tests.support.reference import played, row_about
from tests.support.spider import SPIDER, near_the_end, position, reachable, run, scattered
from tests.support.twins import reshuffled

SOLVER = SPIDER.solver
pytestmark = pytest.mark.skipif(not SOLVER.is_compiled, reason="needs a C compiler")


def deal(suits, seed):
    return new_game("spider", seed=f"test {seed}", options={"suits": suits})


def wins(start, moves):
    end = start.copy()
    end.play_all(moves)
    return end.table.is_won()


@pytest.mark.parametrize(("suits", "longest"), [(1, 120), (2, 150), (4, 200)])
def test_fresh_deals_are_won_in_few_moves(suits, longest):
    for seed in range(2):
        start = deal(suits, seed).position
        verdict, moves = SPIDER.solver.solve(start, never)
        assert (verdict, wins(start, moves)) == ("winnable", True)
        assert len(moves) <= longest


def test_a_proof_of_a_loss_visits_every_position_that_the_rules_reach():
    sizes = []
    for seed in range(24):
        start = near_the_end((1, 2, 4)[seed % 3], seed, moves_back=seed % 4)
        if reached := reachable(start, limit=250):
            assert not any(table.is_won() for table in reached)
            assert SOLVER.search(start, never, attempts=2)[0] == "unwinnable"
            _, proof = islice(SOLVER.attempts(start), 2)
            proof.search.run(1000)
            assert proof.search.positions() == len(reached)
            sizes.append(len(reached))
    assert sum(size > 10 for size in sizes) >= 4


def test_any_position_that_can_be_posted_gets_legal_advice():
    chooser, verdicts = random.Random(1), set()
    for number in range(60):
        runs, suits = chooser.randint(1, 8), chooser.choice([1, 2, 4])
        rows_left = chooser.randint(0, min(13 * runs // 10, 5))
        start = scattered(chooser, runs, suits, rows_left, number % 2, chooser.choice([1, 3, 10]))
        is_known = number % 3 > 0
        hint, line = advise(Puzzle(SPIDER, {"suits": suits}, start, is_known), Budget(0.03))
        assert wins(start, line) >= (hint.verdict == "winnable")
        assert hint.move == next(iter(line), None)
        verdicts.add(hint.verdict)
    assert verdicts >= {"winnable", "unknown"}


def test_both_builds_plan_alike(monkeypatch):
    tables = [table.copy() for table in played(row_about("a win", "spider")).tables()][:-1:20]
    compiled = [outlook(SOLVER, table, Effort(2)) for table in tables]
    monkeypatch.setattr(SOLVER, "kernel", kernel)
    assert [outlook(SOLVER, table, Effort(2)) for table in tables] == compiled


def test_without_the_compiled_solver_only_one_suit_is_dealt_winnable(monkeypatch):
    monkeypatch.setattr(SOLVER, "is_compiled", False)
    monkeypatch.setattr(SOLVER, "kernel", kernel)
    with pytest.raises(InvalidInput, match=r"not compiled.*only with one suit"):
        winnable_seed("spider", {"suits": 2}, Budget(60))
    assert winnable_seed("spider", {}, Budget(60)).findings.win


@pytest.fixture(scope="module")
def followed():
    """For each number of suits, a game of fair hints, and those hints."""
    games = {}
    for suits in (1, 2, 4):
        game, hints = deal(suits, "fair"), []
        while not game.is_over and (hint := SPIDER.coach.advise_fairly(game.tables())).move:
            hints.append(hint)
            game.move(hint.move)
        games[suits] = game, hints
    return games


def test_fair_hints_never_repeat_a_table_and_win_with_one_suit(followed):
    for game, hints in followed.values():
        assert len({repr((t.cards, t.unseen)) for t in game.tables()}) == len(hints) + 1
    assert followed[1][0].status == "won"


def test_another_worker_gives_the_same_hint_on_a_twin_deck(followed):
    (game, hints), chooser = followed[4], random.Random(0)
    for count in range(0, len(hints), 9):
        before = Game(game.deal, game.events[:count])
        twin = new_game("spider", deck=reshuffled(before, chooser)[0], options={"suits": 4})
        assert (
            SpiderCoach(SOLVER).advise_fairly(twin.deal.tables(before.history.moves))
            == (hints[count])
        )


def test_hints_lead_to_progress_whatever_the_player_did_before(followed):
    (played_game, hints), chooser = followed[2], random.Random(0)
    for count in range(20, len(hints) - 1, 25):
        game = Game(played_game.deal, played_game.events[:count])
        for _ in range(70):  # More than a plan is long.
            quiet = [m for m in game.table.transfers() if not game.table.is_progress(m)]
            if quiet:
                game.move(chooser.choice(quiet))
        stage, seen = (dict(game.table.unseen), len(game.table.cards["foundation"])), set()
        while stage == (game.table.unseen, len(game.table.cards["foundation"])):
            assert repr(game.table.cards) not in seen
            seen.add(repr(game.table.cards))
            if not (move := SPIDER.coach.advise_fairly(game.tables()).move):
                break
            game.move(move)


def joined(table):
    pairs = (pair for name in COLUMNS for pair in pairwise(table.cards[name]))
    return sum(a[1] == b[1] and RANK[a] == RANK[b] + 1 for a, b in pairs)


def test_each_hints_point_comes_true(followed):
    names = set()
    for suits, (game, hints) in followed.items():
        start = game.deal.after([])
        turns = [turn(start, move) for move in game.history.moves]
        for index, (hint, now) in enumerate(zip(hints, turns, strict=True)):
            if (point := hint.messages[-1]).key == "spider.joins_one":
                assert suits > 1
                assert joined(now.after) == joined(now.before) + 1
                assert (point.params["card"], now.onto[1]) == (now.cards[0], now.cards[0][1])
                names.add("joins")
            else:
                names.update(check_hint(hint.messages, turns[index:]))
    assert names >= {"joins", "run_leaves", "aims_to_turn_up", "aims_to_build", "deal_row"}


def test_a_move_is_not_credited_with_a_run_that_another_completes():
    start = position("9S 4S", "5S", run("KQJT98765432"), "AS", run("KQJT87632A"))
    line = [Move("column1", "column2", 1), Move("column4", "column3", 1)]
    assert SPIDER.coach.hint(start.table, line).explanation == (
        "Move the 4♠ from column 1 onto the 5♠ in column 2. This uncovers the 9♠."
    )


def test_the_point_of_a_shuffle_is_given_at_its_first_move():
    start = position("8S 5H 4S", "6H", run("KQJT976532A"), run("A2347" + "89TJQK", "H"), suits=2)
    line = [Move("column1", "column5", 1), Move("column1", "column2", 1)]
    assert SPIDER.coach.hint(start.table, line).explanation == (
        "Move the 4♠ from column 1 to the empty column 5. The aim is to put the 5♥ on the 6♥."
    )


def test_a_sampled_row_is_worth_what_dealing_it_would_be(followed):
    game = followed[4][0]
    deals = [count for count, move in enumerate(game.history.moves) if move == DEAL]
    for count in deals:
        before, after = (game.deal.after(game.history.moves[:n]).table for n in (count, count + 1))
        row = [after.cards[name][-1] for name in COLUMNS]
        other, worth = SOLVER.worths_after(before, [row[::-1], row], 4, 4)
        assert other != worth == SOLVER.plan(after, 4, 4)[1]
    assert len(deals) == 5


def test_sampling_finds_ways_to_deal_that_do_better_on_other_rows():
    chooser, lead = random.Random(0), 0
    for seed in range(4):
        start = deal(4, seed).position
        while (table := start.table).stock_size:
            plain = outlook(SOLVER, table, Effort(8)).line
            if plain[-1] == DEAL:
                unseen = [*chain(*start.hidden_cards().values())]
                rows = [chooser.sample(unseen, 10) for _ in range(60)]
                for sign, line in ((1, outlook(SOLVER, table, Effort(8, 4)).line), (-1, plain)):
                    end = reduce(type(table).after, line[:-1], table)
                    lead += sign * sum(SOLVER.worths_after(end, rows, 4, 4))
            start.play_all(plain)
    assert lead > 0


def test_with_no_proof_a_hint_still_offers_the_way_back(monkeypatch):
    game = deal(2, 0)
    for _ in range(5):
        game.move(DEAL)
    real = SOLVER.attempts
    # Here the solver finds nothing once three rows are dealt.
    monkeypatch.setattr(
        SOLVER, "attempts", lambda p: real(p) if p.table.stock_size > 20 else iter(())
    )
    known = analyse(game.deal, game.history.moves, Findings(), Budget(60))
    hint = perfect_hint(game, known)
    assert (hint.verdict, hint.undos_to_winnable, hint.win_chance) == ("unknown", 3, None)
    assert hint.explanation.startswith("No win was found from here, but there was one 3 moves ago.")
    assert known.win[:2] == (DEAL, DEAL)
    assert game.deal.after(known.win).table.is_won()
    outcome = post_mortem(game.deal, game.history.moves, Findings(), Budget(60))
    assert outcome == ("winnable", "unknown", 2, None)


def review(game):
    return continued(game.deal, game.history.moves, (), Review(), Budget(600))


def test_accuracy_ranks_hints_above_greedy_above_random_play(followed):
    others = (
        played_out(deal(2, "fair"), PLAYERS[n], random.Random(0)) for n in ("Greedy", "Random")
    )
    hints, greedy, careless = map(review, (followed[2][0], *others))
    assert not any(remark.better for remark in hints.remarks)
    assert hints.accuracy > greedy.accuracy > careless.accuracy


def test_dealing_over_a_good_table_is_a_fault_on_any_deck(followed):
    game, chooser, faults = followed[2][0], random.Random(0), 0
    for count in range(0, 60, 12):
        before = Game(game.deal, game.events[:count])
        if DEAL in before.legal_moves():
            moves = [*before.history.moves, DEAL]
            twin = new_game("spider", deck=reshuffled(before, chooser)[0], options={"suits": 2})
            judge = Judge(SOLVER, SPIDER.coach, never)
            one, other = (
                judge.judge([each.copy() for each in g.deal.tables(moves)], DEAL, {})
                for g in (game, twin)
            )
            assert (one.cost, one.better) == (other.cost, other.better)
            Position.imagined(before.table).play_all(one.better)
            faults += bool(one.better)
    assert faults


def test_every_plan_ends_at_its_first_progress_whatever_the_weights():
    """Odd weights often put the best line's end among the positions that a beam does not keep."""
    chooser = random.Random(0)
    for seed in range(30):
        start = deal(2, seed).position
        weights = [weight + chooser.randint(-20, 20) for weight in TO_PLAN[2]]
        while line := outlook(SOLVER, start.table, Effort(2), weights).line:
            for number, move in enumerate(line, 1):
                is_progress = move == DEAL or start.table.is_progress(move)
                assert is_progress == (number == len(line))
                start.play_all([move])
            if start.table.is_won():
                break


def test_a_pasted_list_is_solved_from_the_command_line():
    game = deal(4, 0)
    text = ", ".join(map(card_name, game.deal.deck))
    assert read_deal(SPIDER, {"suits": 4}, text) == game.deal.deck
    printed = CliRunner().invoke(
        solve, ["--variant", "spider", "--suits", "4", "--deck", text, "--json", "--seconds", "20"]
    )
    moves = [Move(*move.values()) for move in json.loads(printed.stdout)["moves"]]
    assert wins(game.position, moves)
