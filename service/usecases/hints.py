"""Hints and solutions. A search runs between transactions, never inside one."""

from functools import partial

from sqlalchemy import Connection

from service.caller import Player
from service.engine.game import Game
from service.engine.messages import SHARED
from service.engine.moves import format_moves, parse_moves
from service.engine.rules import Hint, Solution
from service.hints.analysis import Findings, analyse, solve_position
from service.hints.queue import SearchQueue
from service.metrics import SOLVER_SECONDS
from service.storage import findings
from service.storage.database import Database
from service.storage.findings import FindingsRow
from service.usecases.replay import load, replay, require_open_deal, require_version


def give_hint(
    database: Database, searches: SearchQueue, player: Player, game_id: str, mode: str
) -> tuple[Hint, int]:
    """The hint, and the version of the game that it is for."""
    with database.read() as connection:
        row, actions = load(connection, player, game_id)
        known = load_findings(connection, row.number)
    game = replay(row, actions)
    moves = game.history.moves
    if game.is_over:
        return final_hint(game), row.version
    if mode == "fair" and game.deal.variant.hides_cards:
        return searches.run(lambda _: fair_hint(game), is_light=True), row.version
    if not known.settles(moves) or known.open_span(moves):
        found = searches.run(partial(analyse, game.deal, moves, known))
        known = _keep(database, row.number, known, found)
    return perfect_hint(game, known), row.version


def give_solution(
    database: Database, searches: SearchQueue, player: Player, game_id: str, version: int | None
) -> Solution:
    """The verdict and whole line from `version`, or from the latest. The deal must be open."""
    with database.read() as connection:
        row, actions = load(connection, player, game_id)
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
    """What is known of the game with this number."""
    row = findings.find(connection, number)
    if row is None:
        return Findings()
    loss = None if row.loss is None else parse_moves(row.loss)
    return Findings(parse_moves(row.win), row.solved_at, loss)


def store_findings(connection: Connection, number: int, found: Findings) -> None:
    """Replace what is known of the game with this number."""
    loss = None if found.loss is None else format_moves(found.loss)
    findings.store(connection, number, FindingsRow(format_moves(found.win), found.solved_at, loss))


def _keep(database: Database, number: int, known: Findings, found: Findings) -> Findings:
    if found != known:
        with database.write() as connection:
            store_findings(connection, number, found)
    return found


def final_hint(game: Game) -> Hint:
    """The hint for a game that is won or resigned."""
    if game.status == "won":
        return Hint(None, [SHARED.say("won")], "winnable", 0, win_chance=1.0)
    return Hint(None, [SHARED.say("resigned")])


def fair_hint(game: Game) -> Hint:
    """The adviser is handed the tables that the player has seen, and nothing else."""
    with SOLVER_SECONDS.labels(game.deal.variant.id, "fair").time():
        return game.deal.variant.advise_fairly(game.tables())


def perfect_hint(game: Game, known: Findings) -> Hint:
    """The next move of the known win, or else a sensible move and the way back to a win."""
    variant, moves = game.deal.variant, game.history.moves
    verdict, line = known.solution_after(moves)
    if verdict == "winnable":
        return Hint(line[0], variant.reasons(game.table, line), verdict, len(line), win_chance=1.0)

    guess = variant.advise(game.tables())
    if verdict == "unknown":
        return guess
    winnable = known.last_winnable(moves)
    undos = None if winnable is None else len(moves) - winnable
    if undos is None:
        news = SHARED.say("unwinnable" if known.loss else "deal_unwinnable")
    else:
        news = SHARED.say("was_winnable" if known.open_span(moves) else "went_wrong", number=undos)
    return Hint(guess.move, [news, *guess.messages], verdict, None, undos, win_chance=0.0)
