"""Native code against the interpreter, on the inputs where the interpreter's run is defined.

What the interpreter did is laid out as the rows that native code should leave, with a mask of the bits that are
specified. One comparison then covers the result, the outside calls and memory. A difference counts only if it comes
again in a process of its own, under a second harness.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

import numpy as np

from irfuzz import ir
from irfuzz.check.faults import Fault
from irfuzz.check.oracles.native_inputs import Reference
from irfuzz.check.outcome import NO_EVIDENCE, Evidence, Kind, Need, Status
from irfuzz.check.splitting import Split, settle_in_parts
from irfuzz.interpret import TooLarge, Unsupported, Witness
from irfuzz.interpret.values.lanes import Array
from irfuzz.llvm.llc import Compiled, Refused, Trouble, suspect_of
from irfuzz.native.architectures import RISCV64
from irfuzz.native.backend import Backend
from irfuzz.native.build import Build, Ending
from irfuzz.native.emulator_faults import is_own_crash
from irfuzz.native.expectation import Expectation, describe
from irfuzz.native.harness import thunk_owners
from irfuzz.native.jit import Jit
from irfuzz.native.rows import ENDED, NotNative
from irfuzz.native.specimen import Specimen, joined
from irfuzz.process import Death, Limits

NO_RETURN = "native code does not return"
GIVEN_UP = "GlobalISel does not support it"
_PER_MODULE, _WORDS_PER_MODULE = 500, 1 << 24
_PATIENCE = 5  # code runs far faster than the interpreter, so it gets only a part of the time limit


class Shown(NamedTuple):
    """The row on which code went wrong."""

    expectation: Expectation
    row: int
    is_emulated: bool


@dataclass(slots=True)
class NativeResult:
    """`death` is set if the code crashed or looped, and `trouble` if the `backend` gave none.

    `batch` holds the functions on which it failed together, if it does on none alone.
    It `was_compiled` if the back end has seen it. `shortfall` says what a run that agrees left unchecked.
    """

    status: Status
    summary: str = ""
    detail: str = ""
    witness: Witness | None = None
    symptom: str = ""
    backend: Backend | None = None
    death: Death | None = None
    trouble: Trouble | None = None
    batch: Sequence[ir.Function] = ()
    was_compiled: bool = False
    evidence: Evidence = NO_EVIDENCE
    shortfall: str = ""
    live: bool | None = None
    shown: Shown | None = None
    needs: tuple[Need, ...] = ()

    def disagreement(self, side: str) -> Fault:
        assert self.backend
        detail = f"{self.backend.title} and irfuzz's interpreter disagree on {side}.\n{self.detail}"
        return Fault(Kind.CODEGEN, self.summary, "", detail, symptom=self.symptom, witness=self.witness)


@dataclass(eq=False)
class Job:
    """A function, ready for any back end that has the ABI of its specimen's. Its `result` is that of the last."""

    source: ir.Function
    specimen: Specimen
    reference: Reference
    expectations: list[Expectation]
    result: NativeResult = field(default_factory=lambda: NativeResult(Status.OK))

    def agreement(self) -> NativeResult:
        reference, judged = self.reference, sum(len(each.lanes) for each in self.expectations)
        result = NativeResult(Status.OK, evidence=reference.evidence(judged), live=reference.is_live)
        if gaps := reference.gaps():
            result.shortfall = f"never ran on a judged input: {gaps}"
        elif result.live and self.source.return_type is not ir.VOID and not self._knows_result:
            result.shortfall = "its result is unspecified on every input"
        return result

    @property
    def _knows_result(self) -> bool:
        return any(each.knows_result for each in self.expectations)


def prepare(
    function: ir.Function,
    backend: Backend,
    number: int,
    *,
    hints: Sequence[Witness] = (),
    thorough: bool = False,
    takes_layout: bool = True,
    native: ir.Function | None = None,
) -> Job | NativeResult:
    """`backend` is the one `for_function`. `native` is what to compile, if it is not the function itself."""
    try:
        if backend.obstacle:
            raise NotNative(backend.obstacle)
        specimen = Specimen(function, backend, takes_layout=takes_layout, is_compiled=native in (None, function))
        reference = Reference(specimen.function, backend, hints, thorough)
        if not reference.runs:
            return NativeResult(Status.INCONCLUSIVE, reference.doubts or "no input has a defined run")
        port, stubs = specimen.port, specimen.stubs
        if native is not None and native is not function:
            if native.signature.text != function.signature.text:
                raise NotNative("its type is not the source's")
            assembly = [line for line in native.module.directives if line not in function.module.directives]
            specimen = Specimen(native, backend, assembly, takes_layout)
            stubs = stubs | specimen.stubs
        expectations = [Expectation(run, lanes, port, stubs, reference.vscale) for run, lanes in reference.runs]
        job = Job(function, specimen, reference, expectations)
        job.result = job.agreement()
        specimen.seal(f"case{number}.", reference.addresses)
    except TooLarge:
        return NativeResult(Status.UNSUPPORTED, "it needs too much memory")
    except (Unsupported, NotNative) as reason:
        return NativeResult(Status.UNSUPPORTED, str(reason))
    return job


