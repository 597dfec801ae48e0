import json

import pytest

from tests.support.commands import games
from tests.support.levels import DRAW_AND_PLAY, LEVELS, ONE_UP, UP, publish, stars, start, win
from tests.support.offline import as_events, sync
from tests.support.player import DRAW, deal, follow_hints, ok, play, problem, sign_in


@pytest.mark.both_databases
def test_the_best_stands_and_outlives_its_game(app, admin, player, pack):
    for how, earned, best in (
        ({"hint": True}, 1, 1),
        ({"draws": 6}, 2, 2),  # 7 moves is over 1.2 times a par of 5, and 6 is not.
        ({"draws": 5}, 3, 3),
        ({"hint": True}, 1, 3),
    ):
        game = win(player, pack, **how)
        assert (game["status"], game["stars"]) == ("won", earned)
        assert player.delete(f"/v2/games/{game['id']}").is_success
        assert stars(player, pack) == [best, 0, 0]
    other = sign_in(app)
    play(other, start(other, pack), [DRAW])
    start(other, pack, 2, offline=True)  # A deal in hand is no try.
    [listed], [unwon] = (ok(each.get("/v2/packs"))["items"] for each in (player, other))
    assert (listed["stars"], listed["levels_won"], listed["level_count"]) == (3, 1, 3)
    assert (unwon["stars"], unwon["levels_won"]) == (0, 0)
    seen = ok(admin.get(pack.replace("/v2", "/v2/admin")))["levels"]
    assert [(each["tried"], each["passed"]) for each in seen] == [(2, 1), (0, 0), (0, 0)]
    assert player.delete("/v2/players/me").is_success
    assert ok(admin.get(pack.replace("/v2", "/v2/admin")))["levels"][0]["passed"] == 0


def test_a_level_keeps_its_secrets_and_its_rules(admin, player, pack):
    levels = ok(player.get(pack))["levels"]
    assert set(levels[1]) == {"number", "variant", "options", "goal", "allow", "par", "stars"}
    assert [each["par"] for each in levels] == [5, 2, 1]
    path = start(player, pack, 2)
    game = ok(player.get(path))
    assert (game["pack_id"], game["level"]) == (pack.rpartition("/")[2], 2)
    assert (game["deck"], game["progress"]["cards"], game["stars"]) == (None, 1, 0)
    assert ok(player.get(start(player, pack)))["seed"] is None
    for part in ("export", "solution"):
        assert problem(player.get(f"{path}/{part}")) == (409, "deal_is_secret")
    assert problem(player.get(f"{start(player, pack, 3)}/hint")) == (403, "hints_disabled")
    assert follow_hints(player, start(player, pack))["move_count"] == 5  # The level's own win.


def test_a_whole_win_of_a_level_is_no_record_and_no_challenge(admin, player):
    line = ok(player.get(f"{deal(player, 'sleeping-jacks', seed=1)}/solution"))["moves"]
    level = {"variant": "sleeping-jacks", "seed": "1", "setup": line[:-1], "solution": line[-1:]}
    game = play(player, start(player, publish(admin, [level])), line[-1:])
    assert game["status"] == "won"
    assert ok(player.get("/v2/players/me/records"))["items"] == []
    assert not any(each["played"] for each in ok(player.get("/v2/stats"))["items"])
    assert player.post("/v2/challenges", json={"from_game": game["id"]}).status_code == 422


def test_a_key_deals_one_game_of_one_level(player, pack):
    def send(number):
        return player.post(f"{pack}/levels/{number}/games", headers={"Idempotency-Key": "k"})

    assert ok(send(1)) == ok(send(1))
    assert problem(send(2)) == (422, "invalid_request")


def test_an_offline_game_earns_its_stars(player, pack):
    hinted, unaided = start(player, pack, offline=True), start(player, pack, 2, offline=True)
    game = ok(player.get(unaided))
    assert (len(game["deck"]), len(game["setup"])) == (52, 2)
    ok(sync(player, hinted, [{"type": "move", "move": UP, "hinted": True}]))
    ok(sync(player, unaided, as_events(DRAW_AND_PLAY)))
    assert stars(player, pack) == [1, 3, 0]


@pytest.mark.both_databases
def test_a_merge_keeps_the_best_of_both(app, player, pack, database_url):
    guest = sign_in(app)
    win(player, pack, hint=True)
    win(guest, pack)
    play(player, start(player, pack, 2), DRAW_AND_PLAY)
    play(guest, start(guest, pack, 2), [DRAW])
    play(guest, start(guest, pack, 3), [DRAW, UP])
    code = ok(player.post("/v2/players/me/link-codes"))["code"]
    ok(guest.post("/v2/tokens", json={"link_code": code, "merge_guest": True}))
    assert stars(player, pack) == [3, 3, 2]
    exported = ok(player.get("/v2/players/me/export"))["stars"]
    assert [(each["level"], each["stars"]) for each in exported] == [(1, 3), (2, 3), (3, 2)]
    assert games(database_url, "verify").exit_code == 0


def test_packs_and_stars_move_to_another_database(admin, player, database_url, make_app, tmp_path):
    own = {"id": "own", "name": "Own", "columns": {"sizes": [4] * 13, "build": "any"}}
    ok(admin.post("/v2/admin/variants", json=own))
    deck = [rank + suit for rank in "KQJT98765432A" for suit in "CDHS"]
    level = {"variant": "own", "deck": deck, "goal": {"cards": 1}}
    pack = publish(admin, [*LEVELS, level | {"solution": [UP | {"from": "column13"}]}])
    player.delete(f"/v2/games/{win(player, pack, draws=6)['id']}")
    play(player, start(player, pack, 2), DRAW_AND_PLAY)
    me = ok(player.get("/v2/players/me"))["id"]
    for name, only in (("all", ()), ("one", ("--player", me))):
        exported, url = games(database_url, "export", *only).stdout, f"sqlite:///{tmp_path}/{name}"
        for _ in range(2):
            assert games(url, "import", stdin=exported).exit_code == 0
        assert games(url, "export", *only).stdout == exported
        assert games(url, "verify").exit_code == 0
    assert stars(sign_in(make_app(database_url=url), player.token), pack) == [2, 3, 0, 0]
    line = next(it for it in map(json.loads, exported.splitlines()) if "pack" in it)
    line["pack"]["levels"].reverse()
    assert "another pack's" in games(url, "import", stdin=json.dumps(line)).stderr
    line["pack"]["levels"][1]["line"] = "stock>waste*3"
    assert "Level 2: Its line does not win" in games(url, "import", stdin=json.dumps(line)).stderr


def test_verify_finds_wrong_stars_and_levels(admin, player, database_url, run_sql):
    win(player, publish(admin, [ONE_UP | {"solution": [UP]}]), draws=1)
    for damage, report in (
        ("UPDATE stars SET stars = 3", "does not bear out"),
        ("DELETE FROM stars", "not counted"),
        ("UPDATE games SET par = 9", "another deal or par"),
        ("UPDATE levels SET line = ''", "Level 1: Its line does not win"),
    ):
        run_sql(damage)
        assert report in games(database_url, "verify").output
