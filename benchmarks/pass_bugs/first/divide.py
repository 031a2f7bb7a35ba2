"""Division by a constant, as shifts and multiplications, after Granlund and Montgomery."""

from irfuzz import ir
from irfuzz.ir import match as m


def divide(fn):
    for inst in fn.instructions():
        if not isinstance(inst.type, ir.IntType) or not 2 <= inst.type.width <= 64:
            continue
        builder = ir.Builder(inst)
        match inst:
            case m.UDiv(x, m.Int(d)) if d > 1:
                inst.replace_with(unsigned_quotient(builder, x, d))
            case m.URem(x, m.Int(d)) if d > 1:
                inst.replace_with(unsigned_remainder(builder, builder.freeze(x), d))
            case m.SDiv(x, m.Signed(d)) if abs(d) > 1 and "exact" in inst.flags:
                inst.replace_with(exact_quotient(builder, x, d))
            case m.SDiv(x, m.Signed(d)) if abs(d) > 1:
                inst.replace_with(signed_quotient(builder, builder.freeze(x), d))
            case m.SRem(x, m.Signed(d)) if abs(d) > 1:
                x = builder.freeze(x)
                inst.replace_with(builder.sub(x, builder.mul(signed_quotient(builder, x, d), d)))


def scaled(builder, x, factor, shift, is_signed):
    """x * factor >> shift, computed without overflow."""
    wide = builder.cast("sext" if is_signed else "zext", x, ir.int_type(2 * x.type.width + 1))
    shifted = builder.binary("ashr" if is_signed else "lshr", builder.mul(wide, factor), shift)
    return builder.cast("trunc", shifted, x.type)


def unsigned_quotient(builder, x, d):
    if d & d - 1 == 0:
        return builder.lshr(x, d.bit_length() - 1)
    shift = x.type.width
    while -(1 << shift) % d > 1 << shift - x.type.width:  # the error of rounding the factor up
        shift += 1
    return scaled(builder, x, (1 << shift) // d + 1, shift, False)


def unsigned_remainder(builder, x, d):
    if d >= x.type.sign_bit:
        return builder.select(builder.compare("ult", x, d), x, builder.sub(x, d))
    return builder.sub(x, builder.mul(unsigned_quotient(builder, x, d), d))


def exact_quotient(builder, x, d):
    twos = (d & -d).bit_length() - 1
    inverse = pow(d >> twos, -1, 1 << x.type.width)
    return builder.mul(builder.ashr(x, twos, "exact"), inverse)


def signed_quotient(builder, x, d):
    width, size = x.type.width, abs(d)
    if d == -x.type.sign_bit:
        return builder.cast("zext", builder.compare("eq", x, d), x.type)
    if size & size - 1 == 0:
        bias = builder.and_(builder.ashr(x, width - 1), size - 1)
        quotient = builder.ashr(builder.add(x, bias, "nsw"), size.bit_length() - 1)
    else:
        shift = width - 1 + size.bit_length()
        quotient = builder.add(scaled(builder, x, (1 << shift) // size + 1, shift, True), builder.lshr(x, width - 1))
    return builder.sub(0, quotient) if d < 0 else quotient
