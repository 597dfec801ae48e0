"""The query that finds idle guests."""

from sqlalchemy import Connection, exists, select

from service import clock
from service.rows import GameFilter
from service.storage.games import matching
from service.storage.tables import challenges, entries, games, identities, players, tokens


def idle(
    connection: Connection, since: int, spared: GameFilter | None, player_id: str | None = None
) -> list[str]:
    """The ids of those not seen since then, who have no part in an open challenge."""
    own, now = players.c.id, clock.now()
    # Only the day of a token's last use is noted, so all of that day counts.
    is_used = (tokens.c.last_used_on >= str(clock.day_of(since))) | (tokens.c.created_at >= since)
    is_live = (games.c.updated_at >= since) | (games.c.secret_until > now)
    is_open = challenges.c.closes_at > now
    reasons_to_stay = [
        (identities.c.player_id == own, identities.c.is_anonymous.is_not(True)),
        (tokens.c.player_id == own, is_used),
        (games.c.player_id == own, is_live),
        (entries.c.player_id == own, entries.c.challenge_id == challenges.c.id, is_open),
        (challenges.c.maker_id == own, is_open),
        *([(games.c.player_id == own, *matching(spared))] if spared else []),
    ]
    query = select(own).where(~players.c.is_deleted, players.c.created_at < since)
    query = query.where(*(~exists().where(*reason) for reason in reasons_to_stay))
    return list(connection.scalars(query.where(own == player_id) if player_id else query))
