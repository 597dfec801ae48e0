"""Games of overlapping places, of long columns, and of more piles than fit in a row."""

from collections import Counter

from playwright.sync_api import expect

from tests.browser.test_play_screens import MISFITS, resize
from tests.browser.visitor import PHONE, SIDEWAYS, cards_of

PACK = [rank + suit for suit in "CDHS" for rank in "A23456789TJQK"]


def with_front_row(variant, row, drawn):
    """A deal whose last places hold `row`, and whose first card from the stock is `drawn`."""
    rest = [card for card in PACK if card not in (*row.split(), drawn)]
    behind = 28 - len(row.split())
    return {"variant": variant, "deck": [*rest[:behind], *row.split(), drawn, *rest[behind:]]}


def test_pairs_and_single_cards_by_finger_and_by_key(regular, check_accessibility):
    visitor = regular(touch=True).deal(with_front_row("pyramid", "KS 5S 8S 6S 7S QS 2S", "AS"))
    page = visitor.page
    for pile, words in [
        ("pyramid1", "The Ace of clubs is still covered."),
        ("pyramid28", "pairs with any Jack, but none is free."),
        ("pyramid25", "Holding the 6 of spades. Choose the 7 of spades."),
        ("pyramid28", "add up to 8, not 13."),
    ]:
        visitor.tap(pile)
        expect(visitor.message).to_contain_text(words)
    for pile in ("pyramid22", "pyramid25", "pyramid23", "pyramid24"):  # The 6 is a false start.
        visitor.tap(pile)
        visitor.settle()
    visitor.drag("hand", "pyramid27")
    visitor.settle()
    page.get_by_role("button", name="Row 7, place 4: 6 of spades").focus()
    for key in ("Enter", "ArrowRight", "Enter"):
        page.keyboard.press(key)
    assert [move[:2] for move in visitor.moves_saved()] == [
        ("pyramid22", "foundation"),
        ("pyramid23", "pyramid24"),
        ("hand", "pyramid27"),
        ("pyramid25", "pyramid26"),
    ]
    expect(page.locator(".pile.place:focus")).to_be_visible()
    expect(page.get_by_role("button", name="Row 1, place 1: Ace of clubs, covered")).to_be_visible()
    check_accessibility(page)
    visitor.press("Menu", "Replay", "Next move")
    expect(page.locator("#remark")).to_have_text("Move 2: 5 of spades with 8 of spades.")

    moves = [{"from": "stock", "to": "hand"}] * 4
    visitor.deal({"variant": "pyramid", "seed": "a", "moves": moves})
    visitor.tap("waste", 2)
    expect(visitor.message).to_contain_text("is still covered.")
    source = visitor.card("7D").get_attribute("data-pile")
    visitor.drag(source, "hand")
    assert visitor.moves_saved()[4:] == [(source, "hand", 1)]
    visitor.press("Menu", "Replay")
    page.wait_for_url("**/review/1")
    page.route("**/v2/**", lambda route: route.abort())
    visitor.press(*["Next move"] * 4)
    expect(page.locator("#remark")).to_have_text("Move 5: 7 of diamonds with 6 of clubs.")
    expect(visitor.card("6C")).to_have_attribute("data-pile", "hand")
    page.unroute("**/v2/**")

    visitor.deal(with_front_row("tripeaks", "2S 3S 4S 5S 6S 7S 8S 9S TS JS", "AS"))
    expect(page.get_by_role("button", name="Row 3, place 1: face down, covered")).to_be_visible()
    assert visitor.card("2S").bounding_box()["width"] >= 50
    visitor.tap("peak1")
    expect(visitor.message).to_have_text("That card is face down.")
    visitor.tap("peak19")
    visitor.settle()
    page.get_by_role("button", name="Row 4, place 2: 3 of spades").press("Enter")
    expect(page.locator("#announcement")).to_contain_text("Turned up the 10 of clubs.")
    assert visitor.moves_saved() == [("peak19", "waste", 1), ("peak20", "waste", 1)]

    visitor.deal({"variant": "tripeaks", "seed": "1"}).press("Fair hint")
    expect(visitor.message).to_contain_text("to start uncovering row 3, place 9.")
    expect(page.locator(".card.named")).to_have_attribute("data-pile", "peak18")
    visitor.press("Play it")
    expect(page.locator(".card.named")).to_have_count(0)


def a_column_of_thirty():
    """Column 1 ends in two runs from King to 4, and column 3 in a 7. Column 10 has one card."""
    tops = {1: "9", 2: "8765", 3: "7", 9: "K", 10: "QJT98"}
    ranks = dict(enumerate("KQJT987654" * 2, 54))
    for column, cards in tops.items():
        ranks |= zip(range(53 - (4 - column) % 10, -1, -10), cards, strict=False)
    rest = (Counter("A23456789TJQK" * 8) - Counter(ranks.values())).elements()
    deck = [(ranks.get(index) or next(rest)) + "S" for index in range(104)]
    gathered = [("stock", "columns"), *((f"column{n}", "column1") for n in range(2, 11))]
    pairs = [("column2", "column1")] * 4 + gathered * 2 + [("column10", "column9")] * 4
    return {"variant": "spider", "deck": deck, "moves": [{"from": a, "to": b} for a, b in pairs]}


