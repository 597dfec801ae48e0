"""A page deep in a long list costs no more than a few rows. Work is counted, since time varies."""

from itertools import count

import pytest
from sqlalchemy import event

from service import clock
from service.storage import tables
from tests.support.admin import link_to, rows_of, signed_in
from tests.support.player import deal, ok

pytestmark = pytest.mark.both_databases
ROWS, LIMIT = 20_000, 3
MINUTE = 60 * clock.SECOND
HALFWAY = f"{ROWS // 2 * MINUTE}-{'0' * 24}"
ID = "substr(CAST(1000000 + n AS TEXT), 2) || '000000000000000000'"


@pytest.fixture
def multiply(run_sql):
    """Makes ROWS copies of a table's one row. What differs is given in SQL, by the number `n`."""

    def copy(table, **differences):
        names = [column.name for column in table.columns]
        values = [differences.get(name, name) for name in names]
        run_sql(
            f"INSERT INTO {table.name} ({', '.join(names)}) WITH RECURSIVE numbers(n) AS "
            f"(SELECT CAST(1 AS BIGINT) UNION ALL SELECT n + 1 FROM numbers WHERE n < {ROWS}) "
            f"SELECT {', '.join(values)} FROM numbers, {table.name}"
        )

    return copy


def rows_read(plan):
    own = (plan["Actual Rows"] + plan.get("Rows Removed by Filter", 0)) * plan["Actual Loops"]
    return own + sum(map(rows_read, plan.get("Plans", [])))


def work_of(connection, statement, values):
    """SQLite's instructions, or PostgreSQL's rows. Either way, a row costs at least one."""
    if connection.dialect.name == "postgresql":
        plans = connection.exec_driver_sql(f"EXPLAIN (ANALYZE, FORMAT JSON) {statement}", values)
        return rows_read(plans.scalar()[0]["Plan"])
    steps, driver = count(), connection.connection.driver_connection
    driver.set_progress_handler(lambda: next(steps) < 0, 1)
    connection.exec_driver_sql(statement, values).all()
    driver.set_progress_handler(None, 1)
    return next(steps)


@pytest.fixture
def check_pages(app, database, run_sql):
    """Checks the first page of a list, and those on both sides of a cursor halfway down it."""
    browser, queries = signed_in(app), []

    def note(_connection, _cursor, statement, values, *_):
        if statement.startswith(("SELECT", "WITH RECURSIVE")):
            queries.append((statement, values))

    def check(link, table, cursor):
        if not database.is_sqlite:
            run_sql("ANALYZE")  # As autovacuum would have by now.
        for place in ("", f"cursor={cursor}", f"before={cursor}"):
            queries.clear()
            event.listen(database.engine, "before_cursor_execute", note)
            page = browser.get(f"{link}&limit={LIMIT}&{place}")
            event.remove(database.engine, "before_cursor_execute", note)
            assert len(rows_of(page, table)) == LIMIT
            assert bool(link_to(page, "prev")) == bool(place)
            with database.read() as connection:
                work = sum(work_of(connection, *query) for query in queries)
            assert LIMIT < work < ROWS / 4, (link, place)

    return check


def test_games(player, multiply, check_pages):
    deal(player)
    multiply(tables.games, number="n + 1", id=ID, created_at=f"n * {MINUTE}")
    owner = ok(player.get("/v2/players/me"))["id"]
    for filters in (
        "",
        "variant=klondike",
        "status=playing",
        "variant=klondike&status=playing",
        f"player_id={owner}",
        "since=1970-01-02&until=1970-01-13",
        "status=playing&since=1970-01-02&until=1970-01-13",
    ):
        check_pages(f"/admin/games?{filters}", "games", HALFWAY)
    check_pages(f"/admin/players/{owner}?", "games", HALFWAY)


def test_challenges_and_entries(player, multiply, check_pages):
    challenge = ok(player.post("/v2/challenges", json={"variant": "sleeping-jacks"}))["id"]
    ok(player.post(f"/v2/challenges/{challenge}/games"))
    multiply(tables.challenges, id=ID, created_at=f"n * {MINUTE}")
    multiply(tables.players, id=ID)
    multiply(tables.games, number="n + 1", id=ID, player_id=ID)
    win = {"at": f"n * {MINUTE}", "cost": "50", "line_hash": "'copied'"}
    multiply(tables.entries, player_id=ID, game_id=ID, **win)
    check_pages("/admin/challenges?", "challenges", HALFWAY)
    for flagged in ("false", "true"):
        board = f"/admin/challenges/{challenge}?flagged={flagged}"
        check_pages(board, "entries", f"50_{HALFWAY.replace('-', '_')}")
