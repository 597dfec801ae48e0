from tests.support.player import connect

ORIGIN = {"Origin": "https://cards.example"}


def test_a_preflight_needs_no_token(stranger):
    asked = "authorization, content-type, idempotency-key, if-match, if-none-match"
    headers = {
        **ORIGIN,
        "Access-Control-Request-Method": "POST",
        "Access-Control-Request-Headers": asked,
    }
    reply = stranger.options("/v2/games/x/moves", headers=headers)
    assert reply.is_success
    assert reply.headers["Access-Control-Allow-Headers"].lower() == asked
    assert "DELETE" in reply.headers["Access-Control-Allow-Methods"]


def test_errors_carry_the_headers_too(stranger):
    for path in ("/v2/variants", "/v2/games", "/nowhere"):
        headers = stranger.get(path, headers=ORIGIN).headers
        assert headers["Access-Control-Allow-Origin"] == "*"
        assert (
            headers["Access-Control-Expose-Headers"] == "ETag, Location, Retry-After, X-Request-ID"
        )


def test_a_list_of_origins_admits_only_those(make_app):
    client = connect(make_app(cors_origins="https://Cards.example/, http://localhost:5173"))

    def allowed(origin):
        return client.get("/v2/variants", headers={"Origin": origin}).headers.get(
            "Access-Control-Allow-Origin"
        )

    assert allowed("https://cards.example") == "https://cards.example"
    assert allowed("https://cards.example.evil.example") is allowed("https://cardsxexample") is None


def test_an_origin_written_with_its_default_port_matches(make_app):
    written = "https://a.example:443/, http://b.example:80, http://[::1]:80, https://c.example:80"
    client = connect(make_app(cors_origins=written))

    def is_allowed(origin):
        headers = client.get("/v2/variants", headers={"Origin": origin}).headers
        return headers.get("Access-Control-Allow-Origin") == origin

    for origin in ("https://a.example", "http://b.example", "http://[::1]", "https://c.example:80"):
        assert is_allowed(origin), origin
    assert not is_allowed("https://c.example")


def test_admin_routes_are_closed_to_other_origins(stranger):
    for path in ("/admin", "/admin/games", "/v2/admin/games"):
        assert "Access-Control-Allow-Origin" not in stranger.get(path, headers=ORIGIN).headers


def test_with_a_list_every_reply_varies_by_origin(make_app):
    client = connect(make_app(cors_origins="https://cards.example"))
    cached = {"If-None-Match": client.get("/v2/variants").headers["ETag"]}
    for headers in ({}, ORIGIN, {"Origin": "https://other.example"}, cached):
        for path in ("/v2/variants", "/v2/games"):
            assert client.get(path, headers=headers).headers["Vary"].count("Origin") == 1
