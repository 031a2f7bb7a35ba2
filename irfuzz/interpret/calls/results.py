"""What an outside function returns."""

from __future__ import annotations

from dataclasses import dataclass
from itertools import count

import numpy as np

from irfuzz import ir
from irfuzz.interpret.inputs.objects import POOL
from irfuzz.interpret.inputs.promises import Promise
from irfuzz.interpret.ops import pointers
from irfuzz.interpret.state.arena import Storage
from irfuzz.interpret.state.effects import WINDOW
from irfuzz.interpret.state.machine import Machine
from irfuzz.interpret.values import cells, integers, noise
from irfuzz.interpret.values.lanes import (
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

_ODD_OFFSETS = np.array([1, 2, 4, 8, 16, 32, 120, 124, 126, 127, 1 << 32, 1 << 32, 1 << 32, 3, 12, 20], U64)


@dataclass
class Results:
    """A result depends on `digest`, which is unspecified on the lanes in `unknown`; whether it is poison, on `draw`.

    `returnable` are the pointer arguments that it may lead into.
    """

    m: Machine
    name: str
    promise: Promise
    quiet: bool
    draw: Array
    digest: Array
    unknown: Array
    returnable: list[Lanes]

    def invent(self, type: ir.Type) -> Datum:
        salts = count(200)
        return build(type, lambda leaf: self._leaf(leaf, next(salts)))

    def _leaf(self, type: ir.Type, salt: int) -> Lanes:
        m, promised = self.m, self.promise.result
        w, draw = m.widths[type], noise.per_element(noise.mix(self.digest, salt), element_count(type))
        value = self._pointer(draw) if isinstance(type.scalar, ir.PointerType) else Lanes(noise.awkward_bits(w, draw))
        if "range" in promised:
            value.bits = integers.into_range(w, value.bits, str(promised["range"]))
        if self.unknown is not None and some(self.unknown):
            m.guess(self.unknown, "an outside function reads an unspecified value")
            value.loose, value.undef = either(value.loose, w.all_where(self.unknown)), True
        if not self.quiet and "noundef" not in promised and "nocreateundeforpoison" not in self.promise.attributes:
            if m.observer:
                m.observer.poisons(f"@{self.name} returns it")
            return value.poisoned(noise.one_in(32, noise.mix(self.draw, salt + 100)))
        return value

    def _promised(self, *names: str) -> int:
        return max(int(str(self.promise.result.get(name, 0))) for name in names)

    def _pointer(self, draw: Array) -> Lanes:
        m, promised = self.m, self.promise.result
        if "noalias" in promised:
            found = self._new_block(draw)
        else:
            found = pointers.advanced(m.inputs.pool_pointer, self._pool_offset(draw))
            known = m.effects.kept[:1] if self.promise.is_effect else []
            for pointer in known:
                found = self._either(noise.one_in(2, draw << 8), pointer, found)
            for turn, pointer in enumerate(self.returnable):
                chosen = noise.one_in(4, draw << 12) & ((draw >> 52) % len(self.returnable) == turn)
                found = self._either(chosen, pointer, found)
        never_null = "nonnull" in promised or "dereferenceable" in promised
        result: Lanes = merge(noise.one_in(8, draw) & (not never_null), pointers.NULL, found)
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

    def _new_block(self, draw: Array) -> Lanes:
        m = self.m
        if not self.promise.is_effect or draw.ndim > 1:
            raise Unsupported("a noalias result of a function without effects")
        least = self._promised("dereferenceable", "dereferenceable_or_null")
        is_short = noise.one_in(8, draw << 16) & (not self.quiet)
        size = np.where(is_short, U64(least), U64(max(least, 2 * WINDOW)))
        block = m.memory.allocate(Storage.HEAP, f"@{self.name}", size, max(64, self._promised("align")))
        m.memory.clear(block, m.mask, (draw >> 16 & cells.DATA) * (noise.one_in(4, draw << 20) & (not self.quiet)))
        return block.pointer
