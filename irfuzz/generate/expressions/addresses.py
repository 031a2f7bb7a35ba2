"""Pointers and the places they lead to.

Any `ptr` that expressions can use is aligned to 8 and has at least 8 bytes behind it; `room` may know of more. For an
argument that is a guess, which most inputs bear out. Other addresses are appended without becoming such values.
"""

from typing import cast

from irfuzz import ir
from irfuzz.generate import constants
from irfuzz.generate.expressions.intrinsics import declared
from irfuzz.generate.expressions.operations import value
from irfuzz.generate.generator import Generator, Holes, Operation, Place, without_implied
from irfuzz.generate.sorts import sort_of, width_of
from irfuzz.ir.instruction import NO_FLAGS

ALIGN = 8
ARGUMENT_ROOM = 32
_INBOUNDS = frozenset({"inbounds"})


def room(g: Generator, pointer: ir.Value) -> int:
    return g.room.get(pointer) or (ARGUMENT_ROOM if isinstance(pointer, ir.Argument) else ALIGN)


def size_of(g: Generator, type: ir.Type) -> int:
    return g.module.layout.alloc_size(type)


def aligned(g: Generator, type: ir.Type, offset: int = 0) -> int:
    """The alignment to claim for an access at an offset from an aligned pointer."""
    known = offset | size_of(g, type) | ALIGN
    return known & -known


def stored_type(g: Generator) -> ir.Type:
    """A type of whole bytes. Others can be loaded only from where that very type was stored."""
    type = g.any_type()
    return type if width_of(type) % 8 == 0 else type.with_scalar(ir.I8)


def base_pointer(g: Generator, size: int) -> ir.Value:
    """A pointer with `size` bytes behind it."""
    recent = g.values[ir.PTR]
    pointer = recent[-1] if recent and g.chance(0.4) else g.expression(ir.PTR, int(g.chance(0.15)))
    if room(g, pointer) >= size:
        return pointer
    roomy = [other for other in recent + g.arguments[ir.PTR] if room(g, other) >= size] or g.arguments[ir.PTR]
    if roomy:
        return g.pick(roomy)
    return g.argument(ir.PTR) if g.takes_arguments else buffer(g, size)


def element(g: Generator, type: ir.Type, base: ir.Value, *indices: ir.Value | int) -> ir.GetElementPtr:
    flags = without_implied(g.flags("getelementptr")) or (_INBOUNDS if g.byte() < 160 else NO_FLAGS)
    operands = [ir.const_int(ir.I64, index) if isinstance(index, int) else index for index in indices]
    return g.append(ir.GetElementPtr(type, base, operands, flags))


def small_index(g: Generator, count: int) -> ir.Value:
    """A variable from 0 to below `count`."""
    type = g.scalar("int", low=count.bit_length() + 1, high=64) or ir.I64
    index = g.binary("and", g.expression(type, g.below(2)), (1 << count.bit_length() - 1) - 1)
    if type is not ir.I64 and g.chance(0.6):
        return g.append(ir.Cast(g.pick(("zext", "sext")), index, ir.I64))
    return index


def address(g: Generator, type: ir.Type) -> Place:
    """A new place in an argument, a buffer or a global."""
    size = size_of(g, type)
    base = base_pointer(g, size)
    count, how = room(g, base) // size, g.byte()
    if how < 110 or count < 2:
        return Place(base, type, aligned(g, type))
    if how < 180:
        return Place(element(g, type, base, 1 + how % min(count - 1, 3)), type, aligned(g, type))
    if how < 205:  # overlapping its neighbours
        offset = 1 + g.below(min(room(g, base) - size, 8))
        return Place(element(g, ir.I8, base, offset), type, aligned(g, type, offset))
    index = small_index(g, min(count, 8))
    if how < 235:
        return Place(element(g, type, base, index), type, aligned(g, type))
    return Place(element(g, ir.array_type(type, count), base, 0, index), type, aligned(g, type))


