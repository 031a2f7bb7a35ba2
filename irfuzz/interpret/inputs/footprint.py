"""How much room a function's values take on one lane, in 64-bit words. Lanes times that is what a run holds."""

from __future__ import annotations

from collections.abc import Iterable

from irfuzz import ir
from irfuzz.interpret.values.lanes import MAX_VALUE_WORDS, TooLarge, Unsupported
from irfuzz.ir.types import word_count

MAX_ARGUMENT_WORDS = 1 << 14
MAX_HELD_WORDS = 1 << 24
_TEMPORARIES = 4  # about how many more copies of a value one instruction needs


def footprint(types: Iterable[ir.Type]) -> int:
    """Scalars are left out, as the text bounds their number; so is a value that is unsupported where it is reached."""
    sizes = [words for words in map(word_count, types) if 1 < words <= MAX_VALUE_WORDS]
    return sum(sizes) + _TEMPORARIES * max(sizes) if sizes else 0


class Footprints(dict[ir.Function, int]):
    def __missing__(self, function: ir.Function) -> int:
        found = self[function] = footprint([value.type for value in (*function.args, *function.instructions())])
        return found


def check_arguments(function: ir.Function) -> None:
    if sum(map(word_count, function.signature.params)) > MAX_ARGUMENT_WORDS:
        raise Unsupported(f"arguments past the limit of {MAX_ARGUMENT_WORDS} words of 64 bits")


def check_held(words: int, lanes: int) -> None:
    if words * lanes > MAX_HELD_WORDS:
        kind = TooLarge if lanes > 1 else Unsupported
        raise kind(f"values past the limit of {MAX_HELD_WORDS >> 17} MiB in one run")
