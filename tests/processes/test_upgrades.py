"""Upgrading during a backup, and going back by the documented recipe."""

import os
import re
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import psycopg
import pytest

from service.settings import Settings
from service.storage import migrate
from service.storage.database import Database
from tests.support.processes import environment, wait_until
from tests.support.reference import ROOT


def opened(url):
    return closing(Database(Settings.from_environment(environment(database_url=url)).database_url))


def test_a_migration_gives_way_to_a_backup_and_tries_again(postgres):
    url, pauses = postgres.new_database(), []
    with opened(url) as database, ThreadPoolExecutor() as pool:
        migrate.upgrade(database, "0007")
        with psycopg.connect(url) as backup, psycopg.connect(url, autocommit=True) as reader:
            backup.execute("LOCK players, games IN ACCESS SHARE MODE")  # As pg_dump does.
            migrating = pool.submit(migrate.upgrade, database, on_pause=pauses.append)
            reader.execute("SET lock_timeout = '5s'")
            wait_until(lambda: reader.execute("SELECT * FROM players, games") and len(pauses) > 1)
            assert not migrating.done()
        migrating.result()
        assert migrate.is_migrated(database)


def recipes(heading):
    """The commands that back up, and those that restore."""
    section = (ROOT / "docs" / "operations.md").read_text().split(f"### {heading}\n")[1]
    return re.findall(r"```sh\n(.*?)```", section, re.DOTALL)[:2]


def programs(postgres):
    return (postgres.find_programs() / "initdb").resolve().parent


def contents(postgres, url):
    dump = [programs(postgres) / "pg_dump", url]
    return re.sub(r"\\(un)?restrict .*", "", subprocess.check_output(dump, text=True))


@pytest.mark.parametrize("heading", ["PostgreSQL", "Compose"])
def test_the_documented_restore_undoes_an_upgrade(tmp_path, postgres, heading):
    url = f"postgres://solitaire@127.0.0.1:{postgres.port}/solitaire"
    env = os.environ | {"PGHOST": "127.0.0.1", "PGPORT": str(postgres.port), "PGUSER": "solitaire"}
    env["PATH"] = f"{programs(postgres)}:{env['PATH']}"
    if heading == "Compose":
        del env["PGUSER"]  # In the container the commands must name the role themselves.

    def run(script):
        # With no Docker engine, what would run in the container runs here.
        script = script.replace("docker compose exec -T postgres ", "")
        return subprocess.run(["sh", "-c", script], cwd=tmp_path, env=env).returncode

    with psycopg.connect(postgres.new_database(), autocommit=True) as connection:
        connection.execute("DROP DATABASE IF EXISTS solitaire")
        connection.execute("DROP DATABASE IF EXISTS solitaire_replaced")
        connection.execute("DROP ROLE IF EXISTS solitaire; CREATE ROLE solitaire LOGIN CREATEDB")
        connection.execute("CREATE DATABASE solitaire OWNER solitaire")
    with opened(url) as database:
        migrate.upgrade(database, "0003")  # Later tables refer to its own.
        with database.write() as connection:
            connection.exec_driver_sql(
                "INSERT INTO players (id, token_hash, created_at) VALUES ('ada', 'hash', 1)"
            )
        back_up, restore = recipes(heading)
        before = contents(postgres, url)
        assert run(back_up) == 0
        migrate.upgrade(database)
    upgraded, dump = contents(postgres, url), tmp_path / "backup.dump"

    whole = dump.read_bytes()
    dump.write_bytes(whole[:-50])
    assert (run(restore) != 0, contents(postgres, url)) == (True, upgraded)
    dump.write_bytes(whole)
    assert (run(restore), contents(postgres, url)) == (0, before)
    with opened(url) as database:
        migrate.upgrade(database)
    assert contents(postgres, url) == upgraded
