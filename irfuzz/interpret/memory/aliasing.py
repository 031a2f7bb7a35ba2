"""Promises about which memory a function touches, through which pointers, and what it keeps of them.

A pointer that enters through a restricted parameter gets a tag in its origin, which all pointers based on it keep
until the function returns. Each access is checked against the tags that it has, and against those that it lacks.
"""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import reduce

import numpy as np

from irfuzz import ir
from irfuzz.interpret.inputs.promises import Kept, ParameterPromise, is_invariant, parameter_promise
from irfuzz.interpret.memory.disguises import disguise
from irfuzz.interpret.ops import pointers
from irfuzz.interpret.state.arena import Guard, Life, Memory, Place, Spared, Storage
from irfuzz.interpret.state.machine import Machine
from irfuzz.interpret.state.marks import Marks
from irfuzz.interpret.values import cells
from irfuzz.interpret.values.addresses import NO_READS, NO_WRITES, NUMBER, TAGS, WILD
from irfuzz.interpret.values.lanes import NO, U64, YES, Array, Datum, Lanes, by_lane, either, map_leaves, some
from irfuzz.ir.attributes import ANY_MEMORY

READS, WRITES = ir.Effect.READS, ir.Effect.WRITES
_WRITTEN = 1  # while the function runs
# A parameter's marks: read and written through it, read and written otherwise, and yet to be initialised.
_READ, _STORED, _READ_OTHERWISE, _STORED_OTHERWISE, _PENDING = (2 << bit for bit in range(5))
_PARAMETER_BITS = 5
_NO_PROMISE = ParameterPromise()


@dataclass(slots=True)
class _Parameter:
    tag: int
    name: str
    promise: ParameterPromise
    shift: int
    may_speculate: bool  # a load that clashes with `noalias` may be one that a pass made early, and never used

    def bases(self, pointer: Lanes) -> Array:
        return (pointer.origin & self.tag).astype(bool)


@dataclass(slots=True)
class Scope:
    """What one running function has promised."""

    function: ir.Function
    effects: ir.MemoryEffects
    first_object: int
    first_made: int  # the first that is no byval copy
    parameters: list[_Parameter] = field(default_factory=list)
    marks: Marks = field(default_factory=Marks)
    reads_back: bool = False  # whether there is memory that it may read only after writing it

    @property
    def tags(self) -> int:
        return sum(parameter.tag for parameter in self.parameters)


def _was_noalias(m: Machine, function: ir.Function, index: int) -> bool:
    """Whether this is a target, and the source had that parameter `noalias` too."""
    if m.source is None:
        return False
    old = m.inputs.function if function is m.root else m.inputs.function.module.symbols.get(function.name)
    return isinstance(old, ir.Function) and any("noalias" in arg.attributes for arg in old.args[index : index + 1])


def restriction(kept: int) -> int:
    """The flags of a copy of a pointer, of which only so much may be kept."""
    return NO_READS * (not kept & Kept.READING) | NO_WRITES * (not kept & Kept.WRITING)


