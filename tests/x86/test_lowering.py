"""Instruction selection, phi elimination and two-address form, held against the interpreter by running the code."""

import re
from pathlib import Path

import pytest
from hypothesis import given, reject
from hypothesis import strategies as st

from irfuzz import ir, x86
from irfuzz.check.outcome import Status
from irfuzz.check.subjects.loading import load_subject
from irfuzz.generate import generate, load_strategy

BINARY = ("add", "sub", "mul", "udiv", "sdiv", "urem", "srem", "shl", "lshr", "ashr", "and", "or", "xor")
REGISTERS = load_strategy("registers")


def assert_runs_right(text):
    functions = ir.load(text, "test.ll").definitions
    outcomes = load_subject("regalloc-fast").examine(functions)
    pairs = zip(functions, outcomes, strict=True)
    assert {function.name: outcome.detail for function, outcome in pairs if outcome.status is not Status.OK} == {}


@pytest.mark.parametrize("width", [1, 7, 8, 16, 31, 32, 33, 64])
def test_every_operation_at_a_width(width):
    """The result is widened, so that stray bits above the width show."""
    t = f"i{width}"
    bodies = {op: (f"{op} {t} %a, %b", t) for op in BINARY}
    bodies |= {f"{op}.constant": (f"{op} {t} %a, {width // 2 if 'sh' in op else -1}", t) for op in BINARY}
    bodies |= {predicate: (f"icmp {predicate} {t} %a, %b", "i1") for predicate in ir.ICMP_PREDICATES}
    bodies |= {f"{predicate}.constant": (f"icmp {predicate} {t} %a, -1", "i1") for predicate in ("slt", "ult")}
    bodies["select"] = f"select i1 %c, {t} %a, {t} %b", t
    if width < 64:
        bodies |= {"trunc": (f"trunc i64 %w to {t}", t), "sext": (f"sext {t} %a to i{width + 1}", f"i{width + 1}")}
    assert_runs_right(
        "\n".join(
            f"define i64 @{name}({t} %a, {t} %b, i1 %c, i64 %w) {{\n  %r = {body}\n"
            f"  %wide = {'bitcast' if result == 'i64' else 'zext'} {result} %r to i64\n  ret i64 %wide\n}}"
            for name, (body, result) in bodies.items()
        )
    )


def test_calls_memory_and_control_flow():
    assert_runs_right("""
        target datalayout = "e-i64:64"
        %pair = type { i8, [3 x i16], i64 }
        @table = internal constant [3 x i32] [i32 5, i32 6, i32 7]
        @"odd name" = global i32 0
        declare i16 @outside(i8, i64, i32, i1, i16, i64, i8 signext, i64, i32)

        define i16 @stack_arguments(i8 %a, i64 %b, i32 %c, i1 %d, i16 %e, i64 %f, i8 %g, i64 %h, i32 %i) {
          %r = call i16 @outside(i8 %g, i64 %h, i32 %i, i1 %d, i16 %e, i64 %b, i8 %a, i64 %f, i32 %c)
          %s = add i16 %r, %e
          ret i16 %s
        }
        define signext i8 @callee(i8 signext %a) {
          %r = ashr i8 %a, 1
          ret i8 %r
        }
        define i8 @indirect(i8 %a) {
          %f = freeze ptr @callee
          %r = call signext i8 %f(i8 signext %a)
          ret i8 %r
        }
        define i8 @recursive(i3 %n) {
          %done = icmp eq i3 %n, 0
          br i1 %done, label %base, label %step
        base:
          ret i8 1
        step:
          %m = sub i3 %n, 1
          %r = call i8 @recursive(i3 %m)
          %s = mul i8 %r, 3
          ret i8 %s
        }
        define i32 @globals(i32 %a) {
          %v = load i32, ptr getelementptr (i32, ptr @table, i64 2)
          %old = load i32, ptr @"odd name"
          store i32 %a, ptr @"odd name"
          %r = add i32 %v, %old
          ret i32 %r
        }
        define i64 @fields(i1 %i, i16 %v, i8 %fill) {
          %pairs = alloca [3 x %pair]
          call void @llvm.memset.p0.i64(ptr %pairs, i8 %fill, i64 47, i1 false)
          %last = getelementptr [3 x %pair], ptr %pairs, i64 0, i64 2
          %p = getelementptr %pair, ptr %last, i1 %i, i32 1, i64 2
          store i16 %v, ptr %p
          %r = load i64, ptr %last
          ret i64 %r
        }
        declare void @llvm.memset.p0.i64(ptr, i8, i64, i1)
        define i8 @swapping_phis(i8 %x, i8 %y, i3 %n) {
        entry:
          br label %loop
        loop:
          %a = phi i8 [ %x, %entry ], [ %b, %loop ], [ 9, %never ]
          %b = phi i8 [ %y, %entry ], [ %a, %loop ], [ 9, %never ]
          %i = phi i3 [ %n, %entry ], [ %j, %loop ], [ 0, %never ]
          %j = sub i3 %i, 1
          %more = icmp ne i3 %j, 0
          br i1 %more, label %loop, label %exit
        never:
          br label %loop
        exit:
          %r = sub i8 %a, %b
          ret i8 %r
        }
        define i8 @switch(i64 %x) {
        entry:
          switch i64 %x, label %join [ i64 1, label %join  i64 4294967296, label %big  i64 -1, label %none ]
        big:
          br label %join
        none:
          unreachable
        join:
          %r = phi i8 [ 1, %entry ], [ 1, %entry ], [ 2, %big ]
          ret i8 %r
        }
    """)


