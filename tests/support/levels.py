"""Levels that are won in a few moves."""

from service.engine.cards import RANKS, SUITS
from tests.support.player import DRAW, ok, play

UP = {"from": "column7", "to": "foundation"}
ONE_UP = {"variant": "klondike", "seed": "1", "goal": {"cards": 1}}
_UPWARDS = [rank + suit for rank in RANKS for suit in SUITS]
# Each card that is drawn can go straight up.
STACKED = {"variant": "klondike", "deck": _UPWARDS[:23:-1] + _UPWARDS[:24], "options": {"draw": 1}}
DRAW_AND_PLAY = [DRAW, {"from": "waste", "to": "foundation"}]
LEVELS = [
    ONE_UP | {"solution": [DRAW] * 4 + [UP]},
    STACKED | {"setup": DRAW_AND_PLAY, "goal": {"cards": 2}, "solution": DRAW_AND_PLAY},
    ONE_UP | {"allow": {"undo": False, "hints": "none"}, "solution": [UP]},
]


def publish(admin, levels=LEVELS, **body):
    made = ok(admin.post("/v2/admin/packs", json={"title": "Warm-up", "levels": levels, **body}))
    return f"/v2/packs/{made['id']}"


def start(client, pack, number=1, **body):
    reply = client.post(f"{pack}/levels/{number}/games", json=body)
    assert reply.status_code == 201, reply.text
    return reply.headers["Location"]


def win(client, pack, draws=0, hint=False):
    """Win the first level, whose par is 5, in one move more than the draws."""
    game = start(client, pack)
    if hint:
        ok(client.get(f"{game}/hint"))
    return play(client, game, [DRAW] * draws + [UP])


def stars(client, pack):
    return [level["stars"] for level in ok(client.get(pack))["levels"]]
