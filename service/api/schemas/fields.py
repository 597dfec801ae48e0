"""Fields that forgive what people type, and refuse what a database cannot hold."""

from collections.abc import Collection
from typing import Any, ClassVar

from marshmallow import Schema, ValidationError, fields, validate

from service.api.parsing import UNSTORABLE
from service.engine.cards import MAX_SEED_LENGTH
from service.engine.errors import InvalidInput
from service.games import VARIANTS, find_variant


def about(description: str, **keywords: Any) -> dict[str, Any]:
    """A field's `metadata`: its description, and any further JSON Schema keywords."""
    return {"description": description, **keywords}


class RequestSchema(Schema):
    error_messages: ClassVar[dict[str, str]] = {"type": "Must be a JSON object."}  # type: ignore[misc]

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        known = ", ".join(field.data_key or name for name, field in self.fields.items())
        self.error_messages["unknown"] = f"Unknown field; this takes {known or 'none'}."


class Text(fields.String):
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
    def __init__(self, choices: Collection[str], **kwargs: Any) -> None:
        super().__init__(validate=validate.OneOf(list(choices)), **kwargs)


class VariantName(Text):
    def __init__(self, **kwargs: Any) -> None:
        super().__init__(metadata=about("Which game.", enum=list(VARIANTS)), **kwargs)

    def _deserialize(self, value: Any, *_args: Any, **_kwargs: Any) -> str:
        try:
            return find_variant(super()._deserialize(value)).id
        except InvalidInput as problem:
            raise ValidationError(problem.extra["errors"][0]["message"]) from None


class Seed(Text):
    def _deserialize(self, value: Any, *_args: Any, **_kwargs: Any) -> str:
        if type(value) not in (str, int):
            raise ValidationError("Must be text or a whole number.")
        seed = super()._deserialize(str(value))
        if len(seed) > MAX_SEED_LENGTH:
            raise ValidationError(f"Must be at most {MAX_SEED_LENGTH} characters.")
        return seed


class Flag(fields.Boolean):
    def _deserialize(self, value: Any, *_args: Any, **_kwargs: Any) -> bool:
        if not isinstance(value, bool):
            raise ValidationError("Must be true or false.")
        return value


class BoundedList(fields.List[Any]):
    """Refuses an overlong list before it reads any item."""

    def __init__(self, item: Any, shortest: int, longest: int, **kwargs: Any) -> None:
        self._length = validate.Length(shortest, longest, error="Must hold {min} to {max} items.")
        super().__init__(item, validate=self._length, **kwargs)

    def _deserialize(self, value: Any, *args: Any, **kwargs: Any) -> list[Any]:
        if isinstance(value, list):
            self._length(value)
        return super()._deserialize(value, *args, **kwargs)
