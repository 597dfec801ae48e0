import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import httpx
import pytest

from service.storage import games as stored_games
from service.usecases import moves, players
from tests.support.commands import games
from tests.support.player import (
    DRAW,
    all_pages,
    connect,
    deal,
    ok,
    play,
    problem,
    sign_in,
    winning_moves,
)
from tests.support.processes import Server, wait_until
from tests.support.provider import CLIENT_ID, Signer

ME, JACKS = "/v2/players/me", "sleeping-jacks"
AUDIENCES = f"{CLIENT_ID};{CLIENT_ID}"
IDENTITIES = f"{ME}/identities"


@pytest.fixture(scope="module")
def signers():
    with Signer() as first, Signer() as second:
        yield first, second


@pytest.fixture
def app(make_app, signers):
    issuers = ", ".join(each.url for each in signers)
    return make_app(
        rate_limit="off", search_seconds=20, oidc_issuer=issuers, oidc_audiences=AUDIENCES
    )


def id_of(client):
    return ok(client.get(ME))["id"]


def merging_into(account):
    return {"link_code": ok(account.post(f"{ME}/link-codes"))["code"], "merge_guest": True}


def require_sound(database_url):
    verified = games(database_url, "verify")
    assert verified.exit_code == 0, verified.stdout


@pytest.mark.both_databases
def test_a_player_signs_in_with_any_of_their_identities(app, signers, player, stranger, run_sql):
    first, second = ({"id_token": each.id_token()} for each in signers)
    ok(player.post(IDENTITIES, json=first))
    (earlier,) = all_pages(player, IDENTITIES)
    added = ok(player.post(IDENTITIES, json=second))
    assert list(all_pages(player, IDENTITIES, limit=1)) == [earlier, added]
    for body in (first, second):
        assert ok(stranger.post("/v2/tokens", json=body))["player_id"] == id_of(player)
        assert problem(sign_in(app).post(IDENTITIES, json=body)) == (409, "identity_taken")
    for identity, signed_in in ((earlier, True), (added, False)):
        assert player.delete(f"{IDENTITIES}/{identity['id']}").status_code == 204
        assert ok(player.get(ME))["signed_in"] is signed_in
    assert ok(stranger.post("/v2/tokens", json=first))["player_id"] != id_of(player)


def test_an_issuer_that_is_down_affects_no_other(make_app, signers):
    with Signer() as down:
        pass
    down.server.server_close()
    app = make_app(oidc_issuer=f"{down.url},{signers[0].url}", oidc_audiences=AUDIENCES)
    tokens = [down.id_token(), signers[0].id_token(), signers[1].id_token(iss=signers[0].url)]
    replies = [connect(app).post("/v2/tokens", json={"id_token": each}) for each in tokens]
    assert [reply.status_code for reply in replies] == [503, 201, 401]


def test_only_a_guest_is_merged_and_an_anonymous_user_is_one(app, signers, player):
    real = {"id_token": signers[0].id_token()}
    anonymous = {"id_token": signers[1].id_token(firebase={"sign_in_provider": "anonymous"})}
    guest, other = sign_in(app), sign_in(app)
    ok(guest.post(IDENTITIES, json=anonymous)), ok(player.post(IDENTITIES, json=real))
    assert ok(guest.get(ME))["signed_in"] is False
    body = merging_into(other)
    assert problem(player.post("/v2/tokens", json=body)) == (409, "not_a_guest")
    assert problem(connect(app).post("/v2/tokens", json=body)) == (401, "unauthorized")
    assert ok(sign_in(app).post("/v2/tokens", json=body))["merged"] is True

    replies = [ok(guest.post("/v2/tokens", json=real | {"merge_guest": True})) for _ in range(2)]
    assert [reply["merged"] for reply in replies] == [True, False]
    assert ok(connect(app).post("/v2/tokens", json=anonymous))["player_id"] == id_of(player)
    assert ok(player.get(ME))["signed_in"] is True


def test_a_device_has_a_name_and_a_last_day(app, stranger, wait):
    made = ok(stranger.post("/v2/players", json={"device": " Phone "}))
    phone = sign_in(app, made["token"])
    body = merging_into(phone) | {"merge_guest": None, "device": "<b>Tablet"}
    ok(stranger.post("/v2/tokens", json=body))
    wait(86_400)
    own, other = all_pages(phone, f"{ME}/tokens")
    assert (own["device"], other["device"]) == ("Phone", "<b>Tablet")
    assert own["last_used_on"] > other["last_used_on"] == other["created_at"][:10]
    path = f"{ME}/tokens/{other['id']}"
    assert ok(phone.patch(path, json={"device": None})) == other | {"device": None}
    assert phone.patch(path, json={"device": "a" * 41}).status_code == 422
    assert sign_in(app).patch(path, json={"device": "Mine"}).status_code == 404


@pytest.mark.both_databases
def test_merged_records_are_those_of_one_player(app, player, admin, database_url, run_sql):
    guest, alone = sign_in(app), sign_in(app)
    guest_id, key = id_of(guest), {"Idempotency-Key": "k"}
    for owner, wins in ((player, True), (guest, True), (player, True), (guest, False)):
        for client in (owner, alone):
            path = deal(client, JACKS)
            line = winning_moves(admin, path)
            play(client, path, line if wins else line[:1])
    guest.delete(f"/v2/games/{next(all_pages(guest, '/v2/games'))['id']}")

    def keyed(client, kind):
        return ok(client.post(f"/v2/{kind}", json={"variant": JACKS}, headers=key))["id"]

    made = [keyed(guest, "games"), keyed(player, "challenges")]
    guests_own = keyed(guest, "challenges")
    guest.patch(ME, json={"name": "Owl"})
    assert ok(guest.post("/v2/tokens", json=merging_into(player)))["merged"] is True

    (merged,), (due,) = (all_pages(each, f"{ME}/records") for each in (guest, alone))
    for name in ("played", "won", "won_unassisted", "streak", "best_streak"):
        assert merged[name] == due[name] > 0
    assert [keyed(guest, "games"), keyed(guest, "challenges")] == made
    maker = ok(alone.get(f"/v2/challenges/{guests_own}"))["maker"]
    assert maker == {"player_id": id_of(player), "name": "Owl"}
    assert guest_id not in games(database_url, "export").stdout
    require_sound(database_url)


