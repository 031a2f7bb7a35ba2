"""The memory that irfuzz shares with running code: which rows to run with which function, and how far it got.

It is all words. After the header come the runs, the spans of pages to map, each run's regions, and the rows. A region
is an address, a place in the row, and a size: it is filled from the row before a call, and saved to the row after it.
"""

from __future__ import annotations

import mmap
from collections.abc import Sequence
from tempfile import NamedTemporaryFile
from typing import NamedTuple, Self

import numpy as np

from irfuzz.interpret.values.lanes import U64, Array
from irfuzz.native.rows import WORD

# The header: the run under way; the one to stop at; why the code gave up, if it did; and where the spans start and end.
CURRENT, STOP, EXCUSE, SPANS, SPANS_END, RUNS = range(6)
# A run: its function's number; where its rows start and end, and their size; where its regions start and end; padding.
RUN_WORDS = 8
NO_MEMORY, FIRST_ROUTINE = 1, 2  # the excuses; each routine that is missing has its own
_PAGE = 4096

Region = tuple[int, int, int]


class Rows(NamedTuple):
    function: int
    initial: Array
    regions: Sequence[Region]


def lay_out(runs: Sequence[Rows]) -> tuple[list[int], list[int]]:
    """The words that come before the rows, and the word at which each run's rows start."""
    spans = _spans({(address, size) for run in runs for address, _, size in run.regions})
    start = RUNS + RUN_WORDS * len(runs)
    words, tail = [0, len(runs), 0, start * WORD, (start + len(spans)) * WORD], spans
    place, starts = start + len(spans) + sum(3 * len(run.regions) for run in runs), []
    for run in runs:
        regions = (start + len(tail)) * WORD
        tail += [number for region in run.regions for number in region]
        starts.append(place)
        place += run.initial.size
        words += [run.function, starts[-1] * WORD, place * WORD, run.initial.shape[1] * WORD]
        words += [regions, (start + len(tail)) * WORD, 0, 0]
    return words + tail, starts


def _spans(ranges: set[tuple[int, int]]) -> list[int]:
    """The address and size of each stretch of pages."""
    spans: list[int] = []
    for page in sorted({page for start, size in ranges for page in range(start & -_PAGE, start + size, _PAGE)}):
        if spans and spans[-2] + spans[-1] == page:
            spans[-1] += _PAGE
        else:
            spans += [page, _PAGE]
    return spans


class Plan:
    """It lives in the file at `path`, so after a crash `rows` still show which input ran last."""

    def __init__(self, runs: Sequence[Rows]) -> None:
        head, starts = lay_out(runs)
        self._file = NamedTemporaryFile(prefix="irfuzz-")  # noqa: SIM115
        self.path = self._file.name
        for part in (np.array(head, U64), *(run.initial for run in runs)):
            self._file.write(part.data)
        self._file.flush()
        self.words = np.frombuffer(mmap.mmap(self._file.fileno(), 0), U64)
        self.rows = [
            self.words[start : start + run.initial.size].reshape(run.initial.shape)
            for start, run in zip(starts, runs, strict=True)
        ]

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._file.close()