@pytest.mark.parametrize(
    ("line", "name"),
    [
        ("%r = fadd float 1.0, 2.0", "type float"),
        ("%r = fcmp oeq float 1.0, 2.0", "type float"),
        ("%r = add i65 1, 2", "type i65"),
        ("store <2 x i8> zeroinitializer, ptr %p", "type <2 x i8>"),
        ("%r = load i24, ptr %p", "load of i24"),
        ("%r = load atomic i8, ptr %p acquire, align 1", "atomic load"),
        ("%r = atomicrmw add ptr %p, i8 1 seq_cst", "instruction atomicrmw"),
        ("%r = call i8 @llvm.ctpop.i8(i8 %n)", "intrinsic @llvm.ctpop.i8"),
        ("%r = alloca i8, i8 %n", "dynamic alloca"),
        ("%r = alloca [1000000 x i8]", "allocas of more than 65536 bytes"),
        ("call void %p(ptr byval(i8) %p)", "attribute byval"),
        ("call fastcc void %p()", "calling convention fastcc"),
    ],
)
def test_what_is_not_covered_is_unsupported_by_name(line, name):
    text = f"declare i8 @llvm.ctpop.i8(i8)\ndefine void @f(ptr %p, i8 %n) {{\n  {line}\n  ret void\n}}"
    (outcome,) = load_subject("regalloc-fast").examine([ir.parse_function(text)])
    assert (outcome.status, outcome.detail) == (Status.UNSUPPORTED, f"instruction selection does not cover {name}")


def test_a_function_that_cannot_be_run_is_not_called_ok():
    (outcome,) = load_subject("regalloc-fast").examine([ir.parse_function("define void @f() {\n  unreachable\n}")])
    assert outcome.status is Status.INCONCLUSIVE


def test_the_listing_in_the_manual():
    manual = (Path(__file__).parents[2] / "docs/register-allocation.md").read_text()
    source, listing = re.findall(r"```(?:llvm|text)\n(.*?)```", manual, re.DOTALL)
    assert str(x86.lower(ir.parse_function(source)).clone(debug_values=False)) == listing


@given(st.binary(min_size=REGISTERS.bytes_needed, max_size=REGISTERS.bytes_needed))
def test_generated_functions_lower_to_text_that_reads_back_and_allocates(data):
    try:
        original = x86.lower(generate(data, REGISTERS))
    except x86.NotSelectable:  # such as a callee with a byval parameter
        reject()
    allocated = x86.parse(str(original))
    assert str(allocated) == str(original)
    x86.FastAllocator(allocated).run()
    assert x86.check_allocation(original, allocated) == []


def test_ten_thousand_blocks():
    chain = "".join(f"b{i}:\n  %v{i + 1} = add i64 %v{i}, %v0\n  br label %b{i + 1}\n" for i in range(10_000))
    original = x86.lower(ir.parse_function(f"define i64 @f(i64 %v0) {{\n{chain}b10000:\n  ret i64 %v10000\n}}"))
    allocated = original.clone()
    x86.FastAllocator(allocated).run()
    assert x86.check_allocation(original, allocated) == []
