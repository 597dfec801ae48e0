"""Which releases can use a schema, anonymous identities, and two corrections to records.

A win in no measured time sets no best, and a restart that took nothing back is no undo.
"""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"
compatible_with = "0007"

COUNT_UNDOS = """
CREATE TABLE recount AS
SELECT id, player_id, games.version, undos
FROM games JOIN (
    SELECT game, count(*) FILTER (
        WHERE substr(action, 1, 5) IN ('undo*', 'resta') AND action <> 'restart*0'
    ) AS undos
    FROM events WHERE game IN (SELECT game FROM events WHERE action = 'restart*0')
    GROUP BY game
) AS counted ON game = number
"""

# A game that has moved on since it was counted keeps the count that its last move stored.
CORRECT_GAMES = """
UPDATE games SET undos_used = undos FROM recount
WHERE games.id = recount.id AND games.version = recount.version
"""

CORRECT_WINS = """
UPDATE {table} SET undos_used = games.undos_used FROM recount JOIN games ON games.id = recount.id
WHERE {table}.player_id = recount.player_id AND game_id = recount.id
    AND {table}.undos_used IS NOT NULL
"""

WINS_WITH_NO_HINT = """
results WHERE hints_used = 0 AND results.player_id = records.player_id
    AND results.variant = records.variant AND results.options = records.options
"""

CORRECT_UNASSISTED = f"""
UPDATE records SET won_unassisted = (SELECT count(*) FROM {WINS_WITH_NO_HINT} AND undos_used = 0)
WHERE player_id IN (SELECT player_id FROM recount)
"""

CORRECT_BEST_SECONDS = f"""
UPDATE records SET best_seconds = (SELECT min(seconds) FROM {WINS_WITH_NO_HINT} AND seconds > 0)
WHERE best_seconds = 0
"""


def upgrade() -> None:
    op.create_table(
        "compatibility",
        sa.Column("revision", sa.Text, primary_key=True),
        sa.Column("compatible_with", sa.Text, nullable=False),
    )
    op.execute(COUNT_UNDOS)  # It reads every event, so it comes before anything is locked.
    # This locks the players, so no running replica changes a record during the corrections.
    op.add_column("players", sa.Column("is_anonymous", sa.Boolean))
    op.execute(CORRECT_GAMES)
    for table in ("results", "entries"):
        op.execute(CORRECT_WINS.format(table=table))
    op.execute(CORRECT_UNASSISTED)
    op.execute(CORRECT_BEST_SECONDS)
    op.drop_table("recount")


def downgrade() -> None:
    op.drop_column("players", "is_anonymous")
    op.drop_table("compatibility")
