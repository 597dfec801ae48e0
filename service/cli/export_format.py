"""The format of `games export`.

A line is a player and perhaps things of theirs, or else one thing that is no player's.

Each format only adds fields to the one before, so one reader serves all. The schemas here name
the fields and their order, for writing too. If a row's attribute is renamed, give a `data_key`.
"""

import io
import json
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import date
from functools import cache
from itertools import pairwise
from typing import IO, Any

import orjson
from marshmallow import ValidationError, fields, validate, validates_schema

from service.admin.challenges import Title
from service.api.parsing import (
    UNSTORABLE,
    BoundedList,
    Flag,
    RequestSchema,
    Text,
    invalid_input,
    read_json,
)
from service.api.players import DeviceName, PlayerName
from service.engine.coach import HINT_MODES
from service.engine.errors import InvalidInput
from service.engine.game import FINAL_STATUSES
from service.engine.history import MAX_EVENTS
from service.engine.solver import DIFFICULTIES
from service.storage.archive import Account, Line, WholeGame
from service.storage.boards import EntryRow
from service.storage.challenges import ChallengeRow
from service.storage.dailies import STATES, MarkRow, RulesRow
from service.storage.deal_keys import DealKey
from service.storage.feed import ItemRow, Stretch
from service.storage.games import CHOOSERS, GameRow
from service.storage.identities import IdentityRow, parse_sign_ins
from service.storage.packing import KEY_BYTES, REQUEST_BYTES, EventRow, KeyRecord
from service.storage.players import PlayerRow, TokenRow
from service.storage.records import ResultRow
from service.usecases.boards import RANK_BY
from service.usecases.integrity import due_result
from service.usecases.merging import MAX_IDENTITIES
from service.usecases.players import MAX_TOKENS
from service.usecases.replay import ID_PATTERN, with_totals

FORMAT = 4
MAX_LINE_LENGTH = 16 * 2**20
_LATEST_TIME = 253_402_300_799_000_000  # The end of the year 9999.
_DIGESTS = re.compile(f"[0-9a-f]{{{2 * (KEY_BYTES + REQUEST_BYTES)}}}")
_IF_SET = {"if_set": True}  # The metadata of a field that is left out when it is empty or false.


def _matching(pattern: str, what: str, **keywords: Any) -> Text:
    matches = validate.Regexp(pattern + r"\Z", error=f"Must be {what}.")
    return Text(required=True, validate=matches, **keywords)


def _id(**keywords: Any) -> Text:
    return _matching(ID_PATTERN.pattern, "24 hexadecimal digits", **keywords)


def _time() -> fields.Integer:
    return fields.Integer(required=True, strict=True, validate=validate.Range(0, _LATEST_TIME))


def _hash(**keywords: Any) -> Text:
    return _matching("[0-9a-f]{64}", "64 hexadecimal digits", **keywords)


def _short_text(**keywords: Any) -> Text:
    return Text(validate=validate.Length(max=255), **keywords)


def _number(**keywords: Any) -> fields.Integer:
    in_range = validate.Range(-(2**31), 2**31 - 1)
    return fields.Integer(required=True, strict=True, validate=in_range, **keywords)


def _position() -> fields.Integer:
    return fields.Integer(required=True, strict=True, validate=validate.Range(0, 10**17))


def _is_date(text: str) -> None:
    with suppress(ValueError):
        if str(date.fromisoformat(text)) == text:
            return
    raise ValidationError("Must be a date.")


def _are_sign_ins(text: str) -> None:
    try:
        parse_sign_ins(text)
    except (ValueError, RecursionError) as error:
        raise ValidationError(str(error)) from None


class _Events(fields.Raw):
    """Checked by hand: nested fields would take several times as long as the rest of an import."""

    def _deserialize(self, value: Any, *_args: Any, **_kwargs: Any) -> list[EventRow]:
        if not isinstance(value, list):
            raise ValidationError("Must be a list.")
        events: list[EventRow] = []
        for item in value:
            match item:
                case [int(version), str(action), int(at), *keyed] if (
                    (events[-1].version if events else 0) < version < 2**31
                    and 0 <= at <= _LATEST_TIME
                    and not UNSTORABLE.search(action)
                ):
                    events.append(EventRow(int(version), action, int(at), False, _read_key(keyed)))
                case _:
                    place = len(events) + 1
                    raise ValidationError(f"Item {place} must be [next version, action, time].")
        return events


def _read_key(keyed: list[Any]) -> KeyRecord | None:
    """What follows an event's time: the digests of a key and its request, and a count of events."""
    match keyed:
        case []:
            return None
        case [str(digests), int(events)] if _DIGESTS.fullmatch(digests) and 0 < events < 2**31:
            both = bytes.fromhex(digests)
            return KeyRecord(both[:KEY_BYTES], both[KEY_BYTES:], events)
    raise ValidationError("After an event's time may come only a key's digests and a count.")


