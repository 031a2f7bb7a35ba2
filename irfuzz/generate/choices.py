"""Reading decisions from bytes. A zero byte always takes the simplest way."""

from collections.abc import Callable, Sequence
from itertools import chain, repeat
from typing import TypeVar

T = TypeVar("T")

RECORD = 16  # bytes for each expression node or statement
SWARM_BYTES = 32  # for the few operations and statements that one function favours
_LOOKAHEAD = 256  # a node that needs more than its record reads on into the next ones
_BYTES_PER_CHANGE = 16
_ZEROS = repeat(0)


class Choices:
    """Each node starts at a record of its own, so a node that reads more or fewer bytes does not shift the rest."""

    __slots__ = ("_data", "_position", "byte")
    byte: Callable[[], int]

    def __init__(self, data: bytes) -> None:
        self._data = data.rstrip(b"\0")  # so that bytes which end early are the same as bytes padded with zeros
        self._position = 0
        self.next_record()

    def next_record(self) -> None:
        start = self._position
        self._position = start + RECORD
        self.byte = chain(self._data[start : start + _LOOKAHEAD], _ZEROS).__next__

    def take(self, count: int) -> bytes:
        """Bytes that belong to no record."""
        start = self._position
        self._position = start + count
        return self._data[start : start + count].ljust(count, b"\0")

    @property
    def position(self) -> int:
        return self._position

    def repeat_from(self, start: int) -> None:
        """Read the records since `start` once more, with a few bytes changed."""
        records = bytearray(self._data[start : self._position])
        for _ in range(len(records) // _BYTES_PER_CHANGE):
            records[self.below(len(records))] = self.byte()
        self._data = self._data[: self._position] + records + self._data[self._position + len(records) :]

    @property
    def is_exhausted(self) -> bool:
        return self._position >= len(self._data)

    def chance(self, probability: float) -> bool:
        return self.byte() >= 256 - 256 * probability

    def below(self, limit: int) -> int:
        if limit <= 64:
            return self.byte() % limit
        return (self.byte() | self.byte() << 8 | (self.byte() << 16 if limit > 1 << 14 else 0)) % limit

    def pick(self, options: Sequence[T]) -> T:
        count = len(options)
        return options[self.byte() % count if count <= 64 else self.below(count)]

    def bits(self, width: int) -> int:
        return int.from_bytes([self.byte() for _ in range((width + 7) // 8)], "little") & ((1 << width) - 1)
