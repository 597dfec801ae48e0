"""`solitaire solve`."""

import json
import re
from collections import Counter
from collections.abc import Callable, Sequence
from typing import Any

import click
from tqdm import tqdm

from service.api.hints import solution_json
from service.api.parsing import UNSTORABLE
from service.engine.errors import count_of
from service.engine.game import Deal
from service.engine.rules import VERDICTS, Solution
from service.games import VARIANTS, all_options, new_game
from service.hints.analysis import Budget
from service.hints.analysis import solve as solve_deal


def warn_if_uncompiled() -> None:
    """Say on standard error if a solver runs as plain Python."""
    if not all(variant.solver_is_compiled for variant in VARIANTS.values()):
        click.echo(
            "The solver is not compiled, so it decides fewer deals in its budget. "
            "Install a C compiler and Python's headers, then install this package again.",
            err=True,
        )


def _game_options(command: Callable[..., None]) -> Callable[..., None]:
    kinds = {"boolean": click.BOOL, "integer": click.INT, "string": click.STRING}
    for option in all_options():
        command = click.option(
            f"--{option.name}",
            type=kinds[option.type],
            is_flag=option.type == "boolean",
            default=None,
            help=option.description,
        )(command)
    return command


@click.command()
@click.option("--variant", default="klondike", show_default=True, help=" or ".join(VARIANTS) + ".")
@click.option("--seed", help="Solve this seed, and print the winning moves.")
@click.option("--deck", help='Solve this deck: "AC 10H ...", in dealing order.')
@click.option("--seeds", metavar="FIRST-LAST", help="Give a verdict for each seed in a range.")
@click.option(
    "--seconds",
    default=1.0,
    show_default=True,
    type=click.FloatRange(0, 3600, min_open=True),
    help="The budget for each deal.",
)
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object for each deal.")
@_game_options
def solve(
    variant: str,
    seed: str | None,
    deck: str | None,
    seeds: str | None,
    seconds: float,
    as_json: bool,
    **given: Any,
) -> None:
    """Find out whether deals can be won. No database is used."""
    if [seed, deck, seeds].count(None) != 2:
        raise click.UsageError("Give one of --seed, --deck and --seeds.")
    if UNSTORABLE.search(seed or ""):
        raise click.BadParameter("must be valid Unicode.", param_hint="--seed")
    options = {name: value for name, value in given.items() if value is not None}
    cards = None if deck is None else re.findall(r"[^\s,;\"'\[\]]+", deck)
    numbers = None if seeds is None else _read_range(seeds)
    warn_if_uncompiled()

    verdicts: Counter[str] = Counter()
    each_seed: Sequence[str | int | None] = numbers or [seed]
    # disable=None shows the bar only on a terminal.
    for each in tqdm(each_seed, unit="deal", leave=False, disable=None if numbers else True):
        deal = new_game(variant, seed=each, deck=cards, options=options).deal
        solution = solve_deal(deal, [], Budget(seconds))
        verdicts[solution.verdict] += 1
        if as_json:
            tqdm.write(
                json.dumps({"seed": None if cards else str(each), **solution_json(solution)})
            )
        else:
            tqdm.write(f"{each}: {_headline(solution)}" if numbers else _in_full(deal, solution))
    if numbers:
        click.echo(", ".join(f"{verdicts[name]} {name}" for name in VERDICTS), err=True)


def _read_range(text: str) -> range:
    found = re.fullmatch(r"\s*(\d{1,18})\s*(?:-|\.\.|\N{EN DASH})\s*(\d{1,18})\s*", text)
    if not found or int(found[1]) > int(found[2]):
        raise click.BadParameter("must be a range such as 1-1000.", param_hint="--seeds")
    return range(int(found[1]), int(found[2]) + 1)


def _headline(solution: Solution) -> str:
    if solution.verdict == "winnable":
        return f"winnable in {count_of(len(solution.moves), 'move')}"
    return "unwinnable" if solution.verdict == "unwinnable" else "unknown: try more --seconds"


def _in_full(deal: Deal, solution: Solution) -> str:
    lines, position = [_headline(solution)], deal.after()
    for index, move in enumerate(solution.moves):
        reason = deal.variant.explain(position.table, solution.moves[index:])
        lines.append(f"{index + 1:4}. {move!s:20} {reason}")
        position.play(move)
    return "\n".join(lines)
