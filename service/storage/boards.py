"""Queries on a challenge's entries, and their ranks. Lock the challenge before changing one.

Counting all who stand above an entry would slow as the board grows. So a board is cut into blocks
that know their size, and a rank is the sum of the blocks above plus a count within its own.
"""

from bisect import bisect_right
from collections.abc import Collection, Sequence
from datetime import date
from itertools import accumulate, compress
from typing import Any

import orjson
from sqlalchemy import (
    ColumnElement,
    Connection,
    Select,
    bindparam,
    delete,
    func,
    insert,
    or_,
    select,
    text,
    tuple_,
    update,
)

from service.rows import UNRANKED, EntryRow, Listed, Place
from service.storage import activity
from service.storage.queries import every, first, seek
from service.storage.tables import board_blocks as blocks
from service.storage.tables import challenges, entries, games, players

BLOCK_SIZE = 1000  # One of twice this is split.
MOVES_A_SECOND = 4  # More than a person keeps up for a whole game.

TOP: Place = (-(2**31), 0, "")


IS_RANKED = (entries.c.cost < UNRANKED) & ~entries.c.is_struck

_ON_BOARD = entries.c.challenge_id == bindparam("board")
_IS_ENTRY = _ON_BOARD & (entries.c.player_id == bindparam("player"))
_ORDER = (entries.c.cost, entries.c.at, entries.c.player_id)
_GIVEN_PLACE = tuple_(bindparam("place_cost"), bindparam("place_at"), bindparam("player"))
_LISTED = (
    select(*entries.c[EntryRow._fields[:-1]], players.c.name)
    .join_from(entries, players)
    .where(_ON_BOARD)
)
_FIND = select(entries).where(_IS_ENTRY)
_FIND_LOCKING = (
    select(challenges.c.rank_by, entries)
    .join_from(entries, challenges)
    .where(_IS_ENTRY)
    .with_for_update(key_share=True, of=(challenges, entries))
)
_CHANGE = update(entries).where(_IS_ENTRY)

_BLOCK_START = tuple_(blocks.c.cost, blocks.c.at)
_OF_BOARD = blocks.c.challenge_id == bindparam("board")
_ITS_BLOCK = (
    select(blocks.c.cost, blocks.c.at)
    .where(_OF_BOARD, tuple_(bindparam("place_cost"), bindparam("place_at")) >= _BLOCK_START)
    .order_by(blocks.c.cost.desc(), blocks.c.at.desc())
    .limit(1)
    .correlate(None)
)
_ITS_BLOCK_AND_SIZE = _ITS_BLOCK.add_columns(blocks.c.size)
_RESIZE = (
    update(blocks)
    .where(_OF_BOARD, _BLOCK_START.op("=")(_ITS_BLOCK.scalar_subquery()))
    .values(size=blocks.c.size + bindparam("change"))
    .returning(blocks.c.cost, blocks.c.at, blocks.c.size)
)
_GIVEN_START = tuple_(bindparam("start_cost"), bindparam("start_at"))
_FROM_START = (
    _ON_BOARD,
    ~entries.c.is_struck,
    tuple_(entries.c.cost, entries.c.at) >= _GIVEN_START,
)
_IN_ORDER = select(*_ORDER).where(*_FROM_START).order_by(*_ORDER).limit(bindparam("size"))
# Bounded by its size: PostgreSQL would read on past a last place, through all that tie with it.
_BLOCK = _IN_ORDER.subquery()
_ABOVE = select(
    select(func.coalesce(func.sum(blocks.c.size), 0))
    .where(_OF_BOARD, _BLOCK_START < _GIVEN_START)
    .scalar_subquery(),
    select(func.count()).where(tuple_(*_BLOCK.c) < _GIVEN_PLACE).scalar_subquery(),
)


