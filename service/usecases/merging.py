"""Merges a guest into an account, as if one player had played it all."""

from sqlalchemy import Connection

from service.caller import EVERY_VARIANT, Allowance
from service.storage import boards, challenges, dailies, identities, merging, players, records
from service.storage.boards import EntryRow
from service.storage.dailies import MarkRow
from service.storage.database import Database
from service.storage.players import PlayerRow
from service.usecases import feed
from service.usecases.moderation import apply_ban
from service.usecases.records import recounted

MAX_IDENTITIES = 20


def merge(
    database: Database,
    connection: Connection,
    allowance: Allowance,
    guest: PlayerRow,
    account: PlayerRow,
) -> None:
    """Give the account all that is the guest's, and remove the guest. Lock both first."""
    later = _later_entries(connection, guest, account)
    changed = [
        record._replace(player_id=account.id) for record in records.of_player(connection, guest.id)
    ]
    allowance.spend_work(
        sum(record.played + records.find(connection, record.key).played for record in changed)
    )
    merging.move_games(connection, guest.id, account.id, [entry.game_id for entry in later])
    for record in changed:
        records.store(connection, recounted(connection, record.key))

    is_banned = guest.is_banned or account.is_banned
    challenges.lock_those_of(connection, [guest.id, account.id] if is_banned else [guest.id])
    for entry in later:
        _withdraw(connection, entry)
    merging.move_challenges(connection, guest.id, account.id)
    for _, mark in dailies.dated_marks(connection, EVERY_VARIANT, guest.id).values():
        dailies.store_mark(connection, mark._replace(player_id=account.id))
    if is_banned:
        apply_ban(connection, account.id, True)

    own, anonymous = (identities.of_players(connection, [each.id]) for each in (account, guest))
    players.remove(connection, guest.id)
    identities.store(connection, account.id, (own + anonymous)[:MAX_IDENTITIES])
    # A locked name counts for more than a free one, and any name for more than none.
    named = max((account, guest), key=lambda each: each.name_is_locked * 2 or bool(each.name))
    players.change(
        connection,
        account.id,
        name=named.name,
        name_is_locked=named.name_is_locked,
        is_banned=is_banned,
    )
    feed.tell_merge(database, connection, guest.id, account.id)


def _later_entries(connection: Connection, guest: PlayerRow, account: PlayerRow) -> list[EntryRow]:
    """For each challenge that both entered, the entry that came second."""
    own = {entry.challenge_id: entry for entry in boards.of_player(connection, account.id)}
    return [
        max(entry, own[entry.challenge_id], key=lambda each: each.entered_at)
        for entry in boards.of_player(connection, guest.id)
        if entry.challenge_id in own
    ]


def _withdraw(connection: Connection, seen: EntryRow) -> None:
    """Remove an entry. In the calendar, its win is now one by practice."""
    if not (entry := boards.find(connection, seen.challenge_id, seen.player_id)):
        return  # Its challenge was pruned meanwhile.
    boards.remove(connection, entry)
    dailies.make_late(connection, entry.player_id, entry.challenge_id)
    if entry.has_won and not entry.is_struck_by_admin:
        mark = MarkRow(entry.player_id, entry.challenge_id, entry.game_id, "won_late")
        dailies.store_mark(connection, mark)
