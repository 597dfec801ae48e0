"""The format of `games export`. A line stands alone: a player, and one game or none."""

import io
import json
from collections.abc import Iterator
from typing import IO, Any

import orjson
from marshmallow import ValidationError, fields, validate

from service.api.parsing import UNSTORABLE, RequestSchema, Text, invalid_input, read_json
from service.engine.errors import InvalidInput
from service.storage.archive import GameRecord
from service.storage.games import EventRow, GameRow
from service.storage.idempotency import ReceiptRow
from service.storage.players import PlayerRow
from service.usecases.replay import ID_PATTERN

FORMAT = 1
MAX_LINE_LENGTH = 16 * 2**20
_LATEST_TIME = 253_402_300_799_000_000  # The end of the year 9999.


def _matching(pattern: str, what: str) -> Text:
    return Text(required=True, validate=validate.Regexp(pattern + r"\Z", error=f"Must be {what}."))


def _id() -> Text:
    return _matching(ID_PATTERN.pattern, "24 hexadecimal digits")


def _time() -> fields.Integer:
    return fields.Integer(required=True, strict=True, validate=validate.Range(0, _LATEST_TIME))


def _number(**keywords: Any) -> fields.Integer:
    in_range = validate.Range(-(2**31), 2**31 - 1)
    return fields.Integer(required=True, strict=True, validate=in_range, **keywords)


class _Events(fields.Raw):
    """Checked by hand: nested fields would take several times as long as the rest of an import."""

    def _deserialize(self, value: Any, *_args: Any, **_kwargs: Any) -> list[EventRow]:
        if not isinstance(value, list):
            raise ValidationError("Must be a list.")
        events: list[EventRow] = []
        for item in value:
            match item:
                case [int(version), str(action), int(at)] if (
                    (events[-1].version if events else 0) < version < 2**31
                    and 0 <= at <= _LATEST_TIME
                    and not UNSTORABLE.search(action)
                ):
                    events.append(EventRow(int(version), action, int(at)))
                case _:
                    place = len(events) + 1
                    raise ValidationError(f"Item {place} must be [next version, action, time].")
        return events


class _Player(RequestSchema):
    id = _id()
    token_hash = _matching("[0-9a-f]{64}", "64 hexadecimal digits")
    created_at = _time()


class _Receipt(RequestSchema):
    scope = _id()
    key = Text(required=True, validate=validate.Length(1, 255))
    fingerprint = Text(required=True)
    from_version = _number()
    to_version = _number()


class _Game(RequestSchema):
    id = _id()
    variant = Text(required=True, validate=validate.Length(max=200))
    rules_version = _number()
    options = Text(required=True)
    deck = Text(required=True)
    seed = Text(required=True, allow_none=True)
    chosen_by = Text(required=True, validate=validate.OneOf(("server", "player")))
    created_at = _time()
    updated_at = _time()
    status = Text(required=True, validate=validate.Length(max=200))
    version = _number()
    move_count = _number()
    score = _number(allow_none=True)
    redeals_left = _number(allow_none=True)
    events = _Events(required=True)
    receipts = fields.List(fields.Nested(_Receipt), required=True)


class _Line(RequestSchema):
    format = fields.Raw(
        required=True,
        validate=validate.Equal(FORMAT, error="Must be 1. A higher one needs a later release."),
    )
    player = fields.Nested(_Player, required=True)
    game = fields.Nested(_Game)


_LINE = _Line()


def write_line(owner: PlayerRow, record: GameRecord | None = None) -> bytes:
    """One line of an export, with its line break."""
    line: dict[str, Any] = {"format": FORMAT, "player": owner._asdict()}
    if record:
        line["game"] = game = record.row._asdict()
        del game["number"], game["player_id"]
        game["events"] = list(map(tuple, record.events))
        game["receipts"] = [receipt._asdict() for receipt in record.receipts]
    return orjson.dumps(line, option=orjson.OPT_APPEND_NEWLINE)


def read_line(text: str) -> tuple[PlayerRow, GameRecord | None]:
    """What `write_line` wrote. Raises a Problem that names what is wrong."""
    if len(text) > MAX_LINE_LENGTH:
        raise InvalidInput(("length", f"A line holds at most {MAX_LINE_LENGTH:,} characters."))
    try:
        line = _LINE.load(read_json(text, "Each line must be one record, but this"))
    except ValidationError as error:
        raise invalid_input(error) from None
    owner = PlayerRow(**line["player"])
    if "game" not in line:
        return owner, None
    game = line["game"] | {"deck": " ".join(line["game"]["deck"].split())}
    events, receipts = game.pop("events"), [ReceiptRow(**each) for each in game.pop("receipts")]
    keys = {(each.scope, each.key) for each in receipts if each.scope in (game["id"], owner.id)}
    if len(keys) < len(receipts):
        raise InvalidInput(
            ("game.receipts", "Each must be unique, and this game's or its owner's.")
        )
    return owner, GameRecord(GameRow(number=0, player_id=owner.id, **game), events, receipts)


def numbered_lines(file: IO[bytes]) -> Iterator[tuple[int, str]]:
    """The lines that are not blank, in any Unicode encoding and with any line ending."""
    buffered = io.BufferedReader(file)  # type: ignore[type-var]
    # A byte that does not decode becomes a surrogate, for which its line is refused.
    with io.TextIOWrapper(
        buffered, json.detect_encoding(buffered.peek(4)), "surrogateescape"
    ) as text:
        for number, line in enumerate(iter(lambda: text.readline(MAX_LINE_LENGTH + 1), ""), 1):
            rest = line
            while rest and not rest.endswith("\n"):
                rest = text.readline(MAX_LINE_LENGTH)
            # Files that were joined each bring their own byte-order mark.
            if line := line.lstrip("\ufeff").strip(" \t\n\x1a"):
                yield number, line