class Aliasing(Guard):
    def __init__(self, m: Machine) -> None:
        self.machine = m
        self.scopes: list[Scope] = []
        self.has_restricted_pointers = False
        self._free_tags = list(TAGS)
        m.memory.guards.append(self)

    def enter(self, scope: Scope, attributes: list[list[ir.Attributes]], args: list[Datum]) -> None:
        """Tag the pointer arguments in place."""
        m = self.machine
        is_checked = m.source is not None and scope.function is m.root and len(m.frames) == 1
        is_checked &= m.inputs.survey.sees_addresses
        for arg, sets in zip(scope.function.args, attributes, strict=False):
            if not isinstance(arg.type, ir.PointerType):
                continue
            promise = parameter_promise(sets)
            if is_copy := any("byval" in each for each in sets):  # of the copy, only its initialisation can be told
                promise = ParameterPromise(initializes=promise.initializes)
            if promise == _NO_PROMISE and (is_copy or scope.effects.arguments == scope.effects.other):
                continue
            if not self._free_tags:
                m.doubt(YES, "too many restricted pointer parameters are live")
                break
            shift, is_old = _PARAMETER_BITS * len(scope.parameters), _was_noalias(m, scope.function, arg.index)
            parameter = _Parameter(self._free_tags.pop(), arg.describe(), promise, shift, is_old)
            scope.parameters.append(parameter)
            old = args[arg.index]
            args[arg.index] = Lanes(old.bits, old.poison, old.loose, old.undef, old.origin | U64(parameter.tag))
            if is_checked and not promise.keeps & Kept.ADDRESS:
                disguise(m, arg, old, parameter.tag, promise)
            for place in initialized(m, old, promise):
                scope.marks.add(m.memory, place, _PENDING << parameter.shift)
        accesses = [scope.effects.arguments, scope.effects.other, *(each.promise.access for each in scope.parameters)]
        scope.reads_back = WRITES in accesses
        self.scopes.append(scope)

    def leave(self, result: Datum, returned: Array, unwound: Array) -> Datum:
        """Remove the function's tags, and give up what it promised that nobody would see."""
        m, scope = self.machine, self.scopes.pop()
        if not scope.parameters:
            return result
        self._free_tags += [parameter.tag for parameter in scope.parameters]
        m.memory.disguises = [each for each in m.memory.disguises if not each.tag & scope.tags]
        for each in scope.parameters:
            if each.promise.initializes:
                # The LangRef says undef, but inlining drops that write, and may leave poison there.
                left = cells.POISON if m.reading.trusts_promises else cells.UNINITIALISED
                self._overwrite(scope, _PENDING << each.shift, returned, left)
            if each.promise.dies_on_unwind:
                ended = unwound | returned if each.promise.dies_on_return else unwound
                self._overwrite(scope, _STORED << each.shift, ended, cells.POISON)
        stored = {each.tag: each.promise.keeps for each in scope.parameters}
        given_back = {each.tag: each.promise.returns for each in scope.parameters}
        if m.has_effects:
            m.effects.kept = [self._untag(pointer, stored) for pointer in m.effects.kept]
        if m.inputs.survey.moves_pointers:
            self._untag_memory(stored)
        return map_leaves(scope.function.return_type, result, lambda _, leaf: self._untag(leaf, given_back))

    def _overwrite(self, scope: Scope, mark: int, lanes: Array, cell: int) -> None:
        memory = self.machine.memory
        if some(lanes) and some(chosen := scope.marks.everywhere(memory, mark) & lanes):
            Place(slice(None), chosen).put(memory.arena, U64(cell))
            memory.version += 1

    def _stripped(self, origin: Array, allowed: dict[int, int]) -> tuple[Array, Array]:
        """An origin without the tags and without what they did not let it keep, and where nothing of it is left."""
        lost = None
        for tag, kept in allowed.items():
            if not kept & (Kept.ADDRESS | Kept.READING):
                lost = either(lost, (origin & tag).astype(bool))
            elif flags := restriction(kept):
                origin = origin | (origin & tag).astype(bool) * U64(flags)
                self.has_restricted_pointers = True
        return origin & ~U64(sum(allowed)), lost

    def _untag(self, pointer: Lanes, allowed: dict[int, int]) -> Lanes:
        if pointer.origin is None:
            return pointer
        origin, lost = self._stripped(pointer.origin, allowed)
        if lost is not None and not self.machine.reading.trusts_promises:
            lost = lost & (pointer.bits != 0)
        return Lanes(pointer.bits, either(pointer.poison, lost), pointer.loose, pointer.undef, origin)

    def _untag_memory(self, allowed: dict[int, int]) -> None:
        m = self.machine
        arena = m.memory.arena[: m.memory.top]
        rows = np.flatnonzero(np.bitwise_or.reduce(arena, 1) & (sum(allowed) << cells.ORIGIN_SHIFT))
        found = arena[rows]
        origin, lost = self._stripped(found >> cells.ORIGIN_SHIFT, allowed)
        found = found & U64((1 << cells.ORIGIN_SHIFT) - 1) | origin << cells.ORIGIN_SHIFT
        arena[rows] = found if lost is None else found | lost * U64(cells.POISON)
        if lost is not None:
            seen = lost & (rows < m.memory.input_rows)[:, None] & (found & cells.POISON == 0) & (origin & NUMBER != 0)
            m.undefined(seen, "a pointer is left in memory, against its captures attribute")

    def is_untouchable(self, pointer: Lanes) -> Array:
        """Where it is based on a `readnone` parameter of a running function."""
        tags = sum(each.tag for scope in self.scopes for each in scope.parameters if not each.promise.access)
        return (pointer.origin & U64(tags)).astype(bool) if tags else NO

    def check(self, pointer: Lanes, place: Place, write: bool) -> None:
        m = self.machine
        if self.has_restricted_pointers:
            barred = (pointer.origin & (NO_WRITES if write else NO_READS)).astype(bool)
            m.undefined(barred & place.selected, "the pointer was captured without the right to this access")
        if not self.scopes:
            return
        wild = (pointer.origin & WILD).astype(bool)
        m.may_differ(wild & place.selected, "a pointer made from an integer may break a promise about aliasing")
        checked = Place(place.index, place.selected & ~wild)
        # A function promises nothing about the objects that it has made, unless they are copies of its arguments.
        number = pointer.origin.item() & NUMBER if isinstance(place.index, slice) and not some(wild) else -1
        for scope in self.scopes:
            if scope.first_made <= number and m.memory.objects[number].kind is Storage.STACK:
                continue
            for allowed, where, promise in self._limits(scope, pointer, checked, WRITES if write else READS):
                if write:
                    m.undefined(where, f"a write breaks {promise}")
                elif m.reading.trusts_promises and WRITES not in allowed:
                    m.undefined(where, f"a read breaks {promise}")
                else:
                    m.memory.blind(place, self._unreadable(scope, place, allowed, where), f"a read breaks {promise}")
            for parameter in scope.parameters:
                if parameter.promise.initializes:
                    self._initialise(scope, parameter, place, parameter.bases(pointer), wild, write)
                if parameter.promise.exclusive or (write and parameter.promise.dies_on_unwind):
                    self._note_path(scope, parameter, checked, parameter.bases(pointer), write)
            if write and scope.reads_back:
                scope.marks.add(m.memory, self._made_readable(scope, pointer, place), _WRITTEN)

    def _made_readable(self, scope: Scope, pointer: Lanes, place: Place) -> Place:
        """LLVM drops a store of what was just loaded, so in a source no store through a readable pointer counts."""
        if not self.machine.reading.trusts_promises:
            return place
        barred = [where for _, where, _ in self._limits(scope, pointer, place, READS)]
        return Place(place.index, place.selected & reduce(np.logical_or, barred, NO))

    def _limits(
        self, scope: Scope, pointer: Lanes, place: Place, need: ir.Effect
    ) -> list[tuple[ir.Effect, Array, str]]:
        """Each promise against an access: what it does allow, where it applies, and its name."""
        found = [
            (each.promise.access, place.selected & each.bases(pointer), f"the attributes of {each.name}")
            for each in scope.parameters
            if need not in each.promise.access
        ]
        if need in scope.effects.arguments and need in scope.effects.other:
            return found
        based, promise = (pointer.origin & scope.tags).astype(bool), f"the memory attribute of @{scope.function.name}"
        for allowed, lanes in ((scope.effects.arguments, based), (scope.effects.other, ~based)):
            if need not in allowed and some(suspect := place.selected & lanes):
                found.append((allowed, suspect & ~self._is_unobservable(scope, pointer, by_lane(suspect)), promise))
        return found

    def _is_unobservable(self, scope: Scope, pointer: Lanes, lanes: Array) -> Array:
        m, found = self.machine, NO
        if m.current is not None and is_invariant(m.current):
            return YES
        for target, there in m.memory.pointed_to(pointer, lanes):
            is_constant = target.kind is Storage.GLOBAL and m.memory.lives[target.number, 0] == Life.READ_ONLY
            if is_constant or (target.kind in (Storage.STACK, Storage.HEAP) and target.number >= scope.first_object):
                found = found | there
        return found

    def _unreadable(self, scope: Scope, place: Place, allowed: ir.Effect, where: Array) -> Array:
        """What may be written may be read back."""
        return where & ~scope.marks.find(self.machine.memory, place, _WRITTEN) if WRITES in allowed else where

    def _initialise(
        self, scope: Scope, parameter: _Parameter, place: Place, based: Array, wild: Array, write: bool
    ) -> None:
        m, mark = self.machine, _PENDING << parameter.shift
        pending = scope.marks.find(m.memory, place, mark) & based
        if not write:
            # With outside calls, storing it back would count.
            if m.reading.trusts_promises and m.inputs.survey.promises:
                m.doubt(by_lane(pending), f"it reads what {parameter.name} has yet to initialize")
            m.memory.blind(place, pending, f"it reads what {parameter.name} has yet to initialize")
            return
        if isinstance(m.current, ir.MemoryAccess) and not m.current.is_simple:
            m.undefined(pending, f"a volatile or atomic write initializes {parameter.name}")
        scope.marks.remove(m.memory, Place(place.index, place.selected & (based | wild)), mark)

    def _note_path(self, scope: Scope, parameter: _Parameter, place: Place, based: Array, write: bool) -> None:
        m = self.machine
        for lanes, own, other in ((based, _READ, _READ_OTHERWISE), (~based, _READ_OTHERWISE, _READ)):
            if some(selected := place.selected & lanes):
                part = Place(place.index, selected)
                if parameter.promise.exclusive and (write or not parameter.may_speculate):
                    clashing = other << 1 | other * (write and not parameter.may_speculate)
                    clash = scope.marks.find(m.memory, part, clashing << parameter.shift)
                    m.undefined(clash, f"memory written through noalias {parameter.name} has another access path")
                scope.marks.add(m.memory, part, own << write << parameter.shift)

    def hides(self, pointer: Lanes, place: Place) -> Array:
        hidden = (pointer.origin & NO_READS).astype(bool) if self.has_restricted_pointers else None
        for scope in self.scopes:
            checked = Place(place.index, place.selected & (pointer.origin & WILD == 0))
            for allowed, where, _ in self._limits(scope, pointer, checked, READS):
                hidden = either(hidden, self._unreadable(scope, place, allowed, where))
            for each in scope.parameters:
                if each.promise.initializes:
                    pending = scope.marks.find(self.machine.memory, place, _PENDING << each.shift)
                    hidden = either(hidden, pending & each.bases(pointer))
        return hidden

    def spares(self, pointer: Lanes | None) -> list[Spared]:
        """What is written through a noalias parameter, by other paths; and through it, what is written otherwise."""

        def written(scope: Scope, parameter: _Parameter) -> Spared:
            def spared(memory: Memory) -> Array:
                own, other = (
                    scope.marks.everywhere(memory, m << parameter.shift) for m in (_STORED, _STORED_OTHERWISE)
                )
                return own if pointer is None else np.where(parameter.bases(pointer), other, own)

            return spared

        return [written(scope, each) for scope in self.scopes for each in scope.parameters if each.promise.exclusive]

    def is_exclusive(self, pointer: Lanes) -> Array:
        tags = sum(each.tag for scope in self.scopes for each in scope.parameters if each.promise.exclusive)
        return (pointer.origin & tags).astype(bool)

    def check_free(self, pointer: Lanes, where: Array) -> None:
        for scope in self.scopes:
            protected = sum(each.tag for each in scope.parameters if not each.promise.frees)
            self.machine.undefined(where & (pointer.origin & protected != 0), "a nofree parameter is freed")

    def allowed_outside(self) -> ir.MemoryEffects:
        """What the running functions together let an outside function do."""
        return reduce(ir.MemoryEffects.meet, [scope.effects for scope in self.scopes], ANY_MEMORY)

    def forget(self, place: Place) -> None:
        for scope in self.scopes:
            scope.marks.remove(self.machine.memory, place)


def require_writing(m: Machine, where: Array = YES) -> None:
    """The current instruction has an effect, so no running function may be one that only reads."""
    if (aliasing := m.states.get(Aliasing)) and WRITES not in aliasing.allowed_outside()._replace(errno=READS).anywhere:
        m.undefined(where, "an effect breaks a memory attribute")


def initialized(m: Machine, pointer: Lanes, promise: ParameterPromise) -> list[Place]:
    """The bytes that an `initializes` attribute names, as far as they can be written."""
    return [
        m.memory.within(pointers.advanced(pointer, start % (1 << 64)), U64(end - start), m.mask)
        for start, end in promise.initializes
    ]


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
    if effects == ANY_MEMORY and all(parameter_promise(sets) == _NO_PROMISE for sets in attributes):
        return None
    aliasing, copies = m.state(Aliasing), m.frames[-1].objects
    first_object = copies[0].number if copies else m.memory.next_number  # byval copies are the function's own
    aliasing.enter(Scope(function, effects, first_object, m.memory.next_number), attributes, args)
    return aliasing
