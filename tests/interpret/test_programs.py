"""Single runs, as `irfuzz exec` makes them: results, output, and memory errors by name."""

import math
import os

import pytest

from irfuzz import ir
from irfuzz.errors import InputError
from irfuzz.interpret import Ending, Unsupported, run_program

LIBRARY = """
declare ptr @malloc(i64)
declare void @free(ptr)
declare i32 @printf(ptr, ...)
declare void @llvm.lifetime.start.p0(ptr)
declare void @llvm.lifetime.end.p0(ptr)
"""


def run(body, *args, signature="i32 @main()", before="", **options):
    lines = body.replace("; ", "\n")
    return run_program(ir.parse_function(f"{LIBRARY}{before}\ndefine {signature} {{\n{lines}\n}}"), args, **options)


MALLOC = "%p = call ptr @malloc(i64 4); "
FREE = "call void @free(ptr %p); "
MARKERS = "%p = alloca i32; call void @llvm.lifetime.start.p0(ptr %p); call void @llvm.lifetime.end.p0(ptr %p); "


@pytest.mark.parametrize(
    ("body", "words"),
    [
        (MALLOC + "%v = load i64, ptr %p; ret i32 0", ["out of bounds", "read of 8 bytes", "@malloc(i64 4)"]),
        (MALLOC + FREE + "store i8 0, ptr %p; ret i32 0", ["use after free", "@malloc(i64 4)"]),
        (MALLOC + FREE + FREE + "ret i32 0", ["double free", "@malloc(i64 4)"]),
        ("%p = alloca i32; " + FREE + "ret i32 0", ["invalid free", "%p = alloca i32"]),
        (MARKERS + "store i32 1, ptr %p; ret i32 0", ["use after lifetime end", "%p = alloca i32"]),
        ("store i8 0, ptr null; ret i32 0", ["invalid write of 1 byte at null"]),
        ("%p = alloca i64, align 4; store i64 0, ptr %p, align 8; ret i32 0", ["not aligned to 8"]),
        (
            "%p = alloca i32; %v = load i32, ptr %p; %w = add i32 %v, 1; %c = icmp eq i32 %w, 3; "
            "br i1 %c, label %a, label %a; a:; ret i32 0",
            ["depends on an uninitialised value", "%p = alloca i32"],
        ),
    ],
)
def test_memory_errors_are_named_with_their_allocation(body, words):
    result = run(body)
    assert result.ending is Ending.UB
    assert [word for word in words if word not in result.report] == []


def test_bits_that_are_masked_away_need_no_initialising():
    body = "%p = alloca i8; %v = load i8, ptr %p; %k = and i8 %v, -16; %s = or i8 %k, 5; %t = trunc i8 %s to i4; "
    result = run(body + "%c = icmp eq i4 %t, 5; br i1 %c, label %a, label %b; a:; ret i32 1; b:; ret i32 0")
    assert (result.value, result.report) == ("1", "")


def test_a_block_that_is_never_freed_is_reported():
    assert "never freed" in run(MALLOC + "ret i32 0").report


def test_poison_is_traced_to_its_flag_through_memory():
    body = "%p = alloca i8; %s = add nuw nsw i8 %x, 100; store i8 %s, ptr %p; %v = load i8, ptr %p; ret i8 %v"
    result = run(body, "100", signature="i8 @f(i8 %x)")
    assert result.value == "poison"
    assert "`%s = add nuw nsw i8 %x, 100`: the flag nsw does not hold for 100, 100" in result.report


def test_deep_recursion_needs_no_python_stack():
    body = "%z = icmp eq i32 %n, 0; br i1 %z, label %a, label %b; a:; ret i32 0; "
    body += "b:; %m = sub i32 %n, 1; %r = call i32 @sum(i32 %m); %s = add i32 %r, %n; ret i32 %s"
    assert run(body, "3000", signature="i32 @sum(i32 %n)").value == str(3000 * 3001 // 2)


def test_an_endless_loop_runs_out_of_fuel():
    assert run("br label %l; l:; br label %l", fuel=100).ending is Ending.OUT_OF_FUEL


def test_bytes_lie_in_the_order_of_the_data_layout():
    body = (
        "%p = alloca i32; store i32 258, ptr %p; %q = getelementptr i8, ptr %p, i64 3; %v = load i8, ptr %q; ret i8 %v"
    )
    assert run(body, signature="i8 @f()", before='target datalayout = "E"').value == "2"
    assert run(body, signature="i8 @f()").value == "0"


def test_a_huge_alloca_is_refused_under_its_limit():
    with pytest.raises(Unsupported, match="limit of 16 MiB"):
        run("%p = alloca [1000000000000 x i64]; ret i32 0")


@pytest.mark.parametrize(("args", "message"), [((), "takes 1 argument"), (("seven",), "'seven' is not a value")])
def test_bad_arguments_are_named(args, message):
    with pytest.raises(InputError, match=message):
        run("ret i8 %x", *args, signature="i8 @f(i8 %x)")


@pytest.mark.parametrize("name", ["sin", "cos", "tan", "exp", "exp2", "log", "log2", "log10", "pow"])
def test_approximate_intrinsics_are_close_to_the_c_library(name):
    args = [0.75, 2.5][: 1 + (name == "pow")]
    body = f"%r = call double @llvm.{name}.f64({', '.join(f'double {arg}' for arg in args)}); ret double %r"
    assert float(run(body, signature="double @f()").value) == pytest.approx(getattr(math, name)(*args), rel=1e-12)


def test_a_command_line_need_not_be_utf_8():
    text = """declare i32 @puts(ptr)
    define i32 @main(i32 %argc, ptr %argv) {
      %at = getelementptr ptr, ptr %argv, i64 1
      %word = load ptr, ptr %at
      call i32 @puts(ptr %word)
      ret i32 0
    }"""
    assert run_program(ir.parse_function(text), [os.fsdecode(b"caf\xe9")]).output == b"caf\xe9\n"


def test_a_run_goes_on_past_a_misaligned_access():
    result = run("%p = alloca i64, align 4; store i64 7, ptr %p, align 8; %v = load i32, ptr %p; ret i32 %v")
    assert (result.ending, result.value) == (Ending.UB, "7")
