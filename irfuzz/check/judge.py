"""The one judge of a pair: from a function and what became of it, to an outcome."""

from collections.abc import Sequence
from dataclasses import replace
from zlib import crc32

from irfuzz import ir
from irfuzz.check.cases import exported, source_text, target_text
from irfuzz.check.outcome import Failure, Kind, Outcome, Status, failed
from irfuzz.check.refinement.examination import refines
from irfuzz.check.releases import NAN_RULES_SINCE, SAME_MEANING_SINCE, restate_source, restate_target, without_nans
from irfuzz.check.subject import Case, Subject
from irfuzz.interpret import Witness


def check_refinement(subject: Subject, cases: list[Case], thorough: bool) -> None:
    for case in cases:
        if case.is_changed:
            judged = judge(case.source, case.target, thorough, subject.release, subject.hints, work=subject.solver_work)
            judged.tallies += case.outcome.tallies
            case.outcome = judged.add(*case.outcome.failures)


def judge(
    source: ir.Function,
    target: ir.GlobalValue | None,
    thorough: bool,
    release: int = ir.LATEST_RELEASE,
    hints: Sequence[Witness] = (),
    explains: bool = False,
    work: float | None = None,
) -> Outcome:
    """`target` is what stands for the source afterwards. A failure has its detail if `thorough` or `explains`."""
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
    outcome = Outcome(verdict.status, live=verdict.live, rewrite=fingerprint(source, target), evidence=verdict.evidence)
    if meant is not source and verdict.evidence.proved:
        outcome.evidence, verdict.summary = outcome.evidence._replace(proved=False), "proved, but for NaNs"
    outcome.solver_work, outcome.set_aside = verdict.work, verdict.set_aside
    if thorough or explains or not verdict.status.found_no_difference:
        outcome.detail = verdict.summary or verdict.detail
    if verdict.kind is not None:
        before, after = source_text(exported(source), release), target_text(source, target, release)
        detail = verdict.detail if thorough or explains else ""
        failure = Failure(verdict.kind, verdict.summary, source.name, before, after, detail, verdict.site)
        outcome.add(replace(failure, witness=verdict.witness, symptom=verdict.symptom or "", needs=verdict.needs))
    return outcome


def fingerprint(source: ir.Function, target: ir.Function) -> int:
    """The kinds of instruction that a pass made fewer or more of, whatever their types, constants and names."""
    surplus: dict[_Shape, int] = {}
    for function, step in ((source, -1), (target, 1)):
        for block in function.blocks:
            inst = block.first
            while inst is not None:
                opcode = inst.opcode
                shape = opcode, inst.flags, _variant(inst) if opcode in _HAVE_VARIANTS else ""
                surplus[shape] = surplus.get(shape, 0) + step
                inst = inst.next
    total = 0
    for shape, count in surplus.items():
        if count:
            total += _codes.get((shape, count > 0)) or _code(shape, count > 0)
    return total


_Shape = tuple[str, frozenset[str], str]
_HAVE_VARIANTS = frozenset({"icmp", "fcmp", "call"})
_codes: dict[tuple[_Shape, bool], int] = {}


def _variant(inst: ir.Instruction) -> str:
    if isinstance(inst, ir.Compare):
        return inst.predicate
    return intrinsic.name if isinstance(inst, ir.Call) and (intrinsic := inst.intrinsic) else ""


def _code(shape: _Shape, added: bool) -> int:
    """The same in every process, which `hash` is not."""
    opcode, flags, variant = shape
    code = _codes[shape, added] = crc32(f"{opcode} {sorted(flags)} {variant} {added}".encode())
    return code
