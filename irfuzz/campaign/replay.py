"""Running a stored finding again."""

from __future__ import annotations

from dataclasses import dataclass

from irfuzz import ir
from irfuzz.campaign.store.finding import Finding, State
from irfuzz.check.outcome import Failure, Kind, Outcome, Status
from irfuzz.check.subject import Subject
from irfuzz.check.subjects.loading import SubjectOptions, load_subject
from irfuzz.errors import InputError
from irfuzz.reduce.descent import focused

# These name passes inside an LLVM that the user chose. Any other kind names a program or a Python file.
_PIPELINES = ("llvm:", "opt:")


@dataclass(slots=True)
class Replayed:
    """`failure` is the fresh one, if it still fails. `detail` says why it does, or why it could not be judged."""

    state: State
    failure: Failure | None = None
    detail: str = ""


def replay(finding: Finding, subject: Subject, options: SubjectOptions) -> Replayed:
    """Run the reduced reproducer under `subject`, which the user named and loaded with `options`.

    A finding is data: it may narrow the user's pipeline, and never choose what program runs.
    """
    try:
        narrowed = finding.narrowed_pass
        if narrowed != finding.pass_name and subject.name == finding.pass_name:
            if not any(narrowed.startswith(kind) and subject.name.startswith(kind) for kind in _PIPELINES):
                return Replayed(State.NOT_REPLAYED, detail=f"it names another pass, '{narrowed}'")
            subject = load_subject(narrowed, options)
        function = function_of(finding.failure.source, finding.failure.function)
        (outcome,) = focused(subject, [finding.failure]).examine([function], thorough=True)
    except InputError as error:
        return Replayed(State.NOT_REPLAYED, detail=str(error))
    return judged(outcome, finding.kind)


def judged(outcome: Outcome, kind: Kind | None = None) -> Replayed:
    """A reproducer that fails in any way is not fixed. `kind` is the way that it used to fail."""
    for failure in outcome.failures:
        if kind in (None, failure.kind):
            return Replayed(State.STILL_FAILING, failure, failure.summary)
    if outcome.failures:
        other = outcome.failures[0]
        return Replayed(State.STILL_FAILING, other, f"now as {other.kind}: {other.summary}")
    if outcome.status in (Status.INCONCLUSIVE, Status.UNSUPPORTED):
        return Replayed(State.NOT_REPLAYED, detail=f"{outcome.status}: {outcome.detail}")
    return Replayed(State.FIXED)


def function_of(module: str, name: str) -> ir.Function:
    try:
        return ir.load(module, "src.ll").function(name)
    except KeyError as error:
        raise InputError(f"src.ll: {error.args[0]}") from None
