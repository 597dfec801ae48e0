import csv
import io
import re
from datetime import date
from itertools import product
from urllib.parse import urlencode

import pytest

from service import clock
from service.engine.game import STATUSES
from service.games import VARIANTS, new_game
from service.storage.tallies import Tally
from tests.support.admin import link_to, rows_of, signed_in, there_and_back
from tests.support.player import DRAW, all_pages, deal, ok, problem, sign_in
from tests.support.reference import create_body, row_about


def for_admin(path):
    return path.replace("/v2/", "/v2/admin/")


@pytest.mark.both_databases
def test_every_mix_of_filters_pages_newest_first(app, player, admin, run_sql):
    variants = ("klondike", "sleeping-jacks", "tripeaks")
    for client, variant in product((player, sign_in(app)), variants):
        client.post(f"{deal(client, variant)}/resign")
        deal(client, variant)
        deal(client, **create_body(row_about("a win", variant)))
    # Three days, with games dealt at the same instant on each.
    run_sql(f"UPDATE games SET created_at = {clock.DAY} * (1 + number / 5)")
    everything = list(all_pages(admin, "/v2/admin/games"))
    assert everything == sorted(everything, key=lambda g: (g["created_at"], g["id"]), reverse=True)
    assert len(everything) == 6 * len(variants)
    browser, owner = signed_in(app), everything[0]["player_id"]

    choices = {"variant": variants[:2], "status": STATUSES, "player_id": [owner]}
    for values in product(*(["", *each] for each in choices.values())):
        query = dict(zip(choices, values, strict=True))
        fitting = [g for g in everything if all(v in ("", g[name]) for name, v in query.items())]
        assert list(all_pages(admin, "/v2/admin/games", limit=2, **query)) == fitting
        days = {"since": "1970/1/3", "until": "1970-01-03"}
        that_day = [game for game in fitting if game["created_at"].startswith("1970-01-03")]
        assert list(all_pages(admin, "/v2/admin/games", limit=2, **query, **days)) == that_day
        for filters, games in ((query, fitting), (query | days, that_day)):
            link = f"/admin/games?limit=2&{urlencode(filters)}"
            assert there_and_back(browser, link, "games") == [game["id"] for game in games]


@pytest.mark.both_databases
def test_going_back_meets_the_games_dealt_meanwhile(app, player):
    ids, browser = [deal(player)[-24:] for _ in range(3)], signed_in(app)
    page = browser.get(link_to(browser.get("/admin/games?limit=2"), "next"))
    ids.append(deal(player)[-24:])
    for expected in (ids[2:0:-1], ids[:1:-1]):
        page = browser.get(link_to(page, "prev"))
        assert [row[0] for row in rows_of(page, "games")] == expected


@pytest.mark.both_databases
def test_a_bad_filter_is_named_and_the_form_is_kept(app, admin):
    browser, good = signed_in(app), {"status": "won", "until": "2026-12-25"}
    for name, text, cause in [
        ("since", "01/02/2026", "Dealt since:</b> Must be a date with the year first"),
        ("until", "2026-02-30", "Until:</b> Must be a date"),
        ("player_id", "\0", "Player:</b> Must be valid Unicode"),
        ("player_id", "abc", "Player:</b> Must be 24 hexadecimal digits"),
        ("variant", "patience", "Variant:</b> No game is called"),
        ("status", "wonn", "Status:</b> Must be one of"),
    ]:
        query = good | {name: text}
        assert problem(admin.get("/v2/admin/games", params=query)) == (422, "invalid_request")
        for path in ("/admin/games", "/admin/games.csv"):
            page = browser.get(path, params=query)
            assert (page.status_code, f'role="alert"><b>{cause}' in page.text) == (422, True)
            assert re.findall(r'name="(\w+)" aria-invalid', page.text) == [name]
            kept = re.findall(r'value="([^"]+)"(?:>| selected)', page.text)
            assert set(query.values()) <= set(kept)
    for place in ("cursor", "before"):
        assert browser.get(f"/admin/games?{place}=1").status_code == 422


def test_the_viewer_numbers_steps_and_moves_apart(app, player):
    path = deal(player, seed=1, moves=[DRAW] * 2)
    for action, body in (
        ("undo", {}),
        ("moves", DRAW),
        ("undo", {}),
        ("redo", {}),
        ("moves", DRAW),
    ):
        ok(player.post(f"{path}/{action}", json=body))
    page = signed_in(app).get(f"{path.replace('/v2', '/admin')}?version=9").text
    moves = re.findall(r"Step (\d)</b>\s*<span>move (\d): [^<]*(?:<em>(\w+))?", page)
    assert moves == [("1", "1", ""), ("2", "2", "undone"), ("4", "2", ""), ("7", "3", "")]
    assert "There is no step 9 to show. The last is step 7." in page


