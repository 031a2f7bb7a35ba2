"""Running a function on inputs, and what came of it."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import cached_property, partial
from typing import Any

import numpy as np

from irfuzz import ir
from irfuzz.interpret.calls.output import Output
from irfuzz.interpret.control import DEFAULT_FUEL, Course, run_function
from irfuzz.interpret.inputs.making import Inputs
from irfuzz.interpret.inputs.objects import InputObject
from irfuzz.interpret.memory.type_tags import TypeTags
from irfuzz.interpret.state.choices import Awkward, Choices, Tracked
from irfuzz.interpret.state.effects import OutsideCall
from irfuzz.interpret.state.machine import Machine
from irfuzz.interpret.state.observer import Observer
from irfuzz.interpret.state.progress import Ending, Violation
from irfuzz.interpret.state.reading import LOOSEST, STRICTEST, Reading
from irfuzz.interpret.trace import Step, Tracer, show_value
from irfuzz.interpret.values import cells
from irfuzz.interpret.values.lanes import Array, Datum, Mask, each_leaf, leaves, map_leaves, some

_RETURNED = np.array(Ending.RETURNED, np.uint8)


class Run:
    """`result` is the return value as the interpreter holds it, or None if no lane returned one."""

    def __init__(self, function: ir.Function, machine: Machine, course: Course, result: Datum) -> None:
        self.function = function
        self.machine = machine
        self.course = course
        self.result = result
        self.ending = machine.endings

    def _spread(self, type: ir.Type, value: Datum) -> Datum:
        return map_leaves(type, value, lambda _, leaf: leaf.spread(self.machine.lanes))

    @cached_property
    def value(self) -> Datum:
        return self._spread(self.function.return_type, self.result)

    @property
    def returned(self) -> Mask:
        returned: Mask = self.ending == _RETURNED
        return returned

    @property
    def defined(self) -> Mask:
        """The lanes that returned, with no path or UB that hung on an unspecified value."""
        doubtful = self.machine.doubtful
        return self.returned if doubtful is None else self.returned & ~doubtful

    @property
    def live(self) -> bool:
        """Whether some lane is defined and returns something other than poison."""
        defined = self.defined
        poisons = [leaf.poison for _, leaf in leaves(self.function.return_type, self.result)]
        return any(some(defined if poison is None else defined > poison) for poison in poisons or [None])

    def memory_of(self, given: InputObject) -> tuple[Array, Array]:
        """An input object's bytes at the end, and a mask of the bits in them that are specified."""
        m = self.machine
        found = m.memory.arena[given.row : given.row + given.capacity] if m.has_memory else given.cells
        return cells.known_bytes(found)

    @cached_property
    def calls(self) -> list[OutsideCall]:
        """The calls of outside functions, in order. They are kept for plain inputs alone."""
        m = self.machine
        made = m.effects.calls if m.has_effects else []
        spread = partial(each_leaf, change=lambda leaf: leaf.spread(m.lanes))
        return [replace(call, args=[*map(spread, call.args)], result=spread(call.result)) for call in made]

    def output(self, lane: int) -> bytes:
        return bytes(self.machine.states[Output].written[lane]) if Output in self.machine.states else b""

    def _fault(self, lane: int) -> tuple[Violation, str] | None:
        fault = next((fault for fault in self.machine.violations if fault.lanes[lane]), None)
        return None if fault is None else (fault, fault.reason if isinstance(fault.reason, str) else fault.reason(lane))

    def fault(self, lane: int) -> str:
        """Why the lane ended in UB, or ""."""
        found = self._fault(lane)
        return found[1] if found else ""

    @cached_property
    def cause(self) -> str:
        """In a traced run: where the poison or undef began that it returned, or that led to its UB."""
        tracer, found = self.machine.observer, self._fault(0)
        if not isinstance(tracer, Tracer):
            return ""
        return tracer.fault(*found) if found else tracer.result_cause.text

    @property
    def trace(self) -> list[Step]:
        _ = self.cause  # adds the step that ended in UB
        return list(self.machine.observer.steps) if isinstance(self.machine.observer, Tracer) else []

    def describe(self, lane: int = 0) -> str:
        """How the lane ended, as a phrase such as "returns 3"."""
        ending, found = Ending(self.ending[lane]), self._fault(lane)
        if found:
            inst = found[0].instruction
            return f"has undefined behaviour{f' at `{str(inst).strip()}`' if inst else ''}: {found[1]}"
        if ending is Ending.RETURNED and self.result is not None:
            return f"returns {show_value(self.machine, self.function.return_type, self.result, lane)}"
        return _PHRASES[ending]


_PHRASES = {
    Ending.RETURNED: "returns",
    Ending.UNWOUND: "unwinds",
    Ending.EXITED: "ends in a call that does not return",
    Ending.OUT_OF_FUEL: "runs out of fuel",
    Ending.LOOPS: "loops for ever",
    Ending.SKIPPED: "was not run to its end",
}


Watcher = Callable[[Machine], Observer]


def execute(
    function: ir.Function,
    inputs: Inputs,
    *,
    fuel: int = DEFAULT_FUEL,
    choices: Choices | None = None,
    course: Course | None = None,
    reading: Reading = LOOSEST,
    watcher: Watcher | None = None,
    prepare: Callable[[Machine], None] | None = None,
) -> Run:
    """By default, as a source. Raises Unsupported, or TooLarge where fewer lanes would fit in memory."""
    course = course or Course(fuel)
    m = Machine(function.module, course.handlers, inputs, choices or Tracked(), reading)
    m.observer = watcher(m) if watcher else None
    if prepare is not None:
        prepare(m)
    with np.errstate(all="ignore"):
        return Run(function, m, course, run_function(m, course, function, inputs.args))


def execute_target(function: ir.Function, source: Run, lanes: Mask | None, **how: Any) -> Run:
    """Run a target on the source's inputs, or on some of them, with fuel to spare."""

    def prepare(m: Machine, earlier: TypeTags | None = None) -> None:
        m.source = source.machine
        if earlier is not None:
            m.state(TypeTags).hindsight = earlier.overtaken
        if lanes is not None:
            m.mask = lanes
            m.end(~lanes, Ending.SKIPPED)

    inputs, fuel = source.machine.inputs, 4 * source.course.fuel_given
    how = {"choices": Awkward(inputs.seeds), "reading": STRICTEST, **how}
    # A loop is proved endless only once the fuel is gone, so one input is first tried on less.
    less = 4 * (source.course.fuel_given - source.course.fuel) + DEFAULT_FUEL // 4
    is_repeatable = inputs.count == 1 and not inputs.is_symbolic and not how["choices"].picks and "course" not in how
    first = less if is_repeatable and 4 * less < fuel and source.ending[0] == Ending.RETURNED else fuel
    run = execute(function, inputs, fuel=first, prepare=prepare, **how)
    if first < fuel and run.ending[0] == Ending.OUT_OF_FUEL:
        run = execute(function, inputs, fuel=fuel, prepare=prepare, **how)
    if (tags := run.machine.states.get(TypeTags)) and tags.overtaken and not run.machine.choices.picks:
        return execute(function, inputs, fuel=fuel, prepare=partial(prepare, earlier=tags), **how)
    return run
