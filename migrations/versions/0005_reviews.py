"""Reviews, a deal's difficulty, and the best-scoring line of a lost game."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"

ROW_NUMBER = sa.BigInteger().with_variant(sa.Integer, "sqlite")


def upgrade() -> None:
    op.add_column("games", sa.Column("difficulty", sa.Text))
    op.add_column("findings", sa.Column("best", sa.Text))
    op.add_column("findings", sa.Column("best_at", sa.Integer, nullable=False, server_default="0"))
    op.create_table(
        "reviews",
        sa.Column(
            "game", ROW_NUMBER, sa.ForeignKey("games.number", ondelete="CASCADE"), primary_key=True
        ),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("graded", sa.Integer, nullable=False),
        sa.Column("review", sa.Text, nullable=False),
    )


def downgrade() -> None:
    op.drop_table("reviews")
    for table, column in (("findings", "best_at"), ("findings", "best"), ("games", "difficulty")):
        op.drop_column(table, column)
