"""Times: microseconds since 1970 in storage, RFC 3339 outside."""

import time

SECOND = 1_000_000


def now() -> int:
    return time.time_ns() // 1000


def timestamp(moment: int) -> str:
    return time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime(moment // SECOND))
