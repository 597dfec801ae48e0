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
_WIN = (6, 120, -40, -8, 100, 10, 50, 20, 55, 5, 120, 10, 20, 10, 0, 0, 30, 0, 10, 0, 14, 60,
        30, 15, 5, 0, 50, 20, 4, 6, 30, 10, 0, 0, 32)
_PLAN = (6, 130, -60, -12, 90, 20, 0, 0, 50, 10, 110, 20, 20, 15, 4, -10, 20, -4, 20, 1, 2, 100,
         50, 25, 10, 5, 40, 0, 8, 6, 50, 20, 0, 64, 0)
TO_WIN = {1: _WIN, 2: _WIN, 4: _WIN}
TO_PLAN = {1: _PLAN, 2: _PLAN, 4: _PLAN}
# fmt: on

# Of the coach's `signs`. `benchmarks/spider.py --fit` fits them again after TO_PLAN has changed.
CHANCE = {1: (1, 0, 0, 0, 3), 2: (1, 0, 0, 0, 3), 4: (1, 0, 0, 0, 3)}
