"""Edits of what loads, stores and calls touch. Each returns whether it applied."""

from irfuzz import ir
from irfuzz.generate.constants import numeric
from irfuzz.generate.expressions.addresses import ALIGN, ARGUMENT_ROOM, buffer, element, new_global, place
from irfuzz.generate.expressions.results import convert
from irfuzz.generate.generator import Generator
from irfuzz.generate.mutation.mutant import Mutant
from irfuzz.generate.sorts import is_number
from irfuzz.generate.statements.calls import any_outside, is_outside
from irfuzz.generate.statements.meetings import ACCESS_TYPES

BYTE_ORDER = "big_endian"  # only a pass that names it gets the other one
OVERALIGNED = 64  # more than any object promises
_PADDED = (ir.I1, ir.int_type(12), ir.int_type(24), ir.int_type(24), ir.int_type(48))


def _pointers(inst: ir.Instruction) -> list[int]:
    if isinstance(inst, ir.Call):
        is_free = inst.called_function is not None and not inst.called_function.is_lifetime_marker and not inst.bundles
        count = inst.arg_count * is_free
    else:
        takes_any = isinstance(inst, ir.MemoryAccess | ir.GetElementPtr | ir.Compare | ir.Select | ir.Cast)
        count = len(inst.operands) * takes_any
    return [index for index in range(count) if inst.operands[index].type is ir.PTR]


def single_global(g: Generator, type: ir.Type, is_constant: bool) -> ir.GlobalVariable:
    """One that holds just a number."""
    number = numeric(g, type)
    assert isinstance(number, ir.Constant)
    made = ir.GlobalVariable(g.symbol_name("g"), type, number, is_constant)
    made.align, made.linkage = ALIGN, g.pick(("", "internal")) if is_constant else ""
    return g.module.add(made)


def redirect(mutant: Mutant) -> bool:
    """Another pointer in the place of one: one that the function has, a new one, or the same a few bytes on."""
    inst = mutant.instruction(_pointers)
    if inst is None:
        return False
    index = mutant.g.pick(_pointers(inst))
    old = inst.operands[index]

    def other(g: Generator) -> ir.Value:
        if isinstance(inst, ir.Load) and is_number(inst.type) and g.chance(0.12):
            return single_global(g, inst.type, g.chance(0.6))
        how = g.byte()
        if how < 80:
            offset = g.pick((1, 2, 4, 4, 8, 3, 6, 7, 12, 16, -1, -4))
            if isinstance(inst, ir.Load | ir.Store) and not inst.ordering and g.chance(0.7):
                inst.align = min(inst.align or 1, offset & -offset)
            return element(g, ir.I8, old, offset)
        if how < 110 and g.has_room_for_arguments:
            return g.argument(ir.PTR)
        if how >= 232:
            return buffer(g, ARGUMENT_ROOM) if g.chance(0.6) else new_global(g, ir.I64, ARGUMENT_ROOM // 8, False)
        known = [*(at.pointer for at in g.places), *g.arguments[ir.PTR], *g.values[ir.PTR], *g.module.variables]
        known = [each for each in known if each is not old and each.type is ir.PTR]
        return g.pick(known) if known and how < 210 else place(g).pointer

    return mutant.replace(inst, index, mutant.before(inst, ir.I32, other))


def is_resizable(inst: ir.Instruction) -> bool:
    if isinstance(inst, ir.Load | ir.Store):
        return not inst.ordering and is_number(inst.type if isinstance(inst, ir.Load) else inst.value.type)
    return isinstance(inst, ir.GetElementPtr) and len(inst.indices) == 1


def resize(mutant: Mutant) -> bool:
    """Access more or fewer bytes, or count an index in other units."""
    if inst := mutant.instruction(is_resizable):
        set_access_type(mutant, inst, mutant.g.pick(_PADDED if mutant.g.chance(0.25) else ACCESS_TYPES))
    return inst is not None


def set_access_type(mutant: Mutant, inst: ir.Instruction, type: ir.Type) -> None:
    if isinstance(inst, ir.GetElementPtr):
        inst.source_type = type
    elif isinstance(inst, ir.Store):
        inst.set_operand(0, mutant.before(inst, type, lambda g: convert(g, inst.operands[0], type)))
    elif isinstance(inst, ir.Load):
        other = ir.Load(type, inst.pointer, inst.align, inst.volatile)
        inst.replace_with(mutant.before(inst, type, lambda g: convert(g, g.emit(other), inst.type)))


def make_big_endian(module: ir.Module) -> bool:
    specifications = [each for each in module.layout.text.split("-") if each not in ("", "e", "E")]
    was_little = not module.layout.big_endian
    module.layout, module.triple = ir.data_layout("-".join(["E", *specifications])), ""
    return was_little


def call_another(mutant: Mutant) -> bool:
    """An outside function of the same type that promises something else."""
    call = mutant.instruction(lambda inst: isinstance(inst, ir.Call) and is_outside(inst.called_function))
    if not isinstance(call, ir.Call):
        return False
    old, new = call.callee, any_outside(mutant.g, call.signature)
    for user in list(old.users) if mutant.g.chance(0.6) else [call]:
        user.replace_uses_of_with(old, new)
    return new is not old
