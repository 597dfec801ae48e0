import re
from concurrent.futures import ThreadPoolExecutor
from itertools import product

import pytest

from service import clock
from tests.support.contract import spec
from tests.support.player import DRAW, all_pages, deal, ok, play, problem, sign_in, winning_moves
from tests.support.reference import create_body, row_about

DAILY = "/v2/challenges/daily"
DAY = 86_400
INVALID = (422, "invalid_request")
# Turning the waste over lists cards that the player has drawn, and so in the deck's order.
RECYCLED = re.compile(r'"from":"waste","to":"stock",("count":\d+,)?"cards":\[.*?\]')


def test_a_challenge_has_the_defaults_and_a_par_that_can_be_met(player, make, line_of, enter, wait):
    path = make("klondike")
    made = ok(player.get(path))
    assert (made["allow"], made["rank_by"]) == ({"undo": True, "hints": "none"}, "moves")
    assert made["closes_at"] == clock.timestamp(clock.now() + 7 * clock.DAY)
    assert (made["seed"], made["closed"], made["entrants"], made["my_game_id"]) == (
        None,
        False,
        0,
        None,
    )
    line = line_of(path)
    friend = enter(path, line)
    game = ok(friend.get(friend.game))
    assert (game["status"], game["challenge_id"], game["allow"]) == (
        "won",
        made["id"],
        made["allow"],
    )
    assert abs(made["par"] - len(line)) < 15
    assert list(all_pages(friend, "/v2/challenges")) == [
        made | {"entrants": 1, "my_game_id": game["id"]}
    ]
    other = make()
    assert [each["id"] for each in all_pages(player, "/v2/challenges", limit=1)] == [
        other[-24:],
        made["id"],
    ]
    assert ok(friend.get("/v2/players/me/records"))["items"] == []


@pytest.mark.both_databases
def test_a_bad_request_names_its_field(player):
    unfinished, seeded = deal(player), deal(player, **create_body(row_about("a win")))
    jacks = {"variant": "sleeping-jacks"}
    for field, body in (
        ("variant", {}),
        ("variant", {**jacks, "from_game": seeded[-24:]}),
        ("from_game", {"from_game": unfinished[-24:]}),
        ("from_game", {"from_game": seeded[-24:]}),
        ("rank_by", {**jacks, "rank_by": "score"}),
        ("options.draw", {**jacks, "options": {"draw": 1}}),
        ("closes_at", {**jacks, "closes_at": "2020-01-01T00:00:00Z"}),
        ("closes_at", {**jacks, "closes_at": clock.timestamp(clock.now() + 31 * clock.DAY)}),
        ("closes_at", {**jacks, "closes_at": clock.timestamp(clock.now() + clock.DAY)[:-1]}),
    ):
        reply = player.post("/v2/challenges", json=body)
        assert (problem(reply), reply.json()["errors"][0]["field"]) == (INVALID, field), body
    assert problem(player.get("/v2/challenges/%00")) == (404, "not_found")


@pytest.mark.both_databases
def test_making_one_is_safe_to_retry_and_rate_limited(make_app):
    player = sign_in(make_app(challenges_per_minute=4))

    def post(key, **more):
        body = {"variant": "sleeping-jacks", **more}
        return player.post("/v2/challenges", json=body, headers={"Idempotency-Key": key})

    with ThreadPoolExecutor(3) as pool:
        assert len({ok(reply)["id"] for reply in pool.map(post, "aaa")}) == 1
    assert problem(post("a", rank_by="seconds")) == INVALID
    assert [post(key).status_code for key in "bcdea"][-2:] == [429, 201]


@pytest.mark.both_databases
def test_a_won_game_becomes_the_first_entry(app, player, admin, enter):
    game = deal(player, "sleeping-jacks")
    line = winning_moves(admin, game)
    play(player, game, line)
    before, body = ok(player.get(game)), {"from_game": game[-24:], "variant": None}
    assert problem(sign_in(app).post("/v2/challenges", json=body)) == (404, "not_found")
    made = ok(player.post("/v2/challenges", json=body))
    path = f"/v2/challenges/{made['id']}"
    assert (made["my_game_id"], made["entrants"]) == (before["id"], 1)
    assert ok(player.get(game)) == ok(player.post(f"{path}/games")) == before
    friend = enter(path, line)
    assert [
        each["player_id"] == friend.id for each in all_pages(player, f"{path}/leaderboard")
    ] == [False, True]
    assert problem(player.post("/v2/challenges", json=body)) == INVALID
    assert problem(friend.post("/v2/challenges", json={"from_game": friend.game[-24:]})) == INVALID


