"""Variable arguments, in the form that the System V ABI of x86-64 gives a `va_list`."""

from __future__ import annotations

import numpy as np

from irfuzz import ir
from irfuzz.interpret.memory import accesses
from irfuzz.interpret.ops import pointers
from irfuzz.interpret.state.arena import Storage
from irfuzz.interpret.state.machine import Machine, Model
from irfuzz.interpret.values import cells
from irfuzz.interpret.values.lanes import U64, WORD, Lanes, Unsupported

_LIST = ir.struct_type([ir.I32, ir.I32, ir.PTR, ir.PTR])  # offsets of the next registers; the stack; the registers
_FLOATS, _STACK = 48, 176  # where the saved integer registers end, and all of them
_WORDS = ir.I32, ir.I64, ir.PTR, ir.DOUBLE


def _require_system_v(m: Machine, call: ir.Call) -> None:
    triple, function = m.module.triple or "", call.function
    is_other = any(word in triple for word in ("windows", "mingw", "cygwin", "uefi", "x32"))
    if not triple.startswith("x86_64") or is_other or function.convention not in ("", "ccc", "fastcc"):
        raise Unsupported(f"@{call.callee.name} outside the System V ABI of x86-64")


class _Places:
    """Hands out the offset of each argument in turn, with the stack laid after the registers."""

    def __init__(self) -> None:
        self.integers, self.floats, self.stack = 0, _FLOATS, _STACK

    def take(self, type: ir.Type) -> int:
        if isinstance(type, ir.FloatType) and self.floats < _STACK:
            self.floats += 16
            return self.floats - 16
        if not isinstance(type, ir.FloatType) and self.integers < _FLOATS:
            self.integers += 8
            return self.integers - 8
        self.stack += 8
        return self.stack - 8


def _start(m: Machine, call: ir.Call, pointer: Lanes) -> None:
    """The function that is being checked finds its arguments in the pool."""
    _require_system_v(m, call)
    frame, places = m.frames[-1], _Places()
    given = frame.call.args if frame.call else frame.function.args
    attributes = frame.call.param_attributes if frame.call else [arg.attributes for arg in frame.function.args]
    if any(arg.type not in _WORDS for arg in given) or any("byval" in each for each in attributes):
        raise Unsupported("variable arguments other than words and doubles")
    for type in frame.function.signature.params:
        places.take(type)
    offsets = Lanes(WORD.constant(places.integers)), Lanes(WORD.constant(places.floats))
    registers = stack = m.inputs.pool_pointer
    if frame.call:
        area = m.memory.allocate(Storage.STACK, "of variable arguments", _STACK + 8 * len(given), 16)
        frame.objects.append(area)
        registers, places.stack = area.pointer, _STACK
        stack = pointers.advanced(registers, _STACK)
        for arg, value in zip(given[len(frame.function.args) :], frame.variable_args, strict=True):
            accesses.store(m, arg.type, value, pointers.advanced(registers, places.take(arg.type)), 8)
    accesses.store(m, _LIST, (*offsets, stack, registers), pointer, 1)


def _copy(m: Machine, call: ir.Call, to: Lanes, source: Lanes) -> None:
    _require_system_v(m, call)
    accesses.copy(m, True, to, source, Lanes(np.array(cells.size_of(m.layout, _LIST), U64)))


def _end(m: Machine, call: ir.Call, pointer: Lanes) -> None:
    """LLVM deletes a start or a copy that is ended at once, so the list holds nothing afterwards."""
    _require_system_v(m, call)
    if m.reading.trusts_promises:
        m.memory.write(pointer, np.array([[cells.POISON]], U64), size=cells.size_of(m.layout, _LIST))


MODELS: dict[str, Model] = {"llvm.va_start": _start, "llvm.va_copy": _copy, "llvm.va_end": _end}
