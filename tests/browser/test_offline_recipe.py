"""Runs the docs' recipe for offline play, as an app on an origin of its own."""

import shutil
import sys

from tests.support.player import all_pages, deal, ok, sign_in
from tests.support.processes import free_port, listening
from tests.support.reference import ROOT
from tests.test_docs import DOCUMENTED_URL, code_blocks

PLAY_OUT = """([id, moves]) => {
    const refusal = () => { try { app.play(id, (game) => game.undo()) } catch (it) { return it } };
    const { code } = refusal();
    app.play(id, (game) => game.move(moves[0]));
    app.play(id, (game) => game.undo());
    for (const move of moves) app.play(id, (game) => game.move(move));
    return [code, app.view(id)];
}"""


def test_a_game_is_won_with_no_network_and_counts_once(open_page, live_server, tmp_path):
    (recipe,) = code_blocks("docs/offline.md", "Playing offline", "js")
    (tmp_path / "app.js").write_text(recipe.replace(DOCUMENTED_URL, live_server.url))
    shutil.copytree(ROOT / "service/web/static/rules", tmp_path / "rules")
    player, page, port = sign_in(live_server.url), open_page(), free_port()
    serve = [sys.executable, "-m", "http.server", str(port), "--bind", "127.0.0.1"]
    with listening(serve, port, cwd=tmp_path):
        page.goto(f"http://127.0.0.1:{port}/")
        page.evaluate("(token) => { localStorage.token = token }", player.token)
        page.evaluate("async () => { window.app = await import('./app.js') }")
    game_id = page.evaluate("app.takeDeal('klondike')")
    path, solver = f"/v2/games/{game_id}", sign_in(live_server.url)
    copy = deal(solver, deck=ok(player.get(path))["deck"])
    moves = ok(solver.get(f"{copy}/solution"))["moves"]

    page.context.set_offline(True)
    code, view = page.evaluate(PLAY_OUT, [game_id, moves])
    assert (code, view["status"]) == ("nothing_to_undo", "won")
    try_sync = "(id) => app.sync(id).then(() => true, () => false)"
    assert not page.evaluate(try_sync, game_id)

    page.context.set_offline(False)
    page.route("**/events", lambda route: (route.fetch(), route.abort()), times=1)
    assert [page.evaluate(try_sync, game_id) for _ in range(2)] == [False, True]
    game = ok(player.get(path))
    assert view == {name: game[name] for name in view} and game["version"] == len(moves) + 2
    (record,) = all_pages(player, "/v2/players/me/records")
    assert (record["played"], record["won_offline"]) == (1, 1)
