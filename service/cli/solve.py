"""`solitaire solve`."""

import json
import os
import re
from collections import Counter
from collections.abc import Callable, Sequence
from typing import IO, Any

import click
from charset_normalizer import from_bytes
from marshmallow import fields
from tqdm import tqdm

from service.api.analysis import PositionSchema, advice_json, puzzle_in
from service.api.games import GivenSetup, flattened
from service.api.goals import GoalRequestSchema
from service.api.hints import SolutionSchema
from service.api.parsing import UNSTORABLE, RequestSchema, load, read_json
from service.engine.definition import read_definition
from service.engine.errors import count_of
from service.engine.moves import Move
from service.engine.solver import VERDICTS, Solution
from service.engine.table import Position
from service.engine.variant import Variant
from service.games import VARIANTS, all_options, find_variant, new_game
from service.games.defined import DefinedVariant
from service.hints.analysis import Budget
from service.hints.analysis import solve as solve_deal
from service.hints.positions import Puzzle, advise

MAX_FILE_BYTES = 2**20
# Rows of cards look like noise to a guesser of encodings, so it gets only these, and rejects none.
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]


class _AimSchema(RequestSchema):
    goal = fields.Nested(GoalRequestSchema)
    setup = GivenSetup()


def warn_if_uncompiled() -> None:
    """Say on standard error if a solver runs as plain Python."""
    if not all(variant.solver.is_compiled for variant in VARIANTS.values()):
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
@click.argument("deal", required=False)
@click.option(
    "--variant", metavar="ID", help="A built-in game, such as spider.  [default: klondike]"
)
@click.option("--definition", type=click.File("rb"), help="A game's JSON, in place of --variant.")
@click.option("--seed", help="Solve this seed, and print the winning moves.")
@click.option("--deck", "--deal-text", help='Solve this text: "AC 10H ...", or any other notation.')
@click.option("--deal-number", metavar="SOURCE:NUMBER", help="Such as greenfelt:4 or pysol:1.")
@click.option("--seeds", metavar="FIRST-LAST", help="Give a verdict for each seed in a range.")
@click.option("--goal", metavar="JSON", help='In place of the whole win, such as {"cards": 10}.')
@click.option("--setup", metavar="JSON", help="With --seed: a list of moves to make first.")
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
    deal: str | None,
    variant: str | None,
    definition: IO[bytes] | None,
    seed: str | None,
    deck: str | None,
    deal_number: str | None,
    seeds: str | None,
    goal: str | None,
    setup: str | None,
    seconds: float,
    as_json: bool,
    **given: Any,
) -> None:
    """Find out whether deals can be won, or what to do in a position. No database is used.

    DEAL is a deal or a game in progress as another program writes it, or JSON with `piles` as for
    POST /v2/analysis. Give the text itself, a file's name, or - for standard input.
    """
    if [deal, seed, deck, deal_number, seeds].count(None) != 4:
        raise click.UsageError("Give one of DEAL, --seed, --deck, --deal-number and --seeds.")
    if variant is not None and definition:
        raise click.UsageError("Give --variant or --definition, not both.")
    rules = find_variant("klondike" if variant is None else variant)
    if definition:
        text = definition.read(MAX_FILE_BYTES)
        rules = DefinedVariant(read_definition(read_json(text, "The definition")))
    if UNSTORABLE.search(seed or ""):
        raise click.BadParameter("must be valid Unicode.", param_hint="--seed")
    options = {name: value for name, value in given.items() if value is not None}
    if setup is not None and seed is None:
        raise click.UsageError("--setup goes with --seed.")
    typed = {"goal": goal, "setup": setup}
    aim = {name: read_json(text, f"--{name}") for name, text in typed.items() if text is not None}
    if deal_number is not None:
        source, *number = re.split(r"[:\s]", deal_number.strip().lower(), maxsplit=1)
        deck = " ".join(rules.numbered_deal(source, "".join(number)))
    if seed is None and seeds is None:
        puzzle = _read_puzzle(rules, options, _text_of(deal) if deck is None else deck, aim)
        warn_if_uncompiled()
        hint, line = advise(puzzle, budget := Budget(seconds))
        if deck is not None and hint.verdict != "winnable":
            line = ()  # As for a seed, the moves are a win or nothing.
        if as_json:
            print(json.dumps({"seed": None, **advice_json(hint, line)}))
        else:
            headline = _headline(Solution(hint.verdict, line), budget)
            if hint.verdict == "unknown" and hint.win_chance is not None:
                headline = f"about {hint.win_chance:.0%} to win, with cards unknown"
            elif hint.verdict == "unknown" and not puzzle.is_known:
                headline = "unknown: it depends on cards that are not given"
            print(_in_full(headline, puzzle.variant, puzzle.position, line))
        return

    aim = flattened(load(_AimSchema(), aim))
    numbers = None if seeds is None else _read_range(seeds)
    warn_if_uncompiled()
    verdicts: Counter[str] = Counter()
    each_seed: Sequence[str | int | None] = numbers or [seed]
    # disable=None shows the bar only on a terminal.
    for each in tqdm(each_seed, unit="deal", leave=False, disable=None if numbers else True):
        dealt = new_game(rules, seed=each, options=options, **aim).deal
        solution = solve_deal(dealt, [], budget := Budget(seconds))
        verdicts[solution.verdict] += 1
        if as_json:
            tqdm.write(json.dumps({"seed": str(each), **SolutionSchema.show(solution)}))
        elif numbers:
            tqdm.write(f"{each}: {_headline(solution, budget)}")
        else:
            headline = _headline(solution, budget)
            tqdm.write(_in_full(headline, dealt.variant, dealt.after(), solution.moves))
    if numbers:
        click.echo(", ".join(f"{verdicts[name]} {name}" for name in VERDICTS), err=True)


