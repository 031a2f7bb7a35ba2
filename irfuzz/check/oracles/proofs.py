"""The solver's share of a fuzzing run: about a fifth of its time, on rewrites that it has not proved before.

The share is counted in work, which the batch earns by its size, so that a seed gives the same run again.
"""

from __future__ import annotations

from collections import Counter
from zlib import crc32

from irfuzz import ir
from irfuzz.check.judge import judge
from irfuzz.check.outcome import Status
from irfuzz.check.refinement.deciding import WORK
from irfuzz.check.subject import Case, Subject

_UNDECIDED = (Status.OK, Status.PARTIAL, Status.INCONCLUSIVE)
_WORK_PER_INSTRUCTION = 2.3
_WORK_TO_START = 60  # what the lanes cost, which run once more
_LEAST_ALLOWED = WORK // 32
_MOST_REMEMBERED = 200_000


def check(subject: Subject, cases: list[Case], thorough: bool) -> None:
    if thorough or subject.focus:  # then the judge has asked the solver, if that was wanted
        return
    credit, proved = _WORK_PER_INSTRUCTION * sum(case.source.instruction_count for case in cases), subject.proved
    if len(proved) > _MOST_REMEMBERED:
        proved.clear()
    seen: Counter[int | None] = Counter()
    turns: list[tuple[int, int, int, Case, ir.Function]] = []
    for case in cases:
        if case.outcome.status in _UNDECIDED and isinstance(case.target, ir.Function):
            # Kinds of rewrite take turns, those proved least often first; small functions cost least.
            kind = case.outcome.rewrite
            turns.append((proved[kind] + seen[kind], case.source.instruction_count // 8, len(turns), case, case.target))
            seen[kind] += 1
    for *_, case, target in sorted(turns):
        if credit <= 0:
            break
        if (rewrite := _rewrite(case.source, target)) in proved:
            continue
        decided = judge(case.source, target, False, subject.release, work=_allowance(case.text))
        credit -= _WORK_TO_START + decided.solver_work
        decided.tallies = case.outcome.tallies
        case.outcome = decided
        if decided.evidence.proved:
            proved.update([rewrite, decided.rewrite])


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
