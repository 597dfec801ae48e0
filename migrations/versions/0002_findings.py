"""What the solver has established about each game."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "findings",
        sa.Column(
            "game",
            sa.BigInteger().with_variant(sa.Integer, "sqlite"),
            sa.ForeignKey("games.number", ondelete="CASCADE"),
            primary_key=True,
        ),
        sa.Column("win", sa.Text, nullable=False),
        sa.Column("solved_at", sa.Integer, nullable=False),
        sa.Column("loss", sa.Text),
    )


def downgrade() -> None:
    op.drop_table("findings")
