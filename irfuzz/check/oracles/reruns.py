"""Running a pass again before blaming it: for where a fault came from, and for whether its output is steady."""

from collections.abc import Callable, Iterable
from typing import TypeVar

from irfuzz.check.cases import difference
from irfuzz.check.faults import Fault
from irfuzz.check.outcome import Kind

Product = TypeVar("Product")

_LIFETIME = (Kind.LEAK, Kind.DANGLING_USE, Kind.USE_AFTER_ERASE)
_RERUNS_BEFORE_BLAMING_DEBUG_INFO = 8


def with_origins(run: Callable[[bool], tuple[Product, Fault | None]]) -> tuple[Product, Fault | None]:
    """Recording where each object came from is slow, so `run` is asked to only after a lifetime fault."""
    product, fault = run(False)
    if fault and fault.kind in _LIFETIME and (traced := run(True)[1]) and traced.kind is fault.kind:
        return product, traced
    return product, fault


def first_departure(
    expected: str, outputs: Iterable[str | Fault], when: str = "between two runs in one process"
) -> Fault | None:
    """The first of some further runs that fails, or that gives other code."""
    for again in outputs:
        if isinstance(again, Fault):
            return again
        if again != expected:
            detail = (
                f"A common cause is iterating over a set.\n\n{difference(expected, again, 'one run', 'another run')}"
            )
            return Fault(Kind.NONDETERMINISM, f"the output differs {when}", "the output differs between runs", detail)
    return None


def unsteady_anyway(expected: str, run: Callable[[], str | Fault]) -> Fault | None:
    """Code that changes from run to run is no evidence against a pass's handling of debug info."""
    return first_departure(expected, (run() for _ in range(_RERUNS_BEFORE_BLAMING_DEBUG_INFO)))
