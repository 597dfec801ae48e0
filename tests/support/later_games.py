"""The games that came after /v1, and a player who has done everything in them."""

from typing import NamedTuple

from service.games import VARIANTS
from tests.support.player import deal, ok, play, winning_moves

FIRST_GAMES = ["klondike", "sleeping-jacks"]
LATER_GAMES = [variant for variant in VARIANTS if variant not in FIRST_GAMES]


class Traces(NamedTuple):
    game: str
    challenge: str
    daily: str


def leave_traces(player, admin, variant):
    """A record, a deleted game, a game in play, a challenge with an entry, and a daily won."""
    deleted, game = deal(player, variant), deal(player, variant)
    for path in (deleted, game):
        move = ok(player.get(path))["legal_moves"][0]
        ok(player.post(f"{path}/moves", json=move, headers={"Idempotency-Key": "first"}))
    assert player.delete(deleted).is_success
    made = ok(player.post("/v2/challenges", json={"variant": variant}))["id"]
    ok(player.post(f"/v2/challenges/{made}/games"))
    daily = ok(player.get("/v2/challenges/daily", params={"variant": variant}))["id"]
    attempt = player.post(f"/v2/challenges/{daily}/games").headers["Location"]
    assert play(player, attempt, winning_moves(admin, attempt))["status"] == "won"
    return Traces(game.rpartition("/")[2], made, daily)
