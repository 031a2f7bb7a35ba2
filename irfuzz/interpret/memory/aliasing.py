"""Promises about which memory a function touches, and through which pointers.

A pointer that enters through a restricted parameter gets a tag in its origin, which all pointers based on it keep
until the function returns. Each access is checked against the tags that it has, and against those that it lacks.
"""

from __future__ import annotations

from dataclasses import dataclass, field

import numpy as np

from irfuzz import ir
from irfuzz.interpret.inputs.promises import ParameterPromise, parameter_promise
from irfuzz.interpret.memory.alias_tags import AliasTags
from irfuzz.interpret.memory.dead_bytes import DeadBytes
from irfuzz.interpret.state.arena import Guard, Life, Place, Storage, grown
from irfuzz.interpret.state.machine import Machine
from irfuzz.interpret.values import cells
from irfuzz.interpret.values.addresses import TAGS, WILD
from irfuzz.interpret.values.lanes import U64, YES, Array, Datum, Lanes, by_lane, either, map_leaves, some
from irfuzz.ir.attributes import ANY_MEMORY

READS, WRITES = ir.Effect.READS, ir.Effect.WRITES
_BASED, _OTHER, _WRITTEN = 1, 2, 4


@dataclass(slots=True)
class _Parameter:
    tag: int
    name: str
    promise: ParameterPromise
    history: Array = None  # for noalias: how each byte has been accessed
    dead_bytes: DeadBytes | None = None


@dataclass(slots=True)
class Scope:
    """What one running function has promised."""

    function: ir.Function
    effects: ir.MemoryEffects
    first_object: int
    parameters: list[_Parameter] = field(default_factory=list)

    @property
    def tags(self) -> int:
        return sum(parameter.tag for parameter in self.parameters)


