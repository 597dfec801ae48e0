"""Stores what an export holds. What is stored already is never changed."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import date

from sqlalchemy import Connection

from service import clock
from service.caller import ADMIN
from service.engine.errors import InvalidInput
from service.engine.game import FINAL_STATUSES
from service.rows import EntryRow, Line, RecordKey
from service.storage import (
    activity,
    archive,
    boards,
    challenges,
    dailies,
    days,
    feed,
    games,
    identities,
    packs,
    players,
    records,
    streaks,
    variants,
)
from service.storage.database import Database
from service.usecases.boards import is_won_in_time, require_challenge, won_entry
from service.usecases.conflicts import Claims, Sifted, held_variant, sift
from service.usecases.integrity import (
    fault_in,
    fault_in_deal,
    fault_in_item,
    fault_in_pack,
    fault_in_rules,
    fault_in_variant,
)
from service.usecases.records import recounted
from service.usecases.replay import DamagedGame, load, replay


def require_sound(database: Database, line: Line, claims: Claims) -> None:
    """Raise InvalidInput for what `games verify` would report, and can be told from the line."""
    advice = "--keep-damaged stores it as it is."
    if line.game and (fault := fault_in(line.game)):
        raise InvalidInput((f"game {line.game.row.id}", f"{fault} {advice}"))
    if line.challenge and (fault := fault_in_deal(line.challenge)):
        raise InvalidInput((f"challenge {line.challenge.id}", f"{fault} {advice}"))
    if line.pack and (fault := fault_in_pack(line.pack)):
        raise InvalidInput((f"pack {line.pack.row.id}", f"{fault} {advice}"))
    if line.variant and (fault := fault_in_variant(line.variant)):
        raise InvalidInput((f"variant {line.variant.id}", f"{fault} {advice}"))
    if line.daily_rules:
        with database.read() as connection:
            variant = held_variant(connection, claims, line.daily_rules.variant)
        if fault := fault_in_rules(line.daily_rules, variant):
            raise InvalidInput(("daily_rules", f"{fault} {advice}"))
    for item in line.feed.items if line.feed else ():
        if fault := fault_in_item(item):
            raise InvalidInput((f"feed item {item.position}", f"{fault} {advice}"))


def rehearse(database: Database, line: Line, claims: Claims) -> Sifted:
    """What `restore` would make of a line, once it has stored those rehearsed before it."""
    with database.read() as connection:
        return sift(connection, line, claims)


def restore(database: Database, lines: Sequence[Line]) -> list[Sifted]:
    """Store lines in one transaction, and say what became of each."""
    outcomes = []
    changed: set[RecordKey] = set()
    with database.write() as connection:
        # Locks come first, in the order that `service.storage.database` lays down.
        if any(line.variant for line in lines):
            variants.lock(connection)
        owners = {line.account.player.id for line in lines if line.account}
        makers = {line.challenge.maker_id for line in lines if line.challenge}
        for player_id in sorted(filter(None, owners | makers)):
            players.load(connection, player_id, lock=True)
        for challenge_id in sorted({each.challenge_id for line in lines for each in line.entries}):
            challenges.find(connection, id=challenge_id, lock=True)
        for line in lines:
            outcomes.append(sift(connection, line, {}))
            changed |= _store(connection, outcomes[-1].new)
            if line.account and (new := outcomes[-1].new) != Line():
                player = line.account.player
                activity.note_by_id(connection, player.id, player.days or _days_played(new))
        for key in sorted(changed):
            records.store(connection, recounted(connection, key))
    return outcomes


def _days_played(line: Line) -> set[date]:
    """An earlier release's export has no active days. These are the ones that an upgrade finds."""
    results = [*line.results, line.game and line.game.result]
    moments = [result.dealt_at for result in results if result]
    if line.game and (row := line.game.row).version:
        if not row.is_offline:
            moments.append(row.created_at)
        if row.is_offline or row.status in FINAL_STATUSES:
            moments.append(row.updated_at)
    return set(map(clock.day_of, moments))


def _store(connection: Connection, line: Line) -> set[RecordKey]:
    """Store a sifted line, and return the records that it changes."""
    if line.variant:
        variants.store(connection, line.variant)
    if row := line.challenge:
        if row.maker_id and not players.load(connection, row.maker_id):
            row = row._replace(maker_id=None, key=None, fingerprint=None)
        if not challenges.add(connection, row):
            raise InvalidInput((f"challenge {row.id}", "Its day was just dealt. Import again."))
    if line.pack and packs.find(connection, id=line.pack.row.id):  # The one that is shipped.
        packs.change(connection, line.pack.row.id, **line.pack.row._asdict())
    elif line.pack:
        packs.add(connection, line.pack)
    if line.account:
        players.add(connection, line.account.player._replace(active_days=None))  # Counted later.
        if line.account.identities:
            identities.store(connection, line.account.player.id, line.account.identities)
        for token in line.account.tokens:
            players.add_token(connection, token)
    results = list(line.results)
    if line.game:
        archive.add(connection, line.game)
        results += [line.game.result] if line.game.result else []
    for stars in filter(None, [*line.stars, line.game and line.game.row.stars_row]):
        packs.store_stars(connection, stars)
    owner = players.load(connection, line.entries[0].player_id) if line.entries else None
    for entry in line.entries:
        boards.add(connection, _mended(connection, entry).judged(bool(owner and owner.is_banned)))
    for mark in line.marks:
        dailies.store_mark(connection, mark)
    for rows in (line.entries, line.marks):
        if rows:
            dailies.mend_marks(connection, rows[0].player_id, [row.challenge_id for row in rows])
            streaks.recount(connection, rows[0].player_id)
    for day in line.days:
        days.store(connection, day)
    if line.days:
        streaks.recount(connection, line.days[0].player_id)
    if line.daily_rules:
        dailies.store_rules(connection, line.daily_rules)
    if line.feed:
        feed.restore(connection, line.feed)
        # An earlier release's export may hold the items of a player who was deleted.
        for owner_id in {item.owner_id for item in line.feed.items}:
            if owner_id and not players.load(connection, owner_id):
                feed.remove_those_of(connection, owner_id)
    return {result.key for result in results if records.store_result(connection, result)}


def _mended(connection: Connection, entry: EntryRow) -> EntryRow:
    """In an earlier release's export, an entry may miscount its game's undos, or lack its win."""
    row = games.find(connection, entry.game_id)
    if row and row.status == "won" and entry.has_won:
        return entry._replace(undos_used=row.undos_used)
    if row and is_won_in_time(row):
        rank_by = require_challenge(connection, entry.challenge_id).rank_by
        with suppress(DamagedGame):
            return won_entry(entry, rank_by, row, replay(*load(connection, ADMIN, row.id)))
    return entry
