"""Simple players, for tests and benchmarks to measure ratings, hints and reviews against."""

import random
from itertools import accumulate, groupby, islice
from operator import gt

from service.engine.cards import RANK
from service.games.freecell.rules import CELLS, COLUMNS
from service.games.klondike.layout import KIND
from service.games.spider.rules import COLUMNS as TEN_COLUMNS
from service.hints.analysis import Budget, solve

LONGEST = 300  # Where a player who is getting nowhere gives up.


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
    has_use_for_space = not table.stock_size or any(is_astray(table, n) for n in TEN_COLUMNS)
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


# Whether a player who shares no code with the ratings wins a position.
WINS = {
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


def following_hints(game, _chooser):
    if game.deal.variant.hides_cards:
        return game.deal.variant.coach.advise_fairly(game.tables()).move
    if not game.history.moves:
        game.line = list(solve(game.deal, [], Budget(1)).moves)
    return game.line.pop(0) if game.line else None


def greedy(game, _chooser):
    """Takes any useful move at once. With no card hidden, the one that leaves the least to do."""
    coach = game.deal.variant.coach
    if game.deal.variant.id == "spider":  # Its rule of thumb is its fair hint.
        return builder_move(game.table) if len(game.history.moves) < LONGEST else None
    if game.deal.variant.hides_cards:
        return coach.advise(game.tables()).move
    seen = set(map(coach.identity, game.tables()))
    after = {move: game.table.after(move) for move in game.legal_moves()}
    new = [move for move in after if coach.identity(after[move]) not in seen]
    is_stuck = not new or len(seen) >= LONGEST
    return None if is_stuck else min(new, key=lambda move: coach.work_left(after[move]))


def at_random(game, chooser):
    is_stuck = game.status == "lost" or len(game.history.moves) >= LONGEST
    return None if is_stuck else chooser.choice(game.legal_moves())


def casual(game, chooser):
    """Greedy, but for one move in five."""
    move = greedy(game, chooser)
    return at_random(game, chooser) if move and chooser.random() < 0.2 else move


def slipping(game, chooser):
    """Follows fair hints, but for one move in ten."""
    move = following_hints(game, chooser)
    return at_random(game, chooser) if move and chooser.random() < 0.1 else move


PLAYERS = {"Hints": following_hints, "Greedy": greedy, "Random": at_random}


def played_out(game, choose, chooser=None):
    while not game.is_over and (move := choose(game, chooser)):
        game.move(move)
    return game
