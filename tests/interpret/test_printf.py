"""printf, held against the C library of this process."""

import ctypes
import math
import struct

import pytest
from hypothesis import assume, example, given, settings
from hypothesis import strategies as st

from irfuzz import ir
from irfuzz.interpret import Ending, run_program
from irfuzz.ir.spelling import quote

snprintf = ctypes.CDLL(None).snprintf
WIDE = ("l", "ll", "z", "j", "t")


def program(template, args, before=""):
    return ir.parse_function(f"""{before}
        @t = constant [{len(template) + 1} x i8] c{quote(template + chr(0))}
        declare i32 @printf(ptr, ...)
        define i32 @main() {{
          %n = call i32 (ptr, ...) @printf({", ".join(["ptr @t", *args])})
          ret i32 %n
        }}""")


def check(template, *values):
    """Each value is a ctypes object."""
    args, before = [], ""
    for value in values:
        if isinstance(value, ctypes.c_char_p):
            before = f"@s = constant [{len(value.value) + 1} x i8] c{quote(value.value + bytes(1))}"
            args.append("ptr @s")
        elif isinstance(value, ctypes.c_double):
            args.append(f"double 0x{struct.unpack('Q', value)[0]:016X}")
        else:
            args.append(f"i{8 * ctypes.sizeof(value)} {value.value}")
    buffer = ctypes.create_string_buffer(1024)
    count = snprintf(buffer, ctypes.c_size_t(len(buffer)), template.encode(), *values)
    result = run_program(program(template, args, before))
    assert (result.output, result.value, result.report) == (buffer.raw[:count], str(count), "")


@st.composite
def options(draw, flags="-+ #0"):
    """The text between `%` and the length, and the arguments that its stars take."""
    width, precision = draw(st.sampled_from(["", "1", "7", "24", "*"])), draw(st.sampled_from(PRECISIONS))
    stars = [ctypes.c_int(draw(st.integers(-12, 12))) for _ in range((width + precision).count("*"))]
    return "%" + draw(st.text(flags, max_size=3)) + width + precision, stars


PRECISIONS = ["", ".", ".0", ".1", ".5", ".020", ".*"]


@settings(max_examples=400)
@given(
    options(),
    st.sampled_from(["", "hh", "h", *WIDE]),
    st.sampled_from("diuoxX"),
    st.sampled_from([0, 1, -1, 8, 128, 1 << 31, -(1 << 63)]) | st.integers(-(1 << 63), (1 << 63) - 1),
)
@example(("%#", []), "", "o", 8)
@example(("%#", []), "", "x", 0)
@example(("%.0", []), "", "d", 0)
@example(("%+", []), "", "u", 1)
def test_integers(head, length, letter, number):
    check(f"{head[0]}{length}{letter}|", *head[1], (ctypes.c_int64 if length in WIDE else ctypes.c_int32)(number))


@settings(max_examples=400)
@given(options(), st.sampled_from("eEfFgG"), st.sampled_from([-0.0, 0.5, 2.5, -math.inf, -math.nan]) | st.floats())
@example(("%08", []), "f", -math.nan)
def test_doubles(head, letter, number):
    # C takes a negative width for the flag `-`, which overrides `0`. glibc 2.36 then pads a float with zeros.
    assume(not ("0*" in head[0].translate(dict.fromkeys(b"-+ #")) and head[1][0].value < 0))
    check(f"{head[0]}{letter}|", *head[1], ctypes.c_double(number))


@given(options("-"), st.binary(max_size=9).filter(all), st.integers(0, 400))
def test_text(head, text, character):
    check(f"{head[0]}s 100%% %-3c|", *head[1], ctypes.c_char_p(text), ctypes.c_int(character))


@pytest.mark.parametrize(("template", "ending"), [("%.2s", Ending.RETURNED), ("%.3s", Ending.UB), ("%s", Ending.UB)])
def test_a_string_needs_no_terminator_within_its_precision(template, ending):
    assert run_program(program(template, ["ptr @s"], '@s = constant [2 x i8] c"ab"')).ending is ending


def test_long_is_as_wide_as_its_argument():
    assert run_program(program("%ld", ["i32 -1"], 'target datalayout = "p:32:32"')).output == b"-1"


@pytest.mark.parametrize("template", ["%p", "%lc", "%f", "%lld", "%d%d", "%2000000000d", "%.5000d", "%"])
def test_what_is_not_modelled_says_so(template):
    assert "not modelled" in run_program(program(template, ["i32 1"])).report
