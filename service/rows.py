"""What is stored, each row stated once. Times are microseconds since 1970, UTC.

`storage/tables.py` makes a table's columns from a row's annotations, and `cli/export_format.py` its
fields in an export, in the same order. So a new column is one `Later` line here, and a migration.
"""

import json
from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, timedelta, tzinfo
from hashlib import sha256
from types import NoneType
from typing import Annotated, Any, NamedTuple, TypeVar, get_args
from zoneinfo import ZoneInfo

from marshmallow import ValidationError
from marshmallow.validate import Length, OneOf, Range, Regexp

from service import clock
from service.engine.coach import HINT_MODES
from service.engine.game import FINAL_STATUSES
from service.engine.history import MAX_EVENTS
from service.engine.solver import DIFFICULTIES

LATEST_TIME = 253_402_300_799_000_000  # The end of the year 9999.
UNRANKED = 2**31 - 1  # The cost of an entry that has no win in time.
# These lengths are stored. Two of an ordinary game's keys share a digest once in 50 billion games.
KEY_BYTES = 6
REQUEST_BYTES = 3
RANK_BY = ("moves", "score", "seconds")
CHOOSERS = ("server", "player", "operator")  # Of a deal.
STATES = ("none", "played", "won_late", "mended", "won")  # Of a calendar's day, from the worst up.
GAME_STATES = ("played", "won_late", "won")  # Those that a game can give it.

Place = tuple[int, int, str]  # An entry's cost, time and player, by which a board is ordered.


def _is_date(text: str) -> None:
    with suppress(ValueError):
        if str(date.fromisoformat(text)) == text:
            return
    raise ValidationError("Must be a date.")


def _is_zone(text: str) -> None:
    if not (zone := clock.zone_named(text)) or zone.key != text:
        raise ValidationError("Must be an IANA time zone.")


def pack_days(days: Collection[date]) -> str:
    """The first, then in hexadecimal a bit for each day from it: `2026-03-01+5` has the 3rd too."""
    first = min(days)
    return f"{first}+{sum(1 << (day - first).days for day in days):x}"


def _unpack_days(text: str) -> set[date]:
    start, bits = text.split("+")
    first, digits = date.fromisoformat(start), reversed(f"{int(bits, 16):b}")
    return {first + timedelta(later) for later, digit in enumerate(digits) if digit == "1"}


def _are_days(text: str) -> None:
    with suppress(ValueError, OverflowError):
        if len(text) <= 10_000 and pack_days(_unpack_days(text)) == text:
            return
    raise ValidationError("Must be a date, `+` and at most 9,989 hexadecimal digits, the last odd.")


def _are_sign_ins(text: str) -> None:
    try:
        _parse_sign_ins(text)
    except (ValueError, RecursionError) as error:
        raise ValidationError(str(error)) from None


# What an import holds each value to. A plain `int` has 32 bits, and a plain `str` any length.
Time = Annotated[int, Range(0, LATEST_TIME)]
Serial = Annotated[int, Range(0, 10**17)]
Id = Annotated[str, Regexp(r"[0-9a-f]{24}\Z", error="Must be 24 hexadecimal digits.")]
Hash = Annotated[str, Regexp(r"[0-9a-f]{64}\Z", error="Must be 64 hexadecimal digits.")]
Short = Annotated[str, Length(max=255)]
Date = Annotated[str, _is_date]
HintModes = Annotated[str, OneOf(list(HINT_MODES))]
DefinitionText = Annotated[str, Length(1, 4000)]  # JSON.
RankBy = Annotated[str, OneOf(RANK_BY)]

# A column that earlier exports lack. An export leaves it out while it has its default.
Value = TypeVar("Value")
Later = Annotated[Value, "later"]


class Field(NamedTuple):
    """One annotation of a row, taken apart."""

    name: str
    kind: type
    is_nullable: bool
    is_later: bool
    checks: Sequence[Any]


def fields_of(row: type) -> list[Field]:
    """In the row's order."""
    found = []
    for name, kind in row.__annotations__.items():
        is_nullable, notes = False, []
        # Each layer is `Annotated[kind, *notes]` or `kind | None`.
        while get_args(kind):
            kind, *rest = get_args(kind)
            if rest == [NoneType]:
                is_nullable = True
            else:
                notes += rest
        checks = [note for note in notes if note != "later"]
        found.append(Field(name, kind, is_nullable, "later" in notes, checks))
    return found


