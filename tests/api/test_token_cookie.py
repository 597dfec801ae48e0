"""The cookie that holds a copy of the play page's token."""

import pytest

ROUTE, ORIGIN = "/device/token", "https://play.example.com"


@pytest.fixture
def call(app):
    browser = app.test_client(use_cookies=False)
    return lambda method, path=ROUTE, **headers: browser.open(
        path, method=method, headers={"Origin": ORIGIN, **headers}
    )


@pytest.fixture
def cookie(call, player):
    return call("PUT", Authorization=f"Bearer {player.token}").headers["Set-Cookie"]


def test_it_is_guarded_lasts_and_gives_the_token_back(call, cookie, player):
    pair, *attributes = cookie.split("; ")
    assert pair.startswith("__Host-")
    assert {"Secure", "HttpOnly", "SameSite=Strict", "Path=/", "Max-Age=34560000"} < {*attributes}
    reply = call("POST", Cookie=pair)
    assert (reply.json, reply.headers["Cache-Control"]) == ({"token": player.token}, "no-store")
    assert call("GET", "/v2/players/me", Cookie=pair).status_code == 401
    cleared = call("DELETE").headers["Set-Cookie"]
    assert cleared.startswith(pair.split("=")[0] + "=;") and "Secure" in cleared


def test_over_plain_http_it_takes_the_routes_own_path(call):
    cookie = call("PUT", Origin="http://localhost:8000", Authorization="Bearer a")
    assert not any(part in cookie.headers["Set-Cookie"] for part in ("Secure", "Path", "__Host-"))


@pytest.mark.parametrize("other", ["https://blog.example.com", f"{ORIGIN}:8443", "null"])
def test_no_other_origin_can_use_it(call, cookie, other):
    sent = {"Origin": other, "Cookie": cookie.split(";")[0], "Authorization": "Bearer a"}
    assert call("POST", **sent).json == {"token": None}
    for method in ("POST", "PUT", "DELETE"):
        reply = call(method, **sent, **{"Sec-Fetch-Site": "same-site"})
        assert (reply.status_code, reply.headers.get("Set-Cookie")) == (400, None)
        assert "Access-Control-Allow-Credentials" not in reply.headers
