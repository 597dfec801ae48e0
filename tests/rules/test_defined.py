"""The module against the engine on the format itself: random definitions, and built rare cases."""

import json
import shutil
from collections import Counter
from functools import cache

import pytest

from service.cli.vector_cases import fixed_cases
from service.cli.vector_format import Case
from service.engine.definition import read_definition
from service.engine.game import Deal
from service.games import VARIANTS, new_game
from service.games.defined import DefinedVariant
from tests.support import shipped_js
from tests.support.commands import invoke
from tests.support.definitions import random_definition
from tests.support.rules import (
    MODULE,
    Difference,
    conform,
    evaluate,
    fixed_vectors,
    needs_node,
    random_definition_vectors,
)

pytestmark = needs_node

SHIPPED = [name for name, variant in VARIANTS.items() if variant.definition]


def built(first_cards, moves, **written):
    """A case whose deck begins with these cards."""
    variant = DefinedVariant(read_definition({"id": "built", "name": "Built", **written}))
    first = first_cards.split()
    rest = (Counter(variant.cards) - Counter(first)).elements()
    case = Case(moves[:40], Deal(variant, (*first, *rest), {}))
    for move in moves.split():
        if ">" in move:
            case.move(*move.split(">"))
        else:
            case.call(move)
    return case.json


@cache
def rare_vectors():
    king_to_two = " ".join(f"{rank}S" for rank in "KQJT98765432")
    runs = {"suits": 1, "foundations": {"build": "runs"}}
    return [
        # The card that set the first rank comes down, and a new reply then shows no such card.
        built(
            "6S 4H 5S", "column1>spades spades>column1 column2>cell1 spades>column2 redo "
            "column2>auto",
            columns={"sizes": [1, 1], "build": "any"}, stock={"to": "waste"}, cells={"count": 1},
            foundations={"start": "dealt", "reversible": True},
        ),
        # A dealt card completes a run, and the reserve refills its column.
        built(
            f"{king_to_two} 5S 9S AS", "stock>auto stock>auto", **runs,
            columns={"sizes": [12], "build": "any", "refill": True}, stock={"to": "columns"},
            reserve={"size": 2, "stacked": True},
        ),
        # Two whole runs that were dealt leave with the first move.
        built(
            f"{king_to_two} AS {king_to_two} AS", "stock>auto", **runs,
            columns={"sizes": [26], "build": "any"}, stock={"to": "waste"},
        ),
        # A win with cards left in the stock.
        built(
            "2S AS", "column1>auto", columns={"sizes": [1], "build": "none"},
            stock={"to": "foundation"}, foundations={"build": "neighbours", "start": "dealt"},
        ),
        # No Ace can be drawn, so it is lost once the passes that are left have 64 positions.
        built(
            "KS AC AD 2C AH AS 2D", "stock>auto " * 50,
            stock={"to": "waste", "draw": 3, "passes": 6},
            columns={"sizes": [1], "build": "none", "empty": "none"},
        ),
        # Each of these three rules keeps some card from being safe.
        *(
            built(
                "AS 2S AH 2H AD 2D 3S", "column1>auto", stock={"to": "waste"},
                columns={"sizes": [1] * 7, "build": "other_colour", **columns},
                reserve={"size": 1, "stacked": True}, foundations={"reversible": not columns},
            )
            for columns in ({}, {"moves": "group"}, {"refill": True})
        ),
        # The only move breaks a run that was dealt whole.
        built(
            " ".join(f"{rank}S" for rank in "A23456789TJQK" * 3) + f" {king_to_two} AS",
            "column1>cell1", **runs, columns={"sizes": [52], "build": "none"}, cells={"count": 1},
        ),
    ]  # fmt: skip


def test_the_modules_copy_of_the_shipped_games_is_current():
    assert shipped_js.FILE.read_text() == shipped_js.source(), shipped_js.__doc__


def test_the_module_plays_the_shipped_games():
    assert conform([fixed_vectors(name)[-1] for name in SHIPPED])["cases"] == len(SHIPPED)


def test_the_module_agrees_on_random_definitions():
    cases = random_definition_vectors()
    counts = conform(cases)
    print(counts)
    assert min(counts["besideUnknown"], counts["unseen"]) > 100
    views = [[step["view"] for step in case["steps"] if "view" in step] for case in cases]
    endings = Counter(status for each in views for status in {view["status"] for view in each})
    assert min(endings["won"], endings["lost"]) >= 10


def test_the_module_agrees_on_rare_cases_and_guesses_at_no_card():
    counts = conform(rare_vectors())
    assert counts["runsInDoubt"] and counts["ranksInDoubt"]


@pytest.mark.parametrize(
    ("file", "right", "wrong"),
    [
        ("ruleset.js", "wraps ? [1, 12] : [1]", "[1, 12]"),
        ("tableau.js", "if (kingsUnder &&", "if (false &&"),
        ("tableau.js", "else this.isInDoubt = true;", ""),
        ("boxed-in.js", "` ${redealsLeft} ${hidden.stock}`", "''"),
    ],
)
def test_a_fault_in_the_interpreter_is_found(tmp_path, file, right, wrong):
    shutil.copytree(MODULE, tmp_path, dirs_exist_ok=True)
    source = (MODULE / file).read_text()
    assert source.count(right) == 1
    (tmp_path / file).write_text(source.replace(right, wrong))
    with pytest.raises(Difference, match="AssertionError"):
        conform([*rare_vectors(), *random_definition_vectors()], "--module", tmp_path / "index.js")


def test_a_games_own_definition_wins_over_one_of_the_same_name():
    dealt = {
        "deck": new_game("fan", seed=1).deal.deck,
        "definition": VARIANTS["fan"].definition.written,
    }
    script = """
        return ["fan", "yukon", "klondike", "unheard-of"].map((variant) => {
            const view = rules.deal({ ...given, variant }).view();
            const seen = rules.atTable({ ...given, variant, ...view });
            return [view.piles.at(-1).id, seen.view().piles.length];
        });
    """
    assert evaluate(script, dealt) == [["column18", 22]] * 4


def test_the_command_takes_a_definition(tmp_path):
    (file := tmp_path / "game.json").write_text(json.dumps(random_definition(1)), "utf-8-sig")
    lines = invoke("vectors", "--definition", file, "--games", 1).stdout.splitlines()
    *fixed, last = map(json.loads, lines)
    variant = DefinedVariant(read_definition(last["game"]["definition"]))
    assert variant.definition == read_definition(random_definition(1))
    assert [case["name"] for case in fixed] == [case.json["name"] for case in fixed_cases(variant)]
    assert conform([last])["calls"] == len(last["steps"])


@pytest.mark.parametrize(
    ("text", "flags", "cause"),
    [
        ("{", [], "game.json is not JSON"),
        ('{"id": "a", "name": "A"}', [], "columns.sizes"),
        ("{}", ["--variant", "golf"], "either --variant or --definition"),
    ],
)
def test_a_bad_definition_is_named(tmp_path, text, flags, cause):
    (file := tmp_path / "game.json").write_text(text)
    result = invoke("vectors", "--definition", file, *flags)
    assert (result.exit_code > 0, cause in result.stderr) == (True, True)
