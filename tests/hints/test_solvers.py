"""Each solver against the reference deals, an unpruned search, and its own uncompiled source."""

import random
import shutil
from collections import Counter

import pytest

from service.engine.cards import RANKS, SUITS
from service.engine.piles import FOUNDATIONS
from service.engine.solver import Solution, never
from service.games import VARIANTS, new_game
from service.games.freecell import kernel as freecell_kernel
from service.games.freecell.solver import FreeCellSolver
from service.games.klondike.layout import CHILDREN, COLUMNS
from service.hints.analysis import Budget, solve
from service.hints.positions import read_puzzle
from tests.support.every_game import CODED
from tests.support.freecell import FREECELL, microsoft_deal, scattered, without_order
from tests.support.reference import rows

needs_compiler = pytest.mark.skipif(not shutil.which("cc"), reason="no C compiler is installed")


def unpruned_verdict(start, identity, limit):
    """Tries every legal move of the rules engine. None if there are too many positions."""
    seen, waiting = {identity(start.table)}, [start]
    while waiting and len(seen) < limit:
        position = waiting.pop()
        for move in position.table.legal_moves():
            following = position.copy()
            following.play_all([move])
            if (key := identity(following.table)) not in seen:
                if following.table.is_won() or following.table.finishing_moves():
                    return "winnable"
                seen.add(key)
                waiting.append(following)
    return None if waiting else "unwinnable"


def check_line(position, solution):
    position.play_all(solution.moves)
    assert position.table.is_won() == (solution.verdict == "winnable")


def klondike_endgame(chooser, draw, passes):
    """The low cards are up, and the rest lie at random, most of them in a few deep columns."""
    position = new_game("klondike", seed=0, options={"draw": draw, "passes": passes}).position
    table, left = position.table, []
    for suit, foundation in zip(SUITS, FOUNDATIONS, strict=True):
        cards, height = [rank + suit for rank in RANKS], chooser.randint(5, 10)
        table.cards[foundation] = cards[:height]
        left += cards[height:]
    table.most_founded = table.founded
    chooser.shuffle(left)
    piles = {name: [] for name in COLUMNS}
    piles["stock"] = [left.pop() for _ in range(max(chooser.randint(0, 7), len(left) - 28))]
    for card in left:
        depths = [len(piles[name]) for name in COLUMNS]
        room = [index for index in range(7) if depths[index] <= index]
        piles[COLUMNS[chooser.choices(room, [1 + 4 * depths[index] for index in room])[0]]].append(
            card
        )
    for name in COLUMNS:
        run = table.cards[name] = [piles[name].pop()] if piles[name] else []
        if run and (fitting := [card for card in piles["stock"] if card in CHILDREN[run[0]]]):
            piles["stock"].remove(fitting[0])
            run.append(fitting[0])
    position.unseen_cards = piles
    table.unseen.update({name: len(cards) for name, cards in piles.items()})
    for _ in range(chooser.randint(0, 2)):
        if table.stock_move():
            position.play(table.stock_move())
    return position


def klondike_identity(table):
    columns = sorted(
        (table.unseen[name] and name, *table.cards[name]) for name in COLUMNS if table.unseen[name]
    )
    bare = sorted(tuple(table.cards[name]) for name in COLUMNS if not table.unseen[name])
    stock = (*table.cards["waste"], table.stock_size, *table.cards["stock"], table.redeals_left)
    return (*columns, *bare, stock, *table.unseen.values())


@pytest.mark.parametrize("passes", [None, 1, 2])
@pytest.mark.parametrize("draw", [1, 3])
def test_klondike_agrees_with_an_unpruned_search(draw, passes):
    chooser, checked = random.Random(f"{draw} {passes}"), {"winnable": 0, "unwinnable": 0}
    while min(checked.values()) < 4:
        position = klondike_endgame(chooser, draw, passes)
        solution = VARIANTS["klondike"].solver.solve(position, never)
        # A win proves itself when it is replayed. A loss needs the other search.
        if solution.verdict == "unwinnable":
            expected = unpruned_verdict(position, klondike_identity, 1000)
            assert expected != "winnable"
            checked["unwinnable"] += expected is not None
        else:
            check_line(position, solution)
            checked[solution.verdict] += 1