def _write_event(event: EventRow) -> list[str | int]:
    record = event.key_record
    keyed: list[str | int] = [(record.key + record.request).hex(), record.events] if record else []
    return [event.version, event.action, event.at, *keyed]


class _Token(RequestSchema):
    hash = _hash()
    id = _id()
    created_at = _time()
    device = DeviceName(metadata=_IF_SET)
    last_used_on = Text(validate=_is_date, metadata=_IF_SET)
    session_id = _short_text(metadata=_IF_SET)


class _Identity(RequestSchema):
    issuer = Text(required=True, validate=validate.Length(max=1000))
    subject = _short_text(required=True)
    created_at = _time()
    is_anonymous = Flag(allow_none=True)
    sign_ins = Text(validate=_are_sign_ins, metadata=_IF_SET)
    revoked_through = fields.Integer(
        strict=True, validate=validate.Range(0, _LATEST_TIME), metadata=_IF_SET
    )


class _Player(RequestSchema):
    id = _id()
    created_at = _time()
    name = PlayerName(allow_none=True)
    issuer = Text(allow_none=True, validate=validate.Length(max=1000))
    subject = _short_text(allow_none=True)
    is_anonymous = Flag(allow_none=True)
    token_hash = _hash(allow_none=True)  # The oldest token's. Format 1 has no other.
    tokens = BoundedList(fields.Nested(_Token), 0, MAX_TOKENS)
    # Without these, the player has only the one above, if that.
    identities = BoundedList(fields.Nested(_Identity), 0, MAX_IDENTITIES, metadata=_IF_SET)
    is_banned = Flag(metadata=_IF_SET)
    name_is_locked = Flag(metadata=_IF_SET)


class _Result(RequestSchema):
    variant = _short_text(required=True)
    options = _short_text(required=True)
    dealt_at = _time()
    game_id = _id()
    status = Text(required=True, validate=validate.OneOf(("playing", *FINAL_STATUSES)))
    hints_used = _number(allow_none=True)
    undos_used = _number(allow_none=True)
    score = _number(allow_none=True)
    moves = _number(allow_none=True)
    seconds = _number(allow_none=True)
    offline = Flag(metadata=_IF_SET)


class _DealKey(RequestSchema):
    key = Text(required=True, validate=validate.Length(1, 255))
    fingerprint = Text(required=True)
    version = _number()


class _Receipt(RequestSchema):
    """An Idempotency-Key up to format 3. `scope` is its game's id, or for a deal its player's."""

    scope = _id()
    key = Text(required=True, validate=validate.Length(1, 255))
    fingerprint = Text(required=True)
    from_version = _number()
    to_version = _number()


class _Game(RequestSchema):
    id = _id()
    variant = _short_text(required=True)
    rules_version = _number()
    options = _short_text(required=True)
    deck = Text(required=True)
    seed = Text(required=True, allow_none=True)
    chosen_by = Text(required=True, validate=validate.OneOf(CHOOSERS))
    created_at = _time()
    updated_at = _time()
    status = _short_text(required=True)
    version = _number()
    move_count = _number()
    score = _number(allow_none=True)
    redeals_left = _number(allow_none=True)
    difficulty = _short_text(allow_none=True)
    challenge_id = _short_text(allow_none=True)
    secret_until = fields.Integer(
        strict=True, allow_none=True, validate=validate.Range(0, _LATEST_TIME)
    )
    allow_undo = Flag()
    allow_hints = Text(validate=validate.OneOf(list(HINT_MODES)))
    practice = Text(validate=validate.OneOf(("asked", "merged")), metadata=_IF_SET)
    untimed_from = fields.Integer(
        strict=True, validate=validate.Range(1, MAX_EVENTS + 1), metadata=_IF_SET
    )
    hinted_versions = BoundedList(_number(), 0, MAX_EVENTS + 1, allow_none=True)
    events = _Events(required=True)
    deal_key = fields.Nested(_DealKey, metadata=_IF_SET)
    receipts = fields.List(fields.Nested(_Receipt), metadata=_IF_SET)


