import random

import pytest

from irfuzz import ir


def graph(successors):
    fn = ir.Module().add(ir.Function("f", ir.function_type(ir.VOID, [ir.I32])))
    blocks = [fn.add_block(f"b{i}") for i in range(len(successors))]
    for block, targets in zip(blocks, successors, strict=True):
        if targets:
            ir.Builder(block).switch(fn.args[0], blocks[targets[0]], enumerate(blocks[t] for t in targets[1:]))
        else:
            ir.Builder(block).ret()
    return fn


def random_graphs(count):
    rng = random.Random(0)
    for _ in range(count):
        size = rng.randint(2, 14)
        yield graph([[rng.randrange(1, size) for _ in range(rng.choice([0, 1, 2, 2, 2, 3]))] for _ in range(size)])


def reached(start, avoiding=None):
    seen = [] if start is avoiding else [start]
    for block in seen:
        seen += {s for s in block.successors if s not in seen and s is not avoiding}
    return set(seen)


def test_dominators_and_frontiers_agree_with_their_definitions():
    for fn in random_graphs(400):
        tree, live = ir.DominatorTree(fn), reached(fn.entry)
        assert set(tree.idom) == live
        for a in fn.blocks:
            without = reached(fn.entry, avoiding=a)
            assert [tree.dominates(a, b) for b in fn.blocks] == [b not in without for b in fn.blocks]
        for a in live:
            assert all(tree.idom[child] is a for child in tree.children[a])
            entered = {b for source in live if tree.dominates(a, source) for b in source.successors}
            assert set(tree.frontiers[a]) == {b for b in entered if not tree.strictly_dominates(a, b)}


def test_only_edges_of_cycles_lead_backwards_and_cycles_stand_together():
    for fn in random_graphs(400):
        order, tree = ir.reverse_postorder(fn), ir.DominatorTree(fn)
        assert len(order) == len(tree.idom)
        for i, block in enumerate(order):
            assert tree.idom[block] is None or order.index(tree.idom[block]) < i
            assert all(order.index(s) > i or block in reached(s) for s in block.successors)
            cycle = sorted(order.index(other) for other in reached(block) if block in reached(other))
            assert cycle == list(range(cycle[0], cycle[-1] + 1))


@pytest.mark.parametrize("flip", [1, -1])
def test_an_inner_loop_comes_before_its_exit(flip):
    fn = graph([[1], [2, 5][::flip], [3, 4][::flip], [2], [1], []])
    assert ir.reverse_postorder(fn) == fn.blocks


def test_ten_thousand_blocks_of_nested_loops():
    size = 10_000
    fn = graph([[i + 1] if i <= size // 2 else [i + 1, size - i] for i in range(size)] + [[]])
    blocks = fn.blocks
    assert ir.reverse_postorder(fn) == blocks
    assert list(ir.DominatorTree(fn).idom.values()) == [None, *blocks[:-1]]
