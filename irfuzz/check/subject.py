"""The contract in the middle: a pass under test, of any kind, with the checks that apply to it."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any, NamedTuple, Self
from zlib import crc32

from irfuzz import ir
from irfuzz.check.options import SubjectOptions
from irfuzz.check.outcome import Failure, Kind, Outcome
from irfuzz.ir.disposal import discard_modules_of, seldom_collecting
from irfuzz.llvm import library
from irfuzz.process import Limits, Output

if TYPE_CHECKING:
    from irfuzz.check.baseline import Baseline
    from irfuzz.interpret import Witness
    from irfuzz.llvm.tools import Program

_HURRY = 20


@dataclass(slots=True)
class Case:
    """What a pass made of `source`. Checks add to `outcome`; the source's `text` decides which run, and "" gets none.

    If the pass gave other IR, it `is_changed`, and `target` is what bears the source's name there.
    """

    source: ir.Function
    outcome: Outcome
    text: str = ""
    is_changed: bool = False
    target: ir.GlobalValue | None = None
    is_as_baseline: bool = False  # if `run` already knows that, and has not read the output
    last_run: tuple[str, Output] | None = None  # a tool's input and output, which need not be made again


class Check(NamedTuple):
    """One function in `one_in` calls for it, or all do. It gets those, or the first `shared_by` of the batch.

    With no `apply`, it is part of `Subject.run`, since it needs the pass's own process or its machine code.
    """

    kind: Kind | None
    apply: Callable[[Any, list[Case], bool], None] | None
    one_in: int | None = None
    shared_by: int = 0


@dataclass(frozen=True, kw_only=True)
class Subject(ABC):
    """`name` is the `--pass` string, `release` the LLVM whose IR it reads, and `batch_size` an efficient batch."""

    name: str
    checks: tuple[Check, ...] = ()
    options: SubjectOptions = field(default_factory=SubjectOptions)
    release: int = ir.LATEST_RELEASE
    default_strategies: tuple[str, ...] = ("mixed",)
    batch_size: int = 100
    focus: Kind | None = None
    hints: tuple[Witness, ...] = ()
    solver_work: float | None = None  # for every case, in place of what `refines` would allow
    proved: Counter[object] = field(default_factory=Counter, compare=False)  # rewrites, and their kinds
    baseline: Baseline | None = None

    @property
    def input_release(self) -> int:
        """The LLVM to generate for, so that the baseline can read it too."""
        return min(self.release, self.baseline.subject.release) if self.baseline else self.release

    @property
    def alone(self) -> Self:
        """Without its baseline."""
        return replace(self, baseline=None)

    @property
    def versions(self) -> dict[str, str]:
        return library.versions()

    @property
    def python_function(self) -> Callable[..., object] | None:
        """The user's own code, if it is in Python, for measuring its coverage."""
        return None

    @property
    def program(self) -> Program | None:
        """The pass as a native program, if it is one whose machine code can be traced."""
        return None

    def exercise(self, function: ir.Function) -> None:
        """Run the `python_function` here and now, with no check. It may change the function, and may raise."""
        raise TypeError(f"{self.name} is not written in Python")

    def command_for(self, module: ir.Module) -> list[str]:
        """A command that does the same to that module on standard input, if there is one."""
        return []

    def part(self, name: str) -> Subject | None:
        """What `narrow` may have called `name`. None if it would run anything that the user did not ask for."""
        return None

    def narrow(self, function: ir.Function) -> Iterator[tuple[Subject, ir.Function]]:
        """Parts of the pass that may be to blame for a failure, the likeliest first, each with the IR that it gets."""
        return iter(())

    def blamed(self, failures: Sequence[Failure]) -> list[Failure]:
        """Each with its culprit, where the pass can be taken step by step. Only for a Python pass is that cheap."""
        return [*failures]

    @abstractmethod
    def run(self, functions: Sequence[ir.Function], thorough: bool) -> list[Case]:
        """Run the pass on each function, leaving them as they were. A crash or hang is an outcome, and no more."""

    def judge(self, cases: list[Case], thorough: bool) -> None:
        for check in self.checks:
            if check.apply:
                eligible = [case for case in cases if case.text]
                chosen = [case for case in eligible if self.samples(check, case.text, thorough)]
                if chosen and check.shared_by and not (thorough or self.focus):
                    chosen = eligible[: check.shared_by]
                if chosen:
                    check.apply(self, chosen, thorough)

    @seldom_collecting()
    def examine(self, functions: Sequence[ir.Function], *, thorough: bool = False) -> list[Outcome]:
        """Run the pass and judge what it gave. The functions may share a module or each have their own.

        `thorough` runs every check in full, and records where each object was created and erased.
        """
        cases = self.run(functions, thorough)
        if self.baseline:
            self.baseline.judge(self, cases, thorough)
        else:
            self.judge(cases, thorough)
        discard_modules_of(case.target for case in cases if case.target)
        return [case.outcome for case in cases]

    def focused(self, kind: Kind, hints: Sequence[Witness] = ()) -> Self:
        """The same subject for reducing a failure: of the sampled checks it runs the one for `kind`, always.

        It tries `hints` as inputs, and waits less long for a hang, so confirm its last word with this subject.
        """
        return replace(self, focus=kind, hints=tuple(hints))

    def limits(self, thorough: bool, texts: Sequence[str] = ()) -> Limits:
        """For one function, with room for the longest of `texts`."""
        hurry = _HURRY if self.focus is Kind.HANG and not thorough else 1
        limits = Limits(self.options.time_limit / hurry, self.options.memory_limit << 20)
        return limits.for_text(max(map(len, texts), default=0))

    def samples(self, check: Check, text: str, thorough: bool) -> bool:
        """Whether a function calls for a check. Its text alone decides, so that runs repeat."""
        if thorough or check.one_in is None:
            return True
        if self.focus is not None:
            return self.focus is check.kind
        return crc32(f"{check.kind}{text}".encode(errors="replace")) % check.one_in == 0

    def inner_checks(self, text: str, thorough: bool) -> set[Kind | None]:
        """The checks that `run` must do on a function."""
        return {check.kind for check in self.checks if not check.apply and self.samples(check, text, thorough)}
