from dataclasses import replace

import pytest

from irfuzz import ir
from irfuzz.check.subjects.loading import SubjectOptions, load_subject
from irfuzz.reduce import Known, Triage, reduce

CLUTTERED = """
@counter = global i32 7
declare void @log(i32)

define internal <4 x i64> @helper(<4 x i64> %v) {
  %w = add nsw <4 x i64> %v, <i64 1, i64 2, i64 3, i64 4>
  ret <4 x i64> %w
}

define noundef i64 @work(<4 x i64> noundef %v, i32 %n, ptr %out) nounwind {
start:
  switch i32 %n, label %loop [ i32 3, label %done
                               i32 9, label %loop ]
loop:
  %i = phi i32 [ 0, %start ], [ 0, %start ], [ %next, %loop ]
  store volatile i32 %i, ptr @counter
  %next = add nuw i32 %i, 1
  %again = icmp ult i32 %next, 3
  br i1 %again, label %loop, label %done
done:
  %r = call <4 x i64> @helper(<4 x i64> %v)
  %q = sdiv <4 x i64> %r, splat (i64 4)
  %lane = extractelement <4 x i64> %q, i32 2
  ret i64 %lane
}
"""

NEGATED_SELECT = """
  %down = sub nuw i32 %x, %y
  %up = sub i32 %y, %x
  %pick = select i1 %c, i32 %down, i32 %up
  %wrong = sub i32 %z, %pick
"""


def function(body, result="%r"):
    return f"define i32 @g(i32 %x, i32 %y, i32 %z, i1 %c) {{\n{body}\nret i32 {result}\n}}"


def opcodes(reduced):
    return [inst.opcode for inst in ir.parse_function(reduced.failure.source).instructions()]


def test_everything_but_the_bug_goes_and_the_input_is_the_simplest(subject, failure_of):
    reduced = reduce(failure_of(CLUTTERED), subject)
    assert reduced.failure.source.strip() == "define i8 @f(i8 %a) {\nentry:\n  %v1 = sdiv i8 %a, 2\n  ret i8 %v1\n}"
    assert reduced.failure.witness.args == {"a": "-1"}
    assert "%a = -1" in reduced.failure.detail
    assert (reduced.instructions, reduced.complete, reduced.original.function) == (2, True, "work")


def test_a_crash_keeps_its_site_though_a_miscompile_lies_beside_it(subject, failure_of):
    body = "br i1 %c, label %a, label %b\na: br label %b\nb: %p = phi i32 [%x, %0], [%y, %a]\n"
    failure = failure_of(function(body + "%u = urem i32 %p, 7\n%r = or i32 %u, %z"))
    reduced = reduce(failure, subject)
    assert reduced.failure.site == failure.site
    assert opcodes(reduced) == ["br", "phi", "urem", "ret"]


def test_a_bug_among_two_thousand_instructions_takes_few_runs_of_the_pass(subject, failure_of):
    lines = ["%v0 = add i32 %x, %y"]
    for i in range(1, 2000):
        step = "sdiv i32 %v{}, 8" if i == 700 else ("add i32 %v{}, %y", "mul i32 %v{}, 5", "xor i32 %v{}, %z")[i % 3]
        lines.append(f"%v{i} = {step.format(i - 1)}")
    sizes = []
    failure = failure_of(function("\n".join(lines), "%v1999"))
    reduced = reduce(failure, subject, on_progress=lambda best: sizes.append(best.instructions))
    assert opcodes(reduced) == ["sdiv", "ret"]
    assert sizes == sorted(sizes, reverse=True) and len(sizes) < 40


def test_widths_constants_and_surroundings_do_not_split_a_cause_and_two_bugs_stay_two(subject, failure_of):
    def cause(body):
        return reduce(failure_of(function(body)), subject).cause

    wide = "%w = sext i32 %x to i64\n%q = sdiv i64 %w, 1024\n%r = trunc i64 %q to i32"
    assert cause("%r = sdiv i32 %x, 2") == cause(wide) != cause("%r = or i32 %x, %y")


def test_an_interrupted_reduction_keeps_its_best_so_far(subject, failure_of):
    seen, failure = [], failure_of(CLUTTERED)
    reduced = reduce(failure, subject, on_progress=seen.append, stop=lambda: bool(seen))
    assert not reduced.complete and "not fully reduced" in reduced.cause
    assert reduced.instructions < 12
    (outcome,) = subject.examine([ir.parse(reduced.failure.source).function(reduced.failure.function)])
    assert outcome.failures


def test_a_failure_that_does_not_come_again_is_kept_as_found(subject, failure_of):
    flaky = replace(failure_of(function("%r = or i32 %x, %y")), source=function("%r = and i32 %x, %y"))
    reduced = reduce(flaky, subject)
    assert (reduced.failure, reduced.reproduced) == (flaky, False)


@pytest.fixture
def on_llvm_14(tool, failure_of):
    def run(pipeline, body, result="%r"):
        subject = load_subject(f"opt:{pipeline}", SubjectOptions(opt=tool("opt-14")))
        (reduced,) = Triage(subject, Known()).run([failure_of(function(body, result), subject)], cases=500).reduced
        return reduced

    return run


def test_a_pipeline_is_narrowed_to_the_guilty_pass_and_the_ir_before_it(on_llvm_14):
    spilled = NEGATED_SELECT.replace(
        "%up = sub i32 %y, %x", "%s = alloca i32\nstore i32 %y, ptr %s\n%l = load i32, ptr %s\n%up = sub i32 %l, %x"
    )
    reduced = on_llvm_14("default<O2>", spilled, "%wrong")
    assert reduced.pass_name == "opt:instcombine"
    assert "-passes=instcombine" in reduced.opt_command
    assert opcodes(reduced) == ["sub", "sub", "select", "sub", "ret"]


def test_a_bug_in_a_callee_leaves_only_the_callee(tool, failure_of):
    callee = function(NEGATED_SELECT, "%wrong").replace("i32 @g", "internal i32 @callee")
    caller = function("%r = call i32 @callee(i32 %x, i32 %y, i32 %z, i1 %c)")
    subject = load_subject("opt:instcombine", SubjectOptions(opt=tool("opt-14")))
    assert reduce(failure_of(f"{callee}\n{caller}", subject), subject).instructions == 5


def test_variants_of_a_real_bug_share_a_cause(on_llvm_14):
    divisions = "%a = {0} i32 %x, %y\n%b = {0} i32 %x, %z\n%r = select i1 %c, i32 %a, i32 %b"
    udiv, srem = (on_llvm_14("instcombine", divisions.format(opcode)).cause for opcode in ("udiv", "srem"))
    direct = on_llvm_14("instcombine", NEGATED_SELECT, "%wrong").cause
    branched_on = (
        NEGATED_SELECT + "%t = icmp eq i32 %wrong, 5\n%d = zext i1 %t to i32\n%e = or i32 %d, 2\n%r = udiv i32 %z, %e"
    )
    assert udiv == srem != direct == on_llvm_14("instcombine", branched_on).cause
