"""An operator's own games, and the choice of which games are offered."""

import csv
import json
from concurrent.futures import ThreadPoolExecutor
from html import escape

import pytest
from sqlalchemy import event

from service.engine.definition import read_definition
from service.games import VARIANTS, new_game
from service.games.defined import DefinedVariant
from service.usecases import variants
from tests.support.admin import rows_of, signed_in, submit
from tests.support.commands import games, invoke
from tests.support.player import ADMIN_TOKEN, DRAW, all_pages, deal, ok, problem, sign_in

NAME = "=1+1 <b>'\"&"
MINE = {
    "id": "mine",
    "name": NAME,
    "columns": {"sizes": [1, 2, 3], "face_down": [0, 1, 2], "build": "any"},
    "cells": {"count": 1},
    "stock": {"to": "waste"},
    "options": {"cells": [1, 3]},
}
OTHER = MINE | {"stock": {"to": "waste", "draw": 2}}
ROUTE = "/v2/admin/variants"


@pytest.fixture
def app(make_app):
    return make_app(rate_limit="off")


@pytest.fixture
def elsewhere(make_app, tmp_path):
    """The URL of another database, and an app on it."""
    url = f"sqlite:///{tmp_path}/other.db"
    return url, make_app(database_url=url)


def listed(client, **query):
    return {game["id"]: game for game in ok(client.get("/v2/variants", params=query))["items"]}


def drawn(player, variant="mine", **body):
    path = deal(player, variant, seed=1, **body)
    ok(player.post(f"{path}/moves", json=DRAW))
    return path


@pytest.mark.both_databases
@pytest.mark.parametrize("name", ["2", "-"])
def test_it_plays_at_once_on_another_replica(app, make_app, admin, database_url, name):
    player, definition = sign_in(make_app()), MINE | {"id": name}
    assert problem(player.post("/v2/games", json={"variant": name})) == (422, "invalid_request")
    added = admin.post(ROUTE, json=definition)
    assert (added.status_code, added.json()) == (201, listed(player)[name])
    assert added.json()["definition"] == definition
    assert [pile["id"] for pile in added.json()["optional_piles"]] == ["cell2", "cell3"]

    path = drawn(player, name, options={"cells": 3}, offline=True)
    game, expected = ok(player.get(path)), new_game(DefinedVariant(read_definition(MINE)), seed=1)
    assert (game["definition"], game["deck"]) == (definition, list(expected.deal.deck))
    secret = ok(player.get(deal(player, name)))
    assert (secret["options"], secret["seed"], "definition" in secret) == (
        {"cells": 1},
        None,
        False,
    )
    ok(player.get(f"{path}/hint"))
    ok(
        player.post(
            "/v2/analysis", json={key: game[key] for key in ("variant", "options", "piles")}
        )
    )
    ok(admin.put(f"/v2/admin/dailies/{name}", json={"options": {"cells": 3}}))
    assert len(ok(player.get("/v2/games", params={"variant": name}))["items"]) == 2
    assert ok(player.get("/v2/stats"))["items"][-1]["played"] == 1
    assert ok(admin.get("/v2/admin/stats"))["days"][-1]["games"] == 2
    assert games(database_url, "list", f"--variant={name}").stdout.count("playing") == 2
    assert games(database_url, "verify").exit_code == 0

    browser = signed_in(app)
    for page in (
        *(path.removeprefix("/v2"), "/games", "/overview", "/variants", "/new-variant"),
        *(f"/dailies/{name}", f"/new-event/{name}"),
    ):
        text = browser.get(f"/admin{page}").raise_for_status().text
        assert escape("=1+1 <b>") in text
        assert "1 <b>" not in text
    cells = list(csv.DictReader(browser.get("/admin/games.csv").text.splitlines()))
    assert cells[0]["variant"] == {"2": "2", "-": "'-"}[name]


