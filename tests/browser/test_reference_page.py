from playwright.sync_api import expect


def test_the_page_creates_a_game_with_no_other_host(open_page):
    page = open_page()
    page.goto("/docs")
    operation = page.locator("#operations-games-createGame")
    operation.get_by_text("Deal a game").click()
    operation.get_by_role("button", name="Execute").click()
    expect(operation.locator(".live-responses-table")).to_contain_text("legal_moves")
