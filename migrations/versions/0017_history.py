"""Tables for packed histories. The old ones are renamed, so that no old replica can add to them."""

import sqlalchemy as sa
from alembic import op

revision = "0017"
down_revision = "0016"


def _game() -> sa.Column[int]:
    number = sa.BigInteger().with_variant(sa.Integer, "sqlite")
    return sa.Column("game", number, sa.ForeignKey("games.number", ondelete="CASCADE"))


def upgrade() -> None:
    op.rename_table("events", "old_events")
    op.rename_table("receipts", "old_receipts")
    op.create_table(
        "history",
        _game(),
        sa.Column("chunk", sa.Integer),
        sa.Column("actions", sa.Text, nullable=False),
        sa.Column("details", sa.LargeBinary, nullable=False),
        sa.PrimaryKeyConstraint("game", "chunk"),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "deal_keys",
        _game(),
        sa.Column("player_id", sa.Text, nullable=False),
        sa.Column("key", sa.Text, nullable=False),
        sa.Column("fingerprint", sa.Text, nullable=False),
        sa.Column("version", sa.Integer, nullable=False),
        sa.PrimaryKeyConstraint("game"),
    )
    op.create_index("ix_deal_keys_key", "deal_keys", ["player_id", "key"], unique=True)


def downgrade() -> None:
    op.drop_table("deal_keys")
    op.drop_table("history")
    op.rename_table("old_receipts", "receipts")
    op.rename_table("old_events", "events")
