"""Mends the rows that a replica of release 1.1 left wrong, and drops what let one keep serving.

That release knew nothing of offline games, practice, bans, merges, the feed or `identities`. A
player whom it started for another's identity stays, as a guest with their tokens and games.
"""

import time
from collections.abc import Iterator
from hashlib import sha256
from typing import Any

import sqlalchemy as sa
from alembic import op

from service.engine.history import History, parse_event
from service.engine.moves import format_moves
from service.games import VARIANTS

revision = "0016"
down_revision = "0015"

UNRANKED = 2**31 - 1
SECOND = 10**6
BATCH = 500
TALLY = ["variant", "status", "chosen_by", "move_count", "score"]

LIST_IDENTITIES = """
INSERT INTO identities (issuer, subject, player_id, created_at, is_anonymous)
SELECT coalesce(issuer, ''), subject, id, created_at, is_anonymous FROM players
WHERE subject IS NOT NULL ON CONFLICT DO NOTHING
"""

# To that release, a restart with nothing to take back was an undo.
MISCOUNTED_UNDOS = """
SELECT id, player_id, variant, options, undos FROM games JOIN (
    SELECT game, count(*) FILTER (
        WHERE substr(action, 1, 5) IN ('undo*', 'resta') AND action <> 'restart*0'
    ) AS undos
    FROM events WHERE game IN (SELECT game FROM events WHERE action = 'restart*0') GROUP BY game
) AS counted ON game = number
"""

UNCOUNTED_OFFLINE_GAMES = """
SELECT * FROM (
    SELECT id, player_id, variant, options, hints_used, undos_used, score, move_count, play_time,
        coalesce(untimed_from <= version, false) AS is_untimed,
        CASE WHEN status IN ('won', 'resigned') THEN status ELSE 'playing' END AS status,
        (SELECT at FROM events WHERE game = number AND action LIKE '%>%' ORDER BY version LIMIT 1)
            AS dealt_at
    FROM games WHERE chosen_by = 'server_offline' AND challenge_id IS NULL
) AS due WHERE dealt_at IS NOT NULL AND NOT EXISTS (
    SELECT 1 FROM results
    WHERE (player_id, variant, options, dealt_at, game_id, status)
        = (due.player_id, due.variant, due.options, due.dealt_at, due.id, due.status)
)
"""

UNRANKED_WINS = f"""
SELECT entries.player_id, entries.challenge_id, entered_at, is_struck, rank_by, number,
    games.variant, updated_at, games.score, games.hints_used, games.undos_used, play_time
FROM entries JOIN games ON games.id = game_id
    JOIN challenges ON challenges.id = entries.challenge_id
WHERE cost = {UNRANKED} AND status = 'won' AND updated_at < secret_until AND practice IS NULL
"""

MISJUDGED_ENTRIES = """
SELECT player_id, challenge_id, cost, at, is_banned FROM entries JOIN players ON id = player_id
WHERE NOT is_struck AND (is_banned OR for_ban)
"""

RESIZE_BLOCK = """
UPDATE board_blocks SET size = size + :change WHERE challenge_id = :board AND (cost, at) = (
    SELECT cost, at FROM board_blocks WHERE challenge_id = :board AND (cost, at) <= (:cost, :at)
    ORDER BY cost DESC, at DESC LIMIT 1
)
"""

# Practice never counts for a streak, so those stay as they are.
MARK_PRACTICE = """
INSERT INTO marks (player_id, challenge_id, game_id, state)
SELECT player_id, challenge_id,
    coalesce(min(games.id) FILTER (WHERE status = 'won'), min(games.id)),
    max(CASE WHEN status = 'won' THEN 'won_late' ELSE 'played' END)
FROM games JOIN challenges ON challenges.id = challenge_id
WHERE practice = 'asked' AND version > 0 AND date IS NOT NULL GROUP BY player_id, challenge_id
ON CONFLICT (player_id, challenge_id) DO UPDATE SET game_id = excluded.game_id, state = 'won_late'
    WHERE marks.state = 'played' AND excluded.state = 'won_late'
"""

HAS_NO_OWNER = "owner_id IS NOT NULL AND NOT EXISTS (SELECT 1 FROM players WHERE id = owner_id)"


