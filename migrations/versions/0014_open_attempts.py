"""An index of each player's games in challenges, by when those close."""

import sqlalchemy as sa
from alembic import op

revision = "0014"
down_revision = "0013"


def upgrade() -> None:
    in_challenge = sa.text("secret_until IS NOT NULL")
    op.create_index(
        "ix_games_closing",
        "games",
        ["player_id", "secret_until"],
        sqlite_where=in_challenge,
        postgresql_where=in_challenge,
    )


def downgrade() -> None:
    op.drop_index("ix_games_closing", "games")
