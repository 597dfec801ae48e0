"""The tables. Times are microseconds since 1970, UTC."""

from sqlalchemy import (
    BigInteger,
    Boolean,
    CheckConstraint,
    Column,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
    false,
    text,
    true,
)

metadata = MetaData(
    naming_convention={
        "pk": "pk_%(table_name)s",
        "fk": "fk_%(table_name)s_%(column_0_name)s",
        "uq": "uq_%(table_name)s_%(column_0_name)s",
    }
)

# SQLite numbers rows by itself only in a column declared INTEGER.
_RowNumber = BigInteger().with_variant(Integer, "sqlite")


def _game_key() -> Column[int]:
    return Column(
        "game", _RowNumber, ForeignKey("games.number", ondelete="CASCADE"), primary_key=True
    )


def _player_key(*, primary_key: bool = False) -> Column[str]:
    owner = ForeignKey("players.id", ondelete="CASCADE")
    return Column("player_id", Text, owner, nullable=False, primary_key=primary_key)


IS_DELETED = text("is_deleted")  # SQLite uses the index only for these very words.

players = Table(
    "players",
    metadata,
    Column("id", Text, primary_key=True),
    Column("created_at", BigInteger, nullable=False),
    Column("name", Text),
    # The first of their real identities, or else of their anonymous ones. See `identities.py`.
    Column("issuer", Text),
    Column("subject", Text),
    # Whether the provider has only ever called them anonymous. Null if that was never noted.
    Column("is_anonymous", Boolean),
    Column("is_banned", Boolean, nullable=False, server_default=false()),
    Column("name_is_locked", Boolean, nullable=False, server_default=false()),
    # Gone to every caller, with games still to be swept. See `deletion.py`.
    Column("is_deleted", Boolean, nullable=False, server_default=false()),
    Index("ix_players_identity", "issuer", "subject", unique=True),
    Index("ix_players_deleted", "id", sqlite_where=IS_DELETED, postgresql_where=IS_DELETED),
)

# Who players are to OpenID Connect providers.
identities = Table(
    "identities",
    metadata,
    Column("issuer", Text, primary_key=True),
    Column("subject", Text, primary_key=True),
    _player_key(),
    Column("created_at", BigInteger, nullable=False),
    Column("is_anonymous", Boolean),
    Column("sign_ins", Text),  # JSON: a list of `identities.SignIn`.
    Column("revoked_through", BigInteger),  # ID tokens that were issued by then are refused.
    Index("ix_identities_player", "player_id"),
)

tokens = Table(
    "tokens",
    metadata,
    Column("hash", Text, primary_key=True),
    Column("id", Text, nullable=False),
    _player_key(),
    Column("created_at", BigInteger, nullable=False),
    Column("device", Text),
    Column("last_used_on", Text),  # A date, UTC.
    Column("session_id", Text),
    Index("ix_tokens_player", "player_id"),
    sqlite_with_rowid=False,
)

# A code belongs to the token that asked for it, so revoking a device ends its codes too.
link_codes = Table(
    "link_codes",
    metadata,
    Column("hash", Text, primary_key=True),
    Column("token_hash", Text, ForeignKey("tokens.hash", ondelete="CASCADE"), nullable=False),
    Column("expires_at", BigInteger, nullable=False),
    Index("ix_link_codes_token", "token_hash"),
    Index("ix_link_codes_expiry", "expires_at"),
)

_IN_CHALLENGE = text("secret_until IS NOT NULL")

games = Table(
    "games",
    metadata,
    Column("number", _RowNumber, primary_key=True),
    Column("id", Text, nullable=False, unique=True),
    _player_key(),
    Column("variant", Text, nullable=False),
    Column("rules_version", Integer, nullable=False),
    Column("options", Text, nullable=False),
    Column("deck", Text, nullable=False),
    Column("seed", Text),
    Column("chosen_by", Text, nullable=False),  # One of `games.CHOOSERS`.
    Column("created_at", BigInteger, nullable=False),
    Column("difficulty", Text),
    # Copies from its challenge, which may be pruned first.
    Column("challenge_id", Text),
    Column("secret_until", BigInteger),
    Column("allow_undo", Boolean, nullable=False, server_default=true()),
    Column("allow_hints", Text, nullable=False, server_default="all"),
    Column("is_hinted", Boolean, nullable=False, server_default=false()),  # At this version.
    # The rest are copies for listing, written in the same transaction as the events.
    Column("updated_at", BigInteger, nullable=False),
    Column("status", Text, nullable=False),
    Column("version", Integer, nullable=False),
    Column("move_count", Integer, nullable=False),
    Column("score", Integer),
    Column("redeals_left", Integer),
    Column("hints_used", Integer),  # Null for a game from before hints were counted.
    Column("undos_used", Integer, nullable=False, server_default="0"),
    Column("play_time", BigInteger, nullable=False, server_default="0"),
    # Why a challenge's game is no attempt: it was `asked` for as practice, or its player `merged`.
    Column("practice", Text),
    Column("untimed_from", Integer),  # The first version whose event has no true time.
    Index("ix_games_player", "player_id", "created_at", "id"),
    Index("ix_games_created", "created_at", "id"),
    Index(
        "ix_games_closing",
        "player_id",
        "secret_until",
        sqlite_where=_IN_CHALLENGE,
        postgresql_where=_IN_CHALLENGE,
    ),
    Index("ix_games_kind", "variant", "status", "created_at", "id"),
    # PostgreSQL tallies the table fast enough, and this would cost it index writes on each move.
    Index("ix_games_tally", "variant", "status", "chosen_by", "move_count", "score").ddl_if(
        dialect="sqlite"
    ),
    # A deleted game's number is never given to another.
    sqlite_autoincrement=True,
)

