"""`musttail`: a cycle of such calls does not grow the stack."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise

from irfuzz import ir
from irfuzz.interpret.state.difference import Difference, Symptom, Visible
from irfuzz.interpret.state.machine import Machine
from irfuzz.interpret.values.lanes import NO, Array


class Cycles(Visible):
    """By name, the lanes on which a function came round again in its own frame, and those on which it took a new one.

    An outside function that may call back counts as coming round.
    """

    at_any_ending = True

    def __init__(self, m: Machine) -> None:
        self.machine = m
        self._flat: dict[str, Array] = defaultdict(lambda: NO)
        self._growing: dict[str, Array] = defaultdict(lambda: NO)

    def _is_flat(self, call: ir.Call | None) -> bool:
        if call is None:
            return False
        is_certain = call.tail == "tail" and call.convention in ("tailcc", "swifttailcc")
        return call.tail == "musttail" or (is_certain and self.machine.source is not None)

    def _note(self, name: str, calls: list[ir.Call | None]) -> None:
        seen = self._flat if all(map(self._is_flat, calls)) else self._growing
        seen[name] = seen[name] | self.machine.mask

    def enter(self) -> None:
        """The innermost frame has just been made."""
        calls, function = [], self.machine.frames[-1].function
        for inner, outer in pairwise(reversed(self.machine.frames)):
            calls.append(inner.call)
            if outer.function is function:
                self._note(f"@{function.name}", calls)
                return

    def call_outside(self, call: ir.Call, name: str) -> None:
        frames = self.machine.frames
        if "norecurse" not in frames[0].function.attributes:
            self._note(f"@{name}" if name else "a function pointer", [call, *(each.call for each in frames[1:])])

    def differences(self, target: Cycles) -> Iterator[Difference]:
        for name, lanes in self._flat.items():
            grows = lanes & ~self._growing[name] & target._growing[name]
            yield Difference(grows, Symptom.CALLS, f"a cycle through {name} grows the stack, against musttail")
