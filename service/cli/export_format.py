"""The format of `games export`.

A line is a player and perhaps things of theirs, or else one thing that is no player's.

Each format only adds fields to the one before, so one reader serves all. The fields and their order
are those of `service.rows`, so a field that is renamed there needs its old name here.
"""

import io
import json
import re
from collections.abc import Collection, Iterator, Sequence
from functools import partial
from itertools import pairwise
from typing import IO, Any

import orjson
from marshmallow import Schema, ValidationError, fields, missing, validate, validates_schema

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
from service.engine.errors import InvalidInput
from service.engine.history import MAX_EVENTS
from service.rows import (
    CHOOSERS,
    KEY_BYTES,
    LATEST_TIME,
    OWNED,
    REQUEST_BYTES,
    Account,
    ChallengeRow,
    DealKey,
    EventRow,
    GameRow,
    IdentityRow,
    ItemRow,
    KeyRecord,
    LevelRow,
    Line,
    Pack,
    PackRow,
    PlayerRow,
    RulesRow,
    Stretch,
    TokenRow,
    VariantRow,
    WholeGame,
    chief_identity,
    fields_of,
)
from service.usecases.integrity import due_result
from service.usecases.merging import MAX_IDENTITIES
from service.usecases.players import MAX_TOKENS
from service.usecases.publishing import MAX_LEVELS
from service.usecases.replay import with_totals

FORMAT = 4
MAX_LINE_LENGTH = 16 * 2**20
_FITS_32_BITS = validate.Range(-(2**31), 2**31 - 1)
_Number = partial(fields.Integer, strict=True)
_DIGESTS = re.compile(f"[0-9a-f]{{{2 * (KEY_BYTES + REQUEST_BYTES)}}}")
_OFFLINE = "_offline"  # Ends the `chosen_by` of an offline game.
_KINDS: dict[type, Any] = {str: Text, int: _Number, bool: Flag}

Fields = dict[str, Any]


def _fields(row: Any, *but: str, optional: Collection[str] = (), **kinds: Any) -> Fields:
    """The row's fields, but those named. `kinds` are those that are read in a way of their own."""
    made = {}
    for each in fields_of(row):
        if each.name in but:
            continue
        kind = kinds.get(each.name) or _KINDS[each.kind]
        checks = each.checks or ([_FITS_32_BITS] if each.kind is int else [])
        made[each.name] = kind(
            required=not each.is_later and each.name not in optional,
            allow_none=each.is_nullable,
            validate=checks,
            metadata={"left_out": row._field_defaults[each.name]} if each.is_later else {},
        )
    return made


def _schema(made: Fields) -> Schema:
    return RequestSchema.from_dict(made)()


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
                    and 0 <= at <= LATEST_TIME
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


