"""Tunes the rollout policy's weights for one kind of game, by CMA-ES on playouts from the deal.

It prints an entry for `service/games/klondike/rollout_weights.py`.
"""

import statistics
import textwrap

import click

from benchmarks.evolution import evolve
from service.games import new_game
from service.games.klondike.kernel.playouts import PACK, STAY
from service.games.klondike.rollout_weights import WEIGHTS
from service.games.klondike.solver import SOLVER, describe

OPTIONS = {"unlimited": {}, "limited": {"passes": 3}, "vegas": {"scoring": "vegas"}}
POPULATION = 32
SHUFFLES = 10  # Of each deal's unseen cards.


def openings(options, name, deals):
    for number in range(deals):
        position = new_game("klondike", seed=f"{name} {number}", options=options).position
        yield describe(position)


def mean_payoff(weights, deals, is_for_money):
    """Cards brought home when playing for money, or else the share won."""
    weights, results = [round(weight) for weight in weights], []
    for seed, cards in enumerate(deals):
        state = SOLVER.state(cards)
        sampler = SOLVER.kernel.Playouts(state, [], False, seed << 16, weights)
        results += sampler.payoffs(STAY, 0, SHUFFLES)
    return statistics.fmean(results) if is_for_money else results.count(PACK) / len(results)


@click.command(help=__doc__)
@click.option("--draw", default=3, type=click.Choice((3, 1)))
@click.option("--kind", default="unlimited", type=click.Choice(OPTIONS))
@click.option("--generations", default=150, type=click.IntRange(1))
@click.option("--deals", default=150, type=click.IntRange(1), help="In each generation.")
@click.option("--spread", default=25.0, help="The first standard deviation of each weight.")
@click.option("--from-zero", is_flag=True, help="Start from zeros, not the weights in use.")
def main(draw, kind, generations, deals, spread, from_zero):
    options, is_for_money = {"draw": draw, **OPTIONS[kind]}, kind == "vegas"
    in_use = WEIGHTS[draw, kind]
    tuned = evolve(
        [0] * len(in_use) if from_zero else in_use,
        spread,
        {"popsize": POPULATION, "CMA_diagonal": True},
        # Fresh deals each time, so that none is learnt by heart; the same for every candidate.
        batches=(list(openings(options, f"tune {n}", deals)) for n in range(generations)),
        cost=lambda batch, weights: -mean_payoff(weights, batch, is_for_money),
        averaged=1 / 2,
    )
    held_out = list(openings(options, "held out", 4000))
    for name, weights in (("In use", in_use), ("Tuned", tuned)):
        print(f"{name}: {mean_payoff(weights, held_out, is_for_money):.4f}")
    numbers = textwrap.indent(textwrap.fill(f"{str(tuned)[1:-1]},", 92), " " * 8)
    print(f'    ({draw}, "{kind}"): [\n{numbers}\n    ],')


if __name__ == "__main__":
    main()
