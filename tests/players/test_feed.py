import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import httpx
import psycopg
import pytest

from service import clock
from service.storage import feed
from tests.support.commands import games
from tests.support.player import connect, deal, ok, play, problem, sign_in, winning_moves
from tests.support.processes import Server, wait_until

TOKEN, JACKS, ME = "a-read-token-for-tests", "sleeping-jacks", "/v2/players/me"
on_postgres = pytest.mark.parametrize("database_url", ["postgresql"], indirect=True)


@pytest.fixture
def app(make_app):
    return make_app(read_token=TOKEN, rate_limit="off", search_seconds=20)


class Reader:
    def __init__(self, target, cursor=""):
        self.client, self.cursor = sign_in(target, TOKEN), cursor

    def ask(self):
        return self.client.get("/v2/feed", params={"cursor": self.cursor, "limit": 2})

    def everything(self):
        while (page := ok(self.ask()))["items"]:
            self.cursor = page["next_cursor"]
            yield from page["items"]
        self.cursor = page["next_cursor"]

    def __iter__(self):
        return (item for item in self.everything() if item["type"] != "player_created")


def resign(client):
    return ok(client.post(f"{deal(client)}/resign"))["id"]


def test_a_new_player_is_told_of_however_they_start(app, player):
    dealt = ok(connect(app).post("/v2/games", json={"variant": JACKS}))
    ids = [ok(each.get(ME))["id"] for each in (player, sign_in(app, dealt["token"]))]
    told = [(item["type"], item["player_id"]) for item in Reader(app).everything()]
    assert told == [("player_created", each) for each in ids]


def test_the_token_opens_only_the_feed_and_without_it_nothing_is_kept(app, make_app, admin):
    reader, without = sign_in(app, TOKEN), sign_in(make_app())
    resign(without)
    assert (ok(reader.get("/v2/feed"))["items"], without.get("/v2/feed").status_code) == ([], 404)
    refused = [reader.get(ME), reader.get("/v2/admin/games")]
    refused += [each.get("/v2/feed") for each in (admin, sign_in(app), connect(app))]
    assert set(map(problem, refused)) == {(401, "unauthorized")}


@pytest.mark.both_databases
def test_each_kind_of_item_and_moving_it_all(app, make_app, player, admin, database_url, tmp_path):
    guest, reader = sign_in(app), Reader(app)
    ids = [ok(each.get(ME))["id"] for each in (guest, player)]
    daily = f"challenges/{ok(guest.get(f'/v2/challenges/daily?variant={JACKS}'))['id']}"
    ok(guest.post(f"{guest.post(f'/v2/{daily}/games').headers['Location']}/resign"))
    practice = guest.post(f"/v2/{daily}/practice").headers["Location"]
    won = play(guest, practice, winning_moves(admin, practice))
    for struck in (True, True, False):
        admin.patch(f"/v2/admin/{daily}/entries/{ids[0]}", json={"struck": struck})
    code = ok(player.post(f"{ME}/link-codes"))["code"]
    ok(guest.post("/v2/tokens", json={"link_code": code, "merge_guest": True, "device": "Phone"}))
    items = list(reader)
    types = ["game_resigned", "game_started", "game_won"]
    types += ["entry_struck", "entry_restored", "player_merged"]
    assert [(item["type"], item["player_id"]) for item in items] == [(it, ids[0]) for it in types]
    told = {"game_id": won["id"], "moves": won["move_count"], "options": won["options"]}
    assert (told | {"practice": True, "counts_for_record": False}).items() <= items[2].items()
    assert items[-1]["into_player_id"] == ids[1]

    admin.patch(f"/v2/admin/players/{ids[1]}", json={"banned": True, "name_locked": True})
    ok(admin.put(f"/v2/admin/dailies/{JACKS}", json={"rank_by": "seconds"}))
    ok(admin.post("/v2/admin/challenges", json={"variant": JACKS, "title": "Cup"}))
    unread, own = resign(player), ok(player.get(f"{ME}/export"))
    assert [item["type"] for item in own["feed"]] == [
        *["player_created"] * 2,
        *types,
        "game_resigned",
    ]
    assert [mark["state"] for mark in own["calendar_marks"]] == ["won"]
    exported, moved = games(database_url, "export").stdout, f"sqlite:///{tmp_path}/moved.db"
    assert [games(moved, "import", stdin=exported).exit_code for _ in range(2)] == [0, 0]
    assert (games(moved, "export").stdout, games(moved, "verify").exit_code) == (exported, 0)
    there = make_app(database_url=moved, read_token=TOKEN)
    assert ok(sign_in(there, player.token).get(f"{ME}/export")) == own
    assert [item["game_id"] for item in Reader(there, reader.cursor)] == [unread]
    assert "Cup" in exported and '"daily_rules"' in exported

    player.delete(ME)
    left = [("player_merged", ids[0]), ("player_deleted", ids[1])]
    assert [(item["type"], item["player_id"]) for item in reader] == left[1:]
    assert [(item["type"], item["player_id"]) for item in Reader(app)] == left
    assert games(database_url, "verify").exit_code == 0


@pytest.mark.parametrize("has_items", [True, False])
def test_a_command_with_no_read_token_tells_of_a_deletion(app, player, database_url, has_items):
    player_id = ok(player.get(ME))["id"]
    if has_items:
        resign(player)
    else:
        assert list(Reader(app)) == []
    assert games(database_url, "delete-player", player_id, "--yes").exit_code == 0
    told = [(item["type"], item["player_id"]) for item in Reader(app)]
    assert told == [("player_deleted", player_id)]


