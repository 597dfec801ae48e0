"""The texts are as `make-microsoft-freecell-board` and `fc-solve -p` print them."""

import json

import pytest

from service.engine.moves import Move
from service.hints.positions import read_puzzle
from tests.support.commands import games, invoke
from tests.support.freecell import FREECELL
from tests.support.player import deal, ok, problem

BOARD = """\
JD KD 2S 4C 3S 6D 6S
2D KC KS 5C 10D 8S 9C
9H 9S 9D 10S 4S 8D 2H
JC 5S QD QH 10H QS 6H
5D AD JS 4H 8H 6C
7H QC AS AC 2C 3D
7C KH AH 4D JH 8C
5H 3H 3C 7S 7D 10C
"""
ROWS = """\
JD 2D 9H JC 5D 7H 7C 5H
KD KC 9S 5S AD QC KH 3H
2S KS 9D QD JS AS AH 3C
4C 5C TS QH 4H AC 4D 7S
3S TD 4S TH 8H 2C JH 7D
6D 8S 8D QS 6C 3D 8C TC
6S 9C 2H 6H
"""
PLAYED = """\
Foundations: H-5 C-3 D-0 S-A
Freecells:  3D      6C  8H
: JD KD 2S 4C 3S 6D 6S
: 2D KC KS 5C TD 8S 9C
: 9H 9S 9D TS 4S 8D 7S
: JC 5S QD QH TH QS 6H
: 5D AD JS 4D
: 7H QC JH TC
:
: 8C 7D 7C KH
"""
LARGEST = "9S JH 7S 5S 5D 5C 7D"  # The first column of the last deal.


def deck_of(player, **body):
    return ok(player.get(f"{deal(player, 'freecell', **body)}/export"))["deck"]


def test_a_deal_is_the_same_in_every_notation(player):
    deck, with_colons = ROWS.split(), "".join(f": {line}\n" for line in BOARD.splitlines())
    texts = [
        BOARD,
        ROWS,
        f"Game #1\n{ROWS}",
        ",".join(deck),
        "\n".join(" ".join(deck[n : n + 7]) for n in range(0, 52, 7)),
        f"-=-=-=-=-\n\nFoundations: H-0 C-0 D-0 S-0 \nFreecells:      \n{with_colons}\n=======",
        "\ufeff```\r\n" + BOARD.lower().replace(" ", "\t").replace("\n", "\r\n\r\n") + "```",
    ]
    assert [deck_of(player, deal_text=text) for text in texts] == [deck] * len(texts)
    assert deck_of(player, deal_number={"source": "Microsoft", "number": " #1"}) == deck
    last = deck_of(player, deal_number={"source": "microsoft", "number": "2,147,483,647"})
    assert last[::8] == LARGEST.split()


def test_a_game_keeps_its_deals_number(player, database_url, run_sql):
    deal(player, "freecell", seed="1")
    path = deal(player, "freecell", deal_number={"source": "Microsoft", "number": " #011,982"})
    number = {"source": "microsoft", "number": "11982"}
    assert ok(player.get(path))["deal_number"] == number
    assert [game["deal_number"] for game in ok(player.get("/v2/games"))["items"]] == [number, None]
    assert '"deal_number":"microsoft 11982"' in games(database_url, "export").stdout
    assert games(database_url, "verify").exit_code == 0
    run_sql("UPDATE games SET deal_number = 'microsoft 1' WHERE seed IS NULL")
    assert "its deck is not its number's" in games(database_url, "verify").output


@pytest.mark.parametrize(
    "cells", ["Freecells:  3D      6C  8H", "FC: 3D - 6C 8H", "free cells: 3♦ - 6 ♣ 8♥"]
)
def test_a_game_in_progress_keeps_each_card_in_its_place(cells):
    text = PLAYED.replace("Freecells:  3D      6C  8H", cells)
    cards = read_puzzle(FREECELL, {}, text).position.table.cards
    assert [cards[f"cell{n}"] for n in (1, 2, 3, 4)] == [["3D"], [], ["6C"], ["8H"]]
    assert (cards["clubs"], cards["diamonds"]) == (["AC", "2C", "3C"], [])
    assert (cards["column7"], cards["column8"]) == ([], ["8C", "7D", "7C", "KH"])


@pytest.mark.parametrize("text", [BOARD, ROWS, PLAYED])
def test_the_api_and_the_command_win_a_pasted_board(player, text):
    asked = ok(player.post("/v2/analysis", json={"variant": "freecell", "deal_text": text}))
    position = read_puzzle(FREECELL, {}, text).position
    position.play_all(Move(move["from"], move["to"], move["count"]) for move in asked["moves"])
    assert position.table.is_won()
    printed = invoke("solve", "--variant", "freecell", "--json", "-", stdin=text).stdout
    assert json.loads(printed) == {"seed": None, **asked}


def test_the_command_takes_a_microsoft_number():
    by_number, by_board = (
        invoke("solve", "--variant", "freecell", *given).stdout
        for given in (["--deal-number", "microsoft:1"], [BOARD])
    )
    assert by_number == by_board and "winnable" in by_board


def test_what_cannot_be_read_is_named(player):
    texts = {
        BOARD.replace("KC", "KX"): ("Line 2", "'KX'"),
        BOARD.replace("KC", "KD"): ("Solver board", "More than once: KD", "Missing: KC"),
        BOARD.replace(" 6S", ""): ("Solver board", "Missing: 6S"),
        PLAYED.replace("\n:\n", "\n"): ("Solver board", "7 columns, not 8"),
        PLAYED.replace("H-5", "H-X"): ("Line 1", "'H-X'"),
        PLAYED.replace("H-5", "H-6"): ("More than once: 6H",),
        PLAYED.replace("8H", "8H  4D"): ("Line 2", "more than 4 cells"),
        PLAYED.replace("Freecells", "Talon"): ("Line 2", "'Talon'"),
    }
    for text, said in texts.items():
        reply = player.post("/v2/analysis", json={"variant": "freecell", "deal_text": text})
        assert problem(reply) == (422, "invalid_request")
        assert all(words in reply.json()["detail"] for words in said), reply.text
    bodies = {
        "/analysis": {"deal_text": PLAYED},
        "from 1 to 8589934591": {"deal_number": {"source": "microsoft", "number": 2**33}},
        "Must be microsoft": {"deal_number": {"source": "pysol", "number": 1}},
    }
    for said, body in bodies.items():
        reply = player.post("/v2/games", json={"variant": "freecell", **body})
        assert problem(reply) == (422, "invalid_request") and said in reply.json()["detail"]


@pytest.mark.parametrize(
    ("number", "column"),
    [
        (2147483648, "QH 3H 7D 4D TS QD 6D"),
        (4294967295, "JS QH TC 7S KC 3H QS"),
        (4294967296, "TS 3S KC 4H 9H 3H 4D"),
        (8589934591, "TC 8S 8C 6C 5H 5C 9C"),
    ],
)
def test_freecell_pro_carries_the_numbers_on(number, column):
    assert FREECELL.numbered_deal("microsoft", str(number))[::8] == column.split()