def upgrade() -> None:
    _run(LIST_IDENTITIES)
    _recount_undos()
    _count_offline_games()
    for record in _each("SELECT player_id, variant, options FROM records WHERE best_seconds = 0"):
        _recount_record(record)
    _rank_wins()
    _follow_bans()
    _run(MARK_PRACTICE)
    _tell_deletions()

    op.drop_index("ix_players_identity", "players")
    for name in ("issuer", "subject", "is_anonymous"):
        op.drop_column("players", name)
    op.drop_column("challenges", "has_opened")
    op.add_column("games", _flag("is_offline"))
    _run(
        """UPDATE games SET is_offline = true, chosen_by = replace(chosen_by, '_offline', '')
        WHERE chosen_by IN ('server_offline', 'player_offline')"""
    )
    _index_tallies([*TALLY, "is_offline"])
    _rename_table("admin_guesses", "guesses")


def downgrade() -> None:
    _rename_table("guesses", "admin_guesses")
    _index_tallies(TALLY)
    _run("UPDATE games SET chosen_by = chosen_by || '_offline' WHERE is_offline")
    op.drop_column("games", "is_offline")
    op.add_column("challenges", _flag("has_opened"))
    op.add_column("players", sa.Column("issuer", sa.Text))
    op.add_column("players", sa.Column("subject", sa.Text))
    op.add_column("players", sa.Column("is_anonymous", sa.Boolean))
    _run(
        """UPDATE players SET (issuer, subject, is_anonymous) = (
            SELECT issuer, subject, is_anonymous FROM identities WHERE player_id = players.id
            ORDER BY coalesce(is_anonymous, false), created_at LIMIT 1
        )"""
    )
    op.create_index("ix_players_identity", "players", ["issuer", "subject"], unique=True)


def _run(statement: str, **values: Any) -> sa.CursorResult[Any]:
    return op.get_bind().execute(sa.text(statement), values)


def _each(query: str) -> Iterator[sa.Row[Any]]:
    """The query's rows as they were at the start, with only a batch of them in memory."""
    _run(f"CREATE TABLE to_mend AS SELECT row_number() OVER () AS n, q.* FROM ({query}) AS q")
    _run("CREATE INDEX ix_to_mend ON to_mend (n)")
    batch, done = f"SELECT * FROM to_mend WHERE n > :done ORDER BY n LIMIT {BATCH}", 0
    while rows := _run(batch, done=done).all():
        yield from rows
        done = rows[-1].n
    _run("DROP TABLE to_mend")


def _store(table: str, key: dict[str, Any], **values: Any) -> None:
    """Change the row with this key, or else add it."""
    row = key | values
    changes = ", ".join(f"{name} = :{name}" for name in values)
    has_key = " AND ".join(f"{name} = :{name}" for name in key)
    if not _run(f"UPDATE {table} SET {changes} WHERE {has_key}", **row).rowcount:
        _run(f"INSERT INTO {table} ({', '.join(row)}) VALUES (:{', :'.join(row)})", **row)


def _recount_undos() -> None:
    for game in _each(MISCOUNTED_UNDOS):
        mend = "SET undos_used = :undos WHERE player_id = :player_id AND undos_used <> :undos"
        _run(f"UPDATE games {mend} AND id = :id", **game._asdict())
        _run(f"UPDATE entries {mend} AND game_id = :id", **game._asdict())
        if _run(f"UPDATE results {mend} AND game_id = :id", **game._asdict()).rowcount:
            _recount_record(game)


def _count_offline_games() -> None:
    for game in _each(UNCOUNTED_OFFLINE_GAMES):
        win = {}
        if game.status == "won":
            win = {
                "hints_used": game.hints_used,
                "undos_used": game.undos_used,
                "score": game.score,
                "moves": game.move_count,
                "seconds": None if game.is_untimed else game.play_time // SECOND,
            }
        key = _record_key(game) | {"dealt_at": game.dealt_at, "game_id": game.id}
        _store("results", key, status=game.status, offline=True, **win)
        _recount_record(game)


def _record_key(row: sa.Row[Any]) -> dict[str, Any]:
    return {"player_id": row.player_id, "variant": row.variant, "options": row.options}


