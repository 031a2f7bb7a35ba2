"""Holding a target to a new claim that it does not capture a parameter's address: it is shown another one."""

from __future__ import annotations

import numpy as np

from irfuzz import ir
from irfuzz.interpret.inputs.promises import WRITES, Kept, ParameterPromise, parameter_promise
from irfuzz.interpret.state.arena import Disguise
from irfuzz.interpret.state.machine import Machine
from irfuzz.interpret.values import cells
from irfuzz.interpret.values.addresses import NUMBER
from irfuzz.interpret.values.lanes import U64, Array, Lanes, by_lane, leaves

_DISTANCE = 97  # in objects, and more than there are arguments


def _is_only_path(m: Machine, arg: ir.Argument, pointer: Lanes) -> Array:
    """Where no other pointer that the function is given leads to the same object."""
    inputs, number = m.inputs, pointer.origin & NUMBER
    shared = np.isin(number, [each.number for each in inputs.objects if not each.name.startswith("obj")])
    for other, value in zip(inputs.function.args, inputs.args, strict=True):
        for _, leaf in leaves(other.type, value) if other.index != arg.index else ():
            if leaf.origin is not None:
                shared = shared | by_lane(leaf.origin == number)
    if inputs.survey.loads_pointers or inputs.survey.moves_pointers:
        shared = shared | by_lane(inputs.image >> cells.ORIGIN_SHIFT == number)
    return ~shared | (number == 0)


def disguise(m: Machine, arg: ir.Argument, pointer: Lanes, tag: int, promise: ParameterPromise) -> None:
    """LLVM adds checks for overlap to a function that captures nothing, so pointers into one object stay in step."""
    function = arg.parent
    hidden = parameter_promise([m.inputs.function.args[arg.index].attributes]).keeps & ~promise.keeps
    is_mute = function.return_type is ir.VOID and WRITES not in ir.memory_effects(function.attributes).anywhere
    if not hidden & (Kept.ADDRESS | Kept.NULLNESS) or is_mute:
        return
    alignment, seeds = int(str(arg.attributes.get("align", 1))), m.inputs.seeds
    distance = U64(_DISTANCE * (arg.index + 1) * m.memory.map.stride + alignment)
    shows_null = promise.keeps & Kept.NULLNESS or "dereferenceable_or_null" in arg.attributes
    moved = np.where(pointer.bits == 0, not shows_null, bool(hidden & Kept.ADDRESS))
    shift = np.where(seeds & 16 == 0, distance, -distance) * moved
    in_order = shift * _is_only_path(m, arg, pointer)
    m.memory.disguised.append(arg)
    # Under the older attribute, LLVM let some comparisons for equality pass.
    m.memory.disguises.append(Disguise(tag, in_order, U64(0) if "nocapture" in arg.attributes else shift))
