from datetime import datetime

import pytest

from service import clock
from tests.support.player import ok, play, sign_in


@pytest.fixture
def app(make_app):
    return make_app(rate_limit="off", search_seconds=20)


@pytest.fixture
def quick_deals(monkeypatch):
    monkeypatch.setattr("service.hints.dealing._distance", lambda *_: 0)  # Any rating will do.


@pytest.fixture
def go_to(wait):
    return lambda utc: wait(datetime.fromisoformat(f"{utc}Z").timestamp() - clock.now() / 1e6 + 0.5)


@pytest.fixture
def make(player):
    """Makes a challenge, and returns its path."""

    def make(variant="sleeping-jacks", **body):
        reply = player.post("/v2/challenges", json={"variant": variant, **body})
        assert reply.status_code == 201, reply.text
        return reply.headers["Location"]

    return make


@pytest.fixture
def line_of(app, admin):
    """The solver's win for a challenge, by way of the admin's sight of its seed."""

    def line_of(path):
        seen, scout = ok(admin.get(path.replace("/v2", "/v2/admin"))), sign_in(app)
        copy = scout.post(
            "/v2/games", json={name: seen[name] for name in ("variant", "options", "seed")}
        )
        return ok(scout.get(f"{copy.headers['Location']}/solution"))["moves"]

    return line_of


@pytest.fixture
def enter(app):
    """A new player enters, makes and takes back the first move so many times, then plays on."""

    def enter(path, line=(), detours=0):
        client = sign_in(app)
        client.id = ok(client.get("/v2/players/me"))["id"]
        client.game = client.post(f"{path}/games").headers["Location"]
        for _ in range(detours):
            play(client, client.game, line[:1])
            ok(client.post(f"{client.game}/undo"))
        if line:
            play(client, client.game, line)
        return client

    return enter
