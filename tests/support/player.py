"""An HTTP client with a token, whose every reply is checked against the spec."""

import httpx

from tests.support.contract import check_reply

ADMIN_TOKEN = "an-admin-token-for-tests"
DRAW = {"from": "stock", "to": "waste"}


def connect(target):
    """A client for a base URL or a WSGI application."""
    hooks = {"response": [check_reply]}
    if isinstance(target, str):
        return httpx.Client(
            base_url=target, event_hooks=hooks, timeout=60, verify=False, trust_env=False
        )
    transport = httpx.WSGITransport(target)
    return httpx.Client(transport=transport, base_url="http://localhost", event_hooks=hooks)


def sign_in(target, token=None):
    client = connect(target)
    client.token = token or ok(client.post("/v2/players"))["token"]
    client.headers["Authorization"] = f"Bearer {client.token}"
    return client


def deal(client, variant="klondike", **body):
    """Create a game and return its path."""
    reply = client.post("/v2/games", json={"variant": variant, **body})
    assert reply.status_code == 201, reply.text
    return reply.headers["Location"]


def ok(reply):
    assert reply.is_success, reply.text
    return reply.json()


def problem(reply):
    assert reply.headers["Content-Type"] == "application/problem+json", reply.text
    return reply.status_code, reply.json()["code"]


def all_pages(client, path, **query):
    page = ok(client.get(path, params=query))
    yield from page["items"]
    while page["next_cursor"]:
        page = ok(client.get(path, params={**query, "cursor": page["next_cursor"]}))
        yield from page["items"]


def follow_hints(client, path, mode="perfect"):
    """Play the hinted move until there is none, and return the game."""
    while move := ok(client.get(f"{path}/hint", params={"mode": mode}))["move"]:
        ok(client.post(f"{path}/moves", json=move))
    return ok(client.get(path))


def winning_moves(admin, path):
    """From the game's deal, by way of a copy, so that no hint is counted for the game itself."""
    export = ok(admin.get(f"/v2/admin/games/{path.rpartition('/')[2]}/export"))
    copy = ok(admin.post("/v2/games", json={**export, "moves": []}, headers={"Authorization": ""}))
    owner = {"Authorization": f"Bearer {copy['token']}"}
    return ok(admin.get(f"/v2/games/{copy['id']}/solution", headers=owner))["moves"]


def play(client, path, moves):
    """In as few batches as a secret deal allows."""
    while True:
        reply = client.post(f"{path}/moves/batch", json={"moves": moves})
        if reply.json().get("reason") != "unseen_card":
            return ok(reply)
        index = reply.json()["index"]
        ok(client.post(f"{path}/moves/batch", json={"moves": moves[:index]}))
        moves = moves[index:]


def new_device(client, target):
    """Another client of the same player."""
    code = ok(client.post("/v2/players/me/link-codes"))["code"]
    return sign_in(
        target, ok(connect(target).post("/v2/tokens", json={"link_code": code}))["token"]
    )
