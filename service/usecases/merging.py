"""Merges a guest into an account, as if one player had played it all."""

from zoneinfo import ZoneInfo

from sqlalchemy import Connection

from service.caller import Allowance
from service.rows import PlayerRow
from service.storage import (
    activity,
    days,
    identities,
    merging,
    packs,
    players,
    records,
    streaks,
)
from service.storage.database import Database
from service.usecases import feed
from service.usecases.days import move_days
from service.usecases.moderation import apply_ban
from service.usecases.records import recounted

MAX_IDENTITIES = 20
ROW_IN_EVENTS = 50  # More than it takes, since on SQLite every other writer waits meanwhile.


def merge(
    database: Database,
    connection: Connection,
    allowance: Allowance,
    guest: PlayerRow,
    account: PlayerRow,
) -> None:
    """Give the account all that is the guest's, and remove the guest. Lock both first."""
    changed = [
        record._replace(player_id=account.id) for record in records.of_player(connection, guest.id)
    ]
    allowance.spend_work(
        ROW_IN_EVENTS * merging.rows_to_move(connection, guest.id, account.id)
        + sum(record.played + records.find(connection, record.key).played for record in changed)
    )
    time_zone = account.time_zone or guest.time_zone
    for each, other in ((guest, account), (account, guest)):
        if time_zone and time_zone != each.time_zone:
            move_days(connection, each.id, ZoneInfo(time_zone), other.id)
    merging.move_games(connection, guest.id, account.id)
    for record in changed:
        records.store(connection, recounted(connection, record.key))

    is_banned = guest.is_banned or account.is_banned
    merging.lock_challenges(connection, guest.id, account.id, is_banned)
    for variant, entry in merging.second_results(connection, guest.id, account.id):
        feed.tell_withdrawal(database, connection, variant, entry)
    merging.withdraw_second_entries(connection, guest.id, account.id)
    merging.move_challenges(connection, guest.id, account.id)
    packs.hand_over_stars(connection, guest.id, account.id)
    days.hand_over(connection, guest.id, account.id)
    activity.join(connection, guest, account)
    streaks.join(connection, guest.id, account.id)
    if is_banned:
        apply_ban(connection, account.id, True)

    own, anonymous = (identities.of_players(connection, [each.id]) for each in (account, guest))
    players.remove(connection, guest.id)
    identities.store(connection, account.id, (own + anonymous)[:MAX_IDENTITIES])
    # A locked name counts for more than a free one, and any name for more than none.
    named = account
    if not account.name_is_locked and (guest.name_is_locked or not account.name):
        named = guest
    players.change(
        connection,
        account.id,
        name=named.name,
        name_is_locked=named.name_is_locked,
        is_banned=is_banned,
        time_zone=time_zone,
    )
    feed.tell_merge(database, connection, guest.id, account.id)
