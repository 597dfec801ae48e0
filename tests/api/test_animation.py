"""A client from before `effects` keeps its table right from the other fields of a played move."""

import pytest

from tests.support.player import deal, ok
from tests.support.reference import create_body, json_moves, row_about


def as_lists(game):
    return {pile["id"]: [None] * pile["face_down"] + pile["cards"] for pile in game["piles"]}


def carry(table, source, target, cards):
    del table[source][-len(cards) :]
    table[target] += [None] * len(cards) if target == "stock" else cards


def act_out(table, reply):
    for move in reply["undone"]:
        for pillow in move["pillows"]:
            table[pillow["pile"]][-1:] = pillow["replaced"]
        if move["turned_up"]:
            table[move["from"]][-1] = None
        carry(table, move["to"], move["from"], move["cards"])
    for move in reply["played"]:
        carry(table, move["from"], move["to"], move["cards"])
        if move["turned_up"]:
            table[move["from"]][-1] = move["turned_up"]
        for pillow in move["pillows"]:
            table[pillow["pile"]][-4:] = [pillow["card"]]


def apply_effects(table, reply):
    """As docs/frontend.md says."""
    for move in reply["undone"]:
        for effect in reversed(move["effects"]):
            if effect["type"] == "move":
                carry(table, effect["to"], effect["from"], effect["cards"])
            elif effect["type"] == "turn_up":
                table[effect["from"]][-1] = None
            else:
                (made,) = (it for it in move["pillows"] if [it["card"]] == effect["cards"])
                table[effect["from"]][-1:] = made["replaced"]
    for effect in (effect for move in reply["played"] for effect in move["effects"]):
        if effect["type"] == "move":
            carry(table, effect["from"], effect["to"], effect["cards"])
        else:
            table[effect["from"]][-1 if effect["type"] == "turn_up" else -4 :] = effect["cards"]


@pytest.mark.parametrize("act", [act_out, apply_effects])
@pytest.mark.parametrize(
    "row",
    [
        *(row_about("a win", variant) for variant in ("klondike", "sleeping-jacks")),
        row_about("a win that brings cards down from a foundation"),
        row_about("four dealt in a row are uncovered", "sleeping-jacks"),
    ],
    ids=lambda row: row["about"],
)
def test_every_change_can_be_acted_out(player, row, act):
    path = deal(player, **create_body(row, moves=0))
    table = as_lists(ok(player.get(path)))
    *moves, last = json_moves(row["moves"])
    for action, body in (
        ("moves/batch", {"moves": [*moves, last][: max(len(moves), 1)]}),
        ("undo", {"steps": len(moves) // 2 + 1}),
        ("redo", {}),
        ("restart", {}),
        ("redo", {"steps": max(len(moves), 1)}),
    ):
        reply = ok(player.post(f"{path}/{action}", json=body))
        act(table, reply)
        assert table == as_lists(reply)
