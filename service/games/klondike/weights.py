"""The kernel's `BeamWeights`, by the draw. `benchmarks/tune_beams.py` tunes them."""

WEIGHTS = {
    1: (180, 69, 125, 5, 27, 10, 61, 83, 90, -6, -21, 152, -10, -23, 33, 22, 13, 33, 0, 0),
    3: (108, 68, 20, 4, 12, 8, 80, 20, 52, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0),
}
LIMITED_WEIGHTS = {
    1: (164, -17, 10, -68, -38, -36, 161, -38, 83, -3, -8, 50, 56, 59, 18, 33, -125, 15, 78, 145),
    3: (
        271, -106, 118, 21, 132, -57, 197, 103, -22, 59, 44, 110, -97, 150, -156, 87, -19, 11, 247,
        140,
    ),
}  # fmt: skip

# Not tuned: the moves that are sure to be needed, which are one for each card, the draws, and one
# more for each card that lies on a lower one of its suit.
PLAIN_COUNT = {draw: (90, 0, 0, 90 // draw, 0, 0, 90, *[0] * 13) for draw in (1, 3)}
