"""What outside functions give on an input, where its seed is not left to decide.

A table has a column for each lane and a row for each turn: how many effects came before the call, or for a function
that has none, a digest of what it read. The table under a function's name holds its results; for a pointer, 0 is
null, and another number the room in a new block. One under `output_key` says which bytes of the `supply` it copies to
the memory behind an argument.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence

import numpy as np

from irfuzz.interpret.inputs.objects import InputObject
from irfuzz.interpret.values.lanes import U64, Array

TURNS = 32  # later calls begin the table again
UNSET = 0xA5C3_96E1_7B2D_4F08  # any number would do that no function is likely to expect
COUNTING = 1 << 51  # in a seed: a function with no effect counts its calls, in a byte behind its first argument
TAME = 1 << 52  # in a seed: outside functions write only what they promise to, or what a table says


Replies = dict[str, Array]


def output_key(name: str, index: int) -> str:
    return f"{name}, argument {index + 1}"


def supply(objects: Sequence[InputObject]) -> InputObject | None:
    return next((each for each in reversed(objects) if each.name.startswith("obj")), None)


def output(offset: int, start: Array, size: int) -> Array:
    """The entry by which `size` bytes of the supply, from `start` on, go to that offset behind an argument."""
    return U64(offset << 32 | size) | start << 16


def output_parts(entry: Array) -> tuple[Array, Array, Array]:
    return entry >> 32, entry >> 16 & 0xFFFF, (entry & 0xFFFF) * (entry != UNSET)


def blank_table(lanes: int) -> Array:
    return np.full((TURNS, lanes), UNSET, U64)


def entries(table: Array, turns: Array) -> Array:
    return table[turns, np.arange(table.shape[1])]


def show(replies: Replies, lane: int) -> dict[str, str]:
    texts = {
        key: " ".join("?" if entry == UNSET else str(entry) for entry in table[:, lane].tolist()).rstrip("? ")
        for key, table in replies.items()
    }
    return {key: text for key, text in texts.items() if text}


def read(shown: Sequence[Mapping[str, str]]) -> Replies:
    """Raises ValueError."""
    replies = {key: blank_table(len(shown)) for texts in shown for key in texts}
    for lane, texts in enumerate(shown):
        for key, text in texts.items():
            column = [UNSET if word == "?" else int(word) % (1 << 64) for word in text.split()[:TURNS]]
            replies[key][: len(column), lane] = column
    return replies
