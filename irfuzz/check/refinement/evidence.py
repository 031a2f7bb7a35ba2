"""How much of a pair was judged: on how many inputs, and which of its code ran on none of them."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from irfuzz import ir
from irfuzz.check.refinement.trial import Trial
from irfuzz.interpret import Ending, Run
from irfuzz.interpret.values.lanes import Array, some

Edge = tuple[ir.Block, ir.Block]
_LISTED = 10


def _possible_successors(block: ir.Block) -> Sequence[ir.Block]:
    last = block.last
    if isinstance(last, ir.Branch) and (known := ir.int_value(last.operands[0])) is not None:
        return [last.if_true if known else last.if_false]
    if isinstance(last, ir.Switch) and isinstance(last.value, ir.ConstantInt):
        return [next((target for case, target in last.cases if case is last.value), last.default)]
    if any(isinstance(inst, ir.Call) and _promises(inst, "noreturn") for inst in block if inst is not last):
        return []
    if isinstance(last, ir.Invoke):
        return [last.normal] * (not _promises(last, "noreturn")) + [last.unwind] * (not _promises(last, "nounwind"))
    return block.successors


def _promises(call: ir.Call, attribute: str) -> bool:
    return attribute in call.attributes or bool(call.called_function and attribute in call.called_function.attributes)


def _is_dead_end(block: ir.Block) -> bool:
    """It has UB and nothing else to show."""
    return isinstance(block.last, ir.Unreachable) and not any(isinstance(inst, ir.Call) for inst in block)


class Coverage:
    """Of one side. A block or edge has run if it did on an input that was judged."""

    def __init__(self, function: ir.Function, runs: Sequence[tuple[Run, Array]]) -> None:
        self.function = function
        taken = {edge for run, judged in runs for edge, lanes in run.course.taken.items() if some(lanes & judged)}
        self.run = {after for _, after in taken if after.parent is function}
        self.run |= {function.entry for _, judged in runs if some(judged)}
        self.missed: list[ir.Block] = []
        self.missed_edges: list[Edge] = []  # those that a phi has a value for
        possible, seen = [function.entry] if function.entry.successors or not self.run else [], {function.entry}
        for block in possible:
            self.missed += [block] * (block not in self.run)
            for after in dict.fromkeys(_possible_successors(block)):
                if block in self.run and after in self.run and after.phis and (block, after) not in taken:
                    self.missed_edges.append((block, after))
                possible += [after] * (after not in seen)
                seen.add(after)

    def excuse_dead_ends(self, most: int) -> int:
        """No judged input can reach one. A target may keep as many as its source has."""
        dead = set([block for block in self.missed if _is_dead_end(block)][:most])
        self.missed = [block for block in self.missed if block not in dead]
        return len(dead)

    def gaps(self) -> str:
        if not self.missed and not self.missed_edges:
            return ""
        names, missed = ir.local_names(self.function), set(self.missed)
        gaps = [names[block] for block in self.function.blocks if block in missed]
        gaps += [f"the edge from {names[before]} to {names[after]}" for before, after in self.missed_edges]
        return ", ".join(gaps[:_LISTED]) + f" and {len(gaps) - _LISTED:,} more" * (len(gaps) > _LISTED)


class Account:
    """Of all the trials of a pair. If one of them has every input there is, the others add no inputs."""

    def __init__(self, source: ir.Function, target: ir.Function, trials: Sequence[Trial]) -> None:
        self.trials = trials
        self.complete = next((trial for trial in trials if trial.inputs.complete is not None), None)
        self._counted = [
            (t, t.inputs.complete or t.inputs.count) for t in ([self.complete] if self.complete else trials)
        ]
        self.inputs = sum(count for _, count in self._counted)
        self.judged = sum(_count(trial.agreeing, count) for trial, count in self._counted)
        self.source = Coverage(source, [(trial.source, trial.agreeing) for trial in trials])
        self.target = Coverage(target, [(trial.target, trial.agreeing) for trial in trials if trial.target])
        if self.source.missed or self.target.missed:
            self.target.excuse_dead_ends(self.source.excuse_dead_ends(len(self.source.missed)))

    def doubts(self) -> str:
        runs = [run for trial in self.trials for run in (trial.source, trial.target) if run is not None]
        reasons = {doubt: None for run in runs for doubt in run.machine.doubts}
        if any(some(run.ending == Ending.OUT_OF_FUEL.value) for run in runs):
            reasons["the run was too long or too large"] = None
        return "; ".join(reasons) or (
            "only choices that the source may make explain the target"
            if any(some(trial.compared) for trial in self.trials)
            else "the source has UB on every input tried"
        )

    def shortfalls(self) -> list[str]:
        """What makes a verdict partial."""
        found = []
        if self.complete is None or not self.complete.is_determinate:  # else what never ran cannot
            sides = ("source", self.source), ("target", self.target)
            found += [
                f"never ran on a judged input in the {name}: {gaps}" for name, side in sides if (gaps := side.gaps())
            ]
        if any(some(trial.set_aside) for trial in self.trials):
            found.append("a difference was set aside")
        return found

    def inputs_tried(self) -> str:
        vacuous = sum(_count(trial.vacuous, count) for trial, count in self._counted)
        parts = [f"{self.inputs:,} input{'s' * (self.inputs != 1)} tried"]
        if vacuous:
            parts.append(f"the source has UB on {'all' if vacuous == self.inputs else f'{vacuous:,}'} of them")
        if unjudged := self.inputs - vacuous - self.judged:
            parts.append(f"{unjudged:,} not judged ({self.doubts()})")
        return "; ".join(parts)


def _count(lanes: Array, first: int) -> int:
    return int(np.count_nonzero(lanes[:first]))
