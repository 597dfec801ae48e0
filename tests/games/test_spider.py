"""Spider's rules, where the reference games do not reach."""

from itertools import product, starmap

import pytest

from service.engine.cards import shuffle
from service.engine.errors import InvalidInput
from service.engine.moves import Move, MoveRequest
from service.engine.unseen import _NeverSeen, require_seen
from service.games import IllegalMove, new_game
from service.games.spider.rules import COLUMNS, DEAL, PACKS
from tests.support.reference import ROOT, played, row_about
from tests.support.spider import DOWNWARDS, position, run

TO_THE_TWO = run(DOWNWARDS[:-1])


def test_a_seed_keeps_its_meaning():
    assert " ".join(shuffle(PACKS[1], "1")[:6]) == "3S 5S 9S 2S 4S AS"
    assert " ".join(shuffle(PACKS[4], "1")[:6]) == "4D 9S AS 8S TC AC"


def table_with(*columns):
    """Two suits, whose other cards are in the stock and under the last columns."""
    rest = f"{run(DOWNWARDS)} {run(DOWNWARDS, 'H')}".split() * 2
    for card in " ".join(columns).replace("|", " ").split():
        rest.remove(card)
    spare = " ".join(sorted(rest[10:], key=lambda card: (card[0] == "A", card)))
    return position(*columns, spare, stock=" ".join(rest[:10]), suits=2).table


@pytest.mark.parametrize(
    ("request_", "reason", "words"),
    [
        (("stock", "columns"), "empty_column", "a column is empty: move a card to column 5"),
        (("stock", "columns", 1), "wrong_count", "exactly 10 cards"),
        (("stock", "column5"), "stock_to_columns_only", "whole row"),
        (("column1", "columns"), "wrong_target", "Only the stock deals"),
        (("column1", "foundation"), "wrong_target", "by itself"),
        (("column1", "stock"), "wrong_target", "to the stock"),
        (("foundation", "column5"), "wrong_source", "No card leaves the foundation"),
        (("column5", "column1"), "empty_pile", "no card in column 5"),
        (("column1", "column5", 3), "not_a_run", "in one suit moves together, and the one on"),
        (("column3", "column5", 2), "not_enough_cards", "has 1 face-up card"),
        (("column1", "column2"), "wrong_rank", "The 7♠ needs any 8; column 2 ends in the K♥"),
        (("column2", "column1"), "wrong_rank", "The K♥ needs an empty column"),
    ],
)
def test_a_refusal_names_a_documented_rule(request_, reason, words):
    table = table_with("9H 8S 7S", "KH", "2S | 5H")
    with pytest.raises(IllegalMove, match=words) as refusal:
        table.check(table.resolve(MoveRequest(*request_)))
    assert refusal.value.reason == reason
    assert f"`{reason}`" in (ROOT / "docs" / "rules.md").read_text()


def test_a_tap_goes_to_its_own_suit_then_any_card_then_a_space():
    def tap(*columns):
        return table_with("2H 8S 7S", *columns).resolve(MoveRequest("column1", "auto"))

    assert tap("", "9H", "9S") == Move("column1", "column4", 2)
    assert tap("", "8H", "9H") == Move("column1", "column4", 2)
    assert tap("3H", "") == Move("column1", "column3", 2)
    with pytest.raises(IllegalMove, match="no place"):
        table_with("8S").resolve(MoveRequest("column1", "auto"))


def test_a_left_out_count_is_the_run_that_fits_or_the_whole_run():
    table = table_with("9H 8S 7S 6S", "8H", "")
    sizes = [table.resolve(MoveRequest("column1", to)).size for to in ("column2", "column3")]
    assert sizes == [2, 3]


def test_a_deal_makes_a_run_leave_and_turns_up_the_card_under_it():
    start = position(f"KS | {TO_THE_TWO}", *run("QJT").split(), stock=f"AS {run('98765432A')}")
    for column in COLUMNS[4:]:  # Filled by hand, since these two runs have too few cards for it.
        start.table.cards[column].append("KS")
    effects = start.play(DEAL).effects
    assert [effect.target for effect in effects[:10]] == list(COLUMNS)
    assert [effect[:4] for effect in effects[10:]] == [
        ("move", "column1", "foundation", tuple(run(DOWNWARDS).split())),
        ("turn_up", "column1", "column1", ("KS",)),
    ]
    assert start.table.score == 599


def test_undo_brings_a_run_back_and_turns_the_card_under_it_down():
    game = played(row_about("a run leaves and a card turns up", "spider"))
    column, score = game.history.moves[-1].target, game.table.score
    after = game.table.pile(column)
    game.undo()
    assert (len(after.cards), game.table.pile(column).face_down) == (1, after.face_down + 1)
    assert game.table.score == score - 99


