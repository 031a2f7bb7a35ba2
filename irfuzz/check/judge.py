"""The one judge of a pair: from a function and what became of it, to an outcome."""

from collections.abc import Sequence
from dataclasses import replace

from irfuzz import ir
from irfuzz.check.cases import exported, source_text, target_text
from irfuzz.check.fingerprint import fingerprint
from irfuzz.check.outcome import Failure, Kind, Outcome, Status, failed
from irfuzz.check.refinement.examination import refines
from irfuzz.check.releases import NAN_RULES_SINCE, SAME_MEANING_SINCE, restate_source, restate_target, without_nans
from irfuzz.interpret import Witness


def judge(
    source: ir.Function,
    target: ir.GlobalValue | None,
    thorough: bool,
    release: int = ir.LATEST_RELEASE,
    hints: Sequence[Witness] = (),
    explains: bool = False,
    work: float | None = None,
    rewrite: int | None = None,
) -> Outcome:
    """`target` is what stands for the source afterwards. A failure has its detail if `thorough` or `explains`.

    `rewrite` is the pair's fingerprint, if the caller has it.
    """
    if isinstance(target, ir.GlobalAlias):
        return Outcome(Status.UNSUPPORTED, "the pass made the function an alias")
    if not isinstance(target, ir.Function) or target.is_declaration:
        summary = "the function is gone from the pass's output"
        before = source_text(exported(source), release)
        return failed(Failure(Kind.MISCOMPILE, summary, source.name, before, site=summary))
    meant, verdict = source, refines(source, target, thorough=thorough, hints=hints, work=work)
    if release < NAN_RULES_SINCE and verdict.between_nans:
        meant = without_nans(source)
        verdict = refines(meant, target, thorough=thorough, hints=hints, work=work)
    if verdict.kind is not None and release < SAME_MEANING_SINCE:
        witnesses = [verdict.witness] if verdict.witness else []
        as_meant = refines(restate_source(meant), restate_target(target), thorough=thorough, hints=witnesses)
        if (as_meant.symptom, as_meant.witness) != (verdict.symptom, verdict.witness):
            verdict = as_meant
    rewrite = fingerprint(source, target) if rewrite is None else rewrite
    outcome = Outcome(verdict.status, live=verdict.live, rewrite=rewrite, evidence=verdict.evidence)
    if meant is not source and verdict.evidence.proved:
        outcome.evidence, verdict.summary = outcome.evidence._replace(proved=False), "proved, but for NaNs"
    outcome.solver_work, outcome.steps, outcome.set_aside = verdict.work, verdict.steps, verdict.set_aside
    if thorough or explains or not verdict.status.found_no_difference:
        outcome.detail = verdict.summary or verdict.detail
    if verdict.kind is not None:
        before, after = source_text(exported(source), release), target_text(source, target, release)
        detail = verdict.detail if thorough or explains else ""
        failure = Failure(verdict.kind, verdict.summary, source.name, before, after, detail, verdict.site)
        outcome.add(replace(failure, witness=verdict.witness, symptom=verdict.symptom or "", needs=verdict.needs))
    return outcome
