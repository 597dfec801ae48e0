"""The oldest browsers that are supported, Safari 16.4 above all."""

import json
import shutil
import subprocess

import pytest
from playwright.sync_api import expect

from tests.support.player import DRAW
from tests.support.reference import ROOT

AS_IN_SAFARI_16_4 = """
    for (const name of ["popover", "togglePopover", "showPopover", "hidePopover"]) {
        delete HTMLElement.prototype[name];
    }
    delete AbortSignal.any;
    delete Promise.withResolvers;
    delete Object.groupBy;
    delete URL.canParse;
"""
TOO_NEW = {
    "any.js": ("AbortSignal.any([]);", "AbortSignal.any"),
    "popover.js": ("document.body.togglePopover();", "togglePopover"),
    "idle.js": ("requestIdleCallback(() => {});", "requestIdleCallback"),
    "popover.css": ("p:popover-open { color: red; }", "popover-open"),
    "nesting.css": ("p { & b { color: red; } }", "nesting"),
    "popover.html": ("<p popover='manual'></p>", "popover"),
}


def test_the_page_plays_and_tells_of_an_outage_without_newer_features(arrive):
    visitor = arrive(touch=True)
    visitor.page.add_init_script(AS_IN_SAFARI_16_4)
    visitor.deal().play(DRAW)
    strip = visitor.page.locator("#connection")
    visitor.page.context.set_offline(True)
    expect(strip).to_contain_text("You are offline")
    expect(strip).to_be_visible()
    visitor.tap("column7")
    visitor.page.context.set_offline(False)
    expect(strip).to_be_hidden()
    assert len(visitor.moves_saved()) == 2


@pytest.mark.skipif(not shutil.which("npm"), reason="Node.js is not installed")
def test_the_linter_refuses_newer_features(tmp_path):
    folder = tmp_path / "service" / "web"
    folder.mkdir(parents=True)
    for name, (source, _) in TOO_NEW.items():
        (folder / name).write_text(source)
    subprocess.run(["make", "--silent", ".ci/js/node_modules/ready"], cwd=ROOT, check=True)
    eslint, config = ROOT / ".ci/js/node_modules/.bin/eslint", ROOT / ".ci/js/compat.config.js"
    command = [eslint, "--config", config, "--format", "json", "service"]
    printed = subprocess.run(command, cwd=tmp_path, capture_output=True).stdout
    found = {file["filePath"]: str(file["messages"]) for file in json.loads(printed)}
    for name, (_, feature) in TOO_NEW.items():
        assert feature in found[str(folder / name)]
