"""Times: microseconds since 1970 in storage, RFC 3339 outside."""

import time
from datetime import UTC, date, datetime, timedelta, tzinfo
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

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


def end_of(day: date, zone: tzinfo) -> int:
    """The next day's first moment."""
    return start_of(day + timedelta(days=1), zone)


def day_of(moment: int, zone: tzinfo = UTC) -> date:
    """The moment's day."""
    return datetime.fromtimestamp(moment // SECOND, zone).date()


def zone_named(typed: str) -> ZoneInfo | None:
    """The IANA time zone of that name, in any case, and with spaces for underscores."""
    name = _zone_names().get(typed.strip().lower().replace(" ", "_"))
    return ZoneInfo(name) if name else None


@cache
def _zone_names() -> dict[str, str]:
    return {name.lower(): name for name in available_timezones() - {"localtime"}}
