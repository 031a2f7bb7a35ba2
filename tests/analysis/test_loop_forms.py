import random

import pytest

from irfuzz import assert_refines, ir
from irfuzz.analysis.alias import is_lifetime_marker
from irfuzz.analysis.loop_forms import form_lcssa, insert_preheaders


def canonicalize(fn):
    loops = insert_preheaders(fn)
    form_lcssa(loops)
    for loop in loops.loops:
        assert loop.preheader or not loop.header.can_split_predecessors
        for user, index in (use for block in loop.blocks for inst in block for use in inst.uses):
            block = user.blocks[index] if isinstance(user, ir.Phi) else user.block
            assert block in loop or not loops.tree.is_reachable(block) or is_lifetime_marker(user)


@pytest.mark.parametrize("strategy", ["loops", "cfg"])
def test_on_generated_functions(on_generated, strategy):
    on_generated(canonicalize, strategy, 50)


@pytest.mark.parametrize("seed", range(40))
def test_on_any_graph(seed):
    """Each block uses up one bit of the argument to choose a successor, and adds to the sum of its dominator."""
    rng, count = random.Random(seed), 7
    text = "define i8 @f(i8 noundef %x) {\n%fuel = alloca i8\nstore i8 %x, ptr %fuel\nbr label %b0\n"
    for n in range(count):
        text += f"""b{n}:
          %old{n} = load i8, ptr %fuel
          %new{n} = lshr i8 %old{n}, 1
          %sum{n} = add i8 %old{n}, {n}
          store i8 %new{n}, ptr %fuel
          %odd{n} = trunc i8 %old{n} to i1
          br i1 %odd{n}, label %b{rng.randrange(count)}, label %b{rng.randint(n + 1, min(n + 2, count))}\n"""
    source = ir.parse_function(f"{text}b{count}:\n%a = add i8 0, 0\n%b = add i8 0, 0\n%r = add i8 %b, 0\nret i8 %r\n}}")
    for block, above in ir.DominatorTree(source).idom.items():
        if above and above is not source.entry:
            block.instructions[2].rhs = above.instructions[2]
    target = ir.extract(source)
    canonicalize(target)
    assert_refines(source, target)
    once = str(target)
    canonicalize(target)
    assert str(target) == once


def test_the_result_of_an_invoke_leaves_only_by_its_normal_edge(named):
    text = """declare i1 @g()
    declare i32 @personality(...)
    define i1 @f() personality ptr @personality {
    entry: br label %loop
    loop: %r = invoke i1 @g() to label %latch unwind label %pad
    latch: br i1 %r, label %loop, label %done
    pad: %e = landingpad { ptr, i32 } cleanup
      ret i1 false
    done: ret i1 %r
    }"""
    fn = ir.parse_function(text)
    canonicalize(fn)
    assert [phi.block for phi in fn.instructions() if isinstance(phi, ir.Phi)] == [named(fn)["done"]]
    assert_refines(text, fn)