def at_entry(g: Generator, *insts: ir.Instruction) -> None:
    entry = g.function.entry
    for inst in reversed(insts):
        entry.insert(g.named(inst), entry.first)


def _slots(g: Generator) -> list[Place]:
    return cast(list[Place], g.memo.setdefault("slots", []))


def new_slot(g: Generator, type: ir.Type) -> Place:
    """A scalar alloca whose address goes nowhere, so it can be promoted. A few start uninitialised."""
    slot = Place(ir.Alloca(type, None, aligned(g, type)), type, aligned(g, type))
    given = g.arguments[type] or ([g.argument(type)] if g.takes_arguments else [])
    if type is ir.PTR:
        first: ir.Value = g.pick(given) if given else ir.null(ir.PTR)
    else:
        first = g.pick(given) if given and g.byte() < 128 else g.constant(type)
    stores = [] if type is not ir.PTR and g.chance(0.06) else [ir.Store(first, slot.pointer, slot.align)]
    at_entry(g, cast(ir.Alloca, slot.pointer), *stores)
    _slots(g).append(slot)
    return slot


def place(g: Generator, type: ir.Type | None = None) -> Place:
    """Somewhere to load or store. Often it was accessed before, since that is what passes look for."""
    how = g.byte()
    known = g.places if how < 120 else _slots(g) if how < 190 else []
    known = [each for each in known[-6:] if type is None or each.type is type]
    if known:
        return known[-1 - how % len(known)]
    type = type or stored_type(g)
    needs_slot = type is ir.PTR or width_of(type) % 8
    if needs_slot or (150 <= how < 190 and g.strategy.statements.get("alloca")):
        return new_slot(g, type)
    g.places.append(address(g, type))
    return g.places[-1]


def _layout(g: Generator, size: int) -> ir.Type:
    member = stored_type(g)
    array = ir.array_type(member, -(-size // size_of(g, member)))
    if g.chance(0.3):
        return ir.struct_type([stored_type(g), array] if size > 2 * ALIGN else [ir.I32, member, ir.I32])
    return array


def buffer(g: Generator, size: int) -> ir.Value:
    """An initialised array or struct on the stack."""
    type = _layout(g, size)
    made = ir.Alloca(type, None, ALIGN << g.below(2))
    g.room[made] = size_of(g, type)
    length = ir.const_int(ir.I64, g.room[made])
    fill = ir.Call(declared(g, "memset", ir.I64), [made, g.constant(ir.I8), length, ir.FALSE])
    at_entry(g, made, fill)
    g.values[ir.PTR].append(made)
    return made


def new_global(g: Generator, member: ir.Type, count: int, is_constant: bool) -> ir.GlobalVariable:
    type = ir.array_type(member, count)
    draw = constants.any_float if sort_of(member) == "float" else constants.any_integer
    members = [constants.from_bits(member, draw(g, member.scalar)) for _ in range(count)]
    made = ir.GlobalVariable(g.symbol_name("g"), type, ir.const_aggregate(type, members), is_constant)
    made.align, made.linkage = ALIGN, "internal" if is_constant else ""
    g.room[made] = size_of(g, type)
    return g.module.add(made)


def _offset(g: Generator, type: ir.Type, holes: Holes) -> ir.Value:
    base = holes[0](g, type)
    count = max(room(g, base) // ALIGN, 1)  # a given function's object may be smaller than a word
    if count > 1 and g.chance(0.4):
        made, left = element(g, ir.I64, base, small_index(g, 2)), room(g, base) - ALIGN
    else:
        words, unit = g.below(count), g.pick((ir.I8, ir.I8, ir.I32, ir.I64))
        made, left = element(g, unit, base, words * 64 // unit.width), room(g, base) - words * ALIGN
    g.room[made] = left
    g.values[type].append(made)
    return made


OPERATIONS = (Operation("getelementptr", "pointers", {"pointer": 4}, _offset, (value,), ("pointer",)),)
