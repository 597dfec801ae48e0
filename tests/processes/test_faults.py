"""Real servers and databases, broken while clients play."""

import json
import resource
import signal
import socket
import sys
import time
from contextlib import ExitStack

import pytest

from tests.support.commands import games
from tests.support.crowd import Crowd
from tests.support.player import DRAW, deal, ok, problem, sign_in
from tests.support.processes import Postgres, Server, is_listening, wait_until


@pytest.mark.usefixtures("postgres")
def test_two_servers_outlive_a_killed_worker_and_a_database_crash(tmp_path):
    def kill_and_count_drops():
        servers[1].kill_workers(servers[1].worker_ids())
        crowd.wait_for_more(crowd.acknowledged, 80)
        return len(crowd.dropped)

    with Postgres() as cluster, ExitStack() as stack:
        settings = {"database_url": cluster.new_database(), "rate_limit": "off"}
        servers = [stack.enter_context(Server(tmp_path, **settings)) for _ in range(2)]
        crowd = Crowd(*servers)
        with crowd.racing():
            crowd.wait_for_more(crowd.acknowledged)
            # A kill can fall while every client is at the other server.
            dropped_by_the_kill = wait_until(kill_and_count_drops)
            assert crowd.unavailable == []

            cluster.crash()
            crowd.wait_for_more(crowd.unavailable)
            assert problem(crowd.player.get("/readyz")) == (503, "unavailable")
            assert ok(crowd.player.get("/healthz"))
            cluster.start()
            crowd.wait_for_more(crowd.acknowledged)
        assert len(crowd.dropped) == dropped_by_the_kill
        crowd.check_stored_exactly_once()

        # A restart between requests is not noticed at all.
        cluster.crash()
        cluster.start()
        assert ok(crowd.player.post(f"{crowd.path}/restart"))["move_count"] == 0


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="limiting a process needs Linux")
def test_a_full_disk_under_sqlite_loses_nothing(tmp_path):
    """Filling a disk takes privileges, so the workers are forbidden to grow any file instead."""

    def limit_files(size):
        for worker in server.worker_ids():
            resource.prlimit(worker, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))

    with Server(tmp_path, rate_limit="off") as server:
        crowd = Crowd(server)
        with crowd.racing():
            crowd.wait_for_more(crowd.acknowledged, 20)
            limit_files((tmp_path / "solitaire.db-wal").stat().st_size + 10_000)
            crowd.wait_for_more(crowd.unavailable)
            assert ok(crowd.player.get(crowd.path))["version"] >= 20
            limit_files(resource.RLIM_INFINITY)
            crowd.wait_for_more(crowd.acknowledged)
        assert (len(crowd.unavailable) >= 40, crowd.dropped) == (True, [])
        crowd.check_stored_exactly_once()
    assert games(f"sqlite:///{tmp_path}/solitaire.db", "verify").exit_code == 0


def test_replicas_that_start_together_migrate_once(tmp_path, database_url):
    with ExitStack() as stack:
        servers = [Server(tmp_path, workers=1, database_url=database_url) for _ in range(3)]
        for server in servers:
            stack.callback(server.launch().kill)
        wait_until(lambda: all(server.is_ready() for server in servers))
        player = sign_in(servers[0].url)
        path = deal(player)
        for version, server in enumerate(servers, 1):
            reply = sign_in(server.url, player.token).post(f"{path}/moves", json=DRAW)
            assert ok(reply)["version"] == version


def test_sigterm_finishes_a_request_in_flight(tmp_path):
    with Server(tmp_path) as server, socket.create_connection(("127.0.0.1", server.port)) as slow:
        player, body = sign_in(server.url), json.dumps(DRAW).encode()
        slow.sendall(
            f"POST {deal(player)}/moves HTTP/1.1\r\nHost: localhost\r\nExpect: 100-continue\r\n"
            f"Authorization: Bearer {player.token}\r\nContent-Length: {len(body)}\r\n\r\n".encode()
        )
        assert b"100 Continue" in slow.recv(4096)
        server.process.terminate()
        time.sleep(1)  # Long enough for a server that does not wait to have gone.
        slow.sendall(body)
        assert b'"version":1' in slow.makefile("rb").read()
        slow.close()
        assert server.process.wait(25) == 0


@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGINT, signal.SIGQUIT])
def test_a_worker_that_is_still_starting_hears_a_stop(tmp_path, stop):
    slow_to_start = (
        "import os, time; os.register_at_fork(after_in_child=lambda: time.sleep(1)); "
        "from service.__main__ import run; run()"
    )
    server = Server(tmp_path, workers=1, command=(sys.executable, "-c", slow_to_start))
    with ExitStack() as stack:
        stack.callback(server.launch().kill)
        wait_until(lambda: is_listening(server.port) and server.worker_ids())
        server.process.send_signal(stop)
        assert server.process.wait(25) == 0  # One that missed it would serve for 30 seconds.