@pytest.mark.parametrize("hard", [False, True])
def test_sleeping_jacks_agrees_with_an_unpruned_search(hard):
    no_suits = str.maketrans("", "", SUITS)

    def identity(table):
        return tuple(sorted("".join(pile).translate(no_suits) for pile in table.cards.values()))

    chooser, checked = random.Random(hard), {"winnable": 0, "unwinnable": 0}
    while min(checked.values()) < 5:
        game = new_game("sleeping-jacks", seed=chooser.random(), options={"hard": hard})
        for _ in range(chooser.randint(2, 12)):
            if game.legal_moves():
                game.move(*chooser.choice(game.legal_moves()))
        solution = game.deal.variant.solver.solve(game.position, Budget(0.1).is_spent)
        if solution.verdict == "unwinnable":
            expected = unpruned_verdict(game.position, identity, 300)
            assert expected != "winnable"
            checked["unwinnable"] += expected is not None
        elif solution.verdict == "winnable":
            check_line(game.position, solution)
            checked["winnable"] += 1


def test_freecell_agrees_with_an_unpruned_search():
    chooser, checked = random.Random(1), Counter()
    for _ in range(800):
        position = scattered(chooser, heights=(0, 2), cells=4)
        verdict, steps = FREECELL.solver.search(position, never, attempts=1)
        if verdict == "unwinnable":
            expected = unpruned_verdict(position, without_order, 200)
            assert expected != "winnable"
            if expected and not position.table.is_lost():
                checked["after safe moves" if position.table.safe_moves() else "lost"] += 1
        elif checked[verdict] < 20:
            check_line(position, Solution(verdict, FREECELL.solver.real_moves(position, steps)))
            checked[verdict] += 1
    assert min(checked["after safe moves"], checked["lost"], checked["winnable"]) >= 3, checked


@needs_compiler
def test_freecell_agrees_with_freecell_solver_in_the_middle_of_games():
    for row in rows("freecell"):
        position = read_puzzle(FREECELL, {}, row["board"]).position
        solution = FREECELL.solver.solve(position, never)
        assert solution.verdict == ("winnable" if row["winnable"] else "unwinnable"), row
        check_line(position, solution)


@needs_compiler
def test_microsofts_one_impossible_deal_is_proved_lost():
    verdicts = [
        FREECELL.solver.decide(microsoft_deal(n), never).verdict for n in (11981, 11982, 11983)
    ]
    assert verdicts == ["winnable", "unwinnable", "winnable"]


@needs_compiler
def test_freecell_solves_any_position_that_can_be_set_up():
    """Columns of up to 52 cards, in any order. Python would raise where C went out of bounds."""
    chooser, plain = random.Random(2), FreeCellSolver()
    plain.kernel = freecell_kernel
    for _ in range(25):
        heights, columns = (0, chooser.choice([0, 4, 13])), chooser.choice([1, 1, 2, 3, 8])
        position = scattered(chooser, heights, chooser.randint(0, 4), columns, chooser.random())
        verdict, steps = FREECELL.solver.search(position, never, attempts=1)
        assert plain.search(position, never, attempts=1) == (verdict, steps)
        check_line(position, Solution(verdict, FREECELL.solver.real_moves(position, steps)))


def test_following_freecells_rule_of_thumb_ends():
    games = [new_game("freecell", seed=seed) for seed in range(5)]
    for game in games:
        while move := FREECELL.coach.advise(game.tables()).move:
            game.move(*move)
            assert len(game.history.moves) < 400
    assert sum(len(game.table.cards[name]) for game in games for name in FOUNDATIONS) > 15


@needs_compiler
@pytest.mark.parametrize("draw", [1, 3])
def test_klondike_agrees_with_the_reference_deals(draw):
    for row in rows(f"klondike-draw{draw}")[:25]:
        if row["peer_positions"] < 200_000:
            deal = new_game("klondike", seed=row["seed"], options={"draw": draw}).deal
            solution = solve(deal, [], Budget(60))
            assert solution.verdict == ("winnable" if row["winnable"] else "unwinnable")
            assert len(solution.moves) <= 1.15 * row.get("known_moves", 150)


