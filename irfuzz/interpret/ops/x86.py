"""The x86 integer SIMD intrinsics that InstCombine folds, at every vector size."""

from __future__ import annotations

import re
from collections.abc import Callable
from functools import partial

import numpy as np

from irfuzz import ir
from irfuzz.interpret.ops.scalars import derived
from irfuzz.interpret.state.machine import Machine, Model
from irfuzz.interpret.values import integers, regrouping
from irfuzz.interpret.values.lanes import (
    WORD,
    Array,
    Lanes,
    Unsupported,
    Width,
    elements,
    loose_lanes,
    merge,
    stack,
    width_of,
)

_BLOCK = 128  # wider vectors work on each 128 bits by themselves
_EVEN, _ODD = slice(0, None, 2), slice(1, None, 2)
_PLAIN: frozenset[str] = frozenset()


def _operand_width(m: Machine, call: ir.Call) -> Width:
    return m.widths[call.operands[0].type]


def _signed(w: Width, bits: Array) -> Array:
    """As words, on which the low bits of sums and products are those of the signed numbers."""
    return WORD.extend(bits, w)


def _clamped(w: Width, number: Array, signed: bool = True) -> Array:
    low, high = (WORD.extend(w.sign, w), w.max_signed) if signed else (w.zero, w.mask)
    smax, smin = integers.INTRINSICS["smax"], integers.INTRINSICS["smin"]
    return w.adopt(smin(WORD, smax(WORD, number, low)[0], high)[0])


def _shift(direction: str, source: str, m: Machine, call: ir.Call, a: Lanes, count: Lanes) -> Lanes:
    """The count is an immediate ("i"), one per element ("v"), or the low 64 bits of a vector."""
    w = m.widths[call.type]
    if not source:
        count = regrouping.recast(elements(count, slice(64 // w.width)), w, WORD, None, big_endian=False)
    opcode = {"ll": "shl", "rl": "lshr", "ra": "ashr"}[direction]
    bits = integers.BINARY[opcode](w, a.bits, np.minimum(count.bits, w.width - 1), _PLAIN)[0]
    return derived(m, w, bits if direction == "ra" else bits * (count.bits < w.size), None, a, count)


def _elementwise(compute: Callable[[Width, Array, Array], Array]) -> Model:
    def model(m: Machine, call: ir.Call, a: Lanes, b: Lanes) -> Lanes:
        w = m.widths[call.type]
        return derived(m, w, w.adopt(compute(w, a.bits, b.bits)), None, a, b)

    return model


def _by_block(w: Width, a: Lanes, b: Lanes) -> Lanes:
    """Each block of `a` followed by that of `b`."""
    size, count = min(_BLOCK // w.width, len(a.bits)), len(a.bits)
    order = [side + start + i for start in range(0, count, size) for side in (0, count) for i in range(size)]
    return elements(stack([a, b]), order)


def _horizontal(opcode: str, saturate: str, m: Machine, call: ir.Call, a: Lanes, b: Lanes) -> Lanes:
    w = m.widths[call.type]
    both = _by_block(w, a, b)
    x, y = elements(both, _EVEN), elements(both, _ODD)
    if saturate:
        return derived(m, w, *integers.INTRINSICS[f"s{opcode}.sat"](w, x.bits, y.bits), x, y)
    return derived(m, w, *integers.BINARY[opcode](w, x.bits, y.bits, _PLAIN), x, y)


def _pack(sign: str, m: Machine, call: ir.Call, a: Lanes, b: Lanes) -> Lanes:
    old, new = _operand_width(m, call), m.widths[call.type]
    both = _by_block(old, a, b)
    return derived(m, new, _clamped(new, _signed(old, both.bits), sign == "s"), None, both)


def _multiply_add(kind: str, m: Machine, call: ir.Call, a: Lanes, b: Lanes) -> Lanes:
    old, new = _operand_width(m, call), m.widths[call.type]
    products = (_signed(old, a.bits) if kind == "w" else a.bits) * _signed(old, b.bits)
    total = products[_EVEN] + products[_ODD]
    halves = [elements(operand, half) for operand in (a, b) for half in (_EVEN, _ODD)]
    return derived(m, new, new.adopt(total) if kind == "w" else _clamped(new, total), None, *halves)


def _shuffle_bytes(m: Machine, call: ir.Call, a: Lanes, control: Lanes) -> Lanes:
    m.may_differ(loose_lanes(control), "a shuffle's control is unspecified")
    picks = control.spread(m.lanes).bits.astype(np.intp)
    rows = (picks & 15) + (np.arange(len(picks))[:, None] & ~15)
    picked = a.spread(m.lanes).map(lambda part: np.take_along_axis(part, rows, 0))
    result: Lanes = merge(picks < 128, picked, Lanes(width_of(8).zero))
    return result.poisoned(control.poison)


_FAMILIES: dict[str, Callable[..., Lanes]] = {
    r"ps(ll|rl|ra)(i|v|)\d*\.(?:[wdq]|[hsd]i)": _shift,
    r"pavg\.[bw]": _elementwise(lambda w, a, b: (a + b + 1) >> 1),
    r"psign\.[bwd]": _elementwise(lambda w, a, b: integers.negate_where(w, b >= w.sign, a) * (b != 0)),
    r"pmulh\.w": _elementwise(lambda w, a, b: _signed(w, a) * _signed(w, b) >> 16),
    r"pmulhu\.w": _elementwise(lambda w, a, b: a * b >> 16),
    r"pmul\.hr\.sw": _elementwise(lambda w, a, b: (_signed(w, a) * _signed(w, b) + 0x4000) >> 15),
    r"ph(add|sub)\.(s?)[wd]": _horizontal,
    r"pack([su])s(?:wb|dw)": _pack,
    r"pmadd\.?(w|ub)(?:d|\.d|\.sw|s\.w)": _multiply_add,
    r"pshuf\.b": _shuffle_bytes,
}


def model_named(name: str) -> Model | None:
    for family, model in _FAMILIES.items():
        if match := re.fullmatch(rf"llvm\.x86\.(?:sse2|ssse3|sse41|avx2|avx512)\.{family}(?:\.\d+)?", name):
            return partial(_on_vectors, partial(model, *match.groups()))
    return None


def _on_vectors(model: Model, m: Machine, call: ir.Call, *args: Lanes) -> Lanes:
    if not isinstance(call.type, ir.VectorType) or call.type.count == 1:
        raise Unsupported(f"the MMX intrinsic @{call.callee.name}")
    result: Lanes = model(m, call, *args)
    return result
