"""The games of one database: those that are built in, and those that its operator has added.

An added game's definition is copied into each of its games and challenges. So a replay needs no
query, and the operator's rules stand even if a later release ships a game with the same id.
"""

from contextlib import suppress
from typing import Any, NamedTuple

from sqlalchemy import Connection

from service.engine.definition import Definition
from service.engine.errors import InvalidInput, Problem
from service.engine.variant import Variant
from service.games import VARIANTS, no_such_variant
from service.games.defined import AddedVariant
from service.rows import VariantRow
from service.storage import variants
from service.storage.database import Database
from service.usecases.replay import UnknownRules, rules_of

MAX_ADDED = 200
NO_ROOM = f"An operator may add at most {MAX_ADDED} games, and this database has that many."


class Offer(NamedTuple):
    variant: Variant[Any]
    is_offered: bool


def _offer(row: VariantRow) -> Offer:
    return Offer(rules_of(row.id, row.definition), row.is_offered)


def row_of(connection: Connection, variant_id: str) -> VariantRow | None:
    """None if there is no such game."""
    built_in = VariantRow(variant_id) if variant_id in VARIANTS else None
    return variants.find(connection, variant_id) or built_in


def _require_row(connection: Connection, variant_id: str) -> VariantRow:
    if row := row_of(connection, variant_id):
        return row
    raise no_such_variant(variant_id)


def require_variant(connection: Connection, variant_id: str) -> Variant[Any]:
    """The game, offered or not. Raises InvalidInput if there is none."""
    return _offer(_require_row(connection, variant_id)).variant


def require_offered(connection: Connection, variant_id: str) -> Variant[Any]:
    """The game, for a new deal. Raises InvalidInput or `not_offered`."""
    variant, is_offered = _offer(_require_row(connection, variant_id))
    if not is_offered:
        raise Problem("not_offered", f"{variant.name} is not offered, so it has no new deals.")
    return variant


def read_variant(database: Database, variant_id: str) -> Variant[Any]:
    """As `require_variant`."""
    with database.read() as connection:
        return require_variant(connection, variant_id)


def require_known(database: Database, variant_id: str) -> None:
    """Raise InvalidInput if no game has this id. A built-in one takes no query."""
    if variant_id not in VARIANTS:
        with database.read() as connection:
            _require_row(connection, variant_id)


def all_offers(connection: Connection) -> dict[str, Offer]:
    """By id, with the built-in games first."""
    offers = {variant.id: Offer(variant, True) for variant in VARIANTS.values()}
    for row in variants.every(connection):
        if row.definition:
            offers.pop(row.id, None)
        with suppress(UnknownRules):  # One that cannot be read must not hide the rest.
            offers[row.id] = _offer(row)
    return offers


def list_offers(database: Database) -> dict[str, Offer]:
    """As `all_offers`."""
    with database.read() as connection:
        return all_offers(connection)


def add_variant(database: Database, definition: Definition) -> tuple[Offer, bool]:
    """The game, and whether this call added it."""
    with database.write() as connection:
        variants.lock(connection)
        if held := _same_as(connection, definition):
            return held, False
        row = VariantRow(definition.id, AddedVariant(definition).text)
        variants.store(connection, row)
    return _offer(row), True


def check_variant(database: Database, definition: Definition) -> bool:
    """Raise what `add_variant` would. Returns whether the game is new."""
    with database.read() as connection:
        return not _same_as(connection, definition)


def _same_as(connection: Connection, definition: Definition) -> Offer | None:
    """The game that has these very rules, or None if they can be added."""
    if not (row := row_of(connection, definition.id)):
        if variants.count_added(connection) >= MAX_ADDED:
            raise InvalidInput(("id", NO_ROOM))
        return None
    held = _offer(row)
    if held.variant.definition != definition:
        detail = f"The id {row.id!r} is taken by {held.variant.name}. Other rules need another id."
        raise Problem("variant_exists", detail)
    return held


def are_same_rules(variant_id: str, one: str | None, other: str | None) -> bool:
    """Whether two stored definitions mean the same. None stands for the built-in game."""
    with suppress(UnknownRules):
        return (
            one == other
            or rules_of(variant_id, one).definition == rules_of(variant_id, other).definition
        )
    return False


def set_offered(database: Database, variant_id: str, is_offered: bool) -> Offer:
    """Start or stop dealing a game. What is dealt already goes on."""
    with database.write() as connection:
        variants.lock(connection)
        row = _require_row(connection, variant_id)._replace(is_offered=is_offered)
        variants.store(connection, row)
        return _offer(row)
