import irfuzz
from irfuzz import ir
from irfuzz.ir import match as m

X, Y = m.value(), m.value()
ADD_THEN_SUBTRACT = m.sub(m.add(X, Y), Y)


@irfuzz.function_pass(strategies="integer")
def simplify(fn: ir.Function) -> None:
    """(x + y) - y becomes x, and x * 2^k becomes x << k."""
    for inst in fn.instructions():
        if found := ADD_THEN_SUBTRACT.match(inst):
            inst.replace_with(found[X])
            continue
        match inst:
            case m.Mul(x, m.PowerOfTwo(factor)):
                # The bug: `nsw` does not carry over when the factor is the sign bit.
                flags = inst.flags
                inst.replace_with(ir.Builder(inst).shl(x, factor.bit_length() - 1, *flags))
