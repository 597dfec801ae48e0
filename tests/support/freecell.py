"""FreeCell, to show that a new game needs no change to shared code. It is not shipped.

`python -m tests.support.freecell` is the `solitaire` command with it registered.
"""

import sys
from pathlib import Path

from service.engine.cards import FULL_PACK, RANK, SUIT_NAMES, is_red
from service.engine.errors import IllegalMove
from service.engine.messages import Catalog
from service.engine.moves import Move, Pile, PlayedMove, Slot
from service.engine.options import Option
from service.engine.rules import Position, Table, Variant
from service.games import VARIANTS

COMMAND = ("env", f"PYTHONPATH={Path(__file__).parents[2]}", sys.executable, "-m", __spec__.name)
CELLS = [f"cell{n}" for n in range(1, 5)]
COLUMNS = [f"column{n}" for n in range(1, 9)]
LAYOUT = (
    *(Slot(id, "cell", f"cell {n + 1}", 0, n) for n, id in enumerate(CELLS)),
    *(
        Slot(id, "foundation", f"{id} foundation", 0, n)
        for n, id in enumerate(SUIT_NAMES.values(), 4)
    ),
    *(Slot(id, "column", f"column {n + 1}", 1, n, "down") for n, id in enumerate(COLUMNS)),
)
KIND = {slot.id: slot.kind for slot in LAYOUT}
MESSAGES = Catalog(
    "freecell",
    {
        "wrong_pile": "No card can go that way.",
        "wrong_count": "That many cards cannot move from {pile}.",
        "does_not_fit": "The {card} does not fit on {pile}.",
    },
    LAYOUT,
)


def builds_on(card, parent):
    return RANK[card] + 1 == RANK[parent] and is_red(card) != is_red(parent)


class FreeCellTable(Table):
    def __init__(self, deck, scoring):
        self.cards = {pile: [] for pile in KIND}
        self.cards.update({column: list(deck[n::8]) for n, column in enumerate(COLUMNS)})
        self.score = 0 if scoring == "cards" else None

    def pile(self, pile_id):
        return Pile(pile_id, KIND[pile_id], 0, tuple(self.cards[pile_id]))

    def is_won(self):
        return not any(self.cards[pile] for pile in CELLS + COLUMNS)

    def complete(self, request):
        sizes = (move.size for move in self.legal_moves() if move[:2] == request[:2])
        return Move(*request[:2], next(sizes, 1) if request.size is None else request.size)

    def legal_moves(self):
        moves = []
        for source in CELLS + COLUMNS:
            for size in range(1, self.run_length(source) + 1):
                moves += [Move(source, target, size) for target in KIND]
        return [move for move in moves if not self.fault(*move)]

    def run_length(self, pile):
        cards = self.cards[pile]
        size = min(len(cards), 1)
        while size < len(cards) and builds_on(cards[-size], cards[-size - 1]):
            size += 1
        return size

    def fault(self, source, target, size):
        if source == target or KIND[source] == "foundation":
            return "wrong_pile"
        free = sum(not self.cards[cell] for cell in CELLS)
        empty = sum(not self.cards[column] for column in COLUMNS if column != target)
        most = (free + 1) * 2**empty if KIND[target] == "column" else 1
        if not 0 < size <= min(most, self.run_length(source)):
            return "wrong_count"
        card, landing = self.cards[source][-size], self.cards[target]
        if KIND[target] == "foundation":
            fits = (SUIT_NAMES[card[1]], RANK[card]) == (target, len(landing) + 1)
        else:
            fits = not landing or (KIND[target] == "column" and builds_on(card, landing[-1]))
        return None if fits else "does_not_fit"


class FreeCellPosition(Position):
    def __init__(self, table):
        self.table = table

    def play(self, move) -> PlayedMove:
        source, target, size = move
        cards = self.table.cards
        if fault := self.table.fault(*move):
            raise self.refusal(fault, move)
        moved = tuple(cards[source][-size:])
        cards[target] += moved
        del cards[source][-size:]
        if self.table.score is not None and KIND[target] == "foundation":
            self.table.score += 1
        return PlayedMove(move, moved)

    def refusal(self, fault, move) -> IllegalMove:
        if fault == "does_not_fit":
            card = self.table.cards[move.source][-move.size]
            return MESSAGES.refusal(fault, card=card, pile=move.target)
        return MESSAGES.refusal(fault, pile=move.source)


class FreeCell(Variant):
    id = "freecell"
    name = "FreeCell"
    rules = ("Build the foundations from Ace to King. A cell holds any one card.",)
    cards = FULL_PACK
    layout = LAYOUT
    messages = MESSAGES
    hides_cards = False
    # Klondike has an option of this name too.
    options = (Option("scoring", "What counts.", "off", ("off", "cards")),)

    def deal(self, deck, options):
        return FreeCellPosition(FreeCellTable(deck, options["scoring"]))


if __name__ == "__main__":
    VARIANTS["freecell"] = FreeCell()
    if sys.argv[1:] == ["spec"]:
        from service.spec.document import render

        print(render())
    else:
        from service.cli import main

        main()
