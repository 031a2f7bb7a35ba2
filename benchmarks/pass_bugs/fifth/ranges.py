"""Use unsigned intervals, narrowed by dominating branches, to decide comparisons and weaken signed operations."""

import irfuzz
from irfuzz import ir
from irfuzz.ir import match as m

UNSIGNED = {"sdiv": "udiv", "srem": "urem"}


def allowed(predicate, bound, mask):
    match predicate:
        case "eq":
            return bound, bound
        case "ult" | "ule":
            return 0, bound - (predicate == "ult")
        case "ugt" | "uge":
            return bound + (predicate == "ugt"), mask
        case "sgt" | "sge" if bound <= mask // 2:
            return bound + (predicate == "sgt"), mask // 2
    return 0, mask


def conditions(block, tree):
    """Each condition that is known in the block, with its truth."""
    while block is not block.function.entry:
        parent = tree.idom[block]
        branch = parent.terminator
        if isinstance(branch, ir.Branch) and len(block.predecessors) == 1:
            truth = block is branch.if_true
            yield branch.condition, truth
            condition = branch.condition
            if isinstance(condition, ir.BinaryOp) and condition.opcode == ("and" if truth else "or"):
                yield from ((part, truth) for part in condition.operands)
        block = parent


def by_definition(value, facts, depth):
    mask = value.type.mask
    match value:
        case m.Int(n):
            return n, n
        case _ if depth == 0:
            pass
        case m.ZExt(x):
            return interval(x, facts, depth - 1)
        case m.And(_, m.Int(n)):
            return 0, n
        case m.URem(_, m.Int(n)) if n:
            return 0, n - 1
        case m.LShr(x, m.Int(n)) if n < value.type.width:
            low, high = interval(x, facts, depth - 1)
            return low >> n, high >> n
        case m.Trunc(x):
            low, high = interval(x, facts, depth - 1)
            if low >> value.type.width == high >> value.type.width:
                return low & mask, high & mask
        case m.Add(x, y):
            (a, b), (c, d) = interval(x, facts, depth - 1), interval(y, facts, depth - 1)
            if b + d <= mask or "nuw" in value.flags:
                return min(a + c, mask), min(b + d, mask)
    return 0, mask


def interval(value, facts, depth=4):
    """The least and the greatest that it can be, unless it is poison."""
    low, high = by_definition(value, facts, depth)
    for condition, truth in facts:
        match condition:
            case m.ICmp(predicate, x, m.Int(bound)) if x is value:
                least, most = allowed(predicate if truth else m.inverse(predicate, "icmp"), bound, value.type.mask)
                if max(low, least) <= min(high, most):
                    low, high = max(low, least), min(high, most)
    return low, high


def simplify(inst, facts):
    (a, b), (c, d) = interval(inst.lhs, facts), interval(inst.rhs, facts)
    sign = inst.lhs.type.sign_bit
    if inst.opcode in UNSIGNED and b < sign and d < sign:
        inst.replace_with(ir.BinaryOp(UNSIGNED[inst.opcode], inst.lhs, inst.rhs, inst.flags))
    elif inst.opcode == "urem" and b < c:
        inst.replace_with(inst.lhs)
    elif inst.opcode == "add" and b + d < 2 * sign:
        inst.flags |= {"nuw"}
    elif inst.opcode == "icmp" and (b < c or d < a) and (inst.predicate[0] != "s" or max(b, d) < sign):
        holds = inst.predicate == "ne" or inst.predicate[1] == ("l" if b < c else "g")
        inst.replace_with(ir.TRUE if holds else ir.FALSE)


@irfuzz.function_pass
def ranges(fn: ir.Function) -> None:
    tree = ir.DominatorTree(fn)
    for block in ir.reverse_postorder(fn):
        facts = list(conditions(block, tree))
        for inst in block:
            if isinstance(inst, ir.BinaryOp | ir.Compare) and isinstance(inst.lhs.type, ir.IntType):
                simplify(inst, facts)
