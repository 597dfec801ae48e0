"""`solitaire vectors`: what its cases cover, and its flags."""

import json
import os
import re
import subprocess
import sys
from itertools import pairwise, product

import pytest

from service.games import VARIANTS
from tests.support.commands import invoke
from tests.support.every_game import CODED
from tests.support.player import ok
from tests.support.reference import ROOT
from tests.support.rules import fixed_vectors, random_definition_vectors

each_variant = pytest.mark.parametrize("variant", CODED)


def steps(*variants):
    return [step for each in variants for case in fixed_vectors(each) for step in case["steps"]]


def refusals(*variants):
    return [step["refusal"] for step in steps(*variants) if "refusal" in step]


def test_every_mix_of_options_is_played_to_a_win(stranger):
    for variant in ok(stranger.get("/v2/variants"))["items"]:
        if variant["id"] not in CODED:
            continue
        # Only `passes` has more than four values: no limit, and 1 to 99.
        values = [option["values"][:4] for option in variant["options"]]
        won = {
            tuple(case["game"]["options"][option["name"]] for option in variant["options"])
            for case in fixed_vectors(variant["id"])
            if any(step.get("view", {}).get("status") == "won" for step in case["steps"])
        }
        assert won == set(product(*values))


# Sentences of the rules that no request can bring out.
NEVER_SAID = {
    "game.game_won",  # A move in a won game is `game_over` first.
    "klondike.game_won",
    "sleeping-jacks.game_won",
    "pyramid.king",  # A hint. The rules name it only as a value of `columns.empty`.
}


def test_every_refusal_in_the_catalog_is_met(stranger):
    """A key is a refusal if the code of the rules names it."""
    engine = ("game", "history", "piles", "places", "table", "tableau")
    files = [
        *ROOT.glob("service/games/*/rules.py"),
        *(ROOT / f"service/engine/{n}.py" for n in engine),
    ]
    names = re.findall(r'"([a-z][a-z_{}.]+)"', "".join(file.read_text() for file in files))
    named = "|".join(re.sub(r"\{.*?\}", "[a-z]+(_suit)?", name) for name in set(names))
    keys = [item["key"] for item in ok(stranger.get("/v2/messages"))["items"]]
    expected = {key for key in keys if re.fullmatch(rf".*\.({named})(_one)?", key)}
    others = [step.get("refusal") for case in random_definition_vectors() for step in case["steps"]]
    said = [*refusals(*VARIANTS), *filter(None, others)]
    met = {message["key"] for refusal in said for message in refusal["messages"]}
    assert met == expected - NEVER_SAID | {"game.undo_disabled", "game.goal_missed"}


@each_variant
def test_every_documented_reason_and_code_is_met(variant):
    table = (ROOT / "docs" / "rules.md").read_text().split("## Why a move is refused")[1]
    rows = re.findall(r"^\| `(\w+)` \| (.*?) \|", table, re.MULTILINE)
    # A row lists its games, or says "all", or "all but" some.
    name = VARIANTS[variant].name
    reasons = {reason for reason, games in rows if games.startswith("all") != (name in games)}
    reasons -= {"unseen_card"}  # Only a batch meets it.
    assert {refusal["reason"] for refusal in refusals(variant) if "reason" in refusal} == reasons
    assert {refusal["code"] for refusal in refusals(variant)} == {
        "illegal_move", "nothing_to_undo", "nothing_to_redo", "cannot_finish", "undo_disabled",
        "game_over", "history_full",
    }  # fmt: skip


class Step:
    """A call that succeeded, with the views before and after it."""

    def __init__(self, before, step):
        self.before, self.after = before["view"], step["view"]
        self.call, self.body, self.played = step["call"], step["body"], step["change"]["played"]
        move = self.played[0] if self.played else {"from": "", "to": "", "cards": [], "effects": []}
        self.source, self.target, self.cards = move["from"], move["to"], move["cards"]
        self.effects = [(effect["type"], effect["from"]) for effect in move["effects"]]
        self.gain = (self.after["score"] or 0) - (self.before["score"] or 0)
        self.piles = {pile["id"]: pile["cards"] for pile in self.before["piles"]}
        self.is_lost = self.after["status"] == "lost"
        self.is_deal = self.source == "stock"


