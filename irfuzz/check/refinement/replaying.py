"""Confirming on the lanes what a solver says: that no choices of the source match the target's."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import count

import numpy as np

from irfuzz import ir
from irfuzz.check.refinement.trial import Refutation, Trial, refutation_by
from irfuzz.interpret import Inputs, Lanes, Unsupported, execute
from irfuzz.interpret.picking import Picked, PickingCourse
from irfuzz.interpret.state.choices import Site
from irfuzz.interpret.values import noise, notation
from irfuzz.interpret.values.lanes import U64, Array, every, some

_BITS_TRIED_IN_FULL = 10
_SOURCES = 1 << _BITS_TRIED_IN_FULL  # how many sets of choices the source tries
_FUEL = 100_000
_SHOWN_PICKS = 8


class _Varied(Picked):
    """Other picks on each lane: every combination, for as long as they fit."""

    def __init__(self) -> None:
        super().__init__(is_tracked=True, is_generous=True)
        self.bits_picked = 0

    def pick(self, site: Site, undef: Lanes | None = None) -> Array:
        if not some(site.lanes):
            return _blank(site)
        lanes, elements = np.arange(_SOURCES, dtype=U64), np.arange(site.count or 1, dtype=U64)[:, None]
        start, self.bits_picked = self.bits_picked, self.bits_picked + site.w.width * len(elements)
        if self.bits_picked > _BITS_TRIED_IN_FULL:
            return noise.awkward_bits(site.w, noise.per_element(noise.mix(lanes, start), site.count))
        counted = lanes >> (start + site.w.width * elements) & site.w.mask
        return counted if site.count else counted[0]


def _blank(site: Site) -> Array:
    return np.zeros((1,) if site.count is None else (site.count, 1), site.w.dtype)


class _Given(Picked):
    def __init__(self, picks: Sequence[Array]) -> None:
        super().__init__(is_tracked=False)
        self._picks, self._turns = picks, count()
        self.told: list[str] = []

    def pick(self, site: Site, undef: Lanes | None = None) -> Array:
        blank = _blank(site)
        if not some(site.lanes) or (turn := next(self._turns)) >= len(self._picks):
            return blank
        if self._picks[turn].shape != blank.shape:
            raise Unsupported("the solver's choices do not fit the run")
        bits = site.w.adopt(self._picks[turn])
        if undef is not None or (site.inst and site.inst.opcode == "freeze"):
            number = ir.int_type(site.w.width)
            shown = notation.show(
                ir.vector_type(number, site.count) if site.count else number, Lanes(bits), 0, lambda _: None
            )
            self.told.append(f"{'a use of undef sees' if undef else 'a freeze gives'} {shown}")
        return bits


def confirm_picks(
    source: ir.Function, target: ir.Function, inputs: Inputs, picks: Sequence[Array] | None
) -> Refutation | None:
    """For inputs of one lane. With no `picks` from a solver, the target picks zeros, and the source must try all."""
    mine, theirs, copies = _Varied(), _Given(picks or ()), inputs.take(np.zeros(_SOURCES, np.intp))
    run = execute(source, copies, choices=mine, course=PickingCourse(_FUEL, mine))
    trial = Trial(run, target, choices=theirs, course=PickingCourse(_FUEL, theirs))
    if trial.target is None or not every(trial.unexplained):
        return None
    if picks is None and mine.bits_picked > _BITS_TRIED_IN_FULL:
        return None
    found = refutation_by(trial)
    story = [run.describe() + ", or what other choices make of it; none matches the target" * bool(mine.bits_picked)]
    story += [trial.target.describe()]
    if theirs.told:
        story += [
            f"in the target, {', then '.join(theirs.told[:_SHOWN_PICKS])}" + " ..." * (len(theirs.told) > _SHOWN_PICKS)
        ]
    return found._replace(story=tuple(story))
