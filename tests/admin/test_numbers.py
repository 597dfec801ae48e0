"""The overview's running counts, against plain counts of what the test did."""

import random
from collections import defaultdict
from datetime import date, timedelta

import pytest

from service import clock
from service.storage.migrate import downgrade, upgrade
from tests.support.admin import rows_of, signed_in
from tests.support.commands import games
from tests.support.offline import DRAWN, RESIGN, ago, sync, take
from tests.support.player import (
    ADMIN_TOKEN,
    DRAW,
    all_pages,
    deal,
    ok,
    play,
    sign_in,
    winning_moves,
)
from tests.support.reference import create_body, row_about

STATS, ME, DAY = "/v2/admin/stats", "/v2/players/me", 86_400
FIRST = date(2027, 2, 1)


@pytest.fixture(autouse=True)
def at_noon(wait):
    wait((clock.start_of(FIRST) - clock.now()) / clock.SECOND + DAY / 2)


def today():
    return clock.day_of(clock.now())


def counted(active):
    """What `players` should be, from each player's set of days."""
    for day in (today() - timedelta(back) for back in range(59, -1, -1)):
        new = [days for days in active if days and min(days) == day]
        row = {"date": str(day), "active": sum(day in days for days in active), "new": len(new)}
        for gap in (1, 7, 30):
            later = day + timedelta(gap)
            back = sum(later in days for days in new)
            row[f"return_{gap}"] = round(back / len(new), 4) if new and later < today() else None
        yield row


def check_games(admin):
    stats = ok(admin.get(STATS))
    listed = all_pages(admin, "/v2/admin/games")
    stored = [game for game in listed if game["version"] or not game["offline"]]
    ended = [game["move_count"] for game in stored if game["status"] in ("won", "resigned")]
    won = [game["move_count"] for game in stored if game["status"] == "won"]
    expected = {
        "games": len(stored),
        "win_rate": round(len(won) / len(stored), 4),
        "mean_moves": round(sum(ended) / len(ended), 1),
        "mean_moves_to_win": round(sum(won) / len(won), 1),
    }
    assert expected.items() <= stats["items"][0].items()
    for day in stats["days"]:
        dealt = sum(game["created_at"].startswith(day["date"]) for game in stored)
        assert day["games"] == (dealt if day["variant"] == "klondike" else 0)


@pytest.mark.both_databases
def test_the_numbers_hold_through_a_merge_an_upgrade_an_import_and_a_deletion(
    app, make_app, admin, database, database_url, tmp_path, wait
):
    chooser, active = random.Random(4), defaultdict(set)
    players = [sign_in(app) for _ in range(6)]
    for gap in (0, 1, 1, 5, 1, 22, 1):
        wait(gap * DAY)
        for player in chooser.sample(players, 4):
            kind = chooser.choice(["dealt", "moved", "resigned", "synced", "deleted"])
            path = take(player) if kind == "synced" else deal(player)
            if kind == "dealt":
                take(player)
                continue
            active[player].add(today())
            ok(
                sync(player, path, [DRAWN])
                if kind == "synced"
                else player.post(f"{path}/moves", json=DRAW)
            )
            if kind in ("resigned", "deleted"):
                ok(player.post(f"{path}/resign"))
            if kind == "deleted":
                player.delete(path).raise_for_status()
    deal(players[0], **create_body(row_about("a win")))
    active[players[0]].add(today())
    wait(2 * DAY)
    expected = list(counted(active.values()))
    assert all(any(day[f"return_{gap}"] for day in expected) for gap in (1, 7, 30))
    assert ok(admin.get(STATS))["players"] == expected
    check_games(admin)

    account, guest = players[:2]
    code = ok(account.post(f"{ME}/link-codes"))["code"]
    ok(guest.post("/v2/tokens", json={"link_code": code, "merge_guest": True}))
    active[account] |= active.pop(guest)
    stats = ok(admin.get(STATS))
    assert stats["players"] == list(counted(active.values())) != expected
    own = ok(account.get(f"{ME}/export"))["player"]["active_days"]
    assert own == sorted(map(str, active[account]))
    shown = rows_of(signed_in(app).get("/admin/overview"), "players")
    assert [int(row[1]) for row in shown[::-1]] == [day["active"] for day in stats["players"]]

    export, copy = games(database_url, "export").stdout, f"sqlite:///{tmp_path}/copy.db"
    for _ in range(2):
        assert games(copy, "import", "-", stdin=export).exit_code == 0
    copys_admin = sign_in(make_app(database_url=copy), ADMIN_TOKEN)
    assert ok(copys_admin.get(STATS))["players"] == stats["players"]
    check_games(copys_admin)

    downgrade(database, "0022")
    upgrade(database)
    assert ok(admin.get(STATS))["players"] == stats["players"]
    check_games(admin)

    players[2].delete(ME).raise_for_status()
    assert active[players[2]] and ok(admin.get(STATS))["players"] == stats["players"]
    check_games(admin)


def test_a_day_is_the_players_own_and_a_late_sync_counts_when_it_was_played(app, admin, wait):
    ahead, away = sign_in(app), sign_in(app)
    ok(ahead.patch(ME, json={"time_zone": "Pacific/Kiritimati"}))
    ok(ahead.post(f"{deal(ahead)}/moves", json=DRAW))
    path = take(away)
    wait(9 * DAY)
    ok(sync(away, path, [DRAWN | {"at": ago(8 * DAY)}, RESIGN | {"at": ago(DAY)}]))
    second = FIRST + timedelta(1)
    expected = counted([{second}, {second, second + timedelta(7)}])
    assert ok(admin.get(STATS))["players"] == list(expected)


def test_a_dailys_shares_are_of_the_active_and_of_those_who_start(make_app):
    app = make_app(search_seconds=20)
    admin, (winner, idler, other) = sign_in(app, ADMIN_TOKEN), (sign_in(app) for _ in range(3))
    daily = ok(winner.get("/v2/challenges/daily", params={"variant": "sleeping-jacks"}))
    paths = [
        each.post(f"/v2/challenges/{daily['id']}/games").headers["Location"]
        for each in (winner, idler)
    ]
    play(winner, paths[0], winning_moves(admin, paths[0]))
    deal(other, seed=1, moves=[DRAW])
    assert ok(admin.get(STATS))["dailies"] == [
        {"date": str(FIRST), "variant": "sleeping-jacks", "started": 2, "won": 1}
        | {"start_rate": 0.6667, "win_rate": 0.5}
    ]
