"""Decides a position by turns of complete search and beam search."""

import math
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from service.engine.cards import CARDS, NUMBER, RANK
from service.engine.moves import Move
from service.engine.piles import FOUNDATIONS, HOME
from service.engine.solver import Attempt, Solver, TimeIsUp
from service.games.klondike import kernel
from service.games.klondike.kernel.state import CARD, UNLIMITED, UP
from service.games.klondike.layout import CHILDREN, COLUMNS
from service.games.klondike.rules import KlondikePosition, KlondikeTable
from service.games.klondike.weights import LIMITED_WEIGHTS, PLAIN_COUNT, WEIGHTS
from service.native.outcomes import FOUND
from service.native.runtime import NO_LIMIT, run_in_slices

# Positions of complete search, then the width of a beam. A depth-first search can spend all its
# time below one early mistake; a beam cannot prove anything, but it tries many openings at once.
_TURNS = ((20_000, 50), (200_000, 300), (1_500_000, 1000))
_EASIEST_POSITIONS = 500_000
_PLAIN_WIDTH = 12
# The share of wins that makes a deal easy: by the draw, then for 1, 2, 3 and more passes.
# With few passes hardly any deal is won often, so the bar is lower.
_EASY = {1: (0.45, 0.75, 0.85, 0.85), 3: (0.06, 0.2, 0.35, 0.55)}


class Cards(NamedTuple):
    """A position as the kernel's State takes it, by the cards' numbers."""

    columns: tuple[tuple[int, ...], ...]
    order: tuple[int, ...]
    drawn: int
    on_foundations: int
    draw: int
    redeals: int


class KlondikeSolver(Solver[KlondikeTable]):
    attempts_per_deal = 5

    def __init__(self) -> None:
        super().__init__(kernel)
        self.levels = {"easy": (1, math.inf), "medium": (0.2, 0.6), "hard": (0, 0)}
        self.shortening_width, self.rating_games = (150, 100) if self.is_compiled else (6, 8)

    def model(
        self, position: KlondikePosition, weights: Sequence[int] = (), must_win: bool = True
    ) -> Any:
        cards = describe(position)
        tuned = (WEIGHTS if cards.redeals == UNLIMITED else LIMITED_WEIGHTS)[cards.draw]
        return self.kernel.BeamModel(self.state(cards), list(weights or tuned), must_win)

    def state(self, cards: Cards) -> Any:
        columns, order, *counts = cards
        return self.kernel.State(list(map(list, columns)), list(order), *counts)

    def proof(self, cards: Cards) -> Any:
        """The complete search."""
        return self.kernel.DepthFirst(self.kernel.ProofModel(self.state(cards)))

    def attempts(self, position: KlondikePosition) -> Iterator[Attempt]:
        cards = describe(position)
        search = self.proof(cards)
        # Any win is also a win of this game, whose search is far smaller: a quick proof of a loss.
        easiest = cards._replace(draw=1, redeals=UNLIMITED)
        for turn, (positions, width) in enumerate(_TURNS):
            yield Attempt(search, positions)
            yield Attempt(self.beam(position, width))
            if turn == 0 and easiest != cards:
                yield Attempt(self.proof(easiest), _EASIEST_POSITIONS, is_easier_game=True)
        yield Attempt(search)

    def real_moves(self, position: KlondikePosition, steps: Sequence[int]) -> list[Move]:
        position, moves = position.copy(), []
        for index in range(len(steps)):
            for move in _moves_for_step(position.table, steps[index:]):
                position.play_all([move])
                moves.append(move)
        return moves

    def shortened(
        self, position: KlondikePosition, steps: list[int], time_is_up: TimeIsUp
    ) -> list[Move]:
        """The tuned estimate expects detours. A plain count finds the win that needs few."""
        moves = super().shortened(position, steps, time_is_up)
        model = self.model(position, PLAIN_COUNT[position.table.draw])
        beam = self.kernel.Beam(model, _PLAIN_WIDTH, [])
        if beam.run(NO_LIMIT) == FOUND and beam.length() < len(moves):
            return min(moves, self.real_moves(position, beam.line()), key=len)
        return moves

    def shortest(
        self, position: KlondikePosition, win: Sequence[Move], time_is_up: TimeIsUp
    ) -> Sequence[Move]:
        """A par is worth wider beams however short it looks, for as long as each gains."""
        _, steps = self.search(position, time_is_up)
        for _, width in self.wider_beams(position.table) if steps else ():
            steps = self._guided(position, width, steps, time_is_up)
            if len(moves := self.real_moves(position, steps)) >= len(win):
                break
            win = moves
        return win

    def wider_beams(self, table: KlondikeTable) -> list[tuple[float, int]]:
        # A win needs one pass and a move for each card, and some detours for each buried card.
        needed = 52 - table.founded + table.stock_size / table.draw
        buried = sum(table.unseen[name] for name in COLUMNS) + len(table.cards["waste"])
        wider = ((1.0, 600), (1.15, 2400), (1.45, 5000)) if self.is_compiled else ((1.45, 24),)
        return [(needed + detours * max(buried + table.stock_size, 1), w) for detours, w in wider]

    def pays_without_a_win(self, table: KlondikeTable) -> bool:
        return table.is_for_money

    def best_line(self, position: KlondikePosition, time_is_up: TimeIsUp) -> list[Move]:
        narrow, wide = (
            self.kernel.Beam(self.model(position, must_win=False), width, [])
            for width in ((100, 4000) if self.is_compiled else (6, 60))
        )
        # No clock stops the first, or an empty line could mean only that the time was up.
        narrow.run(NO_LIMIT)
        run_in_slices(wide, time_is_up)
        return self.real_moves(position, max(wide, narrow, key=lambda beam: beam.gain()).line())

    def share_won(self, position: KlondikePosition, time_is_up: TimeIsUp) -> float:
        """By a player who plans nothing, as a part of the share that makes a deal easy."""
        table = position.table
        player = self.kernel.CasualPlayer(self.state(describe(position)))
        share: float = player.wins(self.rating_games) / self.rating_games
        return share / _EASY[table.draw][: table.passes][-1]


SOLVER = KlondikeSolver()


def describe(position: KlondikePosition) -> Cards:
    table, cards, hidden = position.table, position.table.cards, position.hidden_cards()
    columns = (_numbers(*hidden[name], *cards[name][:1]) for name in COLUMNS)
    order, drawn = _numbers(*cards["waste"], *reversed(hidden["stock"])), len(cards["waste"])
    return Cards(tuple(columns), order, drawn, founded_mask(table), table.draw, redeals_of(table))


def _numbers(*cards: str) -> tuple[int, ...]:
    return tuple(map(NUMBER.__getitem__, cards))


def founded_mask(table: KlondikeTable) -> int:
    return sum(1 << NUMBER[card] for name in FOUNDATIONS for card in table.cards[name])


def redeals_of(table: KlondikeTable) -> int:
    return UNLIMITED if table.redeals_left is None else table.redeals_left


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
