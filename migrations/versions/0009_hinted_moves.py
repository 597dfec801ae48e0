"""The moves that hints gave, so that a review can tell them from the player's own."""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"
compatible_with = "0007"


def upgrade() -> None:
    op.add_column("findings", sa.Column("hints", sa.Text, nullable=False, server_default=""))


def downgrade() -> None:
    op.drop_column("findings", "hints")
