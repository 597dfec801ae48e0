"""The kernel's numbers for cards."""

from service.engine.cards import RANKS

CARDS = [rank + suit for rank in RANKS for suit in "CSDH"]
NUMBER = {card: number for number, card in enumerate(CARDS)}
