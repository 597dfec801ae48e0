"""The service, plus a route that runs a move's SQL and nothing else, and sends a fixed reply."""

import os

import click
from flask import request

from service import clock
from service.api import replies
from service.api.context import database, player
from service.app import create_app
from service.cli import server
from service.cli.serve import migrated_database
from service.rows import EventRow
from service.settings import Settings
from service.storage import games, history

REPLY = {"fixed": "x" * (int(os.environ.get("FLOOR_REPLY_BYTES", 13)) - 13)}


def move(id):
    request.get_data()
    with database().read() as connection:
        before, _ = games.load(connection, player(), id)
    version, now = before.version + 1, clock.now()
    after = before._replace(version=version, move_count=version, updated_at=now)
    with database().write() as connection:
        games.advance(connection, before, after)
        history.append(connection, after, [EventRow(version, "stock>waste*3", now)], before.version)
    return replies.json_reply(REPLY, ETag=f'"{version}"')


@click.command()
@click.argument("_serve")
@click.option("--port", type=int)
@click.option("--workers", type=int)
def main(_serve, port, workers):
    settings = Settings.from_environment()
    migrated_database(settings)
    app = create_app(settings)
    app.post("/v2/floor/<id>/moves")(move)
    app.get("/worker")(lambda: str(os.getpid()))
    server.run(app, settings, "127.0.0.1", port, workers)


if __name__ == "__main__":
    main()
