"""Daily streaks, days that a merge had taken, and players whose deletion is being finished."""

import sqlalchemy as sa
from alembic import op

revision = "0013"
down_revision = "0012"

IS_DELETED = sa.text("is_deleted")
UNRANKED = 2**31 - 1
IS_IN_TIME = f"games.updated_at < challenges.closes_at + {2 * 3600 * 10**6}"
WINS_OF_DAILIES = """
games JOIN challenges
    ON challenges.id = games.challenge_id AND challenges.date IS NOT NULL AND games.status = 'won'
"""

# The release of schema 0007 left no mark for these, so only the game told of the win.
MARK_WINS_AFTER_CLOSING = f"""
INSERT INTO marks (player_id, challenge_id, game_id, state)
SELECT games.player_id, challenges.id, games.id,
    CASE WHEN {IS_IN_TIME} THEN 'won' ELSE 'won_late' END
FROM {WINS_OF_DAILIES} JOIN entries
    ON entries.player_id = games.player_id AND entries.challenge_id = challenges.id
WHERE entries.game_id = games.id AND entries.cost = {UNRANKED}
ON CONFLICT (player_id, challenge_id) DO UPDATE
    SET game_id = excluded.game_id, state = excluded.state WHERE marks.state = 'played'
"""

# A win that an admin had struck from the board left no mark, and gets none.
MEND_MERGED_WINS = f"""
UPDATE marks SET game_id = games.id, state = 'won' FROM {WINS_OF_DAILIES}
WHERE games.practice = 'merged' AND {IS_IN_TIME} AND marks.state = 'won_late'
    AND marks.player_id = games.player_id AND marks.challenge_id = challenges.id
"""

DAY_NUMBER = {
    "sqlite": "julianday(date)",
    "postgresql": "(CAST(date AS date) - DATE '2000-01-01')",
}
COUNT_STREAKS = f"""
INSERT INTO streaks (player_id, last_day, days)
SELECT player_id, max(date), count(*) FROM (
    SELECT player_id, date,
        {{day_number}} - row_number() OVER (PARTITION BY player_id ORDER BY date) AS run
    FROM (
        SELECT player_id, date FROM entries JOIN challenges ON id = challenge_id
        WHERE date IS NOT NULL AND cost < {UNRANKED} AND (for_ban OR NOT is_struck)
        UNION
        SELECT player_id, date FROM marks JOIN challenges ON id = challenge_id
        WHERE date IS NOT NULL AND state = 'won' AND NOT EXISTS (
            SELECT 1 FROM entries
            WHERE entries.player_id = marks.player_id AND entries.challenge_id = marks.challenge_id
                AND entries.game_id = marks.game_id AND is_struck AND NOT for_ban
        )
    ) AS won
) AS placed
GROUP BY player_id, run
"""


def upgrade() -> None:
    is_deleted = sa.Column("is_deleted", sa.Boolean, nullable=False, server_default=sa.false())
    op.add_column("players", is_deleted)
    op.create_index(
        "ix_players_deleted",
        "players",
        ["id"],
        sqlite_where=IS_DELETED,
        postgresql_where=IS_DELETED,
    )
    owner = sa.ForeignKey("players.id", ondelete="CASCADE")
    op.create_table(
        "streaks",
        sa.Column("player_id", sa.Text, owner, primary_key=True),
        sa.Column("last_day", sa.Text, primary_key=True),
        sa.Column("days", sa.Integer, nullable=False),
        sqlite_with_rowid=False,
    )
    op.execute(MARK_WINS_AFTER_CLOSING)
    op.execute(MEND_MERGED_WINS)
    op.execute(COUNT_STREAKS.format(day_number=DAY_NUMBER[op.get_bind().dialect.name]))


def downgrade() -> None:
    op.drop_table("streaks")
    op.drop_index("ix_players_deleted", "players")
    op.drop_column("players", "is_deleted")
