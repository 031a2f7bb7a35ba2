"""Compiled runs do what the interpreter does."""

import numpy as np
import pytest

from irfuzz import ir
from irfuzz.generate import case_bytes, generate, load_strategy
from irfuzz.interpret import Ending, Unsupported, execute, make_inputs, run_program
from irfuzz.interpret.control import Course
from irfuzz.interpret.hot.course import HotCourse, can_run_hot
from irfuzz.interpret.state.choices import Choices
from irfuzz.interpret.state.reading import PROCESSOR


def outcome(function, inputs, course):
    run = execute(function, inputs, course=course, choices=Choices(), reading=PROCESSOR)
    if run.ending[0] != Ending.RETURNED:
        return Ending(run.ending[0])
    memory = [[part.tobytes() for part in run.memory_of(each)] for each in inputs.objects]
    return run.describe(), run.output(0), memory


@pytest.mark.parametrize("name", ["integer", "float", "vector", "cfg", "loops", "memory", "calls", "mixed"])
def test_generated_functions_end_alike(name):
    strategy, returned = load_strategy(name), 0
    for number in range(12):
        function = generate(case_bytes(7, number, strategy), strategy)
        try:
            inputs = make_inputs([function], 6, number)
            if inputs.survey.sees_addresses or not can_run_hot(function.module):  # variables take up none
                continue
            lanes = [inputs.take(np.array([lane])) for lane in range(inputs.count)]
            expected = [outcome(function, lane, Course(2000)) for lane in lanes]
        except Unsupported:
            continue
        assert [outcome(function, lane, HotCourse(2000)) for lane in lanes] == expected, str(function.module)
        returned += sum(not isinstance(each, Ending) for each in expected)
    assert returned


LATE = """
@table = internal global [4 x i32] [i32 1, i32 2, i32 3, i32 4]
@fixed = internal constant i32 7
declare ptr @malloc(i64)
declare void @free(ptr)
declare void @exit(i32)
declare void @throw() noreturn
declare i32 @personality(...)
define i32 @writes(ptr readonly %p) {{
  store i32 1, ptr %p
  ret i32 0
}}
define i32 @both(ptr noalias %p, ptr %q) {{
  store i32 1, ptr %p
  %v = load i32, ptr %q
  ret i32 %v
}}
define i32 @same(i32 noundef range(i32 0, 9) %x) {{
  ret i32 %x
}}
define i32 @unwinds() personality ptr @personality {{
  resume {{ ptr, i32 }} zeroinitializer
}}
define i32 @passes_on() {{
  %v = call i32 @unwinds()
  ret i32 %v
}}
define i32 @promises() nounwind {{
  %v = call i32 @passes_on()
  ret i32 %v
}}
define i32 @catches() personality ptr @personality {{
  %v = invoke i32 @passes_on() to label %fine unwind label %caught
fine:
  ret i32 0
caught:
  %e = landingpad {{ ptr, i32 }} cleanup
  ret i32 77
}}
define i32 @f() {{
entry:
  %slot = alloca i32, align 4
  %array = alloca [2 x i32], align 4
  %block = call ptr @malloc(i64 8)
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %next = add nuw i32 %i, 1
  %again = icmp ult i32 %next, 700
  br i1 %again, label %loop, label %done
done:
  {}
  ret i32 %r
}}
"""


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("%r = add nsw i32 %next, 2147483000", "poison"),
        ("%z = sub i32 %next, 700\n%r = udiv i32 1, %z", "division by zero"),
        ("%r = load i32, ptr %slot, align 4", "uninitialised"),
        ("%p = getelementptr i32, ptr @table, i32 4\n%r = load i32, ptr %p", "out of bounds"),
        (
            "%p = getelementptr i32, ptr @table, i32 3\n%q = getelementptr i32, ptr %p, i8 -1\n%r = load i32, ptr %q",
            "3",
        ),
        ("%p = getelementptr i8, ptr @table, i32 1\n%r = load i32, ptr %p", "not aligned"),
        ("store i32 1, ptr @fixed\n%r = add i32 0, 0", "read-only"),
        ("store i32 1, ptr %block\ncall void @free(ptr %block)\n%r = load i32, ptr %block", "use after free"),
        ("store ptr @fixed, ptr %block\n%p = load ptr, ptr %block\n%r = load i32, ptr %p", "7"),
        ("%r = call i32 @writes(ptr %array)", "a write breaks"),
        ("%r = call i32 @both(ptr %array, ptr %array)", "another access path"),
        ("%r = call i32 @same(i32 %next)", "noundef"),
        ("%r = call i32 @passes_on()", "unwinds"),
        ("%r = call i32 @promises()", "a nounwind function unwinds"),
        ("%r = call i32 @catches()", "77"),
        ("call void @exit(i32 %next)\n%r = add i32 0, 0", "700"),
    ],
)
def test_what_happens_late_in_a_long_run_is_seen(code, expected):
    result = run_program(ir.parse(LATE.format(code)).function("f"))
    assert expected in f"{result.value} {result.report}"


def test_a_compiled_loop_runs_out_of_fuel():
    function = ir.parse_function("define void @f() {\n  br label %loop\nloop:\n  br label %loop\n}")
    assert run_program(function, fuel=50_000).ending is Ending.OUT_OF_FUEL
