"""The models of string functions against the C library of this machine."""

import ctypes
import ctypes.util

import pytest
from hypothesis import given
from hypothesis import strategies as st

from irfuzz import ir
from irfuzz.interpret import run_program

LIBC = ctypes.CDLL(ctypes.util.find_library("c"))
ROOM = 32
TEXTS = st.lists(st.sampled_from(b" -019afx\xe9"), max_size=8).map(lambda codes: bytes(codes).ljust(ROOM, b"\0"))
# The result, then the arguments: the buffers a and b, a character, a count, null, and a base.
CALLS = {
    **dict.fromkeys(("strlen", "atol"), "ia"),
    **dict.fromkeys(("strspn", "strcspn"), "iab"),
    **dict.fromkeys(("strchr", "strrchr"), "pac"),
    **dict.fromkeys(("memchr", "memrchr"), "pacn"),
    **dict.fromkeys(("strstr", "strpbrk", "strcpy", "stpcpy", "strcat"), "pab"),
    **dict.fromkeys(("strncpy", "stpncpy", "strncat", "mempcpy"), "pabn"),
    **dict.fromkeys(("strtol", "strtoul"), "ia0r"),
    "strnlen": "ian",
    "memccpy": "pabcn",
}


@pytest.mark.parametrize("name", CALLS)
@given(TEXTS, TEXTS, st.sampled_from([0, 49, 97, 97 + 256, -23]), st.integers(0, 10), st.sampled_from([0, 2, 10, 16]))
def test_a_string_function_does_what_the_real_one_does(name, a, b, character, count, base):
    result, *letters = CALLS[name]
    buffer, function = ctypes.create_string_buffer(a, ROOM), LIBC[name]
    function.restype = ctypes.c_int64
    values = {"a": buffer, "b": b, "c": character, "n": ctypes.c_size_t(count), "0": None, "r": base}
    real = function(*map(values.get, letters))
    if result == "p":
        real = real - ctypes.addressof(buffer) if real else -1
    spelled = {
        "a": "ptr @a",
        "b": "ptr @b",
        "c": f"i32 {character}",
        "n": f"i64 {count}",
        "0": "ptr null",
        "r": f"i32 {base}",
    }
    args, type = [spelled[letter] for letter in letters], "ptr" if result == "p" else "i64"
    as_number = """%at = ptrtoint ptr %got to i64
        %start = ptrtoint ptr @a to i64
        %offset = sub i64 %at, %start
        %null = icmp eq ptr %got, null
        %r = select i1 %null, i64 -1, i64 %offset"""
    module = ir.parse(f"""
        @a = global i256 {int.from_bytes(a, "little")}
        @b = global i256 {int.from_bytes(b, "little")}
        declare {type} @{name}({", ".join(arg.split()[0] for arg in args)})
        define {{i64, i256}} @f() {{
            %got = call {type} @{name}({", ".join(args)})
            {as_number if result == "p" else "%r = add i64 %got, 0"}
            %left = load i256, ptr @a
            %first = insertvalue {{i64, i256}} poison, i64 %r, 0
            %both = insertvalue {{i64, i256}} %first, i256 %left, 1
            ret {{i64, i256}} %both
        }}""")
    assert run_program(module.function("f")).value == f"{{{real}, {int.from_bytes(buffer.raw, 'little')}}}"
