"""A real server, with clients that break off or hang on, and behind a real proxy."""

import json
import shutil
import socket
import sys
import time
from contextlib import ExitStack
from http.client import HTTPResponse

import pytest

from tests.support.player import DRAW, deal, ok, problem, sign_in
from tests.support.processes import Server, free_port, listening, wait_until

HEALTH = b"GET /healthz HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n"
CHUNKED = "Transfer-Encoding: chunked\r\n\r\n"
# Far above the milliseconds that it takes, and below gunicorn's wait for a silent client.
PROMPT_SECONDS = 4
# `solitaire`, with shorter waits for a client that stalls, says nothing or stays connected.
IMPATIENT = """
from gunicorn.workers import gthread
from service.cli import main, server
server._STALL_SECONDS = 1
gthread.DEFAULT_WORKER_DATA_TIMEOUT = gthread.STOP_KEEPALIVE_LINGER = 0.05
main()
"""
CADDYFILE = """
{
    admin off
    auto_https off
}
http://127.0.0.1:%d {
    bind 127.0.0.1
    encode gzip
    reverse_proxy 127.0.0.1:%d
}
"""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """With one worker, so that every client meets the same one."""
    with Server(tmp_path_factory.mktemp("connections"), workers=1) as running:
        yield running


@pytest.fixture
def player(server):
    return sign_in(server.url)


@pytest.fixture
def open_socket(server):
    with ExitStack() as stack:
        yield lambda: stack.enter_context(socket.create_connection(("127.0.0.1", server.port), 60))


@pytest.fixture
def caddy_url(server, tmp_path):
    if not shutil.which("caddy"):
        pytest.skip("Caddy is not installed")
    port = free_port()
    (tmp_path / "Caddyfile").write_text(CADDYFILE % (port, server.port))
    folders = dict.fromkeys(("HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"), str(tmp_path))
    with listening([shutil.which("caddy"), "run"], port, cwd=tmp_path, env=folders):
        yield f"http://127.0.0.1:{port}"


def head(player, target):
    return f"{target} HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer {player.token}\r\n"


def read_reply(client):
    with HTTPResponse(client) as reply:
        reply.begin()
        return reply.status, json.load(reply)


@pytest.mark.parametrize(
    "rest",
    [
        "Content-Length: 12\r\n\r\n",
        "Content-Length: 12\r\n\r\n{}",
        CHUNKED,
        CHUNKED + "c\r\n{}",
        CHUNKED + "2\r\n{}\r\n",
        CHUNKED + "2\r\n{}\r\n0\r\n",
    ],
)
def test_a_body_cut_short_changes_nothing_and_its_retry_works(player, open_socket, rest):
    path, client = deal(player, seed=1, moves=[DRAW] * 4), open_socket()
    client.sendall(f"{head(player, f'POST {path}/undo')}Idempotency-Key: tap\r\n{rest}".encode())
    client.shutdown(socket.SHUT_WR)
    status, body = read_reply(client)
    assert (status, body.get("code")) == (400, "bad_request")
    assert ok(player.get(path))["version"] == 4

    retry = player.post(f"{path}/undo", json={"steps": 3}, headers={"Idempotency-Key": "tap"})
    assert ok(retry)["move_count"] == 1


@pytest.mark.parametrize("chunks", ["zz\r\n{}\r\n0\r\n\r\n", "2\r\n{}\r\nzz\r\n\r\n"])
@pytest.mark.parametrize("target", ["POST {}/undo", "POST {}/resign", "DELETE {}"])
def test_a_bad_chunk_size_is_a_bad_request(player, open_socket, target, chunks):
    path, client = deal(player, seed=1, moves=[DRAW]), open_socket()
    client.sendall(f"{head(player, target.format(path))}{CHUNKED}{chunks}".encode())
    status, body = read_reply(client)
    assert (status, body.get("code")) == (400, "bad_request")
    assert client.recv(1) == b""
    assert ok(player.get(path))["version"] == 1


