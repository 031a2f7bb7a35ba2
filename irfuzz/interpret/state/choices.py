"""How a run deals with what the IR leaves open: undef, freeze, uninitialised memory, and the signs of NaN and zero."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from irfuzz import ir
from irfuzz.interpret.values import noise
from irfuzz.interpret.values.lanes import WORD, Array, Lanes, Mask, Width, by_lane, either, some


class Site(NamedTuple):
    """One choice of a scalar, or of `count` elements. `salt` tells it from the others of its instruction."""

    inst: ir.Instruction | None
    salt: int
    w: Width
    count: int | None  # type: ignore[assignment]
    lanes: Mask


def _open_bits(w: Width, value: Lanes) -> Array:
    return either(value.loose, None if value.poison is None else w.all_where(value.poison))


class Choices:
    """Takes zero, and follows uninitialised bits as valgrind does."""

    tracks = True  # whether results are marked where an unspecified bit of an operand reaches them
    covers_all = False  # whether the run stands for every choice, so that possible poison counts as poison

    def bits(self, site: Site) -> Array:
        return site.w.zero if site.count is None else np.zeros((site.count, 1), site.w.dtype)

    def uninitialised(self, site: Site, loaded: Lanes) -> Array:
        """The bits of a loaded value, some of which were never written."""
        return loaded.bits

    def freeze(self, site: Site, value: Lanes) -> Lanes:
        if value.poison is None:
            return Lanes(value.bits, origin=value.origin)
        origin = None if value.origin is None else np.where(value.poison, WORD.zero, value.origin)
        return Lanes(np.where(value.poison, self.bits(site), value.bits), origin=origin)

    def sign(self, site: Site, value: Lanes, where: Array) -> Lanes:
        """Leave the sign of some elements to choice."""
        return value


class Tracked(Choices):
    """A source's: marks each bit that some choice could change. `forced` is what a freeze picks the first time."""

    covers_all = True

    def __init__(self) -> None:
        self.forced: dict[ir.Instruction | None, Array] = {}
        self.freezes: list[Site] = []
        self.frozen: Array = None  # the lanes on which one of them had a choice

    def freeze(self, site: Site, value: Lanes) -> Lanes:
        open_bits = _open_bits(site.w, value)
        if some(opened := by_lane(open_bits.astype(bool)) & site.lanes):
            self.freezes.append(site)
            self.frozen = either(self.frozen, opened)
        if (pick := self.forced.pop(site.inst, None)) is not None:
            return Lanes((value.bits & ~open_bits) | (pick & open_bits))
        frozen = super().freeze(site, value)
        frozen.loose = open_bits
        return frozen

    def sign(self, site: Site, value: Lanes, where: Array) -> Lanes:
        return Lanes(value.bits, value.poison, either(value.loose, site.w.sign * where), value.undef)


class Awkward(Choices):
    """A target's: extreme values and either sign. A choice depends on its lane's seed, and not on the other lanes."""

    tracks = False

    def __init__(self, seeds: Array) -> None:
        self.seeds = seeds
        self._numbers: dict[ir.Instruction, int] = {}

    def _noise(self, site: Site) -> Array:
        inst = site.inst
        if inst is not None and not inst.name and inst not in self._numbers:
            everything = inst.function.instructions() if inst.parent else [inst]
            self._numbers.update((each, number) for number, each in enumerate(everything))
        key = 0 if inst is None else inst.name or self._numbers[inst]
        return noise.per_element(noise.mix(noise.mix(self.seeds, key), site.salt), site.count)

    def bits(self, site: Site) -> Array:
        return noise.awkward_bits(site.w, self._noise(site))

    def uninitialised(self, site: Site, loaded: Lanes) -> Array:
        return (loaded.bits & ~loaded.loose) | (self.bits(site) & loaded.loose)

    def sign(self, site: Site, value: Lanes, where: Array) -> Lanes:
        return Lanes(value.bits ^ site.w.sign * where * noise.one_in(2, self._noise(site)), value.poison)
