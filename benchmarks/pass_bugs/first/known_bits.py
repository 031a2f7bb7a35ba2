"""Simplifying integer code by the bits that are known to be zero or one."""

from irfuzz import ir
from irfuzz.ir import match as m

DEPTH = 5


def known_bits(fn):
    for block in ir.reverse_postorder(fn):
        for inst in block:
            is_candidate = isinstance(inst.type, ir.IntType) and not inst.has_side_effects and not inst.is_terminator
            if is_candidate and (simpler := simplify(inst)) is not None:
                inst.replace_with(simpler)


def simplify(inst):
    type = inst.type
    zeros, ones = known(inst)
    if zeros | ones == type.mask:
        return ir.const_int(type, ones)
    match inst:
        case m.And(x, y) if known(x)[0] | known(y)[1] == type.mask:
            return x
        case m.Add(x, y) if known(x)[0] | known(y)[0] == type.mask:
            return ir.BinaryOp("or", x, y, ["disjoint"])
        case m.SExt(x) if is_non_negative(x):
            return ir.Cast("zext", x, type, ["nneg"])
        case m.AShr(x, y) if is_non_negative(x):
            return ir.BinaryOp("lshr", x, y, inst.flags)
        case m.SDiv(x, y) if is_non_negative(x) and is_non_negative(y):
            return ir.BinaryOp("udiv", x, y, inst.flags)
        case m.ICmp("eq" | "ne" as predicate, x, y) if isinstance(x.type, ir.IntType):
            (x_zeros, x_ones), (y_zeros, y_ones) = known(x), known(y)
            if x_zeros & y_ones or x_ones & y_zeros:
                return ir.TRUE if predicate == "ne" else ir.FALSE
        case m.ICmp("ult", x, y) if isinstance(x.type, ir.IntType) and x.type.mask & ~known(x)[0] < known(y)[1]:
            return ir.TRUE
    return None


def is_non_negative(value):
    return bool(known(value)[0] & value.type.sign_bit)


def trailing_zeros(zeros):
    return (~zeros & zeros + 1).bit_length() - 1


def known(value, depth=0):
    """The mask of the bits that are zero, and of those that are one, unless the value is poison."""
    mask, width, sign = value.type.mask, value.type.width, value.type.sign_bit
    if isinstance(value, ir.ConstantInt):
        return mask & ~value.value, value.value
    if isinstance(value, ir.Argument) and "range" in value.attributes:
        low, high = (int(word) & mask for word in value.attributes["range"].split(" ", 1)[1].split(","))
        if low < high:
            return mask & -(1 << (high - 1).bit_length()), 0
    if depth == DEPTH:
        return 0, 0

    def of(operand):
        return known(operand, depth + 1)

    match value:
        case m.And(x, y):
            return of(x)[0] | of(y)[0], of(x)[1] & of(y)[1]
        case m.Or(x, y):
            return of(x)[0] & of(y)[0], of(x)[1] | of(y)[1]
        case m.Add(x, y) | m.Sub(x, y):
            return (1 << trailing_zeros(of(x)[0] & of(y)[0])) - 1, 0
        case m.Mul(x, y):
            zeros = (1 << trailing_zeros(of(x)[0]) + trailing_zeros(of(y)[0])) - 1
            if "nsw" in value.flags and of(x)[0] & of(y)[0] & sign:
                zeros |= sign
            return zeros & mask, 0
        case m.Shl(x, m.Int(n)) if n < width:
            return (of(x)[0] << n | (1 << n) - 1) & mask, of(x)[1] << n & mask
        case m.LShr(x, m.Int(n)) if n < width:
            return of(x)[0] >> n | mask & ~(mask >> n), of(x)[1] >> n
        case m.URem(_, m.Int(n)) if n:
            return mask & -(1 << (n - 1).bit_length()), 0
        case m.SRem(x, m.PowerOfTwo(n)) if n < sign:
            (zeros, ones), low = of(x), n - 1
            if zeros & sign:
                return zeros & low | mask & ~low, ones & low
            if ones & sign and ones & low:
                return zeros & low, ones & low | mask & ~low
            return zeros & low, ones & low
        case m.ZExt(x):
            return of(x)[0] | mask & ~x.type.mask, of(x)[1]
        case m.Trunc(x):
            return of(x)[0] & mask, of(x)[1] & mask
        case m.Select(_, x, y):
            return of(x)[0] & of(y)[0], of(x)[1] & of(y)[1]
        case m.Freeze(x) if is_never_poison(x):
            return of(x)
        case m.Abs([_, m.Int(minimum_is_poison)]) if minimum_is_poison:
            return sign, 0
        case ir.Call() if value.intrinsic and value.intrinsic.name in ("ctpop", "ctlz", "cttz"):
            return mask & -(1 << width.bit_length()), 0
    return 0, 0


def is_never_poison(value):
    return isinstance(value, ir.ConstantInt) or (isinstance(value, ir.Argument) and "noundef" in value.attributes)
