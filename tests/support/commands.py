import os

from click.testing import CliRunner

from service.cli import main
from tests.support.processes import environment


def invoke(*arguments, stdin=None, **settings):
    """Run `solitaire` in this process, with only the given settings."""
    env = dict.fromkeys(os.environ) | environment(**settings)  # Click unsets only what is None.
    command = list(map(str, arguments))
    return CliRunner().invoke(main, command, input=stdin, env=env, catch_exceptions=False)


def games(database_url, *arguments, stdin=None):
    return invoke("games", *arguments, stdin=stdin, database_url=database_url)
