"""Value numbering over the dominator tree, with equalities from branches and the removal of redundant loads."""

from irfuzz import ir
from irfuzz.analysis import alias
from irfuzz.analysis.promises import intersect_promises
from irfuzz.analysis.structure import structural_key
from irfuzz.ir import match as m

PURE = (ir.BinaryOp, ir.Compare, ir.Cast, ir.Select, ir.GetElementPtr, ir.ExtractElement, ir.ShuffleVector)


def is_pure(inst: ir.Instruction) -> bool:
    if inst.opcode == "call" and inst.type is not ir.VOID and not inst.bundles and inst.tail != "musttail":
        return not inst.may_read_memory and not inst.has_side_effects and not inst.has_attribute("convergent")
    return isinstance(inst, PURE)


def equalities(block: ir.Block) -> list[tuple[ir.Value, ir.Value]]:
    """What the only edge into the block proves."""
    if len(block.predecessors) != 1:
        return []
    match block.predecessors[0].terminator:
        case ir.Switch(value, default, cases) if default is not block:
            return [(value, constant) for constant, target in cases if target is block]
        case ir.Branch(condition, if_true, _):
            taken = if_true is block
            facts = [(condition, ir.TRUE if taken else ir.FALSE)]
            match condition:
                case m.ICmp(predicate, x, m.Int() as c) if predicate == ("eq" if taken else "ne"):
                    facts.append((x, c))
                case m.FCmp(predicate, x, m.Float(number) as c) if number != 0 and number == number:
                    if predicate in (("oeq",) if taken else ("une",)):
                        facts.append((x, c))
            return facts
    return []


def part_of_store(store: ir.Store, load: ir.Load) -> ir.Value | None:
    """The loaded bytes, cut out of a wider integer."""
    layout, wide, narrow = load.function.module.layout, store.value.type, load.type
    if not isinstance(wide, ir.IntType) or not isinstance(narrow, ir.IntType) or wide.width % 8 or narrow.width % 8:
        return None
    written, read = alias.footprint(store), alias.footprint(load)
    if written.base is not read.base or written.offset is None or read.offset is None or read.size >= written.size:
        return None
    skip = read.offset - written.offset
    if skip < 0 or skip + read.size > written.size:
        return None
    if layout.big_endian:
        skip = written.size - read.size - skip
    builder = ir.Builder(load)
    return builder.cast("trunc", builder.lshr(store.value, skip * 8), narrow)


def last_access(load: ir.Load, start: ir.Instruction | None) -> ir.Instruction | None:
    """From `start` up to the top of its block, the first equal load or possible write."""
    while start is not None:
        if isinstance(start, ir.Load) and start.is_simple and start.pointer is load.pointer and start.type is load.type:
            break
        if alias.may_overwrite(start, load):
            break
        start = start.previous
    return start


def value_of(access: ir.Instruction | None, load: ir.Load) -> ir.Value | None:
    if isinstance(access, ir.Load | ir.Store) and access.is_simple and access.pointer is load.pointer:
        value = access.value if isinstance(access, ir.Store) else access
        if value.type is load.type and value is not load:
            return value
    return None


def eliminate(load: ir.Load) -> None:
    block = load.block
    if (access := last_access(load, load.previous)) is not None:
        value = value_of(access, load)
        if value is not None and value is access:
            intersect_promises(access, load)
        elif value is None and isinstance(access, ir.Store) and access.is_simple:
            value = part_of_store(access, load)
        if value is not None:
            load.replace_with(value)
        return
    if isinstance(load.pointer, ir.Instruction) and load.pointer.block is block:
        return
    sources = [last_access(load, pred.last) for pred in block.predecessors]
    values = [value_of(source, load) for source in sources]
    if values and all(value is not None for value in values):
        for earlier in [source for source in sources if isinstance(source, ir.Load)]:
            intersect_promises(earlier, load)
        load.replace_with(ir.Builder(load).phi(load.type, list(zip(values, block.predecessors, strict=True))))


def gvn(fn: ir.Function) -> None:
    fn.erase_unreachable_blocks()
    tree = ir.DominatorTree(fn)
    work = [(fn.entry, {}, {})]
    while work:
        block, table, known = work.pop()
        known.update((value, c) for value, c in equalities(block) if not isinstance(value, ir.Constant))
        for inst in list(block):
            for index, operand in enumerate(inst.operands):
                if operand in known and not isinstance(inst, ir.Phi):
                    inst.set_operand(index, known[operand])
            if isinstance(inst, ir.Load) and inst.is_simple:
                eliminate(inst)
            elif is_pure(inst) and (leader := table.setdefault(structural_key(inst), inst)) is not inst:
                intersect_promises(leader, inst)
                inst.replace_with(leader)
        work.extend((child, dict(table), dict(known)) for child in tree.children[block])
