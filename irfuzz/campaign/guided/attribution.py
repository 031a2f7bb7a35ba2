"""Which function of a batch reached a block.

LLVM logs each function as a pass starts on it, so the length of the log when a breakpoint fires names the function.
Under a module pass it does not, and then the batch is split.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto

import numpy as np

from irfuzz import ir
from irfuzz.check.cases import LinkedModule, link
from irfuzz.check.subject import Subject
from irfuzz.coverage import Probe, Trace
from irfuzz.coverage.binary import Numbers
from irfuzz.llvm.progress import pass_starts
from irfuzz.process import Limits

_GROUP = 16
_MOST_DEATHS = 2  # after which the rest of a batch goes untraced


class Nobody(Enum):
    READER = auto()  # no pass is at work: the module is being read, verified or printed
    UNKNOWN = auto()


@dataclass
class Claims:
    """The `reached` blocks, each given to the first function that reached it, if any. Some were not looked into."""

    reached: set[int] = field(default_factory=set)
    by_function: dict[ir.Function, list[int]] = field(default_factory=lambda: defaultdict(list))
    unclaimed: set[int] = field(default_factory=set)
    in_focus: set[ir.Function] = field(default_factory=set)
    fatal: list[ir.Function] = field(default_factory=list)  # the pass was at work on them when a run died


@dataclass
class Attribution:
    """`splits` is how many more runs may go to splitting batches."""

    probe: Probe
    subject: Subject
    splits: int = 0

    def claim(
        self,
        functions: Sequence[ir.Function],
        is_new: Callable[[int], bool],
        focus: Numbers,
        claims: Claims,
        traced: Sequence[tuple[LinkedModule, Trace]] = (),
    ) -> None:
        """Those of the functions that were `traced` already are not run again."""
        wanted, pending, deaths = set(functions), list[tuple[LinkedModule, Trace | None]](), 0
        for batch, trace in traced:
            if not wanted.isdisjoint(batch.names):
                pending.append((batch, trace))
                wanted -= batch.names.keys()

        def add(untraced: Sequence[ir.Function]) -> None:
            pending.extend((batch, None) for batch in link(untraced, exact=True))

        add([function for function in functions if function in wanted])
        focused = set(focus.tolist())
        for batch, known in pending:
            part, trace = list(batch.names), known or self._trace(batch.module, focus)
            *owners, last = _owners(trace, {name: function for function, name in batch.names.items()})
            unknown, is_focus_unknown = set(), False
            for block, owner in zip(trace.blocks.tolist(), owners, strict=True):
                if block in focused and isinstance(owner, ir.Function):
                    claims.in_focus.add(owner)
                is_focus_unknown |= block in focused and not isinstance(owner, ir.Function)
                if block not in claims.reached and is_new(block):
                    claims.reached.add(block)
                    if isinstance(owner, ir.Function):
                        claims.by_function[owner].append(block)
                    elif owner is Nobody.UNKNOWN:
                        unknown.add(block)
            if unknown and self.splits:  # or each run of a half would meet them all again
                self.probe.disarm(np.array([*claims.reached - unknown - claims.unclaimed - focused], np.intp))
            if unknown:
                self._split(sorted(part, key=lambda function: function.instruction_count), unknown, claims)
            if is_focus_unknown:
                claims.in_focus.update(self._reaching(part, focused))
            if not trace.is_complete and isinstance(last, ir.Function):
                claims.fatal.append(last)
                if (deaths := deaths + 1) <= _MOST_DEATHS:
                    add(part[part.index(last) + 1 :])

    def _trace(self, module: ir.Module, repeating: Numbers) -> Trace:
        text = ir.to_text(module, self.subject.release)
        limits = self.subject.limits(False, [text])
        # Its breakpoints count as its time.
        return self.probe.run(text, Limits(limits.seconds / 5 + 5, limits.memory * 2), repeating)

    def _blocks(self, functions: Sequence[ir.Function]) -> set[int]:
        traces = (self._trace(batch.module, np.zeros(0, np.intp)) for batch in link(functions, exact=True))
        return {block for trace in traces for block in trace.blocks.tolist()}

    def _split(self, part: Sequence[ir.Function], blocks: set[int], claims: Claims) -> None:
        """Blocks that only a whole batch reaches, as when a table grows, end with nobody."""
        if len(part) == 1:
            claims.by_function[part[0]] += blocks
            return
        for half in part[: len(part) // 2], part[len(part) // 2 :]:
            if self.splits <= 0:
                claims.unclaimed |= blocks
            elif blocks:
                self.splits -= 1
                if own := blocks & self._blocks(half):
                    self._split(half, own, claims)
                    blocks = blocks - own

    def _reaching(self, part: Sequence[ir.Function], blocks: set[int]) -> Iterator[ir.Function]:
        for start in range(0, len(part), _GROUP):
            if blocks & self._blocks(group := part[start : start + _GROUP]):
                yield from (function for function in group if blocks & self._blocks([function]))


def _owners(trace: Trace, names: dict[str, ir.Function]) -> list[ir.Function | Nobody]:
    """Of each block, and then of the end of the run."""
    ends: list[int] = []
    owners: list[ir.Function | Nobody] = [Nobody.READER]
    for place, name in pass_starts(trace.log) if len(trace.blocks) or not trace.is_complete else ():
        ends.append(place)
        function = names.get(name) or names.get(name.partition(".")[0])  # or its helper
        owners.append(function or (Nobody.UNKNOWN if name else Nobody.READER))
    if all(owner is Nobody.READER for owner in owners):
        return [Nobody.UNKNOWN] * (len(trace.blocks) + 1)
    return [owners[place] for place in np.searchsorted(ends, trace.logged).tolist()] + owners[-1:]