IN_EVERY_GAME = {
    "a dead end": lambda s: s.is_lost,
    "an undo out of one": lambda s: s.before["status"] == "lost" and s.call == "undo",
    "a resignation": lambda s: s.after["status"] == "resigned",
    "a restart": lambda s: s.call == "restart" and s.before["move_count"] > 1,
    "a redo of several moves": lambda s: s.call == "redo" and len(s.played) > 1,
    "a move that clears the redos": lambda s: s.call == "move" and s.before["can_redo"],
    "a tap": lambda s: s.body.get("to") == "auto" and not s.is_deal,
    "a finish": lambda s: s.call == "finish",
    "the last event": lambda s: s.after["version"] == 10_000,
}
LOOKING_AHEAD = {"a dead end with moves left": lambda s: s.is_lost and s.after["legal_moves"]}
LAST_PASS = {"the last pass": lambda s: s.target == "stock" and s.after["redeals_left"] == 0}
RARE = {
    "klondike": {
        **LOOKING_AHEAD,
        **LAST_PASS,
        "a short draw": lambda s: s.is_deal and len(s.cards) == 2,
        "a card comes down": lambda s: s.source == "spades",
        "the score stops at 0": lambda s: (
            s.target == "stock" and -100 < s.gain < 0 == s.after["score"]
        ),
        "a score below 0": lambda s: s.after["score"] < 0,
        "a finish that draws": lambda s: (
            s.call == "finish" and any(m["from"] == "stock" for m in s.played)
        ),
    },
    "sleeping-jacks": {
        "a pillow from the deal": lambda s: s.before["version"] == 0 and "3P" in s.piles["column3"],
        "a pillow by uncovering": lambda s: ("pillow", s.source) in s.effects,
    },
    "freecell": {
        **LOOKING_AHEAD,
        "a run cut to fit": lambda s: (
            s.body == {"from": "column1", "to": "column5"} and len(s.cards) == 4
        ),
    },
    "spider": {
        **LOOKING_AHEAD,
        "a run leaves on a deal": lambda s: s.is_deal and s.gain == 99,
        "a run uncovers a card": lambda s: s.gain == 99 and ("turn_up", s.target) in s.effects,
        "a deal to an empty column": lambda s: s.is_deal and not s.piles["column1"],
    },
    "pyramid": {
        **LOOKING_AHEAD,
        **LAST_PASS,
        "the hand pairs with the waste": lambda s: {s.source, s.target} == {"hand", "waste"},
        "safe moves": lambda s: s.after["safe_moves"],
    },
    "tripeaks": {
        "King and Ace": lambda s: (
            s.source.startswith("peak") and {s.piles["waste"][-1][0], s.cards[0][0]} == {"K", "A"}
        ),
        "two cards turn up": lambda s: [kind for kind, _ in s.effects].count("turn_up") == 2,
        "a peak": lambda s: s.source in ("peak1", "peak2", "peak3") and s.gain > 15,
    },
}


@each_variant
def test_the_rare_cases_are_there(variant):
    made = [
        Step(*pair)
        for case in fixed_vectors(variant)
        for pair in pairwise([case, *(step for step in case["steps"] if "view" in step)])
    ]
    wanted = IN_EVERY_GAME | RARE[variant]
    assert [name for name, is_it in wanted.items() if not any(map(is_it, made))] == []


def test_names_tell_the_cases_apart():
    names = [case["name"] for variant in VARIANTS for case in fixed_vectors(variant)]
    assert len(set(names)) == len(names)


def test_the_page_describes_every_field():
    page = (ROOT / "docs" / "client-rules.md").read_text().split("## Vectors")[1]
    case, fields = fixed_vectors("golf")[0], set()
    for step in case["steps"]:
        fields.update(case, case["game"], case["view"], step, step.get("change") or step["refusal"])
    assert [field for field in fields if f"`{field}`" not in page] == []


def test_a_seed_picks_the_random_games_in_any_process(tmp_path):
    flags = ["vectors", "--variant", " Sleeping Jacks", "--games", "2", "--seed"]
    ours, others = (invoke(*flags, seed).stdout.splitlines() for seed in ("naïve 1", "2"))
    assert list(map(json.loads, ours[:-2])) == fixed_vectors("sleeping-jacks")
    decks = {tuple(json.loads(line)["game"]["deck"]) for line in ours[-2:] + others[-2:]}
    assert len(decks) == 4

    command = [sys.executable, "-m", "service", *flags, "naïve 1", tmp_path / "cases.jsonl"]
    subprocess.run(command, env=os.environ | {"PYTHONHASHSEED": "random"}, check=True)
    assert (tmp_path / "cases.jsonl").read_text().splitlines() == ours


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--variant", "gulf"], "No game is called 'gulf'; try golf or"),
        (["--games", "-1"], "-1 is not in the range"),
        (["--games", "many"], "'many' is not a valid integer"),
    ],
)
def test_a_bad_flag_is_named_and_leaves_the_file_alone(tmp_path, flags, cause):
    (file := tmp_path / "cases.jsonl").write_text("kept")
    result = invoke("vectors", file, *flags)
    assert (result.exit_code > 0, cause in result.stderr, file.read_text()) == (True, True, "kept")


def test_a_file_that_cannot_be_written_is_named(tmp_path):
    result = invoke("vectors", tmp_path / "no-folder" / "cases.jsonl", "--variant", "tripeaks")
    assert result.exit_code > 0
    assert "cases.jsonl" in result.stderr and "No such file or directory" in result.stderr
