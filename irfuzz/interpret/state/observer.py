"""What a run tells whoever watches it. Watching never changes a run."""

from __future__ import annotations

from collections.abc import Mapping

from irfuzz import ir
from irfuzz.interpret.values.lanes import Array, Datum, Lanes, Mask, Width

Known = Mapping[ir.Value, Datum]


class Observer:
    def enter(self, function: ir.Function, call: ir.Call | None, values: Known) -> None: ...

    def step(self, inst: ir.Instruction, values: Known) -> None: ...

    def branch(self, terminator: ir.Instruction, successor: ir.Block) -> None: ...

    def leave(self, inst: ir.Return, value: Datum) -> None: ...

    def poisons(self, reason: str) -> None:
        """The current instruction makes poison, for a reason that its text does not show."""

    def compares(self, inst: ir.Instruction, case: int, w: Width, a: Array, b: Array, lanes: Mask) -> None:
        """For an icmp, and for each case of a switch."""

    def replies(self, key: str, turns: Array, w: Width, bits: Array) -> None:
        """An outside function gives a scalar, which that entry of the input's replies could set."""

    def outputs(self, rows: Array) -> None:
        """The next write copies these rows of the input's image."""

    def loads(self, cells: Array, value: Lanes, lanes: Mask) -> None: ...
