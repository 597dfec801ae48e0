"""Choosing a deal, finding its name, playing it again, and being told what is wrong."""

import re

from playwright.sync_api import expect

from service.api.problems import CODES
from service.games import VARIANTS
from tests.browser.visitor import SEED_1
from tests.support.player import DRAW, ok
from tests.support.processes import wait_until
from tests.support.reference import create_body, row_about


def leads_to_another_game(visitor, *names):
    before = visitor.page.url
    visitor.press(*names)
    visitor.page.wait_for_url(lambda url: url != before)
    visitor.page.locator("main:not([inert])").wait_for()
    return visitor.saved()


def test_a_cancelled_deal_neither_holds_up_the_next_nor_replaces_it(arrive):
    visitor = arrive().deal()
    page, held = visitor.page, []
    page.route("**/v2/games", lambda route: held.append(route))
    visitor.press("Menu", "New game")
    page.select_option("select[name=deal]", "random")
    visitor.press("Deal", "Cancel", "Menu", "New game")
    page.get_by_label("Pyramid").check()
    page.select_option("select[name=deal]", "random")
    visitor.press("Deal")
    wait_until(lambda: page.evaluate("true") and len(held) == 2)
    visited = []
    page.on("framenavigated", lambda frame: visited.append(frame.url))
    for route in held:
        with page.expect_request_finished(lambda request: request.url.endswith("/v2/games")):
            route.continue_()
    expect(page.locator("h1")).to_have_text("Pyramid")
    assert set(visited) == {page.url}


def test_a_deal_is_entered_by_number_is_named_and_is_played_again(regular):
    visitor = regular().deal({"variant": "klondike"})
    page = visitor.page
    visitor.press("Menu", "Seed or number")
    visitor.sees("This deal is secret until you win or resign. Its seed")
    visitor.press("Done")
    visitor.play(DRAW)
    visitor.press("Menu", "Play this deal again")
    expect(visitor.message).to_contain_text("Until then you can restart it.")
    visitor.press("Menu", "Resign", "Resign")
    visitor.sees("Resigned")
    visitor.press("Menu", "Seed or number")
    seed = page.get_by_role("textbox", name="Seed").input_value()
    visitor.press("Done", "Same deal again")
    visitor.sees("the new game counts for no record")
    dealt = ok(visitor.api.get(f"{visitor.path}?version=0"))
    again = leads_to_another_game(visitor, "Play again")
    assert (again["seed"], again["piles"]) == (seed, dealt["piles"])

    visitor.press("Menu", "New game")
    numbered_games = [variant for variant in VARIANTS.values() if variant.deal_numbers]
    for variant in (*numbered_games, VARIANTS["golf"]):
        page.get_by_role("radio", name=variant.name, exact=True).check()
        sources = page.locator("[name=source] option").evaluate_all("all => all.map(o => o.value)")
        assert sources == list(variant.deal_numbers)
        assert page.input_value("[name=source]") == next(iter(sources), "")
        assert page.locator("[value=deal_number]:enabled").count() == bool(sources)
    page.get_by_label("FreeCell").check()
    page.select_option("select[name=deal]", "deal_number")
    page.fill("[name=number]", "six")
    visitor.press("Deal")
    visitor.sees("a whole number from 1 to 8,589,934,591.")
    page.fill("[name=number]", " #1")
    numbered = leads_to_another_game(visitor, "Deal")
    assert numbered["piles"][8]["cards"] == ["JD", "KD", "2S", "4C", "3S", "6D", "6S"]
    again = leads_to_another_game(visitor, "Menu", "Play this deal again", "Play again")
    assert again["piles"] == numbered["piles"]
    visitor.press("Menu", "Seed or number")
    expect(page.get_by_label("Microsoft number")).to_have_value("1")
    expect(page.locator("#subtitle")).to_have_text("Deal 1")
    visitor.press("Done")
    visitor.play(again["legal_moves"][0])
    visitor.press("Menu", "My games")
    expect(page.locator(".list li").first).to_contain_text("Deal 1 · 1 move")


