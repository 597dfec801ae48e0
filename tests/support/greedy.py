"""A greedy player for any game of columns. It shares only the rules with the solver and coach."""

from random import Random

_MOST_MOVES = 600


def merit(table, move):
    """The greatest is played. None for a move that it never makes."""
    source, target, size = move
    if "stock" in move:
        return (2,)
    kind, landing = table.kinds[target], table.cards[target]
    if table.kinds[source] == "foundation":
        return None
    if kind == "foundation":
        return (6,)
    card, left = table.cards[source][-size], table.cards[source][:-size]
    if table.kinds[source] != "column":
        return None if kind == "cell" else (4, bool(landing))
    takes, runs = table.rules.builds[source].takes, table.rules.runs.pairs
    joins = bool(landing) and (landing[-1], card) in runs
    if left and card in takes[left[-1]] and not (joins and (left[-1], card) not in runs):
        return None if landing else (0,)  # It lies well where it is.
    if not left and table.unseen[source]:
        return 5, bool(landing), joins, table.unseen[source]
    if landing:
        return 3, joins, not left, table.rules.height[card]
    return (1 if kind == "cell" else 2.5, -len(left)) if left else None


def play_greedily(position, seed=0):
    """Until it has no move that it has not tried on the same table. Returns the last table."""
    table, chooser, tried = position.table, Random(seed), set()
    for _ in range(_MOST_MOVES):
        key = hash(tuple(map(tuple, table.cards.values())))
        merits = {
            move: (found, chooser.random())
            for move in table.legal_moves()
            if (key, move) not in tried and (found := merit(table, move))
        }
        if not merits:
            break
        tried.add((key, move := max(merits, key=merits.get)))
        position.play_all([move])
    return table
