"""Every screen of the play page is accessible, and fits a phone either way up and a laptop."""

import pytest
from playwright.sync_api import expect

from service.games import VARIANTS
from tests.browser.visitor import JACKS_1, LAPTOP, PHONE, SEED_1, SIDEWAYS
from tests.support.player import (
    ADMIN_TOKEN,
    DRAW,
    deal,
    new_device,
    ok,
    play,
    sign_in,
    winning_moves,
)
from tests.support.reference import create_body, row_about

SMALL, SMALL_SIDEWAYS = (320, 568), (802, 293)

# What is cut off, covered or too small. Long pages and dialogs may scroll down.
MISFITS = """async () => {
    await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
    const scope = document.querySelector("dialog[open]") ?? document.body;
    const shown = (selector) => [...scope.querySelectorAll(selector)]
        .filter((part) => part.checkVisibility({ opacityProperty: true }));
    const box = (part) => part.getBoundingClientRect();
    const isOutside = (part) => box(part).left < 0 || box(part).right > innerWidth + 1 ||
        (!part.closest(".page, .scrolls") &&
            (box(part).top < 0 || box(part).bottom > innerHeight));
    const overlap = (a, b) =>
        a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    const isCovered = (part) => shown(".panel, #message, #counters dd").some((cover) =>
        !cover.contains(part) && overlap(box(cover), box(part)));
    return [
        ...shown(".card, button, a, select, input, table, #message").filter(isOutside),
        ...shown(".table .card, .panel button, #toolbar button").filter(isCovered),
        ...shown(innerHeight < 600 ? ".panel" : ".panel, #remark")
            .filter((part) => part.scrollHeight > part.clientHeight + 1),
        ...shown(":not(.card *)").filter((part) =>
            part.textContent.trim() && parseFloat(getComputedStyle(part).fontSize) < 10),
        ...shown(".table .card:not(.buried)").filter((card) => box(card).width < 26),
    ].map((part) => part.outerHTML.slice(0, 120));
}"""


def resize(page, size):
    page.set_viewport_size({"width": size[0], "height": size[1]})


def check_fit(visitor, text):
    visitor.sees(text)
    for size in (SMALL_SIDEWAYS, SMALL, LAPTOP):
        resize(visitor.page, size)
        assert visitor.page.evaluate(MISFITS) == [], (text, size)


@pytest.fixture
def visitor(arrive):
    return arrive()


@pytest.fixture
def inspect(visitor, check_accessibility):
    def inspect_(text):
        check_fit(visitor, text)
        check_accessibility(visitor.page)

    return inspect_


def test_the_table_and_its_dialogs(visitor, inspect):
    visitor.deal(create_body(row_about("a win"), moves=60)).press("Hint")
    inspect("moves to win")
    resize(visitor.page, SIDEWAYS)
    assert visitor.page.evaluate(MISFITS) == []
    boxes = [pile.bounding_box() for pile in visitor.page.locator("#table .pile").all()]
    assert min(box["width"] for box in boxes) >= 60
    assert max(box["x"] for box in boxes) - min(box["x"] for box in boxes) > 0.75 * SIDEWAYS[0]
    resize(visitor.page, LAPTOP)

    visitor.press("Menu")
    inspect("Today's daily")
    visitor.press("New game")
    visitor.page.select_option("select[name=deal]", "deal_text")
    inspect("another program's board")
    visitor.press("Cancel", "Menu", "How to play")
    inspect("A card turned up")
    visitor.press("Got it", "Menu", "Seed or number")
    inspect("Anyone gets the same cards")
    visitor.press("Done", "Menu", "Resign")
    inspect("Resign this game?")
    visitor.press("Cancel", "Menu", "Replay")
    inspect("Move 1:")
    check_fit(visitor.deal({**SEED_1, "options": {"scoring": "vegas"}}), "Redeals")
    visitor.deal({"variant": "eight-off", "seed": "1"})
    inspect("Eight Off")
    for name in ("spider", "tripeaks"):
        check_fit(visitor.deal({"variant": name, "seed": "1"}), VARIANTS[name].name)


def test_a_phone_that_is_turned_and_turned_back_is_not_zoomed_out(arrive):
    visitor = arrive(touch=True, reduced_motion="no-preference").deal()
    for size in (PHONE[::-1], PHONE):
        resize(visitor.page, size)
        visitor.page.evaluate(MISFITS)  # For the frames that it waits.
        visitor.page.wait_for_function("() => !document.getAnimations().length")
    assert visitor.page.evaluate("[visualViewport.scale, innerWidth]") == [1, PHONE[0]]


def test_the_lesson_the_endings_and_the_review(visitor, inspect):
    visitor.deal(JACKS_1).press("Menu", "How to play")
    inspect("Four beds win.")
    visitor.deal(create_body(row_about("a win", "sleeping-jacks")))
    inspect("You won!")
    visitor.deal(create_body(row_about("a dead end", "sleeping-jacks")))
    inspect("Dead end")
    visitor.press("Find the way back")
    inspect("Go back")
    visitor.press("Menu", "Resign", "Resign", "Review")
    visitor.page.wait_for_url("**/review/12")
    inspect("Show the better line")


def test_the_pages(visitor, inspect, live_server):
    api = visitor.api
    ok(api.patch("/v2/players/me", json={"name": "W" * 32}))
    new_device(api, live_server.url)
    path = deal(api, "sleeping-jacks", winnable=True)
    won = play(api, path, winning_moves(sign_in(live_server.url, ADMIN_TOKEN), path))
    challenge = ok(api.post("/v2/challenges", json={"from_game": won["id"]}))
    deal(api, "spider", offline=True)
    play(api, deal(api, "tripeaks", offline=True), [DRAW])
    pages = {
        "daily/sleeping-jacks": "Your streak",
        f"challenges/{challenge['id']}": "(you)",
        "challenges": "1 player",
        "games": "Offline deal",
        "record": "Played offline",
        "account": "This device",
        "nowhere": "Nothing here",
    }
    for address, text in pages.items():
        visitor.page.goto(f"/#/{address}")
        inspect(text)
        if address == "games":
            expect(visitor.page.locator(".list b")).to_have_text(["TriPeaks", "Sleeping Jacks"])
    api.delete("/v2/players/me")
    visitor.press("My games")
    inspect("We cannot find your games")
