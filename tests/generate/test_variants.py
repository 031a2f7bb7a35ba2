"""The variants that a study tries are valid, whatever it studies."""

import random
from itertools import islice

import pytest

from irfuzz import ir
from irfuzz.generate import case_bytes, generate, load_strategy
from irfuzz.generate.mutation import variants
from irfuzz.generate.mutation.surroundings import in_other_surroundings, with_other_counts
from irfuzz.generate.sketches.drawing import draw_sketch, sketch_names
from irfuzz.llvm import verify_with_llvm

MEDLEY = load_strategy("medley")
SYSTEMATIC = (
    variants.at_edges,
    variants.with_one_gap,
    variants.with_one_promise,
    variants.with_one_promise_less,
    variants.with_related_operations,
    variants.with_other_types,
)


def variants_of(function, chance):
    for make in SYSTEMATIC:
        yield from islice(make(function, MEDLEY), 3)
    yield from in_other_surroundings(function, MEDLEY, chance)
    yield from islice(with_other_counts(function, MEDLEY, chance), 4)


def sketched(seed):
    return filter(None, (draw_sketch(name, MEDLEY, seed).function for name in sketch_names()[seed % 3 :: 3]))


def generated(seed):
    mixed = load_strategy("mixed")
    return (generate(case_bytes(seed, index, mixed), mixed) for index in range(20))


def test_a_flag_for_all_calls_leaves_out_those_that_give_no_float():
    function = ir.parse_function("""
    declare half @llvm.fabs.f16(half)
    declare void @g()
    define half @f(half %x) {
      %y = call half @llvm.fabs.f16(half %x)
      call void @g()
      ret half %y
    }""")
    for variant in variants.with_one_promise(function, MEDLEY):
        ir.verify(variant)


@pytest.mark.parametrize("functions", [sketched, generated])
def test_variants_are_valid(functions):
    chance = random.Random(1)
    for function in functions(1):
        for variant in variants_of(function, chance):
            ir.load(text := str(variant.module))
            assert verify_with_llvm(text) == "", text