class PlayerRow(NamedTuple):
    id: Id
    created_at: Time
    name: str | None = None
    is_banned: Later[bool] = False
    name_is_locked: Later[bool] = False
    time_zone: Later[Annotated[str, _is_zone] | None] = None
    active_days: Later[Annotated[str, _are_days] | None] = None  # See `pack_days`.
    # Read from their identities. Anyone can have any number of anonymous ones, so none counts.
    is_signed_in: bool = False

    @property
    def days(self) -> set[date]:
        """Those on which they were active."""
        return _unpack_days(self.active_days) if self.active_days else set()

    def was_active_on(self, day: date) -> bool:
        """Quicker than a look in `days`, for the sake of a move."""
        if not self.active_days:
            return False
        start, bits = self.active_days.split("+")
        later = (day - date.fromisoformat(start)).days
        return later >= 0 and bool(int(bits, 16) >> later & 1)

    def zone(self, operators: tzinfo) -> tzinfo:
        """By which their days go."""
        return ZoneInfo(self.time_zone) if self.time_zone else operators


class SignIn(NamedTuple):
    """An ID token that a session has shown."""

    digest: str
    session: str
    expires_at: int
    is_revoked: bool = False


def _parse_sign_ins(text: str | None) -> list[SignIn]:
    items = json.loads(text or "[]")
    if not (isinstance(items, list) and all(map(_is_sign_in, items))):
        raise ValueError("Must be a list of [digest, session, expiry, whether it is revoked].")
    return list(map(SignIn._make, items))


def _is_sign_in(item: object) -> bool:
    match item:
        case [str(), str(), int(expires_at), bool()]:
            return 0 <= expires_at <= LATEST_TIME
    return False


class IdentityRow(NamedTuple):
    """Who a player is to an OpenID Connect provider."""

    issuer: Annotated[str, Length(max=1000)]
    subject: Short
    player_id: Id
    created_at: Time
    is_anonymous: bool | None = None  # None if that was never noted.
    sign_ins: Later[Annotated[str, _are_sign_ins] | None] = None
    revoked_through: Later[Time | None] = None  # ID tokens that were issued by then are refused.

    @property
    def id(self) -> str:
        return sha256(f"{self.issuer} {self.subject}".encode()).hexdigest()[:24]

    def read_sign_ins(self) -> list[SignIn]:
        """Those that are remembered, the latest last. Raises ValueError if they are damaged."""
        return _parse_sign_ins(self.sign_ins)

    def with_sign_ins(self, sign_ins: Sequence[SignIn]) -> "IdentityRow":
        """A copy that remembers these instead."""
        return self._replace(sign_ins=json.dumps(sign_ins) if sign_ins else None)


def chief_identity(identities: Sequence[IdentityRow]) -> IdentityRow | None:
    """The first that is real, or else the first."""
    return min(identities, key=lambda row: bool(row.is_anonymous), default=None)


class TokenRow(NamedTuple):
    hash: Hash
    id: Id
    player_id: Id
    created_at: Time
    device: Later[str | None] = None
    last_used_on: Later[Date | None] = None  # UTC.
    session_id: Later[Short | None] = None  # None if it was stored before sessions were.

    @property
    def session(self) -> str:
        """Shared by the tokens that one device has held."""
        return self.session_id or self.id


