"""The pack that every server starts with. It must never change, since exports name it by its id."""

import json
from datetime import UTC, datetime
from importlib.resources import files
from typing import Any

from service.engine.errors import Problem
from service.engine.moves import MoveRequest
from service.rows import Pack, PackRow
from service.storage import packs
from service.storage.database import Database, lock_name
from service.usecases.publishing import NewLevel, check_level, level_row

_OPENED = int(datetime(2025, 1, 1, tzinfo=UTC).timestamp()) * 1_000_000
FIRST_PACK = PackRow("5eed00000000000000000001", "First steps", _OPENED, _OPENED)


def add_first_pack(database: Database) -> None:
    """Unless it is there, offered or not, or the operator has withdrawn one of its games."""
    with database.read() as connection:
        if packs.find(connection, id=FIRST_PACK.id):
            return
    shipped = json.loads((files(__package__) / "shipped/first-pack.json").read_bytes())
    rows = []
    for number, level in enumerate(map(_read_level, shipped["levels"]), 1):
        try:
            rows.append(level_row(FIRST_PACK.id, number, level, *check_level(database, level)))
        except Problem as problem:
            if problem.code == "not_offered":
                return
            raise
    with database.write() as connection:
        lock_name(connection, "packs")
        if not packs.find(connection, id=FIRST_PACK.id):
            packs.add(connection, Pack(FIRST_PACK, rows))


def _read_level(written: dict[str, Any]) -> NewLevel:
    lines: dict[str, Any] = {
        name: [MoveRequest(it["from"], it["to"], it.get("count")) for it in written.get(name, ())]
        for name in ("setup", "solution")
    }
    return NewLevel(**written | lines)
