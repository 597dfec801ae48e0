import gzip

import pytest

from tests.support.player import DRAW, connect, deal, ok, problem

GZIP, PLAIN = {"Accept-Encoding": "gzip"}, {"Accept-Encoding": "identity"}


def coding(reply):
    assert reply.is_success, reply.text
    return reply.headers.get("Content-Encoding")


def test_only_a_client_that_asks_gets_gzip(app, player):
    path = deal(player)
    asked = {"gzip, deflate, br, zstd": "gzip", "*": "gzip", "GZIP;q=0.5": "gzip"}
    asked |= dict.fromkeys(("", "identity", "br", "gzip;q=0", "*, gzip;q=0", "gzip;q=x"))
    for header, due in asked.items():
        reply = player.get(path, headers={"Accept-Encoding": header})
        assert (coding(reply), reply.headers["Vary"]) == (due, "Accept-Encoding"), header

    token = {"Authorization": f"Bearer {player.token}"}
    small, large = (app.test_client().get(path, headers=token | each) for each in (GZIP, PLAIN))
    assert gzip.decompress(small.data) == large.data
    assert small.content_length == len(small.data) < len(large.data) / 2
    head = app.test_client().head(path, headers=token | GZIP)
    assert (head.data, head.content_length) == (b"", small.content_length)


def test_a_games_tag_is_its_version_however_it_is_sent(player):
    path = deal(player, seed=1, moves=[DRAW] * 6)
    change = {"If-Match": '"6"', "Idempotency-Key": "tap"}
    first, retry = (
        player.post(f"{path}/moves", json=DRAW, headers=change | each) for each in (GZIP, PLAIN)
    )
    assert (coding(first), coding(retry), first.content) == ("gzip", None, retry.content)
    assert first.headers["ETag"] == retry.headers["ETag"] == '"7"'
    same = player.get(path, headers={"If-None-Match": '"7"', **GZIP})
    assert (same.status_code, same.headers["ETag"]) == (304, '"7"')
    assert (same.headers["Vary"], "Content-Encoding" in same.headers) == ("Accept-Encoding", False)
    stale = player.post(f"{path}/moves", json=DRAW, headers={"If-Match": '"6"', **GZIP})
    assert problem(stale) == (412, "stale_version")


def test_a_compressed_reply_still_varies_by_origin(make_app):
    client = connect(make_app(cors_origins="https://a.example, https://b.example"))
    reply = client.get("/v2/variants", headers={"Origin": "https://a.example", **GZIP})
    assert coding(reply) == "gzip"
    assert reply.headers["Access-Control-Allow-Origin"] == "https://a.example"
    assert set(reply.headers.get_list("Vary", split_commas=True)) == {"Accept-Encoding", "Origin"}


def test_a_players_export_is_compressed_as_it_streams(player):
    deal(player, seed=1, moves=[DRAW])
    small, large = (player.get("/v2/players/me/export", headers=each) for each in (GZIP, PLAIN))
    assert (coding(small), "Content-Length" in small.headers) == ("gzip", False)
    assert ok(small) == ok(large)


def test_a_reply_that_holds_a_secret_is_not_compressed(stranger):
    dealt = stranger.post("/v2/games", json={"variant": "klondike", "seed": "mine"}, headers=GZIP)
    assert ("token" in dealt.json(), coding(dealt)) == (True, None)
    assert "no-transform" in dealt.headers["Cache-Control"]
    page = stranger.get("/admin", headers=GZIP, follow_redirects=True)
    assert ("csrf_token" in page.text, len(page.text) > 500, coding(page)) == (True, True, None)


def test_a_file_is_compressed_whole_but_not_in_ranges(stranger):
    path = "/assets/play/game.js"
    small, large = (stranger.get(path, headers=each) for each in (GZIP, PLAIN))
    assert (coding(small), small.content) == ("gzip", large.content)
    tag = small.headers["ETag"]
    assert tag == f"W/{large.headers['ETag']}"
    same = stranger.get(path, headers={"If-None-Match": tag, **GZIP})
    assert (same.status_code, same.headers["ETag"]) == (304, tag)
    part = stranger.get(path, headers={"Range": "bytes=0-999", **GZIP})
    assert (part.status_code, coding(part), part.content) == (206, None, large.content[:1000])


@pytest.mark.parametrize("path", ["/v2/variants", "/v2/messages"])
def test_a_catalog_is_not_sent_again(make_app, stranger, path):
    tag = stranger.get(path, headers=GZIP).headers["ETag"]
    for replica in (stranger, connect(make_app())):
        same = replica.get(path, headers={"If-None-Match": f'"other", {tag}', **PLAIN})
        assert (same.status_code, same.headers["ETag"]) == (304, tag)
    assert stranger.get(path, headers={"If-None-Match": '"other"'}).status_code == 200


def test_a_catalogs_tag_follows_its_content(make_app, stranger):
    tag = stranger.get("/v2/variants").headers["ETag"]
    changed = connect(make_app(hints="fair")).get("/v2/variants", headers={"If-None-Match": tag})
    assert ok(changed)["hint_modes"] == ["fair"]
