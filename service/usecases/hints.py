"""Hints and solutions. A search runs between transactions, never inside one."""

import time
from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar

from sqlalchemy import Connection

from service import metrics
from service.caller import Allowance, Caller, Credential
from service.engine.coach import HINT_MODES, Hint
from service.engine.game import FINAL_STATUSES, Deal, Game
from service.engine.history import MAX_EVENTS
from service.engine.messages import SHARED
from service.engine.moves import Move, format_moves, parse_moves
from service.engine.solver import UNKNOWN, Solution
from service.hints.analysis import Budget, Findings, analyse, lacks_best_line, solve_position
from service.hints.queue import SearchQueue
from service.rows import FindingsRow, GameRow
from service.storage import findings, games
from service.storage.database import Database
from service.usecases.help_rules import attempts_copied_by, count_help, require_mode
from service.usecases.replay import load, replay, require_open_deal, require_version

Result = TypeVar("Result")
Help = TypeVar("Help", Hint, Solution)

_ORDINARY_MOVES = 1000  # No game that follows the hints is longer.
_FAIR_HINT_IN_REPLAYS = 8


def give_hint(
    database: Database, searches: SearchQueue, player: Credential, game_id: str, mode: str
) -> tuple[Hint, int]:
    """The hint, and the version of the game that it is for."""

    def hint_for(row: GameRow, actions: Sequence[str], known: Findings) -> tuple[Hint, Findings]:
        game = replay(row, actions)
        moves = game.history.moves
        if not game.room:
            return final_hint(game), known
        if mode == "fair" and game.deal.variant.hides_cards:
            player.allowance.spend_work(_FAIR_HINT_IN_REPLAYS * (len(moves) - _ORDINARY_MOVES))
            hint = searches.run(
                player, lambda _: fair_hint(game), charge=player.allowance.spend_fair_hint
            )
            return _for_the_game(hint, row, game), known
        if (
            not known.settles(moves)
            or known.open_span(moves)
            or lacks_best_line(game.deal, moves, known)
        ):
            known = search(searches, player, player.allowance, analyse, game.deal, moves, known)
        return _for_the_game(perfect_hint(game, known), row, game), known

    return _help(database, player, game_id, mode, hint_for)


def give_solution(
    database: Database, searches: SearchQueue, player: Credential, game_id: str, version: int | None
) -> Solution:
    """The verdict and whole line from `version`, or from the latest. The deal must be open."""

    def solve(row: GameRow, actions: Sequence[str], known: Findings) -> tuple[Solution, Findings]:
        require_open_deal(row)
        require_version(row, version or 0)
        game, found = replay(row, actions[:version]), known
        moves = game.history.moves
        if not known.settles(moves):
            found = search(
                searches, player, player.allowance, solve_position, game.deal, moves, known
            )
        solution = found.solution_after(moves)
        fits = game.history.version + len(solution.moves) <= MAX_EVENTS
        # A look at the past must not replace the line that hints are following.
        return (
            solution if fits else UNKNOWN,
            found if game.history.version == row.version else known,
        )

    return _help(database, player, game_id, "perfect", solve)[0]


def _help(
    database: Database,
    player: Credential,
    game_id: str,
    mode: str,
    find: Callable[[GameRow, Sequence[str], Findings], tuple[Help, Findings]],
) -> tuple[Help, int]:
    """Find help for the game's latest version, and note that it was given at that version.

    It is noted afterwards, so that a refusal costs nothing. If a move comes first, its reply has
    already said that there was no hint. So the help is found again for the new version, and this
    time noted beforehand.
    """
    with database.read() as connection:
        row, actions = load(connection, player, game_id)
        known = load_findings(connection, row.number)
    require_mode(mode, HINT_MODES[row.allow_hints], "This game was dealt with")
    attempts = attempts_copied_by(database, player, row, mode)
    given, found = find(row, actions, known)
    count_help(database, player, attempts)
    if found == known and not _is_counted(row):
        return given, row.version
    with database.write() as connection:
        is_current = not _is_counted(row) or _note(connection, row, given)
        if found != known:
            store_findings(connection, row.number, found)
        if is_current:
            return given, row.version
        row, actions = load(connection, player, game_id, lock=True)
        if _is_counted(row):
            games.mark_hinted(connection, row)
    given, latest = find(row, actions, found)
    with database.write() as connection:
        if _is_counted(row):
            _note(connection, row, given)
        if latest != found:
            store_findings(connection, row.number, latest)
    return given, row.version


def _is_counted(row: GameRow) -> bool:
    return not (row.hints_used is None or row.status in FINAL_STATUSES)


def _note(connection: Connection, row: GameRow, given: Hint | Solution) -> bool:
    """Note the help, and its move for the review. False if the game has moved on."""
    if not games.mark_hinted(connection, row):
        return False
    move = given.move if isinstance(given, Hint) else next(iter(given.moves), None)
    findings.note_hint(connection, row.number, row.version, str(move or ""))
    return True


