"""Within a block, read bytes from where a memcpy or memset got them."""

from __future__ import annotations

from dataclasses import dataclass

import irfuzz
from irfuzz import ir
from irfuzz.analysis.alias import footprint


@dataclass(frozen=True)
class Transfer:
    """A memcpy, memmove or memset of a known length. The `source` of a memset is its byte."""

    call: ir.Call
    kind: str
    destination: ir.Value
    source: ir.Value
    length: int


@irfuzz.function_pass
def memcpy_opt(fn: ir.Function) -> None:
    for block in ir.reverse_postorder(fn):
        valid: list[Transfer] = []  # those whose destination still holds what their source does
        for inst in block:
            if isinstance(inst, ir.Load) and inst.is_simple:
                forward_to_load(inst, valid)
            elif transfer := as_transfer(inst):
                transfer = forward_to_copy(transfer, valid)
                valid = [each for each in valid if survives(each, transfer.destination)]
                if transfer.kind in ("memcpy", "memset"):
                    valid.append(transfer)
            elif isinstance(inst, ir.Store) and inst.is_simple:
                valid = [each for each in valid if survives(each, inst.pointer)]
            elif inst.may_write_memory:
                valid = []


def as_transfer(inst: ir.Instruction) -> Transfer | None:
    if not isinstance(inst, ir.Call) or isinstance(inst, ir.Invoke) or inst.bundles or inst.intrinsic is None:
        return None
    if inst.intrinsic.name not in ("memcpy", "memmove", "memset"):
        return None
    destination, source, size, volatile = inst.args
    length = ir.int_value(size)
    if not length or volatile is ir.TRUE:
        return None
    if destination.type is not ir.PTR or source.type not in (ir.PTR, ir.I8):
        return None
    return Transfer(inst, inst.intrinsic.name, destination, source, length)


def underlying_object(pointer: ir.Value) -> ir.Value:
    while isinstance(pointer, ir.GetElementPtr):
        pointer = pointer.pointer
    return pointer


def are_apart(a: ir.Value, b: ir.Value) -> bool:
    """Whether they point into different objects."""
    objects = underlying_object(a), underlying_object(b)
    if objects[0] is objects[1]:
        return False
    if any(isinstance(each, ir.Alloca) for each in objects):  # an argument is older than the frame
        return all(isinstance(each, ir.Alloca | ir.GlobalVariable | ir.Argument) for each in objects)
    return all(isinstance(each, ir.GlobalVariable) for each in objects)


def survives(transfer: Transfer, written: ir.Value) -> bool:
    keeps_source = transfer.kind == "memset" or are_apart(transfer.source, written)
    return keeps_source and are_apart(transfer.destination, written)


def forward_to_copy(copy: Transfer, valid: list[Transfer]) -> Transfer:
    if copy.kind == "memset":
        return copy
    for earlier in valid:
        if earlier.destination is copy.source and copy.length <= earlier.length:
            if earlier.kind == "memset":
                return rewrite(copy, "memset", earlier.source)
            may_overlap = not are_apart(copy.destination, earlier.source)
            return rewrite(copy, "memmove" if may_overlap else "memcpy", earlier.source)
    if copy.kind == "memmove" and are_apart(copy.destination, copy.source):
        return rewrite(copy, "memcpy", copy.source)
    return copy


def rewrite(old: Transfer, kind: str, source: ir.Value) -> Transfer:
    size = old.call.args[2]
    callee = old.call.function.module.declare_intrinsic(kind, size.type)
    call = ir.Builder(old.call).call(callee, old.destination, source, size, ir.FALSE)
    old.call.erase()
    return Transfer(call, kind, old.destination, source, old.length)


def forward_to_load(load: ir.Load, valid: list[Transfer]) -> None:
    base, offset, size = footprint(load)
    if offset is None or size is None or not isinstance(load.type, ir.IntType) or load.type.width != 8 * size:
        return
    for fill in valid:
        is_inside = fill.destination is base and offset >= 0 and offset + size <= fill.length
        if is_inside and fill.kind == "memset" and isinstance(fill.source, ir.ConstantInt):
            load.replace_with(ir.const_int(load.type, int.from_bytes(bytes([fill.source.value]) * size)))
            return
