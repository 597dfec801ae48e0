"""The statements that hand a guest's rows to an account, in the order of locks."""

from collections.abc import Sequence

from sqlalchemy import Connection, delete, select, update

from service.storage.tables import challenges, entries, games, receipts, results, tokens


def move_games(
    connection: Connection, guest_id: str, account_id: str, now_practice: Sequence[str]
) -> None:
    """With their results and the guest's tokens. The games with these ids become practice."""
    is_guests, is_demoted = games.c.player_id == guest_id, games.c.id.in_(now_practice)
    locked = select(games.c.number).where(is_guests | is_demoted).order_by(games.c.number)
    connection.execute(locked.with_for_update(key_share=True))
    demoted = update(games).where(is_demoted, games.c.challenge_id.is_not(None))
    connection.execute(demoted.values(practice="merged"))
    for table in (games, results, tokens):
        theirs = update(table).where(table.c.player_id == guest_id)
        connection.execute(theirs.values(player_id=account_id))
    # Where both used one key to deal a game, it goes on meaning the account's.
    own = receipts.alias()
    is_taken = receipts.c.key.in_(select(own.c.key).where(own.c.scope == account_id))
    connection.execute(delete(receipts).where(receipts.c.scope == guest_id, is_taken))
    connection.execute(update(receipts).filter_by(scope=guest_id).values(scope=account_id))


def move_challenges(connection: Connection, guest_id: str, account_id: str) -> None:
    """Those that the guest made, and their entries. Lock the challenges first."""
    own, made = challenges.alias(), update(challenges).filter_by(maker_id=guest_id)
    is_taken = challenges.c.key.in_(select(own.c.key).where(own.c.maker_id == account_id))
    connection.execute(made.where(is_taken).values(key=None, fingerprint=None))
    connection.execute(made.values(maker_id=account_id))
    connection.execute(update(entries).filter_by(player_id=guest_id).values(player_id=account_id))
