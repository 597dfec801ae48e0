import json

import pytest
from playwright.sync_api import expect

from tests.support.player import DRAW, ok, sign_in
from tests.support.processes import Server
from tests.support.reference import create_body, json_moves, row_about

PHONE = {"viewport": {"width": 360, "height": 700}, "has_touch": True, "is_mobile": True}
SEED_1 = {"variant": "klondike", "seed": "1"}


class Player:
    """Someone at the play page. `saved` reads their game from the server."""

    def __init__(self, page, api, body):
        self.page, self.api = page, api
        self.id = ok(self.api.post("/v1/games", json=body))["id"]
        remembered = {"solitaire.token": self.api.token, "solitaire.game": self.id}
        for name, value in remembered.items():
            page.add_init_script(f"localStorage['{name}'] ??= '{json.dumps(value)}'")
        page.goto("/")
        self.settle()

    def settle(self):
        self.page.locator("#table[aria-busy=false]").wait_for()

    def saved(self):
        return ok(self.api.get(f"/v1/games/{self.id}"))

    def card(self, name):
        return self.page.locator(f".card[data-card='{name}']")

    def corner(self, pile, count=1):
        """A point on the part of a card that shows, or on the empty pile."""
        return self.page.evaluate(
            """([pile, count]) => {
                const card = document.querySelector(`[data-pile=${pile}][data-count="${count}"]`);
                const place = card ?? document.querySelector(`.pile[data-pile=${pile}]`);
                const { x, y } = place.getBoundingClientRect();
                return [x + 12, y + 7];
            }""",
            [pile, count],
        )

    def click(self, move, press=None):
        press = press or self.page.mouse.click
        if "stock" in (move["from"], move["to"]):
            press(*self.corner("stock"))
        else:
            press(*self.corner(move["from"], move["count"]))
            if self.page.locator("#table[aria-busy=false] .chosen").count():
                press(*self.corner(move["to"]))
        self.settle()

    def drag(self, source, target):
        self.page.mouse.move(*self.corner(source))
        self.page.mouse.down()
        self.page.mouse.move(*self.corner(target), steps=4)
        targets = self.page.locator(".target").count()
        self.page.mouse.up()
        self.settle()
        return targets


@pytest.fixture
def sit_down(open_page, live_server):
    return lambda body=SEED_1, **options: Player(
        open_page(**{"reduced_motion": "reduce", **options}), sign_in(live_server.url), body
    )


@pytest.mark.parametrize("variant", ["klondike", "sleeping-jacks"])
def test_a_game_is_won_by_clicking(sit_down, variant):
    row = row_about("a win", variant)
    player = sit_down(create_body(row, moves=0))
    for number, move in enumerate(json_moves(row["moves"]), 1):
        player.click(move)
        if player.page.locator("#ending").is_visible():
            break  # Klondike finishes by itself.
        assert player.page.inner_text("#moves") == str(number)
    expect(player.page.locator("#ending-title")).to_have_text("You won!")
    assert player.saved()["status"] == "won"


def test_a_newcomer_gets_a_winnable_deal_and_can_choose_another(open_page):
    page = open_page()
    page.goto("/")
    expect(page.locator(".card")).to_have_count(52)
    page.click("#hint")
    expect(page.locator("#message")).to_contain_text("moves to win")
    assert page.locator(".hinted").count()

    page.click("#new-game")
    page.get_by_label("Sleeping Jacks").check()
    page.get_by_label("Hard").check()
    page.fill("[name=seed]", "1")
    with page.expect_response("**/v1/games") as dealt:
        page.get_by_role("button", name="Deal").click()
    assert (dealt.value.json()["options"], dealt.value.json()["seed"]) == ({"hard": True}, "1")
    expect(page.locator(".card")).to_have_count(36)
    page.click("#rules")
    expect(page.locator("#rules-text")).to_contain_text("pillow")


