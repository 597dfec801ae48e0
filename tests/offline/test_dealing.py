"""Several offline deals in one request, and the win that comes with a deal."""

import pytest

from tests.support.player import ok, sign_in

ROUTE = "/v2/offline-deals"
WINNABLE = {"variant": "tripeaks", "winnable": True}


def ids(player):
    return {game["id"] for game in ok(player.get("/v2/games"))["items"]}


def test_several_are_dealt_in_order_and_once(player):
    golf = {"variant": "golf", "options": {"wraps": True}, "goal": {"cards": 9}}
    body, key = {"deals": [WINNABLE, golf, golf]}, {"Idempotency-Key": "hand"}
    games = ok(player.post(ROUTE, json=body, headers=key))["items"]
    assert [(it["variant"], it["offline"], "solution" in it) for it in games] == [
        ("tripeaks", True, True),
        *[("golf", True, False)] * 2,
    ]
    assert games[1]["deck"] != games[2]["deck"]
    assert ok(player.post(ROUTE, json=body, headers=key))["items"] == games
    assert player.post(ROUTE, json={"deals": [golf]}, headers=key).status_code == 422
    assert ids(player) == {game["id"] for game in games}
    path = f"/v2/games/{games[0]['id']}/moves/batch"
    assert ok(player.post(path, json={"moves": games[0]["solution"]}))["status"] == "won"


@pytest.mark.parametrize(
    ("deals", "field"),
    [
        ([], "deals"),
        ([WINNABLE] * 11, "deals"),
        ([WINNABLE, {"variant": "klondike", "options": {"draw": 2}}], "deals.1.options.draw"),
        ([WINNABLE, {"variant": "gulf"}], "deals.1.variant"),
    ],
)
def test_one_bad_deal_is_named_and_none_is_dealt(player, deals, field):
    reply = player.post(ROUTE, json={"deals": deals})
    assert (reply.status_code, reply.json()["errors"][0]["field"]) == (422, field)
    assert not ids(player)


def test_the_win_comes_only_offline_and_where_perfect_hints_are_allowed(player, make_app):
    offline = WINNABLE | {"offline": True}
    for client, body in [
        (player, WINNABLE),
        (player, offline | {"allow": {"hints": "fair"}}),
        (sign_in(make_app(hints="fair", search_seconds=20)), offline),
    ]:
        assert "solution" not in ok(client.post("/v2/games", json=body))
