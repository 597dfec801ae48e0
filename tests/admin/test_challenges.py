"""The pages of challenges and their entries."""

import json
import re

import pytest

from service import clock
from tests.support.admin import rows_of, signed_in, submit, there_and_back
from tests.support.levels import DRAW_AND_PLAY, STACKED
from tests.support.player import deal, ok, play, sign_in, winning_moves


@pytest.fixture
def app(make_app):
    return make_app(rate_limit="off", search_seconds=20)


def make(client):
    return client.post("/v2/challenges", json={"variant": "sleeping-jacks"}).headers["Location"]


@pytest.mark.both_databases
def test_the_list_has_every_challenge_or_one_players(app, player, wait):
    maker = sign_in(app)
    own = [make(player)[-24:] for _ in range(2)]
    orphan = make(maker)[-24:]
    maker.delete("/v2/players/me")
    wait(8 * 86_400)
    daily = ok(player.get("/v2/challenges/daily?variant=sleeping-jacks"))
    browser, player_id = signed_in(app), ok(player.get("/v2/players/me"))["id"]
    listed = there_and_back(browser, "/admin/challenges?limit=1", "challenges")
    assert listed == [daily["id"], orphan, *own[::-1]]
    assert [row[2:4] for row in rows_of(browser.get("/admin/challenges"), "challenges")[:3]] == [
        [f"the daily of {daily['date']}", "open"],
        ["a deleted player", "closed"],
        [player_id, "closed"],
    ]
    theirs = f"/admin/challenges?limit=1&player_id={player_id}"
    assert there_and_back(browser, theirs, "challenges") == own[::-1]


@pytest.mark.both_databases
def test_flagged_entries_are_listed_struck_and_restored(app, player, admin):
    path, browser = make(player), signed_in(app)
    page, entrants = path.replace("/v2", "/admin"), [sign_in(app) for _ in range(5)]
    ids = [ok(each.get("/v2/players/me"))["id"] for each in entrants]
    games = [each.post(f"{path}/games").headers["Location"] for each in entrants]
    line = winning_moves(admin, games[0])
    for client, game in zip(entrants[:3], games, strict=False):
        play(client, game, line)
    assert there_and_back(browser, f"{page}?limit=2", "entries", column=1) == ids
    assert there_and_back(browser, f"{page}?limit=1&flagged=true", "entries", column=1) == ids[:3]
    flags = [row[2] for row in rows_of(browser.get(page), "entries")]
    assert ["copied line" in each for each in flags] == [False, True, True, False, False]

    here = f"{page}?flagged=true"
    for change, ranked in (("strike", [ids[0], ids[2]]), ("restore", ids[:3])):
        reply = submit(browser, f"{page}/entries/{ids[1]}/{change}", next=here)
        assert reply.headers["Location"] == f"{here}#entry-{ids[1]}"
        assert [e["player_id"] for e in ok(player.get(f"{path}/leaderboard"))["items"]] == ranked
        assert ("struck" in rows_of(browser.get(here), "entries")[1][2]) == (change == "strike")
        ranks = [str(ranked.index(each) + 1) if each in ranked else "" for each in ids]
        assert there_and_back(browser, f"{page}?limit=2", "entries") == ranks
        assert f">rank {ranks[2]}</a>" in browser.get(games[2].replace("/v2", "/admin")).text

    # An entry's game leads to a page that starts with it.
    for at, label in ((2, "rank 3"), (4, "no win")):
        (link,) = re.findall(f'href="(.*)">{label}<', browser.get(f"/admin{games[at][3:]}").text)
        assert [row[1] for row in rows_of(browser.get(link), "entries")] == ids[at:]

    entrants[0].delete(games[0])
    export = f"{page}/entries/{ids[0]}/export"
    assert export in browser.get(page).text
    assert ok(player.get(deal(player, **ok(browser.get(export)))))["status"] == "won"


def test_a_date_is_planned_and_a_day_mended_on_the_pages(app, player):
    browser, link = signed_in(app), "/admin/dailies/sleeping-jacks"
    submit(browser, link, date="2999-01-02", difficulty="hard", hints="none", rank_by="moves")
    ((day, _, difficulty, *_),) = rows_of(browser.get(link), "planned")
    assert (day, difficulty) == ("2999-01-02", "hard")
    assert "<option selected>hard" in browser.get(f"{link}?date={day}").text
    submit(browser, f"{link}/remove", date=day)
    assert day not in browser.get(link).text
    page = f"/admin/players/{ok(player.get('/v2/players/me'))['id']}"
    for change, best in (("mend", 1), ("unmend", 0)):
        submit(browser, f"{page}/{change}", date="2026-01-02")
        assert browser.get(page).text.count("Take back 2026-01-02") == best
        assert ok(player.get("/v2/players/me"))["best_daily_streak"] == best


def test_the_forms_for_rules_events_and_bans_act_once(app, player, admin):
    browser, rules = signed_in(app), {"options.hard": "true", "difficulty": "easy", "hints": "all"}
    submit(browser, "/admin/dailies/sleeping-jacks", **rules)
    stored = ok(admin.get("/v2/admin/dailies/sleeping-jacks"))
    assert (stored["options"], stored["allow"]) == ({"hard": True}, {"undo": False, "hints": "all"})

    opens_at = clock.timestamp(clock.now() + clock.DAY)[:16]
    link, form = "/admin/new-event/sleeping-jacks", {"title": "<i>Cup", "opens_at": opens_at}
    refused = submit(browser, link, **form, rank_by="score")
    assert (refused.status_code, 'value="&lt;i&gt;Cup"' in refused.text) == (422, True)
    (page,) = {submit(browser, link, **form).headers["Location"] for _ in range(2)}
    (row,) = rows_of(browser.get("/admin/challenges"), "challenges")
    assert row[2:4] == ["an event, <i>Cup", "scheduled"]
    closes_at = clock.timestamp(clock.now() + 99 * clock.DAY)[:16]
    submit(browser, f"{page}/change", title="Plate", closes_at=closes_at)
    submit(browser, f"{page}/change", title="<i>Cup", was_title="<i>Cup")  # From an old tab.
    changed = ok(admin.get(f"/v2{page}"))
    assert (changed["title"], changed["closes_at"][:16]) == ("Plate", closes_at)
    gone = [submit(browser, f"{each}/withdraw") for each in (page, f"/admin{make(player)[3:]}")]
    assert [each.status_code for each in (*gone, browser.get(page))] == [303, 422, 404]
    form = {"options.draw": "1", "difficulty": "easy", "rank_by": "score", "ranks_resigned": "on"}
    form |= {"deck": ", ".join(STACKED["deck"]).lower(), "setup": json.dumps(DRAW_AND_PLAY)}
    page = submit(browser, "/admin/new-event/klondike", **form, **{"goal.cards": "2"})
    made = ok(admin.get(f"/v2{page.headers['Location']}"))
    assert (made["seed"], made["ranks_resigned"], made["par"]) == (None, True, 2)

    link = f"/admin/players/{ok(player.get('/v2/players/me'))['id']}/moderate"
    for box in ("is_banned", "is_banned", "name_is_locked"):  # The last is from an old tab.
        submit(browser, link, ticked=box)
    assert ok(player.get("/v2/players/me"))["banned"] is True
    submit(browser, link, was_ticked="is_banned")
    profile = ok(player.get("/v2/players/me"))
    assert (profile["banned"], profile["name_locked"]) == (False, True)
