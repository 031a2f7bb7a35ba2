"""What comes of running a pass on one function."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from enum import StrEnum
from typing import TYPE_CHECKING, NamedTuple

from irfuzz.errors import nearest

if TYPE_CHECKING:
    from irfuzz.interpret import Witness

_IDLE_LINE = re.compile(r"\s*(#|//|$|\.(cfi|file|text|globl|p2align|type|size|section|ident|attribute|Lfunc_end))")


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
    MISSED_OPTIMIZATION = "missed-optimization"


class Status(StrEnum):
    UNCHANGED = "unchanged"
    OK = "ok"
    PARTIAL = "partial"
    INCONCLUSIVE = "inconclusive"
    UNSUPPORTED = "unsupported"
    FAILED = "failed"
    STANDING = "standing"  # it fails, and so does the baseline

    @property
    def found_no_difference(self) -> bool:
        return self is Status.OK or self is Status.PARTIAL


class Need(StrEnum):
    """What a failure cannot be shown without."""

    UNDEF_ARGUMENT = "undef-argument"
    UNDEF = "undef"
    NSZ = "nsz"
    NAN_BITS = "nan-bits"
    PROVENANCE = "provenance"
    POISON_BYTES = "poison-bytes"
    DEBUG_INFO = "debug-info"

    @staticmethod
    def named(name: object) -> Need:
        if name not in list(Need):
            raise ValueError(f"{name!r} is not a need.{nearest(str(name), Need)} The needs are: {', '.join(Need)}.")
        return Need(str(name))


class Severity(StrEnum):
    """The worst first. A failure is CORNER if it has a need, and else POISON if no program would see a difference."""

    WRONG_CODE = "wrong-code"
    POISON = "poison"
    CORNER = "corner"
    SLOWER = "slower"  # a lost optimization

    @property
    def place(self) -> int:
        return list(Severity).index(self)


class Evidence(NamedTuple):
    """How much was checked. Blocks are those of source and target, and have run if they did on a judged input."""

    proved: bool = False
    blocks: int = 0
    blocks_run: int = 0
    inputs: int = 0
    inputs_judged: int = 0


NO_EVIDENCE = Evidence()


@dataclass(frozen=True, slots=True)
class Frame:
    """One line of the pass's own code."""

    file: str
    line: int
    function: str
    text: str


@dataclass(slots=True)
class Culprit:
    """The guilty code. `site` names it whatever the input, and `frames` show it to people.

    `before` and `after` are the module on either side of its step. A step of a Python pass may be part of a
    rewrite, or several.
    """

    site: str
    frames: list[Frame]
    before: str
    after: str
    is_one_rewrite: bool = False


@dataclass(slots=True)
class MachineCode:
    """What a back end made of a failure's source, by `command`. `files` hold a program that shows it to be wrong.

    `guilty_pass` is the first after which it is wrong, or "" if it is so without any that can be skipped.
    """

    command: list[str]
    assembly: str
    guilty_pass: str
    files: dict[str, str]

    @property
    def instructions(self) -> str:
        """The assembly without the directives and comments that say nothing of what it does."""
        return "\n".join(line.expandtabs() for line in self.assembly.splitlines() if not _IDLE_LINE.match(line))


@dataclass(slots=True)
class Failure:
    """One failed check, as plain data that can cross between processes.

    `source` and `target` are whole modules, cut down to what `function` needs; `target` is "" if the pass gave
    none. `site` names the cause whatever the input (an assertion, a line of the pass, a verifier rule), and is ""
    where only the reduced rewrite can tell; then `symptom`, mostly a `Symptom`, says what goes wrong. `stacks` maps an
    event, such as "erased", to where it happened. `summary` and `detail` are for people alone.
    A failure that `is_of_batch` did not come again on `function` alone, and its `source` holds all that ran with it.
    `needs` and `severity` are settled only once it is `ranked`, and `culprit` once a subject has `blamed` it.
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
    needs: tuple[Need, ...] = ()
    is_of_batch: bool = False
    severity: Severity = Severity.WRONG_CODE
    culprit: Culprit | None = None
    machine_code: MachineCode | None = None

    @property
    def is_of_a_pair(self) -> bool:
        """Whether the interpreter found it by comparing its source and target."""
        is_compared = self.kind in (Kind.MISCOMPILE, Kind.LEAK) and self.witness is not None
        return is_compared and not self.target_is_machine_ir

    @property
    def places(self) -> dict[str, list[Frame]]:
        """Its `stacks`, and its culprit's code."""
        return self.stacks | ({"changed": self.culprit.frames} if self.culprit and self.culprit.frames else {})

    @property
    def elaboration(self) -> str:
        """The detail, for showing under the summary: without a line that only repeats it."""
        return "\n".join(line for line in self.detail.splitlines() if line != self.summary).strip("\n")


@dataclass(slots=True)
class Trail:
    """The way that a Python pass took through its own code, and what it did to the instructions at some indices.

    `turns` are pairs of branches in a row, as a `Tracer` numbers them, and `leading` are the branches that led to a
    change. `edited` includes the new operands of those instructions.
    """

    lines: set[tuple[str, int]] = field(default_factory=set)
    turns: set[tuple[int, int]] = field(default_factory=set)
    leading: set[int] = field(default_factory=set)
    erased: list[int] = field(default_factory=list)
    moved: list[int] = field(default_factory=list)
    edited: list[int] = field(default_factory=list)


@dataclass(slots=True)
class Outcome:
    """`live` says that the source had a defined, non-poison run, and is None if it was not run.

    `rewrite` fingerprints what the pass did; `tallies` names the counters that this case adds to.
    `refinement` keeps the verdict on the pair, for people, when another check has failed.
    With a baseline, `is_affected` says whether the two builds differ on it, and `standing` has the failures of both.
    """

    status: Status
    detail: str = ""
    failures: tuple[Failure, ...] = ()
    live: bool | None = None
    rewrite: int | None = None
    tallies: tuple[str, ...] = ()
    evidence: Evidence = NO_EVIDENCE
    solver_work: float = 0
    steps: int = 0  # instructions, in the longest run
    set_aside: bool = False  # whether it is partial for a difference, and not only for code that never ran
    refinement: str = ""
    trail: Trail | None = None
    is_affected: bool | None = None
    standing: tuple[Failure, ...] = ()

    def add(self, *failures: Failure) -> Outcome:
        if failures and not self.failures:
            if self.rewrite is not None:
                self.refinement = f"{self.status}: {self.detail}"
            self.status, self.detail = Status.FAILED, failures[0].summary
        self.failures += failures
        return self


def failed(*failures: Failure) -> Outcome:
    return Outcome(Status.FAILED).add(*failures)
