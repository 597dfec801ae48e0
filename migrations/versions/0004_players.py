"""Several tokens for a player, names and identities, counts of help, and records.

The database fills the new columns and tables itself, so memory does not grow with the games.
"""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"

GAME_COLUMNS = ("allow_undo", "allow_hints", "is_hinted", "hints_used", "undos_used", "play_time")

# A player's first token takes the player's id as its own.
COPY_TOKENS = "INSERT INTO tokens SELECT token_hash, id, id, created_at FROM players ORDER BY 1"

COUNT_UNDOS_AND_TIME = """
UPDATE games SET (undos_used, play_time) = (
    SELECT
        count(*) FILTER (WHERE substr(action, 1, 5) IN ('undo*', 'resta')),
        coalesce(sum(CASE WHEN gap > 120000000 THEN 120000000 WHEN gap > 0 THEN gap END), 0)
    FROM (
        SELECT action, at - lag(at) OVER (ORDER BY version) AS gap
        FROM events WHERE game = games.number
    ) AS history
)
WHERE version > 0
"""

ADD_RESULTS = """
INSERT INTO results
SELECT
    player_id, variant, options, created_at, id,
    CASE WHEN status IN ('won', 'resigned') THEN status ELSE 'playing' END,
    NULL,
    CASE WHEN status = 'won' THEN undos_used END,
    CASE WHEN status = 'won' THEN score END,
    CASE WHEN status = 'won' THEN move_count END,
    CASE WHEN status = 'won' THEN play_time / 1000000 END
FROM games
WHERE chosen_by = 'server'
    AND EXISTS (SELECT 1 FROM events WHERE game = games.number AND action LIKE '%>%')
ORDER BY 1, 2, 3, 4, 5
"""

# Counted from the newest game back, each game that is not won starts another run of wins, unless
# it is the newest and unfinished. No win has a count of hints, so none sets a best.
ADD_RECORDS = """
INSERT INTO records
SELECT
    player_id, variant, options, sum(games), sum(wins), 0,
    sum(CASE WHEN run = 0 THEN wins ELSE 0 END), max(wins), NULL, NULL, NULL
FROM (
    SELECT
        player_id, variant, options, run,
        count(*) AS games, count(*) FILTER (WHERE status = 'won') AS wins
    FROM (
        SELECT *, count(*) FILTER (WHERE status = 'resigned' OR status = 'playing' AND place > 1)
            OVER (PARTITION BY player_id, variant, options ORDER BY place) AS run
        FROM (
            SELECT player_id, variant, options, status, row_number() OVER (
                PARTITION BY player_id, variant, options ORDER BY dealt_at DESC, game_id DESC
            ) AS place
            FROM results
        ) AS placed
    ) AS in_runs
    GROUP BY 1, 2, 3, 4
) AS runs
GROUP BY 1, 2, 3
"""


def upgrade() -> None:
    _split_tokens_from_players()
    _count_help()
    _keep_records()


def _split_tokens_from_players() -> None:
    op.create_table(
        "tokens",
        sa.Column("hash", sa.Text, primary_key=True),
        sa.Column("id", sa.Text, nullable=False),
        sa.Column("player_id", sa.Text, _belongs_to("players.id"), nullable=False),
        sa.Column("created_at", sa.BigInteger, nullable=False),
        sqlite_with_rowid=False,
    )
    op.execute(COPY_TOKENS)
    op.create_index("ix_tokens_player", "tokens", ["player_id"])
    op.create_table(
        "link_codes",
        sa.Column("hash", sa.Text, primary_key=True),
        sa.Column("token_hash", sa.Text, _belongs_to("tokens.hash"), nullable=False),
        sa.Column("expires_at", sa.BigInteger, nullable=False),
    )
    op.create_index("ix_link_codes_token", "link_codes", ["token_hash"])
    op.create_index("ix_link_codes_expiry", "link_codes", ["expires_at"])
    with op.batch_alter_table("players") as players:
        # Without it an earlier release, which would keep no records, can serve no player.
        players.drop_column("token_hash")
        for name in ("name", "issuer", "subject"):
            players.add_column(sa.Column(name, sa.Text))
    op.create_index("ix_players_identity", "players", ["issuer", "subject"], unique=True)


def _count_help() -> None:
    for column in (
        sa.Column("allow_undo", sa.Boolean, nullable=False, server_default=sa.true()),
        sa.Column("allow_hints", sa.Text, nullable=False, server_default="all"),
        sa.Column("is_hinted", sa.Boolean, nullable=False, server_default=sa.false()),
        sa.Column("hints_used", sa.Integer),
        sa.Column("undos_used", sa.Integer, nullable=False, server_default="0"),
        sa.Column("play_time", sa.BigInteger, nullable=False, server_default="0"),
    ):
        op.add_column("games", column)
    op.add_column(
        "events", sa.Column("after_hint", sa.Boolean, nullable=False, server_default=sa.false())
    )
    op.execute(COUNT_UNDOS_AND_TIME)


def _keep_records() -> None:
    op.create_table(
        "results",
        *_record_key(),
        sa.Column("dealt_at", sa.BigInteger, primary_key=True),
        sa.Column("game_id", sa.Text, primary_key=True),
        sa.Column("status", sa.Text, nullable=False),
        *_numbers("hints_used", "undos_used", "score", "moves", "seconds", nullable=True),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "records",
        *_record_key(),
        *_numbers("played", "won", "won_unassisted", "streak", "best_streak", nullable=False),
        *_numbers("best_score", "fewest_moves", "best_seconds", nullable=True),
        sqlite_with_rowid=False,
    )
    op.execute(ADD_RESULTS)
    op.execute(ADD_RECORDS)


def downgrade() -> None:
    op.add_column("players", sa.Column("token_hash", sa.Text))
    op.execute(
        "UPDATE players SET token_hash = coalesce((SELECT hash FROM tokens "
        "WHERE player_id = players.id ORDER BY created_at LIMIT 1), id)"
    )
    for table in ("records", "results", "link_codes", "tokens"):
        op.drop_table(table)
    op.drop_column("events", "after_hint")
    for name in GAME_COLUMNS:
        op.drop_column("games", name)
    op.drop_index("ix_players_identity")
    with op.batch_alter_table("players") as players:
        for name in ("name", "issuer", "subject"):
            players.drop_column(name)
        players.alter_column("token_hash", nullable=False)
        players.create_unique_constraint("uq_players_token_hash", ["token_hash"])


def _belongs_to(column: str) -> sa.ForeignKey:
    return sa.ForeignKey(column, ondelete="CASCADE")


def _record_key() -> list[sa.Column[str]]:
    return [
        sa.Column("player_id", sa.Text, _belongs_to("players.id"), primary_key=True),
        sa.Column("variant", sa.Text, primary_key=True),
        sa.Column("options", sa.Text, primary_key=True),
    ]


def _numbers(*names: str, nullable: bool) -> list[sa.Column[int]]:
    return [sa.Column(name, sa.Integer, nullable=nullable) for name in names]
