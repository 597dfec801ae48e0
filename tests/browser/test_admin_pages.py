import json

import pytest
from playwright.sync_api import expect

from tests.support.levels import LEVELS, ONE_UP, win
from tests.support.player import ADMIN_TOKEN, DRAW, connect, deal, ok, play, sign_in, winning_moves
from tests.support.reference import create_body, row_about

DEAD_END = row_about("a dead end", "sleeping-jacks")
UNPLAYED = create_body(DEAD_END) | {"moves": []}
# The cards take a frame to follow a new size.
OVERFLOWING = """async () => {
    for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
    const boxes = [...document.querySelectorAll("html, .panel:has(table), #events")];
    return boxes.filter((box) => box.scrollWidth > box.clientWidth).map((box) => box.tagName);
}"""
STOP_WAITING = "document.getAnimations().forEach((each) => each.finish())"


@pytest.fixture
def customer(live_server):
    created = ok(connect(live_server.url).post("/v2/players"))
    client = sign_in(live_server.url, created["token"])
    client.id = created["id"]
    return client


def enter_token(page, token=ADMIN_TOKEN):
    page.get_by_label("Admin token").fill(token)
    page.get_by_role("button", name="Sign in").click()


@pytest.fixture
def open_admin(open_page):
    """Opens the admin's page for a path of the API, by way of the sign-in form."""

    def open_(path):
        page = open_page(reduced_motion="reduce")
        page.goto(path.replace("/v2", "/admin"))
        enter_token(page)
        expect(page.get_by_role("button", name="Sign out")).to_be_visible()
        page.wait_for_load_state()
        return page

    return open_


def lose_after_an_undo(customer, path):
    """Each move's step is then two more than its number."""
    moves = create_body(DEAD_END)["moves"]
    play(customer, path, moves[:1])
    customer.post(f"{path}/undo")
    play(customer, path, moves)


def test_signing_in_filtering_paging_and_signing_out(open_page, customer, live_server):
    for seed in ("<script>alert(1)</script>", "2", "3"):
        customer.post(f"{deal(customer, seed=seed)}/resign")
    deal(customer, "sleeping-jacks")
    page = open_page()
    page.goto("/admin")
    enter_token(page, "not-the-admin-token")
    expect(page.get_by_role("alert")).to_have_text("That is not the admin token.")
    enter_token(page)

    page.get_by_label("An id, a link, a message or a name").fill(f" {customer.id} ")
    page.get_by_role("button", name="Find").click()
    expect(page.locator("#games tbody tr")).to_have_count(4)
    page.get_by_text("Filter their games").click()
    page.get_by_label("Status").select_option("resigned")
    with page.expect_download() as download:
        page.get_by_text("Download CSV").click()  # Before Filter is pressed.
    assert len(download.value.path().read_text().splitlines()) == 4

    owner = page.get_by_label("Player", exact=True)
    owner.fill(customer.id[:-1])
    page.get_by_text("Download CSV").click()
    expect(page.get_by_role("alert")).to_contain_text("Must be 24 hexadecimal digits")
    expect(owner).to_have_value(customer.id[:-1])
    owner.fill(customer.id)
    owner.press("Enter")
    expect(page.locator("#games tbody tr")).to_have_count(3)

    page.goto(page.url.replace("limit=50", "limit=2"))
    page.get_by_text("Next").click()
    expect(page.locator("td.seed")).to_have_text(["<script>alert(1)</script>"])
    page.get_by_text("Previous").click()
    expect(page.locator("td.seed")).to_have_text(["3", "2"])
    page.get_by_role("link", name=customer.id).first.click()
    page.get_by_text("Their overview").click()
    expect(page.get_by_text("Klondike: 3 in all")).to_be_visible()

    page.get_by_role("button", name="Sign out").click()
    page.goto("/admin/overview")
    expect(page.get_by_label("Admin token")).to_be_visible()
    assert "admin-token" not in live_server.log.read_text()


