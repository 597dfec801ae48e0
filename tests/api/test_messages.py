"""A client that knows only `GET /v2/messages` can write every sentence."""

import json
import re

import pytest

from tests.support.player import deal, ok
from tests.support.reference import ROOT, create_body, row_about


@pytest.fixture
def write(stranger):
    listed = ok(stranger.get("/v2/messages"))
    templates = {item["key"]: item for item in listed["items"]}
    terms = {(term["kind"], term["value"]): term["text"] for term in listed["terms"]}

    def sentence(key, params):
        kinds = {param["name"]: param["kind"] for param in templates[key]["params"]}
        assert kinds.keys() == params.keys()
        words = {n: v if kinds[n] == "number" else terms[kinds[n], v] for n, v in params.items()}
        text = templates[key]["template"].format(**words)
        return text[0].upper() + text[1:]

    return lambda messages: " ".join(sentence(**message) for message in messages)


@pytest.mark.parametrize("variant", ["klondike", "sleeping-jacks"])
def test_hints_and_refusals_are_their_messages(player, write, variant):
    path, keys = deal(player, variant, seed=1), set()
    while True:
        hint = ok(player.get(f"{path}/hint"))
        assert write(hint["messages"]) == hint["explanation"]
        if not hint["move"]:
            break
        refusal = player.post(f"{path}/moves", json={**hint["move"], "count": 30}).json()
        assert write(refusal["messages"]) == refusal["detail"]
        keys.update(message["key"] for message in hint["messages"] + refusal["messages"])
        player.post(f"{path}/moves", json=hint["move"])
    assert len(keys) > 10

    lost = ok(player.get(f"{deal(player, **create_body(row_about('a dead end')))}/hint"))
    assert (write(lost["messages"]), len(lost["messages"])) == (lost["explanation"], 3)


def test_a_template_is_a_whole_sentence_with_plain_placeholders(stranger):
    for item in ok(stranger.get("/v2/messages"))["items"]:
        names = {param["name"] for param in item["params"]}
        assert set(re.findall(r"\{(.*?)\}", item["template"])) == names
        assert item["template"].index(".") == len(item["template"]) - 1


def test_released_keys_keep_their_parameters(stranger):
    released = json.loads((ROOT / "tests" / "data" / "message-keys.json").read_text())
    now = {
        item["key"]: {param["name"]: param["kind"] for param in item["params"]}
        for item in ok(stranger.get("/v2/messages"))["items"]
    }
    assert now == released, "Add a new key to tests/data/message-keys.json. Never change one."
