"""`solitaire games`: the commands that list, show, verify and remove games."""

import sys
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import partial, wraps
from itertools import islice
from pathlib import Path
from typing import Any

import click
import orjson
from marshmallow import ValidationError
from tqdm import tqdm

from service import clock
from service.admin import schemas
from service.admin.formats import event_in_words, moment, options_in_words
from service.admin.schemas import AdminGamesQuery, game_filter
from service.api.game_view import ListedGame
from service.api.parsing import invalid_input
from service.caller import ADMIN
from service.engine.errors import count_of
from service.engine.game import STATUSES
from service.rows import GameFilter, GameRow
from service.settings import Settings
from service.storage.database import Database
from service.usecases import admin, challenges, feed, players, pruning
from service.usecases.export import whole_games
from service.usecases.games import count_games, every_game, read_game, remove_games
from service.usecases.integrity import damage_to_deal, fault_in, faults_beyond_games
from service.usecases.pruning import Idleness
from service.usecases.readiness import require_ready
from service.usecases.variants import require_known

# With disable=None, the bar shows only on a terminal.
progress = partial(tqdm, unit="game", leave=False, disable=None)

_FILTERS = {
    "until": ("--until", "DATE", "Only games dealt on or before this day, UTC."),
    "since": ("--since", "DATE", "Only games dealt on or after this day, such as 2026-12-25."),
    "player_id": ("--player", "ID", "Only this player's games."),
    "status": ("--status", "|".join(STATUSES), "Only games with this status."),
    "variant": ("--variant", "ID", "Only games of this kind."),
}


def existing_database() -> Database:
    """The database, if it is there. A mistyped path must not make an empty one that seems well."""
    settings = Settings.from_environment()
    database = Database(settings.database_url, keeps_feed=bool(settings.read_token))
    if database.is_sqlite and not Path(str(database)).exists():
        raise click.ClickException(f"{database} does not exist. Set SOLITAIRE_DATABASE_URL.")
    require_ready(database)
    return database


def filter_options(command: Callable[..., None]) -> Callable[..., None]:
    """Adds the admin API's filters as options, and passes them on as `wanted`."""

    @wraps(command)
    def filtered(**arguments: Any) -> None:
        given = {name: text for name in _FILTERS if (text := arguments.pop(name)) is not None}
        try:
            wanted = game_filter(AdminGamesQuery().load(given | {"include_unplayed": True}))
        except ValidationError as error:
            raise invalid_input(error) from None
        if wanted.variant:
            require_known(existing_database(), wanted.variant)
        command(wanted=wanted, **arguments)

    decorated: Callable[..., None] = filtered
    for name, (flag, metavar, description) in _FILTERS.items():
        decorated = click.option(flag, name, metavar=metavar, help=description)(decorated)
    return decorated


_LINE = "{:24}  {:24}  {:18}  {:8}  {:>5}  {:>5}  {}"


@click.command("list")
@filter_options
@click.option("--limit", type=click.IntRange(1, sys.maxsize), help="Stop after this many games.")
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object for each game.")
@click.option("--include-unplayed", is_flag=True, help="Also offline deals that have had no event.")
def list_games(
    wanted: GameFilter, limit: int | None, as_json: bool, include_unplayed: bool
) -> None:
    """List games, newest first."""
    database = existing_database()
    wanted = replace(wanted, unplayed=None if include_unplayed else False)
    rows: Iterable[GameRow] = islice(every_game(database, wanted), limit)
    if not as_json:
        print(_LINE.format("GAME", "PLAYER", "VARIANT", "STATUS", "MOVES", "SCORE", "DEALT (UTC)"))
    # On a terminal the lines themselves show the progress.
    if not sys.stdout.isatty():
        rows = progress(rows, total=limit or count_games(database, wanted))
    for row in rows:
        if damage := damage_to_deal(row):
            tqdm.write(f"{row.id}: {damage.cause}", sys.stderr)
        if as_json:
            print(orjson.dumps(schemas.AdminGameSummarySchema.show(ListedGame(row))).decode())
        else:
            score = "" if row.score is None else row.score
            cells = (row.id, row.player_id, row.variant, row.status, row.move_count, score)
            print(_LINE.format(*cells, moment(row.created_at)))


@click.command()
@click.argument("game_id")
@click.option("--version", type=click.IntRange(0), help="The table after this many events.")
@click.option("--history", is_flag=True, help="List the events too.")
def show(game_id: str, version: int | None, history: bool) -> None:
    """Print a game's table. Face-down cards are in [brackets], and each pile's top is last."""
    database = existing_database()
    stored = admin.inspect_game(database, admin.id_within(game_id))
    row = stored.row
    print(f"Game {row.id} of player {row.player_id}")
    deal = "a deck" if row.seed is None else f"seed {row.seed!r}"
    dealt = f"{moment(row.created_at)} UTC" + (" for offline play" if row.is_offline else "")
    print(f"{row.variant} ({options_in_words(row)}), {deal}, dealt {dealt}")
    if stored.last_version is not None:
        shown = stored.last_version if version is None else version
        game = schemas.AdminGameSchema.show(read_game(database, ADMIN, row.id, shown))
        score = "" if game["score"] is None else f", score {game['score']}"
        moves = count_of(game["move_count"], "move")
        print(f"Version {shown} of {row.version}: {game['status']}, {moves}{score}\n")
        for pile in game["piles"]:
            hidden = [f"[{' '.join(pile['hidden_cards'])}]"] if pile["hidden_cards"] else []
            print(f"{pile['id']:9}", *hidden, *pile["cards"])
    if history:
        print()
        for event in stored.events:
            print(f"{event.version:5}  {moment(event.at)}  {event_in_words(event.action)}")
    if stored.damage:
        raise click.ClickException(stored.damage.cause)


