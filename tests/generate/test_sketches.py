import random

import pytest

from irfuzz import ir
from irfuzz.generate import load_strategy
from irfuzz.generate.sketches.drawing import draw_sketch, sketch_names
from irfuzz.generate.sketches.notation import Filling, read_template
from irfuzz.interpret import execute, make_inputs
from irfuzz.llvm import verify_with_llvm

MEDLEY = load_strategy("medley")
PARTS = {"twice": "$1 $1", "own": "%.v = $1 %.v"}


def filled(text, seed=0, wildness=0.0, given=None):
    filling = Filling(lambda name: read_template(PARTS[name]), random.Random(seed), wildness, given or {})
    return filling.fill(read_template(text))


def test_choices_labels_and_rare_options():
    assert {filled("{{a|b~c}}", seed) for seed in range(20)} == {"a", "b"}
    assert {filled("{{a|b~c}}", seed, wildness=1) for seed in range(20)} == {"c"}
    assert {filled("{{t=a|b}}{{t=1|2}}", seed) for seed in range(20)} == {"a1", "b2"}
    assert filled("{{t=a~b}}", given={"t": 1}) == "b"


def test_an_argument_is_chosen_once_and_a_part_has_names_of_its_own():
    assert {filled("$twice<{{a|b}}>", seed) for seed in range(20)} == {"a a", "b b"}
    first, _, _, again, second, *_ = filled("$own<a> $own<b>").split()
    assert first == again != second


@pytest.mark.parametrize("text", ["{{a|b", "$twice<a", "{{t=a|b}} {{t=a|b|c}}"])
def test_a_malformed_text_is_refused(text):
    with pytest.raises(ValueError, match=r"missing|options"):
        filled(text)


def test_each_sketch_gives_valid_functions_that_mostly_run():
    for name in sketch_names():
        functions = [draw_sketch(name, MEDLEY, seed).function for seed in range(8)]
        valid = list(filter(None, functions))
        assert len(valid) >= 6, name
        for function in valid:
            assert not verify_with_llvm(str(function.module)), name
        assert any(execute(each, make_inputs([each], 64)).live for each in valid), name


def test_given_options_repeat_a_draw():
    first = draw_sketch("two-constants", MEDLEY, 1)
    again = draw_sketch("two-constants", MEDLEY, 2, {key: pick.option for key, pick in first.picks.items()})
    computed = [[str(i) for i in each.function.instructions() if not i.is_terminator] for each in (first, again)]
    assert computed[0] == computed[1]


def test_a_function_calls_itself_and_an_outside_call_gets_a_copy():
    recursive = draw_sketch("recursion", MEDLEY, 1).function
    assert any(isinstance(inst, ir.Call) and inst.callee is recursive for inst in recursive.instructions())
    assert any("byval" in str(draw_sketch("outside-calls", MEDLEY, seed).function) for seed in range(10))
