"""Two decks that differ only in unseen cards must look the same on every player route."""

import json
import random
import re
from itertools import product

import pytest

from service.engine.cards import card_name
from service.games import new_game
from tests.support.player import deal, sign_in
from tests.support.twins import reshuffled

VOLATILE = re.compile(r"[0-9a-f]{24}|\d{4}-\d\d-\d\dT[\d:]+Z|play_seconds.:\d+")


def twin_decks(seed, length):
    """Two decks, the moves that both allow, and the cards that those leave unseen."""
    game, chooser = new_game("klondike", seed=seed), random.Random(seed)
    for _ in range(length):
        game.move(*chooser.choice(game.legal_moves()))
    other, unseen = reshuffled(game, chooser)
    return (game.deal.deck, other), game, unseen


def transcript(client, deck, game):
    path = deal(client, deck=deck)
    replies = []

    def send(method, route, body=None):
        reply = client.request(method, route, json=body)
        replies.append((reply.status_code, reply.headers.get("ETag"), VOLATILE.sub("", reply.text)))

    for source, target, size in game.history.moves:
        send("POST", f"{path}/moves", {"from": source, "to": target, "count": size})
    legal = {move[:2] for move in game.legal_moves()}
    goes_up = {source for source, target in legal if game.table.pile(target).kind == "foundation"}
    legal |= {(source, "foundation") for source in goes_up}
    targets = ("stock", "waste", "hearts", "foundation", "column1", "column6")
    for source, target in product(game.deal.variant.piles, targets):
        count = {"count": 2} if source == "column7" else {}
        if (source, target) not in legal:
            send("POST", f"{path}/moves", {"from": source, "to": target, **count})
    for route in ("", "?version=0", "/history?limit=500", "/hint?mode=fair"):
        send("GET", path + route)
    for action in ("finish", "undo", "redo", "restart", "redo", "resign"):
        send("POST", f"{path}/{action}")
    send("GET", "/v2/games")
    send("GET", "/v2/stats")
    send("DELETE", path)
    return replies


@pytest.mark.parametrize("length", [0, 6, 60])
def test_unseen_cards_change_no_reply_and_appear_in_none(app, length):
    decks, game, unseen = twin_decks(f"twins {length}", length)
    assert tuple(decks[0]) != tuple(decks[1])
    first, second = (transcript(sign_in(app), deck, game) for deck in decks)
    assert first == second
    assert {status for status, _, _ in first} == {200, 204, 409}
    text = "".join(body for _, _, body in first)
    assert [card for card in unseen if json.dumps(card) in text or card_name(card) in text] == []
