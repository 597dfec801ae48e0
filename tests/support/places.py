"""Small Pyramid and TriPeaks positions, and what the rules alone say of them."""

from service.engine.cards import FULL_PACK, RANK
from service.engine.given import GivenPile
from service.games import VARIANTS

GAMES = ["pyramid", "tripeaks"]


def laid_out(variant, redeals_left=None, **piles):
    """Each pile's cards, bottom first. The stock has been seen, and all other cards are gone."""
    rules, cards = VARIANTS[variant], {pile: text.split() for pile, text in piles.items()}
    named = {card for pile in cards.values() for card in pile}
    gone = "foundation" if variant == "pyramid" else "waste"
    cards[gone] = [card for card in FULL_PACK if card not in named] + cards.get(gone, [])
    hidden = {"stock"}
    if variant == "tripeaks":
        hidden |= {place for place, over in rules.covers.items() if cards.keys() & over}
    given = {
        pile: GivenPile((), len(held), held) if pile in hidden else GivenPile(held)
        for pile, held in cards.items()
    }
    return rules.set_up(given, {}, redeals_left)[0]


def endgame(variant, chooser):
    """It has few ranks, so that its cards compete for each other."""
    covers, places = VARIANTS[variant].covers, set(VARIANTS[variant].covers)
    if variant == "pyramid":
        cards = [f"K{suit}" for suit in chooser.sample("CDHS", chooser.randint(0, 2))]
        for low in chooser.sample(range(1, 7), 3):
            count = chooser.randint(1, 3)
            for rank in (low, 13 - low):
                cards += chooser.sample([card for card in FULL_PACK if RANK[card] == rank], count)
    else:
        cards = chooser.sample([card for card in FULL_PACK if card[0] in "JQKA234"], 15)
    chooser.shuffle(cards)
    size = chooser.randint(len(cards) // 4, 2 * len(cards) // 3)
    while len(places) > size:
        places.remove(
            chooser.choice([p for p in covers if p in places and not places & {*covers[p]}])
        )
    piles = {place: cards.pop() for place in covers if place in places}
    if variant == "tripeaks":
        return laid_out(variant, waste=cards[0], stock=" ".join(cards[1:]), **piles)
    cut = chooser.randint(0, len(cards))
    talon = {"waste": cards[:cut], "hand": cards[cut : cut + 1], "stock": cards[cut + 1 :]}
    piles |= {pile: " ".join(held) for pile, held in talon.items()}
    return laid_out(variant, chooser.choice([0, 0, 1, 2]), **piles)


def after(position, *moves):
    following = position.copy()
    following.play_all(moves)
    return following


def can_win(position, seen=None):
    """By trying every legal move."""
    seen, table = set() if seen is None else seen, position.table
    live = (tuple(cards) for pile, cards in table.cards.items() if pile != "foundation")
    if (key := (table.redeals, *live)) in seen:
        return False
    seen.add(key)
    moves = reversed(table.legal_moves())
    return table.is_won() or any(can_win(after(position, move), seen) for move in moves)


# Each game's column in the published results.
KNOWN = {"pyramid": "pyramid_steps", "tripeaks": "tripeaks_winnable"}


def published_steps(position, moves):
    """Plays the moves. In the published count, a redeal with a card in hand takes two."""
    steps = 0
    for move in moves:
        steps += 1 + (move.target == "stock" and bool(position.table.cards["hand"]))
        position.play(move)
    assert position.table.is_won()
    return steps
