"""What every game shares: cards, moves, messages and replay. It knows no game, and does no I/O."""
