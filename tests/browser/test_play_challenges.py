"""The daily, and challenges between friends."""

import re
from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

from tests.support.offline import ago
from tests.support.player import ADMIN_TOKEN, ok, play, sign_in, winning_moves
from tests.support.processes import wait_until

MARKUP = "<img src=x onerror=alert(1)>"
LAST_MONTH = datetime.now(UTC).replace(day=1) - timedelta(days=1)


@pytest.fixture
def solve(live_server):
    return lambda visitor: winning_moves(sign_in(live_server.url, ADMIN_TOKEN), visitor.path)


def test_a_daily_is_played_ranked_and_reviewed(arrive, solve):
    visitor = arrive(touch=True).deal()
    page = visitor.page
    daily = ok(visitor.api.get("/v2/challenges/daily?variant=sleeping-jacks"))
    visitor.press("Menu", "Today's daily", "Sleeping Jacks")
    expect(page.locator(".tabs [aria-current]")).to_have_text("Sleeping Jacks")
    visitor.press("Play")
    expect(page.locator("#subtitle")).to_have_text(f"Daily · Par {daily['par']}")
    expect(page.locator("#hint")).to_be_hidden()

    moves = solve(visitor)
    play(visitor.api, visitor.path, moves[:-2])
    page.evaluate("dispatchEvent(new Event('focus'))")
    expect(visitor.counter("Moves")).to_have_text(str(len(moves) - 2))
    for move in moves[-2:]:
        visitor.play(move)
    rank = ok(visitor.api.get(f"/v2/challenges/{daily['id']}/leaderboard"))["me"]["rank"]
    visitor.sees(f"You are number {rank} on the leaderboard.")
    expect(page.locator("#ending")).to_contain_text(f"Moves{len(moves)}Par {daily['par']}")
    visitor.sees("Your streak is 1 day.")

    visitor.press("Leaderboard")
    page.get_by_label("Your name on leaderboards").fill(MARKUP)
    visitor.press("Save")
    expect(page.locator(".leaderboard .mine")).to_contain_text(f"{MARKUP} (you){len(moves)}")
    visitor.press("Review your game")
    expect(page.locator("#review-title")).to_contain_text("Accuracy", timeout=60_000)
    visitor.sees("this deal can be practised only from its start.")
    expect(page.locator("#try-again")).to_be_hidden()
    page.goto("/#/games")
    expect(page.locator(".list li").first).to_contain_text("Daily for ")

    page.goto("/#/daily/sleeping-jacks")
    expect(page.locator(".calendar [aria-current]")).to_have_accessible_name(re.compile(": won$"))
    visitor.press("Previous month")
    page.get_by_role("link", name=f"{LAST_MONTH:%B} 15: not played").click()
    visitor.sees(f"Daily for {LAST_MONTH:%B} 15")
    visitor.press("Practise")
    expect(page.locator("#subtitle")).to_contain_text("Practice · Par")
    catching_up = visitor.path
    page.go_back()
    visitor.press("Resume")
    expect(page.locator("main:not([inert]) #table")).to_be_visible()
    assert visitor.path == catching_up
    play(visitor.api, visitor.path, solve(visitor))
    page.reload()
    visitor.sees("This was practice, so it is not ranked.")
    visitor.press("Leaderboard")
    expect(page.get_by_role("link", name=f"{LAST_MONTH:%B} 15: won late")).to_be_visible()
    expect(page.locator(".lead")).to_contain_text("Your streak1Best streak1Review your game")

    page.goto("/#/daily")
    expect(page.locator(".calendar .today [aria-current]")).to_be_visible()
    with page.expect_request("**/challenges/daily?*"):  # By now it may be another day's.
        visitor.press("Menu", "Today's daily")
    page.clock.set_fixed_time(LAST_MONTH + timedelta(days=400))
    page.goto(f"/#/daily/sleeping-jacks/{LAST_MONTH:%Y-%m}-15")
    visitor.sees(f"Daily for {LAST_MONTH:%B} 15, {LAST_MONTH.year}")


def test_a_win_is_recorded_and_becomes_a_challenge_that_a_stranger_enters_by_link(arrive, solve):
    maker = arrive(permissions=["clipboard-read", "clipboard-write"])
    ok(maker.api.patch("/v2/players/me", json={"name": MARKUP}))
    maker.deal({"variant": "sleeping-jacks", "winnable": True})
    dealt, moves = maker.saved()["piles"], solve(maker)
    play(maker.api, maker.path, moves)
    maker.page.reload()
    maker.sees("You have won 1 of 1 random deal.")
    maker.press("Challenge a friend", "Copy link")
    maker.sees("Copied.")
    link = maker.page.evaluate("navigator.clipboard.readText()")
    maker.press("Menu", "My record")
    expect(maker.page.locator("article")).to_contain_text(f"Fewest moves{len(moves)}")

    friend = arrive(touch=True, is_new=True)
    friend.page.goto(f"{link}.")  # As it ends a sentence.
    expect(friend.page.locator(".leaderboard tbody")).to_contain_text(f"1{MARKUP}{len(moves)}")
    friend.sees(f"By {MARKUP}")
    friend.press("Play")
    friend.sees("How to play Sleeping Jacks")
    friend.press("Got it")
    shown = friend.page.locator(".card[data-pile=column1]")
    assert shown.evaluate_all("all => all.map(card => card.dataset.card)") == dealt[1]["cards"]
    friend.play(moves[0])
    friend.page.go_back()
    friend.press("Resume")
    expect(friend.counter("Moves")).to_have_text("1")
    friend.press("Menu", "My account")
    expect(friend.page.locator(".list b")).to_contain_text("Chrome, ")


