"""Every route is under both prefixes, and under /v1 there are only two games."""

import json
import re

import pytest

from service.games import VARIANTS
from tests.support.contract import example_body, spec, validator
from tests.support.later_games import FIRST_GAMES, LATER_GAMES, leave_traces
from tests.support.player import DRAW, all_pages, deal, ok, play, problem, winning_moves

PREFIXES = ("/v1", "/v2")
LATER = LATER_GAMES[0]
KEY = {"Idempotency-Key": "first"}


@pytest.fixture
def app(make_app):
    return make_app(search_seconds=20)


def operations():
    for path, item in spec()["paths"].items():
        for method in item.keys() - {"parameters"}:
            yield method, path.removeprefix("/v2"), example_body(item[method])


def test_both_prefixes_have_the_same_routes(app):
    v1, v2 = (
        {(r.rule[3:], r.endpoint) for r in app.url_map.iter_rules() if r.rule.startswith(prefix)}
        for prefix in PREFIXES
    )
    assert v1 == v2 and len(v2) == len(list(operations())) - len(["/healthz", "/readyz"])


@pytest.mark.both_databases
def test_a_later_game_is_in_no_list_and_has_no_id(player, admin):
    me = ok(player.get("/v2/players/me"))["id"]
    traces = leave_traces(player, admin, LATER)
    before, asked = ok(player.get("/v2/players/me/export")), []
    for method, path, body in operations():
        client = admin if path.startswith("/admin") else player
        if kind := re.search(r"/(games|challenges)/\{id\}", path):
            url = path.format(id=traces.game if kind[1] == "games" else traces.daily, player_id=me)
            reply = client.request(method, f"/v1{url}", json=body, headers=KEY)
            assert problem(reply) == (404, "not_found"), path
            asked.append(path)
        elif method == "get" and not re.search("healthz|readyz|dail|calendar|feed|export", path):
            shown = json.dumps(ok(client.get("/v1" + path.format(id=me))))
            assert not [name for name in (*LATER_GAMES, *traces) if name in shown], path
    assert len(asked) > 25
    assert ok(player.get("/v2/players/me/export")) == before


@pytest.mark.both_databases
def test_pages_stay_full(player, admin):
    made = {"games": [], "challenges": []}
    for variant in (*FIRST_GAMES, LATER, LATER) * 2 + (FIRST_GAMES[1], LATER):
        path = deal(player, variant)
        play(player, path, ok(player.get(path))["legal_moves"][:1])
        made["games"].append(ok(player.get(path)))
        made["challenges"].append(ok(player.post("/v2/challenges", json={"variant": variant})))
    for client, path, query in (
        (player, "games", {}),
        (player, "games", {"order": "last_played"}),
        (player, "challenges", {}),
        (admin, "admin/games", {}),
        (admin, "admin/games", {"status": "playing"}),
        (admin, "admin/challenges", {}),
    ):
        newest = made[path.rpartition("/")[2]][::-1]
        for prefix, known in zip(PREFIXES, (FIRST_GAMES, VARIANTS), strict=True):
            url, due = f"{prefix}/{path}", [it["id"] for it in newest if it["variant"] in known]
            assert [it["id"] for it in all_pages(client, url, limit=2, **query)] == due
            page = ok(client.get(url, params={"limit": len(due), **query}))
            assert (len(page["items"]), page["next_cursor"]) == (len(due), None)
    records = all_pages(player, "/v1/players/me/records", limit=1)
    assert [record["variant"] for record in records] == FIRST_GAMES


@pytest.mark.parametrize("variant", LATER_GAMES)
def test_a_later_game_has_no_name(player, admin, variant):
    named = {"variant": variant}
    replies = [
        *(player.post(f"/v1/{path}", json=named) for path in ("games", "challenges", "analysis")),
        *(player.get(f"/v1/{path}", params=named) for path in ("games", "challenges/daily")),
        admin.get("/v1/admin/games", params=named),
    ]
    message = f"No game is called '{variant}'; use klondike or sleeping-jacks."
    for reply in replies:
        assert reply.json()["errors"] == [{"field": "variant", "message": message}]


def test_a_later_games_sentences_and_terms_are_not_listed(stranger):
    v1, v2 = (ok(stranger.get(f"{prefix}/messages")) for prefix in PREFIXES)
    offered = ok(stranger.get("/v1/variants"))["items"]
    piles = {pile["id"] for variant in offered for pile in variant["piles"]}
    assert {term["value"] for term in v1["terms"] if term["kind"] == "pile"} == piles
    owners = [{item["key"].split(".")[0] for item in each["items"]} for each in (v1, v2)]
    assert list(map(len, owners)) == [1 + len(FIRST_GAMES), 1 + len(VARIANTS)]


