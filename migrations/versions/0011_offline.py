"""Offline games in results and records."""

import sqlalchemy as sa
from alembic import op

revision = "0011"
down_revision = "0010"
compatible_with = "0007"

COUNTS = ("played_offline", "won_offline")


def upgrade() -> None:
    # In the order in which running replicas take these tables, or each would wait for the other.
    offline = sa.Column("offline", sa.Boolean, nullable=False, server_default=sa.false())
    op.add_column("results", offline)
    for name in COUNTS:
        op.add_column("records", sa.Column(name, sa.Integer, nullable=False, server_default="0"))


def downgrade() -> None:
    for name in COUNTS:
        op.drop_column("records", name)
    op.drop_column("results", "offline")
