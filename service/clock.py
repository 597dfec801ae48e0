"""Times: microseconds since 1970 in storage, RFC 3339 outside."""

import time
from datetime import UTC, date, datetime, tzinfo

SECOND = 1_000_000
DAY = 86_400 * SECOND


def now() -> int:
    """The time now."""
    return time.time_ns() // 1000


def timestamp(moment: int) -> str:
    """The moment in RFC 3339, to the second."""
    return time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime(moment // SECOND))


def start_of(day: date, zone: tzinfo = UTC) -> int:
    """The day's first moment."""
    return int(datetime(day.year, day.month, day.day, tzinfo=zone).timestamp()) * SECOND


def day_of(moment: int, zone: tzinfo = UTC) -> date:
    """The moment's day."""
    return datetime.fromtimestamp(moment // SECOND, zone).date()
