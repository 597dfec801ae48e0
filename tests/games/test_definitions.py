"""The format: what it refuses, the games that ship, and what holds for any definition."""

from collections import Counter
from copy import deepcopy
from itertools import product
from random import Random

import pytest

from service.api.game_view import PlayedMoveSchema
from service.engine.definition import SETTINGS, read_definition
from service.engine.errors import InvalidInput
from service.engine.game import Deal, Game
from service.engine.moves import AUTO, Move, MoveRequest
from service.engine.unseen import mark_never_seen
from service.games import VARIANTS, IllegalMove, Problem
from service.games.defined import DefinedVariant
from service.usecases.moves import play_all
from tests.support.definitions import (
    can_be_won,
    endgame,
    random_definition,
    random_game,
    random_variant,
    reachable,
)
from tests.support.every_game import Onlooker, as_lists
from tests.support.reference import played, rows
from tests.support.twins import reshuffled

PLAIN = {
    "id": "plain",
    "name": "Plain",
    "columns": {"sizes": [4, 4, 4], "build": "any"},
    "stock": {"to": "waste"},
}
REFUSED = [
    ({"id": "Plain"}, "id"),
    ({"name": "\u200b"}, "name"),
    ({"name": "x" * 41}, "name"),
    ({"packs": True}, "packs"),
    ({"packs": [1]}, "packs"),
    ({"suits": 2}, "suits"),
    ({"colums": {}}, "colums"),
    ({"columns": []}, "columns"),
    ({"columns.build": None}, "columns.build"),
    ({"columns.sizes": [1] * 21}, "columns.sizes"),
    ({"columns.sizes": [0]}, "columns.sizes"),
    ({"columns.sizes": [30, 30]}, "columns.sizes"),
    ({"columns.sizes": [26, 26]}, "stock.to"),
    ({"stock": None}, "stock.to"),
    ({"columns.face_down": [1, 1]}, "columns.face_down"),
    ({"columns.face_down": [1, 1, 4]}, "columns.face_down"),
    ({"columns.run": "same_suit"}, "columns.run"),
    ({"columns.refill": True, "reserve.size": 3}, "columns.refill"),
    (
        {"columns.refill": True, "columns.moves": "supermove"}
        | {"reserve": {"size": 3, "stacked": True}},
        "columns.refill",
    ),
    ({"columns.kings_under": True, "foundations.start": "dealt"}, "columns.kings_under"),
    ({"cells.count": 1, "cells.filled": 2}, "cells.filled"),
    ({"stock.to": "foundation"}, "stock.to"),
    ({"stock.to": "columns", "stock.draw": 3}, "stock.draw"),
    ({"stock.to": "columns", "stock.passes": 1}, "stock.passes"),
    ({"stock.passes": 0}, "stock.passes"),
    ({"stock.needs_full_columns": True}, "stock.needs_full_columns"),
    ({"foundations": {"build": "runs", "start": "aces"}}, "foundations.start"),
    ({"foundations": {"build": "runs", "reversible": True}}, "foundations.reversible"),
    ({"foundations.build": "neighbours"}, "foundations.start"),
    ({"foundations.wraps": True}, "foundations.wraps"),
    ({"options.draw": [3]}, "options.draw"),
    ({"options.draw": [1, 4]}, "options.draw"),
    ({"options.suits": [4, 1]}, "options.suits"),
    ({"options.cells": [2, 0], "cells": {"count": 2, "filled": 1}}, "options.cells"),
    ({"options.packs": [1, 2]}, "options.packs"),
]


def changed(changes):
    written = deepcopy(PLAIN)
    for path, value in changes.items():
        group, _, name = path.rpartition(".")
        (written.setdefault(group, {}) if group else written)[name] = value
    return written


@pytest.mark.parametrize(("changes", "field"), REFUSED, ids=str)
def test_a_definition_that_makes_no_sense_names_its_field(changes, field):
    with pytest.raises(InvalidInput) as refusal:
        read_definition(changed(changes))
    assert [error["field"] for error in refusal.value.extra["errors"]] == [field]


