"""Measures the solvers and the perfect hint, on one core."""

import heapq
import statistics
import time

import click

from benchmarks.databases import migrated_app, scratch
from benchmarks.peer import peer_verdict
from benchmarks.report import (
    peak_megabytes,
    percentile,
    print_machine,
    print_table,
    share_with_interval,
    timed,
)
from service.engine.piles import FOUNDATIONS
from service.engine.solver import UNKNOWN, Solution
from service.games import VARIANTS, new_game
from service.games.klondike.layout import COLUMNS
from service.games.klondike.solver import SOLVER
from service.hints.analysis import Budget, decide, solve
from service.native.outcomes import FOUND
from service.native.runtime import NO_LIMIT
from tests.support.reference import rows

SECONDS = 1.0
VERY_WIDE = 8000
PLAIN_WIDTH = 60
PUBLISHED_SHARE = "81.9%"


def within_budget(deal):
    """Only the verdict is timed: shortening its line may use all that is left of the budget."""
    decision, seconds = timed(decide, deal, [], Budget(SECONDS))
    return Solution(decision.verdict, decision.find_moves()) if seconds <= SECONDS else UNKNOWN


def tally(verdicts, reference):
    decided = [(v, row) for v, row in zip(verdicts, reference, strict=True) if v != "unknown"]
    wrong = sum((verdict == "winnable") != row["winnable"] for verdict, row in decided)
    return (
        f"{len(decided)} of {len(reference)}",
        wrong,
        share_with_interval(verdicts.count("winnable"), len(reference)),
    )


def mean_and_worst(lengths):
    """Of pairs: the length of our win, and of another."""
    ratios = [ours / theirs for ours, theirs in lengths]
    return f"{statistics.fmean(ratios):.3f}, at worst {max(ratios):.2f}"


def length_ratio(solutions, reference):
    known = [(s, row) for s, row in zip(solutions, reference, strict=True) if "known_moves" in row]
    return mean_and_worst([(len(s.moves), r["known_moves"]) for s, r in known if s.moves])


def klondike_deals(draw, count):
    reference = rows(f"klondike-draw{draw}")[:count]
    return reference, [
        new_game("klondike", seed=r["seed"], options={"draw": draw}).deal for r in reference
    ]


def klondike_rows(count):
    for draw in (3, 1):
        reference, deals = klondike_deals(draw, count)
        solutions = list(map(within_budget, deals))
        ratio = length_ratio(solutions, reference) if draw == 3 else ""
        yield f"Draw {draw}", *tally([s.verdict for s in solutions], reference), ratio
    tricky = rows("klondike-tricky")
    deals = [
        new_game("klondike", deck=r["deck"].split(), options=r["options"]).deal for r in tricky
    ]
    yield (
        "Tricky deals",
        *tally([within_budget(deal).verdict for deal in deals], tricky)[:2],
        "",
        "",
    )


def verdict_rows(count):
    deals = klondike_deals(3, count)[1]
    times = [
        [timed(search, deal, [], Budget(SECONDS))[1] for search in (decide, solve)]
        for deal in deals
    ]
    alone, whole = (1000 * statistics.median(each) for each in zip(*times, strict=True))
    yield f"{alone:.2f} ms", f"{whole:.1f} ms", f"{alone / whole:.3f}"


def line_rows(count):
    """Our hints' wins and pars on fresh deals, beside the best of those and a very wide beam's."""
    for draw in (3, 1):
        lengths, pars, times = [], [], []
        for number in range(count):
            game = new_game("klondike", seed=f"line {number}", options={"draw": draw})
            position, start = game.position, time.process_time()
            moves = VARIANTS["klondike"].solver.solve(position, cpu_budget()).moves
            if moves:
                times.append(1000 * (time.process_time() - start))
                par = SOLVER.shortest(position, moves, cpu_budget())
                beam = SOLVER.beam(position, VERY_WIDE)
                wide = (
                    SOLVER.real_moves(position, beam.line())
                    if beam.run(NO_LIMIT) == FOUND
                    else moves
                )
                lengths.append((len(moves), best := min(len(par), len(wide))))
                pars.append((len(par), best))
        spread = f"{statistics.median(times):.0f} ms, {percentile(times, 95):.0f} ms"
        yield f"Draw {draw}", len(lengths), mean_and_worst(lengths), mean_and_worst(pars), spread


def cpu_budget():
    deadline = time.process_time() + SECONDS
    return lambda: time.process_time() > deadline


def plain_beam_home(start):
    """The most cards home in a beam over legal moves that counts cards home and cards set free."""

    def promise(position):
        table = position.table
        buried = sum(table.unseen[name] for name in COLUMNS) + len(table.cards["waste"])
        return table.founded - buried - table.stock_size

    layer, seen, most = [start], set(), 0
    while layer and most < 52:
        following = []
        for position in layer:
            for move in position.table.legal_moves():
                if move.source in FOUNDATIONS:
                    continue
                (after := position.copy()).play(move)
                cards = after.table.cards
                columns = frozenset(tuple(cards[name]) for name in COLUMNS)
                if (key := (columns, after.table.stock_size, *cards["waste"])) not in seen:
                    seen.add(key)
                    following.append(after)
        layer = heapq.nlargest(PLAIN_WIDTH, following, key=promise)
        most = max([most, *(position.table.founded for position in layer)])
    return most


