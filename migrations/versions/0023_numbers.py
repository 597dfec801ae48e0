"""The days on which each player was active, and the running counts of the admin's overview."""

from collections import Counter, defaultdict
from datetime import date

import sqlalchemy as sa
from alembic import op

revision = "0023"
down_revision = "0022"

_DAY = 86_400_000_000
_EPOCH = date(1970, 1, 1).toordinal()
_PLAYER_COUNTS = ["active", "new", "back_1", "back_7", "back_30"]
_TALLIED = ["variant", "status", "chosen_by", "move_count", "score", "is_offline", "goal"]
_ENDED = "status IN ('won', 'resigned')"
_COUNTED = "FROM games WHERE version > 0 OR NOT is_offline"
_TALLY = f"""
INSERT INTO tallies
    (variant, is_usual, games, ended, ended_moves, won, won_moves, fewest_moves, best_score)
SELECT variant, chosen_by = 'server' AND goal IS NULL, count(*),
    count(*) FILTER (WHERE {_ENDED}), coalesce(sum(move_count) FILTER (WHERE {_ENDED}), 0),
    count(*) FILTER (WHERE status = 'won'),
    coalesce(sum(move_count) FILTER (WHERE status = 'won'), 0),
    min(move_count) FILTER (WHERE status = 'won'), max(score) FILTER (WHERE {_ENDED})
{_COUNTED} GROUP BY 1, 2
"""
_COUNT_DEALS = f"""
INSERT INTO deal_counts (day, variant, games)
SELECT created_at / {_DAY}, variant, count(*) {_COUNTED} GROUP BY 1, 2
"""
# A game's deal stands for its first move, whose time is packed into its history.
_PLAYED = f"""
SELECT player_id, created_at / {_DAY} FROM games WHERE version > 0 AND NOT is_offline
UNION SELECT player_id, updated_at / {_DAY} FROM games
    WHERE version > 0 AND (is_offline OR {_ENDED})
UNION SELECT player_id, dealt_at / {_DAY} FROM results
"""
_ENTERED = """
SELECT player_id, date FROM entries JOIN challenges ON id = challenge_id WHERE date IS NOT NULL
"""


def upgrade() -> None:
    op.add_column("players", sa.Column("active_days", sa.Text))
    _create(
        "tallies",
        {"variant": sa.Text, "is_usual": sa.Boolean},
        ["games", "ended", "ended_moves", "won", "won_moves"],
        sa.Column("fewest_moves", sa.Integer),
        sa.Column("best_score", sa.Integer),
    )
    _create("deal_counts", {"day": sa.Integer, "variant": sa.Text}, ["games"])
    player_counts = _create("player_counts", {"day": sa.Integer}, _PLAYER_COUNTS)
    op.execute(_TALLY)
    op.execute(_COUNT_DEALS)
    _count_players(player_counts)
    if op.get_bind().dialect.name == "sqlite":
        op.drop_index("ix_games_tally", "games")


def downgrade() -> None:
    if op.get_bind().dialect.name == "sqlite":
        op.create_index("ix_games_tally", "games", _TALLIED)
    for table in ("player_counts", "deal_counts", "tallies"):
        op.drop_table(table)
    op.drop_column("players", "active_days")


def _create(name: str, key: dict[str, type], sums: list[str], *rest: sa.Column[int]) -> sa.Table:
    table = op.create_table(
        name,
        sa.Column("number", sa.BigInteger().with_variant(sa.Integer, "sqlite"), primary_key=True),
        *(sa.Column(column, kind, nullable=False) for column, kind in key.items()),
        *(sa.Column(column, sa.BigInteger, nullable=False) for column in sums),
        *rest,
    )
    op.create_index(f"ix_{name}_key", name, list(key))
    return table


def _count_players(player_counts: sa.Table) -> None:
    connection = op.get_bind()
    active = defaultdict(set)
    for player_id, day in connection.exec_driver_sql(_PLAYED):
        active[player_id].add(day)
    for player_id, text in connection.exec_driver_sql(_ENTERED):
        active[player_id].add(date.fromisoformat(text).toordinal() - _EPOCH)
    counts: dict[int, Counter[str]] = defaultdict(Counter)
    players = []
    for player_id, days in active.items():
        first = min(days)
        for day in days:
            counts[day]["active"] += 1
        counts[first].update(["new", *(f"back_{n}" for n in (1, 7, 30) if first + n in days)])
        bits = sum(1 << day - first for day in days)
        players.append({"id": player_id, "days": f"{date.fromordinal(_EPOCH + first)}+{bits:x}"})
    if players:
        connection.execute(
            sa.text("UPDATE players SET active_days = :days WHERE id = :id"), players
        )
        rows = [{"day": day, **{n: it[n] for n in _PLAYER_COUNTS}} for day, it in counts.items()]
        op.bulk_insert(player_counts, rows)