def test_drag_illegal_drop_undo_redo_and_reload(sit_down):
    player = sit_down()
    page = player.page
    assert player.drag("column3", "column5") == 1
    expect(player.card("7D")).to_have_attribute("data-pile", "column5")

    home = player.corner("column1")
    player.drag("column1", "column2")
    expect(page.locator("#message")).to_contain_text("The 4♦ needs a black 5")
    assert (player.corner("column1"), player.saved()["version"]) == (home, 1)

    page.click("#undo")
    expect(player.card("7D")).to_have_attribute("data-pile", "column3")
    expect(player.card("AH")).to_have_count(0)
    page.reload()
    page.click("#redo")
    expect(player.card("7D")).to_have_attribute("data-pile", "column5")


@pytest.mark.parametrize("reaches_server", [True, False])
def test_a_dropped_request_is_retried_and_draws_once(sit_down, reaches_server):
    player = sit_down()

    def drop(route):
        if reaches_server:
            route.fetch()
        route.abort()

    player.page.route("**/moves", drop, times=1)
    player.click(DRAW)
    expect(player.page.locator(".card[data-pile=waste]")).to_have_count(3)
    assert (player.saved()["version"], player.page.inner_text("#message")) == (1, "")


def test_a_game_played_on_in_another_tab_is_caught_up(sit_down):
    player = sit_down()
    player.api.post(f"/v1/games/{player.id}/moves", json=DRAW)
    player.click(DRAW)
    expect(player.page.locator("#message")).to_contain_text("played on elsewhere")
    assert (player.saved()["version"], player.page.inner_text("#moves")) == (1, "1")


def test_a_lost_game_offers_the_way_back(sit_down):
    player = sit_down(create_body(row_about("a dead end", "sleeping-jacks")), reduced_motion=None)
    page = player.page
    expect(page.locator("#ending-title")).to_have_text("No way forward")
    page.click("#way-back")
    page.get_by_role("button", name="Go back").click()
    player.settle()
    page.click("#hint")
    expect(page.locator("#message")).to_contain_text("moves to win")


def test_the_keyboard_plays_and_piles_have_labels(sit_down):
    player = sit_down()
    page = player.page
    page.get_by_role("button", name="Column 6: 5 face down, Jack of spades").focus()
    for key in ("ArrowRight", "Enter", "d", "h", "p", "z"):
        page.keyboard.press(key)
        player.settle()
    expect(page.get_by_role("button", name="Spades foundation: Ace of spades")).to_be_visible()
    expect(page.locator("#announcement")).to_have_text("Took back 1 move.")
    assert (player.saved()["version"], player.saved()["move_count"]) == (4, 2)


def test_a_phone_shows_every_card_and_takes_taps(sit_down):
    row = row_about("a win")
    player = sit_down(create_body(row, moves=40), **PHONE)
    for move in json_moves(row["moves"])[40:44]:
        player.click(move, player.page.touchscreen.tap)
    assert player.saved()["move_count"] == 44
    for part in player.page.locator(".card, nav button:visible").all():
        box = part.bounding_box()
        assert 0 <= box["x"] <= 360 - box["width"] and 0 <= box["y"] <= 700 - box["height"]


def test_the_page_offers_the_hints_that_the_server_allows(sit_down, open_page, tmp_path):
    page = sit_down().page
    page.click("#fair-hint")
    expect(page.locator("#message")).to_contain_text("% to win")
    with Server(tmp_path, workers=1, hints="fair") as contest:
        page = Player(open_page(base_url=contest.url), sign_in(contest.url), SEED_1).page
        expect(page.locator("[data-hint-mode]:visible")).to_have_text(["Fair hint"])


def test_a_third_game_is_drawn_where_it_says_and_played(
    open_page, freecell_server, freecell_player
):
    page = open_page(base_url=freecell_server.url, reduced_motion="reduce")
    player = Player(page, freecell_player, {"variant": "freecell", "seed": "1"})
    places = [tuple(player.corner(pile)) for pile in ("cell1", "cell4", "clubs", "spades")]
    assert places == sorted(set(places)) and len({y for _, y in places}) == 1
    assert player.corner("column8")[0] == pytest.approx(places[3][0], abs=1)
    player.drag("column1", "cell2")
    assert len(player.saved()["piles"][1]["cards"]) == 1
    expect(page.get_by_role("button", name="Cell 2:")).not_to_have_attribute(
        "aria-label", "Cell 2: empty"
    )