def test_an_id_keeps_its_rules(admin, elsewhere):
    ok(admin.post(ROUTE, json=MINE))
    assert admin.post(ROUTE, json=MINE | {"packs": 1}).status_code == 200
    assert admin.post(ROUTE, json=VARIANTS["golf"].definition.written).status_code == 200
    for other in (OTHER, MINE | {"id": "klondike"}, MINE | {"id": "golf"}):
        assert problem(admin.post(ROUTE, json=other)) == (409, "variant_exists")
    assert admin.post(ROUTE, json=MINE | {"stock": None}).json()["errors"][0]["field"] == "stock.to"
    assert problem(admin.patch(f"{ROUTE}/none", json={"offered": True})) == (404, "not_found")
    assert "mine" not in listed(sign_in(elsewhere[1]))


@pytest.mark.both_databases
def test_the_limit_is_exact_in_a_race(app, monkeypatch):
    monkeypatch.setattr(variants, "MAX_ADDED", 3)

    def add(number):
        return sign_in(app, ADMIN_TOKEN).post(ROUTE, json=MINE | {"id": str(number)}).status_code

    with ThreadPoolExecutor(8) as pool:
        statuses = list(pool.map(add, range(8)))
    assert sorted(statuses) == [201] * 3 + [422] * 5
    assert add(statuses.index(201)) == 200


def test_a_game_that_is_not_offered_goes_on_but_has_no_new_deals(player, admin):
    body, daily = {"variant": "sleeping-jacks"}, "/v2/challenges/daily?variant=sleeping-jacks"
    path, today = deal(player, **body), ok(player.get(daily))
    assert not ok(admin.patch(f"{ROUTE}/sleeping-jacks", json={"offered": False}))["offered"]
    earlier = ok(admin.get("/v2/admin/stats"))["days"][0]["date"]
    for reply in (
        player.post("/v2/games", json=body),
        player.post("/v2/games", json=body | {"seed": 1, "offline": True}),
        player.post("/v2/challenges", json=body),
        admin.post("/v2/admin/challenges", json=body),
        player.get(f"{daily}&date={earlier}"),
    ):
        assert problem(reply) == (409, "not_offered")
    ok(player.post(f"{path}/resign"))
    assert ok(player.get(daily)) == today
    ok(player.post(f"/v2/challenges/{today['id']}/games"))
    assert listed(player, all="true").keys() - listed(player).keys() == {"sleeping-jacks"}
    ok(admin.patch(f"{ROUTE}/sleeping-jacks", json={"offered": True}))
    deal(player, **body)


def test_a_move_or_a_read_does_not_look_its_variant_up(player, admin, database):
    ok(admin.post(ROUTE, json=MINE))
    paths, statements = [deal(player), deal(player, "mine")], []
    event.listen(database.engine, "before_cursor_execute", lambda *it: statements.append(it[2]))
    for path in paths:
        ok(player.post(f"{path}/moves", json=DRAW))
        ok(player.get(path))
    assert statements
    assert not [each for each in statements if "variants" in each]


def test_the_operators_id_stands_when_a_release_ships_it(
    player, admin, database_url, elsewhere, monkeypatch
):
    ok(admin.post(ROUTE, json=MINE))
    path = drawn(player)
    before, export = ok(player.get(path)), games(database_url, "export").stdout
    monkeypatch.setitem(VARIANTS, "mine", DefinedVariant(read_definition(OTHER)))
    assert ok(player.get(path)) == before
    assert ok(player.get(drawn(player)))["piles"] == before["piles"]
    assert games(elsewhere[0], "import", stdin=export).exit_code == 0
    for client in (player, sign_in(elsewhere[1])):
        assert listed(client)["mine"]["definition"] == MINE


@pytest.mark.parametrize("only", [(), ("--variant", "mine"), ("--status", "playing")])
def test_it_travels_with_an_export(player, admin, database_url, elsewhere, only):
    (url, app), _ = elsewhere, ok(admin.post(ROUTE, json=MINE))
    path = drawn(player)
    ok(admin.put("/v2/admin/dailies/mine", json={"options": {"cells": 3}}))
    for name in ("mine", "golf"):
        ok(admin.patch(f"{ROUTE}/{name}", json={"offered": False}))
    export = games(database_url, "export", *only).stdout
    for arguments in (["--dry-run"], [], []):
        assert games(url, "import", *arguments, stdin=export).exit_code == 0
    there = sign_in(app, player.token)
    assert ok(there.get(path)) == ok(player.get(path))
    assert listed(there, all="true").keys() - listed(there).keys() == (
        {"mine"} if only else {"mine", "golf"}
    )
    assert games(url, "export", *only).stdout == export


