import random
import threading
import uuid
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import httpx
import pytest

from service.storage import boards
from tests.support.commands import games
from tests.support.player import all_pages, deal, ok, play, problem, sign_in
from tests.support.processes import Server, wait_until

pytestmark = pytest.mark.both_databases


@pytest.fixture(autouse=True)
def small_blocks(monkeypatch):
    monkeypatch.setattr(boards, "BLOCK_SIZE", 2)


def board(client, path, **query):
    return list(all_pages(client, f"{path}/leaderboard", **query))


def as_admin(path):
    return path.replace("/v2", "/v2/admin")


def test_moves_taken_back_and_redone_count(player, make, line_of, enter):
    path = make()
    line = line_of(path)
    friend = enter(path, line[:3])
    for action, body in (("undo", {"steps": 2}), ("redo", {}), ("restart", {})):
        ok(friend.post(f"{friend.game}/{action}", json=body))
    play(friend, friend.game, line)
    friend.patch("/v2/players/me", json={"name": "<b>Owl"})
    (entry,) = board(player, path)
    assert (entry["moves"], entry["undos_used"], entry["name"]) == (len(line) + 4, 2, "<b>Owl")
    assert ok(friend.get(f"{path}/leaderboard"))["me"] == entry


def test_a_board_can_go_by_the_clock_or_the_score(player, make, line_of, enter, wait):
    path = make(rank_by="seconds")
    line = line_of(path)
    slow = enter(path)
    wait(1000)
    quick = enter(path)
    wait(5)
    for client in (slow, quick):
        play(client, client.game, line)
    assert [(each["player_id"], each["seconds"]) for each in board(player, path)] == [
        (quick.id, 5),
        (slow.id, 1005),
    ]

    path = make("klondike", rank_by="score")
    line = line_of(path)
    # Going round the stock before the first move uses up the redeals that are free.
    a_pass = [{"from": "stock", "to": "waste"}] * 8 + [{"from": "waste", "to": "stock"}]
    enter(path, a_pass * 3 + line), enter(path, line)
    scores = [each["score"] for each in board(player, path)]
    assert scores == sorted(scores, reverse=True) and scores[0] > 0


def test_ranks_hold_through_wins_strikes_and_deletions(
    player, admin, make, line_of, enter, database_url
):
    path, chooser, standing = make(), random.Random(1), {}
    line = line_of(path)
    for order in range(14):
        detours = chooser.randrange(4)
        standing[enter(path, line, detours)] = (detours, order)
    enter(path, line[:1])

    def check():
        due = [client.id for client in sorted(standing, key=standing.get)]
        assert [(each["rank"], each["player_id"]) for each in board(player, path, limit=5)] == list(
            enumerate(due, 1)
        )
        for client in standing:
            page, rank = (
                ok(client.get(f"{path}/leaderboard?around=me&limit=5")),
                due.index(client.id) + 1,
            )
            assert page["me"]["rank"] == rank
            assert [each["player_id"] for each in page["items"]] == due[max(rank - 3, 0) :][:5]
        assert games(database_url, "verify").exit_code == 0

    check()
    struck, gone, tidy, *_ = chooser.sample(list(standing), 3)
    entry, place = f"{as_admin(path)}/entries/{struck.id}", standing.pop(struck)
    for _ in range(2):
        assert admin.patch(entry, json={"struck": True}).status_code == 204
    own, other = (ok(each.get(f"{path}/leaderboard?around=me")) for each in (struck, tidy))
    assert (own["me"], own["me_struck"], other["me_struck"]) == (None, True, False)
    gone.delete("/v2/players/me"), standing.pop(gone), tidy.delete(tidy.game)
    check()
    admin.patch(entry, json={"struck": False})
    standing[struck] = place
    check()
    assert ok(player.get(path))["entrants"] == 14


def test_paging_while_others_finish_skips_and_repeats_nobody(player, make, line_of, enter):
    path = make()
    line = line_of(path)
    there, seen = [enter(path, line, 1 + n % 2).id for n in range(7)], []
    for each in all_pages(player, f"{path}/leaderboard", limit=2):
        seen.append(each["player_id"])
        if len(seen) < 6:
            enter(path, line, len(seen) % 3)
    assert len(seen) == len(set(seen)) and set(there) <= set(seen)


