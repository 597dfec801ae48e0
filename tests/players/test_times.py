"""A game's time is true or absent."""

import pytest

from service.storage.migrate import downgrade, upgrade
from tests.support.commands import games
from tests.support.offline import READ_TOKEN, as_events, sync, timed
from tests.support.player import DRAW, all_pages, deal, ok, problem, sign_in, winning_moves

LATE = {"Seconds-Ago": "64"}


@pytest.fixture
def app(make_app, fixed_deal):
    return make_app(rate_limit="off", read_token=READ_TOKEN)


def best(player):
    (record,) = all_pages(player, "/v2/players/me/records")
    return record["best_seconds"]


def win(player, admin, wait, gap, late=()):
    """The moves arrive `gap` seconds apart."""
    path = deal(player, "tripeaks")
    moves = winning_moves(admin, path)
    for move in moves:
        wait(gap)
        headers = LATE if any(move is moves[index] for index in late) else {"Seconds-Ago": "1.5"}
        game = ok(player.post(f"{path}/moves", json=move, headers=headers))
    return game


@pytest.mark.parametrize("late", [0, 20, -1])
def test_a_win_with_a_late_move_counts_and_has_no_time(app, player, admin, wait, late):
    on_time = win(player, admin, wait, 2)
    game = win(player, admin, wait, 1, [late])
    assert (game["status"], game["timed"], game["play_seconds"]) == ("won", False, 0)
    assert best(player) == on_time["play_seconds"] == 2 * (on_time["move_count"] - 1)
    items = ok(sign_in(app, READ_TOKEN).get("/v2/feed"))["items"]
    assert [it.get("seconds") for it in items if it["type"] == "game_won"] == [best(player), None]


@pytest.mark.parametrize("action", ["moves/batch", "undo", "redo", "restart", "resign"])
def test_any_change_can_be_late_and_a_retry_changes_nothing(player, wait, action):
    path, key = deal(player), {"Idempotency-Key": "a"}
    ok(player.post(f"{path}/moves/batch", json={"moves": [DRAW, DRAW]}))
    wait(10)
    first = ok(player.post(f"{path}/undo", headers=key))
    assert ok(player.post(f"{path}/undo", headers=key | LATE)) == first
    assert ok(player.get(path))["play_seconds"] == 10

    body = {"moves": [DRAW]} if action == "moves/batch" else {}
    assert not ok(player.post(f"{path}/{action}", json=body, headers=LATE))["timed"]
    assert ok(player.post(f"{path}/undo", headers=key)) == first


@pytest.mark.parametrize("sent", ["soon", "NaN", "1e999", "1, 2"])
def test_a_delay_that_is_no_number_is_refused(player, sent):
    reply = player.post(f"{deal(player)}/moves", json=DRAW, headers={"Seconds-Ago": sent})
    assert problem(reply) == (422, "invalid_request")


def test_a_delay_takes_nothing_off_a_boards_clock(player, admin, wait):
    made = ok(player.post("/v2/challenges", json={"variant": "tripeaks", "rank_by": "seconds"}))
    challenge = f"/v2/challenges/{made['id']}"
    path = "/v2/games/" + ok(player.post(f"{challenge}/games"))["id"]
    moves = winning_moves(admin, path)
    wait(100)
    for move in moves:
        ok(player.post(f"{path}/moves", json=move, headers=LATE))
    assert ok(player.get(f"{challenge}/leaderboard"))["me"]["seconds"] == 100


@pytest.mark.parametrize("began", [130, 10, None], ids=["slow clock", "fast clock", "no clock"])
def test_a_sync_without_true_times_gives_no_time(player, admin, wait, began):
    path = deal(player, "tripeaks", offline=True)
    events = as_events(winning_moves(admin, path))
    events = events[:1], events[1:]
    wait(100)
    for version, part in enumerate(events):
        game = ok(sync(player, path, timed(part, began, gap=2) if began else part, version))
        wait(15)
    assert (game["status"], game["timed"], best(player)) == ("won", False, None)


@pytest.mark.both_databases
def test_an_upload_that_does_not_say_so_is_no_best_and_a_stored_one_is_mended(
    player, admin, wait, database, database_url, run_sql
):
    true = win(player, admin, wait, 2)["play_seconds"]
    assert win(player, admin, wait, 0.03)["play_seconds"] == 1
    assert best(player) == true
    downgrade(database, "0011")
    run_sql("UPDATE records SET best_seconds = 1")
    upgrade(database)
    assert best(player) == true
    assert games(database_url, "verify").exit_code == 0


def test_an_untimed_win_stays_so_through_an_export(player, admin, wait, database_url, tmp_path):
    game, file = win(player, admin, wait, 1, [0]), str(tmp_path / "export.jsonl")
    owner = ok(player.get("/v2/players/me"))["id"]
    for command in (("export", file), ("delete-player", "--yes", owner), ("import", file)):
        assert games(database_url, *command).exit_code == 0
    assert (ok(player.get(f"/v2/games/{game['id']}"))["timed"], best(player)) == (False, None)
    assert games(database_url, "verify").exit_code == 0
