"""Reads bodies and queries. webargs' own parser skips a body that lacks a JSON content type."""

import json
import re
from collections.abc import Iterator
from typing import Any, NoReturn

from flask import Request
from marshmallow import RAISE, Schema, ValidationError
from webargs.flaskparser import FlaskParser

from service.api.problems import MAX_BODY_BYTES, TOO_LARGE
from service.engine.errors import InvalidInput, Problem

MAX_ERRORS = 20
_MAX_DIGITS = 400
UNSTORABLE = re.compile("[\0\ud800-\udfff]")


def read_json(raw: bytes | str) -> Any:
    """Parse UTF-8, UTF-16 or UTF-32, with or without a byte-order mark."""
    try:
        return json.loads(
            raw,
            parse_int=_read_integer,
            parse_float=_read_number,
            parse_constant=_refuse_constant,
            object_pairs_hook=_read_object,
        )
    except RecursionError:
        cause = "it is nested too deeply"
    except UnicodeDecodeError as error:
        cause = f"byte {error.start} is not valid {error.encoding.upper()}"
    except ValueError as error:
        cause = str(error)
    raise Problem("malformed_json", f"The body is not JSON: {cause}.")


def _read_integer(digits: str) -> int:
    # Python refuses to parse thousands of digits. The first few hundred break every limit too.
    return int(digits[:_MAX_DIGITS])


def _read_number(text: str) -> int | float:
    """JSON Schema counts 3.0 as an integer, and some clients write integers that way."""
    number = float(text)
    return int(number) if number.is_integer() and abs(number) < 2**53 else number


def _refuse_constant(name: str) -> NoReturn:
    raise ValueError(f"{name} is not a JSON value")


def _read_object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    read: dict[str, Any] = {}
    for typed, value in pairs:
        name = UNSTORABLE.sub("\ufffd", typed.strip().lower()[:64])
        if name in read and read[name] != value:
            raise InvalidInput((name, "Given twice, with different values."))
        read[name] = value
    return read


def invalid_input(error: ValidationError) -> InvalidInput:
    return InvalidInput(*sorted(_flatten(error.messages, ()))[:MAX_ERRORS])


def _flatten(messages: Any, path: tuple[str, ...]) -> Iterator[tuple[str, str]]:
    if isinstance(messages, dict):
        for name, inner in messages.items():
            yield from _flatten(inner, path if name == "_schema" else (*path, str(name)))
    else:
        yield from ((".".join(path) or "body", message) for message in messages)


class Parser(FlaskParser):
    DEFAULT_UNKNOWN_BY_LOCATION = dict.fromkeys(("json", "query"), RAISE)

    def load_json(self, req: Request, schema: Schema) -> Any:
        raw = req.get_data()
        if len(raw) > MAX_BODY_BYTES:
            raise Problem("too_large", TOO_LARGE)
        return read_json(raw) if raw.strip() else {}

    def load_querystring(self, req: Request, schema: Schema) -> Any:
        given = _read_object([(name, text.strip()) for name, text in req.args.items(multi=True)])
        # Forms send a blank for a field that was left empty.
        return {name: text for name, text in given.items() if text or name not in schema.fields}

    def handle_error(self, error: ValidationError, *_args: Any, **_kwargs: Any) -> NoReturn:
        (messages,) = error.messages_dict.values()  # webargs wraps them in their location.
        raise invalid_input(ValidationError(messages))
