"""Refinement for a batch. The solver gets about a fifth of a fuzzing run, for rewrites that it has not proved before.

The share is counted in work, which the batch earns by its size, so that a seed gives the same run again.
"""

from __future__ import annotations

from collections import Counter
from zlib import crc32

from irfuzz import ir
from irfuzz.check.fingerprint import fingerprint
from irfuzz.check.judge import judge
from irfuzz.check.outcome import Evidence, Outcome, Status
from irfuzz.check.refinement.congruence import is_congruent
from irfuzz.check.refinement.deciding import WORK
from irfuzz.check.subject import Case, Subject
from irfuzz.interpret import Unsupported, execute, make_inputs

_WORK_PER_INSTRUCTION = 2.3
_WORK_TO_START = 60
_LEAST_ALLOWED = WORK // 32
_WORTH_A_LOOK = 500  # characters; a shorter function costs little more to run
_MOST_REMEMBERED = 200_000


def check_refinement(subject: Subject, cases: list[Case], thorough: bool) -> None:
    credit, proved = 0.0, subject.proved
    if not (thorough or subject.focus):  # or else the judge asks the solver by itself, if that is wanted
        cases = [case for case in cases if not _settled_by_a_look(subject, case)]
        if subject.solver_work is None:
            credit = _WORK_PER_INSTRUCTION * sum(case.source.instruction_count for case in cases)
    if len(proved) > _MOST_REMEMBERED:
        proved.clear()
    for kind, case in _in_turns([case for case in cases if case.is_changed], proved):
        rewrite = None
        if credit > 0 and isinstance(case.target, ir.Function) and not case.outcome.failures:
            rewrite = _rewrite(case.source, case.target)
        is_asked = rewrite is not None and rewrite not in proved
        work = _allowance(case.text) if is_asked else subject.solver_work
        judged = judge(case.source, case.target, thorough, subject.release, subject.hints, work=work, rewrite=kind)
        _settle(case, judged)
        if is_asked:
            credit -= _WORK_TO_START + judged.solver_work
            proved.update([rewrite, kind] * judged.evidence.proved)


def _settle(case: Case, judged: Outcome) -> None:
    judged.tallies += case.outcome.tallies
    case.outcome = judged.add(*case.outcome.failures)


def _settled_by_a_look(subject: Subject, case: Case) -> bool:
    source, target = case.source, case.target
    if len(case.text) < _WORTH_A_LOOK or not isinstance(target, ir.Function) or not is_congruent(source, target):
        return False
    proof = Outcome(Status.OK, "proved", rewrite=fingerprint(source, target), evidence=Evidence(proved=True))
    if case.outcome.trail or subject.baseline:  # what steers by this case must know that its source runs
        try:
            proof.live = execute(source, make_inputs([source])).live
        except Unsupported:
            return False
    _settle(case, proof)
    return True


def _in_turns(cases: list[Case], proved: Counter[object]) -> list[tuple[int | None, Case]]:
    """Each with its kind of rewrite. Kinds take turns, those proved least often first; small functions cost least."""
    seen: Counter[int | None] = Counter()
    turns: list[tuple[int, int, int, int | None, Case]] = []
    for case in cases:
        kind = fingerprint(case.source, case.target) if isinstance(case.target, ir.Function) else None
        turns.append((proved[kind] + seen[kind], case.source.instruction_count // 8, len(turns), kind, case))
        seen[kind] += 1
    return [(kind, case) for *_, kind, case in sorted(turns)]


def _allowance(text: str) -> float:
    """Half of the cases get the least, a quarter twice that, and so on: hard ones are tried, at a bounded mean cost."""
    draw = crc32(text.encode(errors="replace")) | 1 << 31
    return min(_LEAST_ALLOWED * (draw & -draw), WORK)


def _rewrite(source: ir.Function, target: ir.Function) -> frozenset[object]:
    """The instructions that only one side has, with their types and constants."""

    def shapes(function: ir.Function) -> set[object]:
        return {
            (inst.opcode, inst.flags, inst.type.text, *(str(v) for v in inst.operands if _is_number(v)))
            for inst in function.instructions()
        }

    return frozenset(shapes(source) ^ shapes(target))


def _is_number(value: ir.Value) -> bool:
    return isinstance(value, ir.Constant) and not value.mentions_global
