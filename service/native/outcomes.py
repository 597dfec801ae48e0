"""How a slice of a search ended."""

from service.native.primitives import i64

PAUSED: i64 = 0
FOUND: i64 = 1
EXHAUSTED: i64 = 2
OUT_OF_MEMORY: i64 = 3
