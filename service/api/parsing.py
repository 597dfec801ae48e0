"""Reads bodies and queries. Fields forgive what people type, and refuse what cannot be stored."""

import json
import re
from collections.abc import Collection, Iterator
from contextlib import suppress
from datetime import date, datetime
from functools import lru_cache
from typing import Any, ClassVar, NoReturn

from flask import has_app_context, request
from gunicorn.http.errors import ParseException
from marshmallow import Schema, ValidationError, fields, pre_load, validate

from service import clock
from service.api.context import database
from service.api.problems import MAX_BODY_BYTES, TOO_LARGE
from service.api.replies import about
from service.engine.cards import MAX_SEED_LENGTH
from service.engine.errors import InvalidInput, Problem
from service.engine.history import MAX_EVENTS
from service.games import VARIANTS, no_such_variant, variant_id
from service.usecases.paging import MAX_PAGE_SIZE
from service.usecases.variants import require_known

MAX_ERRORS = 20
_MAX_DIGITS = 400
UNSTORABLE = re.compile("[\0\ud800-\udfff]")


def read_json(raw: bytes | str, subject: str = "The body") -> Any:
    """Parse JSON, with the names of its fields in lower case. Raises `malformed_json`."""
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


@lru_cache(maxsize=256)
def _field_name(typed: str) -> str:
    return UNSTORABLE.sub("\ufffd", typed.lower()[:64])


def _read_object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    read: dict[str, Any] = {}
    for typed, value in pairs:
        name = _field_name(typed.strip()[:64])
        if name in read and read[name] != value:
            raise InvalidInput((name, "Given twice, with different values."))
        read[name] = value
    return read


def invalid_input(error: ValidationError) -> InvalidInput:
    """Marshmallow's errors as one problem, with a dotted path for each."""
    return InvalidInput(*sorted(_flatten(error.messages, ()))[:MAX_ERRORS])


def _flatten(messages: Any, path: tuple[str, ...]) -> Iterator[tuple[str, str]]:
    if isinstance(messages, dict):
        for name, inner in messages.items():
            yield from _flatten(inner, path if name == "_schema" else (*path, str(name)))
    else:
        yield from ((".".join(path) or "body", message) for message in messages)


def read_body() -> bytes:
    """The request's body. Raises a Problem if it is too large, or did not arrive whole."""
    try:
        raw = request.get_data()
    except ParseException as error:  # gunicorn reads a body's chunks only when asked for them.
        detail = f"The body is not well-formed HTTP: {type(error).__name__}."
        raise Problem("bad_request", detail) from None
    if len(raw) > MAX_BODY_BYTES:
        raise Problem("too_large", TOO_LARGE)
    if len(raw) < (request.content_length or 0):
        detail = f"The body ended after {len(raw)} of its {request.content_length} bytes."
        raise Problem("bad_request", detail)
    return raw


def load_body(schema: Schema, raw: bytes) -> dict[str, Any]:
    """The body as JSON, whatever its Content-Type. An empty one is `{}`."""
    return load(schema, read_json(raw) if raw.strip() else {})


def load_query(schema: Schema) -> dict[str, Any]:
    """The request's query. A parameter may be repeated only with the same value."""
    pairs = request.args.items(multi=True) if request.query_string else ()
    given = _read_object([(name, text.strip()) for name, text in pairs])
    # Forms send a blank for a field that was left empty.
    return load(schema, {k: text for k, text in given.items() if text or k not in schema.fields})


def load(schema: Schema, given: Any) -> dict[str, Any]:
    """What was given, as the schema reads it. Raises InvalidInput."""
    try:
        loaded: dict[str, Any] = schema.load(given)
    except ValidationError as error:
        raise invalid_input(error) from None
    return loaded


class RequestSchema(Schema):
    """Refuses an unknown field, and says which ones it takes. Null is the same as left out."""

    error_messages: ClassVar[dict[str, str]] = {"type": "Must be a JSON object."}  # type: ignore[misc]

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        known = ", ".join(field.data_key or name for name, field in self.fields.items())
        self.error_messages["unknown"] = f"Unknown field; this takes {known or 'none'}."
        self._never_null = {
            field.data_key or name
            for name, field in self.fields.items()
            if not (field.required or field.allow_none)
        }

    @pre_load
    def leave_out_nulls(self, given: Any, **_: Any) -> Any:
        """Generated clients send null for what is unset."""
        if not isinstance(given, dict):
            return given
        return {k: v for k, v in given.items() if v is not None or k not in self._never_null}


class Described(fields.Field[Any]):
    """A field whose first argument describes it in the spec."""

    def __init__(self, description: str = "", **kwargs: Any) -> None:
        if description:
            kwargs["metadata"] = about(description, **kwargs.get("metadata", {}))
        super().__init__(**kwargs)


