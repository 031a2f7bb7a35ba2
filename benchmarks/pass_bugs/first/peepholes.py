"""Small algebraic rewrites."""

from irfuzz import ir
from irfuzz.ir import match as m


def peepholes(fn):
    for block in ir.reverse_postorder(fn):
        for inst in block:
            if (simpler := simplify(inst)) is not None:
                inst.replace_with(simpler)


def fits(number, type):
    return -type.scalar.sign_bit <= number < type.scalar.sign_bit


def is_never_poison(value):
    if isinstance(value, ir.Argument):
        return "noundef" in value.attributes
    return isinstance(value, ir.ConstantInt | m.Freeze)


def simplify(inst):
    type = inst.type
    match inst:
        case m.Select(c, x, m.Int(0)) if c.type is type and is_never_poison(x):
            return ir.BinaryOp("and", c, x)
        case m.Sub(x, m.Signed(n)):
            keeps_nsw = "nsw" in inst.flags and fits(-n, type)
            return ir.BinaryOp("add", x, ir.const_int(type, -n), ["nsw"] if keeps_nsw else [])
        case m.Add(m.Add(x, m.Signed(a)) as inner, m.Signed(b)):
            flags = inst.flags & inner.flags
            if not fits(a + b, type):
                flags -= {"nsw"}
            return ir.BinaryOp("add", x, ir.const_int(type, a + b), flags)
        case m.ICmp("slt" | "sgt" as predicate, m.Add(x, m.Signed(a)) as add, m.Signed(b)):
            if "nsw" in add.flags and fits(b - a, x.type):
                return ir.Compare(predicate, x, ir.const_int(x.type, b - a))
        case m.LShr(m.LShr(x, m.Int(a)) as inner, m.Int(b)):
            if a + b >= type.scalar.width:
                return ir.zero(type)
            return ir.BinaryOp("lshr", x, ir.const_int(type, a + b), inst.flags & inner.flags)
        case m.ZExt(m.Trunc(x) as narrow) if x.type is type:
            return ir.BinaryOp("and", x, ir.const_int(type, narrow.type.scalar.mask))
        case m.Select(m.ICmp("eq", x, m.Int(0)), m.Int(n), ir.Call() as count) if is_count_of(count, x):
            if n == type.scalar.width:
                count.set_operand(1, ir.FALSE)
                count.return_attributes, count.param_attributes = {}, [{}, {}]
                count.metadata.pop("range", None)
                return count
        case m.FAdd(x, ir.ConstantFloat(bits=bits)) if type in (ir.HALF, ir.FLOAT, ir.DOUBLE):
            if bits == 1 << type.width - 1 or (bits == 0 and "nsz" in inst.flags):
                return x
    return None


def is_count_of(call, value):
    return call.intrinsic is not None and call.intrinsic.name in ("ctlz", "cttz") and call.args[0] is value
