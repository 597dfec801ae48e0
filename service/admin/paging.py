"""A list's page, with links to those on both sides of it."""

from collections.abc import Callable, Mapping
from typing import Any, Generic, NamedTuple

from flask import request, url_for

from service.api.parsing import PageQuery, Text
from service.usecases.paging import Item, Page


class ListQuery(PageQuery):
    before = Text()  # In place of `cursor`: the page that ends just before this one.


class Listing(NamedTuple, Generic[Item]):
    """A link is None where there is no such page."""

    items: list[Item]
    first: str | None
    previous: str | None
    next: str | None


def listing(read: Callable[..., Page[Item]], query: Mapping[str, Any]) -> Listing[Item]:
    """The page that a loaded ListQuery asks for. `read` takes `limit`, `cursor` and `backwards`."""
    kept = {name: value for name, value in query.items() if name not in ("cursor", "before")}

    def link(**place: str | None) -> str | None:
        values: dict[str, Any] = {**kept, **(request.view_args or {}), **place}
        return url_for(request.endpoint or "", **values) if all(place.values()) else None

    limit, cursor = query["limit"], query.get("cursor")
    if before := query.get("before"):
        page, cursor = read(limit=limit, cursor=before, backwards=True), None
        # One that reaches the top gives way to the first page, which is always full.
        if page.next_cursor:
            previous, following = link(before=page.next_cursor), link(cursor=page.start_cursor)
            return Listing(page.items[::-1], link(), previous, following)
    page = read(limit=limit, cursor=cursor)
    first, previous = (link(), link(before=page.start_cursor)) if cursor else (None, None)
    return Listing(page.items, first, previous, link(cursor=page.next_cursor))
