"""Prometheus metrics. Each has labels, so that no value exists until a worker records one."""

import os
from contextlib import suppress
from pathlib import Path

from prometheus_client import CollectorRegistry, Counter, Histogram, generate_latest, values
from prometheus_client.multiprocess import MultiProcessCollector

_FOLDER_VARIABLE = "PROMETHEUS_MULTIPROC_DIR"
_REGISTRY = CollectorRegistry()
_SECONDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10)

REQUESTS = Counter(
    "solitaire_requests", "Requests answered.", ("method", "route", "status"), registry=_REGISTRY
)
REQUEST_SECONDS = Histogram(
    "solitaire_request_seconds",
    "Time taken to answer.",
    ("method", "route"),
    buckets=_SECONDS,
    registry=_REGISTRY,
)
REPLAY_EVENTS = Histogram(
    "solitaire_replay_events",
    "Events in each history replayed.",
    ("variant",),
    buckets=(10, 30, 100, 300, 1000, 3000, 10_000),
    registry=_REGISTRY,
)
SOLVER_SECONDS = Histogram(
    "solitaire_solver_seconds",
    "Time taken by each search. Its count is the number of each verdict.",
    ("variant", "verdict"),
    buckets=_SECONDS,
    registry=_REGISTRY,
)


def record(metric: Counter | Histogram, value: float, *labels: object) -> None:
    """Add to a counter, or observe in a histogram. A lost metric fails no request."""
    with suppress(OSError):
        try:
            series = metric.labels(*labels)
        except FileNotFoundError:
            _restore_folder()
            series = metric.labels(*labels)
        if isinstance(series, Counter):
            series.inc(value)
        else:
            series.observe(value)


def _restore_folder() -> None:
    """It is a temporary one, which a cleaner may remove."""
    Path(os.environ[_FOLDER_VARIABLE]).mkdir(0o700, parents=True, exist_ok=True)


def share_between_workers(folder: str) -> None:
    """Keep values in files that any worker can add up. Call it before the fork."""
    os.environ[_FOLDER_VARIABLE] = folder
    # The library makes this choice when it is imported, which is before the settings are read.
    values.ValueClass = values.get_value_class()  # type: ignore[no-untyped-call]


def exposition() -> bytes:
    """Every metric, summed over this server's workers, in Prometheus's text format."""
    if _FOLDER_VARIABLE not in os.environ:
        return generate_latest(_REGISTRY)
    _restore_folder()
    registry = CollectorRegistry()
    MultiProcessCollector(registry)  # type: ignore[no-untyped-call]
    return generate_latest(registry)