def test_a_challenge_outlives_its_maker(app, player, make, line_of, enter, run_sql):
    path = player.post(
        "/v2/challenges", json={"variant": "sleeping-jacks"}, headers={"Idempotency-Key": "mine"}
    ).headers["Location"]
    line, maker_id = line_of(path), ok(player.get("/v2/players/me"))["id"]
    play(player, player.post(f"{path}/games").headers["Location"], line)
    export = ok(player.get("/v2/players/me/export"))
    assert (export["entries"][0]["moves"], export["challenges"][0]["id"]) == (len(line), path[-24:])
    friends = [enter(path, line) for _ in range(5)]
    player.delete("/v2/players/me")
    assert [each["rank"] for each in board(friends[0], path)] == [1, 2, 3, 4, 5]
    stored = repr(
        [run_sql(f"SELECT * FROM {name}") for name in ("challenges", "entries", "board_blocks")]
    )
    assert maker_id not in stored and "mine" not in stored


def test_an_admin_sees_what_is_worth_a_look(app, player, admin, make, line_of, enter, wait):
    path = make("klondike")
    line = line_of(path)
    own_line = [{"from": "stock", "to": "waste"}] * 8 + [{"from": "waste", "to": "stock"}, *line]

    def slowly(moves):
        client = enter(path, moves[:1])
        wait(100)
        play(client, client.game, moves[1:])
        return client

    honest, copier, solver = slowly(own_line), slowly(own_line), enter(path, line)
    idle = enter(path)
    solver.delete(solver.game)
    listed = {
        each["player_id"]: each for each in all_pages(admin, f"{as_admin(path)}/entries", limit=1)
    }
    assert [(player_id, each["flags"]) for player_id, each in listed.items()] == [
        (solver.id, ["too_fast", "solvers_line"]),
        (honest.id, []),
        (copier.id, ["copied_line"]),
        (idle.id, []),
    ]
    assert len(ok(admin.get(f"{as_admin(path)}/entries?flagged=true"))["items"]) == 2
    assert [listed[each.id]["game_is_stored"] for each in (solver, honest)] == [False, True]
    replay = ok(admin.get(f"{as_admin(path)}/entries/{solver.id}/export"))
    assert ok(player.get(deal(player, **replay)))["status"] == "won"

    honest.patch("/v2/players/me", json={"name": "Rude"})
    ok(admin.patch(f"/v2/admin/players/{honest.id}", json={"name": None}))
    assert {each["name"] for each in board(player, path)} == {None}
    assert [each["id"] for each in all_pages(admin, "/v2/admin/challenges")] == [path[-24:]]
    assert problem(
        player.patch(f"{as_admin(path)}/entries/{solver.id}", json={"struck": True})
    ) == (401, "unauthorized")


def test_export_import_and_prune(
    make_app, player, admin, make, line_of, enter, database_url, tmp_path, wait
):
    path = make()
    line = line_of(path)
    first, second, third, playing = (
        *(enter(path, line, n) for n in range(3)),
        enter(path, line[:-1]),
    )
    first.delete(first.game)
    admin.patch(f"{as_admin(path)}/entries/{second.id}", json={"struck": True})
    daily = ok(player.get("/v2/challenges/daily?variant=klondike"))

    exported, moved = games(database_url, "export").stdout, f"sqlite:///{tmp_path}/moved.db"
    for _ in range(2):
        assert games(moved, "import", stdin=exported).exit_code == 0
    assert (games(moved, "export").stdout, games(moved, "verify").exit_code) == (exported, 0)
    there = sign_in(make_app(database_url=moved), playing.token)
    assert (ok(there.get(path)), board(there, path)) == (ok(playing.get(path)), board(player, path))
    assert play(there, playing.game, line[-1:])["seed"] is None
    assert ok(there.get(f"{path}/leaderboard"))["me"]["rank"] == 2

    prune = (database_url, "prune", "--idle-days", 2, "--yes")
    wait(6 * 86_400)
    games(*prune)
    assert playing.get(playing.game).status_code == 200
    wait(2 * 86_400)
    games(*prune)
    assert (third.get(third.game).status_code, len(board(player, path))) == (404, 2)
    wait(2 * 86_400)
    assert "1 challenge" in games(*prune).stdout
    assert [player.get(p).status_code for p in (path, f"/v2/challenges/{daily['id']}")] == [
        404,
        200,
    ]


@pytest.mark.parametrize(
    ("damage", "report"),
    [
        ("UPDATE entries SET moves = 1", "moves is 1"),
        ("UPDATE board_blocks SET size = 7", "7 ranks"),
        ("UPDATE challenges SET line = ''", "does not win"),
    ],
)
def test_verify_checks_the_board(make, line_of, enter, run_sql, database_url, damage, report):
    path = make()
    enter(path, line_of(path))
    run_sql(damage)
    result = games(database_url, "verify")
    assert (result.exit_code, report in result.stdout) == (1, True), result.stdout


