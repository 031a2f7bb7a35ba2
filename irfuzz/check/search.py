"""Steering inputs toward comparisons that have only ever gone one way, and so toward blocks that never ran."""

from __future__ import annotations

from collections.abc import Iterable

import numpy as np

from irfuzz import ir
from irfuzz.interpret import Inputs, Run, integers
from irfuzz.interpret.lanes import U64, WORD, Array, Lanes, element_count, map_leaves, widths_for

_GOALS, _MUTANTS_PER_GOAL = 16, 128


class Search:
    """Each round takes the lane that came nearest to a goal, and moves its arguments by about the distance left."""

    def __init__(self) -> None:
        self._seen: dict[tuple[ir.Instruction, int], set[bool]] = {}
        self._tries: dict[tuple[ir.Instruction, int], int] = {}
        self._nearest: dict[tuple[ir.Instruction, int], tuple[int, Inputs, int, int, int]] = {}
        self._random = np.random.default_rng(0)

    def learn(self, runs: Iterable[Run | None]) -> None:
        for m in (run.machine for run in runs if run is not None):
            for goal, records in (m.comparisons or {}).items():
                predicate = goal[0].predicate if isinstance(goal[0], ir.Compare) else "eq"
                for w, a, b, mask in records[:4] + records[4:][-4:]:
                    if w.wide or a.ndim == 2:
                        continue
                    lanes = np.flatnonzero(mask)
                    a, b = np.broadcast_to(a, mask.shape)[lanes], np.broadcast_to(b, mask.shape)[lanes]
                    self._seen.setdefault(goal, set()).update(np.unique(integers.compare(w, predicate, a, b)).tolist())
                    if len(self._seen[goal]) < 2 and len(lanes):
                        gaps = (b - a) & w.mask
                        best = int(integers.magnitude(w, gaps).argmin())
                        distance = int(integers.magnitude(w, gaps[best]))
                        if goal not in self._nearest or distance <= self._nearest[goal][0]:
                            step, flips = int(WORD.extend(gaps[best], w)), int(a[best] ^ b[best])
                            self._nearest[goal] = distance, m.inputs, int(lanes[best]), step, flips

    def next_inputs(self) -> Inputs | None:
        """None once no goal is left that a few more tries could reach."""
        goals = [goal for goal in self._nearest if len(self._seen[goal]) < 2 and self._tries.get(goal, 0) < 6]
        if not goals:
            return None
        goals.sort(key=lambda goal: self._tries.get(goal, 0))
        origin = self._nearest[goals[0]][1]
        goals = [goal for goal in goals if self._nearest[goal][1] is origin][:_GOALS]
        self._tries.update((goal, self._tries.get(goal, 0) + 1) for goal in goals)
        columns = zip(*[self._nearest[goal][2:] for goal in goals], strict=True)
        lanes, steps, flips = (np.repeat(np.array(column, U64), _MUTANTS_PER_GOAL) for column in columns)
        inputs = origin.take(lanes.astype(np.intp))
        return inputs if self._mutate(inputs, steps, flips) else None

    def _mutate(self, inputs: Inputs, steps: Array, flips: Array) -> bool:
        function, random = inputs.function, self._random
        widths, numbers = widths_for(function.module.layout), 0
        chosen = random.integers(0, max(len(function.args), 1), inputs.count)

        def change(type: ir.Type, value: Lanes) -> Lanes:
            nonlocal numbers
            if not isinstance(type.scalar, ir.IntType) or widths[type].wide:
                return value
            numbers += 1
            style, shift = (
                random.integers(0, 10, inputs.count),
                random.integers(0, type.scalar.width, inputs.count, U64),
            )
            signed, divisor = steps.view(np.int64), random.integers(2, 17, inputs.count)
            moves = [
                steps,
                -steps,
                steps + 1,
                steps - 1,
                steps << shift,
                signed >> shift.view(np.int64),
                signed // divisor,
            ]
            moved = value.bits + np.choose(np.minimum(style, 6), [move.view(U64) for move in moves])
            moved = np.where(
                style < 7, moved, value.bits ^ np.choose(style % 3, [U64(1) << shift, flips, flips << shift])
            )
            touched = (chosen == arg.index) & (random.random((element_count(type) or 1, inputs.count))[0] < 0.9)
            return Lanes(np.where(touched, moved & widths[type].mask, value.bits), value.poison)

        for arg in function.args:
            inputs.args[arg.index] = map_leaves(arg.type, inputs.args[arg.index], change)
        return numbers > 0
