"""The rules module's hints in Node, followed to the end after one random move."""

import gzip
import random
import statistics

import click

from benchmarks.report import print_machine, print_table
from benchmarks.solver import cpu_budget
from service.engine.moves import Move
from service.games import new_game
from tests.support.rules import MODULE, bundle, follow_hints

GAMES = ("klondike", "sleeping-jacks", "freecell", "spider", "pyramid", "tripeaks", "yukon", "golf")


def after_a_random_move(variant, seed):
    game = new_game(variant, seed=seed)
    game.move(random.Random(seed).choice(game.legal_moves()))
    return game


def is_won(game, hints):
    """By the server's rules."""
    position = game.position.copy()
    position.play_all([Move(*hint["move"].values()) for hint in hints if hint["move"]])
    return position.table.is_won()


def p99(hints):
    times = [1000 * hint["seconds"] for hint in hints]
    return f"{statistics.quantiles(times, n=100, method='inclusive')[98]:.0f}"


def row(variant, deals, seeds):
    games = [after_a_random_move(variant, f"{seeds} {n}") for n in range(deals)]
    verdicts = [game.deal.solver.search(game.position, cpu_budget())[0] for game in games]
    followed = [each["hints"] for each in follow_hints(games)]
    won = lost = 0
    for game, verdict, hints in zip(games, verdicts, followed, strict=True):
        assert {verdict, hints[0]["verdict"]} != {"winnable", "unwinnable"}
        has_won = is_won(game, hints)
        assert has_won == any(hint["verdict"] == "winnable" for hint in hints)
        won += has_won and verdict == "winnable"
        lost += hints[0]["verdict"] == verdict == "unwinnable"
    firsts = [hints[0] for hints in followed]
    return (
        variant,
        f"{won} of {verdicts.count('winnable')}",
        f"{lost} of {verdicts.count('unwinnable')}",
        f"{1000 * statistics.median(hint['seconds'] for hint in firsts):.0f}",
        p99(firsts),
        p99(hint for hints in followed for hint in hints),
    )


@click.command(help=__doc__)
@click.option("--deals", default=100, help="Of each game.")
@click.option("--seeds", default="offline", help="What the seeds begin with.")
@click.argument("variants", nargs=-1)
def main(deals, seeds, variants):
    print_machine()
    print_table(
        ("Game", "Won", "Losses proved", "First hint, median ms", "p99", "Any hint, p99"),
        (row(variant, deals, seeds) for variant in variants or GAMES),
    )
    source = b"".join(file.read_bytes() for file in sorted(MODULE.rglob("*.js")))
    for name, text in (("Bundled", bundle()), ("As source, with its comments", source)):
        print(f"{name}: {len(gzip.compress(text)) / 1000:.1f} kB with gzip")


if __name__ == "__main__":
    main()
