import pytest

from irfuzz import ir
from irfuzz.analysis.promises import drop_poison_promises, drop_ub_promises, has_poison_promises, intersect_promises
from irfuzz.analysis.structure import operation_key, structural_key


def parsed(*texts):
    body = "\n".join(f"%r{index} = {text}" for index, text in enumerate(texts))
    fn = ir.parse_function(f"""declare i8 @g(ptr)
    define void @f(i8 %x, i8 %y, ptr %p, float %z, <2 x i8> %v) {{\n{body}\nret void\n}}""")
    return fn.entry.instructions[:-1]


def assert_becomes(inst, text):
    assert str(inst.function) == str(parsed(text)[0].function)


@pytest.mark.parametrize(
    ("kept", "other", "expected"),
    [
        ("add nuw nsw i8 %x, %y", "add nsw i8 %y, %x", "add nsw i8 %x, %y"),
        ("icmp samesign ult i8 %x, %y", "icmp ugt i8 %y, %x", "icmp ult i8 %x, %y"),
        ("fadd fast float %z, %z", "fadd nsz float %z, %z", "fadd nsz float %z, %z"),
        (
            "getelementptr inbounds i8, ptr %p, i8 1",
            "getelementptr nusw nuw i8, ptr %p, i8 1",
            "getelementptr nusw i8, ptr %p, i8 1",
        ),
        ("load i8, ptr %p, align 4, !noundef !{}", "load i8, ptr %p, align 2", "load i8, ptr %p, align 2"),
        (
            "load ptr, ptr %p, !align !{i64 8}",
            "load ptr, ptr %p, !align !{i64 2}",
            "load ptr, ptr %p, align 8, !align !{i64 2}",
        ),
        (
            "load i8, ptr %p, !range !{i8 0, i8 2}",
            "load i8, ptr %p, !range !{i8 -4, i8 4}",
            "load i8, ptr %p, align 1, !range !{i8 -4, i8 4}",
        ),
        ("load i8, ptr %p, !range !{i8 0, i8 2}", "load i8, ptr %p, !range !{i8 1, i8 4}", "load i8, ptr %p, align 1"),
        ("call range(i8 1, 3) i8 @g(ptr %p)", "call range(i8 0, 9) i8 @g(ptr %p)", "call range(i8 0, 9) i8 @g(ptr %p)"),
        ("call range(i8 0, 9) i8 @g(ptr %p)", "call range(i8 1, 3) i8 @g(ptr %p)", "call range(i8 0, 9) i8 @g(ptr %p)"),
        ("call range(i8 0, 2) i8 @g(ptr %p)", "call range(i8 1, 3) i8 @g(ptr %p)", "call i8 @g(ptr %p)"),
        (
            "tail call i8 @g(ptr nonnull align 16 %p) nounwind",
            "call i8 @g(ptr align 4 %p)",
            "call i8 @g(ptr align 4 %p)",
        ),
    ],
)
def test_intersecting(kept, other, expected):
    first, second = parsed(kept, other)
    assert structural_key(first) == structural_key(second)
    intersect_promises(first, second)
    second.erase()
    assert_becomes(first, expected)


@pytest.mark.parametrize(
    "texts",
    [
        ("sub i8 %x, %y", "sub i8 %y, %x"),
        ("icmp ult i8 %x, %y", "icmp ult i8 %y, %x"),
        ("zext i8 %x to i16", "zext i8 %x to i32"),
        ("getelementptr i8, ptr %p, i8 1", "getelementptr i16, ptr %p, i8 1"),
        ("load i8, ptr %p", "load volatile i8, ptr %p"),
        ("atomicrmw add ptr %p, i8 1 seq_cst", "atomicrmw sub ptr %p, i8 1 seq_cst"),
        ("call i8 @g(ptr byval(i8) align 1 %p)", "call i8 @g(ptr byval(i8) align 2 %p)"),
        ("call zeroext i8 @g(ptr %p)", "call i8 @g(ptr %p)"),
        ("call i8 @g(ptr %p) convergent", "call i8 @g(ptr %p)"),
        [f"shufflevector <2 x i8> %v, <2 x i8> %v, <1 x i32> <i32 {lane}>" for lane in (0, 1)],
        ("alloca i8", "alloca i8"),
    ],
)
def test_different_instructions_have_different_keys(texts):
    first, second = parsed(*texts)
    assert structural_key(first) != structural_key(second)


def test_an_operation_is_the_same_on_other_operands():
    first, second, third = map(operation_key, parsed("sub i8 %x, 1", "sub nsw i8 %y, %x", "sub i16 0, 1"))
    assert first == second != third


@pytest.mark.parametrize(
    ("text", "without_poison", "without_ub"),
    [
        ("fmul nnan nsz float %z, %z", "fmul nsz float %z, %z", "fmul nnan nsz float %z, %z"),
        (
            "load ptr, ptr %p, !nonnull !{}, !noundef !{}, !invariant.load !{}",
            "load ptr, ptr %p, !noundef !{}, !invariant.load !{}",
            "load ptr, ptr %p, !nonnull !{}",
        ),
        (
            "call noundef range(i8 0, 2) i8 @g(ptr nonnull readonly byval(i8) align 4 %p) cold nounwind",
            "call noundef i8 @g(ptr readonly byval(i8) align 4 %p) cold nounwind",
            "call range(i8 0, 2) i8 @g(ptr nonnull byval(i8) align 4 %p) cold",
        ),
    ],
)
def test_dropping(text, without_poison, without_ub):
    (first,), (second,) = parsed(text), parsed(text)
    drop_poison_promises(first)
    drop_ub_promises(second)
    assert_becomes(first, without_poison)
    assert_becomes(second, without_ub)
    assert has_poison_promises(second) and not has_poison_promises(first)


@pytest.mark.parametrize("strategy", ["integer", "vector", "memory"])
def test_merging_equal_instructions_is_right(on_generated, strategy):
    def merge(fn):
        for block in ir.reverse_postorder(fn):
            leaders = {}
            for inst in block:
                if inst.has_side_effects:
                    leaders.clear()
                elif (leader := leaders.setdefault(structural_key(inst), inst)) is not inst:
                    intersect_promises(leader, inst)
                    inst.replace_with(leader)

    on_generated(merge, strategy, 300)


@pytest.mark.parametrize("drop", [drop_poison_promises, drop_ub_promises])
def test_a_promise_may_always_be_dropped(on_generated, drop):
    on_generated(lambda fn: list(map(drop, fn.instructions())), "calls", 60)
