import json

import pytest
from sqlalchemy import update

from service.engine.cards import FULL_PACK
from service.storage import tables
from tests.support.contract import spec
from tests.support.player import DRAW, connect, deal, ok, problem, sign_in

NOT_JSON = [b"{", b"variant=klondike", b"\xff\xfe\xfd", b'{"seed": NaN}', b"[" * 100_000]
DECK = list(FULL_PACK)
BAD_CREATES = [
    ({"variant": "patience"}, "variant"),
    ({"variant": None}, "variant"),
    ({"colour": "red"}, "colour"),
    ({"\ud800": 1}, "\ufffd"),
    *(({"seed": seed}, "seed") for seed in (1.5, True, [], "a\0", "\ud800", "x" * 201, 10**200)),
    ({"seed": 1, "deck": DECK}, "deck"),
    *(({"deck": deck}, "deck") for deck in (DECK[1:], DECK * 2, "AC", [1] * 50_000)),
    ({"deck": [7]}, "deck.0"),
    ({"seed": 1, "winnable": True}, "winnable"),
    ({"winnable": "yes"}, "winnable"),
    ({"moves": [DRAW]}, "moves"),
    ({"seed": 1, "moves": [DRAW, {"from": "hand", "to": "waste"}]}, "moves.1.from"),
    ({"options": []}, "options"),
    ({"options": {"hard": True}}, "options.hard"),
    ({"options": {"jokers": 2}}, "options.jokers"),
    *(({"options": {"draw": draw}}, "options.draw") for draw in (2, "3", True, 3.5, [3])),
    *(({"options": {"passes": passes}}, "options.passes") for passes in (0, 100, 2**70)),
    ({"variant": "sleeping-jacks", "options": {"hard": 1}}, "options.hard"),
]
BAD_MOVES = [
    ([], "body"),
    (None, "body"),
    ({"from": "stock"}, "to"),
    ({"from": "hand", "to": "waste"}, "from"),
    ({"from": "stock\0", "to": "waste"}, "from"),
    ({"from": 1, "to": "waste"}, "from"),
    *(({**DRAW, "count": count}, "count") for count in (0, -1, 1.5, "3", True)),
]
BAD_QUERIES = ["limit=0", "limit=501", "limit=x", "limit=" + "9" * 5000, "cursor=%00", "cursor=x"]
BAD_QUERIES += ["cursor=" + "9" * 30, "status=maybe", "variant=%ff", "sort=id", "limit=1&limit=2"]


def refused_field(reply):
    assert problem(reply) == (422, "invalid_request")
    return reply.json()["errors"][0]["field"]


def operations_on(path):
    events = {"from_version": 0, "events": []}
    bodies = {"moves": DRAW, "batch": {"moves": [DRAW]}, "events": events}
    for template, item in spec()["paths"].items():
        if template.startswith("/v2/games/{id}"):
            body = bodies.get(template.split("/")[-1])
            for method in set(item) - {"parameters"}:
                yield method, template.replace("/v2/games/{id}", path), body


def test_a_body_that_is_not_json_is_400(player):
    for body in NOT_JSON:
        assert problem(player.post("/v2/games", content=body)) == (400, "malformed_json")


@pytest.mark.both_databases
def test_a_bad_create_names_the_field_and_stores_nothing(player):
    for body, field in BAD_CREATES:
        reply = player.post("/v2/games", content=json.dumps({"variant": "klondike", **body}))
        assert refused_field(reply) == field
    huge = '{"variant": "klondike", "seed": ' + "9" * 5000 + "}"
    assert refused_field(player.post("/v2/games", content=huge)) == "seed"
    assert ok(player.get("/v2/games"))["items"] == []


def test_a_bad_move_names_the_field(player):
    path = deal(player)
    for body, field in BAD_MOVES:
        assert refused_field(player.post(f"{path}/moves", content=json.dumps(body))) == field
    assert refused_field(player.post(f"{path}/undo", json={"steps": 0})) == "steps"
    assert refused_field(player.post(f"{path}/undo?steps=2")) == "query"
    assert refused_field(player.post(f"{path}/undo", content='{"steps": 1, "Steps": 2}')) == "steps"


@pytest.mark.both_databases
def test_a_bad_query_names_the_parameter(player):
    for query in BAD_QUERIES:
        assert refused_field(player.get(f"/v2/games?{query}")) == query.split("=")[0]
    path = deal(player)
    assert refused_field(player.get(f"{path}?version={2**70}")) == "version"
    assert refused_field(player.get(f"{path}/history?cursor={2**70}")) == "cursor"


def test_the_body_limit_is_one_mebibyte(live_server):
    client = connect(live_server.url)
    fits = b'{"variant": "klondike"}'.ljust(2**20)
    for send in (bytes, lambda body: iter([body])):
        assert client.post("/v2/games", content=send(fits)).status_code == 201
        assert problem(client.post("/v2/games", content=send(fits + b" "))) == (413, "too_large")


@pytest.mark.both_databases
def test_another_players_game_is_the_same_as_no_game(app, player):
    theirs = deal(sign_in(app))
    missing = player.get("/v2/games/" + "0" * 24).json()
    for path in (theirs, "/v2/games/%00", "/v2/games/" + "é" * 300):
        for method, route, body in operations_on(path):
            assert player.request(method, route, json=body).json() == missing


@pytest.mark.parametrize("header", [None, "Bearer", "Bearer unknown", "Basic YTpi", "Bearer a b"])
def test_a_stranger_is_401_whatever_else_is_wrong(player, stranger, header):
    headers = {"Authorization": header} if header else {}
    calls = [*operations_on(deal(player)), ("get", "/v2/games", None), ("get", "/v2/stats", None)]
    for method, route, body in calls:
        for content in (json.dumps(body or {}), "{"):
            reply = stranger.request(method, route, content=content, headers=headers)
            assert problem(reply) == (401, "unauthorized")
    if header:
        reply = stranger.post("/v2/games", json={"variant": "klondike"}, headers=headers)
        assert (reply.status_code, reply.headers["WWW-Authenticate"]) == (401, "Bearer")


def test_flasks_own_errors_are_problems(stranger):
    assert problem(stranger.get("/v2/nothing")) == (404, "not_found")
    reply = stranger.put("/v2/games")
    assert problem(reply) == (405, "method_not_allowed")
    assert reply.headers["Allow"] == "GET, HEAD, OPTIONS, POST"


def test_a_500_gives_a_request_id_and_keeps_its_cause_for_the_log(player, database, caplog):
    path = deal(player, seed=1, moves=[DRAW])
    with database.write() as connection:
        connection.execute(update(tables.history).values(actions="c1c2 "))
    reply = player.get(path)
    assert problem(reply) == (500, "internal_error")
    assert "column" not in reply.text
    assert reply.json()["request_id"] in caplog.text
    assert len(ok(player.get("/v2/games"))["items"]) == 1
    assert player.delete(path).status_code == 204
