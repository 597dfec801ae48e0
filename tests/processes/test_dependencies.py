"""Real servers, while what they depend on is pooled, frozen, locked or deleted."""

import fcntl
import json
import re
import shutil
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from http.client import HTTPConnection
from pathlib import Path

import psycopg
import pytest
from sqlalchemy.exc import OperationalError

from service.settings import Settings
from service.storage.database import POOL_SIZE, Database
from tests.support import impatient
from tests.support.commands import games
from tests.support.crowd import Crowd
from tests.support.player import DRAW, connect, deal, ok, problem, sign_in
from tests.support.processes import (
    Server,
    environment,
    free_port,
    frozen,
    listening,
    solitaire,
    wait_until,
)

METRICS_TOKEN = "a-metrics-token-for-tests"
MORE_THAN_THE_THREADS = 250
WAIT_SECONDS = 5
IMPATIENT = impatient.command(WAIT_SECONDS, answer_seconds=WAIT_SECONDS)
# Fewer connections than clients, each wiped after every transaction: no session state can hold.
PGBOUNCER_INI = """
[databases]
* = host=127.0.0.1 port={postgres_port} user=test
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = {port}
unix_socket_dir =
auth_type = any
pool_mode = transaction
default_pool_size = 3
server_reset_query_always = 1
"""


@pytest.fixture
def pooled_url(postgres):
    """A new database, behind PgBouncer in transaction mode."""
    program = shutil.which("pgbouncer") or shutil.which("/usr/sbin/pgbouncer")
    if not program:
        pytest.skip("PgBouncer is not installed")
    port, ini = free_port(), postgres.folder / "pgbouncer.ini"
    ini.write_text(PGBOUNCER_INI.format(postgres_port=postgres.port, port=port))
    with listening([program, "--quiet", ini], port, user=postgres.user):
        yield postgres.new_database().replace(f":{postgres.port}/", f":{port}/")


@pytest.fixture
def pooled_database(pooled_url):
    url = Settings.from_environment(environment(database_url=pooled_url)).database_url
    with closing(Database(url, serves_requests=True)) as database:
        yield database


def send_moves(server, player, path, count):
    """Send them all at once, each on a connection of its own, and wait for no reply."""
    clients = [HTTPConnection("127.0.0.1", server.port, timeout=60) for _ in range(count)]
    headers = {"Authorization": f"Bearer {player.token}"}
    for client in clients:
        client.request("POST", f"{path}/moves", json.dumps(DRAW), headers)
    return clients


def statuses(clients):
    counted = Counter()
    for client in clients:
        with closing(client):
            counted[client.getresponse().status] += 1
    return counted


def check_health(server):
    """A new connection queues behind the others. Their waits would end only after WAIT_SECONDS."""
    ok(connect(server.url).get("/healthz", timeout=WAIT_SECONDS - 0.5))


def test_pgbouncer_in_transaction_mode_works_from_its_url_alone(tmp_path, pooled_url):
    with Server(tmp_path, database_url=pooled_url, rate_limit="off") as server:
        crowd = Crowd(server)
        with crowd.racing():
            crowd.wait_for_more(crowd.acknowledged, 100)
        assert (crowd.unavailable, crowd.dropped) == ([], [])
        crowd.check_stored_exactly_once()
    assert games(pooled_url, "verify").exit_code == 0


def test_a_transactions_settings_hold_behind_pgbouncer(pooled_database):
    for transaction in (pooled_database.write, pooled_database.snapshot):
        with transaction() as connection:
            assert connection.exec_driver_sql("SHOW lock_timeout").scalar() == "10s"


def test_first_connections_through_pgbouncer_to_a_frozen_postgresql_fail_together(
    postgres, pooled_url, pooled_database, monkeypatch
):
    def time_of_failure(_):
        with pytest.raises(OperationalError, match="No answer"), pooled_database.read():
            pass
        return time.monotonic()

    psycopg.connect(pooled_url).close()  # From now on PgBouncer logs clients in by itself.
    monkeypatch.setattr("service.storage.database.ANSWER_SECONDS", 1)
    with frozen(postgres.process_id()), ThreadPoolExecutor(POOL_SIZE) as pool:
        times = list(pool.map(time_of_failure, range(POOL_SIZE)))
    assert max(times) - min(times) < POOL_SIZE / 2  # In turn, they would fail a second apart.


