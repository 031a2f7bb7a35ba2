"""What comes of running a pass on one function."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import TYPE_CHECKING, Protocol

if TYPE_CHECKING:
    from irfuzz import ir
    from irfuzz.interpret import Witness


class Kind(StrEnum):
    MISCOMPILE = "miscompile"
    INVALID_IR = "invalid-ir"
    CRASH = "crash"
    HANG = "hang"
    LEAK = "leak"
    DANGLING_USE = "dangling-use"
    USE_AFTER_ERASE = "use-after-erase"
    DEBUG_INFO = "debug-info"
    CONTRACT = "contract"
    NONDETERMINISM = "nondeterminism"
    CODEGEN = "codegen"


class Status(StrEnum):
    UNCHANGED = "unchanged"
    OK = "ok"
    INCONCLUSIVE = "inconclusive"
    UNSUPPORTED = "unsupported"
    FAILED = "failed"


@dataclass(frozen=True, slots=True)
class Frame:
    """One line of the pass's own code."""

    file: str
    line: int
    function: str
    text: str


@dataclass(slots=True)
class Failure:
    """One failed check, as plain data that can cross between processes.

    `source` and `target` are whole modules, cut down to what `function` needs; `target` is "" if the pass gave
    none. `site` names the cause whatever the input (an assertion, a line of the pass, a verifier rule), and is ""
    where only the reduced rewrite can tell. `stacks` maps an event, such as "erased", to where it happened.
    """

    kind: Kind
    summary: str
    function: str
    source: str
    target: str = ""
    detail: str = ""
    site: str = ""
    witness: Witness | None = None
    stacks: dict[str, list[Frame]] = field(default_factory=dict)


@dataclass(slots=True)
class Outcome:
    """`live` says that the source had a defined, non-poison run, and is None if it was not run.

    `rewrite` fingerprints what the pass did, for feedback; `tallies` names the counters that this case adds to.
    """

    status: Status
    detail: str = ""
    failures: tuple[Failure, ...] = ()
    live: bool | None = None
    rewrite: int | None = None
    tallies: tuple[str, ...] = ()


class Subject(Protocol):
    """A pass under test, of any kind, together with the checks that apply to it."""

    @property
    def name(self) -> str:
        """The `--pass` string."""

    @property
    def release(self) -> int:
        """The LLVM release whose IR it reads."""

    @property
    def default_strategies(self) -> tuple[str, ...]: ...

    @property
    def batch_size(self) -> int:
        """How many functions make one efficient call of `examine`."""

    def examine(self, functions: Sequence[ir.Function], *, thorough: bool = False) -> list[Outcome]:
        """Run the pass on each function and check the result, leaving the functions as they were.

        The functions may share a module or each have their own. A crash or hang is an outcome, and never the
        caller's end. `thorough` runs every check in full, and records where each object was created and erased.
        """