# From the players, by an outer join. Otherwise SQLite may read the whole board to find them.
_OF_PLAYERS = (
    select(*_LISTED.selected_columns)
    .outerjoin_from(players, entries, (entries.c.player_id == players.c.id) & _ON_BOARD)
    .where(players.c.id.in_(bindparam("players")))
)
# For each span: the ranked entries from its start to its end, and those that tie at its end but
# stand higher. Each count fixes the cost, or the index could not bound it by time.
_COUNT = "(SELECT count(*) FROM entries WHERE challenge_id = :board AND NOT is_struck AND"
_COUNT_SPANS = f"""
    SELECT CASE WHEN start_cost = end_cost
        THEN {_COUNT} cost = end_cost AND at >= start_at AND at < end_at)
        ELSE {_COUNT} cost = start_cost AND at >= start_at)
            + {_COUNT} cost > start_cost AND cost < end_cost)
            + {_COUNT} cost = end_cost AND at < end_at)
        END,
        {_COUNT} cost = end_cost AND at = end_at AND player_id < end_player)
    FROM spans ORDER BY number
"""
_WITH_SPANS = "WITH spans (number, start_cost, start_at, end_cost, end_at, end_player) AS"
_IN_SPANS = {
    "sqlite": text(
        f"{_WITH_SPANS} (SELECT key, json_extract(value, '$[0]'), json_extract(value, '$[1]'), "
        "json_extract(value, '$[2]'), json_extract(value, '$[3]'), json_extract(value, '$[4]') "
        f"FROM json_each(:spans)) {_COUNT_SPANS}"
    ),
    "postgresql": text(
        f"{_WITH_SPANS} MATERIALIZED (SELECT ordinality, (value->>0)::integer, "
        "(value->>1)::bigint, (value->>2)::integer, (value->>3)::bigint, value->>4 "
        f"FROM jsonb_array_elements(CAST(:spans AS jsonb)) WITH ORDINALITY) {_COUNT_SPANS}"
    ),
}


def _listed(row: Sequence[Any]) -> Listed:
    return Listed(EntryRow(*row[:-1]), row[-1])


def _naming(challenge_id: str, place: Place) -> dict[str, Any]:
    return {"board": challenge_id, "place_cost": place[0], "place_at": place[1], "player": place[2]}


def start(connection: Connection, challenge_id: str) -> None:
    """Give a new challenge its first block."""
    connection.execute(insert(blocks).values(challenge_id=challenge_id, cost=TOP[0], at=0, size=0))


def find(connection: Connection, challenge_id: str, player_id: str) -> EntryRow | None:
    """The player's entry, if they have one."""
    return first(EntryRow, connection.execute(_FIND, {"board": challenge_id, "player": player_id}))


def find_locking(
    connection: Connection, challenge_id: str, player_id: str
) -> tuple[str, EntryRow] | None:
    """The challenge's `rank_by` and the player's entry, with the challenge locked."""
    found = connection.execute(_FIND_LOCKING, {"board": challenge_id, "player": player_id}).first()
    return (found[0], EntryRow._make(found[1:])) if found else None


def of_player(connection: Connection, player_id: str) -> list[EntryRow]:
    """The player's entries, by challenge."""
    query = select(entries).where(entries.c.player_id == player_id)
    return every(EntryRow, connection.execute(query.order_by(entries.c.challenge_id)))


def game_ids(
    connection: Connection, player_id: str, challenge_ids: Sequence[str]
) -> dict[str, str]:
    """The player's game in each of these challenges that they entered."""
    query = select(entries.c.challenge_id, entries.c.game_id).where(
        entries.c.player_id == player_id, entries.c.challenge_id.in_(challenge_ids)
    )
    return {row.challenge_id: row.game_id for row in connection.execute(query)}


def challenge_of(connection: Connection, player_id: str, game_id: str) -> str | None:
    """The id of the challenge in which this game is an entry, if any."""
    query = select(entries.c.challenge_id).filter_by(player_id=player_id, game_id=game_id)
    found: str | None = connection.scalar(query)
    return found


def add(connection: Connection, entry: EntryRow) -> None:
    """Store a locked player's new entry. At a daily, they count as active on its date."""
    counted = update(challenges).where(challenges.c.id == entry.challenge_id)
    counted = counted.values(entrants=challenges.c.entrants + 1)
    day = connection.scalar(counted.returning(challenges.c.date))
    connection.execute(insert(entries), entry._asdict())
    if day:
        activity.note_by_id(connection, entry.player_id, [date.fromisoformat(day)])
    if entry.is_ranked:
        _resize(connection, entry, 1)