class Aliasing(Guard):
    def __init__(self, m: Machine) -> None:
        self.machine = m
        self.scopes: list[Scope] = []
        self.alias_tags = AliasTags(m)
        self._free_tags = list(TAGS)
        m.memory.guards.append(self)

    def enter(self, scope: Scope, attributes: list[list[ir.Attributes]], args: list[Datum]) -> None:
        """Tag the pointer arguments in place."""
        for arg, sets in zip(scope.function.args, attributes, strict=False):
            if not isinstance(arg.type, ir.PointerType) or any("byval" in each for each in sets):
                continue
            promise = parameter_promise(sets)
            if promise == ParameterPromise() and scope.effects.arguments == scope.effects.other:
                continue
            if not self._free_tags:
                self.machine.doubt(YES, "too many restricted pointer parameters are live")
                break
            parameter = _Parameter(self._free_tags.pop(), arg.describe(), promise)
            scope.parameters.append(parameter)
            old = args[arg.index]
            if promise.has_dead_bytes:
                parameter.dead_bytes = DeadBytes(self.machine, parameter.name, promise, old)
            args[arg.index] = Lanes(old.bits, old.poison, old.loose, old.undef, old.origin | U64(parameter.tag))
        self.scopes.append(scope)

    def leave(self, result: Datum, returned: Array, unwound: Array) -> Datum:
        """Remove the function's tags. What it kept of a pointer that it promised not to capture is poison."""
        m, scope = self.machine, self.scopes.pop()
        if not scope.parameters:
            return result
        for parameter in scope.parameters:
            self._free_tags.append(parameter.tag)
            if parameter.dead_bytes:
                parameter.dead_bytes.leave(returned, unwound)

        def forbidden(address_kept: str, provenance_kept: str) -> int:
            # An address without provenance is not quite poison, so only a source takes it for that.
            return sum(
                each.tag
                for each in scope.parameters
                if not getattr(each.promise, provenance_kept)
                and (m.reading.trusts_promises or not getattr(each.promise, address_kept))
            )

        def untag(pointer: Lanes, lost: int) -> Lanes:
            if pointer.origin is None:
                return pointer
            escaped = (
                (pointer.origin & lost).astype(bool) & ((pointer.bits != 0) | m.reading.trusts_promises)
                if lost
                else None
            )
            origin = pointer.origin & ~U64(scope.tags)
            return Lanes(pointer.bits, either(pointer.poison, escaped), pointer.loose, pointer.undef, origin)

        stored, given_back = forbidden("keeps_address", "keeps"), forbidden("returns_address", "returns")
        if m.inputs.survey.moves_pointers:
            arena = m.memory.arena[: m.memory.top]
            rows = np.flatnonzero(np.bitwise_or.reduce(arena, 1) & (scope.tags << cells.ORIGIN_SHIFT))
            lost = (arena[rows] & (stored << cells.ORIGIN_SHIFT)).astype(bool)
            arena[rows] = arena[rows] & ~U64(scope.tags << cells.ORIGIN_SHIFT) | lost * U64(cells.POISON)
        if m.has_effects:
            m.effects.kept = [untag(pointer, stored) for pointer in m.effects.kept]
        return map_leaves(scope.function.return_type, result, lambda _, leaf: untag(leaf, given_back))

    def check(self, pointer: Lanes, place: Place, write: bool) -> None:
        m = self.machine
        if self.scopes:
            wild = (pointer.origin & WILD).astype(bool)
            m.may_differ(wild & place.selected, "a pointer made from an integer may break a promise about aliasing")
            checked = place.selected & ~wild
            for scope in self.scopes:
                self._check_effects(scope, pointer, place, checked, write)
                for parameter in scope.parameters:
                    self._check_parameter(parameter, pointer, place, checked, write)
        self.alias_tags.check(place, write)

    def _forbid(self, where: Array, allowed: ir.Effect, place: Place, write: bool, promise: str) -> None:
        m = self.machine
        if write:
            m.undefined(where, f"a write breaks {promise}")
        elif m.reading.trusts_promises:
            m.undefined(where, f"a read breaks {promise}")
        elif WRITES not in allowed:  # what may be written may be read back
            place.blind = either(place.blind, where)
            if m.observer and where.any():
                m.observer.poisons(f"a read breaks {promise}")

    def _check_effects(self, scope: Scope, pointer: Lanes, place: Place, checked: Array, write: bool) -> None:
        need, memory = WRITES if write else READS, self.machine.memory
        if need in scope.effects.arguments and need in scope.effects.other:
            return
        based, promise = (pointer.origin & scope.tags).astype(bool), f"the memory attribute of @{scope.function.name}"
        for allowed, lanes in ((scope.effects.arguments, based), (scope.effects.other, ~based)):
            if need not in allowed and some(suspect := checked & lanes):
                for target, there in memory.pointed_to(pointer, by_lane(suspect)):
                    is_constant = target.kind is Storage.GLOBAL and memory.lives[target.number, 0] == Life.READ_ONLY
                    if is_constant or (
                        target.kind in (Storage.STACK, Storage.HEAP) and target.number >= scope.first_object
                    ):
                        suspect = suspect & ~there
                self._forbid(suspect, allowed, place, write, promise)

    def _check_parameter(
        self, parameter: _Parameter, pointer: Lanes, place: Place, checked: Array, write: bool
    ) -> None:
        promise = parameter.promise
        if parameter.dead_bytes:
            parameter.dead_bytes.access(place, checked & (pointer.origin & parameter.tag != 0), write)
        is_allowed = (WRITES if write else READS) in promise.access
        if is_allowed and not promise.exclusive:
            return
        based = (pointer.origin & parameter.tag).astype(bool)
        if not is_allowed:
            self._forbid(checked & based, promise.access, place, write, f"the attributes of {parameter.name}")
        if promise.exclusive:
            arena = self.machine.memory.arena
            history = np.zeros(arena.shape, np.uint8) if parameter.history is None else parameter.history
            parameter.history = history = grown(history, len(arena))
            seen = history[place.index] | (np.where(based, _BASED, _OTHER) | _WRITTEN * write).astype(np.uint8)
            Place(place.index, checked).put(history, seen)
            clash = checked & (seen == _BASED | _OTHER | _WRITTEN)
            self.machine.undefined(clash, f"memory written through noalias {parameter.name} has another access path")

    def check_free(self, pointer: Lanes, where: Array) -> None:
        for scope in self.scopes:
            protected = sum(each.tag for each in scope.parameters if not each.promise.frees)
            self.machine.undefined(where & (pointer.origin & protected != 0), "a nofree parameter is freed")

    def check_outside_effect(self, hidden: bool) -> None:
        """An outside function changes state: inaccessible if `hidden`, else any other."""
        for scope in self.scopes:
            if WRITES not in (scope.effects.inaccessible if hidden else scope.effects.other):
                self.machine.undefined(YES, f"a call breaks the memory attribute of @{scope.function.name}")

    @property
    def hides_memory(self) -> bool:
        """Whether a callee's noalias parameter may let it hold back writes to memory that is otherwise visible."""
        top = self.machine.frames[0].function
        inner = [scope for index, scope in enumerate(self.scopes) if index or scope.function is not top]
        return any(parameter.promise.exclusive for scope in inner for parameter in scope.parameters)

    def forget(self, place: Place) -> None:
        self.alias_tags.forget(place)
        for parameter in (each for scope in self.scopes for each in scope.parameters):
            if parameter.dead_bytes:
                parameter.dead_bytes.forget(place)
            if parameter.history is not None:
                parameter.history = grown(parameter.history, len(self.machine.memory.arena))
                place.put(parameter.history, np.uint8(0))


def open_scope(
    m: Machine,
    function: ir.Function,
    effects: ir.MemoryEffects,
    attributes: list[list[ir.Attributes]],
    args: list[Datum],
) -> Aliasing | None:
    """Start to hold a function to its promises, if it makes any."""
    if not m.inputs.survey.touches_memory and not m.inputs.objects:
        return None
    if effects == ANY_MEMORY and all(parameter_promise(sets) == ParameterPromise() for sets in attributes):
        return None
    aliasing, copies = m.state(Aliasing), m.frames[-1].objects
    first_object = copies[0].number if copies else m.memory.next_number  # byval copies are the function's own
    aliasing.enter(Scope(function, effects, first_object), attributes, args)
    return aliasing
