"""Variants of what surrounds a rewrite in a small function: its objects, callees, edges, phis and loop counts."""

import random
from collections.abc import Callable, Iterator, Sequence
from functools import partial

from irfuzz import ir
from irfuzz.generate.expressions.addresses import ALIGN, ARGUMENT_ROOM
from irfuzz.generate.mutation.accesses import OVERALIGNED, is_resizable, set_access_type, single_global
from irfuzz.generate.mutation.callees import callees_of, calls_outside, editing, wrap_callee
from irfuzz.generate.mutation.company import add_phi
from irfuzz.generate.mutation.loop_counts import recount
from irfuzz.generate.mutation.mutant import Mutant, free_operands, update_signature
from irfuzz.generate.mutation.results import pack, unpack
from irfuzz.generate.mutation.structure import returns_of
from irfuzz.generate.statements.calls import outside
from irfuzz.generate.strategy import Strategy

Change = Callable[[Mutant], bool]

_EDIT_BYTES = 512
_MOST_OF_A_KIND, _RECOUNTS = 3, 20
_PADDINGS = ((ir.I32, ir.int_type(24)), (ir.I8, ir.I1))  # types that take up the same room


def _accesses(mutant: Mutant) -> list[ir.Instruction]:
    instructions = [inst for block in mutant.blocks for inst in block if inst not in mutant.protected]
    return [inst for inst in instructions if isinstance(inst, ir.Load | ir.Store) and is_resizable(inst)]


def _pad(position: int, whole: ir.Type, padded: ir.Type, mutant: Mutant) -> bool:
    """All accesses are of one size, and one of them leaves some of its bits or bytes out."""
    for index, access in enumerate(_accesses(mutant)):
        set_access_type(mutant, access, padded if index == position else whole)
    return True


def _move_to_stack(index: int, mutant: Mutant) -> bool:
    """The function works on a copy of an argument's object, and copies that back when it returns."""
    function, size = mutant.function, ir.const_int(ir.I64, ARGUMENT_ROOM)
    given, builder = function.args[index], ir.Builder(function.entry.first_insertion_point)
    slot = builder.alloca(ir.array_type(ir.I8, ARGUMENT_ROOM), ALIGN)
    given.replace_all_uses_with(slot)
    builder.intrinsic("memcpy", slot, given, size, ir.FALSE)
    for block in mutant.blocks:
        if isinstance(block.last, ir.Return):
            ir.Builder(block.last).intrinsic("memcpy", given, slot, size, ir.FALSE)
    return True


def _wrap(position: int, mutant: Mutant) -> bool:
    wrap_callee(mutant, list(filter(calls_outside, mutant.function.instructions()))[position], traps=True)
    return True


def _lend_slot(position: int, behaviour: str, mutant: Mutant) -> bool:
    """A callee gains a parameter that leads to its caller's stack, and passes that on before it returns."""
    callee, g = callees_of(mutant.function)[position], mutant.g
    with editing(mutant, callee, b"") as inner:
        if not inner.g.takes_arguments or not (returns := returns_of(callee)):
            return False
        parameter, user = inner.g.argument(ir.PTR), outside(g, behaviour, ir.function_type(ir.I8, [ir.PTR]))
        builder = ir.Builder(g.pick(returns))
        passing = builder.call(user, parameter)
        passing.tail = "tail"
        builder.store(passing, parameter)
    builder = ir.Builder(mutant.function.entry.first_insertion_point)
    builder.store(ir.zero(ir.I64), slot := builder.alloca(ir.I64, ALIGN))
    for call in callee.users:
        assert isinstance(call, ir.Call)
        call.set_operand(parameter.index, slot)
        call.tail = ""
        if call.next:
            ir.Builder(call.next).load(ir.I8, slot)
    return True


def _add_phis(position: int, mutant: Mutant) -> bool:
    """Two, since what is done for the first is often not done for all."""
    for _ in range(2):
        add_phi(mutant, mutant.blocks[position])
    return True


def _double_edges(position: int, mutant: Mutant) -> bool:
    """A branch or jump becomes a switch that goes the same ways, each by two edges."""
    block = mutant.blocks[position]
    old, first, last = block.terminator, block.successors[0], block.successors[-1]
    condition = old.condition if isinstance(old, ir.Branch) else mutant.g.argument(ir.I1)
    value = ir.Builder(old).cast("zext", condition, ir.I8)
    cases = [(ir.const_int(ir.I8, number), target) for number, target in enumerate((last, first, first))]
    block.replace_terminator(ir.Switch(value, last, cases))
    return True


