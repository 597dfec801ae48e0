"""The weights of the kernel's estimate, by suits. `benchmarks/tune_beams.py` tunes them.

In order, they are for:
0-3    a long run; an occupied column, and its first card if that is a King, or else its rank
4-7    a card on a face-down one: any, a King, one that fits in suit, one that fits in rank
8-9    a run on another suit: anywhere, and above face-down cards
10-15  a run out of order: anywhere, above face-down cards, a King, on a lower card, on a long
       run, on an Ace
16-18  a face-down card: any, by its height, a column's first
19-21  a move before a plan's first progress, any move, a run that has left
22-25  a column that would take one to four places to empty
26-27  the next row's fit in suit and in rank; in a plan, dealing, and that by the rows left
28-32  ranks on top, runs that can move, a first empty column, a second, any by the rows left
33-34  in 128ths: the part of a plan's first progress, and of the beam for positions of one kind
"""

# fmt: off
TO_WIN = {
    1: (11, 108, 1, -8, 104, -65, 47, 29, 141, 49, 138, 30, 7, 11, -40, 23, 62, -13, 75, 1, 15, 74,
        -27, 36, 20, 22, 43, 7, 11, 55, 43, 1, 2, 16, 42),
    2: (10, 95, 24, 16, 67, -56, 44, 18, 145, 41, 119, 12, -12, 17, -10, 42, 92, 5, 67, 0, 21, 76,
        -16, 31, 27, 35, 73, 9, -16, 50, 19, -21, -5, 51, 47),
    4: (10, 95, 24, 16, 67, -56, 44, 18, 145, 41, 119, 12, -12, 17, -10, 42, 92, 5, 67, 0, 21, 76,
        -16, 31, 27, 35, 73, 9, -16, 50, 19, -21, -5, 51, 47),
}
TO_PLAN = {
    1: (22, 220, -93, -14, 133, -22, -30, 46, 66, -9, 43, 18, 37, -30, -4, -3, 59, 19, 62, 2, 1,
        180, -7, -48, -1, -11, 35, -12, 8, 93, 15, 81, 12, -43, -49),
    2: (24, 168, -74, -52, 129, -13, -9, 22, 127, -12, 29, 14, 70, 32, -26, -15, 19, 18, -2, 2, 1,
        161, 56, -37, -26, -14, 51, -11, 48, 67, -17, 68, 15, -17, 6),
    4: (8, 195, -71, -48, 162, 11, -6, -21, 128, 6, 45, 23, 80, 27, -2, 30, 82, 26, 9, 1, 2, 138,
        61, -11, 24, 5, 60, 8, 38, 80, 66, 54, -1, 7, 23),
}
# fmt: on

# Of the coach's `signs`. `benchmarks/spider.py --fit` fits them again after TO_PLAN has changed.
CHANCE = {
    1: (1.11, 0.83, -1.42, 1.33, 5.25),
    2: (1.1, 0.47, -0.9, 0.6, 4.44),
    4: (1.43, 0.06, -2.38, 1.79, 7.4),
}
