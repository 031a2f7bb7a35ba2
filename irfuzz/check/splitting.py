"""Splitting a batch that fails as a whole, until the failure has one function."""

from collections.abc import Callable, Sequence
from typing import Generic, NamedTuple, TypeVar

from irfuzz import ir
from irfuzz.check.outcome import Outcome
from irfuzz.check.subject import Subject
from irfuzz.errors import InputError

Item = TypeVar("Item")


class Split(NamedTuple, Generic[Item]):
    """A part must be split: around the `suspect`, or else in half."""

    suspect: Item | None = None


def settle_in_parts(part: Sequence[Item], settle: Callable[[Sequence[Item]], Split[Item] | None]) -> None:
    """Hand `settle` smaller and smaller parts, in order. It must settle any part of one function."""
    pending = [part] if part else []
    while pending:
        if (split := settle(part := pending.pop())) is not None:
            start = len(part) // 2 if split.suspect is None else part.index(split.suspect)
            stop = start + (split.suspect is not None)
            pending += filter(None, (part[stop:], part[start:stop], part[:start]))


def examine_each(
    subject: Subject, functions: Sequence[ir.Function], thorough: bool = False
) -> list[tuple[ir.Function, Outcome | Exception]]:
    """An exception here is irfuzz's and not the pass's, and must cost only the function that raised it."""
    results: list[tuple[ir.Function, Outcome | Exception]] = []

    def settle(part: Sequence[ir.Function]) -> Split[ir.Function] | None:
        try:
            results.extend(zip(part, subject.examine(part, thorough=thorough), strict=True))
        except InputError:
            raise
        except Exception as error:
            if len(part) > 1:
                return Split()
            results.append((part[0], error))
        return None

    for start in range(0, len(functions), subject.batch_size):
        settle_in_parts(functions[start : start + subject.batch_size], settle)
    return results