def test_a_killed_worker_leaves_the_board_equal_to_the_games(tmp_path, database_url, make, line_of):
    path = make()
    line = line_of(path)
    settings = {"database_url": database_url, "rate_limit": "off"}

    def finish(client, detours):
        def post(route, body=None):
            key = {"Idempotency-Key": uuid.uuid4().hex}

            def attempt():
                with suppress(httpx.TransportError):
                    reply = client.post(route, json=body, headers=key)
                    return reply.status_code != 503 and ok(reply)

            return wait_until(attempt)

        game = f"/v2/games/{post(f'{path}/games')['id']}"
        for _ in range(detours):
            post(f"{game}/moves", line[0]), post(f"{game}/undo")
        post(f"{game}/moves/batch", {"moves": line[:-1]})
        ready.wait(120)
        post(f"{game}/moves", line[-1])
        first_win.set()
        return game

    ready, first_win = threading.Barrier(32), threading.Event()
    with Server(tmp_path, **settings) as server, ThreadPoolExecutor(32) as pool:
        clients, workers = [sign_in(server.url) for _ in range(32)], server.worker_ids()
        finishing = pool.map(finish, clients, [n % 3 for n in range(32)])
        first_win.wait(120)
        server.kill_workers(workers[:1])
        paths = list(finishing)
        replayed = []
        for client, game in zip(clients, paths, strict=True):
            events = list(all_pages(sign_in(server.url, client.token), f"{game}/history"))
            replayed.append(sum(event["type"] == "move" for event in events))
        standing = board(sign_in(server.url), path)
    assert [(each["rank"], each["moves"]) for each in standing] == list(
        enumerate(sorted(replayed), 1)
    )
    assert games(database_url, "verify").exit_code == 0


def test_friends_keep_their_ranks_and_pages_go_upwards(player, make, line_of, enter, run_sql):
    path, chooser = make(), random.Random(2)
    line = line_of(path)
    clients = [enter(path, line, chooser.randrange(4)) for _ in range(14)]
    idle = enter(path)
    for _ in range(2):
        whole = board(player, path)
        for size in (1, 5, 14):
            ids = [each.id for each in (*chooser.sample(clients, size), idle)] + ["0" * 24]
            due = [each for each in whole if each["player_id"] in ids]
            assert board(player, path, players=", ".join(ids).upper(), limit=3) == due
        last = next(each for each in clients if each.id == whole[-1]["player_id"])
        for query in ({"limit": 3}, {"limit": 3, "players": ",".join(ids)}):
            page = ok(last.get(f"{path}/leaderboard", params=query | {"around": "me"}))
            seen = page["items"]
            while cursor := page["previous_cursor"]:
                page = ok(last.get(f"{path}/leaderboard", params=query | {"cursor": cursor}))
                seen = page["items"] + seen
            assert seen == whole
        # Then with every result the same, to the microsecond.
        run_sql("UPDATE entries SET cost = 1, at = entered_at - entered_at WHERE moves > 0")
        run_sql("DELETE FROM board_blocks WHERE cost > 0")
        run_sql("UPDATE board_blocks SET size = 14")
    for wrong in ("owl", ",".join(f"{n:024}" for n in range(201))):
        assert player.get(f"{path}/leaderboard", params={"players": wrong}).status_code == 422


def test_a_ban_holds_now_later_and_through_a_merge(app, admin, make, line_of, enter, database_url):
    paths = [make() for _ in range(3)]
    lines = list(map(line_of, paths))
    cheat, honest = enter(paths[0], lines[0]), enter(paths[0], lines[0])

    def standing():
        assert games(database_url, "verify").exit_code == 0
        return [[each["player_id"] for each in board(honest, path)] for path in paths]

    made = cheat.post("/v2/challenges", json={"variant": "sleeping-jacks"}).headers["Location"]
    change = {"banned": True, "name_locked": True, "name": "Tame"}
    assert change.items() <= ok(admin.patch(f"/v2/admin/players/{cheat.id}", json=change)).items()
    assert cheat.patch("/v2/players/me", json={"name": "Rude"}).status_code == 422
    play(cheat, cheat.post(f"{paths[1]}/games").headers["Location"], lines[1])
    admin.patch(f"{as_admin(paths[0])}/entries/{cheat.id}", json={"struck": False})
    admin.patch(f"{as_admin(paths[1])}/entries/{cheat.id}", json={"struck": True})
    account = enter(paths[2], lines[2])
    code = ok(account.post("/v2/players/me/link-codes"))["code"]
    ok(cheat.post("/v2/tokens", json={"link_code": code, "merge_guest": True}))
    assert change.items() <= ok(account.get("/v2/players/me")).items()
    assert (standing(), ok(honest.get(made))["maker"]) == ([[honest.id], [], []], None)
    ok(admin.patch(f"/v2/admin/players/{account.id}", json={"banned": False}))
    assert standing() == [[account.id, honest.id], [], [account.id]]
    assert ok(honest.get(made))["maker"] == {"player_id": account.id, "name": "Tame"}
