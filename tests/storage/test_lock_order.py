"""The order is in `service/storage/database.py`. Only PostgreSQL locks rows."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import psycopg
import pytest

from tests.support.player import DRAW, deal, new_device, ok, play, sign_in, winning_moves
from tests.support.processes import wait_until

pytestmark = pytest.mark.parametrize("database_url", ["postgresql"], indirect=True)
JACKS = "sleeping-jacks"
WAITING = (
    "SELECT count(*) FROM pg_stat_activity"
    " WHERE datname = current_database() AND wait_event_type = 'Lock'"
)


@pytest.fixture
def app(make_app):
    return make_app(rate_limit="off", search_seconds=20)


@pytest.fixture
def stalled(database_url, run_sql):
    """Starts a request behind a statement's locks, and gives the connection that holds them."""

    @contextmanager
    def stall(statement, request):
        with ThreadPoolExecutor() as pool, psycopg.connect(database_url) as holder:
            holder.execute(statement)
            reply = pool.submit(request)
            wait_until(lambda: reply.done() or run_sql(WAITING) == [(1,)])
            assert not reply.done()
            yield holder
        assert reply.result().is_success, reply.result().text

    return stall


def require_unlocked(connection, *tables):
    for table in tables:
        connection.execute(f"SELECT 1 FROM {table} FOR UPDATE NOWAIT")


def make_challenge(player):
    return ok(player.post("/v2/challenges", json={"variant": JACKS}))["id"]


def test_whatever_locks_a_player_locks_them_first(player, admin, stalled):
    path, challenge = deal(player), f"/v2/challenges/{make_challenge(player)}"
    entered = player.post(f"/v2/challenges/{make_challenge(player)}/games").headers["Location"]
    win = {"moves": winning_moves(admin, entered)}
    for request in (
        lambda: player.post(f"{path}/moves", json=DRAW),
        lambda: player.post(f"{path}/resign"),
        lambda: player.post(f"{challenge}/games"),
        lambda: player.post(f"{entered}/moves/batch", json=win),
        lambda: player.post("/v2/players/me/link-codes"),
        lambda: player.delete("/v2/players/me"),
    ):
        with stalled("SELECT 1 FROM players FOR UPDATE", request) as holder:
            require_unlocked(holder, "games", "challenges", "entries", "tokens")


def test_an_ordinary_move_waits_for_no_player(player, database_url):
    path = deal(player)
    play(player, path, [DRAW])
    with psycopg.connect(database_url) as holder:
        holder.execute("SELECT 1 FROM players FOR UPDATE")
        assert play(player, path, [DRAW])["version"] == 2


def test_an_overtaken_move_lets_its_game_go_before_it_locks_the_player(
    player, stalled, database_url, run_sql
):
    path = deal(player)
    play(player, path, [DRAW])
    hint = "UPDATE games SET is_hinted = true"
    with (
        stalled(hint, lambda: player.post(f"{path}/moves", json=DRAW)) as overtaker,
        psycopg.connect(database_url) as holder,
    ):
        holder.execute("SELECT 1 FROM players FOR UPDATE")
        overtaker.commit()
        wait_until(lambda: run_sql(f"{WAITING} AND query LIKE 'SELECT players.id%%'") == [(1,)], 5)
        require_unlocked(holder, "games")
    assert ok(player.get(path))["hints_used"] == 1


def test_a_makers_challenges_are_locked_by_id(player, stalled, run_sql):
    first = min(make_challenge(player) for _ in range(3))
    run_sql("UPDATE challenges SET key = 'a'")
    run_sql(f"UPDATE challenges SET key = 'last on disk and in the index' WHERE id = '{first}'")
    lock = f"SELECT 1 FROM challenges WHERE id = '{first}' FOR UPDATE"
    with stalled(lock, lambda: player.delete("/v2/players/me")) as holder:
        require_unlocked(holder, "challenges")


def test_a_player_is_deleted_while_other_devices_deal_and_move(app, run_sql):
    def play_on(device, statuses):
        while (reply := device.post("/v2/games", json={"variant": "klondike"})).is_success:
            path = reply.headers["Location"]
            statuses.append(device.post(f"{path}/moves", json=DRAW).status_code)
            statuses.append(device.post(f"{path}/resign").status_code)
        statuses.append(reply.status_code)

    for _ in range(8):
        player, statuses = sign_in(app), []
        with ThreadPoolExecutor() as pool:
            playing = [pool.submit(play_on, new_device(player, app), statuses) for _ in range(3)]
            wait_until(lambda replies=statuses: replies)
            while (status := player.delete("/v2/players/me").status_code) != 204:
                statuses.append(status)
        assert [each.result() for each in playing] == [None] * 3
        assert set(statuses) <= {200, 401, 404}
    assert run_sql("SELECT * FROM games") == []