class Whole(fields.Integer):
    def __init__(self, least: int, most: int | None, description: str, **kwargs: Any) -> None:
        in_range = validate.Range(least, most)
        super().__init__(strict=True, validate=in_range, metadata=about(description), **kwargs)


class Text(Described, fields.String):
    def _deserialize(self, value: Any, *_args: Any, **_kwargs: Any) -> str:
        if not isinstance(value, str):
            raise ValidationError("Must be text.")
        if UNSTORABLE.search(value):
            raise ValidationError("Must be valid Unicode, with no NUL.")
        return value


class Name(Text):
    """Letter case and spaces do not matter: `Column 3` is `column3`."""

    def _deserialize(self, value: Any, *_args: Any, **_kwargs: Any) -> str:
        return "".join(super()._deserialize(value).lower().split())


class Choice(Name):
    def __init__(self, choices: Collection[str], description: str = "", **kwargs: Any) -> None:
        super().__init__(description, validate=validate.OneOf(list(choices)), **kwargs)


class VariantName(Text):
    def __init__(self, **kwargs: Any) -> None:
        super().__init__(
            "Which game. An operator may add more.", metadata={"enum": list(VARIANTS)}, **kwargs
        )

    def _deserialize(self, value: Any, *_args: Any, **_kwargs: Any) -> str:
        typed = super()._deserialize(value)
        try:
            if has_app_context():  # A command looks it up by itself.
                require_known(database(), variant_id(typed))
        except InvalidInput:
            raise ValidationError(no_such_variant(typed).extra["errors"][0]["message"]) from None
        return variant_id(typed)


class Seed(Text):
    def _deserialize(self, value: Any, *_args: Any, **_kwargs: Any) -> str:
        if type(value) not in (str, int):
            raise ValidationError("Must be text or a whole number.")
        seed = super()._deserialize(str(value))
        if len(seed) > MAX_SEED_LENGTH:
            raise ValidationError(f"Must be at most {MAX_SEED_LENGTH} characters.")
        return seed


class Flag(Described, fields.Boolean):
    def _deserialize(self, value: Any, *_args: Any, **_kwargs: Any) -> bool:
        if not isinstance(value, bool):
            raise ValidationError("Must be true or false.")
        return value


class Day(Described, fields.Date):
    """Year first. 01/02/2026 is refused, since it means different days to different people."""

    def _deserialize(self, value: Any, *_args: Any, **_kwargs: Any) -> date:
        if found := re.fullmatch(r"\s*(\d{4})[-/.](\d\d?)[-/.](\d\d?)\s*", str(value)):
            with suppress(ValueError):
                return date(*map(int, found.groups()))
        raise ValidationError("Must be a date with the year first, such as 2026-12-25.")


class Moment(Text):
    """A time with its zone. Without one it would be a different moment to different people."""

    def __init__(self, description: str) -> None:
        super().__init__(description, metadata={"format": "date-time"})

    def _deserialize(self, value: Any, *_args: Any, **_kwargs: Any) -> int:  # type: ignore[override]
        with suppress(ValueError, ValidationError):
            given = datetime.fromisoformat(super()._deserialize(value).strip().upper())
            if given.tzinfo:
                return round(given.timestamp() * clock.SECOND)
        raise ValidationError("Must be a time with its zone, such as 2026-12-31T18:00:00Z.")


class BoundedList(fields.List[Any]):
    """Refuses an overlong list before it reads any item, and reads equal items only once."""

    def __init__(
        self, item: Any, shortest: int, longest: int, description: str = "", **kwargs: Any
    ) -> None:
        self._length = validate.Length(shortest, longest, error="Must hold {min} to {max} items.")
        if description:
            kwargs["metadata"] = about(description)
        super().__init__(item, validate=self._length, **kwargs)

    def _deserialize(self, value: Any, *_args: Any, **_kwargs: Any) -> list[Any]:
        if not isinstance(value, list):
            raise self.make_error("invalid")
        self._length(value)
        items, errors = [], {}
        loaded: dict[str, Any] = {}  # By repr, since 1 and true are equal in Python.
        for index, item in enumerate(value):
            try:
                if (text := repr(item)) not in loaded:
                    loaded[text] = self.inner.deserialize(item)
                items.append(loaded[text])
            except ValidationError as error:
                errors[index] = error.messages
                if len(errors) == MAX_ERRORS:
                    break
        if errors:
            raise ValidationError(errors)
        return items


class EmptySchema(RequestSchema):
    pass


class VersionQuery(RequestSchema):
    version = fields.Integer(
        validate=validate.Range(0, MAX_EVENTS + 1),
        metadata=about("An earlier `version` of the game. Left out: the latest."),
    )


class PageQuery(RequestSchema):
    limit = fields.Integer(
        load_default=50, validate=validate.Range(1, MAX_PAGE_SIZE), metadata=about("Items a page.")
    )
    cursor = Text("The `next_cursor` of the previous page.")
