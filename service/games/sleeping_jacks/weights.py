"""The weights of the search's estimate, in its order. `benchmarks/tune_beams.py` tunes them."""

WEIGHTS = (13, -4, 6, 78, 4, 6, 10, 43, -12, 29, -26, -45, -37, -26, -51, -27, 3)
