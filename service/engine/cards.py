"""Cards, decks and seeds. A card is two characters, rank then suit, such as `TH`."""

from collections import Counter
from collections.abc import Iterable, Sequence
from hashlib import sha256

from service.engine.errors import InvalidInput, quote

RANKS = "A23456789TJQK"
SUITS = "CDHS"
FULL_PACK = tuple(rank + suit for suit in SUITS for rank in RANKS)
RANK = {card: RANKS.index(card[0]) + 1 for card in FULL_PACK}
MAX_SEED_LENGTH = 200

_SYMBOLS = dict(zip(SUITS, "♣♦♥♠", strict=True))
_RANK_NAMES = {"A": "Ace", "T": "10", "J": "Jack", "Q": "Queen", "K": "King"}
# Phones add a variation selector, U+FE0E or U+FE0F, after a suit symbol.
_TYPED_SUITS = str.maketrans("♣♦♥♠♧♢♡♤", SUITS * 2, "\ufe0e\ufe0f")


def is_red(card: str) -> bool:
    return card[1] in "DH"


def rank_name(rank: str) -> str:
    return _RANK_NAMES.get(rank, rank)


def card_name(card: str) -> str:
    """The card as a player reads it: `10♥`, or `pillow of 5s`."""
    if card[1] == "P":
        return f"pillow of {rank_name(card[0])}s"
    return card[0].replace("T", "10") + _SYMBOLS[card[1]]


def shuffle(cards: Iterable[str], seed: str) -> tuple[str, ...]:
    """The deck that a seed stands for. Clients rely on this order, so it never changes."""
    return tuple(sorted(cards, key=lambda card: sha256(f"{seed}:{card}".encode()).digest()))


def read_deck(typed: Sequence[str], cards: Sequence[str]) -> tuple[str, ...]:
    """Read a deck as a person typed it, and check that it holds each of `cards` once."""
    deck = tuple(
        "".join(text.split()).upper().translate(_TYPED_SUITS).replace("10", "T") for text in typed
    )
    held = Counter(deck)
    faults = {
        "Not a card of this game": [
            quote(text) for text, card in zip(typed, deck, strict=True) if card not in cards
        ],
        "More than once": [card for card in cards if held[card] > 1],
        "Missing": [card for card in cards if not held[card]],
    }
    if any(faults.values()):
        named = " ".join(
            f"{fault}: {', '.join(found[: len(cards)])}."
            for fault, found in faults.items()
            if found
        )
        raise InvalidInput(("deck", f"Give each of the {len(cards)} cards once. {named}"))
    return deck
