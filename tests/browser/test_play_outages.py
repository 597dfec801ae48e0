"""The play page when the server is away, silent, or ahead of it."""

import time

import pytest
from playwright.sync_api import expect

from tests.browser.visitor import JACKS_1, cards_of
from tests.support.player import ADMIN_TOKEN, DRAW, deal, ok, sign_in, winning_moves
from tests.support.processes import Server, frozen, wait_until
from tests.support.reference import create_body, row_about

ACE_UP = ("column7", "spades", 1)
ONE_DRAW = ("stock", "waste", 3)


def notice(visitor):
    return visitor.page.get_by_text("The server is not answering")


def click_piles(visitor, move):
    """As Enter does. A key needs no card to point at, so it can come before the card is known."""
    for pile in ["stock"] if "stock" in move.values() else [move["from"], move["to"]]:
        visitor.page.locator(f"#table .pile[data-pile={pile}]").dispatch_event("click")


def run_clock_until(visitor, condition):
    wait_until(lambda: visitor.page.clock.run_for(5000) or condition())


@pytest.mark.parametrize("reaches_server", [True, False])
def test_a_dropped_request_is_retried_and_draws_once(regular, reaches_server):
    visitor = regular().deal()

    def drop(route):
        if reaches_server:
            route.fetch()
        route.abort()

    visitor.page.route("**/moves", drop, times=1)
    visitor.play(DRAW)
    visitor.holds("waste", 3)
    assert (visitor.moves_saved(), visitor.message.inner_text()) == ([ONE_DRAW], "")


def test_moves_outlast_a_long_outage_and_a_tap_that_cannot_is_answered(arrive):
    visitor = arrive(touch=True).deal()
    page, attempts = visitor.page, []
    visitor.stop_clock()
    page.route("**/v2/**", lambda route: (attempts.append(route.request.headers), route.abort()))
    visitor.tap("column7")
    visitor.tap("stock")
    run_clock_until(visitor, lambda: len(attempts) > 12)
    expect(notice(visitor)).to_be_visible()
    visitor.tap("column3")
    visitor.holds("column5", 6)
    for pile in ("waste", "stock"):  # The cards that were drawn are not known yet.
        visitor.tap("column1")
        page.keyboard.press("Escape")
        visitor.tap(pile)
        expect(visitor.message).to_contain_text("That was not played")

    page.unroute("**/v2/**")
    run_clock_until(visitor, notice(visitor).is_hidden)
    assert visitor.moves_saved() == [ACE_UP, ONE_DRAW, ("column3", "column5", 1)]
    assert len({(each["idempotency-key"], each["if-match"]) for each in attempts}) == 1


@pytest.mark.parametrize(
    ("command", "words", "waste", "after"),
    [("Restart", "Back at the deal", 0, "playing"), ("Resign", "is saved here", 3, "resigned")],
)
def test_a_move_and_a_command_in_an_outage_outlast_a_reload(regular, command, words, waste, after):
    visitor = regular().deal()
    page, game = visitor.page, visitor.path
    page.route("**/v2/**", lambda route: route.abort())
    visitor.play(DRAW)
    visitor.press("Menu", command, command)
    expect(visitor.message).to_contain_text(words)
    page.reload()
    expect(page.locator("main:not([inert]) #table")).to_be_visible()
    visitor.holds("waste", waste)
    with page.expect_request_finished(lambda request: request.url.endswith(game)):
        page.unroute("**/v2/**")
        page.evaluate("dispatchEvent(new Event('online'))")
    expect(notice(visitor)).to_be_hidden()
    assert visitor.moves_saved() == [ONE_DRAW]
    assert (visitor.saved()["version"], visitor.saved()["status"]) == (2, after)
    expect(visitor.counter("Moves")).to_have_text(str(visitor.saved()["move_count"]))
    expect(visitor.message).to_be_empty()


