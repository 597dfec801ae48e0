"""Pages of a list, and the cursors between them."""

import re
from collections.abc import Callable, Sequence
from typing import Generic, NamedTuple, TypeVar

from service.engine.errors import InvalidInput

Item = TypeVar("Item")

MAX_PAGE_SIZE = 500
_PLACE = "[0-9]{1,18}-[0-9a-f]{24}"


class Page(NamedTuple, Generic[Item]):
    items: list[Item]
    next_cursor: str | None
    start_cursor: str | None = None  # At its first item. The list goes backwards from there.


def page_of(found: Sequence[Item], limit: int, cursor_at: Callable[[Item], str]) -> Page[Item]:
    """The first `limit` items. Fetch at least one more, which shows that there is a next page."""
    next_cursor = cursor_at(found[limit - 1]) if len(found) > limit else None
    return Page(list(found[:limit]), next_cursor, cursor_at(found[0]) if found else None)


def read_cursor(cursor: str, pattern: str) -> str:
    """The cursor, if it has this form. Raises InvalidInput."""
    if not re.fullmatch(pattern, cursor):
        raise InvalidInput(("cursor", "Use the next_cursor of an earlier page, unchanged."))
    return cursor


def read_place(cursor: str | None) -> tuple[int, str] | None:
    """The time and id in a cursor of the form `<time>-<id>`."""
    if not cursor:
        return None
    moment, item_id = read_cursor(cursor, _PLACE).split("-")
    return int(moment), item_id
