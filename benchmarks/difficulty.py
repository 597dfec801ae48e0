"""Deals at each difficulty, and has them played by players that share no code with the rating."""

import random
import statistics
import time
from itertools import accumulate, count, groupby, islice
from operator import gt

import click

from benchmarks.report import print_machine, print_table
from service.engine.cards import RANK
from service.engine.errors import Problem
from service.engine.solver import DIFFICULTIES
from service.games import VARIANTS, new_game
from service.games.freecell.rules import CELLS, COLUMNS
from service.games.klondike.layout import KIND
from service.hints import dealing
from service.hints.analysis import Budget

KINDS = {
    "Draw 3": ("klondike", {}),
    "Draw 1": ("klondike", {"draw": 1}),
    "Vegas, draw 3, three passes": ("klondike", {"scoring": "vegas"}),
    "Vegas, draw 1, one pass": ("klondike", {"scoring": "vegas", "draw": 1}),
    "Vegas, draw 3, one pass": ("klondike", {"scoring": "vegas", "passes": 1}),
    "Sleeping Jacks": ("sleeping-jacks", {}),
    "Sleeping Jacks, hard": ("sleeping-jacks", {"hard": True}),
    "FreeCell": ("freecell", {}),
    "Spider": ("spider", {}),
    "Spider, two suits": ("spider", {"suits": 2}),
    "Spider, four suits": ("spider", {"suits": 4}),
    "Pyramid": ("pyramid", {}),
    "TriPeaks": ("tripeaks", {}),
}


def is_useful(table, move):
    """Whether it sends a card up, plays one off the waste, or clears a column's face-up cards."""
    if move.target == "stock" or KIND[move.source] in ("stock", "foundation"):
        return False
    if move.source == "waste" or KIND[move.target] == "foundation":
        return True
    run = table.cards[move.source]
    return move.size == len(run) and (table.unseen[move.source] > 0 or run[0][0] != "K")


def greedy_wins(position):
    """Klondike: takes the first useful move, and draws only when there is none."""
    table, idle = position.table, 0
    while idle < 50:
        move = next((move for move in table.legal_moves() if is_useful(table, move)), None)
        idle = 0 if move else idle + 1
        if not (move := move or table.stock_move()):
            break
        position.play(move)
    return table.is_won()


def jacks_shape(table):
    """Each pile's ranks, with P for a pillow."""
    piles = table.cards.values()
    return tuple(sorted("".join("P" if c[1] == "P" else c[0] for c in pile) for pile in piles))


def jacks_untidiness(piles):
    """Runs still to join, less the beds begun."""
    runs = sum(rank not in "JP" for pile in piles for rank, _ in groupby(pile))
    return 2 * runs - sum(pile.startswith(bed) for pile in piles for bed in ("P", "PJ", "PJP"))


def freecell_shape(table):
    """The cards in cells, then the columns."""
    cells = tuple(sorted(card for name in CELLS for card in table.cards[name]))
    return cells, *sorted(tuple(table.cards[name]) for name in COLUMNS)


def freecell_untidiness(piles):
    """Cards not yet up, cards that lie above a lower one, and the cells and columns in use."""
    cells, *columns = piles
    total = 4 * len(cells)
    for column in filter(None, columns):
        ranks = [RANK[card] for card in column]
        total += 2 + len(ranks) + 2 * sum(map(gt, ranks, accumulate(ranks, min)))
    return total


def planner_wins(position, shape, untidiness, plans, moves):
    """At each move it keeps the few tidiest tables in mind."""
    tables, seen, chooser = [position.table], set(), random.Random(0)
    for _ in range(moves):
        following = {shape(t := old.after(move)): t for old in tables for move in old.legal_moves()}
        if any(table.is_won() for table in following.values()):
            return True
        new = [key for key in following if key not in seen]
        new.sort(key=lambda key: untidiness(key) + chooser.random())
        kept = list(islice((key for key in new if not following[key].is_lost()), plans))
        seen.update(kept)
        tables = [following[key] for key in kept]
    return False


