"""The JavaScript module against the engine, and against the API's own replies."""

import copy
import json
import os
import shutil
import subprocess
from itertools import count

import pytest

from service.cli.vector_cases import random_cases
from service.games import VARIANTS
from tests.support.definitions import random_variant
from tests.support.every_game import CODED
from tests.support.player import ok
from tests.support.reference import ROOT
from tests.support.rules import (
    MODULE,
    Difference,
    bundle,
    conform,
    evaluate,
    fixed_vectors,
    needs_node,
    needs_quickjs,
)

pytestmark = needs_node

SEED = os.environ.get("RULES_SEED", "1")
# Fewer where each position costs a search for a dead end.
POSITIONS = {
    "klondike": 8_000,
    "sleeping-jacks": 3_000,
    "freecell": 1_500,
    "spider": 1_500,
    "pyramid": 4_000,
    "tripeaks": 5_000,
    "any definition": 2_000,
}
assert {*POSITIONS} > {*CODED}


@pytest.mark.parametrize("variant", CODED)
def test_the_module_passes_the_fixed_cases(variant):
    cases = fixed_vectors(variant)
    counts = conform(cases)
    assert counts["calls"] == sum(len(case["steps"]) for case in cases)


@needs_quickjs
def test_the_bundle_passes_the_fixed_cases_and_gives_hints_in_quickjs(tmp_path):
    # It is slow, so this takes the first steps of each case, with the default options.
    cases = [
        case | {"steps": case["steps"][:20]}
        for variant in CODED
        for case in fixed_vectors(variant)
        if case["game"]["options"] == fixed_vectors(variant)[0]["game"]["options"]
        and len(case["events"]) < 200
    ]
    runner = (ROOT / "tests" / "rules" / "embedded.js").read_text()
    script = tmp_path / "script.js"
    script.write_text(f"{bundle().decode()}\nconst cases = {json.dumps(cases)};\n{runner}")
    assert json.loads(subprocess.check_output(["qjs", script])) == {
        "calls": sum(len(case["steps"]) for case in cases),
        "status": "won",
    }


@pytest.mark.parametrize("variant", POSITIONS)
def test_the_module_agrees_in_random_games(variant):
    if variant in VARIANTS:
        cases = random_cases(VARIANTS[variant], SEED)
    else:
        cases = (next(random_cases(random_variant(f"{SEED}-{n}"), SEED)) for n in count())
    counts = conform((case.json for case in cases), "--positions", POSITIONS[variant])
    print(counts)
    assert counts["positions"] >= POSITIONS[variant]


@pytest.mark.parametrize(
    ("variant", "file", "right", "wrong"),
    [
        ("klondike", "games/klondike.js", "redeal: -100", "redeal: -99"),
        ("klondike", "games/klondike.js", "&& isDeadEnd", "&& 0 && isDeadEnd"),
        ("freecell", "tableau.js", "2 ** spaces(this.rules.columns)", "1"),
        ("freecell", "tableau.js", "return [1];", "return [-1];"),
        ("sleeping-jacks", "games/sleeping-jacks.js", "this.makePillow(move.from);", ""),
        ("sleeping-jacks", "game.js", ".reverse()", ""),
        ("spider", "tableau.js", "this.isInDoubt = true;\n          break;", "break;"),
        ("pyramid", "games/pyramid.js", "[to, from]", "[from, to]"),
        ("tripeaks", "games/tripeaks.js", '"one_pass");', '"no_passes_left");'),
        ("tripeaks", "seen.js", " || dependsOnUnknown(table, request)", ""),
    ],
)
def test_a_fault_in_the_module_is_found(tmp_path, variant, file, right, wrong):
    shutil.copytree(MODULE, tmp_path, dirs_exist_ok=True)
    source = (MODULE / file).read_text()
    assert source.count(right) == 1
    (tmp_path / file).write_text(source.replace(right, wrong))
    with pytest.raises(Difference, match=rf"(?s)^{variant}.*, step .*AssertionError"):
        conform(fixed_vectors(variant), "--module", tmp_path / "index.js")


@pytest.mark.parametrize(
    "spoil",
    [
        lambda view: view["legal_moves"].append({"from": "peak1", "to": "waste", "count": 1}),
        lambda view: view.update(score=str(view["score"])),
        lambda view: view.update(unheard_of=None),
        lambda view: view.pop("can_redo"),
    ],
)
def test_a_fault_in_a_case_is_found(spoil):
    case = copy.deepcopy(fixed_vectors("tripeaks")[0])
    index = max(n for n, step in enumerate(case["steps"]) if "view" in step)
    spoil(case["steps"][index]["view"])
    with pytest.raises(Difference, match=f"tripeaks: a win, step {index}:"):
        conform([case])


def served(player, case):
    """The case with the API's whole replies, each of which must hold what the case expects."""
    game = ok(player.post("/v2/games", json=case["game"] | {"offline": bool(case["events"])}))
    path, steps = f"/v2/games/{game['id']}", []
    if case["events"]:
        game = ok(player.post(f"{path}/events", json={"from_version": 0, "events": case["events"]}))
    assert game == game | case["view"]
    for step in case["steps"]:
        route = "moves" if step["call"] == "move" else step["call"]
        reply = player.post(f"{path}/{route}", json=step["body"]).json()
        if "refusal" in step:
            assert reply == reply | step["refusal"], case["name"]
            steps.append(step | {"detail": reply["detail"]})
        else:
            moves = {key: step["change"][key] for key in ("played", "undone")}
            assert reply == reply | step["view"] | moves, case["name"]
            steps.append(step | {"view": reply})
    return case | {"view": game, "steps": steps}


@pytest.mark.parametrize("variant", CODED)
def test_the_api_answers_as_the_cases_say_and_as_the_module_predicts(player, variant):
    # Requests are slow, so this leaves out other options and the longest cases.
    cases = fixed_vectors(variant)
    left_out = ("taps", "a dead end", *["a full history"] * (variant != "tripeaks"))
    cases = [
        served(player, case)
        for case in cases
        if case["game"]["options"] == cases[0]["game"]["options"]
        and not case["name"].endswith(left_out)
    ]
    counts = conform(cases, "--online")
    assert counts["ahead"] > 50
    assert bool(counts["unseen"]) == bool(counts["besideUnknown"]) == VARIANTS[variant].hides_cards

    illegal = [s for case in cases for s in case["steps"] if "reason" in s.get("refusal", ())]
    sentences = evaluate(
        "return given.steps.map((s) => rules.translate(given.catalog, s.refusal.messages[0]))",
        {"catalog": ok(player.get("/v2/messages")), "steps": illegal},
    )
    assert sentences and sentences == [step["detail"] for step in illegal]
