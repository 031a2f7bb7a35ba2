"""`tail` and `musttail` promise that the callee, and all that it calls, leaves the caller's stack alone."""

from __future__ import annotations

from itertools import pairwise

from irfuzz import ir
from irfuzz.interpret.state.machine import Machine, Model, StackFrame
from irfuzz.interpret.state.places import Guard, Place
from irfuzz.interpret.values.addresses import NUMBER
from irfuzz.interpret.values.lanes import NO, Array, Datum, Lanes


def spares_the_stack(m: Machine, call: ir.Call) -> bool:
    return call.tail in ("tail", "musttail") and bool(m.frames and m.frames[-1].objects) and not m.reading.as_processor


class TailCalls(Guard):
    def __init__(self, m: Machine) -> None:
        self.machine = m
        self.is_in_model = False  # which has no frame
        m.memory.guards.append(self)

    def run_model(self, model: Model, m: Machine, call: ir.Call, *args: Datum) -> Datum:
        """LLVM takes even a lifetime marker, which accesses nothing here, to leave the stack alone."""
        if m.reading.trusts_promises and call.intrinsic and call.intrinsic.name.startswith("lifetime."):
            m.doubt(_leads_to(args[-1], m.frames[-1]), "a lifetime marker is a tail call")
        self.is_in_model = True
        try:
            return model(m, call, *args)
        finally:
            self.is_in_model = False

    def check(self, pointer: Lanes, place: Place, write: bool) -> None:
        m = self.machine
        spared = [m.frames[-1]] * self.is_in_model
        for caller, callee in pairwise(m.frames):
            is_copy = callee is m.frames[-1] and m.current is callee.call  # of a byval argument, which is allowed
            if callee.call and callee.call.tail in ("tail", "musttail") and not is_copy:
                spared.append(caller)
        for frame in spared:
            m.undefined(_leads_to(pointer, frame) & place.selected, "a tail call accesses its caller's stack")


def _leads_to(pointer: Lanes, frame: StackFrame) -> Array:
    found: Array = NO
    for each in frame.objects:
        found = found | (pointer.origin & NUMBER == each.number)
    return found
