"""The attribute "denormal-fp-math". Comparisons obey its input mode; arithmetic may, as LLVM drops `x * 1.0`."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import reduce
from itertools import product

import numpy as np

from irfuzz import ir
from irfuzz.interpret.state.machine import Machine
from irfuzz.interpret.values.ieee import Format, format_of
from irfuzz.interpret.values.lanes import YES, Array, Lanes, either, loose_lanes, some

ATTRIBUTES = _FOR_ALL, _FOR_FLOAT = '"denormal-fp-math"', '"denormal-fp-math-f32"'
_OUTPUT, _INPUT = 0, -1


class Flushing:
    """A run has this state once it has met the attribute."""

    def __init__(self, m: Machine) -> None: ...


def _mode(m: Machine, f: Format, side: int) -> str:
    attributes = m.current.function.attributes if m.current else {}
    text = attributes.get(_FOR_FLOAT) if f is format_of(ir.FLOAT) else None
    return str(text or attributes.get(_FOR_ALL, "")).strip('"').split(",")[side] or "ieee"


def _is_denormal(f: Format, bits: Array) -> Array:
    return (bits & f.unsigned_part < f.smallest_normal) & ~f.is_zero(bits)


def _flushed(f: Format, mode: str, bits: Array) -> list[Array]:
    """What the mode may make of them, other than leave them as they are."""
    zeros = {"ieee": [], "preserve-sign": [bits & f.sign], "positive-zero": [f.w.zero]}
    return [np.where(_is_denormal(f, bits), zero, bits) for zero in zeros.get(mode, [bits & f.sign, f.w.zero])]


def as_input(m: Machine, f: Format, value: Lanes) -> Lanes:
    """For an operation that must obey the input mode."""
    options = _flushed(f, _mode(m, f, _INPUT), value.bits)
    if len(options) != 1:
        m.doubt(_is_denormal(f, value.bits) & bool(options), "the denormal mode is dynamic")
        return value
    return Lanes(options[0], value.poison, value.loose, value.undef)


def open_bits(m: Machine, f: Format, out: Format, compute: Callable[..., Array], operands: Sequence[Lanes]) -> Array:
    """The bits of a result that flushing could change, or None. Only a run that tracks its choices follows that."""
    inputs = [[x.bits, *_flushed(f, _mode(m, f, _INPUT), x.bits)] for x in operands]
    results = [compute(*choice) for choice in product(*inputs)]
    results += [each for result in results for each in _flushed(out, _mode(m, out, _OUTPUT), result)]
    changed = reduce(either, [results[0] ^ each for each in results])
    if not some(involved := changed != out.w.zero):
        return None
    unsure = loose_lanes(*operands) if m.choices.tracks and not m.choices.picks else YES
    m.doubt(None if unsure is None else involved & unsure, "a denormal may be flushed")
    return changed if m.choices.tracks else None
