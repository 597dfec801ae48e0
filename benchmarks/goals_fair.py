"""Follows fair hints to goals, beside the game's own fair hints, and checks their `win_chance`."""

import statistics
from types import SimpleNamespace

import click

from benchmarks.fair import calibration_rows, print_fit
from benchmarks.goals import random_deal, with_limit
from benchmarks.report import cpu_timed, percentile, print_machine, print_table
from service.engine.solver import never

GAMES = "Klondike", "Spider", "Pyramid", "TriPeaks", "Defined games"


def deals(game, first, count):
    """Goals that can be met, every other one within a quarter more moves than the solver's."""
    for seed in range(first, first + count):
        deal = random_deal(game, seed)
        line = deal.solver.search(deal.after(), never, 2)[1]
        if line and deal.variant.hides_cards:
            line = deal.solver.shortened(deal.after(), line, lambda: True)
            yield with_limit(deal, line, 1.25) if seed % 2 else deal


def follow(deal, seconds):
    """Plan by plan, which spares the replay that each hint needs. Every sixth has its chance."""
    position, coach, estimates = deal.after(), deal.coach, []
    table = position.table
    for number in range(1000):
        plan, spent = cpu_timed(coach.new_plan, table, 1)
        seconds.append(spent)
        if not plan.moves or plan.verdict == "unwinnable":
            break
        if not number % 6 and plan.verdict == "unknown":
            share = coach.share_met(table, plan, 1)
            estimates.append(
                (coach.has_moves_to_spare(table), share, coach.corrected(table, share))
            )
        position.play_all(plan.moves)
    return SimpleNamespace(won=table.is_won(), estimates=estimates)


def follow_own(deal):
    position = deal.after()
    for _ in range(300):
        line = deal.variant.coach.fair_line(position.table.plain(), never)[1]
        unseen = dict(position.table.unseen)
        for move in line:
            position.play_all([move])
            if not position.table.legal_moves() or position.table.unseen != unseen:
                break
        if not (line and position.table.legal_moves()):
            break
    return position.table.is_won()


def rows(first, goals, compares, outcomes):
    for game in GAMES:
        seconds, dealt = [], list(deals(game, first, goals))
        outcomes += (followed := [follow(deal, seconds) for deal in dealt])
        met = sum(outcome.won for outcome in followed)
        by_own = sum(map(follow_own, dealt)) if compares else ""
        times = (f"{1000 * t:.0f}" for t in (statistics.fmean(seconds), percentile(seconds, 99)))
        yield game, len(dealt), met, by_own, *times


@click.command(help=__doc__)
@click.option("--goals", default=40, type=click.IntRange(8), help="To try, for each row.")
@click.option("--fit", is_flag=True, help="Print the CORRECTIONS, from other seeds.")
def main(goals, fit):
    print_machine()
    outcomes, header = [], ("Game", "Goals", "Met", "By its own", "A plan, mean ms", "p99 ms")
    print_table(header, rows(5000 if fit else 1000, goals, not fit, outcomes))
    if fit:
        print_fit(outcomes)
    print_table(("Told", "Estimates", "Mean told", "Met"), calibration_rows(outcomes))


if __name__ == "__main__":
    main()
