"""What an export holds, in an order that loses nothing while people play."""

from collections.abc import Iterator
from typing import Any

from service.rows import OWNED, GameFilter, Line, WholeGame
from service.storage import archive, dailies, variants
from service.storage.database import Database


def whole_games(database: Database, wanted: GameFilter) -> Iterator[WholeGame]:
    """Oldest first, with one batch in memory at a time."""
    return (game for _, game in archive.oldest_first(database, wanted))


def export_lines(database: Database, wanted: GameFilter) -> Iterator[Line]:
    """An added variant comes before the first line that needs it."""
    sent: set[str] = set()
    if wanted == GameFilter():
        with database.read() as connection:
            rows = variants.every(connection)
        sent.update(row.id for row in rows if row.definition)
        yield from (Line(variant=row) for row in rows)
    for line in _other_lines(database, wanted):
        parts = (line.game and line.game.row, line.challenge, line.daily_rules, *line.results)
        levels = line.pack.levels if line.pack else ()
        for variant_id in sorted({part.variant for part in (*parts, *levels) if part} - sent):
            sent.add(variant_id)
            with database.read() as connection:
                row = variants.find(connection, variant_id)
            if row and row.definition:
                yield Line(variant=row)
        yield line


def _other_lines(database: Database, wanted: GameFilter) -> Iterator[Line]:
    """With a filter on anything but the player, only games."""
    only = wanted.player_id
    has_whole_players = wanted == GameFilter(only)
    # These go first: a player who deals a game in the meantime is then met again with it.
    if has_whole_players:
        yield from map(Line, archive.players_without_games(database, only))
    for account, game in archive.oldest_first(database, wanted):
        yield Line(account, game)
    if not has_whole_players:
        return
    # These go last: a game that is deleted in the meantime is then met here.
    for name in OWNED:
        if name == "stars":
            yield from (Line(pack=pack) for pack in archive.every_pack(database, only))
        if name == "entries":  # Those, and marks, refer to challenges.
            yield from (Line(challenge=row) for row in archive.every_challenge(database, only))
        for account, rows in archive.owned(database, name, only):
            part: dict[str, Any] = {name: rows}
            yield Line(account, **part)
    if only is None:
        with database.read() as connection:
            rules = dailies.all_rules(connection)
        yield from (Line(daily_rules=row) for row in rules)
        yield from (Line(feed=stretch) for stretch in archive.whole_feed(database))
