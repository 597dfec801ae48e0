from concurrent.futures import ThreadPoolExecutor

import pytest

from service.usecases import players
from tests.support.player import DRAW, all_pages, connect, deal, new_device, ok, problem, sign_in
from tests.support.processes import Server

TOKENS = "/v2/players/me/tokens"
REFUSED = (401, "unauthorized")


def link_code(client):
    return ok(client.post("/v2/players/me/link-codes"))["code"]


def redeem(client, code, **keywords):
    return client.post("/v2/tokens", json={"link_code": code}, **keywords)


def own_token(client):
    return next(f"{TOKENS}/{each['id']}" for each in all_pages(client, TOKENS) if each["current"])


def test_a_code_brings_in_another_device_once(app, player, stranger, run_sql):
    path, code = deal(player), link_code(player)
    assert not set(code) & set("0OQ1IL2Z5S8BGU")
    assert code.replace("-", "") not in repr(run_sql("SELECT * FROM link_codes")).upper()
    linked = ok(redeem(stranger, code))
    phone = sign_in(app, linked["token"])
    assert linked["player_id"] == ok(player.get("/v2/players/me"))["id"]
    assert ok(phone.post(f"{path}/moves", json=DRAW))["version"] == 1
    assert [each["current"] for each in all_pages(phone, TOKENS, limit=1)] == [False, True]
    assert problem(redeem(stranger, code)) == REFUSED


def test_a_code_is_read_as_people_type_it(player, stranger):
    def wide(code):
        return "".join(chr(ord(character) + 0xFEE0) for character in code)

    for retype in (str.lower, " ".join, wide, lambda code: f" {code.replace('-', '—')}\n"):
        assert redeem(stranger, retype(link_code(player))).status_code == 201
    for body in ({}, {"link_code": None}, {"link_code": "a", "id_token": "b"}):
        assert problem(stranger.post("/v2/tokens", json=body)) == (422, "invalid_request")
    unset = {"link_code": link_code(player), "id_token": None}
    assert stranger.post("/v2/tokens", json=unset).status_code == 201


def test_a_code_ends_after_ten_minutes_or_five_newer_or_with_its_device(
    app, player, stranger, wait
):
    first, second = link_code(player), link_code(player)
    wait(599)
    assert redeem(stranger, first).status_code == 201
    wait(2)
    assert problem(redeem(stranger, second)) == REFUSED

    codes = [link_code(player) for _ in range(6)]
    assert [redeem(stranger, code).status_code for code in codes[:2]] == [401, 201]

    thief = new_device(player, app)
    stolen = link_code(thief)
    player.delete(own_token(thief))
    assert problem(redeem(stranger, stolen)) == REFUSED


def test_guesses_are_throttled_by_address_on_every_replica(make_app, player, wait):
    replicas = [connect(make_app(rate_limit="off", proxies=1)) for _ in range(2)]
    code = link_code(player)
    assert [redeem(each, "AAAAA-AAAAA").status_code for each in replicas * 5] == [401] * 10
    assert problem(redeem(replicas[0], code)) == (429, "rate_limited")
    elsewhere = {"X-Forwarded-For": "203.0.113.9"}
    assert redeem(replicas[0], link_code(player), headers=elsewhere).status_code == 201
    wait(301)
    assert redeem(replicas[1], code).status_code == 201


def test_one_of_many_racing_devices_gets_the_code(app, player):
    code = link_code(player)
    with ThreadPoolExecutor(8) as pool:
        statuses = pool.map(lambda _: redeem(connect(app), code).status_code, range(8))
    assert sorted(statuses) == [201] + [401] * 7


def test_a_revoked_token_fails_at_once_on_two_replicas(tmp_path, database_url):
    first, second = (Server(tmp_path, workers=1, database_url=database_url) for _ in range(2))
    with first, second:
        player = sign_in(first.url)
        path, token = deal(player), new_device(player, first.url).token
        phones = [sign_in(server.url, token) for server in (first, second)]
        assert [phone.get(path).status_code for phone in phones] == [200, 200]
        assert player.delete(own_token(phones[0])).status_code == 204
        for phone in phones:
            assert problem(phone.get(path)) == REFUSED
            assert problem(phone.post(f"{path}/moves", json=DRAW)) == REFUSED


def test_the_last_way_in_stays(app, player):
    assert problem(player.delete(own_token(player))) == (409, "last_token")
    assert problem(player.delete(own_token(sign_in(app)))) == (404, "not_found")


@pytest.mark.parametrize("shift", [0, 1])
def test_devices_that_revoke_all_at_once_leave_one(app, player, run_sql, shift):
    devices = [player, *(new_device(player, app) for _ in range(5))]
    paths = list(map(own_token, devices))
    with ThreadPoolExecutor(6) as pool:
        list(pool.map(lambda each, path: each.delete(path), devices, paths[shift:] + paths[:shift]))
    assert run_sql("SELECT count(*) FROM tokens")[0][0] >= 1


def test_one_token_too_many_pushes_out_the_oldest(app, player, monkeypatch):
    monkeypatch.setattr(players, "MAX_TOKENS", 3)
    devices = [player, *(new_device(player, app) for _ in range(3))]
    assert [each.get(TOKENS).status_code for each in devices] == [401, 200, 200, 200]


@pytest.mark.parametrize(
    "guess",
    [
        lambda client, n: client.post("/v2/tokens", json={"link_code": f"AAAAA-{n:05}"}),
        lambda client, n: client.get("/v2/admin/games", headers={"Authorization": f"Bearer {n}"}),
    ],
    ids=["link code", "admin token"],
)
def test_of_many_guesses_at_once_only_ten_are_checked(make_app, guess):
    replicas = [connect(make_app(rate_limit="off")) for _ in range(3)]
    with ThreadPoolExecutor(60) as pool:
        statuses = [reply.status_code for reply in pool.map(guess, replicas * 20, range(60))]
    assert sorted(statuses) == [401] * 10 + [429] * 50


def test_a_request_line_has_room_for_200_friends(live_server):
    friends = ",".join(f"{n:024}" for n in range(200))
    reply = sign_in(live_server.url).get(
        "/v2/challenges/none/leaderboard", params={"players": friends}
    )
    assert problem(reply) == (404, "not_found")
