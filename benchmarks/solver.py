"""Measures the solvers and the perfect hint, on one core."""

import statistics

import click

from benchmarks.databases import migrated_app, scratch
from benchmarks.peer import peer_verdict
from benchmarks.report import peak_megabytes, print_machine, print_table, share_with_interval, timed
from service.games import VARIANTS, new_game
from service.hints.analysis import Budget, decide, solve
from tests.support.reference import rows

SECONDS = 1.0
PUBLISHED_SHARE = "81.9%"


def within_budget(deal):
    solution, seconds = timed(solve, deal, [], Budget(SECONDS))
    return solution if seconds <= SECONDS else solution._replace(verdict="unknown", moves=())


def tally(verdicts, reference):
    decided = [(v, row) for v, row in zip(verdicts, reference, strict=True) if v != "unknown"]
    wrong = sum((verdict == "winnable") != row["winnable"] for verdict, row in decided)
    return (
        f"{len(decided)} of {len(reference)}",
        wrong,
        share_with_interval(verdicts.count("winnable"), len(reference)),
    )


def length_ratio(solutions, reference):
    known = [(s, row) for s, row in zip(solutions, reference, strict=True) if "known_moves" in row]
    ratio = sum(len(s.moves) for s, _ in known if s.moves) / sum(
        r["known_moves"] for s, r in known if s.moves
    )
    return f"{ratio:.2f}" if known else ""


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
            f"Bearer {client.post('/v1/players').json['token']}"
        )
        for variant, options in (
            ("klondike", {"draw": 3}),
            ("klondike", {"draw": 1}),
            ("sleeping-jacks", {}),
        ):
            first, later, reads = [], [], []
            for seed in range(1, count + 1):
                path = client.post(
                    "/v1/games", json={"variant": variant, "options": options, "seed": seed}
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
    print("Compiled:", all(variant.solver_is_compiled for variant in VARIANTS.values()))
    verdicts = ("Decided within 1 s", "Wrong", f"Won (published, draw 3: {PUBLISHED_SHARE})")
    print_table(("Klondike", *verdicts, "Moves ÷ the reference's"), klondike_rows(deals))
    print_table(("Verdict alone, median", "With its line", "Ratio"), verdict_rows(deals))
    print_table(("Sleeping Jacks", "Won within 1 s", "Moves ÷ the reference's"), jacks_rows(deals))
    print(f"\nMost memory added by a search: {peak_megabytes() - memory_before} MB")
    print_table(("Hints", "First, median", "Later ÷ a read"), hint_rows(min(deals, 200)))
    if peer:
        print_table(("pyksolve", *verdicts), peer_rows(deals))


if __name__ == "__main__":
    main()
