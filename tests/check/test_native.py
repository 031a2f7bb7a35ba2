import pytest

from irfuzz import ir
from irfuzz.check.oracles.native_runs import compare_native
from irfuzz.check.outcome import Status
from irfuzz.check.subjects.loading import load_subject
from irfuzz.generate import case_bytes, generate, load_strategy
from irfuzz.native import host
from irfuzz.process import Limits

pytestmark = pytest.mark.skipif(not host.IS_X86_64, reason="native runs need Linux on x86-64")

EVERYTHING = """
@visible = global i16 5
@hidden = internal global i8 9
declare i8 @outside(i8, ptr)
declare i32 @nacl.atomic.rmw.i32(i32, ptr, i32, i32)

define { <2 x i7>, i100 } @f(<2 x i7> %v, i100 %wide, ptr %p, float %real) {
  %old = load i8, ptr @hidden
  %new = add i8 %old, 1
  store i8 %new, ptr @hidden
  %answer = call i8 @outside(i8 %new, ptr %p)
  store i8 %answer, ptr @visible
  %bits = bitcast float %real to i32
  %ignored = call i32 @nacl.atomic.rmw.i32(i32 2, ptr %p, i32 %bits, i32 6)
  %sum = add nsw <2 x i7> %v, <i7 1, i7 60>
  %third = udiv i100 %wide, 3
  %half = insertvalue { <2 x i7>, i100 } poison, <2 x i7> %sum, 0
  %pair = insertvalue { <2 x i7>, i100 } %half, i100 %third, 1
  ret { <2 x i7>, i100 } %pair
}
"""


def compare(reference, *natives):
    cases = [(ir.parse_function(reference), [ir.parse_function(native) for native in natives])]
    return compare_native(cases, Limits(seconds=0.5), levels=(0, 2))[0]


@pytest.mark.parametrize(
    ("old", "new", "symptom"),
    [
        ("i7 60", "i7 59", "the results differ"),
        ("%wide, 3", "%wide, 5", "the results differ"),
        ("i8 %answer, ptr @visible", "i8 %new, ptr @visible", "memory differs"),
        ("(i32 2,", "(i32 1,", "memory differs"),
        ("@outside(i8 %new", "@outside(i8 %old", "the calls differ"),
        ("  %bits =", "  call i8 @outside(i8 0, ptr null)\n  %bits =", "the calls differ"),
        ("  %bits =", "  store volatile i8 0, ptr null\n  %bits =", "native code does not return"),
        ("  %bits =", "  br label %spin\nspin:\n  br label %spin\nrest:\n  %bits =", "native code does not return"),
    ],
)
def test_each_difference_is_seen_and_laid_on_its_own_function(old, new, symptom):
    before, wrong, after = compare(EVERYTHING, EVERYTHING, EVERYTHING.replace(old, new), EVERYTHING)
    assert (before.status, wrong.status, after.status) == (Status.OK, Status.FAILED, Status.OK)
    assert wrong.summary.startswith(symptom)
    assert set(wrong.witness.args) == {"v", "wide", "p", "real"}


def test_poison_and_undefined_runs_are_not_compared():
    template = "define i8 @f(i8 %x, i8 %y) {{\n{}\n  ret i8 %z\n}}"
    saturating = template.format("%z = call i8 @llvm.uadd.sat.i8(i8 %x, i8 %y)")
    assert compare(template.format("%z = add nuw i8 %x, %y"), saturating)[0].status is Status.OK
    assert compare(template.format("%z = add i8 %x, %y"), saturating)[0].status is Status.FAILED
    never = template.format("%z = udiv i8 %x, 0")
    assert compare(never, never)[0].status is Status.INCONCLUSIVE


def test_checked_ir_reaches_no_real_symbol(tmp_path):
    path = f"{tmp_path}/reached"
    text = f"""
        @path = constant [{len(path) + 1} x i8] c"{path}\\00"
        declare i32 @mkfifo(ptr, i32)
        define i32 @f() {{
          %status = call i32 @mkfifo(ptr @path, i32 384)
          ret i32 %status
        }}
    """
    assert compare(text, text)[0].status is Status.OK
    assert not (tmp_path / "reached").exists()


@pytest.mark.parametrize(
    "text",
    [
        'define void @f() {\n  call void asm "ud2", ""()\n  ret void\n}',
        "define void @f(ptr %p) {\n  call void %p()\n  ret void\n}",
        'target datalayout = "E"\ndefine i8 @f(i8 %x) {\n  ret i8 %x\n}',
        "define ptr @f(ptr %p) {\n  %q = getelementptr { i32, i64 }, ptr %p, i64 0, i32 1\n  ret ptr %q\n}",
    ],
)
def test_what_cannot_run_here_is_not_checked(text):
    assert compare(text, text)[0].status is Status.UNSUPPORTED


def test_the_back_end_agrees_with_the_interpreter_on_generated_functions():
    strategy, module = load_strategy("cfg"), ir.Module()
    functions = [generate(case_bytes(1, index, strategy), strategy, f"f{index}", module) for index in range(60)]
    statuses = [outcome.status for outcome in load_subject("codegen").examine(functions)]
    assert Status.FAILED not in statuses
    assert sum(status.found_no_difference for status in statuses) > 50


@pytest.mark.parametrize(
    "body",
    [
        "%number = ptrtoint ptr %slot to i64",
        "%number = ptrtoint ptr @hidden to i64",
        "%number = ptrtoint ptr @f to i64",
        "store ptr %slot, ptr %slot\n  %number = load i64, ptr %slot",
    ],
)
def test_addresses_that_the_jit_chooses_are_not_compared(body):
    text = f"@hidden = internal global i8 0\ndefine i64 @f() {{\n  %slot = alloca ptr\n  {body}\n  ret i64 %number\n}}"
    assert compare(text, text)[0].status is Status.OK


@pytest.mark.parametrize("type", ["i1", "i5", "i12"])
def test_stray_bits_above_a_loaded_odd_width_may_outlive_a_zext(type):
    text = f"""define {{ i16, i16 }} @f(ptr %p, {{ i16, i16 }} %pair) {{
      %odd = load {type}, ptr %p
      %wide = zext {type} %odd to i16
      %r = insertvalue {{ i16, i16 }} %pair, i16 %wide, 1
      ret {{ i16, i16 }} %r
    }}"""
    assert compare(text, text)[0].status is not Status.FAILED
