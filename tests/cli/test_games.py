import json

import pytest

from service import clock
from service.storage import archive
from tests.support.commands import games
from tests.support.player import DRAW, all_pages, deal, ok, problem, sign_in
from tests.support.reference import create_body, row_about

KEY = {"Idempotency-Key": "a"}


@pytest.fixture
def paths(app, player, monkeypatch):
    monkeypatch.setattr(archive, "BATCH_GAMES", 2)
    made = [
        deal(player, **create_body(row_about("a win", "sleeping-jacks"))),
        deal(player, seed="é\x1b[31m", moves=[DRAW] * 3),
        deal(player),
    ]
    player.post(f"{made[1]}/undo", headers=KEY)
    deal(sign_in(app))
    return made


def test_list_filters_and_show_draws_any_version(database_url, player, paths):
    listed = games(database_url, "list", "--json", "--variant", "Sleeping Jacks", "--status", "won")
    assert [json.loads(line)["id"] for line in listed.stdout.splitlines()] == [paths[0][-24:]]
    assert len(games(database_url, "list", "--limit", 2).stdout.splitlines()) == 3
    assert "year first" in games(database_url, "list", "--since", "1/2/26").stderr

    shown = games(database_url, "show", deal(player, seed=1, moves=[DRAW]), "--version", 0).stdout
    assert "Version 0 of 1: playing, 0 moves, score 0" in shown
    assert "column3   [TC AH] 7D" in shown
    assert "\x1b" not in games(database_url, "show", paths[1]).stdout
    assert "latest version is 4" in games(database_url, "show", paths[1], "--version", 5).stderr
    assert "No game has the id" in games(database_url, "show", "0" * 24).stderr


def test_an_export_moves_the_service(
    make_app, app, database_url, postgres, player, paths, tmp_path
):
    idle, file = sign_in(app), tmp_path / "games.jsonl"
    is_sqlite = database_url.startswith("sqlite")
    other_url = postgres.new_database() if is_sqlite else f"sqlite:///{tmp_path}/other.db"
    games(database_url, "export", file)
    assert "Imported 4 games and 1 player" in games(other_url, "import", file).stdout
    assert "already stored: 5. Refused: 0" in games(other_url, "import", file).stdout
    assert games(other_url, "export").stdout == file.read_text()
    assert games(other_url, "verify").stdout == "Checked 4 games: 0 damaged.\n"

    other = make_app(database_url=other_url)
    moved = sign_in(other, player.token)
    for path in paths:
        assert ok(moved.get(path)) == ok(player.get(path))
        assert list(all_pages(moved, f"{path}/history")) == list(
            all_pages(player, f"{path}/history")
        )
    assert ok(moved.post(f"{paths[1]}/undo", headers=KEY))["version"] == 4
    assert deal(sign_in(other, idle.token))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_an_import_is_read_as_windows_saves_it(database_url, paths, tmp_path, encoding):
    exported, other_url = games(database_url, "export").stdout, f"sqlite:///{tmp_path}/other.db"
    saved = (
        exported.replace("\n", "\r\n\r\n").replace('"version":4', '"version":4.0').encode(encoding)
    )
    assert games(other_url, "import", stdin=saved).exit_code == 0
    assert games(other_url, "export").stdout == exported


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        (b"}}", b"", "JSON"),
        (b'"format":4', b'"format":5', "later release"),
        (b"stock>waste*3", b"stock>waste*2", "Event 1"),
        (b"[2,", b"[1,", "Item 2"),
        (b'"version":4', b'"version":4000000000', "game.version"),
        ("é".encode(), b"\xe9", "valid Unicode"),
        ("é".encode(), b"\\u0000", "NUL"),
    ],
)
def test_a_bad_line_is_named_and_the_rest_stored(database_url, paths, tmp_path, old, new, cause):
    lines = games(database_url, "export").stdout_bytes.splitlines(keepends=True)
    lines[1] = lines[1].replace(old, new)
    result = games(f"sqlite:///{tmp_path}/other.db", "import", stdin=b"".join(lines))
    (refusal,) = [line for line in result.stderr.splitlines() if line.startswith("Line 2: ")]
    assert cause in refusal
    assert (result.exit_code, "Imported 3 games" in result.stdout) == (1, True)


def test_an_import_never_overwrites(database_url, player, paths, tmp_path):
    exported = games(database_url, "export").stdout
    player.post(f"{paths[2]}/resign")
    forked = exported.replace("undo*1", "undo*2")
    result = games(database_url, "import", "--keep-damaged", stdin=forked)
    assert "a different history" in result.stderr
    assert "already stored: 3. Refused: 1" in result.stdout
    assert ok(player.get(paths[2]))["status"] == "resigned"


def test_prune_says_what_it_would_remove_and_needs_yes(database_url, player, paths, run_sql):
    run_sql(f"UPDATE games SET updated_at = updated_at - {31 * clock.DAY}")
    player.post(f"{paths[2]}/moves", json=DRAW)
    assert "3 games (2 playing, 1 won)" in games(database_url, "prune", "--idle-days", 30).stdout
    assert "Removed 0 games" in games(database_url, "prune", "--idle-days", 32, "--yes").stdout
    assert "Removed 3 games" in games(database_url, "prune", "--idle-days", 30, "--yes").stdout
    assert [player.get(path).status_code for path in paths] == [404, 404, 200]


def test_deleting_a_player_leaves_the_others(database_url, player, admin, paths, run_sql):
    owner = ok(admin.get(f"/v2/admin/games/{paths[0][-24:]}"))["player_id"]
    assert "No player has the id" in games(database_url, "delete-player", paths[0], "--yes").stderr
    assert "3 games" in games(database_url, "delete-player", owner).stdout
    assert "3 games" in games(database_url, "delete-player", owner.upper(), "--yes").stdout
    assert problem(player.get("/v2/games")) == (401, "unauthorized")
    left = [run_sql(f"SELECT count(*) FROM {name}") for name in ("players", "games", "history")]
    assert left == [[(1,)], [(1,)], [(0,)]]


def test_a_mistyped_database_is_not_created(tmp_path):
    result = games(f"sqlite:///{tmp_path}/typo.db", "verify")
    assert (result.exit_code, "does not exist" in result.stderr) == (1, True)
    assert list(tmp_path.iterdir()) == []
