"""Models of printf, puts and putchar. What counts is the bytes written, as LLVM turns one call into another."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator

import numpy as np

from irfuzz import ir
from irfuzz.interpret.calls import pledges
from irfuzz.interpret.calls.library import LibraryFunction, read_string
from irfuzz.interpret.state.difference import Difference, Symptom, Visible
from irfuzz.interpret.state.machine import Machine
from irfuzz.interpret.values import ieee
from irfuzz.interpret.values.formatting import Conversion
from irfuzz.interpret.values.lanes import U64, Lanes, TooLarge, Unsupported

MAX_FIELD = 4095  # what C requires a library to manage in one conversion
MAX_OUTPUT = 1 << 26
_CONVERSION = re.compile(rb"%([-+ #0]*)(\*|\d*)(\.(?:\*|\d*))?(hh|h|ll|l|z|j|t)?(.?)", re.DOTALL)
_BITS = {"hh": 8, "h": 16, "": 32}


class Output(Visible):
    at_any_ending = True

    def __init__(self, m: Machine) -> None:
        self.written = [bytearray() for _ in range(m.lanes)]
        self.size = 0

    def differences(self, target: Output) -> Iterator[Difference]:
        differs = np.array([mine != theirs for mine, theirs in zip(self.written, target.written, strict=True)])
        yield Difference(differs, Symptom.CALLS, "the program prints something else")


def _emit(m: Machine, call: ir.Call, text_of: Callable[[int], bytes]) -> Lanes:
    pledges.change_world(m)
    output, counts = m.state(Output), np.zeros(m.lanes, U64)
    for lane in np.flatnonzero(m.mask).tolist():
        text = text_of(lane)
        output.written[lane] += text
        output.size += len(text)
        if output.size > MAX_OUTPUT:
            raise (TooLarge if m.lanes > 1 else Unsupported)(f"output past the limit of {MAX_OUTPUT >> 20} MiB")
        counts[lane] = len(text)
    return Lanes(m.widths[call.type].adopt(counts))


def _strings(m: Machine, pointer: Lanes, lanes: np.ndarray, most: int | None = None) -> Callable[[int], bytes]:
    text, _ = read_string(m, pointer, lanes, most)
    return lambda lane: text[:, lane].astype(np.uint8).tobytes().rstrip(b"\0")


class _NotModelled(Exception):
    """A conversion that C leaves undefined or to the library, or an argument that does not fit it."""


class _Formatter:
    """One call of printf on one lane."""

    def __init__(self, m: Machine, operands: list[tuple[ir.Type, Lanes]], lane: int) -> None:
        self.machine, self.remaining, self.lane = m, iter(operands), lane
        self.only = np.arange(m.lanes) == lane

    def __call__(self, match: re.Match[bytes]) -> bytes:
        try:
            return b"%" if match[0] == b"%%" else self._convert(*(part.decode("latin-1") for part in match.groups(b"")))
        except _NotModelled:
            self.machine.unmodelled("printf has a conversion that is not modelled", self.only)
            return match[0]

    def _argument(self, *types: ir.Type) -> tuple[ir.Type, Lanes]:
        type, value = next(self.remaining, (ir.VOID, None))
        if value is None or type not in types:
            raise _NotModelled
        return type, value

    def _count(self, text: str) -> int:
        """A width or precision. One that is given as an argument may be negative."""
        if text == "*":
            return int(self._argument(ir.I32)[1].bits[self.lane].astype(np.int32))
        return int(text.lstrip("0")[:10] or 0)

    def _convert(self, flags: str, width_text: str, precision_text: str, length: str, letter: str) -> bytes:
        width, precision = self._count(width_text), self._count(precision_text[1:]) if precision_text else -1
        if not letter or max(abs(width), precision) > MAX_FIELD:
            raise _NotModelled
        conversion = Conversion(flags + "-" * (width < 0), abs(width), None if precision < 0 else precision, letter)
        if letter in "diuoxX":
            # On some targets long and size_t are as narrow as int, and the argument's type says so.
            type, value = self._argument(ir.I64, *[ir.I32] * (length not in ("ll", "j")))
            bits = _BITS.get(length) or self.machine.widths[type].width
            return conversion.of_integer(int(value.bits[self.lane]), bits)
        if letter in "eEfFgG" and length in ("", "l"):
            bits = self._argument(ir.DOUBLE)[1].bits[self.lane]
            return conversion.of_double(float(ieee.format_of(ir.DOUBLE).decode(bits)))
        if letter == "c" and not length:
            return conversion.of_text(bytes([self._argument(ir.I32, ir.I64)[1].bits[self.lane] & 0xFF]))
        if letter == "s" and not length:
            text_of = _strings(self.machine, self._argument(ir.PTR)[1], self.only, conversion.precision)
            return conversion.of_text(text_of(self.lane))
        raise _NotModelled


def _printf(m: Machine, call: ir.Call, template: Lanes, *args: Lanes) -> Lanes:
    for arg in args:
        if not isinstance(arg, Lanes):
            raise Unsupported("printf of an aggregate")
        m.require_known(arg, "an argument of printf")
    template_of = _strings(m, template, m.mask)
    operands = [(arg.type, value.spread(m.lanes)) for arg, value in zip(call.args[1:], args, strict=True)]
    return _emit(m, call, lambda lane: _CONVERSION.sub(_Formatter(m, operands, lane), template_of(lane)))


def _puts(m: Machine, call: ir.Call, pointer: Lanes) -> Lanes:
    text_of = _strings(m, pointer, m.mask)
    return _emit(m, call, lambda lane: text_of(lane) + b"\n")


def _putchar(m: Machine, call: ir.Call, character: Lanes) -> Lanes:
    m.require_known(character, "the argument of putchar")
    codes = character.spread(m.lanes).bits & 0xFF
    _emit(m, call, lambda lane: bytes([codes[lane]]))
    return Lanes(codes)


FUNCTIONS = {
    "printf": LibraryFunction("ip.", _printf),
    "puts": LibraryFunction("ip", _puts),
    "putchar": LibraryFunction("ii", _putchar),
}
