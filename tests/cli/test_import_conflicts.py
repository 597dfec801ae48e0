"""Importing into a server that has been in use."""

import json
from types import SimpleNamespace

import pytest

from service.cli import archive
from tests.support.commands import games
from tests.support.player import DRAW, deal, ok, play, sign_in

pytestmark = pytest.mark.both_databases

DAILY = "/v2/challenges/daily?variant=sleeping-jacks"
KEY = {"Idempotency-Key": "a"}


@pytest.fixture
def old(make_app, tmp_path):
    """The server that is exported from, and a player there."""
    url = f"sqlite:///{tmp_path}/old.db"
    app = make_app(database_url=url, search_seconds=20)
    return SimpleNamespace(app=app, player=sign_in(app), export=lambda: games(url, "export").stdout)


@pytest.fixture
def app(make_app):
    return make_app(search_seconds=20)


@pytest.fixture
def imported(app, database_url):
    """Imports, and returns the conflicts named. A dry run names the same, and changes nothing."""

    def run(text):
        before = games(database_url, "export").stdout
        dry = games(database_url, "import", "--dry-run", stdin=text)
        assert games(database_url, "export").stdout == before
        real = games(database_url, "import", stdin=text)
        named = [line for line in real.stderr.splitlines() if line.startswith("Line ")]
        assert named == dry.stderr.splitlines()
        assert real.stdout == dry.stdout.replace("Would import", "Imported")
        assert real.exit_code == dry.exit_code == (1 if named else 0)
        return named

    return run


def enter(player, challenge):
    return player.post(f"/v2/challenges/{challenge['id']}/games")


def challenge_by(player, **headers):
    return ok(player.post("/v2/challenges", json={"variant": "sleeping-jacks"}, headers=headers))


def test_a_daily_that_conflicts_loses_only_its_date(old, app, player, imported, database_url):
    daily, friendly = ok(old.player.get(DAILY)), challenge_by(old.player)
    copy = deal(old.player, "sleeping-jacks", seed=seed_of(old, daily), options=daily["options"])
    win = solution(old.player, copy)
    entered = [ok(enter(old.player, each)) for each in (daily, friendly)]
    won = play(old.player, f"/v2/games/{entered[0]['id']}", win)
    here, exported = ok(player.get(DAILY)), old.export()

    (conflict,) = imported(exported)
    assert all(words in conflict for words in (daily["id"], here["id"], daily["date"]))
    moved = sign_in(app, old.player.token)
    assert ok(moved.get(DAILY))["id"] == here["id"]
    assert ok(moved.get(f"/v2/challenges/{daily['id']}"))["date"] is None
    again = [enter(moved, each) for each in (daily, friendly)]
    assert [(each.status_code, each.json()["id"]) for each in again] == [
        (200, game["id"]) for game in entered
    ]
    board = f"/v2/challenges/{daily['id']}/leaderboard"
    assert ok(moved.get(board))["items"] == ok(old.player.get(board))["items"] != []
    assert won["status"] == again[0].json()["status"] == "won"
    assert games(database_url, "verify").exit_code == 0
    assert imported(exported) == []


def seed_of(old, challenge):
    lines = map(json.loads, old.export().splitlines())
    return next(
        line["challenge"]["seed"]
        for line in lines
        if line.get("challenge", {}).get("id") == challenge["id"]
    )


def solution(player, path):
    return ok(player.get(f"{path}/solution"))["moves"]


def test_an_entry_that_conflicts_costs_no_other(old, app, imported, database_url):
    twice, lost, kept = (challenge_by(old.player) for _ in range(3))
    imported(without(old.export(), f'"challenge":{{"id":"{lost["id"]}"'))
    moved = sign_in(app, old.player.token)
    here = ok(enter(moved, twice))["id"]
    there = [ok(enter(old.player, each))["id"] for each in (twice, lost, kept)]

    named = " ".join(imported(without(old.export(), f'"challenge":{{"id":"{lost["id"]}"')))
    assert f"with game {here}, so game {there[0]} is on no board" in named
    assert f"challenge {lost['id']}: The challenge is not stored" in named
    assert [ok(enter(moved, each))["id"] for each in (twice, kept)] == [here, there[2]]
    assert all(moved.get(f"/v2/games/{each}").is_success for each in there)
    verified = games(database_url, "verify")
    assert (verified.exit_code, verified.stdout.count("is not their entry")) == (1, 1)
    assert there[0] in verified.stdout


