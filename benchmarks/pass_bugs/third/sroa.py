"""Split an alloca into the pieces that are accessed apart. A piece that holds only numbers becomes one integer."""

from __future__ import annotations

from dataclasses import dataclass
from math import gcd

import irfuzz
from irfuzz import ir
from irfuzz.analysis.alias import accessed_type, alignment, constant_offset, fixed_size, is_lifetime_marker

LARGEST_INTEGER = 16  # bytes


@dataclass
class Slice:
    start: int
    end: int
    access: ir.Load | ir.Store


@dataclass
class Piece:
    start: int
    end: int
    slices: list[Slice]


@irfuzz.function_pass
def sroa(fn: ir.Function) -> None:
    fn.erase_unreachable_blocks()
    layout = fn.module.layout
    for slot in [inst for inst in fn.entry if isinstance(inst, ir.Alloca)]:
        if slot.operands or slot.type is not ir.PTR or not (found := find_slices(slot, layout)):
            continue
        slices, markers, addresses = found
        for piece in partition(slices):
            rewrite(piece, slot, markers, layout)
        for inst in [*markers, *reversed(addresses)]:
            inst.erase()


def find_slices(
    slot: ir.Alloca, layout: ir.DataLayout
) -> tuple[list[Slice], list[ir.Instruction], list[ir.Instruction]] | None:
    """Its accesses, its lifetime markers and the pointers into it; None if it has any other use."""
    slices, markers, addresses = [], [], [(slot, 0)]
    room = fixed_size(slot.allocated_type, layout) or 0
    for address, offset in addresses:
        for user in address.users:
            if isinstance(user, ir.GetElementPtr) and user.type is ir.PTR:
                if (step := constant_offset(user.source_type, user.indices, layout)) is None:
                    return None
                addresses.append((user, offset + step))
            elif isinstance(user, ir.Load) or (isinstance(user, ir.Store) and user.value is not address):
                size = fixed_size(accessed_type(user), layout)
                if not user.is_simple or not size or not 0 <= offset <= room - size:
                    return None
                slices.append(Slice(offset, offset + size, user))
            elif is_lifetime_marker(user) and address is slot and covers_all(user, room):
                markers.append(user)
            else:
                return None
    return slices, markers, [address for address, _ in addresses]


def covers_all(marker: ir.Call, room: int) -> bool:
    return len(marker.args) == 1 or (ir.int_value(marker.args[0]) or 0) >= room


def partition(slices: list[Slice]) -> list[Piece]:
    pieces: list[Piece] = []
    for each in sorted(slices, key=lambda each: (each.start, -each.end)):
        if pieces and each.start < pieces[-1].end:
            pieces[-1].end = max(pieces[-1].end, each.end)
            pieces[-1].slices.append(each)
        else:
            pieces.append(Piece(each.start, each.end, [each]))
    return pieces


def is_number(type: ir.Type) -> bool:
    """Whether its bytes in memory are those of an integer of its width."""
    return isinstance(type.scalar, ir.IntType | ir.FloatType) and type.scalar.width % 8 == 0


def rewrite(piece: Piece, slot: ir.Alloca, markers: list[ir.Instruction], layout: ir.DataLayout) -> None:
    size = piece.end - piece.start
    types = [accessed_type(each.access) for each in piece.slices]
    is_uniform = all(type is types[0] for type in types) and all(each.start == piece.start for each in piece.slices)
    as_integer = not is_uniform and size <= LARGEST_INTEGER and all(map(is_number, types))
    type = types[0] if is_uniform else ir.int_type(8 * size) if as_integer else ir.array_type(ir.I8, size)
    align = gcd(slot.align or layout.preferred_alignment(slot.allocated_type), piece.start)
    new = ir.Builder(slot).alloca(type, align, slot.name and f"{slot.name}.{piece.start}")
    # Zero is one of the things that fresh memory may hold.
    for birth in [slot, *markers]:
        ir.Builder(birth).store(ir.zero(type), new, align)
    for each in piece.slices:
        access, offset = each.access, each.start - piece.start
        if as_integer:
            shift = piece.end - each.end if layout.big_endian else offset
            access_bits(access, new, 8 * shift, 8 * (each.end - each.start))
        else:
            access.pointer = ir.Builder(access).gep(ir.I8, new, [ir.const_int(ir.I32, offset)]) if offset else new
            access.align = gcd(alignment(access), align, offset)
            access.metadata = {kind: node for kind, node in access.metadata.items() if kind == "dbg"}


def access_bits(access: ir.Load | ir.Store, slot: ir.Alloca, shift: int, width: int) -> None:
    builder, whole, part = ir.Builder(access), slot.allocated_type, ir.int_type(width)

    def cast(opcode: str, value: ir.Value, type: ir.Type) -> ir.Value:
        return value if value.type is type else builder.cast(opcode, value, type)

    old = builder.load(whole, slot, slot.align)
    if isinstance(access, ir.Load):
        access.replace_with(cast("bitcast", cast("trunc", builder.lshr(old, shift), part), access.type))
        return
    # Poison must not spread to the other bytes of the integer.
    bits = cast("bitcast", builder.freeze(access.value), part)
    placed = builder.shl(cast("zext", bits, whole), shift)
    builder.store(builder.or_(builder.and_(old, ~(part.mask << shift)), placed), slot, slot.align)
    access.erase()
