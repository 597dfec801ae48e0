"""Finding players by name. The database narrows them down, and the exact test is made here."""

import unicodedata
from functools import cache

import regex

from service.engine.errors import InvalidInput
from service.rows import PlayerRow
from service.storage import players
from service.storage.database import Database
from service.usecases.paging import Page, page_of, read_place

MAX_NAME_SEARCH = 64
_UNCOUNTED = regex.compile(r"[\p{Mn}\p{Cc}\p{Default_Ignorable_Code_Point}\s]+")
# Unicode does not take these apart, but people type them so.
_TYPED_AS = str.maketrans(
    dict(zip("øłđðħı‘’ʼ“”‐–—", "olddhi'''\"\"---", strict=True))  # noqa: RUF001
    | {"æ": "ae", "œ": "oe", "þ": "th"}
)


def players_named(
    database: Database, typed: str, limit: int, cursor: str | None, backwards: bool = False
) -> Page[PlayerRow]:
    """The players whose name holds this, the shortest names first. Raises InvalidInput."""
    if len(typed) > MAX_NAME_SEARCH:
        raise InvalidInput(("name", f"Must be at most {MAX_NAME_SEARCH} characters."))
    if not (part := _folded(typed)):
        raise InvalidInput(("name", "Must have a character that can be seen."))
    part = part.strip("\"'") or part
    spellings, place, batch = _spellings(part), read_place(cursor), 20 * limit
    found: list[PlayerRow] = []
    while True:
        with database.read() as connection:
            rows = players.named_like(connection, part, spellings, place, batch, backwards)
        found += (row for row in rows if part in _folded(row.name or ""))
        if len(found) > limit or len(rows) < batch:
            return page_of(found, limit, lambda row: f"{len(row.name or '')}-{row.id}")
        # Each batch reads the whole table, so there must be few.
        place, batch = (len(rows[-1].name or ""), rows[-1].id), 20 * batch


def _folded(name: str) -> str:
    """Without case, accents, width and spaces."""
    return _UNCOUNTED.sub("", unicodedata.normalize("NFC", name)).translate(_folds())


@cache
def _folds() -> dict[int, str]:
    """What each character stands for, if not for itself. Above these planes, none is in NFC."""
    folds = {}
    for code in range(0x20000):
        plain = unicodedata.normalize("NFKD", chr(code)).casefold().translate(_TYPED_AS)
        # A symbol that stands for several letters, as some do for units, is left as it is.
        if plain != chr(code) and (len(plain) == 1 or unicodedata.category(chr(code)) != "So"):
            folds[code] = unicodedata.normalize("NFC", _UNCOUNTED.sub("", plain))
    return {code: plain for code, plain in folds.items() if plain != chr(code)}


def _spellings(part: str) -> list[str]:
    """For each letter, the characters that can stand for it.

    A letter is left out if one character can stand for it and the one before, as `ß` for `ss`.
    """
    return [
        letter + "".join(chr(code) for code, plain in _folds().items() if letter in plain)
        for before, letter in zip(f" {part}", part, strict=False)
        if not any(before + letter in plain for plain in _folds().values())
    ]
