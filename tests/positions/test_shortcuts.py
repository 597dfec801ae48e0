"""What every frontend would otherwise write: safe moves, taps, replays and finishing."""

import pytest

from service.engine.cards import RANKS, SUITS
from service.engine.moves import parse_moves
from service.games import new_game
from service.hints.analysis import Budget, decide, solve
from tests.support.player import DRAW, all_pages, deal, ok, play, problem, sign_in
from tests.support.reference import row_about, rows

WINS = [row for row in rows("games") if (row["variant"], row["about"]) == ("klondike", "a win")]


@pytest.mark.parametrize("options", [{}, {"draw": 1}, {"passes": 3}], ids=str)
def test_safe_moves_never_cost_the_win_and_stop_at_a_new_card(options):
    batches = 0
    for seed in range(12):
        game = new_game("klondike", seed=f"safe {seed}", options=options)
        for move in solve(game.deal, [], Budget(0.2)).moves:
            if safe := game.table.safe_moves():
                batches += 1
                assert (
                    decide(game.deal, [*game.history.moves, *safe], Budget(1)).verdict
                    != "unwinnable"
                )
                after = game.deal.after(game.history.moves)
                assert not any([after.play(each).turned_up for each in safe][:-1])
            game.move(move)
    assert batches > 100


def test_safe_moves_are_a_batch(player):
    path = deal(player, seed=1)
    safe = ok(player.get(path))["safe_moves"]
    assert safe == [{"from": "column7", "to": "spades", "count": 1}]
    assert play(player, path, safe)["played"][0]["turned_up"]
    assert ok(player.get(deal(player, "sleeping-jacks")))["safe_moves"] == []


def test_auto_goes_where_a_tap_would(player):
    path = deal(player, seed=1)

    def tap(source, **more):
        return player.post(f"{path}/moves", json={"from": source, "to": "Auto", **more})

    assert [ok(tap(source))["played"][0]["to"] for source in ("column7", "column3", "stock")] == [
        "spades",
        "column5",
        "waste",
    ]
    for refused in (tap("column1"), tap("hearts"), tap("column5", count=5)):
        assert (*problem(refused), refused.json()["reason"]) == (409, "illegal_move", "no_place")
    assert ok(tap("column5", count=2))["played"][0]["cards"] == ["8C", "7D"]
    assert play(player, path, [{"from": "stock", "to": "auto"}] * 8)["played"][-1]["to"] == "stock"


def test_in_sleeping_jacks_auto_finishes_a_bed_or_joins_a_rank():
    row, joined = row_about("a win", "sleeping-jacks"), 0
    game = new_game(row["variant"], seed=row["seed"], options=row["options"])
    *line, last = parse_moves(row["moves"])
    for move in line:
        cards = game.table.cards
        if cards[move.target] and cards[move.target][-1][0] == cards[move.source][-1][0]:
            joined += 1
            assert (
                cards[game.table.tapped(move.source, None).target][-1][0]
                == cards[move.source][-1][0]
            )
        game.move(move)
    game.move(last.source, "auto")
    assert (game.status, joined > 5) == ("won", True)


def test_history_tells_what_each_event_did(player):
    path, replies = deal(player, seed=1), []
    for action, body in (
        ("moves", {"from": "column7", "to": "auto"}),
        ("moves", DRAW),
        ("undo", {"steps": 2}),
        ("redo", {"steps": 2}),
        ("restart", {}),
        ("resign", {}),
    ):
        replies.append(ok(player.post(f"{path}/{action}", json=body)))
    for limit in (1, 500):
        events = all_pages(player, f"{path}/history", limit=limit)
        assert [(e["played"], e["undone"]) for e in events] == [
            (r["played"], r["undone"]) for r in replies
        ]


def test_a_page_of_history_ends_early_rather_than_grow_huge(make_app):
    player = sign_in(make_app(rate_limit="off"))
    path = deal(player, seed=1, moves=([DRAW] * 8 + [{"from": "waste", "to": "stock"}]) * 1000)
    for _ in range(5):
        player.post(f"{path}/restart"), player.post(f"{path}/redo", json={"steps": 9000})
    page = ok(player.get(f"{path}/history?cursor=9000"))
    assert 0 < len(page["items"]) < 10 and page["next_cursor"] == str(page["items"][-1]["version"])


def test_finish_is_offered_early_and_always_wins():
    earliest = []
    for options in ({}, {"draw": 1}, {"passes": 3}, {"draw": 1, "passes": 2}):
        for seed in range(1, 9):
            game = new_game("klondike", seed=seed, options=options)
            for move in solve(game.deal, [], Budget(0.2)).moves:
                table = game.table
                is_face_up = not any(table.unseen[f"column{n}"] for n in range(1, 8))
                assert is_face_up or not table.can_finish(9000)
                assert table.can_finish(9000) or not (is_face_up and options == {"draw": 1})
                if table.can_finish(9000):
                    end = game.position.copy()
                    end.play_all(end.finishing_moves())
                    assert end.table.is_won()
                    earliest.append(table.stock_size + len(table.cards["waste"]))
                game.move(move)
    assert max(earliest) > 5


@pytest.mark.parametrize(
    ("options", "is_certain"), [({"draw": 1}, True), ({"draw": 1, "passes": 2}, False), ({}, False)]
)
def test_with_the_stock_unseen_finish_goes_by_what_is_certain(player, options, is_certain):
    upwards = [rank + suit for rank in RANKS for suit in SUITS]
    columns = [column for row in range(7) for column in range(row + 1, 8)]
    moves = [{"from": f"column{column}", "to": "foundation"} for column in reversed(columns)]
    for stock in (upwards[28:], upwards[:27:-1]):
        path = deal(player, deck=upwards[27::-1] + stock, options=options, moves=moves)
        assert ok(player.get(path))["can_finish"] is is_certain
        assert player.post(f"{path}/finish").json().get("status") == ("won" if is_certain else 409)
