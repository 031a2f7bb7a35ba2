"""What makes two failures the same bug."""

from __future__ import annotations

from irfuzz import ir
from irfuzz.check.outcome import Failure, Kind
from irfuzz.interpret.state.difference import Symptom
from irfuzz.reduce.rewrite import PLAIN_OPERATION, operation, rewrite_of
from irfuzz.reduce.witness import functions_of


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


def cause_of(failure: Failure) -> str:
    """The key of a reduced failure: its site if it has one, else its symptom and the shape of the rewrite."""
    if site(failure):
        return signature(failure)
    if pair := functions_of(failure):
        return f"{signature(failure)}: {rewrite_of(*pair)}"
    operations = {operation(inst) for member in ir.parse(failure.source).definitions for inst in member.instructions()}
    return f"{signature(failure)}: {', '.join(sorted(operations - {'ret'})) or 'any function'}"


def features(module: ir.Module) -> frozenset[str]:
    """What a function is made of, the plain operation aside. A part of it has a subset of the features."""
    found = set()
    for function in module.definitions:
        for inst in function.instructions():
            if not inst.is_terminator and ((name := operation(inst)) != PLAIN_OPERATION or inst.flags):
                found.add(name)
                found.update(f"{name} {flag}" for flag in inst.flags)
                for operand in inst.operands:
                    if isinstance(operand, ir.Instruction) and operand.opcode != PLAIN_OPERATION:
                        found.add(f"{name} of {operation(operand)}")
    return frozenset(found)
