import json
import random
from concurrent.futures import ThreadPoolExecutor

import pytest
from sqlalchemy import select

from service.storage import tables
from tests.support.commands import games
from tests.support.player import ADMIN_TOKEN, DRAW, deal, new_device, ok, problem, sign_in
from tests.support.processes import Server

ME = "/v2/players/me"
NAME = "Nocturnal Owl"


def leave_traces(client, target, name=NAME):
    """Puts the player in every table, and returns their id."""
    paths = [deal(client, winnable=True) for _ in range(2)]
    client.post(
        "/v2/games", json={"variant": "klondike", "seed": 1}, headers={"Idempotency-Key": "k"}
    )
    for path in paths:
        client.get(f"{path}/hint")
        client.post(f"{path}/moves", json=DRAW)
    client.delete(paths[0])
    new_device(client, target)
    client.post(f"{ME}/link-codes")
    client.patch(ME, json={"name": f"Former {name}"})
    return ok(client.patch(ME, json={"name": name}))["id"]


@pytest.mark.both_databases
def test_the_export_holds_everything_but_secrets(app, player, admin, run_sql):
    leave_traces(sign_in(app), app, "Someone Else")
    player_id = leave_traces(player, app)
    reply = player.get(f"{ME}/export")
    export = ok(reply)
    assert "Content-Length" not in reply.headers
    assert export["player"].pop("active_days")
    assert export["player"] == ok(player.get(ME)) | {"issuer": None, "subject": None}
    for name in ("tokens", "records"):
        assert export[name] == ok(player.get(f"{ME}/{name}"))["items"]
    assert [each["status"] for each in export["deleted_games"]] == ["playing"]
    secret, seeded = export["games"]
    assert (secret["deck"], secret["seed"], secret["hinted_versions"]) == (None, None, [0])
    assert [event["action"] for event in secret["events"]] == ["stock>waste*3"]
    assert (len(seeded["deck"]), seeded["idempotency_keys"]) == (52, ["k"])

    seed = ok(admin.get(f"/v2/admin/games/{secret['id']}"))["seed"]
    hashes = run_sql(f"SELECT hash FROM tokens WHERE player_id = '{player_id}'")
    for hidden in (seed, player.token, "Someone Else", *(each[:16] for (each,) in hashes)):
        assert hidden not in reply.text


@pytest.mark.parametrize("by", ["themself", "admin", "command"])
@pytest.mark.both_databases
def test_a_deleted_player_is_in_no_table(app, player, admin, database, database_url, by):
    def contents():
        with database.read() as connection:
            return [
                sorted(map(repr, connection.execute(select(t))))
                for t in tables.metadata.sorted_tables
                if t not in (tables.tallies, tables.deal_counts, tables.player_counts)  # Anonymous.
            ]

    other = sign_in(app)
    leave_traces(other, app, "Someone Else")
    with_only_the_other = [
        [row for row in rows if ok(player.get(ME))["id"] not in row] for rows in contents()
    ]
    player_id = leave_traces(player, app)
    if by == "command":
        games(database_url, "delete-player", player_id, "--yes")
    else:
        reply = (
            player.delete(ME)
            if by == "themself"
            else admin.delete(f"/v2/admin/players/{player_id}")
        )
        assert reply.status_code == 204
    assert contents() == with_only_the_other
    assert problem(player.get(ME)) == (401, "unauthorized")


@pytest.mark.both_databases
def test_deleting_a_player_who_is_playing_is_no_server_error(app, player, run_sql):
    paths = [deal(player) for _ in range(6)]

    def keep_playing(path):
        statuses = []
        while not statuses or statuses[-1] != 401:
            statuses.append(player.post(f"{path}/moves", json=DRAW).status_code)
            player.post(f"{path}/undo")
        return statuses

    with ThreadPoolExecutor(6) as pool:
        playing = pool.map(keep_playing, paths)
        assert player.delete(ME).status_code == 204
    assert {status for each in playing for status in each} <= {200, 401, 404}
    assert run_sql("SELECT count(*) FROM results") == [(0,)]


def in_files(folder, *texts):
    stored = b"".join(file.read_bytes() for file in folder.glob("solitaire.db*"))
    return [text for text in texts if text.encode() in stored]


def test_after_a_clean_stop_nothing_of_them_is_in_sqlites_files(tmp_path):
    # Many players, so that SQLite has moved rows between pages and left copies behind.
    chooser = random.Random(1)
    crowd = [
        {
            "id": chooser.randbytes(12).hex(),
            "token_hash": chooser.randbytes(32).hex(),
            "created_at": 0,
        }
        for _ in range(2000)
    ]
    lines = "".join(json.dumps({"format": 1, "player": each}) + "\n" for each in crowd)
    games(f"sqlite:///{tmp_path}/solitaire.db", "import", stdin=lines)
    with Server(tmp_path, admin_token=ADMIN_TOKEN, rate_limit="off") as server:
        player, admin = sign_in(server.url), sign_in(server.url, ADMIN_TOKEN)
        gone = [leave_traces(player, server.url), *(each["id"] for each in crowd[:300])]
        assert in_files(tmp_path, NAME, *gone) == [NAME, *gone]
        for player_id in gone:
            assert admin.delete(f"/v2/admin/players/{player_id}").status_code == 204
        player.close(), admin.close()
        server.process.terminate()
        assert server.process.wait(60) == 0
    assert in_files(tmp_path, NAME, *gone, crowd[-1]["id"]) == [crowd[-1]["id"]]
    logged = [line for line in server.log.read_text().splitlines() if gone[0] in line]
    assert all('"action":"delete_player"' in line for line in logged)
