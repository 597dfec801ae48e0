"""Spider positions that are written out, or made at random."""

from collections import Counter
from random import Random

from service.engine.given import GivenPile
from service.games import VARIANTS, new_game
from service.games.spider.rules import COLUMNS, PACKS

SPIDER = VARIANTS["spider"]
DOWNWARDS = "KQJT98765432A"


def run(ranks, suit="S"):
    return " ".join(rank + suit for rank in ranks)


def position(*columns, stock="", suits=1):
    """A column is "face-down | face-up", and the stock is in dealing order. The rest has left."""
    piles = {"stock": GivenPile((), len(stock.split()), stock.split()[::-1])}
    for name, text in zip(COLUMNS, columns, strict=False):
        hidden, _, shown = text.rpartition("|")
        piles[name] = GivenPile(shown.split(), len(hidden.split()), hidden.split())
    left = Counter(PACKS[suits]) - Counter(" ".join([*columns, stock]).replace("|", " ").split())
    gone = " ".join(run(DOWNWARDS, card[1]) for card in left.elements() if card[0] == "K")
    return SPIDER.set_up(piles | {"foundation": GivenPile(gone.split())}, {"suits": suits}, None)[0]


def scattered(chooser, runs, suits, rows=0, hides=True, columns=10):
    """A random position with so many runs left, in any shape that a client may post."""
    pack = PACKS[suits]
    cards = list(pack[: 13 * runs])
    chooser.shuffle(cards)
    stock, piles = [cards.pop() for _ in range(10 * rows)], [[] for _ in range(columns)]
    for index, card in enumerate(cards):
        piles[index % columns if chooser.random() < 0.7 else chooser.randrange(columns)] += [card]
    cuts = [chooser.randrange(min(len(pile), 5)) if pile and hides else 0 for pile in piles]
    texts = (" ".join([*pile[:n], "|", *pile[n:]]) for pile, n in zip(piles, cuts, strict=True))
    return position(*texts, stock=" ".join(stock), suits=suits)


def near_the_end(suits, seed, moves_back):
    """A position from shortly before the end of a careless game."""
    game, chooser = new_game("spider", seed=seed, options={"suits": suits}), Random(seed)
    while game.status == "playing" and len(game.history.moves) < 40:
        game.move(chooser.choice(game.legal_moves()[:3]))
    return game.deal.after(game.history.moves[: -moves_back or None])


def reachable(start, limit):
    """Every table that legal moves lead to, or None if there are more than the limit."""

    def identity(table):
        return repr((table.cards, table.unseen))

    seen, waiting = {identity(start.table)}, [start]
    for each in waiting:
        for move in each.table.legal_moves():
            following = each.copy()
            following.play_all([move])
            if (key := identity(following.table)) not in seen:
                seen.add(key)
                waiting.append(following)
        if len(seen) > limit:
            return None
    return [each.table for each in waiting]
