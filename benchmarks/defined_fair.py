"""Plays the defined games that hide cards by fair hints, and greedily on the same deals."""

import statistics
from types import SimpleNamespace

import click

from benchmarks.fair import calibration_rows, fitted_line
from benchmarks.report import cpu_timed, percentile, print_machine, print_table
from service.engine.sampling import log_odds
from service.games import VARIANTS, new_game
from service.games.defined import shipped
from service.games.defined.coach import DefinedCoach
from service.games.defined.planning import Planning, win_chance
from tests.support.greedy import play_greedily

HIDING = [variant.id for variant in shipped() if variant.hides_cards]


def follow(variant, seed, care):
    """Plan by plan, which spares the replay that each hint needs. Every eighth has its chance."""
    position, estimates, plans = new_game(variant, seed=seed).position, [], 0
    while not position.table.is_won():
        planning = Planning(DefinedCoach.solver, position.table)
        if not (plan := planning.plan(care)).moves:
            break
        if plan.verdict == "unknown" and plans % 8 == 3:
            share = planning.share_won(plan, care)
            estimates.append((variant, share, win_chance(share)))
        position.play_all(plan.moves)
        plans += 1
    return SimpleNamespace(won=position.table.is_won(), estimates=estimates)


def hint_times(variant, seed):
    """In milliseconds, by a worker that remembers no plan, for a player with plans of their own."""
    game, times = new_game(variant, seed=seed), []
    while not game.is_over and (line := VARIANTS[variant].coach.rule_of_thumb(game.tables())[1]):
        for move in line:
            if len(game.history.moves) % 10 == 0:
                times.append(1000 * cpu_timed(DefinedCoach().advise_fairly, game.tables())[1])
            game.move(move)
    return times


def rows(variants, seeds, care, outcomes):
    for variant in variants:
        outcomes += (played := [follow(variant, seed, care) for seed in seeds])
        greedy = [play_greedily(new_game(variant, seed=seed).position).is_won() for seed in seeds]
        shares = [each.won for each in played], greedy
        yield VARIANTS[variant].name, *(f"{statistics.fmean(each):.0%}" for each in shares)


@click.command(help=__doc__)
@click.option("--deals", default=100, help="Of each game.")
@click.option("--variant", "variants", multiple=True, default=HIDING, help="Any game of columns.")
@click.option("--care", default=1.0, help="The share of a hint's budget to use.")
@click.option("--fit", is_flag=True, help="Fit the correction to win_chance, on other seeds.")
@click.option("--times", is_flag=True, help="Time whole hints instead.")
def main(deals, variants, care, fit, times):
    print_machine()
    seeds, outcomes = [f"{'fit' if fit else 'fair'} {number}" for number in range(deals)], []
    if times:
        taken = [ms for variant in variants for seed in seeds for ms in hint_times(variant, seed)]
        print(f"{len(taken)} hints: mean {statistics.fmean(taken):.0f} ms,", end=" ")
        print(f"p99 {percentile(taken, 99):.0f} ms, longest {max(taken):.0f} ms")
        return
    print_table(("Game", "Fair hints", "Greedy"), rows(variants, seeds, care, outcomes))
    print_table(("`win_chance`", "Plans", "Mean given", "Share won"), calibration_rows(outcomes))
    if fit:
        print(
            fitted_line([(log_odds(e[1]), each.won) for each in outcomes for e in each.estimates])
        )


if __name__ == "__main__":
    main()
