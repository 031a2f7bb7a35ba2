from irfuzz import ir
from irfuzz.analysis.loops import LoopInfo


def test_nesting_exits_and_a_cycle_with_two_entries():
    fn = ir.parse_function("""define void @f(i1 %c) {
    entry: br label %outer
    outer: br i1 %c, label %inner, label %done
    inner: br i1 %c, label %inner, label %fork
    fork: br i1 %c, label %a, label %b
    a: br label %b
    b: br i1 %c, label %a, label %outer
    dead: br label %inner
    done: ret void
    }""")
    info, block = LoopInfo(fn), {block.name: block for block in fn.blocks}
    outer, inner = info.loops
    assert {each.name for each in outer.blocks} == {"outer", "inner", "fork", "a", "b"}
    assert (inner.blocks, inner.latches, inner.parent) == ([block["inner"]], [block["inner"]], outer)
    assert list(outer.exits()) == [(block["outer"], block["done"])]
    assert [info.innermost(block[name]) for name in ("a", "inner", "dead")] == [outer, inner, None]
