"""A client that knows only `GET /v2/messages` can write every sentence."""

import json
import re

import pytest

from tests.support.contract import spec
from tests.support.player import DRAW, deal, ok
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


def test_every_refusal_of_ordinary_play_has_its_messages(player, write, wait):
    def said(method, path, **sent):
        refusal = player.request(method, path, **sent).json()
        return refusal["code"], write(refusal["messages"])

    game, strict = deal(player), deal(player, allow={"undo": False, "hints": "fair"})
    heard = [said("POST", f"{game}/{action}") for action in ("undo", "redo", "finish")]
    player.post(f"{game}/moves/batch", json={"moves": [DRAW] * 3})
    player.post(f"{game}/undo")
    heard += [said("POST", f"{game}/{action}", json={"steps": 5}) for action in ("undo", "redo")]
    heard += [said("GET", f"{game}/{part}") for part in ("export", "review")]
    heard += [said("POST", f"{strict}/undo"), said("GET", f"{strict}/hint")]
    heard.append(said("POST", f"{game}/resign", headers={"If-Match": '"0"'}))
    player.post(f"{game}/resign")
    heard.append(said("POST", f"{game}/moves", json=DRAW))
    entry, private = (
        player.post("/v2/challenges", json={"variant": "sleeping-jacks", **more}).headers[
            "Location"
        ]
        + "/games"
        for more in ({}, {"signed_in_only": True})
    )
    attempt = player.post(entry).headers["Location"]
    heard += [said("GET", f"{attempt}/{part}") for part in ("export", "hint")]
    player.delete(attempt)
    heard += [said("POST", entry), said("POST", private)]
    wait(8 * 24 * 3600)
    heard.append(said("POST", private))
    (token,) = ok(player.get("/v2/players/me/tokens"))["items"]
    heard.append(said("DELETE", f"/v2/players/me/tokens/{token['id']}"))
    assert heard == [
        ("nothing_to_undo", "No move can be undone."),
        ("nothing_to_redo", "No move can be redone."),
        ("cannot_finish", "This game cannot finish itself from here."),
        ("nothing_to_undo", "Only 2 moves can be undone."),
        ("nothing_to_redo", "Only 1 move can be redone."),
        ("deal_is_secret", "The deal is secret until the game is won or resigned."),
        ("game_not_over", "Win or resign this game first."),
        ("undo_disabled", "This game was dealt without undo or restart."),
        ("hints_disabled", "Only fair hints are allowed."),
        ("stale_version", "This game has changed since you last saw it."),
        ("game_over", "This game was resigned. Start a new game."),
        ("deal_is_secret", "The deal is secret until its challenge closes."),
        ("hints_disabled", "Hints are turned off."),
        ("already_entered", "You have had your one attempt at this challenge."),
        ("sign_in_required", "Only players who have signed in may enter this challenge."),
        ("challenge_closed", "This challenge has closed."),
        ("last_token", "Without this device you would have no way back in."),
    ]


def test_what_a_player_types_or_follows_is_refused_with_messages(player, write, run_sql):
    def said(method, path, **body):
        return write(player.request(method, f"/v2/{path}", json=body).json()["messages"])

    heard = [said("PATCH", "players/me", name=name) for name in ("a" * 33, "a\nb", "\u3164")]
    run_sql("UPDATE players SET name_is_locked = true")
    heard.append(said("PATCH", "players/me", name="Owl"))
    heard.append(said("POST", "players", device="a" * 41))
    heard.append(said("POST", "tokens", link_code="AAAAA-AAAAA"))
    heard.append(said("POST", "challenges", from_game=deal(player)[-24:]))
    heard.append(said("POST", f"challenges/{'0' * 24}/games"))
    assert heard == [
        "A name must have 1 to 32 characters.",
        "A name cannot have line breaks or other control characters.",
        "A name must have a character that can be seen.",
        "Your name is locked, so you cannot change it.",
        "A name must have 1 to 40 characters.",
        "That code is mistyped, used or expired.",
        "Only a game that you have won can be shared.",
        "That cannot be found.",
    ]


def test_the_specs_example_of_each_such_refusal_has_messages(write):
    examples = spec()["components"]["examples"]
    problems = [each["value"] for each in examples.values()]
    silent = {it["code"] for it in problems if not write(it.get("messages", ()))}
    assert silent == {
        *("malformed_json", "bad_request", "too_large", "invalid_request"),
        *("damaged_game", "cursor_expired", "not_offline", "variant_exists"),
    }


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
