"""Links to the pages, as they are bookmarked, and as they arrive in a message."""

from tests.support.admin import csrf_token
from tests.support.player import ADMIN_TOKEN, DRAW, connect, deal, ok


def test_a_bookmark_opens_its_page_after_signing_in(app, player):
    game = deal(player, seed=1, moves=[DRAW] * 2).replace("/v1", "/admin")
    owner = ok(player.get("/v1/players/me"))["id"]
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
