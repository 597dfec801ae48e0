"""One gesture makes one move, with a mouse, a finger or the keyboard."""

from itertools import zip_longest

import pytest
from playwright.sync_api import expect

from tests.browser.visitor import JACKS_1, SEED_1
from tests.support.player import DRAW, ok
from tests.support.reference import create_body, row_about, rows

SUITS = ("clubs", "diamonds", "hearts", "spades")
ACE_UP = ("column7", "spades", 1)
SEVEN_ON_EIGHT = ("column3", "column5", 1)
# Column 4 then ends in a stack of two 3s, which only the Jack on column 2 takes.
A_STACK = [{"from": "column1", "to": "column4"}, {"from": "hand", "to": "column2"}]
# These empty column 8 and leave the cells free. Column 1 ends in 9♥ 8♠ 7♥, and column 2 in 3♣.
COLUMNS = ["KC KD KH KS 9H 8S 7H", "JC JD QC QD QH QS 3C", "JH JS TC TD TH TS 9C"]
COLUMNS += ["9D 9S 8C 8D 8H 7C 7D", "7S 6C 6D 6H 6S 5C", "5D 5H 5S 4C 4D 4H", "4S 3D 3H 3S 2H 2S"]
COLUMNS += ["2D 2C AD AC AH AS"]
A_SPACE = {
    "variant": "freecell",
    "deck": [card for row in zip_longest(*map(str.split, COLUMNS)) for card in row if card],
    "moves": [{"from": "column8", "to": "foundation"}] * 6,
}


# What a gesture means is the same for both, so only the tests that tell gestures apart need both.
by_mouse_and_touch = pytest.mark.parametrize("visitor", ["mouse", "touch"], indirect=True)


@pytest.fixture
def visitor(regular, request):
    return regular(touch=getattr(request, "param", "touch") == "touch")


@by_mouse_and_touch
def test_a_double_tap_plays_one_card(visitor):
    visitor.deal()
    x, y = visitor.spot("column7")
    point = (x, y + 25)  # On the card under the Ace too.
    visitor.pointer.tap(point)
    visitor.settle()
    visitor.pointer.tap_again(point)
    assert visitor.moves_saved() == [ACE_UP]
    expect(visitor.message).to_be_empty()
    expect(visitor.page.locator(".chosen")).to_have_count(0)


def test_a_double_tap_sends_a_card_with_several_places_to_one(visitor):
    point = visitor.deal(JACKS_1).spot("hand")
    visitor.pointer.tap(point)
    expect(visitor.page.locator(".target")).to_have_count(5)
    visitor.pointer.tap_again(point)
    assert [source for source, *_ in visitor.moves_saved()] == ["hand"]


def test_quick_taps_on_the_stock_all_count_though_it_turns_over(regular):
    visitor = regular(touch=True, stopped_clock=True)
    point = visitor.deal({**SEED_1, "moves": [DRAW] * 8}).spot("stock")
    with visitor.slow_link():
        for tap in (visitor.pointer.tap, visitor.pointer.tap_again, visitor.pointer.tap_again):
            tap(point)
    assert visitor.moves_saved()[8:] == [("waste", "stock", 24), *[("stock", "waste", 3)] * 2]


def test_a_card_in_flight_takes_no_tap_from_the_stock_that_it_is_leaving(arrive):
    visitor = arrive(reduced_motion="no-preference").deal()
    visitor.page.evaluate("Promise.all(document.getAnimations().map((each) => each.finished))")
    visitor.pointer.devtools.send("Animation.enable")
    visitor.pointer.devtools.send("Animation.setPlaybackRate", {"playbackRate": 0.001})
    x, y = visitor.spot("stock")
    for _ in range(3):
        visitor.pointer.tap((x + 25, y + 30))
        visitor.settle()
    assert visitor.moves_saved() == [("stock", "waste", 3)] * 3


