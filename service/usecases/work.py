"""What requests pay towards the limit on work. The unit is the replay of one event.

Every request pays before the work is done, so that a refusal is cheap.
"""

from collections.abc import Callable
from functools import partial

from sqlalchemy import Connection

from service.caller import Allowance
from service.storage import stats

MOVE_SHOWN = 8  # A move that a reply lists with its effects.
EVENT_READ = 3  # An event that is read with its time.
GAME_EXPORTED = 50
_ROW_READ = 2  # A row that a list or a count passes over.
_FREE_ROWS = 1000


def pay_for_games(connection: Connection, allowance: Allowance, player_id: str) -> None:
    """Pay for a query that reads all the player's games."""
    _pay_for_rows(allowance, partial(stats.has_more_games, connection, player_id))


def pay_for_challenges(connection: Connection, allowance: Allowance, player_id: str) -> None:
    """Pay for a query that reads all the challenges that the player made or entered."""
    _pay_for_rows(allowance, partial(stats.has_more_challenges, connection, player_id))


def _pay_for_rows(allowance: Allowance, has_more_than: Callable[[int], bool]) -> None:
    """Counting the rows is work too, so they are counted and paid for in steps."""
    rows = _FREE_ROWS
    while has_more_than(rows):
        allowance.spend_work(_ROW_READ * rows)
        rows *= 2