def _recount_record(row: sa.Row[Any]) -> None:
    key = _record_key(row)
    theirs = "results WHERE (player_id, variant, options) = (:player_id, :variant, :options)"
    streak = best_streak = 0
    is_unfinished = False
    for (status,) in _run(f"SELECT status FROM {theirs} ORDER BY dealt_at, game_id", **key):
        # An unfinished game ends a streak only once a later one has begun.
        if is_unfinished or status == "resigned":
            streak = 0
        if status == "won":
            streak += 1
        best_streak, is_unfinished = max(best_streak, streak), status == "playing"
    unhinted = "status = 'won' AND hints_used = 0"
    totals = f"""
        SELECT count(*) AS played, count(*) FILTER (WHERE offline) AS played_offline,
            count(*) FILTER (WHERE status = 'won') AS won,
            count(*) FILTER (WHERE status = 'won' AND offline) AS won_offline,
            count(*) FILTER (WHERE {unhinted} AND undos_used = 0) AS won_unassisted,
            max(score) FILTER (WHERE {unhinted}) AS best_score,
            min(moves) FILTER (WHERE {unhinted}) AS fewest_moves,
            min(seconds) FILTER (WHERE {unhinted} AND seconds > 0 AND moves <= 4 * (seconds + 1))
                AS best_seconds
        FROM {theirs}"""
    counted = _run(totals, **key).one()._asdict()
    _store("records", key, streak=streak, best_streak=best_streak, **counted)


def _rank_wins() -> None:
    """Those made at the moment of a merge. Migration 0013 has counted them for their streaks."""
    for win in _each(UNRANKED_WINS):
        actions = _run("SELECT action FROM events WHERE game = :n ORDER BY version", n=win.number)
        try:
            history = History(map(parse_event, actions.scalars().all()))
            piles = VARIANTS[win.variant].piles
        except Exception:  # The game is damaged, which `verify` reports.
            continue
        line, moves = history.moves, len(history.moves) + history.taken_back
        ends = [n for n, move in enumerate(line, 1) if piles.get(move.target, "column") == "column"]
        hashed = format_moves(line[: max(ends, default=len(line))])
        seconds = (win.updated_at - win.entered_at) // SECOND
        cost = {"moves": moves, "score": -(win.score or 0), "seconds": seconds}[win.rank_by]
        _store(
            "entries",
            {"player_id": win.player_id, "challenge_id": win.challenge_id},
            at=win.updated_at,
            cost=cost,
            moves=moves,
            score=win.score,
            hints_used=win.hints_used,
            undos_used=win.undos_used,
            play_seconds=win.play_time // SECOND,
            line_hash=sha256(hashed.encode()).hexdigest()[:24],
            line=format_moves(line),
        )
        if not win.is_struck:
            _run(RESIZE_BLOCK, board=win.challenge_id, cost=cost, at=win.updated_at, change=1)


def _follow_bans() -> None:
    for entry in _each(MISJUDGED_ENTRIES):
        key = {"player_id": entry.player_id, "challenge_id": entry.challenge_id}
        _store("entries", key, is_struck=entry.is_banned, for_ban=entry.is_banned)
        if entry.is_banned and entry.cost < UNRANKED:
            _run(RESIZE_BLOCK, board=entry.challenge_id, cost=entry.cost, at=entry.at, change=-1)


def _tell_deletions() -> None:
    """Replace a deleted player's items, but for their merges, with one that says they are gone."""
    _run(
        f"""INSERT INTO feed (at, body)
        SELECT :now, '{{"type"\\:"player_deleted","player_id"\\:"' || owner_id || '"}}'
        FROM feed WHERE {HAS_NO_OWNER} GROUP BY owner_id""",
        now=time.time_ns() // 1000,
    )
    _run(f"""UPDATE feed SET owner_id = NULL WHERE {HAS_NO_OWNER} AND body LIKE '%_merged"%'""")
    _run(f"DELETE FROM feed WHERE {HAS_NO_OWNER}")


def _flag(name: str) -> sa.Column[bool]:
    return sa.Column(name, sa.Boolean, nullable=False, server_default=sa.false())


def _index_tallies(columns: list[str]) -> None:
    if op.get_bind().dialect.name == "sqlite":
        op.drop_index("ix_games_tally", "games")
        op.create_index("ix_games_tally", "games", columns)


def _rename_table(old: str, new: str) -> None:
    op.rename_table(old, new)
    if op.get_bind().dialect.name == "postgresql":
        _run(f"ALTER INDEX pk_{old} RENAME TO pk_{new}")
