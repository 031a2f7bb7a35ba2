"""What pass authors ask of calls and constants, and build."""

import math

import pytest

from irfuzz import ir
from irfuzz.analysis.alias import bytes_behind, may_overlap, may_overwrite
from irfuzz.interpret import fold
from irfuzz.ir import match as m


@pytest.mark.parametrize("predicate", ir.FCMP_PREDICATES)
def test_the_inverse_of_an_fcmp_is_opposite_on_every_order(predicate):
    one = ir.const_float(ir.FLOAT, 1)
    for other in (0, 1, 2, math.nan):
        tests = [
            ir.Compare(each, one, ir.const_float(ir.FLOAT, other)) for each in (predicate, m.inverse(predicate, "fcmp"))
        ]
        assert set(map(fold, tests)) == {ir.TRUE, ir.FALSE}


@pytest.mark.parametrize("type", [ir.HALF, ir.DOUBLE, ir.vector_type(ir.FLOAT, 2)])
def test_a_float_constant_is_read_and_matched(type):
    assert math.copysign(1, ir.float_value(ir.const_float(type, -0.0))) == -1
    match ir.const_float(type, 1.5):
        case m.Float(value):
            assert value == 1.5
        case _:
            pytest.fail("no match")
    assert not isinstance(ir.poison(type), m.Float)


@pytest.mark.parametrize(
    ("type", "value", "rounded"),
    [(ir.HALF, 65519.0, 65504), (ir.HALF, 65520.0, math.inf), (ir.FLOAT, -1e39, -math.inf)],
)
def test_a_float_constant_overflows_as_arithmetic_does(type, value, rounded):
    assert ir.float_value(ir.const_float(type, value)) == rounded


def test_a_call_has_its_callees_attributes():
    fn = ir.parse_function("""declare void @g(ptr nonnull) convergent
    define void @f(ptr %p) {
      call void @g(ptr align 4 %p) nounwind
      ret void
    }""")
    call, ret = fn.entry
    assert [call.has_attribute(each) for each in ("convergent", "nounwind", "nofree")] == [True, True, False]
    assert call.argument_attributes(0).keys() == {"nonnull", "align"}
    assert [ir.can_duplicate(call), ir.can_duplicate(ret)] == [False, True]


def test_a_built_memcpy_writes_only_the_bytes_behind_its_destination():
    fn = ir.parse_function("define void @f(ptr %p) {\n%q = getelementptr i8, ptr %p, i64 4\nret void\n}")
    (p,), (q, ret), layout = fn.args, fn.entry, fn.module.layout
    copy = ir.Builder(ret).intrinsic("memcpy", q, p, ir.const_int(ir.I64, 4), ir.FALSE)
    ir.verify(fn)
    assert [may_overwrite(copy, bytes_behind(p, size, layout)) for size in (4, 5)] == [False, True]
    assert may_overlap(bytes_behind(p, None, layout), bytes_behind(q, 1, layout), layout)


def test_a_call_reads_its_byval_argument_whatever_the_callee_promises():
    fn = ir.parse_function("""declare void @g(ptr byval(i32)) memory(none)
    define void @f(ptr %p) {
      call void @g(ptr byval(i32) %p)
      ret void
    }""")
    assert fn.entry.first.may_read_memory and not fn.entry.first.may_write_memory
