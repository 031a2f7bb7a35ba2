"""The model of a function that the module only declares.

On each lane it behaves as one fixed, pseudo-random function that keeps the source's promises about it. It may read
and write through its arguments and through what has escaped, keep pointers for later, unwind, or never return.
What it does depends on the lane's seed and on how many effects came before, and for an effect never on the
arguments: a target may refine those.
"""

from __future__ import annotations

from itertools import count, product

import numpy as np

from irfuzz import ir
from irfuzz.interpret.inputs.promises import BOTH, READS, WRITES, Promise, parameter_attributes, parameter_promise
from irfuzz.interpret.memory.accesses import interpret_cells
from irfuzz.interpret.memory.alias_tags import KINDS
from irfuzz.interpret.memory.aliasing import Aliasing
from irfuzz.interpret.ops import pointers
from irfuzz.interpret.state.arena import Life, Storage
from irfuzz.interpret.state.effects import WINDOW, Event, OutsideCall, window
from irfuzz.interpret.state.machine import Machine
from irfuzz.interpret.state.progress import Ending
from irfuzz.interpret.values import cells, integers, noise
from irfuzz.interpret.values.addresses import NUMBER
from irfuzz.interpret.values.lanes import (
    NO,
    U64,
    WORD,
    YES,
    Array,
    Datum,
    Lanes,
    Unsupported,
    build,
    by_lane,
    either,
    element_count,
    leaves,
    loose_lanes,
    merge,
    some,
)

_KEPT_POINTERS = 2
_OFFSETS = np.array([0] * 10 + [1, 2, 4, 4, 8, 12], U64)


def _offset(draw: Array) -> Array:
    return _OFFSETS.take((draw >> 8 & 15).astype(np.intp))


