"""The play page with no network, and what becomes of its games."""

import shutil
import uuid

import pytest
from playwright.sync_api import expect

from tests.browser.network import Network
from tests.browser.test_play_screens import MISFITS
from tests.browser.visitor import Visitor, cards_of
from tests.support.player import ADMIN_TOKEN, DRAW, all_pages, deal, new_device, ok, sign_in
from tests.support.processes import Server, wait_until
from tests.support.reference import ROOT

IN_HAND = r"Object.keys(localStorage).flatMap((name) => name.match(/\.hand\.(.*)\./)?.[1] ?? [])"
STAND_INS = "Object.keys(localStorage).filter((name) => name.includes('.standIn.')).length"

CLICK_PILES = """async (piles) => {
    for (const pile of piles) {
        document.querySelector(`#table .pile[data-pile=${pile}]`).click();
        await new Promise(requestAnimationFrame);
    }
}"""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """With the default limits. It runs from a copy of the package, which a test may change."""
    folder = tmp_path_factory.mktemp("release")
    for name in ("service", "migrations"):
        shutil.copytree(ROOT / name, folder / name, ignore=shutil.ignore_patterns("*.c"))
    with Server(folder, workers=1, admin_token=ADMIN_TOKEN) as server:
        yield server


@pytest.fixture
def network(server):
    with Network(server.url) as network:
        yield network


@pytest.fixture
def board(arrive, server, network):
    """`board()` gives a player who has visited once, `plays` these games, and is offline."""

    def board_(plays=(), kind="random", **options):
        options |= {"base_url": network.url, "service_workers": "allow"}
        visitor = arrive(api=sign_in(server.url), **options)
        deals = {"klondike": "random"} | dict.fromkeys(plays, kind)
        visitor.remember(choices={"deals": deals}, recent=plays)
        visitor.page.goto("/")
        wait_for_a_full_hand(visitor, *plays)
        visitor.page.wait_for_url("**/games/*")
        visitor.settle()
        network.cut(visitor)
        expect(strip(visitor)).to_contain_text("You are offline.")
        return visitor

    return board_


def wait_for_a_full_hand(visitor, *plays):
    wait_until(lambda: sorted(visitor.page.evaluate(IN_HAND)) == sorted(["klondike", *plays] * 3))


def strip(visitor):
    return visitor.page.locator("#connection")


def land(visitor, network):
    network.restore(visitor)
    expect(strip(visitor)).to_be_hidden()


def reopen(visitor):
    page = visitor.page.context.new_page()
    visitor.page.close()
    page.goto("/")
    other = Visitor(page, visitor.api, visitor.pointer.touch)
    other.settle()
    return other


def deal_from_hand(visitor, name):
    before = visitor.path
    visitor.press("Menu", "New game")
    visitor.page.get_by_role("radio", name=name, exact=True).check()
    expect(visitor.page.locator("#in-hand")).to_contain_text("in hand")
    visitor.press("Deal")
    wait_until(lambda: visitor.path != before)
    expect(visitor.page.locator("main:not([inert]) #table")).to_be_visible()
    expect(visitor.page.locator("h1")).to_have_text(name)
    visitor.settle()


def solution(visitor):
    """By way of another player's copy, so that the game itself has no hint."""
    game, other = visitor.saved(), sign_in(str(visitor.api.base_url))
    return ok(other.get(f"{deal(other, game['variant'], deck=game['deck'])}/solution"))["moves"]


def arrived(visitor):
    return list(all_pages(visitor.api, "/v2/games", started=True))


def history(visitor, path=None):
    return [event["type"] for event in all_pages(visitor.api, f"{path or visitor.path}/history")]


def test_a_game_is_dealt_played_and_won_with_no_server_and_then_counts(
    board, network, server, check_accessibility
):
    visitor = board(["tripeaks"], "winnable", touch=True)
    deal_from_hand(visitor, "TriPeaks")
    moves, path = solution(visitor), visitor.path
    server.kill()
    try:
        for move in moves[:6]:
            visitor.tap(move["from"])
        visitor.press("Undo", "Hint")
        expect(visitor.message).to_contain_text("moves to win.")
        visitor = reopen(visitor)
        expect(visitor.counter("Moves")).to_have_text("5")
        visitor.page.evaluate(CLICK_PILES, [move["from"] for move in moves[5:]])
        visitor.sees("This win is saved here")
        expect(strip(visitor)).to_have_text("You are offline. 1 game waits to be sent.")
        score = visitor.counter("Score").inner_text()
        assert visitor.page.evaluate(MISFITS) == []
        check_accessibility(visitor.page)
        visitor.press("Menu", "Today's daily")
        visitor.sees("No connection")
        visitor.sees("Won · Waits to be sent")
        check_accessibility(visitor.page)
    finally:
        server.start()

    land(visitor, network)
    visitor.press("Menu", "My record")
    visitor.sees("Won offline")
    assert history(visitor, path) == ["move"] * 6 + ["undo"] + ["move"] * (len(moves) - 5)
    assert visitor.api.get(path).json()["hints_used"] == 1
    (record,) = all_pages(visitor.api, "/v2/players/me/records")
    # A win with a hint sets no best.
    assert (record["played"], record["won_offline"], record["best_score"]) == (1, 1, None)
    assert visitor.api.get(path).json()["score"] == int(score)
    wait_for_a_full_hand(visitor, "tripeaks")


