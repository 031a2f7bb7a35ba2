"""How much of a pair was judged: on how many inputs, and which of its code ran on none of them."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from irfuzz import ir
from irfuzz.check.refinement.trial import Trial
from irfuzz.interpret import Ending, Inputs
from irfuzz.interpret.values.lanes import Array, every, some

Edge = tuple[ir.Block, ir.Block]
_LISTED = 10


def _possible_successors(block: ir.Block) -> Sequence[ir.Block]:
    last = block.last
    if isinstance(last, ir.Branch) and (known := ir.int_value(last.operands[0])) is not None:
        return [last.if_true if known else last.if_false]
    if isinstance(last, ir.Switch) and isinstance(last.value, ir.ConstantInt):
        return [next((target for case, target in last.cases if case is last.value), last.default)]
    if any(isinstance(inst, ir.Call) and inst.has_attribute("noreturn") for inst in block if inst is not last):
        return []
    if isinstance(last, ir.Invoke):
        ways = {"noreturn": last.normal, "nounwind": last.unwind}
        return [successor for ruled_out_by, successor in ways.items() if not last.has_attribute(ruled_out_by)]
    return block.successors


def _is_dead_end(block: ir.Block) -> bool:
    """It has UB and nothing else to show."""
    return isinstance(block.last, ir.Unreachable) and not any(isinstance(inst, ir.Call) for inst in block)


class Coverage:
    """Of one side. A block or edge has run if it did on an input that was judged."""

    def __init__(self, function: ir.Function, taken: set[Edge], closed: set[Edge]) -> None:
        self.function = function
        self.run = {after for _, after in taken if after.parent is function}
        self.missed: list[ir.Block] = []
        self.missed_edges: list[Edge] = []  # those that a phi has a value for
        entry = function.entry
        possible, seen = [] if self.run and isinstance(entry.last, ir.Return) else [entry], {entry}
        for block in possible:
            self.missed += [block] * (block not in self.run)
            for after in dict.fromkeys(_possible_successors(block)):
                if (block, after) in closed:
                    continue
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
    """Of all the trials of a pair, which it does not keep. If one has every input there is, the others add no inputs.

    `taken` holds the edges of judged inputs, and for an entry block one from itself. No judged input can take those
    that are `closed`. `obstacle` is what the search came upon and could not run.
    """

    def __init__(self, source: ir.Function, target: ir.Function) -> None:
        self._functions = source, target
        self.complete: Trial | None = None
        self.inputs = self.judged = self._vacuous = 0
        self.taken: set[Edge] = set()
        self.closed: set[Edge] = set()
        self.obstacle = ""
        self._doubts: dict[str, None] = {}
        self.has_compared = self.is_live = self.has_set_aside = self._is_cut_short = False
        self.starved: Inputs | None = None  # one on which the source ended, and the target ran out of fuel

    def add(self, trial: Trial) -> None:
        is_whole = every(agreeing := trial.agreeing)
        if self.complete is None:
            count = trial.inputs.complete or trial.inputs.count
            if trial.inputs.complete is not None:
                self.complete, self.inputs, self.judged, self._vacuous = trial, 0, 0, 0
            self.inputs += count
            self.judged += count if is_whole else _count(agreeing, count)
            self._vacuous += 0 if is_whole else _count(trial.vacuous, count)
        is_judged = is_whole or some(agreeing)
        for run in filter(None, (trial.source, trial.target)):
            if not is_whole:
                self._doubts.update(run.machine.doubts)
                if Ending.OUT_OF_FUEL in run.ending.tobytes():
                    self._doubts["the run was too long or too large"] = None
            if is_judged:
                entry, taken = run.function.entry, run.course.taken
                self.taken.add((entry, entry))
                self.taken.update(taken if is_whole else [edge for edge in taken if some(taken[edge] & agreeing)])
        self._is_cut_short |= trial.inputs.survey.is_cut_short
        if not is_whole and self.starved is None and some(lanes := trial.starving):
            self.starved = trial.inputs.take(np.flatnonzero(lanes)[:1])
        self.has_compared |= is_judged or some(trial.compared)
        self.is_live = self.is_live or trial.source.live
        self.has_set_aside |= not is_whole and some(trial.set_aside)

    def coverage(self) -> tuple[Coverage, Coverage]:
        source, target = [Coverage(function, self.taken, self.closed) for function in self._functions]
        if source.missed or target.missed:
            target.excuse_dead_ends(source.excuse_dead_ends(len(source.missed)))
        return source, target

    def has_gaps(self) -> bool:
        return any(side.missed or side.missed_edges for side in self.coverage())

    def doubts(self) -> str:
        return "; ".join(self._doubts) or (
            "only choices that the source may make explain the target"
            if self.has_compared
            else "the source has UB on every input tried"
        )

    def shortfalls(self, coverage: tuple[Coverage, Coverage]) -> list[str]:
        """What makes a verdict partial."""
        sides = zip(("source", "target"), coverage, strict=True)
        found = [f"never ran on a judged input in the {name}: {gaps}" for name, side in sides if (gaps := side.gaps())]
        if found and self.complete is not None and self.complete.is_determinate:  # what never ran cannot
            found = []
        found += [f"some inputs lead to what is unsupported: {self.obstacle}"] * bool(self.obstacle)
        found += ["it calls more code than can shape its inputs"] * self._is_cut_short
        return found + ["a difference was set aside"] * self.has_set_aside

    def inputs_tried(self) -> str:
        vacuous = self._vacuous
        parts = [f"{self.inputs:,} input{'s' * (self.inputs != 1)} tried"]
        if vacuous:
            parts.append(f"the source has UB on {'all' if vacuous == self.inputs else f'{vacuous:,}'} of them")
        if unjudged := self.inputs - vacuous - self.judged:
            parts.append(f"{unjudged:,} not judged ({self.doubts()})")
        return "; ".join(parts)


def _count(lanes: Array, first: int) -> int:
    return int(np.count_nonzero(lanes[:first]))