@click.command()
@filter_options
def verify(wanted: GameFilter) -> None:
    """Replay every game, and check the listings, records and boards against them."""
    database = existing_database()
    checked = faulty = 0
    for game in progress(whole_games(database, wanted), total=count_games(database, wanted)):
        checked += 1
        if fault := fault_in(game):
            faulty += 1
            tqdm.write(f"{game.row.id}: {fault}")
    print(f"Checked {count_of(checked, 'game')}: {faulty} damaged.")
    for fault in faults_beyond_games(database, wanted.player_id):
        faulty += 1
        print(fault)
    sys.exit(1 if faulty else 0)


_confirmation = click.option("--yes", is_flag=True, help="Remove it. Without this, only say what.")


@click.command()
@click.option(
    "--idle-days",
    required=True,
    type=click.IntRange(0, 20_000),
    help="Remove games that nobody has played for this many days.",
)
@click.option("--unplayed", is_flag=True, help="Only offline deals that have had no event.")
@click.option(
    "--unsynced", is_flag=True, help="Only offline games that are not over, begun or not."
)
@click.option("--guests", is_flag=True, help="Remove idle guests instead, with all that is theirs.")
@filter_options
@_confirmation
def prune(
    wanted: GameFilter, idle_days: int, unplayed: bool, unsynced: bool, guests: bool, yes: bool
) -> None:
    """Remove idle games for good, won ones too. Their players, records and entries stay.

    The games of open challenges are kept. So, unless asked for, are offline games that are not
    over, since a device may hold moves that it has not sent. With no filter, challenges and events
    that closed that long ago go too, but no daily. So do the feed's expired items.

    --guests keeps a guest who is in an open challenge, or who has an offline game that is not over.
    Add --unplayed or --unsynced to remove the guests who have those games too.
    """
    database, cutoff = existing_database(), clock.now() - idle_days * clock.DAY
    if guests:
        if wanted != GameFilter():
            raise click.UsageError("--guests removes whole players, so it takes no filter.")
        in_hand = GameFilter(in_hand=True, started=unplayed or None)
        _prune_guests(database, Idleness(cutoff, None if unsynced else in_hand), yes)
        return
    wanted = replace(wanted, unplayed=unplayed or None, in_hand=unplayed or unsynced)
    idle = replace(wanted, updated_before=cutoff, open_by=clock.now())
    what = f"last played before {moment(cutoff)} UTC"
    closed: Sequence[str] = ()
    if wanted == GameFilter(in_hand=False):
        closed = challenges.closed_before(database, cutoff)
    if closed:
        what += f", and {count_of(len(closed), 'challenge')} that closed before then"
    if yes:
        for challenge_id in closed:
            challenges.remove_challenge(database, challenge_id)
        feed.drop_expired(database)
        print(f"Removed {_remove(database, idle)} {what}.")
    else:
        _preview(f"{_describe(database, idle)} {what}")


def _prune_guests(database: Database, idleness: Idleness, yes: bool) -> None:
    found = pruning.idle_guests(database, idleness)
    spared = len(pruning.idle_guests(database, idleness._replace(spared=None))) - len(found)
    what = f"last seen before {moment(idleness.since)} UTC"
    if spared > 0:
        print(f"Sparing {count_of(spared, 'guest')} with offline games that are not over.")
    if not yes:
        _preview(f"{count_of(len(found), 'guest')} {what}")
        return
    players.finish_deletions(database)
    removed = sum(
        pruning.remove_if_idle(database, each, idleness) for each in progress(found, unit="guest")
    )
    print(f"Removed {count_of(removed, 'guest')} {what}.")
    _erase_traces(database)


@click.command()
@click.argument("player_id")
@_confirmation
def delete_player(player_id: str, yes: bool) -> None:
    """Remove a player, their tokens, records and all their games for good."""
    database, player_id = existing_database(), admin.id_within(player_id)
    if yes:
        players.finish_deletions(database)
    if not players.find_player(database, player_id):
        hint = "Given a game's id, `solitaire games show` names its player."
        raise click.ClickException(f"No player has the id {player_id}. {hint}")
    if yes:
        removed = count_of(count_games(database, GameFilter(player_id)), "game")
        players.remove_player(database, player_id)
        print(f"Removed player {player_id} and {removed}.")
        _erase_traces(database)
    else:
        _preview(f"player {player_id} and {_describe(database, GameFilter(player_id))}")


def _erase_traces(database: Database) -> None:
    if not players.erase_traces(database):
        print("The last traces leave the SQLite file when the server next stops.")


def _preview(what: str) -> None:
    print(f"This would remove {what}.\nNothing was removed: add --yes.")


def _describe(database: Database, wanted: GameFilter) -> str:
    statuses = [wanted.status] if wanted.status else STATUSES
    counts = {status: count_games(database, replace(wanted, status=status)) for status in statuses}
    parts = ", ".join(f"{games} {status}" for status, games in counts.items() if games)
    return count_of(count_games(database, wanted), "game") + (f" ({parts})" if parts else "")


def _remove(database: Database, wanted: GameFilter) -> str:
    removed = 0
    with progress(total=count_games(database, wanted)) as bar:
        for batch in remove_games(database, wanted):
            removed += batch
            bar.update(batch)
    return count_of(removed, "game")
