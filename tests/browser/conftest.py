import shutil
import subprocess
from contextlib import closing

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.visitor import LAPTOP, PHONE, Visitor, device
from tests.support.player import sign_in

PATIENCE = 90_000  # On a busy machine, Swagger UI takes most of a minute to draw the spec.
expect.set_options(timeout=PATIENCE)

AXE_CORE = "axe-core@4.14.1"
# The rule on regions is slow, and finds nothing serious.
AXE_OPTIONS = {
    "resultTypes": ["violations"],
    "preload": False,
    "rules": {"region": {"enabled": False}},
}


@pytest.fixture(scope="session")
def browser(chromium):
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=["--disable-gpu"])


class Pages:
    """Opens pages, and notes their script errors and their requests to other hosts."""

    def __init__(self, browser, url):
        self.browser, self.url = browser, url
        self.faults, self.contexts = [], []

    def note_request(self, request):
        if not request.url.startswith(("http://127.0.0.1:", "data:", "blob:")):
            self.faults.append(request.url)

    def note_message(self, message):
        if "Content Security Policy" in message.text or "NaN" in message.text:
            self.faults.append(message.text)

    def open(self, **options):
        # With a service worker the page takes deals ahead, which most tests have no use for.
        usual = {"base_url": self.url, "service_workers": "block"}
        self.contexts.append(self.browser.new_context(**usual | options))
        self.contexts[-1].set_default_timeout(PATIENCE)
        page = self.contexts[-1].new_page()
        page.on("pageerror", lambda error: self.faults.append(str(error)))
        page.on("console", self.note_message)
        return page

    def arrive(self, touch=False, size=None, api=None, is_new=False, **options):
        api = api or sign_in(self.url)
        screen = device(size or (PHONE if touch else LAPTOP), touch)
        options = {"base_url": str(api.base_url), "reduced_motion": "reduce", **screen, **options}
        visitor = Visitor(self.open(**options), api, touch)
        if not is_new:
            visitor.remember(token=api.token, **{"taught.sleeping-jacks": True})
        return visitor

    def close(self):
        while self.contexts:
            self.contexts.pop().close()
        faults, self.faults = self.faults, []
        assert faults == []


@pytest.fixture
def pages(browser, live_server):
    with closing(Pages(browser, live_server.url)) as pages:
        yield pages


@pytest.fixture
def open_page(pages):
    """Watching requests is slow. On the play page, the Content Security Policy does it."""

    def open_(**options):
        page = pages.open(**options)
        page.on("request", pages.note_request)
        return page

    return open_


@pytest.fixture
def arrive(pages):
    """`arrive()` gives a Visitor who has opened nothing. Unless new, they have a token."""
    return pages.arrive


@pytest.fixture(scope="module")
def lasting_pages(browser, live_server):
    with closing(Pages(browser, live_server.url)) as pages:
        yield pages, {}


@pytest.fixture
def regular(lasting_pages, request):
    """`regular()` gives a Visitor whom a file's tests share, since loading the page costs a second.

    It suits a test that deals its own games, and leaves no setting that another depends on.
    """
    (pages, visitors), failed = lasting_pages, request.session.testsfailed

    def regular_(touch=False, stopped_clock=False):
        if (key := (touch, stopped_clock)) not in visitors:
            visitors[key] = pages.arrive(touch)
            if stopped_clock:
                visitors[key].deal().stop_clock()
        return visitors[key]

    yield regular_
    if pages.faults or request.session.testsfailed > failed:
        visitors.clear()
        pages.close()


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
        if not page.evaluate("'axe' in window"):
            # Evaluated, since the Content Security Policy would refuse a script tag.
            page.evaluate(f"() => {{ {source} }}")
        violations = page.evaluate("async (it) => (await axe.run(it)).violations", AXE_OPTIONS)
        findings = [
            f"{rule['id']} at {node['target']}: {node['failureSummary']}"
            for rule in violations
            for node in rule["nodes"]
            if node["impact"] in ("serious", "critical")
        ]
        assert not findings, "\n".join([f"axe-core on {page.url}:", *findings])

    return check
