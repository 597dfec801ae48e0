"""Runs an application under gunicorn."""

import ctypes
import gc
import logging
import os
import platform
import shutil
import signal
import socket
import struct
import sys
import tempfile
import threading
import time
from contextlib import ExitStack, suppress
from typing import Any

import orjson
from flask import Flask
from gunicorn.app.base import BaseApplication
from gunicorn.http.errors import ParseException
from gunicorn.util import close_graceful
from gunicorn.workers.gthread import ThreadWorker
from sqlalchemy.exc import DBAPIError

from service import metrics
from service.api.problems import problem_body
from service.api.request_log import log, log_to_standard_output
from service.engine.errors import Problem
from service.hints.queue import MAX_REQUESTS
from service.settings import Settings
from service.storage.database import Database
from service.usecases.players import erase_traces, finish_deletions

# Threads start only when needed. Most of these are for requests that wait, and use no CPU.
_THREADS = MAX_REQUESTS + 64
# A move gives the GIL up a dozen times, and may wait this long for it each time.
_GIL_SECONDS = 0.001
_OBJECTS_BETWEEN_COLLECTIONS = 10_000  # A request's own objects then seldom start one.
_STALL_SECONDS = 15
_SWEEP_SECONDS = 60
# In memory where possible, so that a slow or full disk cannot stop a worker.
_SCRATCH = "/dev/shm" if os.access("/dev/shm", os.W_OK) else None
_STOP_SIGNALS = (signal.SIGTERM, signal.SIGINT, signal.SIGQUIT)
_M_MMAP_THRESHOLD = -3  # From glibc's malloc.h.
_LARGE_BLOCK_BYTES = 2**20


def _give_back_large_blocks() -> None:
    """Left alone, glibc raises this threshold to 32 MB, and threads keep what searches free."""
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).mallopt(_M_MMAP_THRESHOLD, _LARGE_BLOCK_BYTES)


def _hold_stop_signals() -> None:
    """A new worker would lose one that came before its own handlers were set, and serve on."""
    signal.pthread_sigmask(signal.SIG_BLOCK, _STOP_SIGNALS)


def _release_stop_signals() -> None:
    signal.pthread_sigmask(signal.SIG_UNBLOCK, _STOP_SIGNALS)


class _Worker(ThreadWorker):  # type: ignore[misc]
    """Threaded, since with sync workers each idle connection would hold a whole process."""

    def init_process(self) -> None:
        # Connections inherit these, so a client that stalls gives its thread back.
        stall = struct.pack("ll", _STALL_SECONDS, 0)
        for listener in self.sockets:
            for option in (socket.SO_RCVTIMEO, socket.SO_SNDTIMEO):
                listener.setsockopt(socket.SOL_SOCKET, option, stall)
        self.log.error_log.addFilter(_without_stalls)
        super().init_process()

    def init_signals(self) -> None:
        super().init_signals()
        _release_stop_signals()

    def murder_pending(self) -> None:
        """At a stop, gunicorn would wait for connections that never spoke, which browsers keep."""
        if not self.alive:
            for conn in self.pending_conns:
                conn.timeout = 0
        super().murder_pending()

    def handle(self, conn: Any) -> Any:
        """gunicorn waits on its main loop for a client to close, and no setting stops that."""
        keeps_open = super().handle(conn)
        if not keeps_open:
            with suppress(OSError):
                close_graceful(conn.sock.dup())
                conn.sock.shutdown(socket.SHUT_RD)  # Leaves the main loop nothing to wait for.
        return keeps_open

    def handle_error(self, req: Any, client: socket.socket, addr: Any, exc: Exception) -> None:
        """gunicorn would answer bad HTTP in HTML, and log the bad line with any token in it."""
        if not isinstance(exc, ParseException):
            super().handle_error(req, client, addr, exc)
            return
        detail = (
            f"The request is not well-formed HTTP, or its head is too long: {type(exc).__name__}."
        )
        log.info({"status": 400, "code": "bad_request", "address": addr[0], "message": detail})
        body = orjson.dumps(problem_body(Problem("bad_request", detail)))
        with suppress(OSError):
            client.sendall(
                b"HTTP/1.1 400 Bad Request\r\nContent-Type: application/problem+json\r\n"
                b"Connection: close\r\nContent-Length: %d\r\n\r\n%s" % (len(body), body)
            )


def _without_stalls(record: logging.LogRecord) -> bool:
    """A socket that times out is no fault of ours, so it gets a line in place of a traceback."""
    if record.exc_info and isinstance(record.exc_info[1], BlockingIOError | TimeoutError):
        log.info("A client stalled, and its connection was closed.")
        return False
    return True


def _keep_sweeping(database: Database) -> None:
    """Finish the deletions of workers and commands that were killed."""
    while True:
        with suppress(Problem, DBAPIError):  # The database is busy or down.
            finish_deletions(database)
        time.sleep(_SWEEP_SECONDS)


class _Application(BaseApplication):  # type: ignore[misc]
    def __init__(self, app: Flask, options: dict[str, Any]) -> None:
        self._app = app
        self._options = options
        super().__init__()

    def load_config(self) -> None:
        for name, value in self._options.items():
            self.cfg.set(name, value)

    def load(self) -> Flask:
        return self._app


def run(app: Flask, settings: Settings, host: str, port: int, workers: int) -> None:
    """Serve until the process is told to stop."""
    options = {
        "bind": f"[{host}]:{port}" if ":" in host else f"{host}:{port}",
        "workers": workers,
        "worker_class": _Worker,
        "threads": _THREADS,
        "keepalive": 75,
        "limit_request_line": 8190,  # Room for the ids of a leaderboard's 200 friends.
        "graceful_timeout": 30,
        "sendfile": False,  # It would wait for ever for a client that has stopped reading.
        "worker_tmp_dir": _SCRATCH,
        "control_socket_disable": True,
        "pre_fork": lambda _arbiter, _worker: _hold_stop_signals(),
        "post_worker_init": lambda _worker: threading.Thread(
            target=_keep_sweeping, args=(app.extensions["solitaire"].database,), daemon=True
        ).start(),
    }
    os.register_at_fork(after_in_parent=_release_stop_signals)
    # Run by gunicorn's own process, in reverse order, once the workers have stopped.
    clean_up = ExitStack()
    options["on_exit"] = lambda _: clean_up.close()
    clean_up.callback(erase_traces, Database(settings.database_url))
    if settings.metrics_token:
        folder = tempfile.mkdtemp(prefix="solitaire-metrics-", dir=_SCRATCH)
        metrics.share_between_workers(folder)
        clean_up.callback(shutil.rmtree, folder, ignore_errors=True)
    log_to_standard_output()
    _give_back_large_blocks()
    sys.setswitchinterval(_GIL_SECONDS)
    # What is loaded by now stays shared between workers, and out of the collector's pauses.
    gc.freeze()
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    _Application(app, options).run()
