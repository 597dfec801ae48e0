import pytest

from tests.support.player import deal, follow_hints, ok, problem, sign_in
from tests.support.reference import create_body, row_about

DISABLED = (403, "hints_disabled")


def test_a_perfect_hint_leaves_no_mark_on_a_fair_one(player, live_server):
    body = create_body(row_about("a win"), moves=20)
    path, elsewhere = deal(player, **body), sign_in(live_server.url)
    assert ok(player.get(f"{path}/hint"))["verdict"] == "winnable"
    hint = ok(player.get(f"{path}/hint?mode=fair"))
    assert hint == ok(elsewhere.get(f"{deal(elsewhere, **body)}/hint?mode=Fair"))
    assert (hint["verdict"], hint["moves_to_win"], hint["version"]) == ("unknown", None, 20)
    assert 0 < hint["win_chance"] < 1


def test_in_sleeping_jacks_it_is_the_perfect_hint(player):
    path = deal(player, "sleeping-jacks", seed=1)
    assert ok(player.get(f"{path}/hint?mode=fair")) == ok(player.get(f"{path}/hint"))
    assert follow_hints(player, path, "fair")["status"] == "won"


@pytest.mark.parametrize(("setting", "modes"), [("fair", ["fair"]), ("None", [])])
def test_an_operator_restricts_hints(make_app, setting, modes):
    app = make_app(hints=setting)
    player = sign_in(app)
    path = deal(player, seed=1)
    assert ok(player.get("/v2/variants"))["hint_modes"] == modes
    for route in ("hint", "hint?mode=perfect", "solution"):
        assert problem(player.get(f"{path}/{route}")) == DISABLED
    assert player.get(f"{path}/hint?mode=fair").status_code == (200 if modes else 403)
    assert problem(sign_in(app, "made-up").get(f"{path}/hint")) == (401, "unauthorized")
