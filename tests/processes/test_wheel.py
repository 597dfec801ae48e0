import shutil
import subprocess
import sys

from tests.support.player import DRAW, deal, ok, sign_in
from tests.support.processes import Server
from tests.support.reference import ROOT


def test_an_install_outside_the_checkout_migrates_and_serves(tmp_path):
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
    with Server(tmp_path, command=[*python, installed / "bin" / "solitaire"]) as server:
        player = sign_in(server.url)
        assert ok(player.post(f"{deal(player)}/moves", json=DRAW))["version"] == 1
        for page in ("/docs", "/openapi.json"):
            assert player.get(page).status_code == 200