def without(text, words):
    return "".join(line for line in text.splitlines(keepends=True) if words not in line)


def test_a_key_that_conflicts_costs_only_the_key(old, app, imported):
    imported(old.export())
    moved, body = sign_in(app, old.player.token), {"variant": "klondike"}
    here, there = (ok(p.post("/v2/games", json=body, headers=KEY)) for p in (moved, old.player))
    made_here, made_there = (challenge_by(each, **KEY) for each in (moved, old.player))

    assert ["Idempotency-Key" in each for each in imported(old.export())] == [True, True]
    assert ok(moved.get(f"/v2/games/{there['id']}"))["piles"] == there["piles"]
    assert ok(moved.get(f"/v2/challenges/{made_there['id']}"))
    assert ok(moved.post("/v2/games", json=body, headers=KEY))["id"] == here["id"]
    assert challenge_by(moved, **KEY)["id"] == made_here["id"]


@pytest.mark.parametrize("rival", ["stored", "in the same file"])
def test_an_identity_or_token_that_conflicts_costs_no_game(old, app, imported, rival):
    paths = [deal(old.player), deal(old.player)]
    exported = old.export().replace('"issuer":null,"subject":null', '"issuer":"i","subject":"s"')
    first, second = map(json.loads, exported.splitlines())
    shared = {"id": "b" * 24, "hash": "b" * 64, "created_at": 1}
    first["player"]["tokens"].append(shared)
    other = {"format": 2, "player": first["player"] | {"id": "a" * 24, "tokens": [shared]}}
    lines = [json.dumps(each) + "\n" for each in (other, first, second)]
    if rival == "stored":
        imported(lines.pop(0))

    identity, token = imported("".join(lines))
    assert f"identity is player {'a' * 24}'s" in identity and f"token {'b' * 24}" in token
    moved = sign_in(app, old.player.token)
    assert ok(moved.get("/v2/players/me"))["signed_in"] is False
    assert all(moved.get(path).is_success for path in paths)


def test_an_id_that_is_anothers_takes_nothing_of_theirs(old, imported, database_url):
    challenge = challenge_by(old.player)
    imported(old.export())
    rival = challenge_by(old.player)
    ok(enter(old.player, rival))
    lines = without(without(old.export(), challenge["id"]), '"game":')
    named = imported(lines.replace(rival["id"], challenge["id"]))
    assert ["another deal's" in named[0], "entry is left out" in named[1]] == [True, True]

    line = json.loads(old.export().splitlines()[0])
    line["player"]["created_at"] += 1
    assert "Its id is another player's" in imported(json.dumps(line))[0]
    assert games(database_url, "verify").stdout == "Checked 0 games: 0 damaged.\n"


def test_a_game_that_ended_elsewhere_leaves_the_record_true(old, app, imported, database_url):
    paths = [deal(old.player), deal(old.player)]
    for path in paths:
        play(old.player, path, [DRAW])
    imported(old.export())
    for client, path in zip((old.player, sign_in(app, old.player.token)), paths, strict=True):
        ok(client.post(f"{path}/resign"))
        assert client.delete(path).is_success

    game, result = imported(old.export())
    assert "played on and deleted here" in game and "its result, resigned, is left out" in result
    assert games(database_url, "verify").exit_code == 0


def test_nothing_is_stored_until_the_last_line_is_checked(old, app, database_url, monkeypatch):
    deal(old.player), deal(old.player)
    events, real = [], archive.restore
    monkeypatch.setattr(archive, "_BATCH_CHARACTERS", 1)
    monkeypatch.setattr(archive.tqdm, "write", lambda *_: events.append("named"))
    monkeypatch.setattr(archive, "restore", lambda *each: events.append("stored") or real(*each))
    exported = old.export()
    forked = exported.splitlines()[0].replace('"draw\\":3', '"draw\\":1')
    result = games(database_url, "import", "--keep-damaged", stdin=exported + forked)
    assert events[:3] == ["named", "stored", "stored"]
    assert "Imported 2 games" in result.stdout
