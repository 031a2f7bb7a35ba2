"""Promises about which memory a function touches, through which pointers, and what it keeps of them.

A pointer that enters through a restricted parameter gets a tag in its origin, which all pointers based on it keep
until the function returns. Each access is checked against the tags that it has, and against those that it lacks.
"""

from __future__ import annotations

from dataclasses import dataclass
from functools import partial, reduce

import numpy as np

from irfuzz import ir
from irfuzz.interpret.inputs.promises import Kept, ParameterPromise, is_invariant, parameter_promise
from irfuzz.interpret.memory import paths
from irfuzz.interpret.memory.disguises import disguise
from irfuzz.interpret.memory.paths import Footprint, Paths
from irfuzz.interpret.ops import pointers
from irfuzz.interpret.state.arena import Life, Memory, MemoryObject, Storage
from irfuzz.interpret.state.machine import Machine
from irfuzz.interpret.state.marks import Marks
from irfuzz.interpret.state.places import Guard, Place, Spared
from irfuzz.interpret.values import cells
from irfuzz.interpret.values.addresses import NO_READS, NO_WRITES, NUMBER, TAGS, WILD
from irfuzz.interpret.values.lanes import NO, U64, YES, Array, Datum, Lanes, by_lane, either, map_leaves, some
from irfuzz.ir.attributes import ANY_MEMORY

READS, WRITES = ir.Effect.READS, ir.Effect.WRITES
_WRITTEN = (
    1  # the mark of what is written while the function runs; a parameter's tag marks what it has yet to initialise
)
_NO_PROMISE = ParameterPromise()


class Restrictions:
    """What a call promises. `parameters` are those that need a tag."""

    def __init__(self, function: ir.Function, effects: ir.MemoryEffects, attributes: list[list[ir.Attributes]]) -> None:
        self.function, self.effects = function, effects
        self.parameters: list[tuple[ir.Argument, ParameterPromise]] = []
        self.has_any = effects != ANY_MEMORY or any(parameter_promise(sets) != _NO_PROMISE for sets in attributes)
        for arg, sets in zip(function.args, attributes, strict=False):
            promise = parameter_promise(sets)
            if is_copy := any("byval" in each for each in sets):  # of the copy, only its initialisation can be told
                promise = ParameterPromise(initializes=promise.initializes)
            is_free = promise == _NO_PROMISE and (is_copy or effects.arguments == effects.other)
            if isinstance(arg.type, ir.PointerType) and not is_free:
                self.parameters.append((arg, promise))
        # Whether there is memory that it may read only after writing it.
        self.reads_back = WRITES in [effects.arguments, effects.other, *(each.access for _, each in self.parameters)]
        # For reads and for writes: whether it may make them through its arguments, and otherwise.
        self.allows = [(need in effects.arguments, need in effects.other) for need in (READS, WRITES)]


@dataclass(slots=True)
class _Parameter:
    tag: int
    name: str
    promise: ParameterPromise
    pending: list[Place]

    @property
    def mark(self) -> int:
        return self.tag // TAGS[0] << 1

    def bases(self, pointer: Lanes) -> Array:
        return (pointer.origin & self.tag).astype(bool)


