"""Division and remainder by a constant, as multiplications and shifts, after Granlund and Montgomery."""

from irfuzz import ir
from irfuzz.analysis.definedness import is_well_defined


def high_half(b: ir.Builder, x: ir.Value, factor: int, signed: bool) -> ir.Value:
    width = x.type.scalar.width
    wide = b.cast("sext" if signed else "zext", x, x.type.with_scalar(ir.int_type(2 * width)))
    return b.cast("trunc", b.lshr(b.mul(wide, ir.const_int(wide.type, factor)), width), x.type)


def unsigned(b: ir.Builder, x: ir.Value, d: int) -> ir.Value:
    width, log = x.type.scalar.width, (d - 1).bit_length()
    if d & (d - 1) == 0:
        return b.lshr(x, log)
    if d > x.type.scalar.sign_bit:
        return b.cast("zext", b.compare("uge", x, d), x.type)
    factor = (1 << width + log - 1) // d + 1
    if factor * d - (1 << width + log - 1) <= 1 << log - 1:
        return b.lshr(high_half(b, x, factor, False), log - 1)
    high = high_half(b, x, (1 << width + log) // d + 1 - (1 << width), False)
    return b.lshr(b.add(b.lshr(b.sub(x, high), 1), high), log - 1)


def signed(b: ir.Builder, x: ir.Value, d: int) -> ir.Value:
    width, size = x.type.scalar.width, abs(d)
    log = (size - 1).bit_length()
    if size == 1:
        quotient = x
    elif size & (size - 1) == 0:
        bias = b.lshr(b.ashr(x, width - 1), width - log)
        quotient = b.ashr(b.add(x, bias), log)
    else:
        high = high_half(b, x, (1 << width + log - 1) // size + 1 - (1 << width), True)
        quotient = b.sub(b.ashr(b.add(high, x), log - 1), b.ashr(x, width - 1))
    return b.sub(ir.zero(x.type), quotient) if d < 0 else quotient


def exact(b: ir.Builder, x: ir.Value, d: int, is_signed: bool) -> ir.Value:
    zeros = (d & -d).bit_length() - 1
    shifted = b.binary("ashr" if is_signed else "lshr", x, zeros, "exact")
    return b.mul(shifted, pow(d >> zeros, -1, 1 << x.type.scalar.width))


def divide(fn: ir.Function) -> None:
    for inst in list(fn.instructions()):
        if inst.opcode not in ("udiv", "sdiv", "urem", "srem") or not (d := ir.int_value(inst.rhs)):
            continue
        type, b, is_signed = inst.type.scalar, ir.Builder(inst), inst.opcode in ("sdiv", "srem")
        if not 2 <= type.width <= 64:
            continue
        if is_signed and d & type.sign_bit:
            d -= 1 << type.width
        if "exact" in inst.flags:
            inst.replace_with(exact(b, inst.lhs, d, is_signed))
            continue
        x = inst.lhs if is_well_defined(inst.lhs) else b.freeze(inst.lhs)
        result = signed(b, x, d) if is_signed else unsigned(b, x, d)
        if inst.opcode in ("urem", "srem"):
            result = b.sub(x, b.mul(result, inst.rhs))
        inst.replace_with(result)
