"""How a run deals with what the IR leaves open: undef, freeze, uninitialised memory, and the signs of NaN and zero."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from irfuzz import ir
from irfuzz.interpret.values import noise
from irfuzz.interpret.values.lanes import NO, WORD, YES, Array, Lanes, Mask, Width, either


class Site(NamedTuple):
    """One choice of a scalar, or of `count` elements. `salt` tells it from the others of its instruction."""

    inst: ir.Instruction | None
    salt: int
    w: Width
    count: int | None  # type: ignore[assignment]
    lanes: Mask
    about: Array = None  # the bits that the choice is about to change


class Choices:
    """Takes zero, and follows uninitialised bits as valgrind does."""

    tracks = True  # whether results are marked where an unspecified bit of an operand reaches them
    covers_all = False  # whether the run stands for every choice, so that possible poison counts as poison
    picks = False  # whether it makes every choice, exactly: see `picking`
    # While an instruction is computed for one more use of its value: which execution of it, and a count of its picks.
    execution: tuple[object, Iterator[int]] | None = None

    def bits(self, site: Site, where: Array = YES) -> Array:
        return site.w.zero if site.count is None else np.zeros((site.count, 1), site.w.dtype)

    def coin(self, site: Site, where: Array) -> Array:
        return NO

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
    """A source's: marks each bit that some choice could change."""

    covers_all = True

    def freeze(self, site: Site, value: Lanes) -> Lanes:
        frozen = Choices().freeze(site, value)
        frozen.loose = either(value.loose, None if value.poison is None else site.w.all_where(value.poison))
        return frozen

    def sign(self, site: Site, value: Lanes, where: Array) -> Lanes:
        return Lanes(value.bits, value.poison, either(value.loose, site.w.sign * where), value.undef)


class Awkward(Choices):
    """A target's: extreme values and either sign. A choice depends on its lane's seed, and not on the other lanes."""

    tracks = False

    def __init__(self, seeds: Array) -> None:
        self.seeds = seeds
        self._keys: dict[ir.Instruction | None, str] = {}

    def _noise(self, site: Site) -> Array:
        inst = site.inst
        if inst is not None and inst not in self._keys:
            # By its kind and not its name, and so that removing another instruction seldom changes it.
            seen: Counter[str] = Counter()
            for each in inst.function.instructions() if inst.parent else [inst]:
                seen[each.opcode] += 1
                self._keys[each] = f"{each.opcode} {seen[each.opcode]}"
        key = self._keys.get(inst, "")
        return noise.per_element(noise.mix(noise.mix(self.seeds, key), site.salt), site.count)

    def bits(self, site: Site, where: Array = YES) -> Array:
        return noise.awkward_bits(site.w, self._noise(site))

    def uninitialised(self, site: Site, loaded: Lanes) -> Array:
        return (loaded.bits & ~loaded.loose) | (self.bits(site) & loaded.loose)

    def sign(self, site: Site, value: Lanes, where: Array) -> Lanes:
        return Lanes(value.bits ^ site.w.sign * (where & self.coin(site, where)), value.poison)

    def coin(self, site: Site, where: Array) -> Array:
        return noise.one_in(2, self._noise(site))
