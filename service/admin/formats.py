"""Stored values as an admin reads them: in words, and as CSV."""

import csv
import io
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Any

import orjson
from flask import g
from sqlalchemy.exc import SQLAlchemyError

from service import clock
from service.admin.schemas import AdminGameSummarySchema
from service.api.context import database, log_entry
from service.api.game_view import ListedGame
from service.clock import timestamp
from service.engine.errors import Problem, count_of
from service.engine.history import parse_event
from service.engine.messages import in_english
from service.engine.variant import Variant
from service.games import VARIANTS
from service.rows import ChallengeRow, Dealt, GameRow, PackRow, RecordRow
from service.usecases.replay import listed_goal, listed_options
from service.usecases.variants import list_offers


def moment(at: int) -> str:
    """`2026-12-25 10:00:00`, UTC."""
    return timestamp(at).replace("T", " ").removesuffix("Z")


def duration(seconds: int | None) -> str | None:
    """`4:05`, or `1:04:05`."""
    if seconds is None:
        return None
    hours, minutes, rest = seconds // 3600, seconds // 60 % 60, seconds % 60
    return f"{hours}:{minutes:02}:{rest:02}" if hours else f"{minutes}:{rest:02}"


def every_variant() -> dict[str, Variant[Any]]:
    """By id, and read once for a page. One that says that the database is down needs them too."""
    if "variants" not in g:
        g.variants = VARIANTS
        if "error" not in log_entry():
            with suppress(Problem, SQLAlchemyError):
                g.variants = {name: it.variant for name, it in list_offers(database()).items()}
    return dict(g.variants)


def variant_name(variant: str) -> str:
    """A damaged game's unknown variant is shown as it is stored."""
    found = every_variant().get(variant)
    return found.name if found else variant


def player_name(name: str | None, player_id: str) -> str:
    """For a sentence, which a name that is written from right to left must not reorder."""
    return f"\N{FIRST STRONG ISOLATE}{name}\N{POP DIRECTIONAL ISOLATE}" if name else player_id


def challenge_status(row: ChallengeRow) -> str:
    """`scheduled`, `open` or `closed`."""
    at = clock.now()
    if at >= row.closes_at:
        return "closed"
    return "open" if at >= (row.opens_at or 0) else "scheduled"


def pack_status(row: PackRow) -> str:
    """`scheduled`, `open` or `withdrawn`."""
    if not row.is_offered:
        return "withdrawn"
    return "open" if clock.now() >= row.opens_at else "scheduled"


def event_in_words(action: str) -> str:
    """A stored event, even one that cannot be read."""
    try:
        kind, move, steps = parse_event(action)
    except ValueError:
        return f"unreadable: {action!r}"
    if move:
        return f"{move.source} → {move.target}" + (f" ({move.size})" if move.size > 1 else "")
    return f"{kind} {count_of(steps, 'move')}" if steps and kind != "restart" else kind


def options_in_words(row: Dealt | RecordRow) -> str:
    """The options that are set, or `normal`."""
    options = listed_options(row).items()
    words = [name if value is True else f"{name} {value}" for name, value in options if value]
    return ", ".join(words) or "normal"


def goal_in_words(row: Dealt) -> str:
    """Empty with no goal."""
    goal = listed_goal(row)
    return in_english(goal.messages) if goal else ""


COLUMNS = (
    "id", "player_id", "variant", "options", "seed", "status",
    "version", "move_count", "score", "created_at", "updated_at", "offline", "goal",
)  # fmt: skip
_CHUNK = 64 * 1024


def csv_chunks(rows: Iterable[GameRow]) -> Iterator[str]:
    """The games as a CSV file, a piece at a time."""
    # The byte-order mark tells Excel that this is UTF-8.
    buffer = io.StringIO()
    buffer.write("\ufeff")
    # Quoted, a seed stays one cell even where a spreadsheet splits on semicolons.
    writer = csv.writer(buffer, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(COLUMNS)
    for row in rows:
        game = AdminGameSummarySchema.show(ListedGame(row))
        game["options"] = orjson.dumps(game["options"]).decode() if game["options"] else row.options
        game["goal"] = row.goal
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
