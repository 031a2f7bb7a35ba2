"""Value numbering over the dominator tree, with load elimination and the equalities that branches prove."""

from irfuzz import ir
from irfuzz.analysis.alias import may_overwrite


def gvn(fn):
    tree = ir.DominatorTree(fn)
    pending = [(fn.entry, {}, [])]
    while pending:
        block, values, accesses = pending.pop()
        if len(block.predecessors) == 1:
            propagate_equality(block, tree)
        else:
            accesses = []
        for inst in block:
            if is_pure(inst):
                leader = values.setdefault(key_of(inst), inst)
                if leader is not inst:
                    replace(inst, leader)
            else:
                accesses = visit_memory(inst, accesses)
        pending += [(child, dict(values), accesses) for child in tree.children[block]]


def is_pure(inst):
    if inst.is_terminator or inst.type is ir.VOID or isinstance(inst, ir.Phi | ir.Alloca | ir.LandingPad):
        return False
    if isinstance(inst, ir.Call) and (inst.bundles or any("byval" in each for each in inst.param_attributes)):
        return False
    return not inst.may_read_memory and not inst.may_write_memory


def key_of(inst):
    operands, detail = inst.operands, None
    match inst:
        case ir.BinaryOp() if ir.OPCODES[inst.opcode].commutative:
            operands = frozenset(operands)
        case ir.Compare():
            detail = inst.predicate
        case ir.GetElementPtr():
            detail = inst.source_type
        case ir.ExtractValue() | ir.InsertValue():
            detail = inst.indices
        case ir.ShuffleVector():
            detail = inst.mask
        case ir.Call():
            detail = repr(inst.param_attributes)
    return inst.opcode, inst.type, operands, detail


def common(mine, theirs):
    return {name: value for name, value in mine.items() if name == "dbg" or theirs.get(name) == value}


def replace(inst, leader):
    leader.flags &= inst.flags
    leader.metadata = common(leader.metadata, inst.metadata)
    if isinstance(leader, ir.Call):
        leader.return_attributes = common(leader.return_attributes, inst.return_attributes)
    inst.replace_with(leader)


def visit_memory(inst, accesses):
    """The loads and stores whose values are still in memory after `inst`."""
    if isinstance(inst, ir.Load) and inst.is_simple:
        for earlier in accesses:
            if earlier.pointer is not inst.pointer:
                continue
            if isinstance(earlier, ir.Load) and earlier.type is inst.type:
                replace(inst, earlier)
                return accesses
            if isinstance(earlier, ir.Store) and earlier.value.type is inst.type:
                inst.replace_with(earlier.value)
                return accesses
    accesses = [earlier for earlier in accesses if not may_overwrite(inst, earlier)]
    if isinstance(inst, ir.Load | ir.Store) and inst.is_simple:
        accesses.append(inst)
    return accesses


def propagate_equality(block, tree):
    match block.predecessors[0].terminator:
        case ir.Branch(ir.Compare(predicate, value, ir.Constant() as constant), if_true, _):
            equal = ("eq", "oeq") if block is if_true else ("ne", "une")
            if predicate in equal and not isinstance(value, ir.Constant) and has_one_encoding(constant):
                for user in value.users:
                    if not isinstance(user, ir.Phi) and tree.dominates(block, user.block):
                        user.replace_uses_of_with(value, constant)


def has_one_encoding(constant):
    if constant.type in (ir.HALF, ir.FLOAT, ir.DOUBLE) and isinstance(constant, ir.ConstantFloat):
        return constant.bits % (1 << constant.type.width - 1) != 0
    return isinstance(constant, ir.ConstantInt)
