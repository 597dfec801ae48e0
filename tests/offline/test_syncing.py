import random
from concurrent.futures import ThreadPoolExecutor

import pytest

from service.engine.table import Position
from service.games import new_game
from service.usecases import offline
from tests.support.commands import games
from tests.support.every_game import CODED
from tests.support.offline import DRAWN, REDO, RESIGN, RESTART, UNDO, ago, sync, take
from tests.support.player import DRAW, all_pages, deal, ok, problem, sign_in

ONE_PASS = [DRAWN] * 24 + [{"type": "move", "move": {"from": "waste", "to": "stock"}}]
TABLE = ("piles", "status", "score", "move_count", "version", "undos_used", "can_redo")


def told(run_sql):
    bodies = "".join(row.body for row in run_sql("SELECT body FROM feed"))
    return {name: bodies.count(name) for name in ("game_started", "game_resigned")}


def history(player, path, field="type"):
    return [event[field] for event in all_pages(player, f"{path}/history")]


def test_only_an_offline_game_gives_its_deck_and_takes_events(player):
    online, path = deal(player), take(player, winnable=True)
    assert [ok(player.get(online))[name] for name in ("offline", "deck")] == [False, None]
    assert problem(sync(player, online, [DRAWN])) == (409, "not_offline")

    game = ok(player.get(path))
    assert (game["offline"], game["deal_is_secret"]) == (True, False)
    assert ok(player.get(deal(player, deck=game["deck"])))["piles"] == game["piles"]
    assert ok(player.get(f"{path}/solution"))["verdict"] == "winnable"


@pytest.mark.parametrize("variant", CODED)
def test_random_events_in_overlapping_pieces_give_what_they_give_one_by_one(player, variant):
    chance, local, events = random.Random(variant), new_game(variant, seed="7"), []
    while len(events) < 250 and not local.is_over:
        kind = chance.choices(["move", "undo", "redo", "restart"], [40, 4, 6, 1])[0]
        if kind == "move" and local.legal_moves():
            local.move(move := chance.choice(local.legal_moves()))
            events.append(
                {"type": kind, "move": dict(zip(("from", "to", "count"), move, strict=True))}
            )
        elif kind == "restart":
            local.restart()
            events.append(RESTART)
        elif room := len(local.history.redoable if kind == "redo" else local.history.moves):
            kind, steps = "redo" if kind == "redo" else "undo", chance.randint(1, min(room, 20))
            getattr(local, kind)(steps)
            events.append({"type": kind, "steps": steps})

    path = take(player, variant, seed="7")
    for start in range(0, len(events), 60):
        first = max(start - 25, 0)
        reply = sync(player, path, events[first : start + 60], first)
    game = ok(reply)
    assert [tuple(pile["cards"]) for pile in game["piles"]] == [p.cards for p in local.piles()]
    assert (game["score"], game["status"]) == (local.table.score, local.status)
    assert (game["version"], game["undos_used"]) == (len(events), local.history.undos)
    read = player.get(path)
    assert (read.json(), read.headers["ETag"]) == (game, reply.headers["ETag"])


def test_repeats_are_passed_over_even_once_the_game_is_over(player):
    path, tapped = take(player), {"type": "move", "move": {"from": "Stock", "to": "auto"}}
    events = [DRAWN, DRAWN, UNDO, RESTART, REDO, RESIGN]
    game = ok(sync(player, path, events))
    assert history(player, path) == [event["type"] for event in events]
    for start, again in (
        (0, events), (0, events[:2]), (3, events[3:]), (6, []),
        (0, [tapped | {"hinted": True, "at": ago(5)}, DRAWN, UNDO, RESTART | {"steps": 1}]),
    ):  # fmt: skip
        assert ok(sync(player, path, again, start)) == game
    late = sync(player, path, [RESIGN, DRAWN], 5)
    assert (problem(late), late.json()["index"]) == ((409, "game_over"), 1)


