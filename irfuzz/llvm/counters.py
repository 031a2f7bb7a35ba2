"""LLVM's debug counters, which let a pass make only some of its rewrites."""

from typing import NamedTuple


class Counter(NamedTuple):
    """A pass asks it before each rewrite, or before each instruction that it might rewrite. `entry` starts the pass."""

    name: str
    entry: str


COUNTERS = {
    "instcombine": Counter("instcombine-visit", "InstCombinePass::run"),
    "early-cse": Counter("early-cse", "EarlyCSEPass::run"),
    "dse": Counter("dse-memoryssa", "DSEPass::run"),
    "dce": Counter("dce-transform", "DCEPass::run"),
    "constraint-elimination": Counter("conds-eliminated", "ConstraintEliminationPass::run"),
    "div-rem-pairs": Counter("div-rem-pairs-transform", "DivRemPairsPass::run"),
    "slsr": Counter("slsr-counter", "StraightLineStrengthReducePass::run"),
    "slp-vectorizer": Counter("slp-vectorized", "SLPVectorizerPass::run"),
}


def counter_flag(pass_name: str | None, turns: range) -> str | None:
    """What lets the pass take only those turns, counted from 0. A chunk's end must lie past its start."""
    if pass_name not in COUNTERS:
        return None
    return f"-debug-counter={COUNTERS[pass_name].name}={turns[0]}" + f"-{turns[-1]}" * (len(turns) > 1)
