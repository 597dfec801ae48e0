"""The types of storage's that use cases take and return. Routes get these, and no query."""

from service.storage.archive import WholeGame
from service.storage.boards import EntryRow, Listed
from service.storage.challenges import ChallengeRow
from service.storage.dailies import STATES, RulesRow
from service.storage.database import Database
from service.storage.games import GameFilter, GameRow
from service.storage.identities import IdentityRow
from service.storage.players import PlayerRow, TokenRow
from service.storage.records import RecordRow, ResultRow

__all__ = [
    "STATES", "ChallengeRow", "Database", "EntryRow", "GameFilter", "GameRow", "IdentityRow",
    "Listed", "PlayerRow", "RecordRow", "ResultRow", "RulesRow", "TokenRow", "WholeGame",
]  # fmt: skip
