"""The shape of a game's definition, for the spec. `read_definition` is what checks one."""

from collections import defaultdict
from typing import Any

from marshmallow import Schema, fields

from service.api.replies import ReplySchema, about
from service.engine.definition import (
    CHOOSABLE,
    MAX_COLUMNS,
    MAX_NAME_LENGTH,
    SETTINGS,
    Setting,
    read_definition,
)


def _field(setting: Setting, description: str) -> fields.Field[Any]:
    values = setting.values
    if isinstance(values, range):
        return fields.Integer(metadata=about(f"{description} From {values[0]} to {values[-1]}."))
    if isinstance(values[0], bool):
        return fields.Boolean(metadata=about(description))
    return Schema.TYPE_MAPPING[type(values[0])](metadata=about(description, enum=list(values)))


def _numbers(description: str, **kwargs: Any) -> fields.List[int]:
    return fields.List(fields.Integer(), metadata=about(description), **kwargs)


def _shape() -> dict[str, Any]:
    groups: dict[str, dict[str, Any]] = defaultdict(dict)
    id_text = f"Up to {MAX_NAME_LENGTH} lower-case letters, digits and `-`."
    name_text = f"Up to {MAX_NAME_LENGTH} characters."
    groups[""] = {
        "id": fields.String(required=True, metadata=about(id_text)),
        "name": fields.String(required=True, metadata=about(name_text)),
    }
    groups["columns"] = {
        "sizes": _numbers(f"The cards dealt to each of 1 to {MAX_COLUMNS} columns.", required=True),
        "face_down": _numbers("How many of each lie face down."),
    }
    for setting in SETTINGS:
        group, _, name = setting.path.rpartition(".")
        groups[group][name] = _field(setting, setting.description)
    groups["columns"]["build"].required = True
    groups["stock"]["passes"].allow_none = True
    for name, setting in CHOOSABLE.items():
        # Declared as a list, it would crash a Dart client on a null among its items.
        said = f"A list of the values of `{setting.path}` that a player may choose."
        groups["options"][name] = fields.Raw(metadata=about(said))
    return groups.pop("") | {
        group: fields.Nested(
            ReplySchema.from_dict(inner, name=f"Definition{group.title()}Schema"),
            required=group == "columns",
        )
        for group, inner in groups.items()
    }


class DefinitionSchema(Schema):
    """A game of columns."""

    class Meta(ReplySchema.Meta):
        include = _shape()

    def load(self, data: Any, **_: Any) -> Any:
        return read_definition(data).written
