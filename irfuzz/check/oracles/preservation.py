"""Whether a plugin's pass claims to preserve an analysis that it has made stale.

A release build's own verifiers of analyses are compiled out. So the analyses are computed before the pass, and what
the pass lets survive is printed beside what is computed afresh. Where `opt` has it, its check that a pass which
preserves everything, or the control-flow graph, did not change that is turned on too.
"""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from shlex import join

from irfuzz import ir
from irfuzz.check.cases import link
from irfuzz.check.faults import Fault, death_fault
from irfuzz.check.outcome import Kind
from irfuzz.check.splitting import Split, settle_in_parts
from irfuzz.check.subject import Case
from irfuzz.check.subjects.tool import ToolSubject
from irfuzz.ir.dominance import back_edges
from irfuzz.llvm.opt import Opt
from irfuzz.process import Death, Limits, Output

_ANALYSES = {"domtree": "the dominator tree", "postdomtree": "the post-dominator tree", "loops": "the loops"}
_REQUIRE = ",".join(f"require<{name}>" for name in _ANALYSES)
_PRINT = ",".join(f"print<{name}>" for name in _ANALYSES)
_ADAPTORS = ("{}", "function({})", "function(loop({}))", "cgscc({})")
_CHECKS_INVALIDATION_SINCE = 17
_TOGETHER = 40  # a log is cut past a size
_MOST_RESHAPED = 3 * _TOGETHER
_MOST_BLAMED = 4  # in one batch
_FUNCTION = re.compile(r"^DominatorTree for function: ", re.MULTILINE)
_NODE = re.compile(r"^ +\[(\d+)\] +(.*) \{", re.MULTILINE)
_LOOP = re.compile(r"Loop at depth \d+ containing: (.*)")


def check(subject: ToolSubject, cases: list[Case], thorough: bool) -> None:
    by_function = {case.source: case for case in cases if isinstance(case.target, ir.Function)}
    tools = _tools(subject.tool) if isinstance(subject.tool, Opt) else None
    if tools is None:
        return
    blamed: list[ir.Function] = []

    def blame(function: ir.Function, fault: Fault, tool: Opt) -> None:
        blamed.append(function)
        fault = replace(fault, detail=f"{fault.detail}\n\nTo see it: {join(tool.opt_command)} < src.ll".strip())
        by_function[function].outcome.add(fault.on_batch([function], function, subject.release))

    def run(tool: Opt, functions: Sequence[ir.Function]) -> None:
        def settle(part: Sequence[ir.Function]) -> Split[ir.Function] | None:
            if len(blamed) >= _MOST_BLAMED:
                return None
            (batch,) = link(part, exact=True)
            result = replace(subject, tool=tool).run_tool(batch.module, thorough)
            if isinstance(result, Death) and len(part) > 1:
                return Split()
            if isinstance(result, Death) and result.cause == "crash":
                blame(part[0], _died(result), tool)
            for function, name in batch.names.items() if isinstance(result, Output) else ():
                assert isinstance(result, Output)
                by_function[function].outcome.tallies += ("preserved analyses: checked",) * (tool is tools[0])
                if stale := _stale(result.log, name, by_function[function]):
                    blame(function, stale, tool)
            return None

        for whole in link(functions, exact=True):
            settle_in_parts(list(whole.names), settle)

    run(tools[0], list(by_function))
    reshaped = [each for each, case in by_function.items() if each not in blamed and _is_reshaped(case)]
    for start in range(0, min(len(reshaped), _MOST_RESHAPED), _TOGETHER):
        run(tools[1], reshaped[start : start + _TOGETHER])


@cache
def _tools(opt: Opt) -> tuple[Opt, Opt] | None:
    """The pass after the analyses: under LLVM's own check, and followed by their printers."""
    flags = (*opt.flags, "-verify-analysis-invalidation") if opt.release >= _CHECKS_INVALIDATION_SINCE else opt.flags
    for adaptor in _ADAPTORS:
        start = f"function({_REQUIRE}),{adaptor.format(opt.pipeline)}"
        checking = replace(opt, pipeline=f"module({start})", flags=tuple(dict.fromkeys(flags)), valgrind=False)
        if isinstance(checking.run("", Limits()), Output):
            printing = f"module({start},function({_PRINT},invalidate<all>,{_PRINT}))"
            return checking, replace(opt, pipeline=printing, valgrind=False)
    return None


def _died(death: Death) -> Fault:
    fault = death_fault(death)
    summary = f"with analyses computed before the pass, opt dies, so one may be falsely preserved: {fault.summary}"
    return Fault(Kind.CONTRACT, summary, "an analysis is falsely preserved", fault.detail)


def _edges(function: ir.Function) -> list[tuple[str, list[str]]]:
    return [(block.name, [each.name for each in block.successors]) for block in function.blocks]


def _is_reshaped(case: Case) -> bool:
    assert isinstance(case.target, ir.Function)
    return _edges(case.source) != _edges(case.target) or not all(block.name for block in case.source.blocks[1:])


def _stale(log: str, name: str, case: Case) -> Fault | None:
    printed = [text for text in _FUNCTION.split(log) if text.startswith(f"{name}\n")]
    if len(printed) != 2:
        return None
    kept, fresh = map(_read, printed)
    for analysis, words in _ANALYSES.items():
        # The roots of an endless loop's post-dominators are a matter of choice.
        if kept[analysis] != fresh[analysis] and not (analysis == "postdomtree" and _may_loop(case.target)):
            detail = f"What the pass preserved:\n{printed[0]}\nComputed afresh:\n{printed[1]}"
            summary = f"the pass claims to preserve {words}, which it changed"
            return Fault(Kind.CONTRACT, summary, "an analysis is falsely preserved", detail)
    return None


def _read(printed: str) -> dict[str, set[object]]:
    """Without the order of siblings and blocks, which an update need not keep."""
    forward, _, backward = printed.partition("PostDominatorTree for function: ")
    loops = {frozenset(re.sub(r"<(latch|exiting)>", "", blocks).split(",")) for blocks in _LOOP.findall(backward)}
    return {"domtree": _parents(forward), "postdomtree": _parents(backward), "loops": {*loops}}


def _parents(tree: str) -> set[object]:
    path: list[str] = []
    found: set[object] = set()
    for depth, block in _NODE.findall(tree):
        path[int(depth) - 1 :] = [block]
        found.add(tuple(path[-2:]))
    return found


def _may_loop(function: ir.GlobalValue | None) -> bool:
    assert isinstance(function, ir.Function)
    reachable = ir.reverse_postorder(function)
    return len(reachable) < len(function.blocks) or bool(back_edges(reachable))
