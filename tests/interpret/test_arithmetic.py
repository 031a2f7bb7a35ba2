"""The lane arithmetic against the LangRef's definitions, written out on Python's unbounded integers."""

import math
import struct
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from irfuzz import ir
from irfuzz.interpret import fold

POISON, UB = "poison", None


def signed(value, width):
    return value - (value >> (width - 1) << width)


def fits(value, width, is_signed):
    return -(1 << (width - 1)) <= value < 1 << (width - 1) if is_signed else 0 <= value < 1 << width


def expected_binary(opcode, flags, width, a, b):
    sa, sb = signed(a, width), signed(b, width)
    if opcode in ("shl", "lshr", "ashr") and b >= width:
        return POISON
    if opcode[1:] in ("div", "rem"):
        x, y = (sa, sb) if opcode[0] == "s" else (a, b)
        if y == 0 or not fits(quotient := int(Fraction(x, y)), width, opcode[0] == "s"):
            return UB
        remainder = x - quotient * y
        return POISON if flags and remainder else quotient if opcode[1:] == "div" else remainder
    if opcode in ("lshr", "ashr"):
        return POISON if flags and a % (1 << b) else (sa if opcode == "ashr" else a) >> b
    if opcode in ("and", "or", "xor"):
        return POISON if flags and a & b else {"and": a & b, "or": a | b, "xor": a ^ b}[opcode]
    exact = {"add": int.__add__, "sub": int.__sub__, "mul": int.__mul__, "shl": lambda x, _: x << b}[opcode]
    wraps = {"nuw": not fits(exact(a, b), width, False), "nsw": not fits(exact(sa, sb), width, True)}
    return POISON if any(wraps[flag] for flag in flags) else exact(a, b)


def as_constant(type, expected):
    return None if expected is UB else ir.poison(type) if expected == POISON else ir.const_int(type, expected)


@st.composite
def operands(draw, count):
    width = draw(st.sampled_from([1, 2, 7, 8, 16, 31, 32, 33, 63, 64, 65, 128, 200]))
    near_edge = st.builds(
        lambda k, d, s: s * (1 << k) + d, st.integers(0, width), st.integers(-2, 2), st.sampled_from([1, -1])
    )
    number = (near_edge | st.integers(0, width + 1) | st.integers(0, (1 << width) - 1)).map(lambda n: n % (1 << width))
    return width, *(draw(number) for _ in range(count))


@pytest.mark.parametrize("opcode", [o.name for o in ir.OPCODES.values() if (o.shape, o.operand) == ("binary", "int")])
@settings(max_examples=80)
@given(operands(2), st.data())
def test_binary_operations(opcode, drawn, data):
    width, a, b = drawn
    type = ir.int_type(width)
    flags = [flag for flag in ir.OPCODES[opcode].flags if data.draw(st.booleans())]
    inst = ir.BinaryOp(opcode, ir.const_int(type, a), ir.const_int(type, b), flags)
    assert fold(inst) is as_constant(type, expected_binary(opcode, flags, width, a, b))


def clamp(value, width, is_signed):
    low = -(1 << (width - 1)) if is_signed else 0
    return max(low, min(value, low + (1 << width) - 1))


INTRINSICS = {
    "smax": lambda w, a, b: max(signed(a, w), signed(b, w)),
    "umin": lambda w, a, b: min(a, b),
    "uadd.sat": lambda w, a, b: clamp(a + b, w, False),
    "usub.sat": lambda w, a, b: clamp(a - b, w, False),
    "sadd.sat": lambda w, a, b: clamp(signed(a, w) + signed(b, w), w, True),
    "ssub.sat": lambda w, a, b: clamp(signed(a, w) - signed(b, w), w, True),
    "sshl.sat": lambda w, a, b: POISON if b >= w else clamp(signed(a, w) << b, w, True),
    "ushl.sat": lambda w, a, b: POISON if b >= w else clamp(a << b, w, False),
    "abs": lambda w, a: POISON if a == 1 << (w - 1) else abs(signed(a, w)),
    "ctlz": lambda w, a: w - a.bit_length() if a else POISON,
    "cttz": lambda w, a: (a & -a).bit_length() - 1 if a else POISON,
    "ctpop": lambda w, a: a.bit_count(),
    "bitreverse": lambda w, a: int(f"{a:0{w}b}"[::-1], 2),
    "fshl": lambda w, a, b, c: (a << w | b) << c % w >> w,
    "fshr": lambda w, a, b, c: (a << w | b) >> c % w,
}


@pytest.mark.parametrize("name", INTRINSICS)
@given(operands(3))
def test_integer_intrinsics(name, drawn):
    width, *numbers = drawn
    type, params = ir.int_type(width), ir.INTRINSICS[name].params
    numbers = numbers[: params.count("T")]
    args = [ir.const_int(type, number) for number in numbers] + [ir.TRUE] * params.count("i1!")
    call = ir.Call(ir.Module().declare_intrinsic(name, type), args)
    assert fold(call) is as_constant(type, INTRINSICS[name](width, *numbers))


@given(operands(1), st.sampled_from([1, 8, 33, 64, 65, 130]))
def test_resizing(drawn, new_width):
    width, a = drawn
    value, type = ir.const_int(ir.int_type(width), a), ir.int_type(new_width)
    if new_width > width:
        assert fold(ir.Cast("sext", value, type)) is ir.const_int(type, signed(a, width))
        assert fold(ir.Cast("zext", value, type, ["nneg"])) is as_constant(type, POISON if signed(a, width) < 0 else a)
    elif new_width < width:
        kept = fits(signed(a, width), new_width, True)
        assert fold(ir.Cast("trunc", value, type, ["nsw"])) is as_constant(type, a if kept else POISON)


@given(st.floats(), st.sampled_from([1, 8, 32, 64, 100]), st.booleans())
def test_float_to_integer(number, width, is_signed):
    type = ir.int_type(width)
    inst = ir.Cast("fptosi" if is_signed else "fptoui", ir.const_float(ir.DOUBLE, number), type)
    in_range = math.isfinite(number) and fits(int(number), width, is_signed)
    assert fold(inst) is as_constant(type, int(number) if in_range else POISON)


@given(operands(1))
def test_integer_to_double_rounds_once(drawn):
    width, a = drawn
    inst = ir.Cast("sitofp", ir.const_int(ir.int_type(width), a), ir.DOUBLE)
    assert fold(inst) is ir.const_float(ir.DOUBLE, float(signed(a, width)))


@given(st.lists(st.floats(-1e30, 1e30), min_size=3, max_size=3))
def test_fma_rounds_once(numbers):
    a, b, c = map(Fraction, numbers)
    call = ir.Call(ir.Module().declare_intrinsic("fma", ir.DOUBLE), [ir.const_float(ir.DOUBLE, n) for n in numbers])
    assert struct.unpack("<d", fold(call).bits.to_bytes(8, "little"))[0] == float(a * b + c)


def test_an_open_nan_payload_is_not_folded():
    zero = ir.const_float(ir.FLOAT, 0)
    assert fold(ir.BinaryOp("fdiv", zero, zero)) is None


@given(st.integers(0, (1 << 24) - 1), st.sampled_from([(1, 24), (2, 12), (3, 8), (8, 3), (24, 1)]))
def test_a_bitcast_puts_element_zero_lowest(number, shape):
    count, width = shape
    type = ir.vector_type(ir.int_type(width), count)
    elements = [ir.const_int(type.element, number >> (width * index)) for index in range(count)]
    assert fold(ir.Cast("bitcast", ir.const_int(ir.int_type(24), number), type)) is ir.const_aggregate(type, elements)
