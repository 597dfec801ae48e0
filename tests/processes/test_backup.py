"""The commands that the manual gives for SQLite."""

import re
import shutil
import sqlite3
import subprocess
from contextlib import closing

import pytest
from sqlalchemy import make_url

from service.storage.database import Database
from tests.support.contract import ROOT
from tests.support.crowd import Crowd
from tests.support.player import ok, problem, sign_in
from tests.support.processes import Server, solitaire

needs_sqlite3 = pytest.mark.skipif(not shutil.which("sqlite3"), reason="sqlite3 is not installed.")
BACK_UP, RESTORE = range(2)


def run(recipe, folder):
    manual = (ROOT / "docs" / "operations.md").read_text()
    section = manual.split("### SQLite\n")[1].split("\n#")[0]
    script = re.findall(r"```sh\n(.*?)```", section, re.DOTALL)[recipe]
    return subprocess.run(["sh", "-c", script], cwd=folder, timeout=60).returncode


def pragma(path, name):
    with closing(sqlite3.connect(path)) as file:
        return file.execute(f"PRAGMA {name}").fetchone()[0]


@needs_sqlite3
def test_a_backup_made_during_play_is_restored_over_a_crashed_database(tmp_path):
    with Server(tmp_path, workers=1, rate_limit="off") as server:
        crowd = Crowd(server)
        with crowd.racing():
            crowd.wait_for_more(crowd.acknowledged, 10)
            assert run(BACK_UP, tmp_path) == 0
            assert sign_in(server.url).delete("/v2/players/me").is_success
            last = max(crowd.acknowledged, key=lambda game: game["version"])
            assert run(BACK_UP, tmp_path) == 0  # It replaces the first.
            crowd.wait_for_more(crowd.acknowledged, 10)
        latecomer = sign_in(server.url)
    assert (tmp_path / "solitaire.db-wal").stat().st_size
    assert run(RESTORE, tmp_path) == 0
    assert solitaire("games", "verify", cwd=tmp_path).returncode == 0
    with Server(tmp_path, workers=1) as server:
        player = sign_in(server.url, crowd.player.token)
        then = ok(player.get(crowd.path, params={"version": last["version"]}))
        assert then["piles"] == last["piles"]
        assert problem(sign_in(server.url, latecomer.token).get("/v2/players/me"))[0] == 401
        assert pragma(tmp_path / "solitaire.db", "journal_mode") == "wal"
        assert pragma(tmp_path / "solitaire.db", "user_version") == 1  # An erasure is still due.


@needs_sqlite3
@pytest.mark.parametrize(
    ("recipe", "kept"), [(BACK_UP, "backup.db"), (RESTORE, "solitaire.db")], ids=["up", "restore"]
)
def test_with_nothing_to_copy_nothing_is_replaced(tmp_path, recipe, kept):
    (tmp_path / kept).write_text("the only copy")
    assert run(recipe, tmp_path) != 0
    assert (tmp_path / kept).read_text() == "the only copy"


def test_sqlite_is_told_to_flush_the_disk_on_macos_too(tmp_path):
    database = Database(make_url(f"sqlite:///{tmp_path}/solitaire.db"))
    with closing(database), database.read() as connection:
        for name in ("fullfsync", "checkpoint_fullfsync"):
            assert connection.exec_driver_sql(f"PRAGMA {name}").scalar() == 1
