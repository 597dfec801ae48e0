from werkzeug import Response

from tests.support.player import DRAW, deal, ok, sign_in
from tests.support.processes import ServerThread

PLAY = """async ([url, game, move]) => (await import(url)).deal(game).move(move).played"""


def test_a_page_on_another_origin_imports_the_module(open_page, live_server):
    player = sign_in(live_server.url)
    path = deal(player, offline=True)
    given = [f"{live_server.url}/assets/rules/index.js", ok(player.get(path)), DRAW]
    with ServerThread(Response("<h1>A studio", mimetype="text/html"), threaded=True) as studio:
        page = open_page()
        page.goto(studio.url)
    assert page.evaluate(PLAY, given) == ok(player.post(f"{path}/moves", json=DRAW))["played"]