class GameRow(NamedTuple):
    number: Serial
    id: Id
    player_id: Id
    variant: Short
    rules_version: int
    options: Short
    deck: str
    seed: str | None
    chosen_by: Annotated[str, OneOf(CHOOSERS)]
    created_at: Time
    # This and the `LISTED_COPIES` are written in the same transaction as the events.
    updated_at: Time = 0
    status: Short = "playing"
    version: int = 0
    move_count: int = 0
    score: int | None = None
    redeals_left: int | None = None
    hints_used: int | None = 0  # None for a game from before hints were counted.
    undos_used: int = 0
    play_time: Time = 0
    is_hinted: bool = False  # Whether a hint was given at this version.
    difficulty: Short | None = None
    # The next four are copies from its challenge, if it has one, which may be pruned first.
    challenge_id: Short | None = None
    secret_until: Time | None = None
    allow_undo: bool = True
    allow_hints: HintModes = "all"
    # Why a challenge's game is no attempt: it was `asked` for as practice, its player `merged`, or
    # its event was `withdrawn`.
    practice: Later[Annotated[str, OneOf(("asked", "merged", "withdrawn"))] | None] = None
    # The first version whose event has no true time.
    untimed_from: Later[Annotated[int, Range(1, MAX_EVENTS + 1)] | None] = None
    is_offline: bool = False
    definition: Later[DefinitionText | None] = None  # A copy, if the operator added the variant.
    # Only a level's game has these three.
    pack_id: Later[Id | None] = None
    level: Later[int | None] = None
    par: Later[int | None] = None
    goal: Later[Short | None] = None
    setup: Later[str | None] = None
    # A stand-in is a private offline deal, which wins the day if it is won between these times.
    stands_in_for: Later[Date | None] = None
    day_starts_at: Later[Time | None] = None
    day_ends_at: Later[Time | None] = None  # A daily's games have this too, by the player's zone.
    deal_number: Later[Annotated[Short, Regexp(r"\w+ \w+\Z")] | None] = None  # Source and number.

    @property
    def closes_at(self) -> int:
        """Until when an attempt is ranked. 0 for a game that is no challenge's."""
        return min(self.secret_until or 0, self.day_ends_at or LATEST_TIME)

    @property
    def play_seconds(self) -> int | None:
        """None once an event has no true time."""
        if self.untimed_from is not None and self.untimed_from <= self.version:
            return None
        return self.play_time // clock.SECOND

    @property
    def stars(self) -> int | None:
        """What a level's game has earned, which is 0 until it is won."""
        if self.par is None:
            return None
        if self.status != "won":
            return 0
        if self.hints_used != 0:
            return 1
        return 3 if 5 * self.move_count <= 6 * self.par else 2

    @property
    def stars_row(self) -> "StarsRow | None":
        """None unless it is a level's game, and has an event."""
        if not (self.pack_id and self.level and self.version):
            return None
        return StarsRow(self.player_id, self.pack_id, self.level, self.id, self.stars or 0)


def digest(text: str, length: int) -> bytes:
    """The first bytes of the text's SHA-256."""
    return sha256(text.encode()).digest()[:length]


class KeyRecord(NamedTuple):
    """Enough of a request with an Idempotency-Key to know its retry."""

    key: bytes
    request: bytes
    events: int

    @classmethod
    def of(cls, key: str, fingerprint: str, events: int) -> "KeyRecord":
        return cls(digest(key, KEY_BYTES), digest(fingerprint, REQUEST_BYTES), events)


class EventRow(NamedTuple):
    """Events are stored many to a row. See `storage/packing.py`."""

    version: int
    action: str
    at: int
    after_hint: bool = False
    key_record: KeyRecord | None = None


class DealKey(NamedTuple):
    """The Idempotency-Key that dealt a game."""

    key: Annotated[str, Length(1, 255)]
    fingerprint: str
    version: int  # At which the request left the game.


class FindingsRow(NamedTuple):
    """The solver's results, kept so that every worker follows one line. They can be found again."""

    win: str
    solved_at: int
    loss: str | None
    best: str | None
    best_at: int


class RecordKey(NamedTuple):
    player_id: str
    variant: str
    options: str


class ResultRow(NamedTuple):
    """How a game that counts for a record stands. It outlives the game."""

    player_id: Id
    variant: Short
    options: Short
    dealt_at: Time  # Its place in a streak: for an offline game, the time of its first move.
    game_id: Id
    status: Annotated[str, OneOf(("playing", *FINAL_STATUSES))]  # Only a win has the next five.
    hints_used: int | None = None
    undos_used: int | None = None
    score: int | None = None
    moves: int | None = None
    seconds: int | None = None
    offline: Later[bool] = False
    difficulty: Later[Short | None] = None  # Of a win.

    @property
    def key(self) -> RecordKey:
        return RecordKey(self.player_id, self.variant, self.options)


