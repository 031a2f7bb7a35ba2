"""Replace a load by what an earlier store, memset or load says is there."""

import irfuzz
from irfuzz import ir
from irfuzz.analysis import alias
from irfuzz.analysis.promises import intersect_promises


def earlier(inst):
    """The instructions before it, nearest first, as far back as the last join."""
    while True:
        if inst.previous is not None:
            inst = inst.previous
        elif len(sources := inst.block.predecessors) == 1:
            inst = sources[0].terminator
        else:
            return
        yield inst


def is_whole_bytes(type):
    return isinstance(type, ir.IntType) and type.width % 8 == 0


def offset_within(inner, outer):
    if inner.base is not outer.base or None in (inner.base, inner.offset, inner.size, outer.offset, outer.size):
        return None
    start = inner.offset - outer.offset
    return start if start >= 0 and start + inner.size <= outer.size else None


def available(load, source, layout):
    wanted = alias.footprint(load)
    if isinstance(source, ir.Load) and source.is_simple:
        if source.pointer is load.pointer and source.type is load.type:
            intersect_promises(source, load)
            return source
    elif isinstance(source, ir.Store) and source.is_simple:
        value = source.value
        if source.pointer is load.pointer and value.type is load.type:
            return value
        start = offset_within(wanted, alias.footprint(source))
        if start is not None and is_whole_bytes(value.type) and is_whole_bytes(load.type):
            if value.type is load.type:
                return value
            if layout.big_endian:
                start = value.type.width // 8 - wanted.size - start
            builder = ir.Builder(load)
            return builder.cast("trunc", builder.lshr(value, 8 * start), load.type)
    elif isinstance(source, ir.Call) and source.intrinsic and source.intrinsic.name == "memset":
        byte, length, volatile = (ir.int_value(each) for each in source.args[1:])
        if byte is None or length is None or volatile or not is_whole_bytes(load.type):
            return None
        if offset_within(wanted, alias.bytes_behind(source.args[0], length, layout)) is not None:
            return ir.const_int(load.type, int.from_bytes(bytes([byte]) * wanted.size, "little"))
    return None


@irfuzz.function_pass
def forward_loads(fn: ir.Function) -> None:
    for block in ir.reverse_postorder(fn):
        for load in block:
            if not isinstance(load, ir.Load) or not load.is_simple:
                continue
            for source in earlier(load):
                if (value := available(load, source, fn.module.layout)) is not None:
                    load.replace_with(value)
                    break
                if alias.may_overwrite(source, load):
                    break
