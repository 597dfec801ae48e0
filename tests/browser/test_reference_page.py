from playwright.sync_api import expect


def execute(page, name, game_id=None):
    """Open an operation and run its example. Gives the reply."""
    operation = page.locator(f".opblock[id$='-{name}']")
    operation.locator(".opblock-summary-control").click()
    if game_id:
        operation.get_by_placeholder("id", exact=True).fill(game_id)
    with page.expect_response("**/v2/**") as caught:
        operation.get_by_role("button", name="Execute").click()
    expect(operation.locator(".live-responses-table")).to_contain_text("legal_moves")
    return caught.value.json()


def test_a_new_user_follows_the_page_and_a_reload_keeps_the_token(open_page):
    page = open_page()
    page.goto("/docs")
    expect(page.locator(".information-container")).to_contain_text("Press Authorize")
    game = execute(page, "createGame")
    page.locator(".auth-wrapper .authorize").click()
    form = page.locator(".auth-container", has_text="playerToken")
    form.get_by_role("textbox").fill(game["token"])
    form.get_by_text("Authorize", exact=True).click()
    expect(form.get_by_text("Logout")).to_be_visible()
    form.get_by_text("Close", exact=True).click()
    assert execute(page, "makeMove", game["id"])["move_count"] == 1

    page.goto("/docs")  # With no operation open, since the first takes seconds to draw.
    page.locator(".auth-wrapper .authorize.locked").click()
    expect(form.get_by_text("Logout")).to_be_visible()
