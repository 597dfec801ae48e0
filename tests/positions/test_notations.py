import json
import re

import pytest

from service.games import find_variant, new_game
from tests.support.commands import invoke
from tests.support.player import DRAW, deal, ok, problem
from tests.support.reference import rows

FOREIGN = rows("foreign-deals")
TEXT = {row["about"]: row["deal_text"] for row in FOREIGN if "deal_text" in row}
LIST, BOARD, SOLVITAIRE = TEXT["a list with commas"], TEXT["a PySol board"], TEXT["Solvitaire JSON"]
DIAGRAM, ARROWS = TEXT["Klondike-Solver's diagram"], TEXT["Klondike-Solver's board"]


def deck_of(player, variant="klondike", **body):
    return " ".join(ok(player.get(f"{deal(player, variant, **body)}/export"))["deck"])


def solve(*arguments, stdin=None):
    return invoke("solve", *arguments, stdin=stdin)


def test_every_foreign_deal_gives_its_deck(player):
    for row in FOREIGN:
        given = {name: row[name] for name in ("deal_text", "deal_number") if name in row}
        assert deck_of(player, **given) == row["deck"], row["about"]


def test_a_deal_is_read_as_it_is_pasted(player):
    for text in (LIST, BOARD, SOLVITAIRE, DIAGRAM, ARROWS, TEXT["156 digits"]):
        pasted = (
            "\ufeff```text\r\n  "
            + text.replace(" ", "\u00a0").replace("\n", "\r\n\r\n")
            + "\r\n```"
        )
        assert deck_of(player, deal_text=pasted) == deck_of(player, deal_text=text)
    unmarked = BOARD.lower().replace("<", "").replace(">", "")
    assert deck_of(player, deal_text=unmarked) == deck_of(player, deal_text=BOARD)
    assert deck_of(player, deck=LIST.replace("10", "0").split(",")) == deck_of(
        player, deal_text=LIST
    )

    jacks = " ".join(new_game("sleeping-jacks", seed=1).deal.deck)
    assert (
        deck_of(player, "sleeping-jacks", deal_text=jacks.lower(), options={"passes": None})
        == jacks
    )
    typed, plain = (
        {"source": "Green Felt", "number": " #1,234"},
        {"source": "greenfelt", "number": 1234},
    )
    assert deck_of(player, deal_number=typed, moves=[DRAW]) == deck_of(player, deal_number=plain)


def test_a_rank_may_be_a_number(player):
    for text in (SOLVITAIRE, LIST):
        numbers = {"A": "1", "J": "11", "Q": "12", "K": "13"}
        numbered = text.translate(str.maketrans(numbers))
        assert re.search(r"\b1H", numbered, re.IGNORECASE) and "13D" in numbered
        assert deck_of(player, deal_text=numbered) == deck_of(player, deal_text=text)


def test_a_pysol_number_may_be_in_groups(player):
    def numbered(number):
        return deck_of(player, deal_number={"source": "pysol", "number": number})

    for typed in ("#12345-67890-12345-67890", "12.345.678.901.234.567.890"):
        assert numbered(typed) == numbered("12345678901234567890")


def test_klondike_solvers_printouts_of_a_game_in_progress_list_the_top_first():
    # Drawing one at a time: the A♥ went home, 10♥ and 2♠ were drawn, and the 4♣ went on the 5♠.
    diagram = DIAGRAM.replace(" 0: ", " 0: 2S TH").replace("AH TH 2S ", "").replace("12:", "12: AH")
    diagram = diagram.replace("4C -3D", "3D ").replace("5S -", "4C 5S -")
    board = ARROWS.replace("==> AH TH 2S", "2S TH ==>").replace("H-0", "H-A")
    board = board.replace("<3D> 4C", "3D").replace("5S", "5S 4C")
    read = find_variant("klondike").read_text
    for piles in (read(diagram).piles, read(board).piles):
        assert (piles["waste"].cards, piles["hearts"].cards) == (["TH", "2S"], ["AH"])
        assert piles["stock"].hidden_cards[-2:] == ["QD", "6C"]
        assert piles["column2"] == (["5S", "4C"], 1, ["7C"])
        assert piles["column4"] == (["JH"], 3, ["QC", "7S", "8S"])


def test_what_cannot_be_read_is_named(player):
    played = json.loads(SOLVITAIRE)
    played["waste"] = [played["stock"].pop()]
    texts = {
        LIST.replace("2S", "7S"): ("a list", "More than once: 7S", "Missing: 2S"),
        f"{LIST[:30]}\nJoker {LIST[30:]}": ("a list", "Line 2", "'Joker'"),
        TEXT["156 digits"][3:]: ("156 digits", "153"),
        "145" + TEXT["156 digits"][3:]: ("Card 1 is 145",),
        BOARD.replace("<KC>", "<KX>"): ("PySol", "Line 3", "'KX'"),
        BOARD.replace("\n5H", ""): ("PySol", "6 columns"),
        BOARD.replace("Talon: 8H", "Talon:"): ("PySol", "Missing: 8H"),
        DIAGRAM.replace(" 3:", " 4:"): ("diagram", "Line 4", "0 to 12"),
        DIAGRAM.replace("-7C", "-7X"): ("diagram", "Line 3", "'7X'"),
        DIAGRAM.partition(" 8:")[0]: ("diagram", "before pile 8"),
        ARROWS.replace("==>", "=>"): ("Klondike-Solver's board", "Line 2"),
        "```\n \n```": ("empty",),
        SOLVITAIRE[:-1]: ("Solvitaire", "not valid JSON"),
        json.dumps(played): ("Solvitaire", "/v2/analysis"),
        "x" * 20_001: ("20000",),
    }
    numbers = {
        ("freecell", "1"): "greenfelt or pysol",
        ("greenfelt", "0"): "from 1 to 2147483646",
        ("pysol", "ms-1"): "whole number",
        ("pysol", "-1"): "whole number",
        ("microsoft", "9" * 70): "whole number",
    }
    bodies = [({"deal_text": text}, said) for text, said in texts.items()]
    bodies += [
        ({"deal_number": {"source": s, "number": n}}, [said]) for (s, n), said in numbers.items()
    ]
    bodies += [({"deal_text": LIST, "seed": 1}, ["together with seed"])]
    for body, said in bodies:
        reply = player.post("/v2/games", json={"variant": "klondike", **body})
        assert problem(reply) == (422, "invalid_request")
        assert all(words in reply.json()["detail"] for words in said), reply.text


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_the_command_reads_an_argument_a_file_or_standard_input(tmp_path, encoding):
    file = tmp_path / "deal.txt"
    file.write_text(BOARD, encoding)
    deck = next(row["deck"] for row in FOREIGN if row.get("deal_text") == BOARD)
    printed = [
        solve(BOARD),
        solve(str(file)),
        solve("-", stdin=file.read_bytes()),
        solve("--deck", deck),
    ]
    assert len({each.stdout for each in printed}) == 1 and "winnable" in printed[0].stdout


def test_the_command_takes_a_deal_number_or_a_game_reply(player):
    row = next(row for row in FOREIGN if "deal_number" in row)
    assert solve("--deal-number", "Greenfelt:4").stdout == solve(row["deck"]).stdout
    game = ok(player.get(deal(player, seed=1)))
    asked = ok(player.post("/v2/analysis", json={"variant": "klondike", "piles": game["piles"]}))
    assert json.loads(solve("--json", json.dumps(game)).stdout) == {"seed": None, **asked}
    assert "to win, with cards unknown" in solve(json.dumps(game)).stdout
    assert "Line 1" in solve("no-such-file.txt").stderr
