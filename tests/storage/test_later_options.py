"""A later release adds an option with no migration, and shares a database with this one."""

from contextlib import contextmanager

import pytest

from service.api.game_view import GivenOptions
from service.engine.options import Option
from service.games import VARIANTS, new_game
from service.games.klondike import Klondike
from service.storage.options import format_options
from tests.support.commands import games
from tests.support.player import DRAW, deal, ok, problem, sign_in

KLONDIKE = {"draw": 3, "passes": None, "scoring": "standard"}
BACKWARDS = Option("backwards", "Deal from the end.", False, (False, True))


class WithAnOption(Klondike):
    options = (BACKWARDS, *reversed(Klondike.options))


@pytest.fixture
def later_release(app, player, monkeypatch):
    """While it is entered, it gives the same player's client of a replica that has the option."""

    @contextmanager
    def running():
        client = sign_in(app, player.token)
        client.event_hooks = {}  # Only that release's spec has the option.
        with monkeypatch.context() as patch:
            patch.setitem(VARIANTS, "klondike", WithAnOption())
            # The schemas were built on import, from this release's options.
            patch.setattr(GivenOptions, "_deserialize", lambda _, given, *a, **k: given)
            yield client

    return running


def begin(client, **body):
    path = deal(client, **body)
    ok(client.post(f"{path}/moves", json=DRAW))
    return path


def counts(client):
    records = ok(client.get("/v2/players/me/records"))["items"]
    return [(record["options"], record["played"]) for record in records]


def test_the_default_counts_for_the_same_record(player, later_release, database_url):
    before = begin(player)
    with later_release() as later:
        after = [begin(later), begin(later, options={"backwards": False})]
        assert counts(later) == [(KLONDIKE | {"backwards": False}, 3)]
        assert ok(later.get(before))["options"] == KLONDIKE | {"backwards": False}
    for path in after:
        assert ok(player.post(f"{path}/resign"))["options"] == KLONDIKE
    begin(player)
    assert counts(player) == [(KLONDIKE, 4)]
    assert games(database_url, "verify").exit_code == 0


def test_another_value_has_its_own_record_and_waits_for_a_later_replica(player, later_release):
    begin(player)
    with later_release() as later:
        path = begin(later, options={"backwards": True})
        assert counts(later) == [(KLONDIKE | {"backwards": each}, 1) for each in (True, False)]
    assert problem(player.post(f"{path}/moves", json=DRAW)) == (503, "unavailable")


@pytest.mark.parametrize(
    "variant, options, stored",
    [
        ("klondike", {}, '{"draw":3,"passes":null,"scoring":"standard"}'),
        ("klondike", {"scoring": "vegas", "draw": 1}, '{"draw":1,"passes":1,"scoring":"vegas"}'),
        ("sleeping-jacks", {}, '{"hard":false}'),
        ("sleeping-jacks", {"hard": True}, '{"hard":true}'),
    ],
)
def test_the_released_spelling(variant, options, stored):
    assert format_options(new_game(variant, seed=1, options=options).deal) == stored
