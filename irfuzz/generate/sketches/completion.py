"""From a filled-in sketch to a valid function, so that a sketch need not spell out what follows from its choices."""

import random

from irfuzz import ir
from irfuzz.generate.mutation.control import join_blocks, repair_dominance
from irfuzz.generate.mutation.mutant import Mutant, update_signature
from irfuzz.generate.mutation.results import pack
from irfuzz.generate.mutation.structure import drop_unused_arguments
from irfuzz.generate.sorts import width_of
from irfuzz.generate.statements.calls import give_personality
from irfuzz.generate.strategy import Strategy

_RESIZES = {"zext": "trunc", "sext": "trunc", "trunc": "zext", "fpext": "fptrunc", "fptrunc": "fpext"}
_IDLE = "idle"
_TIDIED, _SHOWN = 0.85, 0.92


def _fit_phis(function: ir.Function) -> None:
    """An entry for each edge that there is, and no other."""
    for block in function.blocks:
        for phi in block.phis:
            given, sources = {source: value for value, source in phi.incoming}, block.predecessors
            if not sources:
                phi.replace_with(ir.zero(phi.type))
            elif sorted(map(id, sources)) != sorted(map(id, phi.blocks)):
                phi.set_operands(tuple(given.get(source) or ir.zero(phi.type) for source in sources))
                phi.blocks = list(sources)


def _fit_casts(function: ir.Function) -> list[ir.Value]:
    """A cast goes the way that its types do. One to the same type only names a value: returns those that are unused."""
    unused = []
    for inst in function.instructions():
        if isinstance(inst, ir.Cast) and inst.opcode in _RESIZES:
            if inst.type is inst.value.type:
                unused += [inst.value] * (not inst.is_used)
                inst.replace_with(inst.value)
            elif (width_of(inst.type) < width_of(inst.value.type)) != inst.opcode.endswith("trunc"):
                inst.opcode, inst.flags = _RESIZES[inst.opcode], frozenset()
    return unused


def _is_idle_address(inst: ir.Instruction) -> bool:
    """Returned, it would let a stack object escape."""
    return isinstance(inst, ir.GetElementPtr) and not inst.is_used and isinstance(inst.pointer, ir.Alloca)


def complete(function: ir.Function, strategy: Strategy, chance: random.Random) -> None:
    """Raises `VerifyError` if the choices do not go together, as with two equal cases of a switch."""
    for each in function.module.definitions:
        _fit_phis(each)
        if any(isinstance(block.last, ir.Invoke) for block in each.blocks):
            give_personality(each)
    shown = [value for each in function.module.definitions for value in _fit_casts(each) if each is function]
    for inst in filter(_is_idle_address, function.instructions()):
        inst.erase()
    mutant = Mutant(chance.randbytes(256), strategy, function, ())
    if len(function.blocks) > 1:
        repair_dominance(mutant, erases=(is_tidied := chance.random() < _TIDIED))
        if is_tidied:
            join_blocks(mutant)
    has_idler = any(inst.name == _IDLE for inst in function.instructions())
    if mutant.is_ordinary and not has_idler and chance.random() < _SHOWN:
        pack(mutant, shown, shows_counter=False)
    drop_unused_arguments(mutant)
    update_signature(function)
    ir.verify(function.module)
