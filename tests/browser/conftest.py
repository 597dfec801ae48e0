import shutil
import subprocess

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.visitor import LAPTOP, PHONE, Visitor, device
from tests.support.player import sign_in

PATIENCE = 90_000  # On a busy machine, Swagger UI takes most of a minute to draw the spec.
expect.set_options(timeout=PATIENCE)

AXE_CORE = "axe-core@4.14.1"


@pytest.fixture(scope="session")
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
        if "Content Security Policy" in message.text or "NaN" in message.text:
            faults.append(message.text)

    def open_(**options):
        # With a service worker the page takes deals ahead, which most tests have no use for.
        usual = {"base_url": live_server.url, "service_workers": "block"}
        contexts.append(browser.new_context(**usual | options))
        contexts[-1].set_default_timeout(PATIENCE)
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on("request", note_request)
        page.on("console", note_message)
        return page

    yield open_
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture(scope="session")
def check_accessibility(tmp_path_factory):
    """`check_accessibility(page)` fails on axe-core's serious and critical findings."""
    if not shutil.which("npm"):
        pytest.skip("Node.js is not installed")
    folder = tmp_path_factory.mktemp("axe")
    quietly = ["--no-audit", "--no-fund", "--loglevel=error", "--prefer-offline"]
    subprocess.run(["npm", "install", "--prefix", folder, *quietly, AXE_CORE], check=True)
    source = (folder / "node_modules/axe-core/axe.min.js").read_text(encoding="utf-8")

    def check(page):
        # Evaluated, since the Content Security Policy would refuse a script tag.
        page.evaluate(f"() => {{ if (!window.axe) {{ {source} }} }}")
        results = page.evaluate("axe.run({resultTypes: ['violations'], preload: false})")
        findings = [
            f"{rule['id']} at {node['target']}: {node['failureSummary']}"
            for rule in results["violations"]
            for node in rule["nodes"]
            if node["impact"] in ("serious", "critical")
        ]
        assert not findings, "\n".join([f"axe-core on {page.url}:", *findings])

    return check


@pytest.fixture
def arrive(open_page, live_server):
    """`arrive()` gives a Visitor who has opened nothing. Unless new, they have a token."""

    def arrive_(touch=False, size=None, api=None, is_new=False, **options):
        api = api or sign_in(live_server.url)
        screen = device(size or (PHONE if touch else LAPTOP), touch)
        options = {"base_url": str(api.base_url), "reduced_motion": "reduce", **screen, **options}
        visitor = Visitor(open_page(**options), api, touch)
        if not is_new:
            visitor.remember(token=api.token, **{"taught.sleeping-jacks": True})
        return visitor

    return arrive_
