"""Following a Python pass through one function: the lines and branches that it takes, and what it changes."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from types import FunctionType
from typing import TypeVar

from irfuzz import ir
from irfuzz.check.outcome import Trail
from irfuzz.check.subjects.probes import Probed, Prober

T = TypeVar("T")


class Recorder:
    """What probes call."""

    def __init__(self) -> None:
        self.start(Trail())

    def start(self, trail: Trail) -> None:
        self.line, self._turn, self._last = trail.lines.add, trail.turns.add, -1

    def fork(self, number: int, value: T) -> T:
        branch = number if value else number + 1
        self._turn((self._last, branch))
        self._last = branch
        return value

    def gives(self, number: int, value: T) -> T:
        return self.fork(number, value) if value is True or value is False else value


class Tracer:
    """`lines` and `forks` are those of a pass's `own` functions. The branches of its `helpers` are followed too."""

    def __init__(self, own: Iterable[FunctionType], helpers: Iterable[FunctionType] = ()) -> None:
        self._recorder, prober = Recorder(), Prober()
        self._own, self._helpers = Probed(own, prober, self._recorder), Probed(helpers, Prober(), self._recorder)
        self.lines, self.forks = prober.lines, prober.forks

    @contextmanager
    def following(self, function: ir.Function, trail: Trail) -> Iterator[None]:
        before = [(inst, inst.parent, inst.operands, inst.flags) for inst in function.instructions()]
        self._recorder.start(trail)
        try:
            with self._own.in_place(), self._helpers.in_place():
                yield
        finally:
            trail.lines &= self.lines
        places = {id(inst): index for index, (inst, *_) in enumerate(before)}
        for index, (inst, parent, operands, flags) in enumerate(before):
            if ir.is_erased(inst):
                trail.erased.append(index)
            elif inst.parent is not parent:
                trail.moved.append(index)
            elif inst.flags != flags or inst.operands != operands:
                trail.edited.append(index)
                gained = set(map(id, inst.operands)) - set(map(id, operands))
                trail.edited += sorted(places[each] for each in gained if each in places)
