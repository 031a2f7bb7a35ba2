"""Native code against the interpreter, on the inputs where the interpreter's run is defined.

What the interpreter did is laid out as the rows that native code should leave, with a mask of the bits that are
specified. One comparison then covers the result, the outside calls and memory.
"""

from __future__ import annotations

import mmap
import signal
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import count

import numpy as np

from irfuzz import ir
from irfuzz.check.faults import Fault
from irfuzz.check.outcome import Kind, Status
from irfuzz.interpret import Unsupported, Witness
from irfuzz.interpret.values.lanes import Array, TooLarge
from irfuzz.llvm import library
from irfuzz.llvm.crashes import print_native_stack_on_crash
from irfuzz.native import jit
from irfuzz.native.expectation import Expectation, Reference, describe
from irfuzz.native.harness import join
from irfuzz.native.rows import NotNative
from irfuzz.process import Death, Limits, isolated, isolated_map, restart_clock

_PER_MODULE = 50
_COMPILED, _RAN = "irfuzz: compiled\n", "irfuzz: ran\n"
_NO_RETURN, _NO_CODE = "native code does not return", "the back end failed"
_MISSING_ROUTINE = ("Symbol not found", "could not be resolved")


@dataclass(slots=True)
class NativeResult:
    """`death` is set if the code crashed or looped, or with `in_compiler` if the back end did.

    `batch` holds the functions on which it did so together, if none makes it alone.
    """

    status: Status
    summary: str = ""
    detail: str = ""
    witness: Witness | None = None
    death: Death | None = None
    in_compiler: bool = False
    level: int = 0
    symptom: str = ""
    batch: Sequence[ir.Function] = ()

    def disagreement(self, side: str) -> Fault:
        heading = f"LLVM's x86-64 back end at -O{self.level} and irfuzz's interpreter disagree on {side}."
        detail = f"{heading}\n{self.detail}"
        return Fault(Kind.CODEGEN, self.summary, "", detail, symptom=self.symptom, witness=self.witness)


@dataclass(eq=False)
class _Job:
    """`rows` is shared with the child, so that after a crash it still shows which input ran last."""

    expectation: Expectation
    result: NativeResult = field(default_factory=lambda: NativeResult(Status.OK))
    rows: Array = None


def compare_native(
    cases: Sequence[tuple[ir.Function, Sequence[ir.Function]]], limits: Limits, levels: Sequence[int] = (0,)
) -> list[list[NativeResult]]:
    """Hold each case's native functions against the interpreter's run of its first, at each level of the back end."""
    numbers = count()
    prepared = [list(_prepare(reference, natives, numbers)) for reference, natives in cases]
    jobs = [job for case in prepared for job in case if isinstance(job, _Job)]
    for level in levels:
        by_types: dict[tuple[ir.Type, ...], list[_Job]] = {}
        for job in jobs:
            if job.result.status is Status.OK:
                by_types.setdefault(tuple(job.expectation.harness.module.struct_types.values()), []).append(job)
        for alike in by_types.values():
            for start in range(0, len(alike), _PER_MODULE):
                _settle(alike[start : start + _PER_MODULE], level, limits)
    return [[job.result if isinstance(job, _Job) else job for job in case] for case in prepared]


def _prepare(
    function: ir.Function, natives: Sequence[ir.Function], numbers: Iterator[int]
) -> Iterator[_Job | NativeResult]:
    try:
        if not jit.IS_AVAILABLE:
            raise NotNative("native runs need Linux on x86-64")
        reference = Reference(function)
    except TooLarge:
        yield from (NativeResult(Status.UNSUPPORTED, "it needs too much memory") for _ in natives)
        return
    except (Unsupported, NotNative) as reason:
        yield from (NativeResult(Status.UNSUPPORTED, str(reason)) for _ in natives)
        return
    for native in natives:
        try:
            if reference.lanes.size:
                yield _Job(Expectation(reference, native, f"case{next(numbers)}."))
            else:
                yield NativeResult(Status.INCONCLUSIVE, "no input has a defined run")
        except NotNative as reason:
            yield NativeResult(Status.UNSUPPORTED, str(reason))


