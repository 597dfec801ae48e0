import json
import socket
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from prometheus_client.parser import text_string_to_metric_families

from tests.support.player import DRAW, connect, deal, ok, problem, sign_in
from tests.support.processes import Server, wait_until

METRICS_TOKEN = "a-metrics-token-for-tests"


@pytest.fixture
def server(tmp_path):
    with Server(tmp_path, metrics_token=METRICS_TOKEN, proxies=1) as running:
        yield running
        running.process.terminate()  # Lets it remove its folder of metrics.
        running.process.wait()


def line_for(server, reply):
    lines = server.log.read_text().splitlines()
    (line,) = [line for line in lines if reply.headers["X-Request-ID"] in line]
    return json.loads(line)


def test_each_request_has_one_line_and_no_token_is_in_it(server):
    player = sign_in(server.url)
    path = deal(player)
    proxied = {"X-Request-ID": "from-the-proxy", "X-Forwarded-For": "203.0.113.7"}
    line = line_for(server, player.post(f"{path}/undo", headers=proxied))
    assert line | {"time": 0, "ms": 0} == {
        "time": 0, "level": "info", "request_id": "from-the-proxy", "method": "POST",
        "route": "/v2/games/<id>/undo", "game_id": path[-24:], "status": 409,
        "code": "nothing_to_undo", "ms": 0, "address": "203.0.113.7",
    }  # fmt: skip
    for mistake in (f"/v2/games/{player.token}", f"/{player.token}%0A?token={player.token}"):
        assert line_for(server, player.get(mistake))["status"] == 404

    with socket.create_connection(("127.0.0.1", server.port)) as raw:
        raw.sendall(f"GET / HTTP/1.1\r\nAuthorization Bearer {player.token}\r\n\r\n".encode())
        assert b'"code":"bad_request"' in raw.recv(4096)

    with closing(sqlite3.connect(server.folder / "solitaire.db", isolation_level=None)) as file:
        file.execute("UPDATE games SET deck = 'AS'")
    failed = player.get(path)
    assert failed.json()["request_id"] == failed.headers["X-Request-ID"]
    assert "does not replay" in line_for(server, failed)["error"]
    assert player.token not in server.log.read_text()


def test_metrics_add_up_across_workers_living_or_dead(server):
    player, scraper = sign_in(server.url), sign_in(server.url, METRICS_TOKEN)
    path = deal(player, seed=1, moves=[DRAW] * 2)
    ok(player.get(f"{deal(player, seed=1)}/hint"))
    for _ in range(2):
        with ThreadPoolExecutor(8) as pool:
            list(pool.map(lambda _: ok(sign_in(server.url, player.token).get(path)), range(20)))
        old = set(server.worker_ids())
        server.kill_workers(old)
        wait_until(lambda old=old: len(set(server.worker_ids()) - old) == 2)

    def total(name, **labels):
        families = text_string_to_metric_families(scraper.get("/metrics").text)
        samples = [sample for family in families for sample in family.samples]
        return sum(
            s.value for s in samples if s.name == name and labels.items() <= s.labels.items()
        )

    assert total("solitaire_requests_total", route="/v2/games/<id>", status="200") == 40
    assert total("solitaire_request_seconds_count", route="/v2/games/<id>") == 40
    assert total("solitaire_replay_events_sum", variant="klondike") == 80
    assert total("solitaire_solver_seconds_count", verdict="winnable") == 1
    for client in (connect(server.url), sign_in(server.url, player.token)):
        assert problem(client.get("/metrics")) == (401, "unauthorized")


def test_metrics_are_off_by_default(stranger):
    assert problem(stranger.get("/metrics")) == (404, "not_found")
