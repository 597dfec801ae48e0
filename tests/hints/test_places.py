"""The solvers, fair hints and reviews of Pyramid and TriPeaks."""

import random
from collections import Counter
from importlib import import_module

import pytest

from service.engine.judge import is_open
from service.engine.solver import DIFFICULTIES, never
from service.games import VARIANTS, new_game
from service.hints.analysis import Budget
from service.hints.review import Review, continued
from service.native.players import DRAW, STAY
from tests.support.places import GAMES, KNOWN, after, can_win, endgame, published_steps
from tests.support.players import taker_wins
from tests.support.reference import rows
from tests.support.twins import reshuffled

each_game = pytest.mark.parametrize("variant", GAMES)
needs_build = pytest.mark.skipif(
    not VARIANTS["pyramid"].solver.is_compiled, reason="the solvers are not compiled"
)


@pytest.fixture
def rules(variant, monkeypatch):
    """With a small budget for each hint."""
    monkeypatch.setattr(VARIANTS[variant].coach, "positions", 5000)
    monkeypatch.setattr(VARIANTS[variant].coach, "batch", 8)
    return VARIANTS[variant]


@needs_build
@each_game
def test_the_published_decks_get_their_verdicts(rules):
    for row in rows("pyramid-tripeaks")[:80]:
        position = new_game(rules.id, deck=row["deck"].split()).position
        verdict, steps = rules.solver.search(position, never)
        assert verdict == ("winnable" if row[KNOWN[rules.id]] else "unwinnable"), row
        assert (
            not steps or after(position, *rules.solver.real_moves(position, steps)).table.is_won()
        )


@needs_build
def test_a_pyramid_win_is_nearly_the_shortest():
    for row in [row for row in rows("pyramid-tripeaks") if row["pyramid_steps"]][:8]:
        position = new_game("pyramid", deck=row["deck"].split()).position
        steps = published_steps(position, VARIANTS["pyramid"].solver.solve(position, never).moves)
        assert row["pyramid_steps"] <= steps <= 1.1 * row["pyramid_steps"]


@each_game
def test_no_pruning_changes_a_verdict(rules):
    chooser, verdicts = random.Random(0), Counter()
    for _ in range(100):
        position = endgame(rules.id, chooser)
        verdict, moves = rules.solver.solve(position, never)
        assert (verdict == "winnable") == can_win(position), position.table.cards
        assert after(position, *moves).table.is_won() == (verdict == "winnable")
        verdicts[verdict] += 1
    assert min(verdicts["winnable"], verdicts["unwinnable"]) > 15


def test_of_the_wins_in_a_tripeaks_endgame_the_solvers_scores_most():
    def scores(position):
        if position.table.is_won():
            yield position.table.score
        for move in position.table.legal_moves():
            yield from scores(after(position, move))

    chooser, with_a_choice = random.Random(2), 0
    while with_a_choice < 12:
        position = endgame("tripeaks", chooser)
        if position.table.stock_size < 7 and len(possible := set(scores(position))) > 1:
            moves = VARIANTS["tripeaks"].solver.solve(position, never).moves
            assert after(position, *moves).table.score == max(possible)
            with_a_choice += 1


@needs_build
@each_game
def test_both_builds_play_alike(rules, monkeypatch):
    def results():
        position = new_game(rules.id, seed=1).position
        sampler = rules.solver.sampler(position)
        payoffs = [sampler.payoffs(step, 0, 6) for step in (STAY, DRAW)]
        share = rules.solver.share_won(position, never)
        return payoffs, sampler.work_done(), share, rules.solver.search(position, never)

    monkeypatch.setattr(rules.solver, "rating_games", 20)
    compiled = results()
    monkeypatch.setattr(rules.solver, "kernel", import_module(f"service.games.{rules.id}.kernel"))
    assert results() == compiled


@needs_build
@each_game
def test_deals_of_every_level_are_common(rules):
    positions = (new_game(rules.id, seed=seed).position for seed in range(120))
    levels = Counter(rules.solver.rate(position, never) for position in positions)
    assert min(levels[level] for level in DIFFICULTIES) >= 6


def fair_hints_win(rules, position):
    while not position.table.is_won():
        hint, line = rules.coach.fair_line(position.table, never)
        if hint.verdict == "unwinnable" or not line:
            return False
        position.play_all(line)
    return True


@needs_build
@each_game
def test_fair_hints_beat_a_greedy_player(rules):
    positions = [new_game(rules.id, seed=f"fair {seed}").position for seed in range(25)]
    greedy = sum(taker_wins(position.copy()) for position in positions)
    assert sum(fair_hints_win(rules, position) for position in positions) >= greedy + 4


@each_game
def test_fair_hints_are_the_same_on_twin_decks_and_keep_their_word(rules):
    verdicts = set()
    for seed in range(2):
        game, chooser, due = new_game(rules.id, seed=seed), random.Random(seed), None
        while game.status == "playing":
            hint = rules.coach.advise_fairly(game.tables())
            if len(game.events) % 10 == 5:
                rules.coach.estimates.cache_clear()
                twin = new_game(rules.id, deck=reshuffled(game, chooser)[0]).deal
                assert rules.coach.advise_fairly(twin.tables(game.history.moves)) == hint
            if hint.verdict != "unknown" or is_open(game.table):
                assert hint.verdict == rules.solver.decide(game.position, never).verdict
            else:
                assert 0 < hint.win_chance < 1
            assert due in (None, hint.moves_to_win)
            due = hint.moves_to_win and hint.moves_to_win - 1
            verdicts.add(hint.verdict)
            game.move(hint.move)
        assert due in (None, 0)
    assert "unknown" in verdicts


@each_game
def test_with_nothing_hidden_fair_hints_win_after_any_move_that_leaves_a_win(rules):
    chooser, won = random.Random(3), 0
    while won < 15:
        position = endgame(rules.id, chooser)
        tables = [position.table.copy()]
        while is_open(position.table) and can_win(position) and not position.table.is_won():
            hint = rules.coach.advise_fairly(tables)
            assert hint.verdict == "winnable"
            assert can_win(after(position, hint.move))
            position.play(chooser.choice([hint.move] * 8 + position.table.legal_moves()))
            tables.append(position.table.copy())
        won += position.table.is_won() and len(tables) > 1


def test_a_fair_hint_says_when_the_pyramid_alone_shows_a_loss():
    deck = [card for card in VARIANTS["pyramid"].cards if card[0] != "7" and card != "6C"]
    game = new_game("pyramid", deck=["6C", "7C", "7D", "7H", "7S", *deck])
    hint = game.deal.variant.coach.advise_fairly(game.tables())
    assert (hint.verdict, hint.win_chance, hint.move in game.legal_moves()) == (
        "unwinnable",
        0,
        True,
    )


@needs_build
@each_game
def test_a_review_faults_random_play_and_not_advice(rules):
    def reviewed(seed, choose):
        game = new_game(rules.id, seed=seed)
        while game.status == "playing":
            game.move(choose(game))
        return continued(game.deal, game.history.moves, (), Review(), Budget(600))

    chooser = random.Random(0)
    careless = reviewed(1, lambda game: chooser.choice(game.legal_moves()))
    advised = reviewed(1, lambda game: rules.coach.advise_fairly(game.tables()).move)
    faults = [remark for remark in careless.remarks if remark.better]
    assert faults
    assert all(".lost_" in remark.messages[1].key for remark in faults)
    assert careless.accuracy < advised.accuracy == 100