def _settle(jobs: list[_Job], level: int, limits: Limits) -> None:
    """All in one module first. Wrong code may harm its neighbours, so whatever fails there runs again alone."""
    jit.driver()
    size = sum(job.expectation.initial.size for job in jobs)
    shared = np.frombuffer(mmap.mmap(-1, size * 8), np.uint64)
    for job in jobs:
        shape = job.expectation.initial.shape
        job.rows, shared = shared[: shape[0] * shape[1]].reshape(shape), shared[shape[0] * shape[1] :]
    text = join([job.expectation.harness for job in jobs])
    limits = limits.for_text(len(text) // len(jobs))
    together = None
    if len(jobs) > 1:
        together = isolated(lambda: _run(jobs, text, level), Limits(limits.seconds / 2, limits.memory))
    suspects = [job for job in jobs if not job.expectation.is_met_by(job.rows)]
    endings = isolated_map(lambda job: _run([job], join([job.expectation.harness]), level), suspects, limits)
    for job, ending in zip(suspects, endings, strict=True):
        job.result = _verdict(job, ending)
        job.result.level = level
    if together is None or not suspects or any(job.result.status is not Status.OK for job in suspects):
        return
    if isinstance(together, Death) and (together.cause != "crash" or together.may_be_from_outside):
        return  # the limits are for one function
    if isinstance(together, Death) and (result := _verdict(suspects[0], together)).in_compiler:
        functions = list(dict.fromkeys(job.expectation.reference.function for job in jobs))
        suspects[0].result = replace(result, level=level, batch=functions)
    elif isinstance(together, Death) or not together:
        for job in suspects[: 1 if together else None]:
            job.result = NativeResult(Status.INCONCLUSIVE, "it went wrong beside other functions, and not alone")


def _run(jobs: list[_Job], text: str, level: int) -> str:
    """In a child. Says why it could not run them, if so."""
    for job in jobs:
        job.rows[:] = job.expectation.initial
    print_native_stack_on_crash()
    try:
        code = jit.Code(text, level)
    except library.Rejected as error:
        return f"LLVM rejects it: {str(error).splitlines()[0]}"
    signal.signal(signal.SIGSEGV, signal.SIG_DFL)  # wrong code may leave no stack to walk
    print(_COMPILED, end="")
    for job in jobs:
        restart_clock()
        regions = job.expectation.regions
        if not all(jit.map_memory(address, size) for address, _, size in regions):
            return "its memory cannot be placed where the interpreter has it"
        entry = code.address(job.expectation.harness.entry)
        jit.drive(entry, job.rows.ctypes.data, job.rows.strides[0], len(job.rows), regions)
    print(_RAN, end="")
    return ""


def _verdict(job: _Job, ending: str | Death) -> NativeResult:
    expectation = job.expectation
    if isinstance(ending, str):
        if ending:
            return NativeResult(Status.UNSUPPORTED, ending)
        if expectation.is_met_by(job.rows):
            return NativeResult(Status.OK)
        symptom, sentence, witness = expectation.explain(job.rows)
        detail = f"{describe(witness)}\n{sentence[0].upper()}{sentence[1:]}."
        return NativeResult(Status.FAILED, f"{symptom}: {sentence}", detail, witness, symptom=symptom)
    if ending.cause == "abandoned":
        return NativeResult(Status.INCONCLUSIVE, ending.summary)
    if _COMPILED not in ending.log.rpartition(_RAN)[2]:
        if any(words in ending.log for words in _MISSING_ROUTINE):
            return NativeResult(Status.UNSUPPORTED, "it needs a runtime routine that this machine lacks")
        summary = f"{_NO_CODE}: {ending.summary}"
        return NativeResult(Status.FAILED, summary, death=ending, in_compiler=True, symptom=_NO_CODE)
    witness = expectation.witness(int(np.argmin(job.rows[:, 0])))
    detail = f"{describe(witness)}\nThe interpreter's run returns."
    return NativeResult(Status.FAILED, f"{_NO_RETURN}: {ending.summary}", detail, witness, ending, symptom=_NO_RETURN)
