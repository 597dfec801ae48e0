"""Upgrading under the running release of schema 0007, and going back by the documented recipe."""

import os
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import httpx
import psycopg
import pytest
from sqlalchemy import text

from service import clock
from service.settings import Settings
from service.storage import migrate
from service.storage.database import Database
from tests.support.commands import games
from tests.support.crowd import Crowd
from tests.support.offline import DRAWN, RESIGN, sync, take
from tests.support.player import (
    ADMIN_TOKEN,
    DRAW,
    all_pages,
    deal,
    new_device,
    ok,
    play,
    sign_in,
    winning_moves,
)
from tests.support.processes import Server, environment, wait_until
from tests.support.reference import ROOT

RELEASE, SCHEMA = "b68edcd", "0007"
LATER = sorted(revision for revision in migrate._revisions() if revision > SCHEMA)


@pytest.fixture(scope="module")
def old_command(tmp_path_factory):
    """That release's `solitaire`, uncompiled, on this environment's libraries."""
    folder = tmp_path_factory.mktemp(RELEASE)
    export = ["git", "-C", ROOT, "archive", RELEASE, "service", "migrations", "openapi.yaml"]
    archive = subprocess.run(export, capture_output=True)
    if archive.returncode:
        pytest.skip(f"This checkout lacks commit {RELEASE}. Try `git fetch --unshallow`")
    subprocess.run(["tar", "-x", "-C", folder], input=archive.stdout, check=True)
    return "env", f"PYTHONPATH={folder}", sys.executable, "-m", "service"


def opened(url):
    return closing(Database(Settings.from_environment(environment(database_url=url)).database_url))


def test_the_release_serves_during_and_after_each_later_migration(
    tmp_path, database_url, old_command, make_app, monkeypatch
):
    monkeypatch.setattr("tests.support.player.check_reply", lambda _: None)  # Its spec is older.
    send = httpx.HTTPTransport.handle_request

    def under_v1(transport, request):
        """Only that release is reached over the network, and it has no other prefix."""
        request.url = request.url.copy_with(path=request.url.path.replace("/v2/", "/v1/"))
        return send(transport, request)

    monkeypatch.setattr(httpx.HTTPTransport, "handle_request", under_v1)
    settings = {"database_url": database_url, "rate_limit": "off"}
    with (
        Server(tmp_path, workers=1, command=old_command, **settings) as server,
        opened(database_url) as database,
    ):
        crowd = Crowd(server)
        with crowd.racing():
            crowd.wait_for_more(crowd.acknowledged, 20)
            for revision in LATER:
                with database.read() as connection:
                    assert migrate.current_revision(connection) < revision
                migrate.upgrade(database, revision)
                crowd.wait_for_more(crowd.acknowledged, 20)
                assert server.is_ready()
                # Between them these write to most tables, and events in both ways.
                phone = new_device(sign_in(server.url), server.url)
                path = deal(phone)
                assert play(phone, path, [DRAW] * 3)["version"] == 3
                assert ok(phone.post(f"{path}/resign"))["status"] == "resigned"
                assert ok(phone.get("/v2/players/me/export"))["records"][0]["played"] == 1
                assert phone.delete("/v2/players/me").status_code == 204
        assert (crowd.unavailable, crowd.dropped) == ([], [])
        crowd.check_stored_exactly_once()

        # Side by side, each plays what the other dealt.
        app, old = make_app(search_seconds=20), crowd.player
        player, admin = sign_in(app, old.token), sign_in(app, ADMIN_TOKEN)
        challenge = player.post("/v2/challenges", json={"variant": "sleeping-jacks"})
        board = challenge.headers["Location"]
        for path in (old.post(f"{board}/games").headers["Location"], deal(old, "sleeping-jacks")):
            ok(old.post(f"{path}/restart"))
            assert play(old, path, winning_moves(admin, path))["status"] == "won"
            assert ok(player.get(path))["undos_used"] == 0
        assert ok(player.get(f"{board}/leaderboard"))["me"]["rank"] == 1
        records = [ok(each.get("/v2/players/me/records"))["items"][-1] for each in (old, player)]
        assert [record["best_seconds"] for record in records] == [0, None]

        # It neither ranks practice, nor shows a banned player, nor deals an unopened event.
        standing = ok(old.get(f"{board}/leaderboard"))["me"]
        practice = f"/v2/games/{ok(player.post(f'{board}/practice'))['id']}"
        assert play(old, practice, winning_moves(admin, practice))["seed"] is None
        assert ok(old.get(f"{board}/leaderboard"))["me"] == standing
        ok(admin.patch(f"/v2/admin/players/{standing['player_id']}", json={"banned": True}))
        assert ok(old.get(f"{board}/leaderboard"))["items"] == []
        event = {"variant": "sleeping-jacks", "opens_at": clock.timestamp(clock.now() + clock.DAY)}
        event = f"/v2/challenges/{ok(admin.post('/v2/admin/challenges', json=event))['id']}"
        assert (old.post(f"{event}/games").status_code, ok(old.get(event))["seed"]) == (500, None)

        # It plays an offline game, and keeps the offline counts of a record that it adds to.
        path = take(player)
        ok(sync(player, path, [DRAWN]))
        assert "deck" not in play(old, path, [DRAW])
        assert ok(sync(player, path, [DRAWN, DRAWN, RESIGN]))["version"] == 3
        path = deal(player)
        assert play(old, path, [DRAW])["version"] == ok(player.get(path))["version"] == 1
        assert ok(player.get("/v2/players/me/records"))["items"][0]["played_offline"] == 1
        verified = games(database_url, "verify")
        assert verified.exit_code == 0, verified.stdout

        # It makes no challenge of an offline win, and stores no result for one.
        path = take(player, "sleeping-jacks", winnable=True)
        assert play(old, path, winning_moves(admin, path))["status"] == "won"
        assert old.post("/v2/challenges", json={"from_game": path[-24:]}).status_code == 422
        assert path[-24:] in games(database_url, "verify").stdout

        # It lists a game of a variant that is new to it, but cannot open it.
        with database.write() as connection:
            renamed = text("UPDATE games SET variant = 'later-game' WHERE id = :id")
            connection.execute(renamed, {"id": path.split("/")[-1]})
        assert next(all_pages(old, "/v2/games"))["variant"] == "later-game"
        assert old.post(f"{path}/moves", json=DRAW).status_code == 500

        server.kill_workers(server.worker_ids())
        wait_until(server.is_ready)
    assert server.launch().process.wait() == 1
    assert "from a later release" in server.log.read_text()


def test_a_migration_gives_way_to_a_backup_and_tries_again(postgres):
    url, pauses = postgres.new_database(), []
    with opened(url) as database, ThreadPoolExecutor() as pool:
        migrate.upgrade(database, SCHEMA)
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
