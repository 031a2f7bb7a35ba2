"""Running a stored finding again."""

from __future__ import annotations

from dataclasses import dataclass, field, replace

from irfuzz import ir
from irfuzz.campaign.store.finding import Finding, Reproducer, State
from irfuzz.check.baseline import like
from irfuzz.check.faults import MEMCHECK
from irfuzz.check.options import applies
from irfuzz.check.outcome import Failure, Kind, Outcome, Status
from irfuzz.check.subject import Subject
from irfuzz.check.subjects.codegen import is_back_end
from irfuzz.errors import InputError
from irfuzz.native import host
from irfuzz.reduce.cause import cause_of, rewrite_in
from irfuzz.reduce.descent import focused
from irfuzz.reduce.reducer import retries


@dataclass(slots=True)
class Replayed:
    """`failure` is the fresh one, if it still fails. `detail` says why it does, or why it could not be judged.

    `reproducers` are the finding's, marked as they fared, and `fresh` has the failure of each. `causes` are those that
    they have today. It `is_standing` if the baseline fails on the same reproducers.
    """

    state: State
    failure: Failure | None = None
    detail: str = ""
    reproducers: list[Reproducer] = field(default_factory=list)
    fresh: list[Failure | None] = field(default_factory=list)
    causes: list[str] = field(default_factory=list)
    is_standing: bool = False


def replay(finding: Finding, subject: Subject) -> Replayed:
    """A finding is fixed once all of its reproducers are. Doing as the baseline does fixes only a lost optimization."""
    if subject.baseline and finding.kind is not Kind.MISSED_OPTIMIZATION:
        ours = replay(finding, subject.alone)
        if ours.failure:
            pairs = zip(ours.fresh, replay(finding, subject.baseline.subject).fresh, strict=True)
            ours.is_standing = all(old and like(old.kind) is like(new.kind) for new, old in pairs if new)
            ours.detail += "; the baseline has it too" * ours.is_standing
        return ours
    results = [_replay_one(replace(finding, failure=each.failure), subject) for each in finding.reproducers]
    worst = min(results, key=lambda each: (each.failure is None, each.state is State.FIXED))
    worst.fresh = [each.failure for each in results]
    fared = zip(finding.reproducers, results, strict=True)
    worst.reproducers = [replace(reproducer, is_fixed=result.state is State.FIXED) for reproducer, result in fared]
    if 0 < (fixed := sum(each.is_fixed for each in worst.reproducers)) < len(results):
        worst.detail = f"partly fixed, in {fixed} of {len(results)} reproducers; {worst.detail}"
    return worst


def identify(finding: Finding, subject: Subject, replayed: Replayed) -> list[Failure]:
    """Note today's culprit of each reproducer that fails as it did, and return the failures of other bugs.

    The guilty line may have been edited, or LLVM rebuilt, and a finding may be older than culprits.
    """
    strangers = []
    part = subject if finding.narrowed_pass == subject.name else subject.part(finding.narrowed_pass)
    for reproducer, fresh in zip(replayed.reproducers, replayed.fresh, strict=True):
        if part and fresh and (blamed := part.blamed([fresh])[0]).culprit:
            stored = reproducer.failure
            is_alike = (fresh.kind, fresh.site, rewrite_in(fresh)) == (stored.kind, stored.site, rewrite_in(stored))
            if is_alike or cause_of(blamed) in finding.causes:
                replayed.causes.append(cause_of(blamed))
                reproducer.failure = replace(stored, culprit=blamed.culprit if is_alike else stored.culprit)
            elif part is subject:
                strangers.append(fresh)
    return strangers


def _replay_one(finding: Finding, subject: Subject) -> Replayed:
    """Run the reproducer under `subject`, which the user named.

    A finding is data: it may narrow the user's pipeline, and never choose what runs.
    """
    failure, narrowed = finding.failure, finding.narrowed_pass
    try:
        if narrowed != finding.pass_name and subject.name == finding.pass_name:
            if (part := subject.part(narrowed)) is None:
                return Replayed(State.NOT_REPLAYED, detail=f"it names another pass, '{narrowed}'")
            subject = part
        function = function_of(failure.source, failure.function)
        for outcomes in retries(failure, subject, function.module):
            if any(outcome.failures for outcome in outcomes):
                break
        else:
            if failure.kind is Kind.CRASH and not failure.is_of_batch:  # what the pass now gives must be right, too
                outcomes = focused(subject, [failure]).examine([function], thorough=True)
    except InputError as error:
        return Replayed(State.NOT_REPLAYED, detail=str(error))
    results = (judged(outcome, finding.kind) for outcome in outcomes)
    result = min(results, key=lambda each: (each.failure is None, each.state is not State.FIXED))
    doubt = _doubt(finding, subject) if result.state is State.FIXED else ""
    return Replayed(State.NOT_REPLAYED, detail=doubt) if doubt else result


def _doubt(finding: Finding, subject: Subject) -> str:
    """Why a reproducer that passes is no evidence of a fix, or ""."""
    options = subject.options
    if finding.kind is Kind.MISSED_OPTIMIZATION and not subject.baseline:
        return "only a baseline can show it"
    if not finding.reproduced:
        return "it passes, but never failed reliably; once you know it to be fixed, delete its folder"
    if finding.failure.symptom == MEMCHECK and not options.valgrind:
        return "only --valgrind can see it"
    missing = [flag for flag in finding.options.get("opt_args", ()) if flag not in options.opt_args]
    if missing and applies("opt_args", finding.pass_name):
        return f"it was found with --opt-arg={missing[0]}"
    if finding.kind is Kind.CODEGEN and (options.jit is False or not host.IS_X86_64) and not is_back_end(subject.name):
        return "only a native run can see it"
    return ""


def judged(outcome: Outcome, kind: Kind | None = None) -> Replayed:
    """A reproducer that fails in any way is not fixed. `kind` is the way that it used to fail."""
    for failure in (*outcome.failures, *outcome.standing):
        if kind in (None, failure.kind):
            return Replayed(State.STILL_FAILING, failure, failure.summary)
    if outcome.failures:
        other = outcome.failures[0]
        return Replayed(State.STILL_FAILING, other, f"now as {other.kind}: {other.summary}")
    if outcome.status in (Status.INCONCLUSIVE, Status.UNSUPPORTED) or outcome.set_aside:
        return Replayed(State.NOT_REPLAYED, detail=f"{outcome.status}: {outcome.detail}")
    return Replayed(State.FIXED)


def function_of(module: str, name: str) -> ir.Function:
    try:
        return ir.load(module, "src.ll").function(name)
    except KeyError as error:
        raise InputError(f"src.ll: {error.args[0]}") from None
