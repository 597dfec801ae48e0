"""Games whose time is not known, and best times without those that measured an upload."""

import sqlalchemy as sa
from alembic import op

revision = "0012"
down_revision = "0011"


def upgrade() -> None:
    op.add_column("games", sa.Column("untimed_from", sa.Integer))
    op.execute(
        """UPDATE records SET best_seconds = (
            SELECT min(seconds) FROM results
            WHERE results.player_id = records.player_id
                AND results.variant = records.variant AND results.options = records.options
                AND hints_used = 0 AND seconds > 0 AND moves <= 4 * (seconds + 1)
        ) WHERE best_seconds IS NOT NULL"""
    )


def downgrade() -> None:
    op.drop_column("games", "untimed_from")