def change(connection: Connection, before: EntryRow, after: EntryRow) -> None:
    """Store an entry's win, or strike or restore it."""
    values = {
        name: value for name, value in after._asdict().items() if value != getattr(before, name)
    }
    if values:
        connection.execute(
            _CHANGE, {"board": after.challenge_id, "player": after.player_id, **values}
        )
    if after.is_ranked != before.is_ranked:
        _resize(connection, after, 1 if after.is_ranked else -1)


def remove_all(connection: Connection, condition: ColumnElement[bool]) -> None:
    """Remove the entries that match. No two may be in one challenge."""
    entered = challenges.c.id.in_(select(entries.c.challenge_id).where(condition))
    connection.execute(update(challenges).where(entered).values(entrants=challenges.c.entrants - 1))
    block = blocks.alias()
    its_block = (
        select(block)
        .where(block.c.challenge_id == entries.c.challenge_id)
        .where(tuple_(block.c.cost, block.c.at) <= tuple_(entries.c.cost, entries.c.at))
        .order_by(block.c.cost.desc(), block.c.at.desc())
        .limit(1)
    )
    start = (its_block.with_only_columns(each).scalar_subquery() for each in block.c["cost", "at"])
    ranked = select(entries.c.challenge_id, *start).where(condition, IS_RANKED)
    shrunk = update(blocks).where(tuple_(*blocks.primary_key).in_(ranked))
    connection.execute(shrunk.values(size=blocks.c.size - 1))
    connection.execute(delete(entries).where(condition))


def _resize(connection: Connection, entry: EntryRow, change: int) -> None:
    names = _naming(entry.challenge_id, entry.place)
    del names["player"]
    cost, at, size = connection.execute(_RESIZE, {**names, "change": change}).one()
    if size > 2 * BLOCK_SIZE:
        _split(connection, {"board": entry.challenge_id, "start_cost": cost, "start_at": at}, size)


def _split(connection: Connection, block: dict[str, Any], size: int) -> None:
    """Blocks start at a cost and a time, never at a player's id, which must not outlive them."""
    starts = [row[:2] for row in connection.execute(_IN_ORDER, {**block, "size": BLOCK_SIZE + 1})]
    cost, at = starts[-1]
    if kept := starts.index(starts[-1]):
        connection.execute(
            update(blocks).where(_OF_BOARD, _BLOCK_START == _GIVEN_START), {**block, "size": kept}
        )
        connection.execute(
            insert(blocks),
            {"challenge_id": block["board"], "cost": cost, "at": at, "size": size - kept},
        )


def rank_of(connection: Connection, entry: EntryRow) -> int:
    """A ranked entry's rank, from 1. Read it in a snapshot."""
    names = _naming(entry.challenge_id, entry.place)
    cost, at, size = connection.execute(_ITS_BLOCK_AND_SIZE, names).one()
    names |= {"start_cost": cost, "start_at": at, "size": size}
    return 1 + int(sum(connection.execute(_ABOVE, names).one()))


def ranks_of(connection: Connection, challenge_id: str, places: Sequence[Place]) -> list[int]:
    """As `rank_of`, for many places in order. No entry is counted twice."""
    query = select(blocks.c.cost, blocks.c.at, blocks.c.size).where(_OF_BOARD)
    cut = sorted(map(tuple, connection.execute(query, {"board": challenge_id}).all()))
    starts, above = [block[:2] for block in cut], [0, *accumulate(block[2] for block in cut)]
    own = [bisect_right(starts, place[:2]) - 1 for place in places]
    # Each is counted from the one before it if they share a block, and else from the block's start.
    spans = [
        (*max(starts[block], before[:2]), *place)
        for block, before, place in zip(own, [TOP, *places], places, strict=False)
    ]
    if connection.dialect.name != "sqlite":
        # It cannot know that the spans are short, and would compile the query or read the table.
        connection.exec_driver_sql("SET LOCAL jit = off; SET LOCAL enable_seqscan = off")
    names = {"board": challenge_id, "spans": orjson.dumps(spans).decode()}
    counted = connection.execute(_IN_SPANS[connection.dialect.name], names).all()
    ranks = []
    for block, (in_span, tied) in zip(own, counted, strict=True):
        above[block] += in_span
        ranks.append(1 + above[block] + tied)
    return ranks


