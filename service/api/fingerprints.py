"""What is stored of a request to know its retry. The text that is hashed never changes.

It is JSON with sorted keys: the route, and the body as it was read, defaults included. So the
spacing, spelling and order of the fields do not matter.
"""

import json
import re
from hashlib import sha256
from typing import Any

from marshmallow import Schema, fields

# Every other field is stored under the name that a client sends.
_STORED_NAMES = {"from": "source", "to": "target", "count": "size"}
_UNKNOWN_OPTION = fields.Raw()  # The game refuses it later.


def fingerprint(rule: str, schema: Schema, body: dict[str, Any]) -> str:
    """Of a body that `schema` loaded, sent to this rule."""
    # Stored fingerprints hash this prefix, whatever the route is served under.
    route = "/v1" + re.sub("<[^>]*>", "<id>", rule)
    described = json.dumps([route, _stored_object(schema, body)], sort_keys=True, default=str)
    return sha256(described.encode()).hexdigest()[:32]


def _stored_object(schema: Schema, loaded: dict[str, Any]) -> dict[str, Any]:
    stored = {}
    for attribute, value in loaded.items():
        field = schema.fields.get(attribute, _UNKNOWN_OPTION)
        name = field.data_key or attribute
        stored[_STORED_NAMES.get(name, name)] = _stored(field, value)
    return stored


def _stored(field: fields.Field[Any], value: Any) -> Any:
    if value and isinstance(field, fields.Nested):
        return _stored_object(field.schema, value)
    if value and isinstance(field, fields.List):
        return [_stored(field.inner, item) for item in value]
    return value
