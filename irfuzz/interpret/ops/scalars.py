"""Integer instructions and intrinsics, select and freeze: how poison and unspecified bits flow through them."""

from __future__ import annotations

from functools import partial, reduce
from itertools import count

import numpy as np

from irfuzz import ir
from irfuzz.interpret.ops import floats, pointers
from irfuzz.interpret.state.constants import Values
from irfuzz.interpret.state.machine import Handler, Machine, Model
from irfuzz.interpret.state.progress import Taint
from irfuzz.interpret.values import integers, loose_bits
from irfuzz.interpret.values.lanes import (
    BIT,
    U64,
    Array,
    Datum,
    Lanes,
    Width,
    either,
    loose_lanes,
    map_leaves,
    merge,
    some,
)

_SHIFTS = ("shl", "lshr", "ashr")
_MOST_FOLLOWED = 32


def apply_binary(m: Machine, opcode: str, w: Width, a: Lanes, b: Lanes, flags: frozenset[str]) -> Lanes:
    bits, poison = integers.BINARY[opcode](w, a.bits, b.bits, flags)
    if a.poison is not None:
        poison = a.poison if poison is None else poison | a.poison
    if b.poison is not None:
        poison = b.poison if poison is None else poison | b.poison
    if (a.loose is None and b.loose is None) or not m.choices.tracks:
        return Lanes(bits, poison)
    risky = loose_lanes(a, b) if flags else None
    if opcode in _SHIFTS and b.loose is not None:
        risky = either(risky, b.bits | b.loose >= w.size)
    return Lanes(bits, either(poison, m.maybe_poison(risky)), loose_bits.binary(opcode, w, a, b), a.undef or b.undef)


def _binary(m: Machine, inst: ir.Instruction, values: Values) -> Lanes:
    lhs, rhs = inst.operands
    a, b = values[lhs], values[rhs]
    if b.loose is not None and inst.opcode == "sub" and m.reading.hides_layout:
        a, b = pointers.subtractable(values, lhs, rhs)
    return apply_binary(m, inst.opcode, m.widths[inst.type], a, b, inst.flags)


def _division(m: Machine, inst: ir.Instruction, values: Values) -> Lanes:
    w, a, b = m.widths[inst.type], values[inst.operands[0]], values[inst.operands[1]]
    m.undefined(b.poison, "the divisor is poison", Taint.POISON)
    if b.loose is not None:
        m.may_differ(b.loose.astype(bool) & (b.bits & ~b.loose == w.zero), "the divisor is unspecified")
    m.undefined(b.bits == w.zero, "division by zero")
    if inst.opcode[0] == "s" and some(by_minus_one := (b.bits if b.loose is None else b.bits | b.loose) == w.mask):
        if (unspecified := loose_lanes(a, b)) is not None:
            m.may_differ(unspecified & by_minus_one, "a signed division of unspecified values may overflow")
        m.undefined(either(a.bits == w.sign, a.poison) & (b.bits == w.mask), "signed division overflows")
    return apply_binary(m, inst.opcode, w, a, b, inst.flags)


def _icmp(m: Machine, inst: ir.Compare | ir.ConstantExpr, values: Values) -> Lanes:
    lhs, rhs = inst.operands
    w, a, b = m.widths[lhs.type], values[lhs], values[rhs]
    predicate = inst.predicate if isinstance(inst, ir.Compare) else str(inst.detail)
    poison = either(a.poison, b.poison)
    if inst.flags:
        poison = either(poison, a.bits ^ b.bits >= w.sign)
    if a.origin is not None:
        a, b = (pointers.as_seen(m, each, predicate in ("eq", "ne")) for each in (a, b))
    result = Lanes(integers.compare(w, predicate, a.bits, b.bits).astype(U64), poison)
    if m.observer and isinstance(inst, ir.Compare):
        m.observer.compares(inst, 0, w, a.bits, b.bits, m.mask)
    if a.origin is not None and m.reading.hides_layout:
        a, b = pointers.comparable(m, predicate, w, a, b)
    if a.loose is None and b.loose is None:
        return result
    if a.origin is None and predicate[0] != "s" and not inst.flags:
        a, b = pointers.against_null(m, w, a, b), pointers.against_null(m, w, b, a)
    result.undef = a.undef or b.undef
    if m.choices.tracks:
        result.loose = loose_bits.compare(predicate, w, a, b)
        result.poison = either(poison, m.maybe_poison(loose_lanes(a, b) if inst.flags else None))
    elif predicate in ("eq", "ne") and lhs is not rhs:
        result.loose = BIT.adopt(either(a.loose, b.loose) == w.mask)
    return result


def _resize(m: Machine, inst: ir.Instruction, values: Values) -> Lanes:
    operand = inst.operands[0]
    old, new, a = m.widths[operand.type], m.widths[inst.type], values[operand]
    bits, poison = integers.resize(inst.opcode, old, new, a.bits, inst.flags)
    poison = either(a.poison, poison)
    if a.loose is None or (not m.choices.tracks and inst.opcode != "trunc"):
        return Lanes(bits, poison)
    loose = integers.resize(inst.opcode, old, new, a.loose, frozenset())[0]
    risky = loose_bits.may_break_flags(inst.opcode, old, new, a.loose, inst.flags) if inst.flags else None
    return Lanes(bits, either(poison, m.maybe_poison(risky)), loose, a.undef)


