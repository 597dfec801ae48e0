"""What every game shares: cards, moves and replay. No I/O, clock, Flask or database."""
