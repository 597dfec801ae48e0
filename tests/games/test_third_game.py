"""FreeCell, registered by the tests alone. The property tests and the play page's use it too."""

import subprocess

import pytest
import yaml

from service.engine.cards import RANKS, SUIT_NAMES
from service.engine.options import Option
from service.games import VARIANTS, all_options
from tests.support import freecell
from tests.support.player import deal, ok, problem


def test_it_is_played_and_won_over_http(freecell_player):
    player, deck = freecell_player, [rank + suit for rank in RANKS[::-1] for suit in "CDHS"]
    path = deal(player, "FreeCell", deck=deck, options={"scoring": "cards"})
    moved = ok(player.post(f"{path}/moves", json={"from": "column1", "to": "cell1"}))
    assert moved["piles"][0] == {"id": "cell1", "kind": "cell", "face_down": 0, "cards": ["AC"]}
    assert moved["played"][0]["cards"] == ["AC"]

    refused = player.post(f"{path}/moves", json={"from": "column2", "to": "cell1"}).json()
    assert refused["detail"] == "The A♦ does not fit on cell 1."
    (message,) = refused["messages"]
    assert message == {"key": "freecell.does_not_fit", "params": {"card": "AD", "pile": "cell1"}}
    assert message["key"] in [item["key"] for item in ok(player.get("/v1/messages"))["items"]]
    assert "Klondike" not in player.post(f"{path}/finish").json()["detail"]
    for mode in ("perfect", "fair"):
        assert ok(player.get(f"{path}/hint?mode={mode}"))["verdict"] == "unknown"

    game = ok(player.post(f"{path}/undo"))
    while game["status"] == "playing":
        move = next(move for move in game["legal_moves"] if move["to"] in SUIT_NAMES.values())
        game = ok(player.post(f"{path}/moves", json=move))
    assert (game["status"], game["score"]) == ("won", 52)


def test_what_it_lacks_is_refused_by_name(freecell_player):
    for body in ({"winnable": True}, {"options": {"scoring": "vegas"}}, {"options": {"draw": 1}}):
        reply = freecell_player.post("/v1/games", json={"variant": "freecell", **body})
        assert problem(reply) == (422, "invalid_request")
    assert deal(freecell_player, "klondike", options={"scoring": "vegas"})


def test_two_games_share_an_options_name_in_the_spec_and_the_command():
    def run(*arguments):
        return subprocess.check_output([*freecell.COMMAND, *arguments], text=True)

    schemas = yaml.load(run("spec"), yaml.CSafeLoader)["components"]["schemas"]
    scoring = schemas["Options"]["properties"]["scoring"]
    assert scoring["enum"] == ["standard", "vegas", "off", "cards"]
    assert "cell" in schemas["Pile"]["properties"]["kind"]["enum"]
    usage = " ".join(run("solve", "--help").split())
    assert f"--scoring TEXT {scoring['description']}" in usage
    assert "Klondike: " in scoring["description"] and "FreeCell: " in scoring["description"]


def test_one_name_for_two_types_of_option_is_refused(monkeypatch):
    clashing = freecell.FreeCell()
    clashing.options = (Option("draw", "Whether to draw.", False, (False, True)),)
    monkeypatch.setitem(VARIANTS, "freecell", clashing)
    with pytest.raises(TypeError, match="Klondike and FreeCell give the option 'draw'"):
        all_options()