_TOKEN = _schema(_fields(TokenRow, "player_id", device=DeviceName))
_IDENTITY = _schema(_fields(IdentityRow, "player_id"))
_CHIEF = ("issuer", "subject", "is_anonymous")  # Of one identity. Format 2 has no other.
_PLAYER_ROW = _fields(PlayerRow, "is_signed_in", optional=["name"], name=PlayerName)
_PLAYER = _schema(
    {name: _PLAYER_ROW[name] for name in ("id", "created_at", "name")}  # These are written first.
    | {
        "issuer": Text(allow_none=True, validate=validate.Length(max=1000)),
        "subject": Text(allow_none=True, validate=validate.Length(max=255)),
        "is_anonymous": Flag(allow_none=True),
        # The oldest token's. Format 1 has no other.
        "token_hash": Text(required=True, allow_none=True, validate=_TOKEN.fields["hash"].validate),
        "tokens": BoundedList(fields.Nested(_TOKEN), 0, MAX_TOKENS),
        "identities": BoundedList(
            fields.Nested(_IDENTITY), 0, MAX_IDENTITIES, metadata={"left_out": []}
        ),
    }
    | _PLAYER_ROW
)
_DEAL_KEY = _schema(_fields(DealKey))
# An Idempotency-Key up to format 3. `scope` is its game's id, or for a deal its player's.
_RECEIPT = _schema(
    _fields(DealKey, "version")
    | {"scope": Text(required=True)}
    | dict.fromkeys(("from_version", "to_version"), _Number(required=True, validate=_FITS_32_BITS))
)
_COUNTED = ("hints_used", "undos_used", "play_time", "is_hinted")  # Again, from the events.
_NOT_IN_FORMAT_1 = ("difficulty", "challenge_id", "secret_until", "allow_undo", "allow_hints")
_CHOOSERS = [name + ending for ending in ("", _OFFLINE) for name in CHOOSERS]
_GAME = _schema(
    _fields(GameRow, "number", "player_id", "is_offline", *_COUNTED, optional=_NOT_IN_FORMAT_1)
    | {
        "chosen_by": Text(required=True, validate=validate.OneOf(_CHOOSERS)),
        "hinted_versions": BoundedList(
            _Number(validate=_FITS_32_BITS), 0, MAX_EVENTS + 1, allow_none=True
        ),
        "events": _Events(required=True),
        "deal_key": fields.Nested(_DEAL_KEY, metadata={"left_out": None}),
        "receipts": fields.List(fields.Nested(_RECEIPT), metadata={"left_out": None}),
    }
)
_OWNED = {name: _schema(_fields(row, "player_id")) for name, row in OWNED.items()}
_CHALLENGE = _schema(_fields(ChallengeRow, title=Title))
_LEVEL = _schema(_fields(LevelRow, "pack_id", "number"))
_PACK = _schema(
    _fields(PackRow, title=Title)
    | {"levels": BoundedList(fields.Nested(_LEVEL), 1, MAX_LEVELS, required=True)}
)
_RULES = _schema(_fields(RulesRow))
_VARIANT = _schema(_fields(VariantRow))
_ITEM = _schema(_fields(ItemRow))
_FEED = _schema(
    _fields(Stretch, "items") | {"items": fields.List(fields.Nested(_ITEM), required=True)}
)
_NOBODYS = ("challenge", "daily_rules", "feed", "variant", "pack")


class _Line(RequestSchema):
    format = fields.Raw(
        required=True,
        validate=validate.OneOf(
            range(1, FORMAT + 1),
            error=f"Must be 1 to {FORMAT}. A higher one needs a later release.",
        ),
    )
    player = fields.Nested(_PLAYER)
    game = fields.Nested(_GAME)
    challenge = fields.Nested(_CHALLENGE)
    daily_rules = fields.Nested(_RULES)
    feed = fields.Nested(_FEED)
    variant = fields.Nested(_VARIANT)
    pack = fields.Nested(_PACK)

    @validates_schema
    def check_it_has_one_subject(self, line: dict[str, Any], **_: Any) -> None:
        alone = [name for name in _NOBODYS if name in line]
        if "player" not in line and not (alone and len(line) == 2):
            raise ValidationError("Missing data for required field.", "player")
        if "player" in line and alone:
            raise ValidationError("Must be on a line of its own.", alone[0])
        entered = [each["challenge_id"] for each in line.get("entries", ())]
        if len(set(entered)) < len(entered):
            raise ValidationError("Each must be in another challenge.", "entries")


_LINE = _Line.from_dict({name: fields.List(fields.Nested(each)) for name, each in _OWNED.items()})()


def write_line(line: Line) -> bytes:
    """One line of an export, with its line break."""
    written: dict[str, Any] = {"format": FORMAT}
    if line.variant:
        written["variant"] = _write(_VARIANT, line.variant)
    if line.challenge:
        written["challenge"] = _write(_CHALLENGE, line.challenge)
    if line.pack:
        levels = [_write(_LEVEL, row) for row in line.pack.levels]
        written["pack"] = _write(_PACK, line.pack.row, levels=levels)
    if line.account:
        written["player"] = _write_account(line.account)
    if line.game:
        written["game"] = _write_game(line.game)
    for name, schema in _OWNED.items():
        if owned := getattr(line, name):
            written[name] = [_write(schema, row) for row in owned]
    if line.daily_rules:
        written["daily_rules"] = _write(_RULES, line.daily_rules)
    if line.feed:
        items = [_write(_ITEM, row) for row in line.feed.items]
        written["feed"] = _write(_FEED, line.feed, items=items)
    return orjson.dumps(written, option=orjson.OPT_APPEND_NEWLINE)


