from concurrent.futures import ThreadPoolExecutor

import pytest

from service.api import conditions
from tests.support.player import DRAW, deal, ok, problem, sign_in
from tests.support.reference import create_body, row_about

KEY = {"Idempotency-Key": "first tap"}


@pytest.mark.parametrize(
    ("action", "body"),
    [
        ("moves", DRAW),
        ("moves/batch", {"moves": [DRAW, DRAW]}),
        ("undo", {"steps": 2}),
        ("redo", {}),
        ("restart", {}),
        ("resign", {}),
    ],
)
@pytest.mark.both_databases
def test_a_retry_gets_the_first_reply_from_any_worker(make_app, player, action, body):
    path = deal(player, seed=1, moves=[DRAW] * 4)
    player.post(f"{path}/undo")
    headers = {**KEY, "If-Match": '"5"'}
    first = player.post(f"{path}/{action}", json=body, headers=headers)
    assert first.status_code == 200
    player.post(f"{path}/resign")
    latest = ok(player.get(path))

    again = sign_in(make_app(), player.token).post(f"{path}/{action}", json=body, headers=headers)
    assert (again.content, again.headers["ETag"]) == (first.content, first.headers["ETag"])
    assert ok(player.get(path)) == latest


def test_a_retry_keeps_the_deal_as_secret_as_it_was(player):
    path = deal(player)
    first = ok(player.post(f"{path}/moves", json=DRAW, headers=KEY))
    player.post(f"{path}/resign")
    assert ok(player.post(f"{path}/moves", json=DRAW, headers=KEY)) == first


@pytest.mark.both_databases
def test_a_key_belongs_to_one_request(player):
    path = deal(player)
    ok(player.post(f"{path}/moves", json=DRAW, headers=KEY))
    respaced = '{ "to": "Waste", "from": "stock" }'
    assert ok(player.post(f"{path}/moves", content=respaced, headers=KEY))["version"] == 1
    for action, body in (("moves", {**DRAW, "count": 1}), ("undo", {})):
        reply = player.post(f"{path}/{action}", json=body, headers=KEY)
        assert problem(reply) == (422, "invalid_request")
    too_long = {"Idempotency-Key": "k" * 256}
    assert problem(player.post(f"{path}/undo", headers=too_long)) == (422, "invalid_request")


@pytest.mark.parametrize("spellings", [("tap", '"tap"'), (r'"a \"tap\""', 'a "tap"')])
def test_a_key_in_quotes_is_the_same_key(player, spellings):
    path = deal(player)
    for key in spellings:
        reply = player.post(f"{path}/moves", json=DRAW, headers={"Idempotency-Key": key})
        assert ok(reply)["version"] == 1


def test_a_key_stored_with_its_quotes_keeps_working(player, monkeypatch):
    path = deal(player)
    with monkeypatch.context() as as_in_release_1_0:
        as_in_release_1_0.setattr(conditions, "unquote_header_value", str)
        quoted = {"Idempotency-Key": '"first tap"'}
        first = ok(player.post(f"{path}/moves", json=DRAW, headers=quoted))
    for key in ('"first tap"', "first tap"):
        again = player.post(f"{path}/moves", json=DRAW, headers={"Idempotency-Key": key})
        assert ok(again) == first


@pytest.mark.both_databases
def test_a_refusal_is_not_remembered(player):
    path = deal(player)
    assert problem(player.post(f"{path}/undo", headers=KEY)) == (409, "nothing_to_undo")
    player.post(f"{path}/moves", json=DRAW)
    assert ok(player.post(f"{path}/undo", headers=KEY))["version"] == 2


@pytest.mark.parametrize("body", [{}, {"winnable": True}, create_body(row_about("a win"))])
@pytest.mark.both_databases
def test_a_create_is_remembered_for_each_player(app, player, body):
    def create(client):
        return client.post("/v2/games", json={"variant": "klondike", **body}, headers=KEY)

    first, again = create(player), create(player)
    assert (again.status_code, again.content) == (201, first.content)
    assert again.headers["Location"] == first.headers["Location"]
    assert len(ok(player.get("/v2/games"))["items"]) == 1
    assert ok(create(sign_in(app)))["id"] != ok(first)["id"]


@pytest.mark.both_databases
def test_taps_at_the_same_moment_count_once(make_app, player):
    workers = [sign_in(make_app(), player.token) for _ in range(2)] * 4

    def all_send(path, body):
        with ThreadPoolExecutor(len(workers)) as pool:
            replies = pool.map(lambda each: each.post(path, json=body, headers=KEY), workers)
            first, *others = map(ok, replies)
        assert all(other == first for other in others)
        return first

    path = "/v2/games/" + all_send("/v2/games", {"variant": "klondike"})["id"]
    all_send(f"{path}/moves", DRAW)
    assert [game["version"] for game in ok(player.get("/v2/games"))["items"]] == [1]
