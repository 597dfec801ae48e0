import os
import shutil
import subprocess
import sys

import pytest
from gunicorn.app.base import BaseApplication

from tests.support.commands import invoke
from tests.support.processes import SOLITAIRE, environment, solitaire

BAD_SETTINGS = [
    ({"database_url": "not a url"}, "SOLITAIRE_DATABASE_URL must be a URL"),
    ({"database_url": "mysql://user:hunter2@localhost/games"}, "SQLite or PostgreSQL"),
    ({"database_url": "sqlite://"}, "must name a file"),
    ({"database_url": "sqlite:///no/such/folder/games.db"}, "no/such/folder"),
    ({"search_seconds": "nan"}, "SOLITAIRE_SEARCH_SECONDS must be a number from"),
    ({"searches": "1.5"}, "SOLITAIRE_SEARCHES must be a whole number"),
    ({"admin_token": "hunter2"}, "SOLITAIRE_ADMIN_TOKEN must be at least 16"),
    ({"metrics_token": "hunter2"}, "SOLITAIRE_METRICS_TOKEN must be at least 16"),
    ({"proxies": "-1"}, "SOLITAIRE_PROXIES must be a whole number from 0"),
    ({"rate_limit": "maybe"}, "SOLITAIRE_RATE_LIMIT must be on or off"),
    ({"rate_limit_url": "redis://:hunter2@localhost:port"}, "SOLITAIRE_RATE_LIMIT_URL must be"),
    ({"oidc_issuer": "https://example.com"}, "SOLITAIRE_OIDC_AUDIENCES must list"),
    ({"oidc_issuer": "http://example.com", "oidc_audiences": "a"}, "must be an https:// URL"),
    ({"oidc_issuer": "https://a.example, b.example", "oidc_audiences": "a"}, "not 'b.example'"),
    ({"oidc_issuer": "https://a.example, https://b.example", "oidc_audiences": "a,b"}, "1 group)"),
    ({"oidc_issuer": "https://a.example, https://b.example", "oidc_audiences": ";b"}, "1 group)"),
    ({"oidc_issuer": "https://a.example", "oidc_audiences": "a;b"}, "1 issuer, 2 groups"),
    ({"daily_time_zone": "Paris"}, "SOLITAIRE_DAILY_TIME_ZONE must be an IANA time zone"),
    ({"read_token": "hunter2" * 3, "admin_token": "hunter2" * 3}, "must differ"),
    ({"hints": "some"}, "SOLITAIRE_HINTS must be all or fair or none"),
    ({"cors_origins": "example.com"}, "SOLITAIRE_CORS_ORIGINS must list origins"),
]


@pytest.mark.parametrize(("settings", "cause"), BAD_SETTINGS)
def test_a_bad_setting_stops_the_start_with_one_line(tmp_path, monkeypatch, settings, cause):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(BaseApplication, "run", lambda _: pytest.fail("it started"))
    result = invoke("serve", "--port", "0", **settings)
    (line,) = result.stderr.splitlines()
    assert result.exit_code == 1
    assert cause in line
    assert "hunter2" not in line


def test_an_old_sqlite_stops_the_start_with_one_line(tmp_path):
    program = (
        "import sqlite3; sqlite3.sqlite_version_info = (3, 34, 1);"
        "sqlite3.sqlite_version = '3.34.1'; from service.cli import main; main()"
    )
    command = [sys.executable, "-c", program, "serve", "--port", "0"]
    result = subprocess.run(
        command, env=environment(), cwd=tmp_path, capture_output=True, text=True, timeout=60
    )
    assert result.returncode == 1
    assert result.stderr == "Error: SQLite 3.35 or later is needed, and this Python has 3.34.1.\n"


@pytest.mark.parametrize("encoding", ["LATIN1", "SQL_ASCII"])
def test_a_database_that_is_not_utf8_stops_the_start_with_one_line(postgres, encoding):
    url = postgres.new_database(f"ENCODING '{encoding}' LOCALE 'C' TEMPLATE template0")
    result = solitaire("serve", "--port", "0", database_url=url)
    (line,) = result.stderr.splitlines()
    assert result.returncode == 1
    assert line.endswith(f"is in {encoding}. Create it with ENCODING 'UTF8'.")


@pytest.mark.skipif(not shutil.which("taskset"), reason="taskset is not installed")
def test_a_server_held_to_one_core_defaults_to_one_worker():
    one_core = ["taskset", "--cpu-list", str(min(os.sched_getaffinity(0)))]
    usage = subprocess.check_output([*one_core, *SOLITAIRE, "serve", "--help"], text=True)
    assert "[default: 1;" in " ".join(usage.partition("--workers")[2].split())


def test_the_default_database_is_named_at_start(tmp_path):
    assert str(tmp_path / "solitaire.db") in solitaire("migrate", cwd=tmp_path).stderr


def test_no_password_is_printed_with_the_database(postgres):
    url = postgres.new_database().replace("test@", "test:hunter2@") + "?password=hunter2"
    printed = solitaire("migrate", database_url=url).stderr
    assert "Games are stored in postgresql" in printed and "hunter2" not in printed
