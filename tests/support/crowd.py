"""Clients that keep playing while something breaks."""

import random
import threading
import uuid
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import httpx

from tests.support.player import DRAW, all_pages, deal, ok, sign_in
from tests.support.processes import wait_until

CHANGES = [("moves", DRAW)] * 3 + [("moves", {"from": "waste", "to": "stock"}), ("undo", {})]


class Crowd:
    """Clients racing on one game. Each retries a change, with its key, until it has an answer."""

    def __init__(self, *servers):
        self.urls = [server.url for server in servers]
        self.player = sign_in(self.urls[0])
        self.path = deal(self.player)
        self.acknowledged, self.unavailable, self.dropped = [], [], []
        self._stop = threading.Event()

    @contextmanager
    def racing(self):
        with ThreadPoolExecutor(8) as pool:
            self._racers = [pool.submit(self._race, random.Random(n)) for n in range(8)]
            try:
                yield
            finally:
                self._stop.set()
        for racer in self._racers:
            racer.result()

    def wait_for_more(self, replies, more=40):
        wanted = len(replies) + more
        wait_until(lambda: len(replies) >= wanted or any(each.done() for each in self._racers))

    def check_stored_exactly_once(self):
        stored = [event["version"] for event in all_pages(self.player, f"{self.path}/history")]
        assert sorted(game["version"] for game in self.acknowledged) == stored
        for game in self.acknowledged:
            then = ok(self.player.get(self.path, params={"version": game["version"]}))
            assert then["piles"] == game["piles"]

    def _race(self, chooser):
        clients = [sign_in(url, self.player.token) for url in self.urls]
        while not self._stop.is_set():
            action, body = chooser.choice(CHANGES)
            key = {"Idempotency-Key": uuid.uuid4().hex}
            wait_until(lambda a=action, b=body, k=key: self._try(chooser.choice(clients), a, b, k))

    def _try(self, client, action, body, key):
        try:
            reply = client.post(f"{self.path}/{action}", json=body, headers=key)
        except httpx.TransportError as error:
            self.dropped.append(error)
            return False
        assert reply.status_code in (200, 409, 503), reply.text
        {200: self.acknowledged, 409: [], 503: self.unavailable}[reply.status_code].append(
            reply.json()
        )
        return reply.status_code != 503
