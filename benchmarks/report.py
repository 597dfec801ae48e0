"""What the benchmarks share: timing, intervals and Markdown tables."""

import math
import os
import platform
import resource
import statistics
import time


def cpu_timed(action, *arguments):
    start = time.process_time()
    return action(*arguments), time.process_time() - start


def timed(action, *arguments):
    """The action's result, and the seconds that it took."""
    start = time.perf_counter()
    return action(*arguments), time.perf_counter() - start


def ratio_row(title, turns):
    """A table's row from pairs of times, whose medians it divides."""
    first, second = (1000 * statistics.median(each) for each in zip(*turns, strict=True))
    return title, f"{first / second:.2f}", f"{first:.2f} ms, {second:.2f} ms"


def percentile(values, share):
    return statistics.quantiles(values, n=100, method="inclusive")[share - 1]


def share_with_interval(hits, total):
    """A percentage with its 95% Wilson interval."""
    z, share = 1.96, hits / total
    centre = (share + z * z / (2 * total)) / (1 + z * z / total)
    spread = (
        z * math.sqrt(share * (1 - share) / total + z * z / (4 * total**2)) / (1 + z * z / total)
    )
    return f"{share:.1%} ({centre - spread:.1%} to {centre + spread:.1%})"


def peak_megabytes():
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024  # Linux counts in KB.


def print_machine():
    print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores")


def print_table(header, rows):
    print("\n| " + " | ".join(header) + " |\n" + "|---" * len(header) + "|")
    for row in rows:
        print("| " + " | ".join(map(str, row)) + " |", flush=True)
