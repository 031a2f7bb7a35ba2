"""Traps, and the intrinsic that stands for any effect."""

from __future__ import annotations

from irfuzz import ir
from irfuzz.interpret.calls.pledges import never_return
from irfuzz.interpret.memory.aliasing import require_writing
from irfuzz.interpret.state.machine import Machine, Model
from irfuzz.interpret.values.lanes import YES, Lanes


def _trap(m: Machine, call: ir.Call, *args: Lanes) -> None:
    require_writing(m)
    m.effects.record("a trap")
    never_return(m, YES)


def _debug_trap(m: Machine, call: ir.Call) -> None:
    require_writing(m)
    m.effects.record("a debug trap")


def _side_effect(m: Machine, call: ir.Call) -> None:
    if ir.Effect.WRITES in ir.memory_effects(call.attributes).inaccessible:
        require_writing(m)
        m.effects.side_effects = m.effects.side_effects + m.mask


MODELS: dict[str, Model] = {
    **dict.fromkeys(("llvm.trap", "llvm.ubsantrap"), _trap),
    "llvm.debugtrap": _debug_trap,
    "llvm.sideeffect": _side_effect,
}
