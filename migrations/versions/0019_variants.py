"""The operator's own games, and which games are offered."""

import sqlalchemy as sa
from alembic import op

revision = "0019"
down_revision = "0018"


def upgrade() -> None:
    op.create_table(
        "variants",
        sa.Column("id", sa.Text, nullable=False),
        sa.Column("definition", sa.Text),
        sa.Column("is_offered", sa.Boolean, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_variants"),
    )
    op.add_column("games", sa.Column("definition", sa.Text))
    op.add_column("challenges", sa.Column("definition", sa.Text))
    is_daily = sa.text("date IS NOT NULL")
    op.create_index(
        "ix_challenges_date",
        "challenges",
        ["date"],
        sqlite_where=is_daily,
        postgresql_where=is_daily,
    )


def downgrade() -> None:
    op.drop_index("ix_challenges_date", "challenges")
    op.drop_column("challenges", "definition")
    op.drop_column("games", "definition")
    op.drop_table("variants")
