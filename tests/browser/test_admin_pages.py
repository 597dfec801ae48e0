import json

import pytest
from playwright.sync_api import expect

from tests.support.player import ADMIN_TOKEN, DRAW, connect, deal, ok, sign_in
from tests.support.reference import create_body, row_about


@pytest.fixture
def customer(live_server):
    created = ok(connect(live_server.url).post("/v1/players"))
    client = sign_in(live_server.url, created["token"])
    client.id = created["id"]
    return client


def enter_token(page, token=ADMIN_TOKEN):
    page.get_by_label("Admin token").fill(token)
    page.get_by_role("button", name="Sign in").click()


def test_signing_in_filtering_paging_and_signing_out(open_page, customer, live_server):
    for seed in ("<script>alert(1)</script>", "2", "3"):
        customer.post(f"{deal(customer, seed=seed)}/resign")
    deal(customer, "sleeping-jacks")
    page = open_page()
    page.goto("/admin")
    enter_token(page, "not-the-admin-token")
    expect(page.get_by_role("alert")).to_have_text("That is not the admin token.")
    enter_token(page)

    page.get_by_label("Game or player id").fill(f" {customer.id} ")
    page.get_by_role("button", name="Find").click()
    expect(page.locator("#games tbody tr")).to_have_count(4)
    page.get_by_label("Status").select_option("resigned")
    page.get_by_role("button", name="Filter").click()
    expect(page.locator("#games tbody tr")).to_have_count(3)
    with page.expect_download() as download:
        page.get_by_text("Download CSV").click()
    assert len(download.value.path().read_text().splitlines()) == 4

    page.goto(f"{page.url}&limit=2")
    page.get_by_text("Older").click()
    expect(page.locator("td.seed")).to_have_text(["<script>alert(1)</script>"])
    page.get_by_text("Player's overview").click()
    expect(page.get_by_text("Klondike: 3 in all")).to_be_visible()

    page.get_by_role("button", name="Sign out").click()
    page.goto("/admin/overview")
    expect(page.get_by_label("Admin token")).to_be_visible()
    assert "admin-token" not in live_server.log.read_text()


def test_a_link_to_a_step_opens_it_and_keys_and_slider_move_on(open_page, customer):
    path = deal(customer, seed=1, moves=[DRAW] * 2)
    customer.post(f"{path}/undo")
    url, page = path.replace("/v1", "/admin"), open_page()
    page.goto(f"{url}?version=1")
    enter_token(page)
    waste = page.locator(".card[data-pile=waste]")
    expect(waste).to_have_count(3)
    expect(page.locator(".face-down[data-pile=column2]")).to_have_attribute("data-card", "8S")

    page.keyboard.press("ArrowRight")
    expect(waste).to_have_count(6)
    expect(page).to_have_url(f"{url}?version=2")
    expect(page.locator("#events [aria-current]")).to_contain_text("undone")
    page.locator("#slider").fill("0")
    expect(waste).to_have_count(0)
    page.get_by_text("undo 1 move").click()
    expect(page).to_have_url(f"{url}?version=3")
    page.reload()
    expect(page.locator("#standing")).to_have_text("Version 3: playing, 1 move, score 0")
    with page.expect_download() as download:
        page.get_by_text("Download export").click()
    assert json.loads(download.value.path().read_text()) == ok(customer.get(f"{path}/export"))


def test_the_solver_shows_where_a_game_went_wrong(open_page, customer):
    path = deal(customer, **create_body(row_about("a dead end", "sleeping-jacks")))
    page = open_page()
    page.goto(path.replace("/v1", "/admin"))
    enter_token(page)
    page.get_by_text("Ask the solver").click()
    page.get_by_text("Show that move").click()
    move = page.inner_text("#analysis").split("at move ")[1].rstrip(".")
    expect(page.locator("#standing")).to_contain_text(f"Version {move}:")