def search(
    searches: SearchQueue,
    caller: Caller,
    allowance: Allowance,
    method: Callable[[Deal, Sequence[Move], Findings, Budget], Result],
    deal: Deal,
    moves: Sequence[Move],
    known: Findings,
) -> Result:
    """Run `method` in the caller's turn. Equal questions share one search."""
    question = (method, deal, tuple(moves), known)
    work = partial(method, deal, moves, known)
    return searches.run(caller, work, question=question, charge=allowance.spend_search)


def load_findings(connection: Connection, number: int) -> Findings:
    """What is known of the game with this number."""
    row = findings.find(connection, number)
    if row is None:
        return Findings()
    loss, best = (
        None if text is None else tuple(parse_moves(text)) for text in (row.loss, row.best)
    )
    return Findings(tuple(parse_moves(row.win)), row.solved_at, loss, best, row.best_at)


def store_findings(connection: Connection, number: int, found: Findings) -> None:
    """Replace what is known of the game with this number."""
    loss, best = (None if line is None else format_moves(line) for line in (found.loss, found.best))
    row = FindingsRow(format_moves(found.win), found.solved_at, loss, best, found.best_at)
    findings.store(connection, number, row)


def final_hint(game: Game) -> Hint:
    """The hint for a game that is won, resigned or full."""
    if game.status == "won":
        return Hint(None, [SHARED.say("won")]).as_win(0)
    return Hint(None, [SHARED.say("resigned" if game.is_over else "full")])


def fair_hint(game: Game) -> Hint:
    """The adviser is handed the tables that the player has seen, and nothing else."""
    start = time.perf_counter()
    hint = game.deal.coach.advise_fairly(game.tables())
    metrics.record(
        metrics.SOLVER_SECONDS, time.perf_counter() - start, game.deal.variant.id, "fair"
    )
    return hint


def perfect_hint(game: Game, known: Findings) -> Hint:
    """The next move of the known win, or else a sensible move and the way back to a win."""
    deal, moves = game.deal, game.history.moves
    verdict, line = known.solution_after(moves)
    if verdict == "winnable":
        return deal.coach.hint(game.table, line).as_win(len(line))

    winnable = known.last_winnable(moves)
    undos = None if winnable is None else len(moves) - winnable
    is_too_far = undos is not None and len(known.win) - len(moves) + undos >= game.room
    if verdict == "unknown":
        guess = deal.coach.advise(game.tables())
        if deal.solver.proves_losses or undos is None or is_too_far:
            return guess
        news = SHARED.say("last_known_win", number=undos)
        return Hint(guess.move, [news, *guess.messages], undos_to_winnable=undos)
    if (best := known.best_after(moves)) is None:
        guess = deal.coach.advise(game.tables())
    elif best:
        guess = deal.coach.hint(game.table, best)
    else:
        guess = Hint(None, [SHARED.say("no_more_points")])
    if is_too_far:
        undos, news = None, SHARED.say("unwinnable")  # The way back and the win would not fit.
    elif undos is None:
        from_the_deal = "goal_out_of_reach" if deal.goal else "deal_unwinnable"
        news = SHARED.say("unwinnable" if known.loss else from_the_deal)
        guess = guess if known.loss else _without_undo(guess)
    else:
        news = SHARED.say("was_winnable" if known.open_span(moves) else "went_wrong", number=undos)
    return Hint(guess.move, [news, *guess.messages], verdict, None, undos, win_chance=0.0)


def _without_undo(hint: Hint) -> Hint:
    again = SHARED.say("deal_again")
    said = [again if each.key.endswith(".undo_or_deal") else each for each in hint.messages]
    return hint._replace(messages=said)


def _for_the_game(hint: Hint, row: GameRow, game: Game) -> Hint:
    """Add what a coach does not know: the player's last move, and the game's limits."""
    if hint.move and _takes_back(game, hint.move):
        hint = hint._replace(messages=[*hint.messages, SHARED.say("takes_back")])
    return _within_rules(hint, row, game.room)


def _takes_back(game: Game, move: Move) -> bool:
    """Whether it returns the last move's cards. One empty cell or column is as good as another."""
    *earlier, last = game.history.moves or [move]
    if "stock" in move or (move.source, move.size) != (last.target, last.size):
        return False
    left, landing = game.table.pile(last.source), game.table.pile(move.target)
    is_as_good = left.kind == landing.kind and not (left.cards or landing.cards)
    if left != landing and not is_as_good:
        return False
    return len(game.deal.after(earlier).play(last).effects) == 1


def _within_rules(hint: Hint, row: GameRow, room: int) -> Hint:
    """Suggest no undo that the game forbids, and no win that it has too few events left for."""
    if not row.allow_undo:
        hint = _without_undo(hint)
    if hint.moves_to_win and hint.moves_to_win > room:
        return Hint(hint.move, [SHARED.say("win_does_not_fit"), *hint.messages])
    if hint.verdict == "unknown" and room < _ORDINARY_MOVES:
        return hint._replace(win_chance=None)
    return hint
