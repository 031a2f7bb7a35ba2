"""From a function and what a pass made of it, to an outcome."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple
from zlib import crc32

from irfuzz import ir
from irfuzz.check.cases import exported, source_text
from irfuzz.check.outcome import Failure, Kind, Outcome, Status
from irfuzz.check.refinement.examination import refines
from irfuzz.check.releases import NAN_RULES_SINCE, SAME_MEANING_SINCE, restate_source, restate_target, without_nans

if TYPE_CHECKING:
    from irfuzz.interpret import Witness


class Case(NamedTuple):
    """What the sampled checks start from. They add to `outcome`; the source's `text` decides which run."""

    source: ir.Function
    outcome: Outcome
    target: ir.GlobalValue | None = None
    text: str = ""


def judge(
    source: ir.Function, target: ir.GlobalValue | None, release: int, thorough: bool, hints: Sequence[Witness]
) -> Outcome:
    """`target` is what bears the source's name in the pass's output. Only `thorough` explains a failure in full."""
    if isinstance(target, ir.GlobalAlias):
        return Outcome(Status.UNSUPPORTED, "the pass made the function an alias")
    if not isinstance(target, ir.Function) or target.is_declaration:
        summary = "the function is gone from the pass's output"
        before = source_text(exported(source), release)
        return failed(Failure(Kind.MISCOMPILE, summary, source.name, before, site=summary))
    meant, verdict = source, refines(source, target, thorough=thorough, hints=hints)
    if release < NAN_RULES_SINCE and re.search(r"nan\(.* in the source and .*nan\(", verdict.summary):
        meant = without_nans(source)
        verdict = refines(meant, target, thorough=thorough, hints=hints)
    if verdict.kind is not None and release < SAME_MEANING_SINCE:
        witnesses = [verdict.witness] if verdict.witness else []
        as_meant = refines(restate_source(meant), restate_target(target), thorough=thorough, hints=witnesses)
        verdict = verdict if as_meant.kind is not None and as_meant.summary == verdict.summary else as_meant
    outcome = Outcome(verdict.status, live=verdict.live, rewrite=fingerprint(source, target))
    if thorough or verdict.status is not Status.OK:
        outcome.detail = verdict.summary or verdict.detail
    if verdict.kind is not None:
        before, after = source_text(exported(source), release), source_text(target, release)
        detail = verdict.detail if thorough else ""
        outcome.failures = (
            Failure(verdict.kind, verdict.summary, source.name, before, after, detail, verdict.site, verdict.witness),
        )
    return outcome


def failed(*failures: Failure) -> Outcome:
    return Outcome(Status.FAILED, failures[0].summary, failures)


def unreadable(error: ir.ParseError) -> str:
    return f"irfuzz cannot read the output: {str(error).splitlines()[0]}"


def add_failure(outcome: Outcome, failure: Failure) -> None:
    if not outcome.failures:
        outcome.status, outcome.detail = Status.FAILED, failure.summary
    outcome.failures += (failure,)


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