def test_a_stand_in_keeps_the_streak_on_a_day_with_no_network(board, network):
    visitor = board(timezone_id="Pacific/Kiritimati")
    land(visitor, network)
    visitor.page.goto("/#/daily/tripeaks")
    visitor.press("Play")
    wait_until(lambda: visitor.page.evaluate(STAND_INS) == 4)
    network.cut(visitor)
    expect(strip(visitor)).to_contain_text("Today's daily has a stand-in.")
    visitor.press("Menu", "Today's daily")
    visitor.sees("Stand-ins for today's daily")
    visitor.press("Play")
    expect(visitor.page.locator("main:not([inert]) #table")).to_be_visible()
    visitor.page.evaluate(CLICK_PILES, [move["from"] for move in solution(visitor)])
    visitor.sees("it counts for your streak once it is sent.")
    land(visitor, network)
    visitor.press("Menu", "My record")
    expect(visitor.page.locator(".lead")).to_contain_text("Daily streak1Best daily streak1")
    assert ok(visitor.api.get("/v2/players/me"))["time_zone"] == "Pacific/Kiritimati"


def test_the_games_played_are_in_hand_and_arrive_as_they_were_shown(board, network):
    visitor = board(["canfield"])
    shown = {}
    for name in ("Klondike", "Canfield"):
        deal_from_hand(visitor, name)
        visitor.play(visitor.saved()["legal_moves"][-1])
        expect(visitor.counter("Moves")).to_have_text("1")
        shown[visitor.path] = visitor.cards_shown()
    for _ in range(2):
        deal_from_hand(visitor, "Klondike")
    visitor.press("Menu", "New game")
    visitor.sees("no deal of this game in hand")
    visitor.press("Deal")
    expect(visitor.page.locator("#new-game-error")).to_have_text("The server is not answering.")
    expect(strip(visitor)).to_contain_text("2 games wait to be sent.")

    visitor.press("Cancel", "Menu", "My games")
    visitor.sees("No connection")
    with visitor.slow_link("/events"):  # The list must wait for the last of them.
        network.restore(visitor)
        wait_until(lambda: visitor.page.evaluate("true") and len(arrived(visitor)) == 1)
    expect(visitor.page.get_by_text("Offline deal")).to_have_count(2)
    for path, cards in shown.items():
        assert (history(visitor, path), cards_of(ok(visitor.api.get(path)))) == (["move"], cards)


def test_a_game_outlasts_two_tabs_a_lost_reply_and_the_revoking_of_its_device(
    board, network, server
):
    first = board()
    deal_from_hand(first, "Klondike")
    first.play(DRAW)
    second = first.new_tab()
    second.play(DRAW)
    first.holds("waste", 6)
    first.press("Undo")
    second.holds("waste", 3)

    def lose_reply(route):
        lost.append(route.fetch().status)
        route.abort()

    lost = []
    for tab in (first, second):
        tab.page.route("**/events", lose_reply, times=1)
    land(first, network)
    expect(strip(second)).to_be_hidden()
    assert set(lost) == {200} and history(first) == ["move", "move", "undo"]
    second.play(DRAW)
    first.holds("waste", 6)
    assert len(history(first)) == 4
    expect(first.page.locator("dialog[open]")).to_have_count(0)

    second.settle()
    second.page.close()
    network.cut(first)
    expect(strip(first)).to_contain_text("You are offline.")
    first.play(DRAW)
    path, laptop = first.path, new_device(first.api, server.url)
    (phone,) = (each for each in all_pages(laptop, "/v2/players/me/tokens") if not each["current"])
    laptop.delete(f"/v2/players/me/tokens/{phone['id']}").raise_for_status()

    land(first, network)
    first.sees("Play in 1 game is still only on this device.")
    first.page.reload()
    first.press("Start afresh")
    first.sees("Drop what was not sent?")
    first.press("Cancel")
    first.page.fill("#code", ok(laptop.post("/v2/players/me/link-codes"))["code"])
    first.press("Link")
    first.sees("Offline deal")
    assert ok(laptop.get(path))["version"] == 5


