"""One damaged game is reported, and stops nothing else."""

import re
from html import unescape

import pytest

from tests.support.admin import signed_in
from tests.support.commands import games
from tests.support.player import DRAW, deal, ok, problem

GAME = "UPDATE games SET {} WHERE number = 1"
HISTORY = "UPDATE history SET actions = '{}' WHERE game = 1"
DAMAGE = [
    (HISTORY.format("!jump sw*3 u "), "Event 1, 'jump'", False),
    (HISTORY.format("c1c2 sw*3 u "), "needs a black 5", False),
    (HISTORY.format("sw*3 sw*3 u*9 "), "Only 2 moves", False),
    (HISTORY.format("sw*3 c1c9 u "), "Event 2", True),  # It was undone.
    (GAME.format("deck = 'AS'"), "Missing", False),
    (GAME.format("options = '[1'"), "The deal is damaged", False),
    (GAME.format("options = '7'"), "The deal is damaged", False),
    (GAME.format("variant = 'mahjong'"), "mahjong", False),
    (GAME.format("rules_version = 2"), "rules version 2", False),
    (GAME.format("seed = '2'"), "not its seed's", True),
    (GAME.format("status = 'won'"), "listed as 'won' but replays as 'playing'", True),
    (HISTORY.format("sw*3 ? u "), "Event 2 is missing", True),
    (HISTORY.format("sw*3 "), "ends at event 1 of 3", True),
    ("DELETE FROM history WHERE game = 1", "ends at event 0 of 3", True),
    (GAME.format("version = 2"), "version is listed as 2 but replays as 3", True),
]


@pytest.mark.parametrize(
    ("database_url", "statement", "cause", "still_opens"),
    [("sqlite", *each) for each in DAMAGE] + [("postgresql", *each) for each in DAMAGE[1::4]],
    indirect=["database_url"],
)
def test_damage(app, database_url, player, admin, run_sql, statement, cause, still_opens):
    damaged, sound = (deal(player, seed=1, moves=[DRAW] * 2) for _ in range(2))
    player.post(f"{damaged}/undo")
    game_id = damaged.split("/")[-1]
    run_sql(statement)

    verified = games(database_url, "verify")
    finding, summary = verified.stdout.splitlines()
    assert finding.startswith(game_id) and cause in finding
    assert (summary, verified.exit_code) == ("Checked 2 games: 1 damaged.", 1)
    assert len(games(database_url, "list").stdout.splitlines()) == 3
    shown = games(database_url, "show", game_id, "--history")
    assert game_id in shown.stdout and cause in shown.stderr
    assert len(games(database_url, "export").stdout.splitlines()) == 2

    browser = signed_in(app)
    for page in ("games", "games.csv", f"games/{game_id}"):
        assert game_id in browser.get(f"/admin/{page}").raise_for_status().text
    viewer = browser.get(f"/admin/games/{game_id}").text
    assert cause in unescape(viewer)
    for last in re.findall(r'max="(\d+)"', viewer):
        assert ok(browser.get(f"/admin/games/{game_id}/table?version={last}"))["piles"]
        assert re.findall(r'href="\?version=(\d+)', viewer)[-1] == last
    owner = ok(player.get("/v2/players/me"))["id"]
    assert game_id in browser.get(f"/admin/players/{owner}").raise_for_status().text
    assert "damaged" not in browser.get(sound.replace("/v2", "/admin")).text
    assert browser.get("/admin/overview").status_code == 200
    assert ok(player.post(f"{sound}/moves", json=DRAW))["version"] == 3
    if not still_opens:
        assert problem(admin.get(f"/v2/admin/games/{game_id}")) == (409, "damaged_game")
        may_be_a_later_releases = "variant" in statement or "rules_version" in statement
        assert problem(player.get(damaged))[0] == (503 if may_be_a_later_releases else 500)
    assert player.delete(damaged).status_code == 204