def _write(schema: Schema, row: object, **others: object) -> dict[str, Any]:
    """The schema's fields, from `others` or else the row. A damaged value goes out as it is."""
    written = {}
    for name, field in schema.fields.items():
        value = others[name] if name in others else getattr(row, name)
        if value != field.metadata.get("left_out", missing):
            written[name] = value
    return written


def _write_account(account: Account) -> dict[str, Any]:
    chief = chief_identity(account.identities)
    return _write(
        _PLAYER,
        account.player,
        **{name: getattr(chief, name, None) for name in _CHIEF},
        token_hash=account.tokens[0].hash if account.tokens else None,
        tokens=[_write(_TOKEN, token) for token in account.tokens],
        identities=[_write(_IDENTITY, identity) for identity in account.identities],
    )


def _write_game(game: WholeGame) -> dict[str, Any]:
    return _write(
        _GAME,
        game.row,
        chosen_by=game.row.chosen_by + (_OFFLINE if game.row.is_offline else ""),
        hinted_versions=game.hinted_versions,
        events=list(map(_write_event, game.events)),
        deal_key=game.deal_key and _write(_DEAL_KEY, game.deal_key),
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
    if "variant" in line:
        return Line(variant=VariantRow(**line["variant"]))
    if "challenge" in line:
        return Line(challenge=ChallengeRow(**line["challenge"]))
    if "pack" in line:
        return Line(pack=_read_pack(**line["pack"]))
    if "daily_rules" in line:
        return Line(daily_rules=RulesRow(**line["daily_rules"]))
    if "feed" in line:
        return Line(feed=_read_stretch(**line["feed"]))
    owner = line["player"]["id"]
    game = _read_game(owner, **line["game"]) if "game" in line else None
    owned: dict[str, Any] = {
        name: [row(owner, **each) for each in line.get(name, ())] for name, row in OWNED.items()
    }
    return Line(_read_account(**line["player"]), game, **owned)


def _read_pack(levels: list[dict[str, Any]], **columns: Any) -> Pack:
    row = PackRow(**columns)
    return Pack(row, [LevelRow(row.id, number, **each) for number, each in enumerate(levels, 1)])


def _read_stretch(after: int, through: int, items: list[dict[str, Any]]) -> Stretch:
    positions = [item["position"] for item in items]
    if any(a >= b for a, b in pairwise([after, *positions, through + 1])):
        raise InvalidInput(("feed.items", "Their positions must rise, from `after` to `through`."))
    return Stretch(after, through, [ItemRow(**item) for item in items])


def _read_account(
    token_hash: str | None,
    tokens: list[dict[str, Any]] | None = None,
    identities: Sequence[dict[str, Any]] = (),
    **columns: Any,
) -> Account:
    issuer, subject, is_anonymous = (columns.pop(name, None) for name in _CHIEF)
    row = PlayerRow(**columns)
    if tokens is None and token_hash:
        tokens = [{"hash": token_hash, "id": row.id, "created_at": row.created_at}]
    tokens = tokens or []
    if any(len({token[name] for token in tokens}) < len(tokens) for name in ("id", "hash")):
        raise InvalidInput(("player.tokens", "Each must be unique."))
    known_as = [IdentityRow(player_id=row.id, **identity) for identity in identities]
    if not known_as and subject is not None:
        known_as = [IdentityRow(issuer or "", subject, row.id, row.created_at, is_anonymous)]
    return Account(row, [TokenRow(player_id=row.id, **token) for token in tokens], known_as)


def _read_game(
    owner: str,
    deck: str,
    chosen_by: str,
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
        chosen_by=chosen_by.removesuffix(_OFFLINE),
        is_offline=chosen_by.endswith(_OFFLINE),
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