# A game's events, packed as `packing.py` describes.
history = Table(
    "history",
    metadata,
    _game_key(),
    Column("chunk", Integer, primary_key=True),
    Column("actions", Text, nullable=False),
    Column("details", LargeBinary, nullable=False),
    sqlite_with_rowid=False,
)

# How each game that counts for a record stands. It outlives the game, so it has no key to it.
results = Table(
    "results",
    metadata,
    _player_key(primary_key=True),
    Column("variant", Text, primary_key=True),
    Column("options", Text, primary_key=True),
    Column("dealt_at", BigInteger, primary_key=True),  # For an offline game, its first move.
    Column("game_id", Text, primary_key=True),
    Column("status", Text, nullable=False),
    # Of a win only.
    Column("hints_used", Integer),
    Column("undos_used", Integer),
    Column("score", Integer),
    Column("moves", Integer),
    Column("seconds", Integer),
    Column("offline", Boolean, nullable=False, server_default=false()),
    sqlite_with_rowid=False,
)

# The results added up, in the same transaction, so that reading them does not slow with age.
records = Table(
    "records",
    metadata,
    _player_key(primary_key=True),
    Column("variant", Text, primary_key=True),
    Column("options", Text, primary_key=True),
    Column("played", Integer, nullable=False),
    Column("won", Integer, nullable=False),
    Column("won_unassisted", Integer, nullable=False),
    Column("streak", Integer, nullable=False),
    Column("best_streak", Integer, nullable=False),
    Column("best_score", Integer),
    Column("fewest_moves", Integer),
    Column("best_seconds", Integer),
    Column("played_offline", Integer, nullable=False, server_default="0"),
    Column("won_offline", Integer, nullable=False, server_default="0"),
    sqlite_with_rowid=False,
)

# The Idempotency-Key that dealt a game, and the version at which that request left it.
deal_keys = Table(
    "deal_keys",
    metadata,
    _game_key(),
    Column("player_id", Text, nullable=False),
    Column("key", Text, nullable=False),
    Column("fingerprint", Text, nullable=False),
    Column("version", Integer, nullable=False),
    Index("ix_deal_keys_key", "player_id", "key", unique=True),
)

# The solver's results, kept so that every worker follows the same line. They can be found again.
findings = Table(
    "findings",
    metadata,
    _game_key(),
    Column("win", Text, nullable=False),
    Column("solved_at", Integer, nullable=False),
    Column("loss", Text),
    Column("best", Text),
    Column("best_at", Integer, nullable=False, server_default="0"),
    Column("hints", Text, nullable=False, server_default=""),  # Each is ` <version>:<move>;`.
)

# A review as far as it has got, in JSON, so that any replica can go on. It too can be found again.
reviews = Table(
    "reviews",
    metadata,
    _game_key(),
    Column("version", Integer, nullable=False),
    Column("graded", Integer, nullable=False),
    Column("review", Text, nullable=False),
)

_IS_EVENT = text("opens_at IS NOT NULL")

challenges = Table(
    "challenges",
    metadata,
    Column("id", Text, primary_key=True),
    Column("variant", Text, nullable=False),
    Column("rules_version", Integer, nullable=False),
    Column("options", Text, nullable=False),
    Column("deck", Text, nullable=False),
    Column("seed", Text, nullable=False),
    Column("line", Text, nullable=False),  # The solver's win.
    Column("line_hash", Text, nullable=False),
    Column("created_at", BigInteger, nullable=False),
    Column("closes_at", BigInteger, nullable=False),
    Column("difficulty", Text),
    Column("allow_undo", Boolean, nullable=False),
    Column("allow_hints", Text, nullable=False),
    Column("rank_by", Text, nullable=False),
    Column("signed_in_only", Boolean, nullable=False),
    Column("date", Text),  # Of a daily.
    Column("maker_id", Text, ForeignKey("players.id", ondelete="SET NULL")),
    # The Idempotency-Key that made it.
    Column("key", Text),
    Column("fingerprint", Text),
    Column("entrants", Integer, nullable=False),
    # Of an operator's event.
    Column("title", Text),
    Column("opens_at", BigInteger),
    # Set with the first entry. The release of schema 0007 knows nothing of `opens_at` and cannot
    # set this, so the check keeps it from letting anyone in early.
    Column("has_opened", Boolean, nullable=False, server_default=false()),
    CheckConstraint("opens_at IS NULL OR has_opened OR entrants = 0", "ck_has_opened"),
    Index(
        "ix_challenges_events",
        "closes_at",
        "id",
        sqlite_where=_IS_EVENT,
        postgresql_where=_IS_EVENT,
    ),
    Index("ix_challenges_daily", "variant", "date", unique=True),
    Index("ix_challenges_maker", "maker_id", "key"),
    Index("ix_challenges_created", "created_at", "id"),
)


