"""Unrolls a loop of few turns completely, by peeling each turn, and peels one turn of the other innermost loops."""

from irfuzz import ir
from irfuzz.analysis.loop_forms import form_lcssa, insert_preheaders
from irfuzz.analysis.loops import Loop
from irfuzz.ir import match as m

MOST_TURNS = 8


def trip_count(loop: Loop, latch: ir.Block) -> int | None:
    """At most how often the header runs, from a counter that the latch tests."""
    match latch.terminator:
        case ir.Branch(m.ICmp(predicate, m.Add(ir.Phi() as phi, m.Int(step)) as stepped, m.Int(limit)), stay, leave):
            if stay is not loop.header:
                predicate, leave = m.inverse(predicate, "icmp"), stay
        case _:
            return None
    if leave in loop or phi.block is not loop.header or phi.value_from(latch) is not stepped:
        return None
    if (start := ir.int_value(phi.value_from(loop.preheader))) is None or step == 0:
        return None
    mask = phi.type.mask
    first = (start + step) & mask
    if predicate == "ne":
        distance = (limit - first) & mask
        return distance // step + 1 if distance % step == 0 else None
    if predicate in ("slt", "sle"):
        first, limit = first ^ phi.type.sign_bit, limit ^ phi.type.sign_bit
    elif predicate not in ("ult", "ule"):
        return None
    if predicate in ("sle", "ule"):
        limit += 1
    more = max(0, -((first - limit) // step))
    return more + 1 if first + more * step <= mask else None


def peel(loop: Loop, latch: ir.Block, entry: ir.Block) -> ir.Block:
    """Copy one turn between `entry` and the header, and return the copy of the latch."""
    header, mapping = loop.header, {}
    ir.clone_blocks(loop.blocks, header.function, mapping)
    for source, target in loop.exits():
        for phi in target.phis:
            phi.add_incoming(mapping.get(phi.value_from(source), phi.value_from(source)), mapping[source])
    entry.terminator.replace_uses_of_with(header, mapping[header])
    mapping[latch].terminator.replace_uses_of_with(mapping[header], header)
    for phi in header.phis:
        mapping[phi].remove_incoming(mapping[latch])
        carried = phi.value_from(latch)
        phi.remove_incoming(entry)
        phi.add_incoming(mapping.get(carried, carried), mapping[latch])
    return mapping[latch]


def can_copy(loop: Loop) -> bool:
    body = [inst for block in loop.blocks for inst in block]
    if len(body) > 40 or not all(ir.can_duplicate(inst) for inst in body):
        return False
    if any(isinstance(inst, ir.Alloca) for inst in body):
        return False
    return all(isinstance(block.terminator, ir.Jump | ir.Branch | ir.Switch) for block in loop.blocks)


def unroll(fn: ir.Function) -> None:
    fn.erase_unreachable_blocks()
    info = insert_preheaders(fn)
    innermost = [loop for loop in info.loops if not any(other.parent is loop for other in info.loops)]
    loop = next((each for each in innermost if each.preheader and len(each.latches) == 1 and can_copy(each)), None)
    if loop is None:
        return
    form_lcssa(info)
    latch, entry = loop.latches[0], loop.preheader
    count = trip_count(loop, latch)
    if count is None or count > MOST_TURNS:
        peel(loop, latch, entry)
        return
    for _ in range(count - 1):
        entry = peel(loop, latch, entry)
    latch.replace_terminator(ir.Jump(next(block for block in latch.successors if block is not loop.header)))
