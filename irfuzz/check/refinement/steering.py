"""Steering inputs toward comparisons that have only ever gone one way, and so toward blocks that never ran."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from irfuzz import ir
from irfuzz.interpret import Inputs, Run
from irfuzz.interpret.state.machine import Machine
from irfuzz.interpret.state.observer import Observer
from irfuzz.interpret.values import integers
from irfuzz.interpret.values.lanes import U64, WORD, Array, Lanes, Mask, Width, widths_for

_LEADS_PER_ROUND, _MUTANTS_PER_LEAD = 16, 128
_TRIES_WITHOUT_PROGRESS = 2

_Goal = tuple[ir.Instruction, int]  # a comparison, or one case of a switch


@dataclass(slots=True)
class _Lead:
    """The lane that came nearest to a goal, with the difference and the differing bits of the two operands."""

    distance: int
    inputs: Inputs
    lane: int
    step: int
    flips: int
    tries: int = 0


class Comparisons(Observer):
    """The operands of each comparison in a run."""

    def __init__(self, m: Machine) -> None:
        self.seen: dict[_Goal, list[tuple[Width, Array, Array, Mask]]] = defaultdict(list)

    def compares(self, inst: ir.Instruction, case: int, w: Width, a: Array, b: Array, lanes: Mask) -> None:
        self.seen[inst, case].append((w, a, b, lanes))


class Steering:
    """Each round moves the arguments of the nearest lanes by about what is missing.

    Nearness is measured twice: by the difference, and by how many low bits agree, since in a chain of add, xor and
    mul a low bit never depends on a higher one.
    """

    def __init__(self) -> None:
        self._outcomes: dict[_Goal, set[bool]] = defaultdict(set)
        self._leads: dict[tuple[_Goal, int], _Lead] = {}
        self._random = np.random.default_rng(0)

    def learn(self, runs: Iterable[Run | None]) -> None:
        for m in (run.machine for run in runs if run is not None):
            for goal, records in m.observer.seen.items() if isinstance(m.observer, Comparisons) else ():
                for w, a, b, mask in records[:4] + records[4:][-4:]:
                    if len(self._outcomes[goal]) < 2 and not w.wide and a.ndim < 2 and mask.any():
                        self._consider(goal, m.inputs, w, a, b, mask)
            m.observer = None

    def _consider(self, goal: _Goal, inputs: Inputs, w: Width, a: Array, b: Array, mask: Mask) -> None:
        lanes = np.flatnonzero(mask)
        a, b = np.broadcast_to(a, mask.shape)[lanes], np.broadcast_to(b, mask.shape)[lanes]
        results = integers.compare(w, goal[0].predicate if isinstance(goal[0], ir.Compare) else "eq", a, b)
        self._outcomes[goal] |= {bool(results.any()), bool(results.all())}
        if len(self._outcomes[goal]) == 2:
            return
        gaps, flips = (b - a) & w.mask, a ^ b
        for measure, distances in enumerate((integers.magnitude(w, gaps), ~(flips & -flips))):
            best, known = int(distances.argmin()), self._leads.get((goal, measure))
            if known is None or distances[best] < known.distance:
                step = int(WORD.extend(gaps[best], w))
                self._leads[goal, measure] = _Lead(
                    int(distances[best]), inputs, int(lanes[best]), step, int(flips[best])
                )

    def next_inputs(self) -> Inputs | None:
        """None once no goal is left that a few more tries could reach."""
        leads = [
            lead
            for (goal, _), lead in self._leads.items()
            if len(self._outcomes[goal]) < 2 and lead.tries < _TRIES_WITHOUT_PROGRESS
        ]
        if not leads:
            return None
        origin = min(leads, key=lambda lead: lead.tries).inputs
        leads = [lead for lead in leads if lead.inputs is origin][:_LEADS_PER_ROUND]
        for lead in leads:
            lead.tries += 1
        table = np.array([(lead.lane, lead.step, lead.flips) for lead in leads], U64)
        lanes, steps, flips = np.repeat(table, _MUTANTS_PER_LEAD, 0).T.copy()
        inputs = origin.take(lanes.astype(np.intp))
        return inputs if self._mutate(inputs, steps, flips) else None

    def _mutate(self, inputs: Inputs, steps: Array, flips: Array) -> bool:
        """Change one integer argument on each lane; False if there is none."""
        random, count = self._random, inputs.count
        widths = widths_for(inputs.function.module.layout)
        movable = [a for a in inputs.function.args if isinstance(a.type.scalar, ir.IntType) and not widths[a.type].wide]
        chosen = random.integers(0, len(movable) or 1, count)
        for turn, arg in enumerate(movable):
            w, value = widths[arg.type], inputs.args[arg.index]
            style, shift = random.integers(0, 12, count), random.integers(0, w.width, count, U64)
            signed, lowest = steps.view(np.int64), flips & -flips
            fractions = signed >> shift.view(np.int64), signed // random.integers(2, 17, count)
            moves = [steps, -steps, steps + 1, steps - 1, steps << shift, *(each.view(U64) for each in fractions)]
            toggles = [
                U64(1) << shift,
                flips,
                flips << shift,
                *[lowest * (random.integers(0, 256, count, U64) | 1)] * 2,
            ]
            moved = np.where(
                style < len(moves),
                value.bits + np.choose(style, moves, mode="clip"),
                value.bits ^ np.choose(style - len(moves), toggles, mode="clip"),
            )
            inputs.args[arg.index] = Lanes(np.where(chosen == turn, moved & w.mask, value.bits), value.poison)
        return bool(movable)
