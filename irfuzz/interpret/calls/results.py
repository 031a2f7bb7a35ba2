"""What an outside function returns."""

from __future__ import annotations

from dataclasses import dataclass
from itertools import count

import numpy as np

from irfuzz import ir
from irfuzz.interpret.inputs import replies
from irfuzz.interpret.inputs.objects import POOL
from irfuzz.interpret.inputs.promises import Promise
from irfuzz.interpret.ops import pointers
from irfuzz.interpret.state.arena import Storage
from irfuzz.interpret.state.effects import WINDOW
from irfuzz.interpret.state.machine import Machine
from irfuzz.interpret.values import cells, integers, noise
from irfuzz.interpret.values.lanes import (
    NO,
    U64,
    Array,
    Datum,
    Lanes,
    Unsupported,
    build,
    either,
    element_count,
    loose_lanes,
    merge,
    some,
)

_LARGEST_BLOCK = 1 << 16
_ODD_OFFSETS = np.array([1, 2, 4, 8, 16, 32, 120, 124, 126, 127, 1 << 32, 1 << 32, 1 << 32, 3, 12, 20], U64)


@dataclass
class Results:
    """A result depends on `digest`, which is unspecified on the lanes in `unknown`; whether it is poison, on `draw`.

    `returnable` are the pointer arguments that it may lead into. `turns` are the call's rows in the input's replies.
    """

    m: Machine
    name: str
    promise: Promise
    quiet: bool
    draw: Array
    digest: Array
    unknown: Array
    returnable: list[Lanes]
    turns: Array

    def invent(self, type: ir.Type) -> Datum:
        salts = count(200)
        return build(type, lambda leaf: self._leaf(leaf, next(salts)))

    def _leaf(self, type: ir.Type, salt: int) -> Lanes:
        m, promised = self.m, self.promise.result
        w, draw = m.widths[type], noise.per_element(noise.mix(self.digest, salt), element_count(type))
        key, is_scalar = f"{self.name}, member {salt - 200}" if salt > 200 else self.name, draw.ndim < 2 and not w.wide
        table = m.inputs.replies.get(key) if is_scalar else None
        reply = None if table is None else replies.entries(table, self.turns)
        is_set = NO if reply is None else reply != replies.UNSET
        if isinstance(type.scalar, ir.PointerType):
            value = self._pointer(draw, is_set, reply)
        else:
            drawn = noise.awkward_bits(w, draw)
            value = Lanes(drawn if reply is None else np.where(is_set, reply & w.mask, drawn))
        if "range" in promised:
            value.bits = integers.into_range(w, value.bits, str(promised["range"]))
        if m.observer and is_scalar:
            m.observer.replies(key, self.turns, w, value.bits)
        if self.unknown is not None and some(self.unknown):
            m.guess(self.unknown, "an outside function reads an unspecified value")
            value.loose, value.undef = either(value.loose, w.all_where(self.unknown)), True
        if not self.quiet and "noundef" not in promised and "nocreateundeforpoison" not in self.promise.attributes:
            if m.observer:
                m.observer.poisons(f"@{self.name} returns it")
            return value.poisoned(noise.one_in(32, noise.mix(self.draw, salt + 100)) & ~is_set)
        return value

    def _promised(self, *names: str) -> int:
        return max(int(str(self.promise.result.get(name, 0))) for name in names)

    def _pointer(self, draw: Array, is_set: Array, reply: Array) -> Lanes:
        m, promised = self.m, self.promise.result
        if "noalias" in promised:
            found = self._new_block(draw, None if reply is None else reply * is_set)
        else:
            found = pointers.advanced(m.inputs.pool_pointer, self._pool_offset(draw))
            known = m.effects.kept[:1] if self.promise.is_effect else []
            for pointer in known:
                found = self._either(noise.one_in(2, draw << 8), pointer, found)
            for turn, pointer in enumerate(self.returnable):
                chosen = noise.one_in(4, draw << 12) & ((draw >> 52) % len(self.returnable) == turn)
                found = self._either(chosen, pointer, found)
        never_null = "nonnull" in promised or "dereferenceable" in promised
        is_null = noise.one_in(8, draw) if reply is None else np.where(is_set, reply == 0, noise.one_in(8, draw))
        result: Lanes = merge(is_null & (not never_null), pointers.NULL, found)
        return result

    def _either(self, chosen: Array, pointer: Lanes, otherwise: Lanes) -> Lanes:
        if (invalid := either(pointer.poison, loose_lanes(pointer))) is not None:
            self.m.may_differ(invalid & chosen, "an outside function is given an invalid pointer")
        found: Lanes = merge(chosen & (pointer.bits != 0), pointer, otherwise)
        return found

    def _pool_offset(self, draw: Array) -> Array:
        """Mostly roomy and aligned; else with no more room or alignment than was promised."""
        m, offset = self.m, (draw >> 8 & 1) * 64
        if m.inputs.plain or m.reading.as_processor:
            return offset
        capacity = next((each.capacity for each in m.inputs.objects if each.name == POOL), 0)
        last = max(capacity - self._promised("dereferenceable", "dereferenceable_or_null"), 0)
        offset = np.where(noise.one_in(8, draw << 16), _ODD_OFFSETS.take((draw >> 12 & 15).astype(np.intp)), offset)
        return np.minimum(offset, U64(last)) & ~U64((self._promised("align") or 1) - 1)

    def _new_block(self, draw: Array, room: Array) -> Lanes:
        m = self.m
        if not self.promise.is_effect or draw.ndim > 1:
            raise Unsupported("a noalias result of a function without effects")
        least = self._promised("dereferenceable", "dereferenceable_or_null")
        is_short = noise.one_in(8, draw << 16) & (not self.quiet)
        offset = (is_short & (room is None)) * U64(self._promised("align") or 1)
        size = np.where(is_short, U64(least), U64(max(least, 2 * WINDOW))) + offset
        if room is not None:
            size = np.maximum(size, np.minimum(room, U64(_LARGEST_BLOCK)))
        block = m.memory.allocate(Storage.HEAP, f"@{self.name}", size, max(64, self._promised("align")))
        m.memory.clear(block, m.mask, (draw >> 16 & cells.DATA) * (noise.one_in(4, draw << 20) & (not self.quiet)))
        return pointers.advanced(block.pointer, offset)
