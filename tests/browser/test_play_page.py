"""A game at the play page, from the deal to its ending."""

import pytest
from playwright.sync_api import expect

from service.games import new_game
from tests.browser.visitor import JACKS_1, SEED_1
from tests.support.player import DRAW, ok, sign_in
from tests.support.processes import Server
from tests.support.reference import create_body, json_moves, row_about


def submit_deal(visitor):
    with visitor.page.expect_response("**/v2/games") as dealt:
        visitor.press("Deal")
    game = dealt.value.json()
    visitor.page.wait_for_url(f"**/games/{game['id']}")
    expect(visitor.page.locator("#new-game-dialog")).to_be_hidden()
    return game


def test_klondike_is_won_and_finishes_once_the_stock_is_used_up(regular):
    row = row_about("a win")
    moves = json_moves(row["moves"])
    last = max(index for index, move in enumerate(moves) if move["from"] == "waste")
    visitor = regular().deal(create_body(row, moves=last - 3))
    page = visitor.page
    for number, move in enumerate(moves[last - 3 :], last - 2):
        visitor.play(move)
        if page.locator("#ending").is_visible():
            break
        assert visitor.counter("Moves").inner_text() == str(number)
    assert last < number < len(moves)
    expect(page.locator("#ending")).to_contain_text("You won!")
    expect(page.locator("#ending")).to_contain_text(f"Score{visitor.saved()['score']}")

    visitor.press("Close")
    expect(page.locator("#ending")).to_be_hidden()
    visitor.press("Show the result")
    expect(page.locator("#ending")).to_be_visible()


def test_a_newcomer_gets_a_winnable_deal_and_is_taught_sleeping_jacks_once(arrive):
    visitor = arrive(is_new=True, reduced_motion="no-preference")
    page = visitor.page
    page.goto("/")
    visitor.sees("Drag a card, or tap it.")
    visitor.press("Hint")
    expect(visitor.message).to_contain_text("moves to win")
    visitor.press("Play it")
    expect(visitor.counter("Moves")).to_have_text("1")

    visitor.press("Menu", "New game")
    page.get_by_label("Sleeping Jacks").check()
    page.get_by_label("Sleep Harder").check()
    page.select_option("select[name=deal]", "easy")
    game = submit_deal(visitor)
    assert (game["options"], game["difficulty"]) == ({"hard": True}, "easy")
    expect(page.get_by_role("img", name="pillow of 5s, Jack of hearts, pillow of")).to_be_visible()
    expect(page.locator("#rules-text")).not_to_contain_text("foundation")
    visitor.press("Got it")
    page.reload()
    expect(page.locator("#subtitle")).to_have_text("Sleep Harder · Easy deal")
    expect(page.locator("#rules-dialog")).to_be_hidden()


def test_the_form_deals_vegas_a_seed_and_a_pasted_deal(regular):
    visitor = regular().deal()
    page = visitor.page
    visitor.press("Menu", "New game")
    page.get_by_role("combobox", name="Scoring How").select_option(label="Vegas")
    page.select_option("select[name=deal]", "seed")
    page.fill("[name=seed]", "2")
    game = submit_deal(visitor)
    assert (game["seed"], game["options"]["passes"]) == ("2", 3)
    expect(visitor.counter("Redeals")).to_have_text("2")
    visitor.press("Menu", "How to play")
    expect(page.get_by_role("row", name="The deal")).to_contain_text("52")

    visitor.press("Got it", "Menu", "New game")
    page.get_by_role("combobox", name="Passes").select_option(label="No limit")
    page.select_option("select[name=deal]", "deal_text")
    page.fill("textarea", "QD xx")
    visitor.press("Deal")
    expect(page.locator("#new-game-error")).to_contain_text("'xx', which is not a card")
    page.fill("textarea", ", ".join(rank + suit for suit in "CDHS" for rank in "A23456789TJQK"))
    assert submit_deal(visitor)["options"] == {"draw": 3, "passes": None, "scoring": "vegas"}
    expect(visitor.card("AC")).to_have_attribute("data-pile", "column1")


