"""The tables. Times are microseconds since 1970, UTC."""

from sqlalchemy import (
    BigInteger,
    Column,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    Table,
    Text,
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


players = Table(
    "players",
    metadata,
    Column("id", Text, primary_key=True),
    Column("token_hash", Text, nullable=False, unique=True),
    Column("created_at", BigInteger, nullable=False),
)

games = Table(
    "games",
    metadata,
    Column("number", _RowNumber, primary_key=True),
    Column("id", Text, nullable=False, unique=True),
    Column("player_id", Text, ForeignKey("players.id", ondelete="CASCADE"), nullable=False),
    Column("variant", Text, nullable=False),
    Column("rules_version", Integer, nullable=False),
    Column("options", Text, nullable=False),
    Column("deck", Text, nullable=False),
    Column("seed", Text),
    Column("chosen_by", Text, nullable=False),
    Column("created_at", BigInteger, nullable=False),
    # The rest are copies for listing, written in the same transaction as the events.
    Column("updated_at", BigInteger, nullable=False),
    Column("status", Text, nullable=False),
    Column("version", Integer, nullable=False),
    Column("move_count", Integer, nullable=False),
    Column("score", Integer),
    Column("redeals_left", Integer),
    Index("ix_games_player", "player_id", "created_at", "id"),
    Index("ix_games_created", "created_at", "id"),
    Index("ix_games_kind", "variant", "status", "created_at", "id"),
    # PostgreSQL tallies the table fast enough, and this would cost it index writes on each move.
    Index("ix_games_tally", "variant", "status", "chosen_by", "move_count", "score").ddl_if(
        dialect="sqlite"
    ),
    # A deleted game's number is never given to another.
    sqlite_autoincrement=True,
)

events = Table(
    "events",
    metadata,
    _game_key(),
    Column("version", Integer, primary_key=True),
    Column("action", Text, nullable=False),
    Column("at", BigInteger, nullable=False),
    sqlite_with_rowid=False,
)

# What each Idempotency-Key did. `scope` is the game's id, or for a create the player's.
receipts = Table(
    "receipts",
    metadata,
    Column("scope", Text, primary_key=True),
    Column("key", Text, primary_key=True),
    Column("game", _RowNumber, ForeignKey("games.number", ondelete="CASCADE"), nullable=False),
    Column("fingerprint", Text, nullable=False),
    Column("from_version", Integer, nullable=False),
    Column("to_version", Integer, nullable=False),
    Index("ix_receipts_game", "game"),
    sqlite_with_rowid=False,
)

# The solver's results, kept so that every worker follows the same line. They can be found again.
findings = Table(
    "findings",
    metadata,
    _game_key(),
    Column("win", Text, nullable=False),
    Column("solved_at", Integer, nullable=False),
    Column("loss", Text),
)

# Recent wrong admin tokens, kept here so that every worker and replica counts the same ones.
admin_guesses = Table(
    "admin_guesses",
    metadata,
    Column("address", Text, primary_key=True),
    Column("mark", Text, primary_key=True),
    Column("at", BigInteger, nullable=False),
)
