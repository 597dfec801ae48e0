"""What the `games` commands share: the database, the filter options and the progress bar."""

from collections.abc import Callable, Iterable
from functools import wraps
from pathlib import Path
from typing import Any, TypeVar

import click
from marshmallow import ValidationError
from tqdm import tqdm

from service.admin.schemas import AdminGamesQuery, game_filter
from service.api.parsing import invalid_input
from service.engine.game import STATUSES
from service.games import VARIANTS
from service.settings import Settings
from service.storage import listing
from service.storage.database import Database
from service.storage.listing import GameFilter
from service.storage.migrate import is_migrated

Item = TypeVar("Item")

_FILTERS = {
    "until": ("--until", "DATE", "Only games dealt on or before this day, UTC."),
    "since": ("--since", "DATE", "Only games dealt on or after this day, such as 2026-12-25."),
    "player_id": ("--player", "ID", "Only this player's games."),
    "status": ("--status", "|".join(STATUSES), "Only games with this status."),
    "variant": ("--variant", "|".join(VARIANTS), "Only games of this kind."),
}


def existing_database() -> Database:
    """A mistyped path must not create an empty database and report that all is well."""
    database = Database(Settings.from_environment().database_url)
    if database.is_sqlite and not Path(str(database)).exists():
        raise click.ClickException(f"{database} does not exist. Set SOLITAIRE_DATABASE_URL.")
    if not is_migrated(database):
        raise click.ClickException(f"{database} is not migrated. Run `solitaire migrate`.")
    return database


def filter_options(command: Callable[..., None]) -> Callable[..., None]:
    """Adds the admin API's filters as options, and passes them on as `wanted`."""

    @wraps(command)
    def filtered(**arguments: Any) -> None:
        given = {name: text for name in _FILTERS if (text := arguments.pop(name)) is not None}
        try:
            wanted = game_filter(AdminGamesQuery().load(given))
        except ValidationError as error:
            raise invalid_input(error) from None
        command(wanted=wanted, **arguments)

    decorated: Callable[..., None] = filtered
    for name, (flag, metavar, description) in _FILTERS.items():
        decorated = click.option(flag, name, metavar=metavar, help=description)(decorated)
    return decorated


def count(database: Database, wanted: GameFilter) -> int:
    with database.read() as connection:
        return listing.count(connection, wanted)


def with_progress(items: Iterable[Item], total: int | None, unit: str = "game") -> Iterable[Item]:
    # disable=None shows the bar only on a terminal.
    return tqdm(items, total=total, unit=unit, leave=False, disable=None)
