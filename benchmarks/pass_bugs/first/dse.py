"""Dead store elimination within a block."""

from irfuzz import ir
from irfuzz.analysis.alias import footprint, may_alias, may_overwrite


def dse(fn):
    for block in ir.reverse_postorder(fn):
        for inst in block:
            if isinstance(inst, ir.Store) and inst.is_simple:
                if is_dead(inst) or stores_what_is_there(inst):
                    inst.erase()
            elif isinstance(inst, ir.Call) and inst.intrinsic and inst.intrinsic.name == "memset":
                shorten(inst)


def following(inst):
    while (inst := inst.next) is not None:
        yield inst


def is_dead(store):
    for later in following(store):
        if isinstance(later, ir.Return):
            return dies_with_frame(footprint(store).base)
        if isinstance(later, ir.Store) and later.is_simple and covers(later, store):
            return True
        if may_observe(later, store):
            return False
    return False


def dies_with_frame(base):
    return isinstance(base, ir.Alloca) or (isinstance(base, ir.Argument) and "byval" in base.attributes)


def covers(later, earlier):
    (base, start, size), (other_base, other_start, other_size) = footprint(later), footprint(earlier)
    if base is not other_base or None in (start, size, other_start, other_size):
        return False
    return start <= other_start and other_start + other_size <= start + size


def may_observe(inst, store):
    if isinstance(inst, ir.Load) and inst.is_simple:
        return may_alias(inst, store)
    if isinstance(inst, ir.Call) and any("byval" in each for each in inst.param_attributes):
        return True
    return inst.may_read_memory or not inst.always_continues


def stores_what_is_there(store):
    load = store.value
    if not isinstance(load, ir.Load) or load.pointer is not store.pointer or load.block is not store.block:
        return False
    for between in following(load):
        if between is store:
            return True
        if may_overwrite(between, store):
            return False
    return False


def shorten(memset):
    """The next instruction overwrites the start of what is set."""
    pointer, _, length, volatile = memset.args
    store = memset.next
    if not isinstance(store, ir.Store) or store.pointer is not pointer or volatile is not ir.FALSE:
        return
    size = footprint(store).size
    if store.is_simple and isinstance(length, ir.ConstantInt) and size and size < length.value:
        memset.set_operand(0, ir.Builder(memset).gep(ir.I8, pointer, [ir.const_int(ir.I64, size)]))
        memset.set_operand(2, ir.const_int(length.type, length.value - size))
        memset.param_attributes[0] = {}
