"""Reviews of games. Each request takes one further by a search's budget, and stores it."""

from collections.abc import Sequence
from functools import partial
from typing import Any, NamedTuple

import orjson

from service.caller import Allowance, Caller, Credential
from service.engine.errors import Problem
from service.engine.game import FINAL_STATUSES
from service.engine.history import History, parse_event, versions_in_effect
from service.engine.messages import Message
from service.engine.moves import Move
from service.engine.solver import Solution
from service.hints.analysis import Findings, Outcome
from service.hints.queue import SearchQueue
from service.hints.review import Remark, Review, continued
from service.storage import findings
from service.storage.database import Database
from service.storage.games import GameRow
from service.usecases.hints import load_findings
from service.usecases.replay import load, replay


class ReviewedGame(NamedTuple):
    row: GameRow
    moves: Sequence[Move]
    versions: Sequence[int]  # At which each was made.
    review: Review


def review_game(
    database: Database, searches: SearchQueue, caller: Caller, allowance: Allowance, game_id: str
) -> ReviewedGame:
    """A player's own game must be over. An admin may review any, as it stands."""
    with database.read() as connection:
        row, actions = load(connection, caller, game_id)
        if isinstance(caller, Credential) and row.status not in FINAL_STATUSES:
            raise Problem("game_not_over", "A review would be a hint. Win or resign first.")
        stored = findings.find_review(connection, row.number, row.version)
        review = _parse(stored) if stored else Review()
        is_complete = review.is_complete(row.move_count)
        known = Findings() if is_complete else load_findings(connection, row.number)
    if not is_complete:
        game = replay(row, actions)
        work = partial(continued, game.deal, game.history.moves, known, review)
        question = (row.id, row.version, stored)
        review = searches.run(caller, work, question=question, charge=allowance.spend_search)
        with database.write() as connection:
            findings.store_review(
                connection, row.number, row.version, len(review.remarks), _format(review)
            )
    events = list(map(parse_event, actions))
    return ReviewedGame(row, History(events).moves, versions_in_effect(events), review)


def _format(review: Review) -> str:
    return orjson.dumps([review.outcome, review.remarks, review.solution], default=tuple).decode()


def _parse(text: str) -> Review:
    outcome, remarks, solution = orjson.loads(text)
    return Review(
        Outcome(*outcome),
        tuple(map(_parse_remark, remarks)),
        solution and Solution(solution[0], [Move(*move) for move in solution[1]]),
    )


def _parse_remark(stored: list[Any]) -> Remark:
    after, best, weight, grade, better, messages = stored
    return Remark(
        after, best, weight, grade, better and Move(*better), [Message(*each) for each in messages]
    )
