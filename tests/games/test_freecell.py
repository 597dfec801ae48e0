"""FreeCell's rules, on tables that are laid out for each."""

import random
from itertools import product

import pytest

from service.engine import boxed_in
from service.engine.cards import FULL_PACK, RANK, RANKS, SUITS
from service.engine.moves import MoveRequest, parse_moves
from service.engine.piles import FOUNDATIONS, HOME
from service.engine.piles import is_safe_in_alternating_colours as is_safe
from service.games import IllegalMove, new_game
from service.games.freecell.rules import CELLS, COLUMNS
from service.games.klondike.layout import CHILDREN
from tests.support.freecell import scattered, set_up, without_order
from tests.support.reference import ROOT, played, row_about

RUN = "9H 8S 7H 6S 5H"


def position_with(cells="", **piles):
    """The cards that are not named lie at the bottom of column 8, lowest first."""
    given = {name: cards.split() for name, cards in piles.items()}
    given |= {name: [card] for name, card in zip(CELLS, cells.split(), strict=False)}
    named = {card for cards in given.values() for card in cards}
    rest = [card for card in FULL_PACK if card not in named]
    return set_up(given | {"column8": rest + given.get("column8", [])})


def crowded(cells="", spaces=0, **piles):
    """A run on column 1, a place for it on column 2, and only so many empty columns."""
    fillers = dict(zip(COLUMNS[2 + spaces : 7], ["KC", "KD", "KH", "QC", "QD"], strict=False))
    return position_with(cells, **fillers | {"column1": f"2C {RUN}", "column2": "TS"} | piles)


def asked(position, *request):
    return position.play(position.table.resolve(MoveRequest(*request))).move


REFUSALS = {
    "column1 column1": ("same_pile", "A move must go to a different pile."),
    "cell2 column1": ("empty_pile", "There is no card in cell 2."),
    "diamonds cell2": ("wrong_source", "No card leaves the diamonds foundation."),
    "column1 cell1": ("cell_taken", "A cell holds one card, and cell 1 already has the 6♦."),
    "column1 cell2 2": ("one_card_only", "Several cards move together only between columns."),
    "column1 hearts 2": ("one_card_only", "Several cards move together only between columns."),
    "column1 column2 7": ("not_enough_cards", "Column 1 has 6 face-up cards."),
    "column1 column2 6": (
        "not_a_run",
        "Only a run moves together, and the one on column 1 has 5 cards.",
    ),
    "column1 column2": (
        "no_room",
        "The empty cells and columns make room for only 4 cards to move to column 2.",
    ),
    "column1 clubs": ("wrong_suit", "The 5♥ does not belong on the clubs foundation."),
    "column1 foundation": (
        "wrong_rank",
        "The 5♥ cannot go up yet: the hearts foundation starts with an Ace.",
    ),
    "cell1 foundation": (
        "wrong_rank",
        "The 6♦ cannot go up yet: the diamonds foundation ends in the A♦.",
    ),
    "cell1 column2": ("wrong_rank", "The 6♦ needs a black 7; column 2 ends in the 10♠."),
    "column6 column3": ("wrong_colour", "The Q♣ needs a red King; column 3 ends in the K♣."),
    "column3 column2": ("wrong_rank", "The K♣ needs an empty column; column 2 ends in the 10♠."),
    "diamonds auto": ("no_place", "Those cards have no place to go."),
}


@pytest.mark.parametrize("request_", REFUSALS)
def test_a_refusal_names_a_documented_rule_and_changes_nothing(request_):
    position, (source, target, *size) = crowded("6D", diamonds="AD"), request_.split()
    before = position.table.copy()
    with pytest.raises(IllegalMove) as refusal:
        asked(position, source, target, *map(int, size))
    assert (refusal.value.reason, refusal.value.messages[0].text) == REFUSALS[request_]
    assert f"`{refusal.value.reason}`" in (ROOT / "docs" / "rules.md").read_text()
    assert position.table.cards == before.cards


def test_with_no_room_at_all_only_one_card_moves():
    with pytest.raises(IllegalMove, match="no empty cell or other column, only 1 card"):
        asked(crowded("JC JD JH JS"), "column1", "column2")


@pytest.mark.parametrize(
    ("cells", "spaces", "most"),
    [
        ("JC JD JH JS", 1, 1),
        ("JC JD JH", 1, 2),
        ("JC JD JH JS", 2, 2),
        ("JC JD JH", 2, 4),
        ("", 1, 5),
    ],
)
def test_an_empty_column_makes_no_room_for_a_run_that_goes_to_it(cells, spaces, most):
    position = crowded(cells, spaces)
    sizes = [m.size for m in position.table.legal_moves() if m[:2] == ("column1", "column3")]
    assert sizes == list(range(1, most + 1))
    with pytest.raises(IllegalMove):
        asked(position, "column1", "column3", most + 1)
    assert asked(position, "column1", "column3").size == most


