"""Plays every registered game at random over HTTP. The client holds each reply to the spec.

tests/games/test_properties.py has the loops that are too long for HTTP, and
tests/games/test_broken_games.py shows that each property can fail.
"""

import json
import random
import re
from itertools import product

import pytest

from service import clock
from service.engine.cards import card_name
from service.engine.moves import AUTO, MoveRequest
from service.games import VARIANTS, IllegalMove, new_game
from tests.support.contract import spec
from tests.support.every_game import (
    DEFINED_HIDING,
    SETUPS,
    Onlooker,
    as_lists,
    count_cards,
    each_setup,
)
from tests.support.player import ADMIN_TOKEN, all_pages, deal, ok, sign_in
from tests.support.twins import reshuffled

VOLATILE = re.compile(r"[0-9a-f]{24}|\d{4}-\d\d-\d\dT[\d:]+Z|seconds.:\d+")
RESTORED = ("piles", "legal_moves", "safe_moves", "status", "score", "redeals_left", "can_finish")
HIDING = [(variant, options) for variant, options in SETUPS if VARIANTS[variant].hides_cards]


@pytest.fixture
def app(make_app):
    return make_app(rate_limit="off")


class Sitting:
    """One game. Each change is checked against its effects, and against the tables seen before."""

    def __init__(self, client, **body):
        self.client, self.game = client, ok(client.post("/v2/games", json=body))
        self.path = f"/v2/games/{self.game['id']}"
        self.onlooker = Onlooker(self.game["piles"])
        self.piles_by_version = {0: self.game["piles"]}
        self.line = {0: self.state}  # By the number of moves in effect.

    @property
    def state(self):
        return {name: self.game[name] for name in RESTORED}

    def change(self, action, body=None):
        reply = self.client.post(f"{self.path}/{action}", json=body)
        assert reply.is_success, f"{action} {body} was offered, but refused: {reply.text}"
        start, game = self.game["move_count"], reply.json()
        self.game, self.piles_by_version[game["version"]] = game, game["piles"]
        if action.startswith("moves"):
            self.line = {count: state for count, state in self.line.items() if count <= start}
        known = self.line.setdefault(game["move_count"], self.state)
        assert self.state == known, f"{action} did not restore the table"
        self.onlooker.follow(game)
        assert self.onlooker.piles == as_lists(game["piles"]), f"effects do not explain {action}"

    def check_history(self):
        onlooker = Onlooker(self.piles_by_version[0])
        for event in all_pages(self.client, f"{self.path}/history", limit=500):
            onlooker.follow(event)
            if piles := self.piles_by_version.get(event["version"]):
                assert onlooker.piles == as_lists(piles), "effects do not explain the history"
        assert onlooker.piles == self.onlooker.piles, "the history is not whole"


def unlisted_move(game, chooser):
    """Most are near misses: a listed move with one thing changed."""
    piles = [pile["id"] for pile in game["piles"]]
    while True:
        move = {"from": chooser.choice(piles), "to": chooser.choice(piles), "count": 1}
        if game["legal_moves"] and chooser.random() < 0.8:
            name = chooser.choice(list(move))
            listed = chooser.choice(game["legal_moves"])
            move = listed | {name: listed[name] + 1 if name == "count" else move[name]}
        if move["to"] in piles and move not in game["legal_moves"]:
            return move


@each_setup
def test_random_play(app, variant, options):
    chooser, admin = random.Random(f"{variant} {options}"), sign_in(app, ADMIN_TOKEN)
    sitting = Sitting(sign_in(app), variant=variant, options=options, seed=str(chooser.random()))

    def check_cards():
        game = ok(admin.get(f"/v2/admin/games/{sitting.game['id']}"))
        now, dealt = (
            count_cards([*pile["cards"], *pile["hidden_cards"]] for pile in each["piles"])
            for each in (game, at_deal)
        )
        assert now == dealt, "a card is lost"

    at_deal = ok(admin.get(f"/v2/admin/games/{sitting.game['id']}"))
    for step in range(1, 41):
        game = sitting.game
        if game["status"] == "won":
            break
        if step % 2:
            move = unlisted_move(game, chooser)
            refusal = sitting.client.post(f"{sitting.path}/moves", json=move).json()
            assert refusal.get("code") == "illegal_move", f"{move} is not listed, but accepted"
        if game["can_undo"] and (step % 8 == 0 or not game["legal_moves"]):
            check_cards()
            sitting.change("undo", {"steps": chooser.randint(1, min(game["move_count"], 3))})
        elif game["can_redo"] and chooser.random() < 0.5:
            sitting.change("redo")
        elif game["legal_moves"]:
            sitting.change("moves", chooser.choice(game["legal_moves"]))
    check_cards()
    if steps := sitting.game["can_undo"] and sitting.game["move_count"]:
        sitting.change("restart")
        sitting.change("redo", {"steps": steps})
    sitting.check_history()


