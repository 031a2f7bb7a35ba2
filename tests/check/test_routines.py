"""The runtime routines that irfuzz supplies, each called by a back end and held against the interpreter."""

import pytest

from irfuzz import ir
from irfuzz.check.outcome import Status
from irfuzz.check.subjects.loading import load_subject
from irfuzz.native import host

pytestmark = pytest.mark.skipif(not host.IS_X86_64, reason="native runs need Linux on x86-64")

ROUNDINGS = ("floor", "ceil", "trunc", "rint", "nearbyint", "round", "roundeven", "sqrt")


def operations():
    """The result's type, the parameters, and one instruction."""
    for t, s in (("float", "f32"), ("double", "f64")):
        two = f"{t} %a, {t} %b"
        yield from ((t, two, f"{opcode} {t} %a, %b") for opcode in ("fadd", "fsub", "fmul", "fdiv", "frem"))
        yield from (
            ("i1", two, f"fcmp {test} {t} %a, %b") for test in ("oeq", "une", "olt", "ole", "ogt", "oge", "uno")
        )
        calls = dict.fromkeys(ROUNDINGS, f"{t} %a") | dict.fromkeys(("minnum", "maxnum"), two)
        yield from ((t, params, f"call {t} @llvm.{name}.{s}({params})") for name, params in calls.items())
        yield t, f"{two}, {t} %c", f"call {t} @llvm.fma.{s}({two}, {t} %c)"
        yield t, f"{t} %a, i32 %b", f"call {t} @llvm.ldexp.{s}.i32({t} %a, i32 %b)"
        for i in ("i32", "i64", "i128"):
            yield from ((i, f"{t} %a", f"{opcode} {t} %a to {i}") for opcode in ("fptosi", "fptoui"))
            yield from ((t, f"{i} %a", f"{opcode} {i} %a to {t}") for opcode in ("sitofp", "uitofp"))
        for small in ("half", "bfloat", *["float"] * (t == "double")):
            yield small, f"{t} %a", f"fptrunc {t} %a to {small}"
            yield t, f"{small} %a", f"fpext {small} %a to {t}"
    for i in ("i32", "i64", "i128"):
        yield from ((i, f"{i} %a, {i} %b", f"{each} {i} %a, %b") for each in ("mul", "udiv", "sdiv", "urem", "srem"))
    for each in ("xchg", "add", "sub", "and", "nand", "or", "xor", "max"):
        yield "i16", "ptr %p, i16 %a", f"atomicrmw {each} ptr %p, i16 %a seq_cst"
    yield "{ i8, i1 }", "ptr %p, i8 %a, i8 %b", "cmpxchg ptr %p, i8 %a, i8 %b seq_cst seq_cst"


@pytest.mark.parametrize(
    "flags",
    ["-mtriple=riscv64", "-mtriple=riscv64 -mattr=+d", "-mtriple=x86_64", "-mtriple=aarch64 -mattr=+outline-atomics"],
)
def test_every_routine_agrees_with_the_interpreter(tool, flags):
    tool("llc-22"), tool("ld.lld-22"), tool("qemu-riscv64"), tool("qemu-aarch64")
    texts = [
        f"define {result} @f{number}({params}) {{\n%r = {inst}\nret {result} %r\n}}"
        for number, (result, params, inst) in enumerate(operations())
        if "aarch64" not in flags or "ptr" in params  # it has instructions for the rest
    ]
    functions = ir.parse("\n".join(texts)).definitions
    outcomes = load_subject(f"llc:-O1 {flags}").examine(functions)
    assert [(text, each.detail) for text, each in zip(texts, outcomes, strict=True) if each.status != Status.OK] == []
