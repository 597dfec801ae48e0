"""The released fingerprints themselves are checked by retries, in test_released_formats.py."""

from marshmallow import Schema, fields

from service.api.fingerprints import fingerprint
from service.api.moves import BatchSchema


class RenamedMove(Schema):
    origin = fields.String(data_key="from")
    to = fields.String()
    how_many = fields.Integer(data_key="count")


class RenamedBatch(Schema):
    line = fields.List(fields.Nested(RenamedMove), data_key="moves")


def test_a_rename_in_the_code_changes_no_fingerprint():
    def of(rule, schema, count=3):
        body = {"moves": [{"from": "stock", "to": "waste", "count": count}]}
        return fingerprint(rule, schema, schema.load(body))

    released = of("/games/<id>/moves/batch", BatchSchema())
    assert of("/games/<game_id>/moves/batch", RenamedBatch()) == released
    assert of("/games/<id>/moves/batch", BatchSchema(), count=2) != released
