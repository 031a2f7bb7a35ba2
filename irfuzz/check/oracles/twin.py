"""A Python pass beside LLVM's own. What that one gets wrong is counted, but is no failure of the pass under test."""

from dataclasses import replace

from irfuzz.check.outcome import Status
from irfuzz.check.subject import Case
from irfuzz.check.subjects.python import PythonSubject

_WHO_FIRED = {
    (True, True): "both fired",
    (True, False): "only this pass fired",
    (False, True): "only LLVM's pass fired",
    (False, False): "neither fired",
}


def compare(subject: PythonSubject, cases: list[Case], thorough: bool) -> None:
    if subject.load_twin is None:
        return
    if (twin := subject.load_twin()) is None:
        for case in cases:
            case.outcome.tallies += ("against LLVM's pass: not checked, for want of opt",)
        return
    twin = replace(twin, solver_work=0)  # which is for the pass under test
    for case, theirs in zip(cases, twin.examine([case.source for case in cases]), strict=True):
        fired = case.outcome.status is not Status.UNCHANGED, theirs.status is not Status.UNCHANGED
        words = [_WHO_FIRED[fired], *(f"LLVM's pass failed a check ({failure.kind})" for failure in theirs.failures)]
        case.outcome.tallies += tuple(f"against {twin.name}: {word}" for word in words)
