"""Reviews of games. Each request takes one further by a search's budget, and stores it."""

from collections.abc import Container, Sequence
from functools import partial
from itertools import compress
from typing import Any, NamedTuple

import orjson
from sqlalchemy import Connection

from service.caller import Allowance, Caller, Credential
from service.engine.errors import Problem
from service.engine.game import FINAL_STATUSES
from service.engine.history import History, parse_event, versions_in_effect
from service.engine.judge import Turn
from service.engine.messages import Message
from service.engine.moves import Effect, Move, format_moves, parse_moves
from service.engine.unseen import peeked_before_each_move
from service.games import VARIANTS
from service.hints.queue import SearchQueue
from service.hints.review import Remark, Review, continued
from service.rows import GameRow
from service.storage import findings
from service.storage.database import Database
from service.storage.history import read_events
from service.usecases.help_rules import attempts_copied_by, count_help
from service.usecases.replay import load, replay
from service.usecases.work import EVENT_READ

# A review is stored under its game's version plus this, so no judge reads another's work. Raise it
# by 100,000 when the judge or a fair hint changes. An uncompiled one has a number of its own.
_JUDGE = 200_000
_UNCOMPILED = 50_000


class ReviewedGame(NamedTuple):
    row: GameRow
    moves: Sequence[Move]
    versions: Sequence[int]  # At which each was made.
    hinted: Container[int]  # The indexes of those that a hint had just given.
    review: Review


def review_game(
    database: Database, searches: SearchQueue, caller: Caller, allowance: Allowance, game_id: str
) -> ReviewedGame:
    """A player's own game must be over. An admin may review any, as it stands."""
    with database.read() as connection:
        row, actions = load(connection, caller, game_id)
        if isinstance(caller, Credential) and row.status not in FINAL_STATUSES:
            raise Problem("game_not_over", "A review would be a hint. Win or resign first.")
        allowance.spend_work(EVENT_READ * row.version)
        is_compiled = all(variant.solver.is_compiled for variant in VARIANTS.values())
        edition = row.version + _JUDGE + (0 if is_compiled else _UNCOMPILED)
        stored = findings.find_review(connection, row.number, edition)
        hinted = _hinted_moves(connection, row)
    if isinstance(caller, Credential):
        count_help(database, caller, attempts_copied_by(database, caller, row, "perfect"))
    events = list(map(parse_event, actions))
    moves, versions = History(events).moves, versions_in_effect(events)
    review = _parse(stored) if stored else Review()
    if not review.is_complete(row.move_count):
        game = replay(row, actions)
        peeked = list(peeked_before_each_move(game)) if game.history.taken_back else ()
        work = partial(continued, game.deal, moves, hinted, review, peeked=peeked)
        question = (row.id, edition, stored)
        review = searches.run(caller, work, question=question, charge=allowance.spend_search)
        with database.write() as connection:
            findings.store_review(connection, row.number, edition, review.progress, _format(review))
    return ReviewedGame(row, moves, versions, hinted, review)


def _hinted_moves(connection: Connection, row: GameRow) -> set[int]:
    """The indexes of those made or redone just as a hint gave. One that was not noted gave any."""
    if not row.hints_used:
        return set()
    given = findings.hints_given(connection, row.number)
    noted, history, is_hinted = {version for version, _ in given}, History(), list[bool]()
    for stored in read_events(connection, row):
        asked_at, index, event = history.version, len(history.moves), parse_event(stored.action)
        history.extend([event])
        if event.move:
            is_hinted[index:] = [False]
        if stored.after_hint and len(history.moves) > index:
            is_its_move = asked_at not in noted or (asked_at, str(history.moves[index])) in given
            is_hinted[index] |= is_its_move
    return set(compress(range(row.move_count), is_hinted))


def _format(review: Review) -> str:
    remarks = [
        [
            remark.before,
            remark.win_chance,
            remark.cost,
            remark.choice,
            format_moves(remark.better),
            [[said.key, said.params, said.text] for said in remark.messages],
            [[each.type, each.source, each.target, each.cards] for each in remark.effects],
        ]
        for remark in review.remarks
    ]
    stored = {
        "verdicts": list(review.verdicts.items()),
        "turn": review.turn and [review.turn.last_winnable, review.turn.first_lost],
        "winning_line": format_moves(review.winning_line),
        "remarks": remarks,
        "notes": review.notes,
    }
    return orjson.dumps(stored).decode()


def _parse(text: str) -> Review:
    stored = orjson.loads(text)
    return Review(
        verdicts=dict(stored["verdicts"]),
        turn=stored["turn"] and Turn(*stored["turn"]),
        winning_line=parse_moves(stored["winning_line"]),
        remarks=tuple(map(_parse_remark, stored["remarks"])),
        notes=stored["notes"],
    )


def _parse_remark(stored: list[Any]) -> Remark:
    before, after, cost, choice, better, messages, effects = stored
    said = [Message(key=key, params=params, text=text) for key, params, text in messages]
    shown = [Effect(kind, source, target, tuple(cards)) for kind, source, target, cards in effects]
    return Remark(before, after, cost, choice, parse_moves(better), said, shown)
