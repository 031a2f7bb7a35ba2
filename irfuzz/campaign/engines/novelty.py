"""Whether mutating kept inputs finds new rewrites faster than generation does."""

from __future__ import annotations

from collections.abc import Iterable
from zlib import crc32

_BITS = 1 << 24
_MEMORY = 0.9  # of a yield, from one batch to the next
_WHILE_AHEAD, _WHILE_BEHIND = 2, 10  # one batch in so many mutates


class Novelty:
    """A bit stands for each rewrite met, as in AFL's map, so that memory stays flat."""

    def __init__(self) -> None:
        self._met = bytearray(_BITS // 8)
        self._distinct = 0
        self._new = {False: 0.0, True: 0.0}
        self._seconds = {False: 0.0, True: 0.0}

    def record(self, rewrites: Iterable[str], cpu_seconds: float, mutated: bool) -> None:
        before = self._distinct
        for rewrite in rewrites:
            index, bit = divmod(crc32(rewrite.encode()) % _BITS, 8)
            if not self._met[index] >> bit & 1:
                self._met[index] |= 1 << bit
                self._distinct += 1
        self._new[mutated] = _MEMORY * self._new[mutated] + self._distinct - before
        self._seconds[mutated] = _MEMORY * self._seconds[mutated] + cpu_seconds
        if self._distinct > _BITS // 2:
            self._met, self._distinct = bytearray(_BITS // 8), 0

    def should_mutate(self, batch_number: int) -> bool:
        is_ahead = self._new[True] * self._seconds[False] >= self._new[False] * self._seconds[True]
        return batch_number % (_WHILE_AHEAD if is_ahead else _WHILE_BEHIND) == 1
