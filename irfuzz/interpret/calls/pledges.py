"""Attributes that speak of a whole call: how it passes values, what it may do to the world, and what it returns."""

from __future__ import annotations

from collections.abc import Sequence
from functools import reduce

import numpy as np

from irfuzz import ir
from irfuzz.interpret.inputs.promises import WRITES
from irfuzz.interpret.memory.aliasing import Aliasing, Scope
from irfuzz.interpret.ops import pointers
from irfuzz.interpret.state.arena import Life, Storage
from irfuzz.interpret.state.machine import Machine
from irfuzz.interpret.state.progress import Ending
from irfuzz.interpret.values import cells
from irfuzz.interpret.values.addresses import NO_READS, NUMBER
from irfuzz.interpret.values.lanes import (
    NO,
    YES,
    Array,
    Datum,
    Lanes,
    by_lane,
    either,
    leaves,
    loose_lanes,
    possible_bits,
    some,
)
from irfuzz.ir.attributes import ABI_ATTRIBUTES, ANY_MEMORY


def abi(layout: ir.DataLayout, convention: str, places: Sequence[Sequence[ir.Attributes]]) -> str:
    """All that caller and callee must agree on beyond types. `places` are the attributes of the result and of each
    parameter."""
    parts = [] if convention in ("", "ccc") else [convention]
    for index, sets in enumerate(places):
        words = set()
        for attributes in sets:
            for name in ABI_ATTRIBUTES.intersection(attributes):
                pointee = attributes[name] if name == "byval" else None
                words.add(
                    f"byval({cells.size_of(layout, pointee, True)} bytes)" if isinstance(pointee, ir.Type) else name
                )
        if words:
            parts.append(f"{' '.join(sorted(words))} on {f'parameter {index}' if index else 'the result'}")
    return ", ".join(parts)


def changed_abi(source: ir.Function, target: ir.Function) -> tuple[str, str] | None:
    """Both ABIs, if they differ and callers outside the module could tell."""
    mine, theirs = ([each.return_attributes, *[arg.attributes for arg in each.args]] for each in (source, target))
    if (mine == theirs and source.convention == target.convention) or source.is_local or target.is_local:
        return None
    before = abi(source.module.layout, source.convention, [[each] for each in mine])
    after = abi(target.module.layout, target.convention, [[each] for each in theirs])
    return None if before == after else (before, after)


def allowed_effects(m: Machine) -> ir.MemoryEffects:
    aliasing: Aliasing | None = m.states.get(Aliasing)
    return aliasing.allowed_outside() if aliasing else ANY_MEMORY


def change_world(m: Machine) -> None:
    """The current call, of a library function, prints or ends the program."""
    assert isinstance(m.current, ir.Call)
    if m.reading.as_processor:
        return
    allowed = allowed_effects(m).meet(
        ir.memory_effects(m.current.attributes, getattr(m.current.callee, "attributes", {}))
    )
    m.undefined(np.array(WRITES not in allowed.inaccessible | allowed.other), "the call breaks a memory attribute")


def never_return(m: Machine, where: Array) -> None:
    m.undefined(where & m.pledges("willreturn"), "the call does not return, against willreturn")
    m.stop(where, Ending.EXITED)


def note_kept_call(m: Machine, call: ir.Call, callee: ir.Function, args: list[Datum]) -> None:
    """A `nobuiltin` call of a library function must stay, unless attributes say that it changes nothing."""
    declarations = m.inputs.survey.symbols.get(callee.name, [callee])
    effects = ir.memory_effects(call.attributes, *(getattr(each, "attributes", {}) for each in declarations))
    if "builtin" not in call.attributes and effects == ANY_MEMORY:
        event = m.effects.record(f"a call of @{callee.name}")
        event.values = [(arg.type, value) for arg, value in zip(call.args, args, strict=True)]


def is_new(m: Machine, function: ir.Function, attribute: str) -> bool:
    """Whether the target that is being checked has an attribute, of its own or on its result, that the source lacks."""
    source = m.inputs.function
    places = (function.attributes, source.attributes), (function.return_attributes, source.return_attributes)
    return (
        m.source is not None
        and function is m.root
        and any(attribute in mine and attribute not in theirs for mine, theirs in places)
    )


def as_fresh(m: Machine, result: Lanes, first_object: int) -> Lanes:
    """A `noalias` result is null, or leads to an object that the call made and that the caller has no other way to."""
    is_new = pointers.is_private(result) & (result.origin & NUMBER >= first_object)
    leads_somewhere = (result.bits != 0) & (result.origin != 0)  # an offset from null gives access to nothing
    stale = leads_somewhere & (~is_new | _has_escaped(m, result.origin & NUMBER) if some(is_new) else YES)
    if m.source is None:  # real allocators carve their blocks out of older ones, and keep lists of them
        m.may_differ(stale, "a noalias result points to memory that the caller can reach otherwise")
        return result
    if m.observer and some(stale):
        m.observer.poisons("the noalias result points to memory that the caller can reach otherwise")
    return result.poisoned(stale)


def _has_escaped(m: Machine, number: Array | int) -> Array:
    """The lanes on which a usable pointer to an object lies in an input object, or an outside function has kept one."""
    origins = [each.origin for each in m.effects.kept] if m.has_effects else []
    if m.inputs.survey.moves_pointers and m.memory.version:
        held = m.memory.arena[: m.memory.input_rows]
        origins.append(held[np.flatnonzero(possible_bits(held, 1) & cells.PRIVATE_POINTER)] >> cells.ORIGIN_SHIFT)
    return reduce(either, [by_lane(each & (NUMBER | NO_READS) == number) for each in origins], NO)


def require_no_allocation(m: Machine, scope: Scope, result: Datum) -> None:
    """At the end of a function that may not change an allocator's state, and so cannot hand out a new block."""
    if WRITES in scope.effects.inaccessible | scope.effects.other or not m.has_memory:
        return
    returned = [leaf.origin for _, leaf in leaves(scope.function.return_type, result) if leaf.origin is not None]
    for number in range(scope.first_object, m.memory.next_number):
        block = m.memory.objects[number]
        if block.kind is Storage.HEAP and isinstance(call := block.site, ir.Call):
            own = ir.memory_effects(call.attributes, getattr(call.callee, "attributes", {}))
            if WRITES in own.inaccessible and some(live := m.memory.lives[number] == Life.WRITABLE.value):
                seen = reduce(either, [by_lane(each & NUMBER == number) for each in returned], _has_escaped(m, number))
                m.undefined(live & seen, f"an allocation breaks the memory attribute of @{scope.function.name}")


def tainted(type: ir.Type, value: Datum) -> Array:
    """The lanes on which some part of a value is poison or undef."""
    found = NO
    for _, leaf in leaves(type, value):
        if (part := either(leaf.poison, loose_lanes(leaf) if leaf.undef else None)) is not None:
            found = found | by_lane(part)
    return found


def require_no_new_poison(m: Machine, signature: ir.FunctionType, args: list[Datum], result: Datum) -> None:
    created = tainted(signature.result, result)
    for type, value in zip(signature.params, args, strict=False):
        created = created & ~tainted(type, value)
    m.undefined(created, "a nocreateundeforpoison function creates poison or undef")
