import os
import re
import shutil
import subprocess
import sys
from functools import cache
from pathlib import Path

import pytest

from tests.support.every_game import CODED
from tests.support.player import ADMIN_TOKEN, deal, ok, play, sign_in, winning_moves
from tests.support.reference import ROOT
from tests.support.rules import install_packed

HERE = Path(__file__).parent
SPEC = ROOT / "openapi.yaml"
FRONTEND_PAGE = ROOT / "docs" / "frontend.md"
RELEASED_SPECS = sorted(ROOT.glob("tests/data/released/*/openapi.yaml"))
# Every game has the same types, so each is won by just one of the clients.
IN_GO, IN_TYPESCRIPT, IN_PYTHON = ([*CODED][first::3] for first in range(3))


def run(folder, *command):
    """The lines that the command prints. It must succeed with no warning."""
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    result = subprocess.run(
        command, cwd=folder, env={**os.environ, "PATH": path}, capture_output=True, text=True
    )
    printed = result.stdout + result.stderr
    assert result.returncode == 0 and "warn" not in printed.lower(), printed
    return result.stdout.splitlines()


@pytest.fixture(scope="module")
def node_project(tmp_path_factory):
    if not shutil.which("npm"):
        pytest.skip("Node.js is not installed")
    folder = tmp_path_factory.mktemp("node")
    for name in ("package.json", "play.ts", "rules.ts", "lint.js"):
        shutil.copy(HERE / name, folder)
    run(folder, "npm", "install", "--no-audit", "--no-fund", "--loglevel=error")
    return folder


def test_a_typescript_client_wins(node_project, live_server):
    programs = node_project / "node_modules" / ".bin"
    generate = (SPEC, "--default-non-nullable=false", "-o", "solitaire.ts")
    run(node_project, programs / "openapi-typescript", *generate)
    # The generated file is no `.d.ts`, so it is checked although the libraries are not.
    flags = ("--strict", "--target", "es2022", "--module", "nodenext", "--skipLibCheck")
    install_packed(node_project)
    run(node_project, programs / "tsc", *flags, "play.ts", "rules.ts")
    printed = run(node_project, "node", "play.js", live_server.url, *IN_TYPESCRIPT)
    assert printed == [f"{variant} won" for variant in IN_TYPESCRIPT]


def test_redoclys_recommended_rules_find_nothing(node_project):
    assert run(node_project, "node", "lint.js", SPEC) == []


@pytest.mark.skipif(not shutil.which("java"), reason="Java is not installed")
@pytest.mark.skipif(not shutil.which("go"), reason="Go is not installed")
def test_a_go_client_from_openapi_generator_wins_seeded_games(tmp_path, live_server):
    shutil.copy(HERE / "play.go", tmp_path)
    (names,) = re.findall(r"--model-name-mappings ([\w=,]+)", FRONTEND_PAGE.read_text())
    generate = [
        Path(sys.executable).with_name("openapi-generator-cli"), "generate", "-g", "go",
        "-i", SPEC, "-o", tmp_path / "solitaire", "--model-name-mappings", names,
        "--additional-properties", "packageName=solitaire,withGoMod=false",
        "--global-property", "apiDocs=false,modelDocs=false,apiTests=false",
    ]  # fmt: skip
    # The runs are too short to repay either language's optimising compiler.
    java = {"JAVA_TOOL_OPTIONS": "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC -Xms512m"}
    subprocess.run(generate, env=os.environ | java, check=True)
    run(tmp_path, "go", "mod", "init", "play")
    plainly = "-gcflags=play/...=-N -l -dwarf=false"
    printed = run(tmp_path, "go", "run", plainly, "play.go", live_server.url, *IN_GO)
    assert printed == [f"{variant} seed 1 won" for variant in IN_GO]


@pytest.fixture(scope="module")
def python_client(tmp_path_factory):
    """Gives a folder with a spec's client, and the programs that use it. Equal specs share one."""

    @cache
    def generated(text):
        folder = tmp_path_factory.mktemp("python")
        for program in (HERE / "play.py", *HERE.glob("tour_*.py")):
            shutil.copy(program, folder)
        (folder / "openapi.yaml").write_text(text)
        generate = ("generate", "--path", "openapi.yaml", "--meta", "none", "--fail-on-warning")
        run(folder, "openapi-python-client", *generate)
        return folder

    return lambda file: generated(file.read_text())


def test_a_python_client_wins(python_client, live_server):
    printed = run(python_client(SPEC), sys.executable, "play.py", live_server.url, *IN_PYTHON)
    assert printed == [f"{variant} won" for variant in IN_PYTHON]


def leave_traces(player, admin, variant):
    """A record, a deleted game, a game in play, a challenge with an entry, and a daily won."""
    deleted, game = deal(player, variant), deal(player, variant)
    for path in (deleted, game):
        move = ok(player.get(path))["legal_moves"][0]
        ok(player.post(f"{path}/moves", json=move, headers={"Idempotency-Key": "first"}))
    assert player.delete(deleted).is_success
    made = ok(player.post("/v2/challenges", json={"variant": variant}))["id"]
    ok(player.post(f"/v2/challenges/{made}/games"))
    daily = ok(player.get("/v2/challenges/daily", params={"variant": variant}))["id"]
    attempt = player.post(f"/v2/challenges/{daily}/games").headers["Location"]
    assert play(player, attempt, winning_moves(admin, attempt))["status"] == "won"


@pytest.fixture(scope="module")
def admin(live_server):
    """Of a server that holds every coded game, with its challenges, dailies and records."""
    client, regular = sign_in(live_server.url, ADMIN_TOKEN), sign_in(live_server.url)
    for variant in CODED:
        leave_traces(regular, client, variant)
    return client


@pytest.mark.parametrize("file", RELEASED_SPECS, ids=lambda file: file.parent.name)
def test_a_client_of_a_released_spec_can_call_every_operation(
    python_client, live_server, admin, file
):
    folder, player = python_client(file), sign_in(live_server.url)
    tour = [f"tour_{file.parent.name}.py", live_server.url, ADMIN_TOKEN]
    player_id = ok(player.get("/v2/players/me"))["id"]
    called = run(folder, sys.executable, *tour, player_id, player.token)
    assert set(called) == {file.stem for file in folder.glob("solitaire_client/api/*/[!_]*.py")}