def test_a_difference_or_a_gap_is_stale_and_stores_nothing(player):
    path, nowhere = (
        take(player, seed="1"),
        {"type": "move", "move": {"from": "hearts", "to": "auto"}},
    )
    game = ok(sync(player, path, [DRAWN, DRAWN, UNDO]))
    for start, events, index in (
        (0, [DRAWN, UNDO, DRAWN, DRAWN], 1),
        (2, [UNDO | {"steps": 2}], 0),
        (1, [nowhere], 0),
        (2, [RESTART | {"steps": 7}], 0),
        (4, [DRAWN], None),
    ):
        reply = sync(player, path, events, start)
        assert problem(reply) == (412, "stale_version")
        assert (reply.json()["version"], reply.json().get("index")) == (3, index)
    assert ok(player.get(path)) == game


def test_a_bad_event_is_named_and_nothing_is_stored(player):
    path = take(player, seed="1")
    game = ok(sync(player, path, [DRAWN]))
    for bad, code, field in (
        ({"type": "move", "move": {"from": "column1", "to": "column2"}}, "illegal_move", None),
        (UNDO | {"steps": 3}, "nothing_to_undo", None),
        (REDO, "nothing_to_redo", None),
        (
            {"type": "move", "move": {"from": "cell1", "to": "waste"}},
            "invalid_request",
            "move.from",
        ),
        (RESTART | {"steps": 1}, "invalid_request", "steps"),
        (UNDO | {"steps": 0}, "invalid_request", "steps"),
        (DRAWN | {"steps": 1}, "invalid_request", "steps"),
        (UNDO | {"move": DRAW}, "invalid_request", "move"),
        ({"type": "move"}, "invalid_request", "move"),
        ({"type": "finish"}, "invalid_request", "type"),
        (DRAWN | {"at": "2026-12-25T10:00:00"}, "invalid_request", "at"),
        (DRAWN | {"at": 1_798_192_800_000}, "invalid_request", "at"),
    ):
        refusal = sync(player, path, [DRAWN, DRAWN, bad, DRAWN]).json()
        assert (refusal["code"], refusal["index"]) == (code, 2)
        assert [each["field"] for each in refusal.get("errors", ())] == (
            [f"events.2.{field}"] if field else []
        )
        assert field != "at" or "such as 2026-" in refusal["detail"]
    assert ok(player.get(path)) == game

    strict = take(player, allow={"undo": False})
    for event in (UNDO, RESTART):
        refusal = sync(player, strict, [DRAWN, event]).json()
        assert (refusal["code"], refusal["index"]) == ("undo_disabled", 1)


@pytest.mark.both_databases
def test_times_and_hints_agree_wherever_they_are_shown(player, wait, database_url):
    path = take(player)
    wait(3600)
    times = [ago(seconds) for seconds in (3000, 2990, 2000, 1995)]
    events = [DRAWN, DRAWN | {"hinted": True}, UNDO, DRAWN]
    events = [event | {"at": at} for event, at in zip(events, times, strict=True)]
    ok(sync(player, path, events[:2]))
    ok(player.get(f"{path}/hint"))  # The server's own hint counts too.
    ok(sync(player, path, events[1:], 1))
    assert history(player, path, "at") == times
    at_each = [ok(player.get(path, params={"version": version})) for version in range(1, 5)]
    assert [game["updated_at"] for game in at_each] == times
    assert [game["play_seconds"] for game in at_each] == [0, 10, 130, 135]
    assert [game["hints_used"] for game in at_each] == [0, 1, 2, 2]
    assert ok(player.post(f"{path}/moves", json=DRAW))["play_seconds"] == 255
    assert games(database_url, "verify").exit_code == 0


def test_a_wrong_clock_is_moved_only_as_far_as_it_takes(player, wait):
    path = take(player)
    dealt = ok(player.get(path))["created_at"]
    wait(3600)
    sent = ["0001-01-01T00:00:00+14:00", ago(100), ago(200), ago(50), "9999-12-31T23:59:59-12:00"]
    ok(sync(player, path, [DRAWN | {"at": at} for at in sent]))
    ok(sync(player, path, [DRAWN | {"at": ago(10)}, DRAWN], 5))
    assert history(player, path, "at") == [dealt, ago(100), ago(100), ago(50), *[ago(0)] * 3]


