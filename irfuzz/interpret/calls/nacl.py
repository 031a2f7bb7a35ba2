"""Native Client's atomic intrinsics, which mean what the atomic instructions do."""

from __future__ import annotations

from functools import partial

from irfuzz import ir
from irfuzz.interpret.inputs.promises import READS, WRITES
from irfuzz.interpret.memory.accesses import load, store
from irfuzz.interpret.memory.atomics import exchange, modify
from irfuzz.interpret.memory.ordering import ATOMIC_CALLS, fence, observe
from irfuzz.interpret.state.effects import ORDERS, Order
from irfuzz.interpret.state.machine import Machine, Model
from irfuzz.interpret.values.lanes import YES, Datum, Lanes

_ORDERINGS = ("monotonic", "acquire", "acquire", "release", "acq_rel", "seq_cst")
_OPERATIONS = ("add", "sub", "or", "and", "xor", "xchg")


def _choice(m: Machine, choices: tuple[str, ...], code: Lanes) -> str:
    if code.bits.size > 1 or not 1 <= code.bits.item() <= len(choices):
        m.undefined(YES, "a nacl.atomic call has an invalid operation or memory order")
    return choices[int(code.bits.item()) - 1]


def _order(m: Machine, code: Lanes) -> Order:
    """NaCl has no volatile accesses: the strongest order stands for them."""
    ordering = _choice(m, _ORDERINGS, code)
    return ORDERS[ordering] | (Order.VOLATILE if ordering == "seq_cst" else Order.NONE)


def _load(type: ir.IntType, m: Machine, call: ir.Call, pointer: Lanes, order: Lanes) -> Datum:
    value = load(m, type, pointer, type.width // 8)
    observe(m, type, pointer, _order(m, order), READS)
    return value


def _store(type: ir.IntType, m: Machine, call: ir.Call, value: Lanes, pointer: Lanes, order: Lanes) -> None:
    store(m, type, value, pointer, type.width // 8)
    observe(m, type, pointer, _order(m, order), WRITES)


def _rmw(type: ir.IntType, m: Machine, call: ir.Call, code: Lanes, *rest: Lanes) -> Datum:
    pointer, new, order = rest
    operation = _choice(m, _OPERATIONS, code)
    return modify(m, operation, type, pointer, new, type.width // 8, _order(m, order))


def _cmpxchg(type: ir.IntType, m: Machine, call: ir.Call, *args: Lanes) -> Datum:
    pointer, expected, new, success, failure = args
    order = _order(m, success) | _order(m, failure)
    return exchange(m, type, pointer, expected, new, type.width // 8, (order, order))[0]


def _fence(m: Machine, call: ir.Call, order: Lanes) -> None:
    fence(m, _order(m, order))


_TYPED: dict[str, Model] = {"load": _load, "store": _store, "rmw": _rmw, "cmpxchg": _cmpxchg}
MODELS: dict[str, Model] = {
    f"{ATOMIC_CALLS}{name}.{type}": partial(model, type)
    for name, model in _TYPED.items()
    for type in (ir.I8, ir.I16, ir.I32, ir.I64)
}
MODELS[f"{ATOMIC_CALLS}fence"] = _fence
