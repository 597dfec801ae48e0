import shutil
import subprocess

import pytest
from playwright.sync_api import expect, sync_playwright

expect.set_options(timeout=20_000)

AXE_CORE = "axe-core@4.14.1"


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
