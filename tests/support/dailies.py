"""A player's dailies, in a game that is quick to deal."""

from tests.support.player import ok

JACKS = "sleeping-jacks"


def daily(client, **query):
    found = ok(client.get("/v2/challenges/daily", params={"variant": JACKS, **query}))
    return found | {"path": f"/v2/challenges/{found['id']}"}


def calendar(client, **query):
    return ok(client.get("/v2/challenges/calendar", params={"variant": JACKS, **query}))["items"]


def states(client, **query):
    return [day["state"] for day in calendar(client, **query)]


def streak(client):
    return ok(client.get("/v2/players/me"))["daily_streak"]
