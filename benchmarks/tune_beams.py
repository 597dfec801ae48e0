"""Tunes a beam's weights for short wins, by CMA-ES. It needs: pip install '.[benchmarks]'.

Each generation has deals of its own, on seeds that no benchmark reports. Copy the result into the
game's `weights.py` only if it scores lower on the held-out deals.
"""

import statistics
from itertools import count, islice

import click
import cma

from benchmarks.report import print_table
from service.games import new_game
from service.games.klondike import solver as klondike
from service.games.klondike.weights import LIMITED_WEIGHTS, WEIGHTS
from service.games.sleeping_jacks import solver as jacks
from service.games.sleeping_jacks.layout import COLUMNS
from service.games.sleeping_jacks.weights import WEIGHTS as JACKS_WEIGHTS
from service.native.outcomes import FOUND
from service.native.runtime import NO_LIMIT


class Klondike:
    no_win = 170  # The moves that a failure counts as.

    def __init__(self, draw, passes):
        self.options = {"draw": draw, "passes": passes}
        self.weights = (LIMITED_WEIGHTS if passes else WEIGHTS)[draw]

    def deals(self, name):
        """Those that can be won."""
        for number in count():
            position = new_game("klondike", seed=f"{name} {number}", options=self.options).position
            cards = klondike.describe(position.table, position.hidden_cards())
            if klondike.KERNEL.Search(klondike.KERNEL.State(**cards)).run(50_000) == FOUND:
                yield cards

    def length(self, cards, width, weights):
        beam = klondike.KERNEL.Beam(klondike.KERNEL.State(**cards), width, weights, [])
        return min(beam.length(), self.no_win) if beam.run(NO_LIMIT) == FOUND else self.no_win


class SleepingJacks:
    no_win = 70
    weights = JACKS_WEIGHTS

    def deals(self, name):
        """Normal and hard by turns."""
        for number in count():
            cards = new_game("sleeping-jacks", seed=f"{name} {number}").table.cards
            yield [jacks.encode(cards[column]) for column in COLUMNS], 4, number % 2 == 1

    def length(self, deal, width, weights):
        beam = jacks.KERNEL.Search(*deal, width, False, weights)
        return len(beam.line()) if beam.run(NO_LIMIT) == FOUND else self.no_win


GAMES = {
    "draw-1": Klondike(1, None),
    "draw-3": Klondike(3, None),
    "draw-1-limited": Klondike(1, 1),
    "draw-3-limited": Klondike(3, 3),
    "sleeping-jacks": SleepingJacks(),
}


def score(game, deals, width, weights):
    whole = [round(weight) for weight in weights]
    return statistics.fmean(game.length(deal, width, whole) for deal in deals)


@click.command(help=__doc__)
@click.argument("name", type=click.Choice(GAMES))
@click.option("--generations", default=60)
@click.option("--deals", default=60, help="Deals in each generation.")
@click.option("--width", default=20, help="A narrow beam is quick, and shows up poor weights.")
@click.option("--spread", default=12.0, help="The first generation's standard deviation.")
@click.option("--held-out", default=300, help="Deals on which old and new weights are compared.")
def main(name, generations, deals, width, spread, held_out):
    game = GAMES[name]
    strategy = cma.CMAEvolutionStrategy(game.weights, spread, {"seed": 1, "verbose": -9})
    supply = game.deals("tune")
    for _ in range(generations):
        batch, candidates = list(islice(supply, deals)), strategy.ask()
        strategy.tell(candidates, [score(game, batch, width, each) for each in candidates])
    tuned = tuple(round(weight) for weight in strategy.result.xfavorite)

    batch, widths = list(islice(game.deals("held out"), held_out)), (width, 150)
    print_table(
        ("Weights", *(f"Mean moves at width {each}" for each in widths)),
        (
            (weights, *(f"{score(game, batch, each, weights):.2f}" for each in widths))
            for weights in (game.weights, tuned)
        ),
    )


if __name__ == "__main__":
    main()
