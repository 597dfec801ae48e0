"""Queries on players, their tokens and their link codes."""

from collections.abc import Sequence
from itertools import groupby

from sqlalchemy import Connection, bindparam, delete, func, insert, select, text, update

from service import clock
from service.caller import Credential
from service.rows import PlayerRow, TokenRow
from service.storage.queries import every, first, seek, sweep
from service.storage.tables import IS_DELETED, identities, link_codes, players, tokens

_CODES_PER_TOKEN = 5
_FIND = select(tokens.c.player_id).where(tokens.c.hash == bindparam("token_hash"))
CALLERS_ID = _FIND.scalar_subquery()  # For other tables' queries, which bind it with `naming`.
DELETED_IDS = select(players.c.id).where(IS_DELETED).correlate(None)
# A count, since for EXISTS PostgreSQL may read the whole table.
_REAL_IDENTITIES = select(func.count()).where(
    identities.c.player_id == players.c.id, identities.c.is_anonymous.is_not(True)
)
_STORED = tuple(name for name in PlayerRow._fields if name != "is_signed_in")
_ROWS = select(*players.c[_STORED], _REAL_IDENTITIES.scalar_subquery() > 0).where(
    ~players.c.is_deleted
)
_LOAD = _ROWS.where(players.c.id == bindparam("id"))
_LOAD_LOCKED = _LOAD.with_for_update(key_share=True)
_LOAD_CALLER = _ROWS.where(players.c.id == CALLERS_ID)
# FOR NO KEY UPDATE: it queues the player's other changes, but not foreign-key checks.
_LOCK = _LOAD_CALLER.with_only_columns(players.c.id).with_for_update(key_share=True)
_LOAD_TOKEN = select(tokens).where(tokens.c.hash == bindparam("token_hash"))
# Neither database folds all of Unicode, so only a name in ASCII is compared exactly.
_MAY_HOLD = {
    "sqlite": text(
        "CASE WHEN length(name) = length(CAST(name AS BLOB)) "
        "THEN instr(lower(replace(name, ' ', '')), :part) ELSE name GLOB :glob END"
    ),
    "postgresql": text(
        "CASE WHEN length(name) = octet_length(name) "
        """THEN strpos(lower(replace(name, ' ', '') COLLATE "C"), :part) > 0 """
        "ELSE name ~ :regex END"
    ),
}


def add(connection: Connection, row: PlayerRow) -> None:
    """Store a new player."""
    connection.execute(insert(players), {name: getattr(row, name) for name in _STORED})


def naming(player: Credential) -> dict[str, str]:
    """The parameters that name the caller in a statement."""
    return {"token_hash": player.token_hash}


def find(connection: Connection, player: Credential, *, lock: bool = False) -> str | None:
    """The id of the player who holds the token, if any does."""
    found: str | None = connection.scalar(_LOCK if lock else _FIND, naming(player))
    # A guest who was merged away during the wait has left the token to their account.
    while lock and found is None and load_caller(connection, player):
        found = connection.scalar(_LOCK, naming(player))
    return found


def load_caller(connection: Connection, player: Credential) -> PlayerRow | None:
    """The player who holds the token, if any does."""
    return first(PlayerRow, connection.execute(_LOAD_CALLER, naming(player)))


def load(connection: Connection, player_id: str, *, lock: bool = False) -> PlayerRow | None:
    """The player with this id, if any. After a wait for the lock, `is_signed_in` may be stale."""
    query = _LOAD_LOCKED if lock else _LOAD
    return first(PlayerRow, connection.execute(query, {"id": player_id}))


def players_with(connection: Connection, player_ids: Sequence[str]) -> list[PlayerRow]:
    """Those who have these ids."""
    return every(PlayerRow, connection.execute(_ROWS.where(players.c.id.in_(player_ids))))


