"""Goals and levels at the play page."""

import pytest
from playwright.sync_api import expect

from tests.browser.visitor import SEED_1
from tests.support.levels import DRAW_AND_PLAY, ONE_UP, STACKED, UP, publish, stars
from tests.support.player import ADMIN_TOKEN, DRAW, ok, sign_in

ACE_UP = {"from": "column7", "to": "spades", "count": 1}
LEVELS = [
    ONE_UP | {"goal": {"cards": 1, "max_moves": 2}, "solution": [UP]},
    STACKED | {"setup": DRAW_AND_PLAY, "goal": {"cards": 2}, "solution": DRAW_AND_PLAY},
]


@pytest.fixture
def pack(live_server):
    """The only one on offer."""
    admin = sign_in(live_server.url, ADMIN_TOKEN)
    others = ok(sign_in(live_server.url).get("/v2/packs"))["items"]

    def offer_others(offered):
        for other in others:
            ok(admin.patch(f"/v2/admin/packs/{other['id']}", json={"offered": offered}))

    offer_others(False)
    path = publish(admin, LEVELS, title="<i>Warm-up</i>")
    yield path
    ok(admin.patch(path.replace("/v2", "/v2/admin"), json={"offered": False}))
    offer_others(True)


def test_a_newcomer_plays_through_a_pack_and_then_for_a_score(arrive, pack):
    visitor = arrive(touch=True).deal()
    page = visitor.page
    goal, ending = page.locator("#goal"), page.locator("#ending")
    expect(goal).to_be_hidden()
    visitor.press("Play level 1")
    expect(goal).to_contain_text("Clear 1 card. Use at most 2 moves.Three stars: 1 move")
    visitor.play(DRAW)
    expect(goal.locator("li")).to_have_text(["Cleared: 0 of 1", "Moves left: 1"])
    visitor.play(DRAW)
    expect(ending).to_contain_text("Out of moves")
    visitor.press("Undo")
    expect(ending).to_be_hidden()
    visitor.play(ACE_UP)
    expect(ending).to_contain_text("For the third star, win in 1 move, with no hint.")
    expect(ending.locator(".stars")).to_have_accessible_name("2 of 3 stars.")

    visitor.press("Next level")
    expect(goal).to_contain_text("Cleared: 1 of 2")  # By its setup.
    visitor.press("Menu", "How to play")
    visitor.sees("A card is cleared once it is on a foundation.")
    visitor.press("Got it")
    page.context.set_offline(True)
    visitor.play(DRAW)
    visitor.tap("waste")
    expect(ending).to_contain_text("earns its stars once it is sent")
    page.context.set_offline(False)
    expect(ending).to_contain_text("You earned all three stars.")
    expect(ending).not_to_contain_text("Next level")
    assert stars(visitor.api, pack) == [2, 3]

    visitor.press("All levels")
    visitor.sees("<i>Warm-up</i>")
    expect(page.locator(".lead")).to_contain_text("Stars5 of 6")
    page.locator(".map [aria-current]").click()
    expect(page.locator("#subtitle")).to_have_text("Level 1 · Par 1")
    visitor.press("Hint", "Play it")
    expect(ending).to_contain_text("Your best of 2 stars stands.")
    expect(ending.locator(".stars")).to_have_accessible_name("1 of 3 stars.")

    # Online, only the server knows the score, so a tap waits for it and is not refused.
    visitor.deal(SEED_1 | {"goal": {"score": 100}})
    with visitor.slow_link():
        visitor.drag("column7", "spades")
        visitor.holds("spades", 1)
        visitor.drag("column3", "column5")
    expect(visitor.counter("Moves")).to_have_text("2")
    visitor.settle()
    expect(goal.locator("li")).to_have_text(f"Score: {visitor.saved()['score']} of 100")
