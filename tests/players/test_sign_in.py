import signal
import time
import urllib.request
from concurrent.futures import ThreadPoolExecutor

import jwt
import pytest
from cryptography.hazmat.primitives.asymmetric import ec, rsa

from service import oidc
from tests.support.commands import games
from tests.support.player import DRAW, all_pages, connect, deal, ok, problem, sign_in
from tests.support.processes import free_port
from tests.support.provider import CLIENT_ID, Provider, Signer

ME = "/v2/players/me"
on_sqlite = pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)


@pytest.fixture(scope="module")
def provider():
    with Provider() as running:
        yield running


@pytest.fixture(scope="module")
def signer():
    with Signer() as running:
        yield running


@pytest.fixture
def trusting(make_app):
    return lambda issuer: make_app(oidc_issuer=issuer, oidc_audiences=f"another, {CLIENT_ID}")


@pytest.fixture
def app(trusting, provider):
    return trusting(f"{provider.url}/")


def exchange(client, id_token):
    return client.post("/v2/tokens", json={"id_token": id_token})


def test_a_guest_keeps_their_games_and_finds_them_on_any_device(app, provider, player, stranger):
    path, guest = deal(player), ok(player.get(ME))
    assert ok(exchange(player, provider.id_token("one")))["player_id"] == guest["id"]
    assert ok(player.get(ME)) == guest | {"signed_in": True}

    # A known identity is never merged with another guest, nor replaced by a second one.
    other_guest = sign_in(app)
    assert ok(exchange(other_guest, provider.id_token("one")))["player_id"] == guest["id"]
    assert ok(other_guest.get(ME))["signed_in"] is False
    assert ok(exchange(player, provider.id_token("two")))["player_id"] != guest["id"]

    # With an identity, even the last token may go.
    for token in reversed(list(all_pages(player, f"{ME}/tokens"))):
        assert player.delete(f"{ME}/tokens/{token['id']}").status_code == 204
    assert problem(exchange(player, provider.id_token("three"))) == (401, "unauthorized")
    back = sign_in(app, ok(exchange(player, f" {provider.id_token('one')}\n"))["token"])
    assert ok(back.get(path))["version"] == 0


def test_only_the_issuer_and_subject_are_stored_and_exported(
    trusting, provider, player, database_url, make_app, tmp_path
):
    provider.client.put("/users/mailed", json={"email": "owl@example.com"})
    id_token = provider.id_token("mailed")
    assert jwt.decode(id_token, options={"verify_signature": False})["email"]
    player_id = ok(exchange(player, id_token))["player_id"]
    exported, moved = games(database_url, "export").stdout, f"sqlite:///{tmp_path}/moved.db"
    assert "example.com" not in exported
    games(moved, "import", stdin=exported)
    other = make_app(database_url=moved, oidc_issuer=provider.url, oidc_audiences=CLIENT_ID)
    assert ok(exchange(connect(other), id_token))["player_id"] == player_id


@pytest.mark.parametrize("as_guests", [False, True])
def test_racing_first_sign_ins_make_one_player(trusting, provider, run_sql, as_guests):
    replicas = [trusting(provider.url) for _ in range(2)]
    clients = [(sign_in if as_guests else connect)(replica) for replica in replicas * 4]
    with ThreadPoolExecutor(8) as pool:
        for subject in "abcde":
            replies = pool.map(exchange, clients, [provider.id_token(subject)] * 8)
            assert len({ok(reply)["player_id"] for reply in replies}) == 1
    assert run_sql("SELECT count(*) FROM identities") == [(5,)]
    assert as_guests or run_sql("SELECT count(*) FROM players") == [(5,)]


@on_sqlite
def test_a_bad_id_token_is_refused_with_its_cause(provider, stranger, make_app, run_sql):
    real = provider.id_token("one")
    claims = jwt.decode(real, options={"verify_signature": False})
    published = provider.client.get("/jwks").json()["keys"][0]
    header, own_key = {"kid": published["kid"]}, rsa.generate_private_key(65537, 2048)
    forged = {
        "Audience": provider.id_token("one", "someone-elses-app"),
        "Signature": jwt.encode(claims, own_key, "RS256", header),
        "provider's keys": jwt.encode(claims, own_key, "RS256", {"kid": "unknown"}),
        "public-key": jwt.encode(claims, published["n"], "HS256", header),
        "algorithm": jwt.encode(claims, None, "none"),
        "segments": "not a token",
    }
    for cause, id_token in forged.items():
        reply = exchange(stranger, id_token)
        assert (reply.status_code, cause in reply.json()["detail"]) == (401, True), reply.text
        assert reply.json()["reason"] == reply.json()["messages"][0]["key"][5:] == "bad_id_token"
    assert "no sign-in provider" in exchange(connect(make_app()), real).json()["detail"]
    assert run_sql("SELECT * FROM players") == []


@on_sqlite
def test_the_same_key_under_another_issuer_is_refused(trusting, provider):
    # As with Firebase, whose projects share their keys. This provider answers to both names.
    stranger = connect(trusting(provider.url.replace("127.0.0.1", "localhost")))
    assert "another issuer" in exchange(stranger, provider.id_token("one")).json()["detail"]


