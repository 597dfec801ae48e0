from click.testing import CliRunner

from service.cli import main


def games(database_url, *arguments, stdin=None):
    """Run `solitaire games` in this process."""
    env = {"SOLITAIRE_DATABASE_URL": database_url}
    command = ["games", *map(str, arguments)]
    return CliRunner().invoke(main, command, input=stdin, env=env, catch_exceptions=False)
