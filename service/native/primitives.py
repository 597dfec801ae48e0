"""Machine words in plain Python. When compiling, `primitives.pxi` replaces this file.

C integers wrap at 64 bits and Python's do not, so a kernel masks whatever could overflow.
"""

from array import array
from contextlib import nullcontext
from typing import TypeAlias, TypeVar

i64: TypeAlias = int
Words: TypeAlias = "array[int]"
_Definition = TypeVar("_Definition")

nogil = nullcontext()
popcount = int.bit_count


def native(definition: _Definition) -> _Definition:
    """Marks a class with C fields, or a C function that runs without the GIL."""
    return definition


def bit(index: i64) -> i64:
    return 1 << index


def lowest(mask: i64) -> i64:
    """The index of the lowest set bit."""
    return (mask & -mask).bit_length() - 1


def highest(mask: i64) -> i64:
    """The index of the highest set bit."""
    return mask.bit_length() - 1


class Memory:
    """Owns arrays of words, which last as long as it does."""

    def zeros(self, count: int) -> Words:
        return array("q", [0]) * count

    def copy_of(self, numbers: list[int]) -> Words:
        return array("q", numbers)