def test_play_goes_on_behind_a_meddling_proxy_and_what_the_server_refuses_is_told(board, network):
    network.added_to_html = b"<i id=added></i>"
    visitor = board(["spider"])
    expect(visitor.page.locator("#added")).to_be_attached()
    deal_from_hand(visitor, "Klondike")
    visitor.play(DRAW)
    resigned = visitor.page.url
    network.restore(visitor, barred="/v2/")
    assert "default-src" in visitor.page.reload().headers["content-security-policy"]
    expect(strip(visitor)).to_contain_text("The server is not answering. 1 game waits")
    visitor.holds("waste", 3)
    ok(visitor.api.post(f"{visitor.path}/resign"))
    network.cut(visitor)
    deal_from_hand(visitor, "Spider")
    visitor.play(DRAW)
    visitor.api.delete(visitor.path).raise_for_status()
    visitor.page.goto(resigned)
    visitor.holds("waste", 3)

    land(visitor, network)
    visitor.sees("Klondike could not be saved. It was played on elsewhere first")
    visitor.sees("Spider could not be saved. The server no longer has it")
    visitor.page.reload()
    expect(visitor.page.locator("#loss-dialog .scrolls p:visible")).to_have_count(2)
    visitor.press("OK")
    visitor.page.reload()
    visitor.sees("Resigned")
    expect(visitor.page.locator("#loss-dialog")).to_be_hidden()


def test_an_operators_new_game_plays_online_and_offline_and_is_replayed(board, network, server):
    visitor, admin = board(touch=True), sign_in(server.url, ADMIN_TOKEN)
    page, name = visitor.page, "<i>Hopeless</i>"
    land(visitor, network)
    # Cards go only to the foundations, so hardly any deal can be won.
    columns = {"sizes": [5] * 18, "build": "none", "empty": "none"}
    definition = {"id": "constructor", "name": name, "packs": 2, "columns": columns}
    ok(admin.post("/v2/admin/variants", json=definition | {"stock": {"to": "waste"}}))
    visitor.deal({"variant": "constructor"}).play(DRAW)
    wait_for_a_full_hand(visitor, "constructor")
    visitor.press("Menu", "New game", "Deal")
    visitor.sees("The server found no winnable deal of this game.")
    page.select_option("select[name=deal]", "random")
    ok(admin.patch("/v2/admin/variants/constructor", json={"offered": False}))
    visitor.press("Deal")
    visitor.sees("This game is no longer offered.")
    visitor.press("Cancel")

    network.cut(visitor)
    deal_from_hand(visitor, name)
    visitor.play(DRAW)
    visitor.holds("waste", 1)
    shown, path = visitor.cards_shown(), visitor.path
    land(visitor, network)
    assert (history(visitor), cards_of(visitor.saved())) == (["move"], shown)
    page.reload()  # A game that is no longer offered still opens.
    expect(page.locator("h1")).to_have_text(name)

    page.goto(path.replace("/v2", "/admin"))
    page.get_by_label("Admin token").fill(ADMIN_TOKEN)
    page.keyboard.press("Enter")
    expect(page.locator("#facts")).to_contain_text(name)
    visitor.holds("waste", 1)
    assert visitor.cards_shown() == shown
    page.keyboard.press("ArrowLeft")
    visitor.holds("waste", 0)


def test_a_new_release_replaces_the_page_and_keeps_what_is_unsent(board, network, server):
    visitor = board()
    page = visitor.page
    deal_from_hand(visitor, "Klondike")
    land(visitor, network)
    wait_for_a_full_hand(visitor)
    (old_copy,) = page.evaluate("caches.keys()")
    script, release = server.folder / "service/web/static/play/main.js", uuid.uuid4().hex
    script.write_text(script.read_text() + f"document.body.dataset.release = '{release}';")

    # With nothing to send: Chromium puts off a handover for minutes if a request falls into it.
    page.reload()
    wait_until(lambda: old_copy not in page.evaluate("caches.keys()"))
    visitor.settle()
    network.cut(visitor)
    visitor.play(DRAW)
    expect(page.locator("body")).not_to_have_attribute("data-release", release)
    visitor.press("Menu")
    visitor.control("My games").click()
    expect(page.locator("body")).to_have_attribute("data-release", release)
    page.get_by_role("listitem").filter(has_text="1 move · Waits to be sent").locator("a").click()
    visitor.holds("waste", 3)
    assert history(visitor) == []

    land(visitor, network)
    assert history(visitor) == ["move"]


