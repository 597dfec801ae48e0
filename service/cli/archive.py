"""`solitaire games export` and `import`."""

import sqlite3
import sys
from collections import Counter
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import IO

import click
from tqdm import tqdm

from service.cli.export_format import numbered_lines, read_line, write_line
from service.cli.games import existing_database, filter_options, progress
from service.cli.serve import migrated_database
from service.cli.staging import Staging
from service.engine.errors import Problem, count_of
from service.rows import OWNED, GameFilter
from service.settings import Settings
from service.storage.database import Database
from service.usecases.export import export_lines
from service.usecases.games import count_games
from service.usecases.players import finish_deletions
from service.usecases.restore import rehearse, require_sound, restore

_BATCH_CHARACTERS = 300_000


@click.command()
@click.argument("file", default="-", type=click.Path(dir_okay=False, allow_dash=True))
@filter_options
def export(file: str, wanted: GameFilter) -> None:
    """Write games, with their whole owners, records and challenges, to FILE or standard output."""
    database, written = existing_database(), 0
    if database.is_sqlite and Path(file).resolve() == Path(str(database)):
        raise click.BadParameter("is the database itself.", param_hint="FILE")
    with _whole_or_absent(file) as output, progress(total=count_games(database, wanted)) as bar:
        for line in export_lines(database, wanted):
            output.write(write_line(line))
            if line.game:
                written += 1
                bar.update()
    click.echo(f"Exported {count_of(written, 'game')}.", err=True)


@contextmanager
def _whole_or_absent(file: str) -> Iterator[IO[bytes]]:
    """An export that fails must not pass for a whole one, nor replace the last good one."""
    path = Path(file)
    if file == "-" or (path.exists() and not path.is_file()):
        with click.open_file(file, "wb") as stream:
            yield stream
        return
    path = path.resolve()
    partial = path.with_name(f"{path.name}.partial")
    try:
        with partial.open("wb") as output:
            yield output
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


@click.command("import")
@click.argument("file", default="-", type=click.File("rb"))
@click.option(
    "--keep-damaged", is_flag=True, help="Store games as they are, without replaying them."
)
@click.option("--dry-run", is_flag=True, help="Name what would be refused, and store nothing.")
def import_games(file: IO[bytes], keep_damaged: bool, dry_run: bool) -> None:
    """Add the games of an export, from FILE or standard input. It is safe to run again.

    It reads the whole export, and names every conflict, before it stores anything.
    """
    database = existing_database() if dry_run else migrated_database(Settings.from_environment())
    if not dry_run:
        finish_deletions(database)  # The export may bring one of those players back.
    try:
        with closing(Staging()) as staging:
            importer = _Importer(database, staging, keep_damaged)
            importer.check(file)
            if not dry_run:
                importer.store()
    except sqlite3.Error as error:
        raise click.ClickException(f"The temporary folder, TMPDIR, failed: {error}") from None
    done = importer.outcomes
    click.echo(
        f"{'Would import' if dry_run else 'Imported'} {count_of(done['game'], 'game')} and "
        f"{count_of(done['player'], 'player')} with no game. "
        f"Lines already stored: {done['known']}. Refused: {done['refused']}."
    )
    sys.exit(1 if done["refused"] else 0)


class _Importer:
    """Checks every line outside any transaction, and then stores them a batch at a time."""

    def __init__(self, database: Database, staging: Staging, keep_damaged: bool) -> None:
        self.outcomes: Counter[str] = Counter()
        self._database, self._staging, self._keep_damaged = database, staging, keep_damaged

    def check(self, file: IO[bytes]) -> None:
        try:
            for number, text in progress(numbered_lines(file), unit="line"):
                self._check_line(number, text)
        except UnicodeDecodeError as error:
            self._refuse("The rest", f"It is not valid {error.encoding}.")

    def _check_line(self, number: int, text: str) -> None:
        try:
            line = read_line(text)
            if not self._keep_damaged:
                require_sound(self._database, line, self._staging)
        except Problem as problem:
            self._refuse(f"Line {number}", problem.detail)
            return
        new, conflicts = rehearse(self._database, line, self._staging)
        self._refuse(f"Line {number}", *conflicts)
        if any(new):
            is_alone = line.account and not any(getattr(line, name) for name in OWNED)
            kind = "game" if new.game else "player" if is_alone else "other"
            self.outcomes[kind] += 1
            owned = new._replace(account=new.account or line.account)
            self._staging.add(number, kind, len(text), owned)
        elif not conflicts:
            self.outcomes["known"] += 1

    def store(self) -> None:
        for batch in progress(self._staging.batches(_BATCH_CHARACTERS), unit="batch"):
            outcomes = restore(self._database, [line for _, _, line in batch])
            # A server that is running may have stored something since the check.
            for (number, kind, _), (new, conflicts) in zip(batch, outcomes, strict=True):
                self._refuse(f"Line {number}", *conflicts)
                if not any(new):
                    self.outcomes[kind] -= 1
                if not (any(new) or conflicts):
                    self.outcomes["known"] += 1

    def _refuse(self, place: str, *causes: str) -> None:
        self.outcomes["refused"] += len(causes)
        for cause in causes:
            tqdm.write(f"{place}: {cause}", sys.stderr)