def test_a_link_to_a_step_opens_it_and_keys_and_slider_move_on(open_page, customer):
    path = deal(customer, seed=1, moves=[DRAW] * 2)
    customer.post(f"{path}/undo")
    url, page = path.replace("/v2", "/admin"), open_page()
    page.goto(f"{url}?version=1")
    enter_token(page)
    waste = page.locator(".card[data-pile=waste]")
    expect(waste).to_have_count(3)
    expect(page.locator(".face-down[data-pile=column2]")).to_have_attribute("data-card", "8S")

    drawn = page.locator(".card[data-pile=stock][data-count='1']").element_handle()
    page.keyboard.press("ArrowRight")
    expect(waste).to_have_count(6)
    assert drawn.get_attribute("data-pile") == "waste"  # It glided there.
    expect(page).to_have_url(f"{url}?version=2")
    expect(page.locator("#events [aria-current]")).to_contain_text("undone")
    page.locator("#slider").fill("0")
    expect(waste).to_have_count(0)
    page.get_by_text("undo 1 move").click()
    expect(page).to_have_url(f"{url}?version=3")
    page.reload()
    expect(page.locator("#standing")).to_have_text("Step 3 of 3: playing, 1 move, score 0")
    with page.expect_download() as download:
        page.get_by_text("Download export").click()
    assert json.loads(download.value.path().read_text()) == ok(customer.get(f"{path}/export"))


def test_the_solver_and_the_review_follow_moves_made_since_the_page_opened(
    open_admin, customer, live_server
):
    path = deal(customer, **UNPLAYED)
    page = open_admin(path)
    expect(page.locator("#standing")).to_contain_text("Step 0 of 0")
    page.get_by_text("Review the moves").click()
    expect(page.locator("#accuracy")).to_contain_text("too few choices")
    lose_after_an_undo(customer, path)
    admin = sign_in(live_server.url, ADMIN_TOKEN)
    move = ok(admin.get(f"{path.replace('/v2', '/v2/admin')}/analysis"))["first_lost_move"]

    page.get_by_text("Ask the solver").click()
    page.get_by_text(f"Show move {move}, step {move + 2}").click()
    expect(page).to_have_url(f"{path.replace('/v2', '/admin')}?version={move + 2}")
    expect(page.locator("#standing")).to_contain_text(f"{move} moves")
    expect(page.locator("[aria-current=step]")).to_contain_text(f"Step {move + 2} move {move}:")
    expect(page.locator("#facts .status")).to_have_text("lost")

    page.get_by_text("Review the moves").click()
    expect(page.locator("#accuracy")).to_contain_text("Accuracy:", timeout=60_000)

    graph = page.get_by_role("slider", name="Chance to win")
    blunder = graph.locator("[data-grade=blunder]").bounding_box()
    page.mouse.click(blunder["x"] + blunder["width"] / 2, blunder["y"] + blunder["height"] / 2)
    move = int(graph.get_attribute("aria-valuenow"))
    expect(page.locator("#remark")).to_contain_text(f"Move {move}, step {move + 2}: blunder.")
    expect(page.locator("#standing")).to_contain_text(f"Step {move + 2} of")
    page.get_by_label("Previous step").click()
    expect(graph).to_have_attribute("aria-valuenow", str(move - 1))


def make_board(customer, live_server, entrants):
    challenge = customer.post("/v2/challenges", json={"variant": "sleeping-jacks"})
    for _ in range(entrants):
        ok(sign_in(live_server.url).post(f"{challenge.headers['Location']}/games"))
    return challenge.headers["Location"]


def test_a_double_click_acts_once_however_slow(open_admin, customer, live_server):
    page, posts = open_admin(make_board(customer, live_server, 2)), []
    page.on("request", lambda request: request.method == "POST" and posts.append(request.url))
    # Each page's wait then lasts until it is ended here, however busy the machine is.
    devtools = page.context.new_cdp_session(page)
    devtools.send("Animation.setPlaybackRate", {"playbackRate": 0})

    def is_clickable(button):
        return button.evaluate(
            """(button) => {
                const { x, y, width, height } = button.getBoundingClientRect();
                return document.elementFromPoint(x + width / 2, y + height / 2) === button;
            }"""
        )

    page.evaluate(STOP_WAITING)
    page.get_by_role("button", name="Strike").first.click()
    expect(page.get_by_role("status")).to_contain_text("is struck")
    controls = page.locator("#entries :is(a, button)").all()
    assert not any(map(is_clickable, controls))
    page.evaluate(STOP_WAITING)
    assert all(map(is_clickable, controls))

    page.goto(f"/admin/players/{customer.id}/delete")
    delete = page.get_by_text("Delete for good")
    assert not is_clickable(delete)
    page.evaluate("addEventListener('submit', (event) => (window.held = event.defaultPrevented))")
    assert delete.evaluate("(button) => (button.click(), button.click(), held)")
    expect(page.get_by_role("status")).to_contain_text("Deleted player")
    assert [url.rpartition("/")[2] for url in posts] == ["strike", "delete"]


