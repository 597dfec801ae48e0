"""The play page when the server is away, silent, or ahead of it."""

import pytest
from playwright.sync_api import expect

from service.games import VARIANTS, new_game
from tests.browser.visitor import JACKS_1
from tests.support.player import DRAW, ok, sign_in
from tests.support.processes import Server, frozen, wait_until

ACE_UP = ("column7", "spades", 1)
ONE_DRAW = ("stock", "waste", 3)


def notice(visitor):
    return visitor.page.get_by_text("The server is not answering")


def run_clock_until(visitor, condition):
    wait_until(lambda: visitor.page.clock.run_for(5000) or condition())


@pytest.mark.parametrize("reaches_server", [True, False])
def test_a_dropped_request_is_retried_and_draws_once(arrive, reaches_server):
    visitor = arrive().deal()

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
    visitor.tap("waste")  # Its card is not known yet.
    expect(visitor.message).to_contain_text("That was not played")

    page.unroute("**/v2/**")
    run_clock_until(visitor, notice(visitor).is_hidden)
    assert visitor.moves_saved() == [ACE_UP, ONE_DRAW, ("column3", "column5", 1)]
    assert len({(each["idempotency-key"], each["if-match"]) for each in attempts}) == 1


@pytest.mark.parametrize(("command", "after"), [("Restart", "playing"), ("Resign", "resigned")])
def test_a_move_and_a_command_in_an_outage_outlast_a_reload(arrive, command, after):
    visitor = arrive().deal()
    page = visitor.page
    page.route("**/v2/**", lambda route: route.abort())
    visitor.play(DRAW)
    visitor.press("Menu", command, command)
    expect(visitor.message).to_contain_text("is saved here")
    page.reload()
    expect(visitor.message).to_contain_text("is saved here")
    visitor.holds("waste", 3)
    page.unroute("**/v2/**")
    page.evaluate("dispatchEvent(new Event('online'))")
    expect(notice(visitor)).to_be_hidden()
    assert visitor.moves_saved() == [ONE_DRAW]
    assert (visitor.saved()["version"], visitor.saved()["status"]) == (2, after)
    expect(visitor.counter("Moves")).to_have_text(str(visitor.saved()["move_count"]))


@pytest.mark.parametrize("variant", VARIANTS)
def test_ten_quick_moves_on_a_slow_link_all_arrive_in_order(arrive, variant):
    visitor = arrive().deal({"variant": variant, "seed": "1"})
    page, game = visitor.page, new_game(variant, seed=1)
    latency = {"offline": False, "latency": 300, "downloadThroughput": -1, "uploadThroughput": -1}
    visitor.pointer.devtools.send("Network.enable")
    visitor.pointer.devtools.send("Network.emulateNetworkConditions", latency)
    visitor.stop_clock()  # A busy machine must not pass for an outage.
    moves = ok(visitor.api.get(f"{visitor.path}/solution"))["moves"][:10]
    for move in moves:
        game.move(*move.values())
        # A key needs no card to point at, so it can come before the card is known.
        for pile in ["stock"] if "stock" in move.values() else [move["from"], move["to"]]:
            page.locator(f"#table .pile[data-pile={pile}]").dispatch_event("click")
    assert visitor.moves_saved() == [tuple(move.values()) for move in moves]


def test_moves_that_the_cards_seen_decide_show_before_any_reply(arrive):
    visitor = arrive().deal({"variant": "freecell", "seed": "1"})
    moves = ok(visitor.api.get(f"{visitor.path}/solution"))["moves"][:10]
    visitor.stop_clock()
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


def test_another_tab_is_mirrored_and_another_device_is_caught_up_with(arrive):
    first = arrive().deal()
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


def test_a_game_that_is_being_left_takes_no_move(arrive):
    visitor = arrive().deal()
    left, opened = visitor.path, ok(visitor.api.post("/v2/games", json=JACKS_1))["id"]
    visitor.stop_clock()
    with visitor.slow_link(f"**/games/{opened}"):
        with visitor.page.expect_request(f"**/games/{opened}"):
            visitor.page.goto(f"/#/games/{opened}")
        visitor.tap("column7")
        visitor.page.keyboard.press("d")
    visitor.holds("hand", 4)
    assert ok(visitor.api.get(left))["version"] == 0
