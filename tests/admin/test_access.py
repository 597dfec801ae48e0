import pytest

from service.usecases.admin import SESSION_HOURS
from service.usecases.guesses import GUESS_WINDOW, MAX_GUESSES
from tests.support.admin import csrf_token, signed_in, submit, submit_token
from tests.support.levels import publish
from tests.support.player import ADMIN_TOKEN, connect, deal, problem, sign_in


@pytest.fixture
def admin_paths(app, admin, player):
    """Every admin route that can be read, for a real game."""
    game_id = deal(player, seed=1).split("/")[-1]
    player_id = player.get("/v2/players/me").json()["id"]
    challenge = player.post("/v2/challenges", json={"variant": "klondike"}).json()["id"]
    player.post(f"/v2/challenges/{challenge}/games")
    pack = publish(admin).removeprefix("/v2")
    paths = [
        rule.rule.replace("players/<id>", f"players/{player_id}")
        .replace("challenges/<id>", f"challenges/{challenge}")
        .replace("/packs/<id>", pack)
        .replace("<player_id>", player_id)
        .replace("<variant>", "klondike")
        .replace("<id>", game_id)
        for rule in app.url_map.iter_rules()
        if "/admin" in rule.rule and "GET" in rule.methods and "assets" not in rule.rule
    ]
    assert len(paths) > 12
    return [f"{path}?id={game_id}" if path.endswith("find") else path for path in paths]


def test_no_admin_route_opens_to_a_stranger_or_a_player(admin_paths, stranger, player):
    for client in (stranger, player):
        for path in admin_paths:
            reply = client.get(path, headers={"Origin": "https://example.com"})
            assert "Access-Control-Allow-Origin" not in reply.headers
            if path.startswith("/v2/"):
                assert problem(reply) == (401, "unauthorized")
            elif path != "/admin/login":
                assert reply.status_code == 302
                assert client.get(path, follow_redirects=True).url.path == "/admin/login"


def test_every_admin_route_opens_to_an_admin_on_any_worker(make_app, app, admin, admin_paths):
    browser = connect(make_app())
    browser.cookies = signed_in(app).cookies
    for path in admin_paths:
        if path.startswith("/v2/"):
            assert (admin.get(path).status_code, browser.get(path).status_code) == (200, 401)
        else:
            reply = browser.get(path, follow_redirects=True)
            assert (reply.status_code, "login" in reply.url.path) == (200, "login" in path)
            assert reply.headers["Content-Security-Policy"].startswith("default-src 'none'")
            assert reply.headers["Cache-Control"] == "no-store"


def test_without_a_token_there_is_no_admin(make_app, admin_paths):
    client = sign_in(make_app(admin_token=""), ADMIN_TOKEN)
    assert {problem(client.get(path)) for path in admin_paths} == {(404, "not_found")}


def test_the_admin_token_is_no_players_token(admin, player):
    assert problem(admin.get(deal(player))) == (401, "unauthorized")


def test_the_cookie_is_guarded_and_ends_with_its_token(make_app, stranger):
    cookie = submit_token(stranger, f" {ADMIN_TOKEN}\n").headers["Set-Cookie"]
    assert all(part in cookie for part in ("HttpOnly", "SameSite=Lax", "Path=/admin"))
    assert ADMIN_TOKEN not in cookie and "Secure" not in cookie
    stranger.cookies.clear()
    assert "Secure" in stranger.get("https://localhost/admin/login").headers["Set-Cookie"]

    client = connect(make_app(admin_token="another-token-entirely"))
    client.cookies = signed_in(make_app()).cookies
    assert client.get("/admin/games").status_code == 302


def test_forms_need_their_own_csrf_token(app, stranger):
    for forged in ({}, {"csrf_token": csrf_token(connect(app))}):
        reply = stranger.post("/admin/login", data={"token": ADMIN_TOKEN, **forged})
        assert (reply.status_code, stranger.get("/admin/games").status_code) == (400, 302)
    client = signed_in(app)
    assert client.post("/admin/logout").status_code == 400
    client.post("/admin/logout", data={"csrf_token": csrf_token(client, "/admin/games")})
    assert client.get("/admin/games").status_code == 302


def copy_of(browser, app):
    client = connect(app)
    client.cookies = browser.cookies
    return client


