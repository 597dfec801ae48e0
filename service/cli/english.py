"""`solitaire english`."""

import json

import click

from service.languages.source import english_file


@click.command()
def english() -> None:
    """Print all that players read, as the file that a translation starts from."""
    click.echo(json.dumps(english_file(), ensure_ascii=False, indent=2).encode())
