"""Running a function once, as a program, and saying what happened as valgrind would."""

from __future__ import annotations

import os
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from irfuzz import ir
from irfuzz.errors import InputError
from irfuzz.interpret.calls.library import Heap
from irfuzz.interpret.control import Course
from irfuzz.interpret.inputs.making import Inputs
from irfuzz.interpret.inputs.witness import Witness, inputs_of
from irfuzz.interpret.memory import accesses
from irfuzz.interpret.ops import pointers
from irfuzz.interpret.run import Run, execute
from irfuzz.interpret.state.arena import Storage
from irfuzz.interpret.state.choices import Choices
from irfuzz.interpret.state.machine import Machine
from irfuzz.interpret.state.progress import Ending
from irfuzz.interpret.state.reading import PROCESSOR
from irfuzz.interpret.trace import Step, Tracer, show_value, taint_of
from irfuzz.interpret.values import notation
from irfuzz.interpret.values.lanes import U64, Lanes, widths_for

PROGRAM_FUEL = 5_000_000
_LEAST_COLD_FUEL, _COLD_STEPS_PER_INSTRUCTION = 2000, 8


@dataclass
class ProgramResult:
    """`report` explains UB, poison, leaks and what was only modelled; it is "" for a clean run."""

    ending: Ending
    output: bytes
    value: str
    report: str
    trace: list[Step]


def _takes_argv(function: ir.Function) -> bool:
    return function.name == "main" and function.signature.params == (ir.I32, ir.PTR)


def _pass_argv(m: Machine, words: Sequence[str]) -> None:
    size = m.layout.store_size(ir.PTR)
    table = m.memory.allocate(Storage.GLOBAL, "argv", size * (len(words) + 1), size)
    m.memory.clear(table, m.mask, 0)
    for index, word in enumerate(words):
        text = np.frombuffer(os.fsencode(word) + b"\0", np.uint8).astype(U64)[:, None]
        string = m.memory.allocate(Storage.GLOBAL, f"argv[{index}]", len(text), 1).pointer
        m.memory.write(string, text)
        accesses.store(m, ir.PTR, string, pointers.advanced(table.pointer, index * size), 1)
    m.inputs.args[:] = Lanes(np.array(len(words), U64)), table.pointer


def _inputs(function: ir.Function, args: Sequence[str]) -> Inputs:
    if _takes_argv(function):
        return inputs_of([Witness({})], [function], whole_program=True)
    if len(args) != len(function.args):
        types = ", ".join(arg.type.text for arg in function.args)
        raise InputError(f"@{function.name}({types}) takes {len(function.args)} argument(s), not {len(args)}")
    for arg, text in zip(function.args, args, strict=True):
        try:
            notation.read(arg.type, text, widths_for(function.module.layout), {})
        except ValueError:
            raise InputError(f"argument {arg.index + 1}: '{text}' is not a value of type {arg.type}") from None
    named = {arg.name or str(arg.index): text for arg, text in zip(function.args, args, strict=True)}
    return inputs_of([Witness(named)], [function], whole_program=True)


def _passed_over(m: Machine) -> dict[ir.Instruction | None, str]:
    return m.memory.passed_over if m.has_memory else {}


def _report(run: Run) -> str:
    m = run.machine
    lines = [
        f"undefined behaviour at `{str(inst).strip()}`, passed over: {why}" for inst, why in _passed_over(m).items()
    ]
    if run.ending[0] != Ending.RETURNED and m.effects.exit_status is None:
        lines.append(f"@{run.function.name} {run.describe()}")
    if run.cause:
        lines.append(run.cause)
    if Heap in m.states and run.ending[0] == Ending.RETURNED and run.function.name == "main":
        lines += [f"never freed: {m.memory.describe(block, 0)}" for block in m.state(Heap).unfreed()]
    return "\n".join(lines + [f"note: {doubt}" for doubt in m.notes])


def _cold_fuel(inputs: Inputs) -> int:
    """A program runs as it is for about as long as compiling it would take, and is then started again."""
    size = sum(function.instruction_count for function in inputs.survey.source_functions)
    return _LEAST_COLD_FUEL + _COLD_STEPS_PER_INSTRUCTION * size


def run_program(
    function: ir.Function, args: Sequence[str] = (), fuel: int = PROGRAM_FUEL, trace: bool = False
) -> ProgramResult:
    """Globals start from their initializers. For `main(argc, argv)`, `args` is the command line."""

    def once(traced: bool, course: Course | None = None) -> Run:
        prepare = (lambda m: _pass_argv(m, ["program", *args])) if _takes_argv(function) else None
        inputs, watcher = _inputs(function, args), Tracer if traced else None
        course = course or Course(fuel if traced else min(fuel, _cold_fuel(inputs)))
        return execute(
            function, inputs, course=course, choices=Choices(), reading=PROCESSOR, watcher=watcher, prepare=prepare
        )

    run, type = once(trace), function.return_type
    if run.ending[0] == Ending.OUT_OF_FUEL and run.course.fuel_given < fuel:
        from irfuzz.interpret.hot.course import HotCourse, can_run_hot

        run = once(False, HotCourse(fuel) if can_run_hot(function.module) else Course(fuel))
    value = show_value(run.machine, type, run.result) if run.ending[0] == Ending.RETURNED else ""
    if not trace and (run.ending[0] == Ending.UB or (value and taint_of(type, run.result))):
        run = once(True)  # origins are tracked only when there is something to explain
    if run.machine.effects.exit_status is not None:
        value = show_value(run.machine, ir.I32, run.machine.effects.exit_status)
    ending = Ending.UB if _passed_over(run.machine) else Ending(run.ending[0])
    return ProgramResult(ending, run.output(0), value, _report(run), run.trace if trace else [])
