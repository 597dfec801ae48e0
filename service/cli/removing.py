"""`solitaire games prune` and `delete-player`."""

from dataclasses import replace
from itertools import chain

import click

from service.admin.wording import moment
from service.cli.selection import count, existing_database, filter_options, with_progress
from service.engine.game import STATUSES
from service.engine.moves import count_of
from service.play import clock, inspecting
from service.storage import players, records
from service.storage.database import Database
from service.storage.listing import GameFilter

_confirmation = click.option("--yes", is_flag=True, help="Remove it. Without this, only say what.")


@click.command()
@click.option(
    "--idle-days",
    required=True,
    type=click.IntRange(0, 20_000),
    help="Remove games that nobody has played for this many days.",
)
@filter_options
@_confirmation
def prune(wanted: GameFilter, idle_days: int, yes: bool) -> None:
    """Remove idle games for good, won ones too. Their players stay."""
    database, cutoff = existing_database(), clock.now() - idle_days * clock.DAY
    idle = replace(wanted, updated_before=cutoff)
    what = f"last played before {moment(cutoff)} UTC"
    if yes:
        print(f"Removed {_remove(database, idle)} {what}.")
    else:
        _preview(f"{_describe(database, idle)} {what}")


@click.command()
@click.argument("player_id")
@_confirmation
def delete_player(player_id: str, yes: bool) -> None:
    """Remove a player, their token and all their games for good."""
    database, player_id = existing_database(), inspecting.id_within(player_id)
    if not inspecting.is_player(database, player_id):
        hint = "Given a game's id, `solitaire games show` names its player."
        raise click.ClickException(f"No player has the id {player_id}. {hint}")
    if yes:
        removed = _remove(database, GameFilter(player_id))
        with database.write() as connection:
            players.remove(connection, player_id)
        print(f"Removed player {player_id} and {removed}.")
    else:
        _preview(f"player {player_id} and {_describe(database, GameFilter(player_id))}")


def _preview(what: str) -> None:
    print(f"This would remove {what}.\nNothing was removed: add --yes.")


def _describe(database: Database, wanted: GameFilter) -> str:
    statuses = [wanted.status] if wanted.status else STATUSES
    counts = {status: count(database, replace(wanted, status=status)) for status in statuses}
    parts = ", ".join(f"{games} {status}" for status, games in counts.items() if games)
    return count_of(count(database, wanted), "game") + (f" ({parts})" if parts else "")


def _remove(database: Database, wanted: GameFilter) -> str:
    each_game = chain.from_iterable(map(range, records.remove_in_batches(database, wanted)))
    return count_of(sum(1 for _ in with_progress(each_game, count(database, wanted))), "game")
