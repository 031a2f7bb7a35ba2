"""The model of a function that the module only declares.

On each lane it behaves as one fixed, pseudo-random function that keeps the source's promises about it. It may read
and write through its arguments and through what has escaped, keep pointers for later, free, synchronize, unwind, or
never return. What it does depends on the lane's seed and on how many effects came before, and for an effect never on
the arguments: a target may refine those.
"""

from __future__ import annotations

from functools import cached_property, reduce
from itertools import product

import numpy as np

from irfuzz import ir
from irfuzz.interpret.calls import pledges
from irfuzz.interpret.calls.errno import Errno
from irfuzz.interpret.calls.musttail import Cycles
from irfuzz.interpret.calls.powers import KEPT_POINTERS, Powers
from irfuzz.interpret.calls.results import Results
from irfuzz.interpret.inputs import replies
from irfuzz.interpret.inputs.objects import POOL
from irfuzz.interpret.inputs.promises import (
    BOTH,
    READS,
    WRITES,
    Kept,
    parameter_promise,
)
from irfuzz.interpret.memory.aliasing import Aliasing, initialized
from irfuzz.interpret.ops import pointers
from irfuzz.interpret.state.arena import Life, Storage
from irfuzz.interpret.state.effects import WINDOW, Event, OutsideCall, Window, window
from irfuzz.interpret.values import cells, noise
from irfuzz.interpret.values.lanes import (
    NO,
    U64,
    WORD,
    YES,
    Array,
    Datum,
    Lanes,
    Unsupported,
    by_lane,
    either,
    element_count,
    leaves,
    loose_lanes,
    map_leaves,
    merge,
    some,
)

Bundle = tuple[str, list[tuple[ir.Type, Datum]]]
_READS_UNSPECIFIED = "an outside function reads an unspecified value"
_COUNTER = U64(251)  # an offset at which callers seldom keep anything
_OFFSETS = np.array([0] * 10 + [1, 2, 4, 4, 8, 12], U64)


def _offset(draw: Array) -> Array:
    return _OFFSETS.take((draw >> 8 & 15).astype(np.intp))


def _is_in_loop(inst: ir.Instruction) -> bool:
    headers = ir.enclosing_headers(inst.function)
    return inst.block in headers or inst.block in headers.values() or inst.block in inst.block.successors


