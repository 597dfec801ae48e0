"""Slows the guessing of a secret. The count is in the database, so every replica shares it."""

from sqlalchemy import Connection

from service import clock
from service.engine.errors import rate_limited
from service.storage import guesses
from service.storage.database import lock_name

MAX_GUESSES = 10
GUESS_WINDOW = 300 * clock.SECOND


def require_guesses_left(connection: Connection, guesser: str, what: str) -> None:
    """Raise `rate_limited` after too many wrong ones.

    Call it first in the transaction that judges a guess and counts it: guesses then take turns.
    """
    lock_name(connection, guesser)
    now = clock.now()
    recent = guesses.times_since(connection, guesser, now - GUESS_WINDOW)
    if len(recent) >= MAX_GUESSES:
        raise rate_limited(what, (recent[MAX_GUESSES - 1] + GUESS_WINDOW - now) / clock.SECOND)


def count_wrong_guess(connection: Connection, guesser: str, mark: str) -> None:
    """Guesses with the same `mark` count once."""
    now = clock.now()
    guesses.add(connection, guesser, mark, now, forget_until=now - GUESS_WINDOW)
