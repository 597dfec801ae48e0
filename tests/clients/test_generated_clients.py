import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from service.games import VARIANTS
from tests.support.contract import spec
from tests.support.later_games import LATER_GAMES, leave_traces
from tests.support.player import ADMIN_TOKEN, ok, sign_in
from tests.support.reference import ROOT

HERE = Path(__file__).parent
SPEC = ROOT / "openapi.yaml"
FRONTEND_PAGE = ROOT / "docs" / "frontend.md"
RELEASED_SPECS = sorted(ROOT.glob("tests/data/released/*/openapi.yaml"))
REDOCLY = "@redocly/cli@1.34.21"  # Version 2 does not run on Debian 12's Node.js 18.
ALL_WON = [f"{variant} won" for variant in VARIANTS]


def run(folder, *command):
    """The lines that the command prints. It must succeed with no warning."""
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    result = subprocess.run(
        command, cwd=folder, env={**os.environ, "PATH": path}, capture_output=True, text=True
    )
    printed = result.stdout + result.stderr
    assert result.returncode == 0 and "warn" not in printed.lower(), printed
    return result.stdout.splitlines()


@pytest.mark.skipif(not shutil.which("npm"), reason="Node.js is not installed")
def test_a_typescript_client_wins(tmp_path, live_server):
    for name in ("package.json", "play.ts"):
        shutil.copy(HERE / name, tmp_path)
    run(tmp_path, "npm", "install", "--no-audit", "--no-fund", "--loglevel=error")
    generate = ("openapi-typescript", SPEC, "--default-non-nullable=false", "-o", "solitaire.d.ts")
    run(tmp_path, "npx", *generate)
    flags = ("--strict", "--target", "es2022", "--module", "nodenext", "--skipDefaultLibCheck")
    run(tmp_path, "npx", "tsc", *flags, "play.ts")
    assert run(tmp_path, "node", "play.js", live_server.url) == ALL_WON


@pytest.mark.skipif(not shutil.which("java"), reason="Java is not installed")
@pytest.mark.skipif(not shutil.which("go"), reason="Go is not installed")
def test_a_go_client_from_openapi_generator_wins_seeded_games(tmp_path, live_server):
    shutil.copy(HERE / "play.go", tmp_path)
    (names,) = re.findall(r"--model-name-mappings ([\w=,]+)", FRONTEND_PAGE.read_text())
    generate = [
        Path(sys.executable).with_name("openapi-generator-cli"), "generate", "-g", "go",
        "-i", SPEC, "-o", tmp_path / "solitaire", "--model-name-mappings", names,
        "--additional-properties", "packageName=solitaire,withGoMod=false",
    ]  # fmt: skip
    # The run is too short to repay Java's optimising compiler.
    subprocess.run(generate, env=os.environ | {"JAVA_OPTS": "-XX:TieredStopAtLevel=1"}, check=True)
    run(tmp_path, "go", "mod", "init", "play")
    printed = run(tmp_path, "go", "run", "play.go", live_server.url)
    assert printed == [f"{variant} seed 1 won" for variant in VARIANTS]


@pytest.mark.skipif(not shutil.which("npm"), reason="Node.js is not installed")
def test_redoclys_recommended_rules_find_nothing(tmp_path):
    lint = ["npx", "--yes", REDOCLY, "lint", "--extends=recommended", "--format=json", SPEC]
    offline = {"REDOCLY_TELEMETRY": "off", "REDOCLY_SUPPRESS_UPDATE_NOTICE": "true"}
    result = subprocess.run(
        lint, cwd=tmp_path, env=os.environ | offline, stdout=subprocess.PIPE, text=True
    )
    assert (json.loads(result.stdout)["problems"], result.returncode) == ([], 0)


def generate_python_client(folder, file):
    generate = ("generate", "--path", file, "--meta", "none", "--fail-on-warning")
    run(folder, "openapi-python-client", *generate)


def test_a_python_client_wins(tmp_path, live_server):
    shutil.copy(HERE / "play.py", tmp_path)
    generate_python_client(tmp_path, SPEC)
    assert run(tmp_path, sys.executable, "play.py", live_server.url) == ALL_WON


@pytest.fixture(scope="module")
def admin(live_server):
    """Of a server that holds every game, with its challenges, dailies and records."""
    client, regular = sign_in(live_server.url, ADMIN_TOKEN), sign_in(live_server.url)
    for variant in VARIANTS:
        leave_traces(regular, client, variant)
    return client


@pytest.mark.parametrize("file", RELEASED_SPECS, ids=lambda file: file.parent.name)
def test_a_client_of_a_released_spec_can_call_every_operation(tmp_path, live_server, admin, file):
    for tour in HERE.glob("tour_*.py"):
        shutil.copy(tour, tmp_path)
    generate_python_client(tmp_path, file)
    player = sign_in(live_server.url)
    if "/v1/games" in spec(file)["paths"]:
        for variant in LATER_GAMES:
            leave_traces(player, admin, variant)
    tour = [f"tour_{file.parent.name}.py", live_server.url, ADMIN_TOKEN]
    called = run(
        tmp_path, sys.executable, *tour, ok(player.get("/v2/players/me"))["id"], player.token
    )
    assert set(called) == {file.stem for file in tmp_path.glob("solitaire_client/api/*/[!_]*.py")}
