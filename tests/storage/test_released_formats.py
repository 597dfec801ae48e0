"""Each folder in tests/data/released holds games as a release stored them. Never edit one."""

import json
import re
import sqlite3
from contextlib import closing

import pytest
from sqlalchemy import MetaData, create_engine

from service.cli.export_format import FORMAT
from service.settings import Settings
from service.storage.database import Database
from service.storage.migrate import upgrade
from tests.support.commands import games, invoke
from tests.support.player import all_pages, ok, sign_in
from tests.support.reference import ROOT

RELEASED = ROOT / "tests" / "data" / "released"
RELEASES = sorted(RELEASED.iterdir())
RETRIES = sorted(RELEASED.glob("*/retries"))
READS = sorted(RELEASED.glob("*/reads.jsonl"))
TOKEN = "a-token-for-the-released-games"


def load_dump(folder, database_url):
    dump = (folder / "dump.sql").read_text(encoding="utf-8")
    database = Database(
        Settings.from_environment({"SOLITAIRE_DATABASE_URL": database_url}).database_url
    )
    if database.is_sqlite:
        with closing(sqlite3.connect(str(database))) as file:
            file.executescript(dump)
        return
    upgrade(database, next(part for part in folder.parts[-2:] if part.isdigit()))
    source, stored = create_engine("sqlite://"), MetaData()
    with source.connect() as reading, database.write() as writing:
        reading.connection.executescript(dump)
        stored.reflect(reading)
        for table in stored.sorted_tables:
            rows = reading.execute(table.select()).mappings().all()
            if rows and table.name not in ("alembic_version", "compatibility"):
                writing.execute(table.insert(), rows)
    source.dispose()
    database.close()


def load_export(folder, database_url):
    assert games(database_url, "import", folder / "export.jsonl").exit_code == 0


def under_v2(text):
    """The first releases served the same routes under /v1."""
    return text.replace("/v1/", "/v2/")


def read_lines(file):
    return [json.loads(under_v2(line.decode())) for line in file.read_bytes().splitlines()]


def as_released(now, then):
    """`now` without the fields, at any depth, that were added since `then`."""
    if isinstance(now, dict) and isinstance(then, dict):
        return {name: as_released(now[name], then[name]) for name in then if name in now}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return list(map(as_released, now, then))
    return now


@pytest.mark.parametrize("load", [load_dump, load_export])
@pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)
def test_stored_games_open_as_they_were(make_app, database_url, release, load):
    load(release, database_url)
    expected = read_lines(release / "replies.jsonl")
    player = sign_in(make_app(), TOKEN)
    assert games(database_url, "verify").stdout == f"Checked {len(expected)} games: 0 damaged.\n"
    for then in expected:
        path = f"/v2/games/{then['id']}"
        now = ok(player.get(path))
        assert as_released(now, then) == then
        assert len(list(all_pages(player, f"{path}/history", limit=500))) == then["version"]
        if then["status"] == "playing" and then["version"]:
            retried = ok(player.post(f"{path}/undo", headers={"Idempotency-Key": "last"}))
            assert retried["version"] == then["version"]
            assert ok(player.post(f"{path}/redo"))["move_count"] == then["move_count"] + 1


@pytest.mark.parametrize("load", [load_dump, load_export])
@pytest.mark.parametrize("file", READS, ids=lambda file: file.parent.name)
def test_players_records_and_boards_read_as_they_did(make_app, database_url, file, load):
    load(file.parent, database_url)
    player = sign_in(make_app(), TOKEN)
    # These releases took the time of an upload, 0 or 1 s for a whole game, for the best.
    corrected = re.sub(r'"best_seconds":[01]\b', '"best_seconds":null', file.read_text())
    reads = {read["path"]: read["reply"] for read in map(json.loads, corrected.splitlines())}
    for path, then in reads.items():
        if path.startswith("/v1/") and file.parent.name != "0007":
            continue  # That reply left out the later games, which are stored too.
        assert as_released(ok(player.get(under_v2(path))), then) == then


@pytest.mark.parametrize("load", [load_dump, load_export])
@pytest.mark.parametrize("folder", RETRIES, ids=lambda folder: folder.parent.name)
def test_retries_get_the_replies_that_the_release_gave(make_app, database_url, folder, load):
    # A change to a route, or to how a body is read, would turn a retry into a 422.
    load(folder, database_url)
    player = sign_in(make_app(), TOKEN)
    ok(player.get("/v2/players/me"))  # The token's first use is noted.
    stored = games(database_url, "export").stdout
    requests = read_lines(folder / "requests.jsonl")
    for sent in requests:
        key = sent["headers"]["Idempotency-Key"]
        reply = player.post(sent["path"], content=sent["body"], headers=sent["headers"])
        assert reply.status_code == sent["status"], (key, reply.text)
        assert as_released(reply.json(), sent["reply"]) == sent["reply"], key
        headers = {name: reply.headers.get(name) for name in sent["reply_headers"]}
        assert headers == sent["reply_headers"], key

    listing = "/v2/games"
    replies = [sent["reply"] for sent in requests if sent["path"].startswith(listing)]
    last_versions = {reply["id"]: reply["version"] for reply in replies}
    assert {game["id"]: game["version"] for game in all_pages(player, listing)} == last_versions
    assert games(database_url, "export").stdout == stored


@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
def test_an_export_has_the_bytes_of_the_last_releases_but_for_known_changes(database_url):
    load_dump(RELEASES[-1], database_url)
    assert invoke("migrate", database_url=database_url).exit_code == 0
    written = games(database_url, "export").stdout_bytes.splitlines()
    released = (RELEASES[-1] / "export.jsonl").read_bytes().splitlines()
    assert {json.loads(line)["format"] for line in written} == {FORMAT}
    assert list(map(without_changes, written)) == list(map(without_changes, released))


def without_changes(text):
    """A line, in its order, without what has changed on purpose since the last release."""
    line = json.loads(text)
    del line["format"]
    line.get("player", {}).pop("active_days", None)
    if game := line.get("game"):
        # Idempotency keys have moved into the events. The retries above test those.
        game.pop("receipts", None)
        game.pop("deal_key", None)
        game["events"] = [event[:3] for event in game["events"]]
    return json.dumps(line)


@pytest.mark.parametrize("load", [load_dump, load_export])
def test_games_from_before_hints_were_counted_are_wins_but_not_clean_ones(
    make_app, database_url, load, tmp_path
):
    folder = tmp_path / "0003"
    folder.mkdir()
    for name, (old, new) in {
        "dump.sql": (",'player',", ",'server',"),
        "export.jsonl": ('"chosen_by":"player"', '"chosen_by":"server"'),
    }.items():
        (folder / name).write_text((RELEASED / "0003" / name).read_text().replace(old, new))
    load(folder, database_url)
    player = sign_in(make_app(), TOKEN)
    stored, records = (
        list(all_pages(player, f"/v2/{name}")) for name in ("games", "players/me/records")
    )
    assert {game["hints_used"] for game in stored} == {None}
    assert any(game["undos_used"] for game in stored)
    wins = sum(game["status"] == "won" for game in stored)
    assert sum(record["won"] for record in records) == wins > 0
    assert {(record["won_unassisted"], record["fewest_moves"]) for record in records} == {(0, None)}
    assert games(database_url, "verify").exit_code == 0
