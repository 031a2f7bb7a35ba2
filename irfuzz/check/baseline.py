"""Holding a patched pass against the same pass without the patch.

Only functions on which the two differ are judged. A failure that the baseline shares is `standing`, and no failure of
the patch. So whatever examines candidates, such as the reducer, keeps the baseline right without knowing of it.
"""

from __future__ import annotations

from dataclasses import dataclass, replace

from irfuzz import ir
from irfuzz.check.cases import anonymous_text, exported, source_text, target_text
from irfuzz.check.cost import cost, is_clearly_cheaper, surplus
from irfuzz.check.judge import judge
from irfuzz.check.outcome import Failure, Kind, Outcome, Severity, Status
from irfuzz.check.refinement.deciding import WORK
from irfuzz.check.subject import Case, Subject
from irfuzz.ir.disposal import discard_modules_of

_NO_OUTPUT = frozenset({Kind.CRASH, Kind.HANG, Kind.INVALID_IR})  # one stray read may end in any of these
_UNDECIDED = (Status.INCONCLUSIVE, Status.UNSUPPORTED)
# Of one batch, the smallest so many get the thorough check of the baseline that their reduction will end with.
_MOST_CONFIRMED = 8
_MOST_LOSSES = 3
_TRIES_IF_STEADY, _TRIES_IF_NOT = 3, 40  # that the baseline gets to crash too


@dataclass(frozen=True)
class Baseline:
    """`lacks` names the passes and flags that only the patched build has, and that `subject` runs without.

    If it `is_same_build`, the two differ only by chance, as after a stray read.
    """

    subject: Subject
    lacks: str = ""
    seeks_losses: bool = True
    is_same_build: bool = False

    def for_part(self, name: str) -> Baseline:
        """For a part of the patched pipeline."""
        return replace(self, subject=self.subject.part(name) or self.subject)

    def noting_an_old_bug(self, failure: Failure) -> Failure:
        """The patch may only lead up to a rewrite that was always wrong. The function is broken by it all the same."""
        culprit = failure.culprit
        if culprit is None or failure.witness is None or not culprit.is_one_rewrite:
            return failure
        before = ir.parse(culprit.before).function(failure.function)
        (outcome,) = self.subject.focused(failure.kind, [failure.witness]).examine([before])
        if failure.kind not in _kinds(outcome):
            return failure
        why = "The patch exposes an old bug: given the code just before the wrong rewrite, the baseline fails too."
        summary = f"{failure.summary} (an old bug that the patch exposes)"
        return replace(failure, summary=summary, detail=f"{why}\n\n{failure.elaboration}")

    def judge(self, patched: Subject, cases: list[Case], thorough: bool) -> None:
        """In place of `patched.judge`."""
        old = replace(self.subject, focus=patched.focus, hints=patched.hints)
        for case in cases:
            case.outcome.is_affected = False
            if self.is_same_build:
                _pass_over(case.outcome)
        unsettled = [case for case in cases if not (case.is_as_baseline or self.is_same_build)]
        theirs = old.run([case.source for case in unsettled], thorough) if unsettled else []
        pairs = [(ours, base) for ours, base in zip(unsettled, theirs, strict=True) if not _settle_alike(ours, base)]
        pairs.sort(key=lambda pair: pair[0].source.instruction_count)
        ran = [{ours.outcome.status, base.outcome.status}.isdisjoint(_UNDECIDED) for ours, base in pairs]
        patched.judge([ours for ours, _ in pairs], thorough)
        is_reducing = patched.focus is not None and not thorough
        confirmations = len(pairs) if thorough else 0 if is_reducing else _MOST_CONFIRMED
        wants_all = thorough or patched.focus is Kind.MISSED_OPTIMIZATION
        losses = len(pairs) if wants_all else 0 if is_reducing else _MOST_LOSSES
        for (ours, base), did_both_run in zip(pairs, ran, strict=True):
            if ours.outcome.status is Status.UNCHANGED and did_both_run and not ours.is_changed:
                ours.outcome.status, ours.outcome.detail = Status.OK, "the pass left it alone, unlike the baseline"
                ours.outcome.evidence = ours.outcome.evidence._replace(proved=True)
            if ours.outcome.failures:
                if confirmations > 0 and _crashes_now_and_then(old, patched, ours, base):
                    base.outcome.add(*(each for each in ours.outcome.failures if like(each.kind) is Kind.CRASH))
                _set_standing_apart(old, ours, base, confirmations > 0, is_reducing)
                confirmations -= bool(ours.outcome.failures)
            elif (
                self.seeks_losses
                and ours.outcome.status.found_no_difference
                and (cheaper := _cheaper_output(ours, base))
            ):
                if (losses := losses - 1) < 0:
                    ours.outcome.tallies += ("baseline: cheaper outputs that were not examined",)
                elif _is_right(old, base, cheaper, thorough=not is_reducing):
                    ours.outcome.add(_loss(ours, cheaper, patched.release))
            ours.outcome.is_affected = did_both_run or bool(ours.outcome.failures)
        for outcome in (case.outcome for case in cases):
            outcome.tallies += (f"baseline: cases run without {self.lacks}, which it lacks",) * bool(self.lacks)
            outcome.tallies += tuple(map(standing_tally, outcome.standing))
        discard_modules_of(case.target for case in theirs if case.target)


