"""Sets of cards as bits.

A card's number is 4 x (rank - 1) + suit, with the suits in the order ♣ ♠ ♦ ♥. So the next card
in a suit is 4 higher, and *twins*, the two cards of one rank and colour, are neighbours.
A count for each pair of twins takes two masks, "at least one" and "both", on the pair's lower bit.
"""

from service.native.primitives import bit, i64, native

ALL_CARDS: i64 = 0xFFFFFFFFFFFFF
ACES: i64 = 0xF
KINGS: i64 = 0xF000000000000
CLUBS: i64 = 0x1111111111111
BLACK: i64 = 0x3333333333333
PAIRS: i64 = 0x5555555555555


@native
def one_of(cards: i64) -> i64:
    return (cards | cards >> 1) & PAIRS


@native
def both_of(cards: i64) -> i64:
    return cards & cards >> 1 & PAIRS


@native
def whole_pairs(pairs: i64) -> i64:
    return pairs * 3


@native
def twins(cards: i64) -> i64:
    return (cards & PAIRS) << 1 | cards >> 1 & PAIRS


@native
def other_colour(cards: i64) -> i64:
    return (cards & BLACK) << 2 | cards >> 2 & BLACK


@native
def parents(cards: i64) -> i64:
    """One rank up, in the other colour."""
    return other_colour(cards) << 4 & ALL_CARDS


@native
def children(cards: i64) -> i64:
    return other_colour(cards) >> 4


@native
def fitting_on(cards: i64) -> i64:
    return whole_pairs(one_of(children(cards)))


@native
def below_in_suit(card: i64) -> i64:
    return CLUBS << (card & 3) & (bit(card) - 1)


@native
def from_here_up(cards: i64) -> i64:
    """The cards, and every higher card of their suits."""
    cards |= cards << 4 & ALL_CARDS
    cards |= cards << 8 & ALL_CARDS
    cards |= cards << 16 & ALL_CARDS
    return cards | cards << 32 & ALL_CARDS


@native
def exposed_among(showing: i64, locked: i64) -> i64:
    """The cards that end a column, or would after a hop: their pair outnumbers its children."""
    covering = parents(showing & ~locked)
    pairs = one_of(showing) & ~one_of(covering) | both_of(showing) & ~both_of(covering)
    return whole_pairs(pairs) & showing


@native
def safe_cards(on_foundations: i64) -> i64:
    """Cards that no other card will ever need to lie on.

    Rank r is safe once both foundations of the other colour reach r-2, and its twin's reaches r-3.
    Each card that could lie on it can then go up instead, and so can each that could lie on those.
    """
    opposite_ready = whole_pairs(other_colour(both_of(on_foundations))) << 8
    twin_ready = twins(on_foundations) << 12 | ACES * 0x111
    return opposite_ready & twin_ready | ACES * 0x11
