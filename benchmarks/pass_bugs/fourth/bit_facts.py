"""Works out which bits are zero and one, and folds what that decides."""

from irfuzz import ir
from irfuzz.ir import match as m

NOTHING = (0, 0)


def low_zeros(zeros: int) -> int:
    return (~zeros & (zeros + 1)).bit_length() - 1


def facts(value: ir.Value, depth: int = 5) -> tuple[int, int]:
    """The masks of the known zeros and ones, in every lane that is not poison."""
    width, mask, sign = value.type.scalar.width, value.type.scalar.mask, value.type.scalar.sign_bit
    if (number := ir.int_value(value)) is not None:
        return mask & ~number, number
    if depth == 0 or not isinstance(value, ir.Instruction):
        return NOTHING

    def of(operand: ir.Value) -> tuple[int, int]:
        return facts(operand, depth - 1)

    match value:
        case m.And(a, b):
            return of(a)[0] | of(b)[0], of(a)[1] & of(b)[1]
        case m.Or(a, b):
            return of(a)[0] & of(b)[0], of(a)[1] | of(b)[1]
        case m.Shl(a, m.Int(n)) if n < width:
            return (of(a)[0] << n | (1 << n) - 1) & mask, of(a)[1] << n & mask
        case m.LShr(a, m.Int(n)) if n < width:
            return of(a)[0] >> n | mask & ~(mask >> n), of(a)[1] >> n
        case m.ZExt(a):
            return of(a)[0] | mask & ~a.type.scalar.mask, of(a)[1]
        case m.Trunc(a):
            return of(a)[0] & mask, of(a)[1] & mask
        case m.Add(a, b):
            zeros = (1 << min(low_zeros(of(a)[0]), low_zeros(of(b)[0]))) - 1
            if "nsw" in value.flags and of(a)[0] & of(b)[0] & sign:
                zeros |= sign
            return zeros, 0
        case m.Mul(a, b):
            return (1 << min(low_zeros(of(a)[0]) + low_zeros(of(b)[0]), width)) - 1, 0
        case m.SRem(a, m.PowerOfTwo(n)) if n != sign:
            high = mask & ~(n - 1) if of(a)[0] & sign else 0
            return of(a)[0] & (n - 1) | high, of(a)[1] & (n - 1)
        case m.Select(_, a, b):
            return of(a)[0] & of(b)[0], of(a)[1] & of(b)[1]
        case m.Abs([a, flag]):
            return (sign if flag is ir.TRUE else 0) | (1 << low_zeros(of(a)[0])) - 1, 0
        case ir.Call() if value.intrinsic and value.intrinsic.name in ("ctpop", "ctlz", "cttz"):
            return mask & ~((1 << width.bit_length()) - 1), 0
        case ir.Phi([(start, _), (m.Add(left, step), _)]) if left is value:
            return (1 << min(low_zeros(of(start)[0]), low_zeros(of(step)[0]))) - 1, 0
    return NOTHING


def is_non_negative(value: ir.Value) -> bool:
    return bool(facts(value)[0] & value.type.scalar.sign_bit)


def fold(inst: ir.Instruction) -> ir.Value | None:
    mask = inst.type.scalar.mask
    zeros, ones = facts(inst)
    if zeros | ones == mask and not zeros & ones and not inst.has_side_effects:
        return ir.const_int(inst.type, ones)
    match inst:
        case m.And(x, m.Int(c)) if facts(x)[0] | c == mask:
            return x
        case m.SExt(x) if is_non_negative(x):
            return ir.Cast("zext", x, inst.type, {"nneg"})
        case m.AShr(x, amount) if is_non_negative(x):
            return ir.BinaryOp("lshr", x, amount, inst.flags)
        case m.SDiv(x, y) if is_non_negative(x) and is_non_negative(y):
            return ir.BinaryOp("udiv", x, y, inst.flags)
        case m.ICmp("ult", x, m.Int(c)) if x.type.scalar.mask & ~facts(x)[0] < c:
            return ir.const_int(inst.type, 1)
        case m.ICmp("slt", x, m.Int(0)) if is_non_negative(x):
            return ir.const_int(inst.type, 0)
        case m.ICmp("eq" | "ne" as predicate, x, m.Int(c)) if facts(x)[0] & c or facts(x)[1] & ~c:
            return ir.const_int(inst.type, int(predicate == "ne"))
    return None


def bit_facts(fn: ir.Function) -> None:
    for block in ir.reverse_postorder(fn):
        for inst in block:
            if isinstance(inst.type.scalar, ir.IntType) and (new := fold(inst)) is not None:
                inst.replace_with(new)
