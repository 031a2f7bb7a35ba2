"""`atomicrmw`, `cmpxchg` and `fence`."""

from __future__ import annotations

import numpy as np

from irfuzz import ir
from irfuzz.interpret.inputs.promises import BOTH, READS
from irfuzz.interpret.memory.accesses import alignment_of, load, store
from irfuzz.interpret.memory.ordering import fence, observe
from irfuzz.interpret.ops import floats, scalars
from irfuzz.interpret.ops.scalars import keep_idle_lanes
from irfuzz.interpret.state.constants import Values
from irfuzz.interpret.state.effects import Order, order_of
from irfuzz.interpret.state.machine import Handler, Machine
from irfuzz.interpret.values import integers, noise
from irfuzz.interpret.values.lanes import BIT, NO, U64, Array, Datum, Lanes, merge

_INTRINSICS = {"max": "smax", "min": "smin", "umax": "umax", "umin": "umin", "usub_sat": "usub.sat"}
_FLOATS = {
    "fadd": "fadd",
    "fsub": "fsub",
    "fmax": "maxnum",
    "fmin": "minnum",
    "fmaximum": "maximum",
    "fminimum": "minimum",
}


def _combine(m: Machine, operation: str, type: ir.Type, old: Lanes, new: Lanes) -> Lanes:
    w, plain, a, b = m.widths[type], frozenset[str](), old.bits, new.bits
    if operation == "xchg":
        return new
    if operation in _FLOATS:
        return floats.apply(m, _FLOATS[operation], type, plain, old, new)
    if operation in integers.BINARY:
        return scalars.apply_binary(m, operation, w, old, new, plain)
    if operation == "nand":
        return scalars.apply_binary(m, "xor", w, _combine(m, "and", type, old, new), Lanes(w.mask), plain)
    if operation in _INTRINSICS:
        bits = integers.INTRINSICS[_INTRINSICS[operation]](w, a, b)[0]
    elif operation == "uinc_wrap":
        bits = np.where(a >= b, w.zero, a + w.one)
    elif operation == "udec_wrap":
        bits = np.where((a == w.zero) | (a > b), b, a - w.one)
    else:
        bits = np.where(a >= b, a - b, a)
    return scalars.derived(m, w, bits & w.mask, None, old, new)


def modify(m: Machine, operation: str, type: ir.Type, pointer: Lanes, new: Lanes, align: int, order: Order) -> Datum:
    old = load(m, type, pointer, align)
    store(m, type, _combine(m, operation, type, old, new), pointer, align)
    observe(m, type, pointer, order, BOTH)
    return old


def exchange(
    m: Machine,
    type: ir.Type,
    pointer: Lanes,
    expected: Lanes,
    new: Lanes,
    align: int,
    orders: tuple[Order, Order],
    spurious: Array = NO,
) -> tuple[Lanes, Lanes]:
    """`orders` are those of success and of failure. A spurious failure leaves no trace, so that a retry is as good."""
    old = load(m, type, pointer, align)
    equal = old.bits == expected.bits
    same = equal & ~spurious
    success = scalars.derived(m, BIT, same.astype(U64), None, old, expected)
    m.may_differ(success.poison, "cmpxchg compares poison")
    m.may_differ(None if success.loose is None else success.loose != 0, "cmpxchg compares unspecified values")
    store(m, type, merge(same, new, old), pointer, align)
    observe(m, type, pointer, orders[0], BOTH, same)
    observe(m, type, pointer, orders[1], READS, ~equal)
    return old, success


def _atomicrmw(m: Machine, inst: ir.AtomicRMW, values: Values) -> Datum:
    pointer, new, align = values[inst.pointer], values[inst.value], alignment_of(m, inst, inst.type)
    old = modify(m, inst.operation, inst.type, pointer, new, align, order_of(inst, inst.ordering))
    return keep_idle_lanes(m, inst, values, old)


class _SpuriousFailures(dict[ir.Instruction, Array]):
    """A target's weak exchange fails once on some inputs, unless the source has one that could fail alike."""

    def __init__(self, m: Machine) -> None:
        self.machine = m

    def at(self, inst: ir.Instruction) -> Array:
        m, before = self.machine, self.get(inst, NO)
        self[inst] = before | m.mask
        return noise.one_in(2, noise.mix(m.inputs.seeds, "weak")) & ~before


def _cmpxchg(m: Machine, inst: ir.CmpXchg, values: Values) -> Datum:
    type, orders = inst.value.type, (order_of(inst, inst.ordering), order_of(inst, inst.failure_ordering))
    pointer, expected, new = (values[operand] for operand in inst.operands)
    may_fail = inst.weak and m.source is not None and not m.inputs.survey.source_has_weak_exchanges
    spurious = m.state(_SpuriousFailures).at(inst) if may_fail else NO
    result = exchange(m, type, pointer, expected, new, alignment_of(m, inst, type), orders, spurious)
    return keep_idle_lanes(m, inst, values, result)


def _fence(m: Machine, inst: ir.Fence, values: Values) -> None:
    fence(m, order_of(inst, inst.ordering))


HANDLERS: dict[str, Handler] = {"atomicrmw": _atomicrmw, "cmpxchg": _cmpxchg, "fence": _fence}