@each_setup
def test_a_solution_replays(player, variant, options):
    for seed in range(100):
        sitting = Sitting(player, variant=variant, options=options, seed=f"solution {seed}")
        solution = ok(player.get(f"{sitting.path}/solution"))
        if solution["verdict"] == "winnable":
            break
    else:
        pytest.fail("no deal was won")
    # A won game takes no undo. Only a long line has every kind of effect to take back.
    *moves, last = solution["moves"]
    sitting.change("moves/batch", {"moves": moves})
    sitting.change("undo", {"steps": len(moves) // 2})
    sitting.change("restart")
    sitting.change("redo", {"steps": len(moves)})
    sitting.change("moves", last)
    assert sitting.game["status"] == "won", "the solution does not win"
    sitting.check_history()


def twin_decks(variant, options, length):
    """Two decks, a game of the moves that both allow, and the cards that it has never shown."""
    seed = f"twins {length}"
    game, chooser = new_game(variant, seed=seed, options=options), random.Random(seed)
    for _ in range(length):
        if game.legal_moves() and sum(game.table.unseen.values()) > 5:
            game.move(*chooser.choice(game.legal_moves()))
    others = (reshuffled(game, chooser) for _ in range(20))
    other, unseen = next(each for each in others if tuple(each[0]) != game.deal.deck)
    secrets = [card for card in unseen if unseen.count(card) == other.count(card)]
    return (game.deal.deck, other), game, secrets


def refused_moves(game, most):
    """In every spelling."""
    rules, refused = game.deal.variant, []
    targets = (*rules.piles, *rules.target_aliases, AUTO)
    for source, target, count in product(rules.piles, targets, (None, 2)):
        try:
            game.table.check(game.table.resolve(MoveRequest(source, target, count)))
        except IllegalMove:
            refused.append({"from": source, "to": target, "count": count})
    return random.Random(most).sample(refused, most)


def transcript(app, run_sql, deck, game, is_thorough):
    """What a player is told of a deal that stays secret, as a challenge's does."""
    client, dealt, replies = sign_in(app), game.deal, []
    # A perfect hint is the one reply that is meant to know the deck.
    body = {"deck": deck, "options": dealt.options, "allow": {"hints": "fair"}}
    path = deal(client, dealt.variant.id, **body)
    secret = f"chosen_by = 'server', secret_until = {clock.now() + 3600 * clock.SECOND}"
    run_sql(f"UPDATE games SET {secret} WHERE id = '{path[-24:]}'")

    def send(method, route, body=None):
        reply = client.request(method, route, json=body)
        text = VOLATILE.sub("", reply.text)
        replies.append(
            (VOLATILE.sub("", route), reply.status_code, reply.headers.get("ETag"), text)
        )

    for source, target, size in game.history.moves:
        send("POST", f"{path}/moves", {"from": source, "to": target, "count": size})
    for move in refused_moves(game, 40 if is_thorough else 10):
        send("POST", f"{path}/moves", move)
    for route, methods in spec()["paths"].items():
        if route.startswith("/v2/games/{id}") and "get" in methods:
            send("GET", route.replace("/v2/games/{id}", path))
    send("GET", f"{path}?version=0")
    if is_thorough:
        send("GET", f"{path}/hint?mode=fair")
    for action in ("finish", "undo", "redo", "restart", "redo", "redo", "redo", "resign"):
        send("POST", f"{path}/{action}")
    if 0 < len(game.events) < 10:  # A review takes a search for each move.
        while not (review := ok(client.get(f"{path}/review")))["complete"]:
            pass
        del review["deal_verdict"]  # Of the real deal, which a challenge promises to be winnable.
        replies.append(("/review", 200, None, json.dumps(review, ensure_ascii=False)))
    send("GET", f"{path}/history?limit=500")
    for route in ("games", "stats", "players/me/records", "players/me/export"):
        send("GET", f"/v2/{route}")
    send("DELETE", path)
    return replies


@pytest.mark.parametrize(
    ("variant", "options", "length"),
    [
        *((variant, options, 12) for variant, options in HIDING if options),
        ("klondike", {}, 0),
        *product(dict(HIDING), [{}], [6, 60]),
        *product(DEFINED_HIDING, [{}], [6]),
    ],
    ids=str,
)
def test_twin_decks_look_alike(app, run_sql, variant, options, length):
    decks, game, secrets = twin_decks(variant, options, length)
    first, second = (transcript(app, run_sql, deck, game, not options) for deck in decks)
    for one, other in zip(first, second, strict=True):
        assert one == other, f"twins differ at {one[0]}"
    assert {200, 204, 409} <= {status for _, status, _, _ in first} <= {200, 204, 403, 409}
    text = "".join(body for *_, body in first)
    named = [card for card in secrets if json.dumps(card) in text or card_name(card) in text]
    assert not named, "an unseen card is named"