def test_with_under_ten_cards_empty_columns_do_not_stop_the_deal():
    start = position(run("KQJ"), stock=run("T98765432A"))
    assert DEAL in start.table.legal_moves()
    start.play(DEAL)
    for column in COLUMNS[1:]:
        assert not start.table.is_won()
        start.play(Move(column, "column1", 1))
    assert start.table.is_won()
    assert not start.table.is_lost()


def test_twins_are_told_apart_by_their_place_alone():
    start = position("6S 5S", "6S 5S", run("KQJT987432A"), run("A234789TJQK"))
    start.play(Move("column2", "column5", 1))
    start.play(Move("column1", "column2", 1))
    assert [start.table.cards[name] for name in ("column1", "column2", "column5")] == [
        ["6S"],
        ["6S", "5S"],
        ["5S"],
    ]


def test_a_game_with_no_move_but_a_deal_is_not_lost():
    deck = sorted(PACKS[1], key=lambda card: card[0] not in "K2")
    game = new_game("spider", deck=deck[16:60] + deck[:10] + deck[10:16] + deck[60:])
    assert (game.legal_moves(), game.status) == ([DEAL], "playing")


def test_a_run_that_can_leave_keeps_a_crowded_table_alive():
    def crowded(first, second):
        kings = [f"{rank}S KS" for rank in "QJT9876"]
        rest = list(f"{run(DOWNWARDS)} ".split() * 8)
        for card in " ".join([first, second, *kings]).split():
            rest.remove(card)
        rest.sort(key=lambda card: card == "5S")
        return position(first, second, *kings, " ".join(rest)).table

    assert not crowded(TO_THE_TWO, "2S AS").is_lost()
    assert crowded(run("KJQT98765432"), "2S AS").is_lost()


@pytest.mark.parametrize(
    ("columns", "stock", "words"),
    [
        ([f"{run(DOWNWARDS)} 2S", run("KQJT9876543A")], "", "column1 has a whole run"),
        ([TO_THE_TWO], "AS", "deals 10 at a time"),
    ],
)
def test_a_position_that_could_not_arise_is_refused(columns, stock, words):
    with pytest.raises(InvalidInput, match=words):
        position(*columns, stock=stock)


def batch_outcome(start, requests):
    """As a batch on a secret deal plays them, none of the stock having been seen."""
    start.lay("stock", [_NeverSeen(card) for card in start.table.cards["stock"]], face_up=0)
    start.table.cards["stock"].clear()
    for index, request in enumerate(requests):
        try:
            require_seen(start.table, request)
            start.play(start.table.resolve(request))
        except IllegalMove as refusal:
            return index, refusal.detail
    return None


def about_to_clear(lacking, is_lucky):
    """Three columns lack a card or two of a whole run, and the stock brings them or does not."""
    columns = [run(DOWNWARDS[:-lacking]), f"5S {TO_THE_TWO}", f"6S {TO_THE_TWO}"]
    columns += run("KKKQJT9").split()
    rest = list(PACKS[1])
    for card in " ".join(columns).split():
        rest.remove(card)
    columns[-1] += " " + " ".join(rest.pop() for _ in range(len(rest) - 50))
    places = {0: "2A"[-lacking], 1: "A", 2: "A", 10: "A"} if is_lucky else {}
    rest.sort(key=lambda card: card[0] in "A2")
    for place, rank in places.items():
        other = rest.index(rank + "S", 11)
        rest[place], rest[other] = rest[other], rest[place]
    return position(*columns, stock=" ".join(rest))


@pytest.mark.parametrize("lacking", [1, 2])
def test_an_unseen_card_that_could_complete_a_run_decides_no_refusal(lacking):
    lucky, deal = about_to_clear(lacking, True), MoveRequest("stock", "columns")
    lucky.play_all([DEAL] * lacking)
    assert [lucky.table.cards[name][:1] for name in COLUMNS[:3]] == [[], ["5S"], ["6S"]]
    piles = [*COLUMNS[:4], "foundation", "stock"]
    for last in starmap(MoveRequest, product(piles, [*piles, "columns", "auto"])):
        for deals in range(1, lacking + 1):
            batch = [*[deal] * deals, last]
            first, second = (batch_outcome(about_to_clear(lacking, n), batch) for n in (0, 1))
            assert first == second, batch
    assert batch_outcome(about_to_clear(lacking, False), [deal] * 5)[0] == lacking


def test_every_row_can_be_dealt_in_one_batch():
    start = new_game("spider", seed=1).position
    start.table.cards["stock"] = start.unseen_cards["stock"]
    assert batch_outcome(start, [MoveRequest("stock", "columns")] * 5) is None
