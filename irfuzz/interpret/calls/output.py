"""Models of printf, puts and putchar. What counts is the bytes written, as LLVM turns one call into another."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator

import numpy as np

from irfuzz import ir
from irfuzz.interpret.calls.library import LibraryFunction, read_string
from irfuzz.interpret.state.difference import Difference, Symptom, Visible
from irfuzz.interpret.state.machine import Machine
from irfuzz.interpret.values import ieee
from irfuzz.interpret.values.lanes import U64, Lanes, Unsupported

_CONVERSION = re.compile(rb"%([-+ #0]*\d*(?:\.\d*)?)(hh|h|ll|l|z|j|t)?(.?)", re.DOTALL)
_WIDTHS = {b"hh": 8, b"h": 16, None: 32}


class Output(Visible):
    at_any_ending = True

    def __init__(self, m: Machine) -> None:
        self.written = [bytearray() for _ in range(m.lanes)]

    def differences(self, target: Output) -> Iterator[Difference]:
        differs = np.array([mine != theirs for mine, theirs in zip(self.written, target.written, strict=True)])
        yield Difference(differs, Symptom.CALLS, "the program prints something else")


def _emit(m: Machine, call: ir.Call, text_of: Callable[[int], bytes]) -> Lanes:
    written, counts = m.state(Output).written, np.zeros(m.lanes, U64)
    for lane in np.flatnonzero(m.mask).tolist():
        text = text_of(lane)
        written[lane] += text
        counts[lane] = len(text)
    return Lanes(m.widths[call.type].adopt(counts))


def _strings(m: Machine, pointer: Lanes, lanes: np.ndarray) -> Callable[[int], bytes]:
    text, _ = read_string(m, pointer, lanes)
    return lambda lane: text[:, lane].astype(np.uint8).tobytes().rstrip(b"\0")


def _printf(m: Machine, call: ir.Call, template: Lanes, *args: Lanes) -> Lanes:
    for arg in args:
        if not isinstance(arg, Lanes):
            raise Unsupported("printf of an aggregate")
        m.require_known(arg, "an argument of printf")
    template_of = _strings(m, template, m.mask)
    operands = [(arg.type, value.spread(m.lanes)) for arg, value in zip(call.args[1:], args, strict=True)]

    def format_lane(lane: int) -> bytes:
        remaining, only = iter(operands), np.arange(m.lanes) == lane

        def convert(match: re.Match[bytes]) -> bytes:
            options, length, letter = match.groups()
            type, value = (None, None) if letter == b"%" else next(remaining, (None, None))
            if isinstance(type, ir.IntType) and value and letter and letter in b"diuxXoc":
                width = _WIDTHS.get(length, 64)
                number = int(value.bits[lane]) % (1 << (8 if letter == b"c" else width))
                signed = number - (number >> (width - 1) << width)
                return (b"%" + options + letter) % (signed if letter in b"di" else number)
            if type is ir.DOUBLE and value and letter and letter in b"eEfFgG":
                return (b"%" + options + letter) % float(ieee.format_of(type).decode(value.bits[lane]))
            if type is ir.PTR and value and letter == b"s" and b"." not in options:
                return (b"%" + options + letter) % _strings(m, value, only)(lane)
            if letter != b"%":
                m.unmodelled("printf has a conversion that is not modelled", only)
            return match[0][1:]

        return _CONVERSION.sub(convert, template_of(lane))

    return _emit(m, call, format_lane)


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
