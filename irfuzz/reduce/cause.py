"""What makes two failures the same bug."""

from __future__ import annotations

import re
from collections import Counter

from irfuzz import ir
from irfuzz.check.outcome import Failure, Kind

_PARTICULARS = re.compile(r"""[%@](?:"[^"]*"|[-\w.$]+)|<[^>]*>|-?\b\w*\d[\w.+]*""")


def signature(failure: Failure) -> str:
    """What a failure says of its cause whatever the input. A reduction holds it fixed."""
    return f"{failure.kind}: {site(failure) or symptom(failure)}"


def site(failure: Failure) -> str:
    """That a program ran out of time says nothing of where."""
    return "" if failure.kind is Kind.HANG and not failure.stacks else failure.site


def symptom(failure: Failure) -> str:
    """The opening words of the summary, without names and numbers."""
    return " ".join(_PARTICULARS.sub("", re.split(r"[:;\n]", failure.summary)[0]).split())


def operation(inst: ir.Instruction) -> str:
    if isinstance(inst, ir.Call) and inst.intrinsic:
        return inst.intrinsic.name
    return inst.opcode


def operations(module: ir.Module) -> Counter[str]:
    found = (operation(inst) for function in module.definitions for inst in function.instructions())
    return Counter(name for name in found if name != "ret")


def cause_of(failure: Failure) -> str:
    """The key of a reduced failure: its site if it has one, else the shape of the rewrite."""
    if site(failure):
        return signature(failure)
    return f"{signature(failure)}: {' '.join(sorted(operations(ir.parse(failure.source))))}"


def features(module: ir.Module) -> frozenset[str]:
    """What a function is made of. A part of a function has a subset of the whole one's features."""
    found = set()
    for function in module.definitions:
        for inst in function.instructions():
            if not inst.is_terminator:
                name = operation(inst)
                found.add(name)
                found.update(f"{name} {flag}" for flag in inst.flags)
                for operand in inst.operands:
                    if isinstance(operand, ir.Instruction):
                        found.add(f"{name} of {operation(operand)}")
    return frozenset(found)


def sketch(failure: Failure) -> str:
    return " ".join(sorted(features(ir.parse(failure.source))))
