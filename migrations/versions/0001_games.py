"""Players, games, their events, and receipts for retries."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None

ROW_NUMBER = sa.BigInteger().with_variant(sa.Integer, "sqlite")


def upgrade() -> None:
    op.create_table(
        "players",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("token_hash", sa.Text, nullable=False, unique=True),
        sa.Column("created_at", sa.BigInteger, nullable=False),
    )
    op.create_table(
        "games",
        sa.Column("number", ROW_NUMBER, primary_key=True),
        sa.Column("id", sa.Text, nullable=False, unique=True),
        sa.Column(
            "player_id", sa.Text, sa.ForeignKey("players.id", ondelete="CASCADE"), nullable=False
        ),
        sa.Column("variant", sa.Text, nullable=False),
        sa.Column("rules_version", sa.Integer, nullable=False),
        sa.Column("options", sa.Text, nullable=False),
        sa.Column("deck", sa.Text, nullable=False),
        sa.Column("seed", sa.Text),
        sa.Column("chosen_by", sa.Text, nullable=False),
        sa.Column("created_at", sa.BigInteger, nullable=False),
        sa.Column("updated_at", sa.BigInteger, nullable=False),
        sa.Column("status", sa.Text, nullable=False),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("move_count", sa.Integer, nullable=False),
        sa.Column("score", sa.Integer),
        sa.Column("redeals_left", sa.Integer),
        sqlite_autoincrement=True,
    )
    op.create_index("ix_games_player", "games", ["player_id", "created_at", "id"])
    op.create_table(
        "events",
        sa.Column("game", ROW_NUMBER, _belongs_to_game(), primary_key=True),
        sa.Column("version", sa.Integer, primary_key=True),
        sa.Column("action", sa.Text, nullable=False),
        sa.Column("at", sa.BigInteger, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "receipts",
        sa.Column("scope", sa.Text, primary_key=True),
        sa.Column("key", sa.Text, primary_key=True),
        sa.Column("game", ROW_NUMBER, _belongs_to_game(), nullable=False),
        sa.Column("fingerprint", sa.Text, nullable=False),
        sa.Column("from_version", sa.Integer, nullable=False),
        sa.Column("to_version", sa.Integer, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_index("ix_receipts_game", "receipts", ["game"])


def downgrade() -> None:
    for table in ("receipts", "events", "games", "players"):
        op.drop_table(table)


def _belongs_to_game() -> sa.ForeignKey:
    return sa.ForeignKey("games.number", ondelete="CASCADE")
