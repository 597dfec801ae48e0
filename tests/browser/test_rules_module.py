from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

from tests.support.player import DRAW, deal, ok, sign_in

PLAY = """async ([url, game, move]) => (await import(url)).deal(game).move(move).played"""


def test_a_page_on_another_origin_imports_the_module(open_page, live_server, tmp_path):
    player = sign_in(live_server.url)
    path = deal(player, offline=True)
    given = [f"{live_server.url}/assets/rules/index.js", ok(player.get(path)), DRAW]
    handler = partial(SimpleHTTPRequestHandler, directory=tmp_path)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as studio:
        Thread(target=studio.serve_forever, daemon=True).start()
        page = open_page()
        page.goto(f"http://127.0.0.1:{studio.server_port}/")
        studio.shutdown()
    assert page.evaluate(PLAY, given) == ok(player.post(f"{path}/moves", json=DRAW))["played"]
