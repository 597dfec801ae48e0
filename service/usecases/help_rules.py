"""Which help is allowed. An attempt's rules hold for its deal in analyses and other games too."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from service import clock
from service.caller import Credential
from service.engine.coach import HINT_MODES
from service.engine.errors import Problem
from service.engine.game import FINAL_STATUSES, QuickGame
from service.engine.history import parse_event
from service.engine.likeness import resembles
from service.engine.messages import SHARED
from service.engine.table import Table
from service.rows import GameRow
from service.storage import findings, games
from service.storage.dailies import GRACE
from service.storage.database import Database
from service.usecases.replay import stored_deal

_COMPARISON_IN_REPLAYS = 8


def require_mode(mode: str, allowed: Sequence[str], who: str) -> None:
    """Raise `hints_disabled` unless the mode is allowed. `who` begins the sentence that says so."""
    if mode not in allowed:
        offer = "only fair hints: ask for a hint with mode=fair" if allowed else "no hints"
        said = SHARED.say("fair_hints_only" if allowed else "no_hints")
        raise Problem("hints_disabled", f"{who} {offer}.", [said])


def attempts_at_table(
    database: Database, player: Credential, variant: str, table: Table, mode: str
) -> list[GameRow]:
    """The player's attempts that help on this table would help. Raises if one forbids the mode."""
    helped = []
    for row in _open_attempts(database, player, variant):
        player.allowance.spend_work(_COMPARISON_IN_REPLAYS * (row.version + 1))
        with database.read() as connection:
            found = games.load(connection, player, row.id)
        if found and resembles(table, _tables_seen(*found)):
            helped.append(row)
    return _allowing(mode, helped)


def attempts_copied_by(
    database: Database, player: Credential, game: GameRow, mode: str
) -> list[GameRow]:
    """As `attempts_at_table`, for help in another of the player's games."""
    if game.chosen_by == "player" or game.pack_id:
        deal = stored_deal(game)
        starts = [deal, replace(deal, setup=())] if deal.setup else [deal]
        helped = (
            attempts_at_table(database, player, game.variant, start.after().table, mode)
            for start in starts
        )
        return list({row.id: row for rows in helped for row in rows}.values())
    if not game.practice:
        return []  # The server deals nothing twice, except for practice.
    rows = _open_attempts(database, player, game.variant)
    return _allowing(mode, [row for row in rows if row.challenge_id == game.challenge_id])


def count_help(database: Database, player: Credential, helped: Sequence[GameRow]) -> None:
    """Note a hint at the latest version of each."""
    for attempt in helped:
        with database.write() as connection:
            found = games.load(connection, player, attempt.id, lock=True)
            if found and (row := found[0]).status not in FINAL_STATUSES:
                games.mark_hinted(connection, row)
                findings.note_hint(connection, row.number, row.version, "")


def _open_attempts(database: Database, player: Credential, variant: str) -> list[GameRow]:
    """Those whose win would still count, for a board or a streak."""
    with database.read() as connection:
        return games.open_attempts(connection, player, variant, clock.now() - GRACE)


def _tables_seen(row: GameRow, actions: Sequence[str]) -> Iterator[Table]:
    """Also those that were undone."""
    game = QuickGame(stored_deal(row))
    yield game.table
    for event in map(parse_event, actions):
        game.apply(event)
        if event.move:
            yield game.table


def _allowing(mode: str, helped: list[GameRow]) -> list[GameRow]:
    for row in helped:
        who = f"This would help your unfinished attempt, game {row.id}, which allows"
        require_mode(mode, HINT_MODES[row.allow_hints], who)
    return helped
