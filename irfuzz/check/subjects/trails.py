"""Following a Python pass through one function: the lines and branches that it takes, and what it changes."""

from __future__ import annotations

import dis
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from itertools import pairwise
from types import CodeType, FrameType
from typing import Any, NamedTuple

from irfuzz import ir
from irfuzz.check.outcome import Trail

MOST_STEPS = 100_000  # calls and branches of one case. The rest is not traced, lest a slow pass seem to hang.


class Fork(NamedTuple):
    """A conditional jump, and the step before it. The nth has the branches 2n, which goes on, and 2n + 1."""

    code: CodeType
    jump: dis.Instruction
    condition: dis.Instruction


class Tracer:
    """It follows single steps of bytecode, since one line of a pass often holds a whole chain of conditions."""

    def __init__(self, codes: Iterable[CodeType]) -> None:
        self.forks: list[Fork] = []
        self._codes = list(codes)  # kept alive, since they are known by address
        self._forks_in = {id(code): self._find_forks(code) for code in self._codes}

    def _find_forks(self, code: CodeType) -> dict[int, tuple[int, int]]:
        """By offset, each fork's first branch and where that leads. A tracer sees a long jump at its prefix."""
        steps, start = [], None
        for step in dis.get_instructions(code):
            start = step.offset if start is None else start
            if step.opname != "EXTENDED_ARG":
                steps.append((start, step))
                start = None
        found, condition = {}, steps[0][1]
        for (start, step), (following, _) in pairwise(steps):
            if "_IF_" in step.opname or step.opname == "FOR_ITER":
                found[start] = found[step.offset] = 2 * len(self.forks), following
                self.forks.append(Fork(code, step, condition))
            elif step.opname not in ("COPY", "TO_BOOL"):
                condition = step
        return found

    @contextmanager
    def following(self, function: ir.Function, trail: Trail) -> Iterator[None]:
        before = [(inst, inst.parent, inst.operands, inst.flags) for inst in function.instructions()]
        outer = sys.gettrace()
        sys._getframe().f_trace_opcodes = True  # Python 3.12 gives no such events unless some frame has asked before
        sys.settrace(self._on_call(trail))
        try:
            yield
        finally:
            sys.settrace(outer)
        places = {id(inst): index for index, (inst, *_) in enumerate(before)}
        for index, (inst, parent, operands, flags) in enumerate(before):
            if ir.is_erased(inst):
                trail.erased.append(index)
            elif inst.parent is not parent:
                trail.moved.append(index)
            elif inst.flags != flags or inst.operands != operands:
                trail.edited.append(index)
                gained = set(map(id, inst.operands)) - set(map(id, operands))
                trail.edited += sorted(places[each] for each in gained if each in places)

    def _on_call(self, trail: Trail) -> Callable[[FrameType, str, object], Any]:
        forks_in, add_line, add_turn = self._forks_in, trail.lines.add, trail.turns.add
        last, left = -1, MOST_STEPS

        def on_call(frame: FrameType, event: str, argument: object) -> Any:
            nonlocal left
            if (left := left - 1) <= 0:
                sys.settrace(None)
            forks = forks_in.get(id(frame.f_code))
            if forks is None:
                return None
            frame.f_trace_opcodes = True
            fork_at, file = forks.get, frame.f_code.co_filename
            fork: tuple[int, int] | None = None

            def on_step(frame: FrameType, event: str, argument: object) -> Any:
                nonlocal fork, last, left
                if event == "opcode":
                    if fork is not None and (following := fork_at(frame.f_lasti)) != fork:
                        branch = fork[0] + (frame.f_lasti != fork[1])
                        add_turn((last, branch))
                        fork, last, left = following, branch, left - 1
                        if left <= 0:
                            sys.settrace(None)
                    else:
                        fork = fork_at(frame.f_lasti)
                elif event == "line":
                    add_line((file, frame.f_lineno))
                return on_step

            return on_step

        return on_call
