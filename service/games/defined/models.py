"""Hands a table to the kernel, and reads its steps back as moves."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import Any

from service.engine.cards import NUMBER
from service.engine.moves import Move
from service.engine.ruleset import Ruleset
from service.engine.table import Position
from service.engine.tableau import Tableau
from service.games.defined.kernel.board import CELL, HOME, RESERVE, STOCK, WASTE
from service.games.defined.kernel.columns import FACE_DOWN
from service.games.defined.kernel.rules import BLANK

UNSEEN = ""  # Stands for a card that the model is not to know.


@lru_cache(maxsize=256)
def numbers_of(rules: Ruleset) -> dict[str, int]:
    return {card: 4 * (rules.height[card] - 1) + NUMBER[card] % 4 for card in NUMBER} | {
        UNSEEN: BLANK
    }


@lru_cache(maxsize=256)
def _tables(rules: Ruleset) -> list[list[int]]:
    """By card: what a column takes on it, what it carries, what goes up on it, and its waits."""
    numbers = numbers_of(rules)
    cards = sorted(NUMBER, key=numbers.__getitem__)

    def masks(lists: Mapping[str, Iterable[str]]) -> list[int]:
        return [sum(1 << numbers[each] for each in lists.get(card, ())) for card in (*cards, "")]

    *takes, empty = masks(rules.builds[rules.columns[0]].takes)
    is_group = rules.definition.moves == "group"
    carries = masks(dict.fromkeys(cards, cards) if is_group else rules.runs.takes)
    goes_up_on = masks(rules.builds["foundation"].takes if "foundation" in rules.builds else {})
    return [[*takes, 0, empty], carries, [*goes_up_on[:-1], 0], masks(rules.waits_for)]


def model_of(
    kernel: Any,
    table: Tableau,
    hidden: Mapping[str, Sequence[str]],
    weights: Sequence[int],
    purpose: int,
    capacity: int,
    patience: int,
    longest_line: int,
) -> Any:
    """`hidden` is as a position's `hidden_cards`."""
    game, rules, number = table.definition, table.rules, numbers_of(table.rules).__getitem__

    def cards_in(*piles: str) -> list[int]:
        return [
            number(card) for pile in piles for card in (*hidden.get(pile, ()), *table.cards[pile])
        ]

    waste = cards_in("waste") if game.stock_to == "waste" else []
    model = kernel.DefinedModel(
        kernel.Rules(
            packs=game.packs,
            cells=game.cells,
            foundations=("up", "runs", "neighbours").index(game.foundations),
            stock_to=("waste", "columns", "foundation").index(game.stock_to or "waste"),
            draw=game.draw,
            redeals_left=-1 if table.redeals_left is None else table.redeals_left,
            supermoves=game.moves == "supermove",
            moves_runs=game.moves in ("run", "group"),
            stacked=game.stacked,
            refill=game.refill,
            needs_full_columns=game.needs_full_columns,
            reversible=game.reversible,
        ),
        _tables(rules),
        list(weights),
        waste + [number(card) for card in reversed(hidden.get("stock", ()))],
        len(waste),
        len(rules.columns),
        purpose,
        capacity,
        patience,
        longest_line,
    )
    columns = [
        [number(card) + FACE_DOWN for card in hidden.get(name, ())]
        + [number(card) for card in table.cards[name]]
        for name in rules.columns
    ]
    homes = () if game.foundations == "runs" else rules.foundations
    tops = [number(card) for name in homes for card in table.cards[name][-1:]]
    model.lay_out(columns, cards_in(*rules.cells), cards_in(*rules.reserves), tops)
    return model


def moves_of(model: Any, start: Position[Tableau], steps: Iterable[int]) -> list[Move]:
    """The moves that make the steps of a model that has not been searched yet."""
    position, moves = start.copy(), []
    for step in steps:
        for source, target, what in model.play(step):
            for _ in range(what if source == STOCK else 1):
                moves.append(_move(position.table, source, target, what))
                position.play_all(moves[-1:])
    return moves


def _move(table: Tableau, source: int, target: int, what: int) -> Move:
    if source == STOCK:
        return table.tapped("stock", None)
    rules, cards, numbers = table.rules, table.cards, numbers_of(table.rules)
    if source < CELL:
        taken, size = rules.columns[source], what
    else:
        piles = {CELL: rules.cells, RESERVE: rules.reserves, HOME: rules.foundations}
        among = ["waste"] if source == WASTE else piles[source]
        taken, size = next(p for p in among if cards[p] and numbers[cards[p][-1]] == what), 1
    if target < CELL:
        return Move(taken, rules.columns[target], size)
    among = rules.cells if target == CELL else rules.foundations
    return Move(taken, next(p for p in among if cards[taken][-1] in table.takes(p)), size)
