import shutil
import subprocess
import sys

import pytest

from tests.support.player import DRAW, deal, ok, sign_in
from tests.support.processes import Server
from tests.support.reference import ROOT
from tests.support.rules import MODULE

# Of build/, only the kernels' C is kept, which Cython writes again if a kernel has changed.
LEFTOVERS = (".*", "lib.*", "temp.*", "bdist.*", "*.egg-info", "*.so", "*.db*", "node_modules")
# Every other test runs the whole optimised build, which is slow to make. The last -O wins.
QUICK_COMPILER = """sh -c 'case "$*" in *sleeping_jacks*) exec cc "$@" -O0;; *) exit 1;; esac' cc"""
LIST_COMPILED = """
from service.games import VARIANTS
print(*(name for name, variant in VARIANTS.items() if variant.solver.is_compiled))
"""


@pytest.mark.parametrize("has_compiler", [True, False])
def test_an_install_outside_the_checkout_migrates_and_serves(tmp_path, monkeypatch, has_compiler):
    if has_compiler and not shutil.which("cc"):
        pytest.skip("no C compiler is installed")
    monkeypatch.setenv("CC", QUICK_COMPILER if has_compiler else "no-such-compiler")
    source, installed = tmp_path / "source", tmp_path / "installed"
    shutil.copytree(ROOT, source, symlinks=True, ignore=shutil.ignore_patterns(*LEFTOVERS))
    for file in source.glob("build/kernels/*.c"):
        file.touch()  # Cython's own files, which it also compares with, were installed later.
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
    compiled = subprocess.check_output([*python, "-c", LIST_COMPILED], cwd=tmp_path, text=True)
    assert compiled.split() == ["sleeping-jacks"] * has_compiler
    with Server(
        tmp_path, command=[*python, installed / "bin" / "solitaire"], search_seconds=20
    ) as server:
        player = sign_in(server.url)
        assert ok(player.post(f"{deal(player)}/moves", json=DRAW))["version"] == 1
        path = deal(player, "sleeping-jacks" if has_compiler else "klondike", seed=5)
        assert ok(player.get(f"{path}/hint"))["verdict"] == "winnable"
        assert "not compiled" in server.log.read_text()
        for page in ("/", "/assets/table/table.js", "/docs", "/openapi.json"):
            assert player.get(page).status_code == 200
        for file in MODULE.rglob("*.*"):
            served = player.get(f"/assets/rules/{file.relative_to(MODULE)}")
            assert served.content == file.read_bytes()


@pytest.mark.skipif(not shutil.which("cc"), reason="no C compiler is installed")
def test_a_whole_build_starts_without_that_warning(live_server):
    assert "not compiled" not in live_server.log.read_text()
