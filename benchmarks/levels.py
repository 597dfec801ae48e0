"""Times the making of a pack, and has players who share no code with its rating try each fifth."""

import statistics
from random import Random

import click

from benchmarks.report import cpu_timed, print_machine, print_table
from service.engine.game import Game
from service.games import find_variant
from service.hints.levels import USUAL_GAMES, make_level
from tests.support.greedy import play_greedily
from tests.support.players import WINS, casual, played_out


def casual_meets(deal, seed):
    return played_out(Game(deal), casual, Random(seed)).status == "won"


def greedy_meets(deal, seed):
    if deal.variant.id in ("pyramid", "tripeaks"):
        return WINS[deal.variant.id](deal.after())
    return play_greedily(deal.after(), seed).is_won()


def row(title, levels, games):
    shares = (
        statistics.fmean(meets(level.deal, seed) for level in levels for seed in range(games))
        for meets in (casual_meets, greedy_meets)
    )
    par = statistics.median(len(level.solution) for level in levels)
    return title, *(f"{share:.0%}" for share in shares), f"{par:g}"


@click.command(help=__doc__)
@click.option("--variant", "names", multiple=True, default=USUAL_GAMES)
@click.option("--count", default=100, type=click.IntRange(5))
@click.option("--seed", default="benchmark")
@click.option("--games", default=5, help="For each player at each level.")
def main(names, count, seed, games):
    print_machine()
    variants = list(map(find_variant, names))
    levels, seconds = cpu_timed(
        lambda: [make_level(variants, count, seed, i) for i in range(count)]
    )
    print(f"{count} levels took {seconds:.1f} s of CPU.")
    fifths = (levels[count * at // 5 : count * (at + 1) // 5] for at in range(5))
    rows = (row(number, fifth, games) for number, fifth in enumerate(fifths, 1))
    print_table(("Fifth", "Met by the casual player", "By the greedy one", "Median par"), rows)


if __name__ == "__main__":
    main()
