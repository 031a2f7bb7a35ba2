"""What attributes promise about a function and its pointer parameters."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import lru_cache, reduce
from typing import NamedTuple

from irfuzz import ir
from irfuzz.ir.attributes import ANY_MEMORY

READS, WRITES = ir.Effect.READS, ir.Effect.WRITES
BOTH = READS | WRITES
_ACCESS = {"readnone": ir.Effect.NONE, "readonly": READS, "writeonly": WRITES}


class Kept:
    """The parts of a pointer that may outlive a call, as bits."""

    NULLNESS, ADDRESS, READING, WRITING = 1, 2, 4, 8
    ALL = 15


_CAPTURES = {
    "address_is_null": Kept.NULLNESS,
    "address": Kept.NULLNESS | Kept.ADDRESS,
    "read_provenance": Kept.READING,
    "provenance": Kept.READING | Kept.WRITING,
}


class ParameterPromise(NamedTuple):
    """`keeps` says what may outlive the call anywhere, and `returns` what may in its result."""

    access: ir.Effect = BOTH
    keeps: int = Kept.ALL
    returns: int = Kept.ALL
    exclusive: bool = False
    frees: bool = True
    dies_on_unwind: bool = False
    dies_on_return: bool = False
    initializes: tuple[tuple[int, int], ...] = ()


def captured(words: Iterable[str]) -> int:
    return reduce(int.__or__, [_CAPTURES.get(word.strip(), 0) for word in words], 0)


@lru_cache(1024)
def _with(promise: ParameterPromise, name: str, argument: str) -> ParameterPromise:
    if name in _ACCESS:
        return promise._replace(access=promise.access & _ACCESS[name])
    if name in ("nocapture", "captures"):
        general, returned = (captured(part.split(",")) for part in argument.partition("ret:")[::2])
        return promise._replace(keeps=promise.keeps & general, returns=promise.returns & (general | returned))
    if name == "initializes":
        numbers = [int(number) for number in re.findall(r"-?\d+", argument)]
        return promise._replace(initializes=(*promise.initializes, *zip(numbers[::2], numbers[1::2], strict=True)))
    return promise._replace(
        exclusive=promise.exclusive or name == "noalias",
        frees=promise.frees and name != "nofree",
        dies_on_unwind=promise.dies_on_unwind or name in ("dead_on_unwind", "dead_on_return"),
        dies_on_return=promise.dies_on_return or name == "dead_on_return",
    )


def parameter_promise(attribute_sets: Iterable[ir.Attributes]) -> ParameterPromise:
    promise = ParameterPromise()
    for attributes in attribute_sets:
        for name, argument in attributes.items():
            promise = _with(promise, name, argument if isinstance(argument, str) else "")
    return promise


def is_invariant(inst: ir.Instruction) -> bool:
    """Whether its metadata says that the memory that it accesses never changes."""
    tag = inst.metadata["tbaa"].operands if "tbaa" in inst.metadata else []
    flags = tag[3:] if tag and isinstance(tag[0], ir.MDNode) else tag[2:]  # the oldest tags are scalar types
    is_constant = len(flags) == 1 and isinstance(flags[0], ir.ConstantInt) and flags[0].value == 1
    return is_constant or "invariant.load" in inst.metadata


def null_is_valid(where: ir.Instruction | ir.Function) -> bool:
    """Whether there may be memory at address 0, as far as an instruction or a function's entry is concerned."""
    values = where.args if isinstance(where, ir.Function) else where.operands
    function = where if isinstance(where, ir.Function) else where.function
    return "null_pointer_is_valid" in function.attributes or any(
        getattr(value.type.scalar, "address_space", 0) for value in values
    )


def outside_name(call: ir.Call, callee: ir.Function | None) -> str:
    """A function's name, the text of inline assembly, or "" for a call through a pointer."""
    if callee is not None:
        return callee.name
    text = call.callee.pieces[0] if isinstance(call.callee, ir.OpaqueConstant) else ""
    return text if text.startswith("asm") else ""


def parameter_attributes(call: ir.Call, callee: ir.Function | None) -> list[list[ir.Attributes]]:
    """For each argument, the attribute sets that apply to it."""
    declared = [arg.attributes for arg in callee.args] if callee else []
    return [[*declared[index : index + 1], own] for index, own in enumerate(call.param_attributes)]


@dataclass
class Promise:
    """All that a source says about an outside function, at any call of it.

    The model of that function keeps this one promise in source and target alike, so a target may drop an attribute,
    and is caught when it adds one.
    """

    memory: ir.MemoryEffects = ANY_MEMORY
    attributes: ir.Attributes = field(default_factory=dict)
    result: ir.Attributes = field(default_factory=dict)
    parameters: list[list[ir.Attributes]] = field(default_factory=list)

    def add(self, call: ir.Call, callee: ir.Function | None) -> Promise:
        caller = call.function
        sets = [call.attributes, callee.attributes] if callee else [call.attributes]
        enclosing = ir.memory_effects(caller.attributes)._replace(arguments=BOTH)
        self.memory = self.memory.meet(ir.memory_effects(*sets)).meet(enclosing)
        for attributes in sets:
            self.attributes.update(attributes)
        if callee is None and (assembly := outside_name(call, None)):
            self.attributes["nocallback"] = ""
            if "unwind" not in assembly.partition('"')[0]:
                self.attributes["nounwind"] = ""
        for name in caller.attributes.keys() & {"mustprogress", "nosync", "nofree"}:
            self.attributes[name] = ""
        self.result.update({**(callee.return_attributes if callee else {}), **call.return_attributes})
        for index, own in enumerate(parameter_attributes(call, callee)):
            if index == len(self.parameters):
                self.parameters.append([])
            self.parameters[index] += [each for each in own if each and each not in self.parameters[index]]
        return self

    @property
    def is_effect(self) -> bool:
        """Whether the world can tell that it was called, other than by memory behind its arguments."""
        return WRITES in self.memory.inaccessible | self.memory.other and "speculatable" not in self.attributes

    @property
    def may_call_back(self) -> bool:
        """With all that the functions it calls may do."""
        unrestricted = self.memory.other == self.memory.inaccessible == BOTH
        return self.is_effect and unrestricted and "nocallback" not in self.attributes

    @property
    def may_exit(self) -> bool:
        return "willreturn" not in self.attributes and (self.is_effect or "mustprogress" not in self.attributes)
