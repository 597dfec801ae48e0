"""Signing out, or revoking a device, leaves it no way back in."""

import secrets
import time

import pytest

from tests.support.commands import games
from tests.support.player import all_pages, connect, ok, problem, sign_in
from tests.support.provider import CLIENT_ID, Signer

ME = "/v2/players/me"
ANONYMOUS = {"sub": "nobody", "firebase": {"sign_in_provider": "anonymous"}}


@pytest.fixture(scope="module")
def signer():
    with Signer() as running:
        yield running


@pytest.fixture
def app(make_app, signer):
    return make_app(oidc_issuer=signer.url, oidc_audiences=CLIENT_ID, rate_limit="off")


@pytest.fixture
def fresh(signer):
    def body(**claims):
        usual = {"iat": int(time.time()), "jti": secrets.token_hex()}
        return {"id_token": signer.id_token(**usual | claims)}

    return body


@pytest.fixture
def enter(app):
    def device(body, bearer=None, **more):
        reply = (bearer or connect(app)).post("/v2/tokens", json=body | more)
        return sign_in(app, ok(reply)["token"])

    return device


def sign_out(device, by=None):
    (own,) = (each for each in all_pages(device, f"{ME}/tokens") if each["current"])
    return (by or device).delete(f"{ME}/tokens/{own['id']}").status_code


def are_in(*devices):
    return [each.get(ME).is_success for each in devices]


def id_of(device):
    return ok(device.get(ME))["id"]


def is_refused(app, body):
    return connect(app).post("/v2/tokens", json=body).json().get("reason") == "bad_id_token"


def code_of(device):
    return {"link_code": ok(device.post(f"{ME}/link-codes"))["code"]}


def forget_sessions(run_sql):
    """As the release of schema 0011 stored them."""
    run_sql("UPDATE tokens SET session_id = NULL")
    run_sql("UPDATE identities SET sign_ins = NULL")


@pytest.mark.parametrize("is_revoked", [False, True])
@pytest.mark.parametrize("has_account", [False, True])
def test_a_device_loses_its_guest_token_and_id_token(app, enter, fresh, has_account, is_revoked):
    laptop = enter(fresh()) if has_account else None
    guest, body = sign_in(app), fresh()
    tablet = enter(code_of(guest))
    lost, phone = (enter(body, guest, merge_guest=True) for _ in range(2))
    laptop = laptop or enter(fresh())
    assert {id_of(each) for each in (guest, lost, phone, tablet)} == {id_of(laptop)}

    assert sign_out(phone, laptop if is_revoked else None) == 204
    assert are_in(guest, lost, phone, tablet, laptop) == [False, False, False, True, True]
    assert is_refused(app, body)
    assert is_refused(app, {"id_token": body["id_token"] + "=="})  # The same signature.
    assert id_of(enter(fresh())) == id_of(laptop)


def test_an_id_token_that_was_added_as_an_identity_is_revoked_too(app, player, fresh):
    body = fresh()
    ok(player.post(f"{ME}/identities", json=body))
    assert sign_out(player) == 204
    assert is_refused(app, body)


def test_a_device_may_throw_its_old_token_away(app, player, enter, fresh):
    guest = sign_in(app)
    phone = enter(code_of(player), guest, merge_guest=True)
    assert (sign_out(guest), sign_out(player), sign_out(phone)) == (204, 204, 409)

    body = fresh()
    renewed = enter(body, phone)
    assert sign_out(phone, renewed) == 204
    assert id_of(enter(body)) == id_of(renewed)


def test_a_guests_last_session_is_not_revoked(app, player, enter):
    guest = sign_in(app)
    phone = enter(code_of(player), guest, merge_guest=True)
    assert sign_out(player) == 204
    assert sign_out(phone) == 409
    assert are_in(guest, phone) == [True, True]


@pytest.mark.parametrize("joins", ["an account", "a new identity", "a guest"])
def test_an_anonymous_identity_leaves_with_its_device(player, enter, fresh, joins):
    if joins == "an account":
        enter(fresh(), player)
    first, second = (enter(fresh(**ANONYMOUS)) for _ in range(2))
    phone = enter(code_of(player) if joins == "a guest" else fresh(), first, merge_guest=True)
    account = id_of(phone)
    assert id_of(second) == account
    assert sign_out(phone) == 204
    assert are_in(first, second, player) == [False, False, True]
    assert id_of(enter(fresh(**ANONYMOUS))) != account


def test_an_anonymous_identity_stays_for_another_device_or_as_the_only_way_in(enter, fresh):
    phone = enter(fresh(**ANONYMOUS))
    own = id_of(phone)
    assert sign_out(phone) == 204
    phone = enter(fresh(**ANONYMOUS))
    assert id_of(phone) == own

    enter(fresh(), phone, merge_guest=True)
    assert sign_out(enter(fresh())) == 204
    assert id_of(enter(fresh(**ANONYMOUS))) == own


@pytest.mark.both_databases
def test_a_sign_in_from_before_sessions_is_ended_too(app, enter, fresh, run_sql, wait):
    body = fresh(iat=int(time.time()) - 60)
    laptop, guest = enter(fresh()), enter(fresh(**ANONYMOUS))
    tablet = enter(fresh())
    phone = enter(body, guest, merge_guest=True)
    forget_sessions(run_sql)
    wait(86_400)
    assert are_in(tablet) == [True]
    assert sign_out(phone) == 204
    assert are_in(guest, phone, tablet, laptop) == [False, False, True, True]
    assert is_refused(app, body)
    later = int(time.time()) + 1
    assert id_of(enter(fresh(iat=later, **ANONYMOUS))) != id_of(laptop)
    assert id_of(enter(fresh(iat=later))) == id_of(laptop)


@pytest.mark.both_databases
def test_sessions_are_exported_imported_and_verified(
    app, player, enter, fresh, signer, make_app, database_url, run_sql, tmp_path
):
    revoked = fresh()
    phone = enter(fresh(), player)
    sign_out(enter(revoked))
    own = ok(phone.get(f"{ME}/export"))
    (session,) = {token["session_id"] for token in own["tokens"]}
    shown = own["identities"][0]["sign_ins"]
    assert [(it["session_id"] == session, it["revoked"]) for it in shown] == [(1, 0), (0, 1)]

    exported, moved = games(database_url, "export").stdout, f"sqlite:///{tmp_path}/moved.db"
    damaged = exported.replace("[[", "[1,[")
    assert "sign_ins: Must be" in games(moved, "import", stdin=damaged).output
    games(moved, "import", stdin=exported)
    there = make_app(database_url=moved, oidc_issuer=signer.url, oidc_audiences=CLIENT_ID)
    assert is_refused(there, revoked)
    assert sign_out(sign_in(there, phone.token)) == 204
    assert problem(sign_in(there, player.token).get(ME)) == (401, "unauthorized")

    assert games(database_url, "verify").exit_code == 0
    run_sql("UPDATE identities SET sign_ins = '[1]'")
    assert "cannot be read" in games(database_url, "verify").stdout
