"""Looking back at a game."""

from collections import Counter
from itertools import pairwise

from playwright.sync_api import expect

from tests.browser.visitor import SEED_1, cards_of
from tests.support.player import DRAW, deal, ok
from tests.support.reference import create_body, json_moves, row_about, rows


def test_a_review_opens_on_the_blunder_and_tries_again_from_there(arrive):
    body = create_body(row_about("a dead end", "sleeping-jacks"))
    visitor = arrive(touch=True).deal(body)
    page, lost = visitor.page, visitor.path
    visitor.press("Resign and review", "Resign")
    expect(page.locator("#remark")).to_contain_text("Move 12: Ace of diamonds to column 1. Blunder")
    review = ok(visitor.api.get(f"{lost}/review"))
    expect(page.locator("#review-title")).to_have_text(f"Accuracy {review['accuracy']}%")
    expect(page.locator("#remark")).to_contain_text(review["moves"][11]["explanation"])
    expect(visitor.card("AD")).to_have_attribute("data-pile", "column3")
    arrow = page.locator(".arrows .better .shaft")
    start = arrow.evaluate(
        "shaft => shaft.getPointAtLength(0).matrixTransform(shaft.getScreenCTM()).x"
    )
    source = page.locator(f"#review .pile[data-pile={review['moves'][11]['better']['from']}]")
    assert 0 < start - source.bounding_box()["x"] < source.bounding_box()["width"]

    faults = [number for number, move in enumerate(review["moves"], 1) if move["better"]]
    marks = page.locator(".graph-plot .graph-fault")
    expect(marks).to_have_count(len(faults))
    visitor.press("Next mistake")
    expect(page.locator("#remark")).to_contain_text(f"Move {faults[0]}:")
    visitor.press("Previous move")
    page.wait_for_url(f"**/review/{faults[0] - 1}")
    box = marks.last.bounding_box()
    visitor.pointer.tap((box["x"] + 8, box["y"] + 8))
    page.wait_for_url("**/review/12")

    visitor.press("Try again from here")
    expect(visitor.counter("Moves")).to_have_text("11")
    expect(page.locator("h1")).to_have_text("Sleeping Jacks")
    assert visitor.saved()["piles"] == ok(visitor.api.get(f"{lost}?version=11"))["piles"]
    assert ok(visitor.api.get(lost))["status"] == "resigned"
    assert ok(visitor.api.get(f"{visitor.path}/solution"))["moves"]
    visitor.press("Menu", "Resign", "Resign", "Review")
    visitor.sees("When you resigned, the game could still be won.")


def test_a_replay_shows_only_the_moves_in_effect(arrive):
    visitor = arrive(reduced_motion="no-preference").deal({**SEED_1, "moves": [DRAW] * 3})
    page, path = visitor.page, visitor.path
    ok(visitor.api.post(f"{path}/undo", json={"steps": 3}))
    ok(visitor.api.post(f"{path}/redo"))
    ok(visitor.api.post(f"{path}/moves", json={"from": "column7", "to": "spades"}))
    visitor.press("Menu", "Replay", "Play the moves")
    expect(page.locator("#remark")).to_contain_text("After 2 moves")
    expect(visitor.card("AS")).to_have_attribute("data-pile", "spades")
    page.keyboard.press("ArrowLeft")
    page.wait_for_url("**/review/2")
    page.reload()
    expect(page.locator("#remark")).to_have_text("Move 2: Ace of spades to spades foundation.")
    expect(visitor.card("AS")).to_have_attribute("data-pile", "column7")
    visitor.press("Try again from here")
    visitor.holds("waste", 3)
    assert visitor.path != path and visitor.moves_saved() == [("stock", "waste", 3)]

    # A table shrinks to nothing as it leaves the page. The arrow of a draw must then log no NaN.
    visitor.press("Menu", "Replay")
    expect(page.locator(".arrows .played")).to_be_visible()
    visitor.press("Menu", "My games")
    visitor.sees("In play")


def test_the_better_line_is_played_on_the_table_and_a_lost_table_has_no_retry(regular):
    row = next(
        row for row in rows("review-cases") if (row["seed"], row["expect"]) == ("r1", "fault")
    )
    moves = [*json_moves(row["moves"]), DRAW]
    visitor = regular().deal({"variant": "klondike", "seed": "r1", "moves": moves})
    page, path = visitor.page, visitor.path
    ok(visitor.api.post(f"{path}/undo"))
    ok(visitor.api.post(f"{path}/resign"))
    page.goto(f"/#/games/{path[-24:]}/review")
    expect(page.locator("#remark")).to_contain_text("It put the 6♠ out of reach")
    expect(page.locator("#review-help")).to_have_text("1 undo")
    visitor.press("Show the better line")
    expect(visitor.card("6S")).to_have_attribute("data-pile", "column1")
    visitor.press("Back to your move")
    expect(visitor.card("6S")).to_have_attribute("data-pile", "waste")
    expect(page.locator("#try-again")).to_be_visible()
    visitor.press("Next move")
    expect(page.locator("#remark")).to_contain_text("could no longer be won after move 26")
    expect(page.locator("#try-again")).to_be_hidden()
    review, remark = ok(visitor.api.get(f"{path}/review")), page.locator("#remark")
    expect(remark).to_contain_text(f"In the whole game: {review['explanation']}")
    expect(remark).not_to_contain_text("could still be won")

    falls = [
        (after["version"], before["win_chance"], after["win_chance"])
        for before, after in pairwise(review["moves"])
        if after["grade"] == "good" and before["win_chance"] - after["win_chance"] > 0.05
    ]
    number, before, after = falls[0]
    page.goto(f"/#/games/{path[-24:]}/review/{number}")
    expect(remark).to_contain_text(f"fell from {before:.0%} to {after:.0%} with what turned up.")


def test_a_spider_review_shows_a_better_line_than_dealing_a_row(regular):
    pairs = [(3, 6), (1, 10), (3, 4), (1, 6), (10, 3), (10, 7), (7, 6), (7, 8), (3, 10), (2, 8)]
    moves = [{"from": f"column{a}", "to": f"column{b}"} for a, b in [*pairs, (10, 6)]]
    moves.append({"from": "stock", "to": "columns"})
    visitor = regular()
    path = deal(visitor.api, "spider", options={"suits": 2}, seed="1", moves=moves)
    ok(visitor.api.post(f"{path}/resign"))
    visitor.page.goto(f"/#/games/{path[-24:]}/review/12")
    visitor.sees("Show the better line")
    played = Counter(pile for pile, _ in cards_of(ok(visitor.api.get(f"{path}?version=11"))))
    # The line does not tell what it would have turned up.
    better = played.copy()
    for effect in ok(visitor.api.get(f"{path}/review"))["moves"][11]["better_effects"]:
        better[effect["from"]] -= len(effect["cards"])
        better[effect["to"]] += len(effect["cards"])
    assert better != played
    for button, counts in (("Show the better line", better), ("Back to your move", played)):
        visitor.press(button)
        for pile, count in counts.items():
            face_up = visitor.page.locator(f"#review .card[data-pile={pile}]:not(.face-down)")
            expect(face_up).to_have_count(count)
