"""Players' own days, stand-ins, rules for one date, and records' times and difficulties."""

import sqlalchemy as sa
from alembic import op

revision = "0022"
down_revision = "0021"

_COLUMNS = [
    ("players", "time_zone", sa.Text),
    ("games", "stands_in_for", sa.Text),
    ("games", "day_starts_at", sa.BigInteger),
    ("games", "day_ends_at", sa.BigInteger),
    ("results", "difficulty", sa.Text),
]
_HAS_DAY = sa.text("day_ends_at IS NOT NULL")
_IS_TIMED = "seconds > 0 AND coalesce(moves, 0) <= 4 * (seconds + 1)"
_TOTALS = {
    "won_timed": f"count(*) FILTER (WHERE {_IS_TIMED})",
    "total_seconds": f"coalesce(sum(seconds) FILTER (WHERE {_IS_TIMED}), 0)",
    "won_easy": "count(*) FILTER (WHERE difficulty = 'easy')",
    "won_medium": "count(*) FILTER (WHERE difficulty = 'medium')",
    "won_hard": "count(*) FILTER (WHERE difficulty = 'hard')",
}
_COPY_DIFFICULTIES = """
UPDATE results SET difficulty = games.difficulty FROM games
WHERE games.id = results.game_id AND results.status = 'won' AND games.difficulty IS NOT NULL
"""
_ADD_UP = f"""
UPDATE records SET ({", ".join(_TOTALS)}) = (
    SELECT {", ".join(_TOTALS.values())} FROM results
    WHERE player_id = records.player_id AND variant = records.variant
        AND options = records.options AND status = 'won'
) WHERE won > 0
"""


def upgrade() -> None:
    for table, name, kind in _COLUMNS:
        op.add_column(table, sa.Column(name, kind))
    op.create_index(
        "ix_games_day",
        "games",
        ["player_id", "day_ends_at"],
        sqlite_where=_HAS_DAY,
        postgresql_where=_HAS_DAY,
    )
    owner = sa.ForeignKey("players.id", ondelete="CASCADE")
    op.create_table(
        "days",
        sa.Column("player_id", sa.Text, owner, primary_key=True),
        sa.Column("date", sa.Text, primary_key=True),
        sa.Column("variant", sa.Text, primary_key=True),
        sa.Column("game_id", sa.Text),
        sa.Column("state", sa.Text, nullable=False),
        sqlite_with_rowid=False,
    )
    with op.batch_alter_table("daily_rules") as rules:
        rules.add_column(sa.Column("date", sa.Text, nullable=False, server_default=""))
        rules.drop_constraint("pk_daily_rules")
        rules.create_primary_key("pk_daily_rules", ["variant", "date"])
    for name in _TOTALS:
        total = sa.BigInteger if name == "total_seconds" else sa.Integer
        op.add_column("records", sa.Column(name, total, nullable=False, server_default="0"))
    op.execute(_COPY_DIFFICULTIES)
    op.execute(_ADD_UP)


def downgrade() -> None:
    for name in _TOTALS:
        op.drop_column("records", name)
    op.execute("DELETE FROM daily_rules WHERE date <> ''")
    with op.batch_alter_table("daily_rules") as rules:
        rules.drop_constraint("pk_daily_rules")
        rules.drop_column("date")
        rules.create_primary_key("pk_daily_rules", ["variant"])
    op.drop_table("days")
    op.drop_index("ix_games_day", "games")
    for table, name, _ in _COLUMNS:
        op.drop_column(table, name)
