import json

import pytest

from tests.support.commands import games
from tests.support.player import deal, ok, problem

ME = "/v2/players/me"


@pytest.fixture
def database_url(postgres):
    return postgres.emptied_database()  # It refuses more text than SQLite does.


def test_a_name_is_set_kept_and_cleared(player, admin):
    me = ok(player.get(ME))
    assert (me["name"], me["signed_in"]) == (None, False)
    assert ok(player.patch(ME, json={"name": "Owl"})) == me | {"name": "Owl"}
    assert ok(player.patch(ME, json={})) == ok(player.get(ME)) == me | {"name": "Owl"}
    seen = ok(admin.get(f"/v2/admin/players/{me['id'].upper()}"))
    assert seen == me | {"name": "Owl", "records": []}
    assert ok(player.patch(ME, json={"name": None})) == ok(player.get(ME)) == me
    for other in (deal(player)[-24:], "%00"):
        assert problem(admin.get(f"/v2/admin/players/{other}")) == (404, "not_found")


def test_a_name_may_be_in_any_script_and_stays_text(player, caplog):
    caplog.set_level("INFO", "solitaire")
    family = "\N{WOMAN}\N{ZERO WIDTH JOINER}\N{GIRL}"
    kept = ["夜" * 32, "جغد\u200cشب", family, "<b>'; DROP TABLE players", "=1+1"]
    kept += ["❤\ufe0f", "1\ufe0f\u20e3", "🏳\ufe0f\u200d🌈", "\u2803\u2800\u2801", "올빼미"]
    cleaned = {" Owl\u00a0\n": "Owl", "e\u0301" * 32: "é" * 32}
    for typed, name in {**dict(zip(kept, kept, strict=True)), **cleaned}.items():
        ok(player.patch(ME, json={"name": typed}))
        assert ok(player.get(ME))["name"] == name
        assert name not in caplog.text


def test_a_bad_name_is_refused_with_its_cause(player):
    causes = {
        "1 to 32": ["", "   ", "x" * 33],
        "control": ["a\nb", "a\x1b[31m", "a\u202eb", "a\u2028b"],
        "seen": [
            *"\u3164\u2800\uffa0\u115f\u1160\u2065\ufff0\ufffc\U0001d159\U00013441\U000e0fff",
            "\u200b\u200d",
            "\u3164 \u2800\ufe0f\u0301",
        ],
        "NUL": ["a\0"],
        "text": [7],
    }
    for cause, names in causes.items():
        for name in names:
            reply = player.patch(ME, json={"name": name})
            assert (reply.status_code, cause in reply.json()["detail"]) == (422, True), name


def test_a_browser_may_patch(stranger):
    asking = {"Origin": "https://example.com", "Access-Control-Request-Method": "PATCH"}
    assert "PATCH" in stranger.options(ME, headers=asking).headers["Access-Control-Allow-Methods"]


def test_a_blank_name_that_is_stored_already_still_imports(player, run_sql, database_url, tmp_path):
    run_sql("UPDATE players SET name = '\u3164'")
    exported, other_url = games(database_url, "export").stdout, f"sqlite:///{tmp_path}/other.db"
    assert games(other_url, "import", stdin=exported).exit_code == 0
    assert "\u3164" in json.dumps(json.loads(games(other_url, "export").stdout), ensure_ascii=False)
