"""`finish` is offered once no decision is left, and then it always wins."""

from collections import Counter
from contextlib import suppress
from dataclasses import replace
from random import Random

import pytest

from service.engine.cards import FULL_PACK
from service.engine.errors import InvalidInput
from service.engine.given import GivenPile
from service.engine.history import MAX_EVENTS
from service.engine.solver import never
from service.engine.table import Position
from service.games import VARIANTS, new_game
from service.games.defined import DefinedVariant
from tests.support.definitions import endgame, random_variant


@pytest.mark.parametrize(
    "variant", ["klondike", "freecell", "spider", "pyramid", "tripeaks", "sleeping-jacks"]
)
def test_every_game_finishes_itself(variant):
    savings = []
    for seed in range(1, 5):
        game = new_game(variant, seed=seed)
        if game.deal.variant.solver.search(game.position, never, 2)[0] != "winnable":
            continue
        line = iter(game.deal.variant.solver.solve(game.position, never).moves)
        while not game.table.can_finish(MAX_EVENTS):
            game.move(next(line))
        savings.append(len(list(line)))
        game.finish()
        assert game.status == "won"
    # The last card of a peak is face down until the move before.
    assert max(savings) >= (1 if variant == "tripeaks" else 3)


def test_a_finish_wins_however_the_unseen_cards_lie():
    games = [random_variant(seed).definition for seed in range(100)]
    games = [game for game in games if game.stock_to == "waste"]
    games += [replace(game, draw=1, passes=None, options=()) for game in games]
    finishes, chance = Counter(), Random(1)
    for variant in [*map(DefinedVariant, games)] * 6:
        with suppress(InvalidInput):
            table = endgame(variant, chance, chance.choice((4, 7))).table
            if known := table.cards["stock"]:
                table.unseen["stock"], table.cards["stock"] = len(known), []
            for _ in range(4 * table.can_finish(MAX_EVENTS)):
                end = Position.imagined(table, chance)
                end.play_all(end.finishing_moves())
                assert end.table.is_won(), variant.id
                finishes[table.definition.packs, table.unseen["stock"] > 1] += 1
    assert len(finishes) == 4


@pytest.mark.parametrize(
    ("columns", "is_offered"),
    [
        (["6C", "7C", "8C"], True),
        (["7C 6C", "8C"], True),
        (["6C", "7C", "4C 5C"], False),  # No order wins.
        (["4C", "5C", "6C", "7C"], False),  # The first card that fits wins, but the 6♣ would not.
    ],
)
def test_golf_is_finished_only_if_no_order_of_play_loses(columns, is_offered):
    piles = {f"column{n}": cards.split() for n, cards in enumerate(columns, 1)}
    left = {*" ".join(columns).split(), "5H"}
    piles["foundation"] = [*(card for card in FULL_PACK if card not in left), "5H"]
    golf = VARIANTS["golf"]
    given = {pile: GivenPile(cards, 0, ()) for pile, cards in piles.items()}
    position, _ = golf.set_up(given, golf.read_options({}), None)
    assert position.table.can_finish(MAX_EVENTS) == is_offered
