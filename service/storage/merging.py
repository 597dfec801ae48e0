"""The statements that hand a guest's rows to an account, in the order of locks."""

from sqlalchemy import ColumnElement, Connection, delete, func, literal, null, select, update

from service.rows import UNRANKED, EntryRow, MarkRow
from service.storage import boards, dailies
from service.storage.challenges import lock_those_of
from service.storage.tables import (
    challenges,
    days,
    deal_keys,
    entries,
    games,
    marks,
    results,
    stars,
    tokens,
)


def rows_to_move(connection: Connection, guest_id: str, account_id: str) -> int:
    """The guest's games, marks, stars, days and challenges, and both's entries, by indexes."""
    conditions = (
        games.c.player_id == guest_id,
        marks.c.player_id == guest_id,
        stars.c.player_id == guest_id,
        days.c.player_id == guest_id,
        challenges.c.maker_id == guest_id,
        entries.c.player_id.in_((guest_id, account_id)),
    )
    counts = (select(func.count()).where(each).scalar_subquery() for each in conditions)
    return sum(connection.execute(select(*counts)).one())


def _is_second(guest_id: str, account_id: str) -> ColumnElement[bool]:
    """The condition that an entry came after the other player's, or after their practice."""
    first, mark = entries.alias(), marks.alias()

    is_earlier = (first.c.entered_at < entries.c.entered_at) | (
        (first.c.entered_at == entries.c.entered_at) & (first.c.player_id == account_id)
    )
    both = guest_id, account_id
    earlier = select(first.c.game_id).where(
        first.c.player_id.in_(both),
        first.c.player_id != entries.c.player_id,
        first.c.challenge_id == entries.c.challenge_id,
        is_earlier,
    )
    practised_at = select(mark.c.practised_at).where(
        mark.c.player_id.in_(both),
        mark.c.player_id != entries.c.player_id,
        mark.c.challenge_id == entries.c.challenge_id,
    )
    # For EXISTS, PostgreSQL may read whole boards.
    return entries.c.player_id.in_(both) & (
        earlier.scalar_subquery().is_not(None)
        | (practised_at.scalar_subquery() < entries.c.entered_at)
    )


def move_games(connection: Connection, guest_id: str, account_id: str) -> None:
    """With their results and the guest's tokens. Second attempts become practice."""
    second = select(entries.c.game_id).where(_is_second(guest_id, account_id))
    is_guests, is_demoted = games.c.player_id == guest_id, games.c.id.in_(second)
    locked = select(games.c.number).where(is_guests | is_demoted).order_by(games.c.number)
    connection.execute(locked.with_for_update(key_share=True))
    demoted = update(games).where(is_demoted, games.c.challenge_id.is_not(None))
    connection.execute(demoted.values(practice="merged"))
    for table in (games, results, tokens):
        connection.execute(update(table).filter_by(player_id=guest_id).values(player_id=account_id))
    # Where both used one key to deal a game, it goes on meaning the account's.
    own, theirs = deal_keys.alias(), deal_keys.c.player_id == guest_id
    is_taken = deal_keys.c.key.in_(select(own.c.key).where(own.c.player_id == account_id))
    connection.execute(delete(deal_keys).where(theirs, is_taken))
    connection.execute(update(deal_keys).where(theirs).values(player_id=account_id))


def lock_challenges(
    connection: Connection, guest_id: str, account_id: str, is_banned: bool
) -> None:
    """The guest's, and those whose board the merge may change for the account."""
    seconds = select(entries.c.challenge_id).where(_is_second(guest_id, account_id))
    lock_those_of(connection, [guest_id, account_id] if is_banned else [guest_id], seconds)


def second_results(
    connection: Connection, guest_id: str, account_id: str
) -> list[tuple[str, EntryRow]]:
    """The second entries that have a result, each with its variant."""
    query = select(challenges.c.variant, entries).join_from(entries, challenges)
    query = query.where(_is_second(guest_id, account_id), entries.c.cost < UNRANKED)
    return [(row[0], EntryRow._make(row[1:])) for row in connection.execute(query)]


def withdraw_second_entries(connection: Connection, guest_id: str, account_id: str) -> None:
    """Take them off their boards, and keep their days. Lock the challenges first."""
    is_second = _is_second(guest_id, account_id)
    struck = select(entries.c.game_id).where(is_second, dailies.IS_STRUCK)
    is_theirs = marks.c.player_id.in_((guest_id, account_id))
    connection.execute(
        update(marks).where(is_theirs, marks.c.game_id.in_(struck)).values(state="played")
    )
    wins = select(*entries.c["player_id", "challenge_id", "game_id"], literal("won"), null())
    dailies.store_marks(connection, wins.join(challenges).where(is_second, dailies.IS_WIN))
    boards.remove_all(connection, is_second)


def move_challenges(connection: Connection, guest_id: str, account_id: str) -> None:
    """Those that the guest made, their entries and their marks. Lock the challenges first."""
    own, made = challenges.alias(), update(challenges).filter_by(maker_id=guest_id)
    is_taken = challenges.c.key.in_(select(own.c.key).where(own.c.maker_id == account_id))
    connection.execute(made.where(is_taken).values(key=None, fingerprint=None))
    connection.execute(made.values(maker_id=account_id))
    connection.execute(update(entries).filter_by(player_id=guest_id).values(player_id=account_id))
    theirs = select(literal(account_id), *marks.c[MarkRow._fields[1:]])
    dailies.store_marks(connection, theirs.where(marks.c.player_id == guest_id))
    both = marks.alias()
    earliest = select(func.min(both.c.practised_at)).where(
        both.c.player_id.in_((guest_id, account_id)), both.c.challenge_id == marks.c.challenge_id
    )
    shared = marks.c.challenge_id.in_(select(both.c.challenge_id).filter_by(player_id=guest_id))
    kept = update(marks).filter_by(player_id=account_id).where(shared)
    connection.execute(kept.values(practised_at=earliest.scalar_subquery()))