# Here and below, cards turn up in columns, in rows that are dealt, a hand, pairs and places.
@pytest.mark.parametrize("variant", ["klondike", "sleeping-jacks", "pyramid"])
def test_ten_quick_moves_on_a_slow_link_all_arrive_in_order(regular, variant):
    # The clock is stopped, so that a busy machine does not pass for an outage.
    visitor = regular(stopped_clock=True).deal({"variant": variant, "seed": "1"})
    moves = ok(visitor.api.get(f"{visitor.path}/solution"))["moves"][:10]
    with visitor.slow_link():
        for move in moves:
            click_piles(visitor, move)
    assert visitor.moves_saved() == [tuple(move.values()) for move in moves]


@pytest.mark.parametrize("variant", ["klondike", "spider", "tripeaks"])
def test_undo_and_redo_show_before_any_reply_as_the_server_will_have_them(regular, variant):
    visitor = regular(stopped_clock=True).deal({"variant": variant, "seed": "1"})
    for move in ok(visitor.api.get(f"{visitor.path}/solution"))["moves"][:4]:
        click_piles(visitor, move)
        visitor.settle()
    with visitor.slow_link("/undo"):
        for key in "zzzyzyy":
            visitor.page.keyboard.press(key)
        expect(visitor.counter("Moves")).to_have_text("3")
        foreseen = visitor.cards_shown()
        assert visitor.saved()["version"] == 4
    visitor.settle()
    assert (visitor.saved()["version"], cards_of(visitor.saved())) == (11, foreseen)


@pytest.mark.parametrize("variant", ["klondike", "sleeping-jacks"])
def test_a_dead_end_is_left_restarted_and_met_again_before_any_reply(regular, variant):
    body = create_body(row_about("a dead end", variant))
    visitor = regular(stopped_clock=True).deal(body)
    page, count = visitor.page, len(body["moves"])
    ending, lost = page.locator("#ending"), visitor.cards_shown()

    def shows(moves):
        expect(visitor.counter("Moves")).to_have_text(str(moves))
        past = ok(visitor.api.get(f"{visitor.path}?version={moves}"))
        assert visitor.cards_shown() == cards_of(past)
        assert ending.is_visible() == (past["status"] == "lost")
        if past["score"] is not None:
            expect(visitor.counter("Score")).to_have_text(str(past["score"]))

    with visitor.slow_link("/undo"):
        for _ in range(11):
            page.keyboard.press("z")
        shows(count - 11)
        visitor.press("Menu", "Restart", "Restart")
        shows(0)
        visitor.press(page.locator("#offer", has_text="Put").inner_text())
        for _ in range(11):
            page.keyboard.press("y")
        shows(count)
        assert visitor.saved()["version"] == count
    visitor.settle()
    assert (visitor.saved()["version"], cards_of(visitor.saved())) == (count + 24, lost)


def test_a_win_in_an_outage_is_told_and_then_arrives(regular):
    visitor = regular()
    *moves, last = ok(visitor.api.get(f"{deal(visitor.api, 'tripeaks', seed=1)}/solution"))["moves"]
    visitor.deal({"variant": "tripeaks", "seed": "1", "moves": moves})
    visitor.page.context.set_offline(True)
    visitor.tap(last["from"])
    expect(visitor.message).to_contain_text("You won! The win is saved here")
    visitor.page.context.set_offline(False)
    expect(visitor.page.locator("#ending")).to_contain_text("You won!")
    expect(visitor.message).to_be_empty()

    # With no card hidden, the finish needs no server. Here another tab is left to send it.
    moves = ok(visitor.api.get(f"{deal(visitor.api, 'freecell', seed=1)}/solution"))["moves"]
    visitor.deal({"variant": "freecell", "seed": "1", "moves": moves[:-3]})
    doomed = visitor.new_tab()
    visitor.page.context.route("**/v2/**", lambda route: route.abort())
    doomed.press("Finish")
    expect(doomed.message).to_contain_text("You won! The win is saved here")
    doomed.page.close()
    visitor.page.context.unroute("**/v2/**")
    expect(visitor.page.locator("#ending:visible")).to_contain_text(
        "you choose counts for no record"
    )
    assert visitor.saved()["status"] == "won"

    # One that another device overtakes is told in a dialog.
    path = visitor.deal({"variant": "freecell", "seed": "1", "moves": moves[:-3]}).path
    with visitor.slow_link("/finish"):
        visitor.press("Finish")
        ok(visitor.api.post(f"{path}/undo"))
    expect(visitor.page.locator("#loss-dialog")).to_contain_text("Your win in a game of FreeCell")
    visitor.press("OK")


