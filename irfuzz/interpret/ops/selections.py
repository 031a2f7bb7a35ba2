"""Vector intrinsics that pick, count and rearrange elements."""

from __future__ import annotations

from functools import partial, reduce
from operator import add, or_

import numpy as np

from irfuzz import ir
from irfuzz.interpret.ops.scalars import derived
from irfuzz.interpret.state.machine import Machine, Model
from irfuzz.interpret.values import noise
from irfuzz.interpret.values.lanes import (
    BIT,
    U64,
    WORD,
    Array,
    Datum,
    Lanes,
    Scalable,
    Unsupported,
    by_lane,
    element_count,
    elements,
    loose_lanes,
    merge,
    stack,
)

_FACTORS = range(2, 9)


def _indices(count: int) -> Array:
    return np.arange(count, dtype=U64)[:, None]


def _splice(direction: int, m: Machine, call: ir.Call, a: Lanes, b: Lanes, amount: Lanes) -> Lanes:
    """Without a direction, as before LLVM 22, a negative amount is one to the right."""
    count, shift = len(a.bits), int(amount.bits)
    start = count - shift if direction > 0 else shift if shift < 1 << 31 else count + shift - (1 << 32)
    return elements(stack([a, b]), slice(start, start + count))


def _interleave(m: Machine, call: ir.Call, *parts: Lanes) -> Lanes:
    count = len(parts[0].bits)
    return elements(stack(parts), [part * count + index for index in range(count) for part in range(len(parts))])


def _deinterleave(factor: int, m: Machine, call: ir.Call, vector: Lanes) -> Datum:
    return tuple(elements(vector, slice(start, None, factor)) for start in range(factor))


def _active_lanes(m: Machine, call: ir.Call, base: Lanes, end: Lanes) -> Lanes:
    remaining = end.bits - np.minimum(base.bits, end.bits)
    return derived(m, BIT, (_indices(element_count(call.type) or 0) < remaining).astype(U64), None, base, end)


def _trailing_zeros(m: Machine, call: ir.Call, vector: Lanes, zero_is_poison: Lanes) -> Lanes:
    w, count = m.widths[call.type], len(vector.bits)
    parts = [elements(vector, index) for index in range(count)]
    found = WORD.constant(count)
    for index in reversed(range(count)):
        found = np.where(parts[index].bits != 0, WORD.constant(index), found)
    return derived(m, w, w.adopt(found), found == count if zero_is_poison.bits else None, *parts)


def _match(m: Machine, call: ir.Call, vector: Lanes, needles: Lanes, mask: Lanes) -> Lanes:
    parts = [elements(needles, index) for index in range(len(needles.bits))]
    found = reduce(or_, [vector.bits == needle.bits for needle in parts])
    return derived(m, BIT, found.astype(U64) & mask.bits, None, vector, mask, *parts)


def _chosen_by(m: Machine, mask: Lanes, result: Lanes) -> Lanes:
    m.may_differ(loose_lanes(mask), "a mask is unspecified")
    return result.poisoned(None if mask.poison is None else by_lane(mask.poison))


def _last_active(m: Machine, call: ir.Call, vector: Lanes, mask: Lanes, result: Lanes) -> Lanes:
    for index in range(len(vector.bits)):
        result = merge(mask.bits[index].astype(bool), elements(vector, index), result)
    return _chosen_by(m, mask, result)


def _compress(m: Machine, call: ir.Call, vector: Lanes, mask: Lanes, result: Lanes) -> Lanes:
    count, filled = len(vector.bits), WORD.zero
    for index in range(count):
        result = merge((_indices(count) == filled) & mask.bits[index].astype(bool), elements(vector, index), result)
        filled = filled + mask.bits[index]
    return _chosen_by(m, mask, result)


def _leave_open(m: Machine, where: Array, reason: str) -> None:
    """The result is one of several. That will do to show a target wrong, but not to stand for them all."""
    if m.source is None or m.choices.covers_all or m.choices.picks:
        m.doubt(where, reason)


def _vector_length(m: Machine, call: ir.Call, count: Lanes, most: Lanes, is_scalable: Lanes) -> Lanes:
    """As many as fit; or on some lanes, as RISC-V allows, the last two turns share the rest."""
    if is_scalable.bits:
        raise Scalable("llvm.experimental.get.vector.length")
    if m.widths[call.args[0].type].wide:
        raise Unsupported(f"a vector length for a count of type {call.args[0].type}")
    _leave_open(m, is_open := count.bits > most.bits, "the vector length is up to the processor")
    shares = is_open & (count.bits < 2 * most.bits) & noise.one_in(2, noise.mix(m.inputs.seeds, "vector length"))
    length = np.where(shares, (count.bits + 1) >> 1, np.minimum(count.bits, most.bits))
    return derived(m, m.widths[call.type], length, None, count)


def _partial_sum(m: Machine, call: ir.Call, total: Lanes, terms: Lanes) -> Lanes:
    w, count = m.widths[call.type], len(total.bits)
    _leave_open(m, np.array(count > 1), "a partial reduction may group its elements in any way")
    parts = [total, *(elements(terms, slice(start, start + count)) for start in range(0, len(terms.bits), count))]
    return derived(m, w, reduce(add, [part.bits for part in parts]) & w.mask, None, *parts)


MODELS: dict[str, Model] = {
    **dict.fromkeys(("llvm.vector.splice", "llvm.vector.splice.left"), partial(_splice, 0)),
    "llvm.vector.splice.right": partial(_splice, 1),
    **{f"llvm.vector.interleave{factor}": _interleave for factor in _FACTORS},
    **{f"llvm.vector.deinterleave{factor}": partial(_deinterleave, factor) for factor in _FACTORS},
    "llvm.get.active.lane.mask": _active_lanes,
    "llvm.experimental.cttz.elts": _trailing_zeros,
    "llvm.experimental.vector.match": _match,
    "llvm.experimental.vector.extract.last.active": _last_active,
    "llvm.experimental.vector.compress": _compress,
    "llvm.experimental.get.vector.length": _vector_length,
    "llvm.vector.partial.reduce.add": _partial_sum,
}
