"""Spellings that a release accepted, and that clients may therefore rely on."""

import json

import pytest

from tests.support.admin import submit_token
from tests.support.player import DRAW, connect, deal, ok, problem, sign_in

# Each names version 1.
CURRENT_TAGS = [
    '"1"', "1", 'W/"1"', 'w/"1"', "W/1", '  "1"\t', "*", " * ",
    '"7", "1"', '"1","7"', "7,1", '"7" ,\tw/"1" , W/"8"', ',"1",', '"other", 1',
]  # fmt: skip
OTHER_TAGS = ['"0"', "0", 'w/"0"', '"11"', '"01"', '"0", W/"2"', '""', "other"]
BEARER_SPELLINGS = ["bearer {}", "BEARER {}", "Bearer\t{}", "Bearer    {}", " bEaReR \t {} "]


@pytest.mark.parametrize("mark", ["", "\ufeff"], ids=["bare", "marked"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"])
def test_a_body_may_be_in_any_unicode_encoding(player, encoding, mark):
    seed = "é♠🂡"
    text = mark + json.dumps({"variant": "klondike", "seed": seed}, ensure_ascii=False)
    # Clients often leave the type out, or name a charset that they do not use.
    for headers in ({}, {"Content-Type": "application/json; charset=utf-8"}):
        game = ok(player.post("/v2/games", content=text.encode(encoding), headers=headers))
        assert game["seed"] == seed


@pytest.mark.parametrize("tag", [*CURRENT_TAGS, ""])
def test_if_match_accepts_the_current_version(player, tag):
    headers = {"If-Match": tag}
    changed, deleted = (deal(player, seed=1, moves=[DRAW]) for _ in range(2))
    assert ok(player.post(f"{changed}/undo", headers=headers))["version"] == 2
    assert player.delete(deleted, headers=headers).status_code == 204


def test_if_match_refuses_any_other_version(player):
    path = deal(player, seed=1, moves=[DRAW])
    for tag in OTHER_TAGS:
        reply = player.post(f"{path}/undo", headers={"If-Match": tag})
        assert reply.status_code == 412, tag


def test_if_none_match_reads_the_same_spellings(player):
    path = deal(player, seed=1, moves=[DRAW])
    expected = dict.fromkeys(CURRENT_TAGS, 304) | dict.fromkeys([*OTHER_TAGS, ""], 200)
    got = {tag: player.get(path, headers={"If-None-Match": tag}).status_code for tag in expected}
    assert got == expected


@pytest.mark.parametrize("spelling", BEARER_SPELLINGS)
def test_authorization_forgives_letter_case_and_spacing(stranger, player, admin, spelling):
    # Dealing takes an optional token, so a misread one would quietly start another player.
    headers = {"Authorization": spelling.format(player.token)}
    game = ok(stranger.post("/v2/games", json={"variant": "klondike"}, headers=headers))
    assert "token" not in game
    for path, token in (("/v2/games", player.token), ("/v2/admin/games", admin.token)):
        listed = ok(stranger.get(path, headers={"Authorization": spelling.format(token)}))
        assert [item["id"] for item in listed["items"]] == [game["id"]]


@pytest.mark.parametrize("blank", ["", "  "])
def test_a_blank_authorization_deals_to_a_new_player(app, stranger, blank):
    headers = {"Authorization": blank}
    game = ok(stranger.post("/v2/games", json={"variant": "klondike"}, headers=headers))
    assert ok(sign_in(app, game["token"]).get(f"/v2/games/{game['id']}"))["version"] == 0


@pytest.mark.parametrize("middle", ["=", ",", '"', '="a",b='])
def test_an_admin_token_may_hold_punctuation(make_app, middle):
    # A general parser of Authorization would read these as a list of parameters.
    token = f"an-admin-token{middle}with-punctuation"
    app = make_app(admin_token=token)
    assert ok(sign_in(app, token).get("/v2/admin/games"))["items"] == []
    assert submit_token(connect(app), token).status_code == 303
    without = sign_in(app, token.replace(middle, ""))
    assert problem(without.get("/v2/admin/games")) == (401, "unauthorized")
