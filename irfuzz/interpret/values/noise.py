"""Deterministic pseudo-random values, from a seed per lane. They stand for the choices that IR leaves open."""

from __future__ import annotations

from zlib import crc32

import numpy as np

from irfuzz.interpret.values.lanes import U64, Array, Width

_MULTIPLIERS = np.array(0xBF58476D1CE4E5B9, U64), np.array(0x94D049BB133111EB, U64)
_FOLD = np.array(31, U64)


def mix(state: Array, key: Array | int | str) -> Array:
    """A well-stirred function of both, after SplitMix64."""
    if isinstance(key, str):
        key = crc32(key.encode(errors="surrogateescape"))
    state = (state + np.asarray(key, U64)) * _MULTIPLIERS[0]
    state = (state ^ (state >> _FOLD)) * _MULTIPLIERS[1]
    return state ^ (state >> _FOLD)


def one_in(odds: int, noise: Array) -> Array:
    """`odds` is a power of two."""
    return (noise >> 40) & (odds - 1) == 0


def per_element(noise: Array, count: int | None) -> Array:
    return noise if count is None else mix(noise, np.arange(count, dtype=U64)[:, None])


def random_bits(w: Width, noise: Array) -> Array:
    bits = w.adopt(mix(noise, 0))
    for word in range(1, (w.width + 63) // 64):
        bits = bits | w.adopt(mix(noise, word)) << (64 * word)
    return bits & w.mask


def awkward_bits(w: Width, noise: Array) -> Array:
    """Zero, one, all ones, a signed extreme, a small number or any at all."""
    style = noise >> 61
    edges = np.array([0, 0, 1, (1 << w.width) - 1, 1 << (w.width - 1)], w.dtype)
    drawn = random_bits(w, noise)
    return np.where(style < 5, edges.take(style.astype(np.intp), mode="clip"), np.where(style == 5, drawn & 7, drawn))
