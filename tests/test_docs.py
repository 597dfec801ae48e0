"""Runs the examples in the docs as they are written."""

import doctest
import json
import re
import shutil
import subprocess

import pytest

from service.api.problems import CODES
from service.engine.definition import SETTINGS
from service.games import VARIANTS
from tests.support.player import ADMIN_TOKEN, deal, ok, sign_in
from tests.support.processes import Server
from tests.support.provider import CLIENT_ID, Provider
from tests.support.reference import ROOT

DOCUMENTED_URL = "http://127.0.0.1:8000"
SOURCES = ("service", "tests", "benchmarks", "migrations")


def code_blocks(page, heading, language):
    section = (ROOT / page).read_text().split(f"## {heading}\n")[1].split("\n## ")[0]
    return re.findall(rf"```{language}\n(.*?)```", section, re.DOTALL)


@pytest.mark.skipif(not shutil.which("curl"), reason="curl is not installed")
def test_the_readmes_curl_game(live_server):
    script = "".join(code_blocks("README.md", "Play with curl", "sh"))
    script = script.replace(DOCUMENTED_URL, live_server.url)
    printed = subprocess.check_output(["sh", "-e", "-c", script], text=True)
    replies = [json.loads(line) for line in printed.splitlines()]
    assert [reply.get("version") for reply in replies] == [1, 2, 3, 3, 3, 0]
    assert replies[3]["explanation"]
    assert replies[-1]["variant"] == "sleeping-jacks"


@pytest.mark.skipif(not shutil.which("npm"), reason="Node.js is not installed")
def test_the_typescript_examples_with_their_commands(tmp_path):
    page = "docs/frontend.md"
    commands = "".join(code_blocks(page, "From the spec to a first move", "sh"))
    text = (ROOT / page).read_text() + (ROOT / "docs/players.md").read_text()
    program = "".join(re.findall(r"```ts\n(.*?)```", text, re.DOTALL))
    with (
        Provider() as provider,
        Server(tmp_path, workers=1, oidc_issuer=provider.url, oidc_audiences=CLIENT_ID) as server,
    ):
        program += f"""
            console.log("linked", linked.data?.player_id === player.data?.id);
            console.log("resumed", id === game.id);
            console.log("signed in", (await signIn("{provider.id_token("ada")}")).length > 0);
        """
        (tmp_path / "play.mts").write_text(program.replace(DOCUMENTED_URL, server.url))
        script = commands.replace(DOCUMENTED_URL, server.url)
        printed = subprocess.check_output(["sh", "-e", "-c", script], cwd=tmp_path, text=True)
    assert "turned_up" in printed
    assert printed.splitlines()[-3:] == ["linked true", "resumed true", "signed in true"]


@pytest.mark.parametrize(
    ("page", "heading", "route"),
    [
        ("api.md", "Playing a game", "games"),
        ("hints.md", "Limiting help", "games"),
        ("positions.md", "Deal numbers", "games"),
        ("challenges.md", "Challenging friends", "challenges"),
    ],
)
def test_an_example_request_is_accepted(player, page, heading, route):
    body = json.loads(code_blocks(f"docs/{page}", heading, "json")[0])
    assert player.post(f"/v2/{route}", json=body).status_code == 201


def test_the_example_of_a_pack_is_published(make_app):
    admin = sign_in(make_app(search_seconds=20), ADMIN_TOKEN)
    ok(admin.post("/v2/admin/packs", content=code_blocks("docs/levels.md", "Packs", "json")[0]))


def test_the_python_example():
    (example,) = code_blocks("docs/architecture.md", "The rules from Python", "pycon")
    parsed = doctest.DocTestParser().get_doctest(example, {}, "example", None, 0)
    result = doctest.DocTestRunner().run(parsed)
    assert (result.failed, result.attempted > 0) == (0, True)


@pytest.mark.skipif(not shutil.which("node"), reason="Node.js is not installed")
def test_the_translating_function(live_server):
    player = sign_in(live_server.url)
    catalog, hint = ok(player.get("/v2/messages")), ok(player.get(f"{deal(player, seed=1)}/hint"))
    module = (ROOT / "service/web/static/rules/index.js").as_uri()
    sentences = f"{json.dumps(hint['messages'])}.map((m) => translate({json.dumps(catalog)}, m))"
    call = f"console.log(...{sentences})"
    script = f'import("{module}").then(({{ translate }}) => {call})'
    printed = subprocess.check_output(["node"], input=script, text=True)
    assert printed.strip() == hint["explanation"]


def test_every_problem_code_is_in_the_api_page():
    page = (ROOT / "docs" / "api.md").read_text()
    assert [code for code in CODES if f"`{code}`" not in page] == []


def test_the_example_of_a_definition_plays(player, admin):
    (example,) = re.findall(
        r"```json\n(.*?)```", (ROOT / "docs/definitions.md").read_text(), re.DOTALL
    )
    deal(player, ok(admin.post("/v2/admin/variants", content=example))["id"])


def test_the_pages_list_every_game_and_every_field_of_a_definition():
    rules, fields = ((ROOT / "docs" / name).read_text() for name in ("rules.md", "definitions.md"))
    assert [name for name in VARIANTS if f") | `{name}` |" not in rules] == []
    assert [each.path for each in SETTINGS if f"| `{each.path}` |" not in fields] == []


@pytest.mark.parametrize("page", sorted(ROOT.glob("docs/*.md")), ids=lambda page: page.name)
def test_every_source_file_that_a_page_names_exists(page):
    files = [str(file) for top in SOURCES for file in (ROOT / top).rglob("*.py")]
    named = re.findall(r"`([\w/]+\.py)`", page.read_text())
    assert [name for name in named if not any(file.endswith(f"/{name}") for file in files)] == []


def anchors_of(page):
    prose = re.sub(r"```.*?```", "", page.read_text(), flags=re.DOTALL)
    headings = re.findall(r"^#+ (.*)", prose, re.MULTILINE)
    return {re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings}


def test_every_link_between_pages_leads_somewhere():
    broken = []
    for page in (ROOT / "README.md", ROOT / "CHANGELOG.md", *ROOT.glob("docs/*.md")):
        for path, anchor in re.findall(r"\]\((?!http)([^#)]*)#?([^)]*)\)", page.read_text()):
            target = page.parent / (path or page.name)
            if not target.exists() or (anchor and anchor not in anchors_of(target)):
                broken.append(f"{page.name}: {path}#{anchor}")
    assert broken == []
