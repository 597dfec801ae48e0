import shutil
import subprocess
import sys

import pytest

from tests.support.player import DRAW, deal, ok, sign_in
from tests.support.processes import Server
from tests.support.reference import ROOT


@pytest.mark.parametrize("has_compiler", [True, False])
def test_an_install_outside_the_checkout_migrates_and_serves(tmp_path, monkeypatch, has_compiler):
    if not has_compiler:
        monkeypatch.setenv("CC", "no-such-compiler")
    elif not shutil.which("cc"):
        pytest.skip("no C compiler is installed")
    source, installed = tmp_path / "source", tmp_path / "installed"
    leftovers = shutil.ignore_patterns(".*", "build", "*.egg-info", "*.so", "*.db*", "node_modules")
    shutil.copytree(ROOT, source, symlinks=True, ignore=leftovers)
    pip = [
        sys.executable,
        "-m",
        "pip",
        "install",
        "--no-deps",
        "--no-build-isolation",
        "--no-index",
    ]
    subprocess.run([*pip, "--target", installed, source], check=True)
    shutil.rmtree(source)

    python = ["env", f"PYTHONPATH={installed}", sys.executable]
    where = [*python, "-c", "import service; print(service.__file__)"]
    assert subprocess.check_output(where, cwd=tmp_path, text=True).startswith(str(installed))
    with Server(
        tmp_path, command=[*python, installed / "bin" / "solitaire"], search_seconds=20
    ) as server:
        player = sign_in(server.url)
        assert ok(player.post(f"{deal(player)}/moves", json=DRAW))["version"] == 1
        assert ok(player.get(f"{deal(player, seed=5)}/hint"))["verdict"] == "winnable"
        assert ("not compiled" not in server.log.read_text()) == has_compiler
        for page in ("/", "/assets/table/table.js", "/docs", "/openapi.json"):
            assert player.get(page).status_code == 200
