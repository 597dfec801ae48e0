import pytest

from tests.support.processes import solitaire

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
    ({"hints": "some"}, "SOLITAIRE_HINTS must be all or fair or none"),
    ({"cors_origins": "example.com"}, "SOLITAIRE_CORS_ORIGINS must list origins"),
]


@pytest.mark.parametrize(("settings", "cause"), BAD_SETTINGS)
def test_a_bad_setting_stops_the_start_with_one_line(tmp_path, settings, cause):
    result = solitaire("serve", "--port", "0", cwd=tmp_path, **settings)
    (line,) = result.stderr.splitlines()
    assert result.returncode == 1
    assert cause in line
    assert "hunter2" not in line


def test_the_default_database_is_named_at_start(tmp_path):
    assert str(tmp_path / "solitaire.db") in solitaire("migrate", cwd=tmp_path).stderr


def test_no_password_is_printed_with_the_database(postgres):
    url = postgres.new_database().replace("test@", "test:hunter2@") + "?password=hunter2"
    printed = solitaire("migrate", database_url=url).stderr
    assert "Games are stored in postgresql" in printed and "hunter2" not in printed
