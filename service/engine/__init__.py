"""What games share: cards, piles, replay, the solver and the coach. It imports no game."""