def test_other_rules_under_its_id_cost_only_its_games(player, admin, database_url, elsewhere):
    (url, app), _ = elsewhere, ok(admin.post(ROUTE, json=MINE))
    ok(sign_in(app, ADMIN_TOKEN).post(ROUTE, json=OTHER))
    _, kept, deleted = drawn(player), drawn(player, "klondike"), deal(player, "mine")
    ok(player.post(f"{deleted}/moves", json=DRAW))
    player.delete(deleted)
    export = games(database_url, "export").stdout
    for arguments in (["--dry-run"], []):
        done = games(url, "import", *arguments, stdin=export)
        assert done.exit_code == 1
        assert "Line 1: variant mine: It has other rules here." in done.stderr
    there = sign_in(app, player.token)
    assert [game["id"] for game in all_pages(there, "/v2/games")] == [kept[-24:]]
    assert ok(there.get("/v2/players/me/records"))["items"] == []
    assert games(url, "verify").exit_code == 0


@pytest.mark.parametrize("text", ["{", json.dumps(OTHER | {"name": "Other"})])
def test_verify_finds_a_changed_definition(player, admin, database_url, run_sql, text):
    ok(admin.post(ROUTE, json=MINE))
    path = drawn(player)
    run_sql(f"UPDATE variants SET definition = '{text}'")
    done = games(database_url, "verify")
    assert (done.exit_code, "Variant mine: " in done.stdout) == (1, True)
    ok(player.get(path))
    assert "golf" in listed(player)


@pytest.mark.both_databases
def test_a_list_by_status_merges_every_variant(player, admin):
    ok(admin.post(ROUTE, json=MINE))
    paths = [deal(player, name, seed=1) for name in ("mine", "golf", "klondike", "mine") * 3]
    ok(player.post(f"{paths.pop(4)}/resign"))
    found = all_pages(admin, "/v2/admin/games", status="playing", limit=2)
    assert [game["id"] for game in found] == [path[-24:] for path in reversed(paths)]


def test_the_pages_add_a_game_and_withdraw_it(app, player):
    browser = signed_in(app)
    wrong = json.dumps(MINE | {"packs": 3})
    refused = submit(browser, "/admin/new-variant", definition=wrong)
    assert (refused.status_code, "&#34;packs&#34;: 3" in refused.text) == (422, True)
    assert submit(browser, "/admin/new-variant", definition=json.dumps(MINE)).status_code == 303
    submit(browser, "/admin/variants/mine", offered="false")
    assert rows_of(browser.get("/admin/variants"), "added")[0][::4] == [NAME, "Not offered"]
    assert problem(player.post("/v2/games", json={"variant": "mine"})) == (409, "not_offered")


def test_a_game_that_cannot_be_won_is_warned_of_and_has_no_daily(make_app):
    browser = signed_in(app := make_app(search_seconds=20))
    wall = {"id": "wall", "name": "Wall", "columns": {"sizes": [26, 26], "build": "none"}}
    for rules, is_warned in (VARIANTS["yukon"].definition.written, False), (wall, True):
        typed = json.dumps({**rules, "id": "wall"})
        preview = submit(browser, "/admin/new-variant/preview", definition=typed)
        assert (preview.status_code, "wins almost no deal" in preview.text) == (200, is_warned)
    submit(browser, "/admin/new-variant", definition=typed)
    refused = sign_in(app).get("/v2/challenges/daily?variant=wall")
    assert (refused.status_code, "wins almost no deal" in refused.text) == (422, True)


def test_solve_takes_a_definition(tmp_path):
    file = tmp_path / "mine.json"
    file.write_text(json.dumps(MINE), "utf-16")
    deck = " ".join(new_game("klondike", seed=1).deal.deck)
    for source in (("--seed", 1), ("--deck", deck)):
        done = invoke("solve", "--definition", file, "--cells", 3, "--seconds", 0.1, *source)
        assert done.exit_code == 0, done.output
    refused = invoke("solve", "--definition", file, "--cells", 2, "--seed", 1)
    assert "Must be 1 or 3" in refused.stderr
