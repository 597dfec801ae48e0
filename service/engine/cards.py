"""Cards, decks and seeds. A card is two characters, rank then suit, such as `TH`."""

from collections import Counter
from collections.abc import Iterable, Sequence
from hashlib import sha256
from unicodedata import normalize

from service.engine.errors import InvalidInput, quote

RANKS = "A23456789TJQK"
SUITS = "CDHS"
FULL_PACK = tuple(rank + suit for suit in SUITS for rank in RANKS)
RANK = {card: RANKS.index(card[0]) + 1 for card in FULL_PACK}
SUIT_NAMES = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"}
MAX_SEED_LENGTH = 200

# The numbers that kernels give the cards. See `service.native.masks`.
CARDS = [rank + suit for rank in RANKS for suit in "CSDH"]
NUMBER = {card: number for number, card in enumerate(CARDS)}

_SYMBOLS = dict(zip(SUITS, "♣♦♥♠", strict=True))
_RANK_NAMES = {"A": "Ace", "T": "10", "J": "Jack", "Q": "Queen", "K": "King"}
_NUMBERED_RANKS = {"1": "A", "0": "T", "10": "T", "11": "J", "12": "Q", "13": "K"}
# Phones add a variation selector, U+FE0E or U+FE0F, after a suit symbol.
_TYPED_SUITS = str.maketrans("♣♦♥♠♧♢♡♤", SUITS * 2, "\ufe0e\ufe0f")


def is_red(card: str) -> bool:
    """Whether the card is a diamond or a heart."""
    return card[1] in "DH"


def rank_name(rank: str) -> str:
    """The rank as a player reads it: `10`, or `King`."""
    return _RANK_NAMES.get(rank, rank)


def card_name(card: str) -> str:
    """A card of the pack as a player reads it: `10♥`."""
    return card[0].replace("T", "10") + _SYMBOLS[card[1]]


def shuffle(cards: Iterable[str], seed: str) -> tuple[str, ...]:
    """The deck that a seed stands for. Clients rely on this order, so it never changes.

    Cards are sorted by the SHA-256 of `<seed>:<card>`. A card's second copy is sorted by that of
    `<seed>:<card>:2`, and so on.
    """
    places = []
    for card, copies in Counter(cards).items():
        for copy in range(1, copies + 1):
            text = f"{seed}:{card}" if copy == 1 else f"{seed}:{card}:{copy}"
            places.append((sha256(text.encode()).digest(), card))
    return tuple(card for _, card in sorted(places))


def read_card(typed: str) -> str:
    """A card as a person typed it, in its usual form. The result may be no card at all."""
    text = "".join(normalize("NFKC", typed).split()).upper().translate(_TYPED_SUITS)
    return _NUMBERED_RANKS.get(text[:-1], text[:-1]) + text[-1:]


def read_deck(typed: Sequence[str], cards: Sequence[str]) -> tuple[str, ...]:
    """Read a deck as a person typed it. Raises InvalidInput unless it holds exactly `cards`."""
    deck = tuple(text if text in RANK else read_card(text) for text in typed)
    held, due = Counter(deck), Counter(cards)
    if held == due:
        return deck
    has_twins = len(due) < len(cards)
    errors = {
        "Not a card of this game": [
            quote(text) for text, card in zip(typed, deck, strict=True) if card not in due
        ],
        "Too often" if has_twins else "More than once": [c for c in due if held[c] > due[c]],
        "Missing": [card for card in due if held[card] < due[card]],
    }
    named = " ".join(
        f"{error}: {', '.join(found[: len(cards)])}." for error, found in errors.items() if found
    )
    raise InvalidInput(("deck", f"Give each of the {len(cards)} cards once. {named}"))