@pytest.mark.parametrize("name", [*spec()["components"]["schemas"]["Options"]["properties"], "x"])
def test_only_the_first_games_options_exist(player, name):
    first = {option.name for variant in FIRST_GAMES for option in VARIANTS[variant].options}
    for path in ("games", "challenges", "analysis"):
        body = {"variant": "klondike", "options": {name: []}, "deal_text": "?"}
        errors = player.post(f"/v1/{path}", json=body).json()["errors"]
        unknown = "Unknown field; this takes draw, passes, scoring, hard."
        assert ({"field": f"options.{name}", "message": unknown} in errors) == (name not in first)


def test_a_challenge_from_a_later_game_is_not_made_or_retried(player, admin):
    path = deal(player, LATER, winnable=True)
    play(player, path, winning_moves(admin, path))
    wanted = {"json": {"from_game": path[-24:]}, "headers": KEY}
    assert problem(player.post("/v1/challenges", **wanted)) == (404, "not_found")
    ok(player.post("/v2/challenges", **wanted))
    assert problem(player.post("/v1/challenges", **wanted)) == (404, "not_found")


@pytest.mark.both_databases
def test_an_export_and_a_deletion_cover_every_game(player, admin, run_sql):
    for variant in (FIRST_GAMES[1], LATER):
        leave_traces(player, admin, variant)
    v1, v2 = (ok(player.get(f"{prefix}/players/me/export")) for prefix in PREFIXES)
    others = v1.pop("other_variants")
    assert v1.keys() == v2.keys() == {"player", "tokens", "identities", *others}
    for name in others.keys() - {"calendar_marks", "feed"}:
        assert v1[name] and others[name] and LATER not in json.dumps(v1[name])
        assert sorted(v1[name] + others[name], key=str) == sorted(v2[name], key=str)
    validator("#/components/schemas/PlayerExport").validate(v1 | others)
    assert player.delete("/v1/players/me").status_code == 204
    for table in ("games", "results", "records", "entries"):
        assert run_sql(f"SELECT * FROM {table} WHERE player_id = '{v1['player']['id']}'") == []


@pytest.mark.parametrize("first, second", [PREFIXES, PREFIXES[::-1]])
def test_a_retry_is_the_same_request_under_either_prefix(player, first, second):
    def twice(path, body):
        one, two = (player.post(each + path, json=body, headers=KEY) for each in (first, second))
        assert ok(one) == ok(two)
        return [reply.headers.get("Location") for reply in (one, two)], one.json()["id"]

    for kind in ("challenges", "games"):
        locations, made = twice(f"/{kind}", {"variant": "klondike"})
        assert locations == [f"{prefix}/{kind}/{made}" for prefix in (first, second)]
    twice(f"/games/{made}/moves", DRAW)
    assert ok(player.get(locations[0]))["version"] == 1


@pytest.mark.parametrize("prefix", PREFIXES)
def test_a_path_in_a_reply_has_the_requests_prefix(player, stranger, prefix):
    unknown = stranger.get(f"{prefix}/games", headers={"Authorization": "Bearer nobody"})
    assert f"POST {prefix}/players" in unknown.json()["detail"]
    made = player.post(f"{prefix}/challenges", json={"variant": "sleeping-jacks"})
    entered = player.post(f"{made.headers['Location']}/games")
    assert entered.headers["Location"].startswith(f"{prefix}/games/")
    echo = player.post(f"{prefix}/games", json={"variant": "my /v7/game"})
    assert "'my /v7/game'" in echo.json()["detail"]


def test_both_prefixes_spend_one_allowance(make_app):
    client = make_app(rate_limit="on", requests_per_minute=3).test_client()
    statuses = [client.get(f"{prefix}/variants").status_code for prefix in PREFIXES * 3]
    assert statuses == [200] * 3 + [429] * 3


@pytest.mark.parametrize("prefix", PREFIXES)
def test_cors_and_compression_treat_both_alike(admin, prefix):
    asking = {"Origin": "https://example.com", "Accept-Encoding": "gzip"}
    public, own = (
        admin.get(prefix + path, headers=asking) for path in ("/variants", "/admin/stats")
    )
    assert "Access-Control-Allow-Origin" in public.headers
    assert "Access-Control-Allow-Origin" not in own.headers
    assert public.headers["Content-Encoding"] == "gzip"
