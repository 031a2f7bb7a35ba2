"""Variants of a small function that are each worth one try: an edge, a promise, an obstacle, a wrapped operand."""

import math
from collections.abc import Iterator

from irfuzz import ir
from irfuzz.generate.expressions.addresses import ALIGN
from irfuzz.generate.expressions.near_copies import SHIFTS, is_elementwise, takes_flags
from irfuzz.generate.expressions.table import named_operation
from irfuzz.generate.generator import Generator
from irfuzz.generate.mutation.company import access_before
from irfuzz.generate.mutation.granting import values_of
from irfuzz.generate.mutation.mutant import Mutant, free_operands, is_anchor, update_signature
from irfuzz.generate.statements.calls import ONE_EFFECT, outside
from irfuzz.generate.strategy import Strategy

_CHECKED_FLAGS = frozenset({"nsw", "nuw", "exact", "disjoint", "nneg", "inbounds", "samesign", "nnan", "ninf", "nsz"})


def _edges(inst: ir.Instruction, index: int) -> list[ir.Value]:
    type, scalar = inst.operands[index].type, inst.operands[index].type.scalar
    if not isinstance(scalar, ir.IntType):
        return [ir.const_float(type, number) for number in (0.0, -0.0, math.inf, math.nan)]
    if inst.opcode in SHIFTS and index == 1:
        return [ir.const_int(type, number) for number in (0, scalar.width - 1)]
    return [ir.const_int(type, number) for number in (0, 1, -1, scalar.sign_bit, scalar.sign_bit - 1)]


def at_edges(function: ir.Function, strategy: Strategy) -> Iterator[ir.Function]:
    """Copies with one constant, wherever it stands, at an edge of its type."""
    protected = Mutant(b"", strategy, function, ()).protected
    for inst in function.instructions():
        for index in free_operands(inst) if inst not in protected and not isinstance(inst, ir.InsertValue) else ():
            if isinstance(inst.operands[index], ir.Constant) and not isinstance(inst, ir.Return):
                for edge in dict.fromkeys(_edges(inst, index)):
                    if edge is not inst.operands[index]:
                        copy = ir.extract(function)
                        for user, at in Mutant(b"", strategy, copy, ()).operands_that_are(inst.operands[index]):
                            user.set_operand(at, edge)
                        yield copy


def _promises_for(inst: ir.Instruction, release: int) -> Iterator[tuple[str, object]]:
    if isinstance(inst, ir.Load | ir.Store) and not inst.ordering:
        yield from (("volatile", True), ("align", 1 if (inst.align or 1) > 1 else ALIGN))
    elif takes_flags(inst):
        flags = [flag for flag, since in ir.OPCODES[inst.opcode].flags.items() if since <= release]
        yield from (("flags", frozenset([flag])) for flag in flags if flag in _CHECKED_FLAGS)


def with_one_promise(function: ir.Function, strategy: Strategy) -> Iterator[ir.Function]:
    """Copies with a flag, `volatile` or another alignment on one instruction, or with a flag on all of an opcode."""
    protected, instructions = Mutant(b"", strategy, function, ()).protected, list(function.instructions())
    changes: dict[tuple[tuple[int, ...], str, object], None] = {}
    for place, inst in enumerate(instructions):
        kin = tuple(at for at, each in enumerate(instructions) if each.opcode == inst.opcode and each not in protected)
        for field, value in _promises_for(inst, strategy.release) if inst not in protected else ():
            for places in [(place,)] * (getattr(inst, field) != value) + [kin] * (field == "flags" and len(kin) > 1):
                changes[places, field, value] = None
    for places, field, value in changes:
        copied = list((copy := ir.extract(function)).instructions())
        for place in places:
            setattr(copied[place], field, value)
        yield copy


def obstacles(function: ir.Function, strategy: Strategy) -> list[tuple[int, str]]:
    """Each kind of effect before each instruction, by its index, if the function has effects or flow to get past."""
    mutant, instructions = Mutant(b"", strategy, function, ()), list(function.instructions())
    if (
        not mutant.is_ordinary
        or function.is_used
        or not (len(mutant.blocks) > 1 or any(i.effects for i in instructions))
    ):
        return []
    kinds = [*ONE_EFFECT] * bool(strategy.statements.get("call")) + ["load", "store"] * 2
    gaps = [
        place
        for place, inst in enumerate(instructions[1:], 1)
        if is_anchor(inst) and inst.block in mutant.blocks and not isinstance(inst.previous, ir.InsertValue)
        if inst not in mutant.protected or (inst.previous and inst.previous not in mutant.protected)
    ]
    return [(place, kind) for place in gaps for kind in kinds if strategy.has("pointer")]


def obstructed(function: ir.Function, place: int, kind: str, strategy: Strategy, data: bytes) -> ir.Function:
    """A copy with one of its `obstacles`. A call is given a pointer that the function uses, if one is at hand."""
    function = ir.extract(function)
    anchor, mutant = list(function.instructions())[place], Mutant(data, strategy, function, ())
    if kind in ONE_EFFECT:
        pointers = [
            each for each in (*function.args, *mutant.available(anchor)) if each.type is ir.PTR and each.is_used
        ]
        args = [mutant.g.pick(pointers)] if pointers and kind in ("peeks", "fills") else []
        ir.Call(outside(mutant.g, kind, ir.function_type(ir.VOID, [ir.PTR] * len(args))), args).insert_before(anchor)
    else:
        access_before(mutant, anchor, is_load=kind == "load")
    update_signature(function)
    return function


def computing_users(value: ir.Value) -> list[ir.Instruction]:
    return [] if isinstance(value, ir.Constant) else [user for user in value.users if is_elementwise(user)]


def wrapped(function: ir.Function, place: int, name: str, strategy: Strategy, data: bytes) -> ir.Function | None:
    """A copy with the named operation between one of its `values_of` and something that is computed from that."""
    function = ir.extract(function)
    value, mutant = values_of(function)[place], Mutant(data, strategy, function, ())
    users = [user for user in computing_users(value) if user.block in mutant.blocks and user not in mutant.protected]
    if not users or not mutant.is_ordinary or function.is_used:
        return None
    user = mutant.g.pick(users)

    def make(g: Generator) -> ir.Value | None:
        g.pending = [value]
        made = named_operation(g, name, value.type)
        if isinstance(made, ir.Instruction) and made is not value and takes_flags(made) and g.chance(0.6):
            made.flags = g.some_flags(made.opcode)
        return made

    if (new := mutant.before(user, value.type, make)) is None:
        return None
    mutant.replace(user, user.operands.index(value), new)
    update_signature(function)
    return function
