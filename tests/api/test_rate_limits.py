import signal
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from sqlalchemy import event

from service.api import limits, owners
from service.caller import hash_token
from service.engine.errors import Problem
from tests.support.player import DRAW, connect, deal, follow_hints, new_device, ok, problem, sign_in
from tests.support.processes import wait_until

LIMITED = (429, "rate_limited")


def statuses(client, times, path="/v2/stats"):
    return [client.get(path).status_code for _ in range(times)]


def test_new_players_are_limited_by_address_through_either_route(make_app):
    app = make_app(new_players_per_minute=2)
    player, stranger = sign_in(app), connect(app)
    deal(stranger)
    for path, body in (("/v2/players", {}), ("/v2/games", {"variant": "klondike"})):
        forged = {"X-Forwarded-For": "203.0.113.9", "Origin": "https://example.com"}
        refused = stranger.post(path, json=body, headers=forged)
        assert problem(refused) == LIMITED
        assert 0 < int(refused.headers["Retry-After"]) <= 60
        assert refused.headers["Access-Control-Allow-Origin"] == "*"
    assert deal(player)


def test_behind_proxies_the_address_is_the_one_that_they_saw(make_app):
    stranger = connect(make_app(new_players_per_minute=1, proxies=2))

    def status(client, forged="192.0.2.1"):
        chain = f"{forged}, {client}, 10.0.0.1"
        return stranger.post("/v2/players", headers={"X-Forwarded-For": chain}).status_code

    assert (status("203.0.113.1"), status("203.0.113.2")) == (201, 201)
    assert (status("203.0.113.1", forged="192.0.2.2"), status("203.0.113.1:5000")) == (429, 429)
    assert [status(f"2001:db8:0:{end}") for end in ("1::1", "1::2", "2::1")] == [201, 429, 201]


def test_the_rest_is_limited_by_player(make_app):
    app = make_app(requests_per_minute=3)
    player, other = sign_in(app), sign_in(app)
    path = deal(player)
    assert statuses(player, 3, path) == [200, 200, 429]
    respelt = {"Authorization": f"bearer   {player.token}"}
    assert problem(player.post(f"{path}/moves", json=DRAW, headers=respelt)) == LIMITED
    assert statuses(other, 1) + statuses(player, 1, "/healthz") == [200, 200]
    assert statuses(sign_in(make_app(requests_per_minute=3, rate_limit="OFF")), 5) == [200] * 5


@pytest.fixture
def queries():
    """Call it with an application, for a list that gains each statement that it runs."""

    def watch(app):
        seen, engine = [], app.extensions["solitaire"].database.engine
        event.listen(engine, "before_cursor_execute", lambda *call: seen.append(call[2]))
        return seen

    return watch


def devices(app, count, target):
    """So many tokens of one player, made on `app`, as clients of `target`."""
    first = sign_in(app)
    return [sign_in(target, new_device(first, app).token) for _ in range(count)]


def test_a_players_tokens_share_each_limit(make_app):
    unlimited = make_app(rate_limit="off")
    linked = devices(unlimited, 5, make_app(requests_per_minute=3))
    assert [statuses(each, 1)[0] for each in linked] == [200, 200, 200, 429, 429]

    first, second = devices(unlimited, 2, make_app(searches_per_minute=1))
    assert deal(first, winnable=True)
    winnable = {"variant": "klondike", "winnable": True}
    assert problem(second.post("/v2/games", json=winnable)) == LIMITED


def test_a_revoked_token_opens_nothing_and_stops_spending_its_players_allowance(make_app):
    unlimited = make_app(rate_limit="off")
    kept, lost = devices(unlimited, 2, make_app(requests_per_minute=5))
    path = deal(lost)
    (own,) = (t for t in ok(lost.get("/v2/players/me/tokens"))["items"] if t["current"])
    assert sign_in(unlimited, kept.token).delete(f"/v2/players/me/tokens/{own['id']}").is_success
    assert statuses(lost, 4, path) == [401] * 4
    assert statuses(kept, 3, path) == [200, 200, 429]


def test_counting_players_costs_one_query_for_a_token_that_is_not_remembered(
    make_app, queries, monkeypatch
):
    monkeypatch.setattr(owners, "MAX_TOKENS", 1)
    app = make_app()
    player = sign_in(app)
    path, other, seen = deal(player), sign_in(app), queries(app)

    def cost(client, path=path):
        seen.clear()
        client.get(path)
        return len(seen)

    made_up = sign_in(app, "made-up")
    assert (cost(made_up), cost(made_up, "/v2/messages"), cost(player)) == (1, 0, 1)
    deal(other)
    assert (cost(player), cost(player)) == (2, 1)


