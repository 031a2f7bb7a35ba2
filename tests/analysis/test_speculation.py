import pytest

from irfuzz import ir
from irfuzz.analysis.speculation import is_safe_to_speculate, speculate
from irfuzz.check.outcome import Status
from irfuzz.check.refinement.examination import refines

SYMBOLS = """@g = global [2 x i32] zeroinitializer, align 4
@weak = extern_weak global i32
declare i8 @pure(i8) speculatable memory(none) nounwind willreturn
declare i8 @picky(i8 noundef) speculatable memory(none) nounwind willreturn
declare i8 @may_trap(i8) memory(none) nounwind willreturn
declare void @free(ptr)
"""
EIGHT = "ptr align 4 dereferenceable(8) %p"

# Each row is parameters, code that always runs, and a guarded instruction.
SAFE = [
    ("", "", "add nsw i8 %x, 1"),
    ("", "", "udiv i8 %x, -1"),
    ("", "", "srem i8 %x, 3"),
    ("", "", "sdiv i8 5, -1"),
    ("<2 x i8> %v", "", "udiv <2 x i8> %v, <i8 1, i8 2>"),
    ("i8 noundef %y", "%d = or i8 %y, 1", "udiv i8 %x, %d"),
    (EIGHT, "", "load i32, ptr %p, !range !{i32 0, i32 2}, !noundef !{}"),
    (EIGHT, "%q = getelementptr inbounds i32, ptr %p, i64 1", "load i32, ptr %q"),
    ("ptr noundef nonnull dereferenceable_or_null(1) %p", "", "load i8, ptr %p"),
    ("ptr byval(i32) align 4 %p", "", "load i32, ptr %p"),
    ("", "%p = alloca i16, i32 2, align 4", "load i32, ptr %p"),
    ("", "%p = alloca i8\ncall void @llvm.lifetime.start.p0(ptr %p)", "load i8, ptr %p"),
    ("", "", "load i32, ptr getelementptr (i8, ptr @g, i64 4)"),
    ("", "", "call noundef i8 @llvm.ctlz.i8(i8 noundef %x, i1 true)"),
    ("", "", "call i8 @pure(i8 noundef %x) nofree"),
]
WRONG = [
    ("", "", "udiv i8 1, %x"),
    ("", "", "sdiv i8 %x, -1"),
    ("", "%d = or i8 %x, 1", "udiv i8 1, %d"),
    ("i8 noundef %y", "%d = or i8 %y, 1", "sdiv i8 %x, %d"),
    ("i8 noundef %y", "%d = or disjoint i8 %y, 1", "udiv i8 %x, %d"),
    ("<2 x i8> %v", "", "udiv <2 x i8> %v, <i8 1, i8 poison>"),
    ("ptr %p", "", "load i8, ptr %p"),
    (EIGHT, "", "load i64, ptr %p, align 8"),
    (EIGHT, "%q = getelementptr i8, ptr %p, i64 2", "load i32, ptr %q"),
    (EIGHT, "%q = getelementptr i8, ptr %p, i64 -4", "load i32, ptr %q"),
    (EIGHT, "", "load volatile i8, ptr %p"),
    ("ptr dereferenceable_or_null(1) %p", "", "load i8, ptr %p"),
    ("", "%p = alloca i16, align 4", "load i32, ptr %p"),
    ("", "", "load i32, ptr getelementptr (i8, ptr @g, i64 8)"),
    ("", "", "call i8 @picky(i8 %x)"),
]
# Wrong by the LangRef, whether or not an input shows it.
REFUSED = [
    ("ptr nonnull dereferenceable_or_null(1) %p", "", "load i8, ptr %p"),
    (EIGHT, "call void @free(ptr %p)", "load i8, ptr %p"),
    (EIGHT, "fence acquire", "load i8, ptr %p"),
    ("ptr writeonly dereferenceable(1) %p", "", "load i8, ptr %p"),
    (f"{EIGHT}, ptr noalias %q", "store i8 0, ptr %q", "load i8, ptr %p"),
    ("", "%s = call ptr @llvm.stacksave.p0()\n%p = alloca i8", "load i8, ptr %p"),
    ("", "", "load i32, ptr @weak"),
    ("", "", "call i8 @may_trap(i8 %x)"),
    ("", "", "call i8 @pure(i8 %x) convergent"),
    ("", "", "alloca i8"),
]


def guarded(params, setup, text):
    fn = ir.parse_function(f"""{SYMBOLS}define void @f({params}{params and ", "}i8 %x, i1 %c) {{
      {setup}
      br i1 %c, label %then, label %done
    then:
      %r = {text}
      br label %done
    done:
      ret void
    }}""")
    return fn, fn.blocks[1].first


@pytest.mark.parametrize("row", SAFE + WRONG, ids=" ".join)
def test_the_answer_agrees_with_the_interpreter(row):
    fn, inst = guarded(*row)
    assert is_safe_to_speculate(inst) == (row in SAFE)
    speculate(inst, fn.entry.terminator)
    assert refines(guarded(*row)[0], fn, thorough=True).status is (Status.OK if row in SAFE else Status.FAILED)


@pytest.mark.parametrize("row", REFUSED, ids=" ".join)
def test_what_is_refused(row):
    assert not is_safe_to_speculate(guarded(*row)[1])


def hoist_all(fn):
    """Run each safe instruction as early as its operands allow; for a load, a copy of it."""
    tree = ir.DominatorTree(fn)
    for block in ir.reverse_postorder(fn):
        for inst in filter(is_safe_to_speculate, block):
            homes = {operand.block for operand in inst.operands if isinstance(operand, ir.Instruction)}
            top = block
            while top not in homes and (above := tree.idom[top]) and above.terminator not in inst.operands:
                top = above
            if top is not block:
                speculate(inst.clone().insert_before(inst) if inst.may_read_memory else inst, top.terminator)


@pytest.mark.parametrize("strategy", ["cfg", "loops", "memory", "calls"])
def test_hoisting_all_that_is_safe_is_right(on_generated, strategy):
    on_generated(hoist_all, strategy, 60)