class Visit(Powers):
    """One call of an outside function, on the running lanes."""

    @property
    def turns(self) -> Array:
        return ((self.position if self.promise.is_effect else self.digest >> 32) % replies.TURNS).astype(np.intp)

    @cached_property
    def _follows_inputs(self) -> Array:
        """The lanes on which what it writes, and how it ends, depends on the digest as its result does."""
        return noise.one_in(2, self.character << 20)

    def run(self, callee: Lanes | None, bundles: list[Bundle]) -> tuple[Datum, Array]:
        """The result, and the lanes that unwind."""
        m, promise = self.m, self.promise
        if m.has_memory and promise.memory.anywhere:
            for guard, index in product(m.memory.guards, self.pointers):
                guard.use(self.args[index])
        if not m.reading.as_processor:
            self._blank_initialized()
        if promise.is_effect:
            self._record(callee, bundles)
        elif bundles:
            raise Unsupported(f'the operand bundle "{bundles[0][0]}" on a call without effects')
        else:
            self._digest_inputs(callee)
        unwinding, exiting = self._fate()
        if not self.quiet:
            self._break_claims()
            self._write(unwinding)
            if WRITES in promise.memory.errno:
                self._set_errno()
        if m.inputs.plain:  # now, since no lane may come back
            m.effects.calls.append(OutsideCall(self.name, m.mask, self.args, None, self._windows()))
        pledges.never_return(m, exiting)
        result = self._result()
        if m.inputs.plain:
            m.effects.calls[-1].result = result
        return result, unwinding & m.mask

    def _windows(self) -> dict[int, Window]:
        """A tail call may come after its caller's stack is gone, so it is shown only its own copies."""
        return {
            index: self._window_behind(index)
            for index in self.pointers
            if READS in self._access(index) and (self._copied_size(index) is not None or not self.is_tail)
        }

    def _window_behind(self, index: int) -> Window:
        size = self._copied_size(index)
        return window(self.m.memory, self.args[index], WINDOW if size is None else min(size, WINDOW), guarded=True)

    def _set_errno(self) -> None:
        m = self.m
        if WRITES not in self._allowed.errno:
            m.undefined(noise.one_in(4, self.character << 4), f"@{self.name} sets errno, against a memory attribute")
        if not self.promise.is_effect:
            m.state(Errno).may_set(self.digest, self.unknown)

    def _blank_initialized(self) -> None:
        """The callee cannot see what was there before."""
        m = self.m
        for index in self.pointers:
            for promise in (self._promised(index), parameter_promise(self.claims[index])):
                for place in initialized(m, self.args[index], promise) if self._copied_size(index) is None else ():
                    place.put(m.memory.arena, U64(cells.POISON))
                    m.memory.version += 1

    def _record(self, callee: Lanes | None, bundles: list[Bundle]) -> None:
        m, memory = self.m, self.promise.memory
        hidden = WRITES in memory.inaccessible
        if WRITES not in (self._allowed.inaccessible if hidden else self._allowed.other):
            m.undefined(YES, f"@{self.name} changes state, against a memory attribute")
        if not self.quiet and some(unclaimed := self._reads_unclaimed):
            m.undefined(
                noise.one_in(4, self.character << 8) & unclaimed, f"@{self.name} reads memory, against an attribute"
            )
        name = f"a call of @{self.name}" if self.name else "an indirect call"
        name = self.name if isinstance(self.call.callee, ir.OpaqueConstant) else name
        for tag, _ in bundles:
            name += f' with "{tag}"'
        if BOTH not in (memory.inaccessible, memory.other):
            again = reduce(either, [each.mask for each in m.effects.events if each.name == name], NO)
            calls = [self.call, *(frame.call for frame in m.frames if frame.call)]
            m.doubt(YES if any(map(_is_in_loop, calls)) else again, "calls that only write may be merged or hoisted")
        if m.inputs.survey.source_has_musttail and self.promise.may_call_back:
            m.state(Cycles).call_outside(self.call, self.name)
        event = m.effects.record(name)
        m.effects.epoch = m.effects.epoch + m.mask * hidden
        event.values, event.abi = [(ir.PTR, callee)] if callee else [], self.abi
        for index, (arg, value) in enumerate(zip(self.call.args, self.args, strict=True)):
            if self._copied_size(index) is None:
                event.values.append((arg.type, value))
        for tag, operands in bundles:
            event.values += operands
            for number, (type, value) in enumerate(operands, 1):
                if isinstance(type, ir.PointerType):
                    event.windows[f'the memory behind operand {number} of "{tag}"'] = window(
                        m.memory, value, guarded=True
                    )
        if not m.reading.as_processor:
            self._look(event)

    def _look(self, event: Event) -> None:
        """Note the memory that the callee could read."""
        m = self.m
        for index in self.pointers:
            if READS in self._access(index):
                event.windows[f"the memory behind argument {index + 1}"] = self._window_behind(index)
        if READS in self.promise.memory.other:
            event.visible = m.effects.look(m.memory if m.has_memory else None)
            for slot, pointer in enumerate(m.effects.kept):
                event.windows[f"escaped memory ({slot + 1})"] = window(m.memory, pointer, guarded=True)

    def _absorb(self, type: ir.Type, value: Lanes, sees_address: bool = False) -> None:
        bits, objects = value.bits, self.m.inputs.objects
        if value.origin is not None:  # only the addresses of input objects are surely the same on both sides
            last = max(each.number for each in objects) if objects and sees_address else 0
            bits = np.where(self.m.memory.map.nearest(bits) - U64(1) < last, bits, bits != 0)
        for element in bits if element_count(type) else [bits]:
            self.digest = noise.mix(self.digest, WORD.adopt(element))
        if self.m.choices.covers_all and (open_lanes := either(value.poison, loose_lanes(value))) is not None:
            self.unknown = either(self.unknown, by_lane(open_lanes))

    def _digest_inputs(self, callee: Lanes | None) -> None:
        """A function with no effect gives the same result for the same arguments and memory."""
        m, memory = self.m, self.promise.memory
        if callee is not None:
            self.digest = noise.mix(self.digest, callee.bits)
        if self.abi:
            self.digest = noise.mix(self.digest, self.abi)
        is_mute = self.call.type is ir.VOID and WRITES not in memory.anywhere  # LLVM takes it to capture nothing
        for index, (arg, value) in enumerate(zip(self.call.args, self.args, strict=True)):
            sees_address = self._promised(index).keeps & Kept.ADDRESS and self._copied_size(index) is None
            for type, leaf in leaves(arg.type, value):
                self._absorb(type, leaf, bool(sees_address) and not is_mute)
        if READS in memory.inaccessible:
            self.digest = noise.mix(self.digest, m.effects.epoch)
        if not self.quiet:
            readable = [(self.args[i], ~self._fills(i)) for i in self.pointers if READS in self._access(i)]
            escaped = [(pointer, YES) for pointer in self._escaped()] if READS in memory.other else []
            for salt, (pointer, where) in enumerate(readable + escaped):
                offset = _offset(noise.mix(self.character, salt)) * (salt < len(readable))
                self._absorb(ir.I8, self._peek(ir.I8, pointer, offset, where))
            if some(counts := m.inputs.seeds & replies.COUNTING != 0):
                for index in [index for index in self.pointers if self._access(index) == BOTH][:1]:
                    self._count(index, counts)

    def _fills(self, index: int) -> Array:
        """The lanes on which the argument is where it puts a result, so that it does not look there."""
        table = self.m.inputs.replies.get(replies.output_key(self.name, index))
        return NO if table is None else table[0] != replies.UNSET

    def _count(self, index: int, where: Array) -> None:
        """So that a reader of a stream gives something else each time."""
        m, count = self.m, self._peek(ir.I8, self.args[index], _COUNTER, where)
        self._absorb(ir.I8, count)
        pointer = pointers.advanced(self.args[index], _COUNTER)
        if some(reached := self._reach(pointer, 1, Life.WRITABLE, where)):
            if WRITES not in parameter_promise(self.claims[index]).access & self.own_effects.arguments:
                m.undefined(reached, f"@{self.name} writes through argument {index + 1}, against an attribute")
            m.doubt(either(count.poison, loose_lanes(count)), _READS_UNSPECIFIED)
            m.memory.write(pointer, (count.bits + 1 & cells.DATA)[None], 1, reached)

    def _poke(self, pointer: Lanes, draw: Array, allowed: bool, what: str, dead: Array = NO) -> None:
        m, pointer = self.m, pointers.advanced(pointer, _offset(draw))
        if some(reached := self._reach(pointer, 1, Life.WRITABLE, noise.one_in(2, draw) & self.is_wild)):
            if not allowed:
                m.undefined(reached, f"@{self.name} writes {what}, against the attributes of the call")
            m.memory.write(pointer, np.where(dead, U64(cells.POISON), self._byte(draw))[None], 1, reached)

    def _output(self, index: int, allowed: bool, dead: Array) -> None:
        """Copy to the memory behind an argument what the input's replies say."""
        m, pointer = self.m, self.args[index]
        table = m.inputs.replies.get(replies.output_key(self.name, index))
        if table is None or (supply := replies.supply(m.inputs.objects)) is None:
            return
        offset, start, size = replies.output_parts(replies.entries(table, self.turns))
        pointer = pointers.advanced(pointer, offset)
        if some(reached := self._reach(pointer, size, Life.WRITABLE, (size > 0) & (start + size <= supply.capacity))):
            if not allowed:
                m.undefined(reached, f"@{self.name} writes through argument {index + 1}, against an attribute")
            m.doubt(None if self.unknown is None else self.unknown & reached, _READS_UNSPECIFIED)
            offsets = start * reached + np.arange((size * reached).max(), dtype=U64)[:, None]
            rows = supply.row + np.minimum(offsets, supply.capacity - 1).astype(np.intp)
            if m.observer:
                m.observer.outputs(rows)
            new = np.where(dead, U64(cells.POISON), m.inputs.image[rows, m.memory.lane_numbers])
            m.memory.write(pointer, new, 1, reached, size)

    def _byte(self, draw: Array) -> Array:
        byte = draw >> 16 & cells.DATA
        if self.promise.is_effect:
            return byte
        byte = np.where(self._follows_inputs, byte ^ (self.digest >> 16 & cells.DATA), byte)
        return byte if self.unknown is None else byte | (self.unknown & self._follows_inputs) * U64(cells.UNINITIALISED)

    def _write(self, unwinding: Array) -> None:
        m, memory = self.m, self.promise.memory
        if m.reading.trusts_promises and self.is_tail:
            for pointer in [self.args[i] for i in self.pointers if self._copied_size(i) is None] + m.effects.kept:
                m.doubt(pointers.is_private(pointer), "a tail call could reach its caller's stack")
        for index in self.pointers:
            if WRITES in self._access(index):
                self._initialize(index, unwinding)
        if WRITES in memory.other:
            self._follow_stored_pointer()
            for salt, pointer in enumerate(self._escaped()):
                if pointer is not pointers.NULL:
                    draw = noise.mix(self.draw, 100 + salt)
                    self._poke(pointer, draw, WRITES in self.own_effects.other, "escaped memory")
        for index in self.pointers:
            draw, claim = noise.mix(self.draw, index), parameter_promise(self.claims[index])
            promised, pointer = self._promised(index), self.args[index]
            if WRITES in self._access(index):
                allowed = WRITES in claim.access & self.own_effects.arguments
                dead = YES if claim.dies_on_return else unwinding & claim.dies_on_unwind
                self._poke(pointer, draw, allowed, f"through argument {index + 1}", dead)
                self._output(index, allowed, dead)
                if promised.frees and self.promise.is_effect and "nofree" not in self.promise.attributes:
                    self._free(pointer, noise.one_in(16, draw << 4) & self.is_wild, claim.frees)
            if self.promise.is_effect and promised.keeps & Kept.WRITING and self._copied_size(index) is None:
                kept = pointer.poisoned(YES) if promised.keeps & ~claim.keeps else pointer
                self._keep(kept, noise.one_in(2, draw << 1), draw)

    def _initialize(self, index: int, unwinding: Array) -> None:
        m = self.m
        for start, end in self._promised(index).initializes:
            pointer = pointers.advanced(self.args[index], start % (1 << 64))
            _, room, _ = m.memory.extent(pointer)
            size = np.minimum(room, U64(end - start))
            if some(reached := self._reach(pointer, 1, Life.WRITABLE, ~unwinding)):
                m.memory.write(pointer, self._byte(noise.mix(self.draw, 50 + index))[None], 1, reached, size)

    def _free(self, pointer: Lanes, where: Array, allowed: bool) -> None:
        m = self.m
        if not m.inputs.objects or m.inputs.survey.source_holds_memory:
            return
        for target, lanes in m.memory.pointed_to(pointer, self._reach(pointer, 1, Life.WRITABLE, where)):
            if target.kind is Storage.INPUT and target.name != POOL and target.number:
                lanes = lanes & (pointer.bits == target.address)
                m.undefined(lanes & (not allowed or m.pledges("nofree")), f"@{self.name} frees memory, against nofree")
                if aliasing := m.states.get(Aliasing):
                    aliasing.check_free(pointer, lanes)
                if some(lanes := lanes & m.mask):
                    m.memory.locate(pointer, 1, 1, True, lanes)
                    m.memory.clear(target, lanes & m.mask, cells.POISON)
                    m.memory.release(target, Life.FREED, lanes & m.mask)

    def _keep(self, pointer: Lanes, where: Array, draw: Array) -> None:
        effects, slots = self.m.effects, (draw >> 24) % KEPT_POINTERS
        kept = effects.kept or [pointers.NULL] * KEPT_POINTERS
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

    def _fate(self) -> tuple[Array, Array]:
        """The lanes on which it unwinds, and those on which it never returns."""
        promise, draw = self.promise, self.draw
        may_unwind, must_leave = "nounwind" not in promise.attributes, "noreturn" in promise.attributes
        if not must_leave and (self.quiet or not (may_unwind or promise.may_exit)):
            return NO, NO
        if not promise.is_effect:
            draw = np.where(self._follows_inputs, self.digest, draw)
            if self.unknown is not None:
                self.m.doubt(self.unknown & self._follows_inputs, _READS_UNSPECIFIED)
        fate = draw >> 32 & 63
        if must_leave:
            unwinding = (fate < 32 if promise.may_exit else YES) & may_unwind & (not self.quiet)
            return unwinding, ~unwinding
        return (fate < 4) & may_unwind, (fate >= 62) & promise.may_exit

    def _returnable(self) -> list[Lanes]:
        if self.m.inputs.plain or self.m.reading.as_processor or not isinstance(self.call.type, ir.PointerType):
            return []
        return [
            self.args[index].poisoned(None if parameter_promise(self.claims[index]).returns == Kept.ALL else YES)
            for index in self.pointers
            if self._promised(index).returns == Kept.ALL
            and self._copied_size(index) is None
            and self.call.args[index].type is self.call.type
        ]

    def _result(self) -> Datum:
        m, type = self.m, self.call.type
        for index, sets in enumerate(self.promise.parameters[: len(self.args)]):
            if any("returned" in each for each in sets) and self.call.args[index].type is type:
                return self.args[index]
        if type is ir.VOID:
            return None
        given = self.name, self.promise, self.quiet, self.draw, self.digest, self.unknown, self._returnable()
        result = Results(m, *given, self.turns).invent(type)
        if "noalias" in self.claimed_result and "noalias" not in self.promise.result:
            result = pledges.as_fresh(m, result, m.memory.next_number)
        if not self.promise.is_effect and some(self._reads_unclaimed):
            if m.observer:
                m.observer.poisons(f"@{self.name} reads memory, against an attribute")
            result = map_leaves(type, result, lambda _, leaf: leaf.poisoned(self._reads_unclaimed))
        return result