def test_in_a_spoiled_game_a_hints_words_are_about_its_button(regular):
    wanted = ("klondike", "lost", "4")
    row = next(r for r in rows("games") if (r["variant"], r["status"], r["seed"]) == wanted)
    visitor = regular().deal(create_body(row, moves=-1))
    hint = ok(visitor.api.get(f"{visitor.path}/hint"))
    assert hint["move"] and hint["undos_to_winnable"]
    offer, hinted = visitor.page.locator("#offer"), visitor.page.locator("#table .hinted")
    visitor.press("Hint")
    expect(offer).to_contain_text(f"Go back {hint['undos_to_winnable']} move")
    way_back = visitor.message.inner_text().removesuffix(" To play on from here, ask again.")
    assert hint["explanation"].startswith(way_back) and not hinted.count()
    visitor.press("Hint")
    expect(offer).to_have_text("Play it")
    assert f"{way_back} {visitor.message.inner_text()}" == hint["explanation"] and hinted.count()


@by_mouse_and_touch
def test_a_double_tap_goes_back_once(visitor):
    visitor.deal(create_body(row_about("a dead end", "sleeping-jacks")))
    visitor.press("Find the way back")
    offer = visitor.page.get_by_role("button", name="Go back").inner_text()
    point = visitor.middle_of(offer)
    visitor.pointer.tap(point)
    visitor.pointer.tap_again(point)
    expect(visitor.counter("Moves")).to_have_text(str(12 - int(offer.split()[2])))
    visitor.press("Hint")
    expect(visitor.message).to_contain_text("moves to win")
    assert visitor.saved()["undos_used"] == 1


def test_a_wrong_place_gives_the_reason_and_keeps_its_own_card(visitor):
    visitor.deal({**JACKS_1, "moves": A_STACK[1:]})
    visitor.tap("column1")
    expect(visitor.message).to_contain_text("Holding the 3 of hearts")
    visitor.tap("column5")  # Its 2 could go onto the Jack.
    expect(visitor.message).to_contain_text("3♥")
    assert len(visitor.moves_saved()) == 1


@by_mouse_and_touch
def test_letting_go_clears_the_message(visitor):
    page = visitor.deal(JACKS_1).page
    x, _ = visitor.spot("column5")
    ways = [
        lambda: visitor.tap("hand"),
        lambda: visitor.pointer.tap((x, visitor.spot("hand")[1])),
        lambda: page.keyboard.press("Escape"),
    ]
    for let_go in ways:
        visitor.tap("hand")
        expect(visitor.message).to_contain_text("Holding the Jack of spades")
        let_go()
        expect(visitor.message).to_be_empty()
        expect(page.locator(".chosen, .target")).to_have_count(0)
    assert visitor.moves_saved() == []


def test_a_jack_lands_under_the_finger_wherever_the_hand_was_pressed(visitor):
    visitor.deal(JACKS_1)
    visitor.pointer.drag(visitor.spot("hand", 4), visitor.spot("column2"))
    assert visitor.moves_saved() == [("hand", "column2", 1)]


def test_taps_move_a_whole_stack_or_part_of_it_and_a_drag_splits_it(visitor):
    visitor.deal({**JACKS_1, "moves": A_STACK})
    for buttons in ([], ["Hold fewer"]):
        visitor.tap("column4")
        expect(visitor.message).to_contain_text("Holding 2 cards")
        visitor.press(*buttons)
        visitor.tap("column2")
        visitor.press("Undo")
        expect(visitor.card("3H")).to_have_attribute("data-pile", "column4")
        visitor.settle()
    visitor.drag("column4", "column2")
    assert visitor.moves_saved()[2:] == [("column4", "column2", count) for count in (2, 1, 1)]


def test_a_tap_that_plays_nothing_says_why_and_the_felt_is_no_card(visitor):
    visitor.deal()
    for pile, count, reason in [
        ("column1", 1, "The 4♦ needs a black 5, and there is none."),
        ("column7", 5, "That card is face down."),
    ]:
        visitor.tap(pile, count)
        expect(visitor.message).to_have_text(reason)
    ace = visitor.card("AS").bounding_box()
    visitor.pointer.tap((ace["x"] + 12, ace["y"] + ace["height"] + 8))
    assert visitor.moves_saved() == []


@by_mouse_and_touch
def test_an_illegal_drop_goes_home_with_the_reason(visitor):
    home = visitor.deal().spot("column1")
    visitor.drag("column1", "column2")
    expect(visitor.message).to_contain_text("The 4♦ needs a black 5")
    assert (visitor.spot("column1"), visitor.moves_saved()) == (home, [])