@on_sqlite
def test_an_issuer_has_only_its_own_audiences(make_app, signer):
    with Signer() as other:
        app = make_app(oidc_issuer=f"{signer.url}, {other.url}", oidc_audiences="app, web ; b;")
        tokens = [each.id_token(aud=aud) for each in (signer, other) for aud in ("app", "web", "b")]
        statuses = [exchange(connect(app), token).status_code for token in tokens]
    assert statuses == [201, 201, 401, 401, 401, 201]


@on_sqlite
def test_proxies_come_from_the_environment_alone(trusting, signer, monkeypatch):
    monkeypatch.setattr(urllib.request, "_opener", None)
    monkeypatch.setattr(urllib.request, "getproxies", lambda: pytest.fail("it asked the system"))
    ok(exchange(connect(trusting(signer.url)), signer.id_token()))
    monkeypatch.setenv("http_proxy", f"http://127.0.0.1:{free_port()}")
    monkeypatch.setenv("no_proxy", "example.com")
    assert exchange(connect(trusting(signer.url)), signer.id_token()).status_code == 503


@on_sqlite
def test_the_id_tokens_that_providers_really_give_are_accepted(trusting, signer):
    stranger = connect(trusting(signer.url))
    for differences in (
        *({"alg": alg} for alg in ("RS256", "RS384", "RS512", "PS256", "PS384", "PS512")),
        {"header": {"kid": "RS256 only", "typ": None}},
        {"nbf": int(time.time()) + 30},
        {"azp": "the-android-app"},
        {"aud": [CLIENT_ID], "azp": "the-android-app"},
        {"aud": [CLIENT_ID, "an-api"], "azp": CLIENT_ID},
        {"aud": [CLIENT_ID, "an-api"]},
        {"typ": "ID", "firebase": "a claim of the provider's own"},
    ):
        assert exchange(stranger, signer.id_token(**differences)).status_code == 201, differences


@on_sqlite
def test_other_tokens_with_the_providers_signature_are_refused(trusting, signer):
    stranger, now = connect(trusting(signer.url)), int(time.time())
    for cause, differences in (
        ("expired", {"exp": now - 1}),
        ("not yet valid", {"nbf": now + 300}),
        ("algorithm", {"alg": "PS256", "header": {"kid": "RS256 only"}}),
        ("another kind", {"header": {"typ": "at+jwt"}}),
        ("another kind", {"header": {"typ": "application/AT+JWT"}}),
        ("another kind", {"header": {"typ": "logout+jwt"}}),
        ("another kind", {"events": {"http://schemas.openid.net/event/backchannel-logout": {}}}),
        ("another kind", {"typ": "Bearer"}),
        ("another client", {"aud": [CLIENT_ID, "theirs"], "azp": "theirs"}),
    ):
        reply = exchange(stranger, signer.id_token(**differences))
        assert (reply.status_code, cause in reply.text) == (401, True), (differences, reply.text)
    other_type = jwt.encode({}, ec.generate_private_key(ec.SECP256R1()), "ES256", {"kid": "any"})
    assert problem(exchange(stranger, other_type)) == (401, "unauthorized")


def test_an_anonymous_user_is_not_signed_in_until_they_sign_in_for_real(
    trusting, signer, make_app, database_url, run_sql, tmp_path
):
    def signed_in_by(method):
        id_token = signer.id_token(firebase={"sign_in_provider": method})
        return sign_in(app, ok(exchange(connect(app), id_token))["token"])

    app = trusting(signer.url)
    wanted = {"variant": "sleeping-jacks", "signed_in_only": True}
    enter = sign_in(app).post("/v2/challenges", json=wanted).headers["Location"] + "/games"
    first = signed_in_by("anonymous")
    assert problem(first.post(enter)) == (403, "sign_in_required")

    run_sql("UPDATE identities SET is_anonymous = NULL")  # As the release of schema 0007 left them.
    assert ok(first.get(ME))["signed_in"] is True
    assert ok(signed_in_by("anonymous").get(ME)) == ok(first.get(ME)) | {"signed_in": False}

    moved = f"sqlite:///{tmp_path}/moved.db"
    games(moved, "import", stdin=games(database_url, "export").stdout)
    there = sign_in(make_app(database_url=moved), first.token)
    assert problem(there.post(enter)) == (403, "sign_in_required")

    signed_in_by("google.com")
    assert ok(signed_in_by("anonymous").get(ME))["signed_in"] is True
    assert first.post(enter).status_code == 201


@on_sqlite
def test_keys_are_cached_and_follow_rotation_and_an_outage_is_503(trusting, monkeypatch, caplog):
    with Provider() as provider:
        app = trusting(provider.url)
        player, old = sign_in(app), provider.id_token("one")
        ok(exchange(player, old))
        provider.kill()
        assert problem(exchange(connect(trusting(provider.url)), old)) == (503, "unavailable")
        assert "Connection refused" in caplog.text
        ok(exchange(player, old))

        new = provider.start().id_token("one")
        ok(exchange(player, new))
        assert problem(exchange(player, old)) == (401, "unauthorized")

        monkeypatch.setattr(oidc, "_KEYS_SECONDS", 0)
        provider.process.send_signal(signal.SIGSTOP)
        path = deal(player)
        with ThreadPoolExecutor() as pool:
            waiting = pool.submit(exchange, player, new)
            assert ok(player.post(f"{path}/moves", json=DRAW))["version"] == 1
        assert problem(waiting.result()) == (503, "unavailable")