class _Challenge(RequestSchema):
    id = _id()
    variant = _short_text(required=True)
    rules_version = _number()
    options = _short_text(required=True)
    deck = Text(required=True)
    seed = _short_text(required=True)
    line = Text(required=True)
    line_hash = _id()
    created_at = _time()
    closes_at = _time()
    difficulty = _short_text(allow_none=True)
    allow_undo = Flag()
    allow_hints = Text(validate=validate.OneOf(list(HINT_MODES)))
    rank_by = Text(validate=validate.OneOf(RANK_BY))
    signed_in_only = Flag()
    date = Text(required=True, validate=_is_date, allow_none=True)
    maker_id = _id(allow_none=True)
    key = _short_text(allow_none=True)
    fingerprint = _short_text(allow_none=True)
    entrants = _number()
    title = Title(metadata=_IF_SET)
    opens_at = fields.Integer(
        strict=True, validate=validate.Range(1, _LATEST_TIME), metadata=_IF_SET
    )


class _Entry(RequestSchema):
    challenge_id = _id()
    game_id = _id()
    entered_at = _time()
    at = _time()
    cost = _number()
    is_struck = Flag()
    for_ban = Flag(metadata=_IF_SET)
    moves = _number(allow_none=True)
    score = _number(allow_none=True)
    hints_used = _number(allow_none=True)
    undos_used = _number(allow_none=True)
    play_seconds = _number(allow_none=True)
    line_hash = _id(allow_none=True)
    line = Text(allow_none=True)


class _Mark(RequestSchema):
    challenge_id = _id()
    game_id = _id()
    state = Text(required=True, validate=validate.OneOf(STATES[1:]))


class _DailyRules(RequestSchema):
    variant = _short_text(required=True)
    options = _short_text(required=True)
    difficulty = Text(validate=validate.OneOf(DIFFICULTIES))
    allow_undo = Flag()
    allow_hints = Text(validate=validate.OneOf(list(HINT_MODES)))
    rank_by = Text(validate=validate.OneOf(RANK_BY))


class _FeedItem(RequestSchema):
    position = _position()
    at = _time()
    owner_id = _id(allow_none=True)
    body = Text(required=True)


class _Feed(RequestSchema):
    after = _position()
    through = _position()
    items = fields.List(fields.Nested(_FeedItem), required=True)

    @validates_schema
    def check_its_order(self, stretch: dict[str, Any], **_: Any) -> None:
        positions = [item["position"] for item in stretch["items"]]
        if any(a >= b for a, b in pairwise([stretch["after"], *positions, stretch["through"] + 1])):
            raise ValidationError("Their positions must rise, from `after` to `through`.", "items")


_NOBODYS = ("challenge", "daily_rules", "feed")


class _Line(RequestSchema):
    format = fields.Raw(
        required=True,
        validate=validate.OneOf(
            range(1, FORMAT + 1),
            error=f"Must be 1 to {FORMAT}. A higher one needs a later release.",
        ),
    )
    player = fields.Nested(_Player)
    game = fields.Nested(_Game)
    results = fields.List(fields.Nested(_Result))
    entries = fields.List(fields.Nested(_Entry))
    marks = fields.List(fields.Nested(_Mark))
    challenge = fields.Nested(_Challenge)
    daily_rules = fields.Nested(_DailyRules)
    feed = fields.Nested(_Feed)

    @validates_schema
    def check_it_has_one_subject(self, line: dict[str, Any], **_: Any) -> None:
        alone = [name for name in _NOBODYS if name in line]
        if "player" not in line and not (alone and len(line) == 2):
            raise ValidationError("Missing data for required field.", "player")
        if "player" in line and alone:
            raise ValidationError("Must be on a line of its own.", alone[0])
        if len({each["challenge_id"] for each in line.get("entries", ())}) < len(
            line.get("entries", ())
        ):
            raise ValidationError("Each must be in another challenge.", "entries")


_LINE = _Line()


def write_line(line: Line) -> bytes:
    """One line of an export, with its line break."""
    written: dict[str, Any] = {"format": FORMAT}
    if line.challenge:
        written["challenge"] = _write(_Challenge, line.challenge)
    if line.account:
        written["player"] = _write_account(line.account)
    if line.game:
        written["game"] = _write_game(line.game)
    if line.results:
        written["results"] = [_write(_Result, row) for row in line.results]
    if line.entries:
        written["entries"] = [_write(_Entry, row) for row in line.entries]
    if line.marks:
        written["marks"] = [_write(_Mark, row) for row in line.marks]
    if line.daily_rules:
        written["daily_rules"] = _write(_DailyRules, line.daily_rules)
    if line.feed:
        items = [_write(_FeedItem, row) for row in line.feed.items]
        written["feed"] = _write(_Feed, line.feed, items=items)
    return orjson.dumps(written, option=orjson.OPT_APPEND_NEWLINE)