def vegas_rows(count):
    """One pass. Each way of playing takes a win where the solver has one, except the plain beam."""
    variant = VARIANTS["klondike"]
    for draw in (1, 3):
        homes, options = [], {"scoring": "vegas", "draw": draw, "passes": 1}
        for number in range(count):
            start = new_game("klondike", seed=f"vegas {number}", options=options).position
            ours, advised, time_is_up = start.copy(), start.copy(), cpu_budget()
            win = variant.solver.solve(start, time_is_up).moves
            ours.play_all(win or variant.solver.best_line(start, time_is_up))
            advised.play_all(win)
            while move := variant.coach.advise([advised.table]).move:
                advised.play(move)
            homes.append((ours.table.founded, advised.table.founded, plain_beam_home(start)))
        means = [statistics.fmean(each) for each in zip(*homes, strict=True)]
        yield f"Draw {draw}", *(f"{5 * m - 52:.1f} ({m / means[2]:.2f})" for m in means)


def peer_rows(count):
    for draw in (3, 1):
        reference, deals = klondike_deals(draw, count)
        yield f"Draw {draw}", *tally([peer_verdict(deal, SECONDS) for deal in deals], reference)


def jacks_rows(count):
    for hard in (False, True):
        deals = [
            new_game("sleeping-jacks", seed=s, options={"hard": hard}).deal
            for s in range(1, count + 1)
        ]
        solutions = list(map(within_budget, deals))
        reference = [row for row in rows("sleeping-jacks") if row["hard"] == hard][:count]
        won = sum(solution.verdict == "winnable" for solution in solutions)
        yield (
            "Hard" if hard else "Normal",
            f"{won} of {count}",
            length_ratio(solutions[: len(reference)], reference),
        )


def hint_rows(count):
    """Whole requests through Flask, with SQLite, on the first 30 moves of each game."""
    with scratch("sqlite") as (_, url):
        client = migrated_app(url).test_client()
        client.environ_base["HTTP_AUTHORIZATION"] = (
            f"Bearer {client.post('/v2/players').json['token']}"
        )
        for variant, options in (
            ("klondike", {"draw": 3}),
            ("klondike", {"draw": 1}),
            ("sleeping-jacks", {}),
        ):
            first, later, reads = [], [], []
            for seed in range(1, count + 1):
                path = client.post(
                    "/v2/games", json={"variant": variant, "options": options, "seed": seed}
                ).location
                hint, seconds = timed(client.get, f"{path}/hint")
                first.append(seconds)
                for _ in range(30 if hint.json["verdict"] == "winnable" and seed <= 20 else 0):
                    client.post(f"{path}/moves", json=hint.json["move"])
                    client.get(path)  # So that neither timing pays for the write before it.
                    hint, seconds = timed(client.get, f"{path}/hint")
                    later.append(seconds)
                    reads.append(timed(client.get, path)[1])
            name = VARIANTS[variant].name + "".join(
                f", {key} {value}" for key, value in options.items()
            )
            ratio = statistics.median(later) / statistics.median(reads)
            yield name, f"{statistics.median(first) * 1000:.0f} ms", f"{ratio:.2f}"


@click.command(help=__doc__)
@click.option("--deals", default=1000, type=click.IntRange(20, 1000), help="Seeds of each kind.")
@click.option(
    "--peer/--no-peer", default=True, help="Run pyksolve too: pip install '.[benchmarks]'."
)
def main(deals, peer):
    if peer:
        import pyksolve  # noqa: F401  Better to fail now than after the first tables.
    print_machine()
    memory_before = peak_megabytes()
    print("Compiled:", all(variant.solver.is_compiled for variant in VARIANTS.values()))
    verdicts = ("Decided within 1 s", "Wrong", f"Won (published, draw 3: {PUBLISHED_SHARE})")
    print_table(("Klondike", *verdicts, "Moves ÷ the reference's"), klondike_rows(deals))
    print_table(("Verdict alone, median", "With its line", "Ratio"), verdict_rows(deals))
    print_table(("Sleeping Jacks", "Won within 1 s", "Moves ÷ the reference's"), jacks_rows(deals))
    print(f"\nMost memory added by a search: {peak_megabytes() - memory_before} MB")
    print_table(("Hints", "First, median", "Later ÷ a read"), hint_rows(min(deals, 200)))
    print_table(
        (
            "Fresh deals",
            "Wins",
            "Moves ÷ a very wide beam's",
            "Par ÷ that",
            "CPU time: median, p95",
        ),
        line_rows(min(deals, 120)),
    )
    print_table(
        ("Vegas score (cards home ÷ the plain beam's)", "Best line", "Rule of thumb", "Plain beam"),
        vegas_rows(min(deals, 100)),
    )
    if peer:
        print_table(("pyksolve", *verdicts), peer_rows(deals))


if __name__ == "__main__":
    main()
