"""Peepholes on floating-point arithmetic, comparisons and conversions."""

from __future__ import annotations

import irfuzz
from irfuzz import ir
from irfuzz.ir import match as m

FORMATS = (ir.HALF, ir.BFLOAT, ir.FLOAT, ir.DOUBLE)
VALUE_FLAGS = frozenset({"nnan", "ninf", "nsz"})
OPPOSITE = {"eq": "ne", "ne": "eq", "lt": "ge", "ge": "lt", "gt": "le", "le": "gt"}


@irfuzz.function_pass
def floats(fn: ir.Function) -> None:
    if any(name == "strictfp" or "denormal" in name for name in fn.attributes):
        return
    for block in ir.reverse_postorder(fn):
        for inst in block:
            if (simpler := fold_arithmetic(inst) or fold_comparison(inst) or fold_conversion(inst)) is not None:
                inst.replace_with(simpler)


def constant(value: ir.Value) -> ir.ConstantFloat | None:
    """A scalar constant, or the element of a splat."""
    if isinstance(value, ir.ConstantAggregate) and isinstance(value.type, ir.VectorType):
        first, *others = value.operands
        value = first if all(other is first for other in others) else value
    return value if isinstance(value, ir.ConstantFloat) and value.type in FORMATS else None


def is_negative(c: ir.ConstantFloat) -> bool:
    return bool(c.bits >> c.type.width - 1)


def is_zero(c: ir.ConstantFloat) -> bool:
    return c.bits & (1 << c.type.width - 1) - 1 == 0


def exact_reciprocal(c: ir.ConstantFloat) -> int | None:
    """The bits of 1 / c, if both are normal powers of two."""
    fraction_bits, sign = c.type.fraction_bits, c.bits & 1 << c.type.width - 1
    exponent, fraction = divmod(c.bits ^ sign, 1 << fraction_bits)
    bias = (1 << c.type.width - fraction_bits - 2) - 1
    if fraction or not 0 < exponent < 2 * bias:
        return None
    return sign | (2 * bias - exponent) << fraction_bits


def fold_arithmetic(inst: ir.Instruction) -> ir.Value | None:
    match inst:
        case m.FAdd(x, y) if (c := constant(y)) and is_zero(c) and (is_negative(c) or "nsz" in inst.flags):
            return x
        case m.FSub(x, y) if x is y and "nnan" in inst.flags:
            return ir.zero(inst.type)
        case m.FMul(_, y) if (c := constant(y)) and is_zero(c) and inst.flags >= {"nnan", "nsz"}:
            return ir.zero(inst.type)
        case m.FDiv(x, y) if (c := constant(y)) and (bits := exact_reciprocal(c)) is not None:
            return ir.BinaryOp("fmul", x, ir.const_float_bits(inst.type, bits), inst.flags & VALUE_FLAGS)
        case m.FNeg(m.FNeg(x)):
            return x
        case m.FNeg(m.FSub(x, y, has_one_use=True)) if "nsz" in inst.flags and inst.type.scalar in FORMATS:
            return ir.BinaryOp("fsub", y, x)
    return None


def inverse(predicate: str) -> str:
    if predicate[1:] not in OPPOSITE:
        return {"ord": "uno", "uno": "ord", "true": "false", "false": "true"}[predicate]
    ordering = "u" if predicate[0] == "o" else "o"
    return ordering + OPPOSITE[predicate[1:]]


def fold_comparison(inst: ir.Instruction) -> ir.Value | None:
    match inst:
        case m.Xor(m.FCmp(predicate, x, y) as test, m.AllOnes()):
            return ir.Compare(inverse(predicate), x, y, test.flags & VALUE_FLAGS)
        case m.Select(m.FCmp("oeq", x, y), if_true, if_false) if if_true is y and if_false is x:
            # Equal numbers have the same bits, unless they are zeros.
            return x if (c := constant(y)) and not is_zero(c) else None
    return None


def fold_conversion(inst: ir.Instruction) -> ir.Value | None:
    match inst:
        case ir.Cast(ir.Cast(x) as inner) if x.type is inst.type:
            steps = inner.opcode, inst.opcode
            if steps == ("fpext", "fptrunc"):
                return x
            if steps in (("sitofp", "fptosi"), ("uitofp", "fptoui")) and is_exact(inner):
                return x
    return None


def is_exact(conversion: ir.Cast) -> bool:
    """Whether every integer of the operand's type converts without rounding."""
    source, target = conversion.value.type.scalar, conversion.type.scalar
    assert isinstance(source, ir.IntType) and isinstance(target, ir.FloatType)
    magnitude_bits = source.width - 1 if conversion.opcode == "sitofp" else source.width
    return target in FORMATS and magnitude_bits <= target.fraction_bits + 1