@pytest.mark.both_databases
@pytest.mark.parametrize(
    ("rival", "status", "stored"),
    [
        ([DRAWN, DRAWN, RESIGN], 200, ["move", "move", "resign"]),
        ([DRAWN], 200, ["move", "move", "resign"]),
        ([DRAWN, UNDO], 412, ["move", "undo"]),
        ("moves", 200, ["move", "move", "resign"]),
        ("resign", 412, ["resign"]),
    ],
)
def test_a_sync_that_is_overtaken_is_checked_again(
    player, monkeypatch, database_url, run_sql, rival, status, stored
):
    path, advanced = take(player), offline.advanced

    def overtaken(*arguments):
        monkeypatch.setattr(offline, "advanced", advanced)
        with ThreadPoolExecutor() as pool:
            if isinstance(rival, list):
                ok(pool.submit(sync, player, path, rival).result())
            else:
                body = DRAW if rival == "moves" else {}
                ok(pool.submit(player.post, f"{path}/{rival}", json=body).result())
        return advanced(*arguments)

    monkeypatch.setattr(offline, "advanced", overtaken)
    assert sync(player, path, [DRAWN, DRAWN, RESIGN]).status_code == status
    assert history(player, path) == stored
    assert told(run_sql) == {
        "game_started": int("move" in stored),
        "game_resigned": stored.count("resign"),
    }
    assert games(database_url, "verify").exit_code == 0


@pytest.mark.both_databases
def test_racing_syncs_store_and_count_each_game_once(player, database_url, run_sql):
    paths, events = [take(player) for _ in range(6)], [DRAWN, UNDO] * 3 + [RESIGN]
    pieces = [(path, events[:length]) for path in paths for length in (2, 7, 5, 7)]
    with ThreadPoolExecutor(8) as pool:
        replies = list(pool.map(lambda piece: sync(player, *piece), pieces))
    for reply, (path, sent) in zip(replies, pieces, strict=True):
        assert ok(reply)["version"] >= len(sent)
        assert history(player, path) == [event["type"] for event in events]
    assert run_sql("SELECT played, played_offline FROM records") == [(6, 6)]
    assert told(run_sql) == {"game_started": 6, "game_resigned": 6}
    assert games(database_url, "verify").exit_code == 0


def test_thousands_of_undos_replay_only_a_few_moves_each(player, monkeypatch, database_url):
    path, play_all, replayed = take(player, options={"draw": 1}), Position.play_all, []

    def counted(position, moves):
        replayed.append(len(moves := list(moves)))
        play_all(position, moves)

    monkeypatch.setattr(Position, "play_all", counted)
    events = (
        ONE_PASS * 40 + [DRAWN, UNDO] * 300 + [RESTART, REDO | {"steps": 1000}, DRAWN, UNDO] * 100
    )
    assert ok(sync(player, path, events))["move_count"] == 1000
    assert games(database_url, "verify").exit_code == 0
    assert sum(replayed) < 10 * len(events)


def test_a_sync_is_bounded_and_paid_for(make_app, player):
    path = take(player, options={"draw": 1})
    assert problem(sync(player, path, [DRAWN] * 10_002)) == (422, "invalid_request")
    refusal = sync(player, path, [*ONE_PASS * 400, DRAWN]).json()
    assert (refusal["code"], refusal["index"]) == ("history_full", 10_000)

    full = sign_in(make_app(events_per_player=1000), player.token)
    assert problem(sync(full, path, [*ONE_PASS * 40, RESIGN])) == (409, "history_full")

    # The body alone costs about 35,000, and its undos 10,000 more.
    limited, events = sign_in(make_app(work_per_minute=40_000), player.token), [DRAWN, UNDO] * 1000
    assert problem(sync(limited, path, events)) == (429, "rate_limited")
    assert ok(player.get(path))["version"] == 0

    # To read, its 2,000 events cost 1,000, and the million moves that they cover 4,000 more.
    ok(sync(player, path, ONE_PASS * 40 + [RESTART, REDO | {"steps": 1000}] * 500))
    limited = sign_in(make_app(work_per_minute=9000), player.token)
    assert [limited.get(path).status_code for _ in range(2)] == [200, 429]
