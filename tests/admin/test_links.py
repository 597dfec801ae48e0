"""Links to the pages, as they are bookmarked, and as they arrive in a message."""

import pytest

from tests.support.admin import csrf_token, signed_in
from tests.support.player import ADMIN_TOKEN, DRAW, connect, deal, ok


def test_a_bookmark_opens_its_page_after_signing_in(app, player):
    game = deal(player, seed=1, moves=[DRAW] * 2).replace("/v2", "/admin")
    owner = ok(player.get("/v2/players/me"))["id"]
    bookmarks = {
        "/admin": "/admin/games",
        "/admin/": "/admin/games",
        "/admin/login": "/admin/games",
        f"/admin/find?id={game[-24:]}": game,
    }
    for link in (
        f"/admin/games?variant=&status=playing&player_id={owner}&since=2020-01-01&until=",
        f"/admin/overview?player_id={owner}",
        "/admin/games.csv?limit=20",
        f"{game}?version=1",
        f"{game}/export",
    ):
        bookmarks[link] = link
    for link, opens in bookmarks.items():
        browser = connect(app)
        form = browser.get(link, follow_redirects=True).url
        typed = {"token": ADMIN_TOKEN, "csrf_token": csrf_token(browser)}
        reply = browser.post(form, data=typed, follow_redirects=True)
        assert (reply.status_code, reply.url.raw_path.decode()) == (200, opens)


def test_a_link_survives_a_message(app, player):
    game, browser = deal(player, seed=1, moves=[DRAW] * 2).replace("/v2", "/admin"), signed_in(app)
    step = f"{game}?version=1"
    links = [step + end for end in (".", "/", ").", "%22,", "&utm_source=mail", "?ref=chat")]
    for link in (*links, f"{game}/?version=1", f"{game}?ref=chat&Version=1"):
        pasted = {"id": f"It broke at http://localhost{link} just now"}
        for reply in (browser.get(link), browser.get("/admin/find", params=pasted)):
            page = browser.get(reply.headers["Location"]) if reply.is_redirect else reply
            assert 'max="2" value="1"' in page.text, link
    assert "Ignored in the link: stauts." in browser.get("/admin/games?stauts=won").text


@pytest.mark.both_databases
def test_find_opens_a_game_a_player_or_a_challenge(app, player):
    browser = signed_in(app)
    challenge = player.post("/v2/challenges", json={"variant": "sleeping-jacks"})
    owner = f"/v2/players/{ok(player.get('/v2/players/me'))['id']}"
    for path in (deal(player), owner, challenge.headers["Location"]):
        found = browser.get("/admin/find", params={"id": f' "{path[-24:].upper()}".'})
        assert found.headers["Location"] == path.replace("/v2", "/admin")
    for typed, status, cause in (("a" * 24, 404, "No game, player or"), ("abc", 422, "24 hex")):
        page = browser.get("/admin/find", params={"id": typed})
        assert page.status_code == status
        assert cause in page.text and f'value="{typed}"' in page.text