def test_a_cursor_that_got_past_a_restored_backup_is_refused(
    app, make_app, player, database, tmp_path
):
    behind, ahead, kept = Reader(app), Reader(app), resign(player)
    assert len(list(behind)) == 1
    with database.read() as connection:
        connection.exec_driver_sql(f"VACUUM INTO '{tmp_path}/backup.db'")
    lost = [resign(player) for _ in range(2)]
    assert [item["game_id"] for item in ahead] == [kept, *lost]

    restored = make_app(database_url=f"sqlite:///{tmp_path}/backup.db", read_token=TOKEN)
    new = []
    for _ in range(4):
        assert problem(Reader(restored, ahead.cursor).ask()) == (410, "cursor_expired")
        new.append(resign(sign_in(restored, player.token)))
    assert [item["game_id"] for item in Reader(restored, behind.cursor)] == new


def test_a_cursor_of_release_1_2_holds(app, player):
    ended = [resign(player) for _ in range(2)]
    reader = Reader(app, f"2-{clock.now() // clock.DAY}")
    assert [item["game_id"] for item in reader] == ended[1:]


def test_verify_checks_what_a_live_app_stores(player, run_sql, database_url):
    daily = f"/v2/challenges/{ok(player.get(f'/v2/challenges/daily?variant={JACKS}'))['id']}"
    ok(player.post(f"{player.post(f'{daily}/games').headers['Location']}/resign"))
    ok(player.post(f"{daily}/practice"))
    for damage, report in (
        ("UPDATE marks SET state = 'won'", "does not bear out"),
        ("UPDATE players SET is_banned = true", "does not follow their ban"),
        ("UPDATE games SET secret_until = 1 WHERE practice = 'asked'", "another deal or rules"),
        ("UPDATE feed SET body = replace(body, 'resigned', 'won')", "It says game_won"),
        (
            "INSERT INTO identities (issuer, subject, player_id, created_at, sign_ins)"
            " SELECT 'a', 'b', id, 0, '[1]' FROM players",
            "the sign-ins of identity",
        ),
        (
            "INSERT INTO daily_rules VALUES ('a', '{}', 'easy', true, 'all', 'moves', NULL, '')",
            "a's daily",
        ),
    ):
        assert report not in games(database_url, "verify").stdout
        run_sql(damage)
        assert report in games(database_url, "verify").stdout


@pytest.mark.both_databases
def test_items_and_cursors_last_30_days(app, player, wait, monkeypatch):
    monkeypatch.setattr(feed, "BATCH", 2)
    behind, keeping_up = Reader(app), Reader(app)
    list(behind)
    old = [resign(player) for _ in range(5)]
    wait(30 * 86_400 - 60)
    assert [item["game_id"] for item in keeping_up] == old
    new = resign(player)
    wait(120)
    assert (
        problem(behind.ask()) == problem(Reader(app, "99-99999").ask()) == (410, "cursor_expired")
    )
    for reader in (keeping_up, Reader(app)):
        assert [item["game_id"] for item in reader] == [new]


@on_postgres
def test_a_slow_commit_is_not_passed_over(app, player, database_url):
    reader = Reader(app)
    with psycopg.connect(database_url) as slow:
        body = '{"type": "player_deleted", "player_id": "a"}'
        slow.execute("INSERT INTO feed (at, body) VALUES (%s, %s)", (2**51, body))
        resign(player)
        assert [item["type"] for item in reader] == ["game_resigned"]
    assert [item["type"] for item in reader] == ["player_deleted"]


@on_postgres
def test_readers_get_each_item_once_while_workers_race_and_die(app, database_url, tmp_path):
    def persist(request):
        def attempt():
            with suppress(httpx.TransportError):
                return ok(request())

        return wait_until(attempt)

    def write(_):
        client, key = sign_in(server.url, sign_in(app).token), {"Idempotency-Key": "k"}
        for path in [deal(sign_in(app, client.token)) for _ in range(10)]:
            ended.append(persist(lambda p=path: client.post(f"{p}/resign", headers=key))["id"])

    def read():
        reader, seen = Reader(server.url), []
        while True:
            is_last, page = written.is_set(), persist(reader.ask)
            seen, reader.cursor = seen + page["items"], page["next_cursor"]
            if is_last and not page["items"]:
                return seen

    ended, written = [], threading.Event()
    settings = {"database_url": database_url, "read_token": TOKEN, "rate_limit": "off"}
    with Server(tmp_path, **settings) as server, ThreadPoolExecutor(10) as pool:
        readers, writing = [pool.submit(read) for _ in range(2)], pool.map(write, range(8))
        try:
            for enough in (10, 40):
                wait_until(lambda count=enough: len(ended) >= count)
                server.kill_workers(server.worker_ids()[:1])
            list(writing)
        finally:
            written.set()
        first, second = (each.result() for each in readers)
    assert (first, sorted(it["game_id"] for it in first if "game_id" in it)) == (
        second,
        sorted(ended),
    )


def test_a_game_starts_at_its_first_move_even_after_a_restart(app, player):
    path = deal(player)
    for _ in range(2):
        ok(player.post(f"{path}/restart"))
        ok(player.post(f"{path}/moves", json={"from": "stock", "to": "waste"}))
    assert [item["type"] for item in Reader(app)] == ["game_started"]
