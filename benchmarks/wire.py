"""An HTTP client that costs far less than the server it measures."""

import json
import re
import socket
import time
from typing import NamedTuple

_LENGTH = re.compile(rb"Content-Length: (\d+)")


class Reply(NamedTuple):
    status: int
    body: bytes
    seconds: float


class Wire:
    """One kept-alive connection to loopback."""

    def __init__(self, port, token=""):
        self._socket = socket.create_connection(("127.0.0.1", port), timeout=60)
        self.token = token

    def send(self, path, body=None, key=None):
        content = json.dumps(body) if isinstance(body, dict) else body or ""
        head = f"{'GET' if body is None else 'POST'} {path} HTTP/1.1\r\nHost: localhost\r\n"
        head += f"Authorization: Bearer {self.token}\r\n"
        head += f"Idempotency-Key: {key}\r\n" if key else ""
        message = f"{head}Content-Length: {len(content)}\r\n\r\n{content}".encode()
        start = time.perf_counter()
        self._socket.sendall(message)
        received = b""
        while b"\r\n\r\n" not in received:
            received += self._receive()
        head, _, received = received.partition(b"\r\n\r\n")
        while len(received) < int(_LENGTH.search(head)[1]):
            received += self._receive()
        return Reply(int(head[9:12]), received, time.perf_counter() - start)

    def ok(self, path, body=None, key=None):
        reply = self.send(path, body, key)
        assert reply.status < 300, reply.body
        return reply

    def deal(self, body):
        games = "/v2/games"
        return f"{games}/{json.loads(self.ok(games, body).body)['id']}"

    def _receive(self):
        if not (data := self._socket.recv(65536)):
            raise ConnectionError("The server closed the connection")
        return data
