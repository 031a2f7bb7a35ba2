import llvmlite.binding as llvm
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from irfuzz import ir
from irfuzz.generate import case_bytes, generate, load_strategy
from irfuzz.reduce.draft import Original
from irfuzz.reduce.order import size_of
from irfuzz.reduce.retype import narrow_scalars
from irfuzz.reduce.stages import STAGES

STEPS = [step for stage in STAGES for step in stage]


@pytest.mark.parametrize("name", ["vector", "float", "cfg", "memory", "calls"])
@settings(max_examples=8)
@given(seed=st.integers(0, 10**6), chance=st.randoms(use_true_random=True))
def test_any_edits_together_leave_the_original_alone_and_give_ir_that_llvm_judges_alike(name, seed, chance):
    strategy = load_strategy(name)
    function = generate(case_bytes(seed, 0, strategy), strategy)
    before, original = str(function.module), Original(function)
    edits = [[*step(original)] for step in STEPS]
    singles = [[chance.choice(each)] for each in edits if each]
    mixtures = [[edit for single in chance.sample(singles, 4) for edit in single] for _ in range(5)]
    valid = 0
    for plan in singles + mixtures:
        candidate = original.edited(plan)
        size_of(candidate)
        try:
            ir.verify(candidate.module)
        except ir.VerifyError:
            continue
        llvm.parse_assembly(str(candidate.module), llvm.create_context()).verify()
        valid += 1
    assert valid > len(singles) // 2
    assert str(function.module) == before


def test_a_draft_loses_what_an_edit_made_dead_and_keeps_what_was_dead_before():
    function = ir.parse_function("""
        define i8 @f(i8 %x, i8 %unused) {
          %dead = mul i8 %x, 3
          %inner = add i8 %x, 1
          %outer = xor i8 %inner, 2
          ret i8 %outer
        }""")
    outer = function.entry.instructions[2]
    candidate = Original(function).edited([lambda draft: draft.remove(draft[outer])])
    assert [inst.name for inst in candidate.instructions()] == ["dead", ""]
    assert [arg.name for arg in candidate.args] == ["x", "unused", "x0"]


def test_narrowing_keeps_the_role_of_a_constant_and_the_type_of_an_immediate():
    function = ir.parse_function("""
        declare i1 @llvm.is.fpclass.f32(float, i32)
        define i32 @f(i32 %x, float %y) {
          %nan = call i1 @llvm.is.fpclass.f32(float %y, i32 3)
          %top = lshr i32 %x, 31
          %r = select i1 %nan, i32 %top, i32 2147483647
          ret i32 %r
        }""")
    original = Original(function)
    candidate = original.edited([next(narrow_scalars(original))])
    ir.verify(candidate.module)
    assert "lshr i8 %x, 7" in str(candidate) and "i8 %top, i8 127" in str(candidate)
