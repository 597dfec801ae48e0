"""Packs that are published: reading and changing them, and dealing their levels."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from sqlalchemy import Connection

from service import clock
from service.caller import Admin, Caller, Credential
from service.engine.errors import Problem
from service.engine.game import Game
from service.engine.moves import parse_moves
from service.hints.analysis import Findings
from service.rows import LevelRow, PackRow
from service.storage import packs
from service.storage.database import Database
from service.usecases.attempts import game_row
from service.usecases.hints import store_findings
from service.usecases.moves import (
    GAME_IN_EVENTS,
    IdempotencyKey,
    dealt_with,
    require_quota,
    require_same_request,
    store_deal,
)
from service.usecases.paging import Page, page_of, read_place
from service.usecases.players import require_player
from service.usecases.replay import SavedGame, clean_id, stored_deal, updated_row


class SeenLevel(NamedTuple):
    """With a player's stars, or for an admin with counts of players."""

    row: LevelRow
    stars: int
    tried: int = 0
    passed: int = 0


class SeenPack(NamedTuple):
    """In a list it has no `levels`."""

    row: PackRow
    level_count: int
    earned: Mapping[int, int]  # The caller's stars, by level.
    levels: Sequence[SeenLevel] = ()


def list_packs(
    database: Database,
    caller: Caller,
    limit: int,
    cursor: str | None = None,
    backwards: bool = False,
) -> Page[SeenPack]:
    """A page of those that are open, or for an admin of all. The first to open comes first."""
    with database.read() as connection:
        player_id = _id_of(connection, caller)
        open_at = clock.now() if player_id else None
        rows = packs.by_opening(connection, open_at, read_place(cursor), limit + 1, backwards)
        found = _seen_by(connection, player_id, rows)
    return page_of(found, limit, lambda each: f"{each.row.opens_at}-{each.row.id}")


def read_pack(database: Database, caller: Caller, pack_id: str) -> SeenPack:
    """With its levels."""
    with database.read() as connection:
        player_id = _id_of(connection, caller)
        pack = packs.with_levels(connection, _require_pack(connection, pack_id, bool(player_id)))
        [seen] = _seen_by(connection, player_id, [pack.row])
        turnout = {} if player_id else packs.turnout(connection, pack.row.id)
    levels = [
        SeenLevel(level, seen.earned.get(level.number, 0), *turnout.get(level.number, ()))
        for level in pack.levels
    ]
    return seen._replace(levels=levels)


def _id_of(connection: Connection, caller: Caller) -> str:
    return "" if isinstance(caller, Admin) else require_player(connection, caller)


def _seen_by(connection: Connection, player_id: str, rows: Sequence[PackRow]) -> list[SeenPack]:
    earned: dict[str, dict[int, int]] = {row.id: {} for row in rows}
    for each in packs.stars_in(connection, player_id, list(earned)):
        earned[each.pack_id][each.level] = each.stars
    sizes = packs.sizes(connection, list(earned))
    return [SeenPack(row, sizes.get(row.id, 0), earned[row.id]) for row in rows]


def _require_pack(connection: Connection, pack_id: str, must_be_open: bool) -> PackRow:
    row = packs.find(connection, id=clean_id(pack_id))
    if row and (not must_be_open or (row.is_offered and row.opens_at <= clock.now())):
        return row
    raise Problem("not_found", f"No {'open ' if must_be_open else ''}pack has this id.")


def change_pack(database: Database, pack_id: str, **columns: object) -> None:
    """Set its `title`, or `is_offered`. Its games go on, and its stars stay."""
    with database.write() as connection:
        row = _require_pack(connection, pack_id, False)
        if columns:
            packs.change(connection, row.id, **columns)


def play_level(
    database: Database,
    player: Credential,
    pack_id: str,
    number: str,
    key: IdempotencyKey | None,
    quota: int,
    offline: bool = False,
) -> SavedGame:
    """A new game of a level. Its hints start from the win that proved it."""
    place = clean_id(pack_id), int(number) if re.fullmatch(r"\s*\d{1,9}\s*", number) else 0
    with database.read() as connection:
        player_id = require_player(connection, player)
        if earlier := _dealt_with(connection, player_id, place, key):
            return earlier
        _require_pack(connection, pack_id, True)
        if not (level := packs.find_level(connection, *place)):
            raise Problem("not_found", "The pack has no level with this number. The first is 1.")
        require_quota(connection, player, player_id, GAME_IN_EVENTS, quota)
    game = Game(stored_deal(level))
    with database.write() as connection:
        player_id = require_player(connection, player, lock=True)
        if earlier := _dealt_with(connection, player_id, place, key):
            return earlier
        row = updated_row(game_row(level, player_id, "operator"), game)._replace(
            pack_id=level.pack_id, level=level.number, par=level.par, is_offline=offline
        )
        saved = store_deal(connection, row, game, key)
        if level.allow_hints != "none":
            store_findings(connection, saved.row.number, Findings(tuple(parse_moves(level.line))))
    return saved


def _dealt_with(
    connection: Connection, player_id: str, place: tuple[str, int], key: IdempotencyKey | None
) -> SavedGame | None:
    earlier = dealt_with(connection, player_id, key)
    if earlier:  # A fingerprint leaves out the ids in a path.
        require_same_request((earlier.row.pack_id, earlier.row.level) == place)
    return earlier