def test_after_an_expired_sign_in_nothing_is_done_or_lost(open_admin, customer, live_server):
    board, game = make_board(customer, live_server, 1), deal(customer, seed=1)
    page = open_admin(board)

    def press_too_late(button, *tokens):
        page.evaluate(STOP_WAITING)
        was_at = page.url
        page.context.clear_cookies()
        page.get_by_role("button", name=button).click()
        for token in (*tokens, ADMIN_TOKEN):
            enter_token(page, token)
            page.wait_for_load_state()
        expect(page.get_by_text("Not done:")).to_be_in_viewport()
        assert page.url.partition("#")[0] == was_at

    press_too_late("Strike")
    expect(page.get_by_role("alert")).to_contain_text("Not done: striking the entry of")
    expect(page.locator("tr:target button")).to_have_text("Strike")

    page.goto(f"/admin/players/{customer.id}")
    page.get_by_label("Banned").check()
    press_too_late("Save")
    expect(page.get_by_label("Banned")).to_be_checked()
    assert not ok(customer.get("/v2/players/me"))["banned"]

    page.goto("/admin/new-event/spider")
    page.get_by_label("Title").fill("春の杯 & <b>")
    page.get_by_label("Opens").fill("2040-01-02T03:04")
    page.get_by_label("Suits").select_option("2")
    page.get_by_label("Allow undo").click()
    read_form = "[...new FormData(document.querySelector('main form'))].slice(1)"
    typed = page.evaluate(read_form)
    press_too_late("Make the event", "a mistyped token")
    assert page.evaluate(read_form) == typed

    page.goto(game.replace("/v2", "/admin"))
    page.wait_for_url("**?version=0")
    press_too_late("Ask the solver")


def test_a_player_is_deleted_only_after_a_second_look(open_admin, customer):
    page = open_admin(deal(customer))
    page.get_by_role("link", name=customer.id).click()
    page.get_by_text("Delete player").click()
    page.get_by_text("Keep the player").click()
    page.get_by_text("Delete player").click()
    assert customer.get("/v2/players/me").status_code == 200
    page.get_by_text("Delete for good").click()
    expect(page.get_by_role("status")).to_have_text(f"Deleted player {customer.id} and 1 game.")
    assert customer.get("/v2/players/me").status_code == 401


def test_every_screen_is_accessible_and_fits(
    open_admin, customer, live_server, check_accessibility
):
    customer.patch("/v2/players/me", json={"name": "W" * 32})
    challenge = customer.post("/v2/challenges", json={"variant": "sleeping-jacks"})
    board = challenge.headers["Location"]
    entry = customer.post(f"{board}/games").headers["Location"]
    play(customer, entry, winning_moves(sign_in(live_server.url, ADMIN_TOKEN), entry))
    klondike, lost = deal(customer), deal(customer, **UNPLAYED)
    play(customer, klondike, [DRAW])
    lose_after_an_undo(customer, lost)
    page = open_admin(lost)

    def check():
        page.evaluate(STOP_WAITING)
        for width, height in ((1366, 641), (390, 720)):
            page.set_viewport_size({"width": width, "height": height})
            assert page.evaluate(OVERFLOWING) == [], (page.url, width)
            # A narrow screen lays out lists differently.
            if width == 1366 or (width == 390 and page.locator("table").count()):
                check_accessibility(page)

    page.get_by_text("Ask the solver").click()
    page.get_by_text("Review the moves").click()
    expect(page.locator("#accuracy")).to_contain_text("Accuracy:", timeout=60_000)
    page.locator("#mistake").click()
    check()
    page.goto(klondike.replace("/v2", "/admin"))
    expect(page.locator("#standing")).to_contain_text("Step 1")
    check()
    page.goto(board.replace("/v2", "/admin"))
    page.get_by_role("button", name="Strike").click()
    expect(page.get_by_role("button", name="Restore")).to_be_visible()
    check()
    for link in (
        "games?limit=2",
        "games?since=1/2/26&ref=mail",
        f"players/{customer.id}",
        f"players/{customer.id}/delete",
        "challenges",
        "dailies",
        "new-event",
        "overview",
        "players?name=w",
        f"find?id={customer.id}+{lost[-24:]}",
        "no-such-page",
    ):
        page.goto(f"/admin/{link}")
        check()
    page.get_by_role("button", name="Sign out").click()
    expect(page.get_by_label("Admin token")).to_be_visible()
    check()


