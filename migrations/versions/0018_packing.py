"""Packs every game's events and Idempotency-Keys, a batch of games in each transaction."""

from collections import defaultdict
from itertools import accumulate

import sqlalchemy as sa
from alembic import op

from service.rows import EventRow, KeyRecord
from service.storage.packing import Chunk, pack, unpack

revision = "0018"
down_revision = "0017"

BATCH_EVENTS = 30_000
NEXT_GAMES = """
SELECT number, created_at, version FROM games
WHERE number > (SELECT coalesce(max(game), 0) FROM history)
    AND (SELECT min(version) FROM old_events WHERE game = number) IS NOT NULL
ORDER BY number LIMIT 3000
"""
IN_BATCH = "game BETWEEN :first AND :last"
EVENTS = f"""
SELECT game, version, action, at, after_hint FROM old_events WHERE {IN_BATCH} ORDER BY game, version
"""
IS_A_MOVES = "scope = (SELECT id FROM games WHERE number = game)"
KEYS = f"""
SELECT game, key, fingerprint, from_version, to_version FROM old_receipts
WHERE {IN_BATCH} AND {IS_A_MOVES}
"""
COPY_DEAL_KEYS = """
INSERT INTO deal_keys (game, player_id, key, fingerprint, version)
SELECT game, scope, key, fingerprint, to_version FROM old_receipts JOIN games ON number = game
WHERE scope <> id ON CONFLICT DO NOTHING
"""


def run_batch(connection: sa.Connection) -> float | None:
    """Pack the next games, and return the share that is done. None if none were left."""
    games = connection.execute(sa.text(NEXT_GAMES)).all()
    if not games:
        return None
    totals = accumulate(game.version for game in games[:-1])
    games = games[: 1 + sum(total < BATCH_EVENTS for total in totals)]
    span = {"first": games[0].number, "last": games[-1].number}

    keys, events = {}, defaultdict(list)
    for game, key, fingerprint, before, after in connection.execute(sa.text(KEYS), span).all():
        keys[game, after] = KeyRecord.of(key, fingerprint, after - before)
    for game, version, action, at, hinted in connection.execute(sa.text(EVENTS), span).all():
        events[game].append(EventRow(version, action, at, bool(hinted), keys.get((game, version))))
    chunks = [
        {"game": number, **chunk._asdict()}
        for number, created_at, _ in games
        for chunk in pack(events[number], created_at)
    ]
    store = sa.text("INSERT INTO history VALUES (:game, :number, :actions, :details)")
    connection.execute(store, chunks)

    if connection.dialect.name == "sqlite":
        # The freed pages take the next batch, and dropping the tables whole would fill the log.
        connection.execute(sa.text(f"DELETE FROM old_events WHERE {IN_BATCH}"), span)
        used = f"DELETE FROM old_receipts WHERE {IN_BATCH} AND {IS_A_MOVES}"
        connection.execute(sa.text(used), span)
    return float(span["last"] / connection.scalar(sa.text("SELECT max(number) FROM games")))


def upgrade() -> None:
    op.execute(COPY_DEAL_KEYS)
    op.drop_table("old_receipts")
    op.drop_table("old_events")


def downgrade() -> None:
    """The keys of moves are lost, since only their digests are stored."""
    number = sa.BigInteger().with_variant(sa.Integer, "sqlite")
    events = op.create_table(
        "old_events",
        sa.Column("game", number, sa.ForeignKey("games.number", ondelete="CASCADE")),
        sa.Column("version", sa.Integer),
        sa.Column("action", sa.Text, nullable=False),
        sa.Column("at", sa.BigInteger, nullable=False),
        sa.Column("after_hint", sa.Boolean, nullable=False, server_default=sa.false()),
        sa.PrimaryKeyConstraint("game", "version", name="pk_events"),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "old_receipts",
        sa.Column("scope", sa.Text),
        sa.Column("key", sa.Text),
        sa.Column("game", number, sa.ForeignKey("games.number", ondelete="CASCADE")),
        sa.Column("fingerprint", sa.Text, nullable=False),
        sa.Column("from_version", sa.Integer, nullable=False),
        sa.Column("to_version", sa.Integer, nullable=False),
        sa.PrimaryKeyConstraint("scope", "key", name="pk_receipts"),
        sqlite_with_rowid=False,
    )
    op.create_index("ix_receipts_game", "old_receipts", ["game"])
    op.execute(
        "INSERT INTO old_receipts SELECT player_id, key, game, fingerprint, 0, version "
        "FROM deal_keys"
    )
    connection = op.get_bind()
    stored = (
        "SELECT game, created_at, chunk, actions, details FROM history JOIN games ON number = game"
    )
    for chunks in connection.execute(sa.text(stored)).partitions(1000):
        rows = [
            {"game": game, **dict(zip(events.c.keys()[1:], event, strict=False))}
            for game, created_at, *chunk in chunks
            for event in unpack([Chunk(*chunk)], created_at)
        ]
        connection.execute(events.insert(), rows)
    op.execute("DELETE FROM history")
    op.execute("DELETE FROM deal_keys")
