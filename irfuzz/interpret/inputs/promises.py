"""What attributes promise about a function and its pointer parameters."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from irfuzz import ir
from irfuzz.ir.attributes import ANY_MEMORY

READS, WRITES = ir.Effect.READS, ir.Effect.WRITES
BOTH = READS | WRITES
_ACCESS = {"readnone": ir.Effect.NONE, "readonly": READS, "writeonly": WRITES}


class ParameterPromise(NamedTuple):
    """`keeps` and `returns` say whether the pointer's provenance may outlive the call in memory and in the result."""

    access: ir.Effect = BOTH
    keeps: bool = True
    keeps_address: bool = True
    returns: bool = True
    returns_address: bool = True
    keeps_for_writing: bool = True
    exclusive: bool = False
    frees: bool = True
    initializes: tuple[tuple[int, int], ...] = ()
    dead_on_unwind: bool = False
    dead_on_return: bool = False

    @property
    def has_dead_bytes(self) -> bool:
        return bool(self.initializes) or self.dead_on_unwind or self.dead_on_return


@lru_cache(256)
def _captures(argument: str) -> tuple[bool, ...]:
    general, _, returned = argument.partition("ret:")
    kept = {word.strip() for word in general.split(",")}
    given_back = kept | {word.strip() for word in returned.split(",")}
    provenance = {"provenance", "read_provenance"}
    return (
        *(bool(kept & provenance), "address" in kept),
        *(bool(given_back & provenance), "address" in given_back),
        "provenance" in kept,
    )


def parameter_promise(attribute_sets: Iterable[ir.Attributes]) -> ParameterPromise:
    captures: tuple[bool, ...] = (True,) * 5
    access, names = BOTH, set[str]()
    initializes: tuple[tuple[int, int], ...] = ()
    for attributes in attribute_sets:
        names.update(attributes)
        for name, argument in attributes.items():
            if name in _ACCESS:
                access &= _ACCESS[name]
            elif name in ("nocapture", "captures"):
                captures = tuple(a and b for a, b in zip(captures, _captures(str(argument)), strict=True))
            elif name == "initializes":
                initializes += tuple((int(a), int(b)) for a, b in re.findall(r"(-?\d+), (-?\d+)", str(argument)))
    keeps, keeps_address, returns, returns_address, for_writing = captures
    return ParameterPromise(
        access,
        keeps,
        keeps_address,
        returns,
        returns_address,
        for_writing,
        exclusive="noalias" in names,
        frees="nofree" not in names,
        initializes=initializes,
        dead_on_unwind="dead_on_unwind" in names,
        dead_on_return="dead_on_return" in names,
    )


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
        if "mustprogress" in caller.attributes:
            self.attributes["mustprogress"] = ""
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
    def may_exit(self) -> bool:
        return "willreturn" not in self.attributes and (self.is_effect or "mustprogress" not in self.attributes)
