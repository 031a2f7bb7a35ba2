"""Edits for a run that sees inside LLVM, and keeps only the mutants that reach new code."""

from collections.abc import Sequence

from irfuzz import ir
from irfuzz.generate.mutation.mutant import Mutant
from irfuzz.generate.sorts import sort_of


def stray(mutant: Mutant, constants: Sequence[int], roams: bool) -> bool:
    """Whether it made an edit."""
    return bool(constants) and mutant.g.chance(0.3) and _try_constant(mutant, constants)


def _try_constant(mutant: Mutant, constants: Sequence[int]) -> bool:
    g, wants_constant = mutant.g, mutant.g.chance(0.7)
    found = mutant.operand(
        lambda value: sort_of(value.type) == "int" and isinstance(value, ir.Constant) is wants_constant
    )
    if found is None:
        return False
    inst, index = found
    number = constants[g.below(len(constants))] + g.pick((0, 0, 0, 0, 0, 0, 1, -1))
    return mutant.replace(inst, index, ir.const_int(inst.operands[index].type, number))
