"""Decides a position by turns of complete search and beam search, then shortens the win."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from service.engine.cards import RANK
from service.engine.moves import Move
from service.engine.rules import Decision, TimeIsUp
from service.games.klondike import kernel as plain_kernel
from service.games.klondike.kernel.state import CARD, UNLIMITED, UP
from service.games.klondike.layout import CARDS, CHILDREN, COLUMNS, FOUNDATIONS, HOME, NUMBER
from service.games.klondike.rules import KlondikePosition, KlondikeTable
from service.games.klondike.weights import LIMITED_WEIGHTS, WEIGHTS
from service.native.outcomes import EXHAUSTED, FOUND
from service.native.runtime import fastest, run_in_slices

KERNEL = fastest(plain_kernel)
IS_COMPILED = KERNEL is not plain_kernel

# Positions of complete search, then the width of a beam. A depth-first search can spend all its
# time below one early mistake; a beam cannot prove anything, but it tries many openings at once.
_TURNS = ((20_000, 50), (200_000, 300), (1_500_000, 1000))
_SHORTENING_WIDTH = 150 if IS_COMPILED else 6
# The detours above which a win looks long enough for a wider beam, and that beam's width.
_WIDER = ((1.0, 600), (1.15, 2400), (1.45, 5000)) if IS_COMPILED else ((1.45, 24),)

# Any win is also a win with these options, and their search is far smaller. So a loss with them
# is a quick proof.
_EASIEST = {"draw": 1, "redeals": UNLIMITED}
_EASIEST_POSITIONS = 500_000


def decide(position: KlondikePosition, time_is_up: TimeIsUp) -> Decision:
    """The verdict on a position, which is left unchanged."""
    if position.table.is_won():
        return Decision("winnable")
    cards = describe(position.table, position.hidden_cards())
    outcome, steps = _search(cards, time_is_up)
    if outcome != FOUND:
        return Decision("unwinnable" if outcome == EXHAUSTED else "unknown")
    return Decision("winnable", lambda: _shortened(position, steps, time_is_up))


def _shortened(position: KlondikePosition, steps: list[int], time_is_up: TimeIsUp) -> list[Move]:
    """Shortens the win with ever wider beams, for as long as it looks long."""
    cards = describe(position.table, position.hidden_cards())
    # A first win is too long to show, so no clock stops the narrowest beam.
    steps = _beam_win(cards, _SHORTENING_WIDTH, steps, lambda: False) or steps
    moves = real_moves(position, steps)
    for detours, width in _WIDER:
        if _detours(position.table, moves) <= detours or time_is_up():
            break
        steps = _beam_win(cards, width, steps, time_is_up) or steps
        moves = min(moves, real_moves(position, steps), key=len)
    return moves


def _detours(table: KlondikeTable, win: Sequence[Move]) -> float:
    """Moves beyond one pass and one for each card, per card face down or in the waste."""
    needed = 52 - table.founded + table.stock_size / table.draw
    buried = sum(table.unseen[name] for name in COLUMNS) + len(table.cards["waste"])
    return (len(win) - needed) / max(buried + table.stock_size, 1)


def _search(cards: dict[str, Any], time_is_up: TimeIsUp) -> tuple[int, list[int]]:
    search = KERNEL.Search(KERNEL.State(**cards))
    for turn, (positions, width) in enumerate(_TURNS):
        outcome = run_in_slices(search, time_is_up, positions)
        if outcome in (FOUND, EXHAUSTED) or time_is_up():
            return outcome, search.line()
        if steps := _beam_win(cards, width, [], time_is_up):
            return FOUND, steps
        if turn == 0 and _loses_easiest_game(cards, time_is_up):
            return EXHAUSTED, []
    return run_in_slices(search, time_is_up), search.line()


def _beam_win(
    cards: dict[str, Any], width: int, guide: list[int], time_is_up: TimeIsUp
) -> list[int]:
    beam = new_beam(cards, width, guide)
    return beam.line() if run_in_slices(beam, time_is_up) == FOUND else []


def _loses_easiest_game(cards: dict[str, Any], time_is_up: TimeIsUp) -> bool:
    easiest = cards | _EASIEST
    if easiest == cards:
        return False
    search = KERNEL.Search(KERNEL.State(**easiest))
    return run_in_slices(search, time_is_up, _EASIEST_POSITIONS) == EXHAUSTED


def new_beam(cards: dict[str, Any], width: int, guide: list[int], must_win: bool = True) -> Any:
    """The kernel's Beam, with the weights for this kind of game."""
    weights = (WEIGHTS if cards["redeals"] == UNLIMITED else LIMITED_WEIGHTS)[cards["draw"]]
    return KERNEL.Beam(KERNEL.State(**cards), width, list(weights), guide, must_win)


def describe(table: KlondikeTable, hidden: Mapping[str, Sequence[str]]) -> dict[str, Any]:
    """The arguments for the kernel's State."""
    cards = table.cards
    return {
        "columns": [
            [NUMBER[card] for card in (*hidden[name], *cards[name][:1])] for name in COLUMNS
        ],
        "order": [NUMBER[card] for card in (*cards["waste"], *reversed(hidden["stock"]))],
        "drawn": len(cards["waste"]),
        "on_foundations": sum(1 << NUMBER[card] for name in FOUNDATIONS for card in cards[name]),
        "draw": table.draw,
        "redeals": UNLIMITED if table.redeals_left is None else table.redeals_left,
    }


def real_moves(start: KlondikePosition, steps: Sequence[int]) -> list[Move]:
    """The moves, draws included, that make the kernel's steps from this position."""
    position = start.copy()
    moves = []
    for index in range(len(steps)):
        for move in _moves_for_step(position.table, steps[index:]):
            position.play(move)
            moves.append(move)
    return moves


def _moves_for_step(table: KlondikeTable, steps: Sequence[int]) -> Iterator[Move]:
    """The moves of the first step. Make each on the table before asking for the next."""
    card, cards = CARDS[steps[0] & CARD], table.cards
    source = next((name for name in (*COLUMNS, HOME[card]) if card in cards[name]), "waste")
    while source == "waste" and cards["waste"][-1:] != [card]:
        turn = table.stock_move()
        assert turn is not None
        yield turn
    size = len(cards[source]) - cards[source].index(card)
    if not steps[0] & UP:
        yield Move(source, _best_column(table, card, steps), size)
        return
    if size > 1:
        yield Move(source, _best_column(table, cards[source][1 - size], steps), size - 1)
    yield Move(source, HOME[card], 1)


def _best_column(table: KlondikeTable, card: str, steps: Sequence[int]) -> str:
    """Of two parents, the one that will not need this card to hop off it."""
    if RANK[card] == 13:
        return next(name for name in COLUMNS if not table.cards[name])
    tops = {run[-1]: name for name in COLUMNS if (run := table.cards[name])}
    parents = {top: name for top, name in tops.items() if card in CHILDREN[top]}
    has_left = False
    for step in steps:
        going_up = CARDS[step & CARD] if step & UP else None
        has_left = has_left or going_up == card
        if going_up in parents and len(parents) == 2:
            # If this card has left by then, it keeps that parent clear of its own twin.
            return next(name for top, name in parents.items() if (top == going_up) == has_left)
    return next(iter(parents.values()))