def test_moves_that_the_cards_seen_decide_show_before_any_reply(regular):
    visitor = regular(stopped_clock=True).deal({"variant": "freecell", "seed": "1"})
    moves = ok(visitor.api.get(f"{visitor.path}/solution"))["moves"][:5]
    with visitor.slow_link():
        for number, move in enumerate(moves, 1):
            visitor.drag(*move.values())
            expect(visitor.counter("Moves")).to_have_text(str(number))
        assert visitor.saved()["version"] == 0
    assert visitor.moves_saved() == [tuple(move.values()) for move in moves]


def test_a_hung_server_is_reported_within_two_seconds_and_asked_again(arrive, tmp_path):
    with Server(tmp_path, workers=1) as server:
        visitor = arrive(api=sign_in(server.url)).deal()
        page = visitor.page
        visitor.stop_clock()
        with frozen(server.process.pid):
            with page.expect_request("**/moves"):
                visitor.tap("stock")
            page.clock.run_for(2000)
            expect(notice(visitor)).to_be_visible()
            attempts = []
            page.on("request", lambda request: attempts.append(request))
            run_clock_until(visitor, lambda: attempts)
        run_clock_until(visitor, notice(visitor).is_hidden)
        assert visitor.moves_saved() == [ONE_DRAW]
        expect(visitor.message).to_be_empty()


def test_another_tab_is_mirrored_and_another_device_is_caught_up_with(regular):
    first = regular().deal()
    second = first.new_tab()
    second.play(DRAW)
    first.holds("waste", 3)
    second.page.close()

    ok(first.api.post(f"{first.path}/moves", json=DRAW))
    first.tap("column7")
    expect(first.message).to_contain_text("what you just did here was not kept")
    first.holds("spades", 0)
    assert first.moves_saved() == [ONE_DRAW] * 2

    ok(first.api.post(f"{first.path}/moves", json=DRAW))
    first.page.evaluate("dispatchEvent(new Event('focus'))")  # Headless tabs never lose it.
    first.holds("waste", 9)


def test_a_game_that_is_being_left_takes_no_move(regular):
    visitor = regular(stopped_clock=True).deal()
    left, opened = visitor.path, ok(visitor.api.post("/v2/games", json=JACKS_1))["id"]
    with visitor.slow_link(opened):
        visitor.page.goto(f"/#/games/{opened}")
        wait_until(visitor.is_held_back)
        visitor.tap("column7")
        visitor.page.keyboard.press("d")
    visitor.holds("hand", 4)
    assert ok(visitor.api.get(left))["version"] == 0


def test_a_win_that_waited_out_an_outage_and_a_reload_is_not_timed(arrive, live_server):
    visitor = arrive().deal({"variant": "freecell", "winnable": True})
    page, admin = visitor.page, sign_in(live_server.url, ADMIN_TOKEN)
    moves = winning_moves(admin, visitor.path)
    page.route("**/v2/**", lambda route: route.abort())
    store = """async ([id, moves]) => {
        const { record } = await import("./assets/play/kept.js");
        const [first, ...rest] = moves.map((move) => ({ type: "move", move }));
        for (const event of [first, { type: "undo" }, { type: "redo" }, ...rest]) record(id, event);
    }"""
    page.evaluate(store, [visitor.path.split("/")[-1], moves])
    page.clock.set_system_time(time.time() + 64)
    page.unroute("**/v2/**")
    page.reload()
    expect(page.locator("#ending")).to_contain_text("You have won 1 of 1")
    expect(page.locator("#ending")).to_contain_text("Not timed")
    (record,) = ok(visitor.api.get("/v2/players/me/records"))["items"]
    assert (visitor.saved()["timed"], record["best_seconds"]) == (False, None)
