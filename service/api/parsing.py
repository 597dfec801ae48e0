"""Reads bodies and queries. flask-smorest's own parser skips a body with no JSON content type."""

import json
import re
from collections.abc import Iterator
from typing import Any, NoReturn

from flask import request
from marshmallow import Schema, ValidationError

from service.api.problems import MAX_BODY_BYTES, TOO_LARGE
from service.engine.errors import InvalidInput, Problem

MAX_ERRORS = 20
_MAX_DIGITS = 400
UNSTORABLE = re.compile("[\0\ud800-\udfff]")


def read_json(raw: bytes, subject: str = "The body") -> Any:
    """Parse UTF-8, UTF-16 or UTF-32, with or without a byte-order mark."""
    try:
        return _DECODER.decode(raw.decode(json.detect_encoding(raw), "surrogatepass"))
    except RecursionError:
        cause = "it is nested too deeply"
    except UnicodeDecodeError as error:
        cause = f"byte {error.start} is not valid {error.encoding.upper()}"
    except ValueError as error:
        cause = str(error)
    raise Problem("malformed_json", f"{subject} is not JSON: {cause}.")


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


_DECODER = json.JSONDecoder(
    parse_int=_read_integer,
    parse_float=_read_number,
    parse_constant=_refuse_constant,
    object_pairs_hook=_read_object,
)


def invalid_input(error: ValidationError) -> InvalidInput:
    return InvalidInput(*sorted(_flatten(error.messages, ()))[:MAX_ERRORS])


def _flatten(messages: Any, path: tuple[str, ...]) -> Iterator[tuple[str, str]]:
    if isinstance(messages, dict):
        for name, inner in messages.items():
            yield from _flatten(inner, path if name == "_schema" else (*path, str(name)))
    else:
        yield from ((".".join(path) or "body", message) for message in messages)


def load_body(schema: Schema) -> dict[str, Any]:
    raw = request.get_data()
    if len(raw) > MAX_BODY_BYTES:
        raise Problem("too_large", TOO_LARGE)
    return _load(schema, read_json(raw) if raw.strip() else {})


def load_query(schema: Schema) -> dict[str, Any]:
    pairs = request.args.items(multi=True) if request.query_string else ()
    given = _read_object([(name, text.strip()) for name, text in pairs])
    # Forms send a blank for a field that was left empty.
    return _load(schema, {k: text for k, text in given.items() if text or k not in schema.fields})


def _load(schema: Schema, given: Any) -> dict[str, Any]:
    try:
        loaded: dict[str, Any] = schema.load(given)
    except ValidationError as error:
        raise invalid_input(error) from None
    return loaded