def test_many_threads_keep_an_exact_count(make_app):
    app = make_app(searches_per_minute=50)
    start = threading.Barrier(20, lambda: time.sleep(0.02))

    def give_way(*_):
        time.sleep(0.0001)  # Between any two lines, so that a rare race is a common one.
        return give_way

    def is_refused(_):
        with app.test_request_context():
            start.wait(60)
            tracer = sys.gettrace()
            sys.settrace(give_way)
            try:
                app.extensions["solitaire"].allowance.spend_search()
            except Problem:
                return True
            finally:
                sys.settrace(tracer)
        return False

    with ThreadPoolExecutor(20) as threads:
        assert sum(sum(threads.map(is_refused, range(20))) for _ in range(5)) == 50


def test_a_count_starts_again_when_its_window_ends(make_app, monkeypatch):
    own_counts = limits._OwnCounts
    monkeypatch.setattr(limits, "_OwnCounts", lambda _: own_counts(0.2))
    stranger = connect(make_app(requests_per_minute=1))
    wait_until(lambda: statuses(stranger, 1, "/v2/variants") == [429])
    wait_until(lambda: statuses(stranger, 1, "/v2/variants") == [200])


def test_made_up_tokens_share_their_addresss_limit(make_app):
    app = make_app(new_players_per_minute=2)
    player = sign_in(app)
    assert [statuses(sign_in(app, f"made-up-{n}"), 1)[0] for n in range(3)] == [401, 401, 429]
    assert statuses(player, 1) == [200]


def test_only_a_real_search_counts_as_one(make_app):
    player = sign_in(make_app(searches_per_minute=1))
    first, same, second = (deal(player, seed=seed) for seed in (1, 1, 3))
    assert ok(player.get(f"{first}/hint")) == ok(player.get(f"{same}/hint"))
    assert problem(player.get(f"{second}/hint")) == LIMITED
    winnable = {"variant": "klondike", "winnable": True}
    assert problem(player.post("/v2/games", json=winnable)) == LIMITED
    assert follow_hints(player, first)["status"] == "won"


@pytest.mark.parametrize("fault", ["killed", "frozen"])
def test_replicas_share_one_count_and_outlive_its_store(make_app, redis, fault):
    settings = {"requests_per_minute": 4, "rate_limit_url": redis.url.replace("redis", "valkey")}
    apps = [make_app(**settings) for _ in range(2)]
    unlimited = make_app(rate_limit="off")

    def share_a_count():
        token = sign_in(unlimited).token
        first, second = (statuses(sign_in(app, token), 3) for app in apps)
        return (first, second) == ([200] * 3, [200, 429, 429])

    assert share_a_count()
    redis.kill() if fault == "killed" else redis.process.send_signal(signal.SIGSTOP)
    assert statuses(sign_in(apps[0]), 5) == [200] * 4 + [429]
    redis.start() if fault == "killed" else redis.process.send_signal(signal.SIGCONT)
    wait_until(share_a_count)


def test_fair_hints_have_a_wider_limit_than_perfect_ones(make_app):
    player = sign_in(make_app(searches_per_minute=1))
    assert statuses(player, 6, f"{deal(player, seed=1)}/hint?mode=fair") == [200] * 5 + [429]


def test_a_proxy_that_is_not_counted_is_logged_once(make_app, caplog):
    def warnings(proxies, **headers):
        caplog.clear()
        stranger = connect(make_app(proxies=proxies))
        for _ in range(2):
            stranger.get("/v2/variants", headers=headers)
        return caplog.text.count("SOLITAIRE_PROXIES")

    forwarded = {"X-Forwarded-For": "203.0.113.1"}
    assert (warnings(0, **forwarded), warnings(1, **forwarded), warnings(0)) == (1, 0, 0)


def test_a_refused_code_or_id_token_says_nothing_against_the_bearer(make_app):
    app = make_app()
    guest, owners = sign_in(app), app.extensions["solitaire"].owners
    for name in ("link_code", "id_token"):
        refusal = guest.post("/v2/tokens", json={name: "wrong", "merge_guest": True})
        assert (refusal.status_code, refusal.json()["reason"]) == (401, f"bad_{name}")
        assert owners.get(hash_token(guest.token))
    guest.delete("/v2/players/me")
    assert "reason" not in guest.get("/v2/players/me").json()
    assert not owners.get(hash_token(guest.token))
