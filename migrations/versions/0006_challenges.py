"""Challenges, their entries, and the counts that give a rank."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.add_column("games", sa.Column("challenge_id", sa.Text))
    op.add_column("games", sa.Column("secret_until", sa.BigInteger))
    op.create_table(
        "challenges",
        sa.Column("id", sa.Text, primary_key=True),
        *_required(sa.Text, "variant", "options", "deck", "seed", "line", "line_hash"),
        *_required(sa.Text, "allow_hints", "rank_by"),
        *_required(sa.Boolean, "allow_undo", "signed_in_only"),
        *_required(sa.Integer, "rules_version", "entrants"),
        *_required(sa.BigInteger, "created_at", "closes_at"),
        *(sa.Column(name, sa.Text) for name in ("difficulty", "date", "key", "fingerprint")),
        sa.Column("maker_id", sa.Text, sa.ForeignKey("players.id", ondelete="SET NULL")),
    )
    op.create_index("ix_challenges_daily", "challenges", ["variant", "date"], unique=True)
    op.create_index("ix_challenges_maker", "challenges", ["maker_id", "key"])
    op.create_index("ix_challenges_created", "challenges", ["created_at", "id"])
    op.create_table(
        "entries",
        sa.Column("player_id", sa.Text, sa.ForeignKey("players.id"), primary_key=True),
        _challenge_key(),
        *_required(sa.Text, "game_id"),
        *_required(sa.Integer, "cost"),
        *_required(sa.BigInteger, "entered_at", "at"),
        *_required(sa.Boolean, "is_struck"),
        *(
            sa.Column(name, sa.Integer)
            for name in ("moves", "score", "hints_used", "undos_used", "play_seconds")
        ),
        sa.Column("line_hash", sa.Text),
        sa.Column("line", sa.Text),
    )
    op.create_index(
        "ix_entries_board", "entries", ["challenge_id", "cost", "at", "player_id", "is_struck"]
    )
    op.create_index("ix_entries_line", "entries", ["challenge_id", "line_hash", "at"])
    op.create_table(
        "board_blocks",
        _challenge_key(),
        sa.Column("cost", sa.Integer, primary_key=True),
        sa.Column("at", sa.BigInteger, primary_key=True),
        sa.Column("size", sa.Integer, nullable=False),
        sqlite_with_rowid=False,
    )


def downgrade() -> None:
    for table in ("board_blocks", "entries", "challenges"):
        op.drop_table(table)
    for column in ("secret_until", "challenge_id"):
        op.drop_column("games", column)


def _required(kind: Any, *names: str) -> list[sa.Column[Any]]:
    return [sa.Column(name, kind, nullable=False) for name in names]


def _challenge_key() -> sa.Column[str]:
    owner = sa.ForeignKey("challenges.id", ondelete="CASCADE")
    return sa.Column("challenge_id", sa.Text, owner, primary_key=True)