class Visit:
    """One call of an outside function, on the running lanes."""

    def __init__(self, m: Machine, call: ir.Call, callee: ir.Function | None, args: list[Datum]) -> None:
        name, declared = (callee.name, callee.attributes) if callee else ("", {})
        self.m, self.call, self.name, self.args = m, call, name, args
        self.claimed = {**declared, **call.attributes}
        promises = m.inputs.survey.promises
        self.promise = promises.get(name) or promises.setdefault(name, Promise().add(call, callee))
        self.claims = parameter_attributes(call, callee)
        self.own_effects = ir.memory_effects(call.attributes, declared)
        self.quiet = m.inputs.plain or m.reading.as_processor or "speculatable" in self.promise.attributes
        self.character = noise.mix(m.inputs.seeds, name)
        self.draw = noise.mix(self.character, m.effects.count) if self.promise.is_effect else self.character
        self.pointers = [index for index, arg in enumerate(call.args) if isinstance(arg.type, ir.PointerType)]
        self.digest, self.unknown = self.draw, None  # what the result depends on, and where that is unspecified

    @property
    def is_tail(self) -> bool:
        return self.call.tail in ("tail", "musttail") and bool(self.m.frames[-1].objects)

    def _promised(self, index: int) -> list[ir.Attributes]:
        return self.promise.parameters[index] if index < len(self.promise.parameters) else []

    def _copied_size(self, index: int) -> int | None:
        copied = next((each["byval"] for each in self.claims[index] if "byval" in each), None)
        return cells.size_of(self.m.layout, copied, padded=True) if isinstance(copied, ir.Type) else None

    def _access(self, index: int) -> ir.Effect:
        if self._copied_size(index) is not None:
            return READS
        return parameter_promise(self._promised(index)).access & self.promise.memory.arguments

    def run(self, callee: Lanes | None) -> tuple[Datum, Array]:
        """The result, and the lanes that unwind."""
        m, promise = self.m, self.promise
        if not self.call.metadata.keys().isdisjoint(KINDS):
            m.doubt(YES, "a call has alias metadata")
        if m.has_memory and promise.memory.anywhere:
            for guard, index in product(m.memory.guards, self.pointers):
                guard.use(self.args[index])
        if promise.is_effect:
            self._record(callee)
        else:
            self._digest_inputs(callee)
        if not self.quiet:
            self._write()
        unwinding = self._leave_early()
        result = self._result()
        if m.inputs.plain:
            m.effects.calls.append(OutsideCall(self.name, m.mask, self.args, result))
        return result, unwinding

    def _record(self, callee: Lanes | None) -> None:
        m, memory = self.m, self.promise.memory
        hidden = WRITES in memory.inaccessible
        if WRITES not in (self.own_effects.inaccessible if hidden else self.own_effects.other):
            m.undefined(YES, f"@{self.name} changes state, against the memory attribute of the call")
        if aliasing := m.states.get(Aliasing):
            aliasing.check_outside_effect(hidden)
        if BOTH not in (memory.inaccessible, memory.other):
            m.doubt(YES, "calls that only write may be merged")
        event = m.effects.record(f"a call of @{self.name}" if self.name else "an indirect call")
        m.effects.epoch = m.effects.epoch + m.mask * hidden
        event.values = [(ir.PTR, callee)] if callee else []
        for index, (arg, value) in enumerate(zip(self.call.args, self.args, strict=True)):
            if self._copied_size(index) is None:
                event.values.append((arg.type, value))
        if not m.reading.as_processor:
            self._look(event)

    def _look(self, event: Event) -> None:
        """Note the memory that the callee could read. A target notes it all, as the source decides what counts."""
        m = self.m
        for index in self.pointers:
            if READS in self._access(index):
                size = self._copied_size(index)
                event.windows[f"the memory behind argument {index + 1}"] = window(
                    m.memory, self.args[index], WINDOW if size is None else min(size, WINDOW)
                )
        aliasing = m.states.get(Aliasing) if m.reading.trusts_promises else None
        if READS in self.promise.memory.other and not (aliasing and aliasing.hides_memory):
            event.visible = m.effects.snapshot(m.memory if m.has_memory else None)
            for slot, pointer in enumerate(m.effects.kept):
                event.windows[f"escaped memory ({slot + 1})"] = window(m.memory, pointer)

    def _absorb(self, type: ir.Type, value: Lanes) -> None:
        bits = value.bits != 0 if value.origin is not None else value.bits  # private addresses differ by side
        for element in bits if element_count(type) else [bits]:
            self.digest = noise.mix(self.digest, WORD.adopt(element))
        if self.m.choices.covers_all and (open_lanes := either(value.poison, loose_lanes(value))) is not None:
            self.unknown = either(self.unknown, by_lane(open_lanes))

    def _digest_inputs(self, callee: Lanes | None) -> None:
        """A function with no effect gives the same result for the same arguments and memory."""
        m, memory = self.m, self.promise.memory
        if callee is not None:
            self.digest = noise.mix(self.digest, callee.bits)
        for arg, value in zip(self.call.args, self.args, strict=True):
            for type, leaf in leaves(arg.type, value):
                self._absorb(type, leaf)
        if READS in memory.inaccessible:
            self.digest = noise.mix(self.digest, m.effects.epoch)
        if not self.quiet:
            readable = [self.args[index] for index in self.pointers if READS in self._access(index)]
            for salt, pointer in enumerate(readable + (self._escaped() if READS in memory.other else [])):
                byte = self._peek(
                    ir.I8, pointer, _offset(noise.mix(self.character, salt)) * (salt < len(readable)), YES
                )
                self._absorb(ir.I8, byte)

    def _escaped(self) -> list[Lanes]:
        """Pointers that the callee has without being passed them. Both sides list as many, however few are set."""
        m = self.m
        known = [] if m.inputs.root is None else [m.inputs.root]
        may_keep = m.inputs.survey.passes_pointers or m.inputs.survey.moves_pointers
        return known + (m.effects.kept or [pointers.NULL] * _KEPT_POINTERS) * may_keep

    def _reach(self, pointer: Lanes, size: int, least: Life, where: Array) -> Array:
        """The lanes of `where` on which the callee can make an access; it leaves the others alone."""
        m = self.m
        _, room, life = m.memory.extent(pointer)
        invalid = either(pointer.poison, loose_lanes(pointer))
        allowed = where & m.mask & (life >= least.value)
        if m.choices.covers_all:
            # The target may hold a usable pointer there, or a larger object, and the callee would then go ahead.
            m.doubt(None if invalid is None else invalid & where, "an outside function is given an invalid pointer")
            m.doubt(
                allowed & (room < size) & pointers.is_private(pointer), "an outside function reaches past an object"
            )
            dead = (life != Life.ABSENT.value) & (life < Life.READ_ONLY.value)  # in the target its place may be in use
            m.doubt(where & dead, "an outside function reaches an object outside its lifetime")
        reached = allowed & (room >= size) if invalid is None else allowed & (room >= size) & ~invalid
        if self.is_tail and all(self._copied_size(index) is None for index in self.pointers):
            own = np.isin(pointer.origin & NUMBER, [each.number for each in m.frames[-1].objects])
            m.undefined(reached & own, "a tail call accesses its caller's stack")
        return reached & m.mask

    def _peek(self, type: ir.Type, pointer: Lanes, offset: Array, where: Array) -> Lanes:
        """What the callee loads, or zero where it cannot."""
        m, size = self.m, cells.size_of(self.m.layout, type)
        pointer = pointers.advanced(pointer, offset)
        reached = self._reach(pointer, size, Life.READ_ONLY, where)
        found = m.memory.read(pointer, size, 1, reached) if some(reached) else np.zeros((size, 1), U64)
        value: Lanes = interpret_cells(m, type, found)
        return value

    def _poke(self, pointer: Lanes, draw: Array, allowed: bool, what: str) -> None:
        m, pointer = self.m, pointers.advanced(pointer, _offset(draw))
        if some(reached := self._reach(pointer, 1, Life.WRITABLE, noise.one_in(2, draw))):
            if not allowed:
                m.undefined(reached, f"@{self.name} writes {what}, against the attributes of the call")
            m.memory.write(pointer, (draw >> 16 & cells.DATA)[None], 1, reached)

    def _write(self) -> None:
        m, memory = self.m, self.promise.memory
        if m.reading.trusts_promises and self.is_tail:
            for pointer in [self.args[i] for i in self.pointers if self._copied_size(i) is None] + m.effects.kept:
                m.doubt(pointers.is_private(pointer), "a tail call could reach its caller's stack")
        if WRITES in memory.other:
            self._follow_stored_pointer()
            for salt, pointer in enumerate(self._escaped()):
                if pointer is not pointers.NULL:
                    draw = noise.mix(self.draw, 100 + salt)
                    self._poke(pointer, draw, WRITES in self.own_effects.other, "escaped memory")
        for index in self.pointers:
            draw, claim = noise.mix(self.draw, index), parameter_promise(self.claims[index])
            if WRITES in self._access(index):
                allowed = WRITES in claim.access & self.own_effects.arguments
                self._poke(self.args[index], draw, allowed, f"through argument {index + 1}")
            may_keep = self.promise.is_effect and parameter_promise(self._promised(index)).keeps_for_writing
            if may_keep and self._copied_size(index) is None:
                kept = self.args[index]
                self._keep(kept if claim.keeps else kept.poisoned(YES), noise.one_in(2, draw << 1), draw)

    def _keep(self, pointer: Lanes, where: Array, draw: Array) -> None:
        effects, slots = self.m.effects, (draw >> 24) % _KEPT_POINTERS
        kept = effects.kept or [pointers.NULL] * _KEPT_POINTERS
        effects.kept = [merge(self.m.mask & where & (slots == slot), pointer, old) for slot, old in enumerate(kept)]

    def _follow_stored_pointer(self) -> None:
        """Pick up a pointer that the caller left in visible memory, or in the memory behind an argument."""
        m = self.m
        if not m.inputs.survey.moves_pointers or READS not in self.promise.memory.other:
            return
        holders = [self.args[index] for index in self.pointers if READS in self._access(index)]
        holders += [] if m.inputs.root is None else [m.inputs.root]
        draw = noise.mix(self.draw, 99)
        for turn, holder in enumerate(holders):
            where = noise.one_in(4, draw) & ((draw >> 48) % len(holders) == turn)
            found = self._peek(ir.PTR, holder, _offset(draw) // 4 * 8, where)
            self._keep(found, where, draw)

    def _leave_early(self) -> Array:
        m, promise = self.m, self.promise
        may_unwind, fate = "nounwind" not in promise.attributes, self.draw >> 32 & 63
        if "noreturn" in promise.attributes:
            unwinding = (fate < 32 if promise.may_exit else YES) & may_unwind & (not self.quiet)
            exiting = ~unwinding
        elif self.quiet:
            return NO
        else:
            unwinding, exiting = (fate < 4) & may_unwind, (fate >= 62) & promise.may_exit
        if "willreturn" in self.claimed or any("willreturn" in frame.function.attributes for frame in m.frames):
            m.undefined(exiting, f"@{self.name} does not return, against willreturn")
        m.stop(exiting, Ending.EXITED)
        return unwinding & m.mask

    def _result(self) -> Datum:
        for index, sets in enumerate(self.promise.parameters[: len(self.args)]):
            if any("returned" in each for each in sets) and self.call.args[index].type is self.call.type:
                return self.args[index]
        salts = count(200)
        return build(self.call.type, lambda type: self._invent(type, next(salts)))

    def _invent(self, type: ir.Type, salt: int) -> Lanes:
        m, promised = self.m, self.promise.result
        w, draw = m.widths[type], noise.per_element(noise.mix(self.digest, salt), element_count(type))
        if isinstance(type.scalar, ir.PointerType):
            value = self._invent_pointer(draw)
        else:
            value = Lanes(noise.awkward_bits(w, draw))
        if "range" in promised:
            value.bits = integers.into_range(w, value.bits, str(promised["range"]))
        if self.unknown is not None and some(self.unknown):
            m.guess(self.unknown, "an outside function reads an unspecified value")
            value.loose, value.undef = w.all_where(self.unknown), True
        if not self.quiet and "noundef" not in promised:
            if m.observer:
                m.observer.poisons(f"@{self.name} returns it")
            return value.poisoned(noise.one_in(32, noise.mix(self.draw, salt + 100)))
        return value

    def _invent_pointer(self, draw: Array) -> Lanes:
        m, promised = self.m, self.promise.result
        if "noalias" in promised:
            if not self.promise.is_effect or draw.ndim > 1:
                raise Unsupported("a noalias result of a function without effects")
            block = m.memory.allocate(Storage.HEAP, f"@{self.name}", 2 * WINDOW, 64)
            m.memory.clear(block, m.mask, 0)
            found = block.pointer
        else:
            found = pointers.advanced(m.inputs.pool_pointer, (draw >> 8 & 1) * 64)
            if m.effects.kept and self.promise.is_effect:
                kept, returns_kept = m.effects.kept[0], noise.one_in(2, draw << 8)
                if (invalid := either(kept.poison, loose_lanes(kept))) is not None:
                    m.may_differ(invalid & returns_kept, "an outside function is given an invalid pointer")
                found = merge(returns_kept & (kept.bits != 0), kept, found)
        never_null = "nonnull" in promised or "dereferenceable" in promised
        chosen: Lanes = merge(noise.one_in(8, draw) & (not never_null), pointers.NULL, found)
        return chosen
