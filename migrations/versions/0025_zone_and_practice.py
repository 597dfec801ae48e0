"""The operator's last time zone, and when a daily was first practised."""

import sqlalchemy as sa
from alembic import op

revision = "0025"
down_revision = "0024"


def upgrade() -> None:
    op.add_column("marks", sa.Column("practised_at", sa.BigInteger))
    op.create_table(
        "daily_zone",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("name", sa.Text, nullable=False),
    )


def downgrade() -> None:
    op.drop_table("daily_zone")
    op.drop_column("marks", "practised_at")
