import pytest

import irfuzz
from irfuzz import ir


def function(result, instruction):
    ending = "ret void" if result == "void" else f"ret {result} %r"
    return f"define {result} @f(ptr %p, i16 %x, float %y) {{\n{instruction}\n{ending}\n}}"


@pytest.mark.parametrize(
    ("result", "instruction", "expected"),
    [
        ("i8", "%r = load volatile i8, ptr %p", "load.i8(ptr %p, i32 6)"),
        ("float", "%r = load atomic float, ptr %p acquire, align 4", "load.i32(ptr %p, i32 3)"),
        ("ptr", "%r = load atomic ptr, ptr %p unordered, align 8", "load.i64(ptr %p, i32 1)"),
        ("void", "store atomic i16 %x, ptr %p release, align 4", "store.i16(i16 %x, ptr %p, i32 4)"),
        ("void", "store volatile float %y, ptr %p", "store.i32(i32 %1, ptr %p, i32 6)"),
        ("i16", "%r = atomicrmw and ptr %p, i16 %x acq_rel", "rmw.i16(i32 4, ptr %p, i16 %x, i32 5)"),
        (
            "{ i16, i1 }",
            "%r = cmpxchg ptr %p, i16 %x, i16 7 release monotonic",
            "cmpxchg.i16(ptr %p, i16 %x, i16 7, i32 4, i32 1)",
        ),
        ("void", "fence seq_cst", "fence(i32 6)"),
    ],
)
def test_each_access_becomes_a_call(correctly, result, instruction, expected):
    fn = correctly("lower-atomics", function(result, instruction))
    assert f"@nacl.atomic.{expected}" in str(fn)
    assert not any(isinstance(inst, ir.MemoryAccess) for inst in fn.instructions())


@pytest.mark.parametrize(
    "instruction",
    [
        "store i16 %x, ptr %p",
        "store volatile i16 %x, ptr %p, align 1",
        "store volatile i24 0, ptr %p, align 4",
        "store volatile <2 x i8> zeroinitializer, ptr %p",
        "%r = atomicrmw nand ptr %p, i16 %x seq_cst",
    ],
)
def test_what_nacl_cannot_express_stays(transform, instruction):
    assert "nacl" not in str(transform("lower-atomics", function("void", instruction)))


@pytest.mark.parametrize(
    "access",
    [
        "store atomic i8 1, ptr %p seq_cst, align 1",
        "load atomic i8, ptr %p unordered, align 1",
        "store volatile ptr %p, ptr %p",
        "%s = alloca i8\nstore i8 1, ptr %s\nstore atomic ptr %s, ptr %p release, align 8",
    ],
)
def test_an_outside_call_after_a_lowered_access_does_the_same(access):
    code = f"declare i8 @g()\ndefine i8 @f(ptr %p) {{\n{access}\n%r = call i8 @g()\nret i8 %r\n}}"
    assert irfuzz.check_pass("lower-atomics", code)
