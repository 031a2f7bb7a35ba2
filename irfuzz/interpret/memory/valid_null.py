"""A function in which null is valid, called from one in which it is not."""

from __future__ import annotations

from irfuzz.interpret.state.machine import Machine
from irfuzz.interpret.state.places import Guard, Place
from irfuzz.interpret.values.addresses import NUMBER
from irfuzz.interpret.values.lanes import Lanes


class ValidNull(Guard):
    """The caller may take null to alias nothing, even itself, so only reads there have a sure meaning."""

    def __init__(self, m: Machine) -> None:
        self.machine = m
        m.memory.guards.append(self)

    def check(self, pointer: Lanes, place: Place, write: bool) -> None:
        m = self.machine
        if write and any("null_pointer_is_valid" not in frame.function.attributes for frame in m.frames):
            at_null = (pointer.origin & NUMBER == 0) & place.selected
            m.doubt(at_null, "a callee writes at null, which is not valid in its caller")