def test_the_editor_shows_the_deal_and_what_is_wrong(open_admin, check_accessibility):
    page = open_admin("/v2/new-variant?from=canfield")
    text, piles = page.get_by_label("Definition"), page.locator("#felt .pile")
    expect(page.locator("#rules")).to_contain_text("Draw 3 cards")
    expect(piles).to_have_count(11)
    page.evaluate(STOP_WAITING)
    check_accessibility(page)
    good = text.input_value()
    text.fill(good.replace("[1, 1, 1, 1]", "[20, 20]"))
    expect(page.locator("#fault")).to_contain_text("The deal needs 54 cards")
    text.fill(good.replace("[1, 1, 1, 1]", "[1, 2, 3, 4, 5]").replace("my-game", "golf"))
    expect(piles).to_have_count(12)
    expect(page.locator("#fault")).to_contain_text("is taken by Golf")
    assert page.evaluate(OVERFLOWING) == []


def test_a_pack_is_generated_mended_reordered_and_published(
    open_admin, customer, check_accessibility
):
    page = open_admin("/v2/new-pack")
    rows, fault = page.locator("#levels tbody tr"), page.locator("#fault")

    def press(name, row=None):
        page.evaluate(STOP_WAITING)
        (page if row is None else rows.nth(row)).get_by_role("button", name=name).click()

    for game in ("Klondike", "FreeCell", "Spider"):
        page.get_by_label(game, exact=True).uncheck()
    page.get_by_label("How many").fill("3")
    press("Generate")
    expect(rows).to_contain_text(["1. TriPeaks", "2. Pyramid", "3. TriPeaks"])
    expect(fault).to_be_hidden()
    page.get_by_label("Paste a pack").fill("[1, 2")
    expect(fault).to_contain_text("The pack is not JSON")
    levels = [
        LEVELS[1],
        LEVELS[0],
        ONE_UP | {"solution": [DRAW, {"from": "waste", "to": "spades"}]},
    ]
    file = json.dumps({"title": "<b>Spring", "levels": levels}).encode("utf-16")
    page.get_by_label("upload").set_input_files({"name": "p", "mimeType": "", "buffer": file})
    expect(fault).to_contain_text("Level 3, move 2 of its solution")
    expect(page.locator("#felt .pile")).to_have_count(13)
    press("Earlier", 2)
    press("Publish")
    expect(fault).to_contain_text("Level 2, move 2 of its solution")
    page.evaluate(STOP_WAITING)
    check_accessibility(page)
    press("Remove", 1)
    press("Later", 0)
    press("Publish")
    expect(page.get_by_role("heading")).to_have_text("Pack: <b>Spring")
    pack = "/v2/packs/" + page.url.rpartition("/")[2]
    assert [level["par"] for level in ok(customer.get(pack))["levels"]] == [5, 2]
    win(customer, pack)
    page.set_viewport_size({"width": 390, "height": 720})
    press("Withdraw")
    expect(rows.first).to_contain_text("1 (100%)")
    expect(page.locator("#felt .pile")).to_have_count(13)
    assert (customer.get(pack).status_code, page.evaluate(OVERFLOWING)) == (404, [])
