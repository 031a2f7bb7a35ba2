"""What makes two failures the same bug."""

from __future__ import annotations

from functools import lru_cache

from irfuzz import ir
from irfuzz.check.outcome import Failure, Kind
from irfuzz.check.rewrite import PLAIN_OPERATION, Rewrite, gone_and_made, operation, rewrite_of
from irfuzz.interpret.state.difference import Symptom


def site(failure: Failure) -> str:
    """That a program ran out of time says nothing of where."""
    return "" if failure.kind is Kind.HANG and not failure.stacks else failure.site


def symptom(failure: Failure) -> str:
    return failure.site or failure.symptom


def signature(failure: Failure) -> str:
    """What a failure says of its cause whatever the input."""
    return f"{failure.kind}: {symptom(failure)}"


def is_of_kind(cause: str, kind: Kind) -> bool:
    return cause.startswith(f"{kind}: ")


def is_nearer_the_cause(new: Failure, old: Failure) -> bool:
    """Whether `new` could be the wrong value behind the poison, UB, store or call that `old` complains of."""
    if new.kind is not old.kind or new.site or old.site:
        return False
    return symptom(new) in (Symptom.VALUE, Symptom.POISON) and symptom(old) != Symptom.VALUE


def rewrite_in(failure: Failure) -> Rewrite | None:
    return _rewrite_between(failure.source, failure.target, failure.function) if failure.is_of_a_pair else None


@lru_cache(64)  # a descent compares every candidate with its best
def _rewrite_between(source: str, target: str, name: str) -> Rewrite:
    return rewrite_of(ir.parse(source).function(name), ir.parse(target).function(name))


def cause_of(failure: Failure) -> str:
    """The key of a failure that has a site or a culprit, or is reduced."""
    return f"{failure.kind}: {failure.culprit.site}" if failure.culprit else shape_of(failure)


def variety(failure: Failure) -> frozenset[str]:
    """The operations that its culprit rewrote. A fix for one may miss another."""
    assert failure.culprit is not None
    try:
        before, after = (
            ir.parse(text).function(failure.function) for text in (failure.culprit.before, failure.culprit.after)
        )
    except (ir.ParseError, KeyError):  # the pass was halfway through
        return frozenset()
    gone, _ = gone_and_made(before, after)
    return frozenset(operation(inst) + " of vectors" * isinstance(inst.type, ir.VectorType) for inst in gone)


def shape_of(failure: Failure) -> str:
    """Its site if it has one, else its symptom and the shape of the rewrite."""
    if site(failure):
        return signature(failure)
    if rewrite := rewrite_in(failure):
        return f"{signature(failure)}: {rewrite}"
    operations = {operation(inst) for member in ir.parse(failure.source).definitions for inst in member.instructions()}
    return f"{signature(failure)}: {', '.join(sorted(operations - {'ret'})) or 'any function'}"


def features(failure: Failure) -> frozenset[str]:
    """What its source is made of, the plain operation aside, and what the pass made. A part has a subset of them."""
    rewrite = rewrite_in(failure)
    found = {f"makes {name}" for name in rewrite.families_made} if rewrite else set()
    for function in ir.parse(failure.source).definitions:
        for inst in function.instructions():
            if not inst.is_terminator and ((name := operation(inst)) != PLAIN_OPERATION or inst.flags):
                found.add(name)
                found.update(f"{name} {flag}" for flag in inst.flags)
                for operand in inst.operands:
                    if isinstance(operand, ir.Instruction) and operand.opcode != PLAIN_OPERATION:
                        found.add(f"{name} of {operation(operand)}")
    return frozenset(found)