def ranked_among(
    connection: Connection, challenge_id: str, player_ids: Collection[str]
) -> list[Listed]:
    """Those of these players' entries that are on the board, in its order."""
    found = connection.execute(_OF_PLAYERS, {"board": challenge_id, "players": list(player_ids)})
    listed = (_listed(row) for row in found.all() if row[0])
    return sorted((each for each in listed if each.entry.is_ranked), key=lambda it: it.entry.place)


def ranked_after(
    connection: Connection, challenge_id: str, place: Place, limit: int
) -> list[Listed]:
    """The entries that stand next below this place."""
    query = _LISTED.where(IS_RANKED, tuple_(*_ORDER) > _GIVEN_PLACE).order_by(*_ORDER).limit(limit)
    found = connection.execute(query, _naming(challenge_id, place))
    return list(map(_listed, found))


def ranked_before(
    connection: Connection, challenge_id: str, place: Place, limit: int
) -> list[Listed]:
    """The entries that stand next above this place of a ranked one, from the highest down."""
    query = seek(_LISTED.where(~entries.c.is_struck), _ORDER, place, descending=True).limit(limit)
    found = connection.execute(query, {"board": challenge_id}).all()
    return list(map(_listed, reversed(found)))


def place_above(connection: Connection, entry: EntryRow, steps: int) -> Place:
    """The place of the entry that ranks so many steps higher, or else the top."""
    query = select(*_ORDER).where(_ON_BOARD, ~entries.c.is_struck, tuple_(*_ORDER) < _GIVEN_PLACE)
    query = query.order_by(*(column.desc() for column in _ORDER)).offset(steps - 1).limit(1)
    found = connection.execute(query, _naming(entry.challenge_id, entry.place)).first()
    return (found.cost, found.at, found.player_id) if found else TOP


def _flags() -> dict[str, ColumnElement[bool]]:
    alike = entries.alias()
    first_at = select(func.min(alike.c.at)).where(
        alike.c.challenge_id == entries.c.challenge_id, alike.c.line_hash == entries.c.line_hash
    )
    return {
        "too_fast": entries.c.moves > MOVES_A_SECOND * (entries.c.play_seconds + 1),
        "solvers_line": entries.c.line_hash == challenges.c.line_hash,
        "copied_line": entries.c.at > first_at.scalar_subquery(),
    }


def all_after(
    connection: Connection,
    challenge_id: str,
    place: Place,
    limit: int,
    only_flagged: bool,
    backwards: bool,
) -> list[Listed]:
    """As `ranked_after`, with struck entries and those with no win, and each one's flags."""
    flags = _flags()
    # For EXISTS, here or in a flag, PostgreSQL may read a whole table in spite of the LIMIT.
    number = select(games.c.number).where(games.c.id == entries.c.game_id).scalar_subquery()
    query: Select[Any] = _LISTED.add_columns(
        number.is_not(None), players.c.is_banned, *flags.values()
    )
    query = query.join(challenges, challenges.c.id == entries.c.challenge_id)
    query = seek(query, _ORDER, place, descending=backwards).limit(limit)
    if only_flagged:
        query = query.where(or_(*flags.values()))
    listed = []
    for row in connection.execute(query, {"board": challenge_id}):
        *entry, name, is_stored, is_banned = row[: -len(flags)]
        raised = list(compress(flags, row[-len(flags) :]))
        listed.append(Listed(EntryRow(*entry), name, is_stored, raised, is_banned))
    return listed


def counts(connection: Connection, challenge_id: str) -> tuple[int, int, int]:
    """How many entries there are, how many are ranked, and how many the blocks hold."""
    names = {"board": challenge_id}
    entered, ranked = connection.execute(
        select(func.count(), func.count().filter(IS_RANKED)).where(_ON_BOARD), names
    ).one()
    in_blocks = connection.scalar(select(func.sum(blocks.c.size)).where(_OF_BOARD), names)
    return entered, ranked, in_blocks or 0