def _text_of(deal: str | None) -> str:
    if deal != "-" and not os.path.exists(deal or ""):  # noqa: PTH110  Path fails on a long text.
        return deal or ""
    with click.open_file(deal or "-", "rb") as file:
        text = from_bytes(file.read(MAX_FILE_BYTES), threshold=100, cp_isolation=_ENCODINGS).best()
    return str(text or "")


def _read_puzzle(
    variant: Variant[Any], options: dict[str, Any], text: str, aim: dict[str, Any]
) -> Puzzle:
    body = {"variant": variant.id, "options": {}, "deal_text": text or " "}
    if re.search(r'"piles"\s*:', text) and isinstance(game := read_json(text, "This"), dict):
        # A whole game reply will do, so what the route does not take is left out.
        body = {
            "variant": variant.id,
            **{name: game[name] for name in PositionSchema().fields if name in game},
        }
    loaded = load(PositionSchema(), body | aim)
    if loaded["variant"] != variant.id:
        variant = find_variant(loaded["variant"])
    return puzzle_in(variant, loaded | {"options": loaded.get("options", {}) | options})


def _read_range(text: str) -> range:
    found = re.fullmatch(r"\s*(\d{1,18})\s*(?:-|\.\.|\N{EN DASH})\s*(\d{1,18})\s*", text)
    if not found or int(found[1]) > int(found[2]):
        raise click.BadParameter("must be a range such as 1-1000.", param_hint="--seeds")
    return range(int(found[1]), int(found[2]) + 1)


def _headline(solution: Solution, budget: Budget) -> str:
    if solution.verdict == "winnable":
        return f"winnable in {count_of(len(solution.moves), 'move')}"
    if solution.verdict == "unwinnable":
        return "unwinnable"
    if budget.is_spent():
        return "unknown: try more --seconds"
    return "unknown: the search reached its memory limit, so more time would not help"


def _in_full(
    headline: str, variant: Variant[Any], position: Position[Any], moves: Sequence[Move]
) -> str:
    lines, coach = [headline], variant.coach_for(position.table.goal)
    for index, move in enumerate(moves):
        reason = coach.hint(position.table, moves[index:]).explanation
        lines.append(f"{index + 1:4}. {move!s:20} {reason}")
        position.play(move)
    return "\n".join(lines)