@needs_compiler
def test_a_deal_that_misleads_a_narrow_beam_gets_a_short_line():
    deck = (
        "6S 8H 4D AC 9H 5D KC 7D 2S 9C 8C 8D AS 4C TC 7C 9S 7H 6D QH QD JS 3C 6C KH 3S "
        "TS TH TD 4H QC KS 2C 5S KD 3H 8S AH 4S 6H 7S 3D JC JH 5C QS 9D 2H 5H 2D JD AD"
    )
    deal = new_game("klondike", deck=deck.split(), options={"draw": 1}).deal
    # The published win takes 134 moves, not counting its redeals.
    assert 0 < len(solve(deal, [], Budget(60)).moves) <= 1.15 * 134


def test_a_win_is_still_given_when_no_time_is_left_to_shorten_it():
    position, clock = new_game("klondike", seed=1).position, []
    decision = VARIANTS["klondike"].solver.decide(position, lambda: bool(clock))
    clock.append("up")
    position.play_all(decision.find_moves())
    assert position.table.is_won()


def most_home(start, limit):
    """Tries every legal move of the rules engine. None if there are too many positions."""
    seen, waiting, most = {klondike_identity(start.table)}, [start], 0
    while waiting and len(seen) < limit:
        position = waiting.pop()
        most = max(most, position.table.founded)
        for move in position.table.legal_moves():
            following = position.copy()
            following.play(move)
            if (key := klondike_identity(following.table)) not in seen:
                seen.add(key)
                waiting.append(following)
    return None if waiting else most


@needs_compiler
def test_the_vegas_line_brings_home_as_many_as_an_unpruned_search():
    gains = []
    for seed in range(30):
        position = new_game(
            "klondike", seed=seed, options={"scoring": "vegas", "passes": 1}
        ).position
        if (most := most_home(position, 800)) is not None:
            position.play_all(VARIANTS["klondike"].solver.best_line(position, never))
            assert position.table.founded == most
            gains.append(most)
    assert len(gains) >= 8
    assert min(gains) == 0 < max(gains)


@pytest.mark.parametrize("options", [{"draw": 1}, {"draw": 3}, {"passes": None}], ids=str)
def test_the_vegas_line_ends_on_its_last_gain(options):
    position = new_game("klondike", seed=2, options={"scoring": "vegas", **options}).position
    scores = [position.table.score]
    for move in VARIANTS["klondike"].solver.best_line(position, lambda: True):
        position.play(move)
        scores.append(position.table.score)
    assert scores[-1] > max(scores[:-1])
    assert VARIANTS["klondike"].solver.best_line(position, lambda: True) == []


@pytest.mark.parametrize("variant", CODED)
def test_only_vegas_scoring_has_a_best_line(variant):
    assert not VARIANTS[variant].solver.pays_without_a_win(new_game(variant, seed=2).table)


@pytest.mark.parametrize("row", rows("klondike-tricky"), ids=lambda row: str(row["options"]))
def test_a_card_may_have_to_go_up_and_come_straight_back(row):
    deal = new_game("klondike", deck=row["deck"].split(), options=row["options"]).deal
    assert solve(deal, [], Budget(60)).verdict == "winnable"


def test_a_pass_limit_as_high_as_the_known_win_needs_is_enough():
    for row in [row for row in rows("klondike-draw3") if "known_passes" in row][:6]:
        deal = new_game("klondike", seed=row["seed"], options={"passes": row["known_passes"]}).deal
        assert solve(deal, [], Budget(60)).verdict == "winnable"


@pytest.mark.parametrize("seed", [484, 756, 967, 1026])
def test_four_dealt_in_a_row_are_solved(seed):
    assert solve(new_game("sleeping-jacks", seed=seed).deal, [], Budget(60)).verdict == "winnable"


@pytest.mark.parametrize("variant", CODED)
def test_no_time_means_unknown(variant):
    assert solve(new_game(variant, seed=1).deal, [], Budget(0)).verdict == "unknown"
