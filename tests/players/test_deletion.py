"""A deletion happens whole or not at all."""

import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from service.engine.errors import Problem
from service.storage import deletion
from service.usecases import feed, moves
from tests.support.commands import games
from tests.support.player import DRAW, deal, ok, play, problem, sign_in, winning_moves
from tests.support.processes import Server, wait_until

pytestmark = pytest.mark.both_databases
ME = "/v2/players/me"


@pytest.fixture
def app(make_app):
    return make_app(rate_limit="off", search_seconds=20, read_token="a-read-token-for-the-tests")


@pytest.fixture
def challenge(player):
    return player.post("/v2/challenges", json={"variant": "sleeping-jacks"}).headers["Location"]


@pytest.fixture
def played(player, admin, challenge):
    """The player's id and a game of theirs. They have a name, a record and a rank."""
    game = player.post(f"{challenge}/games").headers["Location"]
    play(player, game, winning_moves(admin, game))
    play(player, deal(player), [DRAW])
    return ok(player.patch(ME, json={"name": "Owl"}))["id"], game


@pytest.fixture(params=["themself", "admin", "command"])
def delete(request, player, admin, database_url):
    return {
        "themself": lambda _: player.delete(ME),
        "admin": lambda player_id: admin.delete(f"/v2/admin/players/{player_id}"),
        "command": lambda player_id: games(database_url, "delete-player", player_id, "--yes"),
    }[request.param]


def test_one_that_fails_removes_nothing(played, delete, database_url, monkeypatch):
    def fail(*_):
        raise Problem("unavailable", "The database is busy.")

    before = games(database_url, "export").stdout
    monkeypatch.setattr(feed, "tell_deletion", fail)
    delete(played[0])
    assert games(database_url, "export").stdout == before


def test_one_that_is_cut_off_shows_nowhere(
    app, player, admin, challenge, played, delete, database_url, run_sql, monkeypatch
):
    player_id, game = played
    before = games(database_url, "export").stdout
    with monkeypatch.context() as patch:
        patch.setattr(deletion, "sweep", lambda *_: None)
        delete(player_id)
    assert run_sql(f"SELECT count(*) FROM games WHERE player_id = '{player_id}'") == [(2,)]

    assert problem(player.get(game)) == (401, "unauthorized")
    for path in (f"players/{player_id}", f"games/{game[-24:]}"):
        assert problem(admin.get(f"/v2/admin/{path}")) == (404, "not_found")
    other = sign_in(app)
    assert ok(other.get(challenge))["entrants"] == 0
    shown = [other.get(path).text for path in (challenge, f"{challenge}/leaderboard")]
    shown += [admin.get("/v2/admin/games").text, games(database_url, "list").stdout]
    shown += [
        line for line in games(database_url, "export").stdout.splitlines() if '"feed"' not in line
    ]
    assert not [text for text in shown if player_id in text or "Owl" in text]
    assert games(database_url, "verify").exit_code == 0

    games(database_url, "import", stdin=before)
    assert ok(player.get(game))["status"] == "won"


def test_a_server_finishes_one_unasked(
    player, played, database_url, run_sql, monkeypatch, tmp_path
):
    monkeypatch.setattr(deletion, "sweep", lambda *_: None)
    assert player.delete(ME).status_code == 204
    left = f"SELECT id FROM players WHERE id = '{played[0]}'"
    assert run_sql(left)
    with Server(tmp_path, workers=2, database_url=database_url):
        wait_until(lambda: not run_sql(left))
    assert run_sql("SELECT * FROM results") == []


def test_a_games_end_that_it_overtakes_leaves_nothing(player, run_sql, monkeypatch):
    path, advanced = deal(player, seed=1), moves.advanced

    def delete_first(*arguments):
        player.delete(ME)
        return advanced(*arguments)

    monkeypatch.setattr(deletion, "sweep", lambda *_: None)
    monkeypatch.setattr(moves, "advanced", delete_first)
    assert problem(player.post(f"{path}/resign")) == (401, "unauthorized")
    assert run_sql("SELECT * FROM feed WHERE owner_id IS NOT NULL") == []


def test_it_or_a_racing_merge_happens_whole(app, admin, challenge, database_url):
    for turn in range(12):
        account, guest = sign_in(app), sign_in(app)
        game, guest_id = (
            guest.post(f"{challenge}/games").headers["Location"],
            ok(guest.get(ME))["id"],
        )
        body = {"link_code": ok(account.post(f"{ME}/link-codes"))["code"], "merge_guest": True}
        with ThreadPoolExecutor() as pool:
            merging = pool.submit(guest.post, "/v2/tokens", json=body)
            time.sleep(turn / 1000)
            deleted = admin.delete(f"/v2/admin/players/{guest_id}")
        outcome = [each.status_code for each in (deleted, merging.result(), account.get(game))]
        assert outcome in ([204, 401, 404], [404, 201, 200])
    assert games(database_url, "verify").exit_code == 0
