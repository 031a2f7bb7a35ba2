"""Every function that is one step further into a pattern: each operand in turn becomes each thing that it could be.

A matcher tests one operand after another, so a function that fails at some test is one such step from passing it.
There are hundreds of them, which pays only for the few functions that get into the code that a run aims at.
"""

import random
from collections.abc import Iterator, Sequence
from functools import partial

from irfuzz import ir
from irfuzz.generate.generator import Generator, Operation
from irfuzz.generate.mutation.mutant import Mutant, free_operands, update_signature
from irfuzz.generate.mutation.neighbours import widen
from irfuzz.generate.mutation.slices import copy_beside
from irfuzz.generate.repertoire import OPERATIONS, can_make
from irfuzz.generate.sorts import sort_of, width_of
from irfuzz.generate.strategy import Strategy

_LARGEST = 10  # instructions
_MOST_CONSTANTS = 40
_PLAIN = (0, 1, -1, 2, 3, 4, 5, 6, 7, 8)
_REALS = (0.0, -0.0, 1.0, -1.0, 2.0, 0.5)
_COMPOUND = ("idioms", "approximate", "reductions", "pointers")
_COMPARISONS = 12  # draws, for the predicates

Step = Operation | int | float | tuple[int]  # the last is the place of another value


def extensions_of(function: ir.Function, strategy: Strategy, constants: Sequence[int], seed: int) -> list[ir.Function]:
    """They join its module. `constants` are those of the code."""
    if function.instruction_count > _LARGEST or function.is_used or not Mutant(b"", strategy, function, ()).is_ordinary:
        return []
    chance, made = random.Random(seed), []
    numbers = (*_PLAIN, *chance.sample(constants, min(len(constants), _MOST_CONSTANTS)))
    for place, inst in enumerate(function.instructions()):
        for index in free_operands(inst):
            for step in _steps(inst, inst.operands[index], strategy, numbers):
                twin = copy_beside(function)
                if isinstance(step, int) and step.bit_length() > (width := width_of(inst.operands[index].type)):
                    widen(twin, next(bits for bits in (32, 64, 128) if step.bit_length() <= bits) / width)
                mutant = Mutant(chance.randbytes(strategy.bytes_needed), strategy, twin, ())
                _take(step, mutant, list(twin.instructions())[place], index)
                update_signature(twin)
                made.append(twin)
    return made


def _steps(inst: ir.Instruction, old: ir.Value, strategy: Strategy, numbers: Sequence[int]) -> Iterator[Step]:
    sort, wider = sort_of(old.type), strategy.including(old.type)
    for each in OPERATIONS.values():
        if can_make(wider, sort, each) and each.group not in _COMPOUND:
            yield from [each] * (_COMPARISONS if each.name in ("icmp", "fcmp") else 1)
    yield from numbers if sort == "int" else _REALS if sort == "float" else (0, 1)
    yield from ((place,) for place, each in enumerate(_earlier(inst)) if each.type is old.type and each is not old)


def _earlier(inst: ir.Instruction) -> list[ir.Value]:
    own = inst.block.instructions
    return [*inst.function.args, *own[: own.index(inst)]]


def _take(step: Step, mutant: Mutant, inst: ir.Instruction, index: int) -> None:
    old = inst.operands[index]
    if isinstance(step, Operation):
        new = mutant.before(inst, old.type, partial(_build, step, old))
    elif isinstance(step, tuple):
        new = _earlier(inst)[step[0]]
    else:
        new = ir.const_int(old.type, step) if isinstance(step, int) else ir.const_float(old.type, step)
    mutant.replace(inst, index, new)


def _build(operation: Operation, old: ir.Value, g: Generator) -> ir.Value:
    """On the operands of what it replaces, which may have passed tests already."""
    g.pending, g.depth = list(old.operands) if isinstance(old, ir.Instruction) else [old], 0
    g.pending = [each for each in g.pending if not isinstance(old, ir.Phi) and each.type is old.type]
    return operation.build(g, old.type, operation.holes) or old
