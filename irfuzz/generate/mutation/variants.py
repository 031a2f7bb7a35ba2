"""Variants of a small function that are each worth one try: an edge, a promise, another operation or type."""

import math
from collections.abc import Callable, Iterator
from functools import partial
from itertools import product

from irfuzz import ir
from irfuzz.generate.expressions.addresses import ALIGN
from irfuzz.generate.expressions.near_copies import RELATIVES, SHIFTS, is_elementwise, takes_flags
from irfuzz.generate.expressions.table import named_operation
from irfuzz.generate.generator import Generator
from irfuzz.generate.mutation.accesses import OVERALIGNED
from irfuzz.generate.mutation.details import droppable
from irfuzz.generate.mutation.granting import rename_operation, values_of
from irfuzz.generate.mutation.mutant import Mutant, free_operands, update_signature
from irfuzz.generate.mutation.results import pack, unpack
from irfuzz.generate.mutation.retype import integer_types, set_width, to_pointers, vectorize, widths_near
from irfuzz.generate.strategy import Strategy

_ODD_WIDTHS = (3, 65)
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


def with_one_gap(function: ir.Function, strategy: Strategy) -> Iterator[ir.Function]:
    """Copies in which a phi or select may give undef or poison, which a pass is tempted to take for the other value."""
    protected = Mutant(b"", strategy, function, ()).protected
    for place, inst in enumerate(function.instructions()):
        if isinstance(inst, ir.Phi | ir.Select) and inst not in protected:
            sources = inst.blocks if isinstance(inst, ir.Phi) else [None, 1, 2]
            for gap, source in product((ir.undef, ir.poison), filter(None, dict.fromkeys(sources))):
                twin = list((copy := ir.extract(function)).instructions())[place]
                for index in (index for index, each in enumerate(sources) if each is source):
                    twin.set_operand(index, gap(inst.type))
                yield copy


def _promises_for(inst: ir.Instruction, release: int) -> Iterator[tuple[str, object]]:
    if isinstance(inst, ir.Load | ir.Store) and not inst.ordering:
        yield from (("volatile", True), ("align", 1 if (inst.align or 1) > 1 else ALIGN), ("align", OVERALIGNED))
    elif takes_flags(inst):
        flags = [flag for flag, since in ir.OPCODES[inst.opcode].flags.items() if since <= release]
        yield from (("flags", frozenset([flag])) for flag in flags if flag in _CHECKED_FLAGS)


def with_one_promise(function: ir.Function, strategy: Strategy) -> Iterator[ir.Function]:
    """Copies with a flag, `volatile` or another alignment on one instruction, or with a flag on all of an opcode."""
    protected, instructions = Mutant(b"", strategy, function, ()).protected, list(function.instructions())
    changes: dict[tuple[tuple[int, ...], str, object], None] = {}
    for place, inst in enumerate(instructions):
        alike = (at for at, each in enumerate(instructions) if each.opcode == inst.opcode and takes_flags(each))
        kin = tuple(at for at in alike if instructions[at] not in protected)
        for field, value in _promises_for(inst, strategy.release) if inst not in protected else ():
            for places in [(place,)] * (getattr(inst, field) != value) + [kin] * (field == "flags" and len(kin) > 1):
                changes[places, field, value] = None
    for places, field, value in changes:
        copied = list((copy := ir.extract(function)).instructions())
        for place in places:
            setattr(copied[place], field, value)
        yield copy


def with_one_promise_less(function: ir.Function, strategy: Strategy) -> Iterator[ir.Function]:
    """A pass that needs two promises may ask for only one."""

    def held(of: ir.Function) -> list[tuple[ir.Attributes, str]]:
        owners = [each for each in values_of(of) if isinstance(each, ir.Function) and not each.name.startswith("llvm.")]
        sets = [arg.attributes for arg in of.args] + [each.attributes for each in owners]
        return [(each, name) for each in sets for name in droppable(each)]

    for position in range(len(held(function))):
        attributes, name = held(copy := ir.extract(function))[position]
        del attributes[name]
        yield copy


def with_related_operations(function: ir.Function, strategy: Strategy) -> Iterator[ir.Function]:
    """Copies with each other predicate of a comparison, or each relative of an opcode."""
    protected = Mutant(b"", strategy, function, ()).protected
    for place, inst in enumerate(function.instructions()):
        names, own = RELATIVES.get(inst.opcode, ()), inst.opcode
        if isinstance(inst, ir.Compare):
            names, own = ir.ICMP_PREDICATES if inst.opcode == "icmp" else ir.FCMP_PREDICATES[1:-1], inst.predicate
        for name in names if inst not in protected else ():
            if name != own and rename_operation(list((copy := ir.extract(function)).instructions())[place], name):
                yield copy


def with_other_types(function: ir.Function, strategy: Strategy) -> Iterator[ir.Function]:
    """Copies with pointers or vectors for its integers, or with one width odd, very large or next to another."""

    def resize(old: ir.IntType, width: int, g: Generator) -> bool:
        return set_width(g.function, old, ir.int_type(width))

    integers = integer_types(function)
    changes: list[Callable[[Generator], bool]] = [to_pointers, vectorize] if strategy.has("pointer") else [vectorize]
    for old in integers:
        near = widths_near([each for each in integers if each is not old])
        changes += (partial(resize, old, width) for width in near or _ODD_WIDTHS)
    for change in changes:
        shown = unpack(copy := ir.extract(function))
        mutant = Mutant(b"", strategy, copy, ())
        if not mutant.protected and change(mutant.g):
            pack(mutant, shown)
            yield copy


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
