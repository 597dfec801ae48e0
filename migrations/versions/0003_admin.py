"""Indexes for the admin's lists and overview, and a count of wrong admin tokens."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.create_index("ix_games_created", "games", ["created_at", "id"])
    op.create_index("ix_games_kind", "games", ["variant", "status", "created_at", "id"])
    if op.get_bind().dialect.name == "sqlite":
        tallied = ["variant", "status", "chosen_by", "move_count", "score"]
        op.create_index("ix_games_tally", "games", tallied)
    op.create_table(
        "admin_guesses",
        sa.Column("address", sa.Text, primary_key=True),
        sa.Column("mark", sa.Text, primary_key=True),
        sa.Column("at", sa.BigInteger, nullable=False),
    )


def downgrade() -> None:
    op.drop_table("admin_guesses")
    for index in ("ix_games_tally", "ix_games_kind", "ix_games_created"):
        op.drop_index(index, if_exists=True)
