"""What gzip adds to the CPU time of a move, and what it saves in bytes."""

import statistics
import tempfile
import time

import click

from benchmarks.report import print_machine, print_table
from service.app import create_app
from service.cli.serve import migrated_database
from service.settings import Settings

DRAW = {"from": "stock", "to": "waste"}
CODINGS = ("identity", "gzip")
MOVES_A_GAME = 50


@click.command()
@click.option("--games", default=40, help=f"Games of {MOVES_A_GAME} moves, for each coding.")
def main(games):
    with tempfile.TemporaryDirectory() as folder:
        settings = Settings.from_environment(
            {
                "SOLITAIRE_DATABASE_URL": f"sqlite:///{folder}/games.db",
                "SOLITAIRE_REQUESTS_PER_MINUTE": "1000000",
            }
        )
        migrated_database(settings)
        seconds, sizes = measure(create_app(settings), games)
    print_machine()
    plain = statistics.median(seconds["identity"])
    print_table(
        ("Accept-Encoding", "CPU time of a move", "Ratio", "Bytes"),
        [
            (name, f"{1000 * taken:.3f} ms", f"{taken / plain:.3f}", statistics.median(sizes[name]))
            for name in CODINGS
            for taken in [statistics.median(seconds[name])]
        ],
    )


def measure(app, games):
    """Plays the same moves in twin games, by turns. Only the application's own time counts."""
    client, serve, taken = app.test_client(), app.wsgi_app, []

    def timed_app(environ, start_response):
        start = time.thread_time()
        reply = serve(environ, start_response)
        taken.append(time.thread_time() - start)
        return reply

    app.wsgi_app = timed_app
    token = {"Authorization": f"Bearer {client.post('/v2/players').json['token']}"}
    seconds, sizes = ({name: [] for name in CODINGS} for _ in range(2))
    for seed in range(games):
        deal = {"variant": "klondike", "seed": seed}
        paths = {
            name: client.post("/v2/games", json=deal, headers=token).location for name in CODINGS
        }
        move = DRAW
        for turn in range(MOVES_A_GAME):
            for name in CODINGS[:: 1 if turn % 2 else -1]:
                headers = token | {"Accept-Encoding": name}
                reply = client.post(f"{paths[name]}/moves", json=move, headers=headers)
                assert reply.status_code == 200, reply.data
                assert (reply.content_encoding or "identity") == name
                seconds[name].append(taken[-1])
                sizes[name].append(len(reply.data))
                if name == "identity":
                    legal = reply.json["legal_moves"]
            move = {name: legal[turn % len(legal)][name] for name in ("from", "to", "count")}
    return seconds, sizes


if __name__ == "__main__":
    main()