def test_clients_that_linger_after_their_reply_delay_nobody(player, open_socket):
    path, started = deal(player), time.monotonic()
    for _ in range(10):
        client = open_socket()
        client.sendall(HEALTH)
        assert read_reply(client)[0] == 200
    ok(player.post(f"{path}/moves", json=DRAW))
    assert time.monotonic() - started < PROMPT_SECONDS


def test_clients_that_say_nothing_delay_nobody(open_socket):
    started = time.monotonic()
    *silent, last = [open_socket() for _ in range(11)]
    last.sendall(HEALTH)
    assert read_reply(last)[0] == 200
    assert time.monotonic() - started < PROMPT_SECONDS
    for client in silent:
        client.sendall(HEALTH)
        assert read_reply(client)[0] == 200


@pytest.fixture
def impatient(tmp_path):
    with Server(tmp_path, workers=1, command=(sys.executable, "-c", IMPATIENT)) as running:
        yield running


def test_clients_that_stall_are_dropped_without_a_traceback(impatient):
    player = sign_in(impatient.url)
    move = head(player, f"POST {deal(player)}/moves")
    stalls = {
        "in the head": move,
        "in the body": f"{move}Content-Length: 12\r\n\r\n{{",
        "in a chunk": f"{move}{CHUNKED}c\r\n{{",
        "in reading": (head(player, "GET /docs/assets/swagger-ui-bundle.js") + "\r\n") * 20,
    }
    with ExitStack() as stack:
        clients = {name: stack.enter_context(socket.socket()) for name in stalls}
        for name, client in clients.items():
            client.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
            client.settimeout(60)
            client.connect(("127.0.0.1", impatient.port))
            client.sendall(stalls[name].encode())
        assert clients["in the head"].recv(1) == b""
        for name in ("in the body", "in a chunk"):
            assert read_reply(clients[name])[0] == 400
            assert clients[name].recv(1) == b""
        wait_until(lambda: impatient.log.read_text().count("A client stalled") >= 2, 20)
    assert "Traceback" not in impatient.log.read_text()


def test_a_stop_waits_for_a_request_in_flight_but_not_for_idle_connections(impatient):
    address, player = ("127.0.0.1", impatient.port), sign_in(impatient.url)
    with socket.create_connection(address, 20) as silent, socket.create_connection(address) as busy:
        path, body = deal(player), json.dumps(DRAW)  # The player's connection stays open too.
        time.sleep(0.3)  # Until gunicorn has put the silent one aside.
        length = f"Content-Length: {len(body)}\r\nExpect: 100-continue\r\n\r\n"
        busy.sendall(f"{head(player, f'POST {path}/moves')}{length}".encode())
        assert b"100 Continue" in busy.recv(100)
        impatient.process.terminate()
        for character in body[:-1]:
            busy.sendall(character.encode())
            time.sleep(0.02)
        busy.sendall(body[-1:].encode())
        assert read_reply(busy)[1]["version"] == 1
        assert silent.recv(1) == b""
        assert impatient.process.wait(20) == 0


def check_tag_names_version_one(player, path, tag):
    def move():
        return player.post(f"{path}/moves", json=DRAW, headers={"If-Match": tag})

    assert player.get(path, headers={"If-None-Match": tag}).status_code == 304
    assert ok(move())["version"] == 2
    assert player.get(path, headers={"If-None-Match": tag}).status_code == 200
    assert problem(move()) == (412, "stale_version")


def test_the_etag_of_a_reply_compressed_by_caddy_can_be_sent_back(caddy_url):
    player = sign_in(caddy_url)
    path = deal(player, seed=1, moves=[DRAW])
    compressed = player.get(path, headers={"Accept-Encoding": "gzip"})
    assert compressed.headers["Content-Encoding"] == "gzip"
    check_tag_names_version_one(player, path, compressed.headers["ETag"])


@pytest.mark.parametrize("tag", ['"1-gzip"', '"1-zstd"', 'W/"1-br"'])
def test_an_etag_with_a_coding_added_can_be_sent_back(player, tag):
    """Newer releases of Caddy add one. Debian 12's leaves the tag alone."""
    check_tag_names_version_one(player, deal(player, seed=1, moves=[DRAW]), tag)