def _challenge_key() -> Column[str]:
    owner = ForeignKey("challenges.id", ondelete="CASCADE")
    return Column("challenge_id", Text, owner, primary_key=True)


# A board is in order of `cost` and then `at`. An entry outlives its game, so it has no key to it.
entries = Table(
    "entries",
    metadata,
    # No cascade: removing an entry must also take it out of the counts.
    Column("player_id", Text, ForeignKey("players.id"), primary_key=True),
    _challenge_key(),
    Column("game_id", Text, nullable=False),
    Column("entered_at", BigInteger, nullable=False),
    Column("at", BigInteger, nullable=False),  # Of the win, or until then of entering.
    Column("cost", Integer, nullable=False),
    # A ban strikes its player's entries too, so that every release leaves them off the board.
    Column("is_struck", Boolean, nullable=False),
    Column("for_ban", Boolean, nullable=False, server_default=false()),  # And for nothing else.
    # Of a ranked win only.
    Column("moves", Integer),
    Column("score", Integer),
    Column("hints_used", Integer),
    Column("undos_used", Integer),
    Column("play_seconds", Integer),
    Column("line_hash", Text),
    Column("line", Text),
    Index("ix_entries_board", "challenge_id", "cost", "at", "player_id", "is_struck"),
    Index("ix_entries_line", "challenge_id", "line_hash", "at"),
)

# A board cut into stretches, each with its first place and its number of ranked entries.
board_blocks = Table(
    "board_blocks",
    metadata,
    _challenge_key(),
    Column("cost", Integer, primary_key=True),
    Column("at", BigInteger, primary_key=True),
    Column("size", Integer, nullable=False),
    sqlite_with_rowid=False,
)

# What a player's calendar holds and no board does: practice, and wins after closing.
marks = Table(
    "marks",
    metadata,
    _player_key(primary_key=True),
    _challenge_key(),
    Column("game_id", Text, nullable=False),
    Column("state", Text, nullable=False),
    Index("ix_marks_challenge", "challenge_id"),
    sqlite_with_rowid=False,
)

# Each unbroken run of dates on which a player won a daily.
streaks = Table(
    "streaks",
    metadata,
    _player_key(primary_key=True),
    Column("last_day", Text, primary_key=True),
    Column("days", Integer, nullable=False),
    sqlite_with_rowid=False,
)

# The operator's rules for dailies that are not dealt yet.
daily_rules = Table(
    "daily_rules",
    metadata,
    Column("variant", Text, primary_key=True),
    Column("options", Text, nullable=False),
    Column("difficulty", Text, nullable=False),
    Column("allow_undo", Boolean, nullable=False),
    Column("allow_hints", Text, nullable=False),
    Column("rank_by", Text, nullable=False),
)

feed = Table(
    "feed",
    metadata,
    Column("number", _RowNumber, primary_key=True),
    Column("position", BigInteger),  # Given after its commit. See `feed.py`.
    Column("at", BigInteger, nullable=False),
    # With whom it is deleted. It is no foreign key, for which a win would have to lock the player.
    Column("owner_id", Text),
    Column("body", Text, nullable=False),
    Index("ix_feed_position", "position", "number"),
    Index("ix_feed_owner", "owner_id"),
)

# At most one row: the last position that has expired, and the last that was given.
feed_ends = Table(
    "feed_ends",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("expired", BigInteger, nullable=False),
    Column("last", BigInteger, nullable=False),
)

# Recent wrong admin tokens and link codes, kept here so that every replica counts the same ones.
admin_guesses = Table(
    "admin_guesses",
    metadata,
    Column("address", Text, primary_key=True),
    Column("mark", Text, primary_key=True),
    Column("at", BigInteger, nullable=False),
)

admin_sessions = Table(
    "admin_sessions",
    metadata,
    Column("hash", Text, primary_key=True),
    Column("expires_at", BigInteger, nullable=False),
)

# For a schema, the oldest one whose release can still serve from it.
compatibility = Table(
    "compatibility",
    metadata,
    Column("revision", Text, primary_key=True),
    Column("compatible_with", Text, nullable=False),
)
