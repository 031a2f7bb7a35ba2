"""Removes stores that are overwritten, that write what is there, or that go to the stack just before a return."""

from irfuzz import ir
from irfuzz.analysis import alias


def locate(pointer: ir.Value, layout: ir.DataLayout) -> tuple[ir.Value, int]:
    offset = 0
    while isinstance(pointer, ir.GetElementPtr):
        step = alias.constant_offset(pointer.source_type, pointer.indices, layout)
        if step is None or abs(step) > 1024:
            break
        pointer, offset = pointer.pointer, offset + step
    return pointer, offset


def written(inst: ir.Instruction) -> tuple[ir.Value, range] | None:
    """The base and the offsets of the bytes that an instruction is sure to write."""
    layout = inst.function.module.layout
    if isinstance(inst, ir.Store) and inst.is_simple and not isinstance(inst.value.type, ir.StructType | ir.ArrayType):
        pointer, size = inst.pointer, alias.fixed_size(inst.value.type, layout)
    elif inst.opcode == "call" and inst.intrinsic and inst.intrinsic.name == "memset" and inst.args[3] is ir.FALSE:
        pointer, size = inst.args[0], ir.int_value(inst.args[2])
    else:
        return None
    base, offset = locate(pointer, layout)
    return (base, range(offset, offset + size)) if size and size <= 256 else None


def trim_front(memset: ir.Call, count: int) -> None:
    builder, (pointer, _, length, _) = ir.Builder(memset), memset.args
    memset.set_operand(0, builder.gep(ir.I8, pointer, [ir.const_int(ir.I64, count)]))
    memset.set_operand(2, ir.const_int(length.type, ir.int_value(length) - count))
    memset.param_attributes[0] = {}
    memset.metadata.clear()


def remove_overwritten(inst: ir.Instruction, base: ir.Value, offsets: range) -> None:
    layout = inst.function.module.layout
    place = alias.bytes_behind(inst.pointer if isinstance(inst, ir.Store) else inst.args[0], len(offsets), layout)
    live, later, seen = set(offsets), inst.next, [inst.block]
    while live and later is not base and not alias.may_read(later, place) and later.always_continues:
        if isinstance(later, ir.Return) and isinstance(base, ir.Alloca):
            live.clear()
        elif (cover := written(later)) and cover[0] is base:
            live -= set(cover[1])
        if isinstance(later, ir.Jump) and later.target not in seen:
            seen.append(later.target)
            later = later.target.first
        elif later.is_terminator:
            break
        else:
            later = later.next
    if not live:
        inst.erase()
    elif isinstance(inst, ir.Call) and min(live) > offsets.start:
        trim_front(inst, min(live) - offsets.start)


def writes_what_is_there(store: ir.Store) -> bool:
    load = store.value
    if not isinstance(load, ir.Load) or load.pointer is not store.pointer or load.block is not store.block:
        return False
    between = load.next
    while between is not store and not alias.may_overwrite(between, store):
        between = between.next
    return between is store and load.is_simple


def dead_stores(fn: ir.Function) -> None:
    for inst in [inst for block in ir.reverse_postorder(fn) for inst in block]:
        if (target := written(inst)) is None:
            continue
        if isinstance(inst, ir.Store) and writes_what_is_there(inst):
            inst.erase()
        else:
            remove_overwritten(inst, *target)
