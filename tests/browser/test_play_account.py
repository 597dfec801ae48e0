"""A player's name, devices and data."""

import json

from playwright.sync_api import expect

from tests.browser.visitor import SEED_1
from tests.support.player import ADMIN_TOKEN, DRAW, all_pages, deal, new_device, ok, sign_in


def enter_code(visitor, code):
    visitor.page.get_by_label("A code from your other device").fill(code)
    visitor.press("Link")


def test_another_device_brings_its_games_and_its_name_and_is_told_when_it_is_removed(arrive):
    laptop = arrive().deal({**SEED_1, "moves": [DRAW] * 2})
    laptop.press("Menu", "My account", "Get a code")
    code = laptop.page.locator(".code").inner_text()

    phone = arrive(touch=True).deal({**SEED_1, "moves": [DRAW]})
    phone.press("Menu", "My account")
    phone.press("Name it")
    phone.page.get_by_label("This device's name").fill("<b>Phone</b>")
    phone.press("Save name")
    phone.sees("The device's name is saved.")
    enter_code(phone, "WRONG-CODE0")
    phone.sees("If you leave them, they stay behind for good.")
    phone.press("Bring them along")
    phone.sees("That code is mistyped, used or expired.")
    enter_code(phone, code.lower())
    phone.press("Bring them along")
    expect(phone.page.get_by_role("link", name="Resume")).to_have_count(2)
    phone.page.get_by_role("listitem").filter(has_text="2 moves").get_by_text("Resume").click()
    phone.holds("waste", 6)

    laptop.page.reload()
    expect(laptop.page.get_by_role("listitem")).to_have_count(2)
    expect(laptop.page.get_by_role("listitem").last).to_contain_text("<b>Phone</b>")
    laptop.press("Remove", "Remove")
    expect(laptop.page.get_by_role("listitem")).to_have_count(1)
    phone.tap("stock")
    phone.sees("We cannot find your games")
    expect(phone.page.locator("body")).not_to_contain_text("token")
    phone.press("Start afresh", "Drop it")
    phone.holds("stock", 24)


def test_a_player_is_named_exported_and_deleted(arrive):
    visitor = arrive().deal()
    page, game_id = visitor.page, visitor.saved()["id"]
    visitor.press("Menu", "My account")
    page.get_by_label("Your name on leaderboards").fill('"><b>名前</b>')
    visitor.press("Save")
    visitor.sees("Your name is saved.")
    page.reload()
    expect(page.get_by_label("Your name on leaderboards")).to_have_value('"><b>名前</b>')

    with page.expect_download() as download:
        visitor.press("Download my data")
    exported = json.loads(download.value.path().read_text(encoding="utf-8"))
    assert exported["player"]["name"] == '"><b>名前</b>'
    assert [game["id"] for game in exported["games"]] == [game_id]

    visitor.press("Delete everything", "Cancel")
    ok(visitor.api.get("/v2/players/me"))
    visitor.press("Delete everything", "Delete")
    visitor.sees("Everything is deleted")
    assert visitor.api.get("/v2/players/me").status_code == 401
    visitor.press("Play")
    visitor.settle()
    assert game_id not in page.url


def lose_a_reply(visitor, pattern, method):
    """The server hears the next such request, but the page gets no answer."""
    lost = []

    def lose(route):
        if lost or route.request.method != method:
            route.fallback()
        else:
            lost.append(route.fetch())
            route.abort()

    visitor.page.route(pattern, lose)


def at_the_account(visitor):
    visitor.page.goto("/#/account")
    visitor.sees("This device")
    return visitor


def new_code(api):
    return ok(api.post("/v2/players/me/link-codes"))["code"]


def devices(api):
    return [token["id"] for token in all_pages(api, "/v2/players/me/tokens")]


def test_a_deletion_is_claimed_only_if_the_server_confirms_it(arrive, live_server):
    visitor = at_the_account(arrive())
    other = new_device(visitor.api, live_server.url)
    other.delete(f"/v2/players/me/tokens/{devices(other)[0]}")
    visitor.press("Delete everything", "Delete")
    visitor.sees("Nothing was deleted")
    ok(other.get("/v2/players/me"))

    enter_code(visitor, new_code(other))
    visitor.sees("You have no games yet.")
    lose_a_reply(at_the_account(visitor), "**/players/me", "DELETE")
    visitor.press("Delete everything", "Delete")
    visitor.sees("We could not confirm the deletion")
    assert other.get("/v2/players/me").status_code == 401


def test_a_switch_leaves_no_device_behind_and_a_lost_reply_has_a_way_on(arrive, live_server):
    visitor = at_the_account(arrive())
    old, new = new_device(visitor.api, live_server.url), sign_in(live_server.url)
    lose_a_reply(visitor, "**/v2/tokens", "POST")
    enter_code(visitor, new_code(new))
    visitor.sees("A broken connection can use one up too. Get a new code on your other device.")
    kept = devices(old)[1:]
    enter_code(visitor, new_code(new))
    visitor.sees("You have no games yet.")
    assert devices(old) == kept

    # A guest with no move still has a name and a challenge to lose, and a ban to pass on.
    ok(new.post("/v2/challenges", json={"variant": "sleeping-jacks"}))
    admin, me = sign_in(live_server.url, ADMIN_TOKEN), ok(new.get("/v2/players/me"))["id"]
    judged = {"name": "Ann", "name_locked": True, "banned": True}
    ok(admin.patch(f"/v2/admin/players/{me}", json=judged))
    at_the_account(visitor).sees("An admin has locked your name")
    visitor.press("Get a code")
    visitor.sees("Your ban will apply to that device")
    enter_code(visitor, new_code(old))
    visitor.sees("Bring your name and challenges?")
    visitor.sees("the later entry leaves its leaderboard. Your ban comes along too")
    visitor.press("Cancel")
    visitor.page.goto("/#/games")
    visitor.sees("You have no games yet.")

    # A merge that went through is seen for what it is, though its reply was lost.
    deal(new, seed="1", moves=[DRAW])
    lose_a_reply(at_the_account(visitor), "**/v2/tokens", "POST")
    enter_code(visitor, new_code(old))
    visitor.press("Bring them along")
    expect(visitor.page.get_by_role("link", name="Resume")).to_have_count(1)
    assert len(ok(old.get("/v2/games"))["items"]) == 1
