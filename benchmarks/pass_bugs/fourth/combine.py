"""Peepholes on integers, selects, floats, casts and addresses."""

from irfuzz import ir
from irfuzz.analysis.definedness import is_well_defined
from irfuzz.ir import match as m

PRECISION = {ir.HALF: 11, ir.FLOAT: 24, ir.DOUBLE: 53}


def fits_signed(number: int, type: ir.Type) -> bool:
    return -type.scalar.sign_bit <= number < type.scalar.sign_bit


def integers(inst: ir.Instruction, b: ir.Builder) -> ir.Value | None:
    match inst:
        case m.Add(m.Add(x, m.Signed(c1)) as inner, m.Signed(c2)):
            flags = inst.flags & inner.flags
            if not fits_signed(c1 + c2, inst.type):
                flags -= {"nsw"}
            return b.add(x, ir.const_int(inst.type, c1 + c2), *sorted(flags))
        case m.Sub(x, m.Sub(m.Int(0), y) as negation):
            return b.add(x, y, *(inst.flags & negation.flags & {"nsw"}))
        case m.ICmp("slt" | "sgt" as predicate, m.Mul(x, m.Signed(c)) as product, m.Int(0)) if "nsw" in product.flags:
            if c != 0:
                return b.compare(predicate if c > 0 else m.swapped(predicate), x, 0)
    return None


def selects(inst: ir.Instruction, b: ir.Builder) -> ir.Value | None:
    match inst:
        case m.Select(c, m.Add(x, y) as total, other) if other is x and total.has_one_use:
            return b.add(x, b.select(c, y, ir.zero(y.type)), *sorted(total.flags))
        case m.Select(c, m.UDiv(x, y), m.UDiv(z, w)) if x is z:
            return b.udiv(x, b.select(c if is_well_defined(c) else b.freeze(c), y, w))
        case m.Select(m.ICmp("eq", x, y), t, f) if t is x and f is y and isinstance(x.type.scalar, ir.IntType):
            return f
    return None


def floats(inst: ir.Instruction, b: ir.Builder) -> ir.Value | None:
    match inst:
        case m.FNeg(m.FSub(x, y) as difference) if "nsz" in inst.flags and difference.has_one_use:
            return b.binary("fsub", y, x, *sorted(inst.flags & difference.flags))
        case m.Select(m.FCmp("olt", x, m.Float(0.0)), m.FNeg(y), z) if x is y is z and {"nsz", "nnan"} <= inst.flags:
            return b.intrinsic("fabs", x)
    return None


def casts(inst: ir.Instruction, b: ir.Builder) -> ir.Value | None:
    match inst:
        case ir.Cast(ir.Cast(x, opcode="sitofp") as real, opcode="fptosi") if x.type is inst.type:
            if x.type.scalar.width - 1 <= PRECISION.get(real.type.scalar, 0):
                return x
        case m.Trunc(m.LShr(m.SExt(x), m.Int(n)) as shift) if x.type is inst.type:
            narrow, wide = x.type.scalar.width, shift.type.scalar.width
            if n <= wide - narrow:
                return b.ashr(x, min(n, narrow - 1))
    return None


def addresses(inst: ir.Instruction, b: ir.Builder) -> ir.Value | None:
    match inst:
        case ir.GetElementPtr(ir.GetElementPtr(base, [i]) as first, [j]) if first.source_type is inst.source_type:
            if i.type is j.type and i.type is ir.int_type(inst.function.module.layout.index_width(base.type.scalar)):
                flags = inst.flags & first.flags & {"nuw"}
                return b.gep(inst.source_type, base, [b.add(i, j)], *flags)
    return None


def combine(fn: ir.Function) -> None:
    for block in ir.reverse_postorder(fn):
        for inst in block:
            for rules in (integers, selects, floats, casts, addresses):
                if (new := rules(inst, ir.Builder(inst))) is not None:
                    inst.replace_with(new)
                    break
