"""An unknown option is told of its own game's options, and of no other game's."""

import json
from datetime import UTC, datetime, timedelta

import pytest

from tests.support.commands import invoke
from tests.support.player import problem

MESSAGE = "Spider has no option 'jokers'; it has suits."


@pytest.mark.parametrize("value", [2, None])
def test_in_every_route(player, admin, value):
    options = {"options": {"jokers": value}}
    game = {"variant": "spider", **options}
    closes = datetime.now(UTC) + timedelta(days=1)
    event = {"title": "Open", "closes_at": closes.isoformat()}
    replies = [
        player.post("/v2/games", json=game, headers={"Idempotency-Key": "a-key-for-the-game"}),
        player.post("/v2/games", json=game | {"winnable": True}),
        player.post("/v2/games", json=game | {"deal_text": "AS"}),
        player.post("/v2/analysis", json=game | {"deal_text": "AS"}),
        player.post("/v2/challenges", json=game),
        admin.post("/v2/admin/challenges", json=game | event),
        admin.put("/v2/admin/dailies/spider", json=options),
    ]
    for reply in replies:
        assert problem(reply) == (422, "invalid_request")
        assert reply.json()["errors"] == [{"field": "options.jokers", "message": MESSAGE}]


def test_in_the_command():
    body = {"variant": "spider", "options": {"jokers": 2}, "piles": [{"id": "stock"}]}
    assert MESSAGE in invoke("solve", json.dumps(body)).stderr