def _write(schema: type[RequestSchema], row: object, **others: object) -> dict[str, Any]:
    """The schema's fields, from `others` or else the row. A damaged value goes out as it is."""
    return {
        field.data_key or name: value
        for name, field in _fields_of(schema).items()
        if (value := others[name] if name in others else getattr(row, name))
        or field.metadata != _IF_SET
    }


@cache
def _fields_of(schema: type[RequestSchema]) -> dict[str, fields.Field[Any]]:
    return schema().fields


def _write_account(account: Account) -> dict[str, Any]:
    oldest = account.tokens[0].hash if account.tokens else None
    tokens = [_write(_Token, token) for token in account.tokens]
    known_as = [_write(_Identity, identity) for identity in account.identities]
    row = account.player if known_as else account.player._replace(issuer=None, subject=None)
    return _write(_Player, row, token_hash=oldest, tokens=tokens, identities=known_as)


def _write_game(game: WholeGame) -> dict[str, Any]:
    return _write(
        _Game,
        game.row,
        hinted_versions=game.hinted_versions,
        events=list(map(_write_event, game.events)),
        deal_key=game.deal_key and _write(_DealKey, game.deal_key),
        receipts=None,
    )


def read_line(text: str) -> Line:
    """What `write_line` wrote. Raises a Problem that names what is wrong."""
    if len(text) > MAX_LINE_LENGTH:
        raise InvalidInput(("length", f"A line holds at most {MAX_LINE_LENGTH:,} characters."))
    try:
        line = _LINE.load(read_json(text, "Each line must be one record, but this"))
    except ValidationError as error:
        raise invalid_input(error) from None
    if "challenge" in line:
        return Line(challenge=ChallengeRow(**line["challenge"]))
    if "daily_rules" in line:
        return Line(daily_rules=RulesRow(**line["daily_rules"]))
    if "feed" in line:
        items = [ItemRow(**item) for item in line["feed"].pop("items")]
        return Line(feed=Stretch(items=items, **line["feed"]))
    owner = line["player"]["id"]
    return Line(
        _read_account(**line["player"]),
        _read_game(owner, **line["game"]) if "game" in line else None,
        [ResultRow(owner, **result) for result in line.get("results", ())],
        [EntryRow(owner, **entry) for entry in line.get("entries", ())],
        [MarkRow(owner, **mark) for mark in line.get("marks", ())],
    )


def _read_account(
    token_hash: str | None,
    tokens: list[dict[str, Any]] | None = None,
    identities: Sequence[dict[str, Any]] = (),
    **columns: Any,
) -> Account:
    row = PlayerRow(**columns)
    if tokens is None:
        tokens = (
            [{"hash": token_hash, "id": row.id, "created_at": row.created_at}] if token_hash else []
        )
    if any(len({token[name] for token in tokens}) < len(tokens) for name in ("id", "hash")):
        raise InvalidInput(("player.tokens", "Each must be unique."))
    known_as = [IdentityRow(player_id=row.id, **identity) for identity in identities]
    if not known_as and row.subject is not None:
        known_as = [
            IdentityRow(row.issuer or "", row.subject, row.id, row.created_at, row.is_anonymous)
        ]
    return Account(row, [TokenRow(player_id=row.id, **token) for token in tokens], known_as)


def _read_game(
    owner: str,
    deck: str,
    events: list[EventRow],
    deal_key: dict[str, Any] | None = None,
    receipts: Sequence[dict[str, Any]] = (),
    hinted_versions: list[int] | None = None,
    **columns: Any,
) -> WholeGame:
    dealt_with, keyed = DealKey(**deal_key) if deal_key else None, {}
    for each in receipts:
        key, fingerprint, version = each["key"], each["fingerprint"], each["to_version"]
        if each["scope"] == columns["id"]:
            keyed[version] = KeyRecord.of(key, fingerprint, max(version - each["from_version"], 0))
        elif each["scope"] == owner:
            dealt_with = DealKey(key, fingerprint, version)
        else:
            raise InvalidInput(("game.receipts", "Each must be this game's or its owner's."))
    hinted = set(hinted_versions or ())
    events = [
        EventRow(version, action, at, version - 1 in hinted, record or keyed.get(version))
        for version, action, at, _, record in events
    ]
    row = GameRow(
        number=0,
        player_id=owner,
        deck=" ".join(deck.split()),
        is_hinted=columns["version"] in hinted,
        hints_used=None if hinted_versions is None else 0,
        undos_used=sum(_is_undo(event.action) for event in events),
        **columns,
    )
    game = WholeGame(with_totals(row, events), events, dealt_with)
    return game._replace(result=due_result(game))


def _is_undo(action: str) -> bool:
    """As `History` counts them, but with no parsing: a damaged game is read too."""
    return action.startswith(("undo", "restart")) and not action.endswith("*0")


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
