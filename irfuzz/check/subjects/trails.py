"""Following a Python pass through one function: the lines and branches that it takes, and what it changes."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from types import FunctionType
from typing import TypeVar

from irfuzz import ir
from irfuzz.check.outcome import Trail
from irfuzz.check.subjects.probes import Probed, Prober
from irfuzz.ir import lifetime

T = TypeVar("T")
_NO_BRANCH = -1


class Recorder:
    """What probes call. A change to the IR is put down to the branches of that round of the innermost loop."""

    def __init__(self) -> None:
        self.start(Trail())

    def start(self, trail: Trail) -> None:
        self.line, self._turns, self._last = trail.lines.add, trail.turns, _NO_BRANCH
        self._leading, self._claimed = trail.leading, 0
        self._taken: set[int] = set()
        self._edits = lifetime.edits  # that were unclaimed when this round began
        self._outer: list[tuple[set[int], int]] = []

    def fork(self, number: int, value: T) -> T:
        branch = number if value else number + 1
        self._turns.add((self._last, branch))
        self._taken.add(branch)
        self._last = branch
        return value

    def enter(self) -> int:
        if not self._outer and lifetime.edits > self._claimed + self._edits:  # such as tidying up before the real work
            self._leading |= self._taken or {_NO_BRANCH}
            self._edits = lifetime.edits - self._claimed
        self._outer.append((self._taken, self._edits))
        self._taken, self._edits = set(), lifetime.edits - self._claimed
        return len(self._outer) - 1

    def turn(self) -> bool:
        if edits := lifetime.edits - self._claimed - self._edits:
            self._claimed += edits
            self._leading |= self._taken
        elif self._outer:
            self._outer[-1][0].update(self._taken)
        self._taken.clear()
        return True

    def leave(self, depth: int, value: T) -> T:
        while len(self._outer) > depth:
            self.turn()
            self._taken, self._edits = self._outer.pop()
        return value

    __enter__ = enter

    def __exit__(self, *_: object) -> None:
        self.leave(max(len(self._outer) - 1, 0), None)

    def gives(self, number: int, value: T) -> T:
        return self.fork(number, value) if value is True or value is False else value


class Tracer:
    """`lines`, `forks` and `numbers` are those of a pass's `own` functions. Its `helpers` are followed too."""

    def __init__(self, own: Iterable[FunctionType], helpers: Iterable[FunctionType] = ()) -> None:
        self._recorder, prober = Recorder(), Prober()
        self._own, self._helpers = Probed(own, prober, self._recorder), Probed(helpers, Prober(), self._recorder)
        self.lines, self.forks, self.numbers = prober.lines, prober.forks, prober.numbers

    @contextmanager
    def following(self, function: ir.Function, trail: Trail) -> Iterator[None]:
        before = [(inst, inst.parent, inst.operands, inst.flags) for inst in function.instructions()]
        ends = {id(block): block.last for block in function.blocks}
        self._recorder.start(trail)
        try:
            with self._own.in_place(), self._helpers.in_place():
                yield
        finally:
            self._recorder.turn()
            trail.lines &= self.lines
        places = {id(inst): index for index, (inst, *_) in enumerate(before)}
        for index, (inst, parent, operands, flags) in enumerate(before):
            if ir.is_erased(inst):
                trail.erased.append(index)
            elif inst.parent is not parent and not _came_along(inst, ends[id(parent)]):
                trail.moved.append(index)
            elif inst.flags != flags or inst.operands != operands:
                trail.edited.append(index)
                gained = set(map(id, inst.operands)) - set(map(id, operands))
                trail.edited += sorted(places[each] for each in gained if each in places)


def _came_along(inst: ir.Instruction, terminator: ir.Instruction | None) -> bool:
    """Whether it is still with the end of its old block, which was then only split or joined."""
    return terminator is not None and not ir.is_erased(terminator) and terminator.parent is inst.parent
