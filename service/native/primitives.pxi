# The C twin of primitives.py.
cimport cython
from libc.stdlib cimport calloc, free as release

ctypedef long long i64
ctypedef long long* Words
ctypedef bint bool

cdef extern from *:
    i64 popcount "__builtin_popcountll" (i64) noexcept nogil
    i64 lowest "__builtin_ctzll" (i64) noexcept nogil
    i64 leading_zeros "__builtin_clzll" (i64) noexcept nogil


cdef inline i64 highest(i64 mask) noexcept nogil:
    return 63 - leading_zeros(mask)


cdef inline i64 bit(i64 index) noexcept nogil:
    return (<i64> 1) << index


@cython.final
cdef class Memory:
    cdef Words blocks[32]
    cdef int used

    cdef Words zeros(self, i64 count) except NULL:
        cdef Words block = <Words> calloc(count + 1, sizeof(i64)) if self.used < 32 else NULL
        if block == NULL:
            raise MemoryError()
        self.blocks[self.used] = block
        self.used += 1
        return block

    cdef Words copy_of(self, list numbers) except NULL:
        cdef Words block = self.zeros(len(numbers))
        for index in range(len(numbers)):
            block[index] = numbers[index]
        return block

    def __dealloc__(self):
        # Returning a large table to the system takes milliseconds.
        with nogil:
            for index in range(self.used):
                release(self.blocks[index])
