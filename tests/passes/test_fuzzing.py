"""The passes under their own strategies, with every check."""

import re
from pathlib import Path

import pytest

import irfuzz
from irfuzz import ir
from irfuzz.check.outcome import Status
from irfuzz.check.subjects.loading import load_subject
from irfuzz.generate import case_bytes, generate, load_strategy
from irfuzz.passes import BUILT_IN, FunctionPass

CORRECT = [name for name in BUILT_IN if "@" not in name]


def cases(strategy_name, numbers):
    strategy, module = load_strategy(strategy_name), ir.Module()
    return [generate(case_bytes(0, number, strategy), strategy, f"f{number}", module) for number in numbers]


@pytest.mark.parametrize("name", CORRECT)
def test_a_pass_changes_half_of_its_strategys_cases(name):
    changed = 0
    for fn in cases(name, range(400)):
        before = str(fn)
        BUILT_IN[name].run(fn)
        ir.verify(fn)
        changed += str(fn) != before
    assert changed >= 200


@pytest.mark.parametrize("name", CORRECT)
def test_a_correct_pass_has_no_finding(name):
    outcomes = load_subject(BUILT_IN[name]).examine(cases(name, range(60)) + cases("mixed", range(30)))
    assert [failure.summary for outcome in outcomes for failure in outcome.failures] == []
    assert sum(outcome.status.found_no_difference for outcome in outcomes) >= 20


@pytest.mark.parametrize(
    ("name", "kinds"),
    [
        ("reg2mem@2002", {"miscompile", "invalid-ir", "dangling-use"}),
        ("store-merge@2015", {"miscompile", "debug-info"}),
        ("lower-atomics@emscripten", {"contract"}),
        ("arc-contract@2014", {"miscompile", "use-after-erase"}),
        ("indvars@2009", {"contract"}),
    ],
)
def test_the_historical_bugs_are_caught(name, kinds):
    subject, found = load_subject(BUILT_IN[name]), set()
    for first in range(0, 5000, 50):
        outcomes = subject.examine(cases(subject.default_strategies[0], range(first, first + 50)))
        found |= {failure.kind for outcome in outcomes for failure in outcome.failures}
        if found >= kinds:
            break
    assert found == kinds


def passes_in_the_manual(change=str):
    page = (Path(__file__).parents[2] / "docs/writing-passes.md").read_text()
    names = {}
    exec(change("\n".join(re.findall(r"```python\n(.*?)```", page, re.DOTALL))), names)
    return {name: each for name, each in names.items() if isinstance(each, FunctionPass)}


@pytest.mark.parametrize(
    ("name", "body"),
    [
        ("strength_reduce", "%r = mul nuw nsw i8 %x, -128"),
        ("cancel", "%a = xor i8 %y, %x\n%r = xor i8 %x, %a"),
        ("freeze_once", "%a = freeze i8 %x\n%r = freeze i8 %a"),
    ],
)
def test_the_manuals_passes_work(name, body):
    fn = ir.parse_function(f"define i8 @f(i8 %x, i8 %y) {{\n{body}\nret i8 %r\n}}")
    assert load_subject(passes_in_the_manual()[name]).examine([fn], thorough=True)[0].status is Status.OK


def test_the_manuals_mistake_is_a_miscompile():
    careless = passes_in_the_manual(lambda code: code.replace(' & {"nuw"}', ""))["strength_reduce"]
    with pytest.raises(AssertionError, match="poison"):
        irfuzz.check_pass(careless, "define i8 @f(i8 %x) {\n%r = mul nsw i8 %x, -128\nret i8 %r\n}")
