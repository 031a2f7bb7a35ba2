"""The course of a run whose functions are compiled, and the calls between them."""

from __future__ import annotations

from collections.abc import Callable, Generator, Sequence
from typing import Any

from irfuzz import ir
from irfuzz.interpret.calls import dispatch
from irfuzz.interpret.calls.contract import Contract
from irfuzz.interpret.calls.dispatch import Calling, Entry, Exit
from irfuzz.interpret.calls.models import model_of
from irfuzz.interpret.control import Activation, Course
from irfuzz.interpret.hot.holding import Box, Held, Unusual, datum_of, held
from irfuzz.interpret.hot.translation import Translation, can_translate, values_of
from irfuzz.interpret.ops import denormals, floats
from irfuzz.interpret.state.constants import Values
from irfuzz.interpret.state.machine import Machine
from irfuzz.interpret.values.lanes import NO, some

Running = Generator[Any, Any, Held]


def can_run_hot(module: ir.Module) -> bool:
    """Compiled arithmetic does not look at the denormal mode."""
    calls = (inst for each in module.definitions for inst in each.instructions() if isinstance(inst, ir.Call))
    owners: list[ir.Function | ir.Call] = [*module.functions, *calls]
    return all(owner.attributes.keys().isdisjoint(denormals.ATTRIBUTES) for owner in owners)


class _Constants(dict[ir.Value, Held]):
    """A symbol gets its object only when the run comes to it."""

    def __init__(self, m: Machine) -> None:
        self.machine = m

    def __missing__(self, constant: ir.Value) -> Held:
        found = self[constant] = held(constant.type, Values(self.machine)[constant])
        return found


class HotCourse(Course):
    """For one lane that nobody watches, read as a processor does. To explain UB, run the program again without it."""

    def __init__(self, fuel: int) -> None:
        super().__init__(fuel)
        self._bodies: dict[ir.Function, Callable[..., Running]] = {}

    def start(self, m: Machine, request: Any) -> Calling:
        if request.__class__ is not Entry:
            return request  # type: ignore[no-any-return]
        self.machine = m
        return (_Compiled if m.fact(can_translate, request.function) else Activation)(m, self, request).run()

    def body(self, function: ir.Function) -> Callable[..., Running]:
        if function not in self._bodies:
            m = self.machine
            made = Translation(m, function)
            names: dict[str, Any] = made.names | {each.__name__: each for each in (Box, Exit, Unusual)}
            names |= {"course": self, "constants": _Constants(m), "objects": m.memory.objects}
            exec(made.source, names)
            self._bodies[function] = names["body"]
        return self._bodies[function]

    def call(self, call: ir.Call, given: Sequence[ir.Value], operands: Sequence[Held]) -> Running:
        m = self.machine
        m.current = call
        model_of(call)  # which refuses an intrinsic that has no model
        outcome = yield from dispatch.run_call(m, call, values_of(m, given, operands))
        if some(outcome.unwound):
            return outcome
        m.narrow(outcome.returned)
        return held(call.type, floats.restrict(m, call, outcome.value) if call.flags else outcome.value)

    def call_plainly(self, contract: Contract, *args: Held) -> Running:
        m, call, callee = self.machine, contract.call, contract.callee
        assert callee is not None
        m.current = call
        self.push(m, callee, call)
        self.admit(m, callee)
        result = yield from (self._bodies.get(callee) or self.body(callee))(*args)
        self.pop(m)
        if result.__class__ is not Exit:
            return result
        m.current = call
        outcome = dispatch.finish(m, contract, [], result)
        m.narrow(outcome.unwound)
        return outcome


class _Compiled(Activation):
    course: HotCourse

    def _run_block(self, block: ir.Block) -> Generator[Entry, Exit, None]:
        """From the entry block to the end."""
        m, function = self.m, self.function
        result = yield from self.course.body(function)(*[held(arg.type, self.values[arg]) for arg in function.args])
        self.exit = result if result.__class__ is Exit else Exit(datum_of(m, function.return_type, result), m.mask, NO)
