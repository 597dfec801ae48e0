"""Several identities, device names, bans, practice, the daily's rules, events and the feed."""

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"
compatible_with = "0007"

ROW_NUMBER = sa.BigInteger().with_variant(sa.Integer, "sqlite")
IS_EVENT = sa.text("opens_at IS NOT NULL")


def upgrade() -> None:
    # In the order in which running replicas take these tables, or each would wait for the other.
    op.add_column("players", _flag("is_banned"))
    op.add_column("players", _flag("name_is_locked"))
    op.add_column("games", sa.Column("practice", sa.Text))
    op.add_column("tokens", sa.Column("device", sa.Text))
    op.add_column("tokens", sa.Column("last_used_on", sa.Text))
    op.add_column("challenges", sa.Column("title", sa.Text))
    op.add_column("challenges", sa.Column("opens_at", sa.BigInteger))
    is_shut = sa.CheckConstraint("opens_at IS NULL OR has_opened OR entrants = 0", "ck_has_opened")
    op.add_column("challenges", _flag("has_opened", is_shut))
    op.create_index(
        "ix_challenges_events",
        "challenges",
        ["closes_at", "id"],
        sqlite_where=IS_EVENT,
        postgresql_where=IS_EVENT,
    )
    op.add_column("entries", _flag("for_ban"))
    op.create_table(
        "identities",
        sa.Column("issuer", sa.Text, primary_key=True),
        sa.Column("subject", sa.Text, primary_key=True),
        _reference("player_id", "players.id"),
        sa.Column("created_at", sa.BigInteger, nullable=False),
        sa.Column("is_anonymous", sa.Boolean),
    )
    op.create_index("ix_identities_player", "identities", ["player_id"])
    op.create_table(
        "marks",
        _reference("player_id", "players.id", primary_key=True),
        _reference("challenge_id", "challenges.id", primary_key=True),
        sa.Column("game_id", sa.Text, nullable=False),
        sa.Column("state", sa.Text, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_index("ix_marks_challenge", "marks", ["challenge_id"])
    op.create_table(
        "daily_rules",
        sa.Column("variant", sa.Text, primary_key=True),
        sa.Column("options", sa.Text, nullable=False),
        sa.Column("difficulty", sa.Text, nullable=False),
        sa.Column("allow_undo", sa.Boolean, nullable=False),
        sa.Column("allow_hints", sa.Text, nullable=False),
        sa.Column("rank_by", sa.Text, nullable=False),
    )
    op.create_table(
        "feed",
        sa.Column("number", ROW_NUMBER, primary_key=True),
        sa.Column("position", sa.BigInteger),
        sa.Column("at", sa.BigInteger, nullable=False),
        sa.Column("owner_id", sa.Text),
        sa.Column("body", sa.Text, nullable=False),
    )
    op.create_index("ix_feed_position", "feed", ["position", "number"])
    op.create_index("ix_feed_owner", "feed", ["owner_id"])
    op.create_table(
        "feed_ends",
        sa.Column("id", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("expired", sa.BigInteger, nullable=False),
        sa.Column("last", sa.BigInteger, nullable=False),
    )


def downgrade() -> None:
    for table in ("feed_ends", "feed", "daily_rules", "marks", "identities"):
        op.drop_table(table)
    op.drop_index("ix_challenges_events", "challenges")
    for table, columns in {
        "entries": ("for_ban",),
        "challenges": ("has_opened", "opens_at", "title"),
        "tokens": ("last_used_on", "device"),
        "games": ("practice",),
        "players": ("name_is_locked", "is_banned"),
    }.items():
        for column in columns:
            op.drop_column(table, column)


def _flag(name: str, *checks: sa.CheckConstraint) -> sa.Column[bool]:
    return sa.Column(name, sa.Boolean, *checks, nullable=False, server_default=sa.false())


def _reference(name: str, target: str, primary_key: bool = False) -> sa.Column[str]:
    owner = sa.ForeignKey(target, ondelete="CASCADE")
    return sa.Column(name, sa.Text, owner, nullable=False, primary_key=primary_key)
