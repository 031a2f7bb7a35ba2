"""Peepholes on integer comparisons."""

import irfuzz
from irfuzz import ir
from irfuzz.analysis.known_bits import known_bits
from irfuzz.ir import match as m

SIGNED = ("slt", "sle", "sgt", "sge")


def fold_compare(inst, builder):
    match inst:
        case m.ICmp(predicate, m.Add(x, m.Signed(a)) as total, m.Signed(b)) if predicate in SIGNED:
            limit = x.type.scalar.sign_bit
            if "nsw" in total.flags and -limit <= b - a < limit:
                return builder.compare(predicate, x, ir.const_int(x.type, b - a))
        case m.ICmp("eq" | "ne" as predicate, m.Shl(x, s) as left, m.Shl(y, t) as right) if s is t:
            if left.flags & right.flags:
                return builder.compare(predicate, x, y)
        case m.ICmp("ugt", m.UDiv(x, m.Int(a)), m.Int(b)) if a:
            last = a * b + a - 1
            if last <= x.type.scalar.mask:
                return builder.compare("ugt", x, ir.const_int(x.type, last))
        case m.ICmp(predicate, m.ZExt(x), m.ZExt(y)) if x.type is y.type:
            unsigned = "u" + predicate[1:] if predicate in SIGNED else predicate
            return builder.compare(unsigned, x, y)
    return None


def fold_bounds(first, second, is_logical, builder):
    """0 <= x && x < n is one unsigned comparison."""
    match first, second:
        case (m.ICmp("sgt", x, m.AllOnes()) | m.ICmp("sge", x, m.Int(0)), m.ICmp("slt", y, n)) if x is y:
            if not isinstance(x.type, ir.IntType) or not known_bits(n).is_non_negative:
                return None
            # The select hid poison in n whenever x was negative.
            if is_logical and ir.int_value(n) is None:
                return None
            return builder.compare("ult", x, n)
    return None


@irfuzz.function_pass
def compares(fn: ir.Function) -> None:
    for block in ir.reverse_postorder(fn):
        for inst in block:
            match inst:
                case m.ICmp():
                    new = fold_compare(inst, ir.Builder(inst))
                case m.And(first, second):
                    new = fold_bounds(first, second, False, ir.Builder(inst))
                case m.Select(first, second, m.Int(0)):
                    new = fold_bounds(first, second, True, ir.Builder(inst))
                case _:
                    new = None
            if new is not None:
                inst.replace_with(new)
