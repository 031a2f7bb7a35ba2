"""Arguments that need not be tried as undef, since the source can then always make itself poison or undefined.

A shift amount is one. Without them, more of what source and target compute is the same node.
"""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from irfuzz.interpret.values.lanes import Array
from irfuzz.symbolic.graph import Graph, Node, as_array, cone, evaluate, low_bits
from irfuzz.symbolic.picks import SAMPLES, Pick
from irfuzz.symbolic.solver import Model, Solver

_MOST_ARGUMENTS = 8
_WORK = 2500


def without_vacuous_undefs(
    graph: Graph, solver: Solver, bad: Node, picks: Sequence[Pick], flags: dict[Node, Node], samples: Model
) -> Node:
    """`flags` gives, for each argument, the variable that says whether it is undef. `samples` are updated."""
    usual = {pick.variable: pick.argument or graph.zero for pick in picks}
    arguments = list(dict.fromkeys(pick.argument for pick in picks if pick.argument in flags))
    tries = [(each, value) for each in arguments if each for value in (low_bits(each.width), 0, 1 << each.width - 1)]
    if not 0 < len(arguments) <= _MOST_ARGUMENTS:
        return bad
    values = dict(samples)
    evaluate(cone(usual.values(), values), values)
    for variable, base in usual.items():
        rows = [as_array(variable.width, value) if base is argument else values[base] for argument, value in tries]
        values[variable] = np.array([np.broadcast_to(row, SAMPLES) for row in rows])
    evaluate(cone([bad], values), values)
    cleared: dict[Node, Node] = {}
    verdicts: Array = np.broadcast_to(values[bad], (len(tries), SAMPLES)).any(1)
    for (argument, value), is_bad in zip(tries, verdicts, strict=True):
        if not is_bad and (flag := flags[argument]) not in cleared:
            strategy = {variable: graph.const(value) if base is argument else base for variable, base in usual.items()}
            if solver.quickly_rules_out(graph.substituted(cone([bad]), strategy | {flag: graph.one}), _WORK):
                cleared[flag], samples[flag] = graph.zero, as_array(1, [0] * SAMPLES)
    return graph.substituted(cone([bad]), cleared) if cleared else bad
