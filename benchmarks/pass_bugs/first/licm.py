"""Hoisting loop-invariant code into the block before the loop."""

from irfuzz import ir
from irfuzz.analysis.alias import alignment, footprint, may_overwrite
from irfuzz.analysis.loops import LoopInfo

POISON_ONLY_METADATA = ("dbg", "range", "nonnull", "align")


def licm(fn):
    for loop in reversed(LoopInfo(fn).loops):
        outside = [block for block in loop.header.predecessors if block not in loop]
        if len(outside) == 1 and isinstance(outside[0].terminator, ir.Jump | ir.Branch):
            hoist_from(loop, outside[0].terminator)


def hoist_from(loop, entrance):
    for block in loop.blocks:
        always_runs = block is loop.header and isinstance(entrance, ir.Jump)
        for inst in block:
            if is_invariant(inst, loop) and (always_runs or can_speculate(inst)):
                if not always_runs:
                    drop_promises(inst)
                inst.move_before(entrance)
                inst.location = ir.without_line(inst.location)
            elif not inst.always_continues:
                always_runs = False


def is_invariant(inst, loop):
    if inst.is_terminator or inst.has_side_effects or isinstance(inst, ir.Phi | ir.Alloca | ir.LandingPad):
        return False
    if any(isinstance(operand, ir.Instruction) and operand.block in loop for operand in inst.operands):
        return False
    if isinstance(inst, ir.Load):
        body = [other for block in loop.blocks for other in block]
        return inst.is_simple and not any(may_overwrite(other, inst) for other in body)
    if isinstance(inst, ir.Call) and any("byval" in each for each in inst.param_attributes):
        return False
    return not inst.may_read_memory


def can_speculate(inst):
    if inst.opcode in ("udiv", "urem"):
        return ir.int_value(inst.rhs) not in (None, 0)
    if inst.opcode in ("sdiv", "srem"):
        return ir.int_value(inst.rhs) not in (None, 0, inst.type.scalar.mask)
    if isinstance(inst, ir.Load):
        return can_load(inst)
    if isinstance(inst, ir.Call):
        return inst.intrinsic is not None and ir.Effect.TRAPS not in inst.effects
    return True


def can_load(load):
    if any(isinstance(inst, ir.Call) and inst.may_write_memory for inst in load.function.instructions()):
        return False  # it might free the object, or end its lifetime
    base, offset, size = footprint(load)
    if offset is None or size is None or not (load.pointer is base or load.pointer.pointer is base):
        return False
    if load.pointer is not base and (load.pointer.flags - {"inbounds"} or len(load.pointer.indices) > 1):
        return False
    extent, align = object_at(base, load.function.module.layout)
    is_inside = offset >= 0 and offset + size <= extent
    is_aligned = align >= alignment(load) and offset % alignment(load) == 0
    return is_inside and is_aligned


def object_at(base, layout):
    """How many bytes can be read at a pointer, and its alignment."""
    match base:
        case ir.Alloca(operands=()):
            return layout.store_size(base.allocated_type), base.align or 1
        case ir.GlobalVariable() if base.initializer and not base.is_interposable:
            return layout.store_size(base.value_type), base.align or 1
        case ir.Argument(attributes=attributes) if "writeonly" not in attributes and "readnone" not in attributes:
            return int(attributes.get("dereferenceable", 0)), int(attributes.get("align", 1))
    return 0, 1


def drop_promises(inst):
    """What made a bad value undefined behaviour held only where the instruction stood."""
    inst.metadata = {kind: node for kind, node in inst.metadata.items() if kind in POISON_ONLY_METADATA}
    if isinstance(inst, ir.Call):
        for attributes in (inst.return_attributes, *inst.param_attributes):
            for name in ("noundef", "dereferenceable", "dereferenceable_or_null"):
                attributes.pop(name, None)
