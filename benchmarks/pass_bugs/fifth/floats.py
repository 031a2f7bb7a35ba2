"""Peepholes on floating point."""

import math

import irfuzz
from irfuzz import ir
from irfuzz.ir import match as m

MAX_EXPONENT = {ir.HALF: 15, ir.FLOAT: 127, ir.DOUBLE: 1023}
VALUE_FLAGS = frozenset({"nnan", "ninf"})


def has_exact_inverse(number, type):
    fraction, exponent = math.frexp(number)
    return abs(fraction) == 0.5 and abs(exponent - 1) < MAX_EXPONENT[type]


def fold_round_trip(inst, inner):
    x = inner.value
    before, after = x.type.scalar.width, inst.type.scalar.width
    is_signed = inner.opcode == "sitofp"
    if inner.type.scalar not in MAX_EXPONENT or before - is_signed > inner.type.scalar.fraction_bits + 1:
        return None
    if after > before:
        return ir.Cast("sext" if is_signed and inst.opcode == "fptosi" else "zext", x, inst.type)
    return x if after == before else ir.Cast("trunc", x, inst.type)


def fold(inst):
    match inst:
        case m.FDiv(x, m.Float(c)) if has_exact_inverse(c, x.type.scalar):
            return ir.BinaryOp("fmul", x, ir.const_float(x.type, 1 / c), inst.flags & VALUE_FLAGS)
        case m.FNeg(m.FSub(x, y) as difference) if "nsz" in difference.flags:
            return ir.BinaryOp("fsub", y, x, difference.flags)
        case m.FCmp(predicate, m.FSub(x, y) as difference, m.Float(0.0)):
            # The difference of equal infinities is NaN, which these predicates treat as they do zero.
            if predicate in ("ogt", "olt", "one", "ueq", "uge", "ule") or "ninf" in difference.flags:
                return ir.Compare(predicate, x, y)
        case m.Select(m.FCmp("oeq", x, m.Float(c) as constant), same, other) if same is constant and other is x:
            if c != 0:
                return x
        case ir.Cast(ir.Cast(opcode="sitofp" | "uitofp") as inner, opcode="fptosi" | "fptoui"):
            return fold_round_trip(inst, inner)
    return None


@irfuzz.function_pass
def floats(fn: ir.Function) -> None:
    if any("denormal" in name or name == "strictfp" for name in fn.attributes):
        return
    for block in ir.reverse_postorder(fn):
        for inst in block:
            if (new := fold(inst)) is not None:
                inst.replace_with(new)
