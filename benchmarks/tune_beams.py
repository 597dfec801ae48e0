"""Tunes the weights of a model's estimate, by CMA-ES. It needs: pip install '.[benchmarks]'.

Each generation has deals of its own, on seeds that no benchmark reports. Copy the result into the
game only if it scores lower on the held-out deals.
"""

import statistics
from dataclasses import fields
from itertools import cycle, islice

import click

from benchmarks.evolution import evolve
from benchmarks.report import print_table
from service.engine.solver import never
from service.games import VARIANTS, new_game
from service.games.defined import DefinedVariant, shipped
from service.games.defined.weights import WEIGHTS as DEFINED_WEIGHTS
from service.games.defined.weights import kind_of
from service.games.freecell.solver import QUICK, SHORT
from service.games.klondike.weights import LIMITED_WEIGHTS, WEIGHTS
from service.games.pyramid.solver import WEIGHTS as PYRAMID_WEIGHTS
from service.games.sleeping_jacks.solver import WEIGHTS as JACKS_WEIGHTS
from service.games.spider.kernel.columns import Weights
from service.games.spider.plans import Effort, outlook
from service.games.spider.weights import TO_PLAN, TO_WIN
from service.games.tripeaks.solver import ESTIMATE, RUN
from service.native.outcomes import FOUND
from service.native.players import STAY, WIN
from service.native.runtime import NO_LIMIT


class Short:
    """Scores weights by the moves in a narrow beam's win. A failure counts as `no_win` moves."""

    strategy = ()  # Further settings for CMA-ES.
    wide = 150  # The second width at which the result is checked.

    def __init__(self, variant, weights, no_win, *options):
        self.variant, self.weights, self.no_win = variant, weights, no_win
        self.options, self.solver = options or [{}], VARIANTS[variant].solver

    def deals(self, name):
        """Those that are soon won, with each set of options in turn."""
        for number, options in enumerate(cycle(self.options)):
            position = new_game(self.variant, seed=f"{name} {number}", options=options).position
            if self.solver.search(position, never, attempts=2)[0] == "winnable":
                yield position

    def cost(self, position, width, weights):
        beam = self.solver.kernel.Beam(self.solver.model(position, weights), width, [])
        return min(beam.length(), self.no_win) if beam.run(NO_LIMIT) == FOUND else self.no_win


class Quick(Short):
    """Scores weights by the positions that a best-first search takes to win."""

    def cost(self, position, width, weights):
        search = self.solver.kernel.BestFirst(self.solver.model(position, weights), self.no_win)
        search.run(NO_LIMIT)
        return search.positions()


class Scoring(Short):
    """Scores TriPeaks' estimate by the points of a narrow beam's win."""

    def cost(self, position, width, weights):
        beam = self.solver.kernel.Beam(self.solver.model(position, (*weights, *RUN)), width, [])
        if beam.run(NO_LIMIT) != FOUND:
            return self.no_win
        end = position.copy()
        end.play_all(self.solver.real_moves(position, beam.line()))
        return -end.table.score


class Played(Short):
    """Scores TriPeaks' worth of a run by the percentage of playouts lost, on fresh layouts."""

    def cost(self, position, width, weights):
        model = self.solver.model(position, (*ESTIMATE, *weights))
        payoffs = self.solver.player(model, list(range(52))).payoffs(STAY, 0, 100)
        return 100 - payoffs.count(WIN)


def spider_strategy(**spreads):
    """Settings for CMA-ES, with a smaller spread for the weights that are named."""
    spreads |= {"long_run": 0.3, "space_per_row": 0.3}
    return {"popsize": 24, "CMA_stds": [spreads.get(field.name, 1) for field in fields(Weights)]}


class Stretches(Short):
    """As Short, for Spider, whose beam does not count real moves. No deal is passed over."""

    # Results are noisy, and the weights of a move and of a run's length are small.
    strategy = spider_strategy(move_before_progress=0.1, move=0.2, row_fits=0.5)
    wide = 40

    def deals(self, name):
        for number, options in enumerate(cycle(self.options)):
            yield new_game(self.variant, seed=f"{name} {number}", options=options).position

    def cost(self, position, width, weights):
        beam = self.solver.kernel.Beam(self.solver.model(position, weights, width), width, [])
        if beam.run(NO_LIMIT) != FOUND:
            return self.no_win
        return len(self.solver.real_moves(position, beam.line()))