def test_an_event_is_featured_and_a_challenge_is_made_on_a_new_deal(arrive, live_server):
    admin = sign_in(live_server.url, ADMIN_TOKEN)

    def hold(**event):
        return ok(admin.post("/v2/admin/challenges", json={"variant": "tripeaks", **event}))["id"]

    scored = hold(title=MARKUP, rank_by="score", ranks_resigned=True)
    private, brief = hold(title="Members", signed_in_only=True), hold(title="Brief")
    visitor = arrive().deal()
    page, api = visitor.page, visitor.api
    visitor.press("Menu", "Challenges")
    visitor.sees("Brief")
    expect(page.get_by_text("Members")).to_have_count(0)
    page.get_by_role("listitem").filter(has_text=MARKUP).get_by_text("Open").click()
    expect(page.locator("article h2")).to_have_text(MARKUP)
    visitor.sees("If you resign, your score at that moment is ranked too.")
    visitor.press("Play")
    expect(page.locator("#subtitle")).to_contain_text("Event")
    visitor.press("Menu", "Resign", "Resign")
    visitor.sees("You are number 1 on the leaderboard.")
    visitor.press("Leaderboard")
    expect(page.locator(".mine")).to_contain_text("Resigned")

    # Whatever keeps a player off a board is named.
    me = ok(api.get("/v2/players/me"))["id"]
    admin.patch(f"/v2/admin/challenges/{scored}/entries/{me}", json={"struck": True})
    page.evaluate("dispatchEvent(new Event('hashchange'))")
    visitor.sees("An admin took your entry off this leaderboard.")
    late = api.post(f"/v2/challenges/{brief}/games").headers["Location"]
    event = f"/v2/admin/challenges/{brief}"
    wait_until(lambda: admin.patch(event, json={"closes_at": ago(-2)}).is_success)
    moves = winning_moves(admin, late)
    wait_until(lambda: ok(api.get(f"/v2/challenges/{brief}"))["closed"])
    page.goto(f"/#/games/{play(api, late, moves)['id']}")
    visitor.sees("Your win came after the close, so it is not ranked.")
    ok(admin.patch(f"/v2/admin/players/{me}", json={"banned": True}))
    page.goto(f"/#/challenges/{private}")
    visitor.sees("An admin has banned you from the leaderboards.")
    expect(page.locator(".lead .row")).to_contain_text("for players who have signed in")

    visitor.press("Menu", "Challenges", "Challenge a friend")
    visitor.page.get_by_label("Sleeping Jacks").check()
    visitor.page.get_by_label("Ranked by").select_option(label="Time")
    visitor.press("Get the link")
    visitor.sees("The shortest time wins.")
    made = ok(api.get("/v2/challenges"))["items"][0]
    assert (made["variant"], made["rank_by"]) == ("sleeping-jacks", "seconds")
    assert visitor.page.get_by_label("Link to this challenge").input_value().endswith(made["id"])


def test_the_screen_counts_as_the_board_does_and_an_open_board_keeps_up(arrive, solve):
    visitor, watcher = arrive(), arrive()
    page, api = visitor.page, visitor.api
    body = {"variant": "sleeping-jacks", "rank_by": "seconds"}
    challenge = ok(api.post("/v2/challenges", json=body))["id"]
    watcher.page.clock.install()
    watcher.page.goto(f"/#/challenges/{challenge}")
    watcher.sees("Nobody has won it yet.")

    page.clock.install(time=datetime.now(UTC) + timedelta(days=1))  # A device that is set wrong.
    page.goto(f"/#/challenges/{challenge}")
    visitor.press("Play")
    expect(visitor.counter("Time")).to_have_text(re.compile(r"^\d:\d\d$"))
    page.clock.fast_forward("20:00")
    expect(visitor.counter("Time")).to_have_text(re.compile(r"^2\d:\d\d$"))
    moves = solve(visitor)
    visitor.play(moves[0])
    visitor.press("Undo")
    expect(page.locator("#redo")).to_be_enabled()
    expect(visitor.counter("Moves")).to_have_text("1")
    visitor.play(moves[0])
    expect(visitor.counter("Moves")).to_have_text("2")
    wait_until(lambda: page.evaluate("true") and visitor.saved()["version"] == 3)
    play(api, visitor.path, moves[1:])
    page.reload()
    me = ok(api.get(f"/v2/challenges/{challenge}/leaderboard"))["me"]
    time = f"{me['seconds'] // 60}:{me['seconds'] % 60:02}"
    assert me["moves"] == len(moves) + 1
    expect(visitor.counter("Moves")).to_have_text(str(me["moves"]))
    expect(page.locator("#ending")).to_contain_text(
        re.compile(f"Moves{me['moves']}Par.*Time{time}")
    )

    watcher.page.clock.fast_forward("00:20")
    expect(watcher.page.locator(".leaderboard tbody")).to_have_text(f"1Guest{me['moves']}{time}")
    expect(watcher.page.locator(".lead")).to_contain_text("Players1")


def test_a_shared_win_that_had_hints_is_marked(arrive, solve, check_accessibility):
    maker = arrive().deal({"variant": "sleeping-jacks", "winnable": True})
    ok(maker.api.get(f"{maker.path}/hint"))
    play(maker.api, maker.path, solve(maker))
    maker.page.reload()
    maker.press("Challenge a friend")
    expect(maker.page.locator(".mine")).to_contain_text("Had hints or undos that others do not get")
    check_accessibility(maker.page)
