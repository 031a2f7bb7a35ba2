"""Lanes are independent: a witness replays alone only if an input ends the same way whatever runs beside it."""

import numpy as np
import pytest

from irfuzz import ir
from irfuzz.generate import case_bytes, generate, load_strategy, strategy_names
from irfuzz.interpret import Ending, execute, make_inputs
from irfuzz.interpret.values.lanes import leaves

FUNCTIONS, LANES, ALONE = 30, 48, 2


def observed(run, inputs, lane):
    """All that a verdict may rest on: the ending, and the specified parts of the result, of memory and of output."""
    seen = {"ending": Ending(run.ending[lane]), "defined": run.defined[lane], "output": run.output(lane)}
    if run.defined[lane]:
        for index, (_, leaf) in enumerate(leaves(run.function.return_type, run.value)):
            bits = leaf.bits[..., lane]
            poison, loose = (0 * bits if part is None else part[..., lane] for part in (leaf.poison, leaf.loose))
            elements = zip(*(np.ravel(part).tolist() for part in (bits, poison, loose)), strict=True)
            seen[f"result {index}"] = ["poison" if p else (b & ~unknown, unknown) for b, p, unknown in elements]
        for given in inputs.objects:
            data, known = (part[: given.size[lane], lane] for part in run.memory_of(given))
            seen[given.name] = (data & known).tobytes(), known.tobytes()
    return seen


@pytest.mark.parametrize("name", strategy_names())
def test_a_lane_ends_alone_and_in_any_company_as_it_did_among_all(name):
    strategy, random, compared = load_strategy(name), np.random.default_rng(1), 0
    for index in range(FUNCTIONS):
        function = generate(case_bytes(1, index, strategy), strategy)
        inputs = make_inputs([function], LANES, seed=index)
        among_all, order = execute(function, inputs), random.permutation(inputs.count)
        for lanes in (order[: inputs.count // 2], *order[-ALONE:, None]):
            taken = inputs.take(lanes)
            run = execute(function, taken)
            for place, lane in enumerate(lanes):
                if Ending.OUT_OF_FUEL not in (run.ending[place], among_all.ending[lane]):  # lanes share their fuel
                    assert observed(run, taken, place) == observed(among_all, inputs, lane), f"{index}: {function}"
                    compared += run.defined[place]
    assert compared > FUNCTIONS * LANES // 10


def test_a_released_object_is_used_only_on_the_lanes_where_an_outside_function_touches_it():
    function = ir.parse_function("""
        declare void @llvm.objc.release(ptr)
        declare void @outside()
        define void @f(ptr %p) {
          call void @llvm.objc.release(ptr %p)
          call void @outside()
          ret void
        }""")
    inputs = make_inputs([function], LANES)
    alone = [execute(function, inputs.take(np.array([lane]))).ending[0] for lane in range(inputs.count)]
    assert alone == execute(function, inputs).ending.tolist()
    assert {Ending.UB, Ending.RETURNED} <= set(alone)