def test_games_are_found_by_recent_play_by_family_and_by_name(regular):
    visitor = regular().deal({"variant": "golf"})
    page = visitor.page
    visitor.play(DRAW)
    visitor.deal({"variant": "wasp"}).press("Menu", "New game")
    tiles = page.locator("#variants label:visible")
    expect(tiles).to_have_count(len(VARIANTS))
    assert tiles.all_text_contents()[:2] == ["Wasp", "Golf"]
    page.get_by_label("Family").select_option(label="Yukon")
    expect(tiles).to_have_text([it.name for it in VARIANTS.values() if it.family == "yukon"])
    search = page.get_by_role("searchbox")
    search.fill("chess")
    visitor.sees("No game matches.")
    search.fill(" DOZEN baker\u2019s")
    search.press("Enter")
    expect(page.locator("#chosen-rules")).to_contain_text(VARIANTS["bakers-dozen"].rules[0])
    page.select_option("select[name=deal]", "random")
    assert leads_to_another_game(visitor, "Deal")["variant"] == "bakers-dozen"


def test_a_result_is_whole_though_its_reads_fail_or_hang(arrive):
    visitor = arrive()
    for answer in (lambda route: route.fulfill(status=500), lambda _: None):
        visitor.page.route("**/players/me/records*", answer)
        game = visitor.deal(create_body(row_about("a win"))).saved()
        ending = visitor.page.locator("#ending")
        expect(ending).to_contain_text(f"Moves{game['move_count']}Score{game['score']}Time0:00")
        expect(ending).to_contain_text("no undo. A deal that you choose counts for no record.New")
        expect(visitor.message).to_be_empty()


def test_every_refusal_is_in_a_players_words(regular):
    visitor = regular()
    api, pack = visitor.api, [rank + suit for suit in "CDHS" for rank in "A23456789TJQK"]

    def dealing(**body):
        return api.post("/v2/games", json={"variant": "klondike", **body})

    def naming(name):
        return api.patch("/v2/players/me", json={"name": name})

    def numbered(source, number):
        return dealing(deal_number={"source": source, "number": number})

    in_progress = "Talon: AC\n" + "\n".join(pack[1:8])
    unscored = {"variant": "freecell", "rank_by": "score"}
    cases = [
        (dealing(deal_text=" "), "Paste the deal's cards first."),
        (dealing(deal_text="QD xx"), "Line 1 has 'xx', which is not a card."),
        (dealing(deal_text="QD QD"), "More than once: Q♦. Missing: A♣, 2♣, 3♣, 4♣, 5♣, 6♣ and 45"),
        (dealing(deal_text=" ".join(pack[:9] + pack[10:])), "its 52 cards. Missing: 10♣."),
        (dealing(deal_text="617"), "looks like a deal's number"),
        (dealing(deal_text='{"tableau piles": [['), "cut short"),
        (dealing(deal_text='{"stock": []}'), "cut short"),
        (dealing(deal_text=in_progress), "a game in progress"),
        (dealing(deal_text="x" * 20_001), "far too long"),
        (dealing(seed="x" * 201), "up to 200 characters"),
        (numbered("greenfelt", "0"), "from 1 to 2,147,483,646"),
        (numbered("microsoft", "x"), "of up to 68 digits"),
        (numbered("pysol", "1" * 201), "too long"),
        (naming("x" * 33), "1 to 32 characters"),
        (naming("\u3164"), "that can be seen"),
        (naming("a\u202eb"), "control characters"),
        (api.post("/v2/tokens", json={"link_code": "x" * 101}), "not a code"),
        (api.post("/v2/challenges", json=unscored), "has no score. Rank it by moves"),
        (api.get("/v2/challenges/daily?variant=spider&date=2026-13-01"), "no such day"),
        (dealing(**SEED_1, moves=[{"from": "column1", "to": "clubs"}]), "4♦"),
    ]
    replies = [reply.json() for reply, _ in cases]
    replies += [
        {"code": code, "status": status, "detail": "`raw_detail`", "request_id": "1"}
        for code, (status, _) in CODES.items()
        if code != "illegal_move"
    ]
    replies.append({"code": "game_over", "detail": "Said by the page itself."})
    visitor.page.goto("/#/nowhere")
    visitor.sees("Nothing here")  # It has the server's sentences by then.
    said = visitor.page.evaluate(
        """async (replies) => {
            const { Problem } = await import("./assets/play/problem.js");
            return replies.map((reply) => new Problem(reply).message);
        }""",
        replies,
    )
    for (_, words), sentence in zip(cases, said, strict=False):
        assert words in sentence
    assert said[-1] == "Said by the page itself."
    jargon = re.compile(r"[_`/]|JSON|token|null|undefined|NaN|(^|[.:] )Must ", re.IGNORECASE)
    assert [sentence for sentence in said if jargon.search(sentence)] == []