def test_deals_in_hand_are_exchanged_when_they_are_old_and_follow_the_games_played(board, network):
    visitor = board()

    def taken():
        return {game["id"] for game in all_pages(visitor.api, "/v2/games") if game["offline"]}

    before = taken()
    aged = visitor.page.evaluate("""() => {
        const name = Object.keys(localStorage).find((each) => each.includes(".hand.klondike."));
        const deal = JSON.parse(localStorage[name]);
        localStorage[name] = JSON.stringify({ ...deal, takenAt: Date.now() - 8 * 86_400_000 });
        return deal.game.id;
    }""")
    land(visitor, network)
    wait_until(lambda: aged not in taken())
    assert (before - taken(), len(taken() - before)) == ({aged}, 1)

    others = ["yukon", "fan", "wasp", "spider", "golf"]
    visitor.page.evaluate(
        """(games) => {
            localStorage["solitaire.recent"] = JSON.stringify(games.slice(0, -1));
            const deals = Object.fromEntries(games.map((game) => [game, "random"]));
            localStorage["solitaire.choices"] = JSON.stringify({ deals });
        }""",
        others,
    )
    visitor.deal({"variant": "golf"}).tap("stock")
    wait_until(lambda: sorted(visitor.page.evaluate(IN_HAND)) == sorted(others * 3))
    wait_until(lambda: len(taken()) == 15)


def test_a_choice_made_while_the_hand_fills_is_dealt_at_one_press_in_an_outage(board, network):
    visitor = board()
    page = visitor.page
    land(visitor, network)
    choose = """async () => {
        const { fillHand } = await import("./assets/play/hand.js");
        const choose = (draw) => (localStorage["solitaire.choices"] =
            JSON.stringify({ klondike: { draw }, deals: { klondike: "random" } }));
        choose(3);
        const send = fetch;
        let dealt = 0;
        window.fetch = (url, request) => {
            if (url.endsWith("/games") && ++dealt === 3) choose(1);
            return send(url, request);
        };
        fillHand();
    }"""
    page.evaluate(choose)
    draws = """Object.keys(localStorage).filter((name) => name.includes(".hand."))
        .map((name) => JSON.parse(localStorage[name]).game.options.draw)"""
    wait_until(lambda: page.evaluate(draws) == [1] * 3)

    before = visitor.path
    visitor.press("Menu", "New game")
    expect(page.locator("#new-game-dialog")).to_be_visible()
    network.barred = "/v2/"  # Nothing tells the page.
    visitor.press("Deal")
    wait_until(lambda: visitor.path != before)
    assert visitor.saved()["offline"]


def test_the_page_has_what_a_browser_needs_to_install_it(arrive):
    visitor = arrive()
    visitor.page.goto("/#/nowhere")
    found = visitor.pointer.devtools.send("Page.getAppManifest")
    manifest, home = found["manifest"], str(visitor.api.base_url.join("/"))
    assert (found["errors"], manifest["startUrl"], manifest["scope"]) == ([], home, home)
    assert "standalone" in manifest["display"].lower()
    (icon,) = (each["url"] for each in manifest["icons"] if each["url"].endswith(".png"))
    measure = """async (url) => {
        const image = Object.assign(new Image(), { src: url });
        await image.decode();
        return [image.width, image.height];
    }"""
    assert visitor.page.evaluate(measure, icon) == [512, 512]


def test_the_page_follows_the_browser_and_keeps_a_chosen_language_offline(arrive, server, network):
    options = {"base_url": network.url, "service_workers": "allow", "locale": "de-AT"}
    visitor = arrive(touch=True, api=sign_in(server.url), **options)
    visitor.remember(choices={"deals": {"klondike": "random"}})
    page = visitor.deal().page
    visitor.drag("column1", "column2")
    expect(visitor.message).to_contain_text("Die Karo-4 braucht eine schwarze 5; in Spalte 2")
    assert page.evaluate(MISFITS) == []

    visitor.press("Menü")
    page.get_by_label("Sprache").select_option("ru")
    expect(page.locator("#title")).to_have_text("Косынка")
    wait_for_a_full_hand(visitor)
    network.cut(visitor)
    page.reload()
    expect(page.locator("html")).to_have_attribute("lang", "ru")
    expect(strip(visitor)).to_contain_text("нужно подключение")
    visitor.settle()
    visitor.drag("column1", "column2")
    expect(visitor.message).to_contain_text("Для четвёрки бубен нужна чёрная пятёрка")
    assert page.evaluate(MISFITS) == []
