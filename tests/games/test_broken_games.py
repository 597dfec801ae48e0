"""Each property of the suites that play every game fails on a game that breaks it."""

from itertools import count
from zlib import crc32

import pytest

from service.api import reviews
from service.engine.errors import IllegalMove
from service.engine.table import Position
from service.games.klondike.rules import KlondikeTable
from service.usecases import hints
from tests.api import test_every_game as over_http
from tests.games import test_properties as in_process

# A fault is called in place of a function, and is given that function first.


def lists_too_few(transfers, table):
    return [move for move in transfers(table) if move.source != "waste"]


def accepts_any_draw(check_draw, table, target, size):
    check_draw(table, target, min(size, table.draw))


def refuses_a_listed_move(check, table, move):
    check(table, move if "stock" in move else move._replace(target=move.source))


def loses_a_card(make, table, position, *move):
    make(table, position, *move)
    position.unseen_cards["column7"][0] = position.unseen_cards["column7"][1]


def turns_up_silently(turn_up, position, pile):
    effects, position._effects = position._effects, None
    turn_up(position, pile)
    position._effects = effects


def scores_each_replay(make, table, position, *move, replays=count()):  # noqa: B008
    make(table, position, *move)
    table.score += next(replays)


def scores_an_unseen_card(make, table, position, *move):
    make(table, position, *move)
    table.score = hash(tuple(position.unseen_cards["column7"])) % 10**6


def remembers_the_deck(deal, table, position, deck):
    deal(table, position, deck)
    table.peek = " ".join(deck)


def refuses_by_the_deck(check_transfer, table, *move):
    try:
        check_transfer(table, *move)
    except IllegalMove as refusal:
        refusal.detail += str(hash(table.peek))
        raise


def judges_by_the_deck(show, reviewed):
    return show(reviewed) | {"accuracy": crc32(reviewed.row.deck.encode()) % 100}


def stops_short(give_solution, *arguments):
    solution = give_solution(*arguments)
    return solution._replace(moves=solution.moves[:-1])


FAULTS = {
    lists_too_few: (KlondikeTable, "transfers"),
    accepts_any_draw: (KlondikeTable, "check_draw"),
    refuses_a_listed_move: (KlondikeTable, "check"),
    loses_a_card: (KlondikeTable, "make"),
    turns_up_silently: (Position, "turn_up"),
    scores_each_replay: (KlondikeTable, "make"),
    scores_an_unseen_card: (KlondikeTable, "make"),
    remembers_the_deck: (KlondikeTable, "deal"),
    refuses_by_the_deck: (KlondikeTable, "check_transfer"),
    judges_by_the_deck: (reviews.ReviewSchema, "show"),
    stops_short: (hints, "give_solution"),  # The service would not let a solver's fault out.
}


@pytest.fixture
def commit(monkeypatch):
    def commit_(fault):
        owner, name = FAULTS[fault]
        method = getattr(owner, name)
        monkeypatch.setattr(owner, name, lambda *arguments: fault(method, *arguments))

    return commit_


@pytest.fixture
def app(make_app):
    return make_app(rate_limit="off")


@pytest.mark.parametrize(
    ("fault", "test", "complaint"),
    [
        (lists_too_few, "a_move_is_accepted_exactly_when_it_is_listed", "not listed"),
        (refuses_a_listed_move, "a_move_is_accepted_exactly_when_it_is_listed", "was offered"),
        (loses_a_card, "cards_are_conserved_and_effects_say_where_they_went", "card is lost"),
        (turns_up_silently, "cards_are_conserved_and_effects_say_where_they_went", "effects do"),
        (scores_each_replay, "undo_and_redo_restore_the_exact_position", "not restored"),
    ],
)
def test_a_fault_is_caught_in_process(commit, fault, test, complaint):
    commit(fault)
    with pytest.raises(AssertionError, match=complaint):
        getattr(in_process, f"test_{test}")("klondike", {})


@pytest.mark.parametrize(
    ("fault", "complaint"),
    [
        (accepts_any_draw, "not listed"),
        (refuses_a_listed_move, "was offered"),
        (loses_a_card, "card is lost"),
        (turns_up_silently, "effects do not explain"),
        (scores_each_replay, "did not restore"),
    ],
)
def test_a_fault_is_caught_by_random_play(app, commit, fault, complaint):
    commit(fault)
    with pytest.raises(AssertionError, match=complaint):
        over_http.test_random_play(app, "klondike", {})


@pytest.mark.parametrize(
    ("fault", "options", "route"),
    [
        (scores_an_unseen_card, {"draw": 1}, "/moves"),
        (refuses_by_the_deck, {"draw": 1}, "/moves"),
        (judges_by_the_deck, {}, "/review"),
    ],
)
def test_a_leak_is_caught_by_twin_decks(app, run_sql, commit, fault, options, route):
    commit(remembers_the_deck)
    commit(fault)
    with pytest.raises(AssertionError, match=f"twins differ at .*{route}"):
        over_http.test_twin_decks_look_alike(app, run_sql, "klondike", options, 2)


def test_a_solution_that_does_not_win_is_caught(player, commit):
    commit(stops_short)
    with pytest.raises(AssertionError, match="does not win"):
        over_http.test_a_solution_replays(player, "klondike", {})