@pytest.mark.both_databases
@pytest.mark.parametrize("guest_is_first", [True, False])
def test_the_first_to_enter_keeps_the_entry(app, player, admin, database_url, guest_is_first):
    guest, daily = sign_in(app), ok(player.get(f"/v2/challenges/daily?variant={JACKS}"))
    first, second = (guest, player) if guest_is_first else (player, guest)
    path = f"/v2/challenges/{daily['id']}"
    scouted, won = (each.post(f"{path}/games").headers["Location"] for each in (first, second))
    line = winning_moves(admin, won)
    play(second, won, line)
    cached = {"If-None-Match": second.get(won).headers["ETag"]}
    ok(guest.post("/v2/tokens", json=merging_into(player)))

    assert ok(player.get(won, headers=cached))["practice"] is True
    assert (ok(player.get(path))["entrants"], ok(player.get(f"{path}/leaderboard"))["me"]) == (
        1,
        None,
    )
    day = ok(player.get(f"/v2/challenges/calendar?variant={JACKS}"))["items"][-1]
    assert (day["state"], day["game_id"]) == ("won", scouted[-24:])
    assert ok(player.get(ME))["daily_streak"] == 1
    require_sound(database_url)
    play(player, scouted, line)
    assert ok(player.get(ME))["daily_streak"] == 1


@pytest.mark.both_databases
def test_a_move_drafted_before_a_merge_counts_for_the_account(app, player, monkeypatch):
    guest, body, advanced = sign_in(app), merging_into(player), moves.advanced
    path = deal(guest)

    def merge_first(*arguments):
        monkeypatch.setattr(moves, "advanced", advanced)
        ok(guest.post("/v2/tokens", json=body))
        return advanced(*arguments)

    monkeypatch.setattr(moves, "advanced", merge_first)
    ok(guest.post(f"{path}/moves", json=DRAW))
    assert [each["played"] for each in all_pages(player, f"{ME}/records")] == [1]


def test_a_deletion_that_a_merge_overtakes_spares_the_account(app, player, monkeypatch):
    guest, body, remove = sign_in(app), merging_into(player), players.remove_player
    path = deal(guest)

    def merge_first(*arguments):
        ok(guest.post("/v2/tokens", json=body))
        remove(*arguments)

    monkeypatch.setattr(players, "remove_player", merge_first)
    assert guest.delete(ME).status_code in (401, 503)
    ok(player.get(path))


@pytest.mark.both_databases
def test_merges_race_with_moves_each_other_and_deletion(app, admin, database, database_url):
    def play_on(client):
        paths = []
        for _ in range(3):
            reply = client.post("/v2/games", json={"variant": "klondike"})
            path = reply.headers.get("Location", "/v2/games/gone")
            paths += [(path, reply), (path, client.post(f"{path}/moves", json=DRAW))]
        return paths

    for deletes in (False, True) * 3:
        a, b, c = clients = [sign_in(app) for _ in range(3)]
        merges = [(guest, merging_into(into)) for guest, into in ((a, b), (b, a), (c, a), (b, c))]
        doomed = f"/v2/admin/players/{id_of(a)}"
        with ThreadPoolExecutor(8) as pool:
            playing = pool.map(play_on, clients)
            merging = pool.map(lambda each: each[0].post("/v2/tokens", json=each[1]), merges)
            assert not deletes or admin.delete(doomed).status_code in (204, 404)
            played = [each for paths in playing for each in paths]
            statuses = {reply.status_code for reply in (*merging, *(it[1] for it in played))}
        assert statuses <= ({200, 201, 401, 404} if deletes else {200, 201})
        if not deletes:
            assert [each["played"] for each in all_pages(c, f"{ME}/records")] == [9]
            with database.read() as connection:
                assert stored_games.stored_by(connection, id_of(b)) == (9, 9)
    require_sound(database_url)


@pytest.mark.both_databases
def test_a_merge_through_a_killed_worker_is_whole(app, player, signers, database_url, tmp_path):
    body = {"id_token": signers[0].id_token(), "merge_guest": True}
    ok(player.post("/v2/tokens", json=body))
    guests, first_done = [sign_in(app) for _ in range(12)], threading.Event()
    for guest in guests:
        play(guest, deal(guest), [DRAW])

    def merge(guest):
        with suppress(httpx.TransportError):
            ok(sign_in(server.url, guest.token).post("/v2/tokens", json=body))
            first_done.set()
            return True

    settings = {"oidc_issuer": signers[0].url, "oidc_audiences": CLIENT_ID, "rate_limit": "off"}
    with (
        Server(tmp_path, workers=1, database_url=database_url, **settings) as server,
        ThreadPoolExecutor(6) as pool,
    ):
        workers = server.worker_ids()
        merging = pool.map(lambda guest: wait_until(lambda: merge(guest)), guests)
        assert first_done.wait(60)
        server.kill_workers(workers)
        list(merging)
    assert {id_of(guest) for guest in guests} == {id_of(player)}
    assert [each["played"] for each in all_pages(player, f"{ME}/records")] == [12]
    require_sound(database_url)