@pytest.mark.parametrize(
    ("position", "tap", "expected"),
    [
        (crowded(hearts="AH 2H 3H 4H", column3="6C"), ("column1", None), "column1>hearts*1"),
        (crowded(), ("column1", None), "column1>column2*5"),
        (crowded(column3="6C"), ("column1", 1), "column1>column3*1"),
        (crowded(spaces=1), ("column1", 1), "column1>cell1*1"),
        (crowded(spaces=1), ("column1", 2), "column1>column3*2"),
        (crowded("JC JD JH JS", spaces=1), ("column1", 1), "column1>column3*1"),
        (crowded("9D"), ("cell1", None), "cell1>column2*1"),
        (crowded("3D", spaces=1), ("cell1", None), "cell1>column3*1"),
    ],
)
def test_a_tap_goes_where_a_player_expects(position, tap, expected):
    assert str(asked(position, tap[0], "auto", tap[1])) == expected


def test_a_tap_never_makes_a_move_that_changes_nothing():
    for position, pile in ((crowded("3D"), "cell1"), (crowded("JC JD JH JS", 1), "column2")):
        with pytest.raises(IllegalMove, match="no place"):
            asked(position, pile, "auto")
    assert asked(crowded("3D"), "cell1", "cell4") == ("cell1", "cell4", 1)


def test_safe_moves_stop_at_a_card_that_another_may_need():
    table = position_with("AH", column1="4H 3H 2H", column2="AS").table
    safe = parse_moves("cell1>hearts*1 column1>hearts*1 column2>spades*1")
    assert table.safe_moves() == list(safe)
    table = position_with("AH", column1="4H 3H 2H", column2="AS", clubs="AC").table
    assert table.safe_moves() == [*safe, ("column1", "hearts", 1)]


def test_a_card_is_safe_when_all_that_could_lie_on_it_can_go_up_instead():
    def is_spare(card, heights):
        lacking = RANK[card] - heights[HOME[card]]
        return lacking < 1 or (lacking == 1 and all(is_spare(c, heights) for c in CHILDREN[card]))

    for each in product(range(7), repeat=4):
        heights = dict(zip(FOUNDATIONS, each, strict=True))
        for card in (RANKS[height] + suit for height, suit in zip(each, SUITS, strict=True)):
            assert is_safe(card, heights) == is_spare(card, heights), (card, heights)


def test_a_game_finishes_itself_only_when_every_card_can_go_straight_up():
    moves = played(row_about("a win", "freecell")).history.moves
    game = new_game("freecell", seed=row_about("a win", "freecell")["seed"])
    for move in moves:
        greedy = game.table
        while up := next((m for m in greedy.legal_moves() if m.target in FOUNDATIONS), None):
            greedy = greedy.after(up)
        assert game.table.can_finish(52) == greedy.is_won()
        if greedy.is_won():
            finished = game.position.copy()
            finished.play_all(finished.finishing_moves())
            assert finished.table.is_won()
        assert game.status == "playing"
        game.move(*move)
    assert (game.status, game.legal_moves(), game.table.is_lost()) == ("won", [], False)


def test_the_last_card_wins_from_a_cell_or_a_column():
    home = {name: [card for card in FULL_PACK[:-1] if HOME[card] == name] for name in FOUNDATIONS}
    for pile in ("cell3", "column5"):
        position = set_up(home | {pile: ["KS"]})
        assert not position.table.is_won() and not position.table.is_lost()
        asked(position, pile, "foundation")
        assert position.table.is_won()


def reach_of(start):
    """How many positions can be reached, up to 65. None if a card can go home from one."""
    seen, waiting = {without_order(start)}, [start]
    for table in waiting:
        for move in table.legal_moves():
            if move.target in FOUNDATIONS:
                return None
            if (key := without_order(following := table.after(move))) not in seen:
                seen.add(key)
                waiting.append(following)
        if len(seen) > 64:
            return 65
    return len(seen)


def test_lost_means_boxed_in(monkeypatch):
    chooser, reaches = random.Random(1), set()
    for _ in range(400):
        table = scattered(chooser, (0, 1), chooser.choice([2, 3, 4, 4, 4])).table
        reaches.add(reach := reach_of(table))
        assert table.is_lost() == (reach is not None and reach <= 64), table.cards
        for limit in (reach - 1, reach) if table.is_lost() else ():
            with monkeypatch.context() as patch:
                patch.setattr(boxed_in, "MAX_POSITIONS", limit)
                assert table.is_lost() == (limit == reach)
    # With no move, with a card that only slides about, and with too much room.
    assert {None, 1, 2, 65} < reaches


def test_a_game_with_a_cell_left_is_not_lost_if_that_lets_a_card_up():
    tops = dict(
        zip(
            COLUMNS,
            ["AH KH", "2C KC", "2D KD", "2H KS", "2S 9C", "3C 9D", "3D 9H", "9S"],
            strict=True,
        )
    )
    assert position_with("5C 5D 5H 5S", **tops).table.is_lost()
    assert not position_with("5C 5D 5H", **tops).table.is_lost()
