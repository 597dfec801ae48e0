"""How a game's events are packed into a few short rows. This is storage format: only add to it.

Each chunk holds up to 32 events, and grows by appending to its two fields:

- `actions` has a word and a space for each: `c3c5*2 ` is `column3>column5*2`.
- `details` has a varint for each: the microseconds since the deal, then a bit for a hint and a bit
  for an Idempotency-Key. A key adds its digest, that of its request, and a varint of how many
  events the request made. Only the last of those events has it.
"""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from io import BytesIO
from itertools import groupby
from typing import NamedTuple
from urllib.parse import quote, unquote

from service.rows import KEY_BYTES, REQUEST_BYTES, EventRow, KeyRecord

CHUNK_EVENTS = 32

_LETTERS = {
    "stock": "s", "waste": "w", "hand": "h", "foundation": "f", "columns": "a",
    "clubs": "C", "diamonds": "D", "hearts": "H", "spades": "S",
    "column": "c", "cell": "e", "reserve": "r", "pyramid": "y", "peak": "k",
    "undo": "u", "redo": "o", "restart": "t", "resign": "x",
}  # fmt: skip
_NAMES = {letter: name for name, letter in _LETTERS.items()}
_SPELT_OUT = "!"  # Begins an action that has no short form, as a damaged one may not.
_MISSING = "?"  # Holds the place of an event that a damaged game lacks.
_TIMES = 2**60  # A time before the deal wraps round.
_HINTED, _KEYED = 2, 1


class Chunk(NamedTuple):
    number: int
    actions: str
    details: bytes


def chunk_of(version: int) -> int:
    """The number of the chunk that holds this event."""
    return (version - 1) // CHUNK_EVENTS


def pack(events: Iterable[EventRow], dealt_at: int, stored: int = 0) -> Iterator[Chunk]:
    """What to append to each chunk of a history that has `stored` events."""
    for number, members in groupby(events, lambda event: chunk_of(event.version)):
        actions, details = "", bytearray()
        last = max(stored, number * CHUNK_EVENTS)
        for event in members:
            actions += f"{_MISSING} " * (event.version - last - 1) + f"{_shorten(event.action)} "
            details += _pack_details(event, dealt_at)
            last = event.version
        yield Chunk(number, actions, bytes(details))


def _pack_details(event: EventRow, dealt_at: int) -> bytes:
    head = (event.at - dealt_at) % _TIMES << 2 | _HINTED * event.after_hint
    if record := event.key_record:
        return _varint(head | _KEYED) + record.key + record.request + _varint(record.events)
    return _varint(head)


def unpack(chunks: Iterable[Chunk], dealt_at: int) -> Iterator[EventRow]:
    """The events of these chunks."""
    for number, actions, details in chunks:
        stream = BytesIO(details)
        for version, word in enumerate(actions.split(), number * CHUNK_EVENTS + 1):
            if word == _MISSING:
                continue
            head, record = _read_varint(stream), None
            if head & _KEYED:
                key, request = stream.read(KEY_BYTES), stream.read(REQUEST_BYTES)
                record = KeyRecord(key, request, _read_varint(stream))
            at = (dealt_at + (head >> 2)) % _TIMES
            yield EventRow(version, _spell_out(word), at, bool(head & _HINTED), record)


def unpack_actions(actions: str) -> list[str]:
    """From the `actions` of chunks, joined. A replay needs nothing else."""
    return list(map(_spell_out, actions.replace(_MISSING, "").split()))


@lru_cache(maxsize=4096)
def _shorten(action: str) -> str:
    word = re.sub("[a-z]+", lambda name: _LETTERS.get(name[0], ""), action)
    word = word.replace(">", "").removesuffix("*1")
    if re.fullmatch(r"[A-Za-z][\w*]*", word, re.ASCII) and _spell_out(word) == action:
        return word
    return _SPELT_OUT + quote(action)


@lru_cache(maxsize=4096)
def _spell_out(word: str) -> str:
    if word.startswith(_SPELT_OUT):
        return unquote(word[1:])
    piles, _, count = word.partition("*")
    names = [_NAMES.get(letter, letter) + rest for letter, rest in re.findall(r"(.)(\d*)", piles)]
    return "resign" if word == _LETTERS["resign"] else f"{'>'.join(names)}*{count or 1}"


def _varint(number: int) -> bytes:
    """Seven bits a byte, the lowest first. The top bit says that more follow."""
    packed = bytearray()
    while number > 0x7F:
        packed.append(number & 0x7F | 0x80)
        number >>= 7
    return bytes([*packed, number])


def _read_varint(stream: BytesIO) -> int:
    number = shift = 0
    while byte := stream.read(1):
        number |= (byte[0] & 0x7F) << shift
        if byte[0] < 0x80:
            break
        shift += 7
    return number
