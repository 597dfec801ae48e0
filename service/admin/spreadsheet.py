"""Lists of games as CSV."""

import csv
import io
from collections.abc import Iterable, Iterator

from service.admin.replies import summary_json
from service.storage.games import GameRow

COLUMNS = (
    "id", "player_id", "variant", "options", "seed", "status",
    "version", "move_count", "score", "created_at", "updated_at",
)  # fmt: skip
_CHUNK = 64 * 1024


def csv_chunks(rows: Iterable[GameRow]) -> Iterator[str]:
    # The byte-order mark tells Excel that this is UTF-8.
    buffer = io.StringIO()
    buffer.write("\ufeff")
    # Quoted, a seed stays one cell even where a spreadsheet splits on semicolons.
    writer = csv.writer(buffer, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(COLUMNS)
    for row in rows:
        game = summary_json(row) | {"options": row.options}
        writer.writerow(_as_text(game[column]) for column in COLUMNS)
        if buffer.tell() > _CHUNK:
            yield buffer.getvalue()
            buffer.seek(0)
            buffer.truncate()
    yield buffer.getvalue()


def _as_text(cell: object) -> object:
    """An apostrophe goes before whatever a spreadsheet could run as a formula."""
    is_risky = isinstance(cell, str) and cell and not cell[0].isalnum() and cell[0] != "{"
    return f"'{cell}" if is_risky else cell