def test_defaults_and_spelling_do_not_change_a_definition():
    plain = read_definition(PLAIN)
    defaults = {setting.path: getattr(plain, setting.attribute) for setting in SETTINGS}
    assert read_definition(changed(defaults | {"columns.face_down": [0, 0, 0]})) == plain
    assert read_definition(changed({"name": " Plain ", "stock.to": "Waste"})).written == PLAIN
    assert read_definition(changed({"columns.build": "Other color"})).build == "other_colour"


def test_the_shipped_games_deal_and_move_as_in_the_reference():
    def count(position, depth):
        moves = position.table.legal_moves()
        if depth == 1:
            return len(moves)
        following = [position.copy() for _ in moves]
        for each, move in zip(following, moves, strict=True):
            each.play_all([move])
        return sum(count(each, depth - 1) for each in following)

    for row in rows("defined-perft"):
        game = played(row)
        piles = [(pile.id, [pile.face_down, " ".join(pile.cards)]) for pile in game.piles()]
        assert piles == list(row["piles"].items()), row
        assert [count(game.position, depth) for depth in (1, 2, 3)] == row["perft"], row
    wins = [row for row in rows("defined-deals") if "moves" in row]
    assert {played({"options": {}, **row}).status for row in wins} == {"won"}
    shipped = {name for name, variant in VARIANTS.items() if variant.definition}
    assert {row["variant"] for row in rows("defined-perft")} == shipped


def test_random_definitions_use_every_value():
    made = [read_definition(random_definition(seed)) for seed in range(150)]
    for setting in SETTINGS:
        if isinstance(setting.values, tuple):
            assert {getattr(each, setting.attribute) for each in made} >= {*setting.values}


def wander(seed, moves):
    """Yields the game as it is played at random, with a liking for progress."""
    game, chance = random_game(seed), Random(seed)
    yield game
    while len(game.history.moves) < moves and (legal := game.legal_moves()):
        onward = list(filter(game.table.is_progress, legal))
        game.move(chance.choice(onward if onward and chance.random() < 0.7 else legal))
        yield game


def test_no_card_is_lost_and_effects_rebuild_the_piles():
    for seed in range(80):
        for game in wander(seed, 60):
            piles, hidden = [pile._asdict() for pile in game.piles()], game.position.hidden_cards()
            cards = [
                card for each in (*hidden.values(), *(p["cards"] for p in piles)) for card in each
            ]
            assert Counter(cards) == Counter(game.deal.deck), seed
            if not game.played:
                onlooker = Onlooker(piles)
            onlooker.follow({"played": map(PlayedMoveSchema.show, game.played[-1:]), "undone": []})
            assert onlooker.piles == as_lists(piles), seed
        layout = game.table.layout
        assert len({(slot.row, slot.column) for slot in layout}) == len(layout), seed
        assert all(paragraph.endswith(".") for paragraph in game.deal.variant.rules)


def test_a_move_is_accepted_exactly_when_it_is_listed():
    for seed in range(50):
        *_, game = wander(seed, seed % 40)
        table, legal = game.table, set(game.legal_moves())
        assert len(legal) == len(game.legal_moves())
        targets = [*table.kinds, *["columns"] * (table.draws_to == "columns")]
        tried = {move._replace(size=move.size + more) for move in legal for more in (-1, 0, 1)}
        for (source, cards), target in product(table.cards.items(), targets):
            tried |= {Move(source, target, size) for size in (1, 2, 3, len(cards), len(cards) + 1)}
        for move in tried:
            try:
                table.check(move)
            except IllegalMove:
                assert move not in legal, (seed, move)
            else:
                assert move in legal, (seed, move)


def what_is_told(game, batch):
    """All that a player learns from the table, and from a batch that is refused in the end."""
    table = game.table
    told = [
        game.piles(),
        game.status,
        game.legal_moves(),
        table.safe_moves(),
        table.can_finish(999),
    ]
    mark_never_seen(game)
    try:
        play_all(game, batch, is_guarded=True)
    except Problem as refusal:
        told += [refusal.detail, refusal.extra]
    return told


