"""The tables: their keys and indexes. Most take their columns from a row in `service.rows`."""

from typing import Any

from marshmallow.validate import Range
from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    ForeignKeyConstraint,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    PrimaryKeyConstraint,
    Table,
    Text,
    UniqueConstraint,
    text,
)

from service import rows

metadata = MetaData(
    naming_convention={
        "pk": "pk_%(table_name)s",
        "fk": "fk_%(table_name)s_%(column_0_name)s",
        "uq": "uq_%(table_name)s_%(column_0_name)s",
    }
)

# SQLite numbers rows by itself only in a column declared INTEGER.
_RowNumber = BigInteger().with_variant(Integer, "sqlite")


def _table(name: str, key: str, *parts: Any, **options: Any) -> Table:
    """`key` names the primary key's columns. The other parts are those of any `Table`."""
    return Table(name, metadata, *parts, PrimaryKeyConstraint(*key.split()), **options)


def _columns(row: type, *but: str) -> list[Column[Any]]:
    """One for each of the row's fields, but those named."""
    columns: list[Column[Any]] = []
    for field in rows.fields_of(row):
        kind = {str: Text, int: Integer, bool: Boolean}[field.kind]
        if any(isinstance(each, Range) and (each.max or 0) >= 2**31 for each in field.checks):
            kind = BigInteger
        if field.name not in but:
            columns.append(Column(field.name, kind, nullable=field.is_nullable))
    return columns


def _required(**kinds: Any) -> list[Column[Any]]:
    """Columns that are never null, for what no row in `service.rows` holds."""
    return [Column(name, kind, nullable=False) for name, kind in kinds.items()]


def _refers(column: str, target: str, on_delete: str | None = "CASCADE") -> ForeignKeyConstraint:
    return ForeignKeyConstraint([column], [target], ondelete=on_delete)


def _partial_index(name: str, *columns: str, where: str) -> Index:
    return Index(name, *columns, sqlite_where=text(where), postgresql_where=text(where))


IS_DELETED = text("is_deleted")  # SQLite uses the index only for these very words.

players = _table(
    "players",
    "id",
    *_columns(rows.PlayerRow, "is_signed_in"),
    # Gone to every caller, with games still to be swept. See `deletion.py`.
    *_required(is_deleted=Boolean),
    _partial_index("ix_players_deleted", "id", where=IS_DELETED.text),
)

identities = _table(
    "identities",
    "issuer subject",
    *_columns(rows.IdentityRow),
    _refers("player_id", "players.id"),
    Index("ix_identities_player", "player_id"),
)

tokens = _table(
    "tokens",
    "hash",
    *_columns(rows.TokenRow),
    _refers("player_id", "players.id"),
    Index("ix_tokens_player", "player_id"),
    sqlite_with_rowid=False,
)

# A code belongs to the token that asked for it, so revoking a device ends its codes too.
link_codes = _table(
    "link_codes",
    "hash",
    *_required(hash=Text, token_hash=Text, expires_at=BigInteger),
    _refers("token_hash", "tokens.hash"),
    Index("ix_link_codes_token", "token_hash"),
    Index("ix_link_codes_expiry", "expires_at"),
)

games = _table(
    "games",
    "number",
    *_required(number=_RowNumber),
    *_columns(rows.GameRow, "number"),
    UniqueConstraint("id"),
    _refers("player_id", "players.id"),
    Index("ix_games_player", "player_id", "created_at", "id"),
    Index("ix_games_created", "created_at", "id"),
    _partial_index(
        "ix_games_closing", "player_id", "secret_until", where="secret_until IS NOT NULL"
    ),
    _partial_index("ix_games_day", "player_id", "day_ends_at", where="day_ends_at IS NOT NULL"),
    Index("ix_games_kind", "variant", "status", "created_at", "id"),
    sqlite_autoincrement=True,  # A deleted game's number is never given to another.
)

# A game's events, packed as `packing.py` describes.
history = _table(
    "history",
    "game chunk",
    *_required(game=_RowNumber, chunk=Integer, actions=Text, details=LargeBinary),
    _refers("game", "games.number"),
    sqlite_with_rowid=False,
)

deal_keys = _table(
    "deal_keys",
    "game",
    *_required(game=_RowNumber, player_id=Text),
    *_columns(rows.DealKey),
    _refers("game", "games.number"),
    Index("ix_deal_keys_key", "player_id", "key", unique=True),
)

findings = _table(
    "findings",
    "game",
    *_required(game=_RowNumber, hints=Text),  # Each hint is ` <version>:<move>;`.
    *_columns(rows.FindingsRow),
    _refers("game", "games.number"),
)

# A review as far as it has got, in JSON, so that any replica can go on. It can be found again.
reviews = _table(
    "reviews",
    "game",
    *_required(game=_RowNumber, version=Integer, graded=Integer, review=Text),
    _refers("game", "games.number"),
)