class Planned(Stretches):
    """Scores Spider's plans by fair play: a loss costs `no_win`, and the work that is left."""

    # The weights of a move stay as they are, or else hints would learn to shuffle for nothing.
    strategy = spider_strategy(move_before_progress=0.001, move=0.001)

    def cost(self, position, width, weights):
        position, coach = position.copy(), VARIANTS[self.variant].coach
        table = position.table
        while not table.is_won():
            if not (line := outlook(self.solver, table, Effort(width), weights).line):
                return self.no_win + coach.work_left(table)
            position.play_all(line)
        return 0


class Defined(Short):
    """Scores one kind's weights on its shipped games. A failure costs more the sooner it comes."""

    wide = 40

    def __init__(self, kind):
        self.weights, self.solver = DEFINED_WEIGHTS[kind], DefinedVariant.solver
        self.variants = [each.id for each in shipped() if kind_of(each.definition) == kind]

    def deals(self, name):
        for number, variant in enumerate(cycle(self.variants)):
            position = new_game(variant, seed=f"{name} {number}").position
            if self.solver.search(position, never, attempts=1)[0] != "unwinnable":
                yield position

    def cost(self, position, width, weights):
        cards, model = len(position.table.pack), self.solver.model(position, weights)
        beam = self.solver.kernel.Beam(model, width, [])
        if beam.run(NO_LIMIT) == FOUND:
            return 40 * len(beam.line()) / cards
        return 100 + 50 * (104 - beam.gain()) / cards


GAMES = {
    **{f"defined-{kind}": Defined(kind) for kind in DEFINED_WEIGHTS},
    "draw-1": Short("klondike", WEIGHTS[1], 170, {"draw": 1}),
    "draw-3": Short("klondike", WEIGHTS[3], 170),
    "draw-1-limited": Short("klondike", LIMITED_WEIGHTS[1], 170, {"draw": 1, "passes": 1}),
    "draw-3-limited": Short("klondike", LIMITED_WEIGHTS[3], 170, {"passes": 3}),
    "sleeping-jacks": Short("sleeping-jacks", JACKS_WEIGHTS, 70, {}, {"hard": True}),
    "freecell-short": Short("freecell", SHORT, 55),
    "freecell-quick": Quick("freecell", QUICK, 1000),
    "pyramid": Short("pyramid", PYRAMID_WEIGHTS, 70),
    "tripeaks-score": Scoring("tripeaks", ESTIMATE, -100),
    "tripeaks-run": Played("tripeaks", RUN, None),
    **{f"spider-{n}": Stretches("spider", TO_WIN[n], 140 + 30 * n, {"suits": n}) for n in TO_WIN},
    **{f"spider-fair-{n}": Planned("spider", TO_PLAN[n], 40, {"suits": n}) for n in TO_PLAN},
}


def score(game, deals, width, weights):
    whole = [round(weight) for weight in weights]
    return statistics.fmean(game.cost(deal, width, whole) for deal in deals)


@click.command(help=__doc__)
@click.argument("name", type=click.Choice(GAMES))
@click.option("--generations", default=60)
@click.option("--deals", default=60, help="Deals in each generation.")
@click.option("--width", default=20, help="A narrow beam is quick, and shows up poor weights.")
@click.option("--spread", default=12.0, help="The first generation's standard deviation.")
@click.option("--held-out", default=300, help="Deals on which old and new weights are compared.")
def main(name, generations, deals, width, spread, held_out):
    game = GAMES[name]
    supply = game.deals("tune")
    tuned = evolve(
        game.weights,
        spread,
        dict(game.strategy),
        batches=(list(islice(supply, deals)) for _ in range(generations)),
        cost=lambda batch, weights: score(game, batch, width, weights),
        averaged=1 / 4,
    )

    batch, widths = list(islice(game.deals("held out"), held_out)), (width, game.wide)
    print_table(
        ("Weights", *(f"Mean cost at width {each}" for each in widths)),
        (
            (weights, *(f"{score(game, batch, each, weights):.2f}" for each in widths))
            for weights in (game.weights, tuned)
        ),
    )


if __name__ == "__main__":
    main()
