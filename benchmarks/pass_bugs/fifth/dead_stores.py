"""Erase stores that nothing can see, and trim memsets whose start is overwritten."""

import irfuzz
from irfuzz import ir
from irfuzz.analysis import alias


def following(inst):
    while (inst := inst.next) is not None:
        yield inst


def distance(first, second):
    """How many bytes after `first` the footprint `second` starts, if both are fully known."""
    if first.base is not second.base or None in (first.base, first.offset, first.size, second.offset, second.size):
        return None
    return second.offset - first.offset


def dies_on_return(base):
    return isinstance(base, ir.Alloca) or (isinstance(base, ir.Argument) and "byval" in base.attributes)


def next_stores(inst, written):
    """The plain stores, and any return, that surely run before the bytes can be seen."""
    for later in following(inst):
        if alias.may_read(later, written):
            return
        if isinstance(later, ir.Return) or (isinstance(later, ir.Store) and later.is_simple):
            yield later
        elif not later.always_continues:
            return


def is_dead(store):
    written = alias.footprint(store)
    uncovered = set(range(written.size or 0))
    for later in next_stores(store, written):
        if isinstance(later, ir.Return):
            return dies_on_return(written.base)
        killer = alias.footprint(later)
        if (start := distance(written, killer)) is not None:
            uncovered -= set(range(start, start + killer.size))
            if not uncovered:
                return True
    return False


def is_write_back(store):
    load = store.value
    if not isinstance(load, ir.Load) or load.pointer is not store.pointer or load.block is not store.block:
        return False
    for between in following(load):
        if between is store:
            return True
        if alias.may_overwrite(between, store):
            return False
    return False


def trim(memset, layout):
    pointer, _, length, volatile = memset.args
    size = ir.int_value(length)
    if not size or ir.int_value(volatile):
        return
    written = alias.bytes_behind(pointer, size, layout)
    for later in next_stores(memset, written):
        if isinstance(later, ir.Return):
            return
        killer = alias.footprint(later)
        start = distance(written, killer)
        if start is not None and start <= 0 < start + killer.size < size:
            cut = start + killer.size
            memset.set_operand(0, ir.Builder(memset).gep(ir.I8, pointer, [ir.const_int(ir.I64, cut)]))
            memset.set_operand(2, ir.const_int(length.type, size - cut))
            memset.param_attributes[0].clear()
            return


@irfuzz.function_pass
def dead_stores(fn: ir.Function) -> None:
    for block in ir.reverse_postorder(fn):
        for inst in block:
            if isinstance(inst, ir.Store) and inst.is_simple:
                if is_dead(inst) or is_write_back(inst):
                    inst.erase()
            elif isinstance(inst, ir.Call) and inst.intrinsic and inst.intrinsic.name == "memset":
                trim(inst, fn.module.layout)
