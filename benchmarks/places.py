"""Measures Pyramid and TriPeaks on 1,000 published decks: the solvers, and fair hints with no undo.

Times are CPU times. A fair hint follows its own advice for a few moves, so each is asked once and
its whole line is played.
"""

import statistics
import time

import click

from benchmarks.fair import fitted_line
from benchmarks.report import cpu_timed, percentile, print_machine, print_table, share_with_interval
from service.engine.judge import is_open
from service.engine.sampling import log_odds
from service.engine.solver import never
from service.games import VARIANTS, new_game
from service.native.outcomes import FOUND
from service.native.runtime import NO_LIMIT
from tests.support.places import KNOWN, published_steps
from tests.support.players import taker_wins
from tests.support.reference import rows

EXHAUSTIVE_WIDTH = 40_000


def within_a_second(variant, position):
    deadline = time.process_time() + 1
    return variant.solver.decide(position, lambda: time.process_time() > deadline)


def widest_score(solver, position):
    end, beam = position.copy(), solver.beam(position, EXHAUSTIVE_WIDTH)
    assert beam.run(NO_LIMIT) == FOUND
    end.play_all(solver.real_moves(position, beam.line()))
    return end.table.score


def solver_figures(variant, decks):
    times, verdicts, ratios, scores = [], [], [], []
    for row in decks:
        position = new_game(variant.id, deck=row["deck"].split()).position
        decision, seconds = cpu_timed(within_a_second, variant, position)
        times.append(seconds)
        verdicts.append((decision.verdict, bool(row[KNOWN[variant.id]])))
        if decision.verdict == "winnable":
            end = position.copy()
            steps = published_steps(end, decision.find_moves())
            if end.table.score is None:
                ratios.append(steps / row["pyramid_steps"])
            elif len(scores) < 40:
                scores.append(end.table.score / widest_score(variant.solver, position))
    decided = [
        (verdict == "winnable", known) for verdict, known in verdicts if verdict != "unknown"
    ]
    yield "Decided within 1 s", f"{len(decided)} of {len(decks)}"
    yield "Decided wrongly", sum(ours != known for ours, known in decided)
    yield (
        "Time to a verdict",
        f"{1000 * statistics.mean(times):.1f} ms, worst {1000 * max(times):.0f}",
    )
    if ratios:
        yield "Moves ÷ the shortest", f"{statistics.mean(ratios):.3f}, worst {max(ratios):.2f}"
    if scores:
        title = f"Score ÷ a beam of {EXHAUSTIVE_WIDTH:,}, on {len(scores)} decks"
        yield title, f"{statistics.mean(scores):.3f}, worst {min(scores):.2f}"


def follow(variant, position):
    """Whether fair hints win, each `win_chance` that was an estimate, and each hint's time."""
    chances, times = [], []
    while not position.table.is_won():
        (hint, line), seconds = cpu_timed(variant.coach.fair_line, position.table, never)
        times.append(seconds)
        if hint.verdict == "unwinnable" or not line:
            break
        chances += [hint.win_chance] * (hint.verdict == "unknown" and hint.win_chance is not None)
        position.play_all(line)
    return position.table.is_won(), chances, times


def fair_figures(variant, decks):
    positions = [new_game(variant.id, deck=row["deck"].split()).position for row in decks]
    greedy = sum(taker_wins(position.copy()) for position in positions)
    games = [follow(variant, position) for position in positions]
    won, ceiling = sum(game[0] for game in games), sum(bool(r[KNOWN[variant.id]]) for r in decks)
    for title, wins in (("by fair hints", won), ("greedily", greedy), ("at best", ceiling)):
        yield f"Won {title}, of {len(decks)}", share_with_interval(wins, len(decks))
    times = [1000 * seconds for *_, each in games for seconds in each]
    yield "A fair hint", f"{statistics.median(times):.0f} ms, p99 {percentile(times, 99):.0f}"
    for low in range(0, 100, 20):
        found = [(c, w) for w, chances, _ in games for c in chances if low <= 100 * c < low + 20]
        if found:
            given, share = map(statistics.mean, zip(*found, strict=True))
            yield f"`win_chance` from {low}%", f"{given:.0%} given, {share:.0%} won"


def fit(variant, deals):
    """The coach's `slope_and_offset`, from seeds that no benchmark reports."""
    points = []
    for number in range(deals):
        position, shares = new_game(variant.id, seed=f"fit {number}").position, []
        table = position.table
        while table.legal_moves() and not is_open(table):
            if variant.solver.sampler(position).is_hopeless():
                break
            (move,), share = variant.coach.choose(table)
            shares.append(share)
            position.play(move)
        won = variant.solver.decide(position, never).verdict == "winnable"
        points += [(log_odds(share), won) for share in shares]
    return fitted_line(points)


@click.command(help=__doc__)
@click.option("--variant", "names", multiple=True, default=list(KNOWN), type=click.Choice(KNOWN))
@click.option("--decks", default=1000, help="For the solver; 0 for none.")
@click.option("--fair", default=1000, help="Decks to play by fair hints; 0 for none.")
@click.option(
    "--fit", "fit_deals", default=0, help="Only fit the coach's figures, on so many deals."
)
def main(names, decks, fair, fit_deals):
    print_machine()
    published = rows("pyramid-tripeaks")
    for variant in map(VARIANTS.get, names):
        print("Compiled:", variant.solver.is_compiled)
        if fit_deals:
            print_table((f"{variant.name}: `slope_and_offset`",), [[fit(variant, fit_deals)]])
            continue
        for figures, size in ((solver_figures, decks), (fair_figures, fair)):
            if size:
                print_table((variant.name, ""), figures(variant, published[:size]))


if __name__ == "__main__":
    main()
