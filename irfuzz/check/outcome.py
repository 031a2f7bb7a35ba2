"""What comes of running a pass on one function."""

from __future__ import annotations

from dataclasses import dataclass, field
from enum import StrEnum
from typing import TYPE_CHECKING

if TYPE_CHECKING:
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
    where only the reduced rewrite can tell; then `symptom`, mostly a `Symptom`, says what goes wrong. `stacks` maps an
    event, such as "erased", to where it happened. `summary` and `detail` are for people alone.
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
    symptom: str = ""
    target_is_machine_ir: bool = False

    @property
    def elaboration(self) -> str:
        """The detail, for showing under the summary: without a line that only repeats it."""
        return "\n".join(line for line in self.detail.splitlines() if line != self.summary).strip("\n")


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

    def add(self, *failures: Failure) -> Outcome:
        if failures and not self.failures:
            self.status, self.detail = Status.FAILED, failures[0].summary
        self.failures += failures
        return self


def failed(*failures: Failure) -> Outcome:
    return Outcome(Status.FAILED).add(*failures)