class RecordRow(NamedTuple):
    """The results added up, in the same transaction, so that reading does not slow with age."""

    player_id: Id
    variant: Short
    options: Short
    played: int = 0
    won: int = 0
    won_unassisted: int = 0
    streak: int = 0
    best_streak: int = 0
    best_score: int | None = None
    fewest_moves: int | None = None
    best_seconds: int | None = None
    played_offline: int = 0
    won_offline: int = 0
    won_timed: int = 0
    total_seconds: Serial = 0  # Of those.
    won_easy: int = 0
    won_medium: int = 0
    won_hard: int = 0

    @property
    def key(self) -> RecordKey:
        return RecordKey(self.player_id, self.variant, self.options)


class ChallengeRow(NamedTuple):
    id: Id
    variant: Short
    rules_version: int
    options: Short
    deck: str
    seed: Short | None
    line: str  # The solver's win.
    line_hash: Id
    created_at: Time
    closes_at: Time  # For everyone. A daily closes sooner for a player whose day ends sooner.
    difficulty: Short | None = None
    allow_undo: bool = True
    allow_hints: HintModes = "none"
    rank_by: RankBy = "moves"
    signed_in_only: bool = False
    date: Date | None = None  # Of a daily.
    maker_id: Id | None = None
    key: Short | None = None  # The Idempotency-Key that made it.
    fingerprint: Short | None = None
    entrants: int = 0
    # Only an operator's event has these.
    title: Later[str | None] = None
    opens_at: Later[Annotated[int, Range(1, LATEST_TIME)] | None] = None
    definition: Later[DefinitionText | None] = None  # As for a game.
    ranks_resigned: Later[bool] = False
    goal: Later[Short | None] = None
    setup: Later[str | None] = None


class EntryRow(NamedTuple):
    """A player's one attempt at a challenge. It outlives its game."""

    player_id: Id
    challenge_id: Id
    game_id: Id
    entered_at: Time
    at: Time  # Of the win, or until then of entering.
    cost: int = UNRANKED
    # A ban strikes its player's entries too, so that a rank is counted from the index alone.
    is_struck: bool = False
    for_ban: Later[bool] = False  # And not by an admin.
    is_resigned: Later[bool] = False  # And ranked all the same, as if it were a win.
    # Of a win in time only.
    moves: int | None = None
    score: int | None = None
    hints_used: int | None = None
    undos_used: int | None = None
    play_seconds: int | None = None
    line_hash: Id | None = None
    line: str | None = None

    @property
    def place(self) -> Place:
        return self.cost, self.at, self.player_id

    @property
    def has_won(self) -> bool:
        return self.cost < UNRANKED

    @property
    def is_ranked(self) -> bool:
        return self.has_won and not self.is_struck

    @property
    def is_struck_by_admin(self) -> bool:
        return self.is_struck and not self.for_ban

    def judged(self, is_banned: bool, is_struck: bool | None = None) -> "EntryRow":
        """As it stands for a player who is banned or not. Left out, an admin's strike stays."""
        is_struck = self.is_struck_by_admin if is_struck is None else is_struck
        return self._replace(is_struck=is_struck or is_banned, for_ban=is_banned and not is_struck)


class MarkRow(NamedTuple):
    """The best that a player has done with a daily's deal, off its board. It outlives the game."""

    player_id: Id
    challenge_id: Id
    game_id: Id
    state: Annotated[str, OneOf(GAME_STATES)]
    practised_at: Later[Time | None] = None  # First, and online. No later attempt may stand.


class DayRow(NamedTuple):
    """What a stand-in made of a player's day, which outlives the game, or an admin's mending."""

    player_id: Id
    date: Date
    variant: Short = ""  # A day is mended in every game at once.
    game_id: Id | None = None
    state: Annotated[str, OneOf(STATES[1:])] = "mended"


class PackRow(NamedTuple):
    id: Id
    title: str
    created_at: Time
    opens_at: Time
    is_offered: bool = True
    key: Short | None = None  # The Idempotency-Key that made it.
    fingerprint: Short | None = None


class LevelRow(NamedTuple):
    """A level never changes once its pack is published."""

    pack_id: Id
    number: int  # From 1.
    variant: Short
    rules_version: int
    options: Short
    deck: str
    seed: Short | None
    line: str  # The win that proves it.
    allow_undo: bool = True
    allow_hints: HintModes = "all"
    definition: Later[DefinitionText | None] = None  # As for a game.
    goal: Later[Short | None] = None
    setup: Later[str | None] = None

    @property
    def par(self) -> int:
        return len(self.line.split())