def test_a_long_column_folds_and_is_split_by_touch_and_a_row_is_dealt_once(arrive):
    body = a_column_of_thirty()
    visitor = arrive(touch=True, size=SIDEWAYS).deal(body)
    visitor.holds("column1", 30)
    expect(visitor.page.locator("#subtitle")).to_have_text("1 suit")
    last = visitor.page.locator(".card[data-pile=column1][data-count='1']").bounding_box()
    assert last["width"] >= 50 and last["y"] + last["height"] <= SIDEWAYS[1]
    expect(visitor.page.locator(".face-down.edge[data-pile=column1]")).to_have_count(5)
    expect(visitor.page.locator(".pile.foundation")).to_have_attribute("data-runs", "0/8")

    visitor.drag("column1", "column3", 10)  # By the run's King, though only three cards fit.
    visitor.settle()
    visitor.drag("column10", "column9")
    visitor.settle()
    for tap in (visitor.pointer.tap, visitor.pointer.tap_again):
        tap(visitor.spot("stock"))
        expect(visitor.message).to_contain_text("while a column is empty")
    visitor.drag("column3", "column10")
    visitor.settle()
    for tap in (visitor.pointer.tap, visitor.pointer.tap_again):
        tap(visitor.spot("stock"))
        visitor.settle()
    assert visitor.moves_saved()[len(body["moves"]) :] == [
        ("column1", "column3", 3),
        ("column10", "column9", 1),
        ("column3", "column10", 1),
        ("stock", "columns", 10),
    ]


# The narrowest card, and whether any two piles overlap.
CROWDING = """() => {
    const boxes = [...document.querySelectorAll(".pile:not([hidden])")]
        .map((pile) => pile.getBoundingClientRect());
    const overlap = (a, b) => a !== b && a.left < b.right - 1 && b.left < a.right - 1 &&
        a.top < b.bottom - 1 && b.top < a.bottom - 1;
    const overlaps = boxes.some((a) => boxes.some((b) => overlap(a, b)));
    return [Math.min(...boxes.map((box) => box.width)), overlaps];
}"""


def test_crowded_games_keep_their_cards_a_fingers_size_either_way_up(arrive):
    visitor = arrive(touch=True)
    for variant, least in [("fan", 44), ("flower-garden", 44), ("forty-thieves", 36)]:
        visitor.deal({"variant": variant, "seed": "1"})
        for size in (PHONE, SIDEWAYS):
            resize(visitor.page, size)
            assert visitor.page.evaluate(MISFITS) == []
            width, overlaps = visitor.page.evaluate(CROWDING)
            assert width >= least and not overlaps, (variant, size)
            move = visitor.saved()["legal_moves"][0]
            visitor.play(move)
            assert visitor.moves_saved()[-1] == (move["from"], move["to"], move["count"])
        assert visitor.cards_shown() == cards_of(visitor.saved())


def test_each_kind_of_foundation_and_reserve_takes_one_tap(regular):
    visitor = regular(touch=True)
    page = visitor.page
    # The columns end in spades from the 4 up, and the Jack of spades starts the foundation.
    deck = [*PACK[:28], *PACK[42:50], *PACK[28:42], *PACK[50:]]
    visitor.deal({"variant": "golf", "deck": deck}).tap("column1")
    expect(visitor.message).to_contain_text("J♠")
    visitor.tap("column7")
    visitor.settle()
    for tap in (visitor.pointer.tap, visitor.pointer.tap_again):
        tap(visitor.spot("stock"))
        visitor.settle()
    assert visitor.moves_saved() == [
        (source, "foundation", 1) for source in ("column7", "stock", "stock")
    ]

    # An Ace fits two foundations, which is no choice worth asking about.
    visitor.deal({"variant": "forty-thieves", "deck": PACK * 2}).tap("column10")
    assert visitor.moves_saved() == [("column10", "spades", 1)]

    # The 5 of diamonds starts the foundations, and the 5 of hearts tops the reserve.
    deck = PACK.copy()
    deck[16], deck[30] = deck[30], deck[16]
    visitor.deal({"variant": "canfield", "deck": deck})
    expect(page.get_by_label("Clubs foundation: empty, starts with the 5")).to_be_visible()
    page.get_by_label("Reserve: 12 face down, 5 of hearts").press("a")
    assert visitor.moves_saved() == [("reserve", "hearts", 1)]