def _settle_alike(ours: Case, base: Case) -> bool:
    """Whether both builds did the same, which leaves nothing to judge."""
    outcome = ours.outcome
    if {outcome.status, base.outcome.status} & {*_UNDECIDED} or _kinds(outcome) != _kinds(base.outcome):
        return False
    if (ours.is_changed or base.is_changed) and _code(ours) != _code(base):
        return False
    _pass_over(outcome)
    return True


def _pass_over(outcome: Outcome) -> None:
    outcome.status, outcome.detail, outcome.standing, outcome.failures = Status.UNCHANGED, "", outcome.failures, ()


def _kinds(outcome: Outcome) -> set[Kind]:
    return {like(failure.kind) for failure in outcome.failures}


def like(kind: Kind) -> Kind:
    """What a failure of the baseline must be, to count as the same."""
    return Kind.CRASH if kind in _NO_OUTPUT else kind


def standing_tally(failure: Failure) -> str:
    return f"standing: {failure.kind} ({failure.site or failure.symptom})"


def perhaps_shared(failure: Failure, base: Outcome) -> Failure:
    doubt = f"The baseline may share this, since it got no verdict: {base.detail}"
    return replace(failure, detail=f"{failure.detail}\n\n{doubt}".strip())


def _output(case: Case) -> ir.Function | None:
    output = case.target if case.is_changed else case.source
    return output if isinstance(output, ir.Function) and not output.is_declaration else None


def _code(case: Case) -> list[str]:
    """Without the declarations of intrinsics, whose attributes each release writes by itself."""
    output = _output(case)
    lines = anonymous_text(ir.extract(output).module).splitlines() if output else []
    return [line for line in lines if line and not (line.startswith("declare") and "@llvm." in line)]


def _crashes_now_and_then(old: Subject, patched: Subject, ours: Case, base: Case) -> bool:
    """Whether the baseline does, where it was spared once. A stray read depends on what lies at that address."""
    crash = next((each for each in ours.outcome.failures if each.kind in (Kind.CRASH, Kind.INVALID_IR)), None)
    if crash is None or Kind.CRASH in _kinds(base.outcome) or patched.options.valgrind:
        return False
    functions = ir.parse(crash.source).definitions if crash.is_of_batch else [ours.source]

    def crashes(subject: Subject) -> bool:
        return any(Kind.CRASH in _kinds(case.outcome) for case in subject.run(functions, thorough=False))

    is_steady = all(crashes(patched.alone) for _ in range(_TRIES_IF_STEADY))
    return any(crashes(old) for _ in range(_TRIES_IF_STEADY if is_steady or crash.is_of_batch else _TRIES_IF_NOT))


def _set_standing_apart(old: Subject, ours: Case, base: Case, thorough: bool, is_reducing: bool) -> None:
    outcome = ours.outcome
    if base.outcome.status in _UNDECIDED and not is_reducing:  # perhaps only for the batch that it was in
        (base,) = old.run([ours.source], thorough)
    for failure in outcome.failures:
        checks = tuple(check for check in old.checks if check.kind in (failure.kind, Kind.MISCOMPILE))
        seeker = replace(old, checks=checks).focused(failure.kind, [failure.witness] if failure.witness else [])
        for is_thorough in dict.fromkeys((False, thorough)):
            if like(failure.kind) not in _kinds(base.outcome):
                seeker.judge([base], is_thorough)
    shared, own = _kinds(base.outcome), list[Failure]()
    for failure in outcome.failures:
        if like(failure.kind) in shared:
            outcome.standing += (failure,)
        elif base.outcome.status not in _UNDECIDED and not base.outcome.set_aside:
            own.append(failure)
        elif not is_reducing or base.outcome.status is Status.UNSUPPORTED:
            own.append(perhaps_shared(failure, base.outcome))
    outcome.failures = tuple(own)
    if own:
        outcome.detail = own[0].summary
    else:
        outcome.status = Status.STANDING if outcome.standing else Status.INCONCLUSIVE


def _cheaper_output(ours: Case, base: Case) -> ir.Function | None:
    mine, theirs = _output(ours), _output(base)
    if mine is None or theirs is None or base.outcome.failures or base.outcome.status in _UNDECIDED:
        return None
    if ours.outcome.live is False:
        return None
    return theirs if is_clearly_cheaper(theirs, mine, ours.source) else None


def _is_right(old: Subject, base: Case, output: ir.Function, thorough: bool) -> bool:
    """A patch that takes a wrong fold away has lost nothing, nor has one that leaves hopeless code in place."""
    if not base.is_changed:
        return True
    verdict = judge(base.source, output, thorough, old.release, work=None if thorough else WORK / 8)
    return verdict.status.found_no_difference and not verdict.set_aside and verdict.live is not False


def _loss(ours: Case, cheaper: ir.Function, release: int) -> Failure:
    source, mine = ours.source, _output(ours)
    assert mine is not None
    kept, instead = " + ".join(surplus(mine, cheaper)), " + ".join(surplus(cheaper, mine))
    change = f"{kept} where the baseline has {instead or 'nothing'}" if kept else "more in a loop than the baseline"
    summary = f"it has {change}, at a cost of {cost(mine)} against {cost(cheaper)}"
    detail = f"The baseline gave:\n{source_text(cheaper, release)}"
    before, after = source_text(exported(source), release), target_text(source, mine, release)
    failure = Failure(Kind.MISSED_OPTIMIZATION, summary, source.name, before, after, detail, symptom="costs more")
    return replace(failure, severity=Severity.SLOWER)
