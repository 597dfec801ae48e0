"""A refused batch stores nothing, so on a secret deal it must not try out an unseen card."""

import random
from itertools import product

import pytest

from service.engine.history import MAX_EVENTS
from service.engine.moves import Move
from service.games import Problem, new_game
from tests.support.every_game import CODED, DEFINED_HIDING
from tests.support.player import DRAW, deal, ok
from tests.support.reference import played, row_about
from tests.support.twins import reshuffled

HIDING = [variant.id for variant in CODED.values() if variant.hides_cards]
UP = {"from": "waste", "to": "foundation"}


@pytest.fixture
def app(make_app):
    return make_app(rate_limit="off")


@pytest.fixture
def secretly(player, run_sql):
    """Stores a game of Python's, undos and all, as if the server had chosen its deck."""

    def store(game, deck=None):
        dealt = game.deal
        path = deal(player, dealt.variant.id, deck=deck or dealt.deck, options=dealt.options)
        for event in game.events:
            if event.move:
                ok(player.post(f"{path}/moves", json=as_json(event.move)))
            else:
                ok(player.post(f"{path}/{event.type}", json={"steps": event.steps}))
        run_sql(f"UPDATE games SET chosen_by = 'server' WHERE id = '{path[-24:]}'")
        return path

    return store


def as_json(move):
    return {"from": move.source, "to": move.target, "count": move.size}


def batch(player, path, moves):
    return player.post(f"{path}/moves/batch", json={"moves": moves})


def wandered(variant, chooser, events):
    game = new_game(variant, seed=chooser.random())
    while len(game.events) < events and game.legal_moves():
        if game.history.moves and chooser.random() < 0.15:
            game.undo(chooser.randint(1, min(len(game.history.moves), 6)))
        elif game.history.redoable and chooser.random() < 0.3:
            game.redo()
        else:
            game.move(chooser.choice(game.legal_moves()))
    return game


def random_batch(game, chooser):
    """Moves that are legal on the game's own deck, in any spelling, and then one that is not."""
    variant, position, moves = game.deal.variant, game.position.copy(), []
    for _ in range(chooser.randint(1, 8)):
        if legal := position.table.legal_moves():
            position.play(move := chooser.choice(legal))
            spelling = chooser.choice([{}, {}, {}, {"count": None}, {"count": None, "to": "auto"}])
            moves.append(as_json(move) | spelling)
    piles = list(variant.piles)
    guess = {"from": chooser.choice(piles), "to": chooser.choice([*piles, *variant.target_aliases])}
    return [*moves, guess, as_json(Move(piles[-1], piles[-1], 1))]


@pytest.mark.parametrize(
    ("variant", "events"), [*product(HIDING, [0, 40]), *product(DEFINED_HIDING, [12])]
)
def test_twin_decks_refuse_random_batches_alike(player, secretly, variant, events):
    chooser = random.Random(events)
    game = wandered(variant, chooser, events)
    paths = [secretly(game), secretly(game, reshuffled(game, chooser)[0])]
    reasons = set()
    for _ in range(40):
        moves = random_batch(game, chooser)
        first, second = (batch(player, path, moves) for path in paths)
        assert (first.status_code, first.json()) == (409, second.json()), moves
        reasons.add(first.json()["reason"])
    assert reasons > {"unseen_card"}


def test_a_daily_cannot_be_read_by_refusals(player):
    daily = ok(player.get("/v2/challenges/daily?variant=klondike"))
    path = player.post(f"/v2/challenges/{daily['id']}/games").headers["Location"]
    for draws in range(1, 9):
        refusal = batch(player, path, [*[DRAW] * draws, UP, UP | {"from": "stock"}]).json()
        assert (refusal["reason"], refusal["index"]) == ("unseen_card", draws)
        assert refusal["messages"] == [{"key": "game.unseen_card", "params": {}}]
    assert ok(batch(player, path, [DRAW] * 8))["version"] == 8


def test_what_was_seen_before_a_restart_can_be_played_in_one_batch(player, secretly):
    won = played(row_about("a win"))
    game = type(won)(won.deal, won.events[:-1])
    game.undo(len(game.history.moves))
    game.move(game.legal_moves()[-1])  # This leaves nothing to redo.
    game.undo()
    replayed = batch(player, secretly(game), list(map(as_json, won.history.moves)))
    assert ok(replayed)["status"] == "won"


def test_seen_cards_can_be_played_after_new_ones_are_shown(player, secretly):
    game = new_game("klondike", seed=1)
    ace = {"from": "column7", "to": "auto"}
    assert ok(batch(player, secretly(game), [DRAW, ace, DRAW]))["version"] == 3
    assert batch(player, secretly(game), [DRAW, ace, ace]).json()["reason"] == "unseen_card"
    assert batch(player, deal(player, seed=1), [DRAW, UP]).json()["reason"] == "wrong_rank"


def test_safe_moves_are_always_accepted(player):
    path, sent = deal(player, winnable=True, options={"draw": 1}), 0
    game = ok(player.get(path))
    while game["status"] != "won":
        sent += len(game["safe_moves"]) > 1
        moves = game["safe_moves"] or [ok(player.get(f"{path}/hint"))["move"]]
        game = ok(batch(player, path, moves))
    assert sent


def test_whether_a_finish_fits_does_not_depend_on_the_unseen_stock():
    upwards = [rank + suit for rank in "A23456789TJQK" for suit in "CDHS"]
    columns = [f"column{n}" for row in range(7) for n in range(row + 1, 8)]
    for stock in (upwards[28:], upwards[:27:-1]):
        game = new_game("klondike", deck=upwards[27::-1] + stock, options={"draw": 1})
        for column in reversed(columns):
            game.move(column, "foundation")
        game.history.version = MAX_EVENTS - 48  # Just enough for the stock that is in order.
        with pytest.raises(Problem, match="at most"):
            game.finish()


@pytest.mark.parametrize("has_undone", [False, True])
def test_a_stock_that_an_events_setup_turned_over_is_unseen(admin, player, has_undone):
    setup = [DRAW] * 8 + [{"from": "waste", "to": "stock"}]
    body = {"variant": "klondike", "seed": 1, "goal": {"cards": 1}, "setup": setup}
    event = ok(admin.post("/v2/admin/challenges", json=body))
    path = player.post(f"/v2/challenges/{event['id']}/games").headers["Location"]
    if has_undone:
        ok(player.post(f"{path}/moves", json=DRAW))
        ok(player.post(f"{path}/undo"))
    reasons = [batch(player, path, [DRAW] * n + [UP]).json()["reason"] for n in (1, 2)]
    assert [reason == "unseen_card" for reason in reasons] == [not has_undone, True]
    ok(batch(player, path, setup))
    assert batch(player, path, [DRAW, UP]).json()["reason"] != "unseen_card"