def _select(m: Machine, inst: ir.Instruction, values: Values) -> Datum:
    test, first, second = inst.operands
    condition, a, b = values[test], values[first], values[second]
    chosen = condition.bits.astype(bool)
    result = merge(chosen, a, b)
    if condition.loose is not None and m.choices.tracks:
        result = _either_arm(m, inst.type, condition, result, merge(chosen, b, a))
    if condition.poison is not None:
        result = map_leaves(inst.type, result, lambda _, leaf: leaf.poisoned(condition.poison))
    return floats.restrict(m, inst, result) if inst.flags else result


def _either_arm(m: Machine, type: ir.Type, condition: Lanes, taken: Datum, other: Datum) -> Datum:
    """The result of a select whose condition is unspecified."""
    if isinstance(taken, tuple):
        arms = enumerate(zip(taken, other, strict=True))
        return tuple(_either_arm(m, ir.member_type(type, index), condition, *pair) for index, pair in arms)
    unknown = condition.loose.astype(bool)
    differing = either(taken.bits ^ other.bits, other.loose)
    if taken.origin is not None:
        m.doubt(unknown & (taken.origin != other.origin), "a select of pointers is unspecified")
    poison = either(taken.poison, m.maybe_poison(None if other.poison is None else other.poison & unknown))
    loose = either(taken.loose, differing * unknown)
    return Lanes(taken.bits, poison, loose, taken.undef or other.undef or condition.undef, taken.origin)


def _freeze(m: Machine, inst: ir.Instruction, values: Values) -> Datum:
    salts = count()

    def freeze(type: ir.Type, a: Lanes) -> Lanes:
        return a if a.poison is None and a.loose is None else m.choices.freeze(m.site(type, next(salts)), a)

    return keep_idle_lanes(m, inst, values, map_leaves(inst.type, values[inst.operands[0]], freeze))


def keep_idle_lanes(m: Machine, inst: ir.Instruction, values: Values, result: Datum) -> Datum:
    """Lanes that have left a loop keep what they got in it.

    A pure instruction needs no such care: on those lanes it computes the same again from the same operands.
    """
    if not m.diverges or result is None or inst not in values:
        return result
    return merge(m.mask, result, values[inst]) if m.choices.picks or m.fact(outlives_block, inst) else result


def outlives_block(layout: ir.DataLayout, inst: ir.Instruction) -> bool:
    """Whether lanes that wait elsewhere may need it, or what pure instructions make of it."""
    made = [inst]
    for value in made:
        for user in value.users:
            if isinstance(user, ir.Phi):
                if any(each is value and block is not inst.block for each, block in user.incoming):
                    return True
            elif not isinstance(user, ir.Instruction) or user.parent is not inst.parent or len(made) > _MOST_FOLLOWED:
                return True
            elif not isinstance(user, ir.Load):
                made.append(user)
    return False


def derived(m: Machine, w: Width, bits: Array, poison: Array, *operands: Lanes) -> Lanes:
    """A result that is poison with any operand, and wholly unspecified where any has an unspecified bit."""
    result = Lanes(bits, reduce(either, [operand.poison for operand in operands], poison))
    if m.choices.tracks and (unspecified := loose_lanes(*operands)) is not None:
        result.loose, result.undef = w.all_where(unspecified), any(operand.undef for operand in operands)
        if poison is not None:
            result.poison = either(result.poison, m.maybe_poison(unspecified))
    return result


def _integer_intrinsic(name: str, m: Machine, call: ir.Call, *args: Lanes) -> Lanes:
    w, compute = m.widths[call.type], integers.INTRINSICS[name]
    if "i1!" in ir.INTRINSICS[name].params:
        return derived(m, w, *compute(w, args[0].bits, bool(args[1].bits)), args[0])
    return derived(m, w, *compute(w, *[arg.bits for arg in args]), *args)


def _with_overflow(opcode: str, flag: str, m: Machine, call: ir.Call, a: Lanes, b: Lanes) -> tuple[Lanes, Lanes]:
    w = m.widths[call.operands[0].type]
    bits, overflow = integers.BINARY[opcode](w, a.bits, b.bits, frozenset({flag}))
    return derived(m, w, bits, None, a, b), derived(m, BIT, overflow.astype(U64), None, a, b)


def _three_way(predicate: str, m: Machine, call: ir.Call, a: Lanes, b: Lanes) -> Lanes:
    w, result = m.widths[call.operands[0].type], m.widths[call.type]
    less = integers.compare(w, predicate, a.bits, b.bits)
    return derived(m, result, np.where(less, result.mask, result.adopt(a.bits != b.bits)), None, a, b)


def _identity(m: Machine, call: ir.Call, value: Lanes, *hints: Lanes) -> Lanes:
    return value


HANDLERS: dict[str, Handler] = {
    **dict.fromkeys(("add", "sub", "mul", "and", "or", "xor", *_SHIFTS), _binary),
    **dict.fromkeys(("udiv", "urem", "sdiv", "srem"), _division),
    "icmp": _icmp,
    **dict.fromkeys(("trunc", "zext", "sext"), _resize),
    "select": _select,
    "freeze": _freeze,
}

MODELS: dict[str, Model] = {
    **{f"llvm.{name}": partial(_integer_intrinsic, name) for name in integers.INTRINSICS},
    **{
        f"llvm.{sign}{opcode}.with.overflow": partial(_with_overflow, opcode, f"n{sign}w")
        for sign in "us"
        for opcode in ("add", "sub", "mul")
    },
    **{f"llvm.{sign}cmp": partial(_three_way, f"{sign}lt") for sign in "us"},
    **dict.fromkeys(("llvm.expect", "llvm.expect.with.probability", "llvm.ssa.copy"), _identity),
}
