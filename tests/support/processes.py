"""Real servers on loopback, for tests and benchmarks."""

import os
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import threading
import time
import uuid
from contextlib import contextmanager, suppress
from pathlib import Path

import httpx
import psycopg
from werkzeug.serving import make_server

SOLITAIRE = (sys.executable, "-m", "service")


def free_port():
    """Left in TIME_WAIT, so that a server can take it but no other test is given it meanwhile."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        with socket.create_connection(probe.getsockname()):
            probe.accept()[0].close()
        return probe.getsockname()[1]


def wait_until(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "timed out"
        time.sleep(0.05)
    return result


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def children_of(process_id):
    listed = subprocess.run(["ps", "-A", "-o", "pid=,ppid="], capture_output=True, text=True)
    pairs = [map(int, line.split()) for line in listed.stdout.splitlines()]
    return [child for child, parent in pairs if parent == process_id]


@contextmanager
def frozen(process_id):
    """Stop a process and its children. The kernel keeps their connections open."""
    os.kill(process_id, signal.SIGSTOP)
    children = children_of(process_id)
    try:
        for child in children:
            os.kill(child, signal.SIGSTOP)
        yield
    finally:
        for each in (*children, process_id):
            os.kill(each, signal.SIGCONT)


@contextmanager
def listening(command, port, **options):
    """Run a program for the block, which begins once it listens on the port."""
    with subprocess.Popen(command, **options) as process:
        try:
            wait_until(lambda: process.poll() is not None or is_listening(port))
            assert process.poll() is None, f"{command[0]} did not start"
            yield
        finally:
            process.kill()


def environment(**settings):
    """This process's environment with only the given SOLITAIRE_* settings."""
    kept = {name: value for name, value in os.environ.items() if not name.startswith("SOLITAIRE_")}
    return kept | {f"SOLITAIRE_{name.upper()}": str(value) for name, value in settings.items()}


def solitaire(*arguments, stdin=None, cwd=None, **settings):
    command = [*SOLITAIRE, *map(str, arguments)]
    env = environment(**settings)
    return subprocess.run(
        command, env=env, cwd=cwd, input=stdin, capture_output=True, text=True, timeout=120
    )


class ServerThread:
    """Serves a WSGI application from this process."""

    def __init__(self, application, threaded=False):
        self.server = make_server("127.0.0.1", 0, application, threaded=threaded)
        self.url = f"http://127.0.0.1:{self.server.port}"

    def __enter__(self):
        threading.Thread(target=self.server.serve_forever, args=(0.05,)).start()
        return self

    def __exit__(self, *_):
        self.server.shutdown()


class Server:
    """`solitaire serve`, in a process group of its own."""

    def __init__(self, folder, workers=2, command=SOLITAIRE, **settings):
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.folder = folder
        self.log = folder / f"server-{self.port}.log"
        self.command = [*command, "serve", "--port", str(self.port), "--workers", str(workers)]
        self.settings = settings

    def launch(self):
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                self.command,
                env=environment(**self.settings),
                cwd=self.folder,
                stdout=log,
                stderr=log,
                start_new_session=True,
            )
        return self

    def start(self):
        wait_until(self.launch().is_ready)
        return self

    def is_ready(self):
        assert self.process.poll() is None, self.log.read_text()
        with suppress(httpx.TransportError):
            return httpx.get(f"{self.url}/readyz", verify=False, trust_env=False).is_success
        return False

    def worker_ids(self):
        return children_of(self.process.pid)

    def kill_workers(self, ids):
        for worker in ids:
            os.kill(worker, signal.SIGKILL)

    def kill(self):
        with suppress(ProcessLookupError):
            os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.kill()


class Postgres:
    """A scratch PostgreSQL cluster."""

    @staticmethod
    def find_programs():
        on_path = shutil.which("initdb")
        debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
        return Path(on_path).parent if on_path else debian[-1].parent if debian else None

    def __init__(self, fsync="on"):
        self.port, self.fsync, self.reused = free_port(), fsync, None
        self.folder = Path(tempfile.mkdtemp(prefix="solitaire-postgres-"))
        # PostgreSQL refuses to run as root.
        self.user = "nobody" if os.geteuid() == 0 else None
        if self.user:
            shutil.chown(self.folder, self.user)
        self.run("initdb", "-D", "data", "-U", "test", "-A", "trust", "-E", "UTF8", "--no-sync")

    def run(self, program, *arguments):
        command = [self.find_programs() / program, *arguments]
        subprocess.run(
            command, cwd=self.folder, user=self.user, check=True, stdout=subprocess.DEVNULL
        )

    def start(self):
        options = f"-p {self.port} -c listen_addresses=127.0.0.1 -c unix_socket_directories=''"
        options += f" -c fsync={self.fsync}"
        self.run("pg_ctl", "-D", "data", "-l", "log", "-o", options, "-w", "start")

    def crash(self):
        self.run("pg_ctl", "-D", "data", "-m", "immediate", "-w", "stop")

    def process_id(self):
        return int((self.folder / "data" / "postmaster.pid").read_text().split()[0])

    def url_of(self, name):
        return f"postgres://test@127.0.0.1:{self.port}/{name}"

    def execute(self, statement):
        with psycopg.connect(self.url_of("postgres"), autocommit=True) as connection:
            connection.execute(statement)

    def new_database(self, options=""):
        name = f"db_{uuid.uuid4().hex}"
        self.execute(f"CREATE DATABASE {name} {options}")
        return self.url_of(name)

    @contextmanager
    def copy_of(self, template_url):
        url = self.new_database(f"TEMPLATE {template_url.split('/')[-1]}")
        yield url
        self.execute(f"DROP DATABASE {url.split('/')[-1]} WITH (FORCE)")

    def emptied_database(self):
        """The same one each time, which is much quicker than making a new one."""
        self.reused = self.reused or self.new_database()
        with psycopg.connect(self.reused, autocommit=True) as connection:
            connection.execute(
                "SELECT pg_terminate_backend(pid) FROM pg_stat_activity"
                " WHERE datname = current_database() AND pid <> pg_backend_pid();"
                "DROP SCHEMA public CASCADE; CREATE SCHEMA public"
            )
        return self.reused

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        with suppress(subprocess.CalledProcessError):
            self.crash()
        shutil.rmtree(self.folder)


class Redis:
    """A scratch Valkey or Redis server."""

    @staticmethod
    def find_program():
        return shutil.which("valkey-server") or shutil.which("redis-server")

    def __init__(self):
        self.port = free_port()
        self.url = f"redis://127.0.0.1:{self.port}"

    def start(self):
        options = ["--bind", "127.0.0.1", "--port", str(self.port), "--save", ""]
        self.process = subprocess.Popen([self.find_program(), *options], stdout=subprocess.DEVNULL)
        wait_until(lambda: is_listening(self.port))
        return self

    def kill(self):
        self.process.kill()
        self.process.wait()