def test_a_shared_win_is_marked_if_it_had_help_that_others_are_denied(
    app, player, admin, fixed_deal
):
    line, friend = winning_moves(admin, deal(player, "sleeping-jacks")), sign_in(app)

    def win(client, game, aid):
        play(client, game, line[:1])
        client.get(f"{game}/hint?mode=fair") if aid == "hint" else client.post(f"{game}/{aid}")
        play(client, game, line[ok(client.get(game))["move_count"] :])

    for aid, allow, is_marked in (
        ("hint", {}, True),
        ("hint", {"hints": "fair"}, True),
        ("hint", {"hints": "all", "undo": False}, False),
        ("restart", {"undo": False}, True),
        ("undo", {}, False),
    ):
        win(player, game := deal(player, "sleeping-jacks"), aid)
        made = player.post("/v2/challenges", json={"from_game": game[-24:], "allow": allow})
        path = made.headers["Location"]
        win(friend, friend.post(f"{path}/games").headers["Location"], aid)  # If it is allowed.
        board = ok(player.get(f"{path}/leaderboard"))
        assert board["me"]["extra_help"] == is_marked
        assert sorted(each["extra_help"] for each in board["items"]) == [False, is_marked]


@pytest.mark.both_databases
def test_there_is_one_attempt(player, make):
    path = make()
    with ThreadPoolExecutor(8) as pool:
        replies = list(pool.map(lambda _: player.post(f"{path}/games"), range(8)))
    assert sorted(reply.status_code for reply in replies) == [200] * 7 + [201]
    (game,) = {reply.headers["Location"] for reply in replies}
    player.post(f"{game}/resign")
    assert ok(player.post(f"{path}/games"))["status"] == "resigned"
    player.delete(game)
    assert problem(player.post(f"{path}/games")) == (409, "already_entered")
    assert ok(player.get(path))["entrants"] == 1


@pytest.mark.both_databases
def test_guests_can_be_kept_out(player, make, run_sql):
    path = make(signed_in_only=True)
    assert problem(player.post(f"{path}/games")) == (403, "sign_in_required")
    run_sql(
        "INSERT INTO identities (issuer, subject, player_id, created_at) "
        "SELECT 'a', 'b', id, 0 FROM players"
    )
    assert player.post(f"{path}/games").status_code == 201


