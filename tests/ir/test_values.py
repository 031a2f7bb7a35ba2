"""Use lists, replacement, lifetime checks and cloning."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from irfuzz import ir
from irfuzz.ir import lifetime

CHAIN = """\
define i8 @f(i8 %x, i16 %wide) {
  %a = add i8 %x, %x
  %b = mul i8 %a, %x
  ret i8 %b
}
"""

GLOBALS = """\
@old = global [4 x i8] zeroinitializer
@new = global [4 x i8] zeroinitializer
@unrelated = global i8 0
@table = global { ptr, ptr } { ptr @old, ptr getelementptr (i8, ptr @old, i64 1) }

define ptr @f() {
  %p = load ptr, ptr @table, align 8
  store ptr getelementptr (i8, ptr @old, i64 1), ptr %p, align 8
  ret ptr getelementptr (i8, ptr @new, i64 1)
}
"""


@pytest.fixture
def fn():
    return ir.parse_function(CHAIN)


def test_a_use_list_counts_each_operand(fn):
    x, (a, b, _) = fn.args[0], fn.instructions()
    assert x.uses == [(a, 0), (a, 1), (b, 1)]
    assert a.has_one_use
    b.rhs = a
    assert x.users == [a]
    assert not x.has_one_use and not a.has_one_use


def test_replacing_moves_every_use(fn):
    x, (a, b, _) = fn.args[0], fn.instructions()
    x.replace_all_uses_with(ir.const_int(ir.I8, 259))
    assert not x.is_used
    assert [str(a), str(b)] == ["%a = add i8 3, 3", "%b = mul i8 %a, 3"]


def test_replacing_refuses_none_itself_and_another_type(fn):
    x, wide = fn.args
    for new, error in ((None, TypeError), (x, ValueError), (wide, TypeError)):
        with pytest.raises(error, match="cannot replace %x"):
            x.replace_all_uses_with(new)
    assert str(fn) == CHAIN


@given(st.lists(st.tuples(st.sampled_from(["add", "set", "replace", "erase"]), *[st.integers(0, 50)] * 2), max_size=30))
def test_use_lists_stay_right_under_any_edits(edits):
    fn = ir.parse_function(CHAIN)
    for edit, i, j in edits:
        *body, ret = fn.instructions()
        inst = [*body, ret][i % (len(body) + 1)]
        earlier = [fn.args[0], *(body if inst is ret else body[: body.index(inst)])]
        value = earlier[j % len(earlier)]
        if edit == "add":
            ir.Builder(inst).add(value, earlier[-1])
        elif edit == "set":
            inst.set_operand(0, value)
        elif inst is not ret and (edit == "replace" or not inst.is_used):
            inst.replace_with(value)
    ir.verify(fn)
    for value in (fn.args[0], *fn.instructions()):
        assert len(value.uses) == sum(inst.operands.count(value) for inst in fn.instructions())


def test_erasing_a_used_value_lists_its_users(fn):
    with pytest.raises(ir.LifetimeError, match=r"%a \(add\) is erased while still used by:\n  %b = mul") as caught:
        fn.entry.first.erase()
    assert caught.value.kind == "dangling-use"


def test_any_touch_of_an_erased_value_traps(fn):
    a, b, _ = fn.instructions()
    b.replace_with(a)
    assert ir.is_erased(b) and not ir.is_erased(a)
    for touch in (
        lambda: b.opcode,
        lambda: setattr(b, "name", "c"),
        lambda: a.set_operand(0, b),
        b.__class__.erase.__get__(b),
    ):
        with pytest.raises(ir.LifetimeError, match="used after it was erased"):
            touch()


def test_an_iterator_left_on_an_erased_instruction_traps(fn):
    with pytest.raises(ir.LifetimeError) as caught:
        for inst in fn.entry:
            inst.next.replace_with(inst)
    assert caught.value.kind == "use-after-erase"


def test_a_watch_finds_leaks_and_says_where_they_began(fn):
    x = fn.args[0]
    with lifetime.watch(origins=True) as watch:
        ir.BinaryOp("add", x, x, name="lost")
        ir.BinaryOp("add", x, x, name="erased").erase()
        ir.BinaryOp("add", x, x, name="inserted").insert_before(fn.entry.last)
        fn.entry.first.unlink()
    lost, unlinked = watch.leaks()
    assert "%lost" in str(lost) and "%a" in str(unlinked)
    assert any('name="lost"' in frame.line for frame in lost.stacks["created"])


def test_a_rewrite_with_match_and_a_builder(fn):
    match fn.entry.last:
        case ir.Return(ir.BinaryOp(_, x) as product):
            product.replace_with(ir.Builder(product).sub(0, x, "nsw"))
    assert "  %b = sub nsw i8 0, %x\n  ret i8 %b" in str(fn)


def test_constants_are_uniqued():
    vector = ir.vector_type(ir.I8, 2)
    assert ir.const_int(ir.I8, -1) is ir.const_int(ir.I8, 255)
    assert ir.const_aggregate(vector, [ir.const_int(ir.I8, 0)] * 2) is ir.zero(vector)
    assert (ir.const_int(vector, 255).unsigned_value, ir.const_int(vector, 255).signed_value) == (255, -1)


def test_replacing_a_global_rebuilds_the_constants_over_it():
    module = ir.parse(GLOBALS)
    old, (_, store, ret) = module.symbols["old"], module.function("f").instructions()
    with pytest.raises(ir.LifetimeError, match="@old is erased while still used"):
        ir.parse(GLOBALS).symbols["old"].erase()
    with pytest.raises(ValueError, match="built on it"):
        old.replace_all_uses_with(store.value)
    old.replace_all_uses_with(module.symbols["new"])
    old.erase()
    ir.verify(module)
    assert store.value is ret.value
    assert str(module) == GLOBALS.split("\n", 1)[1].replace("@old", "@new")


def test_a_clone_shares_nothing_that_can_change():
    module = ir.parse(GLOBALS)
    twin = ir.clone_module(module)
    ir.verify(twin)
    assert str(twin) == GLOBALS
    twin.symbols["old"].replace_all_uses_with(twin.symbols["unrelated"])
    twin.function("f").entry.first.align = 1
    assert str(module) == GLOBALS


def test_extracting_keeps_what_only_a_debug_record_names():
    record = "#dbg_value(ptr @unrelated, !{}, !DIExpression(), !{})\n  ret"
    assert "unrelated" in ir.extract(ir.parse(GLOBALS.replace("ret", record)).function("f")).module.symbols


def test_erasing_unreachable_blocks_mends_phis():
    fn = ir.parse_function("""define i8 @f(i1 %c) {
    entry: br label %end
    a: %x = add i8 %y, 1 br i1 %c, label %b, label %end
    b: %y = add i8 %x, 1 br label %a
    end: %r = phi i8 [0, %entry], [%x, %a] ret i8 %r
    }""")
    fn.erase_unreachable_blocks()
    ir.verify(fn)
    assert [block.name for block in fn.blocks] == ["entry", "end"]


def test_extracting_keeps_only_what_the_function_needs():
    extracted = ir.extract(ir.parse(GLOBALS).function("f"))
    ir.verify(extracted.module)
    assert set(extracted.module.symbols) == {"f", "old", "new", "table"}
