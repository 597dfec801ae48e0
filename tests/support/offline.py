"""What an app does with an offline game."""

from service import clock
from tests.support.player import DRAW, deal

READ_TOKEN = "a-read-token-for-the-tests"
DRAWN, UNDO, REDO = {"type": "move", "move": DRAW}, {"type": "undo"}, {"type": "redo"}
RESTART, RESIGN = {"type": "restart"}, {"type": "resign"}


def take(client, variant="klondike", **body):
    return deal(client, variant, offline=True, **body)


def sync(client, path, events, from_version=0):
    return client.post(f"{path}/events", json={"from_version": from_version, "events": events})


def as_events(moves):
    return [{"type": "move", "move": move} for move in moves]


def ago(seconds):
    return clock.timestamp(clock.now() - seconds * clock.SECOND)


def timed(events, began, gap=1):
    """The first was `began` seconds ago."""
    return [event | {"at": ago(began - gap * index)} for index, event in enumerate(events)]