@pytest.mark.both_databases
def test_signing_out_ends_that_session_on_every_worker(make_app, app):
    browser, colleague = signed_in(app), signed_in(app)
    copies = [copy_of(browser, make_app())]
    submit_token(browser, ADMIN_TOKEN)  # As a second tab would.
    copies.append(copy_of(browser, make_app()))
    assert copies[1].get("/admin/games").status_code == 200
    assert submit(browser, "/admin/logout").status_code == 303
    assert [each.get("/admin/games").status_code for each in (*copies, browser)] == [302] * 3
    assert colleague.get("/admin/games").status_code == 200


@pytest.mark.both_databases
def test_a_session_expires_and_is_swept_away(app, wait, run_sql):
    browser = signed_in(app)
    wait(SESSION_HOURS * 3600 - 1)
    assert browser.get("/admin/games").status_code == 200
    wait(2)
    assert browser.get("/admin/games").status_code == 302
    signed_in(app)
    assert len(run_sql("SELECT * FROM admin_sessions")) == 1


def test_a_form_from_before_another_tabs_sign_in_is_handed_back(app, admin):
    browser, page = signed_in(app), "/admin/dailies/klondike"
    before = admin.get(f"/v2{page}").json()
    form = {"csrf_token": csrf_token(connect(app)), "next": page, "difficulty": "hard"}
    assert browser.post(page, data=form).status_code == 400
    reply = browser.post(page, data=form, headers={"Origin": "http://localhost"})
    shown, again = (browser.get(reply.headers["Location"]).text for _ in range(2))
    for kept in ("Not done", "<option selected>hard"):
        assert kept in shown and kept not in again
    assert admin.get(f"/v2{page}").json() == before


def test_two_tabs_keep_their_own_links_and_their_forms(stranger):
    wanted = ["/admin/games?status=won&variant=klondike", f"/admin/games/{'a' * 24}?version=3"]
    forms = [stranger.get(link).headers["Location"] for link in wanted]
    oldest = {"csrf_token": csrf_token(stranger)}
    for link, form in zip(wanted, forms, strict=True):
        assert stranger.post(form, data={"token": "mistyped", **oldest}).status_code == 401
        assert (
            stranger.post(form, data={"token": ADMIN_TOKEN, **oldest}).headers["Location"] == link
        )
    assert stranger.get(forms[0]).headers["Location"] == wanted[0]
    for _ in wanted:
        assert stranger.post("/admin/logout", data=oldest).status_code == 303
        assert stranger.get("/admin/games").status_code == 302


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Origin": "http://localhost"}, 303),
        ({"Sec-Fetch-Site": "same-origin"}, 303),
        ({"Origin": "http://other.localhost", "Sec-Fetch-Site": "same-site"}, 400),
    ],
)
def test_a_tab_older_than_the_cookie_signs_out_and_another_site_cannot(app, headers, status):
    browser, stale = signed_in(app), {"csrf_token": csrf_token(connect(app))}
    reply = browser.post("/admin/logout", data=stale, headers=headers)
    assert (reply.status_code, "still signed in" in reply.text) == (status, status == 400)
    assert browser.get("/admin/games").is_success == (status == 400)


def test_signing_in_leads_only_to_an_admin_page(stranger):
    for link in ("//localhost:1/admin/", "http://localhost:1/admin/", "/admin/../v2", "/admin/\n1"):
        form = {"token": ADMIN_TOKEN, "csrf_token": csrf_token(stranger)}
        reply = stranger.post("/admin/login", params={"next": link}, data=form)
        assert reply.headers["Location"] == "/admin/games"


@pytest.mark.both_databases
def test_guesses_are_counted_across_workers_and_doors(make_app, app, admin, stranger, run_sql):
    already_in = signed_in(app)
    for guess in range(MAX_GUESSES // 2):
        assert submit_token(stranger, "wröng").status_code == 401
        assert sign_in(make_app(), f"guess{guess}").get("/v2/admin/stats").status_code == 401
    refused = submit_token(stranger, ADMIN_TOKEN)
    assert (refused.status_code, 0 < int(refused.headers["Retry-After"]) <= 300) == (429, True)
    assert problem(admin.get("/v2/admin/stats")) == (429, "rate_limited")
    assert already_in.get("/admin/games").status_code == 200

    run_sql(f"UPDATE guesses SET at = at - {GUESS_WINDOW}")
    assert submit_token(stranger, ADMIN_TOKEN).status_code == 303