def test_the_stock_offers_no_redeal_when_none_is_left(regular):
    visitor = regular().deal({**SEED_1, "options": {"passes": 1}, "moves": [DRAW] * 8})
    expect(visitor.page.locator(".stock .redeal")).to_be_hidden()
    visitor.tap("stock")
    expect(visitor.message).to_have_text("That was the last pass through the stock.")
    visitor.deal({**SEED_1, "moves": [DRAW] * 8})
    expect(visitor.page.locator(".stock .redeal")).to_be_visible()


def test_restart_asks_first_and_has_a_way_back(regular):
    visitor = regular().deal({**SEED_1, "moves": [DRAW] * 3})
    visitor.press("Menu", "Restart", "Cancel")
    assert visitor.saved()["version"] == 3
    visitor.press("Menu", "Restart", "Restart")
    visitor.holds("waste", 0)
    visitor.press("Put 3 moves back")
    visitor.holds("waste", 9)


def test_safe_cards_go_up_by_choice_and_undo_brings_them_down(arrive):
    visitor = arrive().deal()
    visitor.play(DRAW)
    visitor.holds("spades", 0)
    visitor.press("Menu")
    visitor.page.get_by_label("Send safe cards up").check()
    visitor.holds("spades", 1)
    visitor.page.reload()
    visitor.settle()
    visitor.play({"from": "column3", "to": "column5", "count": 1})
    visitor.holds("hearts", 1)
    count = visitor.saved()["move_count"]
    visitor.press("Undo")
    expect(visitor.counter("Moves")).to_have_text(str(count - 1))
    visitor.settle()
    assert visitor.saved()["move_count"] == count - 1


def test_a_card_brought_down_stays_and_a_finish_through_the_stock_is_only_offered(arrive):
    columns = ["7H", "7D 6D", "7C 6C 5C", "4C 3C 2C AC", "5D 4D 3D 2D AD"]
    columns += ["6H 5H 4H 3H 2H AH", "7S 6S 5S 4S 3S 2S AS"]
    deck = [column.split()[row] for row in range(7) for column in columns[row:]]
    deck += [rank + suit for rank in "89TJQK" for suit in "CDHS"]
    counts = {"column4": 4, "column5": 5, "column6": 6, "column7": 6}
    moves = [{"from": pile, "to": "foundation"} for pile in counts for _ in range(counts[pile])]
    visitor = arrive()
    visitor.remember(safeMoves=True)
    visitor.deal({"variant": "klondike", "options": {"draw": 1}, "deck": deck, "moves": moves})

    visitor.play({"from": "spades", "to": "column1", "count": 1})
    assert visitor.saved()["safe_moves"] and visitor.saved()["move_count"] == len(moves) + 1
    visitor.play({"from": "column1", "to": "spades", "count": 1})
    visitor.holds("stock", 24)
    expect(visitor.message).to_contain_text("which can cost points")
    visitor.press("Finish")
    visitor.sees("You won!")


def test_a_dead_end_that_was_closed_stays_closed(regular):
    visitor = regular().deal(create_body(row_about("a dead end")))
    visitor.press("Close")
    visitor.play(DRAW)
    expect(visitor.counter("Moves")).to_have_text("133")
    expect(visitor.page.locator("#ending")).to_be_hidden()
    visitor.press("Show the result")
    visitor.sees("Dead end")


def test_each_game_has_an_address_for_back_reload_and_two_tabs(arrive):
    visitor = arrive().deal()
    page, first = visitor.page, visitor.page.url
    visitor.play(DRAW)
    visitor.press("Menu", "New game")
    page.select_option("select[name=deal]", "random")
    submit_deal(visitor)
    visitor.holds("waste", 0)
    page.go_back()
    visitor.holds("waste", 3)

    other = page.context.new_page()
    other.goto(f"/#/games/{ok(visitor.api.post('/v2/games', json=JACKS_1))['id']}")
    expect(other.locator("h1")).to_have_text("Sleeping Jacks")
    page.reload()
    visitor.holds("waste", 3)

    visitor.press("Menu", "My games")
    expect(page.get_by_role("link", name="Resume")).to_have_count(1)  # Two have no move.
    page.get_by_role("listitem").filter(has_text="1 move").get_by_text("Resume").click()
    visitor.holds("waste", 3)
    assert page.url == first