def _add_guarded_twin(position: int, mutant: Mutant) -> bool:
    """An access is made again under a condition, with promises that hold only there."""
    access = _accesses(mutant)[position]
    assert isinstance(access, ir.Load | ir.Store) and access.next
    head, twin = access.block, access.clone()
    rest, side = head.split_before(access.next), mutant.g.new_block()
    head.replace_terminator(ir.Branch(mutant.g.argument(ir.I1), side, rest))
    side.append(twin).align = OVERALIGNED
    side.append(ir.Jump(rest))
    if isinstance(twin, ir.Load):
        twin.metadata["noundef"] = ir.MDNode()
    mutant.survey()
    return True


def _given_operands(mutant: Mutant) -> list[tuple[ir.Instruction, int]]:
    users = [inst for block in mutant.blocks for inst in block if inst not in mutant.protected]
    given = [
        (inst, index)
        for inst in users
        for index in free_operands(inst)
        if isinstance(inst.operands[index], ir.Argument)
    ]
    return [(inst, index) for inst, index in given if isinstance(inst.operands[index].type, ir.IntType)]


def _read_from_memory(position: int, mutant: Mutant) -> bool:
    """An operand comes from a variable that is always safe to read, and that each read changes."""
    user, index = _given_operands(mutant)[position]
    given, builder = user.operands[index], ir.Builder(user)
    variable = single_global(mutant.g, given.type, False)
    user.set_operand(index, loaded := builder.load(given.type, variable, 1))
    builder.store(builder.add(loaded, 1), variable, 1)
    ir.Builder(mutant.function.entry.first_insertion_point).store(given, variable, 1)
    return True


def _changes(mutant: Mutant) -> Iterator[list[Change]]:
    function, accesses = mutant.function, _accesses(mutant)
    yield [partial(_pad, index, *types) for index in range(len(accesses)) for types in _PADDINGS if len(accesses) > 1]
    yield [partial(_move_to_stack, arg.index) for arg in function.args if arg.type is ir.PTR and arg.is_used]
    yield [partial(_wrap, index) for index in range(sum(map(calls_outside, function.instructions())))]
    callees = range(len(callees_of(function)))
    yield [partial(_lend_slot, index, each) for index in callees for each in ("peeks", "fills")]
    yield [partial(_add_phis, index) for index in range(1, len(mutant.blocks))]
    ends = [block.terminator for block in mutant.blocks]
    yield [partial(_double_edges, index) for index, end in enumerate(ends) if isinstance(end, ir.Branch | ir.Jump)]
    yield [partial(_add_guarded_twin, index) for index in range(len(accesses))]
    if len(mutant.blocks) > 1:
        yield [partial(_read_from_memory, index) for index in range(len(_given_operands(mutant)))]


def _changed(
    function: ir.Function, changes: Sequence[Change], strategy: Strategy, chance: random.Random
) -> Iterator[ir.Function]:
    for change in changes:
        shown = unpack(copy := ir.extract(function))
        mutant = Mutant(chance.randbytes(_EDIT_BYTES), strategy, copy, ())
        mutant.is_packed, mutant.also_shown = True, shown
        if mutant.is_ordinary and not copy.is_used and change(mutant):
            pack(mutant, mutant.also_shown)
            update_signature(copy)
            yield copy


def in_other_surroundings(function: ir.Function, strategy: Strategy, chance: random.Random) -> Iterator[ir.Function]:
    unpack(plain := ir.extract(function))  # as each change will find it
    kinds = _changes(Mutant(b"", strategy, plain, ()))
    changes = [each for kind in kinds for each in chance.sample(kind, min(len(kind), _MOST_OF_A_KIND))]
    return _changed(function, changes, strategy, chance)


def with_other_counts(function: ir.Function, strategy: Strategy, chance: random.Random) -> Iterator[ir.Function]:
    has_loop = bool(Mutant(b"", strategy, function, ()).protected)
    return _changed(function, [recount] * _RECOUNTS * has_loop, strategy, chance)
