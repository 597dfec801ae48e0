"""The weights of the estimate for each kind of game. `benchmarks/tune_beams.py` tunes them.

The kind follows from the definition, so an operator's game has the weights of the shipped games
that are most like it.
"""

from dataclasses import astuple, replace

from service.engine.definition import Definition
from service.games.defined.kernel.rules import Weights

# fmt: off
_USUAL = Weights(
    card_left=30, face_down=40, loose=60, mixed=10, on_higher=0, blocking_head=40, blocking_card=20,
    higher_head=20, higher_card=10, over_place=10, loose_king=0, depth=0, over_face_down=0,
    bottom_rank=5, long_run=0, over_next=20, with_place=20, kinds_wanted=0, first_space=40,
    space=60, cell_used=50, cells_used_squared=40, no_room=40, held_rank=0, in_reserve=20,
    in_stock=30, in_waste=60, waste_blocking=30, waste_rank=10, pass_used=0, unsafe_at_home=0,
    row_fits=10, move=10, share_of_kind=48,
)
_BY_KIND = {
    "cells": replace(
        _USUAL, card_left=24, loose=85, mixed=0, blocking_head=54, blocking_card=-10,
        higher_head=42, higher_card=20, over_next=56, with_place=10, first_space=20, space=103,
        cell_used=13, cells_used_squared=136, no_room=59, in_reserve=40,
    ),
    "open": _USUAL,
    "stock": _USUAL,
    "rationed": replace(
        _USUAL, card_left=20, face_down=10, loose=46, mixed=0, on_higher=-16, blocking_head=52,
        higher_head=26, over_place=-6, depth=-31, bottom_rank=13, long_run=42, over_next=26,
        with_place=93, kinds_wanted=70, first_space=46, space=70, in_stock=-8, waste_blocking=39,
        waste_rank=36, move=69, share_of_kind=75,
    ),
    "groups": replace(
        _USUAL, face_down=69, loose=51, mixed=3, blocking_head=26, higher_head=-17, higher_card=5,
        over_place=17, loose_king=17, over_face_down=22, bottom_rank=-27, over_next=-9,
        with_place=50, first_space=80, space=33, move=25, share_of_kind=35,
    ),
    "runs": replace(
        _USUAL, card_left=22, loose=64, mixed=79, on_higher=-18, blocking_head=41, blocking_card=-3,
        higher_head=-19, higher_card=0, over_place=21, depth=22, over_face_down=12, long_run=8,
        with_place=49, kinds_wanted=22, first_space=48, space=76, row_fits=49, move=37,
        share_of_kind=106,
    ),
    "neighbours": replace(
        _USUAL, card_left=8, loose=102, on_higher=24, blocking_head=26, blocking_card=25,
        higher_card=-20, depth=14, with_place=9, in_stock=25, share_of_kind=31,
    ),
}
# fmt: on
WEIGHTS = {kind: astuple(weights) for kind, weights in _BY_KIND.items()}


def kind_of(game: Definition) -> str:
    if game.foundations == "neighbours":
        return "neighbours"
    if game.moves == "group":
        return "groups"
    if game.foundations == "runs":
        return "runs"
    if game.stock_to:
        return "rationed" if game.passes else "stock"
    return "cells" if game.cells else "open"
