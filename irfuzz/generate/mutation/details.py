"""Edits of what an instruction has besides operands that may be any number. Each returns whether it applied."""

from collections.abc import Collection

from irfuzz import ir
from irfuzz.generate.generator import Generator
from irfuzz.generate.mutation.mutant import Mutant
from irfuzz.generate.statements.memory import INTEGER_UPDATES
from irfuzz.interpret import features
from irfuzz.ir.attributes import ABI_ATTRIBUTES

_DROPPABLE = frozenset().union(
    *(
        table.having(features.Support.MODELLED)
        for table in (features.VALUE_ATTRIBUTES, features.FUNCTION_ATTRIBUTES, features.METADATA)
    )
) - {*ABI_ATTRIBUTES, "noundef"}  # those come with other promises, or must agree between caller and callee
_DETAILED = (ir.Fence, ir.AtomicRMW, ir.CmpXchg, ir.Switch, ir.ExtractValue, ir.InsertValue, ir.LandingPad)


def _change_atomic(g: Generator, inst: ir.Fence | ir.AtomicRMW | ir.CmpXchg) -> None:
    if isinstance(inst, ir.Fence) or g.chance(0.3):
        inst.ordering = g.pick(ir.ORDERINGS[2 if isinstance(inst, ir.Fence) else 1 :])
    elif isinstance(inst, ir.AtomicRMW) and isinstance(inst.type, ir.IntType) and g.chance(0.7):
        inst.operation = g.pick(INTEGER_UPDATES)
    elif isinstance(inst, ir.CmpXchg) and g.chance(0.5):
        inst.weak = not inst.weak
    else:
        inst.volatile = not inst.volatile


def _change_cases(g: Generator, switch: ir.Switch) -> bool:
    """One case moves, or all move together, so that the first or last lies at an edge of the type."""
    type, numbers = switch.value.type, [case.value for case, _ in switch.cases]
    if not numbers or not isinstance(type, ir.IntType):
        return False
    if g.chance(0.5):
        shift = g.pick((0, -1, type.sign_bit, type.sign_bit - 1)) - g.pick(numbers)
        numbers = [number + shift for number in numbers]
    else:
        numbers[g.below(len(numbers))] = g.pick(numbers) + g.pick((1, -1, 2, type.sign_bit, type.width, 64))
    cases = [ir.const_int(type, number) for number in numbers]
    if is_distinct := len(set(cases)) == len(cases):
        for index, case in enumerate(cases):
            switch.set_operand(2 + 2 * index, case)
    return is_distinct


def _change_member(g: Generator, inst: ir.ExtractValue | ir.InsertValue) -> bool:
    *outer, last = inst.indices
    type = inst.aggregate.type
    for index in outer:
        type = ir.member_type(type, index)
    count, member = min(ir.member_count(type), 16), ir.member_type(type, last)
    if others := [index for index in range(count) if index != last and ir.member_type(type, index) is member]:
        inst.indices = (*outer, g.pick(others))
    return bool(others)


def change_detail(mutant: Mutant) -> bool:
    g, inst = mutant.g, mutant.instruction(lambda inst: isinstance(inst, _DETAILED))
    if isinstance(inst, ir.Switch):
        return _change_cases(g, inst)
    if isinstance(inst, ir.ExtractValue | ir.InsertValue):
        return _change_member(g, inst)
    if isinstance(inst, ir.LandingPad):
        inst.cleanup = not (inst.cleanup and inst.operands)
        inst.set_operands(inst.operands or (ir.null(ir.PTR),))
    elif isinstance(inst, ir.Fence | ir.AtomicRMW | ir.CmpXchg):
        _change_atomic(g, inst)
    return inst is not None


def change_exit(mutant: Mutant) -> bool:
    """One of several ways out returns in place of ending otherwise, or is never taken."""
    exits, result = [block for block in mutant.blocks if not block.successors], mutant.function.return_type
    if len(exits) < 2 or any("returned" in arg.attributes for arg in mutant.function.args):
        return False
    block = mutant.g.pick(exits)
    returns = ir.Return(None if result is ir.VOID else ir.zero(result))
    block.replace_terminator(ir.Unreachable() if isinstance(block.last, ir.Return) else returns)
    return True


def droppable(held: Collection[str]) -> list[str]:
    """The alignment of a `byval` says how it is passed."""
    return [name for name in held if name in _DROPPABLE and (name != "align" or "byval" not in held)]


def drop_any_promise(mutant: Mutant) -> bool:
    """Also one that no edit adds, and one of a function that is only declared."""
    functions = [each for each in mutant.function.module.functions if not each.name.startswith("llvm.")]
    instructions = [inst for function in functions for inst in function.instructions()]
    owners: list[ir.Attributes | dict[str, ir.MDNode]] = [inst.metadata for inst in instructions]
    owners += [inst.attributes for inst in instructions if isinstance(inst, ir.Call)]
    owners += [function.attributes for function in functions]
    owners += [arg.attributes for function in functions for arg in function.args]
    if promises := [(owner, name) for owner in owners for name in droppable(owner)]:
        owner, name = mutant.g.pick(promises)
        del owner[name]
    return bool(promises)
