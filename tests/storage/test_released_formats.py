"""Each folder in tests/data/released holds games as a release stored them. Never edit one."""

import json
import sqlite3
from contextlib import closing

import pytest

from service.settings import Settings
from service.storage.database import Database
from service.storage.migrate import upgrade
from tests.support.commands import games
from tests.support.player import all_pages, ok, sign_in
from tests.support.reference import ROOT

RELEASES = sorted((ROOT / "tests" / "data" / "released").iterdir())


def load_dump(release, database_url):
    dump = (release / "dump.sql").read_text(encoding="utf-8")
    database = Database(
        Settings.from_environment({"SOLITAIRE_DATABASE_URL": database_url}).database_url
    )
    if database.is_sqlite:
        with closing(sqlite3.connect(str(database))) as file:
            file.executescript(dump)
        return
    upgrade(database, release.name)
    with database.write() as connection:
        for table in ("players", "games", "events", "receipts", "findings"):
            for line in dump.splitlines():
                if line.startswith(f'INSERT INTO "{table}"'):
                    connection.exec_driver_sql(line)
    database.close()


def load_export(release, database_url):
    assert games(database_url, "import", release / "export.jsonl").exit_code == 0


@pytest.mark.parametrize("load", [load_dump, load_export])
@pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)
def test_stored_games_open_as_they_were(make_app, database_url, release, load):
    load(release, database_url)
    expected = [json.loads(line) for line in (release / "replies.jsonl").read_bytes().splitlines()]
    player = sign_in(make_app(), "a-token-for-the-released-games")
    assert games(database_url, "verify").stdout == f"Checked {len(expected)} games: 0 damaged.\n"
    for then in expected:
        path = f"/v1/games/{then['id']}"
        now = ok(player.get(path))
        assert {field: now[field] for field in then} == then
        assert len(list(all_pages(player, f"{path}/history", limit=500))) == then["version"]
        if then["status"] == "playing":
            retried = ok(player.post(f"{path}/undo", headers={"Idempotency-Key": "last"}))
            assert retried["version"] == then["version"]
            assert ok(player.post(f"{path}/redo"))["move_count"] == then["move_count"] + 1