def compare_native(
    cases: Sequence[tuple[ir.Function, Sequence[ir.Function]]], limits: Limits, levels: Sequence[int] = (0,)
) -> list[list[NativeResult]]:
    """Hold each case's native functions against the interpreter's run of its first, as its own module lays it out."""
    prepared: list[list[Job | NativeResult]] = []
    jobs: list[Job] = []
    for function, natives in cases:
        backend = replace(Jit().for_function(function), triple=Jit.triple)
        prepared.append([])
        for native in natives:
            prepared[-1].append(job := prepare(function, backend, len(jobs), takes_layout=False, native=native))
            jobs += [job] if isinstance(job, Job) else []
    for level in levels:
        agreeing = [job for job in jobs if job.result.status is Status.OK]
        run_jobs([(job, replace(job.specimen.backend, level=level)) for job in agreeing], limits)
    return [[job.result if isinstance(job, Job) else job for job in case] for case in prepared]


def run_jobs(jobs: Sequence[tuple[Job, Backend]], limits: Limits, confirms: bool = True) -> None:
    """Compile and run each with its back end. The result of one that agrees stays as it is."""
    groups: dict[tuple[Backend, tuple[ir.Type, ...]], list[Job]] = {}
    for job, backend in jobs:
        groups.setdefault((backend, tuple(job.specimen.module.struct_types.values())), []).append(job)
    for (backend, _), alike in groups.items():
        words = np.cumsum([sum(each.initial.size for each in job.expectations) for job in alike])
        modules = words // _WORDS_PER_MODULE + np.arange(len(alike)) // _PER_MODULE
        for number in np.unique(modules):
            part = [job for job, module in zip(alike, modules, strict=True) if module == number]
            _Round(backend, limits, second=False).settle(part, confirms)