results = _table(
    "results",
    "player_id variant options dealt_at game_id",
    *_columns(rows.ResultRow),
    _refers("player_id", "players.id"),
    sqlite_with_rowid=False,
)

records = _table(
    "records",
    "player_id variant options",
    *_columns(rows.RecordRow),
    _refers("player_id", "players.id"),
    sqlite_with_rowid=False,
)

challenges = _table(
    "challenges",
    "id",
    *_columns(rows.ChallengeRow),
    _refers("maker_id", "players.id", "SET NULL"),
    _partial_index("ix_challenges_events", "closes_at", "id", where="opens_at IS NOT NULL"),
    Index("ix_challenges_daily", "variant", "date", unique=True),
    _partial_index("ix_challenges_date", "date", where="date IS NOT NULL"),
    Index("ix_challenges_maker", "maker_id", "key"),
    Index("ix_challenges_created", "created_at", "id"),
)

entries = _table(
    "entries",
    "player_id challenge_id",
    *_columns(rows.EntryRow),
    # No cascade: removing an entry must also take it out of the counts.
    _refers("player_id", "players.id", None),
    _refers("challenge_id", "challenges.id"),
    Index("ix_entries_board", "challenge_id", "cost", "at", "player_id", "is_struck"),
    Index("ix_entries_line", "challenge_id", "line_hash", "at"),
)

# A board cut into blocks, each with its first place and its number of ranked entries.
board_blocks = _table(
    "board_blocks",
    "challenge_id cost at",
    *_required(challenge_id=Text, cost=Integer, at=BigInteger, size=Integer),
    _refers("challenge_id", "challenges.id"),
    sqlite_with_rowid=False,
)

marks = _table(
    "marks",
    "player_id challenge_id",
    *_columns(rows.MarkRow),
    _refers("player_id", "players.id"),
    _refers("challenge_id", "challenges.id"),
    Index("ix_marks_challenge", "challenge_id"),
    sqlite_with_rowid=False,
)

days = _table(
    "days",
    "player_id date variant",
    *_columns(rows.DayRow),
    _refers("player_id", "players.id"),
    sqlite_with_rowid=False,
)

# Each unbroken run of dates on which a player won a daily.
streaks = _table(
    "streaks",
    "player_id last_day",
    *_required(player_id=Text, last_day=Text, days=Integer),
    _refers("player_id", "players.id"),
    sqlite_with_rowid=False,
)


def _counts(name: str, key: list[Column[Any]], sums: str, *bests: str) -> Table:
    """Many rows may share a key. See `tallies.py`."""
    return _table(
        name,
        "number",
        *_required(number=_RowNumber),
        *key,
        *_required(**dict.fromkeys(sums.split(), BigInteger)),
        *(Column(best, Integer) for best in bests),
        Index(f"ix_{name}_key", *key),
    )


tallies = _counts(
    "tallies",
    _required(variant=Text, is_usual=Boolean),
    "games ended ended_moves won won_moves",
    "fewest_moves",
    "best_score",
)
deal_counts = _counts("deal_counts", _required(day=Integer, variant=Text), "games")
player_counts = _counts("player_counts", _required(day=Integer), "active new back_1 back_7 back_30")

packs = _table("packs", "id", *_columns(rows.PackRow))

levels = _table(
    "levels", "pack_id number", *_columns(rows.LevelRow), _refers("pack_id", "packs.id")
)

stars = _table(
    "stars",
    "player_id pack_id level",
    *_columns(rows.StarsRow),
    _refers("player_id", "players.id"),
    _refers("pack_id", "packs.id"),
    Index("ix_stars_level", "pack_id", "level", "stars"),
    sqlite_with_rowid=False,
)

variants = _table("variants", "id", *_columns(rows.VariantRow))

daily_rules = _table("daily_rules", "variant date", *_columns(rows.RulesRow))

feed = _table(
    "feed",
    "number",
    *_required(number=_RowNumber),
    Column("position", BigInteger),
    *_columns(rows.ItemRow, "position"),
    Index("ix_feed_position", "position", "number"),
    Index("ix_feed_owner", "owner_id"),
)

# At most one row: the last position that has expired, and the last that was given.
feed_ends = _table("feed_ends", "id", *_required(id=Integer, expired=BigInteger, last=BigInteger))

# At most one row: the operator's time zone when a server last started.
daily_zone = _table("daily_zone", "id", *_required(id=Integer, name=Text))

# Recent wrong admin tokens and link codes, kept here so that every replica counts the same ones.
guesses = _table("guesses", "address mark", *_required(address=Text, mark=Text, at=BigInteger))

admin_sessions = _table("admin_sessions", "hash", *_required(hash=Text, expires_at=BigInteger))

# For a schema, the oldest one whose release can still serve from it.
compatibility = _table("compatibility", "revision", *_required(revision=Text, compatible_with=Text))
