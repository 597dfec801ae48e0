import json

import pytest

from service.engine.solver import Attempt
from service.games import VARIANTS
from tests.support.commands import invoke
from tests.support.processes import solitaire
from tests.support.reference import rows


def test_a_seed_prints_its_moves_with_reasons():
    headline, *moves = invoke(
        "solve", "--variant", "sleeping-jacks", "--hard", "--seed", 1, "--seconds", 60
    ).stdout.splitlines()
    assert headline == f"winnable in {len(moves)} moves"
    assert moves[-1].endswith("to tuck a Jack in.")


def test_a_deck_may_be_typed_loosely():
    deck = rows("klondike-tricky")[0]["deck"].replace("T", "10").replace(" ", ", ").lower()
    printed = invoke("solve", "--deck", deck, "--draw", 1, "--json", "--seconds", 60).stdout
    assert json.loads(printed)["verdict"] == "winnable"


def test_a_range_gives_a_line_for_each_seed():
    result = solitaire("solve", "--seeds", "1-3", "--seconds", 60)
    assert result.stdout.splitlines()[1] == "2: unwinnable"
    assert result.stderr.endswith("2 winnable, 1 unwinnable, 0 unknown\n")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([], "Give one of"),
        (["--seeds", "9-1"], "a range such as"),
        (["--deck", "AC"], "Missing: 2C"),
        (["--seed", "1", "--hard"], "has no option 'hard'"),
    ],
)
def test_bad_arguments_name_their_cause(arguments, cause):
    result = invoke("solve", *arguments)
    assert result.exit_code != 0
    assert cause in result.stderr


@pytest.mark.parametrize("source", [("--seed", 1), ("--deal-number", "microsoft:1")])
def test_more_time_is_advised_only_if_the_time_ran_out(monkeypatch, source):
    def headline(seconds):
        result = invoke("solve", "--variant", "freecell", *source, "--seconds", seconds)
        return result.stdout.splitlines()[0]

    assert headline(1e-9) == "unknown: try more --seconds"
    solver = VARIANTS["freecell"].solver
    monkeypatch.setattr(
        solver, "attempts", lambda at: iter([Attempt(solver.kernel.BestFirst(solver.model(at), 9))])
    )
    assert "memory limit" in headline(60)