def test_an_admin_sees_what_the_player_cannot(player, admin):
    path = deal(player)
    player.post(f"{path}/moves", json=DRAW)
    game = ok(admin.get(for_admin(path), params={"version": 0}))
    assert game["deck"] == list(new_game("klondike", seed=game["seed"]).deal.deck)
    assert game["piles"][0]["hidden_cards"] == game["deck"][:27:-1]
    assert all(len(pile["hidden_cards"]) == pile["face_down"] for pile in game["piles"])
    assert ok(admin.get(f"{for_admin(path)}/history")) == ok(player.get(f"{path}/history"))
    copy = deal(player, **ok(admin.get(f"{for_admin(path)}/export")))
    assert ok(player.get(copy))["piles"] == ok(player.get(path))["piles"]


def test_the_analysis_finds_the_move_that_lost(player, admin):
    body = create_body(row_about("a dead end", "sleeping-jacks"))
    path = deal(player, **{**body, "moves": body["moves"][:1]})
    player.post(f"{path}/undo")
    player.post(f"{path}/moves/batch", json={"moves": body["moves"]})
    found = ok(admin.get(f"{for_admin(path)}/analysis"))
    assert (found["deal_verdict"], found["verdict"]) == ("winnable", "unwinnable")
    assert found["first_lost_version"] == found["first_lost_move"] + 2
    assert f"at move {found['first_lost_move']}." in found["explanation"]
    for back, verdict in ((0, "unwinnable"), (1, "winnable")):
        version = {"version": found["first_lost_version"] - back}
        assert ok(player.get(f"{path}/solution", params=version))["verdict"] == verdict


@pytest.mark.both_databases
def test_the_overview_counts_every_game_and_repeats_the_players_record(app, player, admin):
    won = ok(player.get(deal(player, **create_body(row_about("a win")))))
    deal(player)
    deal(sign_in(app), "sleeping-jacks")
    stats = ok(admin.get("/v2/admin/stats"))
    klondike, jacks, *_ = stats["items"]
    assert (klondike["games"], klondike["win_rate"], jacks["win_rate"]) == (2, 0.5, 0)
    assert klondike["mean_moves_to_win"] == klondike["mean_moves"] == won["move_count"]
    today = date.fromisoformat(won["created_at"][:10]).isoformat()
    assert [day["games"] for day in stats["days"] if day["date"] == today and day["games"]] == [
        2,
        1,
    ]

    owner = {"player_id": ok(admin.get(f"/v2/admin/games/{won['id']}"))["player_id"]}
    theirs = ok(admin.get("/v2/admin/stats", params=owner))
    for shown, own in zip(theirs["items"], ok(player.get("/v2/stats"))["items"], strict=True):
        assert own.items() <= shown.items()
    assert sum(day["games"] for day in theirs["days"]) == 2


@pytest.mark.both_databases
def test_the_overview_rounds_each_figure_once(app, admin, monkeypatch):
    # 3.449 moves a game, and 12.346% won.
    tally = Tally("klondike", True, 100_000, 100_000, 344_900, 12_346, 44_900, 1, None)
    monkeypatch.setattr("service.storage.tallies.by_kind", lambda *_: [tally])
    figures = re.findall(r"<b>([\d.%]+)</b>", signed_in(app).get("/admin/overview").text)
    assert figures == ["12.3%", "3.4", "3.6"]
    klondike = ok(admin.get("/v2/admin/stats"))["items"][0]
    assert (klondike["win_rate"], klondike["mean_moves"]) == (0.1235, 3.4)


@pytest.mark.both_databases
def test_the_overview_counts_each_game_on_the_day_of_its_deal(player, admin, monkeypatch):
    today = 100 * clock.DAY
    first = today - 29 * clock.DAY
    for at, variant in product((first - 1, first, today - 1, today), VARIANTS):
        monkeypatch.setattr(clock, "now", lambda at=at: at)
        path = deal(player, variant)
    player.post(f"{path}/resign")
    days = ok(admin.get("/v2/admin/stats"))["days"]
    assert len(days) == 30 * len(VARIANTS)
    assert {(day["date"], day["variant"]): day["games"] for day in days if day["games"]} == (
        dict.fromkeys(product(("1970-03-13", "1970-04-10", "1970-04-11"), VARIANTS), 1)
    )


@pytest.mark.both_databases
def test_seeds_stay_text_in_pages_and_csv(app, player):
    risky = ["=1+1", "+1", "-1", "@A1", "\t=1", " =1", '"><script>alert(1)</script>']
    plain = ["a,b;=c\nd", "é♥"]
    paths = [deal(player, seed=seed, options={"scoring": "vegas"}) for seed in risky + plain]
    deal(player, "sleeping-jacks")
    browser = signed_in(app)
    for page in ("/admin/games", paths[6].replace("/v2", "/admin")):
        assert "&lt;script&gt;alert" in browser.get(page).text
        assert "<script>alert" not in browser.get(page).text
    download = browser.get("/admin/games.csv?variant=klondike&limit=2").content
    rows = list(csv.DictReader(io.StringIO(download.decode("utf-8-sig"), newline="")))[::-1]
    assert [row["seed"] for row in rows] == [f"'{seed}" for seed in risky] + plain
    assert rows[0]["score"] == "-52"
