"""The play page after the browser has erased its storage, as Safari does."""

from werkzeug.middleware.http_proxy import ProxyMiddleware
from werkzeug.wrappers import Response

from tests.support.player import DRAW, ok, sign_in
from tests.support.processes import ServerThread, wait_until


def in_cookie(visitor):
    return [cookie["value"] for cookie in visitor.page.context.cookies()]


def in_storage(visitor):
    return visitor.page.evaluate("JSON.parse(localStorage['solitaire.token'] ?? null)")


def test_a_guest_gets_their_game_back_also_under_a_path_prefix(arrive, live_server):
    targets = {"/cards/": {"target": live_server.url, "remove_prefix": True}}
    with ServerThread(ProxyMiddleware(Response(status=404), targets), threaded=True) as proxy:
        visitor = arrive(is_new=True)
        page = visitor.page
        page.add_init_script("navigator.storage.persist = async () => (window.asked = true)")
        page.goto(f"{proxy.url}/cards/")
        visitor.settle()
        visitor.play(DRAW)
        token = in_storage(visitor)
        wait_until(lambda: in_cookie(visitor) == [token])
        assert page.evaluate("[asked, document.cookie]") == [True, ""]
        assert page.context.cookies()[0]["path"] == "/cards/device"

        page.evaluate("localStorage.clear()")
        page.route("**/device/token", lambda route: route.abort(), times=1)
        page.goto(f"{proxy.url}/cards/")
        visitor.holds("waste", 3)
        assert in_storage(visitor) == token


def test_the_cookie_follows_a_link_a_revoking_and_a_deletion(arrive, live_server):
    visitor, other = arrive().deal(), sign_in(live_server.url)
    wait_until(lambda: in_cookie(visitor) == [visitor.api.token])
    visitor.press("Menu", "My account")
    code = ok(other.post("/v2/players/me/link-codes"))["code"]
    visitor.page.get_by_label("A code from your other device").fill(code)
    visitor.press("Link")
    visitor.page.wait_for_url("**/games")
    linked = in_storage(visitor)
    wait_until(lambda: in_cookie(visitor) == [linked] != [visitor.api.token])

    tokens = ok(other.get("/v2/players/me/tokens"))["items"]
    (revoked,) = (each["id"] for each in tokens if not each["current"])
    assert other.delete(f"/v2/players/me/tokens/{revoked}").status_code == 204
    visitor.page.reload()
    visitor.press("Start afresh")
    visitor.settle()
    wait_until(lambda: in_cookie(visitor) == [in_storage(visitor)] != [linked])

    visitor.press("Menu", "My account", "Delete everything", "Delete")
    visitor.sees("Everything is deleted")
    assert in_cookie(visitor) == []
