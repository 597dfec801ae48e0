"""The statements that hand a guest's rows to an account, in the order of locks."""

from sqlalchemy import ColumnElement, Connection, delete, func, literal, select, update

from service.rows import UNRANKED, EntryRow
from service.storage import boards, dailies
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
    """The condition that both entered an entry's challenge, and that it came second."""
    first = entries.alias()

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
    # For EXISTS, PostgreSQL may read whole boards.
    return entries.c.player_id.in_(both) & earlier.scalar_subquery().is_not(None)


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
    wins = select(*entries.c["player_id", "challenge_id", "game_id"], literal("won"))
    dailies.store_marks(connection, wins.join(challenges).where(is_second, dailies.IS_WIN))
    boards.remove_all(connection, is_second)


def move_challenges(connection: Connection, guest_id: str, account_id: str) -> None:
    """Those that the guest made, their entries and their marks. Lock the challenges first."""
    own, made = challenges.alias(), update(challenges).filter_by(maker_id=guest_id)
    is_taken = challenges.c.key.in_(select(own.c.key).where(own.c.maker_id == account_id))
    connection.execute(made.where(is_taken).values(key=None, fingerprint=None))
    connection.execute(made.values(maker_id=account_id))
    connection.execute(update(entries).filter_by(player_id=guest_id).values(player_id=account_id))
    theirs = select(literal(account_id), *marks.c["challenge_id", "game_id", "state"])
    dailies.store_marks(connection, theirs.where(marks.c.player_id == guest_id))
