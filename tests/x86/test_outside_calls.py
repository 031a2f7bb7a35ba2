"""Allocated code reaches outside functions by their addresses alone, whatever the IR says at each call."""

import pytest

from irfuzz.api import CheckFailed, check_pass

DECLARATIONS = """
declare void @g()
declare i8 @narrow(i8)
declare i32 @printf(ptr, ...)
declare ptr @memset(ptr, i32, i64)
"""


def check(body):
    function = f"define void @f(i1 %c, ptr %p) {{\n  br i1 %c, label %x, label %y\nx:\n  {body}\ny:\n  ret void\n}}"
    return check_pass("regalloc-fast", DECLARATIONS + function)


@pytest.mark.parametrize(
    "body",
    [
        "call void @g()\n  unreachable",
        "call void @g() noreturn\n  ret void",
        "call ptr @memset(ptr %p, i32 1, i64 4)\n  ret void",
    ],
)
def test_a_right_allocation_agrees_with_the_interpreter(body):
    assert check(body)


@pytest.mark.parametrize(
    "call", ["call i32 (ptr, ...) @printf(ptr %p, i32 1)", "call signext i8 @narrow(i8 signext 1)"]
)
def test_a_call_that_differs_from_its_declaration_is_not_run_and_not_blamed(call):
    with pytest.raises(CheckFailed, match="not run natively: an outside call that passes") as raised:
        check(call + "\n  ret void")
    assert raised.value.failure is None
