"""Generated packs, and the one that is shipped."""

import json
from statistics import fmean

import pytest
from sqlalchemy import make_url

from service.games import VARIANTS, new_game
from service.games.defined import kernel
from service.games.defined.aiming import ColumnsAimer
from service.hints.analysis import Budget
from service.hints.levels import make_level
from service.storage.database import Database
from service.usecases.first_pack import FIRST_PACK, add_first_pack
from tests.support.admin import signed_in, submit
from tests.support.commands import games, invoke
from tests.support.levels import publish, stars, start
from tests.support.player import ok, play, problem, sign_in
from tests.support.players import taker_wins
from tests.support.reference import ROOT

FIRST = f"/v2/packs/{FIRST_PACK.id}"
OWN = {"id": "own", "name": "Own", "columns": {"sizes": [4] * 13, "build": "any"}}


def generated(*arguments):
    result = invoke("levels", *arguments)
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)


def start_serving(url):
    database = Database(make_url(url))
    add_first_pack(database)
    database.close()


def test_a_pack_has_varied_goals_and_gets_harder(admin):
    levels = generated("--variant", "TriPeaks", "--count", 21, "--seed", 1)["levels"]
    publish(admin, levels)
    kinds = {" ".join(level["goal"]) for level in levels}
    assert len(kinds) >= 5
    assert all(it["goal"].get("max_moves", 999) > 1.3 * len(it["solution"]) for it in levels)
    met = []
    for level in levels:
        setup = [(move["from"], move["to"]) for move in level.get("setup", ())]
        game = new_game("tripeaks", seed=level["seed"], goal=level["goal"], setup=setup)
        met.append(taker_wins(game.position))
    assert fmean(met[:7]) > 0.7 > 0.3 > fmean(met[-7:])


def test_a_game_with_no_easy_deal_starts_near_its_goal(admin):
    [level] = generated("--variant", "scorpion", "--count", 1, "--seed", 1)["levels"]
    publish(admin, [level])
    assert level["setup"] and level["goal"] == {"cards": 13}


def test_the_page_makes_what_the_command_does_of_an_operators_game(app, admin, tmp_path):
    ok(admin.post("/v2/admin/variants", json=OWN))
    (file := tmp_path / "own.json").write_text(json.dumps(OWN))
    pack = generated("--definition", file, "--count", 2, "--seed", "é", "--title", " Mine ")
    made = submit(
        signed_in(app), "/admin/new-pack/level", variant="own", count=2, seed="é", index=1
    )
    assert (pack["title"], pack["levels"][1]) == ("Mine", made.json())
    publish(admin, pack["levels"])


def test_a_busy_solver_refuses_and_makes_no_other_level(app, monkeypatch):
    monkeypatch.setattr(Budget, "must_give_way", lambda _: True)
    browser = signed_in(app)
    browser.headers["Accept"] = "application/json"
    reply = submit(browser, "/admin/new-pack/level", variant="golf", count=1, seed=1, index=0)
    assert problem(reply) == (503, "unavailable")


def test_the_level_is_the_same_with_no_compiler(monkeypatch):
    golf = VARIANTS["golf"]
    level = make_level([golf], 9, "1", 1)
    for solver in (golf.aimer, golf.solver, ColumnsAimer._solver):
        monkeypatch.setattr(solver, "kernel", kernel)
        monkeypatch.setattr(solver, "is_compiled", False)
    assert make_level([golf], 9, "1", 1) == level


def test_a_game_that_goes_nowhere_is_refused():
    stuck = OWN | {"columns": {"sizes": [52], "build": "none", "empty": "none"}}
    result = invoke("levels", "--definition", "-", "--seed", 1, stdin=json.dumps(stuck))
    assert (result.exit_code, result.stdout) == (1, "")
    assert "Own gets stuck too soon" in result.stderr


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [(["--variant", "klondyke"], "try klondike"), (["--title", " "], "title")],
)
def test_a_slip_is_named(arguments, cause):
    result = invoke("levels", *arguments)
    assert (result.exit_code, result.stdout) == (1, "")
    assert cause in result.stderr


def test_a_new_server_has_a_level_to_play(live_server):
    player = sign_in(live_server.url)
    assert len(ok(player.get(FIRST))["levels"]) == 30
    shipped = json.loads((ROOT / "service/usecases/shipped/first-pack.json").read_text())
    play(player, start(player, FIRST, 2), shipped["levels"][1]["solution"])
    assert stars(player, FIRST)[:3] == [0, 3, 0]


def test_the_first_pack_stays_withdrawn_after_a_restart_and_a_move(
    admin, player, database_url, tmp_path
):
    start_serving(database_url)
    ok(player.post(f"{start(player, FIRST)}/resign"))
    ok(admin.patch(FIRST.replace("/v2", "/v2/admin"), json={"offered": False}))
    start_serving(database_url)
    assert ok(player.get("/v2/packs"))["items"] == []
    exported, url = games(database_url, "export").stdout, f"sqlite:///{tmp_path}/new"
    invoke("migrate", database_url=url)
    start_serving(url)
    assert games(url, "import", stdin=exported).exit_code == 0
    assert games(url, "export").stdout == exported