@pytest.mark.both_databases
def test_the_moment_of_closing(app, player, make, line_of, enter, wait):
    closes_at = (clock.now() // clock.SECOND + 100) * clock.SECOND
    path = make(closes_at=clock.timestamp(closes_at).replace("Z", "+00:00"))
    line = line_of(path)
    early, late = enter(path, line[:-1]), enter(path, line[:-1])
    wait((closes_at - clock.now()) / clock.SECOND - 0.001)
    tag = early.post(f"{early.game}/moves", json=line[-1]).headers["ETag"]
    old_tag = late.get(late.game).headers["ETag"]
    assert early.get(early.game, headers={"If-None-Match": tag}).status_code == 304
    assert ok(player.get(path))["closed"] is False

    wait(0.001)
    opened = early.get(early.game, headers={"If-None-Match": tag})
    assert ok(opened)["seed"] == ok(player.get(path))["seed"] is not None
    assert (
        early.get(early.game, headers={"If-None-Match": opened.headers["ETag"]}).status_code == 304
    )
    assert (
        ok(late.post(f"{late.game}/moves", json=line[-1], headers={"If-Match": old_tag}))["status"]
        == "won"
    )
    assert [each["player_id"] for each in all_pages(player, f"{path}/leaderboard")] == [early.id]
    assert problem(player.post(f"{path}/games")) == (409, "challenge_closed")
    assert early.delete(early.game, headers={"If-Match": opened.headers["ETag"]}).status_code == 204


@pytest.mark.both_databases
def test_racing_replicas_make_one_daily_for_each_game(make_app, player, run_sql):
    replicas = [sign_in(make_app(search_seconds=20), player.token) for _ in range(4)]
    for variant in ("klondike", "sleeping-jacks"):
        with ThreadPoolExecutor(8) as pool:
            first, *rest = pool.map(
                lambda each, v=variant: ok(each.get(DAILY, params={"variant": v})), replicas * 2
            )
        assert (first["difficulty"], first["allow"]) == ("medium", {"undo": True, "hints": "none"})
        assert rest == [first] * 7
    assert run_sql("SELECT count(*) FROM challenges") == [(2,)]


@pytest.mark.both_databases
def test_the_turn_of_the_day_and_the_streak(player, line_of, wait):
    def daily(**query):
        return player.get(DAILY, params={"variant": "klondike", **query})

    def win_todays():
        path = f"/v2/challenges/{ok(daily())['id']}"
        play(player, player.post(f"{path}/games").headers["Location"], line_of(path))

    def streak():
        return ok(player.get("/v2/players/me"))["daily_streak"]

    wait(DAY - clock.now() % clock.DAY / clock.SECOND - 1)
    today, tomorrow = ok(daily()), clock.day_of(clock.now() + clock.DAY)
    assert today["closes_at"] == f"{tomorrow}T00:00:00Z"
    assert problem(daily(date=tomorrow)) == problem(daily(date="1999-12-31")) == (404, "not_found")
    win_todays()
    wait(1)
    assert (ok(daily())["date"], ok(daily(date=today["date"]))["id"]) == (
        str(tomorrow),
        today["id"],
    )
    assert (ok(daily(date=today["date"]))["closed"], streak()) == (True, 1)
    win_todays()
    wait(DAY)
    assert streak() == 2
    wait(DAY)
    assert streak() == 0


@pytest.mark.parametrize("variant", ["klondike", "sleeping-jacks"])
@pytest.mark.parametrize("ending", ["playing", "resigned", "won"])
def test_no_route_gives_the_deal_away_until_it_closes(
    player, admin, make, line_of, wait, variant, ending
):
    path, key = make(variant, allow={"hints": "all"}), {"Idempotency-Key": "a"}
    line, game = line_of(path), player.post(f"{path}/games").headers["Location"]
    play(player, game, line if ending == "won" else line[:3])
    if ending == "resigned":
        player.post(f"{game}/resign", headers=key)
    true = ok(admin.get(game.replace("/v2", "/v2/admin")))
    secrets = [true["seed"], '","'.join(true["deck"][-6:]), " ".join(true["deck"][-6:])]
    posted = [{"from_game": game[-24:]}, {**DRAW, "count": 9}, {"offline": True}]
    posted.append({"from_version": 0, "events": []})

    def walk():
        """Calls every operation in the spec but those that delete, and gives those that told."""
        told = set()
        for route, operations in spec()["paths"].items():
            own = path if "/challenges/" in route else game
            url = route.replace("{id}", own[-24:]).replace("{player_id}", true["player_id"])
            for method in operations.keys() & {"get", "post", "patch"}:
                bodies = [None] if method == "get" else posted
                queries = [{}, {"version": 0}, {"variant": variant}] if method == "get" else [{}]
                for body, query in product(bodies, queries):
                    reply = player.request(method, url, json=body, params=query)
                    text = RECYCLED.sub("", reply.text)
                    if any(secret in text for secret in secrets):
                        told.add(operations[method]["operationId"])
        return told

    assert walk() == set()
    for route in ("export", "solution", "solution?version=0"):
        assert problem(player.get(f"{game}/{route}")) == (409, "deal_is_secret")
    assert true["seed"] not in player.post(f"{game}/resign", headers=key).text
    assert ok(player.get(f"{game}/review"))["lost_at_version"] is None
    wait(7 * DAY)
    assert walk() == {
        "getGame",
        "listGames",
        "exportGame",
        "exportPlayer",
        "getChallenge",
        "listChallenges",
        "practiseChallenge",
    }
