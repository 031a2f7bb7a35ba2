import irfuzz
from irfuzz import ir
from irfuzz.ir import match as m


@irfuzz.function_pass(strategies="cfg")
def fold_branches(fn: ir.Function) -> None:
    """A branch with one possible destination becomes a jump, and blocks that nothing reaches go."""
    for block in fn.blocks:
        match block.terminator:
            case ir.Branch(m.Int(condition), if_true, if_false):
                taken, skipped = (if_true, if_false) if condition else (if_false, if_true)
            case ir.Branch(_, taken, skipped) if taken is skipped:
                pass
            case _:
                continue
        skipped.remove_predecessor(block)
        block.terminator.replace_with(ir.Jump(taken))
    fn.erase_unreachable_blocks()