def named_like(
    connection: Connection,
    part: str,
    spellings: Sequence[str],
    place: tuple[int, str] | None,
    limit: int,
    backwards: bool,
) -> list[PlayerRow]:
    """Players whose name may hold the folded `part`, by its length and their id. It reads them all.

    A name beyond ASCII passes if it has one character from each of `spellings`, in that order.
    """
    sets = list(map(_character_set, spellings))
    query = _ROWS.where(players.c.name.is_not(None), _MAY_HOLD[connection.dialect.name])
    query = seek(query, (func.length(players.c.name), players.c.id), place, descending=backwards)
    patterns = {"part": part, "glob": "*".join(["", *sets, ""]), "regex": ".*".join(sets)}
    return every(PlayerRow, connection.execute(query.limit(limit), patterns))


def _character_set(spellings: str) -> str:
    """In the syntax that GLOB and regular expressions share. The plain letter comes first."""
    letter, others = spellings[0], spellings[1:]
    if letter.isascii():
        # It has dozens of rare forms, and SQLite tries each in turn. A few ranges cover them.
        rare = groupby((each for each in others if each > "\u017f"), lambda each: ord(each) >> 12)
        ranges = [f"{page[0]}-{page[-1]}" for page in (list(group) for _, group in rare)]
        others = "".join([each for each in others if each <= "\u017f"] + ranges)
    return f"[{others}^]" if letter == "^" else f"[{letter}{others}]".replace("\\", "\\\\")


def change(connection: Connection, player_id: str, **values: str | bool | None) -> None:
    """Set some of the player's columns."""
    connection.execute(update(players).where(players.c.id == player_id), values)


def remove(connection: Connection, player_id: str) -> None:
    """Remove a player, and with them all that is theirs."""
    connection.execute(delete(players).where(players.c.id == player_id))


def add_token(connection: Connection, row: TokenRow) -> None:
    """Store a new token."""
    connection.execute(insert(tokens), row._asdict())


def tokens_of(connection: Connection, player_ids: Sequence[str]) -> list[TokenRow]:
    """Oldest first."""
    query = select(tokens).where(tokens.c.player_id.in_(player_ids))
    found = connection.execute(query.order_by(tokens.c.created_at, tokens.c.id))
    return every(TokenRow, found)


def load_token(connection: Connection, player: Credential) -> TokenRow | None:
    """The caller's token, if it is known."""
    return first(TokenRow, connection.execute(_LOAD_TOKEN, naming(player)))


def change_token(connection: Connection, token_hash: str, **values: str | None) -> None:
    """Set a token's `device` or `last_used_on`."""
    connection.execute(update(tokens).where(tokens.c.hash == token_hash), values)


def remove_token(connection: Connection, token_hash: str) -> None:
    """Remove a token and its link codes."""
    connection.execute(delete(tokens).where(tokens.c.hash == token_hash))


def add_link_code(connection: Connection, code_hash: str, token_hash: str, expires_at: int) -> None:
    """Store a code. Drop those that have expired, and all but the token's newest few."""
    values = {"hash": code_hash, "token_hash": token_hash, "expires_at": expires_at}
    connection.execute(insert(link_codes), values)
    own = select(link_codes.c.hash).where(link_codes.c.token_hash == token_hash)
    surplus = own.order_by(link_codes.c.expires_at.desc()).offset(_CODES_PER_TOKEN)
    connection.execute(delete(link_codes).where(link_codes.c.hash.in_(surplus)))
    sweep(connection, link_codes, link_codes.c.expires_at <= clock.now())


def link_codes_player(connection: Connection, code_hash: str, now: int) -> str | None:
    """The id of the code's player. None if it is no live code."""
    is_live = (link_codes.c.hash == code_hash) & (link_codes.c.expires_at > now)
    query = select(tokens.c.player_id).join_from(link_codes, tokens).where(is_live)
    found: str | None = connection.scalar(query)
    return found


def remove_link_code(connection: Connection, code_hash: str) -> None:
    """Use a code up. Lock its player first."""
    connection.execute(delete(link_codes).where(link_codes.c.hash == code_hash))
