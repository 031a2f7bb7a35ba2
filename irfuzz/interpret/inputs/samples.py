"""Argument values that hit: edges, small and random numbers, the functions' own constants, and relations between them.

What does not depend on the function is drawn once and cached. A *row* is one scalar argument or vector element.
"""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from irfuzz import ir
from irfuzz.interpret.values import ieee, noise
from irfuzz.interpret.values.lanes import U64, Array, Lanes, Width

_SLOTS = 32  # a table of constants holds this many, then their negations, then zero
_ZERO_SLOT = 2 * _SLOTS
_CACHED_LANES = 4096


class Sampling(NamedTuple):
    lanes: int
    seed: int
    plain: bool

    def uniform(self, *key: int, rows: int | None = None) -> Array:
        """Numbers in [0, 1) that depend on the key and the seed alone."""
        shape = (self.lanes,) if rows is None else (rows, self.lanes)
        return (_few_draws if (rows or 1) * self.lanes <= _CACHED_LANES else _draws)((self.seed, *key), shape)


def _draws(key: tuple[int, ...], shape: tuple[int, ...]) -> Array:
    draws = np.random.default_rng(key).random(shape)
    draws.flags.writeable = False
    return draws


_few_draws = lru_cache(256)(_draws)


def pick(choices: Array, draw: Array) -> Array:
    return choices[(draw * len(choices)).astype(np.intp)]


class _Row(NamedTuple):
    style: Array
    detail: Array
    noise: Array
    nudge: Array
    first: Array
    second: Array
    poison: Array


@lru_cache(256)
def _row(sampling: Sampling, row: int) -> _Row:
    temper, common, own = sampling.uniform(0), sampling.uniform(1, rows=9), sampling.uniform(2, row, rows=9)
    # In a quarter of the lanes most rows share their draws, so they are equal or, when nudged, neighbours.
    related = (temper < 0.25) & (own[8] < 0.85)
    style, detail, bits, first, second, combine = np.where(related, common, own)[:6]
    style = np.where((temper >= 0.25) & (temper < 0.4), 0.3, style)  # all small: loops end and indices fit
    # In the last lanes each row in turn is poison, while the others are all 0, or all 1.
    from_end = np.arange(sampling.lanes)[::-1]
    spotlight = (from_end < 16) & (sampling.lanes > 64)
    style, detail = np.where(spotlight, 0, style), np.where(spotlight, 0.2 * (from_end >= 8), detail)
    related &= ~spotlight
    from_constants = style >= 0.72
    nudge = pick(np.array([0, 0, 0, 0, 1, -1]), own[6]) * (related | from_constants)
    first = np.where(from_constants, (first * _SLOTS).astype(np.intp) + _SLOTS * (detail < 0.25), _ZERO_SLOT)
    second = np.where(from_constants & (combine < 0.25), (second * 2 * _SLOTS).astype(np.intp), _ZERO_SLOT)
    poison = np.where(spotlight, from_end % 8 == row % 8, (sampling.uniform(17) < 0.16) & (own[7] < 0.3))
    return _Row(style, detail, noise.mix((bits * 2**53).astype(U64), 0), nudge, first, second, poison)


def _table(w: Width, numbers: Iterable[int]) -> Array:
    return np.array([number % (1 << w.width) for number in numbers], w.dtype)


def _integers(w: Width, row: _Row) -> Array:
    half = 1 << (w.width - 1)
    edges = _table(w, [0, 0, 0, 1, 1, -1, -1, 2, -2, half, half, half - 1, half - 1, half + 1, half - 2, w.width - 1])
    drawn, shift = noise.random_bits(w, row.noise), w.adopt(row.noise >> 8) % w.size
    near_power = (w.one << shift) + pick(_table(w, [0, 0, -1, -1, 1]), row.detail)
    sized = np.where(row.style < 0.54, near_power, drawn >> shift)
    choices = [
        pick(edges, row.detail),
        pick(_table(w, [*range(9), *range(18), 31, 32, w.width]), row.detail),
        pick(_table(w, range(-9, 0)), row.detail),
        np.where(row.noise & 3 == 0, -sized, sized),
        drawn,
    ]
    return np.select([row.style < edge for edge in (0.26, 0.4, 0.44, 0.62, 0.72)], choices, w.zero)


