"""Changing edges, and repairing SSA form afterwards."""

import random

import pytest

from irfuzz import assert_refines, ir

SWITCH = """define i8 @f(i8 %x) {
entry: switch i8 %x, label %other [ i8 1, label %join
                                    i8 2, label %join ]
other: br label %join
join: %r = phi i8 [ 1, %entry ], [ 1, %entry ], [ 2, %other ]
  ret i8 %r
}"""


@pytest.mark.parametrize("edges", range(4))
def test_phis_follow_a_new_terminator(edges):
    fn = ir.parse_function(SWITCH)
    entry, other, join = fn.blocks
    entry.replace_terminator(ir.Switch(fn.args[0], other, [(ir.const_int(ir.I8, n), join) for n in range(edges)]))
    ir.verify(fn)
    assert sorted(value.value for value in join.first.operands) == [1] * edges + [2]


def test_only_a_terminator_replaces_one():
    fn = ir.parse_function(SWITCH)
    with pytest.raises(ValueError, match="not a terminator"):
        fn.entry.replace_terminator(ir.Alloca(ir.I8))


@pytest.mark.parametrize(("sources", "phis"), [([0], 0), ([1], 0), ([0, 1], 1)])
def test_splitting_predecessors(sources, phis):
    fn = ir.parse_function(SWITCH)
    blocks = fn.blocks
    middle = blocks[2].split_predecessors(blocks[index] for index in sources)
    assert (set(middle.predecessors), len(middle.phis)) == ({blocks[index] for index in sources}, phis)
    assert_refines(SWITCH, fn)
    with pytest.raises(ValueError, match="cannot split"):
        blocks[2].split_predecessors([blocks[sources[0]]])


@pytest.mark.parametrize("seed", range(100))
def test_the_updater_gives_the_last_definition_on_every_path(seed):
    rng = random.Random(seed)
    fn = ir.Module().add(ir.Function("f", ir.function_type(ir.VOID, [ir.I1])))
    blocks = [fn.add_block() for _ in range(rng.randint(2, 12))]
    updater, definitions = ir.SSAUpdater(ir.I8), {}
    for block in blocks:
        if rng.random() < 0.3:
            definitions[block] = ir.Builder(block).freeze(ir.zero(ir.I8))
            updater.define(block, definitions[block])
        ir.Builder(block).branch(fn.args[0], rng.choice(blocks[1:]), rng.choice(blocks[1:]))
    at_start = {block: updater.value_at_start(block) for block in rng.sample(blocks, len(blocks))}
    ir.verify(fn)
    assert set(updater.phis) == {phi for block in blocks for phi in block.phis}
    assert all(len(set(phi.operands) - {phi}) > 1 for phi in updater.phis)
    for _ in range(20):
        block, variable, held = fn.entry, ir.poison(ir.I8), {}
        for _ in range(15):
            assert held.get(at_start[block], at_start[block]) is variable
            variable = definitions.get(block, variable)
            source, block = block, rng.choice(block.successors)
            held |= {phi: held.get(phi.value_from(source), phi.value_from(source)) for phi in block.phis}


def test_a_phi_says_which_entry_it_lacks():
    fn = ir.parse_function("define i8 @f() {\nentry: br label %next\nnext: %v = phi i8 [1, %entry]\n ret i8 %v\n}")
    _, block = fn.blocks
    for ask in block.phis[0].value_from, block.remove_predecessor:
        with pytest.raises(ValueError, match=r"%v.* has no entry for .*%next"):
            ask(block)


def test_a_use_reads_the_definition_before_it():
    fn = ir.parse_function("""define i8 @f(i8 %x, i1 %c) {
    entry: br label %loop
    loop: %before = add i8 %x, 1
      %new = add i8 %x, 2
      %after = add i8 %x, 3
      br i1 %c, label %loop, label %done
    done: ret i8 %x
    }""")
    (entry, loop, done), x = fn.blocks, fn.args[0]
    before, new, after, _ = loop
    updater = ir.SSAUpdater(ir.I8)
    updater.define(entry, x)
    updater.define(loop, new)
    for use in x.uses:
        updater.rewrite(use)
    (phi,) = updater.phis
    assert dict(zip(phi.blocks, phi.operands, strict=True)) == {entry: x, loop: new}
    assert (before.lhs, new.lhs, after.lhs, done.terminator.value) == (phi, phi, new, new)
    with pytest.raises(ValueError, match="before asking"):
        updater.define(done, x)
