from datetime import date, timedelta

import pytest

from service import clock
from tests.support.commands import games
from tests.support.dailies import JACKS, daily, states, streak
from tests.support.player import all_pages, ok, play, problem, sign_in

HOUR = 3600
RULES, EVENTS = f"/v2/admin/dailies/{JACKS}", "/v2/admin/challenges"
UNFINISHED, NOT_FOUND = (409, "attempt_unfinished"), (404, "not_found")

pytestmark = pytest.mark.usefixtures("quick_deals")


@pytest.mark.both_databases
def test_the_calendar_the_grace_and_catching_up(player, line_of, go_to, run_sql, database_url):
    go_to("2027-02-01T12:00")
    assert (states(player), states(player, month="2027/1")) == (["none"], ["none"] * 31)
    assert (states(player, month="2027-03"), run_sql("SELECT * FROM challenges")) == ([], [])
    for day, won_at, due in ((1, "02T02:00:00", 0), (2, "02T23:59:59", 1), (3, "04T01:59:59", 2)):
        go_to(f"2027-02-0{day}T23:00")
        path = daily(player)["path"]
        game = player.post(f"{path}/games").headers["Location"]
        go_to(f"2027-02-{won_at}")
        play(player, game, line_of(path))
        assert (streak(player), bool(ok(player.get(f"{path}/leaderboard"))["me"])) == (
            due,
            day == 2,
        )
    go_to("2027-02-06T02:00")
    for day, moves in ((4, 1), (5, None)):
        path = daily(player, date=f"2027-02-0{day}")["path"]
        play(player, player.post(f"{path}/practice").headers["Location"], line_of(path)[:moves])
    due = ["won_late", "won", "won", "played", "won_late", "none"]
    assert (states(player), streak(player), games(database_url, "verify").exit_code) == (due, 0, 0)
    run_sql("DELETE FROM games")
    assert states(player) == due


@pytest.mark.parametrize(
    ("moment", "day", "closes_at"),
    [
        ("2027-03-14T04:59:59", "2027-03-13", "2027-03-14T05"),
        ("2027-03-14T05:00:00", "2027-03-14", "2027-03-15T04"),
        ("2027-11-07T04:00:00", "2027-11-07", "2027-11-08T05"),
        ("2027-11-08T04:59:59", "2027-11-07", "2027-11-08T05"),
    ],
)
def test_a_day_turns_at_the_zones_midnight(make_app, go_to, moment, day, closes_at):
    player = sign_in(make_app(daily_time_zone="america/new york", search_seconds=20))
    go_to(moment)
    daily(player, date=date.fromisoformat(day) - timedelta(days=1))
    assert [daily(player)[name] for name in ("date", "closes_at")] == [day, f"{closes_at}:00:00Z"]


def test_practice_waits_for_the_attempt_and_keeps_the_secret(player, make, line_of, wait):
    path, other, key = make("klondike"), make(), {"Idempotency-Key": "k"}
    assert problem(player.post(f"{path}/practice")) == UNFINISHED
    attempt = player.post(f"{path}/games").headers["Location"]
    assert problem(player.post(f"{path}/practice")) == UNFINISHED
    piles = ok(player.post(f"{attempt}/resign"))["piles"]
    dealt = ok(player.post(f"{path}/practice", headers=key))
    assert (dealt["practice"], dealt["piles"], dealt["seed"]) == (True, piles, None)
    assert ok(player.post(f"{path}/practice", headers=key)) == dealt
    assert player.post(f"{other}/practice", headers=key).status_code == 422

    game, line = f"/v2/games/{dealt['id']}", line_of(path)
    assert problem(player.get(f"{game}/hint")) == (403, "hints_disabled")
    assert (
        player.post(f"{game}/moves/batch", json={"moves": line}).json()["reason"] == "unseen_card"
    )
    assert (play(player, game, line)["seed"], ok(player.get(game))["status"]) == (None, "won")
    assert problem(player.get(f"{game}/export")) == (409, "deal_is_secret")
    assert player.post("/v2/challenges", json={"from_game": dealt["id"]}).status_code == 422
    export = ok(player.get("/v2/players/me/export"))
    assert ({each["deck"] for each in export["games"]}, export["records"]) == ({None}, [])
    assert ok(player.get(f"{path}/leaderboard"))["items"] == []
    wait(7 * 24 * HOUR)
    assert ok(player.post(f"{path}/practice"))["seed"] == ok(player.get(path))["seed"] is not None


def test_new_rules_hold_from_the_next_deal(player, admin, wait):
    before = daily(player)
    rules = {"options": {"hard": True}, "allow": {"undo": False, "hints": "fair"}}
    stored = ok(admin.put(RULES, json=rules | {"rank_by": "seconds"}))
    assert (
        stored
        == ok(admin.get(RULES))
        == rules | {"rank_by": "seconds", "difficulty": "medium", "goal": None}
    )
    for wrong in ({"rank_by": "score"}, {"options": {"draw": 1}}):
        assert admin.put(RULES, json=wrong).status_code == 422
    assert (daily(player), problem(admin.get(f"{RULES}s"))) == (before, NOT_FOUND)
    wait(24 * HOUR)
    assert [daily(player)[name] for name in (*rules, "rank_by")] == [*rules.values(), "seconds"]


@pytest.mark.both_databases
def test_an_event_is_secret_until_it_opens_and_featured_until_it_closes(player, admin, wait):
    def featured():
        return [each["title"] for each in all_pages(player, "/v2/challenges/featured", limit=1)]

    opens_at = clock.timestamp(clock.now() + 40 * clock.DAY)
    body = {"variant": JACKS, "title": "Cup", "opens_at": opens_at}
    made, again = (
        ok(admin.post(EVENTS, json=body, headers={"Idempotency-Key": "k"})) for _ in "ab"
    )
    assert (made, made["opens_at"], made["maker"]) == (again, opens_at, None)
    assert admin.post(EVENTS, json=body | {"closes_at": opens_at}).status_code == 422
    path = f"/v2/challenges/{made['id']}"
    asked = [player.get(path), player.get(f"{path}/leaderboard")]
    asked += [player.post(f"{path}/{action}") for action in ("games", "practice")]
    assert (set(map(problem, asked)), featured()) == ({NOT_FOUND}, [])
    wait(41 * 24 * HOUR)
    ok(admin.post(EVENTS, json={"variant": JACKS, "title": "Later"}))
    assert (featured(), ok(player.post(f"{path}/games"))["seed"]) == (["Cup", "Later"], None)
    wait(6 * 24 * HOUR)
    assert featured() == ["Later"]
