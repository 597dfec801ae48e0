"""A player's page, and deleting a player from it."""

import pytest

from tests.support.admin import csrf_token, rows_of, signed_in, submit, there_and_back
from tests.support.player import DRAW, deal, ok, play, problem, sign_in

NAME = '<img src="x"> & é'


@pytest.fixture
def page(player):
    return f"/admin/players/{ok(player.patch('/v2/players/me', json={'name': NAME}))['id']}"


@pytest.mark.both_databases
def test_the_page_has_their_record_and_only_their_games(app, player, page):
    paths = [deal(player) for _ in range(5)]
    for path in paths[:2]:
        play(player, path, [DRAW])
    deal(sign_in(app))
    browser = signed_in(app)
    record = ["Klondike: draw 3, scoring standard", "2", "0", "0", "0", "0", "0", "", "", ""]
    assert rows_of(browser.get(page), "records") == [record]
    assert there_and_back(browser, f"{page}?limit=2", "games") == [p[-24:] for p in paths[::-1]]


def test_an_offline_game_is_listed_once_it_is_played_and_marked(app, player, page):
    browser, offline, online = signed_in(app), deal(player, offline=True), deal(player)
    play(player, offline, [DRAW])
    deal(player, offline=True)
    assert len(rows_of(browser.get("/admin/games?include_unplayed=true"), "games")) == 3
    for link in (page, "/admin/games"):
        statuses = [row[2] for row in rows_of(browser.get(link), "games")]
        assert statuses == ["playing", "playing offline"]
    lines = browser.get("/admin/games.csv").text.splitlines()
    assert [line.split(",")[-2] for line in lines] == ['"offline"', "False", "True"]
    for path in (offline, online):
        text = browser.get(path.replace("/v2", "/admin")).text
        assert (">offline<" in text, "chosen by the server<" in text) == (path == offline, True)


def test_an_export_is_what_the_player_would_get(app, admin, player, page):
    play(player, deal(player), [DRAW])
    deal(sign_in(app))
    browser, own = signed_in(app), ok(player.get("/v2/players/me/export"))
    assert f'href="{page}/export"' in browser.get(page).text
    download = browser.get(f"{page}/export")
    assert download.headers["Content-Disposition"].endswith(f"player-{page[-24:]}.json")
    for token in own["tokens"]:
        token["current"] = False
    assert download.json() == ok(admin.get(f"/v2{page}/export")) == own
    assert problem(admin.get(f"/v2/admin/players/{'0' * 24}/export")) == (404, "not_found")


@pytest.mark.both_databases
def test_a_name_stays_text_and_can_be_cleared(app, player, page):
    browser = signed_in(app)
    challenge = player.post("/v2/challenges", json={"variant": "sleeping-jacks"})
    ok(player.post(f"{challenge.headers['Location']}/games"))
    for link in (page, f"{page}/delete", f"/admin/challenges/{ok(challenge)['id']}"):
        text = browser.get(link).text
        assert "&lt;img src=&#34;x&#34;&gt; &amp; é" in text and "<img" not in text
    assert submit(browser, f"{page}/clear-name").headers["Location"] == page
    assert ok(player.get("/v2/players/me"))["name"] is None


@pytest.mark.both_databases
def test_only_a_confirmed_deletion_deletes(app, player, stranger, page):
    own, other, browser = [deal(player), deal(player)], sign_in(app), signed_in(app)
    kept, link = deal(other), f"{page}/delete"
    assert "<b>2 games</b>" in browser.get(link).text
    for forged in ({}, {"csrf_token": csrf_token(stranger)}):
        assert browser.post(link, data=forged).status_code == 400
    assert submit(stranger, link, next=link).status_code == 401
    assert [player.get(path).status_code for path in own] == [200, 200]

    after = browser.get(submit(browser, link).headers["Location"])
    assert f"Deleted player {page[-24:]} and 2 games." in after.text
    assert [row[0] for row in rows_of(after, "games")] == [kept[-24:]]
    assert problem(player.get("/v2/players/me")) == (401, "unauthorized")
    for gone in (browser.get(page), submit(browser, link)):
        assert (gone.status_code, "No player has the id" in gone.text) == (404, True)
