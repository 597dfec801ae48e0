"""Real gunicorn, two workers, sixteen clients on one game."""

import random
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import httpx
import pytest

from tests.support.player import DRAW, all_pages, deal, ok, sign_in
from tests.support.processes import Server, wait_until

CLIENTS = 16
REDEAL = {"from": "waste", "to": "stock"}


@pytest.fixture(scope="module", params=["sqlite", "postgresql"])
def server(request, tmp_path_factory):
    settings = {"rate_limit": "off"}
    if request.param == "postgresql":
        settings["database_url"] = request.getfixturevalue("postgres").new_database()
    with Server(tmp_path_factory.mktemp("races"), **settings) as running:
        yield running


def race(server, token, path, acknowledged, turns):
    client, chooser = sign_in(server.url, token), random.Random(len(acknowledged))
    for _ in range(turns):
        action, body = chooser.choice([("moves", DRAW)] * 4 + [("moves", REDEAL), ("undo", {})])
        reply = client.post(f"{path}/{action}", json=body)
        assert reply.status_code in (200, 409), reply.text
        if reply.is_success:
            acknowledged.append(reply.json())


def check_stored(player, path, acknowledged):
    """Each acknowledged change has a version of its own, which reads back as it was told."""
    assert len({game["version"] for game in acknowledged}) == len(acknowledged) > 50
    for game in acknowledged:
        assert ok(player.get(path, params={"version": game["version"]}))["piles"] == game["piles"]
    return len(list(all_pages(player, f"{path}/history", limit=500)))


def test_racing_clients_lose_and_double_nothing(server):
    player, acknowledged = sign_in(server.url), []
    path = deal(player)
    with ThreadPoolExecutor(CLIENTS) as pool:
        list(pool.map(lambda _: race(server, player.token, path, acknowledged, 20), range(CLIENTS)))
    assert check_stored(player, path, acknowledged) == len(acknowledged)


def test_one_of_many_wins_an_if_match_race(server):
    player = sign_in(server.url)
    path = deal(player)

    def draw(_):
        return player.post(f"{path}/moves", json=DRAW, headers={"If-Match": '"0"'}).status_code

    with ThreadPoolExecutor(CLIENTS) as pool:
        assert sorted(pool.map(draw, range(CLIENTS))) == [200] + [412] * (CLIENTS - 1)


def test_a_kill_in_mid_play_loses_nothing(server):
    player, acknowledged = sign_in(server.url), []
    path = deal(player)

    def until_killed():
        with suppress(httpx.TransportError):
            race(server, player.token, path, acknowledged, 500)

    with ThreadPoolExecutor(CLIENTS) as pool:
        racers = [pool.submit(until_killed) for _ in range(CLIENTS)]
        wait_until(lambda: len(acknowledged) > 100)
        server.kill()
    for racer in racers:
        racer.result()
    server.start()
    stored = check_stored(player, path, acknowledged)
    assert len(acknowledged) <= stored <= len(acknowledged) + CLIENTS
    assert ok(player.post(f"{path}/restart"))["version"] == stored + 1
