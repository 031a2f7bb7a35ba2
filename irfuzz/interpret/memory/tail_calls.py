"""`tail` and `musttail` promise that the callee, and all that it calls, leaves the caller's stack alone."""

from __future__ import annotations

from itertools import pairwise

from irfuzz.interpret.state.arena import Guard, Place
from irfuzz.interpret.state.machine import Machine
from irfuzz.interpret.values.addresses import NUMBER
from irfuzz.interpret.values.lanes import Lanes


class TailCalls(Guard):
    def __init__(self, m: Machine) -> None:
        self.machine = m
        m.memory.guards.append(self)

    def check(self, pointer: Lanes, place: Place, write: bool) -> None:
        m = self.machine
        for caller, callee in pairwise(m.frames):
            is_copy = callee is m.frames[-1] and m.current is callee.call  # of a byval argument, which is allowed
            if callee.call and callee.call.tail in ("tail", "musttail") and not is_copy:
                for each in caller.objects:
                    is_own = pointer.origin & NUMBER == each.number
                    m.undefined(is_own & place.selected, "a tail call accesses its caller's stack")
