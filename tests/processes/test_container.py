"""Checks the compose file, and runs its commands as plain processes: CI has no Docker engine."""

import json
import re
import shutil
import subprocess
import sys

import pytest
import yaml

from tests.support.player import DRAW, deal, ok, sign_in
from tests.support.processes import SOLITAIRE, Server, environment, free_port
from tests.support.reference import ROOT

DOCKERFILE = (ROOT / "Dockerfile").read_text()
PASSWORD = "p@ss:w/rd"


@pytest.fixture
def read_config(tmp_path):
    for command in (["docker", "compose"], ["docker-compose"]):
        if shutil.which(command[0]) and not subprocess.run([*command, "version"]).returncode:
            shutil.copy(ROOT / "docker-compose.yml", tmp_path)  # Away from any .env file.
            return lambda password, command=command: subprocess.run(
                [*command, "config"],
                cwd=tmp_path,
                env=environment() | {"POSTGRES_PASSWORD": password},
                capture_output=True,
                text=True,
            )
    return pytest.skip("Docker Compose is not installed")


def test_there_is_no_default_password(read_config):
    refused = read_config("")
    assert (refused.returncode > 0, "POSTGRES_PASSWORD" in refused.stderr) == (True, True)


def test_the_compose_file_passes_on_every_setting():
    table = (ROOT / "docs" / "operations.md").read_text()
    documented = set(re.findall(r"^\| `(SOLITAIRE_\w+)`", table, re.MULTILINE))
    services = yaml.safe_load((ROOT / "docker-compose.yml").read_text())["services"]
    assert set(services["solitaire"]["environment"]) - {"PGPASSWORD"} == documented


def test_the_services_work_together(read_config, postgres, redis, tmp_path):
    services = yaml.safe_load(read_config(PASSWORD).stdout)["services"]
    assert all("healthcheck" in service for service in services.values())
    given = services["solitaire"]["environment"]
    assert (
        given["PGPASSWORD"] == services["postgres"]["environment"]["POSTGRES_PASSWORD"] == PASSWORD
    )
    settings = {name.removeprefix("SOLITAIRE_").lower(): value for name, value in given.items()}
    settings |= {"database_url": postgres.new_database(), "rate_limit_url": redis.url}

    server = Server(tmp_path, **settings)
    _, *arguments = json.loads(re.search(r"^CMD (.*)", DOCKERFILE, re.MULTILINE)[1])
    local = {"0.0.0.0": "127.0.0.1", "8000": str(server.port)}
    server.command = [*SOLITAIRE, *(local.get(word, word) for word in arguments)]
    _, _, *check, url = services["solitaire"]["healthcheck"]["test"]
    assert json.dumps(["python", *check, url]) in DOCKERFILE
    health = [sys.executable, *check, url.replace("8000", str(server.port))]
    with server:
        assert subprocess.run(health).returncode == 0
        player = sign_in(server.url)
        assert ok(player.post(f"{deal(player)}/moves", json=DRAW))["version"] == 1
    assert subprocess.run(health, capture_output=True).returncode == 1


def test_the_health_check_ignores_a_proxy(live_server):
    _, *check, url = json.loads(re.search(r"^ +CMD (.*)", DOCKERFILE, re.MULTILINE)[1])
    health = [sys.executable, *check, url.replace("8000", str(live_server.port))]
    dead_proxy = {"HTTP_PROXY": f"http://127.0.0.1:{free_port()}"}
    assert subprocess.run(health, env=dead_proxy).returncode == 0