def is_astray(table, column):
    """Spider: whether its top run lies on a face-down card, or on one of the wrong rank."""
    cards, size = table.cards[column], table.run_length(column)
    if size == len(cards):
        return table.unseen[column] > 0
    return RANK[cards[-size - 1]] != RANK[cards[-size]] + 1


def builder_move(table):
    """Spider: the highest run that it can put in order, else one to a space, else a deal."""
    merits = {}
    # A space must be filled before a deal, so it makes one only if some run is out of order.
    has_use_for_space = not table.stock_size or any(is_astray(table, n) for n in table.sources)
    for move in table.legal_moves():
        if move.source == "stock":
            merits[move] = (1,)
            continue
        cards, landing = table.cards[move.source], table.cards[move.target]
        card, left = cards[-move.size], cards[: -move.size]
        if not (left or table.unseen[move.source] or has_use_for_space):
            continue
        is_own_suit = bool(landing) and landing[-1][1] == card[1]
        is_in_order = bool(left) and RANK[left[-1]] == RANK[card] + 1
        if landing and (not is_in_order or (is_own_suit and left[-1][1] != card[1])):
            merits[move] = (3, is_own_suit, RANK[card], -table.unseen[move.source])
        elif not landing and not is_in_order and (left or table.unseen[move.source]):
            merits[move] = (2, not left, -table.unseen[move.source], RANK[card])
        elif not landing and left and table.stock_size:
            merits[move] = (0,)
    return max(merits, key=merits.get, default=None)


def builder_wins(position):
    for _ in range(300):
        if not (move := builder_move(position.table)):
            break
        position.play_all([move])
    return position.table.is_won()


def taker_wins(position):
    """Pyramid and TriPeaks: removes the first card that it can, and draws only when it must."""
    table = position.table
    while moves := table.legal_moves():
        position.play(next((move for move in moves if "stock" not in move[:2]), moves[0]))
    return table.is_won()


PLAYERS = {
    "klondike": greedy_wins,
    "sleeping-jacks": lambda position: planner_wins(
        position, jacks_shape, jacks_untidiness, 2, 100
    ),
    "freecell": lambda position: planner_wins(
        position, freecell_shape, freecell_untidiness, 2, 200
    ),
    "spider": builder_wins,
    "pyramid": taker_wins,
    "tripeaks": taker_wins,
}


def measure(variant, options, difficulty, deals):
    """The share won, each deal's CPU time, the deals of another level, and the refusals."""
    seeds = (f"difficulty {number}" for number in count())
    dealing.random_seed = seeds.__next__  # So that a run repeats.
    won, missed, refused, times = 0, 0, 0, []
    for _ in range(deals):
        start = time.process_time()
        try:
            seed, *_ = dealing.winnable_seed(variant, options, Budget(1), difficulty)
        except Problem:
            refused += 1
            continue
        finally:
            times.append(time.process_time() - start)
        position = new_game(variant, seed=seed, options=options).position
        missed += difficulty not in (None, VARIANTS[variant].rate(position, lambda: False))
        won += PLAYERS[variant](position)
    return won / deals, times, missed, refused


def row(kind, deals):
    results = [measure(*KINDS[kind], level, deals) for level in (None, *DIFFICULTIES)]
    shares, times, missed, refused = zip(*results, strict=True)
    return (
        kind,
        *(f"{share:.1%}" for share in shares),
        f"{1000 * max(map(statistics.median, times)):.0f} ms",
        sum(missed),
        sum(refused),
    )


@click.command(help=__doc__)
@click.option("--deals", default=200, help="Deals of each kind at each level.")
@click.option("--kind", "kinds", multiple=True, default=list(KINDS), type=click.Choice(KINDS))
def main(deals, kinds):
    print_machine()
    print("Compiled:", all(variant.solver_is_compiled for variant in VARIANTS.values()))
    levels = ("Any winnable deal", *map(str.capitalize, DIFFICULTIES))
    print_table(
        ("Game", *levels, "Slowest level's median", "Of another level", "Refused"),
        (row(kind, deals) for kind in kinds),
    )


if __name__ == "__main__":
    main()