class StarsRow(NamedTuple):
    """The best that a player has done at a level that they have tried. It outlives the game."""

    player_id: Id
    pack_id: Id
    level: int
    game_id: Id
    stars: Annotated[int, Range(0, 3)]


class RulesRow(NamedTuple):
    """The operator's rules for dailies that are not dealt yet."""

    variant: Short
    options: Short
    difficulty: Annotated[str, OneOf(DIFFICULTIES)] = "medium"
    allow_undo: bool = True
    allow_hints: HintModes = "none"
    rank_by: RankBy = "moves"
    goal: Later[Short | None] = None
    date: Later[Date] = ""  # Empty for every day that has no rules of its own.


class VariantRow(NamedTuple):
    """A game that the operator has added or, with no definition, a built-in one."""

    id: Short
    definition: DefinitionText | None = None
    is_offered: bool = True


class ItemRow(NamedTuple):
    """An item of the feed."""

    position: Serial  # Null in the table until a reader gives it one. See `storage/feed.py`.
    at: Time
    # With whom it is deleted. It is no foreign key, for which a win would have to lock the player.
    owner_id: Id | None
    body: str


# The rest have no table. They are what queries take and return.


class Stretch(NamedTuple):
    """All the feed's items with positions after one, up to another."""

    after: Serial
    through: Serial
    items: Sequence[ItemRow]


class Listed(NamedTuple):
    """An entry without its line, and its player's name. Only an admin's list has the rest."""

    entry: EntryRow
    name: str | None
    has_game: bool = False
    flags: Sequence[str] = ()
    is_banned: bool = False


Dealt = GameRow | ChallengeRow | LevelRow  # Each holds a whole deal.
DEAL_COLUMNS = ("variant", "deck", "options", "goal", "setup")  # What tells two apart.


class Pack(NamedTuple):
    row: PackRow
    levels: Sequence[LevelRow]


class Account(NamedTuple):
    player: PlayerRow
    tokens: Sequence[TokenRow]
    identities: Sequence[IdentityRow] = ()


class WholeGame(NamedTuple):
    row: GameRow
    events: Sequence[EventRow]
    deal_key: DealKey | None
    result: ResultRow | None = None

    @property
    def idempotency_keys(self) -> list[str]:
        digests = [f"sha256:{each.key_record.key.hex()}" for each in self.events if each.key_record]
        return [self.deal_key.key, *digests] if self.deal_key else digests

    @property
    def hinted_versions(self) -> list[int] | None:
        """Those at which a hint was given, the latest too. None if hints were not counted."""
        if self.row.hints_used is None:
            return None
        earlier = [event.version - 1 for event in self.events if event.after_hint]
        return [*earlier, self.row.version] if self.row.is_hinted else earlier


class Line(NamedTuple):
    """One line of an export: a player and perhaps things of theirs, or one of the last five."""

    account: Account | None = None
    game: WholeGame | None = None
    results: Sequence[ResultRow] = ()
    entries: Sequence[EntryRow] = ()
    marks: Sequence[MarkRow] = ()
    stars: Sequence[StarsRow] = ()
    days: Sequence[DayRow] = ()
    challenge: ChallengeRow | None = None
    daily_rules: RulesRow | None = None
    feed: Stretch | None = None
    variant: VariantRow | None = None
    pack: Pack | None = None


# The tables of a player's that an export holds as lists, each under its own name in a `Line`.
OWNED: dict[str, type] = {
    "results": ResultRow,
    "entries": EntryRow,
    "marks": MarkRow,
    "stars": StarsRow,
    "days": DayRow,
}


@dataclass(frozen=True)
class GameFilter:
    """Which games are wanted. A field that is None allows any."""

    player_id: str | None = None
    variant: str | None = None
    status: str | None = None
    created_from: int | None = None
    created_before: int | None = None
    updated_before: int | None = None
    unfinished: bool | None = None  # True leaves out the unplayed too.
    started: bool | None = None  # With an event.
    unplayed: bool | None = None  # Offline, and not started.
    in_hand: bool | None = None  # Offline and not over, so a device may hold moves of it.
    open_by: int | None = None  # Leaves out the games of challenges that close later.
