"""Times: microseconds since 1970 in storage, RFC 3339 outside."""

import time
from datetime import date, timedelta

SECOND = 1_000_000
DAY = 86_400 * SECOND
_EPOCH = date(1970, 1, 1)


def now() -> int:
    """The time now."""
    return time.time_ns() // 1000


def timestamp(moment: int) -> str:
    """The moment in RFC 3339, to the second."""
    return time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime(moment // SECOND))


def start_of(day: date) -> int:
    """The day's first moment, UTC."""
    return (day - _EPOCH).days * DAY


def day_of(moment: int) -> date:
    """The moment's day, UTC."""
    return _EPOCH + timedelta(days=moment // DAY)
