"""What hints share across games: budgets, checked lines, and the way back to a win."""