def test_the_bare_address_opens_the_remembered_game_or_else_the_last_played(arrive):
    visitor = arrive()
    older, newer = (ok(visitor.api.post("/v2/games", json=SEED_1))["id"] for _ in range(2))
    visitor.remember(game=older)
    visitor.page.goto("/")
    visitor.page.wait_for_url(f"**/games/{older}")
    visitor.api.delete(f"/v2/games/{older}")
    visitor.page.reload()
    visitor.sees("Nothing here")
    visitor.press("Play")
    visitor.page.wait_for_url(f"**/games/{newer}")


def test_a_screen_that_renames_itself_does_not_cancel_a_link_just_followed(regular):
    visitor = regular().deal()
    visitor.page.evaluate("""async () => {
        const { readdress } = await import("./assets/play/frame.js");
        location.hash = "#/record";
        readdress("games");
    }""")
    expect(visitor.page).to_have_title("My record")


def test_the_page_offers_the_hints_that_the_server_allows(arrive, tmp_path):
    with Server(tmp_path, workers=1, hints="fair") as contest:
        visitor = arrive(api=sign_in(contest.url)).deal()
        expect(visitor.page.locator("#hint")).to_be_hidden()
        visitor.press("Fair hint")
        expect(visitor.message).to_contain_text("% to win")
        assert visitor.page.locator(".hinted").count()


def test_freecell_is_chosen_and_after_a_hint_finishes_itself(regular):
    visitor = regular().deal()
    visitor.press("Menu", "New game")
    visitor.page.get_by_label("FreeCell").check()
    visitor.page.select_option("select[name=deal]", "seed")
    visitor.page.fill("[name=seed]", "1")
    submit_deal(visitor)
    visitor.holds("column8", 6)
    places = [tuple(visitor.spot(pile)) for pile in ("cell1", "cell4", "clubs", "spades")]
    assert places == sorted(set(places)) and len({y for _, y in places}) == 1
    assert visitor.spot("column8")[0] == pytest.approx(places[3][0], abs=1)

    moves = ok(visitor.api.get(f"{visitor.path}/solution"))["moves"]
    game = new_game("freecell", seed=1)
    while not game.table.finishing_moves():
        game.move(*moves[len(game.events)].values())
    visitor.deal({"variant": "freecell", "seed": "1", "moves": moves[: len(game.events) - 1]})
    while visitor.saved()["status"] != "won":
        visitor.press("Hint", "Play it")
        visitor.settle()
    visitor.sees("You won!")


# Each card has its own element, so its journey shows whether it was taken for its twin.
JOURNEYS = """async ([variant, piles, effects]) => {
    const { Table } = await import("./assets/table/table.js");
    const { animate } = await import("./assets/table/motion.js");
    const table = new Table(document.body.appendChild(document.createElement("div")));
    table.show(variant, piles);
    const cards = [...table.element.querySelectorAll(".card")];
    const where = () => cards.map(({ dataset, style }) =>
        `${dataset.card || "back"} ${dataset.pile} ${style.getPropertyValue("--height")}`);
    const before = where();
    await animate(table, { played: [{ effects }] });
    const after = where();
    await animate(table, { undone: [{ effects }] });
    return [before, after, where()];
}"""


def test_twins_and_covered_cards_follow_the_effects_there_and_back(arrive):
    page = arrive(reduced_motion="no-preference").deal().page
    rows = {"stock": (1, []), "top": (1, []), "left": (0, ["5S"]), "right": (0, ["5S"])}
    rows["foundation"] = (0, [])
    kinds = {"stock": "stock", "foundation": "foundation"}
    slots = [
        {"id": id, "kind": kinds.get(id, "place"), "label": id, "fan": "none", "x": x, "y": 0}
        | {"covered_by": ["left", "right"] if id == "top" else []}
        for x, id in enumerate(rows)
    ]
    piles = [{"id": id, "face_down": down, "cards": cards} for id, (down, cards) in rows.items()]
    effects = [
        dict(zip(("type", "from", "to", "cards"), effect, strict=True))
        for effect in (
            ("move", "right", "foundation", ["5S"]),
            ("move", "left", "foundation", ["5S"]),
            ("turn_up", "top", "top", ["KS"]),
            ("move", "stock", "left", ["5S"]),
        )
    ]
    before, after, back = page.evaluate(JOURNEYS, [{"id": "", "piles": slots}, piles, effects])
    assert before == back == ["back stock 1", "back top 2", "5S left 3", "5S right 4"]
    assert after == ["5S left 3", "KS top 2", "5S foundation 2", "5S foundation 1"]
