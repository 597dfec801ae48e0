import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from sqlalchemy import inspect

from service.storage.migrate import downgrade, upgrade
from service.storage.tables import metadata
from tests.support.player import ok, problem


def test_migrations_go_down_and_up_and_match_the_tables(database, stranger):
    downgrade(database, "base")
    assert inspect(database.engine).get_table_names() == ["alembic_version"]
    assert problem(stranger.get("/readyz")) == (503, "unavailable")
    assert ok(stranger.get("/healthz")) == {"status": "ok"}
    upgrade(database)
    assert ok(stranger.get("/readyz")) == {"status": "ok"}
    with database.read() as connection:
        differences = compare_metadata(MigrationContext.configure(connection), metadata)
    assert differences == []


def test_a_failed_transaction_stores_nothing(database):
    with pytest.raises(RuntimeError), database.write() as connection:
        connection.exec_driver_sql("INSERT INTO players (id, created_at) VALUES ('a', 0)")
        raise RuntimeError
    with database.read() as connection:
        assert connection.exec_driver_sql("SELECT * FROM players").all() == []