@pytest.mark.parametrize(("touch", "is_dropped_early"), [(False, True), (True, False)])
def test_a_move_shows_at_once_and_a_drag_begun_meanwhile_is_kept(regular, touch, is_dropped_early):
    visitor = regular(touch, stopped_clock=True).deal()
    start, end = visitor.spot("column3"), visitor.spot("column5")
    with visitor.slow_link():
        visitor.tap("column7")
        expect(visitor.card("AS")).to_have_attribute("data-pile", "spades")
        visitor.pointer.carry(start, end)
        if is_dropped_early:
            visitor.pointer.send("up", end)
        assert visitor.saved()["version"] == 0
    if not is_dropped_early:
        visitor.settle()
        visitor.pointer.send("up", end)
    assert visitor.moves_saved() == [ACE_UP, SEVEN_ON_EIGHT]


def type_keys(visitor, *keys):
    for key in keys:
        visitor.page.keyboard.press(key)
        visitor.settle()


def test_the_keyboard_steps_in_the_rules_make_one_move(regular):
    visitor = regular().deal()
    visitor.page.get_by_role("button", name="Column 3: 2 face down, 7 of diamonds").focus()
    # Column 5's own 8 could move, and must not.
    type_keys(visitor, "Enter", "ArrowRight", "ArrowRight", "Enter")
    assert visitor.moves_saved() == [SEVEN_ON_EIGHT]
    expect(visitor.page.locator("#announcement")).to_contain_text("7 of diamonds to column 5.")

    type_keys(visitor, "Enter", "ArrowRight", "ArrowRight", "Enter")
    expect(visitor.message).to_contain_text("8♣")
    assert visitor.moves_saved() == [SEVEN_ON_EIGHT]

    type_keys(visitor, "a", "d", "h", "p", "z")
    expect(visitor.page.get_by_role("button", name="Spades foundation: Ace of")).to_be_visible()
    expect(visitor.page.locator("#announcement")).to_have_text("Took back 1 move.")
    assert (visitor.saved()["version"], visitor.saved()["move_count"]) == (5, 3)


def test_the_arrow_keys_hold_part_of_a_stack(regular):
    visitor = regular().deal({**JACKS_1, "moves": A_STACK})
    visitor.page.get_by_role("button", name="Column 4:").focus()
    for key in ("Enter", "ArrowDown", "ArrowUp", "ArrowDown"):
        type_keys(visitor, key)
        lowest = visitor.page.locator(".card.chosen").evaluate_all(
            "(cards) => cards.sort((a, b) => b.dataset.count - a.dataset.count)[0].dataset.card"
        )
        (suit,) = (name for name in SUITS if name[0] == lowest[1].lower())
        expect(visitor.message).to_contain_text(f"the 3 of {suit}.")
    type_keys(visitor, "ArrowLeft", "ArrowLeft", "Enter")
    assert visitor.moves_saved()[2:] == [("column4", "column2", 1)]


def test_freecell_asks_only_where_there_is_a_choice_and_a_run_takes_a_space(regular):
    visitor = regular(touch=True).deal(A_SPACE)
    visitor.tap("column2")
    expect(visitor.message).to_contain_text(
        "Choose clubs foundation, column 6, an empty column, or"
    )
    visitor.tap("cell3")
    visitor.settle()
    visitor.tap("column7")
    visitor.settle()
    visitor.tap("column1", 2)
    visitor.settle()
    assert visitor.moves_saved()[6:] == [
        ("column2", "cell3", 1),
        ("column7", "spades", 1),
        ("column1", "column8", 2),
    ]
    type_keys(visitor, "z")
    visitor.page.get_by_role("button", name="Column 1:").focus()
    type_keys(visitor, "Enter")
    expect(visitor.message).to_contain_text("Holding up to 3 cards, from the 9 of hearts.")
    type_keys(visitor, *["ArrowRight"] * 7, "Enter")
    visitor.drag("column8", "cell1")
    assert visitor.moves_saved()[9:] == [("column1", "column8", 3), ("column8", "cell1", 1)]
