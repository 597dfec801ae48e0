"""FreeCell's solver on Microsoft's deals, beside Debian's `freecell-solver-bin`, in CPU time."""

import os
import re
import resource
import statistics
import subprocess

import click

from benchmarks.databases import migrated_app, scratch
from benchmarks.report import cpu_timed, peak_megabytes, percentile, print_machine, print_table
from benchmarks.solver import cpu_budget
from service.games import VARIANTS

FREECELL = VARIANTS["freecell"]
LOST = 11982  # It has no win to compare.
BATCH = 1000  # The two solvers take turns, so that a change in the machine's speed hits both.


def position(number):
    return FREECELL.deal(FREECELL.numbered_deal("microsoft", str(number)), {})


def run(*command, text=None):
    """What a program prints, and its CPU time."""
    before, quiet = resource.getrusage(resource.RUSAGE_CHILDREN), {"FREECELL_SOLVER_QUIET": "1"}
    done = subprocess.run(
        list(map(str, command)), input=text, capture_output=True, text=True, env=os.environ | quiet
    )
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return done.stdout, sum(after[:2]) - sum(before[:2])


def peer_seconds(preset, first, last):
    """In one process, less the cost of starting it."""
    command = ("freecell-solver-range-parallel-solve", first, last, last, "-l", preset)
    printed, seconds = run(*command)
    unsolved = {int(number) for number in re.findall(r"Unsolved Board No. (\d+)", printed)}
    return seconds - run(*command[:2], first - 1, *command[3:])[1], unsolved


def peer_moves(number):
    """On both sides a run is one move, and so is each card that goes home."""
    board, _ = run("make-microsoft-freecell-board", "-t", number)
    printed, _ = run("fc-solve", "-l", "mf", "-m", text=board)
    return len(re.findall("^Move ", printed, re.MULTILINE))


def verdict_rows(count):
    times, theirs, decided, wrong, lost = [], 0, 0, 0, []
    for first in range(1, count + 1, BATCH):
        numbers = range(first, min(first + BATCH, count + 1))
        seconds, unsolved = peer_seconds("lg", first, numbers[-1])
        theirs += seconds
        for number in numbers:
            start = position(number)
            (verdict, steps), seconds = cpu_timed(FREECELL.solver.search, start, cpu_budget())
            times.append(seconds)
            decided += verdict != "unknown"
            start.play_all(FREECELL.solver.real_moves(start, steps))
            wrong += verdict == "winnable" and not start.table.is_won()
            wrong += verdict == "unwinnable" and number not in unsolved
            lost += [number] * (verdict == "unwinnable")
    yield "Decided within 1 s", f"{decided} of {count}"
    yield "Wrong", wrong
    yield "Proved lost", lost
    yield "Slowest verdict", f"{1000 * max(times):.0f} ms"
    yield "Time to a verdict ÷ `-l lg`", ratio(1000 * sum(times), 1000 * theirs, count, " ms")


def line_rows(count):
    wins = [
        cpu_timed(FREECELL.solver.solve, position(number), cpu_budget())
        for number in range(1, count + 1)
    ]
    ours, theirs = [len(win.moves) for win, _ in wins], list(map(peer_moves, range(1, count + 1)))
    yield "Moves in a win ÷ `-l mf`", ratio(sum(ours), sum(theirs), count)
    yield "Wins longer than its", f"{sum(map(int.__gt__, ours, theirs))} of {count}"
    seconds, peers = sum(seconds for _, seconds in wins), peer_seconds("mf", 1, count)[0]
    yield "Time to that win ÷ `-l mf`", ratio(1000 * seconds, 1000 * peers, count, " ms")


def ratio(ours, theirs, count, unit=""):
    return f"{ours / theirs:.2f} ({ours / count:.3g}{unit}, {theirs / count:.3g}{unit})"


def request_rows(count):
    """Whole requests through Flask, with SQLite. Games are read at every fifth move of a win."""
    with scratch("sqlite") as (_, url):
        client = migrated_app(url).test_client()
        token = client.post("/v2/players").json["token"]
        client.environ_base["HTTP_AUTHORIZATION"] = f"Bearer {token}"
        hints, reads = [], {"freecell": [], "klondike": []}
        for seed in range(1, count + 1):
            for variant, times in reads.items():
                path = client.post("/v2/games", json={"variant": variant, "seed": seed}).location
                seconds = cpu_timed(client.get, f"{path}/hint")[1]
                hints += [seconds] * (variant == "freecell")
                moves = client.get(f"{path}/solution").json["moves"]
                for done in range(0, min(len(moves), 60), 5):
                    client.post(f"{path}/moves/batch", json={"moves": moves[done : done + 5]})
                    client.get(path)  # So that the timing does not pay for the write before it.
                    times.append(1000 * cpu_timed(client.get, path)[1])
    median, slow = 1000 * statistics.median(hints), 1000 * percentile(hints, 95)
    yield "First hint: median, p95", f"{median:.0f} ms, {slow:.0f} ms"
    yield "A read ÷ Klondike's", ratio(*map(statistics.fmean, reads.values()), 1, " ms")


@click.command(help=__doc__)
@click.option("--deals", default=32_000, help="Deals to decide.")
@click.option("--lines", default=200, type=click.IntRange(2, LOST - 1), help="Wins to compare.")
@click.option("--games", default=50, type=click.IntRange(2), help="Games to ask a server about.")
def main(deals, lines, games):
    print_machine()
    print("Compiled:", FREECELL.solver.is_compiled)
    memory_before = peak_megabytes()
    print_table(("Verdicts", ""), verdict_rows(deals))
    print_table(("Wins", ""), line_rows(lines))
    print(f"\nMost memory added by a search: {peak_megabytes() - memory_before} MB")
    print_table(("Requests", ""), request_rows(games))


if __name__ == "__main__":
    main()
