from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.commands import games
from tests.support.levels import DRAW_AND_PLAY, STACKED
from tests.support.offline import ago
from tests.support.player import ok, play, problem
from tests.support.reference import create_body, row_about

EVENTS, DAY = "/v2/admin/challenges", 86_400
JACKS = {"variant": "sleeping-jacks", "seed": "1"}
ARRANGED = STACKED | {"setup": DRAW_AND_PLAY, "goal": {"cards": 5}}


def hold(admin, **body):
    """The event's paths for an admin and for a player."""
    made = ok(admin.post(EVENTS, json=body))["id"]
    return f"{EVENTS}/{made}", f"/v2/challenges/{made}"


def test_what_cannot_be_held_is_refused(admin, make):
    lost = create_body(row_about("a dead end", "sleeping-jacks"))
    lost["setup"] = lost.pop("moves")
    for body, field in (
        (JACKS | {"difficulty": "easy"}, "difficulty"),
        (STACKED | {"seed": "1"}, "deck"),
        ({"variant": "klondike", "setup": DRAW_AND_PLAY}, "setup"),
        (STACKED | {"ranks_resigned": True}, "ranks_resigned"),
        (JACKS | {"closes_at": ago(-367 * DAY)}, "closes_at"),
        (lost, "seed" if "seed" in lost else "deck"),
    ):
        assert [each["field"] for each in admin.post(EVENTS, json=body).json()["errors"]] == [field]
    theirs = make().replace("/v2", "/v2/admin")
    for reply in (admin.patch(theirs, json={"title": "Mine"}), admin.delete(theirs)):
        assert problem(reply) == (422, "invalid_request")


@pytest.mark.both_databases
def test_moving_the_close_moves_the_ranking_and_the_secret(
    admin, enter, line_of, wait, database_url
):
    seen, path = hold(admin, **JACKS, title="Cpu", closes_at=ago(-60))
    line, slow, practising = line_of(path), enter(path), enter(path)
    ok(practising.post(f"{practising.game}/resign"))
    practice = practising.post(f"{path}/practice").headers["Location"]
    year = ago(-365 * DAY)
    changed = ok(admin.patch(seen, json={"title": "Cup", "closes_at": year}))
    assert (changed["title"], changed["closes_at"]) == ("Cup", year)
    wait(120)
    assert ok(practising.get(practice))["seed"] is ok(slow.get(path))["seed"] is None
    play(slow, slow.game, line)
    assert ok(slow.get(f"{path}/leaderboard"))["me"]["rank"] == 1
    assert admin.patch(seen, json={"closes_at": ago(1)}).status_code == 422
    ok(admin.patch(seen, json={"closes_at": ago(-10)}))
    wait(11)
    assert ok(practising.get(practice))["seed"] == "1"
    assert problem(admin.patch(seen, json={"closes_at": year})) == (409, "challenge_closed")
    assert ok(admin.patch(seen, json={"title": "Old cup"}))["title"] == "Old cup"
    assert games(database_url, "verify").exit_code == 0


@pytest.mark.both_databases
def test_a_withdrawn_events_games_go_on_as_practice(admin, enter, line_of, database_url):
    seen, path = hold(admin, **JACKS)
    line, client = line_of(path), enter(path)
    tag = client.get(client.game).headers["ETag"]
    assert admin.delete(seen).status_code == 204
    assert problem(client.get(path)) == problem(admin.delete(seen)) == (404, "not_found")
    reply = client.get(client.game, headers={"If-None-Match": tag})
    assert (ok(reply)["practice"], ok(reply)["seed"]) == (True, None)
    current = {"If-Match": reply.headers["ETag"]}
    ok(client.post(f"{client.game}/moves", json=line[0], headers=current))
    assert play(client, client.game, line[1:])["status"] == "won"
    assert games(database_url, "verify").exit_code == 0


def test_a_player_who_enters_during_a_change_gets_the_new_close(admin, enter, wait, monkeypatch):
    seen, path = hold(admin, **ARRANGED, closes_at=ago(-60))

    def change(*_):
        with ThreadPoolExecutor() as pool:
            ok(pool.submit(admin.patch, seen, json={"closes_at": ago(-DAY)}).result())

    monkeypatch.setattr("service.usecases.attempts.require_quota", change)
    client = enter(path)
    wait(120)
    assert ok(client.get(client.game))["deal_is_secret"]


def test_a_score_event_ranks_those_who_resign(admin, enter, wait, database_url, run_sql, tmp_path):
    seen, path = hold(admin, **ARRANGED, rank_by="score", ranks_resigned=True)
    _, strict = hold(admin, **ARRANGED, rank_by="score")
    few, many, alike, late = (enter(path, DRAW_AND_PLAY * cards) for cards in (1, 2, 1, 3))
    elsewhere = enter(strict, DRAW_AND_PLAY)
    scores = [ok(it.post(f"{it.game}/resign"))["score"] for it in (few, many, alike, elsewhere)]
    wait(8 * DAY)
    ok(late.post(f"{late.game}/resign"))
    board = ok(few.get(f"{path}/leaderboard"))["items"]
    assert [(it["player_id"], it["score"], it["resigned"]) for it in board] == [
        (many.id, scores[1], True), (few.id, scores[0], True), (alike.id, scores[0], True),
    ]  # fmt: skip
    assert ok(few.get(f"{strict}/leaderboard"))["items"] == []
    assert not any(it["flags"] for it in ok(admin.get(f"{seen}/entries"))["items"])
    many.delete(many.game)
    copy = ok(admin.get(f"{seen}/entries/{many.id}/export"))
    assert ok(few.post("/v2/games", json=copy))["score"] == scores[1] > scores[0]
    url = f"sqlite:///{tmp_path}/copy"
    assert games(url, "import", stdin=games(database_url, "export").stdout).exit_code == 0
    assert games(url, "verify").exit_code == 0
    run_sql(f"UPDATE entries SET score = 999 WHERE player_id = '{many.id}'")
    assert "does not earn its place" in games(database_url, "verify").output
