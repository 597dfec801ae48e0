import random

import pytest

from service.engine.cards import NUMBER, RANK, card_name
from service.engine.moves import parse_moves
from service.games import new_game
from service.games.klondike import Klondike
from service.games.klondike.effort import stops
from service.games.klondike.solver import describe
from service.games.klondike.trail import Trail
from service.usecases.hints import fair_hint
from tests.support.reference import played, row_about, rows
from tests.support.twins import reshuffled

OPTIONS = [{}, {"draw": 1}, {"passes": 3}, {"passes": 1}, {"draw": 1, "passes": 1}]


@pytest.fixture(autouse=True)
def few_samples(monkeypatch):
    """Quicker, and noisier: a harder test that the advice never circles."""
    monkeypatch.setattr(Klondike.coach, "positions", 3000)
    yield
    Klondike.coach.estimates.cache_clear()


def follow(game):
    while not game.is_over and (hint := fair_hint(game)).move:
        yield hint
        game.move(*hint.move)
        assert len(game.history.moves) < 1000


@pytest.mark.parametrize("options", OPTIONS[::2], ids=str)
def test_reshuffling_the_unseen_cards_never_changes_the_hint(options):
    game, chooser = new_game("klondike", seed="twins", options=options), random.Random(1)
    for hint in follow(game):
        deck, unseen = reshuffled(game, chooser)
        twin = new_game("klondike", deck=deck, options=options)
        for move in game.history.moves:
            twin.move(*move)
        Klondike.coach.estimates.cache_clear()
        assert fair_hint(twin) == hint
        assert not any(card_name(card) in hint.explanation for card in unseen)
        if len(unseen) > 1:
            assert (hint.verdict, hint.moves_to_win, 0 < hint.win_chance < 1) == (
                "unknown",
                None,
                True,
            )
    assert len(game.history.moves) > 10


@pytest.mark.parametrize("options", OPTIONS, ids=str)
def test_following_it_ends_wherever_the_player_has_strayed(options):
    for seed in range(1, 8, 2):
        game, chooser = (
            new_game("klondike", seed=f"stray {seed}", options=options),
            random.Random(seed),
        )
        for _ in range(15 * seed):
            if game.legal_moves():
                game.move(*chooser.choice(game.legal_moves()))
        list(follow(game))
        # It gives up only where the rule of thumb sees nothing either.
        assert game.status == "won" or game.deal.variant.coach.advise(game.tables()).move is None


def test_it_wins_more_than_the_rule_of_thumb():
    fair, plain = ([new_game("klondike", seed=f"duel {n}") for n in range(20)] for _ in range(2))
    for game, rival in zip(fair, plain, strict=True):
        list(follow(game))
        while not rival.is_over and (move := rival.deal.variant.coach.advise(rival.tables()).move):
            rival.move(*move)
    assert sum(g.status == "won" for g in fair) > sum(g.status == "won" for g in plain)


@pytest.mark.parametrize(
    "row",
    [row for row in rows("games") if (row["variant"], row["about"]) == ("klondike", "a win")],
    ids=lambda row: row["seed"],
)
def test_once_every_card_is_known_it_counts_down_to_the_win(row):
    game = new_game("klondike", seed=row["seed"], options=row["options"])
    for move in parse_moves(row["moves"]):
        if sum(game.table.unseen.values()) > 1:
            game.move(*move)
    hints = list(follow(game))
    assert [hint.moves_to_win for hint in hints] == list(range(len(hints), 0, -1))
    assert ({(hint.verdict, hint.win_chance) for hint in hints}, game.status) == (
        {("winnable", 1)},
        "won",
    )


def test_a_dead_end_is_decided_by_the_cards_seen():
    hint = fair_hint(played(row_about("a dead end")))
    assert (hint.move, hint.verdict, hint.win_chance) == (None, "unwinnable", 0)


def choices(game):
    """Each table on the way, with the moves chosen there."""
    position, trail = game.position, Trail()
    table = position.table
    while not (table.is_won() or table.is_lost()):
        trail.add(table)
        if not (moves := Klondike.coach.choose(table, trail).moves):
            return
        yield table, moves
        position.play(moves[0])


@pytest.mark.parametrize("options", [*OPTIONS[:3], {"draw": 1, "passes": 3}], ids=str)
def test_drawing_towards_a_card_never_changes_the_plan(options):
    promises = 0
    for seed in range(3):
        rest = []
        for _, moves in choices(new_game("klondike", seed=f"promise {seed}", options=options)):
            assert moves == (rest or moves)
            rest = moves[1:]
            promises += bool(rest)
    assert promises


@pytest.mark.parametrize("options", [{"draw": 1}, {"draw": 1, "passes": 3}, {"passes": 1}], ids=str)
def test_it_never_draws_past_an_ace_that_is_free_to_take(options):
    with_an_ace = [
        moves[0]
        for seed in range(6)
        for table, moves in choices(new_game("klondike", seed=f"ace {seed}", options=options))
        if table.cards["waste"] and RANK[table.cards["waste"][-1]] == 1
    ]
    assert with_an_ace
    assert not [move for move in with_an_ace if "stock" in move[:2]]


@pytest.mark.parametrize("options", OPTIONS, ids=str)
def test_the_stops_are_the_cards_that_drawing_shows(options):
    position = new_game("klondike", seed=1, options=options).position
    table, shown = position.table, []
    position.play(table.stock_move())
    expected = list(stops(describe(position)))
    for turns in range(expected[-1].turns + 1):
        shown += [(NUMBER[card], turns) for card in table.cards["waste"][-1:]]
        if move := table.stock_move():
            position.play(move)
    assert shown == [stop[:2] for stop in expected]


def test_in_vegas_it_brings_more_home_than_when_playing_to_win():
    def cards_home(scoring):
        options = {"draw": 1, "passes": 1, "scoring": scoring}
        games = [new_game("klondike", seed=f"money {n}", options=options) for n in range(25)]
        for game in games:
            list(choices(game))
        return sum(game.table.founded for game in games)

    assert cards_home("vegas") > cards_home("standard")