@pytest.mark.parametrize("is_pooled", [False, True])
def test_reads_that_time_out_behind_a_table_lock_leave_no_backend_waiting(
    postgres, pooled_url, is_pooled, monkeypatch
):
    def read(_):
        with pytest.raises(OperationalError, match="No answer"), database.read() as connection:
            connection.exec_driver_sql("SELECT * FROM locked")

    direct_url = re.sub(r":\d+/", f":{postgres.port}/", pooled_url)
    settings = environment(database_url=pooled_url if is_pooled else direct_url)
    url = Settings.from_environment(settings).database_url
    with (
        closing(Database(url, serves_requests=True)) as database,
        psycopg.connect(direct_url) as holder,
        ThreadPoolExecutor(POOL_SIZE) as pool,
    ):
        with ExitStack() as connected:
            for _ in range(POOL_SIZE):
                connected.enter_context(database.read())
        holder.execute("CREATE TABLE locked (); COMMIT; BEGIN; LOCK locked")
        monkeypatch.setattr("service.storage.database.ANSWER_SECONDS", 0.3)
        list(pool.map(read, range(POOL_SIZE)))
        waiting = "SELECT 1 FROM pg_locks WHERE relation = 'locked'::regclass AND NOT granted"
        wait_until(lambda: not holder.execute(waiting).fetchall(), 5)


def test_a_frozen_postgresql_gives_503_and_then_service_resumes(tmp_path, postgres):
    settings = {"database_url": postgres.new_database(), "rate_limit": "off"}
    with Server(tmp_path, workers=1, command=IMPATIENT, **settings) as server:
        crowd = Crowd(server)
        other_game = deal(crowd.player)
        with crowd.racing():
            crowd.wait_for_more(crowd.acknowledged)
            with frozen(postgres.process_id()):
                waiting = send_moves(server, crowd.player, other_game, MORE_THAN_THE_THREADS)
                check_health(server)
                assert statuses(waiting) == {503: MORE_THAN_THE_THREADS}
            crowd.wait_for_more(crowd.acknowledged)
        assert crowd.dropped == []
        crowd.check_stored_exactly_once()
        assert ok(crowd.player.get(other_game))["version"] == 0


def test_a_sqlite_lock_held_elsewhere_gives_503_and_then_service_resumes(tmp_path):
    with Server(tmp_path, workers=1, command=IMPATIENT) as server:
        player = sign_in(server.url)
        path = deal(player)
        with (tmp_path / "solitaire.db-lock").open() as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            waiting = send_moves(server, player, path, MORE_THAN_THE_THREADS)
            check_health(server)
            started = time.monotonic()
            for _ in range(5):
                assert problem(player.post(f"{path}/moves", json=DRAW)) == (503, "unavailable")
            assert time.monotonic() - started < 5  # With the queue full, none waits its second.
            assert ok(player.get(path))["version"] == 0
            assert solitaire("migrate", cwd=tmp_path).returncode == 0
            assert statuses(waiting) == {503: MORE_THAN_THE_THREADS}
        assert ok(player.post(f"{path}/moves", json=DRAW))["version"] == 1
        # The wait that was given up has not left the server holding the lock.
        with (tmp_path / "solitaire.db-lock").open() as lock:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)


def test_a_frozen_redis_fails_none_of_many_requests(tmp_path, redis):
    with Server(tmp_path, workers=1, rate_limit_url=redis.url) as server:
        player = sign_in(server.url)
        path = deal(player, options={"draw": 1})
        with frozen(redis.process.pid):
            assert statuses(send_moves(server, player, path, 24)) == {200: 24}
        assert "Rate limit store" in server.log.read_text()


@pytest.mark.skipif(not Path("/proc/self/maps").exists(), reason="finding the folder needs Linux")
def test_a_new_worker_serves_and_counts_after_the_metrics_folder_is_deleted(tmp_path):
    with Server(tmp_path, workers=1, metrics_token=METRICS_TOKEN) as server:
        (worker,) = server.worker_ids()
        mapped = Path(f"/proc/{worker}/maps").read_text()
        shutil.rmtree(re.search(r"/\S*/solitaire-metrics-\w+", mapped)[0])
        server.kill_workers([worker])

        deal(sign_in(server.url))
        counted = sign_in(server.url, METRICS_TOKEN).get("/metrics").text
        assert 'requests_total{method="POST",route="/v2/games",status="201"} 1.0' in counted
        server.process.terminate()  # Lets it remove its folder of metrics.
        server.process.wait()
