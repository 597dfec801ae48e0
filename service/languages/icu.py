"""Reads ICU MessageFormat. Clients format the sentences; the server writes only terms and rules."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import Any

from pyicumessageformat import Parser

Part = str | dict[str, Any]


@lru_cache(maxsize=256)
def parse(template: str) -> list[Part]:
    """Raises SyntaxError."""
    parts: list[Part] = Parser().parse(template)
    return parts


def arguments(parts: list[Part]) -> Iterator[dict[str, Any]]:
    """Each has a `name`, and may have a `type` and `options`. Those in options are included."""
    for part in parts:
        if isinstance(part, dict):
            yield part
            for option in part.get("options", {}).values():
                yield from arguments(option)


def fill(parts: list[Part], values: Mapping[str, str]) -> str:
    """For a template whose only kind of choice is `select`."""

    def text(part: Part) -> str:
        if isinstance(part, str):
            return part
        value = values.get(part["name"], "")
        if options := part.get("options"):
            return fill(options.get(value, options["other"]), values)
        return value

    return "".join(map(text, parts))
