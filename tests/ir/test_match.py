import pytest

from irfuzz import ir
from irfuzz.ir import match as m

X, Y = m.value(), m.value()


def last_value(body, type="i8"):
    fn = ir.parse_function(
        f"declare i8 @llvm.smax.i8(i8, i8)\ndefine void @f({type} %x, {type} %y) {{\n{body}\nret void\n}}"
    )
    return fn.entry.terminator.previous, *fn.args


def describe(inst):
    match inst:
        case m.Add(m.Xor(x, m.AllOnes()), m.Int(1)):
            return f"neg {x.name}"
        case m.Sub(x, y) if x is y:
            return "zero"
        case m.Mul(_, m.PowerOfTwo(n), flags=flags):
            return f"shift {n} {sorted(flags)}"
        case m.Select(m.ICmp("slt", x, m.Signed(n))):
            return f"{x.name} below {n}"
        case m.SMax([x, m.Int()]):
            return f"clamp {x.name}"


@pytest.mark.parametrize(
    ("type", "body", "expected"),
    [
        ("i8", "%a = xor i8 %x, -1\n%b = add i8 %a, 1", "neg x"),
        ("<2 x i8>", "%a = xor <2 x i8> %x, splat (i8 -1)\n%b = add <2 x i8> %a, <i8 1, i8 1>", "neg x"),
        ("<2 x i8>", "%a = xor <2 x i8> %x, splat (i8 -1)\n%b = add <2 x i8> %a, <i8 1, i8 poison>", None),
        ("i8", "%a = xor i8 %x, 127\n%b = add i8 %a, 1", None),
        ("i8", "%a = sub i8 %x, %x", "zero"),
        ("i8", "%a = sub i8 %x, %y", None),
        ("i8", "%a = mul nuw i8 %x, -128", "shift 128 ['nuw']"),
        ("i8", "%a = mul i8 %x, 0", None),
        ("i8", "%c = icmp slt i8 %y, -3\n%a = select i1 %c, i8 %x, i8 %y", "y below -3"),
        ("i8", "%a = call i8 @llvm.smax.i8(i8 %y, i8 3)", "clamp y"),
    ],
)
def test_match_statements(type, body, expected):
    assert describe(last_value(body, type)[0]) == expected


@pytest.mark.parametrize("operands", ["%x, %y", "%y, %x"])
def test_a_repeated_capture_backtracks_through_commuted_operands(operands):
    inst, x, y = last_value(f"%a = add i8 {operands}\n%b = sub i8 %a, %x")
    found = m.sub(m.add(X, Y), X).match(inst)
    assert (found[X], found[Y]) == (x, y)
    assert not m.sub(X, m.add(X, Y)).match(inst)


def test_flags_uses_numbers_and_alternatives():
    inst, x, _ = last_value("%a = shl nuw nsw i8 %x, 2\n%n = xor i8 %a, 255\n%b = and i8 %n, %a")
    amount, shift = m.integer(), m.instruction()
    found = m.and_(m.shl(x, amount, flags="nsw").named(shift), m.neg(shift) | m.not_(shift)).match(inst)
    assert (found[amount], found[shift].name) == (2, "a")
    assert not m.and_(m.shl(x, 2).one_use(), m.ANY).match(inst)
    assert m.and_(m.not_(X).one_use(), X).match(inst)
    assert not m.add(X, Y, flags="nsw").match(last_value("%a = add nuw i8 %x, %y")[0])


def test_comparisons_and_intrinsics_match_when_swapped():
    inst, x, y = last_value("%m = call i8 @llvm.smax.i8(i8 -3, i8 %x)\n%c = icmp sgt i8 %m, %y")
    floor = m.integer(signed=True)
    assert m.icmp("slt", y, m.intrinsic("smax", x, floor)).match(inst)[floor] == -3
    assert not m.icmp("sgt", y, m.ANY).match(inst)


@pytest.mark.parametrize(
    "mistake",
    [lambda: m.op("plus"), lambda: m.add(X, Y, flags="exact"), lambda: m.icmp("lt", X, Y), lambda: m.intrinsic("max")],
)
def test_a_pattern_that_could_never_match_is_refused(mistake):
    with pytest.raises(ValueError, match=r"no (opcode|flag|predicate|intrinsic)"):
        mistake()


def test_a_case_pattern_makes_no_instruction():
    with pytest.raises(TypeError, match="Builder"):
        m.Add(ir.TRUE, ir.TRUE)
