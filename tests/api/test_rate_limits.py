import signal

import pytest

from tests.support.player import DRAW, connect, deal, follow_hints, ok, problem, sign_in
from tests.support.processes import wait_until

LIMITED = (429, "rate_limited")


def statuses(client, times, path="/v1/stats"):
    return [client.get(path).status_code for _ in range(times)]


def test_new_players_are_limited_by_address_through_either_route(make_app):
    app = make_app(new_players_per_minute=2)
    player, stranger = sign_in(app), connect(app)
    deal(stranger)
    for path, body in (("/v1/players", {}), ("/v1/games", {"variant": "klondike"})):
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
        return stranger.post("/v1/players", headers={"X-Forwarded-For": chain}).status_code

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
    assert problem(player.post("/v1/games", json=winnable)) == LIMITED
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
