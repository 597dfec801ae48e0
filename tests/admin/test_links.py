"""Links to the pages, as they are bookmarked, and as they arrive in a message."""

from tests.support.admin import csrf_token, signed_in
from tests.support.player import ADMIN_TOKEN, DRAW, connect, deal, ok, problem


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


def test_an_error_is_a_page_in_a_browser_and_json_in_the_api(app, admin, stranger):
    browser, game = signed_in(app), f"/admin/games/{'a' * 24}"
    for method, link, status, cause in (
        ("GET", "/admin/gmaes", 404, "no such page"),
        ("GET", f"{game}/no/such", 404, "no such page"),
        ("GET", "/admin//games", 404, "no such page"),
        ("GET", "/admin/assets/none.css", 404, "no such page"),
        ("POST", "/admin/%00", 404, "no such page"),
        ("GET", "/admin/logout", 405, "nothing was changed"),
        ("DELETE", "/admin", 404, "no such page"),
        ("POST", game, 405, "nothing was changed"),
        ("GET", "/admin/dailies/klondyke", 404, "klondike"),
        ("GET", "/admin/challenges?before=x", 422, "Start from the first page"),
        ("GET", "/admin/players?name=a&limit=0", 422, "Limit"),
        ("GET", f"/admin/players?name={'a' * 65}", 422, "at most 64"),
        ("GET", "/admin/players?name=%00%E2%80%8B", 422, "can be seen"),
    ):
        page = browser.request(method, link)
        assert (page.status_code, cause in page.text) == (status, True), link
        assert page.headers["Content-Type"].startswith("text/html"), link
        assert "Content-Security-Policy" in page.headers
        assert "Sign out" in page.text or "assets" in link
    for link in ("/admin/find", "/admin/new-event/spider", "/admin/login"):
        page = browser.post(link, data={"id": "a" * 2**21})
        assert (page.status_code, "too much text" in page.text) == (413, True)
    page = stranger.get("/admin/gmaes")
    assert (page.status_code, "<h1>" in page.text, "Sign out" in page.text) == (404, True, False)
    for path in ("/v2/admin/gmaes", "/administrator"):
        assert problem(admin.get(path, headers={"Accept": "text/html"})) == (404, "not_found")
