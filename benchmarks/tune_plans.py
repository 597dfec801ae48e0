"""Tunes the weights for fair hints in one kind of defined game, on playouts from the deal.

It prints an entry for `service/games/defined/fair_weights.py`.
"""

import statistics
from itertools import cycle, islice
from random import Random

import click

from benchmarks.evolution import evolve
from service.games import new_game
from service.games.defined import DefinedVariant, shipped
from service.games.defined.fair_weights import FAIR_WEIGHTS, fair_kind
from service.games.defined.planning import WIN, Planning

POSITIONS = 5000  # For the playouts of each deal.


def openings(kind, name):
    games = [each for each in shipped() if each.hides_cards and fair_kind(each.definition) == kind]
    for number, variant in enumerate(cycle(games)):
        options = {each.name: Random(number).choice(each.values) for each in variant.options}
        yield new_game(variant, seed=f"{name} {number}", options=options).table


def payoffs(table, weights):
    whole = [round(weight) for weight in weights]
    playouts, results = Planning(DefinedVariant.solver, table, whole).playouts([[]]), []
    while playouts.work_done() < POSITIONS and len(results) < 30:
        results += playouts.payoffs(0, len(results), 1)
    return results


def mean_of(measure, tables, weights):
    return statistics.fmean(statistics.fmean(map(measure, payoffs(t, weights))) for t in tables)


@click.command(help=__doc__)
@click.argument("kind", type=click.Choice(FAIR_WEIGHTS))
@click.option("--generations", default=60)
@click.option("--deals", default=12, help="In each generation.")
@click.option("--spread", default=18.0, help="The first standard deviation of each weight.")
def main(kind, generations, deals, spread):
    supply = openings(kind, "tune")
    tuned = evolve(
        FAIR_WEIGHTS[kind],
        spread,
        {"popsize": 14, "CMA_diagonal": True},
        batches=(list(islice(supply, deals)) for _ in range(generations)),
        cost=lambda batch, weights: -mean_of(float, batch, weights),
        averaged=1 / 4,
    )
    held_out = list(islice(openings(kind, "held out"), 200))
    for name, weights in (("In use", FAIR_WEIGHTS[kind]), ("Tuned", tuned)):
        print(f"{name}: {mean_of(WIN.__eq__, held_out, weights):.1%} of playouts won")
    print(f'    "{kind}": {tuned},')


if __name__ == "__main__":
    main()
