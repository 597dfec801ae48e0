import pytest
from playwright.sync_api import expect, sync_playwright

expect.set_options(timeout=20_000)


@pytest.fixture(scope="module")
def browser(chromium):
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=["--disable-gpu"])


@pytest.fixture
def open_page(browser, live_server):
    """Opens pages that fail the test on a script error, or on a request to another host."""
    faults, contexts = [], []

    def note_request(request):
        if not request.url.startswith(("http://127.0.0.1:", "data:", "blob:")):
            faults.append(request.url)

    def note_message(message):
        if "Content Security Policy" in message.text:
            faults.append(message.text)

    def open_(**options):
        contexts.append(browser.new_context(**{"base_url": live_server.url, **options}))
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on("request", note_request)
        page.on("console", note_message)
        return page

    yield open_
    for context in contexts:
        context.close()
    assert faults == []