def test_twin_decks_look_alike():
    for seed in range(150):
        *_, game = wander(seed, seed % 30)
        *_, ahead = wander(seed, seed % 30 + 4)
        deal, chance = game.deal, Random(seed)
        twin = Game(Deal(deal.variant, tuple(reshuffled(game, chance)[0]), deal.options))
        if twin.piles() != Game(deal).piles():
            assert game.table.definition.kings_under  # A hidden King moves the others up.
            continue
        batch = [MoveRequest(*move) for move in ahead.history.moves[len(game.history.moves) :]]
        batch += [MoveRequest(chance.choice(list(game.table.kinds)), AUTO)]
        batch += [MoveRequest("column1", "column1")]
        if sum(game.table.unseen.values()) > 1 and not game.table.definition.kings_under:
            twin = Game(twin.deal, game.events)
            assert what_is_told(game, batch) == what_is_told(twin, batch), seed


def test_a_game_is_lost_when_no_moves_make_progress():
    outcomes = Counter()
    for seed in range(150):
        *_, game = wander(seed, 120)
        for start in (game.position, endgame(game.deal.variant, Random(seed), 7)):
            now = start.table

            def is_idle(position, now=now):
                return position.table.unseen == now.unseen and position.table.founded <= now.founded

            found = reachable(start, 300, is_idle)
            if now.is_won() or (found and not is_idle(found[0])):
                assert not now.is_lost(), seed
            # A row from a stock that was given face up shows no new card, but counts as progress.
            elif found and len(found) <= 64 and not (now.draws_to == "columns" and now.stock_size):
                assert now.is_lost(), seed
                outcomes["shut in" if len(found) > 1 else "no move"] += 1
    assert min(outcomes["shut in"], outcomes["no move"]) > 10


def test_safe_moves_never_cost_the_win_and_a_finish_wins():
    checked = Counter()
    for seed in range(500):
        variant = random_variant(seed % 125)
        if variant.definition.foundations != "up":
            continue
        start = endgame(variant, Random(seed), 7)
        if finish := start.table.finishing_moves():
            (end := start.copy()).play_all(finish)
            assert end.table.is_won(), seed
            checked["finishes"] += 1
        elif safe := start.table.safe_moves():
            (end := start.copy()).play_all(safe)
            if can_be_won(end, 400) is False:
                assert can_be_won(start, 3000) is not True, seed
                checked["losses"] += 1
    assert min(checked["finishes"], checked["losses"]) >= 5


def test_an_option_of_cells_changes_the_piles_and_moves_none():
    variant = DefinedVariant(
        read_definition(changed({"cells.count": 1, "options.cells": [0, 1, 3]}))
    )
    games = [Game(Deal(variant, variant.cards, {"cells": count})) for count in (0, 1, 3)]
    assert [sum(pile.kind == "cell" for pile in game.piles()) for game in games] == [0, 1, 3]
    assert {*games[0].table.layout} < {*games[1].table.layout} < {*games[2].table.layout}
    games[2].move("column1", "cell3")
    with pytest.raises(InvalidInput, match="no pile"):
        games[1].move("column1", "cell3")


def test_a_run_that_is_dealt_whole_leaves_with_the_first_move():
    written = changed({"columns.sizes": [13, 1], "suits": 1, "foundations.build": "runs"})
    variant = DefinedVariant(read_definition(written))
    deck = ["KS", "KS", *(f"{rank}S" for rank in "QJT98765432A")]
    game = Game(Deal(variant, (*deck, *(Counter(variant.cards) - Counter(deck)).elements()), {}))
    assert game.table.founded == 0
    game.move("stock", "waste")
    assert (game.table.founded, game.table.empty_columns()) == (13, ["column1"])


def test_a_dealt_run_that_every_move_breaks_keeps_no_game_alive():
    columns = {"sizes": [52], "build": "none"}
    changes = {"columns": columns, "stock": None, "cells.count": 1, "foundations.build": "runs"}
    variant = DefinedVariant(read_definition(changed(changes)))
    deck = (*variant.cards[:-13], *reversed(variant.cards[-13:]))
    assert Game(Deal(variant, deck, {})).status == "lost"
