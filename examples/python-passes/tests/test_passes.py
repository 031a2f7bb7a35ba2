from hypothesis import given
from peephole.arithmetic import simplify
from peephole.branches import fold_branches

import irfuzz


def test_simplify(fuzz_pass):
    fuzz_pass(simplify)


def test_fold_branches(fuzz_pass):
    fuzz_pass(fold_branches)


@given(irfuzz.strategies.functions("cfg"))
def test_fold_branches_leaves_only_reachable_blocks(fn):
    irfuzz.check_pass(fold_branches, fn)
    fold_branches(fn)
    assert len(irfuzz.ir.reverse_postorder(fn)) == len(fn.blocks)
