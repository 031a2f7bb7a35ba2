"""Models of the C library's functions on integers and characters, and of those that parse integers."""

from __future__ import annotations

import re
from collections.abc import Callable
from functools import partial

import numpy as np

from irfuzz import ir
from irfuzz.interpret.calls.library import table
from irfuzz.interpret.calls.reading import each_lane, known, read_string
from irfuzz.interpret.memory import accesses
from irfuzz.interpret.ops import pointers
from irfuzz.interpret.state.machine import Machine
from irfuzz.interpret.values import integers
from irfuzz.interpret.values.lanes import WORD, Array, Lanes, Width, some

_START = re.compile(rb"\s*([-+]?)")
_DIGITS = b"0123456789abcdefghijklmnopqrstuvwxyz"
_BASES = (0, *range(2, 37))


def _of_integer(compute: Callable[[Width, Array], Array], m: Machine, call: ir.Call, value: Lanes) -> Lanes:
    m.require_known(value, "an argument of a library function")
    return Lanes(m.widths[call.type].adopt(compute(m.widths[call.args[0].type], value.bits)))


def _abs(m: Machine, call: ir.Call, value: Lanes) -> Lanes:
    result = _of_integer(integers.magnitude, m, call, value)
    m.undefined(value.bits == m.widths[call.args[0].type].sign, "the absolute value does not fit")
    return result


def _first_set(w: Width, a: Array) -> Array:
    return np.where(a == w.zero, w.zero, integers.INTRINSICS["cttz"](w, a, False)[0] + w.one)


def _last_set(w: Width, a: Array) -> Array:
    return w.size - integers.INTRINSICS["ctlz"](w, a, False)[0]


def _parse(text: bytes, base: int) -> tuple[int, int]:
    """The number that a text starts with, and how many bytes that takes."""
    start, text = _START.match(text), text.lower()
    assert start is not None
    at = start.end()
    if base in (0, 16) and re.match(rb"0x[0-9a-f]", text[at:]):
        base, at = 16, at + 2
    base = base or (8 if text[at:].startswith(b"0") else 10)
    end = len(text) - len(text[at:].lstrip(_DIGITS[:base]))
    if end == at:
        return 0, 0
    return int(start[1] + (text[at:end].lstrip(b"0")[:100] or b"0"), base), end  # more digits fit no type either


def _atoi(m: Machine, call: ir.Call, text: Lanes) -> Lanes:
    w, numbers = m.widths[call.type], [_parse(each, 10)[0] for each in read_string(m, text)]
    half = 1 << (w.width - 1)
    m.undefined(np.array([not -half <= number < half for number in numbers]), "the number does not fit")
    return Lanes(w.adopt(each_lane(m, int, numbers)))


def _strtol(signed: bool, m: Machine, call: ir.Call, text: Lanes, end: Lanes, base: Lanes) -> Lanes:
    w, bases = m.widths[call.type], known(m, base)
    m.doubt(~(is_valid := np.isin(bases, _BASES)), "C does not define that base")
    numbers, sizes = zip(*map(_parse, read_string(m, text), (bases * is_valid).tolist()), strict=True)
    most = (1 << (w.width - signed)) - 1

    def clamped(number: int) -> int:
        return max(min(number, most), -most - 1) if signed else most if abs(number) > most else number

    if some(wanted := m.mask & (known(m, end) != WORD.zero)):
        accesses.store(m, call.args[0].type, pointers.advanced(text, each_lane(m, int, sizes)), end, 1, wanted)
    return Lanes(w.adopt(each_lane(m, clamped, numbers)))


FUNCTIONS = table(
    ("abs labs llabs", "ii", _abs),
    ("ffs ffsl ffsll", "ii", partial(_of_integer, _first_set)),
    ("fls flsl flsll", "ii", partial(_of_integer, _last_set)),
    ("isdigit", "ii", partial(_of_integer, lambda w, a: integers.in_range(w, a, ord("0"), ord("9") + 1))),
    ("isascii", "ii", partial(_of_integer, lambda w, a: a < 128)),
    ("toascii", "ii", partial(_of_integer, lambda w, a: a & 127)),
    ("atoi atol atoll", "ip", _atoi),
    ("strtol strtoll", "ippi", partial(_strtol, True)),
    ("strtoul strtoull", "ippi", partial(_strtol, False)),
)
