"""Links to the pages, which pick up punctuation and parameters on their way through a message."""

import re
import string
from typing import Any
from urllib.parse import quote

from flask import redirect, request
from flask.typing import ResponseReturnValue
from marshmallow import Schema, ValidationError

from service.api.parsing import load

_PUNCTUATION = r"""(?:[./,;:!?*)\]>"']|%(?:2[27CF9]|3[ABE]|5D|20|E2%80%(?:99|9D|A6)))"""
_TRAILING = re.compile(f"{_PUNCTUATION}{{1,8}}$", re.IGNORECASE)
_LONGEST = 2600  # Encoded again as `next`, it still fits in a request line.


def this_page() -> str:
    """The request's path and query."""
    path = quote(request.script_root + request.path)
    query = quote(request.query_string, safe=string.punctuation)
    return f"{path}?{query}" if query else path


def own_page(link: str | None) -> str | None:
    """The link, if it leads to an admin page of this server and nowhere else."""
    pattern = re.escape(quote(request.script_root)) + f"/admin/[!-~]{{0,{_LONGEST}}}"
    return link if link and re.fullmatch(pattern, link) and ".." not in link else None


def drop_punctuation() -> ResponseReturnValue | None:
    """Redirect a link that ends in a full stop, a slash or the like to the page that it meant."""
    is_search = "id" in request.args or "name" in request.args
    if not request.path.startswith("/admin") or request.method != "GET" or is_search:
        return None
    link = this_page()
    return redirect(_tidied(link)) if _tidied(link) != link else None


def _tidied(link: str) -> str:
    return "?".join(filter(None, (_TRAILING.sub("", part) for part in link.split("?", 1))))


def page_query(schema: Schema) -> dict[str, Any]:
    """The request's query, without parameters that the page does not take. Raises InvalidInput."""
    return load(schema, _typed(schema))


def form_values(schema: Schema) -> dict[str, Any]:
    """As `page_query`, but a wrong value stays as it was typed."""
    try:
        return dict(schema.load(_typed(schema)))
    except ValidationError as error:
        return _typed(schema) | dict(error.valid_data or {})


def ignored(schema: Schema) -> list[str]:
    """The parameters that `page_query` leaves out."""
    return [name for name in request.args if name.strip().lower() not in schema.fields]


def _typed(schema: Schema) -> dict[str, str]:
    # Some programs add `?tracking=1` to a link that has a query already.
    given = {
        name.strip().lower(): (text if name == "name" else text.split("?")[0]).strip()
        for name, text in request.args.items()
    }
    return {name: text for name, text in given.items() if text and name in schema.fields}
