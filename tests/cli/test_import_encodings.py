"""`games import` reads an export however an editor or a shell has saved it."""

import shutil

import pytest

from tests.support.commands import games
from tests.support.player import DRAW, deal

BOM = "\ufeff"
SAVED_AS = {
    "no mark": "{0}\n{1}\n",
    "a mark": BOM + "{0}\n{1}\n",
    "CR line ends": "{0}\r{1}\r",
    "two marked files joined": BOM + "{0}\r\n" + BOM + "{1}\r\n",
    "Ctrl-Z after the last line": "{0}\r\n{1}\r\n\x1a",
    "Ctrl-Z in place of the last line end": "{0}\r\n{1}\x1a",
}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"])
def test_an_import_restores_the_same_games(
    database_url, player, sqlite_template, tmp_path, encoding
):
    # U+2028 and U+0085 end a line for `str.splitlines`, but not in an export.
    deal(player, seed="é♠🂡\u2028\x85.", moves=[DRAW])
    deal(player, "sleeping-jacks")
    exported = games(database_url, "export").stdout_bytes
    lines, file = [line.decode() for line in exported.splitlines()], tmp_path / "saved.jsonl"
    for number, (name, layout) in enumerate(SAVED_AS.items()):
        file.write_bytes(layout.format(*lines).encode(encoding))
        other_url = f"sqlite:///{shutil.copy(sqlite_template, tmp_path / f'other-{number}.db')}"
        result = games(other_url, "import", file)
        assert result.exit_code == 0, (name, result.output)
        assert games(other_url, "export").stdout_bytes == exported, name