@dataclass
class _Round:
    """One go at some jobs, with the first or the `second` harness."""

    backend: Backend
    limits: Limits
    second: bool
    like_the_code: bool = False  # whether the harness too is compiled with the flags under test
    results: dict[Job, NativeResult] = field(default_factory=dict)
    _failed_parts: list[tuple[Sequence[Job], Trouble]] = field(default_factory=list)
    _unharnessed: set[Job] = field(default_factory=set)
    _repaired: set[Job] = field(default_factory=set)

    def settle(self, jobs: list[Job], confirms: bool) -> None:
        settle_in_parts(jobs, self._attempt)
        # Any mismatch of stacks ends in a crash, so a reduction could slide into one that only this harness has.
        doubted = [
            job
            for job, result in self.results.items()
            if result.shown and (confirms or result.symptom == NO_RETURN or self.backend.architecture is RISCV64)
        ]
        again = _Round(self.backend, self.limits, second=True)
        settle_in_parts([job for job in jobs if job in doubted or job in self._unharnessed], again._attempt)
        for job in doubted:
            if job not in again.results and job in again._repaired:
                del self.results[job]
            elif job not in again.results:
                summary = "it went wrong under one harness, or beside other functions, and not under another alone"
                self.results[job] = NativeResult(Status.INCONCLUSIVE, summary)
            else:
                self.results[job] = again.results[job]
        for job in self._unharnessed:
            del self.results[job]
            if result := again.results.get(job):  # one harness alone proves nothing
                unsure = NativeResult(Status.INCONCLUSIVE, "it went wrong under the only harness that compiles")
                self.results[job] = unsure if result.witness else result
        if self.backend.uses_global_isel:
            self._excuse_other_abis()
        self._blame_batch()
        for job, result in self.results.items():
            job.result = replace(result, backend=self.backend)
        for job in jobs:
            job.result.was_compiled = True

    def _excuse_other_abis(self) -> None:
        """GlobalISel may pass a type that no ABI speaks of otherwise than SelectionDAG does, and yet consistently."""
        exotic = [
            job
            for job, result in self.results.items()
            if result.witness
            and (job.specimen.port.is_exotic or any(each.port.is_exotic for each in job.specimen.stubs.values()))
        ]
        alike = _Round(self.backend, self.limits, second=True, like_the_code=True)
        settle_in_parts(exotic, alike._attempt)
        for job in exotic:
            if job not in alike.results:
                summary = "it went wrong only with callers and callees from SelectionDAG, on types that have no ABI"
                self.results[job] = NativeResult(Status.INCONCLUSIVE, summary)

    def _blame_batch(self) -> None:
        for part, trouble in self._failed_parts[::-1]:
            is_crash = not isinstance(trouble, Refused) and getattr(trouble, "cause", "crash") == "crash"
            if is_crash and not any(job in self.results and self.results[job].trouble for job in part):
                batch = list(dict.fromkeys(job.source for job in part))
                self.results[part[0]] = NativeResult(Status.FAILED, trouble=trouble, batch=batch)

    def _attempt(self, jobs: Sequence[Job]) -> Split[Job] | None:
        specimens = [job.specimen for job in jobs]
        text = joined(specimens, self.backend.release)
        limits = self.limits.for_text(len(text))
        # A batch that runs out of time is only split, so it need not wait as long as a verdict must.
        if code := self.backend.repaired(text, limits) if self.second else None:
            self._repaired.update(jobs)
        code = code or self.backend.compile(
            text, limits if len(jobs) == 1 else replace(limits, seconds=limits.seconds / 3)
        )
        if not isinstance(code, Compiled):
            if len(jobs) == 1:
                self.results[jobs[0]] = without_code(code)
                return None
            self._failed_parts.append((jobs, code))
            name = suspect_of(code) or ""
            return Split(next((job for job in jobs if name.startswith(job.specimen.prefix)), None))
        build = Build(self.backend, specimens, code.code)
        harness = build.harness(self.second, self.limits, self.like_the_code)
        try:
            if not isinstance(harness, Compiled):
                if len(jobs) > 1:
                    owner = thunk_owners(specimens).get(suspect_of(harness) or "")
                    return Split(jobs[specimens.index(owner)] if owner else None)
                self._unharnessed.update(jobs)
                raise NotNative(f"its harness cannot be compiled: {without_code(harness).summary}")
            patience = replace(self.limits, seconds=self.limits.seconds / (1 if self.second else _PATIENCE))
            endings = build.run(harness.code, [job.expectations for job in jobs], patience, apart=self.second)
        except NotNative as reason:
            if len(jobs) > 1:
                return Split()
            endings = [Ending([], excuse=str(reason))]
        given_up = {name.partition(".")[0] + "." for name in code.fallbacks}
        for job, ending in zip(jobs, endings, strict=True):
            if job.specimen.prefix in given_up:
                self.results[job] = NativeResult(Status.UNSUPPORTED, GIVEN_UP)
            elif self.second and ending.death and is_own_crash(ending.death):
                self.results[job] = NativeResult(Status.UNSUPPORTED, "the emulator itself crashes on its code")
            elif result := _difference(job, ending):
                self.results[job] = result
        return None


def without_code(trouble: Trouble) -> NativeResult:
    if isinstance(trouble, Refused):
        return NativeResult(Status.UNSUPPORTED, f"the back end does not support it: {trouble.reason}", trouble=trouble)
    return NativeResult(Status.FAILED, "the back end failed", trouble=trouble)


def _difference(job: Job, ending: Ending) -> NativeResult | None:
    """One that needs no signalling NaN, if there is any."""
    if ending.excuse:
        return NativeResult(Status.UNSUPPORTED, ending.excuse)
    corner = None
    for expectation, rows in zip(job.expectations, ending.rows, strict=True):
        if not len(wrong := expectation.wrong_rows(rows)):
            continue
        if rows[wrong[0], ENDED] != 1:
            return _without_end(Shown(expectation, int(wrong[0]), ending.is_emulated), ending.death)
        wrong = wrong[rows[wrong, ENDED] == 1]
        ordinary = wrong[~expectation.has_signalling_nan[wrong]]
        row = _plainest(expectation, ordinary if len(ordinary) else wrong)
        (symptom, sentence), witness = expectation.explain(rows, row), expectation.witness(row)
        detail = f"{describe(witness)}\n{sentence[0].upper()}{sentence[1:]}."
        result = NativeResult(Status.FAILED, f"{symptom}: {sentence}", detail, witness, symptom)
        result.shown = Shown(expectation, row, ending.is_emulated)
        if len(ordinary):
            return result
        corner = corner or replace(result, needs=(Need.NAN_BITS,))
    return corner


def _without_end(shown: Shown, death: Death | None) -> NativeResult:
    witness, how = shown.expectation.witness(shown.row), death.summary if death else "it was cut short"
    detail = f"{describe(witness)}\nThe interpreter's run ends."
    return NativeResult(Status.FAILED, f"{NO_RETURN}: {how}", detail, witness, NO_RETURN, death=death, shown=shown)


def _plainest(expectation: Expectation, rows: Array) -> int:
    """Of the first few, the one whose arguments are the shortest to write."""
    return min(rows[:8].tolist(), key=lambda row: len(describe(expectation.witness(row))))  # type: ignore[no-any-return]
