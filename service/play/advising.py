"""Hints and solutions. A search runs between transactions, never inside one."""

from functools import partial

from sqlalchemy import Connection

from service.engine.moves import format_moves, parse_moves
from service.engine.rules import Hint
from service.engine.solving import Solution
from service.hints.findings import Findings
from service.hints.hint import fair_hint, final_hint, perfect_hint
from service.hints.research import research, solve_position
from service.hints.searches import Searches
from service.play.saved import GameRef, fetch, replay, require_open_deal, require_version
from service.storage import findings
from service.storage.database import Database
from service.storage.findings import FindingsRow


def give_hint(database: Database, searches: Searches, ref: GameRef, mode: str) -> tuple[Hint, int]:
    """The hint, and the version of the game that it is for."""
    with database.read() as connection:
        row, actions = fetch(connection, ref)
        known = load_findings(connection, row.number)
    game = replay(row, actions)
    moves = game.history.moves
    if game.is_over:
        return final_hint(game), row.version
    if mode == "fair" and game.deal.variant.hides_cards:
        return searches.run(lambda _: fair_hint(game), is_light=True), row.version
    if not known.settles(moves) or known.open_span(moves):
        found = searches.run(partial(research, game.deal, moves, known))
        known = _keep(database, row.number, known, found)
    return perfect_hint(game, known), row.version


def give_solution(
    database: Database, searches: Searches, ref: GameRef, version: int | None
) -> Solution:
    with database.read() as connection:
        row, actions = fetch(connection, ref)
        known = load_findings(connection, row.number)
    require_open_deal(row)
    require_version(row, version or 0)
    game = replay(row, actions[:version])
    moves = game.history.moves
    if not known.settles(moves):
        found = searches.run(partial(solve_position, game.deal, moves, known))
        # A look at the past must not replace the line that hints are following.
        is_latest = game.history.version == row.version
        known = _keep(database, row.number, known, found) if is_latest else found
    return known.solution_after(moves)


def load_findings(connection: Connection, number: int) -> Findings:
    row = findings.find(connection, number)
    if row is None:
        return Findings()
    loss = None if row.loss is None else parse_moves(row.loss)
    return Findings(parse_moves(row.win), row.solved_at, loss)


def store_findings(connection: Connection, number: int, found: Findings) -> None:
    loss = None if found.loss is None else format_moves(found.loss)
    findings.store(connection, number, FindingsRow(format_moves(found.win), found.solved_at, loss))


def _keep(database: Database, number: int, known: Findings, found: Findings) -> Findings:
    if found != known:
        with database.write() as connection:
            store_findings(connection, number, found)
    return found