class Scope:
    """What one running function has promised. `first_made` is its first object that is no byval copy."""

    def __init__(self, promised: Restrictions, first_object: int, first_made: int) -> None:
        self.promised, self.function, self.effects = promised, promised.function, promised.effects
        self.first_object, self.first_made = first_object, first_made
        self.parameters: list[_Parameter] = []
        self.marks, self.footprint = Marks(), Footprint()
        # The tags of all its parameters, and of those with some promise. `barred` has those against reads and writes.
        self.tags = self.exclusive = self.firm = self.dying = self.initializing = 0
        self.barred = [0, 0]
        self.is_spared = False
        self._last_paths: tuple[Array, Array] | None = None
        self._last_shadow: Array = None

    def add(self, parameter: _Parameter, may_speculate: bool) -> None:
        """If it `may_speculate`, a load that clashes with `noalias` may be one that a pass made early, and not used."""
        tag, promise = parameter.tag, parameter.promise
        self.parameters.append(parameter)
        self.tags |= tag
        self.exclusive |= tag * promise.exclusive
        self.firm |= tag * (promise.exclusive and not may_speculate)
        self.dying |= tag * promise.dies_on_unwind
        self.initializing |= tag * bool(promise.initializes)
        self.barred[False] |= tag * (READS not in promise.access)
        self.barred[True] |= tag * (WRITES not in promise.access)

    def keep_paths(self, rows: Array, marks: Array) -> None:
        self._last_paths = (rows, marks) if self.is_spared else None

    def stored_elsewise(self, parameter: _Parameter, pointer: Lanes | None, memory: Memory, place: Place) -> Array:
        """Once it has returned: what was written through the parameter; or for a pointer based on that, otherwise."""
        if self._last_paths is None:
            return NO
        if self._last_shadow is None or len(self._last_shadow) < len(memory.arena):
            self._last_shadow = np.zeros(memory.arena.shape, U64)
            self._last_shadow[self._last_paths[0]] = self._last_paths[1]
        own, other = paths.stored(parameter.tag, True), paths.stored(parameter.tag, False)
        marks = own if pointer is None else np.where(parameter.bases(pointer), other, own)
        return (place.get(self._last_shadow) & marks).astype(bool)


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
        self._free_tags, self._paths = list(TAGS), Paths()
        self._ignored: tuple[dict[int, bool], ...] = {}, {}  # for reads and writes, under the present scopes
        m.memory.guards.append(self)

    def enter(self, scope: Scope, args: list[Datum]) -> None:
        """Tag the pointer arguments in place."""
        m = self.machine
        is_checked = m.source is not None and scope.function is m.root and len(m.frames) == 1
        is_checked &= m.inputs.survey.sees_addresses
        for arg, promise in scope.promised.parameters:
            if not self._free_tags:
                m.doubt(YES, "too many restricted pointer parameters are live")
                break
            old = args[arg.index]
            parameter = _Parameter(self._free_tags.pop(), arg.describe(), promise, initialized(m, old, promise))
            scope.add(parameter, _was_noalias(m, scope.function, arg.index))
            args[arg.index] = Lanes(old.bits, old.poison, old.loose, old.undef, old.origin | U64(parameter.tag))
            if is_checked and not promise.keeps & Kept.ADDRESS:
                disguise(m, arg, old, parameter.tag, promise)
            for place in parameter.pending:
                scope.marks.add(m.memory, place, parameter.mark)
        self.scopes.append(scope)
        self._ignored = {}, {}

    def leave(self, result: Datum, returned: Array, unwound: Array) -> Datum:
        """Remove the function's tags, and give up what it promised that nobody would see."""
        m, scope, self._ignored = self.machine, self.scopes.pop(), ({}, {})
        if self.scopes:
            self.scopes[-1].footprint.absorb(scope.footprint)
        if not scope.parameters:
            return result
        self._free_tags += [parameter.tag for parameter in scope.parameters]
        memory, rows = m.memory, scope.footprint.rows()
        memory.disguises = [each for each in memory.disguises if not each.tag & scope.tags]
        marks = self._paths.release(memory, scope.tags, rows) if scope.exclusive or scope.dying else None
        scope.keep_paths(rows, marks)
        for each in scope.parameters:
            for place in each.pending:
                if some(chosen := scope.marks.find(memory, place, each.mark) & returned):
                    # The LangRef says undef, but inlining drops that write, and may leave poison there.
                    left = cells.POISON if m.reading.trusts_promises else cells.UNINITIALISED
                    Place(place.index, chosen).put(memory.arena, U64(left))
                    memory.version += 1
            ended = unwound | returned if each.promise.dies_on_return else unwound
            if each.promise.dies_on_unwind and some(ended):
                dead = (marks & paths.stored(each.tag, True)).astype(bool) & ended
                memory.arena[rows] = np.where(dead, U64(cells.POISON), memory.arena[rows])
                memory.version += some(dead)
        stored = {each.tag: each.promise.keeps for each in scope.parameters}
        given_back = {each.tag: each.promise.returns for each in scope.parameters}
        if m.has_effects:
            m.effects.kept = [self._untag(pointer, stored) for pointer in m.effects.kept]
        if m.inputs.survey.moves_pointers and len(rows):
            self._untag_memory(stored, rows)
        return map_leaves(scope.function.return_type, result, lambda _, leaf: self._untag(leaf, given_back))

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

    def _untag_memory(self, allowed: dict[int, int], rows: Array) -> None:
        m, arena = self.machine, self.machine.memory.arena
        if not len(rows := rows[np.bitwise_or.reduce(arena[rows], 1) & (sum(allowed) << cells.ORIGIN_SHIFT) != 0]):
            return
        found = arena[rows]
        origin, lost = self._stripped(found >> cells.ORIGIN_SHIFT, allowed)
        found = found & U64((1 << cells.ORIGIN_SHIFT) - 1) | origin << cells.ORIGIN_SHIFT
        arena[rows] = found if lost is None else found | lost * U64(cells.POISON)
        if lost is not None:
            seen = lost & (rows < m.memory.input_rows)[:, None] & (found & cells.POISON == 0) & (origin & NUMBER != 0)
            m.undefined(seen, "a pointer is left in memory, against its captures attribute")

    def is_untouchable(self, pointer: Lanes) -> Array:
        """Where it is based on a `readnone` parameter of a running function."""
        tags = sum(scope.barred[False] & scope.barred[True] for scope in self.scopes)
        return (pointer.origin & U64(tags)).astype(bool) if tags else NO

    def check(self, pointer: Lanes, place: Place, write: bool) -> None:
        m = self.machine
        if self.has_restricted_pointers:
            barred = (pointer.origin & (NO_WRITES if write else NO_READS)).astype(bool)
            m.undefined(barred & place.selected, "the pointer was captured without the right to this access")
        if not self.scopes:
            return
        on_any_lane, on_every_lane = m.memory.origin_bits(pointer)
        wild, checked, scopes = NO, place, self.scopes
        if on_any_lane & WILD:
            wild = (pointer.origin & WILD).astype(bool)
            m.may_differ(wild & place.selected, "a pointer made from an integer may break a promise about aliasing")
            checked = Place(place.index, place.selected & ~wild)
        elif place.index.__class__ is slice and not (scopes := self._scopes_over(on_any_lane)):
            return
        watched = exclusive = firm = tags = 0
        for scope in scopes:
            if self._may_limit(scope, on_any_lane, on_every_lane, write):
                self._hold_to_limits(scope, pointer, place, checked, write)
            for parameter in scope.parameters if scope.initializing else ():
                if parameter.pending and on_any_lane & (parameter.tag | WILD):
                    self._initialise(scope, parameter, place, parameter.bases(pointer), wild, write)
            if write and scope.promised.reads_back:
                scope.marks.add(m.memory, self._made_readable(scope, pointer, place), _WRITTEN)
            watched |= scope.exclusive | scope.dying * write
            exclusive, firm, tags = exclusive | scope.exclusive, firm | scope.firm, tags | scope.tags
        if watched or (tags and write):
            scopes[-1].footprint.add(place)
        if watched:
            origin = pointer.origin if (on_any_lane ^ on_every_lane) & watched else on_any_lane
            if (clash := self._paths.note(m.memory, checked, origin, write, watched, exclusive, firm)) is not NO:
                for each in (each for scope in scopes for each in scope.parameters):
                    complaint = f"memory written through noalias {each.name} has another access path"
                    m.undefined((clash & U64(paths.marks_of(each.tag))).astype(bool), complaint)

    def ignores(self, origin: int, write: bool) -> bool:
        ignored = self._ignored[write]
        if origin not in ignored:
            is_wild = origin & WILD
            ignored[origin] = not origin & (NO_READS | NO_WRITES) and not any(
                (not is_wild and (scope.exclusive or self._may_limit(scope, origin, origin, write)))
                or (scope.initializing if is_wild else origin & scope.initializing)
                or (write and (scope.dying or scope.promised.reads_back))
                for scope in (self.scopes if is_wild or not self.scopes else self._scopes_over(origin))
            )
        return ignored[origin]

    def _scopes_over(self, origin: int) -> list[Scope]:
        """A function promises nothing about the objects that it has made, unless they are copies of its arguments."""
        number = origin & NUMBER
        if number < self.scopes[0].first_made or self.machine.memory.objects[number].kind is not Storage.STACK:
            return self.scopes
        return [scope for scope in self.scopes if number < scope.first_made]

    def _may_limit(self, scope: Scope, on_any_lane: int, on_every_lane: int, write: bool) -> bool:
        """Whether a promise may be against an access through a pointer with those bits in its origin."""
        if on_any_lane & scope.barred[write]:
            return True
        through_arguments, otherwise = scope.promised.allows[write]
        if (through_arguments or not on_any_lane & scope.tags) and (otherwise or on_every_lane & scope.tags):
            return False
        target = self.machine.memory.objects.get(on_any_lane & NUMBER) if on_any_lane == on_every_lane else None
        return target is None or not self._is_hidden(scope, target)

    def _is_hidden(self, scope: Scope, target: MemoryObject) -> bool:
        """From the function's callers, who see nothing of what it does to constants and to its own objects."""
        if target.kind is Storage.GLOBAL:
            return bool(self.machine.memory.lives[target.number, 0] == Life.READ_ONLY.value)
        return target.kind in (Storage.STACK, Storage.HEAP) and target.number >= scope.first_object

    def _hold_to_limits(self, scope: Scope, pointer: Lanes, place: Place, checked: Place, write: bool) -> None:
        m = self.machine
        for allowed, where, promise in self._limits(scope, pointer, checked, WRITES if write else READS):
            if write:
                m.undefined(where, f"a write breaks {promise}")
            elif m.reading.trusts_promises and WRITES not in allowed:
                m.undefined(where, f"a read breaks {promise}")
            else:
                m.memory.blind(place, self._unreadable(scope, place, allowed, where), f"a read breaks {promise}")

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
            if self._is_hidden(scope, target):
                found = found | there
        return found

    def _unreadable(self, scope: Scope, place: Place, allowed: ir.Effect, where: Array) -> Array:
        """What may be written may be read back."""
        return where & ~scope.marks.find(self.machine.memory, place, _WRITTEN) if WRITES in allowed else where

    def _initialise(
        self, scope: Scope, parameter: _Parameter, place: Place, based: Array, wild: Array, write: bool
    ) -> None:
        m, mark = self.machine, parameter.mark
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

    def hides(self, pointer: Lanes, place: Place) -> Array:
        hidden = (pointer.origin & NO_READS).astype(bool) if self.has_restricted_pointers else None
        for scope in self.scopes:
            if self._may_limit(scope, *self.machine.memory.origin_bits(pointer), False):
                checked = Place(place.index, place.selected & (pointer.origin & WILD == 0))
                for allowed, where, _ in self._limits(scope, pointer, checked, READS):
                    hidden = either(hidden, self._unreadable(scope, place, allowed, where))
            for each in scope.parameters:
                if each.pending:
                    pending = scope.marks.find(self.machine.memory, place, each.mark)
                    hidden = either(hidden, pending & each.bases(pointer))
        return hidden

    def spares(self, pointer: Lanes | None) -> list[Spared]:
        """What is written through a noalias parameter, by other paths; and through it, what is written otherwise."""
        found: list[Spared] = []
        for scope in self.scopes:
            exclusive = [each for each in scope.parameters if each.promise.exclusive]
            found += [partial(scope.stored_elsewise, each, pointer) for each in exclusive]
            scope.is_spared |= bool(exclusive)
        return found

    def is_exclusive(self, pointer: Lanes) -> Array:
        tags = sum(scope.exclusive for scope in self.scopes)
        return (pointer.origin & tags).astype(bool)

    def check_free(self, pointer: Lanes, where: Array) -> None:
        for scope in self.scopes:
            protected = sum(each.tag for each in scope.parameters if not each.promise.frees)
            self.machine.undefined(where & (pointer.origin & protected != 0), "a nofree parameter is freed")

    def allowed_outside(self) -> ir.MemoryEffects:
        """What the running functions together let an outside function do."""
        return reduce(ir.MemoryEffects.meet, [scope.effects for scope in self.scopes], ANY_MEMORY)

    def forget(self, place: Place) -> None:
        self._paths.forget(place, len(self.machine.memory.arena))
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


def open_scope(m: Machine, promised: Restrictions, args: list[Datum]) -> Aliasing | None:
    """Start to hold a function to its promises, if it makes any."""
    if not promised.has_any or not (m.inputs.survey.touches_memory or m.inputs.objects):
        return None
    aliasing, copies = m.state(Aliasing), m.frames[-1].objects
    first_object = copies[0].number if copies else m.memory.next_number  # byval copies are the function's own
    aliasing.enter(Scope(promised, first_object, m.memory.next_number), args)
    return aliasing
