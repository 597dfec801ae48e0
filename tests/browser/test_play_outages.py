"""The play page when the server is away, silent, or ahead of it."""

import pytest
from playwright.sync_api import expect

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


def test_a_move_outlasts_a_long_outage_and_taps_do_not_pile_up(arrive):
    visitor = arrive(touch=True).deal()
    page, attempts = visitor.page, []
    visitor.stop_clock()
    page.route("**/v2/**", lambda route: (attempts.append(route.request.headers), route.abort()))
    visitor.tap("column7")
    visitor.tap("stock")
    run_clock_until(visitor, lambda: len(attempts) > 12)
    expect(notice(visitor)).to_be_visible()
    for pile in ("stock", "column3", "stock"):
        visitor.tap(pile)
    visitor.holds("spades", 1)

    page.unroute("**/v2/**")
    run_clock_until(visitor, notice(visitor).is_hidden)
    assert visitor.moves_saved() == [ACE_UP]
    assert len({(each["idempotency-key"], each["if-match"]) for each in attempts}) == 1
    visitor.play(DRAW)
    assert visitor.moves_saved() == [ACE_UP, ONE_DRAW]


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


def test_two_tabs_on_one_game_catch_each_other_up(arrive):
    first = arrive().deal()
    second = first.new_tab()
    second.play(DRAW)
    first.tap("column7")
    expect(first.message).to_contain_text("played on elsewhere")
    first.holds("spades", 0)
    assert first.moves_saved() == [ONE_DRAW]

    first.play(DRAW)
    second.page.evaluate("dispatchEvent(new Event('focus'))")  # Headless tabs never lose it.
    second.holds("waste", 6)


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
