"""Seeded random definitions, small positions in them, and searches that prune nothing."""

from collections import Counter
from contextlib import suppress
from random import Random

from service.engine.cards import RANKS, shuffle
from service.engine.definition import CHOOSABLE, SETTINGS, read_definition
from service.engine.errors import InvalidInput
from service.engine.game import Deal, Game
from service.engine.given import GivenPile
from service.games.defined import DefinedVariant


def random_definition(seed):
    """As JSON. Each field takes any of its values, so most of these games are odd."""
    chance = Random(f"definition {seed}")
    while True:
        written = {"id": f"random-{seed}", "name": f"Random {seed}", "columns": {}, "options": {}}
        chosen = {setting.path: chance.choice(setting.values) for setting in SETTINGS}
        _make_sense(chosen, chance)
        for path, value in chosen.items():
            group, _, name = path.rpartition(".")
            (written.setdefault(group, {}) if group else written)[name] = value
        written["columns"] |= _columns(chosen, chance)
        name, setting = chance.choice(list(CHOOSABLE.items()))
        written["options"][name] = [chosen[setting.path], chance.choice(setting.values[:6])]
        for candidate in (written, written | {"options": {}}):
            with suppress(InvalidInput):
                read_definition(candidate)
                return candidate


def _make_sense(chosen, chance):
    """Put back to its default each field that does not apply."""
    stock = chosen["stock.to"] = chance.choice([None, "waste", "columns", chosen["stock.to"]])
    goal = chosen["foundations.build"] = chance.choice(["up", chosen["foundations.build"]])
    if stock == "foundation":
        goal = chosen["foundations.build"] = "neighbours"
    chosen["stock.passes"] = chance.choice([None, 1, 2, 3])
    cells = chosen["cells.count"] = chance.choice([0, 0, 1, 2, chosen["cells.count"]])
    chosen["cells.filled"] = chance.randint(0, cells)
    chosen["reserve.size"] = chance.choice([0, 3, chosen["reserve.size"]])
    can_refill = chosen["reserve.size"] and chosen["reserve.stacked"]
    for path, applies, default in (
        ("suits", goal == "runs", 4),
        ("columns.run", chosen["columns.moves"] == "run", chosen["columns.build"]),
        ("columns.refill", can_refill and chosen["columns.moves"] != "supermove", False),
        ("stock.draw", stock == "waste", 1),
        ("stock.passes", stock == "waste", None),
        ("stock.needs_full_columns", stock == "columns", False),
        ("foundations.start", goal != "runs", "empty"),
        ("foundations.reversible", goal == "up", False),
        ("foundations.wraps", goal == "neighbours", False),
    ):
        if not applies:
            chosen[path] = default


def _columns(chosen, chance):
    aces = 4 * chosen["packs"] if chosen["foundations.build"] == "up" else 1
    left = 52 * chosen["packs"] - chosen["cells.filled"] - chosen["reserve.size"]
    left -= {"empty": 0, "dealt": 1, "aces": aces}[chosen["foundations.start"]]
    if chosen["stock.to"]:
        left -= chance.choice([1, 3, chance.randint(1, left - 1)])
    count = min(chance.choice([1, 3, 4, 7, 8, 10, 20]), left)
    extra = Counter(chance.choices(range(count), k=left - count))
    sizes = [1 + extra[column] for column in range(count)]
    hides = chance.random() < 0.5
    return {"sizes": sizes, "face_down": [chance.randrange(size) * hides for size in sizes]}


def random_variant(seed):
    return DefinedVariant(read_definition(random_definition(seed)))


def random_game(seed):
    """A deal of a random definition, with any of its options."""
    variant, chance = random_variant(seed), Random(seed)
    options = {name: chance.choice(choices) for name, choices in variant.definition.options}
    return Game(Deal(variant, shuffle(variant.pack(options), str(seed)), options))


def endgame(variant, chance, cards_left):
    """A position with about so many cards still to play, which lie anywhere that they could."""
    options = variant.read_options({})
    table = variant.deal(shuffle(variant.pack(options), str(chance.random())), options).table
    rules, game, piles = table.rules, table.definition, {name: [] for name in table.kinds}
    if game.foundations == "up":
        for name in rules.foundations:
            while card := rules.builds[name].takes["".join(piles[name][-1:])]:
                piles[name] += card
        tall = rules.foundations
        left = [
            piles[chance.choice([n for n in tall if piles[n][1:]])].pop() for _ in range(cards_left)
        ]
    else:
        cards = list(rules.pack[::-1])  # Whole runs, each King first.
        if game.foundations == "neighbours":
            chance.shuffle(cards)
        count = len(RANKS) if game.foundations == "runs" else cards_left
        piles["foundation"], left = cards[:-count], cards[-count:]
    chance.shuffle(left)
    places = [*rules.columns[:3] * 3, *rules.reserves[:2], *rules.cells[:1]]
    places += ["waste", "stock", "stock"] if game.stock_to == "waste" else []
    room = dict.fromkeys((*rules.cells, *rules.reserves), 1) | {"reserve": game.reserve}
    if game.stock_to in ("columns", "foundation"):
        last_row = game.stock_size % table.draw or min(table.draw, game.stock_size)
        dealt = last_row if last_row < len(left) and chance.random() < 0.6 else 0
        piles["stock"], left = left[:dealt], left[dealt:]
    for card in left:
        undealt = len(piles.get("stock", ())) + len(piles.get("waste", ()))
        room["stock"] = room["waste"] = 99 if undealt < game.stock_size else 0
        piles[chance.choice([n for n in places if len(piles[n]) < room.get(n, 99)])].append(card)
    for name in rules.columns if game.refill else ():
        if not piles[name] and piles["reserve"]:
            piles[name].append(piles["reserve"].pop())

    def given(name, cards):
        hidden = max(min(table.unseen[name], len(cards) - 1), 0)
        hidden = {"stock": len(cards), "reserve": hidden}.get(name, chance.randint(0, hidden))
        return GivenPile(cards[hidden:], hidden, cards[:hidden])

    return variant.set_up({n: given(n, cards) for n, cards in piles.items()}, options, None)[0]


def whole_state(position):
    table = position.table
    return (*map(tuple, table.cards.values()), *table.unseen.values(), table.redeals_left)


def reachable(start, limit, goes_on=lambda position: True):
    """Every position that moves lead to, the start too. None if there are over `limit`."""
    found, waiting = {whole_state(start): start}, [start]
    while waiting:
        position = waiting.pop()
        for move in position.table.legal_moves():
            following = position.copy()
            following.play_all([move])
            if not goes_on(following):
                return [following]
            if found.setdefault(whole_state(following), following) is following:
                waiting.append(following)
        if len(found) > limit:
            return None
    return list(found.values())


def can_be_won(start, limit):
    """By trying every move. None if that takes over `limit` positions."""
    found = reachable(start, limit, lambda position: not position.table.is_won())
    return found and any(position.table.is_won() for position in found)