def _floats(type: ir.FloatType, w: Width, row: _Row) -> Array:
    if type not in ieee.ARITHMETIC_TYPES:
        return _integers(w, row)
    f = ieee.format_of(type)
    infinity, nan, smallest = f.infinity.item(), f.nan.item(), f.smallest_normal.item()
    edges = _table(w, [0, 0, 0, 0, infinity, infinity, infinity, nan, nan, nan + 5, infinity + 1, infinity - 1])
    edges = np.append(edges, _table(w, [1, 2 * f.quiet.item() - 1, smallest]))
    round_numbers = [
        1,
        1,
        1,
        2,
        2,
        3,
        4,
        7,
        10,
        0.5,
        1.5,
        2.5,
        0.1,
        127,
        128,
        255,
        256,
        2**15,
        2**16,
        2**24,
        2**31,
        2**32,
    ]
    choices = [
        pick(f.regular(edges), row.detail),
        f.encode(pick(np.array([*round_numbers, 2.0**63]), row.detail)),
        f.encode(np.exp2(row.detail * 24 - 10)),
        f.regular(noise.random_bits(w, row.noise)) if w.wide else w.adopt(row.noise),
    ]
    magnitudes = np.select([row.style < edge for edge in (0.29, 0.52, 0.63, 0.72)], choices, w.zero)
    return magnitudes ^ f.sign * ((row.noise >> 20 & 3 == 0) | (row.noise >> 22 & 3 == 0)) * (row.style < 0.72)


class _Template(NamedTuple):
    offset: Array
    first: Array
    second: Array
    poison: Array


@np.errstate(all="ignore")
def _make_template(sampling: Sampling, scalar: ir.Type, w: Width, start: int, count: int | None) -> _Template:
    rows = [_row(sampling, (start + index) % 64) for index in range(count or 1)]
    row = rows[0] if count is None else _Row(*map(np.stack, zip(*rows, strict=True)))
    base = _floats(scalar, w, row) if isinstance(scalar, ir.FloatType) else _integers(w, row)
    second = np.full_like(row.second, _ZERO_SLOT) if isinstance(scalar, ir.FloatType) else row.second
    return _Template(
        (base + row.nudge.astype(w.dtype)) & w.mask, row.first, second, None if sampling.plain else row.poison
    )


_cached_template = lru_cache(2048)(_make_template)


class Constants:
    """The numbers that the functions mention, as tables to draw from."""

    def __init__(self, constants: Iterable[ir.Value], seed: int) -> None:
        self.integers: list[int] = []
        self._floats: list[ir.ConstantFloat] = []
        self._tables: dict[ir.Type | None, Array] = {}
        self._seed = seed
        for constant in constants:
            for member in getattr(constant, "operands", None) or (constant,):
                if isinstance(member, ir.ConstantInt):
                    self.integers.append(member.signed)
                elif isinstance(member, ir.ConstantFloat):
                    self._floats.append(member)

    def table(self, scalar: ir.Type, w: Width) -> Array:
        """One table serves all integer types of up to 64 bits."""
        is_float = isinstance(scalar, ir.FloatType)
        key = scalar if w.wide or is_float else None
        if key not in self._tables:
            numbers = ([each.bits for each in self._floats if each.type is scalar] if is_float else self.integers) or [
                0
            ]
            if len(numbers) > _SLOTS:
                start = self._seed * _SLOTS % len(numbers)
                numbers = (numbers[start:] + numbers[:start])[:_SLOTS]
            mask, sign = (1 << max(w.width, 64)) - 1, 1 << (w.width - 1)
            signed = [each & mask for n in numbers for each in (n, n ^ sign if is_float else -n)]
            self._tables[key] = np.array([*signed, 0], w.dtype).take(_slot_order(len(numbers)))
        return self._tables[key]


@lru_cache(_SLOTS)
def _slot_order(count: int) -> Array:
    """From numbers that alternate with their negations and end in zero, to a full table."""
    positive = np.arange(_SLOTS) % count * 2
    return np.concatenate([positive, positive + 1, [2 * count]])


def sample(sampling: Sampling, constants: Constants, scalar: ir.Type, w: Width, start: int, count: int | None) -> Lanes:
    """Values for a scalar or vector of numbers, whose first row is `start`."""
    make = _cached_template if sampling.lanes * (count or 1) <= _CACHED_LANES else _make_template
    template, table = make(sampling, scalar, w, start, count), constants.table(scalar, w)
    return Lanes((table.take(template.first) + table.take(template.second) + template.offset) & w.mask, template.poison)


@lru_cache(256)
def enumerate_row(lanes: int, period: int, width: int, count: int | None, with_poison: bool) -> Lanes:
    """Values that run through every combination, changing every `period` lanes."""
    radix = (1 << width) + with_poison
    periods = np.array([period * radix**index for index in range(count or 1)], U64)
    digits = np.arange(lanes, dtype=U64) // (periods[0] if count is None else periods[:, None]) % radix
    return Lanes(digits & ((1 << width) - 1), digits >> width != 0 if with_poison else None)
