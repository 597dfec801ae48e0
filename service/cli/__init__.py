"""The `solitaire` command."""

from typing import Any

import click
from sqlalchemy.exc import DBAPIError

from service import __version__
from service.cli import archive, games
from service.cli.english import english
from service.cli.levels import levels
from service.cli.serve import migrate, serve
from service.cli.solve import solve
from service.cli.variants import variants
from service.cli.vectors import vectors
from service.engine.errors import Problem
from service.settings import BadSetting
from service.storage.database import UnusableDatabase
from service.usecases.replay import DamagedGame


class _OneLineErrors(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except DBAPIError as error:
            cause = str(error.orig).strip().splitlines()[0]
            raise click.ClickException(f"The database cannot be used: {cause}") from None
        except BrokenPipeError:
            raise  # Click ends quietly when the reader, such as `head`, has gone.
        except (BadSetting, UnusableDatabase, Problem, DamagedGame, OSError) as error:
            raise click.ClickException(str(error)) from None


_saved_games = click.Group(
    "games",
    [
        games.list_games,
        games.show,
        games.verify,
        archive.export,
        archive.import_games,
        games.prune,
        games.delete_player,
    ],
    help="Inspect, move and remove saved games.",
)


@click.group(
    cls=_OneLineErrors,
    commands=[serve, migrate, solve, levels, variants, vectors, english, _saved_games],
)
@click.version_option(__version__)
def main() -> None:
    """A REST service for solitaire games.

    Games are kept in the database named by SOLITAIRE_DATABASE_URL, by default the SQLite file
    solitaire.db in the current folder.
    """
