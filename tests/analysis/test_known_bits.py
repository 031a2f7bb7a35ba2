import random
from functools import reduce
from operator import and_

import numpy as np
import pytest

from irfuzz import ir
from irfuzz.analysis.bits import KnownBits
from irfuzz.analysis.definedness import is_well_defined
from irfuzz.analysis.known_bits import known_bits
from irfuzz.interpret import Lanes, execute, make_inputs

BINARY = [
    f"{opcode.name} {flag} i4 %a, %b"
    for opcode in ir.OPCODES.values()
    if (opcode.shape, opcode.operand) == ("binary", "int")
    for flag in ("", *opcode.flags)
]
CASTS = ["trunc i4 %a to i2", "zext i4 %a to i7", "zext nneg i4 %a to i7", "sext i4 %a to i7"]
CALLS = [
    *(f"call i4 @llvm.{name}.i4(i4 %a, i4 %b)" for name in ("umin", "umax", "smin", "smax")),
    *(f"call i4 @llvm.{name}.i4(i4 %a, i1 {flag})" for name in ("abs", "ctlz", "cttz") for flag in ("true", "false")),
    *(f"call i4 @llvm.{name}.i4(i4 %a)" for name in ("ctpop", "bitreverse")),
]
EXACT = {f"{opcode}  i4 %a, %b" for opcode in ("and", "or", "xor", "add", "sub", "shl", "lshr", "ashr")}


def results(fn):
    """Every value but poison that a function of two i4 returns."""
    inputs = make_inputs([fn], 1, plain=True).take(np.zeros(256, np.intp))
    inputs.args[:] = map(Lanes, np.indices((16, 16), np.uint64).reshape(2, -1))
    run = execute(fn, inputs)
    if not run.defined.any():
        return set()
    return set(run.value.bits[run.defined if run.value.poison is None else run.defined & ~run.value.poison].tolist())


@pytest.mark.parametrize("operation", BINARY + CASTS + CALLS)
def test_an_operation_on_partly_known_operands_agrees_with_the_interpreter(operation):
    rng, learned = random.Random(operation), 0
    type = operation.partition(" to ")[2] or "i4"
    for _ in range(60):
        fn = ir.parse_function(f"""define {type} @f(i4 %x, i4 %y) {{
          %x1 = and i4 %x, {rng.getrandbits(4)}
          %y1 = and i4 %y, {rng.getrandbits(4)}
          %a = or i4 %x1, {rng.getrandbits(4) & rng.getrandbits(4)}
          %b = or i4 %y1, {rng.getrandbits(4) & rng.getrandbits(4)}
          %r = {operation}
          ret {type} %r
        }}""")
        known, values = known_bits(fn.entry.terminator.value), results(fn)
        assert all(map(known.allows, values)), f"{known}\n{fn}"
        if values and operation in EXACT:
            assert known == KnownBits(4, reduce(and_, (15 - value for value in values)), reduce(and_, values))
        learned += known != KnownBits(known.width)
    assert learned >= 10


@pytest.mark.parametrize(
    ("body", "pattern"),
    [
        ("%r = add i8 %digit, 16", "0001????"),
        ("%r = add i8 %wraps, 0", "????????"),
        ("%r = load i8, ptr %p, !range !{i8 64, i8 66, i8 68, i8 70}", "01000?0?"),
        ("%r = call range(i8 -16, 0) i8 @llvm.bitreverse.i8(i8 %x)", "1111????"),
        ("%a = and i8 %x, 15\n%r = freeze i8 %a", "????????"),
        ("%a = and i8 %defined, 15\n%r = freeze i8 %a", "0000????"),
        ("%r = and i8 undef, 3", "000000??"),
        ("%r = select i1 %c, i8 5, i8 7", "000001?1"),
        ("%r = extractelement <3 x i8> <i8 1, i8 poison, i8 3>, i8 %x", "000000?1"),
        ("%r = extractelement <2 x i8> <i8 1, i8 undef>, i8 %x", "????????"),
        ("%a = zext i8 %digit to i16\n%r = call i16 @llvm.bswap.i16(i16 %a)", "0000????00000000"),
    ],
)
def test_what_is_known(named, body, pattern):
    args = "i8 %x, i8 noundef %defined, i8 range(i8 0, 10) %digit, i8 range(i8 -4, 4) %wraps, i1 %c, ptr %p"
    known = known_bits(named(ir.parse_function(f"define void @f({args}) {{\n{body}\nret void\n}}"))["r"])
    places = reversed(range(known.width))
    assert "".join("0" if known.zeros >> i & 1 else "1" if known.ones >> i & 1 else "?" for i in places) == pattern


def test_only_integers_have_known_bits():
    with pytest.raises(TypeError, match="only integers"):
        known_bits(ir.zero(ir.FLOAT))


def integers(fn):
    reachable = [inst for block in ir.reverse_postorder(fn) for inst in block if not inst.is_terminator]
    return [inst for inst in reachable if isinstance(inst.type.scalar, ir.IntType)]


def after(inst):
    return ir.Builder(inst.block.first_insertion_point if isinstance(inst, ir.Phi) else inst.next)


@pytest.mark.parametrize("strategy", ["integer", "vector", "loops"])
def test_forcing_the_known_bits_changes_nothing(on_generated, strategy):
    def force(fn):
        for inst, known, uses in [(inst, known_bits(inst), inst.uses) for inst in integers(fn)]:
            if known.zeros | known.ones:
                builder = after(inst)
                forced = builder.or_(builder.and_(inst, ~known.zeros), known.ones)
                for user, index in uses:
                    user.set_operand(index, forced)

    on_generated(force, strategy, 100)


@pytest.mark.parametrize("strategy", ["integer", "cfg"])
def test_a_well_defined_value_is_never_poison(on_generated, strategy):
    def divide_by_each(fn):
        for inst in list(filter(is_well_defined, integers(fn))):
            builder = after(inst)
            builder.udiv(inst, builder.or_(inst, 1))

    on_generated(divide_by_each, strategy, 150)
